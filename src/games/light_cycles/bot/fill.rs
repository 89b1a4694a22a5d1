//! The longest trail that can be found through a space that no rival can reach.
//!
//! It starts from a walk that hugs the walls, and then keeps reworking it at random: swallowing pairs
//! of missed cells, nudging single ones about until they pair up, and whipping the loose end round.

use crate::kit::board::Cells;
use crate::kit::{Cell, Dice, Dir, RngExt};

/// Cells are numbered with a margin all round, so that a step never leaves the board.
const WIDTH: i32 = Cells::MAX.x + 2;
const PLACES: usize = (WIDTH * (Cells::MAX.y + 2)) as usize;
const STEPS: [i32; 4] = [-WIDTH, 1, WIDTH, -1];
const WALL: u16 = u16::MAX;
const MISSED: u16 = u16::MAX - 1;
/// With no gain in this many tries for each cell, it starts again from another walk.
const TIMEOUT: usize = 24;

fn number(at: Cell) -> u16 {
    ((at.y + 1) * WIDTH + at.x + 1) as u16
}

fn beside(place: u16, step: i32) -> u16 {
    (i32::from(place) + step) as u16
}

#[derive(Default)]
pub struct Filler {
    /// The longest so far and the one being reworked, each from the head.
    best: Vec<u16>,
    trail: Vec<u16>,
    /// For each cell, how far along `trail` it is.
    along: Vec<u16>,
    missed: Vec<u16>,
    /// Room for a walk to work in.
    spare: Vec<u16>,
    tries_left: usize,
}

impl Filler {
    /// Call it whenever the rider has moved or its space has changed. What still holds of the plan is kept.
    pub fn look(&mut self, free: &Cells, head: Cell) {
        self.along.clear();
        self.along.resize(PLACES, WALL);
        self.missed.clear();
        self.missed.extend((free | &Cells::from_iter([head])).part(head).iter().map(number));
        self.missed.iter().for_each(|&place| self.along[usize::from(place)] = MISSED);
        let passed = self.best.iter().position(|&place| place == number(head)).unwrap_or(self.best.len());
        self.best.drain(..passed);
        self.best.truncate(
            self.best.iter().take_while(|&&place| self.along[usize::from(place)] == MISSED).count(),
        );
        self.trail.clone_from(&self.best);
        if self.trail.is_empty() {
            self.trail.push(number(head));
        }
        self.renumber(0);
        self.tries_left = if self.trail.len() > 1 { TIMEOUT * self.missed.len() / 4 } else { 0 };
        self.missed.retain(|&place| self.along[usize::from(place)] == MISSED);
    }

    /// The next step of the best trail.
    pub fn way(&self) -> Option<Dir> {
        let step = i32::from(*self.best.get(1)?) - i32::from(self.best[0]);
        Dir::ALL.into_iter().find(|&dir| STEPS[dir as usize] == step)
    }

    /// `budget` is roughly in cells handled.
    pub fn think(&mut self, budget: usize, dice: &mut Dice) {
        let mut spent = 0;
        while spent < budget && !(self.missed.is_empty() && self.best.len() == self.trail.len()) {
            let before = self.trail.len();
            spent += 8 + match self.tries_left.checked_sub(1) {
                None => self.walk(dice),
                Some(left) => {
                    self.tries_left = left;
                    if dice.random_ratio(1, 4) { self.whip(dice) } else { self.mend(dice) }
                }
            };
            if self.trail.len() > self.best.len() {
                self.best.clone_from(&self.trail);
                self.tries_left = TIMEOUT * before.max(self.trail.len());
            }
        }
    }

    fn renumber(&mut self, from: usize) -> usize {
        self.trail
            .iter()
            .zip(0..)
            .skip(from)
            .for_each(|(&place, along)| self.along[usize::from(place)] = along);
        (self.trail.len() - from) / 4
    }

    fn is_missed(&self, place: u16) -> bool {
        self.along[usize::from(place)] == MISSED
    }

    fn cut(&mut self, length: usize) {
        for place in self.trail.drain(length..) {
            self.along[usize::from(place)] = MISSED;
            self.missed.push(place);
        }
    }

