//! The cabinet around the games. It turns events into effects and draws itself, with no I/O and
//! no clock, so a whole visit can be played in a test.

mod bout;
mod decor;
mod effect;
mod exhibit;
mod flow;
mod menu;
mod notices;
mod picture;
mod screens;
mod sounds;
mod till;

pub use effect::{Effect, Effects, Music, Report};
pub use flow::Opening;

use exhibit::Exhibit;
use flow::Screen;
use menu::Menus;
use notices::Notices;
use till::Till;

use crate::config::{Config, keys};
use crate::controls::{DeviceId, Panel, Raw, Signal};
use crate::kit::picture::palette;
use crate::kit::{Control, Dice, Seat, SeedableRng, seconds};
use crate::records::{Credits, Scores};
use crate::session::Cartridge;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A sixtieth of a second has passed.
    Tick,
    Raw(Raw),
    /// The window's close button, which a kiosk ignores.
    CloseRequested,
    /// The system is stopping the program.
    Terminate,
    /// Something went wrong outside, and the room should know.
    Trouble(String),
}

/// The settings that the shell itself goes by.
struct House {
    name: String,
    kiosk: bool,
    idle_ticks: u32,
    attract_level: f32,
    reduce_motion: bool,
}

pub struct Shell {
    house: House,
    exhibits: Vec<Exhibit>,
    panel: Panel,
    menus: Menus,
    till: Till,
    scores: Scores,
    notices: Notices,
    dice: Dice,
    screen: Screen,
    /// Ticks since the screen, or its page, last changed.
    age: u32,
    shot: u32,
    /// Ticks since anyone pressed anything.
    idle: u32,
    /// Wraps every hour, which keeps it exact as an `f32`; every animation's period divides that.
    clock: u32,
    /// Whoever pressed last, whose buttons the prompts name.
    latest_seat: Seat,
    music: Option<Music>,
}

impl Shell {
    pub fn new(
        games: &'static [Cartridge],
        config: &Config,
        scores: Scores,
        credits: Credits,
        seed: u64,
    ) -> Self {
        let mut dice = Dice::seed_from_u64(seed);
        let settings = &config.cabinet;
        Self {
            house: House {
                name: settings.text(&keys::NAME),
                kiosk: settings.flag(&keys::KIOSK),
                idle_ticks: seconds(settings.number(&keys::IDLE_SECONDS)),
                attract_level: config.share(&keys::ATTRACT_VOLUME),
                reduce_motion: settings.flag(&keys::REDUCE_MOTION),
            },
            exhibits: games.iter().map(|game| Exhibit::new(game, config, dice.fork())).collect(),
            panel: Panel::new(config.bindings.clone(), config.share(&keys::DEAD_ZONE)),
            menus: Menus::default(),
            till: Till::new(settings, credits),
            scores,
            notices: Notices::default(),
            dice,
            screen: Screen::default(),
            age: 0,
            shot: 0,
            idle: 0,
            clock: 0,
            latest_seat: Seat::FIRST,
            music: None,
        }
    }

    pub fn update(&mut self, event: Event, effects: &mut Effects) {
        match event {
            Event::Tick => self.tick(effects),
            Event::Raw(raw) => {
                if let Some(signal) = self.panel.feed(raw) {
                    self.signal(signal, effects);
                }
            }
            Event::CloseRequested if self.house.kiosk => {}
            Event::CloseRequested | Event::Terminate => self.quit(effects),
            Event::Trouble(words) => self.notices.post(palette::RED, words),
        }
    }

    /// The pad or stick that a seat has, for its rumble.
    pub fn device(&self, seat: Seat) -> Option<DeviceId> {
        self.panel.device(seat).map(|device| device.id)
    }

    fn tick(&mut self, effects: &mut Effects) {
        let input = self.panel.take_input();
        self.clock = (self.clock + 1) % seconds(3600);
        self.age = self.age.saturating_add(1);
        self.idle = self.idle.saturating_add(1);
        self.notices.tick();
        self.menus.read(&input);
        if input.pointer.clicks().next().is_some() {
            self.idle = 0;
        }
        for (seat, control) in input.presses() {
            (self.idle, self.latest_seat) = (0, seat);
            if control == Control::Coin {
                self.till.insert_coin(effects);
            }
        }
        self.advance(&input, effects);

        let music = Some(self.music());
        if self.music != music {
            self.music = music;
            effects.list.extend(music.map(Effect::Music));
        }
    }

    fn signal(&mut self, signal: Signal, effects: &mut Effects) {
        match signal {
            Signal::Escape => {
                self.idle = 0;
                self.menus.escape();
            }
            Signal::Service if self.house.kiosk => self.quit(effects),
            Signal::Service => self.open(Opening::InputTest, effects),
            Signal::Fullscreen if self.house.kiosk => {}
            Signal::Fullscreen => effects.list.push(Effect::ToggleFullscreen),
            Signal::NoSeatFree => self.notices.post(palette::MIST, "All four seats have a pad".into()),
            Signal::Pad { seat, connected, name } => {
                let change = if connected { "connected" } else { "unplugged" };
                self.notices.post(seat.color(), format!("Player {}: pad {change}", seat.number()));
                effects.cues.play(if connected { &sounds::PLUG } else { &sounds::UNPLUG });
                effects.report(Report::Pad { player: seat.number(), connected, name });
                self.pad_changed(seat, connected, effects);
            }
        }
    }
}
