//! The owner's side: the operator menu, money, a changing config, and faults.

use upright::config::keys;
use upright::games;
use upright::kit::picture::Draw;
use upright::kit::{seconds, vec2};
use upright::records::Plays;
use upright::session::Game;
use upright::shell::{Event, Opening, Report, Request};

use crate::cabinet::{Cabinet, infos};

const COINS: &str = "cabinet.free_play = false\ngames.light-cycles = { lives = 1, rounds = 1 }\n";

fn level(cabinet: &Cabinet) -> f32 {
    cabinet
        .out
        .requests
        .iter()
        .rev()
        .find_map(|request| if let Request::Music(music) = request { Some(music.level) } else { None })
        .unwrap()
}

#[test]
fn every_setting_has_a_row_that_changes_it() {
    let sections = keys::SECTIONS
        .iter()
        .flat_map(|section| section.settings.iter().map(|setting| (vec![section.name], setting)));
    let games = infos()
        .into_iter()
        .flat_map(|info| info.all_settings().map(|setting| (vec!["Games", info.title], setting)));
    for (pages, setting) in sections.chain(games) {
        let mut cabinet = Cabinet::new("");
        cabinet.keys("F2");
        cabinet.choose(&pages);
        cabinet.choose(&[&setting.key.replace('_', " ")]);
        match cabinet.screen() {
            "keypad" if setting.key == "pin" => cabinet.keys("Space Space Space Space Down Down Right Space"),
            "keypad" => cabinet.keys("Space Space Space Up Up Left Space"),
            _ if cabinet.shows("press the new key") => cabinet.keys("F7"),
            // It was at the top of its range.
            _ if cabinet.shell.config().text.is_empty() => cabinet.keys("Left"),
            _ => {}
        }
        let text = &cabinet.shell.config().text;
        assert!(
            text.lines().count() == 2 && text.contains(&format!("\n{} = ", setting.key)),
            "{}: {text}",
            setting.key
        );
        assert!(cabinet.out.requests.iter().any(|request| matches!(request, Request::EditConfig(_))));
    }
}

#[test]
fn pads_reach_the_operator_only_by_the_chord_and_the_pin() {
    let hold_chord = |cabinet: &mut Cabinet| {
        for down in [true, false] {
            [0, 1, 6].into_iter().for_each(|button| cabinet.button(0, button, down));
            cabinet.wait(if down { seconds(5) + 1 } else { 1 });
        }
        cabinet.screen() == "pin"
    };
    let mut open = Cabinet::new("cabinet.kiosk = true");
    open.plug(0);
    assert!(!hold_chord(&mut open) && open.screen() != "operator");

    let mut cabinet = Cabinet::new("cabinet = { kiosk = true, pin = 5555 }");
    cabinet.plug(0);
    let (right, wrong) = ("a a a a dpdown dpdown dpright a", "a a a dpdown dpdown dpright a");
    for (pin, wait, screen) in [
        (wrong, 0, "attract"),
        (wrong, 0, "attract"),
        (wrong, 0, "attract"),
        (right, 30, "attract"),
        (right, 0, "operator"),
    ] {
        assert!(hold_chord(&mut cabinet));
        cabinet.pad(0, pin);
        assert_eq!(cabinet.screen(), screen);
        cabinet.wait(seconds(wait));
    }
    cabinet.keys("F2 F2");
    assert_eq!(cabinet.screen(), "pin", "the PIN guards the service key too");
}

#[test]
fn a_pad_cannot_make_a_kiosk_that_it_could_not_get_back_into() {
    let mut cabinet = Cabinet::new("");
    cabinet.plug(0);
    cabinet.pad(0, "start dpdown dpright a a dpdown dpdown a");
    cabinet.wait(seconds(2));
    assert!(cabinet.shows("needs a pin") && !cabinet.shell.config().is_kiosk());
}

