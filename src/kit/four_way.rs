//! Four-way steering from an eight-way stick.

use super::Controls;
use super::cell::Dir;

/// Makes an eight-way stick act as a four-way one. A second direction that comes hard on
/// the first counts only once the first is let go, so a roll is two turns and a slant is one.
#[derive(Clone, Copy, Debug, Default)]
pub struct FourWay {
    /// The latest direction that was taken, and the ticks since.
    taken: Option<(Dir, u32)>,
    waiting: Option<Dir>,
}

impl FourWay {
    const SLANT_TICKS: u32 = 8;

    /// Call it once a tick. It offers each turn to `take`, and returns whether any was taken.
    pub fn pass(&mut self, controls: &Controls, mut take: impl FnMut(Dir) -> bool) -> bool {
        let is_down = |dir: Dir| controls.is_down(dir.into());
        self.taken =
            self.taken.filter(|&(dir, _)| is_down(dir)).map(|(dir, ticks)| (dir, ticks.saturating_add(1)));
        self.waiting = self.waiting.filter(|&dir| is_down(dir));
        let mut any = false;
        for dir in self.waiting.take_if(|_| self.taken.is_none()).into_iter().chain(controls.turns()) {
            if controls.can_slant
                && self.taken.is_some_and(|(first, ticks)| {
                    first != dir && is_down(first) && ticks <= Self::SLANT_TICKS
                })
            {
                self.waiting = Some(dir);
            } else if take(dir) {
                self.taken = Some((dir, 0));
                any = true;
            }
        }
        any
    }

    /// For a cursor: every turn is taken, and one that is held repeats, as a key does when typing.
    pub fn repeat(&mut self, controls: &Controls, mut step: impl FnMut(Dir)) {
        const AFTER_TICKS: u32 = 18;
        const EVERY_TICKS: u32 = 6;
        self.pass(controls, |dir| {
            step(dir);
            true
        });
        if let Some((dir, AFTER_TICKS..)) = self.taken.filter(|(_, ticks)| ticks.is_multiple_of(EVERY_TICKS))
        {
            step(dir);
        }
    }
}
