//! Distances across a level, round its edges and through its portals.

use super::super::rules::level::Level;
use crate::kit::board::Cells;
use crate::kit::{Cell, Dir};

pub const UNREACHED: u16 = u16::MAX;

/// A number for each cell of a level.
#[derive(Default)]
pub struct Map {
    width: i32,
    pub values: Vec<u16>,
}

impl Map {
    pub fn reset(&mut self, level: &Level, value: u16) {
        self.width = level.size.x;
        self.values.clear();
        self.values.resize(level.size.element_product() as usize, value);
    }

    fn index(&self, at: Cell) -> usize {
        (at.y * self.width + at.x) as usize
    }

    pub fn get(&self, at: Cell) -> u16 {
        self.values[self.index(at)]
    }

    pub fn set(&mut self, at: Cell, value: u16) {
        let index = self.index(at);
        self.values[index] = value;
    }
}

/// A level as floods see it.
#[derive(Default)]
pub struct Terrain {
    /// The step at which each cell will be clear, as tails move on.
    pub clear_at: Map,
    level: Option<usize>,
    exits: Vec<[u16; 4]>,
    queue: Vec<u16>,
}

impl Terrain {
    /// Leaves nothing in the way but the walls.
    pub fn clear(&mut self, level: &Level) {
        self.clear_at.reset(level, 0);
        level.walls.iter().for_each(|wall| self.clear_at.set(wall, UNREACHED));
        if self.level.replace(level.number) != Some(level.number) {
            let exits = |at| Dir::ALL.map(|dir| self.clear_at.index(level.step(at, dir)) as u16);
            self.exits = Cells::rectangle(Cell::ZERO, level.size).iter().map(exits).collect();
        }
    }

    /// Fills `map` with the steps to each cell from `heads`, which are `steps` away. Returns how
    /// many cells were reached.
    pub fn flood(
        &mut self,
        map: &mut Map,
        level: &Level,
        heads: impl Iterator<Item = Cell>,
        steps: u16,
    ) -> usize {
        map.reset(level, UNREACHED);
        self.queue.clear();
        for head in heads {
            map.set(head, steps);
            self.queue.push(map.index(head) as u16);
        }
        let mut reached = 0;
        while let Some(at) = self.queue.get(reached).map(|&at| usize::from(at)) {
            reached += 1;
            let steps = map.values[at] + 1;
            for next in self.exits[at].map(usize::from) {
                if map.values[next] == UNREACHED && self.clear_at.values[next] <= steps {
                    map.values[next] = steps;
                    self.queue.push(next as u16);
                }
            }
        }
        reached
    }
}
