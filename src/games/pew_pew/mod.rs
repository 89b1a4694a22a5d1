//! Pew Pew: a vertical shooter for up to four.

mod bot;
mod rules;
mod settings;
mod twists;
mod view;

use crate::kit::prelude::*;
use crate::session::Game;

pub use rules::PewPew;

pub const GAME: Game = Game::new::<rules::PewPew, view::PewView, bot::GunBot>(&INFO);

static INFO: Info = Info {
    id: "pew-pew",
    title: "Pew Pew",
    settings: settings::ALL,
    logo: &view::LOGO,
    colors: [palette::MAGENTA, palette::AZURE],
    tune: |_| Some(&view::THEMES[0]),
    how_to_play: [
        "Hold fire and dodge. Only your cockpit can be hit.",
        "Shoot the green saucers, and catch the prize in your colour.",
        "Wipe out squads to multiply your points. Shoot a captor to win a ship back.",
    ],
    pitch: |setup| match setup.mode {
        Mode::Arcade if setup.is_versus() => "Endless ships, and a race for points against the clock",
        Mode::Arcade => "Five stages and five bosses, together: join at any time",
        Mode::Classic => "One gun against endless, quickening waves",
    },
    controls: |mode| match mode {
        Mode::Arcade => &[(Control::Up, "Fly"), (Control::A, "Fire"), (Control::B, "Bomb")],
        Mode::Classic => &[(Control::Up, "Move"), (Control::A, "Fire")],
    },
    warm_up_ticks: seconds(9),
    offers_teams: false,
    party_round: settings::PARTY_ROUND,
};
