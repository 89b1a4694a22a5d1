//! What there is to eat.

use crate::kit::{Cell, seconds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Apple,
    /// What is left of a snake.
    Scrap,
    Cherries,
    Melon,
    /// Dashing is free for a while.
    Chili,
    /// Slows every rival, or a lone snake itself.
    Ice,
    /// An extra life.
    Heart,
    /// Most of a trail.
    Berry,
    /// Runs from a snake that comes near.
    Mouse,
    /// Points that the leader has spilt.
    Coin,
}

impl Kind {
    pub const ALL: [Kind; 10] = {
        use Kind::*;
        [Apple, Scrap, Cherries, Melon, Chili, Ice, Heart, Berry, Mouse, Coin]
    };
    /// The draw for a bonus. The last is for lone players only.
    pub const BONUSES: [Kind; 10] = {
        use Kind::{Cherries, Chili, Heart, Ice, Melon};
        [Cherries, Cherries, Cherries, Melon, Melon, Chili, Chili, Ice, Ice, Heart]
    };

    /// In Arcade, before the chain multiplies it.
    pub fn points(self) -> u32 {
        match self {
            Kind::Coin => 0,
            Kind::Scrap | Kind::Berry => 5,
            Kind::Apple => 10,
            Kind::Chili | Kind::Ice | Kind::Heart => 20,
            Kind::Cherries => 30,
            Kind::Melon | Kind::Mouse => 50,
        }
    }

    /// In Arcade. In Classic everything adds one cell.
    pub fn growth(self) -> u32 {
        match self {
            Kind::Apple => 2,
            Kind::Melon => 4,
            Kind::Berry | Kind::Coin => 0,
            _ => 1,
        }
    }

    /// How long it lies before it is gone.
    pub fn ticks(self) -> Option<u32> {
        match self {
            Kind::Apple | Kind::Berry | Kind::Mouse => None,
            Kind::Scrap | Kind::Coin => Some(seconds(10)),
            _ => Some(seconds(7)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Food {
    pub kind: Kind,
    pub at: Cell,
    pub age: u32,
    /// The number of the trail that it is part of.
    pub trail: Option<u32>,
    /// A coin's points, which no chain multiplies.
    pub spilt: u32,
    /// A mouse's last step, and the ticks since.
    pub moved: (Cell, u32),
}

impl Food {
    pub fn new(kind: Kind, at: Cell) -> Self {
        Self { kind, at, age: 0, trail: None, spilt: 0, moved: (Cell::X, u32::MAX) }
    }

    pub fn ticks_left(&self) -> Option<u32> {
        self.kind.ticks().map(|ticks| ticks - self.age)
    }
}
