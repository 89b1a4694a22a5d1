//! How each kind of hunter steers and attacks.

use super::body::{Body, Hunter, Kind, Ore};
use super::event::Event;
use super::ship::Shot;
use super::world::World;
use crate::kit::{Vec2, seconds};

/// An attack shows its line for this long first.
pub const SIGHTING_TICKS: u32 = 55;
const ATTACK_EVERY_TICKS: u32 = 210;
const CHARGE_TICKS: u32 = 42;
const LAY_EVERY_TICKS: u32 = 90;
const MINE_TICKS: u32 = seconds(8);
const FADE_EVERY_TICKS: u32 = seconds(4);
/// A dodger notices a shot from this far.
const WARY_REACH: f32 = 85.0;

impl World {
    pub fn hunt(&mut self) {
        for index in 0..self.bodies.len() {
            let body = &self.bodies[index];
            match body.kind {
                _ if !body.is_formed() => {}
                Kind::Hunter(hunter) => {
                    let mut body = body.clone();
                    self.steer(hunter, &mut body);
                    self.bodies[index] = body;
                }
                Kind::Rock(_, Ore::Phantom) if body.age % FADE_EVERY_TICKS == FADE_EVERY_TICKS - 1 => {
                    let body = &mut self.bodies[index];
                    body.forming_ticks = 70;
                    body.age += 1;
                    body.moved = Vec2::ZERO;
                }
                Kind::Rock(_, Ore::Magnetic) => {
                    let pull = self.nearest_ship(body.at).unwrap_or_default().normalize_or_zero() * 0.006;
                    self.bodies[index].velocity =
                        (body.velocity + pull).normalize_or_zero() * body.velocity.length();
                }
                _ => {}
            }
        }
        let crossing = self.field.size.max_element();
        self.bodies.retain(|body| match body.kind {
            Kind::Comet => body.age as f32 * body.velocity.length() < crossing,
            Kind::Hunter(Hunter::Mine) => body.age < MINE_TICKS,
            _ => true,
        });
    }

    fn steer(&mut self, hunter: Hunter, body: &mut Body) {
        let prey = self.nearest_ship(body.at).unwrap_or_default();
        let toward = prey.normalize_or_zero();
        let (push, top_speed) = match hunter {
            Hunter::Chaser => (toward * 0.024, 1.1),
            Hunter::Splitter => (toward * 0.012, 0.6),
            Hunter::Dodger => self
                .sidestep(body)
                .map_or((toward * 0.03 - body.velocity * 0.03, 1.9), |aside| (aside * 0.2, 1.9)),
            Hunter::Swarmer => (toward * 0.02 + self.flock(body), 1.25),
            Hunter::Thief => {
                let taken = self
                    .gems
                    .extract_if(.., |gem| self.field.offset(body.at, gem.at).length() < 16.0)
                    .count();
                body.gems = (body.gems + taken as u32).min(12);
                let gems = self.gems.iter().map(|gem| self.field.offset(body.at, gem.at));
                let nearest = gems.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
                (nearest.unwrap_or(prey).normalize_or_zero() * 0.05, 1.3)
            }
            Hunter::Layer => {
                if body.age % LAY_EVERY_TICKS == LAY_EVERY_TICKS - 1 {
                    self.bodies
                        .push(Body { forming_ticks: 30, ..Body::hunter(Hunter::Mine, body.at, Vec2::ZERO) });
                }
                (toward.perp() * 0.02 + toward * 0.012, 1.0)
            }
            Hunter::Mine => return,
            Hunter::Gunner | Hunter::Rammer => return self.attack(hunter, body, prey),
        };
        let pace = self.pace.sqrt();
        body.velocity =
            (body.velocity + (push + self.spacing(body)) * pace).clamp_length_max(top_speed * pace);
        if body.spin == 0.0 {
            body.angle = body.velocity.to_angle();
        }
    }

    /// The way out of the path of a shot that is coming at it.
    fn sidestep(&self, body: &Body) -> Option<Vec2> {
        self.shots.iter().filter(|shot| shot.owner.is_some()).find_map(|shot| {
            let (offset, way) = (self.field.offset(shot.at, body.at), shot.velocity.normalize_or_zero());
            let miss = way.perp_dot(offset);
            ((0.0..WARY_REACH).contains(&way.dot(offset)) && miss.abs() < 18.0)
                .then(|| way.perp() * miss.signum())
        })
    }

    fn neighbours(&self, body: &Body, reach: f32) -> impl Iterator<Item = (Vec2, &Body)> {
        let kin = self.bodies.iter().filter(move |other| other.kind == body.kind);
        kin.map(move |other| (self.field.offset(body.at, other.at), other))
            .filter(move |(offset, _)| offset.length_squared() < reach * reach)
    }

    fn flock(&self, body: &Body) -> Vec2 {
        let pull: Vec2 =
            self.neighbours(body, 60.0).map(|(offset, other)| other.velocity + offset / 40.0).sum();
        pull.normalize_or_zero() * 0.012
    }

    /// Hunters of one kind would otherwise end up on top of one another.
    fn spacing(&self, body: &Body) -> Vec2 {
        self.neighbours(body, 2.2 * body.radius()).map(|(offset, _)| offset.normalize_or_zero() * -0.05).sum()
    }

    fn attack(&mut self, hunter: Hunter, body: &mut Body, prey: Vec2) {
        let strike = ATTACK_EVERY_TICKS - CHARGE_TICKS;
        match body.age % ATTACK_EVERY_TICKS {
            ticks if ticks == strike - SIGHTING_TICKS => {
                body.sights = Some(prey.normalize_or(Vec2::X));
                self.events.push(Event::Sighted(body.at));
            }
            ticks if ticks < strike && body.sights.is_some() => body.velocity *= 0.85,
            _ if let Some(way) = body.sights.take() => {
                if hunter == Hunter::Rammer {
                    body.velocity = way * 4.5;
                } else {
                    self.shots.push(Shot::hostile(body.at + way * body.radius(), way * 3.0, 90));
                }
                self.events.push(Event::EnemyFired(body.at));
            }
            ticks if ticks > strike => {}
            _ => {
                let wanted = prey.normalize_or_zero() * ((prey.length() - 130.0) / 60.0).clamp(-0.8, 0.8);
                body.velocity = body.velocity.lerp(wanted, 0.06);
                body.angle = prey.to_angle();
            }
        }
    }
}
