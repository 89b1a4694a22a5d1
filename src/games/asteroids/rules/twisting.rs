//! What twists do to the field in each tick. Those that bring weather are with the waves.

use super::super::twists::{ARSENAL, GEM_RAIN};
use super::ship::WEAPON_TICKS;
use super::world::World;
use crate::kit::{RngExt, vec2};

impl World {
    pub(super) fn twist(&mut self) {
        self.twists.tick();
        if self.twists.is_on(&ARSENAL) {
            self.ships.iter_mut().flatten().for_each(|ship| ship.weapons = [WEAPON_TICKS; 3]);
        }
        if self.twists.is_due(&GEM_RAIN, 40) {
            let at = vec2(self.dice.random(), self.dice.random()) * self.field.size;
            self.drop_gems(at, 4);
        }
    }
}
