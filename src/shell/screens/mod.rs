//! One file for each screen. Each owns its state, and knows the others only as routes.

mod attract;
mod challenges;
mod config_problem;
mod entrant_name;
mod external;
mod initials;
mod input_test;
mod library;
mod lobby;
mod operator;
mod pause;
mod picker;
mod pin;
mod play;
mod remap;
mod results;
mod scores;
mod screen_test;
mod sign_up;
mod text_entry;
mod tournament;

use super::matches::Match;
use super::output::Output;
use super::screen::{Route, Screen};
use super::services::Services;
use super::sounds;

pub fn open(route: Route, services: &mut Services, out: &mut Output) -> Box<dyn Screen> {
    match route {
        Route::Attract => Box::new(attract::Attract::new(&services.catalogue)),
        Route::Picker { pick, line_up, is_gathering } => {
            Box::new(picker::Picker::new(pick, line_up, is_gathering, services))
        }
        Route::Library(collection) => Box::new(library::Library::new(collection, &services.recent)),
        Route::External { program, is_free } => {
            Box::new(external::External::launch(program, is_free, services, out))
        }
        Route::Lobby(selection, setup) if !selection.is_open() => {
            open(Route::back_from(selection, setup.players), services, out)
        }
        Route::Lobby(selection, setup) => Box::new(lobby::Lobby::new(selection, setup, services)),
        Route::Play { selection, setup, is_free: false } if !services.catalogue.has(selection.into()) => {
            open(Route::back_from(selection, setup.players), services, out)
        }
        Route::Play { selection, setup, is_free: false }
            if !services.credits.affords(setup.people_count()) =>
        {
            out.cues.play(&sounds::REFUSE);
            open(Route::Lobby(selection, setup), services, out)
        }
        Route::Play { selection, setup, is_free } => {
            Box::new(play::Play::new(Match::start(selection, &setup, is_free, services, out)))
        }
        Route::Pause(summary, lost) => Box::new(pause::Pause::new(summary, lost)),
        Route::Results(summary, unsigned) => {
            Box::new(results::Results::new(summary, unsigned, &mut out.cues))
        }
        Route::Initials { summary, unsigned, then_show_table } => {
            Box::new(initials::Initials::new(summary, unsigned, then_show_table, &mut out.cues))
        }
        Route::Scores { game, mode, signed } => {
            Box::new(scores::ScoresScreen::new(game, mode, signed, services))
        }
        Route::Service { by_chord } if !services.settings().pin.is_empty() => {
            Box::new(pin::Pin::unlock(by_chord))
        }
        Route::Service { by_chord } | Route::Operator { by_chord } => {
            Box::new(operator::Operator::new(by_chord, services))
        }
        Route::Challenges => Box::new(challenges::Challenges::new(services)),
        Route::Tournament if services.tournament().rounds.is_empty() => Box::new(sign_up::SignUp::default()),
        Route::Tournament => Box::new(tournament::TournamentScreen::new(services, &mut out.cues)),
        Route::EntrantName(seat) => Box::new(entrant_name::EntrantName::new(seat)),
        Route::FirstPin => Box::new(pin::Pin::first()),
        Route::TextEntry(keypad) => Box::new(text_entry::TextEntry(keypad)),
        Route::Remap(seat) => Box::new(remap::RemapScreen::new(seat)),
        Route::InputTest => Box::new(input_test::InputTest::default()),
        Route::ScreenTest => Box::new(screen_test::ScreenTest::default()),
        Route::ConfigProblem => Box::new(config_problem::ConfigProblem),
    }
}
