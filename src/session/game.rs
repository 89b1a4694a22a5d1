//! A game and its match with their types erased, so that the cabinet can hold any of them.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hasher};

use super::bots::Bots;
use super::referee::{Referee, Status};

use super::viewer::Viewer;
use super::{music, scoreboard};
use crate::kit::prelude::*;

pub struct Game {
    pub info: &'static Info,
    start: fn(&Setup, u64, bool) -> Box<dyn Session>,
}

impl Game {
    pub const fn new<R: Rules, V: View<R>, B: Bot<R>>(info: &'static Info) -> Self {
        Self { info, start: TypedSession::<R, V, B>::start }
    }

    pub fn start(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        (self.start)(setup, seed, true)
    }

    /// The same match with no view, so it draws nothing and cues nothing.
    pub fn start_unseen(&self, setup: &Setup, seed: u64) -> Box<dyn Session> {
        (self.start)(setup, seed, false)
    }
}

/// The only way into a match. With its setup and its seed, these are the whole of it.
#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// What every seat does for one tick, bots included.
    Tick(Input),
    Join(Seat),
    /// Another player takes a filled seat as it stands, as a bot does for a pad that is lost.
    HandOver(Seat, Player),
}

pub trait Session {
    /// Adds what the bots do to what the people do.
    fn think(&mut self, people: &Input) -> Input;

    fn apply(&mut self, command: &Command, cues: &mut Cues);

    fn tick(&mut self, people: &Input, cues: &mut Cues) {
        let input = self.think(people);
        self.apply(&Command::Tick(input), cues);
    }

    fn stage(&self) -> Stage;

    /// Draws the whole stage.
    fn draw(&self, frame: &mut Frame, prompter: Option<&dyn Prompter>);

    /// The part of the scoreboard that words may cover, since they may not cover play.
    fn notice_area(&self) -> Rect;

    /// `usual` plays when the match has no other theme.
    fn tune(&self, usual: &'static Sound) -> Tune;

    fn census(&self) -> Census;

    fn status(&self) -> Status;

    fn story(&self) -> &Story;
    fn leader(&self) -> Outcome;

    fn progress(&self) -> Option<String>;

    /// Whether a person could join in this seat now.
    fn admits(&self, seat: Seat) -> bool;

    /// Of the rules and the referee. Another build may give another for the same match.
    fn checksum(&self) -> u64;

    /// A clone of the rules and the referee, with no view and with new bots.
    fn fork(&self, seed: u64) -> Box<dyn Session>;
}

/// Hashes text as it is written, so that play does not allocate for it.
struct Checksum(DefaultHasher);

impl Write for Checksum {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.0.write(text.as_bytes());
        Ok(())
    }
}

struct TypedSession<R: Rules, V, B> {
    referee: Referee<R>,
    events: Vec<R::Event>,
    bots: Bots<B>,
    viewer: Option<Viewer<R, V>>,
}

impl<R: Rules, V: View<R>, B: Bot<R>> TypedSession<R, V, B> {
    fn start(setup: &Setup, seed: u64, is_seen: bool) -> Box<dyn Session> {
        let mut dice = Dice::seed_from_u64(seed);
        let referee = Referee::new(setup, dice.fork());
        let viewer = is_seen.then(|| Viewer::new(&referee));
        Box::new(Self { referee, events: preallocated(), bots: Bots::new(dice), viewer })
    }
}

impl<R: Rules, V: View<R>, B: Bot<R>> Session for TypedSession<R, V, B> {
    fn think(&mut self, people: &Input) -> Input {
        self.bots.think(&self.referee.rules, self.referee.timing().phase, people)
    }

    fn apply(&mut self, command: &Command, cues: &mut Cues) {
        match *command {
            Command::Tick(ref input) => self.referee.tick(input, &mut self.events),
            Command::Join(seat) => self.referee.join(seat),
            Command::HandOver(seat, player) => {
                let players = &mut self.referee.rules.roster_mut().players;
                players[seat] = players[seat].and(Some(player));
            }
        }
        match (&mut self.viewer, command) {
            (Some(viewer), Command::Tick(_)) => viewer.tick(&self.referee, &self.events, cues),
            (Some(viewer), _) => viewer.reset(&self.referee),
            (None, _) => {}
        }
    }

    fn stage(&self) -> Stage {
        self.referee.stage
    }

    fn draw(&self, frame: &mut Frame, prompter: Option<&dyn Prompter>) {
        self.viewer.iter().for_each(|viewer| viewer.draw(&self.referee, prompter, frame));
    }

    fn notice_area(&self) -> Rect {
        scoreboard::notice_area(self.stage(), V::has_side_plates(&self.referee.rules))
    }

    fn tune(&self, usual: &'static Sound) -> Tune {
        music::tune(&self.referee, V::mood(&self.referee.rules), usual)
    }

    fn census(&self) -> Census {
        self.referee.census()
    }

    fn status(&self) -> Status {
        self.referee.status()
    }

    fn story(&self) -> &Story {
        &self.referee.story
    }

    fn leader(&self) -> Outcome {
        self.referee.rules.roster().leader()
    }

    fn progress(&self) -> Option<String> {
        self.referee.rules.progress().filter(|_| self.status().ranked)
    }

    fn admits(&self, seat: Seat) -> bool {
        self.referee.admits(seat)
    }

    fn checksum(&self) -> u64 {
        let mut checksum = Checksum(DefaultHasher::new());
        write!(checksum, "{:?}", self.referee).expect("a hasher takes any text");
        checksum.0.finish()
    }

    fn fork(&self, seed: u64) -> Box<dyn Session> {
        let bots = Bots::new(Dice::seed_from_u64(seed));
        Box::new(Self { referee: self.referee.clone(), events: Vec::new(), bots, viewer: None })
    }
}
