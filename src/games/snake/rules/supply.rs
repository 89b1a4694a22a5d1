//! Where food comes from in Arcade: trails, mice, bonuses, rain and spilt coins.

use rand::seq::IteratorRandom;

use super::event::Event;
use super::food::{Food, Kind};
use super::world::World;
use crate::kit::board::Cells;
use crate::kit::{Cell, Dir, RngExt, Seat, seconds};

const TRAIL_LENGTH: usize = 8;
const BONUS_EVERY_TICKS: u32 = seconds(8);
const MOUSE_EVERY_TICKS: u32 = seconds(6);
/// A mouse runs from a head that is this near.
const MOUSE_SIGHT: u32 = 5;
const COINS: u32 = 8;

impl World {
    pub(super) fn update_food(&mut self, events: &mut Vec<Event>) {
        self.food.retain_mut(|food| {
            food.age = food.age.saturating_add(1);
            food.ticks_left() != Some(0)
        });
        self.restock();
        self.move_mice();
        if !self.tuning.arcade || self.ticks > self.tuning.bonus_ticks {
            return;
        }
        if self.ticks.is_multiple_of(BONUS_EVERY_TICKS) {
            let kind = Kind::BONUSES
                [self.dice.random_range(0..Kind::BONUSES.len() - usize::from(self.tuning.hatching))];
            events.extend(self.drop_food(kind).map(Event::BonusDropped));
        }
        if self.ticks.is_multiple_of(MOUSE_EVERY_TICKS) && self.count(Kind::Mouse) < self.level.mice {
            self.drop_food(Kind::Mouse);
        }
    }

    pub(super) fn count(&self, kind: Kind) -> usize {
        self.food.iter().filter(|food| food.kind == kind).count()
    }

    pub(super) fn restock(&mut self) {
        for _ in self.count(Kind::Apple)..self.tuning.apples {
            self.drop_food(Kind::Apple);
        }
        for trail in 0..self.tuning.trails {
            if self.food.iter().all(|food| food.trail != Some(trail)) {
                self.lay_trail(trail);
            }
        }
    }

    /// Chooses among the free cells, so it cannot land on a body, and a full board is no trouble.
    pub fn drop_food(&mut self, kind: Kind) -> Option<Food> {
        let at = self.free().iter().choose(&mut self.dice)?;
        Some(*self.food.push_mut(Food::new(kind, at)))
    }

    fn nearest_head(&self, at: Cell) -> u32 {
        Seat::filled(&self.snakes)
            .map(|(_, snake)| snake.mover.cell.manhattan_distance(at))
            .min()
            .unwrap_or(MOUSE_SIGHT)
    }

    /// It starts a short way from a snake and leads away, with an apple half way and one at the end.
    fn lay_trail(&mut self, trail: u32) {
        let mut free = self.free();
        let ahead = |at: &Cell| (4..=13).contains(&self.nearest_head(*at)) && free.neighbours(*at) >= 3;

        let starts: Cells = free.iter().filter(ahead).collect();
        let Some(mut at) = starts.iter().choose(&mut self.dice).or(free.first()) else { return };

        let mut heading = Dir::Up;
        for place in 0..TRAIL_LENGTH {
            free.remove(at);
            self.food.push(Food {
                trail: Some(trail),
                ..Food::new(if place == 3 { Kind::Apple } else { Kind::Berry }, at)
            });
            if place % 4 == 0 || !free.contains(at + heading.step()) {
                let worth = Dir::ALL.map(|dir| {
                    4 * free.run(at, dir).min(4)
                        + self.dice.random_range(0..4u32)
                        + 3 * u32::from(self.nearest_head(at + dir.step()) > self.nearest_head(at))
                });
                heading = Dir::ALL.into_iter().max_by_key(|&dir| worth[dir as usize]).unwrap_or(heading);
            }
            at += heading.step();
            if !free.contains(at) {
                break;
            }
        }
        self.food.last_mut().into_iter().for_each(|last| last.kind = Kind::Apple);
    }

    /// A mouse is a little slower than a snake, so a chase or a dash catches it.
    fn move_mice(&mut self) {
        let step_ticks = self.tuning.step_ms / 9;
        for index in 0..self.food.len() {
            let Food { kind: Kind::Mouse, at, moved: (way, ticks), .. } = self.food[index] else { continue };
            let is_scared = self.nearest_head(at) <= MOUSE_SIGHT;
            self.food[index].moved.1 = ticks.saturating_add(1);
            if ticks < step_ticks * if is_scared { 1 } else { 3 } {
                continue;
            }
            let free = self.free();
            let worths = Dir::ALL.map(|dir| {
                8 * self.nearest_head(at + dir.step()) * u32::from(is_scared)
                    + self.dice.random_range(0..8u32)
                    + 4 * u32::from(dir.step() == way)
            });
            if let Some(dir) = Dir::ALL
                .into_iter()
                .filter(|dir| free.contains(at + dir.step()))
                .max_by_key(|&dir| worths[dir as usize])
            {
                self.food[index].at += dir.step();
                self.food[index].moved = (dir.step(), 0);
            }
        }
    }

    /// Scatters `points` as coins round a cell.
    pub fn spill(&mut self, around: Cell, points: u32) {
        for _ in (0..COINS).filter(|_| points >= COINS) {
            let at =
                self.free().iter().filter(|at| at.manhattan_distance(around) <= 4).choose(&mut self.dice);
            self.food.extend(at.map(|at| Food { spilt: points / COINS, ..Food::new(Kind::Coin, at) }));
        }
    }
}
