//! The bosses: a core that must be broken, and parts that guard it.

use std::f32::consts::TAU;

use super::body::{Body, Boss, Kind, Part, outline, star};
use super::event::Event;
use super::ship::Shot;
use super::world::World;
use crate::kit::Vec2;

const LINK: f32 = 17.0;

impl Boss {
    pub fn of_wave(wave: u32) -> Option<Boss> {
        wave.is_multiple_of(5).then(|| [Boss::Citadel, Boss::Wyrm, Boss::Hive][(wave as usize / 5 + 2) % 3])
    }

    pub fn name(self) -> &'static str {
        ["The Citadel", "The Wyrm", "The Hive"][self as usize]
    }

    /// The core, making for the `middle`, and then its parts. `health` is the core's, and more players toughen the rest.
    pub fn assemble(self, at: Vec2, middle: Vec2, health: u32, players_in: u32) -> Vec<Body> {
        const JAWS: [(f32, f32); 12] = [
            (22.0, 7.0),
            (8.0, 14.0),
            (-4.0, 12.0),
            (-16.0, 19.0),
            (-11.0, 0.0),
            (-16.0, -19.0),
            (-4.0, -12.0),
            (8.0, -14.0),
            (22.0, -7.0),
            (11.0, -5.0),
            (7.0, 0.0),
            (11.0, 5.0),
        ];
        const SCALE: [(f32, f32); 6] =
            [(9.0, 0.0), (2.0, 9.0), (-8.0, 13.0), (-4.0, 0.0), (-8.0, -13.0), (2.0, -9.0)];
        const TURRET: [(f32, f32); 7] =
            [(13.0, 0.0), (4.0, 4.0), (2.0, 10.0), (-8.0, 6.0), (-8.0, -6.0), (2.0, -10.0), (4.0, -4.0)];
        let (shape, spin) = match self {
            Boss::Citadel => (star(8, 20.0, 14.0), -0.02),
            Boss::Wyrm => (outline(&JAWS, 1.0), 0.0),
            Boss::Hive => (star(12, 30.0, 22.0), 0.011),
        };
        let mut bodies = vec![Body {
            spin,
            ..Body::new(Kind::Core(self), at, (middle - at).normalize_or(Vec2::X), shape, health)
        }];
        let mut ring = |count: u32, radius: f32, rate: f32, armed: bool| {
            let half = radius * TAU / count as f32 * 0.42;
            let shape = if armed {
                outline(&TURRET, 1.0)
            } else {
                outline(&[(3.0, half), (-3.0, 0.86 * half), (-3.0, -0.86 * half), (3.0, -half)], 1.0)
            };
            bodies.extend((0..count).map(|place| {
                let angle = place as f32 / count as f32 * TAU;
                let kind = Kind::Part(Part::Orbiter { radius, rate, armed });
                let place = at + Vec2::from_angle(angle) * radius;
                Body { angle, ..Body::new(kind, place, Vec2::ZERO, shape, if armed { 8 } else { 3 }) }
            }));
        };
        match self {
            Boss::Citadel => [(8, 33.0, 0.014), (12, 48.0, -0.009)]
                .into_iter()
                .for_each(|(count, radius, rate)| ring(count, radius, rate, false)),
            Boss::Hive => ring(6, 54.0, 0.011, true),
            Boss::Wyrm => bodies.extend((0..14).map(|link| {
                let shape = outline(&SCALE, 1.0 - 0.025 * link as f32);
                Body::new(Kind::Part(Part::Link(link)), at, Vec2::ZERO, shape, 4)
            })),
        }
        bodies[1..].iter_mut().for_each(|part| part.health *= players_in);
        bodies
    }
}

impl World {
    pub fn core(&self) -> Option<(Boss, &Body)> {
        self.bodies
            .iter()
            .find_map(|body| if let Kind::Core(boss) = body.kind { Some((boss, body)) } else { None })
    }

