//! Finds what is near without trying every pair.

use glam::IVec2;

use crate::kit::Vec2;

const ROUGH_CELL: f32 = 24.0;
const ROUNDING: f32 = 0.01;

/// Numbered things, filed under each cell of a field that they reach. Cells repeat beyond its
/// edges, so it serves a field that wraps as well as one that does not.
#[derive(Clone, Debug)]
pub struct Grid {
    layout: Layout,
    cells: Vec<Vec<(u32, Extent)>>,
    found: Vec<u32>,
    /// The latest search that found each thing.
    found_by: Vec<u32>,
    search: u32,
}

#[derive(Clone, Copy, Debug)]
struct Layout {
    count: IVec2,
    cell: Vec2,
}

/// A box, measured from the corner of one of the cells that it reaches.
#[derive(Clone, Copy, Debug)]
struct Extent {
    center: Vec2,
    reach: Vec2,
}

impl Layout {
    fn each_cell(self, center: Vec2, reach: Vec2, mut visit: impl FnMut(usize, Extent)) {
        let [low, high] =
            [center - reach, center + reach].map(|corner| (corner / self.cell).floor().as_ivec2());
        let (first, span) = (low.rem_euclid(self.count), (high - low).min(self.count - 1));
        // One that goes right round the field is in a cell more than once, so it is taken to fill them.
        let reach = if span == high - low { reach + ROUNDING } else { Vec2::INFINITY };
        let wrap = |place: i32, count: i32| if place < count { place } else { place - count };
        for y in 0..=span.y {
            for x in 0..=span.x {
                let cell = wrap(first.y + y, self.count.y) * self.count.x + wrap(first.x + x, self.count.x);
                visit(
                    cell as usize,
                    Extent { center: center - (low + IVec2::new(x, y)).as_vec2() * self.cell, reach },
                );
            }
        }
    }
}

impl Grid {
    pub fn new(size: Vec2) -> Self {
        let count = (size / ROUGH_CELL).round().as_ivec2();
        Self {
            layout: Layout { count, cell: size / count.as_vec2() },
            cells: (0..count.element_product()).map(|_| Vec::with_capacity(8)).collect(),
            found: crate::kit::preallocated(),
            found_by: crate::kit::preallocated(),
            search: 0,
        }
    }

    /// Files things by their centres and by how far they reach along each axis, numbered from 0.
    pub fn fill(&mut self, things: impl Iterator<Item = (Vec2, Vec2)>) {
        self.cells.iter_mut().for_each(Vec::clear);
        self.found_by.clear();
        self.search = 0;
        for ((center, reach), number) in things.zip(0..) {
            self.layout.each_cell(center, reach, |cell, extent| self.cells[cell].push((number, extent)));
            self.found_by.push(0);
        }
    }

    /// Once each, everything that reaches this area.
    pub fn near(&mut self, center: Vec2, reach: Vec2) -> impl Iterator<Item = usize> {
        self.found.clear();
        self.search += 1;
        self.layout.each_cell(center, reach, |cell, area| {
            for &(number, thing) in &self.cells[cell] {
                if (thing.center - area.center).abs().cmple(thing.reach + area.reach).all()
                    && std::mem::replace(&mut self.found_by[number as usize], self.search) != self.search
                {
                    self.found.push(number);
                }
            }
        });
        self.found.iter().map(|&number| number as usize)
    }
}
