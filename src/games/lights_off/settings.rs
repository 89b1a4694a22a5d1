//! What an owner can tune.

use crate::kit::settings::{Kind, Setting};
use crate::kit::{Mode, Sprint};

pub const START_SECONDS: Setting = Setting::new(
    "start_seconds",
    "Arcade: the clock that a lone player starts with.",
    Kind::Number { default: 60, min: 15, max: 300 },
)
.splitting_scores(&[Mode::Arcade]);
pub const RACE_BOARDS: Setting = Setting::new(
    "race_boards",
    "Arcade: boards that win a race.",
    Kind::Number { default: 8, min: 2, max: 20 },
);
pub const RACE_SECONDS: Setting = Setting::new(
    "race_seconds",
    "Arcade: after this long, whoever leads a race wins it.",
    Kind::Number { default: 180, min: 30, max: 900 },
);
pub const CLASSIC_BOARDS: Setting = Setting::new(
    "classic_boards",
    "Classic: boards in a match.",
    Kind::Number { default: 10, min: 1, max: 30 },
)
.splitting_scores(&[Mode::Classic]);
pub const CLASSIC_SIZE: Setting = Setting::new(
    "classic_size",
    "Classic: lamps along each side.",
    Kind::Number { default: 5, min: 3, max: 7 },
)
.splitting_scores(&[Mode::Classic]);

pub const SPRINT: Sprint = Sprint {
    goal: "Darken six buildings",
    shorten: |settings, _| {
        settings.set_number(&RACE_BOARDS, 6);
        settings.set_number(&RACE_SECONDS, 60);
    },
};

pub const ALL: &[Setting] = &[START_SECONDS, RACE_BOARDS, RACE_SECONDS, CLASSIC_BOARDS, CLASSIC_SIZE];
