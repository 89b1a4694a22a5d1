//! Catch: a star falls, and everyone who is under it scores. `docs/adding-a-game.md` explains it.

mod bot;
mod rules;
mod view;

use crate::kit::picture::palette;
use crate::kit::{Control, Info, PartyRound, seconds};
use crate::session::Game;

pub const GAME: Game = Game::new::<rules::Catch, view::CatchView, bot::CatchBot>(&INFO);

static INFO: Info = Info {
    id: "catch",
    title: "Catch",
    settings: &[rules::SECONDS],
    logo: &view::LOGO,
    colors: [palette::GOLD, palette::AZURE],
    tune: |_| None,
    how_to_play: ["A star falls.", "Get your basket under it.", "The most stars win."],
    pitch: |_| "Catch the stars",
    controls: |_| &[(Control::Up, "Move")],
    warm_up_ticks: seconds(3),
    offers_teams: false,
    party_round: PartyRound {
        goal: "Catch the most",
        twists: &[],
        shorten: |all, _| all.set_number(&rules::SECONDS, 40),
    },
};
