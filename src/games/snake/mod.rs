//! Snake: eat, grow, and keep clear of what you have become.

mod bot;
mod rules;
mod settings;
mod twists;
mod view;

use crate::kit::prelude::*;
use crate::session::Game;

pub const GAME: Game = Game::new::<rules::SnakeGame, view::SnakeView, bot::SnakeBot>(&INFO);

static INFO: Info = Info {
    id: "snake",
    title: "Snake",
    settings: settings::ALL,
    logo: &view::LOGO,
    colors: [palette::GREEN, palette::CYAN.darker(0.3)],
    tune: |_| Some(&view::TUNE),
    how_to_play: [
        "Eat whole trails, and mice, to multiply your points.",
        "Never bite a wall, a bug or a body. Head to head, the longer wins.",
        "Dashing is fast, but costs length.",
    ],
    pitch: |setup| match (setup.mode, setup.head_count()) {
        (Mode::Arcade, ..=1) => "Eat your way through four lands and their bosses",
        (Mode::Arcade, _) => "A feeding frenzy against the clock: the fallen are food",
        (Mode::Classic, ..=1) => "One life and one apple at a time",
        (Mode::Classic, _) => "One life each: last snake wins",
    },
    controls: |mode| match mode {
        Mode::Arcade => &[(Control::Up, "Steer"), (Control::A, "Dash")],
        Mode::Classic => &[(Control::Up, "Steer")],
    },
    warm_up_ticks: seconds(14),
    offers_teams: true,
    party_round: settings::PARTY_ROUND,
};
