//! The shell's own sounds.

use crate::kit::Seat;
use crate::kit::sound::{Cues, Sound};
use crate::sound;

pub static TUNE: Sound = sound!("shell/tune");
pub static MOVE: Sound = sound!("shell/sounds/move");
pub static CHANGE: Sound = sound!("shell/sounds/change");
pub static CONFIRM: Sound = sound!("shell/sounds/confirm");
pub static BACK: Sound = sound!("shell/sounds/back");
pub static REFUSE: Sound = sound!("shell/sounds/refuse");
pub static JOIN: Sound = sound!("shell/sounds/join");
pub static COIN: Sound = sound!("shell/sounds/coin");
pub static START: Sound = sound!("shell/sounds/start");
pub static PAUSE: Sound = sound!("shell/sounds/pause");
pub static PLUG: Sound = sound!("shell/sounds/plug");
pub static UNPLUG: Sound = sound!("shell/sounds/unplug");
pub static GAME_OVER: Sound = sound!("shell/sounds/game-over");
pub static VICTORY: Sound = sound!("shell/sounds/victory");
pub static RECORD: Sound = sound!("shell/sounds/record");

/// A person has taken this seat.
pub fn welcome(seat: Seat, cues: &mut Cues) {
    cues.play(&JOIN);
    cues.rumble(seat, 0.5, 120);
}
