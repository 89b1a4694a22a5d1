//! How each kind of enemy flies and fights.

use super::enemy::{Enemy, Flight};
use super::event::Event;
use super::kind::Kind;
use super::world::{World, turned};
use crate::kit::{RngExt, Vec2, seconds, vec2};

pub const WARD_RADIUS: f32 = 48.0;
/// A lancer stalks for this long, and then trembles for this long before it charges.
pub const LANCER_TICKS: [u32; 2] = [100, 34];
const SIGHTING_TICKS: u32 = 50;
const SNIPER_CYCLE_TICKS: u32 = 130;
const POST_TICKS: u32 = seconds(7);

impl World {
    /// The first half of a tick.
    pub fn move_enemies(&mut self) {
        for index in 0..self.enemies.len() {
            let mut enemy = self.enemies[index].clone();
            let from = enemy.at;
            enemy.ticks += 1;
            enemy.flash = enemy.flash.saturating_sub(1);
            enemy.hit_by = [false; 4];
            self.fly(&mut enemy);
            if !matches!(enemy.flight, Flight::Carried(_)) {
                enemy.moved = enemy.at - from;
            }
            // A diver that has missed comes back in from the top.
            if enemy.is_diving() && enemy.slot.is_some() && !self.bounds.grown(20.0).contains(enemy.at) {
                enemy.at = vec2(enemy.at.x.clamp(0.0, self.bounds.w), -10.0);
                enemy.moved = Vec2::ZERO;
                enemy.facing = Vec2::Y;
                enemy.begin(Flight::Joining);
            }
            self.enemies[index] = enemy;
        }
        let belongs = |enemy: &Enemy| {
            enemy.slot.is_some() || matches!(enemy.flight, Flight::Path { .. } | Flight::Carried(_))
        };
        self.enemies.retain(|enemy| belongs(enemy) || self.bounds.grown(16.0).contains(enemy.at));
        if self.arcade {
            self.shield_neighbours();
        }
    }

    fn fly(&mut self, enemy: &mut Enemy) {
        let speed = enemy.kind.traits().speed;
        match enemy.flight {
            Flight::Path { path, mirrored, spread } => {
                let Some(place) = path.at(enemy.ticks as f32 * speed) else {
                    return enemy.begin(if enemy.slot.is_some() { Flight::Joining } else { Flight::Free });
                };
                let at =
                    vec2(if mirrored { self.bounds.w - place.x - spread } else { place.x + spread }, place.y);
                enemy.facing = (at - enemy.at).normalize_or(enemy.facing);
                enemy.at = at;
                self.fire_in_passing(enemy);
            }
            Flight::Joining | Flight::Formed => {
                let home = enemy.slot.map_or(enemy.at, |slot| self.formation.place(slot));
                let is_home = matches!(enemy.flight, Flight::Formed) || enemy.at.distance(home) <= speed;
                enemy.facing = turned(enemy.facing, if is_home { Vec2::Y } else { home - enemy.at }, 0.2);
                enemy.at = if is_home { home } else { enemy.at.move_towards(home, speed) };
                if is_home && matches!(enemy.flight, Flight::Joining) {
                    enemy.begin(Flight::Formed);
                }
            }
            Flight::Diving => self.dive(enemy),
            Flight::Free => self.roam(enemy),
            Flight::Leaving => enemy.at.y -= 0.06 * enemy.ticks as f32,
            Flight::Carried(_) => {}
        }
    }

    fn fire_in_passing(&mut self, enemy: &Enemy) {
        match enemy.kind {
            Kind::Bomber if enemy.ticks.is_multiple_of(self.reload(120)) => self.shell(enemy.at, Vec2::Y),
            Kind::Dart | Kind::Hawk
                if enemy.ticks == 55
                    && self.dice.random::<f32>() < (self.difficulty - 0.85) * self.fire_rate =>
            {
                self.shoot(enemy.at, self.aim(enemy.at), 1.9)
            }
            _ => {}
        }
    }

    /// It peels off in a loop, steers at a ship while it is still high, and then holds its line.
    fn dive(&mut self, enemy: &mut Enemy) {
        if enemy.kind == Kind::Lancer {
            enemy.at.y += 6.0;
            return;
        }
        let nearest_ship = self.nearest_ship(enemy.at).unwrap_or(vec2(enemy.at.x, self.bounds.h));
        let steers = enemy.at.y < nearest_ship.y - 70.0 && enemy.ticks < seconds(2);
        enemy.facing = match steers {
            true => turned(enemy.facing, nearest_ship - enemy.at, 0.065),
            false => turned(enemy.facing, enemy.facing + Vec2::Y, 0.02),
        };
        enemy.at += enemy.facing * 2.2 * (0.6 + 0.4 * self.difficulty);
        if enemy.kind == Kind::Hawk && [48, 60].contains(&enemy.ticks) {
            self.shoot(enemy.at, self.aim(enemy.at), 2.6);
        }
    }

