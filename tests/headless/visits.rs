//! Whole visits to the cabinet, played through the shell.

use upright::controls::Raw;
use upright::games;
use upright::kit::sound::Cue;
use upright::kit::{Player, Skill, seconds, vec2};
use upright::records::Balance;
use upright::shell::{Event, Opening, Report, Request, Selection};

use crate::cabinet::Cabinet;

const SHORT_MATCHES: &str = "[games.light-cycles]\nlives = 1\nrounds = 1\n";
const KIOSK: &str = "cabinet = { kiosk = true, idle_seconds = 5 }";

fn playing(config: &str, people: usize) -> Cabinet {
    let players = std::array::from_fn(|seat| (seat < people).then_some(Player::Person));
    Cabinet::opening(config, Opening::Play { selection: Selection::Game(0), players })
}

fn starts(cabinet: &Cabinet) -> Vec<Vec<u8>> {
    let players = |report: &Report| {
        if let Report::GameStart { players, .. } = report { Some(players.clone()) } else { None }
    };
    cabinet.reports().filter_map(players).collect()
}

#[test]
fn a_visit_from_attract_mode_to_initials_by_pad_alone() {
    let mut cabinet = Cabinet::new(SHORT_MATCHES);
    cabinet.plug(0);
    cabinet.wait(10);
    assert!(cabinet.shows("UPRIGHT") && cabinet.shows("press start") && cabinet.shows("free play"));
    cabinet.pad(0, "start start");
    assert!(cabinet.screen() == "lobby" && cabinet.shows("ladder") && cabinet.shows("d-pad"));
    cabinet.pad(0, "start");
    cabinet.wait_for("results");
    assert_eq!(
        cabinet.saved_scores(),
        ["light-cycles,arcade,close_after_seconds=18 lives=1 step_ms=100,1,'---,272"]
    );

    cabinet.pad(0, "a a start b a");
    assert_eq!(cabinet.screen(), "results", "mashing at game over skips nothing");
    cabinet.wait_for("initials");
    cabinet.pad(0, "dpdown a dpup dpup a dpdown dpdown b dpup dpright a");
    assert!(cabinet.saved_scores()[0].ends_with(",1,B8C,272") && cabinet.shows("B8C"));
    cabinet.pad(0, "start start");
    assert_eq!(starts(&cabinet), [[1], [1]], "the default choices lead to a rematch");

    let screens = cabinet
        .reports()
        .filter_map(|report| if let Report::Screen { name } = report { Some(*name) } else { None });
    let visited = ["attract", "select", "lobby", "play", "results", "initials", "scores", "results", "play"];
    assert_eq!(screens.collect::<Vec<_>>(), visited);
}

#[test]
fn the_lobby_seats_people_and_bots_and_picks_the_mode_by_keyboard_alone() {
    let mut cabinet = Cabinet::new("");
    cabinet.keys("Return Return 3 2 G");
    cabinet.keys("Up Space Space");
    assert!(cabinet.shows("hard"));
    cabinet.keys("Right Right Space Space Space Space");
    assert!(cabinet.shows("easy"));
    cabinet.keys("Space Up Right");
    assert!(!cabinet.shows("easy") && cabinet.shows("last rider wins"));
    cabinet.keys("Return Return 4");
    cabinet.wait_for("play");
    assert_eq!(starts(&cabinet), [[1, 3, 4]], "player 2 left, and player 4 made the last call");
    assert!(cabinet.shows("choose a direction"));
}

#[test]
fn versus_scores_and_bots_never_reach_the_table() {
    let bot = Some(Player::Bot(Skill::Normal));
    for mut cabinet in [
        playing(SHORT_MATCHES, 2),
        Cabinet::opening(
            SHORT_MATCHES,
            Opening::Play { selection: Selection::Game(0), players: [bot, None, None, None] },
        ),
    ] {
        cabinet.wait(seconds(3));
        cabinet.keys("Down");
        cabinet.wait_for("results");
        assert_eq!(cabinet.saved_scores(), [""; 0]);
    }
}

