//! Classic: rank upon rank that march, drop and quicken, wave after wave.

use super::enemy::{Enemy, Flight, Formation, Kind, SLOT};
use super::ship::HOME_ROW;
use super::sky::{Event, Sky, TOP};
use crate::kit::board::cell;
use crate::kit::{RngExt, Seat, Vec2, seconds, vec2};

pub const LULL_TICKS: u32 = 100;
const ROWS: [Kind; 5] = [Kind::Warden, Kind::Hawk, Kind::Hawk, Kind::Drone, Kind::Drone];
const COLUMNS: i32 = 10;
const DROP: f32 = 12.0;
const PIXELS_PER_FOOTFALL: f32 = 14.0;

pub struct Invasion {
    /// From 1.
    pub wave: u32,
    /// Since the wave was announced. It arrives after [`LULL_TICKS`].
    pub ticks: u32,
    since_footfall: f32,
}

impl Invasion {
    pub fn new(sky: &mut Sky) -> Self {
        let invasion = Self { wave: 1, ticks: LULL_TICKS, since_footfall: 0.0 };
        invasion.form_up(sky);
        invasion
    }

    fn top_row(&self) -> f32 {
        TOP + 34.0 + DROP * (self.wave - 1).min(5) as f32
    }

    fn form_up(&self, sky: &mut Sky) {
        (sky.formation, sky.heat) =
            (Formation::new(self.top_row(), sky.dice.random()), 1.0 + 0.15 * (self.wave - 1) as f32);
        for (row, column) in
            (0..ROWS.len()).flat_map(|row| (-COLUMNS / 2..COLUMNS / 2).map(move |column| (row, column)))
        {
            let slot = cell(column, row as i32);
            sky.enemies.push(Enemy {
                slot: Some(slot),
                health: 1,
                ..Enemy::new(ROWS[row], sky.formation.place(slot), Flight::Formed)
            });
        }
    }

    pub fn tick(&mut self, sky: &mut Sky) {
        self.ticks += 1;
        let Some(ticks) = self.ticks.checked_sub(LULL_TICKS) else { return };
        if ticks == 0 {
            self.form_up(sky);
        }
        let living = sky.enemies.iter().filter_map(|enemy| enemy.slot);
        let Some(lowest) = living.clone().map(|slot| slot.y).max() else {
            (self.wave, self.ticks) = (self.wave + 1, 0);
            return;
        };
        let losses = 1.0 - living.clone().count() as f32 / (ROWS.len() as i32 * COLUMNS) as f32;
        let speed = sky.heat * (0.35 + 0.4 * losses + 1.1 * losses.powi(6));
        if sky.formation.march(speed, living) {
            sky.formation.at.y += DROP;
        }
        self.since_footfall += speed.min(2.0);
        if self.since_footfall >= PIXELS_PER_FOOTFALL {
            self.since_footfall = 0.0;
            sky.events.push(Event::Marched);
        }
        if sky.formation.at.y + SLOT.y * lowest as f32 > HOME_ROW - 14.0 {
            self.land(sky);
        }
        self.attack(ticks, sky);
    }

    /// It costs everyone a ship, and the survivors of the wave start again from the top.
    fn land(&self, sky: &mut Sky) {
        let exposed = sky.ships.each_ref().map(|ship| ship.as_ref().is_some_and(|ship| ship.safe_ticks == 0));
        Seat::ALL.into_iter().filter(|&seat| exposed[seat]).for_each(|seat| sky.wreck(seat));
        sky.formation.at.y = self.top_row();
        for enemy in &mut sky.enemies {
            enemy.at = enemy.slot.map_or(enemy.at, |slot| sky.formation.place(slot));
        }
    }

    fn attack(&self, ticks: u32, sky: &mut Sky) {
        if ticks % seconds(20) == seconds(12) {
            sky.send_carrier(TOP + 12.0);
        }
        let reload = sky.reload(175 / (2 + sky.crew.strength() as u32));
        if !ticks.is_multiple_of(reload) {
            return;
        }
        // Every other shot is from a column that is over a ship, and each from the foot of its column.
        let ships = sky.ships.each_ref().map(|ship| ship.as_ref().map(|ship| ship.at.x));
        let is_over_ship =
            |enemy: &Enemy| ships.iter().flatten().any(|x| (x - enemy.at.x).abs() < SLOT.x / 2.0);
        let marksman = (ticks / reload).is_multiple_of(2).then(|| sky.volunteer(is_over_ship)).flatten();
        if let Some(column) =
            marksman.or_else(|| sky.volunteer(|_| true)).and_then(|index| sky.enemies[index].slot)
        {
            let foot = sky
                .enemies
                .iter()
                .filter_map(|enemy| enemy.slot)
                .filter(|slot| slot.x == column.x)
                .max_by_key(|slot| slot.y);
            sky.shoot(sky.formation.place(foot.unwrap_or(column)) + vec2(0.0, 8.0), Vec2::Y, 2.1);
        }
    }
}
