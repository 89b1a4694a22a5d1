//! What comes when: waves of rocks, saucers, hunters, weather, bosses, and Classic's heartbeat.

use super::super::twists::{BLACK_HOLE, COMETS, GALE};
use super::body::{Body, Boss, Hunter, Kind, Ore, Size, any_way, star};
use super::boss::Fight;
use super::event::Event;
use super::script::{Plan, Weather};
use super::ship::{FULL_SHIELD, Prize};
use super::world::{Pickup, World};
use super::{saucers, script};
use crate::kit::{RngExt, Seat, Vec2, seconds, vec2};

pub const SECTORS: usize = 8;
pub const WAVE_PAUSE_TICKS: u32 = 130;
/// An Arcade wave is kept stocked for this long. The next comes when it is half cleared, or after this long.
const STOCKED_TICKS: u32 = seconds(22);
const LONGEST_WAVE_TICKS: u32 = seconds(25);
const PACK_EVERY_TICKS: u32 = 290;
pub const FORMING_TICKS: u32 = 50;
/// Nothing appears this near a ship.
const SHIP_MARGIN: f32 = 110.0;

#[derive(Clone, Debug)]
pub struct Waves {
    /// From 1.
    pub number: u32,
    /// Since the wave was announced. Its rocks come after [`WAVE_PAUSE_TICKS`].
    pub ticks: u32,
    pub fight: Option<Fight>,
    pub saucers_seen: u32,
    rocks_sent: usize,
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

/// A place that is far from every ship, or the farthest of many tries. In Classic it is on an edge.
fn entrance(world: &mut World) -> Vec2 {
    let (mut best, size) = ((0.0, Vec2::ZERO), world.field.size);
    for _ in 0..30 {
        let along = world.dice.random_range(0.0..size.element_sum());
        let at = match world.tuning.arcade {
            true => 30.0 + vec2(world.dice.random(), world.dice.random()) * (size - 60.0),
            false if along < size.x => vec2(along, 0.0),
            false => vec2(0.0, along - size.x),
        };
        let room = world.nearest_ship(at).map_or(f32::MAX, Vec2::length);
        if room >= SHIP_MARGIN {
            return at;
        } else if room > best.0 {
            best = (room, at);
        }
    }
    best.1
}

/// How much there is to shoot, where a large rock is 4.
fn stock(world: &World) -> u32 {
    world
        .bodies
        .iter()
        .map(|body| if let Kind::Rock(size, _) = body.kind { [4, 2, 1, 9][size as usize] } else { 0 })
        .sum()
}

impl Waves {
    /// The first wave needs no pause after the countdown.
    pub fn new(number: u32, world: &mut World) -> Self {
        let mut waves = Self {
            number,
            ticks: WAVE_PAUSE_TICKS,
            fight: None,
            saucers_seen: 0,
            rocks_sent: 0,
            beats: 0,
            next_beat: 0,
            saucer_wait: 0,
        };
        waves.saucer_wait = waves.saucer_interval() / if world.tuning.arcade { 2 } else { 1 };
        world.gravity = waves.gravity(world);
        Seat::ALL.into_iter().for_each(|seat| world.await_arrival(seat));
        waves.start_wave(world);
        world.bodies.iter_mut().for_each(|body| body.forming_ticks = 0);
        let places =
            world.ships.each_ref().map(|ship| ship.as_ref().map(|ship| ship.at + ship.forward() * 70.0));
        for at in places.into_iter().flatten().filter(|_| world.tuning.arcade) {
            world.pickups.push(Pickup {
                prize: Prize::Spread,
                at,
                velocity: Vec2::ZERO,
                ticks_left: seconds(15),
            });
        }
        waves
    }

    pub fn plan(&self) -> &'static Plan {
        script::plan(self.number)
    }

    /// Each boss ends a sector, which has its own sky and theme.
    pub fn sector(&self) -> usize {
        (self.number as usize - 1) / 3 % SECTORS
    }

    pub fn boss(&self, world: &World) -> Option<Boss> {
        self.plan().boss.filter(|_| world.tuning.arcade && !world.tuning.versus)
    }

    fn has(&self, weather: Weather, world: &World) -> bool {
        let twist = match weather {
            Weather::Well => Some(&BLACK_HOLE),
            Weather::Wind => Some(&GALE),
            Weather::Comets => Some(&COMETS),
            Weather::Fountain => None,
        };
        world.tuning.arcade
            && (self.plan().weather == Some(weather) || twist.is_some_and(|twist| world.twists.is_on(twist)))
    }

    fn gravity(&self, world: &World) -> f32 {
        f32::from(self.has(Weather::Well, world)) - f32::from(self.has(Weather::Fountain, world))
    }

    pub fn tick(&mut self, world: &mut World) {
        self.ticks += 1;
        let most = 1.0 / WAVE_PAUSE_TICKS as f32;
        world.gravity += (self.gravity(world) - world.gravity).clamp(-most, most);
        let wind =
            Vec2::from_angle(self.ticks as f32 / 500.0) * 0.012 * f32::from(self.has(Weather::Wind, world));
        world.wind = world.wind.move_towards(wind, 1e-4);

        world.hunt();
        let Some(ticks) = self.ticks.checked_sub(WAVE_PAUSE_TICKS) else {
            if world.tuning.arcade && self.boss(world).is_none() {
                self.top_up_rocks(self.ticks, world);
            }
            return world.fly_saucers();
        };
        if ticks == 0 {
            self.start_wave(world);
        }
        let is_over = match &mut self.fight {
            Some(fight) => !fight.tick(world),
            None if world.tuning.arcade => {
                ticks >= LONGEST_WAVE_TICKS
                    || (ticks >= STOCKED_TICKS && 2 * stock(world) <= self.full_stock(world))
            }
            None => world.bodies.is_empty(),
        };
        if is_over {
            return self.end_wave(world);
        }
        if world.tuning.arcade {
            self.keep_stocked(ticks, world);
        } else if ticks >= self.next_beat {
            world.events.push(Event::Beat(self.beats % 2));
            self.beats += 1;
            self.next_beat = ticks + heartbeat_ticks(ticks);
        }
        if stock(world) > 0 && self.fight.is_none() {
            self.send_saucer(world);
        }
        world.fly_saucers();
    }

