//! What every game lays over its rules: particles, shake, frozen frames and a clock to animate by.

use super::{Particles, Shake};

#[derive(Default)]
pub struct Flair {
    pub particles: Particles,
    pub shake: Shake,
    /// Ticks since the match began.
    pub clock: u32,
    /// The particles hang still for this long. A game may hold its rules still with them.
    pub frozen_ticks: u32,
}

impl Flair {
    pub fn is_frozen(&self) -> bool {
        self.frozen_ticks > 0
    }

    pub fn tick(&mut self) {
        self.clock += 1;
        if self.is_frozen() {
            self.frozen_ticks -= 1;
            self.particles.speed = if self.is_frozen() { 0.0 } else { 1.0 };
        }
        self.particles.tick();
        self.shake.tick();
    }
}
