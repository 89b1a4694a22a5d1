//! Credits, and the bookkeeping. They share a file, so that a coin is in both or in neither.

use std::collections::BTreeMap;
use std::iter::Sum;

use serde::{Deserialize, Serialize};

use super::Record;

/// What has gone in and not yet been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Balance {
    pub credits: u32,
    /// Toward the next credit.
    pub spare_coins: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plays {
    pub plays: u64,
    pub players: u64,
    pub seconds: u64,
    pub credits_spent: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub coins: u64,
    pub service_credits: u64,
    pub games: BTreeMap<String, Plays>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Books {
    #[serde(flatten)]
    pub balance: Balance,
    /// By local date, as `2027-01-31`.
    pub days: BTreeMap<String, Day>,
}

impl Record for Books {
    const FILE: &'static str = "books.json";
    const FORMAT: u32 = 1;
}

impl<'a> Sum<&'a Plays> for Plays {
    fn sum<I: Iterator<Item = &'a Plays>>(all: I) -> Self {
        all.fold(Self::default(), |sum, more| Self {
            plays: sum.plays.saturating_add(more.plays),
            players: sum.players.saturating_add(more.players),
            seconds: sum.seconds.saturating_add(more.seconds),
            credits_spent: sum.credits_spent.saturating_add(more.credits_spent),
        })
    }
}

impl Day {
    pub fn add(&mut self, game: &str, more: Plays) {
        let plays = self.games.entry(game.into()).or_default();
        *plays = [*plays, more].iter().sum();
    }

    pub fn all_games(&self) -> Plays {
        self.games.values().sum()
    }
}

impl Books {
    /// Every day as one.
    pub fn total(&self) -> Day {
        let mut total = Day::default();
        for day in self.days.values() {
            total.coins = total.coins.saturating_add(day.coins);
            total.service_credits = total.service_credits.saturating_add(day.service_credits);
            day.games.iter().for_each(|(game, &plays)| total.add(game, plays));
        }
        total
    }
}
