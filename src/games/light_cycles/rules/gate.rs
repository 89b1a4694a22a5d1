//! A wall that slides to and fro.

use crate::kit::board::Cells;
use crate::kit::{Cell, cell};

pub const SLIDE_TICKS: u32 = 22;

#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub corner: Cell,
    pub size: Cell,
    /// Its corner at each end of its track. It is making for the second.
    pub ends: [Cell; 2],
    /// Its last move, and the ticks since.
    pub moved: Cell,
    pub ticks: u32,
}

impl Gate {
    pub fn mirrored([x, y, w, h, across, down]: [i32; 6], arena: Cell) -> [Gate; 4] {
        let size = cell(w, h);
        [cell(0, 0), cell(1, 0), cell(0, 1), cell(1, 1)].map(|flip| {
            let ends = [cell(x, y), cell(x + across, y + down)].map(|at| at + flip * (arena - size - 2 * at));
            Gate { corner: ends[0], size, ends, moved: Cell::ZERO, ticks: 0 }
        })
    }

    pub fn cells(&self) -> Cells {
        Cells::rectangle(self.corner, self.size)
    }

    /// What it will cover after its next move.
    pub fn next_cells(&self) -> Cells {
        Cells::rectangle(self.corner + (self.ends[1] - self.corner).signum(), self.size)
    }

    /// It waits for a rider who is in its way, so it kills only those who ride into it. Says whether it moved.
    pub fn tick(&mut self, riders: &Cells) -> bool {
        self.ticks += 1;
        if self.ticks < SLIDE_TICKS || !(&self.next_cells() & riders).is_empty() {
            return false;
        }
        self.moved = (self.ends[1] - self.corner).signum();
        self.corner += self.moved;
        self.ticks = 0;
        if self.corner == self.ends[1] {
            self.ends.reverse();
        }
        true
    }
}
