//! What an owner can tune, and the figures that tell the modes apart.

use super::twists::*;
use crate::kit::settings::{Setting, VERSUS, VERSUS_SECONDS, Value};
use crate::kit::{Mode, PartyRound, RngExt, Setup};

pub const LIVES: Setting =
    Setting::number("lives", 3, 1..=9).help("Ships for each player.").splitting_scores(&Mode::ALL);
pub const ROCK_SPEED: Setting = Setting::number("rock_speed", 100, 50..=200)
    .help("The speed of rocks, as a percentage.")
    .splitting_scores(&Mode::ALL);
pub const FIRST_WAVE: Setting = Setting::number("first_wave", 1, 1..=20)
    .help("The wave that a match starts on.")
    .splitting_scores(&Mode::ALL);

pub const PARTY_ROUND: PartyRound = PartyRound {
    goal: "Shoot rocks and rivals",
    twists: &[&BLACK_HOLE, &GALE, &COMETS, &ARSENAL, &GEM_RAIN],
    shorten: |settings, dice| {
        settings.set(&VERSUS, Value::Flag(true));
        settings.set_number(&VERSUS_SECONDS, 60);
        settings.set_number(&FIRST_WAVE, dice.random_range(1..=3));
    },
};

pub const ALL: &[Setting] = &[LIVES, ROCK_SPEED, FIRST_WAVE, VERSUS, VERSUS_SECONDS];

/// The 1979 machine showed 62.5 frames a second on a field 1,024 wide. This turns its speeds into ours.
const FROM_1979: f32 = 62.5 / 60.0 * 480.0 / 1024.0;

/// Distances are in stage pixels, and times in ticks.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    pub arcade: bool,
    pub versus: bool,
    pub rock_speed: f32,
    /// Everything is drawn this much larger than in Classic.
    pub scale: f32,
    pub thrust: f32,
    /// The share of its speed that a coasting ship loses.
    pub drag: f32,
    pub top_speed: f32,
    pub shot_speed: f32,
    pub shot_ticks: u32,
    pub points_per_life: u32,
}

impl Tuning {
    pub fn new(setup: &Setup) -> Self {
        let classic = Self {
            arcade: false,
            versus: false,
            rock_speed: setup.settings.number(&ROCK_SPEED) as f32 / 100.0,
            scale: 1.0,
            thrust: 0.075 * FROM_1979,
            drag: 0.004,
            top_speed: 8.0 * FROM_1979,
            shot_speed: 8.0 * FROM_1979,
            shot_ticks: (72.0 * 60.0 / 62.5) as u32,
            points_per_life: 10_000,
        };
        match setup.mode {
            Mode::Classic => classic,
            Mode::Arcade => Self {
                arcade: true,
                versus: setup.is_versus(),
                // The narrow stages have less room to dodge in.
                scale: setup.stage().pick([1.35, 1.22, 1.22]),
                thrust: 0.065,
                drag: 0.012,
                top_speed: 3.4,
                shot_speed: 6.8,
                shot_ticks: 34,
                points_per_life: if setup.is_versus() { u32::MAX } else { 500_000 },
                ..classic
            },
        }
    }
}