#[test]
fn the_service_key_suspends_a_match_and_new_settings_wait_for_the_next() {
    let mut cabinet = Cabinet::new("games.light-cycles.lives = 2");
    cabinet.keys("1 1 1");
    cabinet.wait_for("play");
    cabinet.keys("F2");
    cabinet.reload("games.light-cycles.lives = 7");
    cabinet.keys("F2");
    assert!(cabinet.screen() == "pause" && cabinet.shows("♥2"));
    cabinet.wait(20);
    cabinet.keys("Down Space");
    assert!(cabinet.shows("♥7"));
}

#[test]
fn a_game_that_is_off_is_never_shown() {
    let mut cabinet = Cabinet::new("[games]\nlight-cycles.enabled = false\nasteroids.enabled = false");
    assert!(!cabinet.shows("light cycles"), "even in the first picture");
    for second in 0..200 {
        cabinet.wait(seconds(1));
        if second > 150 {
            cabinet.keys(if cabinet.screen() == "attract" {
                "1"
            } else {
                ["Left", "Left", "Right"][second % 3]
            });
            cabinet.wait(20);
        }
        assert!(
            !cabinet.shows("light cycles") && !cabinet.shows("asteroids") && !cabinet.shows("wall of light")
        );
    }
    assert!(cabinet.shows("◀"));
}

#[test]
fn the_books_count_coins_on_every_screen_and_plays_by_day() {
    let mut cabinet = Cabinet::new(COINS);
    cabinet.keys("5 6 1 7 1 8");
    cabinet.wait_for("play");
    cabinet.keys("5 9 F2 5 F2 5 Escape");
    cabinet.send(Event::Calendar("2027-01-03".into(), 0));
    cabinet.wait_for("results");
    cabinet.keys("5");
    let books = cabinet.books();
    assert_eq!(
        books.days.values().map(|day| (day.coins, day.service_credits)).collect::<Vec<_>>(),
        [(7, 1), (1, 0)]
    );
    let Plays { plays, players, seconds, credits_spent } = books.total().games["light-cycles"];
    assert!(
        (plays, players, credits_spent, books.balance.credits) == (1, 1, 1, 8) && (8..15).contains(&seconds),
        "{books:?}"
    );
}

#[test]
fn a_credit_is_not_shown_before_it_is_saved() {
    let mut cabinet = Cabinet::new(COINS);
    cabinet.keys("5");
    for (saving, shown) in [(true, "credits 0"), (false, "credits 1")] {
        cabinet.send(Event::Saving(saving));
        cabinet.wait(5);
        assert!(cabinet.shows(shown));
    }
}

#[test]
fn blocked_initials_are_refused_and_a_score_is_removed_only_after_a_yes() {
    let mut cabinet = Cabinet::new(&format!("cabinet.blocked_initials = 'xyz, 4aa'\n{COINS}"));
    cabinet.keys("5 1 1");
    cabinet.wait_for("initials");
    cabinet.keys("Space Space Space");
    assert!(cabinet.shows("try other initials"));
    cabinet.keys("Down Space Space Space F2");
    cabinet.choose(&["High scores", "light-cycles, arcade", "1. BAA"]);
    cabinet.keys("Space");
    assert_eq!(cabinet.saved_scores().len(), 1);
    cabinet.keys("Space Right Space");
    assert_eq!(cabinet.saved_scores().len(), 0);
}

#[test]
fn quiet_hours_run_past_midnight() {
    let mut cabinet = Cabinet::new("audio = { quiet_from = 22, quiet_until = 8 }");
    let levels_at = |cabinet: &mut Cabinet| {
        [21, 22, 7, 8].map(|hour| {
            cabinet.send(Event::Calendar(String::new(), hour));
            cabinet.wait(1);
            level(cabinet)
        })
    };
    assert_eq!(levels_at(&mut cabinet), [0.4, 0.0, 0.0, 0.4]);
    cabinet.keys("1");
    assert_eq!(levels_at(&mut cabinet), [1.0, 0.3, 0.3, 1.0]);
}

