//! The rules of one round: moving, crashing, prizes and the closing walls.

use rand::seq::IteratorRandom;

use super::super::settings::Tuning;
use super::super::twists::{AIRBAGS, BULLDOZERS, RUBBER};
use super::arena::{Arena, covers};
use super::blocks::Blocks;
use super::event::Event;
use super::ladder::Habit;
use super::rider::{GHOST_STEPS, JUMP_STEPS, Prize, Rider};
use crate::kit::board::Cells;
use crate::kit::{
    Cell, Control, Controls, Dice, Dir, Input, PerSeat, Player, RngExt, Seat, Twists, preallocated, seconds,
};

/// Ticks for which a rider may lean on a wall and still turn away.
const GRACE_TICKS: u32 = 3;
const RUBBER_TICKS: u32 = 40;
const DISSOLVE_DELAY: u32 = 24;
const DISSOLVED_PER_TICK: usize = 3;
/// Steps between one ring of wall and the next, so that any speed leaves time to turn away.
const RING_STEPS: u32 = 12;
const PRIZE_EVERY_TICKS: u32 = 150;
const MOST_PICKUPS: usize = 4;
/// In cells.
pub const BLAST_RADIUS: i32 = 7;

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub prize: Prize,
    pub at: Cell,
}

/// For each rider who crashes in a tick, the rival who is to blame, if one is.
type Crashes = PerSeat<Option<Option<Seat>>>;

#[derive(Clone, Debug)]
pub struct World {
    pub arena: Arena,
    pub riders: PerSeat<Option<Rider>>,
    pub blocks: Blocks,
    pub pickups: Vec<Pickup>,
    pub ticks: u32,
    /// Rings of wall that have closed in.
    pub rings: i32,
    pub tuning: Tuning,
    pub twists: Twists,
    next_ring_at: u32,
    floor: Cells,
    pub(super) dice: Dice,
}

impl World {
    pub fn new(
        arena: Arena,
        starts: PerSeat<(Cell, Dir)>,
        players: &PerSeat<Option<Player>>,
        tuning: Tuning,
        mut dice: Dice,
    ) -> Self {
        let starts = Seat::allot(starts, Seat::filled(players).count(), &mut dice);
        Self::with_starts(arena, Seat::ALL.map(|seat| players[seat].map(|_| starts[seat])), tuning, dice)
    }

    pub fn with_starts(
        arena: Arena,
        starts: PerSeat<Option<(Cell, Dir)>>,
        tuning: Tuning,
        dice: Dice,
    ) -> Self {
        let room = arena.size.element_product() as usize;
        Self {
            riders: starts
                .map(|start| start.map(|(at, heading)| Rider::new(at, heading, tuning.step_ms, room))),
            blocks: Blocks::new(arena.size),
            pickups: preallocated(),
            ticks: 0,
            rings: 0,
            tuning,
            twists: Twists::default(),
            next_ring_at: if tuning.arcade { tuning.close_after_ticks } else { u32::MAX },
            floor: arena.floor(0),
            arena,
            dice,
        }
    }

    pub fn riding(&self) -> impl Iterator<Item = (Seat, &Rider)> + Clone {
        Seat::filled(&self.riders).filter(|(_, rider)| rider.crashed_at.is_none())
    }

    pub fn is_riding(&self, seat: Seat) -> bool {
        self.riding().any(|(other, _)| other == seat)
    }

    fn trails(&self) -> Cells {
        self.riders.iter().flatten().fold(Cells::NONE, |all, rider| &all | &rider.wall)
    }

    /// What a rider who passes over trails can cross.
    pub fn passable(&self) -> Cells {
        let solids = self
            .arena
            .gates
            .iter()
            .map(|gate| gate.cells())
            .chain(self.blocks.standing().map(|block| block.cells()));
        solids.fold(self.floor.clone(), |floor, solid| &floor - &solid)
    }

    pub fn free(&self) -> Cells {
        &self.passable() - &self.trails()
    }

    /// What a seat can ride on, which takes in its team-mate's trail.
    pub fn free_for(&self, seat: Seat) -> Cells {
        let walls =
            Seat::filled(&self.riders).filter(|&(other, _)| !self.tuning.teams || other != seat.mate());
        walls.fold(self.passable(), |free, (_, rider)| &free - &rider.wall)
    }

    /// Those who ride against a seat.
    pub fn rivals(&self, seat: Seat) -> impl Iterator<Item = (Seat, &Rider)> + Clone {
        self.riding().filter(move |&(other, _)| !other.is_with(seat, self.tuning.teams))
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

    pub fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        let trails = self.trails();
        let targets = Seat::ALL.map(|seat| self.drive(seat, &input.seats[seat], &trails, events));
        let mut crashes = self.step(targets, events);
        if self.tuning.arcade {
            self.twist(events);
            self.slide_gates();
            self.blocks.tick(&input.seats, events);
            self.take_pickups(events);
            self.indulge_habits(events);
            self.close_walls(events);
            self.crush(&mut crashes);
            self.dissolve();
        }
        for (seat, &killer) in Seat::filled(&crashes) {
            let Some(rider) = &mut self.riders[seat] else { continue };
            rider.crashed_at = Some(self.ticks);
            rider.boosting = false;
            rider.grazing = None;
            events.push(Event::Crashed(seat));
            events.extend(
                killer
                    .filter(|by| !by.is_with(seat, self.tuning.teams))
                    .map(|by| Event::Killed { victim: seat, by }),
            );
        }
    }

