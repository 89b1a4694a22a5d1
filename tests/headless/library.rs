//! The owner's other games: listing them, crossing the list, and paying for them.

use upright::controls::{Key, Raw};
use upright::kit::seconds;
use upright::library::{Collection, Entry, GameFailure};
use upright::shell::{Event, Request, Visibility};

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

fn with_games(list: &str) -> Home {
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
        let home = with_games(&list);
        assert_eq!(
            listed(&home),
            ["old-arcade/more/b.ZIP <Été>", "old-arcade/a.zip Tom & Ann & Zoë", "old-arcade/c.zip Zed"]
        );
        assert_eq!(home.run("list").err, "");
    }
}

#[test]
fn an_odd_spot_in_a_list_spoils_only_itself() {
    let whole = ["old-arcade/more/b.ZIP <Été>", "old-arcade/a.zip Tom & Ann & Zoë", "old-arcade/c.zip Zed"];
    for (odd, line) in [
        (&b"<desc>Row.<br>Then row.</desc>"[..], None),
        (b"<desc>It's <3 and 1 < 2, <b>\"bold</desc>", None),
        (b"<br><scraped><name>Other</name></scraped>", None),
        (b"<desc>Caf\xE9</desc>", Some(6)),
        (b"<desc>Not closed", Some(6)),
        (b"<desc>Slip</dsc>", Some(6)),
        (b"<desc><![CDATA[Not ended</desc>", None),
        (b"<!-- Slip -></game><game><path>bios.zip</path><hidden>1</hidden><!-- Sound -->", Some(6)),
        (b"<!-- Not ended", Some(6)),
    ] {
        let (before, after) = LIST.split_once("<desc/>").unwrap();
        let home = with_games("");
        home.write("roms/gamelist.xml", [before.as_bytes(), odd, after.as_bytes()].concat());
        assert_eq!(listed(&home), whole, "{}", odd.escape_ascii());
        let log = home.run("list").err;
        assert!(
            line.map_or(log.is_empty(), |line| log.contains(&format!("gamelist.xml:{line}: "))),
            "{}: {log}",
            odd.escape_ascii()
        );
    }
    let cut = with_games(&LIST[..LIST.find("Zed").unwrap()]);
    assert!(cut.run("list").err.contains("cut short") && listed(&cut).len() == 3);
}

