//! The high score tables. Every change is saved at once.

use std::cmp::Reverse;

use crate::kit::Seat;
use crate::records::{Entry, Period, Record, Runs, Scores, TableKey, Today};
use crate::session::{Run, Status};
use crate::shell::output::{Output, Request};

/// A score that has its place in a table, and waits for initials.
#[derive(Clone, Copy)]
pub struct NewScore {
    pub seat: Seat,
    /// The longest in which it is among the best, and its place there.
    pub period: Period,
    pub place: usize,
    pub score: u32,
}

pub struct ScoreTables {
    scores: Scores,
    runs: Runs,
    today: Today,
}

impl ScoreTables {
    pub fn new(scores: Scores, runs: Runs, date: String) -> Self {
        Self { scores, runs, today: Today::new(date) }
    }

    pub fn all(&self) -> &Scores {
        &self.scores
    }

    pub fn today(&self) -> &Today {
        &self.today
    }

    pub fn set_date(&mut self, date: &str) {
        if self.today.date != date {
            self.today = Today::new(date.into());
        }
    }

    pub fn best(&self, table: &TableKey, period: Period) -> impl Iterator<Item = (usize, &Entry)> + use<'_> {
        self.scores.best(table, period, &self.today)
    }

    /// The longest period that shows this place of the whole table, and where in it.
    pub fn rank(&self, table: &TableKey, place: usize) -> Option<(Period, usize)> {
        Period::ALL
            .into_iter()
            .find_map(|period| Some((period, self.best(table, period).position(|(own, _)| own == place)?)))
    }

    /// Files the people's scores, if the match ranks. Returns those that earned a place, best first.
    pub fn enter(&mut self, table: &TableKey, status: Status, out: &mut Output) -> Vec<NewScore> {
        let mut seats: Vec<_> =
            status.people().filter(|&seat| status.ranked && !status.handicapped[seat]).collect();
        // Best first, so that filing one score cannot move the place of another.
        seats.sort_by_key(|&seat| Reverse(status.scores[seat]));
        let file = |seat: Seat| {
            let score = status.scores[seat];
            let place = self.scores.enter(table, score, &self.today)?;
            self.rank(table, place).map(|(period, place)| NewScore { seat, period, place, score })
        };
        let entered: Vec<_> = seats.into_iter().filter_map(file).collect();
        if !entered.is_empty() {
            self.save(out);
        }
        entered
    }

    /// The best score of a table, with its run if that is kept.
    pub fn record_run(&self, table: &TableKey) -> Option<(&Entry, &Run)> {
        let best = self.scores.table(table).first()?;
        Some((best, self.runs.find(table, best.score)?))
    }

    /// Keeps the run that made a score, or with `None` drops the table's.
    pub fn set_run(&mut self, table: &TableKey, run: Option<(u32, Run)>, out: &mut Output) {
        match run {
            Some((score, run)) => self.runs.keep(table.clone(), score, run),
            None => self.runs.forget(table),
        }
        out.requests.push(Request::SaveRuns(self.runs.clone()));
    }

    pub fn merge_runs(&mut self, loaded: &Runs, stored: Runs, out: &mut Output) {
        self.runs = self.runs.clone().merged(loaded, stored);
        out.requests.push(Request::SaveRuns(self.runs.clone()));
    }

    /// Returns the score's place, unless it has been removed since.
    pub fn sign(&mut self, table: &TableKey, score: u32, initials: &str, out: &mut Output) -> Option<usize> {
        let place = self.scores.sign(table, score, initials);
        self.save(out);
        place
    }

    /// One place, or the whole table.
    pub fn remove(&mut self, table: &TableKey, place: Option<usize>, out: &mut Output) {
        self.scores.remove(table, place);
        self.save(out);
    }

    pub fn merge(&mut self, loaded: &Scores, stored: Scores, out: &mut Output) {
        self.scores = self.scores.clone().merged(loaded, stored);
        self.save(out);
    }

    fn save(&self, out: &mut Output) {
        out.requests.push(Request::SaveScores(self.scores.clone()));
    }
}
