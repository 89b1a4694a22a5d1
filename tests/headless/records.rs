//! Dated scores and the record holders' runs, played through the shell.

use upright::kit::{Dice, Player, RngExt, SeedableRng, seconds};
use upright::records::{Record, Runs};
use upright::shell::{Event, Opening, Report, Request, Selection, StartupData};

use crate::cabinet::{Cabinet, GAMES};

const ONE_LIFE: &str = "games.light-cycles.lives = 1";

fn start(cabinet: &mut Cabinet, game: usize) {
    let players = [Some(Player::Person), None, None, None];
    cabinet.shell.open(Opening::Play { selection: Selection::Game(game), players }, &mut cabinet.out);
}

/// The first letter is this many after A.
fn sign(cabinet: &mut Cabinet, letter: usize) {
    cabinet.wait_for("initials");
    cabinet.wait(60);
    cabinet.keys(&format!("{}Space Space Space", "Down ".repeat(letter)));
}

#[test]
fn tables_show_today_this_week_and_all_time_and_a_wrong_clock_loses_nothing() {
    let mut cabinet = Cabinet::new(ONE_LIFE);
    for (letter, date) in
        ["2026-12-01", "2027-01-04", "2027-01-06", "1970-01-01", "2099-01-01"].into_iter().enumerate()
    {
        cabinet.send(Event::Calendar(date.into(), 12));
        start(&mut cabinet, 0);
        sign(&mut cabinet, letter);
    }
    let stored = StartupData { today: "2027-01-06".into(), ..cabinet.stored() };
    let mut later = Cabinet::with_stored(GAMES, ONE_LIFE, Opening::Attract, stored);
    later.keys("1 Down 1");
    for (period, letters) in [("All time", "ABCDE"), ("This week", "BC"), ("Today", "C")] {
        later.wait(seconds(2));
        let shown: String = "ABCDE".chars().filter(|letter| later.shows(&format!("{letter}AA"))).collect();
        assert_eq!((later.count(period), &*shown), (2, letters));
        later.keys("Down");
    }
}

#[test]
fn a_record_is_reported_once() {
    let mut cabinet = Cabinet::new(ONE_LIFE);
    start(&mut cabinet, 0);
    sign(&mut cabinet, 1);
    let records: Vec<_> =
        cabinet.reports().filter(|report| matches!(report, Report::Record { .. })).collect();
    let score = cabinet.last_scores()[0].1;
    assert_eq!(
        serde_json::to_value(records).unwrap(),
        serde_json::json!([{ "event": "record", "game": "light-cycles", "player": 1, "rank": 1, "score": score }])
    );
}

/// A cabinet with one game, in which "BAA" holds the record.
fn with_a_record(game: usize) -> (String, StartupData) {
    let others = GAMES.iter().enumerate().filter(|&(other, _)| other != game);
    let mut config: String =
        others.map(|(_, other)| format!("games.{}.enabled = false\n", other.info.id)).collect();
    config += ["games.light-cycles.lives = 9", "", "", "games.asteroids.versus = false", ""][game];
    let (mut cabinet, mut dice) = (Cabinet::new(&config), Dice::seed_from_u64(1));
    start(&mut cabinet, game);
    while cabinet.screen() == "play" {
        cabinet.keys(["Up", "Down", "Left", "Right", "Space", "RShift"][dice.random_range(0..6)]);
        cabinet.wait(dice.random_range(0..20));
    }
    sign(&mut cabinet, 1);
    (config, cabinet.stored())
}

fn has_dropped_a_run(cabinet: &Cabinet) -> bool {
    cabinet.out.requests.contains(&Request::SaveRuns(Runs::default()))
}

#[test]
fn attract_mode_plays_each_record_holders_run_under_their_initials_and_then_their_table() {
    for game in 0..GAMES.len() {
        let (config, stored) = with_a_record(game);
        let config = config.replace("versus = false", "versus = true");
        let mut cabinet = Cabinet::with_stored(GAMES, &config, Opening::Attract, stored);
        assert!(cabinet.comes_to_show("BAA", 12) && !cabinet.shows("1st"), "{game}");
        assert!(cabinet.comes_to_show("1st", 16) && cabinet.comes_to_show("How to play", 9), "{game}");
        assert!(!has_dropped_a_run(&cabinet), "{game}");
    }
}

#[test]
fn a_run_that_plays_differently_is_dropped_and_its_score_stays() {
    let (config, stored) = with_a_record(1);
    let mut json: serde_json::Value = serde_json::from_str(&stored.runs.to_json()).unwrap();
    json["runs"][0]["run"]["seed"] = 7.into();
    let runs = Runs::from_json(json.to_string().as_bytes()).unwrap();
    let mut cabinet = Cabinet::with_stored(GAMES, &config, Opening::Attract, StartupData { runs, ..stored });
    assert!(!cabinet.comes_to_show("BAA", 24) && has_dropped_a_run(&cabinet));
    assert!(cabinet.comes_to_show("BAA", 4) && cabinet.shows("1st"));
}
