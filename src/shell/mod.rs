//! The cabinet around the games. It turns events into effects and draws itself, with no I/O and
//! no clock, so a whole visit can be played in a test.

mod bout;
mod decor;
mod effect;
mod exhibit;
mod flow;
mod gallery;
mod guests;
mod house;
mod lock;
mod matches;
mod menu;
mod music;
mod notices;
mod party;
mod picture;
mod presence;
mod screens;
mod service;
mod settings;
mod showroom;
mod sounds;
mod till;

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;

pub use effect::{Effect, Effects, Music, Report};
pub use flow::Opening;
use flow::Screen;
use guests::Guests;
pub use guests::Watch;
use house::House;
use menu::{Action, Menus};
use notices::Notices;
use presence::{Presence, WORN_TICKS};
pub use service::Hardware;
use service::Service;
pub use showroom::Bill;
use showroom::Showroom;
use till::Till;

use crate::config::{Config, keys};
use crate::controls::{Binding, DeviceId, Key, Layout, Panel, Raw, Signal};
use crate::kit::picture::{Photo, palette};
use crate::kit::{Dice, Input, Seat, SeedableRng, seconds};
use crate::library::Shelf;
use crate::records::{Books, Recent, Record, Scores};
use crate::session::Cartridge;

/// Until it has had this many plays, a cabinet is taken to be on its owner's bench.
const NEW_UNTIL_PLAYS: u64 = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A sixtieth of a second has passed.
    Tick,
    Raw(Raw),
    /// The local date and hour.
    Calendar(String, u32),
    /// The config file has changed, for better or with these problems.
    Config(Result<Box<Config>, Vec<String>>),
    /// The external games, as they were found on disk.
    Library(Vec<Arc<Shelf>>),
    Picture(PathBuf, Option<Photo>),
    /// While an external game runs: what can be seen of its players, and whether a mouse moved.
    Watched(Watch, bool),
    ExternalEnded(Result<(), String>),
    Hardware(Hardware),
    /// Nobody can see the game.
    PictureLost,
    /// Whether any record is still on its way to the disk.
    Saving(bool),
    Reopened(Box<Reopened>),
    /// The window's close button, which a kiosk ignores.
    CloseRequested,
    /// The system is stopping the program.
    Terminate,
    /// Something went wrong outside, and the operator should know.
    Trouble(String),
}

/// A record that could not be saved now can. Each has what was loaded, and what is stored by now.
#[derive(Clone, Debug, PartialEq)]
pub enum Reopened {
    Books(Books, Books),
    Scores(Scores, Scores),
    Recent(Recent, Recent),
}

/// What the cabinet remembers from before, and what it needs to carry on.
#[derive(Default)]
pub struct Memory {
    pub scores: Scores,
    pub books: Books,
    pub recent: Recent,
    pub today: String,
    pub seed: u64,
}

pub struct Shell {
    config: Config,
    house: House,
    showroom: Showroom,
    panel: Panel,
    menus: Menus,
    presence: Presence,
    till: Till,
    scores: Scores,
    notices: Notices,
    service: Service,
    guests: Guests,
    recent: Recent,
    dice: Dice,
    screen: Screen,
    /// Ticks since the screen, or its page, last changed.
    age: u32,
    shot: u32,
    /// Ticks since anyone pressed anything.
    idle: u32,
    /// Wraps every hour, which keeps it exact as an `f32`; every animation's period divides that.
    clock: u32,
    hour: u32,
    saving: bool,
    /// Something has panicked, and the next tick starts over.
    crashed: Cell<bool>,
    panics: Cell<u32>,
    /// Whoever pressed last, whose buttons the prompts name.
    latest_seat: Seat,
    music: Option<Music>,
}

impl Shell {
    pub fn new(games: &'static [Cartridge], config: Config, memory: Memory) -> Self {
        let (mut dice, mut till) = (Dice::seed_from_u64(memory.seed), Till::new(memory.books, memory.today));
        till.set_price(&config.cabinet);
        let is_new = till.books.total().all_games().plays < NEW_UNTIL_PLAYS;
        Self {
            house: House::new(&config),
            showroom: Showroom::new(games, &config, &mut dice),
            panel: Panel::new(config.bindings.clone(), config.share(&keys::DEAD_ZONE)),
            config,
            menus: Menus::default(),
            presence: Presence::default(),
            till,
            scores: memory.scores,
            notices: Notices::default(),
            service: Service::new(is_new),
            guests: Guests::default(),
            recent: memory.recent,
            dice,
            screen: Screen::default(),
            age: 0,
            shot: 0,
            idle: 0,
            clock: 0,
            hour: 0,
            saving: false,
            crashed: Cell::new(false),
            panics: Cell::new(0),
            latest_seat: Seat::FIRST,
            music: None,
        }
    }

