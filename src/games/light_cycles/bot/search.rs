//! Alpha-beta against one rival, deepening for as long as it is given.
//!
//! Moves are simultaneous, so it plays safe: the rival answers knowing our move. A table of what has
//! been worked out lets a search carry on where it stopped, and into the next step.

use super::position::{CELL, Position};
use crate::kit::board::Cells;
use crate::kit::{Cell, Dir};

const WIN: i32 = 10_000 * CELL;
const DEEPEST: u8 = 40;

/// Values outside these make no difference.
type Window = (i32, i32);

#[derive(Clone, Copy, Default)]
struct Note {
    check: u32,
    /// The value lies between these.
    bounds: (i32, i32),
    depth: u8,
    best: Option<Dir>,
}

pub struct Search {
    /// A power of two, and the table is not made until it is needed.
    slots: usize,
    table: Vec<Note>,
    /// For each cell, the way out of it that last served us, and the rival.
    history: Vec<[Dir; 2]>,
    /// The key of the board without the two heads, the depth in hand, and the best way so far.
    key: u64,
    depth: u8,
    best: Option<Dir>,
}

struct Pass<'a> {
    position: &'a Position,
    table: &'a mut [Note],
    history: &'a mut [[Dir; 2]],
    free: Cells,
    bystanders: Cells,
    budget: u32,
}

/// What a cell can be in a position's key.
enum Role {
    Free,
    Head,
    RivalsHead,
    NextStep,
    Bystander,
}

fn place(at: Cell) -> usize {
    (at.y * Cells::MAX.x + at.x) as usize
}

fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9)
}

fn mark(at: Cell, role: Role) -> u64 {
    scramble(place(at) as u64 * 8 + role as u64 + 1)
}

fn ordered(first: Dir) -> [Dir; 4] {
    [first, first.left(), first.right(), first.opposite()]
}

impl Search {
    pub fn new(slots: usize) -> Self {
        let slots = slots.next_power_of_two();
        Self { slots, table: Vec::new(), history: Vec::new(), key: 0, depth: 1, best: None }
    }

    /// Call it whenever the board has changed.
    pub fn look(&mut self, position: &Position, rival: Cell) {
        self.table.resize(self.slots, Note::default());
        self.history.resize(Cells::MAX.element_product() as usize, [Dir::Up; 2]);
        let bystanders = position.rivals.iter().filter(|&at| at != rival).map(|at| mark(at, Role::Bystander));
        let marks = position.free.iter().map(|at| mark(at, Role::Free)).chain(bystanders);
        self.key = marks.fold(scramble(!position.era), |key, mark| key ^ mark);
        self.depth = 1;
        self.best = None;
    }

    /// Thinks for about `budget` flood steps more, and returns the best way so far. `biases` has an
    /// extra worth for each way that is open.
    pub fn think(
        &mut self,
        position: &Position,
        me: Cell,
        rival: Cell,
        biases: [Option<i32>; 4],
        budget: u32,
    ) -> Option<Dir> {
        let mut pass = Pass {
            position,
            table: &mut self.table,
            history: &mut self.history,
            free: position.free.clone(),
            bystanders: &position.rivals - &Cells::from_iter([rival]),
            budget,
        };
        while self.depth <= DEEPEST {
            let mut alpha = None;
            for dir in ordered(self.best.unwrap_or(pass.history[place(me)][0])) {
                let Some(bias) = biases[dir as usize] else { continue };
                let mut reply = |window| pass.reply(self.key, me + dir.step(), rival, self.depth, window);
                let floor = alpha.unwrap_or(-4 * WIN) - bias;
                match alpha.map(|_| reply((floor, floor + 1))) {
                    Some(None) => return self.best,
                    Some(Some(value)) if value <= floor => continue,
                    _ => self.best = Some(dir),
                }
                let Some(value) = reply((floor, 4 * WIN)) else { return self.best };
                alpha = Some(value.max(floor) + bias);
            }
            let is_decided = alpha.is_none_or(|value| value.abs() > WIN / 2);
            self.depth = if is_decided { DEEPEST + 1 } else { self.depth + 1 };
        }
        self.best
    }
}

