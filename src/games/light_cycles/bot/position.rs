//! Judging a position by who reaches each cell first.

use super::room::room;
use crate::kit::board::Cells;
use crate::kit::{Cell, Dir};

/// What a search makes of one cell in the open, which has two edges to itself.
pub const CELL: i32 = 15;
/// A cell of a corridor has only one edge, so it is worth 1.
const EDGE: i32 = 14;
/// The loss on a cell that lies beyond a doorway, since the way to it may be cut or cost the rest.
const OUTLYING: i32 = 10;
/// A lead that can no longer be fought over gains up to this, at `SURE` for each cell.
const SURE_AT_MOST: i32 = 20 * CELL;
const SURE: i32 = 4 * CELL;
/// Counted back from the ring that leaves no floor.
pub const FUTURE_RINGS: [i32; 9] = [16, 13, 10, 8, 6, 4, 3, 2, 1];
const LIFETIME_WORTH: u32 = 4;
const AMPLE_ROOM: u32 = 450;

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
    /// The worth of a crash that takes the rival too.
    pub draw: i32,
    /// Differs whenever the same cells would be judged differently.
    pub era: u64,
}

pub struct Evaluation {
    pub lead: i32,
    /// The two are apart, so looking deeper would add nothing.
    pub is_settled: bool,
    /// In flood steps.
    pub work: u32,
}

pub struct MoveValue {
    /// Its territory less the rivals'.
    pub lead: i32,
    /// No rival can reach its space, so all that is left is to fill it slowly.
    pub sealed_off: bool,
}

impl Position {
    pub fn plain(free: Cells, rival: Cell) -> Self {
        let rivals = Cells::from_iter([rival]);
        Self { lasting: free.clone(), free, future: None, rivals, sight: u32::MAX, draw: 0, era: 0 }
    }

    pub fn is_sealed_off(&self, me: Cell) -> bool {
        let space = (&self.free | &Cells::from_iter([me])).part(me);
        (&(&space & &self.free) & &self.rivals.grown()).is_empty()
    }

    /// Judges a move with every rival taking every step that it could.
    pub fn glance(&self, to: Cell) -> MoveValue {
        let mut free = self.free.clone();
        free.remove(to);
        let replies = &self.rivals.grown() & &free;
        let land = (&free - &replies).divide(Cells::from_iter([to]), replies, self.sight);
        let within_sight = land.steps < self.sight || (&(&land.mine.grown() & &free) - &land.mine).is_empty();
        MoveValue {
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

    pub fn judge(&self, free: &Cells, me: Cell, rival: Cell, bystanders: &Cells) -> Evaluation {
        let mut others = bystanders.clone();
        others.insert(rival);
        let land = free.divide(Cells::from_iter([me]), others, self.sight);
        if self.future.is_some() || !bystanders.is_empty() {
            return Evaluation {
                lead: CELL * (self.worth(&land.mine) - self.worth(&land.theirs)),
                is_settled: false,
                work: land.steps + 10,
            };
        }
        let (mine, theirs) = (&land.mine & free, &land.theirs & free);
        if (&mine.grown() & &theirs).is_empty() {
            let rooms = [room(&mine, me), room(&theirs, rival)];
            let lead = rooms[0] as i32 - rooms[1] as i32;

            return Evaluation {
                lead: CELL * lead + (SURE * lead).clamp(-SURE_AT_MOST, SURE_AT_MOST),
                is_settled: true,
                work: land.steps + (rooms[0] + rooms[1]) / 2,
            };
        }
        Evaluation {
            lead: territory_value(&(&mine - &theirs)) - territory_value(&(&theirs - &mine)),
            is_settled: false,
            work: land.steps + 30,
        }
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

/// The worth of a territory: most for open floor, and for all of that being in one hall.
fn territory_value(land: &Cells) -> i32 {
    let (cells, edges) = land.cells_and_edges();
    let mut halls = land.squares();
    let (all, mut largest) = (halls.count(), 0);
    let mut left = all;
    while let Some(at) = halls.first().filter(|_| left > largest) {
        let hall = halls.part(at);
        let size = hall.count();
        largest = largest.max(size);
        left -= size;
        halls = &halls - &hall;
    }
    (CELL - 2 * EDGE) * cells as i32 + EDGE * edges as i32 - OUTLYING * (all - largest) as i32
}