    pub fn update(&mut self, event: Event, effects: &mut Effects) {
        match event {
            Event::Tick => self.shielded(|shell| shell.tick(effects)),
            Event::Raw(Raw::Key { key, down: true }) if self.type_key(key, effects) => self.idle = 0,
            Event::Raw(raw) => {
                self.guests.has_typed |=
                    matches!(raw, Raw::Key { down: true, .. } | Raw::Pointer { clicked: true, .. });
                if let Some(signal) = self.panel.feed(raw) {
                    self.shielded(|shell| shell.signal(signal, effects));
                }
            }
            Event::Calendar(today, hour) => (self.till.today, self.hour) = (today, hour),
            Event::Config(config) => self.reload(config, effects),
            Event::Library(shelves) => self.restock(shelves, effects),
            Event::Picture(path, photo) => self.showroom.gallery.receive(path, photo),
            Event::Watched(watch, was_touched) => self.watched(watch, was_touched),
            Event::ExternalEnded(outcome) => self.external_ended(outcome, effects),
            Event::Hardware(hardware) => self.service.hardware = hardware,
            Event::PictureLost => self.lose_picture(effects),
            Event::Reopened(reopened) => self.merge(*reopened, effects),
            Event::Saving(saving) => self.saving = saving,
            Event::CloseRequested if self.house.kiosk => {}
            Event::CloseRequested | Event::Terminate => self.quit(effects),
            Event::Trouble(words) => self.complain(words),
        }
    }

    fn merge(&mut self, reopened: Reopened, effects: &mut Effects) {
        effects.list.push(match reopened {
            Reopened::Books(loaded, stored) => {
                self.till.books = self.till.books.clone().merged(&loaded, stored);
                Effect::SaveBooks(self.till.books.clone())
            }
            Reopened::Scores(loaded, stored) => {
                self.scores = self.scores.clone().merged(&loaded, stored);
                Effect::SaveScores(self.scores.clone())
            }
            Reopened::Recent(loaded, stored) => {
                self.recent = self.recent.clone().merged(&loaded, stored);
                Effect::SaveRecent(self.recent.clone())
            }
        });
        self.notices.post(palette::GREEN, "Scores and credits are being saved again".into());
    }

    /// How many panics the shell has survived.
    pub fn panics(&self) -> u32 {
        self.panics.get()
    }

