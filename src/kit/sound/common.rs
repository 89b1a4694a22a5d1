//! Sounds that mean the same in every game.

use super::Sound;
use crate::sound;

pub static COUNT: Sound = sound!("common/sounds/count");
pub static GO: Sound = sound!("common/sounds/go");
pub static ROUND_WON: Sound = sound!("common/sounds/round-won");
pub static ROUND_LOST: Sound = sound!("common/sounds/round-lost");
pub static EXTRA_LIFE: Sound = sound!("common/sounds/extra-life");
/// Once a second, as a clock runs out.
pub static HURRY: Sound = sound!("common/sounds/hurry");
