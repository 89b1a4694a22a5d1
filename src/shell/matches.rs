//! A match or a party as the cabinet sees it: who has paid, who is waiting, and which table it is for.

use super::event::Selection;
use super::output::{Output, Report};
use super::services::Services;
use super::services::score_tables::NewScore;
use super::{party_art, sounds};
use crate::kit::prelude::*;
use crate::kit::settings::VERSUS;
use crate::records::{Period, TableKey};
use crate::session::party::{Page, Party};
use crate::session::{Command, Recorder, Session, Status};

pub struct Match {
    selection: Selection,
    info: &'static Info,
    /// The line-up for a rematch, which has everyone who has asked to join since.
    setup: Setup,
    table: TableKey,
    session: Box<dyn Session>,
    party: Option<Party>,
    /// For a run that could take a record.
    recorder: Option<Recorder>,
    /// The initials of a tournament's entrants.
    names: PerSeat<Option<String>>,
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
    pub story: Story,
    pub names: PerSeat<Option<String>>,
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
    /// Nothing, since this match is for others.
    Closed,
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

fn report_round(party: &Party, out: &mut Output) {
    out.report(Report::Round { game: party.info().id, number: party.round + 1, of: party.length });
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
        // Midnight may have passed since the challenge was chosen.
        let selection = if let Selection::Daily(_) = selection {
            Selection::Daily(services.daily_game())
        } else {
            selection
        };
        let (info, mut dice) = (services.catalogue.info(selection), services.dice.fork());
        let mut setup = services.catalogue.setup(selection, chosen.players);
        let (mut table, mut seed, mut names) = (None, dice.random(), PerSeat::default());
        match selection {
            Selection::Game(_) | Selection::Party => {
                setup.mode = chosen.mode;
                setup.teams = chosen.teams;
                setup.settings.set(&VERSUS, chosen.settings.get(&VERSUS));
                services.group.handicaps = Seat::ALL.map(|seat| {
                    if setup.players[seat] == Some(Player::Person) {
                        chosen.handicaps[seat]
                    } else {
                        Handicap::NONE
                    }
                });
                setup.handicaps =
                    if setup.mode == Mode::Arcade { services.group.handicaps } else { Default::default() };
            }
            Selection::Daily(_) => {
                table = Some(services.daily_table());
                seed = services.scores.today().number;
            }
            Selection::Heat(_) => {
                (info.party_round.shorten)(&mut setup.settings, &mut dice);
                names = services
                    .tournament()
                    .next_heat()
                    .map_or_default(|(_, heat)| heat.waiting().map(|name| name.map(Into::into)));
            }
        }
        services.credits.start_game(info.id, setup.people_count(), is_free, out);
        let people = Seat::ALL.into_iter().filter(|&seat| setup.players[seat] == Some(Player::Person));
        out.report(Report::GameStart { game: info.id.into(), players: people.map(Seat::number).collect() });
        out.cues.play(&sounds::START);
        let (party, session) = match selection.game() {
            Some(game) => {
                (None, services.catalogue[game].game().start(&setup.clone().with_full_teams(), seed))
            }
            None => {
                let (party, session) = services.catalogue.start_party(&setup, dice);
                report_round(&party, out);
                (Some(party), session)
            }
        };
        let recorder = (selection.is_open() && party.is_none() && session.status().ranked)
            .then(|| Recorder::new(&setup, seed));
        let table = table.unwrap_or_else(|| TableKey::new(info, &setup));
        Self { selection, info, table, setup, session, party, recorder, names, stand_ins: [false; 4] }
    }