    fn note_panic(&self) {
        self.crashed.set(true);
        self.panics.update(|count| count.saturating_add(1));
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The pad or stick that a seat has, for its rumble.
    pub fn device(&self, seat: Seat) -> Option<DeviceId> {
        self.panel.device(seat).map(|device| device.id)
    }

    /// A game that panics must not take the cabinet with it. The panic has logged itself.
    fn shielded(&mut self, work: impl FnOnce(&mut Self)) {
        if catch_unwind(AssertUnwindSafe(|| work(self))).is_err() {
            self.note_panic();
        }
    }

    fn start_over(&mut self, effects: &mut Effects) {
        (self.screen, self.service.suspended) = (Screen::default(), None);
        self.till.refund_all(effects);
        if let Some(game) = effects.game_in_play.take() {
            effects.report(Report::GameOver { game, scores: Default::default() });
        }
        self.complain("A game failed. Any credit in it has been returned".into());
        self.open(Opening::Attract, effects);
        self.showroom.refit(&self.config, true, &mut self.dice);
    }

    pub fn is_attracting(&self) -> bool {
        matches!(self.screen, Screen::Attract(_))
    }

    fn is_blank(&self) -> bool {
        self.is_attracting() && self.house.blank_ticks.is_some_and(|ticks| self.idle >= ticks)
    }

    fn tick(&mut self, effects: &mut Effects) {
        let (mut input, was_blank) = (self.panel.take_input(), self.is_blank());
        if !self.saving {
            self.till.show_balance();
        }
        self.latest_seat = input.presses().last().map_or(self.latest_seat, |(seat, _)| seat);
        self.take_money(effects);
        if self.crashed.take() {
            self.start_over(effects);
        }
        self.clock = (self.clock + 1) % seconds(3600);
        self.age = self.age.saturating_add(1);
        self.watch_presence(&mut input);
        self.notices.tick();
        self.menus.read(&input);
        self.watch_holds(effects);
        // The press that wakes a black screen does nothing more.
        if !self.is_deaf() && !was_blank {
            self.advance(&input, effects);
        }
        let music = Some(self.music());
        if self.music != music {
            self.music = music;
            effects.list.extend(music.map(Effect::Music));
        }
    }

    fn take_money(&mut self, effects: &mut Effects) {
        // A switch that is being chosen is not being used. An external game counts its own coins,
        // and the service credit key is that program's.
        if matches!(self.screen, Screen::Remap(_) | Screen::External(_)) {
            return;
        }
        self.panel.coins().for_each(|_| self.till.insert_coin(effects));
        if !self.is_listening() {
            for _ in 0..self.panel.service_credits() {
                self.till.give_credit(effects);
                self.idle = 0;
            }
        }
    }

    fn watch_presence(&mut self, input: &mut Input) {
        let worn_after = match self.screen {
            // A person may step through a long list for longer still.
            Screen::Browse(_) | Screen::Operator(_) => 6 * WORN_TICKS,
            _ => WORN_TICKS,
        };
        let is_there = self.presence.watch(input, self.house.idle_ticks + flow::WARNING_TICKS, worn_after);
        self.idle = if is_there { 0 } else { self.idle.saturating_add(1) };
        if self.is_attracting() {
            self.presence.drop_worn(input);
        } else if self.presence.hears_only_chatter {
            // Its presses change the screen, which must not start the wait afresh.
            self.idle = self.presence.absent_ticks;
        }
    }

    /// Says whether the screen has taken a key as typing, in which case it is no control.
    fn type_key(&mut self, key: Key, effects: &mut Effects) -> bool {
        let bindings = &self.config.bindings;
        match &mut self.screen {
            _ if bindings.layout != Layout::Keyboard || key == bindings.service => false,
            Screen::Keypad(keypad, _) => !self.service.by_chord && keypad.type_key(key, &mut effects.cues),
            // With others at the keyboard, or an encoder in a kiosk, letters are somebody's buttons.
            Screen::Initials(initials, bout) if !self.house.kiosk && bout.status().people().count() == 1 => {
                bindings.control(initials.owner(), Binding::Key(key)).is_none()
                    && initials.type_key(key, &mut effects.cues)
            }
            _ => false,
        }
    }

    fn signal(&mut self, signal: Signal, effects: &mut Effects) {
        if !matches!(signal, Signal::Pad { .. } | Signal::NoSeatFree { .. }) {
            self.idle = 0;
            self.presence.absent_ticks = 0;
        }
        match signal {
            // The key is being chosen, not used.
            Signal::Fullscreen if self.is_listening() => {}
            // That key is the other program's.
            Signal::Fullscreen if matches!(self.screen, Screen::External(_)) => {}
            Signal::Escape => self.menus.post(Action::Escape),
            Signal::Pause if matches!(self.screen, Screen::Play(..) | Screen::Pause(..)) => {
                self.menus.post(Action::Escape)
            }
            Signal::Service => self.toggle_service(effects),
            Signal::Fullscreen if !self.house.kiosk => effects.list.push(Effect::ToggleFullscreen),
            Signal::Fullscreen | Signal::Pause => {}
            Signal::NoSeatFree { can_take_one } => {
                let news = if can_take_one {
                    "Press a button on that pad to take a seat"
                } else {
                    "No seat is free for that pad"
                };
                self.notices.post(palette::MIST, news.into());
            }
            Signal::Reseated { from, to, name } => {
                effects.report(Report::Pad { player: from.number(), connected: false, name: name.clone() });
                self.signal(Signal::Pad { seats: vec![to], connected: true, name }, effects);
            }
            Signal::Pad { seats, connected, name } => {
                effects.cues.play(if connected { &sounds::PLUG } else { &sounds::UNPLUG });
                for seat in seats {
                    let news = match connected {
                        true if self.needs_wizard(seat) => "new stick. Hold any button to set it up",
                        true => "pad connected",
                        false => "pad unplugged",
                    };
                    self.notices.post(seat.color(), format!("Player {}: {news}", seat.number()));
                    effects.report(Report::Pad { player: seat.number(), connected, name: name.clone() });
                    self.pad_changed(seat, connected, effects);
                }
            }
        }
    }
}
