//! One rider: the trail, the boost, jumps and prizes.

use super::ladder::Habit;
use crate::kit::board::{Cells, Mover};
use crate::kit::{Cell, Control, Controls, Dir};

pub const FULL_CHARGE: u32 = 1000;
/// An empty meter must refill this far before it fires again, so a held button does not stutter.
pub const CHARGE_TO_FIRE: u32 = 200;
const BOOST_DRAIN: u32 = 13;
const IDLE_CHARGE: u32 = 2;
const GRAZE_CHARGE: u32 = 10;
const BOOST_PERCENT: u32 = 190;
pub const JUMP_STEPS: u32 = 3;
pub const GHOST_STEPS: u32 = 28;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    Jump,
    /// Rides through trails for a while, and leaves none.
    Ghost,
    /// Blows away every trail nearby.
    Bomb,
    /// Points, during a twist.
    Coin,
}

impl Prize {
    pub const USUAL: [Prize; 3] = [Prize::Jump, Prize::Ghost, Prize::Bomb];

    pub fn name(self) -> &'static str {
        ["jump", "ghost", "bomb", "coin"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Rider {
    pub mover: Mover,
    /// Every cell ridden, oldest first, and those of them that stand as a wall.
    pub trail: Vec<Cell>,
    pub wall: Cells,
    /// How much of the trail has yet to dissolve.
    pub standing: usize,
    pub crashed_at: Option<u32>,
    pub charge: u32,
    pub boosting: bool,
    pub is_on_strip: bool,
    /// The side on which a trail is being grazed.
    pub grazing: Option<Dir>,
    pub leaning_ticks: u32,
    pub jumps: u32,
    /// Steps for which it will pass over trails, in the air or as a ghost.
    pub passing_steps: u32,
    pub is_ghost: bool,
    pub habit: Option<Habit>,
}

/// As a percentage of the normal pace.
pub fn pace(is_fast: bool) -> u32 {
    if is_fast { BOOST_PERCENT } else { 100 }
}

impl Rider {
    pub fn new(start: Cell, heading: Dir, step_ms: u32, room: usize) -> Self {
        let mut trail = Vec::with_capacity(room);
        trail.push(start);
        Self {
            mover: Mover::new(start, heading, step_ms),
            trail,
            wall: Cells::from_iter([start]),
            standing: 1,
            crashed_at: None,
            charge: FULL_CHARGE / 2,
            boosting: false,
            is_on_strip: false,
            grazing: None,
            leaning_ticks: 0,
            jumps: 1,
            passing_steps: 0,
            is_ghost: false,
            habit: None,
        }
    }

    pub fn pace(&self) -> u32 {
        pace(self.boosting || self.is_on_strip)
    }

    /// Returns whether a boost began.
    pub fn update_boost(&mut self, controls: &Controls, trails: &Cells) -> bool {
        let (heading, was_boosting) = (self.mover.heading, self.boosting);
        let beside = |side: &Dir| trails.contains(self.mover.cell + side.step());
        self.grazing = [heading.left(), heading.right()].into_iter().find(beside);
        let needed = if was_boosting { BOOST_DRAIN } else { CHARGE_TO_FIRE };
        self.boosting = controls.held(Control::A) && self.charge >= needed;
        self.charge = match (self.boosting, self.grazing) {
            _ if self.habit == Some(Habit::Sprinter) => FULL_CHARGE,
            (true, _) => self.charge - BOOST_DRAIN,
            (false, Some(_)) => (self.charge + GRAZE_CHARGE).min(FULL_CHARGE),
            (false, None) => (self.charge + IDLE_CHARGE).min(FULL_CHARGE),
        };
        self.boosting && !was_boosting
    }

    /// Returns whether it left the ground.
    pub fn jump(&mut self) -> bool {
        let can_jump = self.jumps > 0 && self.passing_steps == 0;
        if can_jump {
            self.jumps -= 1;
            self.passing_steps = JUMP_STEPS;
            self.is_ghost = false;
        }
        can_jump
    }

    pub fn turn_ghost(&mut self, steps: u32) {
        self.passing_steps = steps;
        self.is_ghost = true;
    }

    pub fn step_to(&mut self, target: Cell) {
        self.mover.step_to(target);
        // The replay's clone starts with no room to spare.
        if self.trail.len() == self.trail.capacity() {
            self.trail.reserve(1024);
        }
        self.trail.push(target);
        self.standing = self.trail.len();
        self.leaning_ticks = 0;
        match self.passing_steps.checked_sub(1) {
            Some(left) => self.passing_steps = left,
            None => self.wall.insert(target),
        }
    }
}
