//! Every way from one screen to another. Screens only say what was chosen on them.

use super::bout::{Bout, Joined, people_in};
use super::party::Phase;
use super::screens::{
    Attract, Browse, External, Initials, InputTest, Keypad, Lobby, LobbyChoice, Operator, Pause, PauseChoice,
    Play, Results, ResultsChoice, ScreenTest, Select, SelectChoice, Table, Wizard,
};
use super::service::Purpose;
use super::showroom::{Bill, Pick};
use super::{Effect, Effects, Music, Report, Shell, sounds};
use crate::kit::picture::palette;
use crate::kit::settings::VERSUS;
use crate::kit::{Control, Input, PerSeat, Player, Seat, SeedableRng, Setup, seconds};
use crate::library::Program;

/// How long an abandoned game in a kiosk warns before it ends.
pub const WARNING_TICKS: u32 = seconds(10);

/// Where the cabinet starts.
pub enum Opening {
    Attract,
    /// There is no config that can be trusted, so nothing happens until there is.
    Waiting,
    InputTest,
    /// Straight into an external game, on the house.
    External(Program),
    /// Straight into a match, on the house.
    Play {
        bill: Bill,
        players: PerSeat<Option<Player>>,
    },
}

pub enum Screen {
    Attract(Attract),
    Select(Select),
    Browse(Browse),
    External(External),
    Lobby(Lobby),
    Play(Play, Bout),
    Pause(Pause, Bout),
    Results(Results, Bout),
    Initials(Initials, Bout),
    /// Reached from the picker, or after initials on the way back to a match's results.
    Table(Table, Option<Bout>),
    InputTest(InputTest),
    Operator(Operator),
    Keypad(Keypad, Purpose),
    Remap(Wizard),
    ScreenTest(ScreenTest),
    Waiting,
}

impl Default for Screen {
    fn default() -> Self {
        Self::Attract(Attract::default())
    }
}

impl Screen {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Attract(_) => "attract",
            Self::Select(_) => "select",
            Self::Browse(_) => "library",
            Self::External(_) => "external",
            Self::Lobby(_) => "lobby",
            Self::Play(_, bout) => match bout.interlude().map(|party| party.phase) {
                Some(Phase::Card { .. }) => "party-card",
                Some(_) => "standings",
                None => "play",
            },
            Self::Pause(..) => "pause",
            Self::Results(..) => "results",
            Self::Initials(..) => "initials",
            Self::Table(..) => "scores",
            Self::InputTest(_) => "input-test",
            Self::Operator(_) => "operator",
            Self::Keypad(_, Purpose::Unlock) => "pin",
            Self::Keypad(..) => "keypad",
            Self::Remap(_) => "remap",
            Self::ScreenTest(_) => "screen-test",
            Self::Waiting => "config-problem",
        }
    }

    pub fn match_in_hand(&mut self) -> Option<&mut Bout> {
        match self {
            Self::Play(_, bout) | Self::Pause(_, bout) => Some(bout),
            _ => None,
        }
    }
}

impl Shell {
    /// Goes straight to a screen, keeping the score of any match that this cuts short.
    pub fn open(&mut self, opening: Opening, effects: &mut Effects) {
        self.close_match(effects);
        self.service.parked = None;
        self.screen = match opening {
            Opening::Attract => Screen::default(),
            Opening::Waiting => Screen::Waiting,
            Opening::External(program) => self.launch(program, None, true, effects),
            Opening::InputTest => Screen::InputTest(InputTest::default()),
            Opening::Play { bill, players } => {
                self.start(bill, self.showroom.setup(bill, players), true, effects)
            }
        };
        self.arrive(effects);
    }

    pub(super) fn quit(&mut self, effects: &mut Effects) {
        self.close_match(effects);
        effects.list.push(Effect::Quit);
    }

    pub(super) fn pad_changed(&mut self, seat: Seat, connected: bool, effects: &mut Effects) {
        let is_playing = self.screen.match_in_hand().is_some_and(|bout| bout.playing()[seat]);
        match std::mem::take(&mut self.screen) {
            Screen::Play(_, bout) if is_playing && !connected => {
                self.screen = Screen::Pause(Pause::for_lost_pad(seat), bout);
                self.idle = 0;
                self.arrive(effects);
            }
            Screen::Pause(mut pause, bout) if is_playing => {
                pause.lost[seat] = !connected;
                self.screen = Screen::Pause(pause, bout);
            }
            screen => self.screen = screen,
        }
    }

