//! A match or a party as the cabinet sees it: who paid to play, who is waiting, and what goes in the table.

use std::cmp::Reverse;

use super::decor::revels;
use super::party::{Party, Phase};
use super::showroom::{Bill, Showroom};
use super::till::Till;
use super::{Effect, Effects, Report, sounds};
use crate::kit::{Dice, Info, Input, PerSeat, Player, RngExt, Seat, Setup, Status};
use crate::records::{Scores, TableKey};
use crate::session::Session;

/// A score that has its place in the table, and waits for initials.
#[derive(Clone, Copy)]
pub struct Record {
    pub seat: Seat,
    pub place: usize,
    pub score: u32,
}

pub struct Bout {
    pub bill: Bill,
    /// The game on the stage, which in a party changes from round to round.
    pub info: &'static Info,
    /// The line-up for a rematch, which has everyone who has asked to join since.
    pub setup: Setup,
    pub session: Session,
    pub party: Option<Box<Party>>,
    pub table: TableKey,
    pub unsigned: Vec<Record>,
    /// Another match follows as soon as this one's scores are signed.
    pub restarting: bool,
    pub ticks: u32,
    /// What the books and the events call it.
    id: &'static str,
    closed: bool,
}

pub fn people_in(setup: &Setup) -> usize {
    setup.players.iter().filter(|&&player| player == Some(Player::Person)).count()
}

impl Bout {
    pub fn start(
        bill: Bill,
        showroom: &Showroom,
        setup: Setup,
        mut dice: Dice,
        effects: &mut Effects,
    ) -> Self {
        let info = showroom.info(bill);
        let people = Seat::ALL.into_iter().filter(|&seat| setup.players[seat] == Some(Player::Person));
        effects
            .report(Report::GameStart { game: info.id.into(), players: people.map(Seat::number).collect() });
        effects.cues.play(&sounds::START);
        let (session, party) = match bill {
            Bill::Game(game) => (showroom[game].game.start(&setup, dice.random()), None),
            Bill::Party => {
                let mut party = Box::new(Party::new(showroom, setup.players, dice));
                (party.deal(effects), Some(party))
            }
        };
        Self {
            bill,
            id: info.id,
            info: party.as_ref().map_or(info, |party| party.info()),
            table: TableKey::new(info, &setup),
            setup,
            session,
            party,
            unsigned: Vec::new(),
            restarting: false,
            ticks: 0,
            closed: false,
        }
    }

    pub fn tick(&mut self, input: &Input, effects: &mut Effects) {
        let Some(party) = &mut self.party else { return self.session.tick(input, &mut effects.cues) };
        party.tick(&mut self.session, input, effects);
        self.info =
            if matches!(party.phase, Phase::Standings | Phase::Over) { &revels::INFO } else { party.info() };
    }

    /// Of the whole party, if this is one.
    pub fn status(&self) -> Status {
        self.party.as_ref().map_or_else(|| self.session.status(), |party| party.status())
    }

    /// The party, while it is between rounds.
    pub fn interlude(&self) -> Option<&Party> {
        self.party.as_deref().filter(|party| party.phase != Phase::Round)
    }

    pub fn playing(&self) -> PerSeat<bool> {
        self.status().players.map(|player| player == Some(Player::Person))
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
        let is_in = !self.closed && self.session.status().outcome.is_none() && self.session.admit(seat);
        match self.party.as_mut().filter(|party| !self.closed && (is_in || party.has_rounds_to_come())) {
            Some(party) => party.admit(seat),
            None if is_in => {}
            None => return Joined::Next,
        }
        till.admit(self.id, 1, false, effects);
        effects.report(Report::Join { player: seat.number() });
        Joined::Now
    }

    /// Reports the end of the match however it came, and saves at once any score that ranks.
    pub fn close(&mut self, scores: &mut Scores, till: &mut Till, effects: &mut Effects) {
        if std::mem::replace(&mut self.closed, true) {
            return;
        }
        let status = self.status();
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
        effects.report(Report::GameOver { game: self.id.into(), scores: by_player });
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joined {
    Now,
    Next,
    NoCredit,
}
