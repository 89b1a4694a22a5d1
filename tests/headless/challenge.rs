//! The daily challenge, played through the shell.

use upright::kit::{Stage, seconds};
use upright::shell::{Opening, Report, StartupData};

use crate::cabinet::{Cabinet, GAMES, first_start};

fn playing(config: &str, today: &str, seed: u64) -> Cabinet {
    let stored = StartupData { today: today.into(), seed, ..first_start() };
    let mut cabinet = Cabinet::with_stored(GAMES, config, Opening::Attract, stored);
    cabinet.keys("1 Down Left 1 1");
    cabinet
}

fn game(cabinet: &Cabinet) -> String {
    let game =
        |report: &Report| if let Report::GameStart { game, .. } = report { Some(game.clone()) } else { None };
    cabinet.reports().find_map(game).unwrap()
}

#[test]
fn everybody_gets_one_game_and_one_seed_for_the_day() {
    let picture = |today, seed| {
        let mut cabinet = playing("", today, seed);
        cabinet.wait(seconds(8));
        (game(&cabinet), cabinet.frame(Stage::Standard.size()))
    };
    let (first, others) =
        (picture("2027-01-03", 1), [("2027-01-03", 2), ("2027-01-08", 1), ("2027-01-04", 1)]);
    let likeness = others.map(|(today, seed)| {
        let (game, frame) = picture(today, seed);
        (game == first.0, frame.insets()[0].looks_like(&first.1.insets()[0]))
    });
    assert_eq!(likeness, [(true, true), (true, false), (false, false)]);
}

#[test]
fn it_costs_a_credit_is_for_one_at_a_time_and_has_its_own_table() {
    let mut cabinet = playing("cabinet.free_play = false", "2027-01-04", 1);
    assert!(cabinet.screen() == "challenges" && cabinet.shows("insert a coin"));
    cabinet.keys("5 5 1 2");
    assert_eq!((cabinet.screen(), cabinet.books().balance.credits), ("play", 1));
    cabinet.wait_for("initials");
    cabinet.wait(60);
    cabinet.keys("Down Space Space Space");
    let score = cabinet.last_scores()[0].1;
    assert_eq!(cabinet.saved_scores(), [format!("{},daily,day=2027-01-04,1,BAA,{score}", game(&cabinet))]);
    assert!(!cabinet.reports().any(|report| matches!(report, Report::Record { .. })));
    cabinet.wait_for("attract");
    assert!(cabinet.comes_to_show("BAA", 130));
    cabinet.keys("1");
    assert!(cabinet.screen() == "challenges" && cabinet.shows("1st  BAA"));
}
