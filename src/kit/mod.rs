//! All that a game may use. No I/O and no clock: time is ticks, and chance is [`Dice`].

pub mod board;
pub mod collide;
mod countdown;
mod crew;
mod ending;
mod game;
mod gate;
mod input;
pub mod picture;
mod reflexes;
mod seat;
pub mod settings;
pub mod sound;

pub use countdown::Countdown;
pub use crew::Crew;
pub use ending::Ending;
pub use game::{Bot, Game, Info, Mode, Outcome, Setup, Sprint, Status};
pub use gate::Gate;
pub use glam::{Vec2, vec2};
pub use input::{Control, Controls, Input, Pointer};
pub use rand::{RngExt, SeedableRng};
pub use reflexes::Reflexes;
pub use seat::{PerSeat, Player, Seat, Skill};

/// A generator that gives the same numbers on every platform, unlike `StdRng` and `SmallRng`.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

pub const TICKS_PER_SECOND: u32 = 60;

pub const fn seconds(count: u32) -> u32 {
    count * TICKS_PER_SECOND
}

/// An empty list with room for any usual scene, so that play does not allocate as it fills.
pub fn roomy<T>() -> Vec<T> {
    Vec::with_capacity(256)
}

/// The turn that takes `from` to `to`, in radians.
pub fn angle_between(from: Vec2, to: Vec2) -> f32 {
    libm::atan2f(from.perp_dot(to), from.dot(to))
}

/// The text of a file under `assets/`, compiled in.
#[macro_export]
macro_rules! asset {
    ($path:expr) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $path))
    };
}
