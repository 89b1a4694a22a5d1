//! Coins that have gone in and not yet been played.

use serde::{Deserialize, Serialize};

use super::Record;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credits {
    pub credits: u32,
    /// Coins toward the next credit.
    pub coins: u32,
}

impl Record for Credits {
    const FILE: &'static str = "credits.json";
    const FORMAT: u32 = 1;
}

impl Credits {
    pub fn insert_coin(&mut self, coins_per_credit: u32) {
        let coins = self.coins.saturating_add(1);
        self.credits = self.credits.saturating_add(coins / coins_per_credit);
        self.coins = coins % coins_per_credit;
    }

    /// Takes all of `credits` or none, and says which.
    pub fn spend(&mut self, credits: u32) -> bool {
        self.credits.checked_sub(credits).map(|left| self.credits = left).is_some()
    }
}
