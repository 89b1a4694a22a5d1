//! The rules of the field: everything moves, and then everything collides at once.

use super::super::settings::{LIVES, Tuning};
use super::body::{Body, Kind, Ore, Size, any_way};
use super::event::Event;
use super::ship::{Prize, Ship, Shot, State};
use crate::kit::collide::{Field, Grid};
use crate::kit::{
    Control, Dice, Input, PerSeat, RngExt, Roster, Seat, Setup, Twists, Vec2, preallocated, seconds, vec2,
};

pub const WELL_RADIUS: f32 = 7.0;
const HYPERSPACE_TICKS: u32 = 46;
const HYPERSPACE_RISK: f64 = 1.0 / 6.0;
const SLOW_PACE: f32 = 0.4;
/// A ship arrives only where nothing will come this near within this many ticks.
const CLEAR_SPACE: (f32, f32) = (36.0, 45.0);

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub prize: Prize,
    pub at: Vec2,
    pub velocity: Vec2,
    pub ticks_left: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Gem {
    pub at: Vec2,
    pub velocity: Vec2,
    pub ticks_left: u32,
}

/// A shock wave, which hurts each body that its rim passes.
#[derive(Clone, Copy, Debug)]
pub struct Blast {
    pub at: Vec2,
    pub radius: f32,
    pub reach: f32,
    pub by: PerSeat<bool>,
    /// How near a ship must be to die of it.
    pub deadly: f32,
}

#[derive(Clone, Debug)]
pub struct World {
    pub tuning: Tuning,
    pub roster: Roster,
    pub field: Field,
    pub ships: PerSeat<Option<Ship>>,
    pub bodies: Vec<Body>,
    pub shots: Vec<Shot>,
    pub pickups: Vec<Pickup>,
    pub gems: Vec<Gem>,
    pub blasts: Vec<Blast>,
    /// How many ships each seat has bought back as a pod.
    pub returns: PerSeat<u32>,
    /// The corner that each seat arrives toward.
    corners: PerSeat<Vec2>,
    /// What the solar wind adds to the speed of a ship in each tick.
    pub wind: Vec2,
    /// The strength of the gravity well, up to 1. Below 0 it pushes.
    pub gravity: f32,
    pub slow_ticks: u32,
    /// How fast this wave's rocks are, where 1 is the first wave's usual speed.
    pub pace: f32,
    /// This tick's.
    pub events: Vec<Event>,
    pub twists: Twists,
    pub dice: Dice,
    pub(super) grid: Grid,
}

/// The pull at a place of the well in the middle of the field, at full strength.
pub fn pull(field: Field, at: Vec2) -> Vec2 {
    let inward = field.center() - at;
    inward.normalize_or_zero() * (2.4 / inward.length().max(48.0))
}

impl World {
    pub fn new(setup: &Setup, mut dice: Dice) -> Self {
        let corners = Seat::allot(Seat::ALL.map(Seat::corner), setup.head_count(), &mut dice);
        let tuning = Tuning::new(setup);
        let roster =
            Roster::with_lives(setup.line_up(), setup.settings.number(&LIVES), tuning.points_per_life);
        let field = Field { size: setup.stage().field().size() };
        Self {
            tuning,
            ships: roster.players.map(|player| player.map(|_| Ship::waiting(0, tuning))),
            roster,
            field,
            bodies: preallocated(),
            shots: preallocated(),
            pickups: preallocated(),
            blasts: preallocated(),
            gems: preallocated(),
            returns: [0; 4],
            corners,
            wind: Vec2::ZERO,
            gravity: 0.0,
            slow_ticks: 0,

            pace: tuning.rock_speed,
            events: preallocated(),
            twists: Twists::new(setup, &[], &mut dice),
            dice,
            grid: Grid::new(field.size),
        }
    }

    pub fn flying(&self) -> impl Iterator<Item = (Seat, &Ship)> + Clone {
        Seat::filled(&self.ships).filter(|(_, ship)| ship.is_flying())
    }

    /// How many players the numbers of rocks and hunters are set for.
    pub fn crew(&self) -> u32 {
        self.roster.count_in().max(1) as u32
    }