    /// Applies a seat's controls, and returns the cell that its rider is due to enter.
    fn drive(
        &mut self,
        seat: Seat,
        controls: &Controls,
        trails: &Cells,
        events: &mut Vec<Event>,
    ) -> Option<Cell> {
        let rider = self.riders[seat].as_mut().filter(|rider| rider.crashed_at.is_none())?;
        // A turn into a wall must not hold up the one that escapes it.
        if rider.leaning_ticks > 0 && controls.turns().next().is_some() {
            rider.mover.forget_turns();
        }
        events.extend(rider.mover.follow(controls).then_some(Event::Steered(seat)));
        if self.tuning.arcade {
            events.extend(rider.update_boost(controls, trails).then_some(Event::Boosted(seat)));
            events.extend((controls.pressed(Control::B) && rider.jump()).then_some(Event::Jumped(seat)));
            rider.is_on_strip = covers(&self.arena.strips, rider.mover.cell);
        }
        rider.mover.advance(rider.pace()).then(|| self.arena.step(rider.mover.cell, rider.mover.aim()))
    }

    /// Whose trail or block is on a cell.
    fn owner(&self, at: Cell) -> Option<Seat> {
        let block =
            self.blocks.standing().find(|block| block.cells().contains(at)).and_then(|block| block.owner);
        let trail =
            Seat::filled(&self.riders).find(|(_, rider)| rider.wall.contains(at)).map(|(seat, _)| seat);
        block.or(trail).filter(|_| self.floor.contains(at))
    }

    /// Every step is judged against the board as it was before any of them, so no seat wins a tie.
    fn step(&mut self, targets: PerSeat<Option<Cell>>, events: &mut Vec<Event>) -> Crashes {
        let mut crashes = Crashes::default();
        if targets == [None; 4] {
            return crashes;
        }
        self.force_ways(targets, events);
        let is_open = Seat::ALL.map(|seat| {
            let (Some(target), Some(rider)) = (targets[seat], &self.riders[seat]) else { return false };
            if rider.passing_steps == 0 { self.free_for(seat) } else { self.passable() }.contains(target)
        });
        let grace = if self.twists.is_on(&RUBBER) {
            RUBBER_TICKS
        } else {
            GRACE_TICKS * u32::from(self.tuning.arcade)
        };
        let owners = targets.map(|target| self.owner(target?));
        let on_ground = Seat::ALL.map(|seat| {
            targets[seat].filter(|_| self.riders[seat].as_ref().is_some_and(|rider| rider.passing_steps == 0))
        });
        for (seat, &target) in Seat::filled(&targets) {
            let Some(rider) = &mut self.riders[seat] else { continue };
            if !is_open[seat] {
                rider.leaning_ticks += 1;
                crashes[seat] = (rider.leaning_ticks > grace).then_some(owners[seat]);
                continue;
            }
            events.extend((target != rider.mover.ahead()).then_some(Event::Warped(seat)));
            rider.step_to(target);
            events.push(Event::Stepped(seat));
            let meets =
                |other: Seat| !other.is_with(seat, self.tuning.teams) && on_ground[other] == Some(target);
            let is_head_on = on_ground[seat].is_some() && Seat::ALL.into_iter().any(meets);
            crashes[seat] = is_head_on.then_some(None);
        }
        crashes
    }

    /// Two twists take a rider past a trail that is in the way.
    fn force_ways(&mut self, targets: PerSeat<Option<Cell>>, events: &mut Vec<Event>) {
        let (has_airbags, has_bulldozers) = (self.twists.is_on(&AIRBAGS), self.twists.is_on(&BULLDOZERS));
        for (seat, &target) in Seat::filled(&targets).filter(|_| has_airbags || has_bulldozers) {
            let is_blocked = self.trails().contains(target);
            let Some(rider) =
                self.riders[seat].as_mut().filter(|rider| is_blocked && rider.passing_steps == 0)
            else {
                continue;
            };
            if has_airbags {
                rider.passing_steps = JUMP_STEPS;
                rider.is_ghost = false;
                events.push(Event::Jumped(seat));
            } else if rider.boosting {
                self.riders.iter_mut().flatten().for_each(|rider| rider.wall.remove(target));
                events.push(Event::Rammed(seat));
            }
        }
    }

