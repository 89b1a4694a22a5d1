//! Games played on a grid of cells.

mod cell;
mod cells;
mod mover;

pub use cell::{Cell, Dir, cell};
pub use cells::{Cells, Territory};
pub use mover::Mover;
