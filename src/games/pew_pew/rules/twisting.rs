//! What twists do to the field in each tick.

use super::super::twists::{BOMB_SUPPLY, FULL_POWER_GUNS, STORM, TWINS};
use super::ship::{FULL_POWER, MOST_BOMBS};
use super::world::World;
use crate::kit::{RngExt, Vec2, vec2};

impl World {
    pub(super) fn twist(&mut self) {
        self.twists.tick();
        for ship in self.ships.iter_mut().flatten() {
            if self.twists.is_on(&FULL_POWER_GUNS) {
                ship.power = FULL_POWER;
            }
            ship.has_twin |= self.twists.starts(&TWINS);
            ship.bombs = (ship.bombs + u32::from(self.twists.starts(&BOMB_SUPPLY))).min(MOST_BOMBS);
        }
        if self.twists.is_due(&STORM, 12) {
            let x = self.dice.random_range(0.0..self.bounds.w);
            self.shoot(vec2(x, self.top), Vec2::Y, 1.2);
        }
    }
}
