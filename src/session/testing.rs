//! Shorthand for the games' own tests.

use super::referee::Referee;
pub use super::viewer::Viewer;
use crate::kit::settings::Settings;
use crate::kit::{Dice, Input, Mode, Player, Rules, Seat, SeedableRng, Setup, seconds};

pub const P1: Seat = Seat::ALL[0];
pub const P2: Seat = Seat::ALL[1];
pub const P3: Seat = Seat::ALL[2];

/// With default settings, and these players in the first seats.
pub fn setup(mode: Mode, players: &[Player]) -> Setup {
    Setup::new(mode, Settings::default(), Seat::ALL.map(|seat| players.get(seat.index()).copied()))
}

pub fn people(mode: Mode, count: usize) -> Setup {
    setup(mode, &vec![Player::Person; count])
}

impl<R: Rules> Referee<R> {
    /// A match whose next tick is its first of play.
    pub fn started(setup: &Setup, seed: u64) -> Self {
        let mut referee = Self::new(setup, Dice::seed_from_u64(seed));
        referee.countdown = super::countdown::Countdown::OVER;
        referee
    }

    pub fn step(&mut self, input: &Input) -> Vec<R::Event> {
        let mut events = Vec::new();
        self.tick(input, &mut events);
        events
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| drop(self.step(&Input::default())));
    }

    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..seconds(600) {
            if is_done(self) {
                return;
            }
            self.wait(1);
        }
        panic!("it never happened");
    }
}