    /// The way from `at` to the nearest ship.
    pub fn nearest_ship(&self, at: Vec2) -> Option<Vec2> {
        self.flying()
            .filter(|(_, ship)| !ship.is_pod)
            .map(|(_, ship)| self.field.offset(at, ship.at))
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
        self.part_ships();
        self.move_gems();
        self.collide();
    }

    /// In Arcade, ships that touch ease apart, so that each player can see their own.
    fn part_ships(&mut self) {
        let places =
            self.ships.each_ref().map(|ship| Some(ship.as_ref().filter(|ship| ship.is_flying())?.at));
        for ship in self.ships.iter_mut().flatten().filter(|ship| self.tuning.arcade && ship.is_flying()) {
            let ways = places.iter().flatten().map(|&other| self.field.offset(other, ship.at));
            ship.velocity +=
                0.12 * ways.filter(|way| way.length() < 28.0).map(Vec2::normalize_or_zero).sum::<Vec2>();
        }
    }

    fn pilot(&mut self, seat: Seat, input: &Input) {
        let (controls, tuning) = (&input.seats[seat], self.tuning);
        // A pod flies only beside someone who is still in.
        self.ships[seat].take_if(|ship| ship.is_pod && self.roster.is_beaten());
        if tuning.arcade && self.roster.is_out(seat) && !self.roster.is_beaten() {
            self.ships[seat].get_or_insert_with(|| Ship { is_pod: true, ..Ship::waiting(0, tuning) });
        }
        let Some(ship) = &mut self.ships[seat] else { return };
        match &mut ship.state {
            State::Flying if !tuning.arcade && controls.pressed(Control::B) => {
                ship.state = State::Hyperspace { ticks_left: HYPERSPACE_TICKS };
                ship.thrusting = false;
                self.events.push(Event::Jumped(seat));
            }
            State::Flying => {
                ship.fly(controls, tuning);
                ship.velocity += pull(self.field, ship.at) * self.gravity + self.wind;
                ship.at = self.field.wrap(ship.at + ship.velocity);
                if ship.fire(seat, controls, tuning, &mut self.shots) {
                    self.events.push(Event::Fired(seat));
                }
            }
            State::Hyperspace { ticks_left: 0 } => {
                ship.state = State::Flying;
                ship.velocity = Vec2::ZERO;
                ship.age = 0;
                ship.at = vec2(self.dice.random(), self.dice.random()) * self.field.size;
                self.events.push(Event::Arrived(seat));
                if self.dice.random_bool(HYPERSPACE_RISK) {
                    self.wreck(seat);
                }
            }
            State::Waiting { ticks_left: 0 } => self.await_arrival(seat),
            State::Hyperspace { ticks_left } | State::Waiting { ticks_left } => *ticks_left -= 1,
        }
    }

    /// Puts a waiting ship at its own place if that is clear, or else at the first that is. In Arcade it
    /// is safe for a while, and does not wait for one.
    pub fn await_arrival(&mut self, seat: Seat) {
        let shape = if self.field.size.x > self.field.size.y { vec2(1.0, 0.6) } else { vec2(0.6, 0.9) };
        let outward = (2.0 * self.corners[seat] - 1.0) * shape;
        let is_alone = Seat::lone(&self.roster.players).is_some();
        let apart = if self.tuning.versus || self.gravity != 0.0 { 130.0 } else { 105.0 };
        let home = if is_alone && self.gravity == 0.0 { 0.0 } else { apart };
        let elsewhere = [outward, outward * vec2(1.0, -1.0), outward * vec2(-1.0, 1.0), -outward]
            .map(|way| self.field.center() + way * 150.0);
        let Some(at) = [self.field.center() + outward * home]
            .into_iter()
            .chain(elsewhere)
            .find(|&at| self.is_clear(at))
            .or(self.tuning.arcade.then_some(elsewhere[0]))
        else {
            return;
        };
        if let Some(ship) = &mut self.ships[seat] {
            ship.state = State::Flying;
            ship.at = at;
            ship.angle = if home == 0.0 { Vec2::NEG_Y } else { outward }.to_angle();
            self.events.push(Event::Arrived(seat));
        }
    }

