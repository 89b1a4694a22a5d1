//! What enemies fire: shots, shells and beams, and the patterns that they come in.

use std::f32::consts::TAU;

use super::enemy::{Enemy, Flight, Kind};
use super::script::{Gun, Pattern};
use super::sky::{Event, Sky, TOP};
use crate::kit::picture::{Rect, STAGE};
use crate::kit::{RngExt, Vec2, vec2};

pub const SHOT: Vec2 = vec2(5.0, 5.0);
/// A beam shows where it will be for this long, and then burns for this long.
pub const BEAM_TICKS: [u32; 2] = [60, 36];
const BEAM_WIDTH: f32 = 22.0;
/// A wall has a gap every so many pixels, which any ship can reach in time.
const WALL_GAPS_EVERY: f32 = 180.0;
const WALL_GAP: f32 = 54.0;
/// Nothing but a boss fires at a ship that is too near to react.
const POINT_BLANK: f32 = 46.0;

#[derive(Clone, Copy)]
pub struct Shot {
    pub at: Vec2,
    pub velocity: Vec2,
    pub age: u32,
    /// The age at which a shell bursts into a ring.
    pub fuse: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Beam {
    pub x: f32,
    pub age: u32,
}

impl Beam {
    pub fn area(&self) -> Rect {
        Rect::new(self.x - BEAM_WIDTH / 2.0, TOP, BEAM_WIDTH, STAGE.h - TOP)
    }

    pub fn is_burning(&self) -> bool {
        self.age >= BEAM_TICKS[0]
    }
}

impl Sky {
    /// Shots quicken with the heat, but less than they multiply.
    pub fn shoot(&mut self, from: Vec2, way: Vec2, speed: f32) {
        let is_clear =
            self.boss().is_some() || self.flying().all(|(_, ship)| ship.at.distance(from) > POINT_BLANK);
        let is_fair = from.y >= TOP && STAGE.contains(from) && is_clear;
        if is_fair && !self.harmless {
            self.shots.push(Shot {
                at: from,
                velocity: way * speed * (0.6 + 0.4 * self.heat),
                age: 0,
                fuse: None,
            });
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
        self.quarry(from).map_or(Vec2::Y, |at| (at - from).normalize_or(Vec2::Y))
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
    pub fn discharge(&mut self, gun: &Gun, from: Vec2, volley: u32) {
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
                    let x = self.dice.random_range(0.0..STAGE.w);
                    self.shoot(vec2(x, TOP), Vec2::Y, speed);
                }
            }
            Pattern::Wall => {
                let shift = self.dice.random_range(0.0..WALL_GAPS_EVERY);
                let places = (0..(STAGE.w / 12.0) as u32).map(|place| 6.0 + 12.0 * place as f32);
                places
                    .filter(|x| (x + shift) % WALL_GAPS_EVERY > WALL_GAP)
                    .for_each(|x| self.shoot(vec2(x, TOP), Vec2::Y, speed));
            }
            Pattern::Beam => {
                // One on a ship, and the rest far enough off to leave it a way out.
                let x = self.quarry(from).unwrap_or(from).x;
                self.beams.extend(
                    (0..count)
                        .map(|beam| Beam { x: (x + STAGE.w * beam as f32 / count as f32) % STAGE.w, age: 0 }),
                );
                self.events.push(Event::BeamWarned(x));
            }
        }
    }

    pub fn move_fire(&mut self) {
        for index in (0..self.shots.len()).rev() {
            let shot = &mut self.shots[index];
            (shot.at, shot.age) = (shot.at + shot.velocity, shot.age + 1);
            if shot.fuse == Some(shot.age) {
                let at = self.shots.swap_remove(index).at;
                self.ring(at, 0.2, 8, 1.3);
            } else if !STAGE.grown(8.0).contains(shot.at) {
                self.shots.swap_remove(index);
            }
        }
        self.beams.retain_mut(|beam| {
            beam.age += 1;
            self.events.extend((beam.age == BEAM_TICKS[0]).then_some(Event::BeamFired(beam.x)));
            beam.age < BEAM_TICKS[0] + BEAM_TICKS[1]
        });
    }
}
