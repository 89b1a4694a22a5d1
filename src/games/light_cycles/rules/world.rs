//! The rules of one round: moving, boosting, crashing and the closing walls.

use rand::seq::SliceRandom;

use super::super::settings::Tuning;
use super::arena::Arena;
use super::event::Event;
use crate::kit::board::{Cells, Mover};
use crate::kit::{Cell, Control, Controls, Dice, Dir, Input, PerSeat, Player, Seat};

pub const FULL_CHARGE: u32 = 1000;
/// An empty meter must refill this far before it fires again, so a held button does not stutter.
pub const CHARGE_TO_FIRE: u32 = 200;
const BOOST_DRAIN: u32 = 13;
const IDLE_CHARGE: u32 = 2;
const GRAZE_CHARGE: u32 = 10;
const BOOST_PERCENT: u32 = 190;
const HURRY_PERCENT: u32 = 180;
/// Ticks for which a rider may lean on a wall and still turn away.
const GRACE_TICKS: u32 = 3;
const DISSOLVE_DELAY: u32 = 24;
const DISSOLVED_PER_TICK: usize = 3;
/// Steps between one ring of wall and the next, so that any speed leaves time to turn away.
const RING_STEPS: u32 = 12;

#[derive(Clone, Debug)]
pub struct Rider {
    pub mover: Mover,
    /// Every cell ridden, oldest first.
    pub trail: Vec<Cell>,
    /// How much of the trail still stands.
    pub standing: usize,
    pub crashed_at: Option<u32>,
    pub charge: u32,
    pub boosting: bool,
    /// The side on which a trail is being grazed.
    pub grazing: Option<Dir>,
    pub leaning_ticks: u32,
}

#[derive(Clone, Debug)]
pub struct World {
    pub arena: Arena,
    pub riders: PerSeat<Option<Rider>>,
    pub ticks: u32,
    /// Rings of wall that have closed in.
    pub rings: i32,
    pub hurried: bool,
    pub tuning: Tuning,
    next_ring_at: u32,
    floor: Cells,
    trails: Cells,
}

impl Rider {
    fn new(start: Cell, heading: Dir, step_ms: u32, room: usize) -> Self {
        let mut trail = Vec::with_capacity(room);
        trail.push(start);
        Self {
            mover: Mover::new(start, heading, step_ms),
            trail,
            standing: 1,
            crashed_at: None,
            charge: FULL_CHARGE / 2,
            boosting: false,
            grazing: None,
            leaning_ticks: 0,
        }
    }

    /// Returns whether a boost began.
    fn update_boost(&mut self, controls: &Controls, trails: &Cells) -> bool {
        let (heading, was_boosting) = (self.mover.heading, self.boosting);
        let beside = |side: &Dir| trails.contains(self.mover.cell + side.step());
        self.grazing = [heading.left(), heading.right()].into_iter().find(beside);
        let needed = if was_boosting { BOOST_DRAIN } else { CHARGE_TO_FIRE };
        self.boosting = controls.held(Control::A) && self.charge >= needed;
        self.charge = match (self.boosting, self.grazing) {
            (true, _) => self.charge - BOOST_DRAIN,
            (false, Some(_)) => (self.charge + GRAZE_CHARGE).min(FULL_CHARGE),
            (false, None) => (self.charge + IDLE_CHARGE).min(FULL_CHARGE),
        };
        self.boosting && !was_boosting
    }
}

impl World {
    pub fn new(arena: Arena, players: &PerSeat<Option<Player>>, tuning: Tuning, dice: &mut Dice) -> Self {
        let mut starts = arena.starts();
        // Three corners are not alike, as one lies between the others. So three riders draw lots.
        if tuning.arcade && Seat::filled(players).count() == 3 {
            starts.shuffle(dice);
        }
        Self::with_starts(arena, Seat::ALL.map(|seat| players[seat].map(|_| starts[seat])), tuning)
    }

    pub fn with_starts(arena: Arena, starts: PerSeat<Option<(Cell, Dir)>>, tuning: Tuning) -> Self {
        let room = arena.size.element_product() as usize;
        Self {
            riders: starts
                .map(|start| start.map(|(at, heading)| Rider::new(at, heading, tuning.step_ms, room))),
            ticks: 0,
            rings: 0,
            hurried: false,
            tuning,
            next_ring_at: if tuning.arcade { tuning.close_after_ticks } else { u32::MAX },
            floor: arena.floor(0),
            trails: starts.iter().flatten().map(|&(at, _)| at).collect(),
            arena,
        }
    }

    pub fn riding(&self) -> impl Iterator<Item = (Seat, &Rider)> + Clone {
        Seat::filled(&self.riders).filter(|(_, rider)| rider.crashed_at.is_none())
    }

    pub fn is_riding(&self, seat: Seat) -> bool {
        self.riding().any(|(other, _)| other == seat)
    }

    pub fn free(&self) -> Cells {
        &self.floor - &self.trails
    }

    /// A rider's pace, as a percentage of the normal one.
    pub fn pace(&self, boosting: bool) -> u32 {
        (if boosting { BOOST_PERCENT } else { 100 }) * (if self.hurried { HURRY_PERCENT } else { 100 }) / 100
    }

