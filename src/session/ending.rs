//! The end of a match that has no rounds: a sign over the field, or an offer to continue.

use crate::kit::prelude::*;

const DELAY_TICKS: u32 = 60;
const SIGN_TICKS: u32 = 100;
const CONTINUE_TICKS: u32 = seconds(9);

#[derive(Clone, Copy, Debug, Default)]
pub struct Ending {
    /// Since the match was decided.
    age: u32,
    /// What is left of the offer to continue, once one has been made.
    offer: Option<u32>,
}

impl Ending {
    /// `is_final` is for an end that no newcomer can undo. `b` shortens the offer by a second.
    pub fn tick(&mut self, roster: &Roster, is_final: bool, input: &Input) {
        if !is_final && !roster.is_beaten() {
            *self = Self::default();
            return;
        }
        self.age += 1;
        if self.age == DELAY_TICKS && !is_final && roster.has_people() {
            self.offer = Some(CONTINUE_TICKS);
        }
        let hurried = input.presses().any(|(seat, control)| control == Control::B && roster.is_person(seat));
        self.offer = self.offer.map(|ticks| ticks.saturating_sub(if hurried { TICKS_PER_SECOND } else { 1 }));
    }

    pub fn is_over(self) -> bool {
        self.offer.map_or(self.age >= DELAY_TICKS + SIGN_TICKS, |ticks| ticks == 0)
    }

    pub fn sound(self, cues: &mut Cues) {
        common::hurry(self.offer.unwrap_or(0), CONTINUE_TICKS, cues);
    }

    pub fn draw(self, frame: &mut Frame, final_words: Option<&str>) {
        let age = self.age as f32 + frame.between;
        let sign_age = age - DELAY_TICKS as f32;
        match (final_words, self.offer) {
            _ if self.age == 0 => {}
            (Some(words), _) => sign::banner(frame, age, palette::GOLD, words, ""),
            _ if self.age < DELAY_TICKS => {}
            (None, Some(ticks)) => {
                let title = format_args!("Continue? {}", ticks.div_ceil(TICKS_PER_SECOND));
                sign::banner(frame, sign_age, palette::MAGENTA, title, "Start plays on from here");
            }
            (None, None) => sign::banner(frame, sign_age, palette::MAGENTA, "Game over", ""),
        }
    }
}
