//! What a game's view gives to the session, and what it is told.

use super::picture::{Frame, Particles, Shake};
use super::rect::Rect;
use super::roster::Outcome;
use super::rules::{Rules, Verdict};
use super::seat::{PerSeat, Seat};
use super::sound::{Cues, Sound};
use super::stage::Stage;
use super::{Control, Vec2};

const WORD_TICKS: u32 = 80;

/// Watches the rules, and cannot change them.
pub trait View<R: Rules>: Default + 'static {
    /// Answers an event with sparks, shake, sound and rumble.
    fn react(&mut self, rules: &R, event: &R::Event, effects: &mut Effects);

    /// Called on every tick, after its events.
    fn animate(&mut self, _rules: &R, _timing: Timing, _effects: &mut Effects) {}

    /// Draws the field, beneath the scoreboard.
    fn draw(&self, scene: &Scene<R>, frame: &mut Frame);

    /// Fills the room that a seat's plate leaves.
    fn draw_gauge(_scene: &Scene<R>, _seat: Seat, _area: Rect, _frame: &mut Frame) {}

    /// Draws over the scoreboard.
    fn draw_signs(&self, _scene: &Scene<R>, _frame: &mut Frame) {}

    /// A square field has its plates beside it.
    fn has_side_plates(_rules: &R) -> bool {
        false
    }

    /// Whether a seat's plate is lit.
    fn is_active(rules: &R, seat: Seat) -> bool {
        rules.roster().is_in(seat)
    }

    /// For a rival that the game supplies, if it has a name of its own.
    fn rival_name(_rules: &R, _seat: Seat) -> Option<&'static str> {
        None
    }

    fn intro(_rules: &R, _round: Round) -> Intro {
        Intro::default()
    }

    fn mood(_rules: &R) -> Mood {
        Mood::default()
    }
}

/// What the music should follow. The session adds the last life, and its own clock.
#[derive(Clone, Copy, Default)]
pub struct Mood {
    /// The stage's own theme.
    pub theme: Option<&'static Sound>,
    /// How far the best chain has come, from 0 to 1. It brings in the tune's layers.
    pub chain: f32,
    pub has_boss: bool,
    /// On a clock that the game keeps itself.
    pub ticks_left: Option<u32>,
}

/// Where a round's countdown shows, and the words above it.
#[derive(Default)]
pub struct Intro {
    /// How far below the middle of the field.
    pub drop: f32,
    pub title: String,
    pub detail: &'static str,
}

pub struct Effects {
    pub particles: Particles,
    pub shake: Shake,
    pub cues: Cues,
    /// Where a replay's camera should look.
    pub focus: Vec2,
    /// Ticks since the match began.
    pub clock: u32,
    /// The last word for each seat's plate, and when it came.
    words: PerSeat<Option<(&'static str, u32)>>,
}

impl Effects {
    pub fn new(stage: Stage) -> Self {
        Self {
            particles: Particles::new(stage),
            shake: Shake::default(),
            cues: Cues::new(stage),
            focus: Vec2::ZERO,
            clock: 0,
            words: [None; 4],
        }
    }

    /// Puts a word on a seat's plate for a moment, where it covers no play.
    pub fn announce(&mut self, seat: Seat, word: &'static str) {
        self.words[seat] = Some((word, self.clock));
    }

    pub fn announcement(&self, seat: Seat) -> Option<&'static str> {
        self.words[seat].filter(|&(_, since)| self.clock < since + WORD_TICKS).map(|(word, _)| word)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Countdown,
    Playing,
    /// The round is decided, and the field stands still.
    Aftermath(Verdict),
    Replay(Verdict),
    Standings(Verdict),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// From 1. Past `of`, it is a tie-break.
    pub number: u32,
    pub of: u32,
}

impl Round {
    pub fn is_last(self) -> bool {
        self.number >= self.of
    }

    pub fn title(self) -> String {
        match self.number {
            number if number > self.of => "Tie-break".into(),
            number if number == self.of => "Final round".into(),
            number => format!("Round {number}"),
        }
    }
}

/// "Round 2/5", or as much of that as fits the middle plate.
impl std::fmt::Display for Round {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (self.number, self.of) {
            (number, of) if number > of => f.write_str("Tie-break"),
            (_, 1) => f.write_str("Time"),
            (number, of @ ..10) => write!(f, "Round {number}/{of}"),
            (number, of) => write!(f, "{number} of {of}"),
        }
    }
}

/// Where the match stands after a tick.
#[derive(Clone, Copy)]
pub struct Timing {
    pub phase: Phase,
    /// Ticks since the phase began. `Over` counts on from the phase before it.
    pub age: u32,
    pub round: Round,
    /// The countdown has just shown a new number.
    pub is_on_beat: bool,
    /// Whether the rules played this tick.
    pub has_moved: bool,
    pub is_timed: bool,
    /// Set once the match is decided, which is a little before it is over.
    pub outcome: Option<Outcome>,
}

/// Writes what only the cabinet knows.
pub trait Prompter {
    /// Whether Start would do anything for a seat that no person is playing in.
    fn invites(&self, seat: Seat) -> bool;
    /// How to take a seat, in two lines.
    fn invite(&self, frame: &mut Frame, seat: Seat, area: Rect);
    /// The button that a player really has, at the top of `area`.
    fn button(&self, frame: &mut Frame, seat: Seat, control: Control, area: Rect);
}

/// All that a picture is drawn from.
pub struct Scene<'a, R> {
    pub rules: &'a R,
    pub effects: &'a Effects,
    pub timing: Timing,
    /// A demo has none.
    pub prompter: Option<&'a dyn Prompter>,
    /// The share of a tick by which to draw moving things ahead. It is 0 while they stand still.
    pub ahead: f32,
    /// The effects' clock and the phase's age, each with the share of a tick that has passed.
    pub time: f32,
    pub age: f32,
}
