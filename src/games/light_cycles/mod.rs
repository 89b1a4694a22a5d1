//! Light Cycles: ride, leave a wall of light, and be the last one moving.

mod bot;
mod rules;
mod settings;
mod twists;
mod view;

use crate::kit::prelude::*;
use crate::session::Game;

pub use bot::Champion;

pub const GAME: Game = Game::new::<rules::LightCycles, view::CyclesView, bot::CycleBot>(&INFO);

static INFO: Info = Info {
    id: "light-cycles",
    title: "Light Cycles",
    settings: settings::ALL,
    logo: &view::LOGO,
    colors: [palette::CYAN, palette::VIOLET],
    tune: |_| Some(&view::TUNE),
    how_to_play: [
        "Your cycle leaves a wall of light. Touch any wall and you crash.",
        "Cut your rivals off. Boost, and jump a trail once a round.",
        "Crashed? Aim with the stick, and throw blocks at the rest.",
    ],
    pitch: |setup| match (setup.mode, setup.head_count()) {
        (Mode::Arcade, ..=1) => "Climb a ladder of ever tougher rivals",
        (Mode::Arcade, _) => "A point for every rider you outlive, and every kill",
        (Mode::Classic, _) => "One round, no boost: last rider wins",
    },
    controls: |mode| match mode {
        Mode::Arcade => &[(Control::Up, "Steer"), (Control::A, "Boost"), (Control::B, "Jump")],
        Mode::Classic => &[(Control::Up, "Steer")],
    },
    warm_up_ticks: seconds(6),
    offers_teams: true,
    party_round: settings::PARTY_ROUND,
};
