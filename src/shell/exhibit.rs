//! A game as the cabinet shows it off: its live demo and its score tables.

use crate::config::Config;
use crate::kit::picture::{Frame, Rect};
use crate::kit::sound::Cues;
use crate::kit::{Dice, Info, Input, Mode, Player, RngExt, Setup, Skill};
use crate::records::{Entry, Scores, TableKey};
use crate::session::{Cartridge, Session};

/// A new demo catches up this many ticks a frame, so that reaching the action stalls no frame.
const WARM_UP_PER_TICK: u32 = 30;
const CAST: [Skill; 4] = [Skill::Hard, Skill::Normal, Skill::Normal, Skill::Hard];

pub struct Exhibit {
    pub game: &'static Cartridge,
    /// The configured mode and settings, with the demo's bots in the seats.
    pub setup: Setup,
    tables: [TableKey; 2],
    demo: Session,
    cold_ticks: u32,
    /// Until then its monitor is dark, so that the first picture does not wait for its art.
    has_ticked: bool,
    dice: Dice,
}

impl Exhibit {
    pub fn new(game: &'static Cartridge, config: &Config, mut dice: Dice) -> Self {
        let setup = config.setup(game.info, CAST.map(|skill| Some(Player::Bot(skill))));
        Self {
            game,
            tables: Mode::ALL.map(|mode| TableKey::new(game.info, &Setup { mode, ..setup.clone() })),
            demo: game.start(&setup, dice.random()),
            cold_ticks: game.info.warm_up_ticks,
            has_ticked: false,
            setup,
            dice,
        }
    }

    pub fn info(&self) -> &'static Info {
        self.game.info
    }

    pub fn table<'a>(&self, scores: &'a Scores, mode: Mode) -> &'a [Entry] {
        scores.table(&self.tables[mode as usize])
    }

    pub fn demo(&self) -> &Session {
        &self.demo
    }

    pub fn restart_demo(&mut self) {
        self.demo = self.game.start(&self.setup, self.dice.random());
        self.cold_ticks = self.info().warm_up_ticks;
    }

    /// Plays a tick of the demo, and adds its sounds to `cues` if it is to be `heard`.
    pub fn tick(&mut self, cues: &mut Cues, heard: bool) {
        if self.demo.status().outcome.is_some() {
            self.restart_demo();
        }
        let (before, extra) = (cues.as_slice().len(), self.cold_ticks.min(WARM_UP_PER_TICK));
        (self.cold_ticks, self.has_ticked) = (self.cold_ticks - extra, true);
        (0..=extra).for_each(|_| self.demo.tick(&Input::default(), cues));
        if !heard || extra > 0 {
            cues.truncate(before);
        }
    }

    pub fn draw_demo(&self, frame: &mut Frame, area: Rect) {
        if self.has_ticked {
            frame.inset(area, |stage| self.demo.draw(stage));
        }
    }
}
