//! What an owner can tune.

use crate::kit::settings::{Kind, Setting, VERSUS, VERSUS_SECONDS, Value};
use crate::kit::{Mode, RngExt, Sprint};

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

pub const SPRINT: Sprint = Sprint {
    goal: "Shoot down the most",
    shorten: |settings, dice| {
        settings.set(&VERSUS, Value::Flag(true));
        settings.set_number(&VERSUS_SECONDS, 60);
        settings.set_number(&FIRST_STAGE, dice.random_range(1..=3));
    },
};

pub const ALL: &[Setting] = &[LIVES, ENEMY_FIRE, FIRST_STAGE, LOOPS, VERSUS, VERSUS_SECONDS];
