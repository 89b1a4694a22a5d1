//! Every game's exhibit, the order of those that are switched on, and the external games.

use std::ops::{Index, IndexMut};
use std::path::PathBuf;

use super::exhibit::Exhibit;
use super::gallery::Gallery;
use super::menu::step;
use crate::config::Config;
use crate::kit::board::Dir;
use crate::kit::settings::ENABLED;
use crate::kit::{Dice, Info, SeedableRng};
use crate::library::Shelf;
use crate::session::Cartridge;

/// Indexed by a game's place in the list, whether it is on or off.
pub struct Showroom {
    exhibits: Vec<Exhibit>,
    pub shelves: Vec<Shelf>,
    pub gallery: Gallery,
}

/// A place on the picker's carousel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Game(usize),
    Shelf(usize),
}

impl Showroom {
    pub fn new(games: &'static [Cartridge], config: &Config, dice: &mut Dice) -> Self {
        Self {
            exhibits: games.iter().map(|game| Exhibit::new(game, config, dice.fork())).collect(),
            shelves: Vec::new(),
            gallery: Gallery::default(),
        }
    }

    /// Starts afresh the demos whose settings have changed, or `all` of them.
    pub fn refit(&mut self, config: &Config, all: bool, dice: &mut Dice) {
        for exhibit in self
            .exhibits
            .iter_mut()
            .filter(|exhibit| all || exhibit.setup.settings != config.game(exhibit.info()))
        {
            *exhibit = Exhibit::new(exhibit.game, config, dice.fork());
        }
    }

    pub fn infos(&self) -> Vec<&'static Info> {
        self.exhibits.iter().map(Exhibit::info).collect()
    }

    /// The games that are on. The config always leaves one.
    pub fn offered(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.exhibits.len()).filter(|&game| self.exhibits[game].setup.settings.flag(&ENABLED))
    }

    pub fn is_offered(&self, game: usize) -> bool {
        self.offered().any(|other| other == game)
    }

    /// The next game that is on, one way round or the other.
    pub fn step(&self, game: usize, dir: Dir) -> usize {
        let round = std::iter::successors(Some(game), |&game| Some(step(game, dir, self.exhibits.len())));
        round.skip(1).take(self.exhibits.len()).find(|&game| self.is_offered(game)).unwrap_or(game)
    }

    pub fn picks(&self) -> impl Iterator<Item = Pick> + Clone {
        self.offered().map(Pick::Game).chain((0..self.shelves.len()).map(Pick::Shelf))
    }

    pub fn next_pick(&self, pick: Pick, dir: Dir) -> Pick {
        let place = self.picks().position(|other| other == pick).unwrap_or(0);
        self.picks().nth(step(place, dir, self.picks().count())).unwrap_or(pick)
    }

    pub fn title(&self, pick: Pick) -> &str {
        match pick {
            Pick::Game(game) => self[game].info().title,
            Pick::Shelf(shelf) => &self.shelves[shelf].title,
        }
    }

    /// A shelf's own picture, or else one from among its first games.
    pub fn cover(&self, shelf: usize) -> Option<PathBuf> {
        let shelf = &self.shelves[shelf];
        shelf
            .picture
            .clone()
            .or_else(|| shelf.entries.iter().take(50).find_map(|entry| shelf.picture_of(entry)))
    }

    /// `game` itself if it is on.
    pub fn nearest(&self, game: usize) -> usize {
        if self.is_offered(game) { game } else { self.step(game, Dir::Right) }
    }
}

impl Index<usize> for Showroom {
    type Output = Exhibit;

    fn index(&self, game: usize) -> &Exhibit {
        &self.exhibits[game]
    }
}

impl IndexMut<usize> for Showroom {
    fn index_mut(&mut self, game: usize) -> &mut Exhibit {
        &mut self.exhibits[game]
    }
}
