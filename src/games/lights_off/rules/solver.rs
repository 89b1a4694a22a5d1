//! Lights Off as linear algebra over GF(2), with a board in one word.

use super::lamp::Lamp;
use crate::kit::{Cell, Dice, RngExt, cell};

/// A bit for each cell, row by row: the lamps that are lit, or the cells to press.
pub type Mask = u128;

pub fn bits(mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(Some(mask), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

/// A building's lamps, and all that follows from what each one flips.
#[derive(Debug)]
pub struct Wiring {
    pub size: Cell,
    /// Row by row. A shaped building has none in some cells.
    pub lamps: Vec<Option<Lamp>>,
    /// What each press flips.
    flips: Vec<Mask>,
    /// Lamps, and presses that flip exactly those. No row has the lowest lamp of an earlier one.
    rows: Vec<(Mask, Mask)>,
    /// Sets of presses that change nothing. Every other such set is a sum of these.
    quiet: Vec<Mask>,
}

impl Wiring {
    pub fn plain(side: i32) -> Self {
        Self::new(Cell::splat(side), vec![Some(Lamp::Plain); (side * side) as usize])
    }

    pub fn new(size: Cell, lamps: Vec<Option<Lamp>>) -> Self {
        let mut wiring = Self { size, lamps, flips: Vec::new(), rows: Vec::new(), quiet: Vec::new() };
        for index in 0..wiring.lamps.len() {
            let is_flipped = |&other: &usize| {
                wiring.lamps[index].is_some_and(|lamp| lamp.flips(wiring.cell(other) - wiring.cell(index)))
            };
            let flips = bits(wiring.all()).filter(is_flipped).map(|other| 1 << other).sum();
            wiring.flips.push(flips);
            match wiring.reduce(flips, 1 << index) {
                _ if flips == 0 => {}
                (0, presses) => wiring.quiet.push(presses),
                row => wiring.rows.push(row),
            }
        }
        wiring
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

    pub fn those(&self, is_wanted: impl Fn(Lamp) -> bool) -> Mask {
        self.lamps
            .iter()
            .enumerate()
            .filter(|(_, lamp)| lamp.is_some_and(&is_wanted))
            .map(|(index, _)| 1 << index)
            .sum()
    }

    pub fn all(&self) -> Mask {
        self.those(|_| true)
    }

    pub fn pressable(&self) -> Mask {
        self.those(|lamp| lamp != Lamp::Locked)
    }

    pub fn is_plain(&self) -> bool {
        self.lamps.iter().all(|&lamp| lamp == Some(Lamp::Plain))
    }

    pub fn cell(&self, index: usize) -> Cell {
        cell(index as i32 % self.size.x, index as i32 / self.size.x)
    }

    pub fn index(&self, at: Cell) -> Option<usize> {
        (at.min_element() >= 0 && at.cmplt(self.size).all()).then(|| (at.y * self.size.x + at.x) as usize)
    }

    pub fn flipped_by(&self, presses: Mask) -> Mask {
        bits(presses).fold(0, |lamps, index| lamps ^ self.flips[index])
    }

    /// How many solutions each solvable board has.
    pub fn solution_count(&self) -> u64 {
        1 << self.quiet.len()
    }

    /// Every set of presses that puts out `lit`.
    pub fn solutions(&self, lit: Mask) -> impl Iterator<Item = Mask> {
        let (left, presses) = self.reduce(lit, 0);
        let count = if left == 0 { self.solution_count() } else { 0 };
        (0..count).map(move |choice| {
            bits(choice.into()).fold(presses, |presses, place| presses ^ self.quiet[place])
        })
    }

    pub fn shortest(&self, lit: Mask) -> Option<Mask> {
        self.solutions(lit).min_by_key(|presses| presses.count_ones())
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
