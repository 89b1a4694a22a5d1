//! Times each command of the real binary, on a large cabinet's files and on ten times those.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::{Map, Value, json};

const RUNS: usize = 9;

/// 3,000 external games, 20 score tables, a year of books and a config of 20 programs, `times` over.
fn furnish(home: &Path, times: usize) -> std::io::Result<()> {
    fs::create_dir_all(home.join("roms"))?;
    let mut list = String::from("<gameList>\n");
    for game in 0..3000 * times {
        fs::write(home.join(format!("roms/{game}.zip")), "")?;
        let (name, words) = (game * 7919 % 100_003, "A line or two on what happens in it. ".repeat(8));
        list +=
            &format!("<game><path>./{game}.zip</path><name>Game {name}</name><desc>{words}</desc></game>\n");
    }
    fs::write(home.join("roms/gamelist.xml"), list + "</gameList>")?;
    let programs: String = (0..20 * times)
        .map(|program| format!("[[external]]\ntitle = 'Program {program}'\ncommand = ['true']\n"))
        .collect();
    fs::write(
        home.join("config.toml"),
        programs + "[[external]]\ntitle = 'Roms'\nfolder = 'roms'\ncommand = ['true', '{path}']",
    )?;

    let entries: Vec<_> = (0..10).map(|place| json!({ "initials": "ABC", "score": 9000 - place })).collect();
    let table = |variant| json!({ "game": "snake", "mode": "arcade", "settings": { "step_ms": variant }, "entries": entries });
    fs::write(
        home.join("scores.json"),
        json!({ "format": 1, "tables": (0..20 * times).map(table).collect::<Vec<_>>() }).to_string(),
    )?;
    let plays = json!({ "plays": 30, "players": 50, "seconds": 4000, "credits_spent": 50 });
    let games: Map<_, _> =
        upright::games::ALL.iter().map(|game| (game.info.id.into(), plays.clone())).collect();
    let day = |day: usize| {
        (
            format!("{}-{:02}-{:02}", 2027 + day / 336, 1 + day / 28 % 12, 1 + day % 28),
            json!({ "coins": 250, "service_credits": 0, "games": games }),
        )
    };
    let days = Value::Object((0..365 * times).map(day).collect());
    fs::write(
        home.join("books.json"),
        json!({ "format": 1, "credits": 0, "spare_coins": 0, "days": days }).to_string(),
    )
}

fn median_ms(home: &Path, arguments: &str) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_upright"));
    command.current_dir(home).args(["--config", "config.toml", "--data-dir", ".", "--seed", "1"]);
    command.args(arguments.split(' ')).stdout(Stdio::null());
    let mut times = [(); RUNS].map(|()| {
        let start = Instant::now();
        assert!(command.status().is_ok_and(|status| status.success()), "{arguments} failed");
        start.elapsed()
    });
    times.sort_unstable();
    times[RUNS / 2].as_secs_f64() * 1000.0
}

fn main() -> std::io::Result<()> {
    let homes = [(tempfile::tempdir()?, 1), (tempfile::tempdir()?, 10)];
    homes.iter().try_for_each(|(home, times)| furnish(home.path(), *times))?;
    println!("| Command | Usual | Ten times | Ratio |\n|---|---|---|---|");
    for command in [
        "--version",
        "check-config",
        "list --json",
        "scores --csv",
        "books --csv",
        "devices",
        "simulate snake --bots hard,normal --matches N",
    ] {
        let [usual, tenfold] = homes
            .each_ref()
            .map(|(home, times)| median_ms(home.path(), &command.replace('N', &(2 * times).to_string())));
        println!("| `{command}` | {usual:.1} ms | {tenfold:.1} ms | {:.1} |", tenfold / usual);
    }
    Ok(())
}
