//! One snake: its body, its pace, and what dashing costs it.

use std::collections::VecDeque;

use super::super::settings::Tuning;
use crate::kit::board::Mover;
use crate::kit::{Cell, Dir, preallocated};

/// Dashing stops at this length, which is also the length that Arcade snakes hatch to.
pub const SHORTEST_DASH: usize = 4;
const DASH_PERCENT: u32 = 200;
const DASHED_STEPS_PER_CELL: u32 = 4;
const FROZEN_PERCENT: u32 = 60;
const PERCENT_PER_LINK: u32 = 4;

/// A cell of a body, with the direction in which the head entered it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub at: Cell,
    pub entered: Dir,
}

#[derive(Clone, Debug)]
pub struct Snake {
    pub mover: Mover,
    /// From the head back.
    pub body: VecDeque<Segment>,
    /// The cell that the tail is still gliding out of.
    pub vacated: Option<Segment>,
    /// Steps for which the tail will stay where it is.
    pub growing: u32,
    pub dashing: bool,
    pub chili_ticks: u32,
    pub frozen_ticks: u32,
    /// The links of its chain beyond the first.
    pub haste: u32,
    dashed_steps: u32,
}

impl Snake {
    pub fn new(at: Cell, heading: Dir, tuning: Tuning) -> Self {
        let mut body = VecDeque::from(preallocated());
        body.push_back(Segment { at, entered: heading });
        Self {
            mover: Mover::new(at, heading, tuning.step_ms),
            body,
            vacated: None,
            growing: if tuning.arcade { SHORTEST_DASH as u32 - 1 } else { 0 },
            dashing: false,
            chili_ticks: 0,
            frozen_ticks: 0,
            haste: 0,
            dashed_steps: 0,
        }
    }

    /// Counting what it has eaten and not yet grown by.
    pub fn length(&self) -> usize {
        self.body.len() + self.growing as usize
    }

    pub fn can_dash(&self) -> bool {
        self.chili_ticks > 0 || self.length() > SHORTEST_DASH
    }

    /// As a percentage of the normal pace.
    pub fn pace(&self, dashing: bool) -> u32 {
        (if dashing { DASH_PERCENT } else { 100 })
            * (if self.frozen_ticks > 0 { FROZEN_PERCENT } else { 100 + PERCENT_PER_LINK * self.haste })
            / 100
    }

    /// Moves the tail for one step, and returns a cell that dashing has cost.
    pub fn move_tail(&mut self) -> Option<Cell> {
        self.dashed_steps += u32::from(self.dashing && self.chili_ticks == 0);
        let pays = self.dashed_steps == DASHED_STEPS_PER_CELL;
        let tail = self.body.back().map(|segment| segment.at);
        self.vacated = None;
        for _ in 0..1 + u32::from(pays) {
            match self.growing.checked_sub(1) {
                Some(left) => self.growing = left,
                None => self.vacated = self.body.pop_back(),
            }
        }
        self.dashed_steps %= DASHED_STEPS_PER_CELL;
        tail.filter(|_| pays)
    }
}
