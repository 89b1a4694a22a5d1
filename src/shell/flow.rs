//! The screens and the ways between them, which go on in `matches`, `guests` and `service`. A screen
//! only says what was chosen on it.

use super::bout::Bout;
use super::party::Phase;
use super::screens::{
    Attract, Browse, External, Initials, InputTest, Keypad, Lobby, LobbyChoice, Operator, Pause, Play,
    Results, ScreenTest, Select, SelectChoice, Table, Wizard,
};
use super::service::Purpose;
use super::showroom::{Bill, Pick};
use super::{Effect, Effects, Report, Shell, sounds};
use crate::config::keys;
use crate::kit::{Input, PerSeat, Player, Seat, seconds};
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
        // What is still unplayed now is from before a kill or a power cut.
        self.till.refund_unplayed(effects);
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
        self.till.refund_unplayed(effects);
        self.close_match(effects);
        effects.list.push(Effect::Quit);
    }

    /// Nothing is chosen or bought in the dark, and no time runs out.
    pub(super) fn lose_picture(&mut self, effects: &mut Effects) {
        self.guests.go_deaf();
        self.till.interrupt();
        self.idle = 0;
        match std::mem::take(&mut self.screen) {
            Screen::Play(_, bout) => {
                self.screen = Screen::Pause(Pause::default(), bout);
                self.arrive(effects);
            }
            screen => self.screen = screen,
        }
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
            // Nobody is left to sign a score, but a match can wait.
            if !matches!(self.service.suspended, Some(Screen::Pause(..))) {
                return self.open(Opening::Attract, effects);
            }
            self.screen = self.leave_service();
            return self.arrive(effects);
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
        if let Screen::Attract(attract) = &mut self.screen {
            attract.game = self.showroom.nearest(attract.game);
        }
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

    pub(super) fn cut(&mut self) {
        (self.shot, self.age) = (self.shot.wrapping_add(1), 0);
    }

    fn next(&mut self, screen: Screen, input: &Input, effects: &mut Effects) -> Screen {
        let (actions, cues) = (self.menus.actions(), &mut effects.cues);
        match screen {
            Screen::Attract(attract) if Attract::is_woken(input) => {
                cues.play(&sounds::CONFIRM);
                let mut screen = self.select_pick(attract.pick());
                // Where a seat costs a credit, each is taken on purpose, in the lobby.
                if let (Screen::Select(select), true) =
                    (&mut screen, self.config.cabinet.flag(&keys::FREE_PLAY))
                {
                    select.gather(input);
                }
                screen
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
            Screen::InputTest(mut test) => match test.tick(input, actions, &self.panel, effects) {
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
        Screen::Select(Select::new(
            pick,
            self.house.kiosk,
            self.till.takes_money() && self.house.pin.is_empty(),
        ))
    }

    fn after_select(&mut self, choice: SelectChoice, select: Select, effects: &mut Effects) -> Screen {
        let game = if let Pick::Game(game) = select.pick { game } else { self.showroom.nearest(0) };

        let lobby = |bill, seat| self.lobby(bill, self.showroom.setup(bill, select.players(seat)));
        match choice {
            SelectChoice::Play(seat) => match select.pick {
                Pick::Game(_) => lobby(Bill::Game(game), seat),
                Pick::Party => lobby(Bill::Party, seat),
                Pick::Shelf(shelf) => self.open_shelf(shelf, effects),
            },
            SelectChoice::Scores => {
                Screen::Table(Table::new(game, self.showroom[game].setup.mode, None), None)
            }
            SelectChoice::Settings => self.knock(false),
            SelectChoice::Back => Screen::default(),
            SelectChoice::Quit => {
                effects.list.push(Effect::Quit);
                Screen::Select(select)
            }
        }
    }
}
