//! Bots. Each picks a target and leads it, and simulates a short way ahead to dodge.

use std::f32::consts::TAU;

use super::rules::Asteroids;
use super::rules::body::{Hunter, Kind, Ore, Size};
use super::rules::ship::{SHIELD_RADIUS, Ship, TURN};
use super::rules::world::{World, pull};
use super::settings::Tuning;
use crate::kit::{
    Bot, Control, Controls, Dice, Reflexes, RngExt, Seat, Skill, Vec2, angle_between, preallocated,
};

/// How a skill plays. Times are in ticks.
struct Style {
    /// Between one look round and the next. In between it goes by what it last saw.
    glance: u32,
    /// How far ahead it sees trouble coming.
    foresight: f32,
    /// The share of a target's motion that it allows for.
    lead: f32,
    /// How far its aim wanders, in radians.
    wobble: f32,
    /// Between shots.
    trigger: u32,
    /// How far it will go for a gem.
    greed: f32,
    is_wary: bool,
}

#[rustfmt::skip]
const STYLES: [Style; 4] = [
    Style { glance: 46, foresight: 16.0, lead: 0.3, wobble: 0.26, trigger: 30, greed: 80.0, is_wary: false },
    Style { glance: 17, foresight: 34.0, lead: 0.72, wobble: 0.13, trigger: 19, greed: 110.0, is_wary: false },
    Style { glance: 11, foresight: 52.0, lead: 0.97, wobble: 0.04, trigger: 11, greed: 140.0, is_wary: true },
    Style { glance: 2, foresight: 56.0, lead: 1.0, wobble: 0.0, trigger: 7, greed: 170.0, is_wary: false },
];
const BURN_TICKS: u32 = 18;
/// A dodge that clears everything by this much is as good as any.
const COMFORT: f32 = 12.0;

/// Something as the bot last saw it, from where its ship is.
#[derive(Clone, Copy)]
struct Sighting {
    offset: Vec2,
    velocity: Vec2,
    /// With the ship's own radius added.
    reach: f32,
    /// How much it wants to shoot it, as ticks of effort that it would spare.
    worth: Option<f32>,
    /// One shot will put it out of the way.
    fragile: bool,
}

impl Sighting {
    /// Ticks until it hits a ship that coasts at `velocity`.
    fn impact(&self, velocity: Vec2) -> Option<f32> {
        let closing = self.velocity - velocity;
        let (toward, gap) = (-self.offset.dot(closing), self.offset.length_squared() - self.reach.powi(2));
        let square = toward * toward - closing.length_squared() * gap;
        (toward > 0.0 && square >= 0.0)
            .then(|| ((toward - square.sqrt()) / closing.length_squared()).max(0.0))
    }

    /// Where to point, and how long a shot will take.
    fn intercept(&self, ship: &Ship, tuning: Tuning, lead: f32) -> (Vec2, f32) {
        let drift = (self.velocity - ship.velocity) * lead;
        let point =
            (0..3).fold(self.offset, |point, _| self.offset + drift * point.length() / tuning.shot_speed);
        (point, point.length() / tuning.shot_speed)
    }
}

#[derive(Clone, Copy)]
enum Plan {
    Idle,
    Attack(usize),
    Fetch(Vec2),
    Dodge { way: Vec2, burn: u32 },
}

pub struct RockBot {
    seat: Seat,
    style: &'static Style,
    dice: Dice,
    sightings: Vec<Sighting>,
    /// The latest look, which it has not yet reacted to.
    glimpsed: Vec<Sighting>,
    plan: Plan,
    error: f32,
    reflexes: Reflexes,
    until_shot: u32,
}

impl Bot<Asteroids> for RockBot {
    fn new(seat: Seat, skill: Skill, dice: Dice) -> Self {
        Self {
            seat,
            style: &STYLES[skill as usize],
            dice,
            sightings: preallocated(),
            glimpsed: preallocated(),
            plan: Plan::Idle,
            error: 0.0,
            reflexes: Reflexes::new(skill, STYLES[skill as usize].glance),
            until_shot: 0,
        }
    }

    fn play(&mut self, game: &Asteroids) -> Controls {
        let (world, mut controls) = (&game.world, Controls::default());
        let Some(ship) = world.ships[self.seat].as_ref().filter(|ship| ship.is_flying()) else {
            self.reflexes.startle();
            self.sightings.clear();
            self.plan = Plan::Idle;
            return controls;
        };
        self.sightings
            .iter_mut()
            .chain(&mut self.glimpsed)
            .for_each(|seen| seen.offset += seen.velocity - ship.velocity);
        let due = self.reflexes.tick(&mut self.dice);
        if due.look {
            self.look(world, ship);
        }
        if due.act {
            std::mem::swap(&mut self.sightings, &mut self.glimpsed);
            self.plan = self.choose(world, ship);
            self.error = self.style.wobble * self.dice.random_range(-1.0..1.0);
        }
        self.until_shot = self.until_shot.saturating_sub(1);
        self.fly(ship, world.tuning, &mut controls);
        self.shoot(ship, world.tuning, &mut controls);
        self.save_itself(ship, world.tuning, &mut controls);
        controls
    }
}

