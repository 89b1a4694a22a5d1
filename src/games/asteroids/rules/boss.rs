//! The bosses: a core that must be broken, and parts that guard it.

use std::f32::consts::TAU;

use super::body::{Body, Boss, Hunter, Kind, Part, outline, star};
use super::event::Event;
use super::hunters::SIGHTING_TICKS;
use super::ship::Shot;
use super::world::World;
use crate::kit::{Vec2, angle_between, seconds};

/// A boss keeps this far from the edges, which would cut it in two.
const EDGE_MARGIN: f32 = 70.0;
const LINK: f32 = 23.0;
const ATTACK_EVERY_TICKS: f32 = 190.0;
const CHARGE_TICKS: u32 = 50;
/// A boss grows angry after this long, and escapes after as long again, so that it cannot be farmed.
const PATIENCE_TICKS: u32 = seconds(26);
/// Between one shot of a fan and the next, in radians.
pub const FAN_STEP: f32 = 0.28;

/// A fight with a boss.
#[derive(Clone, Copy, Debug)]
pub struct Fight {
    pub boss: Boss,
    pub full_health: u32,
    /// It is under half of its health or out of patience, and quicker in everything.
    pub is_angry: bool,
    /// It has been met before, and throws a ring of shots with each attack.
    pub is_elder: bool,
    patience: u32,
    /// Since its last attack.
    ticks: u32,
}

impl Boss {
    pub fn name(self) -> &'static str {
        ["The Citadel", "The Wyrm", "The Hive", "The Anvil"][self as usize]
    }

    /// How much larger than its drawing it is.
    pub fn scale(self) -> f32 {
        [1.3, 1.2, 1.25, 1.35][self as usize]
    }

    fn core(self, at: Vec2, health: u32) -> Body {
        const HEAD: [(f32, f32); 6] =
            [(28.0, 10.0), (8.0, 20.0), (-20.0, 17.0), (-20.0, -17.0), (8.0, -20.0), (28.0, -10.0)];
        const ANVIL: [(f32, f32); 6] =
            [(34.0, 30.0), (12.0, 32.0), (-32.0, 20.0), (-32.0, -20.0), (12.0, -32.0), (34.0, -30.0)];
        let scale = self.scale();
        let shape = match self {
            Boss::Citadel => star(12, 30.0 * scale, 30.0 * scale),
            Boss::Wyrm => outline(&HEAD, scale),
            Boss::Hive => star(12, 40.0 * scale, 40.0 * scale),
            Boss::Anvil => outline(&ANVIL, scale),
        };
        Body::new(Kind::Core(self), at, Vec2::X, shape, health)
    }

    /// They grow out of the core, so that none appears on top of a ship. A larger `crew` toughens them.
    fn parts(self, at: Vec2, crew: u32) -> impl Iterator<Item = Body> {
        const PLATE: [(f32, f32); 4] = [(7.0, 16.0), (-7.0, 14.0), (-7.0, -14.0), (7.0, -16.0)];
        let rings: &[(u32, f32, f32, bool)] = match self {
            Boss::Citadel => &[(10, 54.0, 0.014, false), (6, 73.0, -0.009, false)],
            Boss::Hive => &[(6, 72.0, 0.009, true)],
            Boss::Anvil => &[(3, 74.0, 0.02, false)],
            Boss::Wyrm => &[],
        };
        let orbiters = rings.iter().flat_map(move |&(count, radius, rate, armed)| {
            let (shape, health) = if armed { (star(8, 13.0, 13.0), 8) } else { (outline(&PLATE, 1.0), 3) };
            let part = Body::new(
                Kind::Part(Part::Orbiter { radius, rate, armed }),
                at,
                Vec2::ZERO,
                shape,
                health * (1 + crew) / 2,
            );
            (0..count).map(move |place| Body { angle: place as f32 / count as f32 * TAU, ..part.clone() })
        });
        let link = move |link| {
            Body::new(Kind::Part(Part::Link(link)), at, Vec2::ZERO, star(8, 14.0, 14.0), 2 * (1 + crew))
        };
        orbiters.chain((0..if self == Boss::Wyrm { 12 } else { 0 }).map(link))
    }
}

