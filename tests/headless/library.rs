//! The owner's other games: listing them, crossing the list, and paying for them.

use upright::controls::{Key, Raw};
use upright::kit::seconds;
use upright::library::{Entry, Shelf};
use upright::shell::{Effect, Event, Watch};

use crate::cabinet::Cabinet;
use crate::commands::Home;

const CONFIG: &str = "[[external]]\ntitle = 'Old Arcade'\nfolder = '~/roms'\nextensions = ['zip']\ncommand = ['/bin/echo', '{name}']";
const LIST: &str = r#"<?xml version="1.0"?>
<alternativeEmulator><label>Other</label></alternativeEmulator>
<gameList>
  <provider><name>Not a game</name></provider>
  <folder><path>./more</path><name>Not a game either</name></folder>
  <game id="1" source="x"><path>./a.zip</path><name>Tom &amp; Ann & Zo&#235;</name><desc/></game>
  <game><name><![CDATA[<Été>]]></name><path>/home/pi/roms/more/b.ZIP</path></game>
  <game><path>.\bios.zip</path><hidden>true</hidden></game>
  <game><path>./gone.zip</path><name>Gone</name></game>
  <game><path>c.zip</path>
    <name>
      Zed
    </name>
  </game>
</gameList>"#;

fn stocked(list: &str) -> Home {
    let home = Home::new();
    home.write(".config/upright/config.toml", CONFIG);
    ["a.zip", "more/b.ZIP", "bios.zip", "c.zip", "notes.txt", "._a.zip"]
        .iter()
        .for_each(|file| home.write(&format!("roms/{file}"), ""));
    home.write("roms/gamelist.xml", list);
    home
}

fn listed(home: &Home) -> Vec<String> {
    let games = home.json("list --json");
    games.as_array().unwrap()[5..]
        .iter()
        .map(|game| format!("{} {}", game["id"].as_str().unwrap(), game["title"].as_str().unwrap()))
        .collect()
}

#[test]
fn a_list_as_scrapers_and_people_write_it_gives_titles_and_hides_games() {
    for list in [LIST.into(), format!("\u{FEFF}{}", LIST.replace('\n', "\r\n"))] {
        let home = stocked(&list);
        assert_eq!(
            listed(&home),
            ["old-arcade/more/b.ZIP <Été>", "old-arcade/a.zip Tom & Ann & Zoë", "old-arcade/c.zip Zed"]
        );
        assert_eq!(home.run("list").err, "");
    }
}

#[test]
fn a_damaged_list_is_named_with_its_line_and_hides_no_game() {
    for (list, line) in
        [(LIST.replace("Gone</name>", "Gone</nam>"), 9), (LIST[..LIST.find("Zed").unwrap()].into(), 12)]
    {
        let home = stocked(&list);
        assert!(home.run("list").err.contains(&format!("gamelist.xml:{line}: ")), "{}", home.run("list").err);
        assert_eq!(
            listed(&home),
            ["old-arcade/c.zip c", "old-arcade/more/b.ZIP <Été>", "old-arcade/a.zip Tom & Ann & Zoë"]
        );
    }
}

#[test]
fn check_config_names_a_missing_program_and_folder_and_play_a_wrong_id() {
    let home = stocked(LIST);
    assert!(home.run("check-config").out.contains("[[external]]\ntitle = \"Old Arcade\""));
    assert!(home.run("play old-arcade/c").err.contains("did you mean \"old-arcade/c.zip\""));
    home.write("bad.toml", CONFIG.replace("/bin/echo", "none-such").replace("~/roms", "lost"));
    let run = home.run("check-config bad.toml");
    assert!(
        run.code == Some(1)
            && ["cannot run \"none-such\"", "bad.toml:5:11", "cannot read the folder", "bad.toml:3:10"]
                .iter()
                .all(|words| run.err.contains(words)),
        "{}",
        run.err
    );
}

/// In the list of a shelf of 26,000 games.
fn browsing(config: &str) -> Cabinet {
    let entry = |number: u32| {
        let title = format!("{} {:03}", char::from(b'A' + (number / 1000) as u8), number % 1000);
        let path = |ending| Some(std::path::Path::new(&format!("{title}.{ending}")).into());
        Entry {
            file: path("zip"),
            picture: path("png"),
            title: title.as_str().into(),
            is_favourite: number == 7777,
            ..Entry::default()
        }
    };
    let shelf = Shelf {
        id: "roms".into(),
        title: "Roms".into(),
        description: String::new(),
        picture: None,
        command: vec!["emu".into(), "{name}".into()],
        folder: Some("/roms".into()),
        entries: (0..26_000).map(entry).collect(),
    };
    let mut cabinet = Cabinet::new(config);
    cabinet.send(Event::Library(vec![shelf]));
    cabinet.plug(0);
    cabinet.pad(0, "a dpleft a");
    cabinet
}

fn launches(cabinet: &Cabinet) -> Vec<String> {
    cabinet
        .effects
        .list
        .iter()
        .filter_map(|effect| {
            if let Effect::Launch(command) = effect {
                Some(command[1].to_string_lossy().into())
            } else {
                None
            }
        })
        .collect()
}

