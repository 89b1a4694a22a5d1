//! What comes when: waves of rocks, saucers, mines, the well, bosses, and Classic's heartbeat.

use super::body::{Body, Boss, Kind, Ore, Size};
use super::event::Event;
use super::hunters;
use super::ship::FULL_SHIELD;
use super::world::World;
use crate::kit::{RngExt, Seat, Vec2, seconds, vec2};

pub const WAVE_PAUSE_TICKS: u32 = 130;
/// Nothing appears this near a ship.
const SHIP_MARGIN: f32 = 110.0;

#[derive(Clone, Debug)]
pub struct Waves {
    /// From 1.
    pub number: u32,
    /// Since the wave was announced. Its rocks come after [`WAVE_PAUSE_TICKS`].
    pub ticks: u32,
    pub boss_health: u32,
    pub saucers_seen: u32,
    /// Rocks that will come in as the field thins, to keep a team busy.
    reserve: u32,
    is_angry: bool,
    beats: usize,
    next_beat: u32,
    saucer_wait: u32,
}

pub fn classic_rocks(wave: u32) -> u32 {
    (2 + 2 * wave).min(11)
}

/// From one beat to the next, this far into a wave.
pub fn heartbeat_ticks(ticks: u32) -> u32 {
    let (slowest, quickest) = (0.83 * 60.0, 0.19 * 60.0);
    (slowest + (quickest - slowest) * (ticks as f32 / seconds(41) as f32).min(1.0)).round() as u32
}

/// A place on an edge that is far from every ship, or the farthest of many tries.
fn entrance(world: &mut World) -> Vec2 {
    let mut best = (0.0, Vec2::ZERO);
    for _ in 0..30 {
        let along = world.dice.random_range(0.0..world.field.size.element_sum());
        let at =
            if along < world.field.size.x { vec2(along, 0.0) } else { vec2(0.0, along - world.field.size.x) };
        let room = world.nearest_ship(at).map_or(f32::MAX, Vec2::length);
        if room >= SHIP_MARGIN {
            return at;
        } else if room > best.0 {
            best = (room, at);
        }
    }
    best.1
}

impl Waves {
    /// The first wave needs no pause after the countdown.
    pub fn new(number: u32, world: &mut World) -> Self {
        let mut waves = Self {
            number,
            ticks: WAVE_PAUSE_TICKS,
            boss_health: 0,
            saucers_seen: 0,
            reserve: 0,
            is_angry: false,
            beats: 0,
            next_beat: 0,
            saucer_wait: 0,
        };
        waves.saucer_wait = waves.saucer_interval();
        world.gravity = f32::from(waves.has_well(world));
        Seat::ALL.into_iter().for_each(|seat| world.await_arrival(seat));
        waves.start_wave(world);
        waves
    }

    pub fn boss(&self, world: &World) -> Option<Boss> {
        Boss::of_wave(self.number).filter(|_| world.tuning.arcade && !world.tuning.versus)
    }

    pub fn has_well(&self, world: &World) -> bool {
        let in_co_op = self.number % 3 == 1 && self.number > 1;
        let is_due = if world.tuning.versus { self.number.is_multiple_of(2) } else { in_co_op };
        world.tuning.arcade && self.boss(world).is_none() && is_due
    }