    pub(super) fn advance(&mut self, input: &Input, effects: &mut Effects) {
        let patience = match self.screen {
            Screen::Attract(_) | Screen::Waiting | Screen::Remap(_) | Screen::External(_) => None,
            Screen::Play(..) | Screen::Pause(..) => {
                self.house.kiosk.then_some(self.house.idle_ticks + WARNING_TICKS)
            }
            // It has a clock of its own, and then saves what has been spelt.
            Screen::Initials(..) => None,
            // These are about to move on by themselves.
            Screen::Lobby(ref lobby) if lobby.is_starting() => None,
            Screen::Results(_, ref bout) if !bout.unsigned.is_empty() => None,
            _ => Some(self.house.idle_ticks),
        };
        if patience.is_some_and(|ticks| self.idle >= ticks) {
            return self.open(Opening::Attract, effects);
        }
        let screen = std::mem::take(&mut self.screen);
        let (name, idle, was_playing) = (screen.name(), self.idle, matches!(screen, Screen::Play(..)));
        self.screen = self.next(screen, input, effects);
        if self.screen.name() == name {
            return;
        }
        let goes_on = match &mut self.screen {
            Screen::Play(play, _) if was_playing => {
                play.resumed = false;
                true
            }
            _ => false,
        };
        self.arrive(effects);
        // A party moves on by itself, which is no sign that anyone is there.
        if goes_on {
            self.idle = idle;
        }
    }

    pub(super) fn arrive(&mut self, effects: &mut Effects) {
        effects.report(Report::Screen { name: self.screen.name() });
        self.panel.ignore_held();
        self.panel.set_playing(self.screen.match_in_hand().map_or([false; 4], |bout| bout.playing()));
        // Pausing and resuming must be instant, with nothing drawn across the field.
        if !matches!(&self.screen, Screen::Pause(..) | Screen::Play(Play { resumed: true, .. }, _)) {
            self.cut();
        }
        if matches!(self.screen, Screen::Attract(_)) {
            self.guests.has_typed = false;
        } else {
            self.idle = 0;
        }
    }

    fn cut(&mut self) {
        (self.shot, self.age) = (self.shot.wrapping_add(1), 0);
    }

    fn next(&mut self, screen: Screen, input: &Input, effects: &mut Effects) -> Screen {
        let (actions, cues) = (self.menus.actions(), &mut effects.cues);
        match screen {
            Screen::Attract(attract) if Attract::is_woken(input) => {
                cues.play(&sounds::CONFIRM);
                self.select_pick(attract.pick())
            }
            Screen::Attract(mut attract) => {
                if attract.tick(&mut self.showroom, &self.scores, &mut self.dice, effects) {
                    self.cut();
                }
                Screen::Attract(attract)
            }
            Screen::Select(mut select) => match select.tick(actions, &mut self.showroom, effects) {
                None => Screen::Select(select),
                Some(choice) => self.after_select(choice, select, effects),
            },
            Screen::Lobby(mut lobby) => match lobby.tick(actions, &self.till, cues) {
                None => Screen::Lobby(lobby),
                Some(LobbyChoice::Back) => self.select_pick(lobby.bill.into()),
                Some(LobbyChoice::Play) => self.pay_and_start(lobby.bill, lobby.setup, effects),
            },
            Screen::Play(play, bout) => self.play(play, bout, input, effects),
            Screen::Pause(mut pause, bout) => match pause.tick(actions, bout.playing(), cues) {
                None => Screen::Pause(pause, bout),
                Some(choice) => self.after_pause(choice, pause, bout, effects),
            },
            Screen::Results(mut results, bout) => match results.tick(actions, &bout, cues) {
                None => Screen::Results(results, bout),
                Some(choice) => self.after_results(choice, results, bout, effects),
            },
            Screen::Initials(mut initials, bout) => {
                match initials.tick(actions, self.idle.min(self.age), &self.config.cabinet, cues) {
                    None => Screen::Initials(initials, bout),
                    Some(signature) => self.sign(&signature, bout, effects),
                }
            }
            Screen::Table(mut table, bout) => {
                match (table.tick(actions, &self.showroom, self.saving, cues), bout) {
                    (false, bout) => Screen::Table(table, bout),
                    (true, Some(bout)) if bout.status().outcome.is_some() => {
                        Screen::Results(Results::again(&bout), bout)
                    }
                    (true, _) => self.select(table.game),
                }
            }
            Screen::InputTest(mut test) => match test.tick(input, actions, effects) {
                false => Screen::InputTest(test),
                true => self.back_to_operator(),
            },
            Screen::Browse(browse) => self.browse(browse, effects),
            Screen::External(external) => self.supervise(external, effects),
            Screen::Operator(operator) => self.operate(operator, effects),
            Screen::Keypad(keypad, purpose) => self.type_on(keypad, purpose, effects),
            Screen::Remap(wizard) => self.remap(wizard, effects),
            Screen::ScreenTest(mut test) => {
                if test.tick(actions) {
                    self.back_to_operator()
                } else {
                    Screen::ScreenTest(test)
                }
            }
            Screen::Waiting => Screen::Waiting,
        }
    }

    pub(super) fn select(&self, game: usize) -> Screen {
        self.select_pick(Pick::Game(game))
    }

    pub(super) fn select_pick(&self, pick: Pick) -> Screen {
        let pick = match pick {
            Pick::Game(game) => Pick::Game(self.showroom.nearest(game)),
            _ if self.showroom.has(pick) => pick,
            _ => Pick::Game(self.showroom.nearest(0)),
        };
        Screen::Select(Select::new(pick, self.house.kiosk))
    }