/// Its velocity, turned back from any edge that it is nearing.
fn keep_inside(core: &Body, size: Vec2) -> Vec2 {
    let outward = core.at - core.at.clamp(Vec2::splat(EDGE_MARGIN), size - EDGE_MARGIN);
    Vec2::select((outward * core.velocity).cmpgt(Vec2::ZERO), -core.velocity, core.velocity)
}

impl Fight {
    pub fn begin(boss: Boss, wave: u32, is_elder: bool, at: Vec2, world: &mut World) -> Self {
        let at = at.clamp(Vec2::splat(EDGE_MARGIN), world.field.size - EDGE_MARGIN);
        let full_health = (32 + wave) * (1 + world.crew()) * 2 / 3;
        let core = Body {
            velocity: (world.field.center() - at).normalize_or(Vec2::X),
            ..boss.core(at, full_health)
        };
        let bodies = [core].into_iter().chain(boss.parts(at, world.crew()));
        world.bodies.extend(bodies.map(|body| Body { forming_ticks: 60, ..body }));
        Self { boss, full_health, is_angry: false, is_elder, patience: PATIENCE_TICKS, ticks: 0 }
    }

    /// How many shots its fan has.
    pub fn fan(&self) -> u32 {
        let count = [5, 3, 0, 0][self.boss as usize];
        if self.is_angry && count > 0 { count + 2 } else { count }
    }

    /// Steers the boss for the coming tick, and says whether it is still there.
    pub fn tick(&mut self, world: &mut World) -> bool {
        let Some(index) = world.bodies.iter().position(|body| matches!(body.kind, Kind::Core(_))) else {
            return false;
        };
        let mut core = world.bodies[index].clone();
        if !core.is_formed() {
            return true;
        }
        let haste = if self.is_angry { 1.35 } else { 1.0 };
        let strike = (ATTACK_EVERY_TICKS / haste) as u32;
        self.ticks += 1;
        if core.sights.is_none() && self.ticks >= strike - SIGHTING_TICKS {
            self.ticks = strike - SIGHTING_TICKS;
            core.sights = Some(world.nearest_ship(core.at).unwrap_or(core.velocity).normalize_or(Vec2::X));
            world.events.push(Event::Sighted(core.at));
        } else if let Some(way) = core.sights.take_if(|_| self.ticks >= strike) {
            self.ticks = 0;
            self.attack(&mut core, way, world);
        }
        self.steer(&mut core, haste, world);
        if self.boss != Boss::Wyrm || core.velocity.length() > 2.0 {
            core.velocity = keep_inside(&core, world.field.size);
        }
        world.carry_parts(&core, haste);
        let (at, health) = (core.at, core.health);
        world.bodies[index] = core;
        self.patience -= 1;
        if self.is_angry && self.patience == 0 {
            world.bodies.retain(|body| !matches!(body.kind, Kind::Core(_) | Kind::Part(_)));
            world.events.push(Event::Escaped(at));
            return false;
        }
        if !self.is_angry && (2 * health < self.full_health || self.patience == 0) {
            self.is_angry = true;
            self.patience = PATIENCE_TICKS;
            world.bodies.retain(|body| !matches!(body.kind, Kind::Part(_)));
            world.bodies.extend(self.boss.parts(at, world.crew()));
            world.events.push(Event::Appeared(at));
        }
        true
    }

