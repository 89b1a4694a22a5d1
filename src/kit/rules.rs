//! What a game's rules and its bots give to the session.

use std::fmt::Debug;

use super::input::{Controls, Input};
use super::roster::{Outcome, Roster};
use super::seat::{PerSeat, Seat, Skill};
use super::settings::VERSUS_SECONDS;
use super::setup::Setup;
use super::{Dice, Feat, Story, Twists, seconds};

/// A value that a tick changes. It knows no picture and no sound. Its `Debug` text is its checksum.
pub trait Rules: Clone + Debug + 'static {
    /// Something that happened, for the view to answer.
    type Event;

    /// What the results count. The first three that anyone has done are shown.
    const FEATS: &'static [Feat] = &[];

    fn new(setup: &Setup, dice: Dice) -> Self;

    /// How the session should run this match.
    fn format(setup: &Setup) -> Format;

    fn roster(&self) -> &Roster;

    fn roster_mut(&mut self) -> &mut Roster;

    /// Plays exactly 1/60 s. `events` starts empty.
    fn tick(&mut self, input: &Input, events: &mut Vec<Self::Event>) -> Step;

    /// A tick of the countdown, in which players may take aim.
    fn prepare(&mut self, _input: &Input, _events: &mut Vec<Self::Event>) {}

    /// Lays out the round that follows this verdict.
    fn next_round(&mut self, _last: Verdict) {}

    /// Whether to replay the round that has just ended, in a format that has replays.
    fn is_worth_replaying(&self) -> bool {
        true
    }

    /// What would become of a person who took this seat now.
    fn joining(&self, _seat: Seat) -> Joining {
        Joining::Closed
    }

    /// Makes room on the field for a person whom the session has just seated.
    fn join(&mut self, _seat: Seat) {}

    /// A few words on how far a run against the game got, for the results.
    fn progress(&self) -> Option<String> {
        None
    }

    /// Counts the feats in an event of the last tick.
    fn count(&self, _event: &Self::Event, _story: &mut Story) {}

    fn twists(&self) -> Twists {
        Twists::default()
    }

    /// What is on the field, for the design benchmark.
    fn census(&self) -> Census {
        Census::default()
    }
}

#[derive(Debug, Default)]
pub struct Census {
    /// Not at a boss, a bonus stage or a pause.
    pub is_in_wave: bool,
    /// What can hurt or be shot, and all else that moves or can be picked up, less the players' own shots.
    pub enemies: usize,
    pub others: usize,
    /// A name for each kind of thing and place that is on show.
    pub kinds: Vec<String>,
    /// Who has nothing to steer.
    pub idle: PerSeat<bool>,
}

/// Plays through the same controls as a person, so it cannot cheat.
pub trait Bot<R>: 'static {
    fn new(seat: Seat, skill: Skill, dice: Dice) -> Self;

    /// Called before each tick of play. Effort is counted in work, never in time, so that a seed
    /// gives the same match on any machine.
    fn play(&mut self, rules: &R) -> Controls;

    /// Called on each tick outside play.
    fn rest(&mut self) {}
}

/// What the rules ask of the session after a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Continue,
    /// Everyone is ready, in a format that has no countdown.
    Go,
    /// Hold everything still, and play on this many ticks from now.
    Freeze(u32),
    /// The game is beaten. Play goes on behind the sign that says so.
    Victory,
    RoundOver(Verdict),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// This and the next two end one of the format's rounds.
    Won(Seat),
    Drawn,
    TimeUp,
    Cleared {
        extra_life: bool,
    },
    /// The session takes the life, and ends the match if it was the last.
    LifeLost(Seat),
    MatchOver(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Joining {
    Closed,
    Now,
    /// The countdown starts again.
    Restart,
    NextRound,
}

#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// Whether people's scores go to the table: solo and co-op do, versus does not.
    pub ranked: bool,
    pub countdown: bool,
    /// After this many the top score wins. A tie adds up to `tie_breaks` more.
    pub rounds: u32,
    pub tie_breaks: u32,
    /// In ticks, for the whole match.
    pub time_limit: Option<u32>,
    /// People join with no score, and may continue once all of them are out.
    pub continues: bool,
    /// Whether the scoreboard shows lives.
    pub shows_lives: bool,
    /// How long the field stays on show after a round.
    pub aftermath_ticks: u32,
    /// Whether each round's end is shown again in slow motion. `a` skips that, and the standings.
    pub replay: bool,
    pub standings_ticks: u32,
}

impl Format {
    /// One round, which ranks for a lone player.
    pub fn new(setup: &Setup) -> Self {
        Self {
            ranked: setup.lone_seat().is_some(),
            countdown: true,
            rounds: 1,
            tie_breaks: 0,
            time_limit: None,
            continues: false,
            shows_lives: false,
            aftermath_ticks: 50,
            replay: false,
            standings_ticks: 110,
        }
    }

    /// Together until the lives run out, or in versus against the clock.
    pub fn co_op_or_versus(setup: &Setup) -> Self {
        let time_limit = setup.is_versus().then(|| seconds(setup.settings.number(&VERSUS_SECONDS)));
        let ranked = time_limit.is_none();
        Self { ranked, shows_lives: ranked, time_limit, continues: true, ..Self::new(setup) }
    }
}
