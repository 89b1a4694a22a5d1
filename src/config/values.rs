//! The settings in force.

use std::collections::BTreeMap;

use super::keys;
use super::problem::Problem;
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
    pub(super) games: BTreeMap<&'static str, Settings>,
    pub externals: Vec<Source>,
    /// Settings that can match nothing. The cabinet runs all the same.
    pub warnings: Vec<Problem>,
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
    pub(super) fn new(cabinet: Settings, by_hand: &ByHand, games: BTreeMap<&'static str, Settings>) -> Self {
        let layout = cabinet.choice(&keys::LAYOUT, &Layout::ALL);
        let service = key(&cabinet, &keys::SERVICE);
        let service_credit = Key::from_name(&cabinet.text(&keys::SERVICE_CREDIT));
        let bindings =
            Bindings::new(layout, by_hand, service, service_credit, cabinet.flag(&keys::FREE_PLAY));
        Self {
            cabinet,
            bindings,
            games,
            externals: Vec::new(),
            warnings: Vec::new(),
            text: String::new(),
            forced_kiosk: false,
        }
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

    /// What goes wrong around external games if `/dev/input` cannot be read.
    pub fn needs_to_read_keys(&self) -> Option<&'static str> {
        let is_paid = !self.cabinet.flag(&keys::FREE_PLAY);
        match (self.bindings.has_encoder(), is_paid) {
            _ if self.externals.is_empty() => None,
            (true, true) => Some(
                "Cannot read /dev/input, so paid external games will not start from the encoder. Join the group input",
            ),
            (true, false) => Some(
                "Cannot read /dev/input, so the encoder cannot end an external game. Join the group input",
            ),
            (false, true) => Some(
                "Cannot read /dev/input, so a coin key is not heard during an external game. Join the group input",
            ),
            (false, false) => None,
        }
    }

    pub fn game(&self, info: &Info) -> Settings {
        self.games.get(info.id).cloned().unwrap_or_default()
    }

    /// A match of a game in its configured mode.
    pub fn setup(&self, info: &Info, players: PerSeat<Option<Player>>) -> Setup {
        let settings = self.game(info);
        Setup::new(settings.choice(&MODE, &Mode::ALL), settings, players)
    }

    /// A percentage setting as a share from 0 to 1.
    pub fn share(&self, setting: &Setting) -> f32 {
        self.cabinet.number(setting) as f32 / 100.0
    }
}

pub(super) fn key(cabinet: &Settings, setting: &Setting) -> Key {
    Key::from_name(&cabinet.text(setting)).expect("keys are checked on reading")
}
