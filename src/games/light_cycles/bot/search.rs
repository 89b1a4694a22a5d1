//! Alpha-beta against one rival, deepening for as long as it is given.
//!
//! Moves are simultaneous, so it plays safe: the rival answers knowing our move. A table of what has
//! been worked out lets a search that ran out of budget carry on where it stopped.

use super::position::{CELL, Position};
use crate::kit::board::{Cell, Cells, Dir};

const WIN: i32 = 10_000 * CELL;
const DEEPEST: u8 = 40;
const TABLE_SLOTS: usize = 1 << 14;

#[derive(Clone, Copy, Default)]
struct Note {
    check: u32,
    /// The value lies between these.
    bounds: (i32, i32),
    depth: u8,
    best: u8,
}

#[derive(Default)]
pub struct Search {
    table: Vec<Note>,
    /// What is being thought about, the depth in hand, and the best way so far.
    subject: u64,
    depth: u8,
    best: Option<Dir>,
}

struct Pass<'a> {
    position: &'a Position,
    table: &'a mut [Note],
    free: Cells,
    bystanders: Cells,
    budget: u32,
}

/// A cell's share of a position's key: as a trail, as our head, as theirs, or as our next step.
fn mark(at: Cell, role: u64) -> u64 {
    let mixed = ((at.y * Cells::MAX.x + at.x) as u64 * 4 + role + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9)
}

impl Search {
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
        self.table.resize(TABLE_SLOTS, Note::default());
        let key = position.key;
        if std::mem::replace(&mut self.subject, key) != key {
            (self.depth, self.best) = (1, None);
        }
        let bystanders = &position.rivals - &Cells::from_iter([rival]);
        let mut pass =
            Pass { position, table: &mut self.table, free: position.free.clone(), bystanders, budget };
        while self.depth <= DEEPEST {
            let mut alpha = -4 * WIN;
            for dir in ordered(self.best.unwrap_or(Dir::Up) as u8) {
                let Some(bias) = biases[dir as usize] else { continue };
                let Some(value) =
                    pass.reply(key, me + dir.step(), rival, self.depth, (alpha - bias, 4 * WIN))
                else {
                    return self.best;
                };
                if value + bias > alpha {
                    (alpha, self.best) = (value + bias, Some(dir));
                }
            }
            // When all is lost it keeps the way that put that off, since the rival may yet slip.
            self.depth = if alpha.abs() > WIN / 2 { DEEPEST + 1 } else { self.depth + 1 };
        }
        self.best
    }
}

fn ordered(first: u8) -> [Dir; 4] {
    let first = Dir::ALL[usize::from(first)];
    [first, first.left(), first.right(), first.opposite()]
}

/// Each step returns `None` once the budget is spent.
impl Pass<'_> {
    /// Looks a node up, or else has `search` work it out from a best guess and notes the result.
    fn node(
        &mut self,
        key: u64,
        depth: u8,
        (alpha, beta): (i32, i32),
        search: impl FnOnce(&mut Self, u8) -> Option<(i32, u8, bool)>,
    ) -> Option<i32> {
        let (slot, check) = ((key >> 40) as usize % TABLE_SLOTS, key as u32);
        let note = Some(self.table[slot]).filter(|note| note.check == check);
        match note.filter(|note| note.depth >= depth).map(|note| note.bounds) {
            Some((low, high)) if low >= beta || low == high => return Some(low),
            Some((_, high)) if high <= alpha => return Some(high),
            _ => {}
        }
        let (value, best, is_final) = search(self, note.map_or(0, |note| note.best))?;
        let is_exact = is_final || depth == 0;
        let bounds = (
            if value > alpha || is_exact { value } else { i32::MIN },
            if value < beta || is_exact { value } else { i32::MAX },
        );
        self.table[slot] = Note { check, bounds, depth: if is_final { DEEPEST } else { depth }, best };
        Some(value)
    }

    fn choice(
        &mut self,
        trails: u64,
        me: Cell,
        rival: Cell,
        depth: u8,
        (alpha, beta): (i32, i32),
    ) -> Option<i32> {
        self.node(trails ^ mark(me, 1) ^ mark(rival, 2), depth, (alpha, beta), |pass, guess| {
            match (pass.free.neighbours(me), pass.free.neighbours(rival)) {
                (0, 0) => return Some((pass.position.draw, 0, true)),
                (0, _) => return Some((-WIN - i32::from(depth), 0, true)),
                (_, 0) => return Some((WIN + i32::from(depth), 0, true)),
                _ if depth == 0 => {
                    pass.budget.checked_sub(1)?;
                    let verdict = pass.position.judge(&pass.free, me, rival, &pass.bystanders);
                    pass.budget = pass.budget.saturating_sub(verdict.work);
                    return Some((verdict.lead, 0, verdict.is_settled));
                }
                _ => {}
            }
            let mut best = (i32::MIN, guess);
            for dir in ordered(guess) {
                if pass.free.contains(me + dir.step()) && best.0 < beta {
                    let value =
                        pass.reply(trails, me + dir.step(), rival, depth, (alpha.max(best.0), beta))?;
                    best = if value > best.0 { (value, dir as u8) } else { best };
                }
            }
            Some((best.0, best.1, false))
        })
    }

    fn reply(
        &mut self,
        trails: u64,
        me: Cell,
        rival: Cell,
        depth: u8,
        (alpha, beta): (i32, i32),
    ) -> Option<i32> {
        self.node(trails ^ mark(me, 3) ^ mark(rival, 2), depth, (alpha, beta), |pass, guess| {
            pass.budget = pass.budget.checked_sub(1)?;
            let mut worst = (2 * WIN, guess);
            for dir in ordered(guess) {
                let to = rival + dir.step();
                if !pass.free.contains(to) || worst.0 <= alpha {
                    continue;
                }
                let value = if to == me {
                    pass.position.draw
                } else {
                    [me, to].into_iter().for_each(|at| pass.free.remove(at));
                    let value = pass.choice(
                        trails ^ mark(me, 0) ^ mark(to, 0),
                        me,
                        to,
                        depth - 1,
                        (alpha, beta.min(worst.0)),
                    );
                    [me, to].into_iter().for_each(|at| pass.free.insert(at));
                    value?
                };
                worst = if value < worst.0 { (value, dir as u8) } else { worst };
            }
            Some((worst.0, worst.1, false))
        })
    }
}
