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

pub use effect::{Effect, Effects, Music, Report};
pub use flow::Opening;
use flow::Screen;
use guests::Guests;
pub use guests::Watch;
use house::House;
use menu::{Action, Menus};
use notices::Notices;
use presence::{Presence, Task};
pub use service::Hardware;
use service::Service;
pub use showroom::Bill;
use showroom::Showroom;
use till::Till;

use crate::config::{Config, keys};
use crate::controls::{Binding, DeviceId, Key, Layout, Panel, Raw, Signal};
use crate::kit::picture::{Photo, palette};
use crate::kit::{Control, Dice, Seat, SeedableRng, seconds};
use crate::library::Shelf;
use crate::records::{Books, Recent, Scores};
use crate::session::Cartridge;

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
    Library(Vec<Shelf>),
    Picture(PathBuf, Option<Photo>),
    /// While an external game runs: what can be seen of its players, and whether they did anything
    /// that is no [`Raw`] event.
    Watched(Watch, bool),
    ExternalEnded(Result<(), String>),
    Hardware(Hardware),
    /// Nobody can see the game.
    PictureLost,
    /// Whether any record is still on its way to the disk.
    Saving(bool),
    /// The window's close button, which a kiosk ignores.
    CloseRequested,
    /// The system is stopping the program.
    Terminate,
    /// Something went wrong outside, and the operator should know.
    Trouble(String),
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
    /// Whoever pressed last, whose buttons the prompts name.
    latest_seat: Seat,
    music: Option<Music>,
}

impl Shell {
    pub fn new(games: &'static [Cartridge], config: Config, memory: Memory) -> Self {
        let (mut dice, mut till) = (Dice::seed_from_u64(memory.seed), Till::new(memory.books, memory.today));
        till.set_price(&config.cabinet);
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
            service: Service::default(),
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
            Event::PictureLost => self.pause(effects),
            Event::Saving(saving) => self.saving = saving,
            Event::CloseRequested if self.house.kiosk => {}
            Event::CloseRequested | Event::Terminate => self.quit(effects),
            Event::Trouble(words) => self.complain(words),
        }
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
            self.crashed.set(true);
        }
    }

    fn start_over(&mut self, effects: &mut Effects) {
        (self.screen, self.service.suspended) = (Screen::default(), None);
        self.till.refund(effects);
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
        for (seat, control) in input.presses() {
            self.latest_seat = seat;
            if control == Control::Coin && !matches!(self.screen, Screen::Remap(_) | Screen::External(_)) {
                self.till.insert_coin(effects);
            }
        }
        if self.crashed.take() {
            self.start_over(effects);
        }
        self.clock = (self.clock + 1) % seconds(3600);
        self.age = self.age.saturating_add(1);
        let task = match self.screen {
            Screen::Play(..) => Task::Play,
            Screen::Browse(_)
            | Screen::Keypad(..)
            | Screen::Operator(_)
            | Screen::InputTest(_)
            | Screen::Initials(..) => Task::List,
            _ => Task::Menu,
        };
        self.idle = if self.presence.sift(&mut input, task, self.house.idle_ticks) {
            0
        } else {
            self.idle.saturating_add(1)
        };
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
        }
        match signal {
            // The key is being chosen, not used.
            Signal::ServiceCredit | Signal::Fullscreen if self.is_listening() => {}
            // Those keys are the other program's.
            Signal::ServiceCredit | Signal::Fullscreen if matches!(self.screen, Screen::External(_)) => {}
            Signal::Escape => self.menus.post(Action::Escape),
            Signal::Pause if matches!(self.screen, Screen::Play(..) | Screen::Pause(..)) => {
                self.menus.post(Action::Escape)
            }
            Signal::Service => self.toggle_service(effects),
            Signal::ServiceCredit => self.till.give_credit(effects),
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
