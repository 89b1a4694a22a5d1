//! The commands that open no window, run through the real binary.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;
use upright::records::{Books, LastGood, Recent, Record, Runs, Scores, Tournament};

use crate::project::root;

pub struct Home(pub TempDir);

pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Runs with nothing in the environment but an empty home folder, so with no display.
    pub fn run(&self, arguments: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_upright"));
        command
            .args(arguments.split_whitespace())
            .env_clear()
            .env("HOME", self.0.path())
            .current_dir(self.0.path());
        // A machine with a real screen must not have it taken over.
        let output = command.env("SDL_KMSDRM_DEVICE_INDEX", "99").output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    pub fn json(&self, arguments: &str) -> Value {
        let run = self.run(arguments);
        serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.err))
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
}

#[test]
fn list_gives_ids_and_titles() {
    assert_eq!(Home::new().json("list --json")[0], json!({ "id": "light-cycles", "title": "Light Cycles" }));
    assert!(Home::new().run("list").out.starts_with("light-cycles  Light Cycles\n"));
}

#[test]
fn simulate_repeats_with_a_seed_and_accounts_for_every_match() {
    let home = Home::new();
    let tally = home.json("--seed 1 simulate light-cycles --bots easy,HARD --matches 3");
    let wins = [0, 1].map(|seat| tally["wins"][seat].as_u64().unwrap());
    assert_eq!((&tally["matches"], wins[0] + wins[1], &tally["draws"]), (&json!(3), 3, &json!(0)));
    assert!(
        tally["mean_score"][1].as_f64() > tally["mean_score"][0].as_f64()
            && tally["ticks"].as_u64() > Some(0)
    );
    assert_eq!(home.json("simulate light-cycles --bots easy,hard --matches 3 --seed 1"), tally);
    assert_ne!(home.json("simulate light-cycles --bots easy,hard --matches 3 --seed 2"), tally);
    assert!(home.run("simulate light-cycles --bots easy,easy,easy,easy,easy").err.contains("four seats"));
}

#[test]
fn simulate_plays_whole_parties() {
    let tally = Home::new().json("simulate party --bots champion,easy --matches 2 --seed 1");
    assert_eq!((&tally["wins"], &tally["capped"]), (&json!([2, 0]), &json!(0)));
}

