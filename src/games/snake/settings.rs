//! What an owner can tune.

use super::twists::*;
use crate::kit::settings::Setting;
use crate::kit::{Mode, PartyRound};

const ARCADE: &[Mode] = &[Mode::Arcade];

pub const STEP_MS: Setting = Setting::number("step_ms", 150, 60..=300)
    .help("Milliseconds to cross one cell. Arcade starts at this and quickens to 60% of it.")
    .splitting_scores(&Mode::ALL);

pub const LIVES: Setting =
    Setting::number("lives", 3, 1..=9).help("Arcade: lives for a lone player.").splitting_scores(ARCADE);

pub const APPLES: Setting =
    Setting::number("apples", 10, 3..=40).help("Arcade: apples that clear a level.").splitting_scores(ARCADE);

pub const ROUNDS: Setting = Setting::number("rounds", 3, 1..=12).help("Arcade: rounds in a battle.");

pub const ROUND_SECONDS: Setting =
    Setting::number("round_seconds", 45, 15..=300).help("Arcade: the length of each.");

pub const CLASSIC_SIZE: Setting = Setting::number("classic_size", 20, 10..=40)
    .help("Classic: cells along each side of the field.")
    .splitting_scores(&[Mode::Classic]);

pub const PARTY_ROUND: PartyRound = PartyRound {
    goal: "Eat the most",
    twists: &[&STAMPEDE, &HOT_SAUCE, &MAGNET, &SPURT, &RUSH_HOUR, &SWARM],
    shorten: |settings, _| {
        settings.set_number(&ROUNDS, 1);
        settings.set_number(&ROUND_SECONDS, 60);
    },
};

pub const ALL: &[Setting] = &[STEP_MS, LIVES, APPLES, ROUNDS, ROUND_SECONDS, CLASSIC_SIZE];

/// What differs from round to round.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// Dashing, bonuses and faster growth.
    pub arcade: bool,
    /// Beaten snakes come back.
    pub hatching: bool,
    /// Team-mates pass through one another.
    pub teams: bool,
    /// Lone apples in Classic, and trails in Arcade.
    pub apples: usize,
    pub trails: u32,
    pub berry_growth: u32,
    /// How far into the round bonuses still appear.
    pub bonus_ticks: u32,
    pub step_ms: u32,
}
