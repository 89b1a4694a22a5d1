//! Parties, played through the shell.

use std::collections::BTreeSet;

use upright::controls::Raw;
use upright::games;
use upright::kit::{Player, Skill, seconds};
use upright::shell::{Event, Opening, Report, Selection};

use crate::cabinet::Cabinet;

fn party(config: &str, players: [Option<Player>; 4]) -> Cabinet {
    Cabinet::opening(config, Opening::Play { selection: Selection::Party, players })
}

fn rounds(cabinet: &Cabinet) -> Vec<&'static str> {
    let game = |report: &Report| if let Report::Round { game, .. } = report { Some(*game) } else { None };
    cabinet.reports().filter_map(game).collect()
}

const PAIR: [Option<Player>; 4] = [Some(Player::Person), Some(Player::Bot(Skill::Easy)), None, None];
const TWO_GAMES: &str =
    "games = { light-cycles.enabled = false, lights-off.enabled = false, pew-pew.enabled = false }\n";

#[test]
fn a_whole_party_from_the_picker_to_the_podium_for_one_credit() {
    let mut cabinet = Cabinet::new("cabinet.free_play = false");
    cabinet.keys("5 Left Return");
    assert!(cabinet.screen() == "lobby" && cabinet.shows("Pip, Bolt and Vex"));
    cabinet.keys("Return");
    for number in 1..=5 {
        cabinet.wait_for("party-card");
        let info =
            games::ALL.iter().map(|game| game.info).find(|info| Some(&info.id) == rounds(&cabinet).last());
        let name = if number < 5 { format!("Round {number} of 5") } else { "Finale: points ×".into() };
        assert!(
            cabinet.shows(info.unwrap().party_round.goal) && cabinet.shows(&name) && cabinet.shows("Space")
        );
        assert!(
            info.unwrap()
                .party_round
                .twists
                .iter()
                .any(|twist| cabinet.shows(twist.name) && cabinet.shows(twist.detail))
        );
        cabinet.keys("Space");
        cabinet.wait(90);
        assert_eq!(cabinet.screen(), "party-card", "a press from the last screen skips nothing");
        cabinet.keys("Space");
        cabinet.wait(45);
        assert_eq!(cabinet.screen(), "play");
        cabinet.wait_for("standings");
        assert!(cabinet.shows("Vex") && cabinet.shows("Player 1"));
    }
    cabinet.wait_for("results");
    assert!(cabinet.shows("Vex wins"), "the best bot beats a player who never moves");
    let played = rounds(&cabinet);
    assert_eq!(played.iter().collect::<BTreeSet<_>>().len(), games::ALL.len());
    assert_ne!(played, games::ALL.iter().map(|game| game.info.id).collect::<Vec<_>>());
    let ends: Vec<_> = cabinet.reports().filter(|report| matches!(report, Report::GameOver { .. })).collect();
    std::assert_matches!(ends[..], [Report::GameOver { game, .. }] if game == "party");
    let plays = cabinet.books().days["2027-01-02"].games.clone();
    assert_eq!((plays.len(), plays["party"].plays, plays["party"].credits_spent), (1, 1, 1));
    assert!(cabinet.saved_scores().is_empty());
}

#[test]
fn laps_visit_each_game_that_is_on_and_none_twice_running() {
    let mut cabinet = party(&format!("{TWO_GAMES}cabinet.party_laps = 2"), PAIR);
    cabinet.wait_for("results");
    let played = rounds(&cabinet);
    assert!(played.len() >= 4 && played.array_windows().all(|[a, b]| a != b));
    assert!(played.iter().all(|game| ["snake", "asteroids"].contains(game)));
}

