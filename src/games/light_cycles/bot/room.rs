//! How much of a space one trail could cover at best.
//!
//! A trail that passes through a doorway cannot come back, so it gets one chain of chambers and not
//! all of them. Within a chamber it must step on each colour of a chequerboard in turn.

use crate::kit::board::Cells;
use crate::kit::{Cell, Dir};

const PLACES: usize = (Cells::MAX.x * Cells::MAX.y) as usize;

struct Walk<'a> {
    free: &'a Cells,
    /// The order in which cells were reached, from 1.
    order: [u16; PLACES],
    reached: u16,
}

struct Branch {
    /// The earliest cell that it touches.
    earliest: u16,
    /// Its cells of each colour that are in the chamber of the cell that it hangs from.
    colors: [u32; 2],
    /// The most that can be covered beyond any one of its doorways.
    beyond: u32,
}

impl Walk<'_> {
    fn explore(&mut self, at: Cell) -> Branch {
        self.reached += 1;
        let (order, color) = (self.reached, (at.x + at.y) as usize % 2);
        self.order[(at.y * Cells::MAX.x + at.x) as usize] = order;
        let mut branch = Branch { earliest: order, colors: [1 - color as u32, color as u32], beyond: 0 };
        for next in Dir::ALL.map(|dir| at + dir.step()).into_iter().filter(|&next| self.free.contains(next)) {
            if let seen @ 1.. = self.order[(next.y * Cells::MAX.x + next.x) as usize] {
                branch.earliest = branch.earliest.min(seen);
                continue;
            }
            let Branch { earliest, colors, beyond } = self.explore(next);
            if earliest >= order {
                branch.beyond =
                    branch.beyond.max(beyond + (2 * colors[1 - color]).min(2 * colors[color] + 1));
            } else {
                branch = Branch {
                    earliest: earliest.min(branch.earliest),
                    colors: [0, 1].map(|color| branch.colors[color] + colors[color]),
                    beyond: branch.beyond.max(beyond),
                };
            }
        }
        branch
    }
}

/// The steps that a rider at `head` can still take in `free`.
pub fn room(free: &Cells, head: Cell) -> u32 {
    let (mut most, mut unbeatable) = (0, Cells::NONE);
    for first in Dir::ALL.map(|dir| head + dir.step()) {
        if free.contains(first) && !unbeatable.contains(first) {
            let mut walk = Walk { free, order: [0; PLACES], reached: 0 };
            let steps = 1 + walk.explore(first).beyond;
            most = most.max(steps);
            // No other way into the same space can do better than all of it.
            if steps == u32::from(walk.reached) {
                unbeatable = free.part(first);
            }
        }
    }
    most
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::kit::{Dice, RngExt, SeedableRng};

    /// The longest trail, by trying every one.
    pub fn longest(free: &mut Cells, head: Cell) -> u32 {
        let mut most = 0;
        for next in Dir::ALL.map(|dir| head + dir.step()) {
            if free.contains(next) {
                free.remove(next);
                most = most.max(1 + longest(free, next));
                free.insert(next);
            }
        }
        most
    }

    /// Small, broken spaces, each with a head in it.
    pub fn spaces() -> impl Iterator<Item = (Cells, Cell)> {
        let (mut dice, board) = (Dice::seed_from_u64(1), Cells::rectangle(Cell::ZERO, Cell::splat(6)));
        (0..200).map(move |_| {
            let head = Cell::new(dice.random_range(0..6), dice.random_range(0..6));
            (board.iter().filter(|&at| at != head && dice.random_bool(0.72)).collect(), head)
        })
    }

    #[test]
    fn it_is_never_less_than_the_longest_trail_and_is_close_to_it() {
        let spare: Vec<_> = spaces()
            .map(|(mut free, head)| room(&free, head) as i32 - longest(&mut free, head) as i32)
            .collect();
        assert_eq!(spare.iter().min(), Some(&0));
        assert!(spare.iter().sum::<i32>() < spare.len() as i32, "{spare:?}");
    }
}
