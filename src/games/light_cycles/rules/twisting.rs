//! What twists do to the arena and its riders in each tick. Those that change a step are with the steps.

use super::super::twists::*;
use super::event::Event;
use super::rider::{FULL_CHARGE, GHOST_STEPS, Prize};
use super::world::World;
use crate::kit::board::Cells;
use crate::kit::{Cell, RngExt, cell, seconds};

const SHORT_TRAIL: usize = 30;
const SWEEP_TICKS: u32 = seconds(4);

impl World {
    /// The column that the beam of a sweep is on.
    pub fn sweep(&self) -> Option<i32> {
        let age = self.twists.age(&SWEEP)? % (2 * SWEEP_TICKS);
        Some((age.min(2 * SWEEP_TICKS - 1 - age) * self.arena.size.x as u32 / SWEEP_TICKS) as i32)
    }

    pub(super) fn twist(&mut self, events: &mut Vec<Event>) {
        self.twists.tick();
        self.twist_riders();
        let (twists, size) = (self.twists, self.arena.size);
        if twists.is_due(&METEORS, 24) {
            let at = self.anywhere();
            self.blocks.throw(None, at, events);
        }
        if twists.starts(&BARRAGE) {
            for place in (self.rings + 2..size.x / 2).step_by(7) {
                self.blocks.throw(None, cell(place, size.y / 2), events);
                self.blocks.throw(None, size - 1 - cell(place, size.y / 2), events);
            }
        }
        if twists.is_due(&FIREWORKS, 50) {
            let at = self.anywhere();
            self.blast(at, events);
        }
        if twists.is_due(&PRIZE_RAIN, 24) {
            self.drop_prize(None, 14);
        }
        if twists.is_due(&GOLD_RUSH, 70) {
            self.drop_prize(Some(Prize::Coin), 10);
        }
        if twists.starts(&LANES) {
            self.arena.strips.extend([
                (cell(0, size.y / 2 - 1), cell(size.x, 2)),
                (cell(size.x / 2 - 1, 0), cell(2, size.y)),
            ]);
        }
        if twists.starts(&RETREAT) {
            self.reopen();
        }
    }

    fn twist_riders(&mut self) {
        let (twists, usual) = (self.twists, self.tuning.step_ms);
        let step_ms = match (twists.is_on(&TURBO), twists.is_on(&SLOW)) {
            (true, _) => (usual * 3 / 4).max(usual.min(40)),
            (_, true) => usual * 3 / 2,
            _ => usual,
        };
        let beam = self.sweep().map(|x| Cells::rectangle(cell(x, 0), cell(1, self.arena.size.y)));
        for rider in self.riders.iter_mut().flatten().filter(|rider| rider.crashed_at.is_none()) {
            rider.mover.set_step_ms(step_ms);
            if twists.is_on(&FREE_BOOST) {
                rider.charge = FULL_CHARGE;
            }
            if twists.is_on(&SPRINGS) {
                rider.jumps = rider.jumps.max(1);
            }
            if twists.starts(&GHOSTS) {
                rider.turn_ghost(GHOST_STEPS);
            }
            if twists.is_on(&DOTTED)
                && rider.trail.len() % 7 < 2
                && let [.., behind, _] = rider.trail[..]
            {
                rider.wall.remove(behind);
            }
            if twists.is_on(&SHORT) {
                let (old, new) = rider.trail.split_at(rider.trail.len().saturating_sub(SHORT_TRAIL));
                let oldest = old.iter().find(|&at| rider.wall.contains(*at) && !new.contains(at));
                oldest.into_iter().for_each(|&at| rider.wall.remove(at));
            }
            beam.iter().for_each(|beam| rider.wall = &rider.wall - beam);
        }
    }

    /// Within the walls.
    fn anywhere(&mut self) -> Cell {
        let open = (self.arena.size - 2 * self.rings).max(Cell::ONE);
        self.rings + cell(self.dice.random_range(0..open.x), self.dice.random_range(0..open.y))
    }
}
