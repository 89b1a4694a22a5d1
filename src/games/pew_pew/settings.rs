//! What an owner can tune.

use crate::kit::Mode;
use crate::kit::settings::{Kind, Setting};

const ARCADE: &[Mode] = &[Mode::Arcade];

pub const LIVES: Setting =
    Setting::new("lives", "Ships for each player.", Kind::Number { default: 3, min: 1, max: 9 })
        .splitting_scores(&Mode::ALL);
pub const ENEMY_FIRE: Setting = Setting::new(
    "enemy_fire",
    "How often enemies fire, as a percentage.",
    Kind::Number { default: 100, min: 50, max: 150 },
)
.splitting_scores(&Mode::ALL);
pub const FIRST_STAGE: Setting = Setting::new(
    "first_stage",
    "Arcade: the stage that a match starts on.",
    Kind::Number { default: 1, min: 1, max: 5 },
)
.splitting_scores(ARCADE);
pub const LOOPS: Setting = Setting::new(
    "loops",
    "Arcade: times through the stages, each harder than the last, before the game is won.",
    Kind::Number { default: 2, min: 1, max: 4 },
)
.splitting_scores(ARCADE);

pub const ALL: &[Setting] = &[LIVES, ENEMY_FIRE, FIRST_STAGE, LOOPS];
