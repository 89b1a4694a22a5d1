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
}

impl Kind {
    pub const ALL: [Kind; 7] =
        [Kind::Apple, Kind::Scrap, Kind::Cherries, Kind::Melon, Kind::Chili, Kind::Ice, Kind::Heart];
    /// The draw for a bonus. The last is for lone players only.
    pub const BONUSES: [Kind; 10] = {
        use Kind::{Cherries, Chili, Heart, Ice, Melon};
        [Cherries, Cherries, Cherries, Melon, Melon, Chili, Chili, Ice, Ice, Heart]
    };

    /// In Arcade, before the chain multiplies it.
    pub fn points(self) -> u32 {
        match self {
            Kind::Scrap => 5,
            Kind::Apple => 10,
            Kind::Chili | Kind::Ice | Kind::Heart => 20,
            Kind::Cherries => 30,
            Kind::Melon => 50,
        }
    }

    /// In Arcade. In Classic everything adds one cell.
    pub fn growth(self) -> u32 {
        match self {
            Kind::Apple => 2,
            Kind::Melon => 4,
            _ => 1,
        }
    }

    /// How long it lies before it is gone. Apples stay.
    pub fn ticks(self) -> Option<u32> {
        match self {
            Kind::Apple => None,
            Kind::Scrap => Some(seconds(10)),
            _ => Some(seconds(7)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Food {
    pub kind: Kind,
    pub at: Cell,
    pub age: u32,
}

impl Food {
    pub fn ticks_left(&self) -> Option<u32> {
        self.kind.ticks().map(|ticks| ticks - self.age)
    }
}
