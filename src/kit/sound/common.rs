//! Sounds that mean the same in every game.

use super::{Cues, Sound};
use crate::kit::TICKS_PER_SECOND;
use crate::sound;

pub static COUNT: Sound = sound!("common/sounds/count");
pub static TWIST: Sound = sound!("common/sounds/twist");
pub static GO: Sound = sound!("common/sounds/go");
pub static ROUND_WON: Sound = sound!("common/sounds/round-won");
pub static ROUND_LOST: Sound = sound!("common/sounds/round-lost");
pub static EXTRA_LIFE: Sound = sound!("common/sounds/extra-life");
pub static PRIZE: Sound = sound!("common/sounds/prize");
pub static BOSS_ALARM: Sound = sound!("common/sounds/boss-alarm");
pub static BOSS_DOWN: Sound = sound!("common/sounds/boss-down");
pub static REWIND: Sound = sound!("common/sounds/rewind");
pub static SLOW_CRASH: Sound = sound!("common/sounds/slow-crash");
pub static BOSS_THEME: Sound = sound!("common/tunes/boss");
pub static LAST_LIFE_THEME: Sound = sound!("common/tunes/last-life");
pub static LAST_SECONDS_THEME: Sound = sound!("common/tunes/last-seconds");
static HURRY: Sound = sound!("common/sounds/hurry");

/// Call it on every tick of a running clock. It beeps each of the `last_ticks`' seconds.
pub fn hurry(ticks_left: u32, last_ticks: u32, cues: &mut Cues) {
    if (1..=last_ticks).contains(&ticks_left) && ticks_left.is_multiple_of(TICKS_PER_SECOND) {
        cues.play(&HURRY);
    }
}
