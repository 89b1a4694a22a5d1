//! Judging positions by who reaches each cell first, and looking ahead against one rival.

use crate::kit::board::{Cell, Cells, Dir};

const WIN: i32 = 10_000;
/// A head-on crash: better than losing, worse than any fair position.
const BOTH_CRASH: i32 = -300;
pub const FUTURE_RINGS: [i32; 9] = [4, 7, 10, 12, 14, 16, 17, 18, 19];
const LIFETIME_WORTH: u32 = 4;
const AMPLE_ROOM: u32 = 450;
const MAX_DEPTH: u32 = 8;

/// The board as one bot sees it.
pub struct Position {
    pub free: Cells,
    /// The cells that count as territory: once the walls move, their next rings do not.
    pub lasting: Cells,
    /// For each of [`FUTURE_RINGS`], the steps until it has closed and the floor that it leaves.
    pub future: Option<[(u32, Cells); FUTURE_RINGS.len()]>,
    /// Every rival's head.
    pub rivals: Cells,
    pub sight: u32,
}

pub struct Glance {
    /// Its territory less the rivals'.
    pub lead: i32,
    /// No rival can reach its space, so all that is left is to fill it slowly.
    pub sealed_off: bool,
}

impl Position {
    /// Judges a move with every rival taking every step that it could.
    pub fn glance(&self, to: Cell) -> Glance {
        let mut free = self.free.clone();
        free.remove(to);
        let replies = &self.rivals.grown() & &free;
        let land = (&free - &replies).divide(Cells::from_iter([to]), replies, self.sight);
        let within_sight = land.steps < self.sight || (&(&land.mine.grown() & &free) - &land.mine).is_empty();
        Glance {
            lead: self.worth(&land.mine) - self.worth(&land.theirs),
            sealed_off: within_sight && (&land.mine.grown() & &land.theirs).is_empty(),
        }
    }

    /// Keeps the most room open after the next step too, and hugs walls so that none is wasted.
    /// With more room than `closing_walls` will leave time for, it rides long lines instead.
    pub fn filling_value(&self, to: Cell, is_turn: bool, closing_walls: bool) -> i32 {
        let mut free = self.free.clone();
        free.remove(to);
        let onward = Dir::ALL.into_iter().map(|dir| to + dir.step()).filter(|&next| free.contains(next));
        let room =
            onward.map(|next| free.flood(next, u32::MAX)).map(|room| room.count() as i32 + self.worth(&room));
        let spacious = closing_walls && free.flood(to, u32::MAX).count() > AMPLE_ROOM;
        room.max().unwrap_or(0) - 3 * if spacious { i32::from(is_turn) } else { free.neighbours(to) as i32 }
    }

    /// The cost of entering a space of fewer than `pocket` cells.
    pub fn dead_end_cost(&self, to: Cell, pocket: u32) -> i32 {
        20 * pocket.saturating_sub(self.free.flood(to, pocket).count()) as i32
    }

    /// The value of each way against `rival`'s best play, from the deepest search that `budget`
    /// flood steps can finish.
    pub fn search(&self, ways: [Option<Cell>; 3], rival: Cell, budget: u32) -> Option<[i32; 3]> {
        let mut bystanders = self.rivals.clone();
        bystanders.remove(rival);
        let mut search = Search { position: self, free: self.free.clone(), bystanders, budget };
        let mut at_depth = |depth| {
            let mut values = [-WIN; 3];
            for (value, way) in values.iter_mut().zip(ways) {
                if let Some(to) = way {
                    *value = search.worst_reply(to, rival, depth, -2 * WIN, 2 * WIN)?;
                }
            }
            Some(values)
        };
        (1..=MAX_DEPTH).map_while(&mut at_depth).last()
    }

    fn worth(&self, cells: &Cells) -> i32 {
        let room = (cells & &self.lasting).count();
        // Once a ring has closed, a rider lives only as long as it has cells inside that ring.
        let limits = self.future.iter().flatten().map(|(steps, floor)| steps + (cells & floor).count());
        match limits.min() {
            Some(lifetime) => (room / 4 + LIFETIME_WORTH * lifetime.min(room)) as i32,
            None => room as i32,
        }
    }
}

/// Alpha-beta. Moves are simultaneous, so it plays safe: the rival answers knowing our move.
/// Each step returns `None` once the budget is spent.
struct Search<'a> {
    position: &'a Position,
    free: Cells,
    bystanders: Cells,
    budget: u32,
}

impl Search<'_> {
    fn ways(&self, from: Cell) -> [Option<Cell>; 4] {
        Dir::ALL.map(|dir| Some(from + dir.step()).filter(|&to| self.free.contains(to)))
    }

    fn best_move(&mut self, me: Cell, rival: Cell, depth: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        if depth == 0 {
            return self.judge(me, rival);
        }
        let rival_is_stuck = self.free.neighbours(rival) == 0;
        let mut best = if rival_is_stuck { BOTH_CRASH } else { -WIN - depth as i32 };
        for to in self.ways(me).into_iter().flatten() {
            best = best.max(self.worst_reply(to, rival, depth, alpha, beta)?);
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }

    fn worst_reply(&mut self, me: Cell, rival: Cell, depth: u32, alpha: i32, mut beta: i32) -> Option<i32> {
        let mut worst = WIN + depth as i32;
        for reply in self.ways(rival).into_iter().flatten() {
            let value = if reply == me {
                Some(BOTH_CRASH)
            } else {
                [me, reply].into_iter().for_each(|at| self.free.remove(at));
                let value = self.best_move(me, reply, depth - 1, alpha, beta);
                [me, reply].into_iter().for_each(|at| self.free.insert(at));
                value
            };
            worst = worst.min(value?);
            beta = beta.min(worst);
            if alpha >= beta {
                break;
            }
        }
        Some(worst)
    }

    fn judge(&mut self, me: Cell, rival: Cell) -> Option<i32> {
        if self.budget == 0 {
            return None;
        }
        let mut theirs = self.bystanders.clone();
        theirs.insert(rival);
        let land = self.free.divide(Cells::from_iter([me]), theirs, self.position.sight);
        self.budget = self.budget.saturating_sub(land.steps);
        Some(self.position.worth(&land.mine) - self.position.worth(&land.theirs))
    }
}
