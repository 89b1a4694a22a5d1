//! The interface between a game and the cabinet.

use super::picture::{Art, Color, Frame};
use super::settings::{BOT_SKILL, ENABLED, MODE, Setting, Settings, VERSUS, VERSUS_SECONDS};
use super::sound::{Cues, Sound};
use super::{Control, Controls, Dice, Input, PerSeat, Player, Seat, Skill, seconds};

/// A deterministic function of a [`Setup`], dice and four seats' controls per tick.
pub trait Game: Sized + 'static {
    const INFO: &'static Info;
    type Bot: Bot<Self>;

    fn new(setup: &Setup, dice: Dice) -> Self;

    /// Advances by exactly 1/60 s.
    fn tick(&mut self, input: &Input, cues: &mut Cues);

    /// Draws the whole stage, scores included.
    fn draw(&self, frame: &mut Frame);

    fn status(&self) -> Status;

    /// A few words on how far a run against the game got, for the results.
    fn progress(&self) -> Option<String> {
        None
    }

    /// Offers a person a seat in the running match; if the game declines, they play in the next.
    /// A ranked game must not hand them a bot's score.
    fn admit(&mut self, _seat: Seat) -> bool {
        false
    }
}

/// Plays through the same controls as a person, so it cannot cheat.
pub trait Bot<G> {
    fn new(seat: Seat, skill: Skill, dice: Dice) -> Self;

    /// Called before each tick. Effort is counted in work, never in time, so that a seed gives
    /// the same match on any machine.
    fn play(&mut self, game: &G) -> Controls;
}

/// What the cabinet needs in order to present a game.
pub struct Info {
    pub id: &'static str,
    pub title: &'static str,
    /// The game's own settings, beside those that every game has.
    pub settings: &'static [Setting],
    pub logo: &'static Art,
    /// The main and the second colour of its bezel and cabinet.
    pub colors: [Color; 2],
    /// Covers a frame of any size with the artwork that surrounds the stage.
    pub side_art: fn(&mut Frame),
    pub tune: fn(Mode) -> Option<&'static Sound>,
    pub how_to_play: [&'static str; 3],
    /// One line that tells the modes apart, for one player or for several.
    pub pitch: fn(&Setup) -> &'static str,
    /// What each control does. `Control::Up` stands for the whole stick.
    pub card: fn(Mode) -> &'static [(Control, &'static str)],
    /// How far into a bot match the action is thick enough for a demo.
    pub warm_up_ticks: u32,
    pub sprint: Sprint,
}

/// The game as one round of a party: Arcade, for two to four rivals, in about a minute.
pub struct Sprint {
    pub goal: &'static str,
    /// Changes the owner's settings so that a match is that short, and ranks its players by score.
    pub shorten: fn(&mut Settings, &mut Dice),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Arcade,
    Classic,
}

impl Mode {
    pub const ALL: [Mode; 2] = [Mode::Arcade, Mode::Classic];
    pub const NAMES: [&str; 2] = ["arcade", "classic"];

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// Everything chosen before a match. At least one seat is filled.
#[derive(Clone, Debug)]
pub struct Setup {
    pub mode: Mode,
    pub settings: Settings,
    pub players: PerSeat<Option<Player>>,
}

impl Setup {
    pub fn head_count(&self) -> usize {
        Seat::filled(&self.players).count()
    }

    pub fn is_versus(&self) -> bool {
        self.mode == Mode::Arcade && self.settings.flag(&VERSUS)
    }

    pub fn versus_ticks(&self) -> Option<u32> {
        self.is_versus().then(|| seconds(self.settings.number(&VERSUS_SECONDS)))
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// Who plays now, including rivals that the game supplies. The session drives every bot here.
    pub players: PerSeat<Option<Player>>,
    /// Who has no lives left while the match goes on, and may join it anew.
    pub out: PerSeat<bool>,
    pub scores: PerSeat<u32>,
    /// Whether people's scores go to the table: solo and co-op do, versus does not.
    pub ranked: bool,
    /// Set once the match is over.
    pub outcome: Option<Outcome>,
}

impl Status {
    /// Whoever has the most points.
    pub fn leader(&self) -> Outcome {
        Outcome::by_score(&self.players, self.scores)
    }

    /// The people who are not out.
    pub fn active_people(&self) -> impl Iterator<Item = Seat> + use<> {
        let out = self.out;
        self.people().filter(move |&seat| !out[seat])
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> + use<> {
        let players = self.players;
        Seat::ALL.into_iter().filter(move |&seat| players[seat] == Some(Player::Person))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Winner(Seat),
    Draw,
    /// A run against the game itself came to its end.
    GameOver,
}

impl Outcome {
    /// A win for the one highest score, or a draw.
    pub fn by_score(players: &PerSeat<Option<Player>>, scores: PerSeat<u32>) -> Outcome {
        let scores = Seat::filled(players).map(|(seat, _)| (seat, scores[seat]));
        let best = scores.clone().map(|(_, score)| score).max();
        let mut leaders = scores.filter(|&(_, score)| Some(score) == best);
        match (leaders.next(), leaders.next()) {
            (Some((seat, _)), None) => Outcome::Winner(seat),
            _ => Outcome::Draw,
        }
    }
}
