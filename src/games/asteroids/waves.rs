//! What comes when: waves of rocks, saucers, mines, the well, bosses, and Classic's heartbeat.

use super::body::{Body, Kind, Ore, Size};
use super::boss::Boss;
use super::hunters;
use super::ship::FULL_SHIELD;
use super::space::{Event, FIELD, Space};
use crate::kit::{RngExt, Seat, Vec2, seconds, vec2};

pub const LULL_TICKS: u32 = 130;
/// Nothing appears this near a ship.
const ELBOW_ROOM: f32 = 110.0;

pub struct Waves {
    /// From 1.
    pub number: u32,
    /// Since the wave was announced. Its rocks come after [`LULL_TICKS`].
    pub ticks: u32,
    pub boss_health: u32,
    /// The tone that the heart sounds in this tick, if it does.
    pub beat: Option<usize>,
    pub saucers_seen: u32,
    /// Rocks that will come in as the field thins, to keep a crew busy.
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
fn entrance(space: &mut Space) -> Vec2 {
    let mut best = (0.0, Vec2::ZERO);
    for _ in 0..30 {
        let along = space.dice.random_range(0.0..FIELD.size.element_sum());
        let at = if along < FIELD.size.x { vec2(along, 0.0) } else { vec2(0.0, along - FIELD.size.x) };
        let room = space.quarry(at).map_or(f32::MAX, Vec2::length);
        if room >= ELBOW_ROOM {
            return at;
        } else if room > best.0 {
            best = (room, at);
        }
    }
    best.1
}

impl Waves {
    /// The first wave comes with no lull, since the countdown has been one.
    pub fn new(number: u32, space: &mut Space) -> Self {
        let mut waves = Self {
            number,
            ticks: LULL_TICKS,
            boss_health: 0,
            beat: None,
            saucers_seen: 0,
            reserve: 0,
            is_angry: false,
            beats: 0,
            next_beat: 0,
            saucer_wait: 0,
        };
        waves.saucer_wait = waves.saucer_interval();
        space.gravity = f32::from(waves.has_well(space));
        Seat::ALL.into_iter().for_each(|seat| space.await_arrival(seat));
        waves.unleash(space);
        waves
    }

    pub fn boss(&self, space: &Space) -> Option<Boss> {
        Boss::of_wave(self.number).filter(|_| space.rules.arcade && !space.rules.versus)
    }

    pub fn has_well(&self, space: &Space) -> bool {
        space.rules.arcade
            && self.boss(space).is_none()
            && if space.rules.versus {
                self.number.is_multiple_of(2)
            } else {
                self.number % 3 == 1 && self.number > 1
            }
    }

    /// Says whether this tick cleared the wave.
    pub fn tick(&mut self, space: &mut Space) -> bool {
        (self.ticks, self.beat) = (self.ticks + 1, None);
        space.gravity = (space.gravity + if self.has_well(space) { 1.0 } else { -1.0 } / LULL_TICKS as f32)
            .clamp(0.0, 1.0);
        space.is_stale = space.rules.arcade && self.ticks > seconds(100);
        let Some(ticks) = self.ticks.checked_sub(LULL_TICKS) else { return false };
        if ticks == 0 {
            self.unleash(space);
        }
        if self.reserve > 0 && ticks % 40 == 39 && space.bodies.len() < 8 + 6 * space.crew.strength() {
            self.reserve -= 1;
            self.send_rock(self.reserve, space);
        }
        if space.bodies.is_empty() && self.reserve == 0 {
            (self.number, self.ticks, self.next_beat) = (self.number + 1, 0, 0);
            space
                .ships
                .iter_mut()
                .flatten()
                .for_each(|ship| ship.shield = (ship.shield + FULL_SHIELD / 4).min(FULL_SHIELD));
            return true;
        }
        if !space.rules.arcade && ticks >= self.next_beat {
            (self.beat, self.beats, self.next_beat) =
                (Some(self.beats % 2), self.beats + 1, ticks + heartbeat_ticks(ticks));
        }
        if space.bodies.iter().any(|body| matches!(body.kind, Kind::Rock(..))) && space.core().is_none() {
            self.send_hunters(ticks, space);
        }
        space.hunt();
        let angry = space
            .core()
            .filter(|(_, core)| 2 * core.health < self.boss_health)
            .map(|(boss, core)| (boss, core.at));
        if let Some((boss, at)) = angry.filter(|_| !self.is_angry) {
            // Its new parts grow out of the core, so none appears on top of a ship.
            let parts = boss.assemble(at, 0, space.crew.strength().max(1) as u32).into_iter().skip(1);
            space.bodies.retain(|body| !matches!(body.kind, Kind::Part(_)));
            space.bodies.extend(parts.map(|part| Body { at, ..part }));
            space.events.push(Event::Appeared(at));
        }
        self.is_angry = angry.is_some();
        space.command_boss(self.is_angry);
        false
    }