#[test]
fn an_untouched_screen_drifts_dims_and_blanks_and_any_control_wakes_it() {
    let mut cabinet =
        Cabinet::new("cabinet.message = 'Welcome in'\ndisplay = { dim_minutes = 1, blank_minutes = 2 }");
    let frame = |cabinet: &Cabinet| cabinet.frame(vec2(640.0, 360.0));
    let is_dim = |cabinet: &Cabinet| matches!(frame(cabinet).scene_draws().last(), Some(Draw::Fill { area, .. }) if area.size() == vec2(640.0, 360.0));
    let credits_at = |cabinet: &Cabinet| {
        frame(cabinet).labels().find(|(text, _)| *text == "Free play").map(|(_, area)| area)
    };
    let first = credits_at(&cabinet);
    assert!(cabinet.shows("welcome in") && !is_dim(&cabinet));
    cabinet.wait(seconds(70));
    assert!(is_dim(&cabinet) && credits_at(&cabinet) != first);
    cabinet.wait(seconds(60));
    assert!(frame(&cabinet).scene_draws().is_empty() && level(&cabinet) == 0.0);
    cabinet.keys("Left");
    assert!(cabinet.shows("press start") && !is_dim(&cabinet));
}

#[test]
fn a_panic_in_a_game_gives_the_credits_back_and_returns_to_attract_mode() {
    static GAMES: [Game; 1] = [crate::broken::GAME];
    for key in ["Space", "RShift"] {
        let mut cabinet = Cabinet::with_games(&GAMES, COINS, Opening::Attract);
        cabinet.keys("5 5 1 1");
        cabinet.wait_for("play");
        assert_eq!(cabinet.books().balance.credits, 1);
        cabinet.panics = 1;
        cabinet.keys(key);
        cabinet.frame(vec2(640.0, 360.0));
        cabinet.wait(20);
        assert!(
            cabinet.screen() == "attract" && cabinet.shows("credits 2") && cabinet.shows("a game failed")
        );
        let ends = cabinet
            .reports()
            .filter(|report| matches!(report, Report::GameOver { game, .. } if game == "light-cycles"));
        assert_eq!(ends.count(), 1);
    }
}

#[test]
#[should_panic = "the shell caught a panic"]
fn a_panic_that_the_shell_survives_still_fails_a_test() {
    static GAMES: [Game; 1] = [crate::broken::GAME];
    let mut cabinet = Cabinet::with_games(&GAMES, "", Opening::Attract);
    cabinet.keys("1 1 1");
    cabinet.wait_for("play");
    cabinet.keys("Space");
}

#[test]
fn the_service_key_cannot_be_set_to_a_key_that_has_another_use() {
    let mut cabinet = Cabinet::new("");
    cabinet.keys("F2");
    cabinet.choose(&["controls", "service"]);
    cabinet.keys("Right Space 9");
    assert!(cabinet.shows("that key is in use") && cabinet.shell.config().text.is_empty());
    cabinet.keys("F7 Right");
    assert!(cabinet.shell.config().text.contains("F7") && !cabinet.shows("press the new key"));
}

#[test]
fn a_match_outlasts_an_operator_menu_that_is_left_alone() {
    let mut cabinet = Cabinet::new("");
    cabinet.keys("1 1 1");
    cabinet.wait_for("play");
    cabinet.keys("F2");
    cabinet.wait(seconds(200));
    assert_eq!(cabinet.screen(), "pause");
}

#[test]
fn the_latest_trouble_is_listed_however_many_came_before() {
    let mut cabinet = Cabinet::new("");
    (0..20).for_each(|number| cabinet.send(Event::Trouble(format!("trouble {number}."))));
    cabinet.wait(seconds(200));
    cabinet.keys("F2");
    assert!(cabinet.shows("trouble 19.") && !cabinet.shows("trouble 0."));
}

