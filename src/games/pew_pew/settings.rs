//! What an owner can tune.

use super::twists::*;
use crate::kit::settings::{Setting, VERSUS, VERSUS_SECONDS, Value};
use crate::kit::{Mode, PartyRound, RngExt};

const ARCADE: &[Mode] = &[Mode::Arcade];

pub const LIVES: Setting =
    Setting::number("lives", 3, 1..=9).help("Ships for each player.").splitting_scores(&Mode::ALL);
pub const ENEMY_FIRE: Setting = Setting::number("enemy_fire", 100, 50..=150)
    .help("How often enemies fire, as a percentage.")
    .splitting_scores(&Mode::ALL);
pub const FIRST_STAGE: Setting = Setting::number("first_stage", 1, 1..=5)
    .help("Arcade: the stage that a match starts on.")
    .splitting_scores(ARCADE);
pub const LOOPS: Setting = Setting::number("loops", 2, 1..=4)
    .help("Arcade: times through the stages, each harder than the last, before the game is won.")
    .splitting_scores(ARCADE);

pub const PARTY_ROUND: PartyRound = PartyRound {
    goal: "Shoot down the most",
    twists: &[&FULL_POWER_GUNS, &TWINS, &BOMB_SUPPLY, &STORM],
    shorten: |settings, dice| {
        settings.set(&VERSUS, Value::Flag(true));
        settings.set_number(&VERSUS_SECONDS, 60);
        settings.set_number(&FIRST_STAGE, dice.random_range(1..=3));
    },
};

pub const ALL: &[Setting] = &[LIVES, ENEMY_FIRE, FIRST_STAGE, LOOPS, VERSUS, VERSUS_SECONDS];
