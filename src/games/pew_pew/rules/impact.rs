//! What hits what, and what comes of it.

use super::enemy::{Enemy, SHOT};
use super::event::Event;
use super::kind::Kind;
use super::ship::{FULL_POWER, HIT_BOX, MISSILE, MOST_BOMBS, Pickup, Prize, Weapon, home_row};
use super::world::{World, turned};
use crate::kit::collide::{earliest, sweep_box};
use crate::kit::{Rect, RngExt, Seat, Vec2, seconds, vec2};

const PICKUP_REACH: f32 = 20.0;
const SPARE_PRIZE_POINTS: u32 = 1000;
/// A boss that is kept alive this long is being farmed, and its mites stop paying.
const FARMING_TICKS: u32 = seconds(90);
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
            let (from, flight) = (Rect::around(missile.at, MISSILE), missile.velocity);
            missile.at += flight;
            let hits = self.grid.near(missile.at - flight / 2.0, (MISSILE + flight.abs()) / 2.0).filter_map(
                |index| {
                    let enemy = &self.enemies[index];
                    Some((sweep_box(from, flight - enemy.moved, enemy.area().moved(-enemy.moved))?, index))
                },
            );
            let Some((time, index)) = earliest(hits) else {
                return missile.at.y > self.top - 4.0 && self.bounds.grown(10.0).contains(missile.at);
            };
            let enemy = &mut self.enemies[index];
            if !enemy.shielded {
                enemy.health = enemy.health.saturating_sub(1);
                enemy.flash = 3;
                enemy.hit_by[missile.owner] = true;
            }
            self.events
                .push(Event::Hit { at: from.below_top(0.0) + flight * time, shielded: enemy.shielded });
            false
        });
    }

    pub(super) fn is_hit(&self, seat: Seat) -> bool {
        let Some(ship) = self.ships[seat]
            .as_ref()
            .filter(|ship| ship.is_flying() && ship.safe_ticks == 0 && !self.harmless)
        else {
            return false;
        };
        let cockpit = Rect::around(ship.at - ship.moved, HIT_BOX);
        let strikes =
            |area: Rect, moved: Vec2| sweep_box(area.moved(-moved), moved - ship.moved, cockpit).is_some();
        self.shots.iter().any(|shot| strikes(Rect::around(shot.at, SHOT), shot.velocity))
            || self.beams.iter().any(|beam| beam.is_burning() && strikes(beam.area, Vec2::ZERO))
            || self.enemies.iter().any(|enemy| {
                enemy.kind != Kind::Carrier && enemy.health > 0 && strikes(enemy.area(), enemy.moved)
            })
    }

    pub fn wreck(&mut self, seat: Seat) {
        let Some(ship) = self.ships[seat].take() else { return };
        self.events.push(Event::Wrecked(seat, ship.at));
        self.roster.lives[seat] -= u32::from(!self.endless_ships);
        self.ships[seat] = self.roster.is_in(seat).then(|| ship.successor(home_row(self.bounds)));
    }

    pub(super) fn take_pickups(&mut self) {
        for index in (0..self.pickups.len()).rev() {
            let pickup = self.pickups[index];
            let takers = self.ships.each_ref().map(|ship| {
                ship.as_ref()
                    .is_some_and(|ship| ship.is_flying() && ship.at.distance(pickup.at) < PICKUP_REACH)
            });
            if takers.contains(&true) {
                self.pickups.swap_remove(index);
                Seat::ALL.into_iter().filter(|&seat| takers[seat]).for_each(|seat| self.take(seat, pickup));
            }
        }
    }

    fn take(&mut self, seat: Seat, pickup: Pickup) {
        let fallen = Seat::ALL.map(|mate| self.roster.is_out(mate));
        let Some(ship) = &mut self.ships[seat] else { return };
        let is_spare = match pickup.prize {
            Prize::Weapon(weapon) => {
                ship.weapon = weapon;
                let before = ship.power;
                ship.power = (before + 1).min(FULL_POWER);
                before == FULL_POWER
            }
            Prize::Bomb => {
                let before = ship.bombs;
                ship.bombs = (before + 1).min(MOST_BOMBS);
                before == MOST_BOMBS
            }
            Prize::Revive => {
                for mate in Seat::ALL.into_iter().filter(|&mate| fallen[mate]) {
                    self.roster.add_life(mate);
                    self.launch(mate);
                }
                true
            }
        };
        self.events.push(Event::Took(seat, pickup.prize));
        if is_spare {
            self.award(seat, pickup.at, SPARE_PRIZE_POINTS);
        }
    }

    pub fn award(&mut self, seat: Seat, at: Vec2, points: u32) {
        self.events.push(Event::Scored { seat, at, points });
        if self.roster.award(seat, points) {
            self.events.push(Event::ExtraLife(seat));
            if self.ships[seat].is_none() {
                self.launch(seat);
            }
        }
    }

    pub(super) fn remove_dead(&mut self) {
        if self.enemies.iter().any(|enemy| enemy.health == 0 && matches!(enemy.kind, Kind::Boss(_))) {
            // A boss pays everyone who is there to see it fall.
            let present = Seat::ALL.map(|seat| self.roster.is_in(seat));
            self.enemies.iter_mut().for_each(|enemy| (enemy.health, enemy.hit_by) = (0, present));
            self.clear_shots();
        }
        for index in (0..self.enemies.len()).rev() {
            if self.enemies[index].health > 0 {
                continue;
            }
            let enemy = self.enemies.swap_remove(index);
            let is_farmed =
                enemy.kind == Kind::Mite && self.boss().is_some_and(|boss| boss.ticks > FARMING_TICKS);
            let points =
                enemy.kind.traits().points * if enemy.is_diving() { 2 } else { u32::from(!is_farmed) };
            Seat::ALL
                .into_iter()
                .filter(|&seat| enemy.hit_by[seat])
                .for_each(|seat| self.award(seat, enemy.at, points));
            self.events.push(Event::Killed { kind: enemy.kind, at: enemy.at });
            match enemy.kind {
                Kind::Jelly if !self.harmless => self.release_mites(enemy.at, 3),
                Kind::Carrier if self.arcade => self.drop_prizes(enemy.at),
                _ => {}
            }
        }
    }

    /// A weapon for each ship, a bomb now and then, and a way back for anyone who is out.
    fn drop_prizes(&mut self, at: Vec2) {
        self.carriers_downed += 1;
        let first = self.dice.random_range(0..3u32) as usize;
        let weapons = (0..self.roster.count_in()).map(|place| Prize::ALL[(first + place) % 3]);
        let bomb = self.carriers_downed.is_multiple_of(3).then_some(Prize::Bomb);
        let revive = Seat::ALL.into_iter().any(|seat| self.roster.is_out(seat)).then_some(Prize::Revive);
        let cargo = weapons.chain(bomb).chain(revive);
        let middle = (cargo.clone().count() as f32 - 1.0) / 2.0;
        let thrown = |place| vec2(2.4 * (place as f32 - middle), -0.3);
        let pickup = |(prize, place)| Pickup { prize, at, velocity: thrown(place), age: 0 };
        self.pickups.extend(cargo.zip(0..).map(pickup));
    }
}
