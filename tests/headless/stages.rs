//! What holds on all three stages.

use upright::kit::picture::{Face, Frame};
use upright::kit::{Player, Rect, Skill, Stage};
use upright::shell::{Event, Opening, Selection};

use crate::cabinet::{Cabinet, GAMES};
use crate::pinned::{VISITS, take_step};

fn cabinet_on(stage: Stage, config: &str) -> Cabinet {
    let mut cabinet = Cabinet::new(config);
    cabinet.send(Event::Shape(stage));
    cabinet
}

fn cut_text(frame: &Frame) -> Option<&str> {
    let mut labels = frame.labels().chain(frame.insets().iter().flat_map(Frame::labels));
    labels.find(|(text, area)| Face::Body.width(text) > area.w + 0.5).map(|(text, _)| text)
}

#[test]
fn no_game_cuts_its_text_in_its_first_minute() {
    for (stage, game) in
        Stage::ALL.into_iter().flat_map(|stage| (0..GAMES.len()).map(move |game| (stage, game)))
    {
        for crew in [1, 4] {
            let mut cabinet = cabinet_on(stage, "");
            let players = std::array::from_fn(|seat| (seat < crew).then_some(Player::Bot(Skill::Hard)));
            cabinet.shell.open(Opening::Play { selection: Selection::Game(game), players }, &mut cabinet.out);
            for _ in 0..120 {
                cabinet.wait(30);
                assert_eq!(cut_text(&cabinet.frame(stage.size())), None, "{game} on {stage:?}");
            }
        }
    }
}

#[test]
fn text_stays_whole_and_on_the_screen_throughout_every_visit() {
    for (stage, (title, config, steps)) in
        Stage::ALL.into_iter().flat_map(|stage| VISITS.map(|visit| (stage, visit)))
    {
        let mut cabinet = cabinet_on(stage, config);
        for step in steps.split("; ") {
            take_step(&mut cabinet, step);
            let frame = cabinet.frame(stage.size());
            assert_eq!(cut_text(&frame), None, "{title}, on {stage:?} after {step:?}");
            for (text, area) in frame.labels() {
                let is_inside =
                    area.x >= 0.0 && area.right() <= stage.size().x && area.bottom() <= stage.size().y;
                assert!(is_inside, "{title}, on {stage:?} after {step:?}: {text:?} is at {area:?}");
            }
        }
    }
}

#[test]
fn every_logo_fits_the_narrowest_stage() {
    assert!(GAMES.iter().all(|game| game.info.logo.sprite(0).size().x <= Stage::Tall.size().x));
}

#[test]
fn arcade_takes_the_screens_stage_and_classic_keeps_its_own() {
    for (stage, game) in
        Stage::ALL.into_iter().flat_map(|stage| (0..GAMES.len()).map(move |game| (stage, game)))
    {
        for (mode, expected) in [("arcade", stage), ("classic", Stage::Standard)] {
            let mut cabinet = cabinet_on(stage, &format!("games.{}.mode = '{mode}'", GAMES[game].info.id));
            let players = [Some(Player::Person), None, None, None];
            cabinet.shell.open(Opening::Play { selection: Selection::Game(game), players }, &mut cabinet.out);
            assert_eq!(cabinet.shell.stage(), expected);
        }
    }
}

/// The shell's own words: the controls, a coin, a pad that has come, and "Ready" after a pause.
#[test]
fn no_notice_or_prompt_covers_play() {
    let below_scoreboard = |frame: &Frame, field: Rect| {
        frame.labels().find(|(_, area)| area.overlaps(field)).map(|(text, _)| text.to_owned())
    };
    for (stage, game) in
        Stage::ALL.into_iter().flat_map(|stage| (0..GAMES.len()).map(move |game| (stage, game)))
    {
        let mut cabinet = cabinet_on(stage, "");
        let players = [Some(Player::Person), Some(Player::Bot(Skill::Easy)), None, None];
        cabinet.shell.open(Opening::Play { selection: Selection::Game(game), players }, &mut cabinet.out);
        let mut labels = 0;
        for step in ["20", "plug", "20", "5", "20", "Escape", "20", "Return", "10"] {
            take_step(&mut cabinet, step);
            let frame = cabinet.frame(stage.size());
            if cabinet.screen() == "play" {
                labels += frame.labels().count();
                assert_eq!(below_scoreboard(&frame, stage.field()), None, "{game} on {stage:?} after {step}");
            }
        }
        assert!(labels > 10);
    }
}
