//! A set of cells with a row to a word, so that bots flood a whole board in microseconds.

use std::ops::{BitAnd, BitOr, Sub};

use crate::kit::cell;
use crate::kit::cell::{Cell, Dir};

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

    pub fn first(&self) -> Option<Cell> {
        self.iter().next()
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
    pub fn divide(&self, mine: Cells, theirs: Cells, max_steps: u32) -> Territory {
        let first = |set: &Cells| set.0.iter().position(|&row| row != 0).unwrap_or(1);
        let used = |set: &Cells| (first(set), set.0.iter().rposition(|&row| row != 0).unwrap_or(1));
        let ((first, last), (mut top, mut bottom)) = (used(self), used(&(&mine | &theirs)));
        let (mut open, mut steps) = (self.0, 0);
        // Each step reads one pair of sets and writes the other, so that its rows can go in parallel.
        let mut pairs = [[mine.0, theirs.0]; 2];
        let [now, next] = &mut pairs;
        let (mut now, mut next) = (now, next);
        while steps < max_steps {
            steps += 1;
            top = (top - 1).max(first).min(top);
            bottom = (bottom + 1).min(last).max(bottom);
            let claimed = Self::spread(now, next, &mut open, top, bottom);
            std::mem::swap(&mut now, &mut next);
            if claimed == 0 {
                break;
            }
        }
        Territory { mine: Cells(now[0]), theirs: Cells(now[1]), steps }
    }

    /// A function of its own, so that the compiler knows that the sets do not overlap.
    #[inline(never)]
    fn spread(
        now: &[[u64; ROWS]; 2],
        next: &mut [[u64; ROWS]; 2],
        open: &mut [u64; ROWS],
        top: usize,
        bottom: usize,
    ) -> u64 {
        let mut claimed = 0;
        for y in top.max(1)..(bottom + 1).min(ROWS - 1) {
            let gain = |set: &[u64; ROWS]| (set[y] << 1 | set[y] >> 1 | set[y - 1] | set[y + 1]) & open[y];
            let (mine, theirs) = (gain(&now[0]), gain(&now[1]));
            next[0][y] = now[0][y] | mine;
            next[1][y] = now[1][y] | theirs;
            open[y] ^= mine | theirs;
            claimed |= mine | theirs;
        }
        claimed
    }

    /// The part of the set that can be reached from `from`, which is in it.
    pub fn part(&self, from: Cell) -> Cells {
        let mut part = Cells::from_iter([from]);
        // A carry runs along a whole row in one addition; the other way takes six doublings.
        let along = |seed: u64, row: u64| {
            let (mut reached, mut through) = (seed | (row.wrapping_add(seed) ^ row) & row, row);
            if reached >> 1 & row & !reached != 0 {
                for shift in [1, 2, 4, 8, 16, 32] {
                    reached = reached | through & reached >> shift;
                    through = through & through >> shift;
                }
            }
            reached
        };
        let start = from.y as usize + 1;
        part.0[start] = along(part.0[start], self.0[start]);
        // Each row that has grown may pass something on to the rows beside it.
        let mut grown_rows = 1u64 << start;
        while grown_rows != 0 {
            let from = grown_rows.trailing_zeros() as usize;
            grown_rows &= grown_rows - 1;
            for y in [from - 1, from + 1] {
                let seed = part.0[from] & self.0[y] & !part.0[y];
                if seed != 0 {
                    part.0[y] |= along(seed, self.0[y]);
                    grown_rows |= 1 << y;
                }
            }
        }
        part
    }

    /// How many cells there are, and how many pairs of them are side by side.
    pub fn cells_and_edges(&self) -> (u32, u32) {
        let rows = self.0.windows(2).filter(|pair| pair[0] != 0);
        rows.fold((0, 0), |(cells, edges), pair| {
            let new_edges = (pair[0] & pair[0] >> 1).count_ones() + (pair[0] & pair[1]).count_ones();
            (cells + pair[0].count_ones(), edges + new_edges)
        })
    }

    /// The top left cell of each two-by-two square that is wholly in the set.
    pub fn squares(&self) -> Cells {
        let mut squares = Self::NONE;
        for y in 1..ROWS - 1 {
            let pairs = self.0[y] & self.0[y + 1];
            squares.0[y] = pairs & pairs >> 1;
        }
        squares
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
            assert_eq!((&open | &Cells::from_iter([a])).part(a), from_a.keys().copied().collect());

            let first =
                from_a.iter().filter(|(at, steps)| from_b.get(at).is_none_or(|other| *steps <= other));
            let divided = open.divide(Cells::from_iter([a]), Cells::from_iter([b]), u32::MAX);
            assert_eq!(divided.mine, first.map(|(&at, _)| at).collect());
        }
    }
}
