//! What an owner can tune.

use super::twists::*;
use crate::kit::settings::Setting;
use crate::kit::{Mode, PartyRound};

pub const START_SECONDS: Setting = Setting::number("start_seconds", 60, 15..=300)
    .help("Arcade: the clock that a lone player starts with.")
    .splitting_scores(&[Mode::Arcade]);
pub const RACE_BOARDS: Setting =
    Setting::number("race_boards", 8, 2..=20).help("Arcade: boards that win a race.");
pub const RACE_SECONDS: Setting = Setting::number("race_seconds", 180, 30..=900)
    .help("Arcade: after this long, whoever leads a race wins it.");
pub const CLASSIC_BOARDS: Setting = Setting::number("classic_boards", 10, 1..=30)
    .help("Classic: boards in a match.")
    .splitting_scores(&[Mode::Classic]);
pub const CLASSIC_SIZE: Setting = Setting::number("classic_size", 5, 3..=7)
    .help("Classic: lamps along each side.")
    .splitting_scores(&[Mode::Classic]);

pub const PARTY_ROUND: PartyRound = PartyRound {
    goal: "Darken six buildings",
    twists: &[&FOG, &MIRROR, &SURVEYOR, &ELECTRICIAN],
    shorten: |settings, _| {
        settings.set_number(&RACE_BOARDS, 6);
        settings.set_number(&RACE_SECONDS, 60);
    },
};

pub const ALL: &[Setting] = &[START_SECONDS, RACE_BOARDS, RACE_SECONDS, CLASSIC_BOARDS, CLASSIC_SIZE];
