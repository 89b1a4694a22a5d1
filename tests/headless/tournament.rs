//! Tournaments, played through the shell.

use upright::controls::Raw;
use upright::kit::{Dice, Seat, SeedableRng, seconds};
use upright::records::Tournament;
use upright::shell::{Event, Opening, Request, StartupData};

use crate::cabinet::{Cabinet, GAMES, first_start};

const COINS: &str = "cabinet.free_play = false";
const TO_CHALLENGES: &str = "1 Down Left 1";

pub fn tournament_of(people: usize) -> Tournament {
    let names = (0..people).map(|number| format!("W{number:02}")).collect();
    let mut tournament = Tournament { names, date: first_start().today, ..Tournament::default() };
    tournament.begin(&mut Dice::seed_from_u64(1));
    tournament
}

fn at_the_bracket(config: &str, stored: StartupData) -> Cabinet {
    let mut cabinet = Cabinet::with_stored(GAMES, config, Opening::Attract, stored);
    cabinet.keys(&format!("{TO_CHALLENGES} 1"));
    cabinet.wait(30);
    assert_eq!(cabinet.screen(), "tournament");
    cabinet
}

#[test]
fn five_sign_up_and_pay_for_each_heat_and_one_is_champion_through_power_cuts() {
    let mut cabinet = Cabinet::new(COINS);
    cabinet.keys(&format!("{TO_CHALLENGES} Right 1"));
    for letter in 0..5 {
        cabinet.keys("Left Space");
        assert!(cabinet.shows("at least 5"));
        cabinet.keys(&format!("Right Space {}Space Space Space", "Down ".repeat(letter)));
    }
    cabinet.keys("Space Space Space Space");
    assert!(cabinet.shows("other initials"), "two entrants cannot share a name");
    cabinet.keys("Escape Left Space");
    let mut stored = cabinet.stored();
    assert_eq!(stored.tournament.names, ["AAA", "BAA", "CAA", "DAA", "EAA"]);

    let mut heats = 0;
    while let Some((_, heat)) = stored.tournament.clone().next_heat() {
        let (before, spent) = (stored.tournament.clone(), stored.books.total().all_games().credits_spent);
        let seats: Vec<_> =
            Seat::filled(&heat.waiting()).map(|(seat, _)| seat.number().to_string()).collect();
        cabinet = at_the_bracket(COINS, stored);
        assert!(
            heat.waiting().into_iter().flatten().all(|name| cabinet.count(name) >= 2),
            "in the bracket and at a seat"
        );
        cabinet.keys(&seats.join(" "));
        if !heat.is_tie_break {
            assert!(cabinet.screen() == "tournament" && cabinet.shows("needs a coin"));
            seats.iter().for_each(|seat| cabinet.keys(&format!("5 {seat}")));
        }
        assert_eq!(cabinet.screen(), "play");
        cabinet.wait(seconds(3));
        cabinet.keys("Up Space");
        cabinet.wait_for("results");
        stored = cabinet.stored();
        let paid = stored.books.total().all_games().credits_spent - spent;
        assert!(
            stored.tournament != before && paid == if heat.is_tie_break { 0 } else { seats.len() as u64 }
        );
        heats += 1;
    }
    cabinet.wait(60);
    cabinet.keys("Space");
    assert!(heats >= 3 && cabinet.shows("Champion") && cabinet.shows(stored.tournament.champion().unwrap()));
    assert!(cabinet.saved_scores().is_empty());
}

#[test]
fn a_heat_that_a_power_cut_stops_is_played_again_with_its_credits() {
    let mut cabinet = at_the_bracket(COINS, StartupData { tournament: tournament_of(8), ..first_start() });
    cabinet.keys("5 5 5 5 1 2 3 4");
    cabinet.wait(seconds(5));
    assert_eq!(
        (cabinet.screen(), cabinet.stored().tournament),
        ("play", Tournament::default()),
        "nothing is saved yet"
    );
    let mut again = at_the_bracket(COINS, StartupData { tournament: tournament_of(8), ..cabinet.stored() });
    assert!(again.shows("heat 1"));
    again.keys("1 2 3 4");
    assert_eq!(again.screen(), "play");
}

#[test]
fn the_absent_can_be_put_out_and_nobody_else_can_join_a_heat() {
    let mut cabinet = at_the_bracket("", StartupData { tournament: tournament_of(8), ..first_start() });
    cabinet.keys("1 Right Space Right 2 3");
    cabinet.wait(seconds(19));
    assert!(cabinet.shows("be put out"), "Start checked the others in, wherever the highlight was");
    cabinet.wait(seconds(1));
    assert_eq!(cabinet.screen(), "play");
    cabinet.keys("4");
    cabinet.wait_for("results");
    assert_eq!(cabinet.last_scores().len(), 3);
    assert_eq!(cabinet.stored().tournament.rounds[0][0].entrants[3].is_through, Some(false));
}

#[test]
fn attract_mode_shows_todays_bracket_and_start_leads_to_it() {
    let stored = StartupData { tournament: tournament_of(32), ..first_start() };
    let mut cabinet = Cabinet::with_stored(GAMES, "", Opening::Attract, stored);
    assert!(cabinet.comes_to_show("Tournament", 30) && cabinet.shows("W31"));
    cabinet.keys("1");
    assert!(cabinet.screen() == "tournament" && cabinet.shows("Round 1, heat 1"));
}

#[test]
fn nobody_can_undo_a_heat_and_in_a_kiosk_only_the_operator_ends_todays_tournament() {
    let stored =
        |today: &str| StartupData { tournament: tournament_of(8), today: today.into(), ..first_start() };
    assert!(at_the_bracket("cabinet.kiosk = true", stored("2027-01-03")).shows("End it all"));
    let mut cabinet = at_the_bracket("cabinet.kiosk = true", stored("2027-01-02"));
    assert!(!cabinet.shows("End it all"));
    cabinet.keys("1 2 3 4 Escape");
    assert!(cabinet.shows("Resume") && !cabinet.shows("Leave") && !cabinet.shows("Restart"));
    cabinet.keys("F2");
    cabinet.choose(&["High scores", "Clear the tournament"]);
    cabinet.keys("Right Space");
    assert!(
        cabinet
            .out
            .requests
            .iter()
            .any(|request| matches!(request, Request::SaveTournament(saved) if saved.names.is_empty()))
    );
}

#[test]
fn an_entrant_whose_pad_goes_is_waited_for() {
    let mut cabinet = at_the_bracket("", StartupData { tournament: tournament_of(8), ..first_start() });
    cabinet.plug(0);
    cabinet.keys("1");
    cabinet.send(Event::Raw(Raw::Disconnected(0)));
    cabinet.keys("2 3 4");
    assert_eq!(cabinet.screen(), "tournament");
}
