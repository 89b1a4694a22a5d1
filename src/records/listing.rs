//! Records as `upright scores` and `upright books` print them.

use serde::Serialize;
use serde_json::json;

use super::{Books, Day, Plays, Scores, TABLE_LENGTH, TableKey};

#[derive(Clone, Copy)]
pub enum Style {
    Table,
    Json,
    Csv,
}

#[derive(Serialize)]
struct ScoreRow<'a> {
    #[serde(flatten)]
    table: &'a TableKey,
    rank: usize,
    initials: &'a str,
    score: u32,
    date: Option<&'a str>,
}

pub fn scores(scores: &Scores, style: Style) -> String {
    let rows = scores.tables.iter().flat_map(|table| {
        table.entries.iter().zip(1..=TABLE_LENGTH).map(|(entry, rank)| ScoreRow {
            table: &table.key,
            rank,
            initials: &entry.initials,
            score: entry.score,
            date: entry.date.as_deref(),
        })
    });
    let cells = |ScoreRow { table, rank, initials, score, .. }| {
        let TableKey { game, mode, .. } = table.clone();
        [game, mode, table.difficulty(), rank.to_string(), initials.into(), score.to_string()]
    };
    let header = ["game", "mode", "settings", "rank", "initials", "score"];
    match style {
        Style::Json => pretty(&rows.collect::<Vec<_>>()),
        Style::Csv => csv(header, rows.map(cells)),
        Style::Table if scores.tables.is_empty() => "No scores yet.\n".into(),
        Style::Table => columns(header, rows.map(cells)),
    }
}

/// A row for each game of a day, and one with no game for its coins, so that every column adds up.
fn book_rows<'a>(name: &'a str, day: &'a Day) -> impl Iterator<Item = [String; 11]> {
    let counters = [day.coins, day.service_credits, day.credits_bought, day.refunds, day.credits_cleared];
    let money = (counters != [0; 5]).then_some(("", Plays::default(), counters));
    let games = day.games.iter().map(|(game, &plays)| (game.as_str(), plays, [0; 5]));
    money.into_iter().chain(games).map(move |(game, plays, counters)| {
        let figures =
            [&[plays.plays, plays.players, plays.seconds, plays.credits_spent][..], &counters].concat();
        std::array::from_fn(|column| {
            [name, game].get(column).map_or_else(|| figures[column - 2].to_string(), |&text| text.into())
        })
    })
}

pub fn books(books: &Books, style: Style) -> String {
    #[rustfmt::skip]
    let header = [
        "day", "game", "plays", "players", "seconds", "credits_spent", "coins", "service_credits",
        "credits_bought", "refunds", "credits_cleared",
    ];
    let (rows, total) = (books.days.iter().flat_map(|(name, day)| book_rows(name, day)), books.total());
    let named = |mut row: [String; 11]| {
        if row[1].is_empty() {
            row[1] = "(money)".into();
        }
        row
    };
    match style {
        Style::Csv => csv(header, rows),
        Style::Table => format!(
            "{}\nCoins: {}\nCredits waiting: {}\n",
            columns(header, rows.chain(book_rows("all", &total)).map(named)),
            total.coins,
            books.balance.credits
        ),
        Style::Json => {
            let Plays { plays, players, seconds, credits_spent } = total.all_games();
            pretty(&json!({
                "coins": total.coins,
                "credits": books.balance.credits,
                "spare_coins": books.balance.spare_coins,
                "service_credits": total.service_credits,
                "credits_bought": total.credits_bought,
                "refunds": total.refunds,
                "credits_cleared": total.credits_cleared,
                "plays": plays,
                "players": players,
                "seconds": seconds,
                "credits_spent": credits_spent,
                "games": total.games,
                "days": books.days,
            }))
        }
    }
}

fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("records are plain data") + "\n"
}

fn columns<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows: Vec<_> = std::iter::once(header.map(String::from))
        .chain(rows.map(|row| row.map(|cell| cell.escape_debug().to_string())))
        .collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let is_figure = |column: usize| rows[1..].iter().all(|row| row[column].parse::<u64>().is_ok());
    let to_the_right: [bool; N] = std::array::from_fn(is_figure);
    let line = |row: &[String; N]| {
        let cells = (0..N).map(|column| {
            let (cell, width) = (&row[column], widths[column]);
            if to_the_right[column] { format!("{cell:>width$}") } else { format!("{cell:<width$}") }
        });
        cells.collect::<Vec<_>>().join("  ") + "\n"
    };
    rows.iter().map(line).collect()
}

fn csv<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    // A spreadsheet runs a cell that starts like a formula, unless an apostrophe marks it as text.
    let inert = |cell: String| {
        if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{cell}") } else { cell }
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in std::iter::once(header.map(String::from)).chain(rows) {
        writer.write_record(record.map(inert)).expect("memory takes any row");
    }
    String::from_utf8(writer.into_inner().expect("memory takes any row")).expect("the cells were text")
}
