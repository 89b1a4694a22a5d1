//! Credits, and the bookkeeping. They share a file, so that a coin is in both or in neither.
//!
//! Over all days: credits bought + service credits = credits spent + credits cleared + credits waiting.
//! A refund takes its credit back out of those spent.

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
    /// What the coins came to, at the price when each went in.
    #[serde(default)]
    pub credits_bought: u64,
    pub service_credits: u64,
    #[serde(default)]
    pub refunds: u64,
    /// By the operator.
    #[serde(default)]
    pub credits_cleared: u64,
    pub games: BTreeMap<String, Plays>,
}

/// Credits that have gone into one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payment {
    pub game: String,
    pub credits: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Books {
    #[serde(flatten)]
    pub balance: Balance,
    /// What is owed if the game in play is cut short, even by a power cut.
    #[serde(default)]
    pub unplayed: Option<Payment>,
    /// By local date, as `2027-01-31`.
    pub days: BTreeMap<String, Day>,
}

impl Record for Books {
    const FILE: &'static str = "books.json";
    const FORMAT: u32 = 2;

    /// Format 1 did not say what coins came to, or what was cleared.
    fn upgraded(mut self) -> Self {
        self.balance_last_day(|day| &mut day.credits_bought);
        self
    }

    fn merged(self, loaded: &Self, mut stored: Self) -> Self {
        let carry =
            |stored: &mut u64, now: u64, then: u64| *stored = stored.saturating_add(now).saturating_sub(then);
        let nothing = Day::default();
        for (date, now) in &self.days {
            let then = loaded.days.get(date).unwrap_or(&nothing);
            let day = stored.days.entry(date.clone()).or_default();
            for ((stored, now), then) in
                day.counters().into_iter().zip(now.clone().counters()).zip(then.clone().counters())
            {
                carry(stored, *now, *then);
            }
            for (game, now) in &now.games {
                let then = then.games.get(game).copied().unwrap_or_default();
                let plays = day.games.entry(game.clone()).or_default();
                carry(&mut plays.plays, now.plays, then.plays);
                carry(&mut plays.players, now.players, then.players);
                carry(&mut plays.seconds, now.seconds, then.seconds);
                carry(&mut plays.credits_spent, now.credits_spent, then.credits_spent);
            }
        }
        // Whoever wrote the file has stopped, perhaps in the middle of a game.
        if let Some((payment, date)) = stored.unplayed.take().zip(stored.days.keys().next_back().cloned()) {
            stored.refund(&date, &payment);
        }
        let sum = |part: fn(Balance) -> u32| {
            part(stored.balance).saturating_add(part(self.balance)).saturating_sub(part(loaded.balance))
        };
        stored.balance = Balance {
            credits: sum(|balance| balance.credits),
            spare_coins: sum(|balance| balance.spare_coins),
        };
        stored.unplayed = self.unplayed;
        // Two copies of Upright may each have spent the same credit.
        stored.balance_last_day(|day| &mut day.service_credits);
        stored
    }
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
    fn counters(&mut self) -> [&mut u64; 5] {
        let Self { coins, credits_bought, service_credits, refunds, credits_cleared, .. } = self;
        [coins, credits_bought, service_credits, refunds, credits_cleared]
    }

    pub fn add(&mut self, game: &str, more: Plays) {
        let plays = self.games.entry(game.into()).or_default();
        *plays = [*plays, more].iter().sum();
    }

    pub fn all_games(&self) -> Plays {
        self.games.values().sum()
    }
}

impl Books {
    /// The two sides of the sum: the credits that have come in, and those that are accounted for.
    pub fn sides(&self) -> (u64, u64) {
        let total = self.total();
        let used = total.all_games().credits_spent.saturating_add(total.credits_cleared);
        (
            total.credits_bought.saturating_add(total.service_credits),
            used.saturating_add(self.balance.credits.into()),
        )
    }

    /// Makes the sum hold. Credits that are missing from its first side are entered as `source`.
    fn balance_last_day(&mut self, source: fn(&mut Day) -> &mut u64) {
        let (came_in, accounted_for) = self.sides();
        if let Some(day) = self.days.values_mut().next_back() {
            *source(day) += accounted_for.saturating_sub(came_in);
            day.credits_cleared += came_in.saturating_sub(accounted_for);
        }
    }

    pub fn refund(&mut self, today: &str, payment: &Payment) {
        let mut owed = u64::from(payment.credits);
        // The game may have begun before midnight.
        for plays in self.days.values_mut().rev().filter_map(|day| day.games.get_mut(&payment.game)) {
            let part = owed.min(plays.credits_spent);
            plays.credits_spent -= part;
            owed -= part;
        }
        self.days.entry(today.into()).or_default().refunds += u64::from(payment.credits);
        self.balance.credits = self.balance.credits.saturating_add(payment.credits);
    }

    /// Every day as one.
    pub fn total(&self) -> Day {
        let mut total = Day::default();
        for day in self.days.values() {
            let more = [day.coins, day.credits_bought, day.service_credits, day.refunds, day.credits_cleared];
            for (sum, more) in total.counters().into_iter().zip(more) {
                *sum = sum.saturating_add(more);
            }
            day.games.iter().for_each(|(game, &plays)| total.add(game, plays));
        }
        total
    }
}
