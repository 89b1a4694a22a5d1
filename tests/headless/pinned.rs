//! Seeded matches and whole visits, against the files in `pinned/`. After a change that is meant to
//! alter them, run these with `UPDATE_EXPECT=1` and read the diff.

use std::fmt::Write;

use expect_test::expect_file;
use upright::controls::Raw;
use upright::games;
use upright::kit::picture::Frame;
use upright::kit::settings::{Settings, VERSUS, Value};
use upright::kit::sound::Cues;
use upright::kit::{Dice, Input, Mode, Player, Seat, SeedableRng, Setup, Skill, seconds, vec2};
use upright::library::{Collection, Entry, GameFailure};
use upright::session::{Command, Game};
use upright::shell::Event;

use crate::cabinet::Cabinet;
use crate::contract::mash;

/// Random presses never solve a Classic board of Lights Off.
const LONGEST_MASHING: u32 = seconds(240);

fn outcome(game: &Game, setup: &Setup, seed: u64) -> String {
    let has_people = setup.players.contains(&Some(Player::Person));
    let mut session = game.start(setup, seed);
    let (mut input, mut dice, mut cues) = (Input::default(), Dice::seed_from_u64(seed), Cues::default());
    let mut ticks = 0;
    while session.status().outcome.is_none() && !(has_people && ticks == LONGEST_MASHING) {
        for (tick, seat) in [(60, Seat::ALL[3]), (900, Seat::ALL[1])] {
            if has_people && ticks == tick && session.status().players[seat] != Some(Player::Person) {
                session.apply(&Command::Join(seat), &mut cues);
            }
        }
        mash(&mut input, &mut dice);
        session.tick(&input, &mut cues);
        cues.clear();
        ticks += 1;
    }
    let status = session.status();
    let progress = session.progress().unwrap_or_default();
    format!("{ticks} ticks, {:?} {:?} {progress}", status.outcome, status.scores).trim_end().into()
}

#[test]
fn seeded_matches_end_as_they_did() {
    let mut lines = String::new();
    for game in games::ALL {
        let versus = game.info.offers_versus().then_some(("versus", Mode::Arcade));
        for (name, mode) in Mode::ALL.map(|mode| (mode.name(), mode)).into_iter().chain(versus) {
            let mut settings = Settings::default();
            settings.set(&VERSUS, Value::Flag(name == "versus"));
            let [easy, normal, hard, champion] = Skill::ALL.map(Player::Bot);
            let line_ups = [
                ("bots", [hard, easy, normal, champion]),
                ("equals", [normal; 4]),
                ("people", [Player::Person, easy, Player::Person, normal]),
            ];
            for (count, (who, line_up)) in (1..=4).flat_map(|count| line_ups.map(|line_up| (count, line_up)))
            {
                let players = Seat::ALL.map(|seat| (seat.index() < count).then_some(line_up[seat]));
                let setup = Setup::new(mode, settings.clone(), players);
                let outcome = outcome(game, &setup, count as u64);
                writeln!(lines, "{} {name} {count} {who}: {outcome}", game.info.id).unwrap();
            }
        }
    }
    expect_file!["pinned/matches.txt"].assert_eq(&lines);
}

