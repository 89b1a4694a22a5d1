//! High score tables.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Record;
use crate::kit::settings::Value;
use crate::kit::{Info, Setup};

pub const TABLE_LENGTH: usize = 10;
/// What a score is filed under from the moment it is earned until its owner signs it.
pub const NO_INITIALS: &str = "---";

/// Scores compete only with others from the same game, mode and difficulty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableKey {
    pub game: String,
    pub mode: String,
    pub settings: BTreeMap<String, Value>,
}

/// Whether initials are on a block list, however they are spelt.
pub fn is_blocked(initials: &str, list: &str) -> bool {
    let plain = |word: &str| -> String {
        let letter = |sign: char| "0134578".find(sign).map_or(sign, |place| b"OIEASTB"[place].into());
        word.to_uppercase().chars().map(letter).collect()
    };
    blocked_words(list).any(|word| plain(word) == plain(initials))
}

pub fn blocked_words(list: &str) -> impl Iterator<Item = &str> {
    list.split([' ', ',', '\n', '\r', '\t']).filter(|word| !word.is_empty())
}

impl TableKey {
    /// Such as `lives=3 step_ms=100`.
    pub fn difficulty(&self) -> String {
        self.settings.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
    }

    pub fn new(info: &Info, setup: &Setup) -> Self {
        let splitting = info.all_settings().filter(|setting| setting.splits_scores.contains(&setup.mode));
        let settings = splitting.map(|setting| (setting.key.into(), setup.settings.get(setting))).collect();
        Self { game: info.id.into(), mode: setup.mode.name().into(), settings }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub initials: String,
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Table {
    #[serde(flatten)]
    pub key: TableKey,
    /// Best first.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    pub(super) tables: Vec<Table>,
}

impl Record for Scores {
    const FILE: &'static str = "scores.json";
    const FORMAT: u32 = 1;

    fn merged(self, loaded: &Self, mut stored: Self) -> Self {
        for Table { key, mut entries } in self.tables {
            for old in loaded.table(&key) {
                entries.iter().position(|entry| entry == old).map(|place| entries.remove(place));
            }
            for entry in entries {
                if stored.enter(&key, entry.score).is_some() {
                    stored.sign(&key, entry.score, &entry.initials);
                }
            }
        }
        stored
    }
}

impl Scores {
    pub fn table(&self, key: &TableKey) -> &[Entry] {
        self.tables.iter().find(|table| table.key == *key).map_or(&[], |table| &table.entries)
    }

    /// Files a score and returns its place from 0, if it earns one. A tie goes to the older score.
    pub fn enter(&mut self, key: &TableKey, score: u32) -> Option<usize> {
        let place = self.table(key).partition_point(|entry| entry.score >= score);
        if score == 0 || place >= TABLE_LENGTH {
            return None;
        }
        let entries = self.entries_mut(key);
        entries.insert(place, Entry { initials: NO_INITIALS.into(), score });
        entries.truncate(TABLE_LENGTH);
        Some(place)
    }

    /// Signs a score that [`Self::enter`] took, and returns its place now, unless it has been removed.
    pub fn sign(&mut self, key: &TableKey, score: u32, initials: &str) -> Option<usize> {
        let place = self
            .table(key)
            .iter()
            .rposition(|entry| entry.score == score && entry.initials == NO_INITIALS)?;
        self.entries_mut(key)[place].initials = initials.into();
        Some(place)
    }

    pub fn keys(&self) -> impl Iterator<Item = &TableKey> {
        self.tables.iter().map(|table| &table.key)
    }

    /// Takes out one place, or with `None` the whole table.
    pub fn remove(&mut self, key: &TableKey, place: Option<usize>) {
        let entries = self.entries_mut(key);
        match place {
            Some(place) if place < entries.len() => drop(entries.remove(place)),
            Some(_) => {}
            None => entries.clear(),
        }
        self.tables.retain(|table| !table.entries.is_empty());
    }

    fn entries_mut(&mut self, key: &TableKey) -> &mut Vec<Entry> {
        let index = self.tables.iter().position(|table| table.key == *key).unwrap_or_else(|| {
            self.tables.push(Table { key: key.clone(), entries: Vec::new() });
            self.tables.len() - 1
        });
        &mut self.tables[index].entries
    }
}

#[cfg(test)]
mod tests {
    use super::super::Unreadable;
    use super::*;

    fn key(lives: u32) -> TableKey {
        TableKey {
            game: "game".into(),
            mode: "arcade".into(),
            settings: [("lives".into(), Value::Number(lives))].into(),
        }
    }

    #[test]
    fn a_table_keeps_the_best_ten_and_ties_go_to_the_older() {
        let mut scores = Scores::default();
        assert_eq!(scores.enter(&key(3), 0), None);
        (1..=10).for_each(|score| assert_eq!(scores.enter(&key(3), score * 10), Some(0)));
        assert_eq!(scores.enter(&key(3), 10), None);
        assert_eq!(scores.enter(&key(3), 90), Some(2));
        let kept: Vec<_> = scores.table(&key(3)).iter().map(|entry| entry.score).collect();
        assert_eq!(kept, [100, 90, 90, 80, 70, 60, 50, 40, 30, 20]);
        assert_eq!(scores.table(&key(5)), []);
    }

    #[test]
    fn a_file_reads_back_and_a_newer_or_cut_one_is_told_apart() {
        let mut scores = Scores::default();
        scores.enter(&key(3), 5);
        let json = scores.to_json();
        assert_eq!(Scores::from_json(json.as_bytes()), Ok(scores));
        assert_eq!(Scores::from_json(br#"{"format": 2, "tables": "other"}"#), Err(Unreadable::Newer(2)));
        std::assert_matches!(Scores::from_json(&json.as_bytes()[..40]), Err(Unreadable::Damaged(_)));
    }
}