    fn after_select(&mut self, choice: SelectChoice, select: Select, effects: &mut Effects) -> Screen {
        let game = if let Pick::Game(game) = select.pick { game } else { self.showroom.nearest(0) };
        let alone = |seat| Seat::ALL.map(|other| (other == seat).then_some(Player::Person));
        let lobby = |bill, seat| self.lobby(bill, self.showroom.setup(bill, alone(seat)));
        match choice {
            SelectChoice::Play(seat) => match select.pick {
                Pick::Game(_) => lobby(Bill::Game(game), seat),
                Pick::Party => lobby(Bill::Party, seat),
                Pick::Shelf(shelf) => self.open_shelf(shelf, effects),
            },
            SelectChoice::Scores => {
                Screen::Table(Table::new(game, self.showroom[game].setup.mode, None), None)
            }
            SelectChoice::Settings => self.knock(),
            SelectChoice::Back => Screen::default(),
            SelectChoice::Quit => {
                effects.list.push(Effect::Quit);
                Screen::Select(select)
            }
        }
    }

    fn lobby(&self, bill: Bill, setup: Setup) -> Screen {
        Screen::Lobby(Lobby::new(bill, self.showroom.info(bill), setup, &self.till))
    }

    /// The game's settings are taken afresh, since the config may have changed since the lobby.
    fn start(&mut self, bill: Bill, chosen: Setup, on_the_house: bool, effects: &mut Effects) -> Screen {
        let mut setup = Setup { mode: chosen.mode, ..self.showroom.setup(bill, chosen.players) };
        setup.settings.set(&VERSUS, chosen.settings.get(&VERSUS));
        self.till.admit(self.showroom.info(bill).id, people_in(&setup), on_the_house, effects);
        Screen::Play(Play::default(), Bout::start(bill, &self.showroom, setup, self.dice.fork(), effects))
    }

    /// Without the credits for everyone, the lobby is where coins are asked for.
    fn pay_and_start(&mut self, bill: Bill, setup: Setup, effects: &mut Effects) -> Screen {
        if !self.showroom.has(bill.into()) {
            return self.select_pick(bill.into());
        }
        if self.till.affords(people_in(&setup)) {
            return self.start(bill, setup, false, effects);
        }
        effects.cues.play(&sounds::REFUSE);
        self.lobby(bill, setup)
    }

    fn play(&mut self, mut play: Play, mut bout: Bout, input: &Input, effects: &mut Effects) -> Screen {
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

    fn after_pause(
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

    fn after_results(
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

    fn sign(&mut self, signature: &str, mut bout: Bout, effects: &mut Effects) -> Screen {
        let signed = bout.unsigned.remove(0);
        self.scores.sign(&bout.table, signed.place, signature);
        effects.list.push(Effect::SaveScores(self.scores.clone()));
        match bout.unsigned.first() {
            Some(&record) => {
                self.cut();
                Screen::Initials(Initials::new(record, &mut effects.cues), bout)
            }
            None if bout.restarting => self.pay_and_start(bout.bill, bout.setup, effects),
            None => match bout.bill {
                Bill::Game(game) => {
                    Screen::Table(Table::new(game, bout.setup.mode, Some(signed.place)), Some(bout))
                }
                Bill::Party => Screen::Results(Results::again(&bout), bout),
            },
        }
    }

    fn close_match(&mut self, effects: &mut Effects) {
        for bout in self.screen.match_in_hand().into_iter().chain(self.service.suspended.take().as_mut()) {
            bout.close(&mut self.scores, &mut self.till, effects);
        }
    }

    pub(super) fn music(&self) -> Music {
        let menu =
            Music { tune: Some(&sounds::TUNE), tune_level: 1.0, level: self.house.level(self.hour, false) };
        match &self.screen {
            Screen::Attract(attract) => {
                let tune = attract
                    .featured()
                    .map(|game| &self.showroom[game])
                    .map_or(menu.tune, |exhibit| (exhibit.info().tune)(exhibit.setup.mode));
                Music {
                    tune,
                    level: if self.is_blank() { 0.0 } else { self.house.level(self.hour, true) },
                    ..menu
                }
            }
            Screen::Play(_, bout) => Music { tune: (bout.info.tune)(bout.setup.mode), ..menu },
            Screen::Pause(_, bout) => {
                Music { tune: (bout.info.tune)(bout.setup.mode), tune_level: 0.3, ..menu }
            }
            Screen::Results(results, _) if results.is_fanfare() => Music { tune: None, ..menu },
            Screen::Operator(operator) => Music { tune: operator.tune, ..menu },
            Screen::InputTest(_)
            | Screen::Keypad(..)
            | Screen::Remap(_)
            | Screen::ScreenTest(_)
            | Screen::Waiting
            | Screen::External(_) => Music { tune: None, ..menu },
            _ => menu,
        }
    }
}
