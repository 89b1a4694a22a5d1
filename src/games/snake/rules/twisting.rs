//! What twists do to the field and its snakes in each tick. Those that change points or pace are in the contest.

use super::super::twists::*;
use super::body::SHORTEST_DASH;
use super::creature::Species;
use super::event::Event;
use super::food::{Food, Kind};
use super::world::World;
use crate::kit::{Dir, Seat, seconds};

const COIN_POINTS: u32 = 100;
const MAGNET_REACH: u32 = 6;
const MOST_MICE: usize = 10;
const MOST_CREATURES: usize = 8;
const MOST_FOOD: usize = 110;

impl World {
    pub(super) fn twist(&mut self, events: &mut Vec<Event>) {
        // They must not pay for ever to a lone player who stalls.
        if self.ticks < self.tuning.bonus_ticks.saturating_add(seconds(60)) || self.twists.current().is_some()
        {
            self.twists.tick();
        }
        let twists = self.twists;
        let drops = [
            (&STAMPEDE, 20, Kind::Mouse),
            (&BUMPER_CROP, 12, Kind::Berry),
            (&WINDFALL, 40, Kind::Melon),
            (&GOLD_RUSH, 30, Kind::Coin),
        ];
        for (_, _, kind) in drops.into_iter().filter(|&(twist, every, _)| twists.is_due(twist, every)) {
            let has_room =
                self.food.len() < MOST_FOOD && (kind != Kind::Mouse || self.count(kind) < MOST_MICE);
            if has_room
                && self.drop_food(kind).is_some()
                && let Some(coin @ Food { kind: Kind::Coin, .. }) = self.food.last_mut()
            {
                coin.spilt = COIN_POINTS;
            }
        }
        if twists.is_due(&SWARM, 160) && self.creatures.len() < MOST_CREATURES {
            self.add_creature(Species::Beetle, 0);
        }
        if twists.is_due(&MAGNET, 8) {
            self.pull_food();
        }
        for seat in Seat::ALL {
            let Some(snake) = &mut self.snakes[seat] else { continue };
            if twists.is_on(&HOT_SAUCE) {
                snake.chili_ticks = snake.chili_ticks.max(2);
            }
            if twists.is_on(&COLD_SNAP) {
                snake.frozen_ticks = snake.frozen_ticks.max(2);
            }
            if twists.starts(&MOULT) {
                let kept = (snake.body.len() / 2).max(SHORTEST_DASH).min(snake.body.len());
                events.extend(snake.body.drain(kept..).map(|segment| Event::Shed(seat, segment.at)));
                snake.vacated = None;
            }
        }
    }

    /// Each piece takes a step toward the cell ahead of the nearest snake.
    fn pull_food(&mut self) {
        let mut free = self.free();
        for food in &mut self.food {
            let mouths =
                self.snakes.iter().flatten().map(|snake| snake.mover.ahead() + snake.mover.aim().step());
            let nearest =
                |at| mouths.clone().map(|mouth| mouth.manhattan_distance(at)).min().unwrap_or(u32::MAX);
            let is_nearer = |&to: &_| free.contains(to) && nearest(to) < nearest(food.at).min(MAGNET_REACH);
            if let Some(to) = Dir::ALL.into_iter().map(|dir| food.at + dir.step()).find(is_nearer) {
                free.remove(to);
                food.at = to;
            }
        }
    }
}
