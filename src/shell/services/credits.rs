//! Coins, credits and the books. Each person pays one credit to start or to join a match.

use std::fmt;

use crate::config::keys;
use crate::kit::settings::Settings;
use crate::kit::{TICKS_PER_SECOND, seconds};
use crate::records::{Balance, Books, Day, Payment, Plays, Record};
use crate::shell::output::{Output, Report, Request};
use crate::shell::sounds;

/// A credit has bought its play after this long. Until then it comes back if the game is cut short.
const PLAYED_TICKS: u32 = seconds(60);

#[derive(Default)]
pub struct Credits {
    books: Books,
    today: String,
    /// `None` on free play.
    coins_per_credit: Option<u32>,
    /// What the screen shows, which is never ahead of the disk.
    shown: Balance,
    /// The game in play, and its ticks so far.
    game: Option<(String, u32)>,
    /// What has been paid for it, once any person has entered.
    paid: Option<Payment>,
    /// Ticks played since the last credit was spent.
    ticks_since_paid: u32,
    /// What goes back if the game ends before its next tick of play.
    owed: Refund,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Refund {
    #[default]
    Nothing,
    /// The credits that have not yet bought their play: the game was cut short.
    Unplayed,
    /// Every credit that went into the game: it has panicked.
    All,
}

impl Credits {
    pub fn new(books: Books, today: String, settings: &Settings) -> Self {
        let mut credits = Self { shown: books.balance, books, today, ..Self::default() };
        credits.set_price(settings);
        credits
    }

    pub fn books(&self) -> &Books {
        &self.books
    }

    pub fn merge(&mut self, loaded: &Books, stored: Books, out: &mut Output) {
        self.books = self.books.clone().merged(loaded, stored);
        out.requests.push(Request::SaveBooks(self.books.clone()));
    }

    pub fn set_date(&mut self, today: String) {
        self.today = today;
    }

    pub fn set_price(&mut self, settings: &Settings) {
        self.coins_per_credit =
            (!settings.flag(&keys::FREE_PLAY)).then(|| settings.number(&keys::COINS_PER_CREDIT));
    }

    /// Call it while nothing is waiting to be saved.
    pub fn show_balance(&mut self) {
        self.shown = self.books.balance;
    }

    fn write(&mut self, out: &mut Output, change: impl FnOnce(&mut Balance, &mut Day)) {
        change(&mut self.books.balance, self.books.days.entry(self.today.clone()).or_default());
        out.requests.push(Request::SaveBooks(self.books.clone()));
    }

    pub fn insert_coin(&mut self, out: &mut Output) {
        out.cues.play(&sounds::COIN);
        let Some(price) = self.coins_per_credit else { return };
        self.write(out, |balance, day| {
            let coins = balance.spare_coins.saturating_add(1);
            *balance = Balance {
                credits: balance.credits.saturating_add(coins / price),
                spare_coins: coins % price,
            };
            day.coins += 1;
            day.credits_bought += u64::from(coins / price);
        });
        out.report(Report::Coin { credits: self.books.balance.credits });
    }

    pub fn give_credit(&mut self, out: &mut Output) {
        out.cues.play(&sounds::COIN);
        if self.coins_per_credit.is_some() {
            self.write(out, |balance, day| {
                balance.credits = balance.credits.saturating_add(1);
                day.service_credits += 1;
            });
            out.report(Report::Coin { credits: self.books.balance.credits });
        }
    }

    pub fn clear_credits(&mut self, out: &mut Output) {
        self.write(out, |balance, day| day.credits_cleared += u64::from(std::mem::take(balance).credits));
    }

    pub fn takes_money(&self) -> bool {
        self.coins_per_credit.is_some()
    }

    pub fn affords(&self, people: usize) -> bool {
        self.coins_per_credit.is_none() || self.books.balance.credits as usize >= people
    }

    pub fn game_in_play(&self) -> Option<&str> {
        self.game.as_ref().map(|(game, _)| game.as_str())
    }

    /// Unless it `is_free` each of the `people` pays, and the caller has seen that they can.
    pub fn start_game(&mut self, game: &str, people: usize, is_free: bool, out: &mut Output) {
        self.game = Some((game.into(), 0));
        self.admit(people, is_free, out);
    }

    /// Charges people who enter the game in play.
    pub fn admit(&mut self, people: usize, is_free: bool, out: &mut Output) {
        let Some((game, _)) = self.game.clone().filter(|_| people > 0) else { return };
        let price = if is_free || self.coins_per_credit.is_none() { 0 } else { people as u32 };
        let plays = self.paid.is_none().into();
        let plays = Plays { plays, players: people as u64, seconds: 0, credits_spent: price.into() };
        let payment = || Payment { game: game.clone(), credits: 0 };
        self.paid.get_or_insert_with(payment).credits += price;
        if price > 0 {
            self.books.unplayed.get_or_insert_with(payment).credits += price;
            self.ticks_since_paid = 0;
        }
        self.write(out, |balance, day| {
            balance.credits -= price;
            day.add(&game, plays);
        });
    }

    pub fn owe(&mut self, refund: Refund) {
        self.owed = refund;
    }

    /// Call it on each tick of play.
    pub fn count_play(&mut self, out: &mut Output) {
        self.owed = Refund::Nothing;
        self.game.iter_mut().for_each(|(_, ticks)| *ticks = ticks.saturating_add(1));
        self.ticks_since_paid = self.ticks_since_paid.saturating_add(1);
        if self.ticks_since_paid >= PLAYED_TICKS && self.books.unplayed.take().is_some() {
            self.write(out, |_, _| {});
        }
    }

    pub(super) fn end_game(&mut self, out: &mut Output) {
        let ticks = self.game.take().map_or(0, |(_, ticks)| ticks);
        if self.owed == Refund::All {
            self.books.unplayed = self.paid.take().filter(|paid| paid.credits > 0);
        }
        if std::mem::take(&mut self.owed) != Refund::Nothing {
            self.refund_unplayed(out);
        }
        if let Some(Payment { game, .. }) = self.paid.take() {
            let seconds = ((ticks + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND).into();
            self.books.unplayed = None;
            self.write(out, |_, day| day.add(&game, Plays { seconds, ..Plays::default() }));
        }
    }

    /// Gives back the credits that have not yet bought their play.
    pub fn refund_unplayed(&mut self, out: &mut Output) {
        if let Some(payment) = self.books.unplayed.take() {
            self.books.refund(&self.today, &payment);
            self.write(out, |_, _| {});
        }
    }
}

impl fmt::Display for Credits {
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