#[test]
fn the_attract_loop_gives_each_game_under_half_a_minute_and_shows_no_empty_table() {
    let mut cabinet = Cabinet::new("");
    for game in games::ALL {
        let mut comes_up = || {
            cabinet.wait(seconds(1));
            assert!(cabinet.shows("press start") && cabinet.shows("free play"));
            assert!(!cabinet.shows("1st") && !cabinet.shows("no scores"));
            cabinet.shows(&game.info.how_to_play[0][..10])
        };
        assert!((0..29).any(|_| comes_up()), "{} never came", game.info.id);
    }
    assert_eq!(cabinet.reports().count(), 1);
}

#[test]
fn pause_freezes_the_match_and_offers_resume_restart_and_leave() {
    let mut cabinet = playing("", 2);
    cabinet.wait(seconds(3));
    cabinet.keys("Escape");
    let paused = cabinet.frame(vec2(640.0, 360.0));
    cabinet.wait(seconds(600));
    assert_eq!(cabinet.screen(), "pause", "at home a paused game waits");
    assert!(cabinet.frame(vec2(640.0, 360.0)).insets()[0].looks_like(&paused.insets()[0]));
    assert_eq!(cabinet.out.cues.as_slice(), [], "no loop drones on");

    cabinet.keys("Return");
    cabinet.wait(seconds(1));
    assert_eq!((cabinet.screen(), starts(&cabinet).len()), ("play", 1));
    for (keys, screen, matches) in [("Down Return", "play", 2), ("Up Return", "select", 2)] {
        cabinet.wait(seconds(1));
        cabinet.keys("2");
        cabinet.wait(20);
        cabinet.keys(keys);
        assert_eq!((cabinet.screen(), starts(&cabinet).len()), (screen, matches));
    }
}

#[test]
fn losing_a_pad_pauses_and_names_its_player_until_it_returns() {
    let mut cabinet = playing("", 3);
    (0..4).for_each(|id| cabinet.plug(id));
    cabinet.send(Event::Raw(Raw::Disconnected(3)));
    assert_eq!(cabinet.screen(), "play", "player 4 is not playing");
    cabinet.send(Event::Raw(Raw::Disconnected(2)));
    assert!(cabinet.screen() == "pause" && cabinet.shows("player 3's pad"));
    cabinet.plug(9);
    assert_eq!(
        cabinet.reports().next_back(),
        Some(&Report::Pad { player: 3, connected: true, name: "Pad".into() })
    );
    assert!(cabinet.screen() == "pause" && !cabinet.shows("player 3's pad"));
}

#[test]
fn a_latecomer_joins_a_running_match_or_else_the_rematch() {
    let mut versus = playing("", 2);
    versus.keys("4");
    assert_eq!(versus.reports().next_back(), Some(&Report::Join { player: 4 }));

    let mut solo = playing("[games.light-cycles]\nmode = 'classic'", 1);
    solo.keys("3 Escape");
    solo.wait(20);
    solo.keys("Down Return");
    assert_eq!(starts(&solo), [vec![1], vec![1, 3]]);
}

#[test]
fn a_crash_rumbles_only_people() {
    let mut cabinet = playing(SHORT_MATCHES, 1);
    let mut rumbled = Vec::new();
    while cabinet.screen() == "play" {
        cabinet.wait(1);
        let cues = cabinet.out.cues.as_slice().iter();
        rumbled.extend(cues.filter_map(|cue| {
            if let Cue::Rumble { seat, strength, .. } = *cue { Some((seat.number(), strength)) } else { None }
        }));
    }
    assert_eq!(rumbled, [(1, 0.3), (1, 1.0)]);
}

