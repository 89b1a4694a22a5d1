//! Every game's exhibit, and the order of those that are switched on.

use std::ops::{Index, IndexMut};

use super::exhibit::Exhibit;
use super::menu::step;
use crate::config::Config;
use crate::kit::board::Dir;
use crate::kit::settings::ENABLED;
use crate::kit::{Dice, Info, SeedableRng};
use crate::session::Cartridge;

/// Indexed by a game's place in the list, whether it is on or off.
pub struct Showroom(Vec<Exhibit>);

impl Showroom {
    pub fn new(games: &'static [Cartridge], config: &Config, dice: &mut Dice) -> Self {
        Self(games.iter().map(|game| Exhibit::new(game, config, dice.fork())).collect())
    }

    /// Starts afresh the demos whose settings have changed, or `all` of them.
    pub fn refit(&mut self, config: &Config, all: bool, dice: &mut Dice) {
        for exhibit in
            self.0.iter_mut().filter(|exhibit| all || exhibit.setup.settings != config.game(exhibit.info()))
        {
            *exhibit = Exhibit::new(exhibit.game, config, dice.fork());
        }
    }

    pub fn infos(&self) -> Vec<&'static Info> {
        self.0.iter().map(Exhibit::info).collect()
    }

    /// The games that are on. The config always leaves one.
    pub fn offered(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.0.len()).filter(|&game| self.0[game].setup.settings.flag(&ENABLED))
    }

    pub fn is_offered(&self, game: usize) -> bool {
        self.offered().any(|other| other == game)
    }

    /// The next game that is on, one way round or the other.
    pub fn step(&self, game: usize, dir: Dir) -> usize {
        let round = std::iter::successors(Some(game), |&game| Some(step(game, dir, self.0.len())));
        round.skip(1).take(self.0.len()).find(|&game| self.is_offered(game)).unwrap_or(game)
    }

    /// `game` itself if it is on.
    pub fn nearest(&self, game: usize) -> usize {
        if self.is_offered(game) { game } else { self.step(game, Dir::Right) }
    }
}

impl Index<usize> for Showroom {
    type Output = Exhibit;

    fn index(&self, game: usize) -> &Exhibit {
        &self.0[game]
    }
}

impl IndexMut<usize> for Showroom {
    fn index_mut(&mut self, game: usize) -> &mut Exhibit {
        &mut self.0[game]
    }
}
