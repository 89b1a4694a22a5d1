//! High score tables.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Period, Record, Today};
use crate::kit::settings::Value;
use crate::kit::{Info, Setup};

pub const TABLE_LENGTH: usize = 10;
/// Each day's best, and each daily challenge, is kept for this many days of play. They go by the order in which they
/// came, not by the calendar, so that a wrong clock pushes nothing out.
const DAYS_KEPT: usize = 40;
const DAILY: &str = "daily";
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

    pub fn daily(info: &Info, today: &Today) -> Self {
        Self {
            game: info.id.into(),
            mode: DAILY.into(),
            settings: [("day".into(), Value::Text(today.date.clone()))].into(),
        }
    }

    pub fn is_daily(&self) -> bool {
        self.mode == DAILY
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
    /// Format 1 has none.
    pub date: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Table {
    #[serde(flatten)]
    pub key: TableKey,
    /// Best first: the best of all time, and of each of the `days`.
    pub entries: Vec<Entry>,
    /// The latest last.
    #[serde(default)]
    days: Vec<String>,
}

impl Table {
    fn insert(&mut self, entry: Entry) -> Option<usize> {
        if let Some(date) = &entry.date {
            self.days.retain(|day| day != date);
            self.days.push(date.clone());
            self.days.drain(..self.days.len().saturating_sub(DAYS_KEPT));
        }
        let place = self.entries.partition_point(|old| old.score >= entry.score);
        self.entries.insert(place, entry);
        let mut counts = vec![0; self.days.len()];
        let is_kept = |(place, entry): (usize, &Entry)| {
            let day = self.days.iter().position(|day| Some(day) == entry.date.as_ref());
            day.inspect(|&day| counts[day] += 1).is_some_and(|day| counts[day] <= TABLE_LENGTH)
                || place < TABLE_LENGTH
        };
        let kept: Vec<_> = self.entries.iter().enumerate().map(is_kept).collect();
        let mut marks = kept.iter();
        self.entries.retain(|_| marks.next() == Some(&true));
        kept[place].then(|| kept[..place].iter().filter(|&&is_kept| is_kept).count())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    pub(super) tables: Vec<Table>,
}

impl Record for Scores {
    const FILE: &'static str = "scores.json";
    const FORMAT: u32 = 2;

    fn merged(self, loaded: &Self, mut stored: Self) -> Self {
        for Table { key, mut entries, .. } in self.tables {
            for old in loaded.table(&key) {
                entries.iter().position(|entry| entry == old).map(|place| entries.remove(place));
            }
            for entry in entries {
                stored.table_mut(&key).insert(entry);
            }
        }
        stored
    }
}

impl Scores {
    pub fn table(&self, key: &TableKey) -> &[Entry] {
        self.tables.iter().find(|table| table.key == *key).map_or(&[], |table| &table.entries)
    }

    /// The ten best of a period, each with its place in the whole table.
    pub fn best<'a>(
        &'a self,
        key: &TableKey,
        period: Period,
        today: &'a Today,
    ) -> impl Iterator<Item = (usize, &'a Entry)> + use<'a> {
        let entries = self.table(key).iter().enumerate();
        entries.filter(move |(_, entry)| today.holds(period, entry.date.as_deref())).take(TABLE_LENGTH)
    }

    /// Files a score and returns its place in the whole table, if it earns one. A tie goes to the older score.
    pub fn enter(&mut self, key: &TableKey, score: u32, today: &Today) -> Option<usize> {
        let entry = Entry { initials: NO_INITIALS.into(), score, date: Some(today.date.clone()) };
        (score > 0).then(|| self.table_mut(key).insert(entry))?
    }

    /// Signs a score that [`Self::enter`] took, and returns its place now, unless it has been removed.
    pub fn sign(&mut self, key: &TableKey, score: u32, initials: &str) -> Option<usize> {
        let place = self
            .table(key)
            .iter()
            .rposition(|entry| entry.score == score && entry.initials == NO_INITIALS)?;
        self.table_mut(key).entries[place].initials = initials.into();
        Some(place)
    }

    pub fn keys(&self) -> impl Iterator<Item = &TableKey> {
        self.tables.iter().map(|table| &table.key)
    }

    /// Takes out one place, or with `None` the whole table.
    pub fn remove(&mut self, key: &TableKey, place: Option<usize>) {
        let entries = &mut self.table_mut(key).entries;
        match place {
            Some(place) if place < entries.len() => drop(entries.remove(place)),
            Some(_) => {}
            None => entries.clear(),
        }
        self.tables.retain(|table| !table.entries.is_empty());
    }

    fn table_mut(&mut self, key: &TableKey) -> &mut Table {
        let index = self.tables.iter().position(|table| table.key == *key).unwrap_or_else(|| {
            let dailies = self.tables.iter().enumerate().filter(|(_, table)| table.key.is_daily());
            if let Some((oldest, _)) = dailies.rev().nth(DAYS_KEPT - 1).filter(|_| key.is_daily()) {
                self.tables.remove(oldest);
            }
            self.tables.push(Table { key: key.clone(), entries: Vec::new(), days: Vec::new() });
            self.tables.len() - 1
        });
        &mut self.tables[index]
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
        assert_eq!(scores.enter(&key(3), 0, &Today::default()), None);
        (1..=10).for_each(|score| assert_eq!(scores.enter(&key(3), score * 10, &Today::default()), Some(0)));
        assert_eq!(scores.enter(&key(3), 10, &Today::default()), None);
        assert_eq!(scores.enter(&key(3), 90, &Today::default()), Some(2));
        let kept: Vec<_> = scores.table(&key(3)).iter().map(|entry| entry.score).collect();
        assert_eq!(kept, [100, 90, 90, 80, 70, 60, 50, 40, 30, 20]);
        assert_eq!(scores.table(&key(5)), []);
    }

    #[test]
    fn each_period_has_its_own_ten_and_a_wrong_clock_loses_none() {
        let mut scores = Scores::default();
        let days = ["2027-01-01", "2027-01-04", "2027-01-06", "2099-01-01", "1970-01-01"]
            .map(|date| Today::new(date.into()));
        for (day, from) in days.iter().zip([500, 400, 300, 200, 100]) {
            (from..from + 12).for_each(|score| _ = scores.enter(&key(3), score, day));
        }
        let best = |scores: &Scores, period| {
            scores.best(&key(3), period, &days[2]).map(|(_, entry)| entry.score).collect::<Vec<_>>()
        };
        assert_eq!(
            Period::ALL.map(|period| best(&scores, period)),
            [502, 402, 302].map(|last| Vec::from_iter((last..last + 10).rev()))
        );
        (0..400).for_each(|day| _ = scores.enter(&key(3), 1, &Today::new(format!("{}-01-01", 3000 + day))));
        assert_eq!((best(&scores, Period::AllTime)[9], scores.table(&key(3)).len()), (502, 10 + DAYS_KEPT));
    }

    #[test]
    fn only_the_latest_daily_challenges_are_kept() {
        let mut scores = Scores::default();
        let daily = |day| TableKey { mode: DAILY.into(), ..key(day) };
        scores.enter(&key(3), 5, &Today::default());
        (0..100).for_each(|day| _ = scores.enter(&daily(day), 5, &Today::default()));
        assert!(scores.keys().cloned().eq([key(3)].into_iter().chain((60..100).map(daily))));
    }

    #[test]
    fn a_file_reads_back_and_a_newer_or_cut_one_is_told_apart() {
        let mut scores = Scores::default();
        scores.enter(&key(3), 5, &Today::default());
        let json = scores.to_json();
        assert_eq!(Scores::from_json(json.as_bytes()), Ok(scores));
        assert_eq!(Scores::from_json(br#"{"format": 3, "tables": "other"}"#), Err(Unreadable::Newer(3)));
        std::assert_matches!(Scores::from_json(&json.as_bytes()[..40]), Err(Unreadable::Damaged(_)));
    }
}