    /// A gate wipes out any trail that it slides over.
    fn slide_gates(&mut self) {
        let heads = self.riding().map(|(_, rider)| rider.mover.cell).collect();
        for gate in &mut self.arena.gates {
            if gate.tick(&heads) {
                self.riders.iter_mut().flatten().for_each(|rider| rider.wall = &rider.wall - &gate.cells());
            }
        }
    }

    /// A prize is taken from a cell away, and by all who reach it together.
    fn take_pickups(&mut self, events: &mut Vec<Event>) {
        self.pickups.retain(|pickup| self.floor.contains(pickup.at));
        for index in (0..self.pickups.len()).rev() {
            let Pickup { prize, at } = self.pickups[index];
            let takers = Seat::ALL.map(|seat| {
                self.riding().any(|(own, rider)| own == seat && rider.mover.cell.chebyshev_distance(at) <= 1)
            });
            if takers.contains(&true) {
                self.pickups.swap_remove(index);
            }
            for seat in Seat::ALL.into_iter().filter(|&seat| takers[seat]) {
                events.push(Event::Took(seat, prize));
                match (prize, &mut self.riders[seat]) {
                    (Prize::Jump, Some(rider)) => rider.jumps += 1,
                    (Prize::Ghost, Some(rider)) => rider.turn_ghost(GHOST_STEPS),
                    (Prize::Bomb, _) => self.blast(at, events),
                    _ => {}
                }
            }
        }
        if self.ticks % PRIZE_EVERY_TICKS == 1 {
            self.drop_prize(None, MOST_PICKUPS);
        }
    }

    /// This prize, or one by lot, unless there are `most` already.
    pub(super) fn drop_prize(&mut self, prize: Option<Prize>, most: usize) {
        if self.pickups.len() >= most {
            return;
        }
        let (free, margin) = (self.free(), self.rings + 3);
        let inside = &Cells::rectangle(Cell::splat(margin), self.arena.size - 2 * margin) & &free;
        let is_apart = |&at: &Cell| self.pickups.iter().all(|other| other.at.chebyshev_distance(at) > 3);
        let at = inside.iter().filter(|&at| free.neighbours(at) == 4).filter(is_apart).choose(&mut self.dice);
        let prize =
            prize.unwrap_or(Prize::USUAL[self.dice.random_range(0..Prize::USUAL.len() as u32) as usize]);
        self.pickups.extend(at.map(|at| Pickup { prize, at }));
    }

    pub(super) fn blast(&mut self, middle: Cell, events: &mut Vec<Event>) {
        for rider in self.riders.iter_mut().flatten() {
            let is_spared =
                |&at: &Cell| at == rider.mover.cell || at.distance_squared(middle) > BLAST_RADIUS.pow(2);
            rider.wall = rider.wall.iter().filter(is_spared).collect();
        }
        events.push(Event::Blasted(middle));
    }

    fn indulge_habits(&mut self, events: &mut Vec<Event>) {
        let champion = self.riding().find_map(|(seat, rider)| Some((seat, rider.mover.cell, rider.habit?)));
        let Some((seat, at, habit)) = champion.filter(|_| self.ticks.is_multiple_of(seconds(4))) else {
            return;
        };
        match (habit, &self.riders[seat.index() ^ 1]) {
            (Habit::Phantom, _) => {
                self.riders[seat].iter_mut().for_each(|rider| rider.turn_ghost(GHOST_STEPS / 2))
            }
            (Habit::Wrecker, _) => self.blast(at, events),
            (Habit::Mason, Some(climber)) => {
                self.blocks.throw(Some(seat), climber.mover.cell + climber.mover.heading.step() * 14, events);
            }
            _ => {}
        }
    }

    fn ring_ticks(&self) -> u32 {
        RING_STEPS * self.tuning.step_ms * 6 / 100
    }

    fn close_walls(&mut self, events: &mut Vec<Event>) {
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
    }

    /// Takes the walls back to the rim, to close again a little later.
    pub(super) fn reopen(&mut self) {
        self.rings = 0;
        self.floor = self.arena.floor(0);
        self.next_ring_at = self.next_ring_at.max(self.ticks + seconds(5));
    }

    /// Whoever a wall or a block has come down on.
    fn crush(&self, crashes: &mut Crashes) {
        let passable = self.passable();
        for (seat, rider) in self.riding().filter(|(_, rider)| !passable.contains(rider.mover.cell)) {
            crashes[seat].get_or_insert(self.owner(rider.mover.cell));
        }
    }

    /// A crashed rider's trail burns away from the wreck backward.
    fn dissolve(&mut self) {
        for rider in self.riders.iter_mut().flatten() {
            if rider.crashed_at.is_some_and(|at| self.ticks > at + DISSOLVE_DELAY) {
                let left = rider.standing.saturating_sub(DISSOLVED_PER_TICK);
                rider.trail[left..rider.standing].iter().for_each(|&at| rider.wall.remove(at));
                rider.standing = left;
            }
        }
    }
}
