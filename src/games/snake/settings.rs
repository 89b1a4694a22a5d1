//! What an owner can tune.

use crate::kit::settings::{Kind, Setting};
use crate::kit::{Mode, Sprint};

const ARCADE: &[Mode] = &[Mode::Arcade];

pub const STEP_MS: Setting = Setting::new(
    "step_ms",
    "Milliseconds to cross one cell. Arcade starts at this and quickens to 60% of it.",
    Kind::Number { default: 150, min: 60, max: 300 },
)
.splitting_scores(&Mode::ALL);

pub const LIVES: Setting =
    Setting::new("lives", "Arcade: lives for a lone player.", Kind::Number { default: 3, min: 1, max: 9 })
        .splitting_scores(ARCADE);

pub const APPLES: Setting = Setting::new(
    "apples",
    "Arcade: apples that clear a level.",
    Kind::Number { default: 10, min: 3, max: 40 },
)
.splitting_scores(ARCADE);

pub const ROUNDS: Setting =
    Setting::new("rounds", "Arcade: rounds in a battle.", Kind::Number { default: 3, min: 1, max: 12 });

pub const ROUND_SECONDS: Setting = Setting::new(
    "round_seconds",
    "Arcade: the length of each.",
    Kind::Number { default: 45, min: 15, max: 300 },
);

pub const CLASSIC_SIZE: Setting = Setting::new(
    "classic_size",
    "Classic: cells along each side of the field.",
    Kind::Number { default: 20, min: 10, max: 40 },
)
.splitting_scores(&[Mode::Classic]);

pub const SPRINT: Sprint = Sprint {
    goal: "Eat the most",
    shorten: |settings, _| {
        settings.set_number(&ROUNDS, 1);
        settings.set_number(&ROUND_SECONDS, 60);
    },
};

pub const ALL: &[Setting] = &[STEP_MS, LIVES, APPLES, ROUNDS, ROUND_SECONDS, CLASSIC_SIZE];
