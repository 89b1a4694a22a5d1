//! A set of cells with a row to a word, so that bots flood a whole board in microseconds.

use std::ops::{BitAnd, BitOr, Sub};

use super::{Cell, Dir, cell};

/// One empty row above and one below spare the floods their edge checks.
const ROWS: usize = Cells::MAX.y as usize + 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells([u64; ROWS]);

/// The result of two sides flooding outward at one cell a step.
pub struct Territory {
    /// What each side reaches no later than the other.
    pub mine: Cells,
    pub theirs: Cells,
    /// Steps flooded, as a measure of the work done.
    pub steps: u32,
}

impl Cells {
    pub const MAX: Cell = cell(64, 50);
    pub const NONE: Cells = Cells([0; ROWS]);

    pub fn rectangle(corner: Cell, size: Cell) -> Self {
        let row = if size.x > 0 { u64::MAX >> (64 - size.x) << corner.x } else { 0 };
        let mut set = Self::NONE;
        (corner.y..corner.y + size.y).for_each(|y| set.0[y as usize + 1] = row);
        set
    }

    pub fn contains(&self, at: Cell) -> bool {
        at.min_element() >= 0 && at.cmplt(Self::MAX).all() && self.0[at.y as usize + 1] >> at.x & 1 == 1
    }

    pub fn insert(&mut self, at: Cell) {
        self.0[at.y as usize + 1] |= 1 << at.x;
    }

    pub fn remove(&mut self, at: Cell) {
        self.0[at.y as usize + 1] &= !(1 << at.x);
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        self.0.iter().zip(-1..).flat_map(|(&row, y)| {
            std::iter::successors(Some(row), |bits| Some(bits & bits.wrapping_sub(1)))
                .take_while(|&bits| bits != 0)
                .map(move |bits| cell(bits.trailing_zeros() as i32, y))
        })
    }

    /// How many of the four cells beside `at` are in the set.
    pub fn neighbours(&self, at: Cell) -> u32 {
        Dir::ALL.into_iter().filter(|dir| self.contains(at + dir.step())).count() as u32
    }

    /// How many cells in a line from `from`, not counting it, are in the set.
    pub fn run(&self, from: Cell, dir: Dir) -> u32 {
        (1..).take_while(|&n| self.contains(from + dir.step() * n)).count() as u32
    }

    /// The set with every cell that touches it.
    #[inline]
    pub fn grown(&self) -> Cells {
        let mut grown = Self::NONE;
        for y in 1..ROWS - 1 {
            grown.0[y] = self.0[y] | self.0[y] << 1 | self.0[y] >> 1 | self.0[y - 1] | self.0[y + 1];
        }
        grown
    }

    /// `from`, and the cells of the set within `max_steps` of it.
    pub fn flood(&self, from: Cell, max_steps: u32) -> Cells {
        let mut reached = Cells::from_iter([from]);
        for _ in 0..max_steps {
            let next = &(&reached.grown() & self) | &reached;
            if next == reached {
                break;
            }
            reached = next;
        }
        reached
    }

    /// Shares the set out between two sides, looking at most `max_steps` ahead.
    pub fn divide(&self, mut mine: Cells, mut theirs: Cells, max_steps: u32) -> Territory {
        let mut open = self.clone();
        let mut steps = 0;
        while steps < max_steps {
            steps += 1;
            let (my_reach, their_reach) = (mine.grown(), theirs.grown());
            let mut claimed = 0;
            for y in 1..ROWS - 1 {
                let (my_gain, their_gain) = (my_reach.0[y] & open.0[y], their_reach.0[y] & open.0[y]);
                mine.0[y] |= my_gain;
                theirs.0[y] |= their_gain;
                open.0[y] ^= my_gain | their_gain;
                claimed |= my_gain | their_gain;
            }
            if claimed == 0 {
                break;
            }
        }
        Territory { mine, theirs, steps }
    }

    #[inline]
    fn zip(&self, other: &Cells, combine: impl Fn(u64, u64) -> u64) -> Cells {
        Cells(std::array::from_fn(|y| combine(self.0[y], other.0[y])))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|at| set.insert(at));
        set
    }
}

impl BitAnd for &Cells {
    type Output = Cells;

    fn bitand(self, other: Self) -> Cells {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for &Cells {
    type Output = Cells;

    fn bitor(self, other: Self) -> Cells {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for &Cells {
    type Output = Cells;

    fn sub(self, other: Self) -> Cells {
        self.zip(other, |a, b| a & !b)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use super::*;
    use crate::kit::{Dice, RngExt, SeedableRng};

    fn distances(open: &Cells, from: Cell) -> HashMap<Cell, u32> {
        let (mut seen, mut queue) = (HashMap::from([(from, 0)]), VecDeque::from([from]));
        while let Some(at) = queue.pop_front() {
            for next in Dir::ALL.map(|dir| at + dir.step()) {
                if open.contains(next) && !seen.contains_key(&next) {
                    seen.insert(next, seen[&at] + 1);
                    queue.push_back(next);
                }
            }
        }
        seen
    }

    #[test]
    fn floods_agree_with_a_plain_breadth_first_search() {
        let mut dice = Dice::seed_from_u64(1);
        for _ in 0..30 {
            let (a, b) = (cell(dice.random_range(0..64), 0), cell(63, dice.random_range(1..50)));
            let board = Cells::rectangle(Cell::ZERO, Cells::MAX);
            let open: Cells =
                board.iter().filter(|&at| at != a && at != b && dice.random_bool(0.75)).collect();
            let (from_a, from_b) = (distances(&open, a), distances(&open, b));

            let near: Cells = from_a.iter().filter(|&(_, &steps)| steps <= 9).map(|(&at, _)| at).collect();
            assert_eq!(open.flood(a, 9), near);

            let first =
                from_a.iter().filter(|(at, steps)| from_b.get(at).is_none_or(|other| *steps <= other));
            let divided = open.divide(Cells::from_iter([a]), Cells::from_iter([b]), u32::MAX);
            assert_eq!(divided.mine, first.map(|(&at, _)| at).collect());
        }
    }
}
