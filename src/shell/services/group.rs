//! Whoever is playing match after match: their wins so far, and their handicaps.

use crate::kit::{Handicap, PerSeat, Player, Seat};
use crate::session::Status;

#[derive(Default)]
pub struct Group {
    players: PerSeat<Option<Player>>,
    pub wins: PerSeat<u32>,
    pub handicaps: PerSeat<Handicap>,
}

impl Group {
    /// The tally starts afresh when the line-up has changed.
    pub fn count(&mut self, contest: &Status) {
        if std::mem::replace(&mut self.players, contest.players) != contest.players {
            self.wins = [0; 4];
        }
        self.wins = Seat::ALL.map(|seat| self.wins[seat] + u32::from(contest.has_won(seat)));
    }
}
