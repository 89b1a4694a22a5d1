//! How each kind of enemy flies and fights.

use super::enemy::{Beam, Enemy, Flight};
use super::event::Event;
use super::kind::Kind;
use super::world::{GROUND_SPEED, World, turned};
use crate::kit::{Cell, Rect, RngExt, Vec2, cell, seconds, vec2};

pub const WARD_RADIUS: f32 = 52.0;
/// A lancer stalks for this long, and then trembles for this long before it charges.
pub const LANCER_TICKS: [u32; 2] = [100, 34];
const SIGHTING_TICKS: u32 = 50;
const SNIPER_CYCLE_TICKS: u32 = 130;
/// A mine bursts after this long, and a wraith moves on this often.
pub const MINE_TICKS: u32 = seconds(4);
pub const WRAITH_TICKS: u32 = 130;
const POST_TICKS: u32 = seconds(7);

impl World {
    /// The first half of a tick.
    pub fn move_enemies(&mut self) {
        self.scroll += GROUND_SPEED;
        for index in 0..self.enemies.len() {
            let mut enemy = self.enemies[index].clone();
            let from = enemy.at;
            enemy.ticks += 1;
            enemy.flash = enemy.flash.saturating_sub(1);
            enemy.hit_by = [false; 4];
            if let Some((ticks, by)) = &mut enemy.fuse {
                *ticks = ticks.saturating_sub(1);
                if *ticks == 0 {
                    enemy.health = 0;
                    enemy.hit_by = *by;
                }
            }
            self.fly(&mut enemy);
            if !matches!(enemy.flight, Flight::Carried(_)) {
                enemy.moved = enemy.at - from;
            }
            if enemy.kind == Kind::Wraith && matches!(enemy.flight, Flight::Free) {
                self.haunt(&mut enemy);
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
            enemy.slot.is_some()
                || matches!(enemy.flight, Flight::Path { .. } | Flight::Entering { .. } | Flight::Carried(_))
        };
        let is_gone = |enemy: &mut Enemy| {
            let is_spent = enemy.kind == Kind::Mine && enemy.ticks >= MINE_TICKS;
            is_spent || !(belongs(enemy) || self.bounds.grown(16.0).contains(enemy.at))
        };
        self.enemies.extract_if(.., is_gone).for_each(|enemy| self.squads.note_escape(&enemy));
        if self.arcade {
            self.shield_neighbours();
        }
    }

    fn fly(&mut self, enemy: &mut Enemy) {
        let speed = enemy.kind.traits().speed;
        match enemy.flight {
            Flight::Entering { depth, row } if enemy.at.y >= depth => self.arrive(enemy, row),
            Flight::Entering { .. } => enemy.at.y += speed,
            Flight::Path { path, mirrored, shift, row } => {
                let Some(place) = path.at(self.stage, enemy.ticks as f32 * speed) else {
                    return self.arrive(enemy, row);
                };
                let at =
                    vec2(if mirrored { self.bounds.w - place.x - shift } else { place.x + shift }, place.y);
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

    /// One that finds the formation full dives instead.
    fn arrive(&self, enemy: &mut Enemy, row: Option<i32>) {
        enemy.slot = row.and_then(|row| self.free_slot(row, enemy.at.x));
        let unplaced = if row.is_some() { Flight::Diving } else { Flight::Free };
        enemy.begin(if enemy.slot.is_some() { Flight::Joining } else { unplaced });
    }

    /// The place in the formation that is nearest to this row and to `x`.
    fn free_slot(&self, row: i32, x: f32) -> Option<Cell> {
        let Cell { x: side, y: rows } = self.stage.pick([cell(8, 4), cell(6, 4), cell(4, 6)]);
        let slots = (0..rows).flat_map(|y| (-side..side).map(move |x| cell(x, y)));
        let cost = |slot: &Cell| {
            3 * (slot.y - row).abs() + ((self.formation.place(*slot).x - x).abs() / 16.0) as i32
        };
        let mut taken = [0u32; 6];
        self.enemies
            .iter()
            .filter_map(|enemy| enemy.slot)
            .for_each(|slot| taken[slot.y as usize] |= 1 << (slot.x + 8));
        slots.filter(|slot| taken[slot.y as usize] >> (slot.x + 8) & 1 == 0).min_by_key(cost)
    }

    /// A wraith fires, and then is somewhere else that is well clear of every ship.
    fn haunt(&mut self, wraith: &mut Enemy) {
        match wraith.ticks % WRAITH_TICKS {
            60 => self.fan(wraith.at, self.aim(wraith.at).to_angle(), 2, 0.3, 1.9),
            0 if wraith.ticks > POST_TICKS => wraith.begin(Flight::Leaving),
            0 if wraith.ticks > 0 => {
                let at = vec2(
                    self.dice.random_range(30.0..self.bounds.w - 30.0),
                    self.top + self.dice.random_range(24.0..150.0),
                );
                if self.flying().all(|(_, ship)| ship.at.distance(at) > 90.0) {
                    self.events.extend([Event::Vanished(wraith.at), Event::Vanished(at)]);
                    wraith.at = at;
                }
            }
            _ => {}
        }
    }

    fn man_ground(&mut self, enemy: &mut Enemy) {
        enemy.at.y += GROUND_SPEED;
        enemy.facing = turned(enemy.facing, self.aim(enemy.at), 0.04);
        // They hold their fire once they are among the ships, and do not all fire together.
        let is_due = |ticks| {
            (enemy.ticks + enemy.at.x as u32 / 4).is_multiple_of(self.reload(ticks))
                && enemy.at.y < 0.65 * self.bounds.h
        };
        match enemy.kind {
            Kind::Turret if is_due(190) => self.shoot(enemy.at + enemy.facing * 12.0, enemy.facing, 1.6),
            Kind::Tank
                if enemy.ticks.is_multiple_of(self.reload(200)) && enemy.at.y < 0.65 * self.bounds.h =>
            {
                self.fan(enemy.at + enemy.facing * 12.0, enemy.facing.to_angle(), 3, 0.3, 1.4)
            }
            Kind::Tank => enemy.at.x += 0.4 * libm::cosf(enemy.ticks as f32 * 0.012),
            Kind::Beacon if enemy.ticks % self.reload(420) == 90 && !self.harmless => {
                self.beams.push(Beam {
                    area: Rect::new(enemy.at.x - 9.0, self.top, 18.0, self.bounds.h - self.top),
                    age: 0,
                });
                self.events.push(Event::BeamWarned(enemy.at.x));
            }
            Kind::Silo if is_due(220) => self.release_mites(enemy.at, 2),
            _ => {}
        }
    }

    fn fire_in_passing(&mut self, enemy: &Enemy) {
        match enemy.kind {
            Kind::Bomber if enemy.ticks.is_multiple_of(self.reload(120)) => self.shell(enemy.at, Vec2::Y),
            Kind::Comet if enemy.ticks % self.reload(110) == 50 => self.shoot(enemy.at, Vec2::Y, 1.1),
            Kind::Dart | Kind::Hawk | Kind::Drone
                if enemy.ticks == 45
                    && self.dice.random::<f32>()
                        < (self.difficulty - 0.82) * self.fire_rate / (1.5 + 0.5 * self.crew() as f32) =>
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
            kind if kind.is_on_ground() => self.man_ground(enemy),
            Kind::Captor => self.fly_captor(enemy),
            Kind::Gunship if ticks > 2 * POST_TICKS => enemy.begin(Flight::Leaving),
            Kind::Gunship => {
                enemy.at.x += 0.5 * libm::cosf(ticks as f32 * 0.02);
                if ticks % self.reload(110) == 20 {
                    self.fan(enemy.at + vec2(0.0, 18.0), self.aim(enemy.at).to_angle(), 7, 0.26, 1.4);
                }
            }
            Kind::Mine if ticks >= MINE_TICKS => self.ring(enemy.at, 0.3, 8, 1.2),
            Kind::Mine => enemy.at.y += 0.35,
            Kind::Wraith => {}
            Kind::Drone | Kind::Dart if enemy.facing == Vec2::Y => {
                let pace = 0.3 * enemy.kind.traits().speed;
                enemy.at += vec2(0.8 * libm::cosf(ticks as f32 * 0.045), pace);
                self.fire_in_passing(enemy);
            }
            Kind::Reaper => {
                enemy.at += vec2(1.6 * libm::cosf(ticks as f32 * std::f32::consts::PI / 80.0), 0.4);
                if ticks % 80 == 40 && enemy.at.y < 0.6 * self.bounds.h {
                    self.fan(enemy.at, Vec2::Y.to_angle(), 3, 0.5, 1.4);
                }
            }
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
            Kind::Spinner if ticks.is_multiple_of(self.reload(36)) => {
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
        self.enemies.iter_mut().for_each(|enemy| enemy.shielded = enemy.is_stalking());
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
                enemy.shielded |=
                    enemy.kind != Kind::Warden && enemy.slot.is_some() && enemy.at.distance(at) < WARD_RADIUS;
            }
        }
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

    /// Orders for the formation, `ticks` into a wave. Hawks dive first.
    pub fn command_formation(&mut self, ticks: u32) {
        // More ships draw more fire, but less than their share.
        let busy = |ticks: u32| ticks * 3 / (2 + self.crew());
        let (shot_ticks, dive_ticks) = (self.reload(busy(55)), self.reload(busy(100)));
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
            let Some(index) = hawk.or_else(|| self.pick_formed(|enemy| enemy.kind == Kind::Drone)) else {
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
