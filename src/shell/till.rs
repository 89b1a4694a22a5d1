//! Coins, credits and the books. Each person pays one credit to start or to join a match.

use std::fmt;

use super::{Effect, Effects, Report, sounds};
use crate::config::keys;
use crate::kit::TICKS_PER_SECOND;
use crate::kit::settings::Settings;
use crate::records::{Balance, Books, Day, Plays};

pub struct Till {
    pub books: Books,
    pub today: String,
    /// `None` on free play.
    coins_per_credit: Option<u32>,
    /// What the screen shows, which is never ahead of the disk.
    shown: Balance,
    /// The game in hand, and the credits that have gone into it.
    stake: Option<(String, u32)>,
}

impl Till {
    pub fn new(books: Books, today: String) -> Self {
        Self { shown: books.balance, books, today, coins_per_credit: None, stake: None }
    }

    pub fn set_price(&mut self, settings: &Settings) {
        self.coins_per_credit =
            (!settings.flag(&keys::FREE_PLAY)).then(|| settings.number(&keys::COINS_PER_CREDIT));
    }

    /// Call it while nothing is waiting to be saved.
    pub fn show_balance(&mut self) {
        self.shown = self.books.balance;
    }

    fn write(&mut self, effects: &mut Effects, change: impl FnOnce(&mut Balance, &mut Day)) {
        change(&mut self.books.balance, self.books.days.entry(self.today.clone()).or_default());
        effects.list.push(Effect::SaveBooks(self.books.clone()));
    }

    pub fn insert_coin(&mut self, effects: &mut Effects) {
        effects.cues.play(&sounds::COIN);
        let Some(price) = self.coins_per_credit else { return };
        self.write(effects, |balance, day| {
            let coins = balance.spare_coins.saturating_add(1);
            *balance = Balance {
                credits: balance.credits.saturating_add(coins / price),
                spare_coins: coins % price,
            };
            day.coins += 1;
        });
        effects.report(Report::Coin { credits: self.books.balance.credits });
    }

    pub fn give_credit(&mut self, effects: &mut Effects) {
        effects.cues.play(&sounds::COIN);
        if self.coins_per_credit.is_some() {
            self.write(effects, |balance, day| {
                (balance.credits, day.service_credits) =
                    (balance.credits.saturating_add(1), day.service_credits + 1)
            });
            effects.report(Report::Coin { credits: self.books.balance.credits });
        }
    }

    pub fn clear_credits(&mut self, effects: &mut Effects) {
        self.write(effects, |balance, _| *balance = Balance::default());
    }

    pub fn affords(&self, people: usize) -> bool {
        self.coins_per_credit.is_none() || self.books.balance.credits as usize >= people
    }

    /// Enters people who start or join a match. Unless it is `on_the_house` they pay, and the
    /// caller has seen that they can.
    pub fn admit(&mut self, game: &str, people: usize, on_the_house: bool, effects: &mut Effects) {
        if people == 0 {
            return;
        }
        let price = if on_the_house || self.coins_per_credit.is_none() { 0 } else { people as u32 };
        let plays = Plays {
            plays: self.stake.is_none().into(),
            players: people as u64,
            seconds: 0,
            credits_spent: price.into(),
        };
        self.stake.get_or_insert((game.into(), 0)).1 += price;
        self.write(effects, |balance, day| {
            balance.credits -= price;
            day.add(game, plays);
        });
    }

    /// The match in hand has ended, after `ticks` of play.
    pub fn close(&mut self, ticks: u32, effects: &mut Effects) {
        if let Some((game, _)) = self.stake.take() {
            let seconds = ((ticks + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND).into();
            self.write(effects, |_, day| day.add(&game, Plays { seconds, ..Plays::default() }));
        }
    }

    /// The match in hand has failed, and its credits go back.
    pub fn refund(&mut self, effects: &mut Effects) {
        if let Some((game, credits @ 1..)) = self.stake.take() {
            if let Some(plays) = self.books.days.values_mut().rev().find_map(|day| day.games.get_mut(&game)) {
                plays.credits_spent = plays.credits_spent.saturating_sub(credits.into());
            }
            self.write(effects, |balance, _| balance.credits = balance.credits.saturating_add(credits));
        }
    }
}

impl fmt::Display for Till {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.coins_per_credit, self.shown) {
            (None, _) => f.write_str("Free play"),
            (Some(_), Balance { credits, spare_coins: 0 }) => write!(f, "Credits {credits}"),
            (Some(price), Balance { credits, spare_coins }) => {
                write!(f, "Credits {credits} ({spare_coins}/{price})")
            }
        }
    }
}
