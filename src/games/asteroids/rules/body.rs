//! Whatever drifts in space and can be shot: rocks, saucers, hunters, comets and the parts of a boss.

use std::f32::consts::TAU;

use serde::Deserialize;

use super::super::settings::Tuning;
use crate::kit::collide::Outline;
use crate::kit::{Dice, PerSeat, RngExt, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Large,
    Medium,
    Small,
    Giant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ore {
    Plain,
    Armoured,
    Explosive,
    /// Full of gems.
    Crystal,
    /// Shatters straight into small pieces.
    Ice,
    /// Bends its course toward a ship.
    Magnetic,
    /// Fades out now and then, and nothing can touch it until it is back.
    Phantom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hunter {
    Chaser,
    /// Chases, and steps aside from shots.
    Dodger,
    /// Comes in a flock.
    Swarmer,
    /// Goes for gems, and drops twice as many as it has taken.
    Thief,
    /// Keeps its distance, shows its line and fires.
    Gunner,
    /// Shows its line, and charges down it.
    Rammer,
    /// Breaks into swarmers.
    Splitter,
    /// Circles a ship, and leaves mines.
    Layer,
    Mine,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Rock(Size, Ore),
    Saucer {
        small: bool,
    },
    Hunter(Hunter),
    /// It crosses the field once, along a line that shows first.
    Comet,
    Core(Boss),
    Part(Part),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Boss {
    /// Two rings of plates turn round it, and it fires fans through the gaps.
    Citadel,
    /// It chases ships, and its body follows.
    Wyrm,
    /// It lets out swarmers, behind turrets on its arms.
    Hive,
    /// It charges across the field, and throws a ring of shots as it stops.
    Anvil,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// It circles the core at `radius`, by `rate` a tick, facing outward.
    Orbiter { radius: f32, rate: f32, armed: bool },
    /// The place of a link in the chain behind the core.
    Link(u32),
}

#[derive(Clone, Debug)]
pub struct Body {
    pub kind: Kind,
    pub at: Vec2,
    pub velocity: Vec2,
    /// How far it went in the last tick, and how far it turned.
    pub moved: Vec2,
    pub turned: f32,
    pub angle: f32,
    pub spin: f32,
    pub shape: Outline,
    pub health: u32,
    pub age: u32,
    /// Until these have run out it is only taking shape, and can neither move nor touch anything.
    pub forming_ticks: u32,
    /// The way that it is about to fire or charge.
    pub sights: Option<Vec2>,
    /// What a thief has taken.
    pub gems: u32,
    /// Ticks for which it still shows a hit.
    pub flash: u32,
    /// Who has hit it in this tick. All of them are paid if it breaks.
    pub hit_by: PerSeat<bool>,
}

impl Kind {
    pub fn points(self) -> u32 {
        match self {
            Kind::Rock(size, ore) => [20, 50, 100, 20][size as usize] * if ore == Ore::Plain { 1 } else { 2 },
            Kind::Saucer { small: false } => 200,
            Kind::Saucer { small: true } => 990,
            Kind::Hunter(Hunter::Swarmer | Hunter::Mine) => 50,
            Kind::Hunter(Hunter::Chaser) | Kind::Part(_) => 100,
            Kind::Hunter(_) | Kind::Comet => 200,
            Kind::Core(_) => 2500,
        }
    }

    /// How many it leaves in Arcade.
    pub fn gems(self) -> u32 {
        match self {
            Kind::Rock(_, Ore::Crystal) | Kind::Saucer { .. } | Kind::Comet => 4,
            Kind::Core(_) => 24,
            Kind::Hunter(Hunter::Swarmer | Hunter::Chaser | Hunter::Mine)
            | Kind::Rock(..)
            | Kind::Part(_) => 1,
            Kind::Hunter(_) => 2,
        }
    }
}

pub fn any_way(dice: &mut Dice) -> Vec2 {
    Vec2::from_angle(dice.random_range(0.0..TAU))
}

/// `points` round the origin, every other one at `inner` and the rest at `outer`.
pub fn star(points: u32, outer: f32, inner: f32) -> Outline {
    Outline::new((0..points).map(|point| {
        Vec2::from_angle(point as f32 / points as f32 * TAU) * [outer, inner][point as usize % 2]
    }))
}

pub fn outline(points: &[(f32, f32)], scale: f32) -> Outline {
    Outline::new(points.iter().map(|&point| Vec2::from(point) * scale))
}

impl Body {
    pub fn new(kind: Kind, at: Vec2, velocity: Vec2, shape: Outline, health: u32) -> Self {
        Self {
            kind,
            at,
            velocity,
            moved: Vec2::ZERO,
            turned: 0.0,
            angle: 0.0,
            spin: 0.0,
            shape,
            health,
            age: 0,
            forming_ticks: 0,
            sights: None,
            gems: 0,
            flash: 0,
            hit_by: [false; 4],
        }
    }

    pub fn rock(size: Size, ore: Ore, at: Vec2, velocity: Vec2, tuning: Tuning, dice: &mut Dice) -> Self {
        // Among Arcade's gems and sparks, the smallest must be larger to be seen.
        let smallest = if tuning.arcade { 6.8 } else { 5.6 };
        let (radius, corners) = [(19.0, 12), (10.5, 10), (smallest, 7), (32.0, 12)][size as usize];
        let shape = Outline::new((0..corners).map(|corner| {
            let angle = (corner as f32 + dice.random_range(-0.28..0.28)) / corners as f32 * TAU;
            let dent = if corner % 4 == 1 { 0.58..0.85 } else { 0.86..1.06 };
            Vec2::from_angle(angle) * radius * tuning.scale * dice.random_range(dent)
        }));
        let health = if ore == Ore::Armoured || size == Size::Giant { 5 } else { 1 };
        let spin = dice.random_range(0.08..0.26) / radius * if dice.random() { 1.0 } else { -1.0 };
        Self {
            spin,
            angle: dice.random_range(0.0..TAU),
            ..Self::new(Kind::Rock(size, ore), at, velocity, shape, health)
        }
    }

    pub fn saucer(small: bool, at: Vec2, way: f32, tuning: Tuning) -> Self {
        const HULL: [(f32, f32); 8] = [
            (-11.0, 1.0),
            (-5.0, 5.0),
            (5.0, 5.0),
            (11.0, 1.0),
            (4.5, -2.5),
            (2.5, -6.5),
            (-2.5, -6.5),
            (-4.5, -2.5),
        ];
        let (scale, speed) = if small { (0.62, 1.2) } else { (1.1, 0.95) };
        Self::new(Kind::Saucer { small }, at, vec2(way * speed, 0.0), outline(&HULL, scale * tuning.scale), 1)
    }

    pub fn hunter(hunter: Hunter, at: Vec2, velocity: Vec2) -> Self {
        const DART: [(f32, f32); 4] = [(1.0, 0.0), (-0.8, 0.75), (-0.35, 0.0), (-0.8, -0.75)];
        const CLAW: [(f32, f32); 8] = [
            (1.0, 0.35),
            (0.2, 0.9),
            (-0.8, 0.5),
            (-0.8, -0.5),
            (0.2, -0.9),
            (1.0, -0.35),
            (0.2, -0.25),
            (0.2, 0.25),
        ];
        const GUN: [(f32, f32); 8] = [
            (1.1, 0.15),
            (0.3, 0.25),
            (0.0, 0.9),
            (-0.8, 0.5),
            (-0.8, -0.5),
            (0.0, -0.9),
            (0.3, -0.25),
            (1.1, -0.15),
        ];
        const SPEAR: [(f32, f32); 7] =
            [(1.1, 0.0), (0.0, 0.7), (0.0, 0.3), (-0.9, 0.5), (-0.9, -0.5), (0.0, -0.3), (0.0, -0.7)];
        let (shape, health, spin) = match hunter {
            Hunter::Chaser => (star(10, 12.5, 6.0), 1, 0.07),
            Hunter::Dodger => (star(4, 12.0, 12.0), 1, -0.05),
            Hunter::Swarmer => (outline(&DART, 7.5), 1, 0.0),
            Hunter::Thief => (outline(&CLAW, 13.0), 3, 0.0),
            Hunter::Gunner => (outline(&GUN, 14.0), 3, 0.0),
            Hunter::Rammer => (outline(&SPEAR, 15.0), 3, 0.0),
            Hunter::Splitter => (star(6, 17.0, 17.0), 5, 0.03),
            Hunter::Layer => (outline(&CLAW, -15.0), 4, 0.0),
            Hunter::Mine => (star(12, 9.0, 5.5), 1, 0.02),
        };
        Self { spin, ..Self::new(Kind::Hunter(hunter), at, velocity, shape, health) }
    }

    pub fn is_formed(&self) -> bool {
        self.forming_ticks == 0
    }

    /// The outline that is drawn, and that collides, `ticks` from now.
    pub fn outline(&self, ticks: f32) -> Outline {
        self.shape.facing(Vec2::from_angle(self.angle + self.turned * ticks))
    }

    pub fn radius(&self) -> f32 {
        self.shape.radius()
    }

    pub fn hurt(&mut self, damage: u32) {
        self.health = self.health.saturating_sub(damage);
        self.flash = 5;
    }

    /// Adds what it breaks into.
    pub fn split(&self, pace: f32, tuning: Tuning, dice: &mut Dice, pieces: &mut Vec<Body>) {
        let (count, size, fastest, ore) = match self.kind {
            Kind::Hunter(Hunter::Splitter) => {
                let ways = (0..4).map(|piece| Vec2::from_angle(self.angle + piece as f32 * TAU / 4.0));
                return pieces
                    .extend(ways.map(|way| Body::hunter(Hunter::Swarmer, self.at + way * 8.0, way * 1.6)));
            }
            Kind::Rock(Size::Small, _) | Kind::Rock(_, Ore::Explosive) => return,
            Kind::Rock(_, Ore::Ice) => (6, Size::Small, 1.5, Ore::Ice),
            Kind::Rock(Size::Giant, ore) => (3, Size::Large, 1.0, ore),
            Kind::Rock(size, ore) => {
                let (size, fastest) =
                    if size == Size::Large { (Size::Medium, 1.25) } else { (Size::Small, 1.8) };
                (2, size, fastest, if ore == Ore::Armoured { Ore::Plain } else { ore })
            }
            _ => return,
        };
        let apart = any_way(dice);
        pieces.extend((0..count).map(|piece| {
            let way = if 2 * piece == count {
                -apart
            } else {
                Vec2::from_angle(piece as f32 / count as f32 * TAU).rotate(apart)
            };
            let velocity = self.velocity + (way + 0.4 * any_way(dice)) * dice.random_range(0.35..0.8) * pace;
            let velocity = velocity.normalize_or(way) * velocity.length().clamp(0.4 * pace, fastest * pace);
            Self::rock(size, ore, self.at + way * self.radius() / 3.0, velocity, tuning, dice)
        }));
    }
}
