//! A match's twists. One comes whenever a match has shown nothing new for a while.

use super::setup::Setup;
use super::{Dice, Mode, RngExt, Twist, seconds};

/// With the pause between two rounds, this is half a minute.
const PATIENCE_TICKS: u32 = seconds(25);
const PAUSE_TICKS: u32 = seconds(5);
const COUNTDOWN_TICKS: u32 = seconds(2);
/// A twist is announced this long before it takes hold, and then holds for this long.
const WARNING_TICKS: u32 = 50;
const HOLD_TICKS: u32 = seconds(8);

#[derive(Clone, Copy, Debug, Default)]
pub struct Twists {
    deck: &'static [&'static Twist],
    next: usize,
    quiet_ticks: u32,
    /// With the ticks since it was announced.
    current: Option<(&'static Twist, u32)>,
    /// The twist in hand never ends, and no other comes.
    is_lasting: bool,
}

impl Twists {
    /// The setup's own, or else the `deck` in turn, from a place that goes by lot. Classic has none.
    pub fn new(setup: &Setup, deck: &'static [&'static Twist], dice: &mut Dice) -> Self {
        let (deck, current) =
            (if setup.mode == Mode::Arcade { deck } else { &[] }, setup.twist.map(|twist| (twist, 0)));
        let next = if deck.is_empty() { 0 } else { dice.random_range(0..deck.len() as u32) as usize };
        Self { deck, next, quiet_ticks: COUNTDOWN_TICKS, current, is_lasting: current.is_some() }
    }

    /// Call it on each tick of play.
    pub fn tick(&mut self) {
        self.quiet_ticks += 1;
        self.current.iter_mut().for_each(|(_, age)| *age += 1);
        self.current.take_if(|(_, age)| *age >= WARNING_TICKS + HOLD_TICKS && !self.is_lasting);
        if self.quiet_ticks >= PATIENCE_TICKS {
            self.deal();
        }
    }

    /// The match has shown something new by itself.
    pub fn note_new(&mut self) {
        self.quiet_ticks = 0;
    }

    /// Ends the twist in hand. A round that has nothing new may open with another.
    pub fn next_round(&mut self, is_new: bool) {
        self.current = self.current.filter(|_| self.is_lasting).map(|(twist, _)| (twist, 0));
        self.quiet_ticks = if is_new { 0 } else { self.quiet_ticks + PAUSE_TICKS };
        if self.quiet_ticks >= PATIENCE_TICKS {
            self.deal();
        }
        self.quiet_ticks += COUNTDOWN_TICKS;
    }

    fn deal(&mut self) {
        let Some(&twist) = self.deck.get(self.next).filter(|_| !self.is_lasting) else { return };
        self.next = (self.next + 1) % self.deck.len();
        self.current = Some((twist, 0));
        self.note_new();
    }

    /// The twist in hand, and the ticks since it was announced.
    pub fn current(&self) -> Option<(&'static Twist, u32)> {
        self.current
    }

    /// For how many ticks this twist has held.
    pub fn age(&self, twist: &Twist) -> Option<u32> {
        self.current.filter(|&(current, _)| current == twist)?.1.checked_sub(WARNING_TICKS)
    }

    pub fn is_on(&self, twist: &Twist) -> bool {
        self.age(twist).is_some()
    }

    /// Whether it takes hold in this tick. One that lasts does so again and again.
    pub fn starts(&self, twist: &Twist) -> bool {
        self.is_due(twist, HOLD_TICKS)
    }

    /// True once in every so many ticks while it holds.
    pub fn is_due(&self, twist: &Twist, every: u32) -> bool {
        self.age(twist).is_some_and(|age| age.is_multiple_of(every))
    }

    /// The share of its time that the twist in hand has left.
    pub fn share_left(&self) -> f32 {
        self.current
            .filter(|_| !self.is_lasting)
            .map_or(1.0, |(_, age)| 1.0 - age.saturating_sub(WARNING_TICKS) as f32 / HOLD_TICKS as f32)
    }

    /// For a game's tests: a twist that takes hold in the next tick.
    #[cfg(test)]
    pub fn imminent(twist: &'static Twist) -> Self {
        Self { current: Some((twist, WARNING_TICKS - 1)), ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::SeedableRng;

    static ONE: Twist = Twist::new("One", "");
    static TWO: Twist = Twist::new("Two", "");
    static DECK: [&Twist; 2] = [&ONE, &TWO];

    #[test]
    fn each_comes_in_turn_after_a_quiet_spell_and_something_new_puts_it_off() {
        let setup = Setup::new(Mode::Arcade, Default::default(), [None; 4]);
        let (mut twists, mut starts) = (Twists::new(&setup, &DECK, &mut Dice::seed_from_u64(1)), Vec::new());
        for tick in 1..seconds(70) {
            twists.tick();
            if tick == seconds(40) {
                twists.note_new();
            }
            starts.extend(
                DECK.iter().filter(|twist| twists.starts(twist)).map(|twist| (tick / 60, twist.name)),
            );
        }
        assert!(matches!(starts[..], [(23, first), (65, second)] if first != second), "{starts:?}");
    }
}
