//! The record holders' runs, for attract mode. They are a cache: the scores do not depend on them.

use serde::{Deserialize, Serialize};

use super::{Record, TableKey};
use crate::session::Run;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct RecordRun {
    table: TableKey,
    score: u32,
    run: Run,
}

/// The latest record for each game and mode.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Runs {
    runs: Vec<RecordRun>,
}

impl Record for Runs {
    const FILE: &'static str = "runs.json";
    const FORMAT: u32 = 1;
    const IS_FOR_READING: bool = false;

    fn merged(self, loaded: &Self, mut stored: Self) -> Self {
        let new = self.runs.into_iter().filter(|run| !loaded.runs.contains(run));
        new.for_each(|RecordRun { table, score, run }| stored.keep(table, score, run));
        stored
    }
}

impl Runs {
    pub fn keep(&mut self, table: TableKey, score: u32, run: Run) {
        self.forget(&table);
        self.runs.push(RecordRun { table, score, run });
    }

    pub fn forget(&mut self, table: &TableKey) {
        self.runs.retain(|old| (&old.table.game, &old.table.mode) != (&table.game, &table.mode));
    }

    pub fn find(&self, table: &TableKey, score: u32) -> Option<&Run> {
        self.runs.iter().find(|kept| kept.table == *table && kept.score == score).map(|kept| &kept.run)
    }
}
