//! Games played on a grid of cells.

mod cells;
mod mover;

pub use cells::{Cells, Territory};
pub use mover::Mover;
