//! Every game's exhibit, the order of those that are switched on, and the external games.

use std::ops::{Index, IndexMut};
use std::path::PathBuf;
use std::sync::Arc;

use super::decor::revels;
use super::exhibit::Exhibit;
use super::gallery::Gallery;
use super::menu::step;
use crate::config::{Config, keys};
use crate::kit::board::Dir;
use crate::kit::settings::{ENABLED, Settings};
use crate::kit::{Dice, Info, Mode, PerSeat, Player, SeedableRng, Setup};
use crate::library::Shelf;
use crate::session::Cartridge;

/// Indexed by a game's place in the list, whether it is on or off.
pub struct Showroom {
    exhibits: Vec<Exhibit>,
    pub shelves: Vec<Arc<Shelf>>,
    pub gallery: Gallery,
    pub party_laps: usize,
}

/// A place on the picker's carousel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Game(usize),
    Party,
    Shelf(usize),
}

/// What a lobby gathers players for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bill {
    /// The game at this place in the list.
    Game(usize),
    Party,
}

impl From<Bill> for Pick {
    fn from(bill: Bill) -> Self {
        if let Bill::Game(game) = bill { Self::Game(game) } else { Self::Party }
    }
}

impl Showroom {
    pub fn new(games: &'static [Cartridge], config: &Config, dice: &mut Dice) -> Self {
        Self {
            exhibits: games.iter().map(|game| Exhibit::new(game, config, dice.fork())).collect(),
            shelves: Vec::new(),
            gallery: Gallery::default(),
            party_laps: config.cabinet.number(&keys::PARTY_LAPS) as usize,
        }
    }

    /// Starts afresh the demos whose settings have changed, or `all` of them.
    pub fn refit(&mut self, config: &Config, all: bool, dice: &mut Dice) {
        self.party_laps = config.cabinet.number(&keys::PARTY_LAPS) as usize;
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
        let party = (self.party_laps > 0 && self.offered().count() > 1).then_some(Pick::Party);
        self.offered().map(Pick::Game).chain(party).chain((0..self.shelves.len()).map(Pick::Shelf))
    }

    pub fn has(&self, pick: Pick) -> bool {
        self.picks().any(|other| other == pick)
    }

    pub fn next_pick(&self, pick: Pick, dir: Dir) -> Pick {
        let place = self.picks().position(|other| other == pick).unwrap_or(0);
        self.picks().nth(step(place, dir, self.picks().count())).unwrap_or(pick)
    }

    pub fn info(&self, bill: Bill) -> &'static Info {
        if let Bill::Game(game) = bill { self[game].info() } else { &revels::INFO }
    }

    /// The configured mode and settings, for these players.
    pub fn setup(&self, bill: Bill, players: PerSeat<Option<Player>>) -> Setup {
        match bill {
            Bill::Game(game) => Setup { players, ..self[game].setup.clone() },
            Bill::Party => Setup { players, mode: Mode::Arcade, settings: Settings::default() },
        }
    }

    pub fn title(&self, pick: Pick) -> &str {
        match pick {
            Pick::Game(game) => self[game].info().title,
            Pick::Party => revels::INFO.title,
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