#[test]
fn a_latecomer_pays_once_and_plays_every_round_that_is_left() {
    let mut cabinet = party(&format!("{TWO_GAMES}cabinet.free_play = false"), PAIR);
    cabinet.wait_for("standings");
    cabinet.keys("5 5 3 3");
    assert_eq!(cabinet.books().balance.credits, 1);
    cabinet.wait_for("party-card");
    assert!(cabinet.shows("Player 3"));
    cabinet.wait_for("results");
    let last = cabinet.reports().rev().find(|report| matches!(report, Report::GameOver { .. }));
    std::assert_matches!(last, Some(Report::GameOver { scores, .. }) if scores.keys().eq(&[1, 3]));
}

#[test]
fn a_lost_pad_pauses_between_rounds_too_and_leaving_returns_to_the_picker() {
    let mut cabinet = party("", PAIR);
    cabinet.plug(0);
    cabinet.send(upright::shell::Event::Raw(upright::controls::Raw::Disconnected(0)));
    cabinet.wait(seconds(20));
    assert_eq!(cabinet.screen(), "pause");
    cabinet.keys("Escape");
    assert_eq!(cabinet.screen(), "party-card");
    cabinet.keys("Escape");
    cabinet.wait(20);
    cabinet.keys("Up Return");
    assert!(cabinet.screen() == "select" && cabinet.shows("short rounds"));
}

#[test]
fn a_kiosk_ends_an_abandoned_party_as_soon_as_any_other_game() {
    let mut cabinet = party("cabinet.kiosk = true", PAIR);
    cabinet.wait(seconds(71));
    assert_eq!(cabinet.screen(), "attract");
}

#[test]
fn the_owner_can_take_party_off_the_picker() {
    for (config, is_offered) in [("", true), ("cabinet.party_laps = 0", false)] {
        let mut cabinet = Cabinet::new(config);
        cabinet.keys("Return");
        assert_eq!(cabinet.shows("Party"), is_offered);
    }
}

#[test]
fn a_bot_stands_in_for_a_lost_pad_until_its_player_returns_for_no_credit() {
    let mut cabinet = Cabinet::new("cabinet.free_play = false");
    (0..2).for_each(|id| cabinet.plug(id));
    cabinet.keys("5 5 Left 1 2 1");
    cabinet.wait_for("party-card");
    cabinet.wait_for("play");
    cabinet.send(Event::Raw(Raw::Disconnected(1)));
    cabinet.wait(50);
    cabinet.keys("Down Return");
    // A bot's plate takes turns with the offer.
    let offers_return = |cabinet: &mut Cabinet| {
        (0..8 * 60).any(|_| {
            cabinet.wait(1);
            cabinet.shows("to return")
        })
    };
    assert!(cabinet.screen() == "play" && offers_return(&mut cabinet));
    cabinet.keys("2");
    assert_eq!(cabinet.reports().next_back(), Some(&Report::Join { player: 2 }));
    assert!(!offers_return(&mut cabinet) && cabinet.books().total().all_games().credits_spent == 2);
}

#[test]
fn there_are_at_least_fifteen_twists_with_names_of_their_own() {
    let twists = games::ALL.iter().flat_map(|game| game.info.party_round.twists);
    assert!(twists.map(|twist| twist.name).collect::<BTreeSet<_>>().len() >= 15);
}

#[test]
fn whoever_is_last_picks_the_next_game_from_two() {
    let picked = ["Left", "Right"].map(|key| {
        let mut cabinet = party("", [Some(Player::Person), Some(Player::Bot(Skill::Champion)), None, None]);
        cabinet.wait_for("party-choice");
        cabinet.wait(50);
        let offered: Vec<_> =
            games::ALL.iter().map(|game| game.info).filter(|info| cabinet.shows(info.title)).collect();
        assert!(cabinet.shows("Player 1 picks") && offered.len() == 2);
        cabinet.keys(&format!("{key} Space"));
        assert!(
            cabinet.screen() == "party-card" && offered.iter().any(|info| info.id == rounds(&cabinet)[1])
        );
        rounds(&cabinet)[1]
    });
    assert_ne!(picked[0], picked[1]);
}
