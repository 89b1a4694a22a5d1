//! A match or a party as the cabinet sees it: who has paid, who is waiting, and which table it is for.

use super::event::Selection;
use super::output::{Output, Report};
use super::party::{Page, Party};
use super::services::Services;
use super::services::score_tables::NewScore;
use super::{party_art, sounds};
use crate::kit::prelude::*;
use crate::kit::settings::VERSUS;
use crate::records::TableKey;
use crate::session::{Command, Session, Status};

pub struct Match {
    selection: Selection,
    info: &'static Info,
    /// The line-up for a rematch, which has everyone who has asked to join since.
    setup: Setup,
    table: TableKey,
    session: Box<dyn Session>,
    party: Option<Party>,
    /// The seats that bots hold for people whose pads have gone.
    stand_ins: PerSeat<bool>,
}

/// A match as the screens over it and after it show it.
#[derive(Clone)]
pub struct Summary {
    pub selection: Selection,
    /// The game on the stage, which in a party changes from round to round.
    pub info: &'static Info,
    pub setup: Setup,
    pub table: TableKey,
    pub status: Status,
    pub stage: Stage,
    pub tune: Option<Tune>,
    pub progress: Option<String>,
}

/// What Start would do for a seat that has no person playing in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Invitation {
    Join,
    /// Take the seat back from a bot, for no credit.
    Return,
    GoNext,
    /// Nothing, since they are in the next match already.
    Queued,
}

/// Puts a person in the next match's line-up, if there is a credit for them. Says whether there was.
pub fn queue(seat: Seat, setup: &mut Setup, services: &mut Services, out: &mut Output) -> bool {
    let has_credit = services.credits.affords(1);
    if has_credit {
        setup.players[seat] = Some(Player::Person);
        sounds::welcome(seat, &mut out.cues);
        services.notices.post(seat.color(), format!("Player {} is in the next match", seat.number()));
    } else {
        services.refuse(palette::RED, format_args!("Player {} needs a coin", seat.number()), out);
    }
    has_credit
}

impl Match {
    /// The game's settings are taken afresh, since the config may have changed since `chosen`.
    pub fn start(
        selection: Selection,
        chosen: &Setup,
        is_free: bool,
        services: &mut Services,
        out: &mut Output,
    ) -> Self {
        let Services { catalogue, credits, dice, .. } = services;
        let info = catalogue.info(selection);
        let mut setup = Setup { mode: chosen.mode, ..catalogue.setup(selection, chosen.players) };
        setup.settings.set(&VERSUS, chosen.settings.get(&VERSUS));
        credits.start_game(info.id, setup.people_count(), is_free, out);
        let people = Seat::ALL.into_iter().filter(|&seat| setup.players[seat] == Some(Player::Person));
        out.report(Report::GameStart { game: info.id.into(), players: people.map(Seat::number).collect() });
        out.cues.play(&sounds::START);
        let mut dice = dice.fork();
        let (session, party) = match selection {
            Selection::Game(game) => (catalogue[game].game().start(&setup, dice.random()), None),
            Selection::Party => {
                let mut party = Party::new(catalogue, setup.players, dice);
                (party.start_round(out), Some(party))
            }
        };
        Self {
            selection,
            info,
            table: TableKey::new(info, &setup),
            setup,
            session,
            party,
            stand_ins: [false; 4],
        }
    }

    pub fn tick(&mut self, input: &Input, out: &mut Output) {
        match &mut self.party {
            Some(party) => party.tick(&mut self.session, input, out),
            None => self.session.tick(input, &mut out.cues),
        }
    }

    pub fn session(&self) -> &dyn Session {
        &*self.session
    }

    pub fn party(&self) -> Option<&Party> {
        self.party.as_ref()
    }

    pub fn mode(&self) -> Mode {
        self.setup.mode
    }

    pub fn info(&self) -> &'static Info {
        match &self.party {
            Some(Party { page: Page::Standings | Page::Over, .. }) => &party_art::INFO,
            _ => self.party.as_ref().map_or(self.info, Party::info),
        }
    }

    pub fn tune(&self) -> Option<Tune> {
        let usual = (self.info().tune)(self.mode())?;
        let is_in_round = self.party().is_none_or(|party| party.page == Page::Round);
        Some(if is_in_round { self.session.tune(usual) } else { Tune::whole(usual) })
    }

    /// Of the whole party, if this is one.
    pub fn status(&self) -> Status {
        self.party.as_ref().map_or_else(|| self.session.status(), Party::status)
    }

    pub fn summary(&self) -> Summary {
        let progress =
            self.party().map_or_else(|| self.session.progress(), |_| Some("The party is over".into()));
        let (setup, table) = (self.setup.clone(), self.table.clone());
        Summary {
            selection: self.selection,
            info: self.info(),
            setup,
            table,
            status: self.status(),
            stage: self.session.stage(),
            tune: self.tune(),
            progress,
        }
    }

    pub fn invitation(&self, seat: Seat) -> Invitation {
        if self.stand_ins[seat] {
            Invitation::Return
        } else if self.session.admits(seat) || self.party().is_some_and(Party::has_rounds_to_come) {
            Invitation::Join
        } else {
            Invitation::for_next(seat, &self.setup)
        }
    }

    /// Seats a latecomer now if the game allows, and in the next match otherwise.
    pub fn join(&mut self, seat: Seat, services: &mut Services, out: &mut Output) {
        let invitation = self.invitation(seat);
        if invitation == Invitation::Return {
            sounds::welcome(seat, &mut out.cues);
            self.hand_over(seat, Player::Person, out);
        } else {
            let is_queued = queue(seat, &mut self.setup, services, out);
            if !is_queued || invitation != Invitation::Join {
                return;
            }
            self.session.apply(&Command::Join(seat), &mut out.cues);
            self.party.iter_mut().for_each(|party| party.admit(seat));
            services.credits.admit(1, false, out);
        }
        out.report(Report::Join { player: seat.number() });
        services.notices.post(seat.color(), format!("Player {} joins", seat.number()));
    }

    /// The seat keeps its score, and its new player is in the line-up for a rematch.
    pub fn hand_over(&mut self, seat: Seat, player: Player, out: &mut Output) {
        self.stand_ins[seat] = player != Player::Person;
        self.setup.players[seat] = Some(player);
        self.session.apply(&Command::HandOver(seat, player), &mut out.cues);
        self.party.iter_mut().for_each(|party| party.roster.players[seat] = Some(player));
    }

    pub fn settle(&self, services: &mut Services, out: &mut Output) -> Vec<NewScore> {
        services.settle(Some((&self.table, self.status())), out)
    }
}

impl Invitation {
    /// Where a seat can be taken only in the match that `next` is for.
    pub fn for_next(seat: Seat, next: &Setup) -> Self {
        if next.players[seat] == Some(Player::Person) { Self::Queued } else { Self::GoNext }
    }
}