#[test]
fn a_lists_declared_encoding_or_mark_is_honoured() {
    let list = |encoding| {
        format!("<?xml version='1.0' encoding='{encoding}'?><game><path>a.zip</path><name>Été</name></game>")
    };
    let latin: Vec<_> = list("ISO-8859-1").chars().map(|sign| sign as u8).collect();
    let wide: Vec<_> =
        ("\u{FEFF}".to_owned() + &list("UTF-16")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [latin, wide, list("UTF-16").into()] {
        let home = with_games("");
        home.write("roms/gamelist.xml", bytes);
        assert!(listed(&home).contains(&"old-arcade/a.zip Été".into()));
    }
}

#[test]
fn what_a_list_hides_stays_hidden_however_its_path_is_spelt() {
    let hide = |kind: &str, path: &[u8]| {
        [
            format!("<{kind}><path>").as_bytes(),
            path,
            format!("</path><hidden> True </hidden></{kind}>").as_bytes(),
        ]
        .concat()
    };
    let paths: [&[u8]; 11] = [
        b"./more",
        b"file:///roms/more/caf%C3%A9.zip",
        "more/cafÃ©.zip".as_bytes(),
        "./more//café.zip".as_bytes(),
        "MORE\\CAFÉ.ZIP".as_bytes(),
        "more/cafe\u{301}.zip".as_bytes(),
        "./x/../more/./café.zip".as_bytes(),
        "../roms/more/café.zip".as_bytes(),
        "D:\\Games\\more\\café.zip".as_bytes(),
        b"more/caf&#xE9;.zip",
        b"more/caf\xE9.zip",
    ];
    let shown_again = [hide("game", paths[3]), "<game><path>more/café.zip</path></game>".into()].concat();
    for list in
        paths.map(|path| hide("game", path)).into_iter().chain([hide("folder", b"./More/"), shown_again])
    {
        let home = with_games("");
        home.write("roms/more/café.zip", "");
        assert!(listed(&home).concat().contains("café"));
        home.write("roms/gamelist.xml", &list);
        let games = listed(&home).concat();
        assert!(!games.contains("café") && games.contains("a.zip"), "{}", list.escape_ascii());
    }
}

#[cfg(unix)]
#[test]
fn a_list_is_found_in_any_case_hides_only_what_it_names_and_if_unreachable_shows_nothing() {
    let home = with_games("");
    let roms = home.0.path().join("roms");
    std::fs::remove_file(roms.join("gamelist.xml")).unwrap();
    let hide =
        |path: &str| format!("<game><path>{}/{path}</path><hidden>true</hidden></game>", roms.display());
    home.write("roms/Gamelist.xml", hide("hacks/a.zip") + &hide("bios.zip"));
    assert_eq!(listed(&home), ["old-arcade/a.zip a", "old-arcade/more/b.ZIP b", "old-arcade/c.zip c"]);
    std::fs::remove_file(roms.join("Gamelist.xml")).unwrap();
    std::os::unix::fs::symlink("nowhere", roms.join("gamelist.xml")).unwrap();
    assert!(listed(&home).is_empty() && home.run("list").err.contains("cannot read"));
}

#[cfg(unix)]
#[test]
fn a_list_that_hangs_is_named_and_spoils_no_other_source() {
    let home = with_games("");
    home.write(
        ".config/upright/config.toml",
        format!("{CONFIG}\n[[external]]\ntitle = 'Local'\ncommand = '/bin/echo'"),
    );
    let list = home.0.path().join("roms/gamelist.xml");
    std::fs::remove_file(&list).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(list).status().unwrap().success());
    let run = home.run("list");
    assert!(
        run.out.contains("Local")
            && !run.out.contains("old-arcade")
            && run.err.contains("Old Arcade is left out")
    );
}

