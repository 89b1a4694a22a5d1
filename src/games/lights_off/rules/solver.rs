//! Lights Off as linear algebra over GF(2), with a board in one word.

use std::sync::LazyLock;

use rand::seq::IteratorRandom;

use crate::kit::{Cell, Dice, Dir, RngExt, cell};

/// A bit for each cell, row by row: the lamps that are lit, or the cells to press.
pub type Mask = u128;

const LARGEST: i32 = 10;

static SQUARES: LazyLock<Vec<Square>> = LazyLock::new(|| (1..=LARGEST).map(Square::new).collect());

pub fn bits(mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(Some(mask), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

/// All that there is to know about boards of one size.
#[derive(Debug)]
pub struct Square {
    pub side: i32,
    /// What each press flips.
    crosses: Vec<Mask>,
    /// Lamps, and presses that flip exactly those. No row has the lowest lamp of an earlier one.
    rows: Vec<(Mask, Mask)>,
    /// Every set of presses that changes nothing.
    quiet: Vec<Mask>,
}

impl Square {
    pub fn of(side: i32) -> &'static Square {
        &SQUARES[side as usize - 1]
    }

    fn new(side: i32) -> Self {
        let mut square = Self { side, crosses: Vec::new(), rows: Vec::new(), quiet: vec![0] };
        for index in 0..(side * side) as usize {
            let beside = Dir::ALL.into_iter().filter_map(|dir| square.index(square.cell(index) + dir.step()));
            let cross = beside.fold(1 << index, |cross, other| cross | 1 << other);
            square.crosses.push(cross);
            match square.reduce(cross, 1 << index) {
                (0, presses) => {
                    square.quiet = square.quiet.iter().flat_map(|&old| [old, old ^ presses]).collect()
                }
                row => square.rows.push(row),
            }
        }
        square
    }

    fn reduce(&self, mut lamps: Mask, mut presses: Mask) -> (Mask, Mask) {
        for &(row_lamps, row_presses) in &self.rows {
            if lamps >> row_lamps.trailing_zeros() & 1 == 1 {
                lamps ^= row_lamps;
                presses ^= row_presses;
            }
        }
        (lamps, presses)
    }

    pub fn all(&self) -> Mask {
        (1 << self.crosses.len()) - 1
    }

    pub fn cell(&self, index: usize) -> Cell {
        cell(index as i32 % self.side, index as i32 / self.side)
    }

    pub fn index(&self, at: Cell) -> Option<usize> {
        (at.min_element() >= 0 && at.max_element() < self.side).then(|| (at.y * self.side + at.x) as usize)
    }

    pub fn flipped_by(&self, presses: Mask) -> Mask {
        bits(presses).fold(0, |lamps, index| lamps ^ self.crosses[index])
    }

    /// Every set of presses that puts out `lit`.
    pub fn solutions(&self, lit: Mask) -> impl Iterator<Item = Mask> {
        let (left, presses) = self.reduce(lit, 0);
        self.quiet.iter().filter(move |_| left == 0).map(move |quiet| presses ^ quiet)
    }

    pub fn shortest(&self, lit: Mask) -> Option<Mask> {
        self.solutions(lit).min_by_key(|presses| presses.count_ones())
    }

    /// A board whose shortest solution has exactly `par` presses. There must be such a board.
    pub fn deal(&self, par: u32, dice: &mut Dice) -> Mask {
        loop {
            let presses = (0..self.crosses.len()).sample(dice, par as usize);
            let lit = self.flipped_by(presses.into_iter().map(|index| 1 << index).sum());
            if self.shortest(lit).map(Mask::count_ones) == Some(par) {
                return lit;
            }
        }
    }

    /// Any solvable board with a lamp lit, each as likely as the next.
    pub fn deal_any(&self, dice: &mut Dice) -> Mask {
        loop {
            if let lit @ 1.. = self.flipped_by(dice.random::<Mask>() & self.all()) {
                return lit;
            }
        }
    }
}
