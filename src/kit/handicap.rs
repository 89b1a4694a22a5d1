//! A seat's head start: more points for the same play, and more lives.

use std::fmt;

/// The percentage that is added to a player's points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Handicap(u16);

impl Handicap {
    pub const NONE: Self = Self(0);
    pub const ALL: [Self; 6] = [Self::NONE, Self(50), Self(100), Self(200), Self(400), Self(900)];

    pub fn percent(self) -> u32 {
        100 + u32::from(self.0)
    }

    pub fn extra_lives(self) -> u32 {
        u32::from(self.0).div_ceil(100).min(4)
    }

    /// Both together.
    pub fn and(self, other: Self) -> Self {
        Self((self.percent() * other.percent() / 100 - 100) as u16)
    }

    /// The next larger, and after the largest none.
    pub fn next(self) -> Self {
        Self::ALL.into_iter().find(|other| other.0 > self.0).unwrap_or_default()
    }
}

impl fmt::Display for Handicap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "×{}", self.percent() as f32 / 100.0)
    }
}
