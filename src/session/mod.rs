//! One match of any game: which seats are people or bots, and its ticks.

mod simulate;

pub use simulate::{Tally, simulate};

use crate::kit::picture::Frame;
use crate::kit::sound::{Cue, Cues};
use crate::kit::{
    Bot, Controls, Dice, Game, Info, Input, PerSeat, Player, Seat, SeedableRng, Setup, Skill, Status,
};

/// A game with its type erased, so that the cabinet can hold a list of them.
pub struct Cartridge {
    pub info: &'static Info,
    start: fn(&Setup, Dice) -> Box<dyn Running>,
}

impl Cartridge {
    pub const fn of<G: Game>() -> Self {
        Self { info: G::INFO, start: Match::<G>::start }
    }

    pub fn start(&self, setup: &Setup, seed: u64) -> Session {
        Session((self.start)(setup, Dice::seed_from_u64(seed)))
    }
}

pub struct Session(Box<dyn Running>);

impl Session {
    /// One tick, with `people` read only for the seats that people hold.
    pub fn tick(&mut self, people: &Input, cues: &mut Cues) {
        let input = self.think(people);
        self.step(&input, cues);
    }

    /// The first half of a tick: what every seat does, bots included.
    pub fn think(&mut self, people: &Input) -> Input {
        self.0.think(people)
    }

    /// The second half of a tick: the rules.
    pub fn step(&mut self, input: &Input, cues: &mut Cues) {
        let before = cues.as_slice().len();
        self.0.step(input, cues);
        let players = self.status().players;
        // A spare pad on the table must not buzz for the bot that has its seat.
        cues.retain_from(
            before,
            |cue| !matches!(*cue, Cue::Rumble { seat, .. } if players[seat] != Some(Player::Person)),
        );
    }

    pub fn draw(&self, frame: &mut Frame) {
        self.0.draw(frame);
    }

    pub fn status(&self) -> Status {
        self.0.status()
    }

    pub fn progress(&self) -> Option<String> {
        self.0.progress()
    }

    /// Whether the game lets a person take `seat` now.
    pub fn admit(&mut self, seat: Seat) -> bool {
        self.0.admit(seat)
    }
}

trait Running {
    fn think(&mut self, people: &Input) -> Input;
    fn step(&mut self, input: &Input, cues: &mut Cues);
    fn draw(&self, frame: &mut Frame);
    fn status(&self) -> Status;
    fn progress(&self) -> Option<String>;
    fn admit(&mut self, seat: Seat) -> bool;
}

struct Match<G: Game> {
    game: G,
    bots: PerSeat<Option<(Skill, G::Bot)>>,
    dice: Dice,
}

impl<G: Game> Match<G> {
    fn start(setup: &Setup, mut dice: Dice) -> Box<dyn Running> {
        Box::new(Self { game: G::new(setup, dice.fork()), bots: Default::default(), dice })
    }
}

impl<G: Game> Running for Match<G> {
    fn think(&mut self, people: &Input) -> Input {
        let players = self.game.status().players;
        let mut input = *people;
        for seat in Seat::ALL {
            match players[seat] {
                Some(Player::Person) => {}
                None => input.seats[seat] = Controls::default(),
                Some(Player::Bot(skill)) => {
                    self.bots[seat].take_if(|(hired_as, _)| *hired_as != skill);
                    let hire = || (skill, G::Bot::new(seat, skill, self.dice.fork()));
                    input.seats[seat] = self.bots[seat].get_or_insert_with(hire).1.play(&self.game);
                }
            }
        }
        input
    }

    fn step(&mut self, input: &Input, cues: &mut Cues) {
        self.game.tick(input, cues);
    }

    fn draw(&self, frame: &mut Frame) {
        self.game.draw(frame);
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn progress(&self) -> Option<String> {
        self.game.progress()
    }

    fn admit(&mut self, seat: Seat) -> bool {
        self.game.admit(seat)
    }
}