    pub fn tick(&mut self, world: &mut World) {
        self.ticks += 1;
        world.gravity = (world.gravity
            + if self.has_well(world) { 1.0 } else { -1.0 } / WAVE_PAUSE_TICKS as f32)
            .clamp(0.0, 1.0);
        world.is_stale = world.tuning.arcade && self.ticks > seconds(100);
        let Some(ticks) = self.ticks.checked_sub(WAVE_PAUSE_TICKS) else { return };
        if ticks == 0 {
            self.start_wave(world);
        }
        if self.reserve > 0 && ticks % 40 == 39 && world.bodies.len() < 8 + 6 * world.roster.count_in() {
            self.reserve -= 1;
            self.send_rock(self.reserve, world);
        }
        if world.bodies.is_empty() && self.reserve == 0 {
            self.number += 1;
            self.ticks = 0;
            self.next_beat = 0;
            world
                .ships
                .iter_mut()
                .flatten()
                .for_each(|ship| ship.shield = (ship.shield + FULL_SHIELD / 4).min(FULL_SHIELD));
            return world.events.push(Event::WaveCleared);
        }
        if !world.tuning.arcade && ticks >= self.next_beat {
            world.events.push(Event::Beat(self.beats % 2));
            self.beats += 1;
            self.next_beat = ticks + heartbeat_ticks(ticks);
        }
        if world.bodies.iter().any(|body| matches!(body.kind, Kind::Rock(..))) && world.core().is_none() {
            self.send_hunters(ticks, world);
        }
        world.hunt();
        let angry = world
            .core()
            .filter(|(_, core)| 2 * core.health < self.boss_health)
            .map(|(boss, core)| (boss, core.at));
        if let Some((boss, at)) = angry.filter(|_| !self.is_angry) {
            // Its new parts grow out of the core, so none appears on top of a ship.
            let parts = boss
                .assemble(at, world.field.center(), 0, world.roster.count_in().max(1) as u32)
                .into_iter()
                .skip(1);
            world.bodies.retain(|body| !matches!(body.kind, Kind::Part(_)));
            world.bodies.extend(parts.map(|part| Body { at, ..part }));
            world.events.push(Event::Appeared(at));
        }
        self.is_angry = angry.is_some();
        world.command_boss(self.is_angry);
    }

    fn start_wave(&mut self, world: &mut World) {
        let (wave, players_in) = (self.number, world.roster.count_in().max(1) as u32);
        // Classic's rocks quicken too, once its waves have stopped growing, so that every game ends.
        let climb = if world.tuning.arcade {
            (0.03 + 0.003 * wave as f32) * (wave - 1) as f32
        } else {
            0.12 * wave.saturating_sub(5) as f32
        };
        world.pace = world.tuning.rock_speed * (1.0 + climb);
        let rocks = match self.boss(world) {
            Some(boss) => {
                self.boss_health = (20 + 2 * wave) * (1 + players_in);
                let at = entrance(world);
                world.bodies.extend(boss.assemble(at, world.field.center(), self.boss_health, players_in));
                wave / 5
            }
            None if world.tuning.versus => 3,
            None if world.tuning.arcade => {
                self.reserve = (4 + wave.min(6)) * (players_in - 1);
                (3 + wave / 2).min(10) + 2 * (players_in - 1)
            }
            None => classic_rocks(wave),
        };
        (0..rocks).for_each(|rock| self.send_rock(rock, world));
    }

    fn send_rock(&self, rock: u32, world: &mut World) {
        let wave = self.number;
        let ore = match rock % 4 {
            1 if world.tuning.arcade && wave >= 2 => Ore::Explosive,
            2 if world.tuning.arcade && wave >= 3 => Ore::Armoured,
            3 if world.tuning.arcade && wave >= 8 => Ore::Armoured,
            _ => Ore::Plain,
        };
        let at = entrance(world);
        world.add_rock(Size::Large, ore, at);
        world.events.push(Event::Appeared(at));
    }

    fn saucer_interval(&self) -> u32 {
        seconds(18u32.saturating_sub(self.saucers_seen).max(6))
    }

    fn send_hunters(&mut self, ticks: u32, world: &mut World) {
        if !world.bodies.iter().any(|body| matches!(body.kind, Kind::Saucer { .. })) {
            self.saucer_wait = self.saucer_wait.saturating_sub(1);
        }
        let way = if world.dice.random() { 1.0 } else { -1.0 };
        let at = vec2(
            if way > 0.0 { 0.0 } else { world.field.size.x - 0.01 },
            world.dice.random_range(30.0..world.field.size.y - 30.0),
        );
        if self.saucer_wait == 0
            && world.nearest_ship(at).is_none_or(|nearest_ship| nearest_ship.length() > SHIP_MARGIN / 1.5)
        {
            let small = hunters::is_small(self.saucers_seen, world.best_score(), &mut world.dice);
            world.bodies.push(Body::saucer(small, at, way, world.tuning));
            self.saucers_seen += 1;
            self.saucer_wait = self.saucer_interval();
        }
        let mine_ticks = seconds(14u32.saturating_sub(self.number).max(3));
        if world.tuning.arcade && self.number >= 3 && ticks % mine_ticks == mine_ticks / 2 {
            let at = entrance(world);
            world.bodies.push(Body::mine(at, Vec2::ZERO));
            world.events.push(Event::Appeared(at));
        }
    }
}
