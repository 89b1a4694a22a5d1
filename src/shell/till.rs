//! Coins, credits and the books. Each person pays one credit to start or to join a match.

use std::fmt;

use super::{Effect, Effects, Report, sounds};
use crate::config::keys;
use crate::kit::settings::Settings;
use crate::kit::{TICKS_PER_SECOND, seconds};
use crate::records::{Balance, Books, Day, Payment, Plays};

/// A credit has bought its play after this long. Until then it comes back if the game is cut short.
const PLAYED_TICKS: u32 = seconds(60);

pub struct Till {
    pub books: Books,
    pub today: String,
    /// `None` on free play.
    coins_per_credit: Option<u32>,
    /// What the screen shows, which is never ahead of the disk.
    shown: Balance,
    /// The game in hand, and the credits that have gone into it.
    stake: Option<Payment>,
    /// Of play, since a credit last went in.
    ticks: u32,
    /// The picture was lost, and there has been no play since.
    is_interrupted: bool,
}

impl Till {
    pub fn new(books: Books, today: String) -> Self {
        Self {
            shown: books.balance,
            books,
            today,
            coins_per_credit: None,
            stake: None,
            ticks: 0,
            is_interrupted: false,
        }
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
            day.credits_bought += u64::from(coins / price);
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
        self.write(effects, |balance, day| day.credits_cleared += u64::from(std::mem::take(balance).credits));
    }

    pub fn takes_money(&self) -> bool {
        self.coins_per_credit.is_some()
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
        let payment = || Payment { game: game.into(), credits: 0 };
        self.stake.get_or_insert_with(payment).credits += price;
        if price > 0 {
            self.books.unplayed.get_or_insert_with(payment).credits += price;
            self.ticks = 0;
        }
        self.write(effects, |balance, day| {
            balance.credits -= price;
            day.add(game, plays);
        });
    }

    pub fn interrupt(&mut self) {
        self.is_interrupted = true;
    }

    /// Call it on each tick of play.
    pub fn count_play(&mut self, effects: &mut Effects) {
        self.is_interrupted = false;
        self.ticks = self.ticks.saturating_add(1);
        if self.ticks >= PLAYED_TICKS && self.books.unplayed.take().is_some() {
            self.write(effects, |_, _| {});
        }
    }

    /// The match in hand has ended, after `ticks` of play.
    pub fn close(&mut self, ticks: u32, effects: &mut Effects) {
        if self.is_interrupted {
            self.refund_unplayed(effects);
        }
        if let Some(Payment { game, .. }) = self.stake.take() {
            let seconds = ((ticks + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND).into();
            self.books.unplayed = None;
            self.write(effects, |_, day| day.add(&game, Plays { seconds, ..Plays::default() }));
        }
    }

    /// Gives back the credits that have not yet bought their play, and says whether there were any.
    pub fn refund_unplayed(&mut self, effects: &mut Effects) -> bool {
        let Some(payment) = self.books.unplayed.take() else { return false };
        self.stake.iter_mut().for_each(|stake| stake.credits = stake.credits.saturating_sub(payment.credits));
        self.books.refund(&self.today, &payment);
        self.write(effects, |_, _| {});
        true
    }

    /// A fault of our own has ended the match in hand, and all of its credits go back.
    pub fn refund_all(&mut self, effects: &mut Effects) {
        self.books.unplayed = self.stake.take().filter(|stake| stake.credits > 0);
        self.refund_unplayed(effects);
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