    fn unleash(&mut self, space: &mut Space) {
        let (wave, crew) = (self.number, space.crew.strength().max(1) as u32);
        // Classic's rocks quicken too, once its waves have stopped growing, so that every game ends.
        let climb = if space.rules.arcade {
            (0.03 + 0.003 * wave as f32) * (wave - 1) as f32
        } else {
            0.12 * wave.saturating_sub(5) as f32
        };
        space.pace = space.rules.rock_speed * (1.0 + climb);
        let rocks = match self.boss(space) {
            Some(boss) => {
                self.boss_health = (20 + 2 * wave) * (1 + crew);
                let at = entrance(space);
                space.bodies.extend(boss.assemble(at, self.boss_health, crew));
                wave / 5
            }
            None if space.rules.versus => 3,
            None if space.rules.arcade => {
                self.reserve = (4 + wave.min(6)) * (crew - 1);
                (3 + wave / 2).min(10) + 2 * (crew - 1)
            }
            None => classic_rocks(wave),
        };
        (0..rocks).for_each(|rock| self.send_rock(rock, space));
    }

    fn send_rock(&self, rock: u32, space: &mut Space) {
        let wave = self.number;
        let ore = match rock % 4 {
            1 if space.rules.arcade && wave >= 2 => Ore::Explosive,
            2 if space.rules.arcade && wave >= 3 => Ore::Armoured,
            3 if space.rules.arcade && wave >= 8 => Ore::Armoured,
            _ => Ore::Plain,
        };
        let at = entrance(space);
        space.add_rock(Size::Large, ore, at);
        space.events.push(Event::Appeared(at));
    }

    fn saucer_interval(&self) -> u32 {
        seconds(18u32.saturating_sub(self.saucers_seen).max(6))
    }

    fn send_hunters(&mut self, ticks: u32, space: &mut Space) {
        if !space.bodies.iter().any(|body| matches!(body.kind, Kind::Saucer { .. })) {
            self.saucer_wait = self.saucer_wait.saturating_sub(1);
        }
        let way = if space.dice.random() { 1.0 } else { -1.0 };
        let at = vec2(
            if way > 0.0 { 0.0 } else { FIELD.size.x - 0.01 },
            space.dice.random_range(30.0..FIELD.size.y - 30.0),
        );
        if self.saucer_wait == 0 && space.quarry(at).is_none_or(|quarry| quarry.length() > ELBOW_ROOM / 1.5) {
            let small = hunters::is_small(self.saucers_seen, space.best_score(), &mut space.dice);
            space.bodies.push(Body::saucer(small, at, way, space.rules));
            self.saucers_seen += 1;
            self.saucer_wait = self.saucer_interval();
        }
        let mine_ticks = seconds(14u32.saturating_sub(self.number).max(3));
        if space.rules.arcade && self.number >= 3 && ticks % mine_ticks == mine_ticks / 2 {
            let at = entrance(space);
            space.bodies.push(Body::mine(at, Vec2::ZERO));
            space.events.push(Event::Appeared(at));
        }
    }
}
