//! An enemy, what it fires, and the formation that some of them fly in.

use super::kind::Kind;
use super::script::Path;
use crate::kit::{Cell, PerSeat, Rect, Seat, Vec2, vec2};

#[derive(Clone, Copy, Debug)]
pub enum Flight {
    /// `shift` moves the path sideways. With a `row`, it joins the formation at the end.
    Path {
        path: &'static Path,
        mirrored: bool,
        shift: f32,
        row: Option<i32>,
    },
    /// Straight down, as far as `depth`. With a `row`, it then joins the formation.
    Entering {
        depth: f32,
        row: Option<i32>,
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

#[derive(Clone, Debug)]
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
    /// The number of the squad that it came with.
    pub squad: Option<u32>,
    /// Whose ship a captor has.
    pub captive: Option<Seat>,
    /// The ticks until a blast beside it takes it, and who set that off.
    pub fuse: Option<(u32, PerSeat<bool>)>,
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
            squad: None,
            captive: None,
            fuse: None,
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
        self.flight = flight;
        self.ticks = 0;
    }

    pub fn is_diving(&self) -> bool {
        matches!(self.flight, Flight::Diving)
    }
}

/// From one of Classic's invaders to the next.
pub const SLOT: Vec2 = vec2(28.0, 23.0);
/// A formation's outermost living column turns this far from the edge.
pub const MARGIN: f32 = 20.0;

#[derive(Clone, Debug)]
pub struct Formation {
    /// Where column 0 of row 0 is.
    pub at: Vec2,
    pub way: f32,
    pub pitch: Vec2,
    middle: f32,
}

impl Formation {
    pub fn new(bounds: Rect, y: f32, leftward: bool) -> Self {
        let middle = bounds.center().x;
        Self {
            at: vec2(middle + SLOT.x / 2.0, y),
            way: if leftward { -1.0 } else { 1.0 },
            pitch: SLOT,
            middle,
        }
    }

    pub fn place(&self, slot: Cell) -> Vec2 {
        self.at + slot.as_vec2() * self.pitch
    }

    /// Moves sideways, or says that one of the `living` has reached the edge and turned it.
    pub fn march(&mut self, speed: f32, mut living: impl Iterator<Item = Cell>) -> bool {
        let middle = self.middle;
        let turns = living.any(|slot| (self.place(slot).x - middle) * self.way + speed > middle - MARGIN);
        if turns {
            self.way = -self.way;
        } else {
            self.at.x += self.way * speed;
        }
        turns
    }
}

pub const SHOT: Vec2 = vec2(5.0, 5.0);
/// A beam shows where it will be for this long, and then burns for this long.
pub const BEAM_TICKS: [u32; 2] = [60, 36];

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub at: Vec2,
    pub velocity: Vec2,
    pub age: u32,
    /// The age at which a shell bursts into a ring.
    pub fuse: Option<u32>,
    /// Whom it has paid for a near miss.
    pub grazed: PerSeat<bool>,
}

impl Shot {
    pub fn new(at: Vec2, velocity: Vec2) -> Self {
        Self { at, velocity, age: 0, fuse: None, grazed: [false; 4] }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Beam {
    pub area: Rect,
    pub age: u32,
}

impl Beam {
    pub fn is_burning(&self) -> bool {
        self.age >= BEAM_TICKS[0]
    }
}
