//! Everything that is chosen before a match.

use super::mode::Mode;
use super::seat::{PerSeat, Player, Seat, Skill};
use super::settings::{BOT_SKILL, Settings, VERSUS};
use super::stage::Stage;
use super::{Handicap, Twist};

/// At least one seat is filled.
#[derive(Clone, Debug)]
pub struct Setup {
    pub mode: Mode,
    pub settings: Settings,
    pub players: PerSeat<Option<Player>>,
    /// The stage that fits the screen.
    pub screen: Stage,
    /// Seats 1 and 2 against 3 and 4.
    pub teams: bool,
    pub handicaps: PerSeat<Handicap>,
    /// A twist that holds throughout.
    pub twist: Option<&'static Twist>,
}

impl Setup {
    pub fn new(mode: Mode, settings: Settings, players: PerSeat<Option<Player>>) -> Self {
        Self {
            mode,
            settings,
            players,
            screen: Stage::Standard,
            teams: false,
            handicaps: Default::default(),
            twist: None,
        }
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
        self.mode == Mode::Arcade && (self.teams || self.settings.flag(&VERSUS))
    }

    /// The players, with a bot for one who would be alone in versus.
    pub fn line_up(&self) -> PerSeat<Option<Player>> {
        let mut players = self.players;
        if let Some(lone) = self.lone_seat().filter(|_| self.is_versus()) {
            players[lone.index() ^ 1] = Some(Player::Bot(self.settings.choice(&BOT_SKILL, &Skill::ALL)));
        }
        players
    }

    /// With bots in the seats that two against two would leave empty.
    pub fn with_full_teams(mut self) -> Self {
        let bot = Player::Bot(self.settings.choice(&BOT_SKILL, &Skill::ALL));
        self.players = self.players.map(|player| player.or(self.teams.then_some(bot)));
        self
    }

    pub fn lone_seat(&self) -> Option<Seat> {
        Seat::lone(&self.players)
    }
}
