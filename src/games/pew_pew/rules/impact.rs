//! What hits what, and what becomes of a ship that is hit.

use super::enemy::{Enemy, SHOT};
use super::event::Event;
use super::ship::{HIT_BOX, Ship, TWIN, Weapon, home_row};
use super::world::{World, turned};
use crate::kit::collide::{earliest, sweep_box};
use crate::kit::{Rect, Seat, Vec2, seconds};

const SEEKER_TURN: f32 = 0.11;

impl World {
    pub(super) fn land_missiles(&mut self) {
        // One search serves all of a player's seekers.
        let is_prey =
            |enemy: &&Enemy| !enemy.shielded && enemy.at.y > self.top && self.bounds.contains(enemy.at);
        let prey = self.ships.each_ref().map(|ship| {
            let from = ship.as_ref().filter(|ship| ship.weapon == Weapon::Seeker)?.at;
            self.enemies
                .iter()
                .filter(is_prey)
                .map(|enemy| enemy.at)
                .min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
        });

        self.missiles.retain_mut(|missile| {
            if let Some(prey) = prey[missile.owner].filter(|_| missile.weapon == Weapon::Seeker) {
                // It speeds up, so that it cannot circle for ever.
                missile.velocity = turned(missile.velocity, prey - missile.at, SEEKER_TURN) * 1.012;
            }
            let size = missile.size(self.arcade);
            let (from, flight) = (Rect::around(missile.at, size), missile.velocity);
            missile.at += flight;
            let hits =
                self.grid.near(missile.at - flight / 2.0, (size + flight.abs()) / 2.0).filter_map(|index| {
                    // Arcade's enemies cannot be shot before they are seen.
                    let enemy = Some(&self.enemies[index])
                        .filter(|enemy| !self.arcade || enemy.at.y > self.top + 14.0)?;
                    Some((sweep_box(from, flight - enemy.moved, enemy.area().moved(-enemy.moved))?, index))
                });
            let Some((time, index)) = earliest(hits) else {
                return missile.at.y > self.top - 4.0 && self.bounds.grown(10.0).contains(missile.at);
            };
            let enemy = &mut self.enemies[index];
            let spent = if enemy.shielded { missile.damage } else { enemy.health.clamp(1, missile.damage) };
            missile.damage -= spent;
            if !enemy.shielded {
                enemy.health = enemy.health.saturating_sub(spent);
                enemy.flash = 3;
                enemy.hit_by[missile.owner] = true;
            }
            self.events
                .push(Event::Hit { at: from.below_top(0.0) + flight * time, shielded: enemy.shielded });
            missile.damage > 0
        });
    }

    pub(super) fn is_hit(&self, seat: Seat) -> bool {
        let Some(ship) = self.ships[seat]
            .as_ref()
            .filter(|ship| ship.is_flying() && !ship.is_pod && ship.safe_ticks == 0 && !self.harmless)
        else {
            return false;
        };
        let cockpit = Rect::around(ship.at - ship.moved, HIT_BOX);
        let strikes =
            |area: Rect, moved: Vec2| sweep_box(area.moved(-moved), moved - ship.moved, cockpit).is_some();
        self.shots.iter().any(|shot| strikes(Rect::around(shot.at, SHOT), shot.velocity))
            || self.beams.iter().any(|beam| beam.is_burning() && strikes(beam.area, Vec2::ZERO))
            || self.enemies.iter().any(|enemy| {
                // Arcade's enemies are large, and their wing tips are harmless.
                let body = enemy.area().grown(if self.arcade { -4.0 } else { 0.0 });
                enemy.kind.is_solid() && enemy.health > 0 && strikes(body, enemy.moved)
            })
    }

    /// A twin takes the hit for its ship. Until the first boss, so do all of its bombs together.
    pub(super) fn strike(&mut self, seat: Seat) {
        match &mut self.ships[seat] {
            Some(ship @ Ship { has_twin: true, .. }) => {
                ship.has_twin = false;
                ship.safe_ticks = seconds(1);
                self.events.push(Event::TwinLost(seat, ship.at + TWIN));
            }
            Some(ship @ Ship { bombs: 1.., .. }) if self.is_forgiving => {
                ship.bombs = 1;
                self.drop_bomb(seat);
            }
            _ => self.wreck(seat),
        }
    }

    /// In versus, the leader loses a tenth of their score.
    pub fn wreck(&mut self, seat: Seat) {
        let Some(ship) = self.ships[seat].take() else { return };
        self.events.push(Event::Wrecked(seat, ship.at));
        if self.endless_ships && self.roster.is_leading(seat) {
            self.roster.deduct(seat, self.roster.scores[seat] / 10);
        }
        self.replace(seat, &ship);
    }

    /// Takes a life for a ship that has gone.
    pub(super) fn replace(&mut self, seat: Seat, ship: &Ship) {
        self.roster.lives[seat] -= u32::from(!self.endless_ships);
        let next = ship.successor(home_row(self.bounds));
        self.ships[seat] =
            if self.roster.is_in(seat) { Some(next) } else { self.arcade.then(|| Ship::pod(next.at)) };
    }
}