#[test]
fn check_config_prints_the_settings_or_the_problems() {
    let home = Home::new();
    home.write("good.toml", "[audio]\nvolume = 7");
    let good = home.run("check-config good.toml");
    assert_eq!(
        (good.code, good.out.parse::<toml::Table>().unwrap()["audio"]["volume"].as_integer()),
        (Some(0), Some(7))
    );

    home.write("unplugged.toml", "audio.device = 'None such'\ncontrols.player2.device = 'None such'");
    let unplugged = home.run("check-config unplugged.toml");
    assert!(
        unplugged.code == Some(0)
            && unplugged.err.contains("Player 2's")
            && unplugged.err.contains("No sound output")
    );

    home.write("bad.toml", "[audio]\nvolum = 7");
    home.write("huge.toml", vec![b'#'; 2 << 20]);
    home.write("utf16.toml", b"\xFF\xFE#\0");
    for (arguments, words) in [
        ("check-config bad.toml", "bad.toml:2:1"),
        ("--config bad.toml", "did you mean \"volume\"?"),
        ("check-config huge.toml", "over 1 MB"),
        ("check-config utf16.toml", "UTF-8"),
        ("check-config absent.toml", "absent.toml cannot be read"),
    ] {
        let run = home.run(arguments);
        assert!(
            run.code == Some(1) && run.out.is_empty() && run.err.contains(words),
            "{arguments}: {}",
            run.err
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_first_run_writes_the_config_once_and_no_display_is_one_line() {
    let home = Home::new();
    let run = home.run("");
    assert!(
        run.code == Some(1) && run.err.lines().count() == 1 && run.err.contains("no display"),
        "{}",
        run.err
    );
    let path = home.0.path().join(".config/upright/config.toml");
    assert!(fs::read_to_string(&path).unwrap().contains("\n[controls.player4]\n# up = [\"Keypad 8\""));
    fs::write(&path, "mine").unwrap();
    assert!(home.run("").err.contains("config.toml:1:"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
}

/// `stored/` holds a sample of each file format. Every later release must open them.
#[test]
fn stored_records_open_and_list_as_text_json_and_safe_csv() {
    let (home, stored) = (Home::new(), root().join("tests/headless/stored"));
    let last_good: LastGood = upright::host::read_record(&stored).unwrap();
    assert_eq!(last_good.configs["/etc/upright.toml"], "cabinet.kiosk = true\n");
    assert_eq!(upright::host::read_record::<Recent>(&stored).unwrap().ids, ["mame/galaxy.zip", "maelstrom"]);
    assert_eq!(home.run("scores").out, "No scores yet.\n");
    home.write("scores.json", fs::read(stored.join("scores.json")).unwrap());

    assert!(home.run("scores --data-dir .").out.contains("     1  ZED       12400\n"));
    assert_eq!(home.json("scores --data-dir . --json")[1]["initials"], "=1+");
    home.write("books.json", fs::read(stored.join("books.json")).unwrap());
    let books = home.json("books --data-dir . --json");
    assert_eq!(["coins", "credits", "plays"].map(|key| books[key].as_u64().unwrap()), [14, 4, 5]);
    assert_eq!(books["games"]["snake"]["seconds"], 500);
    assert!(home.run("books --data-dir .").out.contains("all         snake         4        6      500"));
    assert!(
        home.run("books --data-dir . --csv")
            .out
            .contains("2027-01-02,,0,0,0,0,9,1,10,0,0\n2027-01-02,'=sum(a1),1,1,20,1,0,0,0,0,0\n")
    );
    home.write("books.json", fs::read(stored.join("books-2.json")).unwrap());
    let books: Books = upright::host::read_record(home.0.path()).unwrap();
    assert_eq!((books.sides(), books.total().refunds, books.unplayed.unwrap().credits), ((7, 7), 1, 2));
    assert!(home.run("scores --data-dir . --csv").out.ends_with("step_ms=100,2,'=1+,900\n"));
}

/// `scores-7b78fc0.json` is as that commit's binary wrote it.
#[test]
fn scores_of_format_1_come_whole_into_format_2() {
    let (home, stored) = (Home::new(), root().join("tests/headless/stored"));
    let old = fs::read(stored.join("scores-7b78fc0.json")).unwrap();
    home.write("scores.json", Scores::from_json(&old).unwrap().to_json());
    assert_eq!(
        home.run("scores --data-dir . --csv").out,
        "game,mode,settings,rank,initials,score\n\
         light-cycles,arcade,close_after_seconds=18 lives=1 step_ms=100,1,BC.,51\n\
         light-cycles,arcade,close_after_seconds=18 lives=1 step_ms=100,2,'---,35\n\
         pew-pew,classic,enemy_fire=100 lives=1,1,9AB,1200\n"
    );

    home.write("scores.json", fs::read(stored.join("scores-2.json")).unwrap());
    let rows = home.json("scores --data-dir . --json");
    let dates: Vec<_> = rows.as_array().unwrap().iter().map(|row| row["date"].as_str()).collect();
    assert_eq!(dates, [None, None, None, Some("2027-01-08")]);
}

#[test]
fn a_stored_tournament_and_stored_runs_open() {
    let stored = root().join("tests/headless/stored");
    let tournament: Tournament = upright::host::read_record(&stored).unwrap();
    assert_eq!((tournament.names.len(), tournament.next_heat().unwrap().1.entrants.len()), (5, 3));
    assert_ne!(upright::host::read_record::<Runs>(&stored).unwrap(), Runs::default());
}
