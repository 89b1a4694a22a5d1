//! What the cabinet needs in order to present a game.

use super::input::Control;
use super::mode::Mode;
use super::picture::{Art, Color};
use super::settings::{BOT_SKILL, ENABLED, MODE, Setting, Settings, VERSUS};
use super::setup::Setup;
use super::sound::Sound;
use super::{Dice, Twist};

pub struct Info {
    pub id: &'static str,
    pub title: &'static str,
    /// The game's own settings, beside those that every game has.
    pub settings: &'static [Setting],
    pub logo: &'static Art,
    /// The main and the second colour of its bezel and cabinet.
    pub colors: [Color; 2],
    /// For its pages, and for a match whose view names no theme. With none, a match has no music.
    pub tune: fn(Mode) -> Option<&'static Sound>,
    pub how_to_play: [&'static str; 3],
    /// One line that tells the modes apart, for one player or for several.
    pub pitch: fn(&Setup) -> &'static str,
    /// What each control does. `Control::Up` stands for the whole stick.
    pub controls: fn(Mode) -> &'static [(Control, &'static str)],
    /// How far into a bot match the action is thick enough for a demo.
    pub warm_up_ticks: u32,
    /// Whether the lobby offers two against two. In a party every game is played so.
    pub offers_teams: bool,
    pub party_round: PartyRound,
}

/// The game as one round of a party: Arcade, for two to four rivals, in about a minute.
pub struct PartyRound {
    pub goal: &'static str,
    /// Changes the owner's settings so that a match is that short, and ranks its players by score.
    pub shorten: fn(&mut Settings, &mut Dice),
    /// One of them holds throughout the round.
    pub twists: &'static [&'static Twist],
}

impl Info {
    pub fn offers_versus(&self) -> bool {
        self.settings.iter().any(|setting| setting.key == VERSUS.key)
    }

    /// Every key of the game's table in `config.toml`.
    pub fn all_settings(&self) -> impl Iterator<Item = &'static Setting> + Clone + use<> {
        [&ENABLED, &MODE, &BOT_SKILL].into_iter().chain(self.settings)
    }
}
