//! Scores as `upright scores` prints them.

use serde::Serialize;

use super::{Scores, TableKey};

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    table: &'a TableKey,
    rank: usize,
    initials: &'a str,
    score: u32,
}

fn rows(scores: &Scores) -> impl Iterator<Item = Row<'_>> {
    scores.tables.iter().flat_map(|table| {
        let ranked = table.entries.iter().zip(1..);
        ranked.map(|(entry, rank)| Row {
            table: &table.key,
            rank,
            initials: &entry.initials,
            score: entry.score,
        })
    })
}

fn settings(key: &TableKey) -> String {
    key.settings.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
}

pub fn plain(scores: &Scores) -> String {
    let mut text = String::new();
    for row in rows(scores) {
        if row.rank == 1 {
            let heading = format!("{}, {} ({})", row.table.game, row.table.mode, settings(row.table));
            text += &format!("\n{}\n", heading.escape_debug());
        }
        text +=
            &format!("{:>4}  {:<3} {:>9}\n", row.rank, row.initials.escape_debug().to_string(), row.score);
    }
    text.strip_prefix('\n').unwrap_or("No scores yet.\n").into()
}

pub fn json(scores: &Scores) -> String {
    serde_json::to_string_pretty(&rows(scores).collect::<Vec<_>>()).expect("scores are plain data") + "\n"
}

pub fn csv(scores: &Scores) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let header = ["game", "mode", "settings", "rank", "initials", "score"].map(String::from);
    let cells = |row: Row| {
        let Row { table, rank, initials, score } = row;
        [
            inert(&table.game),
            inert(&table.mode),
            inert(&settings(table)),
            rank.to_string(),
            inert(initials),
            score.to_string(),
        ]
    };
    for record in std::iter::once(header).chain(rows(scores).map(cells)) {
        writer.write_record(record).expect("memory takes any row");
    }
    String::from_utf8(writer.into_inner().expect("memory takes any row")).expect("the cells were text")
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe marks it as text.
fn inert(cell: &str) -> String {
    if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{cell}") } else { cell.into() }
}
