//! The kinds of enemy, and the formation that some of them fly in.

use serde::Deserialize;

use super::script::{Build, Path};
use crate::kit::board::Cell;
use crate::kit::picture::{Rect, STAGE};
use crate::kit::{PerSeat, Vec2, vec2};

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

#[derive(Clone, Copy, Debug)]
pub enum Flight {
    /// `spread` moves the path inward, so that those who stop at its end stand apart.
    Path {
        path: &'static Path,
        mirrored: bool,
        spread: f32,
    },
    /// Making for its place in the formation.
    Joining,
    Formed,
    Diving,
    /// Doing whatever its kind does by itself.
    Free,
    Leaving,
    /// Moved by its boss, as the limb of this number or as the boss itself.
    Carried(u32),
}

#[derive(Clone)]
pub struct Enemy {
    pub kind: Kind,
    pub at: Vec2,
    /// How far it went in the last tick.
    pub moved: Vec2,
    pub facing: Vec2,
    pub flight: Flight,
    /// Since its flight last changed.
    pub ticks: u32,
    pub slot: Option<Cell>,
    pub health: u32,
    pub shielded: bool,
    /// The line of fire that a sniper is showing.
    pub sights: Option<Vec2>,
    /// Ticks for which it still shows a hit.
    pub flash: u32,
    /// Who has hit it in this tick. All of them are paid if it dies.
    pub hit_by: PerSeat<bool>,
}

impl Enemy {
    pub fn new(kind: Kind, at: Vec2, flight: Flight) -> Self {
        Self {
            kind,
            at,
            moved: Vec2::ZERO,
            facing: Vec2::Y,
            flight,
            ticks: 0,
            slot: None,
            health: kind.traits().health,
            shielded: false,
            sights: None,
            flash: 0,
            hit_by: [false; 4],
        }
    }

    pub fn area(&self) -> Rect {
        Rect::around(self.at, self.kind.traits().size)
    }

    pub fn begin(&mut self, flight: Flight) {
        (self.flight, self.ticks) = (flight, 0);
    }

    pub fn is_diving(&self) -> bool {
        matches!(self.flight, Flight::Diving)
    }
}

pub const SLOT: Vec2 = vec2(28.0, 23.0);
/// A formation's outermost living column turns this far from the edge.
pub const MARGIN: f32 = 20.0;

pub struct Formation {
    /// Where column 0 of row 0 is.
    pub at: Vec2,
    pub way: f32,
}

impl Formation {
    pub fn new(y: f32, leftward: bool) -> Self {
        Self { at: vec2(STAGE.center().x + SLOT.x / 2.0, y), way: if leftward { -1.0 } else { 1.0 } }
    }

    pub fn place(&self, slot: Cell) -> Vec2 {
        self.at + slot.as_vec2() * SLOT
    }

    /// Moves sideways, or says that one of the `living` has reached the edge and turned it.
    pub fn march(&mut self, speed: f32, mut living: impl Iterator<Item = Cell>) -> bool {
        let middle = STAGE.center().x;
        let turns = living.any(|slot| (self.place(slot).x - middle) * self.way + speed > middle - MARGIN);
        if turns {
            self.way = -self.way;
        } else {
            self.at.x += self.way * speed;
        }
        turns
    }
}
