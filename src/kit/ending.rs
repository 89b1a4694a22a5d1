//! The end of a match that players can drop into: the dust settles, and people may continue.

use super::picture::{Frame, palette, sign};
use super::sound::{Cues, common};
use super::{Control, Crew, Input, Player, TICKS_PER_SECOND, seconds};

const DUST_TICKS: u32 = 60;
const SIGN_TICKS: u32 = 100;
const CONTINUE_TICKS: u32 = seconds(9);

#[derive(Clone, Copy, Default)]
pub struct Ending {
    /// Since the match was decided.
    age: u32,
    /// What is left of the offer to continue, once one has been made.
    offer: Option<u32>,
}

impl Ending {
    /// `is_final` is for an end that no newcomer can undo. `b` hurries the offer by a second.
    pub fn tick(&mut self, crew: &Crew, is_final: bool, input: &Input, cues: &mut Cues) {
        if !is_final && !crew.is_beaten() {
            *self = Self::default();
            return;
        }
        self.age += 1;
        if self.age == DUST_TICKS && !is_final && crew.players.contains(&Some(Player::Person)) {
            self.offer = Some(CONTINUE_TICKS);
        }
        if let Some(ticks) = &mut self.offer {
            let hurried = input
                .presses()
                .any(|(seat, control)| control == Control::B && crew.players[seat] == Some(Player::Person));
            *ticks = ticks.saturating_sub(if hurried { TICKS_PER_SECOND } else { 1 });
            common::hurry(*ticks, CONTINUE_TICKS, cues);
        }
    }

    pub fn is_over(self) -> bool {
        self.offer.map_or(self.age >= DUST_TICKS + SIGN_TICKS, |ticks| ticks == 0)
    }

    /// `verdict` is the sign for a final end.
    pub fn draw(self, frame: &mut Frame, verdict: Option<&str>) {
        let age = self.age as f32 + frame.between;
        match (verdict, self.offer) {
            _ if self.age == 0 => {}
            (Some(verdict), _) => sign::banner(frame, age, palette::GOLD, verdict, ""),
            _ if self.age < DUST_TICKS => {}
            (None, Some(ticks)) => {
                let title = format_args!("Continue? {}", ticks.div_ceil(TICKS_PER_SECOND));
                sign::banner(
                    frame,
                    age - DUST_TICKS as f32,
                    palette::MAGENTA,
                    title,
                    "Start plays on from here",
                );
            }
            (None, None) => sign::banner(frame, age - DUST_TICKS as f32, palette::MAGENTA, "Game over", ""),
        }
    }
}