impl RockBot {
    fn look(&mut self, world: &World, ship: &Ship) {
        let sight = |at: Vec2, velocity: Vec2, radius: f32, worth, fragile| Sighting {
            offset: world.field.offset(ship.at, at),
            velocity,
            reach: radius + ship.shape.radius(),
            worth,
            fragile,
        };
        let is_wary = self.style.is_wary;
        let bodies = world.bodies.iter().map(|body| {
            let distance = world.field.offset(ship.at, body.at).length();
            let worth = match body.kind {
                Kind::Rock(_, Ore::Explosive) if distance < 60.0 => None,
                // Pieces fly out faster than it can answer, so it breaks big rocks only from a distance.
                Kind::Rock(Size::Large | Size::Medium, _) if is_wary && distance < body.radius() + 48.0 => {
                    None
                }
                Kind::Rock(size, _) => Some([0.0, 4.0, 8.0, 0.0][size as usize]),
                Kind::Saucer { .. } | Kind::Core(_) => Some(40.0),
                Kind::Hunter(Hunter::Dodger | Hunter::Thief) => Some(8.0),
                Kind::Hunter(_) => Some(20.0),
                Kind::Comet => None,
                Kind::Part(_) => Some(0.0),
            };
            // What has shown its line is taken to be coming down it.
            let velocity = body.sights.map_or(body.moved, |way| way * 2.5);
            sight(
                body.at,
                velocity,
                body.radius(),
                worth,
                body.health == 1 && body.radius() < if world.tuning.arcade { 13.0 } else { 10.0 },
            )
        });
        let is_hostile = |owner: Option<Seat>| {
            owner.is_none_or(|owner| world.tuning.versus && world.roster.are_rivals(owner, self.seat))
        };
        let tempo = |owner: Option<Seat>| if owner.is_none() { world.tempo() } else { 1.0 };
        let shots = world.shots.iter().filter(|shot| is_hostile(shot.owner));
        let shots = shots.map(|shot| sight(shot.at, shot.velocity * tempo(shot.owner), 1.0, None, false));
        let rivals = world
            .flying()
            .filter(|&(seat, rival)| is_hostile(Some(seat)) && rival.is_exposed())
            .map(|(_, rival)| sight(rival.at, rival.velocity, 0.0, Some(45.0), false));
        let well = (world.gravity > 0.0)
            .then(|| sight(world.field.center(), -pull(world.field, ship.at) * 14.0, 34.0, None, false));
        self.glimpsed.clear();
        self.glimpsed.extend(bodies.chain(shots).chain(rivals).chain(well));
    }

    fn choose(&self, world: &World, ship: &Ship) -> Plan {
        let tuning = world.tuning;
        let effort = |seen: &Sighting| {
            let (point, flight) = seen.intercept(ship, tuning, self.style.lead);
            angle_between(ship.forward(), point).abs() / TURN + flight
        };
        let must_dodge = |seen: &Sighting| {
            let can_shoot_in =
                |ticks: f32| seen.fragile && seen.worth.is_some() && effort(seen) + 8.0 < ticks;
            seen.impact(ship.velocity)
                .is_some_and(|ticks| ticks < self.style.foresight && !can_shoot_in(ticks))
        };
        if !ship.is_pod && self.sightings.iter().any(must_dodge) {
            return self.dodge(ship, tuning);
        }
        let urgency = |seen: &Sighting| {
            seen.impact(ship.velocity).map_or(0.0, |ticks| (3.0 * self.style.foresight - ticks).max(0.0))
        };
        let costs = self
            .sightings
            .iter()
            .enumerate()
            .filter_map(|(index, seen)| Some((effort(seen) - seen.worth? - urgency(seen), index)));
        let target = costs.min_by(|a, b| a.0.total_cmp(&b.0));
        let prizes = world.pickups.iter().filter(|_| !ship.is_pod).map(|pickup| (pickup.at, 170.0));
        let gems = world
            .gems
            .iter()
            .filter(|gem| gem.ticks_left > 60)
            .map(|gem| (gem.at, if ship.is_pod { 400.0 } else { self.style.greed }));
        let ways = prizes.chain(gems).map(|(at, reach)| (world.field.offset(ship.at, at), reach));
        let nearest = ways.min_by(|a, b| (a.0.length() / a.1).total_cmp(&(b.0.length() / b.1)));
        let prize = nearest.filter(|(way, reach)| way.length() < *reach).map(|(way, _)| way);
        // The lower its multiplier, the better a target must be to keep it from the gems.
        let keenness = if ship.is_pod { f32::MIN } else { (ship.multiplier() as f32 - 16.0).min(6.0) };
        match (target, prize) {
            (Some((cost, index)), prize) if prize.is_none() || cost < keenness => Plan::Attack(index),
            (_, Some(prize)) => Plan::Fetch(prize),
            _ => Plan::Idle,
        }
    }

