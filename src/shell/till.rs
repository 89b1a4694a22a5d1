//! Coins and credits. Each person pays one credit as a match starts.

use std::fmt;

use super::{Effect, Effects, Report, sounds};
use crate::config::keys;
use crate::kit::settings::Settings;
use crate::records::Credits;

pub struct Till {
    /// `None` on free play.
    coins_per_credit: Option<u32>,
    held: Credits,
}

impl Till {
    pub fn new(settings: &Settings, held: Credits) -> Self {
        Self {
            coins_per_credit: (!settings.flag(&keys::FREE_PLAY))
                .then(|| settings.number(&keys::COINS_PER_CREDIT)),
            held,
        }
    }

    pub fn insert_coin(&mut self, effects: &mut Effects) {
        effects.cues.play(&sounds::COIN);
        if let Some(price) = self.coins_per_credit {
            self.held.insert_coin(price);
            effects.list.push(Effect::SaveCredits(self.held));
            effects.report(Report::Coin { credits: self.held.credits });
        }
    }

    pub fn affords(&self, people: usize) -> bool {
        self.coins_per_credit.is_none() || self.held.credits as usize >= people
    }

    /// Takes payment for everyone or for no one, and says which.
    pub fn charge(&mut self, people: usize, effects: &mut Effects) -> bool {
        if self.coins_per_credit.is_some() && self.held.spend(people as u32) {
            effects.list.push(Effect::SaveCredits(self.held));
            return true;
        }
        self.coins_per_credit.is_none()
    }
}

impl fmt::Display for Till {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.coins_per_credit, self.held) {
            (None, _) => f.write_str("Free play"),
            (Some(_), Credits { credits, coins: 0 }) => write!(f, "Credits {credits}"),
            (Some(price), Credits { credits, coins }) => write!(f, "Credits {credits} ({coins}/{price})"),
        }
    }
}
