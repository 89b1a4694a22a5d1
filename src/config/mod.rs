//! `config.toml`: its settings, reading and checking it, and writing it out.

mod edit;
mod external;
pub mod keys;
mod players;
mod problem;
mod read;
#[cfg(test)]
mod tests;
pub mod write;

use std::collections::BTreeMap;

pub use edit::{Edit, edit};
pub use problem::{Problem, nearest, report};

use crate::controls::{Bindings, ByHand, Key, Layout};
use crate::kit::settings::{MODE, Setting, Settings};
use crate::kit::{Info, Mode, PerSeat, Player, Setup};
use crate::library::Source;

/// A longer file is refused unread. The shipped one, comments and all, is under 1% of this.
pub const MAX_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    /// The values of every section in [`keys::SECTIONS`], whose keys are all distinct.
    pub cabinet: Settings,
    pub bindings: Bindings,
    games: BTreeMap<&'static str, Settings>,
    pub externals: Vec<Source>,
    /// The file that this was read from.
    pub text: String,
    /// `--kiosk` was given, which no file can undo.
    pub forced_kiosk: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self::new(Settings::default(), &ByHand::default(), BTreeMap::new())
    }
}

impl Config {
    /// # Errors
    /// Every problem in `text`, in the order of the file.
    pub fn parse(text: &str, games: &[&'static Info]) -> Result<Config, Vec<Problem>> {
        read::read(text, games)
    }

    fn new(cabinet: Settings, by_hand: &ByHand, games: BTreeMap<&'static str, Settings>) -> Self {
        let layout = cabinet.choice(&keys::LAYOUT, &Layout::ALL);
        let bindings = Bindings::new(
            layout,
            by_hand,
            [&keys::SERVICE, &keys::SERVICE_CREDIT].map(|setting| key(&cabinet, setting)),
            cabinet.flag(&keys::FREE_PLAY),
        );
        Self { cabinet, bindings, games, externals: Vec::new(), text: String::new(), forced_kiosk: false }
    }

    pub fn locked(self, forced_kiosk: bool) -> Self {
        Self { forced_kiosk, ..self }
    }

    pub fn key(&self, setting: &Setting) -> Key {
        key(&self.cabinet, setting)
    }

    /// 0 for never.
    pub fn external_idle_seconds(&self) -> u32 {
        let setting = &keys::EXTERNAL_IDLE_SECONDS;
        if self.is_kiosk() || self.cabinet.is_set(setting) { self.cabinet.number(setting) } else { 0 }
    }

    pub fn is_kiosk(&self) -> bool {
        self.forced_kiosk || self.cabinet.flag(&keys::KIOSK)
    }

    /// Whether falling back to the defaults would unlock the cabinet or give play away.
    pub fn is_guarded(&self) -> bool {
        self.cabinet.flag(&keys::KIOSK)
            || !self.cabinet.flag(&keys::FREE_PLAY)
            || !self.cabinet.text(&keys::PIN).is_empty()
    }

    pub fn game(&self, info: &Info) -> Settings {
        self.games.get(info.id).cloned().unwrap_or_default()
    }

    /// A match of a game in its configured mode.
    pub fn setup(&self, info: &Info, players: PerSeat<Option<Player>>) -> Setup {
        let settings = self.game(info);
        Setup { mode: settings.choice(&MODE, &Mode::ALL), settings, players }
    }

    /// A percentage setting as a share from 0 to 1.
    pub fn share(&self, setting: &Setting) -> f32 {
        self.cabinet.number(setting) as f32 / 100.0
    }
}

fn key(cabinet: &Settings, setting: &Setting) -> Key {
    Key::from_name(&cabinet.text(setting)).expect("keys are checked on reading")
}
