//! The way of a match through the screens, from its lobby to the signing of its scores.

use super::bout::{Bout, Joined, people_in};
use super::flow::Screen;
use super::party::Phase;
use super::screens::{Initials, Lobby, Pause, PauseChoice, Play, Results, ResultsChoice, Table};
use super::showroom::Bill;
use super::{Effect, Effects, Shell, sounds};
use crate::kit::picture::palette;
use crate::kit::settings::VERSUS;
use crate::kit::{Control, Input, Seat, SeedableRng, Setup};

impl Shell {
    pub(super) fn lobby(&self, bill: Bill, setup: Setup) -> Screen {
        Screen::Lobby(Lobby::new(bill, self.showroom.info(bill), setup, &self.till))
    }

    /// The game's settings are taken afresh, since the config may have changed since the lobby.
    pub(super) fn start(
        &mut self,
        bill: Bill,
        chosen: Setup,
        on_the_house: bool,
        effects: &mut Effects,
    ) -> Screen {
        let mut setup = Setup { mode: chosen.mode, ..self.showroom.setup(bill, chosen.players) };
        setup.settings.set(&VERSUS, chosen.settings.get(&VERSUS));
        self.till.admit(self.showroom.info(bill).id, people_in(&setup), on_the_house, effects);
        Screen::Play(Play::default(), Bout::start(bill, &self.showroom, setup, self.dice.fork(), effects))
    }

    /// Without the credits for everyone, the lobby is where coins are asked for.
    pub(super) fn pay_and_start(&mut self, bill: Bill, setup: Setup, effects: &mut Effects) -> Screen {
        if !self.showroom.has(bill.into()) {
            return self.select_pick(bill.into());
        }
        if self.till.affords(people_in(&setup)) {
            return self.start(bill, setup, false, effects);
        }
        effects.cues.play(&sounds::REFUSE);
        self.lobby(bill, setup)
    }

    pub(super) fn play(
        &mut self,
        mut play: Play,
        mut bout: Bout,
        input: &Input,
        effects: &mut Effects,
    ) -> Screen {
        if play.wants_pause(self.menus.actions(), input, &bout) {
            effects.cues.play(&sounds::PAUSE);
            return Screen::Pause(Pause::default(), bout);
        }
        for seat in Seat::ALL {
            if input.seats[seat].pressed(Control::Start)
                && bout.status().active_people().all(|other| other != seat)
            {
                self.join(seat, &mut bout, effects);
            }
        }
        play.tick(input, &mut bout, effects);
        self.till.count_play(effects);
        if let Some(party) = bout.interlude().filter(|party| matches!(party.phase, Phase::Card { .. })) {
            self.showroom[party.game()].tick(&mut effects.cues, false);
        }
        if bout.status().outcome.is_none() {
            return Screen::Play(play, bout);
        }
        bout.close(&mut self.scores, &mut self.till, effects);
        Screen::Results(Results::announce(&bout, &mut effects.cues), bout)
    }

    fn join(&mut self, seat: Seat, bout: &mut Bout, effects: &mut Effects) {
        let (color, news) = match bout.join(seat, &mut self.till, effects) {
            Joined::Now => (seat.color(), "joins"),
            Joined::Next => (seat.color(), "is in the next match"),
            Joined::NoCredit => (palette::RED, "needs a coin"),
        };
        self.notices.post(color, format!("Player {} {news}", seat.number()));
        self.panel.set_playing(bout.playing());
    }

    pub(super) fn after_pause(
        &mut self,
        choice: PauseChoice,
        pause: Pause,
        mut bout: Bout,
        effects: &mut Effects,
    ) -> Screen {
        match choice {
            PauseChoice::Resume => Screen::Play(Play::resume(), bout),
            PauseChoice::Restart if !self.till.affords(people_in(&bout.setup)) => {
                effects.cues.play(&sounds::REFUSE);
                self.notices.post(palette::RED, "A restart takes a credit for each player".into());
                Screen::Pause(pause, bout)
            }
            PauseChoice::Restart | PauseChoice::Leave => {
                bout.close(&mut self.scores, &mut self.till, effects);
                bout.restarting = matches!(choice, PauseChoice::Restart);
                match bout.unsigned.first() {
                    Some(&record) => Screen::Initials(Initials::new(record, &mut effects.cues), bout),
                    None if bout.restarting => self.pay_and_start(bout.bill, bout.setup, effects),
                    None => self.select_pick(bout.bill.into()),
                }
            }
        }
    }

    pub(super) fn after_results(
        &mut self,
        choice: ResultsChoice,
        results: Results,
        mut bout: Bout,
        effects: &mut Effects,
    ) -> Screen {
        match choice {
            ResultsChoice::Sign(record) => Screen::Initials(Initials::new(record, &mut effects.cues), bout),
            ResultsChoice::Join(seat) => {
                self.join(seat, &mut bout, effects);
                Screen::Results(results, bout)
            }
            ResultsChoice::Rematch => self.pay_and_start(bout.bill, bout.setup, effects),
            ResultsChoice::Lobby => self.lobby(bout.bill, bout.setup),
            ResultsChoice::Leave => self.select_pick(bout.bill.into()),
        }
    }

    pub(super) fn sign(&mut self, signature: &str, mut bout: Bout, effects: &mut Effects) -> Screen {
        let signed = bout.unsigned.remove(0);
        let place = self.scores.sign(&bout.table, signed.score, signature);
        effects.list.push(Effect::SaveScores(self.scores.clone()));
        match bout.unsigned.first() {
            Some(&record) => {
                self.cut();
                Screen::Initials(Initials::new(record, &mut effects.cues), bout)
            }
            None if bout.restarting => self.pay_and_start(bout.bill, bout.setup, effects),
            None => match bout.bill {
                Bill::Game(game) => Screen::Table(Table::new(game, bout.setup.mode, place), Some(bout)),
                Bill::Party => Screen::Results(Results::again(&bout), bout),
            },
        }
    }

    pub(super) fn close_match(&mut self, effects: &mut Effects) {
        let mut suspended = self.service.suspended.take();
        for bout in [Some(&mut self.screen), suspended.as_mut()]
            .into_iter()
            .flatten()
            .filter_map(Screen::match_in_hand)
        {
            bout.close(&mut self.scores, &mut self.till, effects);
        }
    }
}
