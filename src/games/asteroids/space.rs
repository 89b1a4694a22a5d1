//! The rules of the field: everything moves, and then everything collides at once.

use super::body::{Body, Kind, Ore, Size, any_way};
use super::settings::Rules;
use super::ship::{Prize, Ship, Shot, State};
use crate::kit::collide::{Field, Grid, Outline};
use crate::kit::picture::{STAGE, hud};
use crate::kit::{Control, Crew, Dice, Input, PerSeat, RngExt, Seat, Vec2, roomy, seconds, vec2};

/// It lies below the scores.
pub const FIELD: Field = Field { size: vec2(STAGE.w, STAGE.h - hud::HEIGHT) };
/// The gravity well is always in the middle.
pub const WELL: Vec2 = vec2(FIELD.size.x / 2.0, FIELD.size.y / 2.0);
pub const WELL_RADIUS: f32 = 7.0;
const HYPERSPACE_TICKS: u32 = 46;
const HYPERSPACE_RISK: f64 = 1.0 / 6.0;
const SLOW_PACE: f32 = 0.4;
/// A ship arrives only where nothing will come this near within this many ticks.
const CLEARING: (f32, f32) = (36.0, 45.0);

#[derive(Clone, Copy)]
pub struct Pickup {
    pub prize: Prize,
    pub at: Vec2,
    pub velocity: Vec2,
    pub ticks_left: u32,
}

/// A shock wave, which hurts each body that its rim passes.
#[derive(Clone, Copy)]
pub struct Blast {
    pub at: Vec2,
    pub radius: f32,
    pub reach: f32,
    pub by: PerSeat<bool>,
    /// How near a ship must be to die of it.
    pub deadly: f32,
}

/// What happened in a tick, for the show.
#[derive(Clone, Copy)]
pub enum Event {
    Fired(Seat),
    EnemyFired(Vec2),
    Appeared(Vec2),
    Dented(Vec2),
    Broke { kind: Kind, at: Vec2, velocity: Vec2, outline: Outline },
    Scored { seat: Seat, at: Vec2, points: u32 },
    ExtraLife(Seat),
    Multiplier(Seat),
    Bounced(Seat),
    Took(Seat, Prize),
    Jumped(Seat),
    Arrived(Seat),
    Wrecked { seat: Seat, at: Vec2, velocity: Vec2, outline: Outline },
}

pub struct Space {
    pub rules: Rules,
    pub crew: Crew,
    pub ships: PerSeat<Option<Ship>>,
    pub bodies: Vec<Body>,
    pub shots: Vec<Shot>,
    pub pickups: Vec<Pickup>,
    pub blasts: Vec<Blast>,
    /// The strength of the gravity well, from 0 to 1.
    pub gravity: f32,
    pub slow_ticks: u32,
    /// An Arcade wave has dragged on, so its endless saucers and mines no longer pay.
    pub is_stale: bool,
    /// How fast this wave's rocks are, where 1 is the first wave's usual speed.
    pub pace: f32,
    pub events: Vec<Event>,
    pub dice: Dice,
    pub(super) grid: Grid,
}

/// The well's pull at a place, at full strength.
pub fn pull(at: Vec2) -> Vec2 {
    let inward = WELL - at;
    inward.normalize_or_zero() * (2.4 / inward.length().max(48.0))
}

impl Space {
    pub fn new(rules: Rules, crew: Crew, dice: Dice) -> Self {
        let ships = crew.players.map(|player| player.map(|_| Ship::waiting(0, rules)));

        Self {
            rules,
            crew,
            ships,
            bodies: roomy(),
            shots: roomy(),
            pickups: roomy(),
            blasts: roomy(),
            gravity: 0.0,
            slow_ticks: 0,
            is_stale: false,
            pace: rules.rock_speed,
            events: roomy(),
            dice,
            grid: Grid::new(FIELD.size),
        }
    }

    pub fn flying(&self) -> impl Iterator<Item = (Seat, &Ship)> + Clone {
        Seat::filled(&self.ships).filter(|(_, ship)| ship.is_flying())
    }

    /// The way from `at` to the nearest ship.
    pub fn quarry(&self, at: Vec2) -> Option<Vec2> {
        self.flying()
            .map(|(_, ship)| FIELD.offset(at, ship.at))
            .min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
    }

    /// How fast time runs for whatever is not a player's.
    pub fn tempo(&self) -> f32 {
        if self.slow_ticks > 0 { SLOW_PACE } else { 1.0 }
    }

    pub fn tick(&mut self, input: &Input) {
        self.slow_ticks = self.slow_ticks.saturating_sub(1);
        self.shots.retain(|shot| shot.ticks_left > 0);
        self.drift();
        for seat in Seat::ALL {
            self.pilot(seat, input);
        }
        self.collide();
    }

    fn pilot(&mut self, seat: Seat, input: &Input) {
        let (controls, rules) = (&input.seats[seat], self.rules);
        let Some(ship) = &mut self.ships[seat] else { return };
        match &mut ship.state {
            State::Flying if !rules.arcade && controls.pressed(Control::B) => {
                (ship.state, ship.thrusting) = (State::Hyperspace { ticks_left: HYPERSPACE_TICKS }, false);
                self.events.push(Event::Jumped(seat));
            }
            State::Flying => {
                ship.fly(controls, rules);
                ship.velocity += pull(ship.at) * self.gravity;
                ship.at = FIELD.wrap(ship.at + ship.velocity);
                if ship.fire(seat, controls, rules, &mut self.shots) {
                    self.events.push(Event::Fired(seat));
                }
            }
            State::Hyperspace { ticks_left: 0 } => {
                (ship.state, ship.velocity, ship.age) = (State::Flying, Vec2::ZERO, 0);
                ship.at = vec2(self.dice.random(), self.dice.random()) * FIELD.size;
                self.events.push(Event::Arrived(seat));
                if self.dice.random_bool(HYPERSPACE_RISK) {
                    self.wreck(seat);
                }
            }
            State::Waiting { ticks_left: 0 } => self.await_arrival(seat),
            State::Hyperspace { ticks_left } | State::Waiting { ticks_left } => *ticks_left -= 1,
        }
    }