    fn roam(&mut self, enemy: &mut Enemy) {
        let (ticks, nearest_ship) = (enemy.ticks, self.nearest_ship(enemy.at));
        match enemy.kind {
            Kind::Sniper | Kind::Spinner if ticks > POST_TICKS && enemy.sights.is_none() => {
                enemy.begin(Flight::Leaving)
            }
            Kind::Sniper if ticks % SNIPER_CYCLE_TICKS == 10 => {
                enemy.sights = Some(self.aim(enemy.at));
                self.events.push(Event::Sighted(enemy.at));
            }
            Kind::Sniper => {
                if let Some(way) = enemy.sights.take_if(|_| ticks % SNIPER_CYCLE_TICKS == 10 + SIGHTING_TICKS)
                {
                    self.shoot(enemy.at, way, 6.0);
                }
            }
            Kind::Spinner if ticks.is_multiple_of(self.reload(24)) => {
                self.ring(enemy.at, ticks as f32 * 0.014, 4, 1.3)
            }
            Kind::Spinner => {}
            Kind::Lancer if ticks < LANCER_TICKS[0] => {
                enemy.at.x +=
                    nearest_ship.map_or(0.0, |nearest_ship| nearest_ship.x - enemy.at.x).clamp(-1.3, 1.3)
            }
            Kind::Lancer if ticks < LANCER_TICKS[0] + LANCER_TICKS[1] => {}
            Kind::Lancer => {
                enemy.begin(Flight::Diving);
                self.events.push(Event::Dived(enemy.at));
            }
            Kind::Jelly => {
                enemy.at +=
                    vec2(0.7 * libm::sinf(ticks as f32 * 0.04), 0.6 + 0.5 * libm::sinf(ticks as f32 * 0.1))
            }
            Kind::Mite => {
                // It gives up the chase before it is too close to shake off.
                if let Some(nearest_ship) =
                    nearest_ship.filter(|nearest_ship| ticks < 110 && nearest_ship.distance(enemy.at) > 44.0)
                {
                    enemy.facing = turned(enemy.facing, nearest_ship - enemy.at, 0.055);
                }
                enemy.at += enemy.facing * enemy.kind.traits().speed;
            }
            kind => enemy.at += enemy.facing * kind.traits().speed,
        }
    }

    fn shield_neighbours(&mut self) {
        self.enemies.iter_mut().for_each(|enemy| enemy.shielded = false);
        let is_warding = |enemy: &Enemy| enemy.kind == Kind::Warden && matches!(enemy.flight, Flight::Formed);
        if !self.enemies.iter().any(is_warding) {
            return;
        }
        self.grid.fill(self.enemies.iter().map(|enemy| (enemy.at, Vec2::ZERO)));
        for warden in 0..self.enemies.len() {
            let Some(at) = is_warding(&self.enemies[warden]).then_some(self.enemies[warden].at) else {
                continue;
            };
            for index in self.grid.near(at, Vec2::splat(WARD_RADIUS)) {
                let enemy = &mut self.enemies[index];
                enemy.shielded |= enemy.kind != Kind::Warden && enemy.at.distance(at) < WARD_RADIUS;
            }
        }
    }

    pub fn send_carrier(&mut self, y: f32) {
        let (x, facing) =
            if self.dice.random() { (-12.0, Vec2::X) } else { (self.bounds.w + 12.0, Vec2::NEG_X) };
        self.enemies.push(Enemy { facing, health: 1, ..Enemy::new(Kind::Carrier, vec2(x, y), Flight::Free) });
    }

    /// One of those in formation that `suits`, by lot.
    pub fn pick_formed(&mut self, suits: impl Fn(&Enemy) -> bool) -> Option<usize> {
        let mut ready = self
            .enemies
            .iter()
            .enumerate()
            .filter(|(_, enemy)| matches!(enemy.flight, Flight::Formed) && suits(enemy));
        let count = ready.clone().count() as u32;
        ready.nth(self.dice.random_range(0..count.max(1)) as usize).map(|(index, _)| index)
    }

    /// Orders for a formation that has been fighting for `ticks`. Hawks dive first, and in the end everyone does.
    pub fn command_formation(&mut self, ticks: u32) {
        // More ships draw more fire, but less than their share.
        let busy = |ticks: u32| ticks * 3 / (2 + self.roster.count_in().max(1) as u32);
        let shot_ticks = self.reload(busy(50));
        let dive_ticks = self.reload(busy(if ticks > seconds(18) { 45 } else { 90 }));
        if let Some(index) = ticks
            .is_multiple_of(shot_ticks)
            .then(|| self.pick_formed(|enemy| enemy.kind == Kind::Drone))
            .flatten()
        {
            let at = self.enemies[index].at;
            self.shoot(at, turned(Vec2::Y, self.aim(at), 0.3), 1.7);
        }
        if ticks.is_multiple_of(dive_ticks) {
            let hawk = self.pick_formed(|enemy| enemy.kind == Kind::Hawk);
            let Some(index) = hawk.or_else(|| {
                self.pick_formed(|enemy| ticks > seconds(if enemy.kind == Kind::Warden { 25 } else { 8 }))
            }) else {
                return;
            };
            let enemy = &mut self.enemies[index];
            enemy.facing = vec2(
                (enemy.at.x - self.bounds.center().x).signum() * 0.9,
                if enemy.at.y > self.top + 30.0 { -0.6 } else { 0.0 },
            )
            .normalize();
            enemy.begin(Flight::Diving);
            self.events.push(Event::Dived(enemy.at));
        }
    }
}