/// A step is keys to tap, a number of ticks to wait, `until SCREEN`, `choose ROW`, or an outside event.
pub const VISITS: [(&str, &str, &str); 10] = [
    (
        "One player signs the table",
        "games.light-cycles.lives = 1",
        "10; 450; 500; 1; 1; 1; until play; 130; until results; 60; until initials; Down Space Up Space Space; 40; \
         Right; Return; Right Return; Escape; Escape",
    ),
    (
        "Friends pause, restart and leave",
        "",
        "1; 2; Right; 1; Up Space; Down 1; until play; 400; 4; Escape; 20; Down Return; 200; 1; 20; Up Return",
    ),
    (
        "A coin kiosk, continued and abandoned",
        "cabinet = { kiosk = true, free_play = false, idle_seconds = 20 }\ngames.pew-pew = { lives = 1 }",
        "1; Left Left; 1; 1; 5 1; 1; until play; 2; 5 2; 1100; Space; 1000; 5 1; 1300; until attract",
    ),
    (
        "A party",
        "games = { light-cycles.enabled = false, pew-pew.enabled = false }",
        "1; Left; 1; 1; until party-card; 50; Space; until play; 600; until standings; 3; 200; until party-choice; until party-card; \
         until results; 60; 2; Return",
    ),
    (
        "The operator interrupts a match",
        "cabinet.pin = '1234'",
        "1 1 1; until play; 200; F2; 1 2 3 5 Return; F2; 1 2 3 4 Return; choose Games; choose Snake; Down Right; \
         Escape Escape; choose Input test; Escape; choose Screen test; Right; Escape; choose Cabinet; choose name; \
         Backspace X Return; Escape; choose Bookkeeping; F2; 20; Return; 60",
    ),
    (
        "An external game",
        "cabinet.free_play = false",
        "library; 1; Left; 1; Down; 1; 5 1; fail; 50; 1; 1; 700; end; 50; Escape",
    ),
    (
        "Teams, with a handicap",
        "games.light-cycles.rounds = 1",
        "1 1 2; Left; Up Left Left Space; Down Space; until play; 200; until results; 200",
    ),
    (
        "The daily challenge",
        "",
        "date 2027-01-04; 1 Down Left; 1; 1; 200; until results; 200; until initials; 60; Space Space Space; 90; 1; Right 1",
    ),
    (
        "A tournament",
        "",
        "1 Down Left 1 Right 1; 1; 1 1 1; 1 Down 1 1 1; 1 1 Down 1 1; 1 1 1 Down 1; 1 Up 1 1 1; Left Left 1; Right 1; 40; 1 2; 3; Escape; 20; Return; \
         until results; 200; 1; 40; 1 Right 1; 60; Left 1; Right 1",
    ),
    ("A pad is pulled", "", "plug; 1 1 2 1; until play; 100; pull; 50; plug; Return; 60"),
];

pub fn take_step(cabinet: &mut Cabinet, step: &str) {
    match step {
        "plug" => cabinet.plug(0),
        "pull" => cabinet.send(Event::Raw(Raw::Disconnected(0))),
        "fail" => cabinet.send(Event::ExternalEnded(Err(GameFailure("It is broken.".into())))),
        "end" => cabinet.send(Event::ExternalEnded(Ok(()))),
        "library" => {
            let entry = |title: &str| Entry {
                title: title.into(),
                file: Some(std::path::Path::new(title).into()),
                ..Entry::default()
            };
            let entries = vec![entry("Alpha"), entry("Beta")];
            let collection =
                Collection { id: "old".into(), title: "Old".into(), entries, ..Collection::default() };
            cabinet
                .send(Event::Library(vec![Collection { folder: Some("old".into()), ..collection }.into()]));
        }
        _ if let Some(date) = step.strip_prefix("date ") => cabinet.send(Event::Calendar(date.into(), 12)),
        _ if let Some(screen) = step.strip_prefix("until ") => cabinet.wait_for(screen),
        _ if let Some(row) = step.strip_prefix("choose ") => cabinet.choose(&[row]),
        _ if let Ok(ticks @ 10..) = step.parse() => cabinet.wait(ticks),
        _ => cabinet.keys(step),
    }
}

#[test]
fn visits_read_as_they_did() {
    let mut lines = String::new();
    for (title, config, steps) in VISITS {
        writeln!(lines, "# {title}").unwrap();
        let mut cabinet = Cabinet::new(config);
        let mut reported = 0;
        for step in steps.split("; ") {
            take_step(&mut cabinet, step);
            writeln!(lines, "> {step}").unwrap();
            for report in cabinet.reports().skip(reported) {
                writeln!(lines, "{}", serde_json::to_string(report).unwrap()).unwrap();
                reported += 1;
            }
            let frame = cabinet.frame(vec2(640.0, 360.0));
            let labels = frame.labels().chain(frame.insets().iter().flat_map(Frame::labels));
            let mut words: Vec<_> = labels.map(|(text, _)| text).filter(|text| !text.is_empty()).collect();
            words.sort_unstable();
            writeln!(lines, "{}", words.join(" | ")).unwrap();
        }
        writeln!(lines, "{:?}\n{:?}\n", cabinet.saved_scores(), cabinet.books().total()).unwrap();
    }
    expect_file!["pinned/visits.txt"].assert_eq(&lines);
}