    /// Tries a burn in each of twelve directions, and takes the one that leaves the most room.
    fn dodge(&self, ship: &Ship, tuning: Tuning) -> Plan {
        const STEP: f32 = 4.0;
        let near = || {
            self.sightings.iter().filter(|seen| {
                seen.offset.length() < 70.0 + seen.reach + 50.0 * (seen.velocity - ship.velocity).length()
            })
        };
        let mut best = (f32::MIN, ship.forward());
        for turn in (-5..=6).map(|twelfth| twelfth as f32 * TAU / 12.0) {
            let (way, wait) = (Vec2::from_angle(ship.angle + turn), (turn.abs() - 0.4).max(0.0) / TURN);
            let mut room = COMFORT;
            for ticks in (1..=((self.style.foresight + 12.0) / STEP) as u32).map(|step| step as f32 * STEP) {
                let burning = (ticks - wait).clamp(0.0, BURN_TICKS as f32);
                let at =
                    ship.velocity * ticks + way * tuning.thrust * burning * (ticks - wait - burning / 2.0);
                let gaps = near().map(|seen| (seen.offset + seen.velocity * ticks).distance(at) - seen.reach);
                room = room.min(gaps.fold(f32::MAX, f32::min) + 0.1 * ticks);
            }
            let value = room
                - 0.6 * turn.abs()
                - 1.5 * (ship.velocity + way * tuning.thrust * BURN_TICKS as f32).length();
            if value > best.0 {
                best = (value, way);
            }
        }
        Plan::Dodge { way: best.1, burn: BURN_TICKS }
    }

    fn fly(&mut self, ship: &Ship, tuning: Tuning, controls: &mut Controls) {
        let (way, wants_speed) = match &mut self.plan {
            Plan::Idle => (-ship.velocity, ship.velocity.length() > 0.5),
            Plan::Attack(index) => {
                let (point, flight) = self.sightings[*index].intercept(ship, tuning, self.style.lead);
                (
                    Vec2::from_angle(self.error).rotate(point),
                    flight > 0.55 * tuning.shot_ticks as f32 && ship.velocity.dot(ship.forward()) < 0.7,
                )
            }
            Plan::Fetch(prize) => {
                *prize -= ship.velocity;
                let change = prize.normalize_or_zero() * 1.4 - ship.velocity;
                if change.length() > 0.45 { (change, true) } else { (*prize, false) }
            }
            Plan::Dodge { way, burn } => (*way, *burn > 0),
        };
        let off = angle_between(ship.forward(), way);
        if off.abs() > TURN / 2.0 && way.length() > 0.3 {
            controls.hold(if off > 0.0 { Control::Right } else { Control::Left });
        }
        if wants_speed && off.abs() < 0.4 {
            controls.hold(Control::Up);
            if let Plan::Dodge { burn, .. } = &mut self.plan {
                *burn -= 1;
            }
        }
    }

    fn shoot(&mut self, ship: &Ship, tuning: Tuning, controls: &mut Controls) {
        let is_lined_up = |seen: &Sighting| {
            let (point, flight) = seen.intercept(ship, tuning, self.style.lead);
            let slack = (seen.reach - ship.shape.radius()).max(5.0) + point.length() * self.style.wobble;
            flight < tuning.shot_ticks as f32
                && point.dot(ship.forward()) > 0.0
                && point.perp_dot(ship.forward()).abs() < slack
        };
        if self.until_shot == 0 && self.sightings.iter().any(|seen| seen.worth.is_some() && is_lined_up(seen))
        {
            controls.tap(Control::A);
            self.until_shot =
                if tuning.arcade { (self.style.trigger * 2 / 3).max(6) } else { self.style.trigger };
        }
    }

    /// The shield or hyperspace, when a hit that it has seen coming is moments away.
    fn save_itself(&self, ship: &Ship, tuning: Tuning, controls: &mut Controls) {
        let slack = if tuning.arcade { SHIELD_RADIUS - ship.shape.radius() - 3.0 } else { -4.0 };
        let is_upon_it = |seen: &Sighting| {
            Sighting { reach: seen.reach + slack, ..*seen }
                .impact(ship.velocity)
                .is_some_and(|ticks| ticks < 3.0)
        };
        // A slow bot can press only on the tick when it acts.
        let is_alert = ship.shielding || self.style.glance < self.reflexes.until_act + 8;
        if is_alert && ship.safe_ticks < 3 && self.sightings.iter().any(is_upon_it) {
            controls.press(Control::B);
        }
    }
}
