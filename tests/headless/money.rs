//! The books add up, whatever happens to the cabinet.

use upright::controls::{DeviceKind, Raw};
use upright::games;
use upright::kit::{Dice, RngExt, SeedableRng, seconds, vec2};
use upright::library::{Collection, Entry, GameFailure};
use upright::records::{Books, Record};
use upright::shell::{Event, Opening, Reopened, Request, StartupData};

use crate::cabinet::{Cabinet, first_start};
use crate::tournament::tournament_of;

const CONFIG: &str = "cabinet = { free_play = false, coins_per_credit = 2, kiosk = true }
games = { light-cycles = { lives = 1, rounds = 1 }, snake.lives = 1, asteroids.lives = 1, pew-pew.lives = 1 }";

fn start(books: Books) -> Cabinet {
    let stored = StartupData { books: books.clone(), tournament: tournament_of(32), ..first_start() };
    let mut cabinet = Cabinet::with_stored(games::ALL, CONFIG, Opening::Attract, stored);
    cabinet.out.requests.insert(0, Request::SaveBooks(books));
    let collection =
        Collection { id: "guest".into(), entries: vec![Entry::default()], ..Collection::default() };
    cabinet.send(Event::Library(vec![collection.into()]));
    cabinet
}

/// What is on the disk after a restart.
fn stored(books: &Books) -> Books {
    Books::from_json(books.to_json().as_bytes()).unwrap()
}

#[test]
fn every_credit_is_accounted_for_over_random_visits_kills_and_restarts() {
    let (mut refunds, mut spent, mut cleared, mut heats, mut dailies) = (0, 0, 0, 0, 0);
    for seed in 0..12 {
        let (mut dice, mut cabinet) = (Dice::seed_from_u64(seed), start(Books::default()));
        // Counted here, apart from the books.
        let (mut coins, mut service_credits, mut coins_cleared) = (0, 0, 0);
        for step in 0..250 {
            let (before, is_external) = (cabinet.books(), cabinet.screen() == "external");
            let saves_before = cabinet.out.requests.len();
            match dice.random_range(0..24) {
                0..5 => {
                    cabinet.keys(["5", "6"][step % 2]);
                    coins += 1;
                }
                5 if !is_external => {
                    cabinet.keys("9");
                    service_credits += 1;
                }
                6 => cabinet.wait(seconds(dice.random_range(1..70))),
                7 => cabinet.send(Event::ExternalEnded(if dice.random() {
                    Ok(())
                } else {
                    Err(GameFailure("failed".into()))
                })),
                8 => cabinet.send(Event::Calendar(format!("2027-02-{:02}", 1 + step / 10), 0)),
                9 if step % 3 == 0 => {
                    // A kill, or else a stop.
                    if dice.random() {
                        cabinet.send(Event::Terminate);
                    }
                    cabinet = start(stored(&cabinet.books()));
                    let owed = before.unplayed.map_or(0, |payment| payment.credits);
                    assert_eq!(cabinet.books().balance.credits, before.balance.credits + owed);
                    continue;
                }
                10 if step % 8 == 0 && cabinet.screen() == "select" => {
                    cabinet.keys("F2");
                    cabinet.choose(&["Bookkeeping", "Clear the credits"]);
                    cabinet.keys("Right Space F2");
                    coins_cleared += u64::from(before.balance.spare_coins);
                }
                11..14 if cabinet.screen() == "select" => {
                    cabinet.keys("Down Left 1");
                    let is_daily = cabinet.screen() == "challenges" && dice.random_range(0..3) == 0;
                    if is_daily {
                        cabinet.keys("Left 1");
                        dailies += u32::from(cabinet.screen() == "play");
                    }
                }
                11..20 if cabinet.screen() == "tournament" => {
                    let paid = dice.random_range(2..10);
                    (0..paid).for_each(|_| cabinet.keys("5"));
                    coins += paid;
                    cabinet.wait(30);
                    cabinet.keys("1 2 3 4");
                    heats += u32::from(cabinet.screen() == "play");
                }
                _ => {
                    cabinet.keys(
                        ["1", "1", "1", "2", "Left", "Left", "Down", "Escape"][dice.random_range(0..8)],
                    );
                    cabinet.wait(dice.random_range(0..90));
                }
            }
            // A power cut can leave any one of the saves on the disk.
            for request in &cabinet.out.requests[saves_before..] {
                if let Request::SaveBooks(books) = request {
                    let (came_in, accounted_for) = books.sides();
                    assert_eq!(came_in, accounted_for, "seed {seed}, step {step}: {books:?}");
                }
            }
            let books = cabinet.books();
            let total = books.total();
            assert_eq!(
                (total.coins, total.service_credits),
                (coins, service_credits),
                "seed {seed}, step {step}"
            );
            assert_eq!(
                coins,
                2 * total.credits_bought + u64::from(books.balance.spare_coins) + coins_cleared
            );
            assert_eq!(total.all_games().players, total.all_games().credits_spent + total.refunds);
        }
        let total = cabinet.books().total();
        refunds += total.refunds;
        spent += total.all_games().credits_spent;
        cleared += total.credits_cleared;
    }
    assert!(refunds > 10 && spent > 10 && cleared > 0, "{refunds} refunds, {spent} spent, {cleared} cleared");
    assert!(heats > 2 && dailies > 2, "{heats} heats, {dailies} daily challenges");
}