/// Each step returns `None` once the budget is spent.
impl Pass<'_> {
    /// Looks a node up, or else has `search` work it out from a best guess and notes the result.
    fn node(
        &mut self,
        key: u64,
        depth: u8,
        (alpha, beta): Window,
        search: impl FnOnce(&mut Self, Option<Dir>) -> Option<(i32, Option<Dir>, bool)>,
    ) -> Option<i32> {
        let (slot, check) = ((key >> 40) as usize & (self.table.len() - 1), key as u32);
        let note = Some(self.table[slot]).filter(|note| note.check == check);
        match note.filter(|note| note.depth >= depth).map(|note| note.bounds) {
            Some((low, high)) if low >= beta || low == high => return Some(low),
            Some((_, high)) if high <= alpha => return Some(high),
            _ => {}
        }
        let (value, best, is_final) = search(self, note.and_then(|note| note.best))?;
        let is_exact = is_final || depth == 0;
        let bounds = (
            if value > alpha || is_exact { value } else { i32::MIN },
            if value < beta || is_exact { value } else { i32::MAX },
        );
        self.table[slot] = Note { check, bounds, depth: if is_final { DEEPEST } else { depth }, best };
        Some(value)
    }

    /// The best that one `side` can get by a way out of `from`, as that side sees it.
    ///
    /// After the first, a way must beat the best in a shallower search and then in a narrow one
    /// before it earns a full one. Most do not, so the likely lines are followed much further.
    fn best_way(
        &mut self,
        (side, from): (usize, Cell),
        guess: Option<Dir>,
        depth: u8,
        (alpha, beta): Window,
        worth: impl Fn(&mut Self, Cell, u8, Window) -> Option<i32>,
    ) -> Option<(i32, Option<Dir>)> {
        let first = guess.unwrap_or(self.history[place(from)][side]);
        let (mut best, mut way) = (None, first);
        'ways: for dir in ordered(first) {
            let (to, floor) = (from + dir.step(), best.map_or(alpha, |best| alpha.max(best)));
            if !self.free.contains(to) || floor >= beta {
                continue;
            }
            let trials = [(depth > 1).then(|| depth - 1), (floor + 1 < beta).then_some(depth)];
            for trial in trials.into_iter().flatten().take(if best.is_some() { 2 } else { 0 }) {
                let value = worth(self, to, trial, (floor, floor + 1))?;
                if value <= floor {
                    best = best.max(Some(value));
                    continue 'ways;
                }
            }
            let value = worth(self, to, depth, (floor, beta))?;
            best = best.max(Some(value));
            if value > floor {
                way = dir;
                self.history[place(from)][side] = dir;
            }
        }
        Some((best.unwrap_or(-2 * WIN), Some(way)))
    }

    fn choice(&mut self, key: u64, me: Cell, rival: Cell, depth: u8, window: Window) -> Option<i32> {
        self.node(key ^ mark(me, Role::Head) ^ mark(rival, Role::RivalsHead), depth, window, |pass, guess| {
            match (pass.free.neighbours(me), pass.free.neighbours(rival)) {
                (0, 0) => Some((pass.position.draw, None, true)),
                // The later a loss comes the better, since the rival may yet slip.
                (0, _) => Some((-WIN - pass.free.count() as i32, None, true)),
                (_, 0) => Some((WIN + pass.free.count() as i32, None, true)),
                _ if depth == 0 => {
                    pass.budget.checked_sub(1)?;
                    let verdict = pass.position.judge(&pass.free, me, rival, &pass.bystanders);
                    pass.budget = pass.budget.saturating_sub(verdict.work);
                    Some((verdict.lead, None, verdict.is_settled))
                }
                _ => {
                    let worth =
                        |pass: &mut Self, to, depth, window| pass.reply(key, to, rival, depth, window);
                    pass.best_way((0, me), guess, depth, window, worth)
                        .map(|(value, way)| (value, way, false))
                }
            }
        })
    }

    fn reply(&mut self, key: u64, me: Cell, rival: Cell, depth: u8, (alpha, beta): Window) -> Option<i32> {
        let worth_to_rival = |pass: &mut Self, to: Cell, depth: u8, (low, high): Window| {
            if to == me {
                return Some(-pass.position.draw);
            }
            [me, to].into_iter().for_each(|at| pass.free.remove(at));
            let key_after = key ^ mark(me, Role::Free) ^ mark(to, Role::Free);
            let value = pass.choice(key_after, me, to, depth - 1, (-high, -low));
            [me, to].into_iter().for_each(|at| pass.free.insert(at));
            Some(-value?)
        };
        self.node(
            key ^ mark(me, Role::NextStep) ^ mark(rival, Role::RivalsHead),
            depth,
            (alpha, beta),
            |pass, guess| {
                pass.budget = pass.budget.checked_sub(1)?;
                let (value, way) =
                    pass.best_way((1, rival), guess, depth, (-beta, -alpha), worth_to_rival)?;
                Some((-value, way, false))
            },
        )
    }
}
