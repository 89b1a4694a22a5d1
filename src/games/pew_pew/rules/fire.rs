//! The patterns that shots, shells and beams come in.

use std::f32::consts::TAU;

use super::enemy::{BEAM_TICKS, Beam, Enemy, Flight, Shot};
use super::event::Event;
use super::kind::Kind;
use super::script::{Gun, Pattern};
use super::world::World;
use crate::kit::{Rect, RngExt, Vec2, vec2};

const BEAM_WIDTH: f32 = 22.0;
/// A wall has a gap every so many pixels, which any ship can reach in time.
const WALL_GAPS_EVERY: f32 = 180.0;
const WALL_GAP: f32 = 54.0;
/// Nothing but a boss fires at a ship that is too near to react.
const POINT_BLANK: f32 = 46.0;

impl World {
    /// Shots quicken with the difficulty, but less than they multiply.
    pub fn shoot(&mut self, from: Vec2, way: Vec2, speed: f32) {
        let is_clear =
            self.boss().is_some() || self.targets().all(|(_, ship)| ship.at.distance(from) > POINT_BLANK);
        let is_fair = from.y >= self.top && self.bounds.contains(from) && is_clear;
        if is_fair && !self.harmless {
            let velocity = way * speed * (0.6 + 0.4 * self.difficulty);
            // A boss's shots start at its rim, and leave its face in sight.
            let rim = if self.boss().is_some_and(|boss| boss.area().contains(from)) { 34.0 } else { 0.0 };
            self.shots.push(Shot::new(from + way * rim, velocity));
            self.events.push(Event::EnemyFired(from));
        }
    }

    pub fn fan(&mut self, from: Vec2, middle: f32, count: u32, apart: f32, speed: f32) {
        for shot in 0..count {
            self.shoot(
                from,
                Vec2::from_angle(middle + apart * (shot as f32 - (count - 1) as f32 / 2.0)),
                speed,
            );
        }
    }

    pub fn ring(&mut self, from: Vec2, angle: f32, count: u32, speed: f32) {
        self.fan(from, angle, count, TAU / count as f32, speed);
    }

    pub fn aim(&self, from: Vec2) -> Vec2 {
        self.nearest_ship(from).map_or(Vec2::Y, |at| (at - from).normalize_or(Vec2::Y))
    }

    pub fn shell(&mut self, from: Vec2, way: Vec2) {
        let before = self.shots.len();
        self.shoot(from, way, 1.2);
        self.shots[before..].iter_mut().for_each(|shell| shell.fuse = Some(70));
    }

    pub fn release_mites(&mut self, from: Vec2, count: u32) {
        for mite in 0..count {
            let facing = Vec2::from_angle(-TAU / 4.0 + 1.5 * (mite as f32 - (count - 1) as f32 / 2.0));
            self.enemies.push(Enemy { facing, ..Enemy::new(Kind::Mite, from, Flight::Free) });
        }
    }

    /// A boss's gun fires for the time numbered `volley`.
    pub fn fire_gun(&mut self, gun: &Gun, from: Vec2, volley: u32) {
        let &Gun { count, speed, .. } = gun;
        match gun.pattern {
            Pattern::Aimed => self.fan(from, self.aim(from).to_angle(), count, 0.24, speed),
            Pattern::Ring => self.ring(from, volley as f32 * 0.5 * TAU / count as f32, count, speed),
            Pattern::Spiral => self.ring(from, volley as f32 * 0.23, count, speed),
            Pattern::Shell => (0..count).for_each(|shell| {
                self.shell(
                    from,
                    Vec2::from_angle(TAU / 4.0 + 1.4 * (shell as f32 - (count - 1) as f32 / 2.0)),
                )
            }),
            Pattern::Mites => self.release_mites(from, count),
            Pattern::Rain => {
                for _ in 0..count {
                    let x = self.dice.random_range(0.0..self.bounds.w);
                    self.shoot(vec2(x, self.top), Vec2::Y, speed);
                }
            }
            Pattern::Wall => {
                let shift = self.dice.random_range(0.0..WALL_GAPS_EVERY);
                let places = (0..(self.bounds.w / 12.0) as u32).map(|place| 6.0 + 12.0 * place as f32);
                places
                    .filter(|x| (x + shift) % WALL_GAPS_EVERY > WALL_GAP)
                    .for_each(|x| self.shoot(vec2(x, self.top), Vec2::Y, speed));
            }
            Pattern::Beam => {
                // One on a ship, and the rest far enough off to leave it a way out.
                let x = self.nearest_ship(from).unwrap_or(from).x;
                for beam in 0..count {
                    let middle = (x + self.bounds.w * beam as f32 / count as f32) % self.bounds.w;
                    let area =
                        Rect::new(middle - BEAM_WIDTH / 2.0, self.top, BEAM_WIDTH, self.bounds.h - self.top);
                    self.beams.push(Beam { area, age: 0 });
                }
                self.events.push(Event::BeamWarned(x));
            }
        }
    }

    pub fn move_fire(&mut self) {
        for index in (0..self.shots.len()).rev() {
            let shot = &mut self.shots[index];
            shot.at += shot.velocity;
            shot.age += 1;
            if shot.fuse == Some(shot.age) {
                let at = self.shots.swap_remove(index).at;
                self.ring(at, 0.2, 8, 1.3);
            } else if !self.bounds.grown(8.0).contains(shot.at) {
                self.shots.swap_remove(index);
            }
        }
        self.beams.retain_mut(|beam| {
            beam.age += 1;
            self.events.extend((beam.age == BEAM_TICKS[0]).then_some(Event::BeamFired(beam.area.center().x)));
            beam.age < BEAM_TICKS[0] + BEAM_TICKS[1]
        });
    }
}
