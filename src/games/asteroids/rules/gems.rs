//! Gems: what drops them, and what taking them earns.

use super::body::any_way;
use super::event::Event;
use super::ship::{GEMS_PER_MULTIPLIER, HIGHEST_MULTIPLIER, Ship};
use super::world::{Gem, World};
use crate::kit::{RngExt, Seat, Vec2, seconds};

pub const GEM_TICKS: u32 = seconds(6);
/// More would hide the dangers, so the oldest make way.
const MOST_GEMS: usize = 48;
/// A gem flies to a ship from this far. Among team-mates, whoever is last has twice the reach.
const PULL_REACH: f32 = 46.0;
const REACH: f32 = 13.0;
/// A pod's first ship back costs this many, and each one after that this many more.
const GEMS_PER_RETURN: u32 = 25;

impl World {
    pub fn drop_gems(&mut self, at: Vec2, count: u32) {
        for _ in 0..(count as usize).min(MOST_GEMS) {
            if self.gems.len() == MOST_GEMS {
                self.gems.remove(0);
            }
            let velocity = any_way(&mut self.dice) * self.dice.random_range(0.2..0.6) * (count as f32).sqrt();
            self.gems.push(Gem { at, velocity, ticks_left: GEM_TICKS });
        }
    }

    /// How many gems a seat's pod needs.
    pub fn price_of_return(&self, seat: Seat) -> u32 {
        GEMS_PER_RETURN * (1 + self.returns[seat])
    }

    pub(super) fn move_gems(&mut self) {
        let reaches = Seat::ALL.map(|seat| {
            PULL_REACH * if self.roster.is_last(seat) && !self.tuning.versus { 2.0 } else { 1.0 }
        });
        for index in (0..self.gems.len()).rev() {
            let at = self.gems[index].at;
            let ways = self.flying().map(|(seat, ship)| (seat, self.field.offset(at, ship.at)));
            let nearest = ways
                .filter(|&(seat, way)| way.length() < reaches[seat])
                .min_by(|a, b| a.1.length().total_cmp(&b.1.length()));
            let gem = &mut self.gems[index];
            gem.velocity = nearest.map_or(gem.velocity * 0.975, |(_, way)| {
                gem.velocity.lerp(way.normalize_or_zero() * 4.5, 0.14)
            });
            gem.at = self.field.wrap(at + gem.velocity);
            gem.ticks_left -= 1;
            let taker = nearest.filter(|(_, way)| way.length() < REACH);
            if gem.ticks_left == 0 || taker.is_some() {
                self.gems.remove(index);
            }
            taker.into_iter().for_each(|(seat, _)| self.take_gem(seat));
        }
    }

    fn take_gem(&mut self, seat: Seat) {
        let price = self.price_of_return(seat);
        let Some(ship) = &mut self.ships[seat] else { return };
        let before = ship.multiplier();
        ship.gems += 1;
        ship.ticks_since_gem = 0;
        if !ship.is_pod {
            ship.gems = ship.gems.min(GEMS_PER_MULTIPLIER * HIGHEST_MULTIPLIER);
        }
        self.events.push(Event::TookGem(seat, ship.multiplier() > before));
        if ship.is_pod && ship.gems >= price {
            self.returns[seat] += 1;
            self.roster.add_life(seat);
            self.grant_life(seat);
        }
    }

    /// A wreck spills a third of its gems, for anyone to take.
    pub(super) fn spill(&mut self, ship: &Ship) {
        self.drop_gems(ship.at, ship.gems / 3);
    }
}