    fn end_wave(&mut self, world: &mut World) {
        self.number += 1;
        // Versus goes straight on.
        self.ticks = if world.tuning.versus { WAVE_PAUSE_TICKS - 1 } else { 0 };
        self.next_beat = 0;
        self.fight = None;
        world
            .ships
            .iter_mut()
            .flatten()
            .for_each(|ship| ship.shield = (ship.shield + FULL_SHIELD / 4).min(FULL_SHIELD));
        world.events.push(Event::WaveCleared);
    }

    /// The stock that an Arcade field is kept at.
    fn full_stock(&self, world: &World) -> u32 {
        let rocks = if self.fight.is_some() { 4 } else { 8 + (self.number / 8).min(2) };
        4 * (rocks + world.crew() - 1)
    }

    fn start_wave(&mut self, world: &mut World) {
        let wave = self.number;
        // Classic's rocks quicken too, once its waves have stopped growing, so that every game ends.
        let climb = if world.tuning.arcade {
            (0.02 + 0.0012 * wave as f32) * (wave - 1) as f32
        } else {
            0.12 * wave.saturating_sub(5) as f32
        };
        world.pace = world.tuning.rock_speed * (1.0 + climb);
        self.rocks_sent = 0;
        if !world.tuning.arcade {
            return (0..classic_rocks(wave)).for_each(|_| self.send_rock(world));
        }
        if let Some(boss) = self.boss(world) {
            let at = entrance(world);
            self.fight = Some(Fight::begin(boss, wave, script::is_elder(wave), at, world));
            world.events.push(Event::Appeared(at));
        }
        // The first two are always sent, since the wave announces them. The last two follow.
        while self.rocks_sent < 2 || stock(world) + 8 < self.full_stock(world) {
            self.send_rock(world);
        }
    }

    fn top_up_rocks(&mut self, ticks: u32, world: &mut World) {
        if ticks > 0
            && ticks.is_multiple_of(48 / (1 + world.crew()))
            && stock(world) + 4 <= self.full_stock(world)
        {
            self.send_rock(world);
        }
    }

    fn keep_stocked(&mut self, ticks: u32, world: &mut World) {
        if ticks >= STOCKED_TICKS && self.fight.is_none() && !world.tuning.versus {
            return;
        }
        self.top_up_rocks(ticks, world);
        let (hunters, every) =
            (&self.plan().hunters, PACK_EVERY_TICKS * if self.fight.is_some() { 2 } else { 1 });
        let about = world.bodies.iter().filter(|body| matches!(body.kind, Kind::Hunter(_))).count() as u32;
        if ticks % every == 10 && !hunters.is_empty() && about < 12 + 8 * world.crew() {
            let hunter = hunters[(ticks / every) as usize % hunters.len()];
            (0..world.crew()).for_each(|_| self.send_pack(hunter, world));
        }
        if self.has(Weather::Comets, world) && ticks % 100 == 50 {
            let (at, way) = (entrance(world), any_way(&mut world.dice));
            let comet = Body::new(Kind::Comet, at, way * 4.2, star(8, 11.0, 9.0), 1);
            world.bodies.push(Body { forming_ticks: 70, sights: Some(way), spin: 0.2, ..comet });
            world.events.push(Event::Sighted(at));
        }
    }

    fn send_pack(&self, hunter: Hunter, world: &mut World) {
        let count = match hunter {
            Hunter::Swarmer => 6 + self.number / 4,
            Hunter::Chaser => 3 + self.number / 8,
            Hunter::Dodger => 2 + self.number / 10,
            _ => 1 + self.number / 12,
        };
        let at = entrance(world);
        for place in 0..count {
            let way = Vec2::from_angle(place as f32 / count as f32 * std::f32::consts::TAU);
            let hunter = Body::hunter(hunter, world.field.wrap(at + way * 20.0), way * 0.3);
            world.bodies.push(Body { forming_ticks: FORMING_TICKS, angle: way.to_angle(), ..hunter });
        }
        world.events.push(Event::Appeared(at));
    }

    fn send_rock(&mut self, world: &mut World) {
        let (plan, at) = (self.plan(), entrance(world));
        let (size, ore) = match world.tuning.arcade {
            true if let Some(ore) = plan.giants.filter(|_| self.rocks_sent.is_multiple_of(4)) => {
                (Size::Giant, ore)
            }
            true => (Size::Large, plan.ores[self.rocks_sent % plan.ores.len()]),
            false => (Size::Large, Ore::Plain),
        };
        self.rocks_sent += 1;
        world.add_rock(size, ore, at);
        world
            .bodies
            .last_mut()
            .into_iter()
            .for_each(|rock| rock.forming_ticks = FORMING_TICKS * u32::from(world.tuning.arcade));
        world.events.push(Event::Appeared(at));
    }

    fn saucer_interval(&self) -> u32 {
        seconds(18u32.saturating_sub(self.saucers_seen).max(6))
    }

    fn send_saucer(&mut self, world: &mut World) {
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
            let small = saucers::is_small(self.saucers_seen, world.best_score(), &mut world.dice);
            world.bodies.push(Body::saucer(small, at, way, world.tuning));
            self.saucers_seen += 1;
            self.saucer_wait = self.saucer_interval();
        }
    }
}