    fn attack(&self, core: &mut Body, way: Vec2, world: &mut World) {
        world.volley(core.at, way.to_angle(), self.fan(), FAN_STEP);
        if self.is_elder {
            world.volley(core.at, way.to_angle() + 0.3, 8, TAU / 8.0);
        }
        match self.boss {
            Boss::Citadel => {}
            Boss::Wyrm => core.velocity = way * 2.4,
            Boss::Anvil => core.velocity = way * 4.0,
            Boss::Hive => {
                world.bodies.extend([-0.5, 0.0, 0.5].map(|turn| {
                    let way = Vec2::from_angle(turn).rotate(way);
                    Body::hunter(Hunter::Swarmer, core.at + way * 30.0, way)
                }));
                for index in 0..world.bodies.len() {
                    if let Body { kind: Kind::Part(Part::Orbiter { armed: true, .. }), at, angle, .. } =
                        world.bodies[index]
                    {
                        world.volley(at, angle, 1, 0.0);
                    }
                }
            }
        }
    }

    fn steer(&self, core: &mut Body, haste: f32, world: &mut World) {
        let is_charger = matches!(self.boss, Boss::Wyrm | Boss::Anvil);
        if is_charger && self.ticks <= CHARGE_TICKS && core.velocity.length() > 2.0 {
            if self.boss == Boss::Anvil && self.ticks == CHARGE_TICKS {
                world.volley(core.at, core.angle, 12, TAU / 12.0);
            }
            return;
        }
        // The Wyrm roams, and the others keep to the middle.
        let inward = world.field.center() - core.at;
        let range = if self.boss == Boss::Wyrm { world.field.size / 2.0 - 125.0 } else { Vec2::splat(50.0) };
        let goal = if range.cmpgt(inward.abs()).all() { world.nearest_ship(core.at) } else { Some(inward) };
        let (goal, agility) =
            core.sights.filter(|_| is_charger).map_or((goal, 0.02 * haste), |way| (Some(way), 0.07));
        let turn = goal.map_or(0.0, |goal| angle_between(core.velocity, goal)).clamp(-agility, agility);
        let speed = if self.boss == Boss::Wyrm { 1.05 } else { 0.45 }
            * if core.sights.is_some() { 0.1 } else { haste };
        core.velocity = Vec2::from_angle(core.velocity.to_angle() + turn) * speed;
        if is_charger {
            core.angle = core.velocity.to_angle();
        }
    }
}

impl World {
    pub fn core(&self) -> Option<&Body> {
        self.bodies.iter().find(|body| matches!(body.kind, Kind::Core(_)))
    }

    fn volley(&mut self, from: Vec2, angle: f32, count: u32, apart: f32) {
        let ways = (0..count)
            .map(|shot| Vec2::from_angle(angle + apart * (shot as f32 - (count as f32 - 1.0) / 2.0)));
        self.shots.extend(ways.map(|way| Shot::hostile(from + way * 24.0, way * 1.6, 150)));
        self.events.push(Event::EnemyFired(from));
    }

    /// Gives each part the velocity that takes it to its place.
    fn carry_parts(&mut self, core: &Body, haste: f32) {
        for body in &mut self.bodies {
            if let Kind::Part(Part::Orbiter { radius, rate, .. }) = body.kind {
                body.spin = rate * haste;
                let goal = core.at + core.velocity + Vec2::from_angle(body.angle + body.spin) * radius;
                body.velocity =
                    self.field.offset(body.at, goal).clamp_length_max(core.velocity.length() + 1.4);
            }
        }
        let (mut leader, mut next) = (core.at + core.velocity, 0);
        let place =
            |body: &Body| if let Kind::Part(Part::Link(place)) = body.kind { Some(place) } else { None };
        while let Some(link) =
            self.bodies.iter_mut().filter(|body| place(body) >= Some(next)).min_by_key(|body| place(body))
        {
            let ahead = self.field.offset(link.at, leader);
            link.velocity = ahead.normalize_or_zero() * (ahead.length() - LINK).clamp(0.0, 3.0);
            link.angle = ahead.to_angle();
            leader = link.at + link.velocity;
            next = place(link).map_or(u32::MAX, |place| place + 1);
        }
    }
}