#[test]
fn a_keyboard_types_on_the_keypads_and_its_five_is_then_no_coin() {
    let mut cabinet = Cabinet::new("cabinet = { free_play = false, pin = 1555, name = 'X' }");
    cabinet.keys("F2 1 5 5 5 Return");
    cabinet.choose(&["cabinet", "name"]);
    cabinet.keys("Backspace J O Space 2 Return");
    assert_eq!(
        (cabinet.shell.config().cabinet.text(&keys::NAME).as_str(), cabinet.books().total().coins),
        ("JO 2", 0)
    );
    cabinet.choose(&["pin"]);
    cabinet.keys("4 3 2 1");
    assert!(cabinet.shows("4321"));

    let mut encoder = Cabinet::new("cabinet = { free_play = false, pin = 1555 }\ncontrols.layout = 'mame'");
    encoder.keys("F2 5");
    assert_eq!(encoder.books().total().coins, 1);
}

#[test]
fn the_sound_output_and_the_resolution_step_through_what_the_machine_has() {
    let mut cabinet = Cabinet::new("audio.device = 'Gone'");
    cabinet.send(Event::Hardware(upright::shell::Hardware {
        resolutions: vec!["640x480".into(), "1280x720".into()],
        outputs: vec!["Card, HDMI".into(), "Card, Jack".into()],
        playing_on: Some("Card, Jack".into()),
        misses_keys: false,
    }));
    cabinet.keys("F2");
    assert!(cabinet.shows("No sound output is named Gone"));
    cabinet.choose(&["audio", "device"]);
    assert!(cabinet.shows("auto") && cabinet.shows("Card, Jack"));
    cabinet.keys("Right Escape");
    cabinet.choose(&["display", "resolution"]);
    cabinet.keys("Right");
    let text = &cabinet.shell.config().text;
    assert!(
        text.contains(r#"device = "Card, HDMI""#) && text.contains(r#"resolution = "1280x720""#),
        "{text}"
    );
}

#[test]
fn with_no_picture_a_match_waits_and_its_credit_comes_back_if_nobody_returns() {
    let mut cabinet = Cabinet::new("cabinet = { kiosk = true, free_play = false, idle_seconds = 5 }");
    cabinet.keys("5 1 1");
    cabinet.wait_for("play");
    for _ in 0..100 {
        cabinet.send(Event::PictureLost);
        cabinet.keys("Space");
        cabinet.wait(20);
        assert_eq!(cabinet.screen(), "pause");
    }
    cabinet.wait_for("attract");
    assert_eq!(cabinet.books().balance.credits, 1);
}

#[test]
fn the_service_key_leaves_a_score_to_be_signed_even_if_the_table_changes_meanwhile() {
    for screen in ["results", "initials"] {
        let mut cabinet = Cabinet::new(COINS);
        cabinet.keys("5 1 1");
        cabinet.wait_for(screen);
        cabinet.keys("F2 F2");
        cabinet.wait_for("initials");
        cabinet.keys("Down Space Space Space");
        assert!(cabinet.saved_scores()[0].contains("BAA"));
    }
    let mut cabinet = Cabinet::new(COINS);
    cabinet.keys("5 1 1");
    cabinet.wait_for("initials");
    cabinet.keys("F2");
    cabinet.choose(&["High scores", "light-cycles, arcade", "Reset this table"]);
    cabinet.keys("Right Space F2 Space Space Space");
    assert_eq!((cabinet.screen(), cabinet.saved_scores().len()), ("scores", 0));
}

#[test]
fn a_keypad_is_cancelled_by_stick_or_click_and_changes_nothing() {
    for click in [false, true] {
        let mut cabinet = Cabinet::new("");
        cabinet.keys("F2");
        cabinet.choose(&["cabinet", "name"]);
        cabinet.keys("Space");
        if click {
            cabinet.send(Event::Raw(upright::controls::Raw::Pointer { at: vec2(50.0, 48.0), clicked: true }));
            cabinet.wait(1);
        } else {
            cabinet.keys("Up Space");
        }
        assert_eq!((cabinet.screen(), cabinet.shell.config().text.as_str()), ("operator", ""));
    }
}

#[test]
fn the_block_list_is_changed_and_never_spelt_out() {
    let mut cabinet = Cabinet::new("cabinet.blocked_initials = 'QQZ XYZ'");
    cabinet.keys("F2");
    cabinet.choose(&["cabinet", "blocked initials"]);
    assert!(!cabinet.shows("qqz"));
    cabinet.keys("A B C Return Space X Y Z Return");
    assert!(cabinet.shows("2 blocked") && !cabinet.shows("qqz"));
    assert_eq!(cabinet.shell.config().cabinet.text(&keys::BLOCKED_INITIALS), "QQZ ABC");
}

#[test]
fn a_page_goes_back_to_its_defaults_and_keeps_the_comments_and_the_guards() {
    let config = "games = { snake = { lives = 2 } }\n[cabinet]\n# Ours\nname = 'BAR'\nkiosk = true\n[controls.player2]\n# Wired by hand\na = [\n'Q',\n]\n";
    let mut cabinet = Cabinet::new(config);
    for pages in [&["cabinet"][..], &["Players", "Player 2"], &["Games", "Snake"], &["audio"]] {
        cabinet.keys("F2");
        cabinet.choose(pages);
        cabinet.choose(&["Restore defaults"]);
        cabinet.keys("Right Space F2");
    }
    let text = &cabinet.shell.config().text;
    assert!(
        text.ends_with("[cabinet]\n# Ours\nkiosk = true\n[controls.player2]\n# Wired by hand\n")
            && !text.contains("lives"),
        "{text}"
    );
}

#[test]
fn a_forced_kiosk_is_shown_as_on_and_service_credit_can_be_unbound() {
    let config = upright::config::Config::parse(COINS, &infos()).unwrap().locked(true);
    let mut cabinet = Cabinet::new(COINS);
    cabinet.shell = upright::shell::Shell::new(games::ALL, config, Default::default());
    cabinet.keys("F2");
    cabinet.choose(&["cabinet", "kiosk"]);
    assert!(cabinet.shows("started with --kiosk"));
    cabinet.keys("Escape");
    cabinet.choose(&["controls", "service credit"]);
    cabinet.keys("9 F2 9");
    assert!(cabinet.shell.config().text.contains(r#"service_credit = """#) && cabinet.shows("credits 0"));
}

#[test]
fn only_a_new_free_kiosk_that_has_just_started_takes_its_first_pin_from_a_pad() {
    let mut used = upright::records::Books::default();
    used.days.entry("2027-01-01".into()).or_default().add("snake", Plays { plays: 10, ..Plays::default() });
    for (free_play, books, wait, is_offered) in [
        (true, Default::default(), 0, true),
        (true, Default::default(), 300, false),
        (false, Default::default(), 0, false),
        (true, used, 0, false),
    ] {
        let config = format!("cabinet = {{ kiosk = true, free_play = {free_play} }}");
        let mut cabinet = Cabinet::with_stored(
            games::ALL,
            &config,
            Opening::Attract,
            upright::shell::StartupData { books, ..crate::cabinet::first_start() },
        );
        cabinet.plug(0);
        cabinet.wait(seconds(wait));
        for down in [true, false] {
            [0, 1, 6].into_iter().for_each(|button| cabinet.button(0, button, down));
            cabinet.wait(if down { seconds(10) + 1 } else { 1 });
        }
        assert_eq!(cabinet.screen() == "keypad", is_offered);
        cabinet.pad(0, "a a a a dpdown dpdown dpright a");
        assert_eq!(
            (cabinet.screen() == "operator", cabinet.shell.config().text.contains("5555")),
            (is_offered, is_offered)
        );
    }
}