#[test]
fn untouched_menus_return_to_attract_mode() {
    for (keys, screen) in [("1", "select"), ("1 1", "lobby"), ("1 Down 1", "scores"), ("F2", "operator")] {
        let mut cabinet = Cabinet::new("cabinet.idle_seconds = 5");
        cabinet.keys(keys);
        cabinet.wait(seconds(5) - 3);
        assert_eq!(cabinet.screen(), screen);
        cabinet.wait(3);
        assert_eq!(cabinet.screen(), "attract");
    }
}

#[test]
fn a_kiosk_warns_then_ends_an_abandoned_game_and_keeps_its_score() {
    let mut cabinet = playing(KIOSK, 1);
    cabinet.wait(seconds(4));
    cabinet.keys("Escape");
    cabinet.wait(seconds(14));
    assert!(cabinet.screen() == "pause" && cabinet.shows("still there?"));
    cabinet.wait(seconds(1));
    assert_eq!((cabinet.screen(), cabinet.saved_scores().len()), ("attract", 1));
}

#[test]
fn a_score_in_play_is_saved_before_the_cabinet_quits() {
    let mut cabinet = playing(KIOSK, 1);
    cabinet.wait(seconds(4));
    cabinet.send(Event::Terminate);
    assert_eq!((cabinet.saved_scores().len(), cabinet.out.requests.last()), (1, Some(&Request::Quit)));
}

#[test]
fn the_picker_offers_quit_only_outside_a_kiosk() {
    for (config, quits) in [("", true), (KIOSK, false)] {
        let mut cabinet = Cabinet::new(config);
        cabinet.keys("Return");
        assert_eq!(cabinet.shows("quit"), quits);
        cabinet.keys("Down Right Right Return");
        assert_eq!(cabinet.has_quit(), quits);
    }
}

#[test]
fn coins_buy_one_credit_for_each_player() {
    let mut cabinet = Cabinet::new("cabinet = { free_play = false, coins_per_credit = 2 }");
    cabinet.plug(0);
    assert!(cabinet.shows("insert coin"));
    cabinet.pad(0, "back back start start start start");
    cabinet.wait(seconds(3));
    assert!(cabinet.screen() == "lobby" && cabinet.shows("credits 0"), "a pad's Back is no coin");
    cabinet.keys("5 6 7 1 2 1");
    cabinet.wait_for("play");
    assert_eq!(starts(&cabinet), [[1]]);
    assert_eq!(cabinet.books().balance, Balance { credits: 0, spare_coins: 1 });
    cabinet.keys("Escape");
    cabinet.wait(20);
    cabinet.keys("Down Return");
    assert_eq!(cabinet.screen(), "pause", "a restart is not free");
}

#[test]
fn the_input_test_reports_each_change_and_is_otherwise_still() {
    let mut cabinet = Cabinet::opening("controls.player1.up = 'W'", Opening::InputTest);
    let still = cabinet.frame(vec2(640.0, 360.0));
    cabinet.keys("Up W");
    cabinet.wait(77);
    let changes = [true, false].map(|down| Report::Input { player: 1, control: "up", down });
    assert_eq!(cabinet.reports().skip(1).cloned().collect::<Vec<_>>(), changes);
    assert!(cabinet.frame(vec2(640.0, 360.0)).looks_like(&still));
}

#[test]
fn a_restart_has_its_score_signed_first() {
    let mut cabinet = playing("", 1);
    cabinet.wait(seconds(4));
    cabinet.keys("Escape");
    cabinet.wait(20);
    cabinet.keys("Down Return Return Return Return");
    assert!(cabinet.saved_scores()[0].contains(",AAA,"));
    assert_eq!((cabinet.screen(), starts(&cabinet).len()), ("play", 2));
}

