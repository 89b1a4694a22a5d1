//! A game as the menus show it: a match between bots, and its score tables.

use crate::config::Config;
use crate::kit::prelude::*;
use crate::records::TableKey;
use crate::session::{Game, Session};

/// A new demo catches up this many ticks a frame, so that reaching the action stalls no frame.
const WARM_UP_PER_TICK: u32 = 30;
const SKILLS: [Skill; 4] = [Skill::Hard, Skill::Normal, Skill::Normal, Skill::Hard];

pub struct Demo {
    game: &'static Game,
    /// The configured mode and settings, with the demo's bots in the seats.
    setup: Setup,
    tables: [TableKey; 2],
    session: Box<dyn Session>,
    warm_up_ticks: u32,
    /// Until then its monitor is dark, so that the first picture does not wait for its art.
    has_ticked: bool,
    dice: Dice,
}

impl Demo {
    pub fn new(game: &'static Game, config: &Config, screen: Stage, mut dice: Dice) -> Self {
        let setup = Setup { screen, ..config.setup(game.info, SKILLS.map(|skill| Some(Player::Bot(skill)))) };
        let tables = Mode::ALL.map(|mode| TableKey::new(game.info, &Setup { mode, ..setup.clone() }));
        let session = game.start(&setup, dice.random());
        Self { game, tables, session, warm_up_ticks: game.info.warm_up_ticks, has_ticked: false, setup, dice }
    }

    pub fn game(&self) -> &'static Game {
        self.game
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn info(&self) -> &'static Info {
        self.game.info
    }

    pub fn table(&self, mode: Mode) -> &TableKey {
        &self.tables[mode as usize]
    }

    pub fn session(&self) -> &dyn Session {
        &*self.session
    }

    pub fn restart(&mut self) {
        self.session = self.game.start(&self.setup, self.dice.random());
        self.warm_up_ticks = self.info().warm_up_ticks;
    }

    /// Plays a tick of the demo, and adds its sounds to `cues` if it is to be `heard`.
    pub fn tick(&mut self, cues: &mut Cues, heard: bool) {
        if self.session.status().outcome.is_some() {
            self.restart();
        }
        let (before, extra) = (cues.as_slice().len(), self.warm_up_ticks.min(WARM_UP_PER_TICK));
        self.warm_up_ticks -= extra;
        self.has_ticked = true;
        (0..=extra).for_each(|_| self.session.tick(&Input::default(), cues));
        if !heard || extra > 0 {
            cues.truncate(before);
        }
    }

    /// The part of `room` that it is shown in.
    pub fn screen(&self, room: Rect) -> Rect {
        room.fitted(self.session.stage().size())
    }

    pub fn draw(&self, frame: &mut Frame, room: Rect) {
        if self.has_ticked {
            frame.inset(self.session.stage(), self.screen(room), |stage| self.session.draw(stage, None));
        }
    }
}
