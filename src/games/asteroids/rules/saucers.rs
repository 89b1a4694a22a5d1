//! How saucers fly and fire.

use super::body::{Kind, any_way};
use super::event::Event;
use super::ship::Shot;
use super::world::World;
use crate::kit::{Dice, RngExt, Vec2};

const SAUCER_SWERVE_TICKS: u32 = 120;

/// Whether the next saucer is a small one, after `seen` others and at the best score so far.
pub fn is_small(seen: u32, score: u32, dice: &mut Dice) -> bool {
    score >= 30_000 || (seen >= 3 && dice.random_bool(0.3 + 0.7 * f64::from(score) / 30_000.0))
}

/// The way that a saucer fires.
pub fn aim(small: bool, nearest_ship: Option<Vec2>, score: u32, dice: &mut Dice) -> Vec2 {
    let error = if score >= 35_000 { 11.0f32 } else { 22.5 }.to_radians();
    match nearest_ship.filter(|_| small) {
        Some(nearest_ship) => Vec2::from_angle(nearest_ship.to_angle() + dice.random_range(-error..error)),
        None => any_way(dice),
    }
}

impl World {
    /// On Classic's scale, since Arcade's scores are multiplied.
    pub fn best_score(&self) -> u32 {
        self.roster.scores.into_iter().max().unwrap_or(0) / if self.tuning.arcade { 20 } else { 1 }
    }

    pub fn fly_saucers(&mut self) {
        let score = self.best_score();
        // Arcade's saucers fire slower and less often, since so much else is flying.
        let (reload, speed, ticks) = if self.tuning.arcade {
            (75, 2.0, 120)
        } else {
            (42, 0.8 * self.tuning.shot_speed, self.tuning.shot_ticks)
        };
        for index in 0..self.bodies.len() {
            let Kind::Saucer { small } = self.bodies[index].kind else { continue };
            let nearest_ship = self.nearest_ship(self.bodies[index].at);
            let body = &mut self.bodies[index];
            if body.age % SAUCER_SWERVE_TICKS == SAUCER_SWERVE_TICKS / 2 {
                body.velocity.y = body.velocity.x * self.dice.random_range(-1..=1) as f32 * 0.7;
            }
            if body.age > 0 && body.age.is_multiple_of(reload) {
                self.shots.push(Shot::hostile(
                    body.at,
                    aim(small, nearest_ship, score, &mut self.dice) * speed,
                    ticks,
                ));
                self.events.push(Event::EnemyFired(body.at));
            }
        }
        // A saucer crosses once, and is gone.
        self.bodies.retain(|body| {
            !matches!(body.kind, Kind::Saucer { .. })
                || (0.0..self.field.size.x).contains(&(body.at.x + body.velocity.x))
        });
    }
}
