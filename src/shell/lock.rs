//! Makes guessing the operator's PIN slow.

use crate::kit::{TICKS_PER_SECOND, seconds};

/// After so many wrong PINs, each further one locks the keypad for twice as long, up to an hour.
const FREE_GUESSES: u32 = 3;

#[derive(Default)]
pub struct Lock {
    wrong_guesses: u32,
    locked_ticks: u32,
}

impl Lock {
    pub fn tick(&mut self) {
        self.locked_ticks = self.locked_ticks.saturating_sub(1);
    }

    /// Opens, or says why not. While it is locked, even the right PIN is refused.
    pub fn judge(&mut self, is_right: bool) -> Result<(), String> {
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
            0 => "Wrong PIN".into(),
            wait => format!("Too many wrong PINs. Try again in {wait} seconds"),
        })
    }
}