    pub fn tick(&mut self, input: &Input, out: &mut Output) {
        let Some(party) = &mut self.party else {
            self.session.tick(input, &mut out.cues);
            return self.recorder.iter_mut().for_each(|recorder| recorder.note_tick(input, &*self.session));
        };
        let before = party.page;
        party.tick(&mut self.session, input, &mut out.cues);
        let sound = match (before, party.page) {
            (Page::Choice { .. }, Page::Card { .. }) => {
                report_round(party, out);
                if party.is_finale() { &common::BOSS_ALARM } else { &sounds::CONFIRM }
            }
            (Page::Card { ready: was, .. }, Page::Card { ready, .. }) if ready != was => &sounds::JOIN,
            (Page::Choice { .. }, now @ Page::Choice { .. }) if now != before => &sounds::MOVE,
            (Page::Card { .. }, Page::Round) => &sounds::START,
            (Page::Round, Page::Standings) => &sounds::RECORD,
            _ => return,
        };
        out.cues.play(sound);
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
            Some(Party { page: Page::Standings | Page::Choice { .. } | Page::Over, .. }) => &party_art::INFO,
            _ => self.party.as_ref().map_or(self.info, Party::info),
        }
    }

    pub fn tune(&self) -> Option<Tune> {
        if self.party().is_some_and(|party| party.is_finale() && matches!(party.page, Page::Card { .. })) {
            return Some(Tune::whole(&common::BOSS_THEME));
        }
        let usual = (self.info().tune)(self.mode())?;
        let is_in_round = self.party().is_none_or(|party| party.page == Page::Round);
        Some(if is_in_round { self.session.tune(usual) } else { Tune::whole(usual) })
    }

    /// Of the whole party, if this is one.
    pub fn status(&self) -> Status {
        self.party.as_ref().map_or_else(|| self.session.status(), Party::status)
    }

    pub fn summary(&self) -> Summary {
        let progress = match self.selection {
            Selection::Party => Some("The party is over".into()),
            Selection::Daily(_) => Some("Today's challenge".into()),
            Selection::Game(_) | Selection::Heat(_) => self.session.progress(),
        };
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
            story: self.party().map_or(self.session.story(), |party| &party.story).clone(),
            names: self.names.clone(),
        }
    }

    pub fn invitation(&self, seat: Seat) -> Invitation {
        if self.stand_ins[seat] {
            Invitation::Return
        } else if !self.selection.is_open() {
            Invitation::Closed
        } else if self.session.admits(seat) || self.party().is_some_and(Party::has_rounds_to_come) {
            Invitation::Join
        } else {
            Invitation::for_next(seat, &self.setup)
        }
    }

    /// Seats a latecomer now if the game allows, and in the next match otherwise.
    pub fn join(&mut self, seat: Seat, services: &mut Services, out: &mut Output) {
        let invitation = self.invitation(seat);
        if invitation == Invitation::Closed {
            return;
        }
        if invitation == Invitation::Return {
            sounds::welcome(seat, &mut out.cues);
            self.hand_over(seat, Player::Person, out);
        } else {
            let is_queued = queue(seat, &mut self.setup, services, out);
            if !is_queued || invitation != Invitation::Join {
                return;
            }
            self.session.apply(&Command::Join(seat), &mut out.cues);
            self.recorder.iter_mut().for_each(|recorder| recorder.note_join(seat));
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
        let unsigned = services.settle(Some((&self.table, self.status())), out);
        if let (Some(recorder), Some(&NewScore { seat, period: Period::AllTime, place: 0, score })) =
            (&self.recorder, unsigned.first())
        {
            services.scores.set_run(&self.table, recorder.best_stretch(seat).map(|run| (score, run)), out);
        }
        unsigned
    }

    /// Call it once, for a match that was played to its end.
    pub fn count_result(&self, services: &mut Services, out: &mut Output) {
        let status = self.status();
        match self.selection {
            Selection::Heat(_) => {
                services.change_tournament(out, |tournament, dice| tournament.decide(status.scores, dice))
            }
            _ if !status.ranked => services.group.count(&status),
            _ => {}
        }
    }
}

impl Invitation {
    /// Where a seat can be taken only in the match that `next` is for.
    pub fn for_next(seat: Seat, next: &Setup) -> Self {
        if next.players[seat] == Some(Player::Person) { Self::Queued } else { Self::GoNext }
    }
}