fn is_ending(cabinet: &Cabinet) -> bool {
    cabinet.effects.list.contains(&Effect::EndExternal)
}

#[test]
fn a_long_list_is_crossed_by_favourite_letter_held_stick_and_recent_play() {
    let mut cabinet = browsing("");
    let play = |cabinet: &mut Cabinet| {
        cabinet.pad(0, "a");
        cabinet.send(Event::ExternalEnded(Ok(())));
        cabinet.pad(0, "a a start");
        cabinet.wait(40);
    };
    play(&mut cabinet);
    cabinet.pad(0, "dpright dpright dpright dpright dpdown");
    play(&mut cabinet);
    cabinet.pad(0, "dpdown");
    play(&mut cabinet);
    cabinet.button(0, 12, true);
    cabinet.wait(seconds(11));
    play(&mut cabinet);
    assert_eq!(launches(&cabinet), ["H 777", "C 001", "H 777", "Z 999"], "and nothing relaunched");
    let asked = cabinet.effects.list.iter().filter(|effect| matches!(effect, Effect::FetchPicture(_)));
    assert_eq!(asked.count(), 1, "no picture is asked for until the last has come");
}

#[test]
fn attract_mode_shows_external_games_too() {
    let mut cabinet = browsing("");
    assert!((0..150).any(|_| {
        cabinet.wait(seconds(1));
        cabinet.shows("also on this cabinet")
    }));
}

#[test]
fn a_launch_costs_a_credit_which_a_false_start_gives_back() {
    let mut cabinet = browsing("cabinet.free_play = false");
    cabinet.pad(0, "a");
    assert_eq!(cabinet.screen(), "library");
    cabinet.keys("5");
    for (seconds_run, credits) in [(1, 1), (60, 0)] {
        cabinet.wait(seconds(8));
        cabinet.pad(0, "a");
        cabinet.wait(seconds(seconds_run));
        cabinet.send(Event::ExternalEnded(Err("No such ROM".into())));
        assert_eq!(
            (cabinet.books().balance.credits, cabinet.shows("no credit has been taken")),
            (credits, credits == 1)
        );
    }
    assert_eq!(cabinet.books().total().games["roms/H 777.zip"].credits_spent, 1);
}

#[test]
fn the_exit_chord_is_no_coin_but_back_alone_is() {
    let mut cabinet = browsing("cabinet.free_play = false\ncontrols.player1.coin = 'pad:back'");
    cabinet.pad(0, "back a back");
    cabinet.button(0, 4, true);
    cabinet.wait(30);
    cabinet.button(0, 6, true);
    cabinet.wait(seconds(1) + 1);
    assert!(is_ending(&cabinet));
    [4, 6].into_iter().for_each(|button| cabinet.button(0, button, false));
    cabinet.wait(5);
    assert_eq!(cabinet.books().total().coins, 2);
}

#[test]
fn the_idle_limit_holds_only_where_every_input_can_be_seen() {
    let kiosk = "cabinet.kiosk = true";
    for (config, watch, typed, touched, ends) in [
        (kiosk, Watch::Everything, true, false, true),
        (kiosk, Watch::Everything, false, true, false),
        (kiosk, Watch::PadsOnly, false, false, true),
        (kiosk, Watch::PadsOnly, true, false, false),
        (kiosk, Watch::TooLittle, false, false, false),
        ("", Watch::Everything, false, false, false),
    ] {
        let mut cabinet = browsing(config);
        cabinet.send(Event::Raw(Raw::Key { key: Key::from_name("Z").unwrap(), down: typed }));
        cabinet.pad(0, "a");
        for second in 1..=301 {
            assert!(second > 299 || !is_ending(&cabinet));
            cabinet.send(Event::Watched(watch, touched && second % 100 == 0));
            cabinet.wait(seconds(1));
        }
        assert_eq!(is_ending(&cabinet), ends, "{config} {watch:?} {typed} {touched}");
    }
}

#[test]
fn stepping_down_a_list_one_game_at_a_time_is_no_worn_switch() {
    let mut cabinet = browsing("");
    for _ in 0..100 {
        cabinet.pad(0, "dpdown");
        cabinet.wait(seconds(2));
    }
    assert_eq!(cabinet.screen(), "library");
}

#[test]
fn only_a_tap_on_the_chosen_game_or_its_picture_launches_it() {
    let mut cabinet = browsing("");
    for (at, launched) in [((330.0, 348.0), 0), ((330.0, 300.0), 0), ((330.0, 120.0), 1)] {
        cabinet.send(Event::Raw(Raw::Pointer { at: at.into(), clicked: true }));
        cabinet.wait(1);
        assert_eq!(launches(&cabinet).len(), launched);
    }
}

#[test]
fn a_panel_whose_coin_cannot_be_held_leaves_by_both_buttons_and_start() {
    let mut cabinet = browsing("");
    cabinet.pad(0, "a");
    [0, 1, 6].into_iter().for_each(|button| cabinet.button(0, button, true));
    cabinet.wait(seconds(2));
    assert!(!is_ending(&cabinet));
    cabinet.wait(seconds(1) + 1);
    assert!(is_ending(&cabinet));
}
