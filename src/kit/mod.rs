//! All that a game may use. No I/O and no clock: time is ticks, and chance is [`Dice`].

pub mod board;
mod cell;
pub mod collide;
pub mod ease;
mod four_way;
mod handicap;
mod info;
mod input;
mod mode;
pub mod picture;
mod rect;
mod reflexes;
mod roster;
mod rules;
mod seat;
pub mod settings;
mod setup;
pub mod sound;
mod stage;
mod story;
mod twist;
mod twists;
mod view;

pub use cell::{Cell, Dir, cell};
pub use four_way::FourWay;
pub use glam::{Vec2, vec2};
pub use handicap::Handicap;
pub use info::{Info, PartyRound};
pub use input::{Control, Controls, Input, Pointer};
pub use mode::Mode;
pub use rand::{RngExt, SeedableRng};
pub use rect::Rect;
pub use reflexes::Reflexes;
pub use roster::{Outcome, Roster};
pub use rules::{Bot, Census, Format, Joining, Rules, Step, Verdict};
pub use seat::{PerSeat, Player, Seat, Skill};
pub use setup::Setup;
pub use stage::Stage;
pub use story::{Feat, Story};
pub use twist::Twist;
pub use twists::Twists;
pub use view::{Effects, Intro, Mood, Phase, Prompter, Round, Scene, Timing, View};

/// A generator that gives the same numbers on every platform, unlike `StdRng` and `SmallRng`.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

pub const TICKS_PER_SECOND: u32 = 60;

pub const fn seconds(count: u32) -> u32 {
    count * TICKS_PER_SECOND
}

/// An empty list with room for any usual scene, so that play does not allocate as it fills.
pub fn preallocated<T>() -> Vec<T> {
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

/// What nearly every view and screen uses. Rules and bots may not, since it has pictures and sound.
pub mod prelude {
    pub use super::picture::*;
    pub use super::sound::{Cues, Sound, Tune, common};
    pub use super::*;
}
