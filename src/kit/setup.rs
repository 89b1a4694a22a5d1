//! Everything that is chosen before a match.

use super::mode::Mode;
use super::seat::{PerSeat, Player, Seat, Skill};
use super::settings::{BOT_SKILL, Settings, VERSUS};
use super::stage::Stage;

/// At least one seat is filled.
#[derive(Clone, Debug)]
pub struct Setup {
    pub mode: Mode,
    pub settings: Settings,
    pub players: PerSeat<Option<Player>>,
    /// The stage that fits the screen.
    pub screen: Stage,
}

impl Setup {
    pub fn new(mode: Mode, settings: Settings, players: PerSeat<Option<Player>>) -> Self {
        Self { mode, settings, players, screen: Stage::Standard }
    }

    /// Classic is the same on every screen.
    pub fn stage(&self) -> Stage {
        if self.mode == Mode::Classic { Stage::Standard } else { self.screen }
    }

    pub fn people_count(&self) -> usize {
        self.players.iter().filter(|&&player| player == Some(Player::Person)).count()
    }

    pub fn head_count(&self) -> usize {
        Seat::filled(&self.players).count()
    }

    pub fn is_versus(&self) -> bool {
        self.mode == Mode::Arcade && self.settings.flag(&VERSUS)
    }

    /// The players, with a bot for one who would be alone in versus.
    pub fn line_up(&self) -> PerSeat<Option<Player>> {
        let mut players = self.players;
        if let Some(lone) = self.lone_seat().filter(|_| self.is_versus()) {
            players[lone.index() ^ 1] = Some(Player::Bot(self.settings.choice(&BOT_SKILL, &Skill::ALL)));
        }
        players
    }

    pub fn lone_seat(&self) -> Option<Seat> {
        Seat::lone(&self.players)
    }
}
