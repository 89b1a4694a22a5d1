//! Which games a party offers next, and with which twists.

use rand::seq::{IndexedRandom, SliceRandom};

use crate::kit::settings::Settings;
use crate::kit::{Dice, Twist};
use crate::session::Game;

/// A game that a party can deal, with its place in the cabinet's list and the owner's settings.
#[derive(Clone)]
pub struct Offer {
    pub place: usize,
    pub game: &'static Game,
    pub settings: Settings,
}

#[derive(Clone)]
pub struct Plan {
    pub offer: Offer,
    pub twist: Option<&'static Twist>,
}

pub struct Draw {
    offers: Vec<Offer>,
    /// The games in the order that they are due, lap after lap.
    due: Vec<Offer>,
}

impl Draw {
    pub fn new(offers: Vec<Offer>) -> Self {
        Self { offers, due: Vec::new() }
    }

    /// The two that are due first, less the game at `last`. Where that leaves one, it comes with two twists.
    pub fn two(&mut self, last: Option<usize>, dice: &mut Dice) -> [Plan; 2] {
        if self.due.len() < self.offers.len() {
            self.offers.shuffle(dice);
            self.due.extend_from_slice(&self.offers);
        }
        let mut fresh = self.due.iter().filter(|offer| Some(offer.place) != last);
        let first = fresh.next().unwrap_or(&self.due[0]);
        let second = fresh.find(|offer| offer.place != first.place).unwrap_or(first);
        let twists: Vec<_> = first.game.info.party_round.twists.sample(dice, 2).copied().collect();
        let other = if second.place == first.place {
            twists.last()
        } else {
            second.game.info.party_round.twists.choose(dice)
        };
        [
            Plan { offer: first.clone(), twist: twists.first().copied() },
            Plan { offer: second.clone(), twist: other.copied() },
        ]
    }

    pub fn take(&mut self, plan: &Plan) {
        self.due.iter().position(|offer| offer.place == plan.offer.place).map(|index| self.due.remove(index));
    }
}