    /// Puts a waiting ship at its own place if that is clear, or else at the first that is.
    pub fn await_arrival(&mut self, seat: Seat) {
        let outward = (2.0 * seat.corner() - 1.0) * vec2(1.0, 0.6);
        let is_alone = Seat::lone(&self.crew.players).is_some();
        let home = if is_alone && self.gravity == 0.0 {
            0.0
        } else if self.rules.versus || self.gravity > 0.0 {
            130.0
        } else {
            105.0
        };
        let elsewhere = [outward, outward * vec2(1.0, -1.0), outward * vec2(-1.0, 1.0), -outward]
            .map(|way| WELL + way * 150.0);
        let Some(at) = [WELL + outward * home].into_iter().chain(elsewhere).find(|&at| self.is_clear(at))
        else {
            return;
        };
        if let Some(ship) = &mut self.ships[seat] {
            (ship.state, ship.at, ship.angle) =
                (State::Flying, at, if home == 0.0 { Vec2::NEG_Y } else { outward }.to_angle());
            self.events.push(Event::Arrived(seat));
        }
    }

    fn is_clear(&self, at: Vec2) -> bool {
        // An Arcade ship is safe for a while, and so can make do with less.
        let (margin, ticks) = if self.rules.arcade { (CLEARING.0 / 2.0, 0.0) } else { CLEARING };
        let misses = |from: Vec2, velocity: Vec2, radius: f32| {
            let offset = FIELD.offset(at, from);
            let closest = (-offset.dot(velocity) / velocity.length_squared().max(1e-6)).clamp(0.0, ticks);
            (offset + velocity * closest).length() > radius + margin
        };
        self.bodies.iter().all(|body| misses(body.at, body.velocity, body.radius()))
            && self.shots.iter().all(|shot| shot.owner.is_some() || misses(shot.at, shot.velocity, 0.0))
    }

    fn drift(&mut self) {
        let tempo = self.tempo();
        for body in &mut self.bodies {
            // Rocks bend round the well but keep their speed, or they would all end up inside it.
            if self.gravity > 0.0 && matches!(body.kind, Kind::Rock(..)) {
                body.velocity = (body.velocity + pull(body.at) * 0.15 * self.gravity).normalize_or_zero()
                    * body.velocity.length();
            }
            (body.moved, body.turned) = (body.velocity * tempo, body.spin * tempo);
            (body.at, body.angle) = (FIELD.wrap(body.at + body.moved), body.angle + body.turned);
            (body.age, body.flash, body.hit_by) =
                (body.age.saturating_add(1), body.flash.saturating_sub(1), [false; 4]);
        }
        for shot in &mut self.shots {
            if self.gravity > 0.0 && shot.owner.is_some() {
                shot.velocity += pull(shot.at) * 2.5 * self.gravity;
            }
            shot.at = FIELD.wrap(shot.at + shot.velocity * if shot.owner.is_some() { 1.0 } else { tempo });
            (shot.age, shot.ticks_left) = (shot.age + 1, shot.ticks_left - 1);
        }
        self.pickups.retain_mut(|pickup| {
            (pickup.at, pickup.ticks_left) = (FIELD.wrap(pickup.at + pickup.velocity), pickup.ticks_left - 1);
            pickup.ticks_left > 0
        });
    }

    pub fn drop_prize(&mut self, at: Vec2) {
        use Prize::{Lance, Life, Nova, Rapid, Shield, Slow, Spread};
        const DRAW: [Prize; 20] = [
            Spread, Spread, Spread, Spread, Rapid, Rapid, Rapid, Rapid, Lance, Lance, Lance, Shield, Shield,
            Shield, Shield, Nova, Nova, Slow, Slow, Life,
        ];
        let prize = DRAW[self.dice.random_range(0..DRAW.len() - usize::from(self.rules.versus))];
        self.pickups.push(Pickup {
            prize,
            at,
            velocity: any_way(&mut self.dice) * 0.3,
            ticks_left: seconds(10),
        });
    }

    pub fn add_rock(&mut self, size: Size, ore: Ore, at: Vec2) {
        // Never nearly along an axis, where it would only haunt an edge.
        let way = any_way(&mut self.dice);
        let velocity = (way + 0.4 * way.signum()).normalize() * self.dice.random_range(0.35..0.8) * self.pace;
        self.bodies.push(Body::rock(size, ore, at, velocity, self.rules, &mut self.dice));
    }

    pub fn award(&mut self, seat: Seat, at: Vec2, points: u32) {
        self.events.push(Event::Scored { seat, at, points });
        if self.crew.award(seat, points) {
            self.grant_life(seat);
        }
    }

    /// A life that is won by a last ship's last shot brings its player back.
    pub fn grant_life(&mut self, seat: Seat) {
        self.events.push(Event::ExtraLife(seat));
        self.ships[seat].get_or_insert(Ship::waiting(seconds(1), self.rules));
    }

    pub fn wreck(&mut self, seat: Seat) {
        let Some(ship) = self.ships[seat].take() else { return };
        self.events.push(Event::Wrecked {
            seat,
            at: ship.at,
            velocity: ship.velocity,
            outline: ship.outline(0.0),
        });
        self.crew.lives[seat] -= u32::from(!self.rules.versus);
        self.ships[seat] = self.crew.is_in(seat).then(|| Ship::waiting(seconds(2), self.rules));
    }
}