    /// How near the next ring of wall is, from 0 to 1, once its warning shows.
    pub fn ring_warning(&self) -> Option<f32> {
        let ticks_left = self.next_ring_at - self.ticks;
        (ticks_left <= self.ring_ticks()).then(|| 1.0 - ticks_left as f32 / self.ring_ticks() as f32)
    }

    /// Ticks until the walls begin to close.
    pub fn ticks_until_walls(&self) -> u32 {
        if self.rings > 0 { 0 } else { self.next_ring_at - self.ticks }
    }

    /// Steps, at the normal pace, until `rings` of wall will have closed in.
    pub fn steps_until_ring(&self, rings: i32) -> u32 {
        let next = (self.next_ring_at - self.ticks) * RING_STEPS / self.ring_ticks();
        next + RING_STEPS * (rings - self.rings - 1).max(0) as u32
    }

    /// Fast-forwards the round, walls and all, for as long as every person is out and waiting.
    pub fn set_hurry(&mut self, is_hurried: bool) {
        if is_hurried == self.hurried {
            return;
        }
        self.hurried = is_hurried;
        let after_one_warning = self.ticks + self.ring_ticks() + 1;
        self.next_ring_at = match (is_hurried, self.rings) {
            (true, _) => self.next_ring_at.min(after_one_warning),
            (false, 0) => self.tuning.close_after_ticks.max(after_one_warning),
            (false, _) => after_one_warning,
        };
    }

    pub fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        let targets = Seat::ALL.map(|seat| self.drive(seat, &input.seats[seat], events));
        let mut crashed = self.step(targets, events);
        if self.tuning.arcade {
            self.close_walls(&mut crashed, events);
            self.dissolve();
        }
        for seat in Seat::ALL {
            if let Some(rider) = self.riders[seat].as_mut().filter(|_| crashed[seat]) {
                rider.crashed_at = Some(self.ticks);
                rider.boosting = false;
                rider.grazing = None;
                events.push(Event::Crashed(seat));
            }
        }
    }

    /// Applies a seat's controls, and returns the cell that its rider is due to enter.
    fn drive(&mut self, seat: Seat, controls: &Controls, events: &mut Vec<Event>) -> Option<Cell> {
        let paces = [self.pace(false), self.pace(true)];
        let rider = self.riders[seat].as_mut().filter(|rider| rider.crashed_at.is_none())?;
        // A turn into a wall must not hold up the one that escapes it.
        if rider.leaning_ticks > 0 && controls.turns().next().is_some() {
            rider.mover.forget_turns();
        }
        events.extend(rider.mover.follow(controls).then_some(Event::Steered(seat)));
        if self.tuning.arcade && rider.update_boost(controls, &self.trails) {
            events.push(Event::Boosted(seat));
        }
        rider.mover.advance(paces[usize::from(rider.boosting)]).then(|| rider.mover.ahead())
    }

    /// Every step is judged against the board as it was before any of them, so no seat wins a tie.
    /// Returns who crashed.
    fn step(&mut self, targets: PerSeat<Option<Cell>>, events: &mut Vec<Event>) -> PerSeat<bool> {
        let mut crashed = [false; 4];
        let free = self.free();
        let grace = if self.tuning.arcade { GRACE_TICKS } else { 0 };
        for (seat, &target) in Seat::filled(&targets) {
            let Some(rider) = &mut self.riders[seat] else { continue };
            if !free.contains(target) {
                rider.leaning_ticks += 1;
                crashed[seat] = rider.leaning_ticks > grace;
                continue;
            }
            rider.mover.step_to(target);
            rider.trail.push(target);
            rider.standing = rider.trail.len();
            rider.leaning_ticks = 0;
            self.trails.insert(target);
            events.push(Event::Stepped(seat));
            crashed[seat] = targets.iter().filter(|&&other| other == Some(target)).count() > 1;
        }
        crashed
    }

    fn ring_ticks(&self) -> u32 {
        RING_STEPS * self.tuning.step_ms * 6 / self.pace(false)
    }

    fn close_walls(&mut self, crashed: &mut PerSeat<bool>, events: &mut Vec<Event>) {
        if self.rings == 0 && self.ticks + self.ring_ticks() == self.next_ring_at {
            events.push(Event::WallsWarned);
        }
        if self.ticks < self.next_ring_at {
            return;
        }
        self.rings += 1;
        self.floor = self.arena.floor(self.rings);
        self.next_ring_at = self.ticks + self.ring_ticks();
        events.push(Event::WallsClosed);
        for (seat, rider) in self.riding() {
            crashed[seat] |= !self.floor.contains(rider.mover.cell);
        }
    }

    /// A crashed rider's trail burns away from the wreck backward.
    fn dissolve(&mut self) {
        for rider in self.riders.iter_mut().flatten() {
            if rider.crashed_at.is_some_and(|at| self.ticks > at + DISSOLVE_DELAY) {
                let left = rider.standing.saturating_sub(DISSOLVED_PER_TICK);
                rider.trail[left..rider.standing].iter().for_each(|&at| self.trails.remove(at));
                rider.standing = left;
            }
        }
    }
}
