//! The kinds of enemy.

use serde::Deserialize;

use crate::kit::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Forms up or sinks in a rank, and drops shots.
    Drone,
    /// Forms up, then dives and fires.
    Hawk,
    /// Streams past or sinks in a rank, and is gone.
    Dart,
    /// Chases a ship.
    Mite,
    /// Streams past, and sheds shots that fall.
    Comet,
    /// Sprays a spiral.
    Spinner,
    /// Forms up and shields its neighbours.
    Warden,
    /// Sinks, and splits into mites.
    Jelly,
    /// Shows its line of fire, then fires one fast shot.
    Sniper,
    /// Lines up with a ship and rams it.
    Lancer,
    /// Sinks, and bursts into a ring if it is left too long.
    Mine,
    /// Fires, and vanishes to somewhere else.
    Wraith,
    /// Swings from side to side as it sinks, and fires at each turn.
    Reaper,
    /// Drops shells that burst.
    Bomber,
    /// Hovers, and fires broad fans.
    Gunship,
    /// Takes a ship with its beam. Shot down, it gives that back as a twin.
    Captor,
    /// Harmless, and full of prizes.
    Carrier,
    /// The next five are on the ground. This one takes its neighbours with it.
    Depot,
    Turret,
    /// Drives across, and fires three at once.
    Tank,
    /// Launches mites.
    Silo,
    /// Calls down a beam.
    Beacon,
    Invader(Rank),
    Limb(Build),
    Boss(Build),
}

/// Classic's enemies.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Rank {
    Low,
    Middle,
    High,
    Saucer,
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

pub struct Traits {
    pub size: Vec2,
    pub health: u32,
    pub points: u32,
    /// Along a path, in pixels a tick.
    pub speed: f32,
}

impl Kind {
    pub const ARCADE: [Kind; 22] = {
        use Kind::*;
        [
            Drone, Hawk, Dart, Mite, Comet, Spinner, Warden, Jelly, Sniper, Lancer, Mine, Wraith, Reaper,
            Bomber, Gunship, Captor, Carrier, Depot, Turret, Tank, Silo, Beacon,
        ]
    };

    pub fn traits(self) -> Traits {
        let (width, height, health, points, speed) = match self {
            Kind::Drone => (24.0, 20.0, 3, 20, 2.4),
            Kind::Hawk => (26.0, 22.0, 5, 40, 2.8),
            Kind::Dart => (18.0, 20.0, 2, 20, 2.7),
            Kind::Mite => (14.0, 14.0, 1, 10, 1.6),
            Kind::Comet => (20.0, 20.0, 3, 50, 3.4),
            Kind::Spinner => (30.0, 30.0, 26, 200, 1.6),
            Kind::Warden => (26.0, 24.0, 12, 100, 2.3),
            Kind::Jelly => (26.0, 24.0, 8, 50, 1.2),
            Kind::Sniper => (22.0, 26.0, 8, 100, 2.2),
            Kind::Lancer => (16.0, 28.0, 7, 60, 2.4),
            Kind::Mine => (22.0, 22.0, 6, 50, 1.2),
            Kind::Wraith => (26.0, 26.0, 10, 150, 2.0),
            Kind::Reaper => (40.0, 26.0, 18, 200, 1.8),
            Kind::Bomber => (48.0, 26.0, 28, 200, 0.9),
            Kind::Gunship => (68.0, 44.0, 90, 600, 1.0),
            Kind::Captor => (44.0, 32.0, 26, 400, 1.6),
            Kind::Carrier => (36.0, 20.0, 4, 50, 1.3),
            Kind::Depot => (26.0, 26.0, 6, 80, 0.0),
            Kind::Turret => (26.0, 26.0, 10, 100, 0.0),
            Kind::Tank => (30.0, 24.0, 14, 120, 0.0),
            Kind::Silo => (32.0, 32.0, 22, 200, 0.0),
            Kind::Beacon => (28.0, 28.0, 18, 200, 0.0),
            Kind::Invader(Rank::Low) => (18.0, 14.0, 1, 50, 0.0),
            Kind::Invader(Rank::Middle) => (20.0, 16.0, 1, 100, 0.0),
            Kind::Invader(Rank::High) => (20.0, 18.0, 1, 250, 0.0),
            Kind::Invader(Rank::Saucer) => (26.0, 16.0, 1, 100, 1.1),
            Kind::Limb(Build::Queen | Build::Crab) => (44.0, 48.0, 70, 500, 0.0),
            Kind::Limb(_) => (28.0, 28.0, 30, 150, 0.0),
            Kind::Boss(Build::Serpent) => (60.0, 66.0, 1, 5000, 0.0),
            Kind::Boss(_) => (88.0, 72.0, 1, 5000, 0.0),
        };
        Traits { size: vec2(width, height), health, points, speed }
    }

    pub fn is_on_ground(self) -> bool {
        matches!(self, Kind::Depot | Kind::Turret | Kind::Tank | Kind::Silo | Kind::Beacon)
    }

    /// Whether a ship that touches it is wrecked.
    pub fn is_solid(self) -> bool {
        !self.is_on_ground() && !matches!(self, Kind::Carrier | Kind::Invader(Rank::Saucer))
    }
}