    /// Steers the boss for the coming tick. An `angry` one is quicker in everything.
    pub fn command_boss(&mut self, angry: bool) {
        let Some(index) = self.bodies.iter().position(|body| matches!(body.kind, Kind::Core(_))) else {
            return;
        };
        let (nearest_ship, haste) = (self.nearest_ship(self.bodies[index].at), if angry { 1.4 } else { 1.0 });
        let core = &mut self.bodies[index];
        let Kind::Core(boss) = core.kind else { return };
        let (speed, agility) = if boss == Boss::Wyrm { (1.05, 0.013) } else { (0.36, 0.012) };
        // The large ones keep to the middle, where no edge cuts them in two.
        let goal = if boss == Boss::Wyrm || core.at.distance(self.field.center()) < 70.0 {
            nearest_ship
        } else {
            Some(self.field.center() - core.at)
        };
        let turn =
            goal.map_or(0.0, |goal| core.velocity.angle_to(goal)).clamp(-agility * haste, agility * haste);
        let turn = if turn.is_finite() { turn } else { 0.0 };
        core.velocity = Vec2::from_angle(core.velocity.to_angle() + turn) * speed * haste;
        if boss == Boss::Wyrm {
            core.angle = core.velocity.to_angle();
        }
        let core = core.clone();
        self.carry_parts(&core, haste);
        let is_due = |ticks: f32| core.age > 0 && core.age.is_multiple_of((ticks / haste) as u32);
        match (boss, nearest_ship) {
            (Boss::Citadel, Some(nearest_ship)) if is_due(130.0) => {
                self.volley(core.at, nearest_ship.to_angle(), if angry { 5 } else { 3 }, 0.3)
            }
            (Boss::Wyrm, _) if is_due(170.0) => {
                self.volley(core.at, core.angle, if angry { 5 } else { 3 }, 0.4)
            }
            (Boss::Hive, _) if is_due(200.0) => {
                self.bodies.push(Body::mine(core.at, Vec2::from_angle(core.angle)))
            }
            _ => {}
        }
        for index in (0..self.bodies.len()).filter(|_| is_due(150.0)) {
            if let Body { kind: Kind::Part(Part::Orbiter { armed: true, .. }), at, angle, .. } =
                self.bodies[index]
            {
                self.volley(at, angle, 1, 0.0);
            }
        }
    }

    fn volley(&mut self, from: Vec2, angle: f32, count: u32, apart: f32) {
        let ways =
            (0..count).map(|shot| Vec2::from_angle(angle + apart * (shot as f32 - (count - 1) as f32 / 2.0)));
        self.shots.extend(ways.map(|way| Shot::hostile(from + way * 12.0, way * 1.6, 150)));
        self.events.push(Event::EnemyFired(from));
    }

    /// Gives each part the velocity that takes it to its place.
    fn carry_parts(&mut self, core: &Body, haste: f32) {
        for body in &mut self.bodies {
            if let Kind::Part(Part::Orbiter { radius, rate, .. }) = body.kind {
                body.spin = rate * haste;
                let goal = core.at + core.velocity + Vec2::from_angle(body.angle + body.spin) * radius;
                body.velocity = self.field.offset(body.at, goal).clamp_length_max(1.8);
            }
        }
        let (mut leader, mut next) = (core.at + core.velocity, 0);
        let place =
            |body: &Body| if let Kind::Part(Part::Link(place)) = body.kind { Some(place) } else { None };
        while let Some(link) =
            self.bodies.iter_mut().filter(|body| place(body) >= Some(next)).min_by_key(|body| place(body))
        {
            let ahead = self.field.offset(link.at, leader);
            link.velocity = ahead.normalize_or_zero() * (ahead.length() - LINK).clamp(0.0, 2.5);
            link.angle = ahead.to_angle();
            leader = link.at + link.velocity;
            next = place(link).map_or(u32::MAX, |place| place + 1);
        }
    }
}
