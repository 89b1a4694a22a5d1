//! A match as the cabinet sees it: who paid to play, who is waiting, and what goes in the table.

use std::cmp::Reverse;

use super::till::Till;
use super::{Effect, Effects, Report, sounds};
use crate::kit::{Info, PerSeat, Player, Seat, Setup};
use crate::records::{Scores, TableKey};
use crate::session::{Cartridge, Session};

/// A score that has its place in the table, and waits for initials.
#[derive(Clone, Copy)]
pub struct Record {
    pub seat: Seat,
    pub place: usize,
    pub score: u32,
}

pub struct Bout {
    /// The game's place in the list.
    pub game: usize,
    pub info: &'static Info,
    /// The line-up for a rematch, which has everyone who has asked to join since.
    pub setup: Setup,
    pub session: Session,
    pub table: TableKey,
    pub unsigned: Vec<Record>,
    /// Another match follows as soon as this one's scores are signed.
    pub restarting: bool,
    pub ticks: u32,
    closed: bool,
}

pub fn people_in(setup: &Setup) -> usize {
    setup.players.iter().filter(|&&player| player == Some(Player::Person)).count()
}

impl Bout {
    pub fn start(game: usize, cartridge: &Cartridge, setup: Setup, seed: u64, effects: &mut Effects) -> Self {
        let (info, session) = (cartridge.info, cartridge.start(&setup, seed));
        effects.report(Report::GameStart {
            game: info.id.into(),
            players: session.status().people().map(Seat::number).collect(),
        });
        effects.cues.play(&sounds::START);
        Self {
            game,
            info,
            table: TableKey::new(info, &setup),
            setup,
            session,
            unsigned: Vec::new(),
            restarting: false,
            ticks: 0,
            closed: false,
        }
    }

    pub fn playing(&self) -> PerSeat<bool> {
        self.session.status().players.map(|player| player == Some(Player::Person))
    }

    pub fn is_lined_up(&self, seat: Seat) -> bool {
        self.setup.players[seat] == Some(Player::Person)
    }

    /// Seats a latecomer now if the game allows, and in the next match otherwise.
    pub fn join(&mut self, seat: Seat, till: &mut Till, effects: &mut Effects) -> Joined {
        if !till.affords(1) {
            effects.cues.play(&sounds::REFUSE);
            return Joined::NoCredit;
        }
        self.setup.players[seat] = Some(Player::Person);
        effects.cues.play(&sounds::JOIN);
        effects.cues.rumble(seat, 0.5, 120);
        if self.closed || !self.session.admit(seat) {
            return Joined::Next;
        }
        till.admit(self.info.id, 1, false, effects);
        effects.report(Report::Join { player: seat.number() });
        Joined::Now
    }

    /// Reports the end of the match however it came, and saves at once any score that ranks.
    pub fn close(&mut self, scores: &mut Scores, till: &mut Till, effects: &mut Effects) {
        if std::mem::replace(&mut self.closed, true) {
            return;
        }
        let status = self.session.status();
        let mut people: Vec<_> = status.people().map(|seat| (seat, status.scores[seat])).collect();
        let by_player = people.iter().map(|&(seat, score)| (seat.number(), score)).collect();

        // Best first, so that filing one score cannot move the place of another.
        people.sort_by_key(|&(_, score)| Reverse(score));
        for (seat, score) in people.into_iter().filter(|_| status.ranked) {
            self.unsigned.extend(scores.enter(&self.table, score).map(|place| Record { seat, place, score }));
        }
        if !self.unsigned.is_empty() {
            effects.list.push(Effect::SaveScores(scores.clone()));
        }
        till.close(self.ticks, effects);
        effects.report(Report::GameOver { game: self.info.id.into(), scores: by_player });
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joined {
    Now,
    Next,
    NoCredit,
}
