//! Makes guessing the operator's PIN slow, and lets a new cabinet be given its first.

use crate::kit::{TICKS_PER_SECOND, seconds};

/// After so many wrong PINs, each further one locks the keypad for twice as long, up to an hour.
const FREE_GUESSES: u32 = 3;
/// Until it has had this many plays, a cabinet is taken to be still with its builder.
const NEW_UNTIL_PLAYS: u64 = 10;
const FIRST_PIN_TICKS: u32 = seconds(300);

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum PinRefused {
    #[error("Wrong PIN")]
    Wrong,
    #[error("Too many wrong PINs. Try again in {0} seconds")]
    Locked(u32),
}

pub struct PinLock {
    wrong_guesses: u32,
    locked_ticks: u32,
    first_pin_ticks: u32,
}

impl PinLock {
    pub fn new(plays: u64) -> Self {
        let first_pin_ticks = if plays < NEW_UNTIL_PLAYS { FIRST_PIN_TICKS } else { 0 };
        Self { wrong_guesses: 0, locked_ticks: 0, first_pin_ticks }
    }

    pub fn tick(&mut self) {
        self.locked_ticks = self.locked_ticks.saturating_sub(1);
        self.first_pin_ticks = self.first_pin_ticks.saturating_sub(1);
    }

    /// Whether a kiosk with no PIN can still be given one with no keyboard.
    pub fn takes_first_pin(&self) -> bool {
        self.first_pin_ticks > 0
    }

    /// Opens, or says why not. While it is locked, even the right PIN is refused.
    pub fn judge(&mut self, is_right: bool) -> Result<(), PinRefused> {
        if self.locked_ticks == 0 && is_right {
            self.wrong_guesses = 0;
            return Ok(());
        }
        if self.locked_ticks == 0 {
            self.wrong_guesses = self.wrong_guesses.saturating_add(1);
            self.locked_ticks = self
                .wrong_guesses
                .checked_sub(FREE_GUESSES)
                .map_or(0, |extra| seconds((30 << extra.min(7)).min(3600)));
        }
        Err(match self.locked_ticks.div_ceil(TICKS_PER_SECOND) {
            0 => PinRefused::Wrong,
            wait => PinRefused::Locked(wait),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wrong_guess_from_the_third_doubles_the_wait() {
        let mut lock = PinLock::new(0);
        for refusal in [PinRefused::Wrong, PinRefused::Wrong, PinRefused::Locked(30), PinRefused::Locked(60)]
        {
            (0..seconds(30)).for_each(|_| lock.tick());
            assert_eq!(lock.judge(false), Err(refusal));
        }
        assert_eq!(lock.judge(true), Err(PinRefused::Locked(60)));
    }
}
