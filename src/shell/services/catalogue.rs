//! Every game with its demo, the order of those that are switched on, and the external games.

use std::ops::{Index, IndexMut};
use std::path::PathBuf;
use std::sync::Arc;

use super::demo::Demo;
use crate::config::{Config, keys};
use crate::kit::settings::{ENABLED, Settings};
use crate::kit::{Dice, Dir, Info, Mode, PerSeat, Player, SeedableRng, Setup, Stage};
use crate::library::Collection;
use crate::session::party::{Offer, Party};
use crate::session::{Game, Session};
use crate::shell::event::Selection;
use crate::shell::menu::step;
use crate::shell::party_art;

/// Indexed by a game's place in the list, whether it is on or off.
pub struct Catalogue {
    demos: Vec<Demo>,
    collections: Vec<Arc<Collection>>,
    party_laps: usize,
    shape: Stage,
}

/// A place on the picker's carousel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Game(usize),
    Party,
    Collection(usize),
}

impl From<Selection> for Pick {
    fn from(selection: Selection) -> Self {
        selection.game().map_or(Self::Party, Self::Game)
    }
}

impl Catalogue {
    pub fn new(games: &'static [Game], config: &Config, dice: &mut Dice) -> Self {
        Self {
            demos: games.iter().map(|game| Demo::new(game, config, Stage::Standard, dice.fork())).collect(),
            collections: Vec::new(),
            shape: Stage::Standard,
            party_laps: config.cabinet.number(&keys::PARTY_LAPS) as usize,
        }
    }

    /// Starts afresh the demos whose settings have changed, or `all` of them.
    pub fn reconfigure(&mut self, config: &Config, all: bool, dice: &mut Dice) {
        self.party_laps = config.cabinet.number(&keys::PARTY_LAPS) as usize;
        for demo in
            self.demos.iter_mut().filter(|demo| all || demo.setup().settings != config.game(demo.info()))
        {
            *demo = Demo::new(demo.game(), config, self.shape, dice.fork());
        }
    }

    pub fn shape(&self) -> Stage {
        self.shape
    }

    pub fn set_shape(&mut self, shape: Stage, config: &Config, dice: &mut Dice) {
        if std::mem::replace(&mut self.shape, shape) != shape {
            self.reconfigure(config, true, dice);
        }
    }

    pub fn collections(&self) -> &[Arc<Collection>] {
        &self.collections
    }

    /// Returns the old ones.
    pub fn replace_collections(&mut self, collections: Vec<Arc<Collection>>) -> Vec<Arc<Collection>> {
        std::mem::replace(&mut self.collections, collections)
    }

    /// A collection that has been listed anew is another one, so the old one is not found.
    pub fn place_of(&self, collection: &Arc<Collection>) -> Option<usize> {
        self.collections.iter().position(|other| Arc::ptr_eq(other, collection))
    }

    pub fn party_rounds(&self) -> usize {
        self.offered().count() * self.party_laps.max(1)
    }

    /// `pick` itself if it is on offer, and otherwise a game that is.
    pub fn nearest_pick(&self, pick: Pick) -> Pick {
        match pick {
            _ if self.has(pick) => pick,
            Pick::Game(game) => Pick::Game(self.nearest(game)),
            _ => Pick::Game(self.nearest(0)),
        }
    }

    pub fn infos(&self) -> Vec<&'static Info> {
        self.demos.iter().map(Demo::info).collect()
    }

    /// The games that are on. The config always leaves one.
    pub fn offered(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.demos.len()).filter(|&game| self.demos[game].setup().settings.flag(&ENABLED))
    }

    /// Goes round the games that are on.
    pub fn in_turn(&self, turn: usize) -> usize {
        self.offered().nth(turn % self.offered().count()).unwrap_or(0)
    }

    pub fn start_party(&self, setup: &Setup, dice: Dice) -> (Party, Box<dyn Session>) {
        let offer = |place: usize| Offer {
            place,
            game: self[place].game(),
            settings: self[place].setup().settings.clone(),
        };
        Party::start(self.offered().map(offer).collect(), self.party_laps, setup, true, dice)
    }

    pub fn is_offered(&self, game: usize) -> bool {
        self.offered().any(|other| other == game)
    }

    /// The next game that is on, one way round or the other.
    pub fn step(&self, game: usize, dir: Dir) -> usize {
        let round = std::iter::successors(Some(game), |&game| Some(step(game, dir, self.demos.len())));
        round.skip(1).take(self.demos.len()).find(|&game| self.is_offered(game)).unwrap_or(game)
    }

    pub fn picks(&self) -> impl Iterator<Item = Pick> + Clone {
        let party = (self.party_laps > 0 && self.offered().count() > 1).then_some(Pick::Party);
        self.offered().map(Pick::Game).chain(party).chain((0..self.collections.len()).map(Pick::Collection))
    }

    /// Of the built-in games, on or off.
    pub fn count(&self) -> usize {
        self.demos.len()
    }

    pub fn has(&self, pick: Pick) -> bool {
        self.picks().any(|other| other == pick)
    }

    pub fn next_pick(&self, pick: Pick, dir: Dir) -> Pick {
        let place = self.picks().position(|other| other == pick).unwrap_or(0);
        self.picks().nth(step(place, dir, self.picks().count())).unwrap_or(pick)
    }

    pub fn info(&self, selection: Selection) -> &'static Info {
        selection.game().map_or(&party_art::INFO, |game| self[game].info())
    }

    /// The configured mode and settings, for these players.
    pub fn setup(&self, selection: Selection, players: PerSeat<Option<Player>>) -> Setup {
        match selection {
            Selection::Game(game) => Setup { players, ..self[game].setup().clone() },
            Selection::Heat(game) => Setup { players, mode: Mode::Arcade, ..self[game].setup().clone() },
            // A change to the owner's settings must not change the day's challenge.
            Selection::Party | Selection::Daily(_) => {
                Setup { screen: self.shape, ..Setup::new(Mode::Arcade, Settings::default(), players) }
            }
        }
    }

    pub fn title(&self, pick: Pick) -> &str {
        match pick {
            Pick::Game(game) => self[game].info().title,
            Pick::Party => party_art::INFO.title,
            Pick::Collection(collection) => &self.collections[collection].title,
        }
    }

    /// A collection's own picture, or else one from among its first games.
    pub fn cover(&self, collection: usize) -> Option<PathBuf> {
        let collection = &self.collections[collection];
        collection
            .picture
            .clone()
            .or_else(|| collection.entries.iter().take(50).find_map(|entry| collection.picture_of(entry)))
    }

    /// `game` itself if it is on.
    pub fn nearest(&self, game: usize) -> usize {
        if self.is_offered(game) { game } else { self.step(game, Dir::Right) }
    }
}

impl Index<usize> for Catalogue {
    type Output = Demo;

    fn index(&self, game: usize) -> &Demo {
        &self.demos[game]
    }
}

impl IndexMut<usize> for Catalogue {
    fn index_mut(&mut self, game: usize) -> &mut Demo {
        &mut self.demos[game]
    }
}