    /// Keeps a little of the trail, and goes on depth first, tightest cell first, to the deepest end.
    fn walk(&mut self, dice: &mut Dice) -> usize {
        self.cut(if dice.random() { 1 } else { dice.random_range(1..=self.trail.len() as u32) as usize });
        let (kept, mut deepest) = (self.trail.len(), std::mem::take(&mut self.spare));
        deepest.clear();
        let mut is_new_ground = false;
        while let Some(&end) = self.trail.last().filter(|_| self.trail.len() >= kept) {
            let exits =
                |place: u16| STEPS.iter().filter(|&&step| self.is_missed(beside(place, step))).count() as u32;
            let ways = STEPS.into_iter().map(|step| beside(end, step)).filter(|&next| self.is_missed(next));
            if let Some(next) = ways.min_by_key(|&next| 8 * exits(next) + dice.random_range(0..10)) {
                self.along[usize::from(next)] = 0;
                self.trail.push(next);
                is_new_ground = true;
                continue;
            }
            if self.trail.len() > deepest.len() && (std::mem::take(&mut is_new_ground) || deepest.is_empty())
            {
                deepest.clone_from(&self.trail);
            }
            self.trail.pop();
        }
        self.missed.iter().for_each(|&place| self.along[usize::from(place)] = MISSED);
        self.spare = std::mem::replace(&mut self.trail, deepest);
        self.renumber(0);
        let spent = 6 * self.missed.len();
        self.missed.retain(|&place| self.along[usize::from(place)] == MISSED);
        self.tries_left = TIMEOUT * self.trail.len() / 4;
        spent
    }

    /// Takes a missed cell in with its neighbour, or swaps it for the corner across from it.
    fn mend(&mut self, dice: &mut Dice) -> usize {
        let Some(last) = self.missed.len().checked_sub(1) else { return 0 };
        let index = dice.random_range(0..=last as u32) as usize;
        let turn = dice.random_range(0..4u32) as usize;
        let hole = self.missed[index];
        let ahead = STEPS[turn];
        let aside = STEPS[(turn + 1) % 4];
        let [front, side, corner] = [ahead, aside, ahead + aside].map(|step| beside(hole, step));
        let [at_front, at_side, at_corner] =
            [front, side, corner].map(|place| self.along[usize::from(place)]);
        let is_next = |a: u16, b: u16| a < MISSED && b < MISSED && a.abs_diff(b) == 1;
        if is_next(at_front, at_corner) && is_next(at_side, at_corner) {
            self.trail[usize::from(at_corner)] = hole;
            self.missed[index] = corner;
            self.along[usize::from(hole)] = at_corner;
            self.along[usize::from(corner)] = MISSED;
            return 0;
        }
        let (mate, anchor) = if at_side == MISSED { (side, at_front) } else { (front, at_side) };
        if !self.is_missed(mate) || !is_next(anchor, at_corner) {
            return 0;
        }
        let place = usize::from(anchor.max(at_corner));
        self.trail.splice(place..place, if anchor < at_corner { [hole, mate] } else { [mate, hole] });
        self.missed.retain(|&other| other != hole && other != mate);
        self.renumber(place) + self.missed.len() / 4
    }

    /// The loose end takes a missed cell, or bites the trail and so frees a new end.
    fn whip(&mut self, dice: &mut Dice) -> usize {
        let (length, end) = (self.trail.len(), self.trail[self.trail.len() - 1]);
        let target = beside(end, STEPS[dice.random_range(0..4u32) as usize]);
        match self.along[usize::from(target)] {
            MISSED => {
                self.missed.retain(|&other| other != target);
                self.trail.push(target);
                self.renumber(length) + self.missed.len() / 4
            }
            // It must be able to back out of a blind alley.
            WALL if length > 2 && length + 1 >= self.best.len() && dice.random_ratio(1, 3) => {
                self.cut(length - 1);
                0
            }
            WALL => 0,
            bitten => {
                self.trail[usize::from(bitten) + 1..].reverse();
                self.renumber(usize::from(bitten) + 1)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::room::tests::{longest, spaces};
    use super::*;
    use crate::kit::SeedableRng;

    #[test]
    fn riding_its_plan_misses_the_longest_trail_by_a_cell_in_twenty_spaces_at_most() {
        let (mut dice, mut short) = (Dice::seed_from_u64(2), 0);
        for (mut free, mut head) in spaces() {
            let most = longest(&mut free, head);
            let mut filler = Filler::default();
            let mut steps = 0;
            loop {
                filler.look(&free, head);
                filler.think(40_000, &mut dice);
                let Some(dir) = filler.way() else { break };
                head += dir.step();
                assert!(free.contains(head));
                free.remove(head);
                steps += 1;
            }
            short += most - steps;
        }
        assert!(short <= 10, "{short} cells short in all");
    }
}
