//! What an owner can tune.

use super::twists::*;
use crate::kit::settings::Setting;
use crate::kit::{Mode, PartyRound, Setup, Skill, seconds};

const ARCADE: &[Mode] = &[Mode::Arcade];
const CLASSIC: &[Mode] = &[Mode::Classic];

pub const STEP_MS: Setting = Setting::number("step_ms", 100, 40..=250)
    .help("Milliseconds to cross one cell. Lower is faster.")
    .splitting_scores(&Mode::ALL);

pub const ROUNDS: Setting = Setting::number("rounds", 5, 1..=20)
    .help("Arcade: rounds in a match of two or more. A tie adds up to three.");

pub const LIVES: Setting =
    Setting::number("lives", 3, 1..=9).help("Arcade: lives on the solo ladder.").splitting_scores(ARCADE);

pub const CLOSE_AFTER_SECONDS: Setting = Setting::number("close_after_seconds", 18, 5..=120)
    .help("Arcade: how long a round runs before the walls close in.")
    .splitting_scores(ARCADE);

pub const CLASSIC_SIZE: Setting = Setting::number("classic_size", 50, 20..=50)
    .help("Classic: cells along each side of the field.")
    .splitting_scores(CLASSIC);

pub const CLASSIC_RIVAL: Setting = Setting::choice("classic_rival", Skill::Normal as usize, &Skill::NAMES)
    .help("Classic: the skill of the rival who takes on a lone player.")
    .splitting_scores(CLASSIC);

pub const PARTY_ROUND: PartyRound = PartyRound {
    goal: "Cut your rivals off",
    twists: &[&METEORS, &FREE_BOOST, &GOLD_RUSH, &SPRINGS, &DOTTED, &BULLDOZERS, &TURBO, &SHORT],
    shorten: |settings, _| {
        settings.set_number(&ROUNDS, 3);
        settings.set_number(&CLOSE_AFTER_SECONDS, 8);
    },
};

pub const ALL: &[Setting] = &[STEP_MS, ROUNDS, LIVES, CLOSE_AFTER_SECONDS, CLASSIC_SIZE, CLASSIC_RIVAL];

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// Boost, jumps, prizes, dissolving trails, closing walls and a moment's grace before a crash.
    pub arcade: bool,
    /// Team-mates ride through one another's trails.
    pub teams: bool,
    pub step_ms: u32,
    pub close_after_ticks: u32,
}

impl Tuning {
    pub fn new(setup: &Setup) -> Self {
        Self {
            arcade: setup.mode == Mode::Arcade,
            teams: setup.teams,
            step_ms: setup.settings.number(&STEP_MS),
            close_after_ticks: seconds(setup.settings.number(&CLOSE_AFTER_SECONDS)),
        }
    }
}
