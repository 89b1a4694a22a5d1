//! Asteroids: turn, thrust and fire, in a field that wraps.

mod bot;
mod rules;
mod settings;
mod twists;
mod view;

use crate::kit::prelude::*;
use crate::session::Game;

pub use rules::Asteroids;

pub const GAME: Game = Game::new::<rules::Asteroids, view::AsteroidsView, bot::RockBot>(&INFO);

static INFO: Info = Info {
    id: "asteroids",
    title: "Asteroids",
    settings: settings::ALL,
    logo: &view::LOGO,
    colors: [palette::ORANGE, palette::VIOLET],
    tune: |mode| (mode == Mode::Arcade).then_some(&view::THEMES[0]),
    how_to_play: [
        "Left and right turn. Up thrusts, and you keep drifting.",
        "Shoot the rocks into dust. The edges wrap around.",
        "Gather the gems: they multiply your points, up to ×25.",
    ],
    pitch: |setup| match setup.mode {
        Mode::Arcade if setup.is_versus() => "A dogfight among the rocks, against the clock",
        Mode::Arcade => "Together against rocks, hunters and bosses: join at any time",
        Mode::Classic => "The 1979 rules: four shots, saucers and hyperspace",
    },
    controls: |mode| match mode {
        Mode::Arcade => &[(Control::Up, "Fly"), (Control::A, "Fire"), (Control::B, "Shield")],
        Mode::Classic => &[(Control::Up, "Fly"), (Control::A, "Fire"), (Control::B, "Jump")],
    },
    warm_up_ticks: seconds(8),
    offers_teams: true,
    party_round: settings::PARTY_ROUND,
};