#[test]
fn a_bystander_cannot_end_a_paused_match() {
    let mut cabinet = playing("", 1);
    cabinet.keys("1");
    assert_eq!(cabinet.screen(), "play", "a Start that was meant for the lobby does not pause");
    cabinet.wait(seconds(1));
    cabinet.keys("1");
    cabinet.wait(20);
    cabinet.keys("W 2 G");
    assert_eq!(cabinet.screen(), "pause");
}

#[test]
fn the_shortest_idle_time_cuts_off_neither_a_start_nor_a_signature() {
    let mut cabinet = Cabinet::new(&format!("cabinet.idle_seconds = 1\n{SHORT_MATCHES}"));
    cabinet.keys("1 1 1");
    cabinet.wait_for("play");
    cabinet.wait_for("initials");
    assert_eq!(cabinet.saved_scores().len(), 1);
}

#[test]
fn every_menu_answers_to_clicks() {
    let mut cabinet = Cabinet::new("");
    for (words, screen) in [
        ("Press start", "select"),
        ("High scores", "scores"),
        ("No scores yet", "select"),
        ("Play", "lobby"),
        ("Player 2", "lobby"),
        ("Classic", "lobby"),
        ("Play", "play"),
    ] {
        let frame = cabinet.frame(vec2(480.0, 360.0));
        let at = frame.labels().find(|&(text, _)| text == words).unwrap().1.center();
        cabinet.send(Event::Raw(Raw::Pointer { at, clicked: true }));
        cabinet.wait(seconds(2));
        assert_eq!(cabinet.screen(), screen, "after {words}");
    }
    assert!(cabinet.shows("choose a direction"));
}

#[test]
fn start_drops_into_a_running_shooter_and_brings_back_a_player_who_is_out() {
    for game in [3, 4] {
        let id = games::ALL[game].info.id;
        let players = [Some(Player::Person), None, Some(Player::Bot(Skill::Easy)), None];
        let mut cabinet = Cabinet::opening(
            &format!("games.{id}.lives = 1"),
            Opening::Play { selection: Selection::Game(game), players },
        );
        cabinet.wait(seconds(3));
        cabinet.keys("2 3");
        while !cabinet.shows("continue?") {
            cabinet.wait(10);
        }
        cabinet.keys("1");
        cabinet.wait(seconds(3));
        let joins = cabinet
            .reports()
            .filter_map(|report| if let Report::Join { player } = report { Some(*player) } else { None });
        assert_eq!((joins.collect::<Vec<_>>(), cabinet.screen()), (vec![2, 3, 1], "play"), "{id}");
    }
}

#[test]
fn the_lobby_offers_versus_where_a_game_has_it() {
    let mut cabinet = Cabinet::new("");
    cabinet.keys("1 1");
    assert!(!cabinet.shows("versus"));
    cabinet.keys("Escape Left Left Left 1 Right 1");
    cabinet.wait_for("play");
    assert!(cabinet.shows("The leader pays double"));
}

#[test]
fn other_players_cannot_hold_up_the_initials_of_one_who_has_walked_off() {
    let mut cabinet = Cabinet::new("games.light-cycles.lives = 1\ncabinet.kiosk = true");
    cabinet.keys("1 1 1");
    cabinet.wait_for("initials");
    for _ in 0..21 {
        cabinet.keys("W S");
        cabinet.wait(60);
    }
    assert_eq!(cabinet.screen(), "scores");
}

#[test]
fn a_lone_player_at_a_keyboard_can_type_initials_or_skip_them() {
    for (keys, initials) in [("J X Backspace O S Return", ",JOS,"), ("Escape", "---,")] {
        let mut cabinet = Cabinet::new("games.light-cycles.lives = 1");
        cabinet.keys("1 1 1");
        cabinet.wait_for("initials");
        cabinet.keys(keys);
        assert!(cabinet.screen() == "scores" && cabinet.saved_scores()[0].contains(initials), "{keys}");
    }
}

