//! What an owner can tune, and the rules of a round that follow from it.

use crate::kit::settings::{Kind, Setting};
use crate::kit::{Mode, Setup, Skill, Sprint, seconds};

const ARCADE: &[Mode] = &[Mode::Arcade];
const CLASSIC: &[Mode] = &[Mode::Classic];

pub const STEP_MS: Setting = Setting::new(
    "step_ms",
    "Milliseconds to cross one cell. Lower is faster.",
    Kind::Number { default: 100, min: 40, max: 250 },
)
.splitting_scores(&Mode::ALL);

pub const ROUNDS: Setting = Setting::new(
    "rounds",
    "Arcade: rounds in a match of two or more. A tie adds up to three.",
    Kind::Number { default: 5, min: 1, max: 20 },
);

pub const LIVES: Setting =
    Setting::new("lives", "Arcade: lives on the solo ladder.", Kind::Number { default: 3, min: 1, max: 9 })
        .splitting_scores(ARCADE);

pub const CLOSE_AFTER_SECONDS: Setting = Setting::new(
    "close_after_seconds",
    "Arcade: how long a round runs before the walls close in.",
    Kind::Number { default: 18, min: 5, max: 120 },
)
.splitting_scores(ARCADE);

pub const CLASSIC_SIZE: Setting = Setting::new(
    "classic_size",
    "Classic: cells along each side of the field.",
    Kind::Number { default: 50, min: 20, max: 50 },
)
.splitting_scores(CLASSIC);

pub const CLASSIC_RIVAL: Setting = Setting::new(
    "classic_rival",
    "Classic: the skill of the rival who takes on a lone player.",
    Kind::Choice { default: Skill::Normal as usize, names: &Skill::NAMES },
)
.splitting_scores(CLASSIC);

pub const SPRINT: Sprint = Sprint {
    goal: "Outlive your rivals",
    shorten: |settings, _| {
        settings.set_number(&ROUNDS, 3);
        settings.set_number(&CLOSE_AFTER_SECONDS, 8);
    },
};

pub const ALL: &[Setting] = &[STEP_MS, ROUNDS, LIVES, CLOSE_AFTER_SECONDS, CLASSIC_SIZE, CLASSIC_RIVAL];

#[derive(Clone, Copy)]
pub struct Rules {
    /// Boost, dissolving trails, closing walls and a moment's grace before a crash.
    pub arcade: bool,
    pub step_ms: u32,
    pub close_after_ticks: u32,
}

impl Rules {
    pub fn new(setup: &Setup) -> Self {
        Self {
            arcade: setup.mode == Mode::Arcade,
            step_ms: setup.settings.number(&STEP_MS),
            close_after_ticks: seconds(setup.settings.number(&CLOSE_AFTER_SECONDS)),
        }
    }
}
