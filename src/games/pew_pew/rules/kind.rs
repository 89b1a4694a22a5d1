//! The kinds of enemy.

use serde::Deserialize;

use crate::kit::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Forms up and drops shots.
    Drone,
    /// Forms up, then dives and fires.
    Hawk,
    /// Forms up and shields its neighbours.
    Warden,
    /// Streams past and is gone.
    Dart,
    /// Sinks, and splits into mites.
    Jelly,
    /// Chases a ship.
    Mite,
    /// Shows its line of fire, then fires one fast shot.
    Sniper,
    /// Lines up with a ship and rams it.
    Lancer,
    /// Drops shells that burst.
    Bomber,
    /// Sprays a spiral.
    Spinner,
    /// Harmless, and full of prizes.
    Carrier,
    Limb(Build),
    Boss(Build),
}

pub struct Traits {
    pub size: Vec2,
    pub health: u32,
    pub points: u32,
    /// Along a path, in pixels a tick.
    pub speed: f32,
}

impl Kind {
    pub const RANKS: [Kind; 11] = {
        use Kind::{Bomber, Carrier, Dart, Drone, Hawk, Jelly, Lancer, Mite, Sniper, Spinner, Warden};
        [Drone, Hawk, Warden, Dart, Jelly, Mite, Sniper, Lancer, Bomber, Spinner, Carrier]
    };

    pub fn traits(self) -> Traits {
        let (width, height, health, points, speed) = match self {
            Kind::Drone => (18.0, 14.0, 1, 50, 2.7),
            Kind::Hawk => (20.0, 16.0, 2, 100, 2.9),
            Kind::Warden => (20.0, 18.0, 6, 250, 2.3),
            Kind::Dart => (14.0, 14.0, 1, 80, 3.1),
            Kind::Jelly => (20.0, 18.0, 4, 120, 1.2),
            Kind::Mite => (10.0, 10.0, 1, 40, 1.6),
            Kind::Sniper => (18.0, 18.0, 5, 250, 2.2),
            Kind::Lancer => (14.0, 20.0, 4, 150, 2.4),
            Kind::Bomber => (32.0, 18.0, 16, 500, 0.9),
            Kind::Spinner => (22.0, 22.0, 18, 500, 1.6),
            Kind::Carrier => (26.0, 16.0, 2, 100, 1.1),
            Kind::Limb(Build::Queen | Build::Crab) => (34.0, 38.0, 30, 1000, 0.0),
            Kind::Limb(_) => (20.0, 20.0, 14, 300, 0.0),
            Kind::Boss(Build::Serpent) => (46.0, 50.0, 1, 10_000, 0.0),
            Kind::Boss(_) => (66.0, 54.0, 1, 10_000, 0.0),
        };
        Traits { size: vec2(width, height), health, points, speed }
    }
}

/// The body of a boss.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Build {
    Queen,
    Crab,
    Serpent,
    Eye,
    Emperor,
}
