//! The high score tables. Every change is saved at once.

use std::cmp::Reverse;

use crate::kit::Seat;
use crate::records::{Record, Scores, TableKey};
use crate::session::Status;
use crate::shell::output::{Output, Request};

/// A score that has its place in the table, and waits for initials.
#[derive(Clone, Copy)]
pub struct NewScore {
    pub seat: Seat,
    pub place: usize,
    pub score: u32,
}

pub struct ScoreTables(Scores);

impl ScoreTables {
    pub fn new(scores: Scores) -> Self {
        Self(scores)
    }

    pub fn all(&self) -> &Scores {
        &self.0
    }

    /// Files the people's scores, if the match ranks. Returns those that earned a place, best first.
    pub fn enter(&mut self, table: &TableKey, status: Status, out: &mut Output) -> Vec<NewScore> {
        let mut seats: Vec<_> = status.people().filter(|_| status.ranked).collect();
        // Best first, so that filing one score cannot move the place of another.
        seats.sort_by_key(|&seat| Reverse(status.scores[seat]));
        let file = |seat: Seat| {
            let score = status.scores[seat];
            Some(NewScore { seat, place: self.0.enter(table, score)?, score })
        };
        let entered: Vec<_> = seats.into_iter().filter_map(file).collect();
        if !entered.is_empty() {
            self.save(out);
        }
        entered
    }

    /// Returns the score's place, unless it has been removed since.
    pub fn sign(&mut self, table: &TableKey, score: u32, initials: &str, out: &mut Output) -> Option<usize> {
        let place = self.0.sign(table, score, initials);
        self.save(out);
        place
    }

    /// One place, or the whole table.
    pub fn remove(&mut self, table: &TableKey, place: Option<usize>, out: &mut Output) {
        self.0.remove(table, place);
        self.save(out);
    }

    pub fn merge(&mut self, loaded: &Scores, stored: Scores, out: &mut Output) {
        self.0 = self.0.clone().merged(loaded, stored);
        self.save(out);
    }

    fn save(&self, out: &mut Output) {
        out.requests.push(Request::SaveScores(self.0.clone()));
    }
}