    fn is_clear(&self, at: Vec2) -> bool {
        let (margin, ticks) = if self.tuning.arcade { (CLEAR_SPACE.0 / 2.0, 0.0) } else { CLEAR_SPACE };
        let misses = |from: Vec2, velocity: Vec2, radius: f32| {
            let offset = self.field.offset(at, from);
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
            if self.gravity != 0.0 && matches!(body.kind, Kind::Rock(..)) {
                body.velocity = (body.velocity + pull(self.field, body.at) * 0.15 * self.gravity)
                    .normalize_or_zero()
                    * body.velocity.length();
            }
            body.hit_by = [false; 4];
            if !body.is_formed() {
                body.forming_ticks -= 1;
                body.sights.take_if(|_| body.forming_ticks == 0);
                continue;
            }
            body.moved = (body.velocity + self.wind * 40.0) * tempo;
            body.turned = body.spin * tempo;
            body.at = self.field.wrap(body.at + body.moved);
            body.angle += body.turned;
            body.age = body.age.saturating_add(1);
            body.flash = body.flash.saturating_sub(1);
        }
        for shot in &mut self.shots {
            if self.gravity != 0.0 && shot.owner.is_some() {
                shot.velocity += pull(self.field, shot.at) * 2.5 * self.gravity;
            }
            shot.at =
                self.field.wrap(shot.at + shot.velocity * if shot.owner.is_some() { 1.0 } else { tempo });
            shot.age += 1;
            shot.ticks_left -= 1;
        }
        self.pickups.retain_mut(|pickup| {
            pickup.at = self.field.wrap(pickup.at + pickup.velocity);
            pickup.ticks_left -= 1;
            pickup.ticks_left > 0
        });
    }

    pub fn drop_prize(&mut self, at: Vec2) {
        use Prize::{Lance, Life, Nova, Rapid, Shield, Slow, Spread};
        const DRAW: [Prize; 20] = [
            Spread, Spread, Spread, Spread, Rapid, Rapid, Rapid, Rapid, Lance, Lance, Lance, Shield, Shield,
            Shield, Shield, Nova, Nova, Slow, Slow, Life,
        ];
        let prize = DRAW[self.dice.random_range(0..DRAW.len() - usize::from(self.tuning.versus))];
        let velocity = any_way(&mut self.dice) * 0.3;
        self.pickups.push(Pickup { prize, at, velocity, ticks_left: seconds(10) });
    }

    pub fn add_rock(&mut self, size: Size, ore: Ore, at: Vec2) {
        // Never nearly along an axis, where it could stay half hidden at an edge.
        let way = any_way(&mut self.dice);
        let velocity = (way + 0.4 * way.signum()).normalize() * self.dice.random_range(0.35..0.8) * self.pace;
        self.bodies.push(Body::rock(size, ore, at, velocity, self.tuning, &mut self.dice));
    }

    pub fn award(&mut self, seat: Seat, at: Vec2, points: u32) {
        self.events.push(Event::Scored { seat, at, points });
        if self.roster.award(seat, points) {
            self.grant_life(seat);
        }
    }

    /// A life that is won by a pod, or by a last ship's last shot, brings its player back.
    pub fn grant_life(&mut self, seat: Seat) {
        self.events.push(Event::ExtraLife(seat));
        let fresh = Ship::waiting(seconds(1), self.tuning);
        match &mut self.ships[seat] {
            Some(pod @ Ship { is_pod: true, .. }) => {
                *pod = Ship { state: pod.state, at: pod.at, angle: pod.angle, ..fresh }
            }
            Some(_) => {}
            None => self.ships[seat] = Some(fresh),
        }
    }

    pub fn wreck(&mut self, seat: Seat) {
        let Some(ship) = self.ships[seat].take() else { return };
        let outline = ship.outline(0.0);
        self.events.push(Event::Wrecked { seat, at: ship.at, velocity: ship.velocity, outline });
        self.roster.lives[seat] -= u32::from(!self.tuning.versus);
        self.spill(&ship);
        let (is_pod, arcade) = (self.roster.is_out(seat), self.tuning.arcade);
        let wait = if arcade { 90 } else { seconds(2) };
        self.ships[seat] = (arcade || !is_pod).then(|| Ship { is_pod, ..Ship::waiting(wait, self.tuning) });
    }
}