#[test]
fn a_setting_that_can_match_nothing_is_named_and_a_folder_of_programs_is_sound() {
    let home = with_games(LIST);
    for (old, new, words) in [
        ("['/bin/echo', '{name}']", "['{path}']", ""),
        ("['zip']", "'.zip, *.7z'", ""),
        ("['zip']", "['*.*']", "no file can have the extension"),
        ("'{name}'", "'{name}', '{ROM}'", "{rom} is not filled in"),
        ("'~/roms'", r#""C:\temp""#, "single quotes"),
        ("title =", "picture = 'lost.png'\ntitle =", "cannot read the picture"),
        ("title =", "working_folder = 'lost'\ntitle =", "cannot read the folder"),
        ("[[", "controls.player1.port = '/dev/input/js0'\n[[", "no port can be named"),
        ("[[", "controls.service_credit = 'W'\n[[", "gives no credit"),
        ("[[", "cabinet.blocked_initials = 'ABC RUDE'\n[[", "can block no initials"),
    ] {
        home.write("try.toml", CONFIG.replace(old, new));
        let run = home.run("check-config try.toml");
        assert!(
            run.code == Some(i32::from(!words.is_empty())) && run.err.contains(words),
            "{new}: {}",
            run.err
        );
        assert_eq!(home.run("list --config try.toml").code, Some(0), "the cabinet still runs");
    }
}

#[test]
fn check_config_names_a_missing_program_and_folder_and_play_a_wrong_id() {
    let home = with_games(LIST);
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

/// In the list of a collection of 26,000 games.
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
    let collection = Collection {
        id: "roms".into(),
        title: "Roms".into(),
        command: vec!["emu".into(), "{name}".into()],
        folder: Some("/roms".into()),
        entries: (0..26_000).map(entry).collect(),
        ..Collection::default()
    };
    let mut cabinet = Cabinet::new(config);
    cabinet.send(Event::Library(vec![collection.into()]));
    cabinet.plug(0);
    cabinet.pad(0, "a dpleft a");
    cabinet
}

fn launches(cabinet: &Cabinet) -> Vec<String> {
    cabinet
        .out
        .requests
        .iter()
        .filter_map(|request| {
            if let Request::Launch(program) = request {
                Some(program.command[1].to_string_lossy().into())
            } else {
                None
            }
        })
        .collect()
}

fn is_ending(cabinet: &Cabinet) -> bool {
    cabinet.out.requests.contains(&Request::EndExternal)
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
    let asked = cabinet.out.requests.iter().filter(|request| matches!(request, Request::FetchPicture(_)));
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
fn a_credit_comes_back_unless_it_has_bought_play() {
    let failed = || Event::ExternalEnded(Err(GameFailure("No such ROM".into())));
    for (seconds_run, end, is_refunded) in [
        (0, Event::ExternalEnded(Ok(())), true),
        (11, Event::ExternalEnded(Ok(())), false),
        (1, failed(), true),
        (6, failed(), true),
        (59, failed(), true),
        (61, failed(), false),
        (30, Event::Terminate, true),
        (61, Event::Terminate, false),
    ] {
        let mut cabinet = browsing("cabinet.free_play = false");
        cabinet.pad(0, "a");
        assert_eq!(cabinet.screen(), "library");
        cabinet.keys("5");
        cabinet.pad(0, "a");
        cabinet.wait(seconds(seconds_run));
        let is_shown = is_refunded && end != Event::Terminate;
        cabinet.send(end);
        let books = cabinet.books();
        assert_eq!(
            (
                books.balance.credits,
                books.total().games["roms/H 777.zip"].credits_spent,
                cabinet.shows("no credit has been taken")
            ),
            (is_refunded.into(), (!is_refunded).into(), is_shown),
            "after {seconds_run} s"
        );
    }
}

#[test]
fn an_encoder_that_cannot_be_read_starts_no_paid_game() {
    let external = "external = [{ title = 'X', command = 'x' }]";
    let mut cabinet = browsing(&format!("cabinet.free_play = false\ncontrols.layout = 'mame'\n{external}"));
    cabinet.send(Event::Hardware(upright::shell::Hardware { misses_keys: true, ..Default::default() }));
    cabinet.keys("5 1");
    assert!(launches(&cabinet).is_empty() && cabinet.books().balance.credits == 1);
    cabinet.pad(0, "a");
    assert_eq!(launches(&cabinet).len(), 1, "a pad can leave it");
    cabinet.send(Event::ExternalEnded(Ok(())));
    cabinet.wait(seconds(10));
    cabinet.keys("F2");
    assert!(cabinet.shows("cannot read /dev/input"));
}

#[test]
fn a_chattering_unbound_button_keeps_no_game_alive_and_two_that_are_played_do() {
    for (buttons, ends) in [("x x", true), ("x y", false), ("a a", false)] {
        let mut cabinet = browsing("cabinet.external_idle_seconds = 20");
        cabinet.pad(0, "a");
        cabinet.send(Event::ExternalInput { visibility: Visibility::Everything, mouse_moved: false });
        for _ in 0..60 {
            cabinet.pad(0, buttons);
            cabinet.wait(seconds(1));
        }
        assert_eq!(is_ending(&cabinet), ends, "{buttons}");
    }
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
        (kiosk, Visibility::Everything, true, false, true),
        (kiosk, Visibility::Everything, false, true, false),
        (kiosk, Visibility::PadsOnly, false, false, true),
        (kiosk, Visibility::PadsOnly, true, false, false),
        (kiosk, Visibility::TooLittle, false, false, false),
        ("", Visibility::Everything, false, false, false),
    ] {
        let mut cabinet = browsing(config);
        cabinet.send(Event::Raw(Raw::Key { key: Key::from_name("Z").unwrap(), down: typed }));
        cabinet.pad(0, "a");
        for second in 1..=301 {
            assert!(second > 299 || !is_ending(&cabinet));
            cabinet
                .send(Event::ExternalInput { visibility: watch, mouse_moved: touched && second % 100 == 0 });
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
