//! Finds what is near without trying every pair.

use glam::{IVec2, ivec2};

use crate::kit::Vec2;
use crate::kit::picture::STAGE;

const CELL: f32 = 24.0;
const CELLS: IVec2 = ivec2((STAGE.w / CELL) as i32, (STAGE.h / CELL) as i32);

/// Numbered things, filed under each cell of the stage that they reach. Cells repeat beyond the
/// stage, so it serves a field that wraps as well as one that does not.
pub struct Grid {
    cells: Vec<Vec<u32>>,
    found: Vec<u32>,
    /// The latest search that found each thing.
    found_by: Vec<u32>,
    search: u32,
}

impl Default for Grid {
    fn default() -> Self {
        Self {
            cells: vec![Vec::new(); CELLS.element_product() as usize],
            found: Vec::new(),
            found_by: Vec::new(),
            search: 0,
        }
    }
}

fn each_cell(center: Vec2, reach: Vec2, mut visit: impl FnMut(usize)) {
    let [low, high] = [center - reach, center + reach].map(|corner| (corner / CELL).floor().as_ivec2());
    let high = high.min(low + CELLS - 1);
    for y in low.y..=high.y {
        (low.x..=high.x)
            .for_each(|x| visit((y.rem_euclid(CELLS.y) * CELLS.x + x.rem_euclid(CELLS.x)) as usize));
    }
}

impl Grid {
    /// Files things by their centres and by how far they reach along each axis, numbered from 0.
    pub fn fill(&mut self, things: impl Iterator<Item = (Vec2, Vec2)>) {
        self.cells.iter_mut().for_each(Vec::clear);
        self.found_by.clear();
        self.search = 0;
        for ((center, reach), number) in things.zip(0..) {
            each_cell(center, reach, |cell| self.cells[cell].push(number));
            self.found_by.push(0);
        }
    }

    /// Once each, everything that reaches this area, and a few things that are only close.
    pub fn near(&mut self, center: Vec2, reach: Vec2) -> impl Iterator<Item = usize> {
        self.found.clear();
        self.search += 1;
        each_cell(center, reach, |cell| {
            for &number in &self.cells[cell] {
                if std::mem::replace(&mut self.found_by[number as usize], self.search) != self.search {
                    self.found.push(number);
                }
            }
        });
        self.found.iter().map(|&number| number as usize)
    }
}