#[test]
fn friends_who_all_press_start_choose_nothing_by_it_and_all_get_in() {
    let players_after = |presses: &[(&str, u32)]| {
        let mut cabinet = Cabinet::new("");
        for &(keys, ticks) in presses {
            cabinet.keys(keys);
            cabinet.wait(ticks);
        }
        cabinet.wait_for("play");
        cabinet.reports().find_map(|report| match report {
            Report::GameStart { game, players } => Some(format!("{game} {players:?}")),
            _ => None,
        })
    };
    assert_eq!(players_after(&[("1", 100), ("2 4", 600), ("Right 1 1", 0)]).unwrap(), "snake [1, 2, 4]");
    assert_eq!(players_after(&[("3", 600), ("2 2", 0)]).unwrap(), "light-cycles [2]", "a passer-by woke it");
}

#[test]
fn the_table_shown_after_signing_is_the_one_that_was_signed() {
    let mut cabinet = playing("games.light-cycles.lives = 1", 1);
    cabinet.reload("games.light-cycles.lives = 2");
    cabinet.wait_for("initials");
    cabinet.keys("J O X Return");
    cabinet.wait(60);
    assert!(cabinet.screen() == "scores" && cabinet.shows("JOX"));
}

#[test]
fn an_empty_seat_is_invited_to_join_only_where_it_can() {
    let invitations = |people| {
        let players = std::array::from_fn(|seat| (seat < people).then_some(Player::Person));
        let cabinet = Cabinet::opening("", Opening::Play { selection: Selection::Game(1), players });
        ["to join", "to be next"].map(|words| cabinet.count(words))
    };
    assert_eq!([invitations(2), invitations(1)], [[2, 0], [0, 3]]);
}

#[test]
fn the_line_up_is_kept_on_the_way_back_through_the_picker() {
    let mut cabinet = playing("", 3);
    cabinet.keys("Escape");
    cabinet.wait(20);
    cabinet.keys("Up Return Right Return Return");
    cabinet.wait_for("play");
    assert_eq!(starts(&cabinet), [[1, 2, 3], [1, 2, 3]]);
}

#[test]
fn a_turn_made_while_resuming_is_forgotten_by_another_pause() {
    let mut cabinet = playing("", 2);
    cabinet.wait(130);
    cabinet.keys("Escape Escape Up Escape Escape");
    cabinet.wait(200);
    assert!(cabinet.screen() == "play" && !cabinet.shows("takes it"), "up leads into the wall");
}

#[test]
fn a_player_whose_pad_has_gone_leaves_the_line_up() {
    for unplug_in_match in [true, false] {
        let mut cabinet = playing("", 2);
        (0..2).for_each(|pad| cabinet.plug(pad));
        match unplug_in_match {
            true => cabinet.send(Event::Raw(Raw::Disconnected(1))),
            false => cabinet.keys("Escape"),
        }
        cabinet.wait(60);
        cabinet.keys("Up Return");
        cabinet.send(Event::Raw(Raw::Disconnected(1)));
        cabinet.keys("Return Return");
        cabinet.wait_for("play");
        assert_eq!(starts(&cabinet), [vec![1, 2], vec![1]]);
    }
}

#[test]
fn the_next_customer_inherits_no_bots() {
    let players = [Some(Player::Person), Some(Player::Bot(Skill::Hard)), None, None];
    let opening = Opening::Play { selection: Selection::Game(0), players };
    let mut cabinet = Cabinet::opening("cabinet.free_play = false", opening);
    cabinet.keys("Escape");
    cabinet.wait(20);
    cabinet.keys("Up Return 5 Return");
    assert!(cabinet.screen() == "lobby" && !cabinet.shows("hard bot"));
}

#[test]
fn the_pause_menu_is_guarded_again_after_the_operator_menu() {
    let mut cabinet = playing("", 1);
    cabinet.keys("Escape");
    cabinet.wait(20);
    cabinet.keys("Up F2 F2 Return");
    assert_eq!(cabinet.screen(), "pause");
}