#[test]
fn a_match_that_is_cut_short_in_its_first_minute_gives_its_credit_back() {
    for (played, credits) in [(3, 1), (61, 0)] {
        for is_killed in [false, true] {
            let mut cabinet = Cabinet::new("cabinet.free_play = false\ngames.lights-off.mode = 'classic'");
            cabinet.keys("5 Right Right 1 1");
            cabinet.wait_for("play");
            cabinet.wait(seconds(played));
            if !is_killed {
                cabinet.send(Event::Terminate);
                assert_eq!(cabinet.books().balance.credits, credits);
            }
            let books = start(stored(&cabinet.books())).books();
            assert_eq!((books.balance.credits, books.total().refunds), (credits, credits.into()));
        }
    }
}

#[test]
fn coins_taken_while_the_books_could_not_be_saved_are_added_to_what_is_stored() {
    let (mut other, mut cabinet) = (start(Books::default()), start(Books::default()));
    other.keys("5 5 5 5 1 1");
    other.wait_for("play");
    cabinet.keys("5 5 5");
    cabinet.send(Event::Reopened(Box::new(Reopened::Books(Books::default(), other.books()))));
    let books = cabinet.books();
    assert_eq!((books.total().coins, books.balance.credits, books.balance.spare_coins), (7, 3, 1));
    assert_eq!((books.sides(), books.total().refunds), ((3, 3), 1));
}

#[test]
fn a_players_controls_alone_make_no_credit() {
    let mut cabinet = Cabinet::new("cabinet.free_play = false");
    cabinet.plug(0);
    cabinet.pad(0, "start");
    assert!(cabinet.shows("high scores") && !cabinet.shows("settings"));
    // The wizard would let a player bind `coin`.
    cabinet.connect(1, DeviceKind::Stick, None);
    cabinet.button(1, 5, true);
    cabinet.wait(seconds(5));
    assert_eq!(cabinet.screen(), "select");

    let mut free = Cabinet::new("");
    free.plug(0);
    free.pad(0, "start dpdown dpright a a dpdown dpdown dpdown dpdown a");
    free.wait(seconds(2));
    assert!(free.shows("needs a pin") && free.shell.config().text.is_empty(), "nor is the owner shut out");
}

#[test]
fn a_click_on_a_mode_chooses_that_mode_with_no_credits() {
    for (x, is_arcade) in [(100.0, true), (240.0, false)] {
        let mut cabinet = Cabinet::new("cabinet.free_play = false");
        cabinet.keys("1 1");
        cabinet.send(Event::Raw(Raw::Pointer { at: vec2(x, 84.0), clicked: true }));
        cabinet.wait(1);
        cabinet.keys("5 1 1");
        cabinet.wait_for("play");
        let frame = cabinet.frame(vec2(1000.0, 360.0));
        assert_eq!(frame.labels().any(|(text, _)| text == "Boost"), is_arcade, "only Arcade has boost");
    }
}
