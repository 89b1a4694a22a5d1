//! What pays: kills, squads that are wiped out, near misses and prizes.

use super::enemy::Enemy;
use super::event::Event;
use super::kind::Kind;
use super::ship::{CHAIN_TICKS, FULL_POWER, LONGEST_CHAIN, MOST_BOMBS, Pickup, Prize, Ship};
use super::world::World;
use crate::kit::{PerSeat, RngExt, Seat, Vec2, vec2};

const PICKUP_REACH: f32 = 24.0;
pub const GRAZE_REACH: f32 = 19.0;
const GRAZE_POINTS: u32 = 20;
const GRAZE_CHAIN_TICKS: u32 = 120;
/// A kill from this near pays double.
const POINT_BLANK: f32 = 80.0;
const POINTS_PER_MEMBER: u32 = 20;
const SPARE_PRIZE_POINTS: u32 = 500;
const DEPOT_REACH: f32 = 46.0;

impl World {
    pub fn award(&mut self, seat: Seat, at: Vec2, points: u32) {
        self.events.push(Event::Scored { seat, at, points });
        let was_out = self.roster.is_out(seat);
        if self.roster.award(seat, points) {
            self.events.push(Event::ExtraLife(seat));
            if was_out {
                self.launch(seat);
            }
        }
    }

    /// A ship is paid once for each shot that nearly hits it. A pod soaks them up.
    pub(super) fn graze(&mut self) {
        for index in (0..self.shots.len()).rev() {
            let (at, mut is_soaked) = (self.shots[index].at, false);
            for seat in Seat::ALL {
                let is_near = |ship: &&mut Ship| {
                    ship.is_flying() && ship.safe_ticks == 0 && ship.at.distance(at) < GRAZE_REACH
                };
                let Some(ship) = self.ships[seat].as_mut().filter(is_near) else { continue };
                if std::mem::replace(&mut self.shots[index].grazed[seat], true) {
                    continue;
                }
                is_soaked |= ship.is_pod;
                ship.chain_ticks = (ship.chain_ticks + GRAZE_CHAIN_TICKS).min(CHAIN_TICKS);
                let points = GRAZE_POINTS * ship.chain;
                self.events.push(Event::Grazed(seat, at));
                self.award(seat, at, points);
            }
            if is_soaked {
                self.shots.swap_remove(index);
            }
        }
    }

    pub(super) fn take_pickups(&mut self) {
        for index in (0..self.pickups.len()).rev() {
            let pickup = self.pickups[index];
            if self
                .flying()
                .any(|(seat, ship)| seat == pickup.owner && ship.at.distance(pickup.at) < PICKUP_REACH)
            {
                self.pickups.swap_remove(index);
                self.take(pickup);
            }
        }
    }

    fn take(&mut self, Pickup { owner, prize, at, .. }: Pickup) {
        let Some(ship) = &mut self.ships[owner] else { return };
        self.events.push(Event::Took(owner, if ship.is_pod { Prize::Revive } else { prize }));
        match prize {
            _ if ship.is_pod => {
                self.roster.add_life(owner);
                *ship = Ship::new(ship.at, 0);
            }
            Prize::Weapon(weapon) if ship.power < FULL_POWER => {
                ship.weapon = weapon;
                ship.power += 1;
            }
            Prize::Bomb if ship.bombs < MOST_BOMBS => ship.bombs += 1,
            _ => {
                if let Prize::Weapon(weapon) = prize {
                    ship.weapon = weapon;
                }
                let points = SPARE_PRIZE_POINTS * ship.chain;
                self.award(owner, at, points);
            }
        }
    }

    pub(super) fn remove_dead(&mut self) {
        if self.enemies.iter().any(|enemy| enemy.health == 0 && matches!(enemy.kind, Kind::Boss(_))) {
            // A boss pays everyone who is there to see it fall.
            let present = self.ships.each_ref().map(Option::is_some);
            self.enemies.iter_mut().for_each(|enemy| (enemy.health, enemy.hit_by) = (0, present));
            self.clear_shots();
        }
        let has_boss = self.boss().is_some();

        for index in (0..self.enemies.len()).rev() {
            if self.enemies[index].health > 0 {
                continue;
            }
            let enemy = self.enemies.swap_remove(index);
            self.events.push(Event::Killed { kind: enemy.kind, at: enemy.at, by: enemy.hit_by });
            self.pay_for(&enemy);
            if let Some(size) = self.squads.note_kill(&enemy) {
                self.lengthen_chains(enemy.at, size, enemy.hit_by);
            }
            match (enemy.kind, enemy.captive) {
                (_, Some(seat)) => self.rescue(seat),
                (Kind::Carrier, _) => self.drop_prizes(enemy.at),
                (Kind::Jelly, _) if !has_boss => self.release_mites(enemy.at, 3),
                (Kind::Depot, _) => self.blow_up_neighbours(&enemy),
                (Kind::Drone | Kind::Hawk, _) if self.lap > 0 && !has_boss && self.dice.random_bool(0.3) => {
                    self.shoot(enemy.at, self.aim(enemy.at), 1.2)
                }
                _ => {}
            }
        }
    }

    fn pay_for(&mut self, enemy: &Enemy) {
        for seat in Seat::ALL.into_iter().filter(|&seat| enemy.hit_by[seat]) {
            let times = self.ships[seat].as_ref().filter(|_| self.arcade).map_or(1, |ship| {
                let is_daring = enemy.is_diving() || ship.at.distance(enemy.at) < POINT_BLANK;
                ship.chain * (1 + u32::from(is_daring))
            });
            self.award(seat, enemy.at, enemy.kind.traits().points * times);
        }
    }

    /// The shot that ends a squad earns a link, or three for whoever is far behind.
    fn lengthen_chains(&mut self, at: Vec2, size: u32, hit_by: PerSeat<bool>) {
        let links = Seat::ALL.map(|seat| if self.roster.is_far_behind(seat) { 3 } else { 1 });
        for seat in Seat::ALL.into_iter().filter(|&seat| hit_by[seat]) {
            let Some(ship) = &mut self.ships[seat] else { continue };
            let before = ship.chain;
            ship.chain = (ship.chain + links[seat]).min(LONGEST_CHAIN);
            ship.chain_ticks = CHAIN_TICKS;
            let points = POINTS_PER_MEMBER * size * ship.chain;
            self.events.push(Event::Chained { seat, at, is_longer: ship.chain > before });
            self.award(seat, at, points);
        }
    }

    /// Their fuses are lit, and whoever shot the first is paid for them.
    fn blow_up_neighbours(&mut self, depot: &Enemy) {
        for enemy in self
            .enemies
            .iter_mut()
            .filter(|enemy| enemy.kind.is_on_ground() && enemy.at.distance(depot.at) < DEPOT_REACH)
        {
            enemy.fuse.get_or_insert((8, depot.hit_by));
        }
    }

    /// One for each player: a way back, a weapon, or a bomb if their gun is at its best.
    fn drop_prizes(&mut self, at: Vec2) {
        let first = self.dice.random_range(0..3u32) as usize;
        for (owner, ship) in Seat::filled(&self.ships) {
            let prize = match ship.power {
                _ if ship.is_pod => Prize::Revive,
                FULL_POWER if ship.bombs < MOST_BOMBS => Prize::Bomb,
                _ => Prize::ALL[first],
            };
            let velocity = vec2((0.025 * (ship.at.x - at.x)).clamp(-4.0, 4.0), -0.3);
            self.pickups.push(Pickup { owner, prize, at, velocity, age: 0 });
        }
    }
}
