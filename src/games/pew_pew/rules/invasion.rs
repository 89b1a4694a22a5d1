//! Classic: rank upon rank that march, drop and quicken, wave after wave.

use super::enemy::{Enemy, Flight, Formation, SLOT};
use super::event::Event;
use super::kind::{Kind, Rank};
use super::ship::home_row;
use super::world::World;
use crate::kit::{RngExt, Seat, Vec2, cell, seconds, vec2};

pub const WAVE_PAUSE_TICKS: u32 = 100;
const ROWS: [Rank; 5] = [Rank::High, Rank::Middle, Rank::Middle, Rank::Low, Rank::Low];
const COLUMNS: i32 = 10;
const DROP: f32 = 12.0;
const PIXELS_PER_FOOTFALL: f32 = 14.0;

#[derive(Clone, Debug)]
pub struct Invasion {
    /// From 1.
    pub wave: u32,
    /// Since the wave was announced. It arrives after [`WAVE_PAUSE_TICKS`].
    pub ticks: u32,
    since_footfall: f32,
}

impl Invasion {
    pub fn new(world: &mut World) -> Self {
        let invasion = Self { wave: 1, ticks: WAVE_PAUSE_TICKS, since_footfall: 0.0 };
        invasion.form_up(world);
        invasion
    }

    fn top_row(&self, world: &World) -> f32 {
        world.top + 34.0 + DROP * (self.wave - 1).min(5) as f32
    }

    fn form_up(&self, world: &mut World) {
        world.formation = Formation::new(world.bounds, self.top_row(world), world.dice.random());
        world.difficulty = 1.0 + 0.15 * (self.wave - 1) as f32;
        for (row, column) in
            (0..ROWS.len()).flat_map(|row| (-COLUMNS / 2..COLUMNS / 2).map(move |column| (row, column)))
        {
            let slot = cell(column, row as i32);
            world.enemies.push(Enemy {
                slot: Some(slot),
                ..Enemy::new(Kind::Invader(ROWS[row]), world.formation.place(slot), Flight::Formed)
            });
        }
    }

    pub fn tick(&mut self, world: &mut World) {
        self.ticks += 1;
        let Some(ticks) = self.ticks.checked_sub(WAVE_PAUSE_TICKS) else { return };
        if ticks == 0 {
            self.form_up(world);
        }
        let living = world.enemies.iter().filter_map(|enemy| enemy.slot);
        let Some(lowest) = living.clone().map(|slot| slot.y).max() else {
            self.wave += 1;
            self.ticks = 0;
            return;
        };
        let losses = 1.0 - living.clone().count() as f32 / (ROWS.len() as i32 * COLUMNS) as f32;
        let speed = world.difficulty * (0.35 + 0.4 * losses + 1.1 * losses.powi(6));
        if world.formation.march(speed, living) {
            world.formation.at.y += DROP;
        }
        self.since_footfall += speed.min(2.0);
        if self.since_footfall >= PIXELS_PER_FOOTFALL {
            self.since_footfall = 0.0;
            world.events.push(Event::Marched);
        }
        if world.formation.at.y + SLOT.y * lowest as f32 > home_row(world.bounds) - 14.0 {
            self.land(world);
        }
        self.attack(ticks, world);
    }

    /// It costs everyone a ship, and the survivors of the wave start again from the top.
    fn land(&self, world: &mut World) {
        let exposed =
            world.ships.each_ref().map(|ship| ship.as_ref().is_some_and(|ship| ship.safe_ticks == 0));
        Seat::ALL.into_iter().filter(|&seat| exposed[seat]).for_each(|seat| world.wreck(seat));
        world.formation.at.y = self.top_row(world);
        for enemy in &mut world.enemies {
            enemy.at = enemy.slot.map_or(enemy.at, |slot| world.formation.place(slot));
        }
    }

    fn attack(&self, ticks: u32, world: &mut World) {
        if ticks % seconds(20) == seconds(12) {
            let (x, facing) =
                if world.dice.random() { (-12.0, Vec2::X) } else { (world.bounds.w + 12.0, Vec2::NEG_X) };
            let saucer = Enemy::new(Kind::Invader(Rank::Saucer), vec2(x, world.top + 12.0), Flight::Free);
            world.enemies.push(Enemy { facing, ..saucer });
        }
        let reload = world.reload(175 / (2 + world.roster.count_in() as u32));
        if !ticks.is_multiple_of(reload) {
            return;
        }
        // Every other shot is from a column that is over a ship, and each from the foot of its column.
        let ships = world.ships.each_ref().map(|ship| ship.as_ref().map(|ship| ship.at.x));
        let is_over_ship =
            |enemy: &Enemy| ships.iter().flatten().any(|x| (x - enemy.at.x).abs() < SLOT.x / 2.0);
        let aimed = (ticks / reload).is_multiple_of(2).then(|| world.pick_formed(is_over_ship)).flatten();
        if let Some(column) =
            aimed.or_else(|| world.pick_formed(|_| true)).and_then(|index| world.enemies[index].slot)
        {
            let slots = world.enemies.iter().filter_map(|enemy| enemy.slot);
            let foot = slots.filter(|slot| slot.x == column.x).max_by_key(|slot| slot.y);
            world.shoot(world.formation.place(foot.unwrap_or(column)) + vec2(0.0, 8.0), Vec2::Y, 2.1);
        }
    }
}
