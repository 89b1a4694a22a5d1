//! Lights Off: put the city to bed, five windows at a time.

mod bot;
mod rules;
mod settings;
mod twists;
mod view;

use crate::kit::prelude::*;
use crate::session::Game;

pub const GAME: Game = Game::new::<rules::LightsOff, view::LightsView, bot::LampBot>(&INFO);

static INFO: Info = Info {
    id: "lights-off",
    title: "Lights Off",
    settings: settings::ALL,
    logo: &view::LOGO,
    colors: [palette::GOLD, palette::AZURE],
    tune: |_| Some(&view::TUNE),
    how_to_play: [
        view::THE_RULE,
        "Put out every light, in as few presses as you can.",
        "In a race, a solve at par throws a spark at those ahead.",
    ],
    pitch: |setup| match (setup.mode, setup.head_count()) {
        (Mode::Arcade, ..=1) => "Beat the clock through ever harder buildings",
        (Mode::Arcade, _) => "A race: a solve at par scrambles those ahead",
        (Mode::Classic, ..=1) => "No clock: the fewer presses, the more points",
        (Mode::Classic, _) => "The first to solve each board takes its points",
    },
    controls: |mode| match mode {
        Mode::Arcade => &[(Control::Up, "Move"), (Control::A, "Flip"), (Control::B, "Undo")],
        Mode::Classic => &[(Control::Up, "Move"), (Control::A, "Flip")],
    },
    warm_up_ticks: seconds(9),
    offers_teams: false,
    party_round: settings::PARTY_ROUND,
};
