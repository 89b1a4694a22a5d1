//! Whatever drifts in space and can be shot: rocks, saucers, mines and the parts of a boss.

use std::f32::consts::TAU;

use super::super::settings::Tuning;
use crate::kit::collide::Outline;
use crate::kit::{Dice, PerSeat, RngExt, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Large,
    Medium,
    Small,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ore {
    Plain,
    Armoured,
    Explosive,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Rock(Size, Ore),
    Saucer { small: bool },
    Mine,
    Core(Boss),
    Part(Part),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boss {
    /// Two rings of plates turn round it, and it fires fans through the gaps.
    Citadel,
    /// It chases ships, and its body follows.
    Wyrm,
    /// It lays mines, behind turrets on its arms.
    Hive,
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
    /// Ticks for which it still shows a hit.
    pub flash: u32,
    /// Who has hit it in this tick. All of them are paid if it breaks.
    pub hit_by: PerSeat<bool>,
}

impl Kind {
    pub fn points(self) -> u32 {
        match self {
            Kind::Rock(size, ore) => [20, 50, 100][size as usize] * if ore == Ore::Plain { 1 } else { 2 },
            Kind::Saucer { small: false } => 200,
            Kind::Saucer { small: true } => 990,
            Kind::Mine | Kind::Part(_) => 150,
            Kind::Core(_) => 5000,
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
            flash: 0,
            hit_by: [false; 4],
        }
    }

    pub fn rock(size: Size, ore: Ore, at: Vec2, velocity: Vec2, tuning: Tuning, dice: &mut Dice) -> Self {
        let (radius, corners) = [(19.0, 12), (10.5, 10), (5.6, 7)][size as usize];
        let shape = Outline::new((0..corners).map(|corner| {
            let angle = (corner as f32 + dice.random_range(-0.28..0.28)) / corners as f32 * TAU;
            let dent = if corner % 4 == 1 { 0.58..0.85 } else { 0.86..1.06 };
            Vec2::from_angle(angle) * radius * tuning.scale * dice.random_range(dent)
        }));
        let health = if ore == Ore::Armoured { 5 } else { 1 };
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

    pub fn mine(at: Vec2, velocity: Vec2) -> Self {
        Self { spin: 0.07, ..Self::new(Kind::Mine, at, velocity, star(12, 9.0, 4.5), 1) }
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

    /// The two halves of a rock, unless it was the smallest.
    pub fn halves(&self, pace: f32, tuning: Tuning, dice: &mut Dice) -> Option<[Body; 2]> {
        let (size, fastest) = match self.kind {
            Kind::Rock(Size::Large, Ore::Plain | Ore::Armoured) => (Size::Medium, 1.25),
            Kind::Rock(Size::Medium, Ore::Plain | Ore::Armoured) => (Size::Small, 1.8),
            _ => return None,
        };
        let apart = any_way(dice);
        Some([apart, -apart].map(|way| {
            let velocity = self.velocity + (way + 0.4 * any_way(dice)) * dice.random_range(0.35..0.8) * pace;
            let velocity = velocity.normalize_or(way) * velocity.length().clamp(0.4 * pace, fastest * pace);
            Self::rock(size, Ore::Plain, self.at + way * self.radius() / 3.0, velocity, tuning, dice)
        }))
    }
}
