//! Collisions: boxes, outlines, a field that wraps, and a grid that finds what is near.
//!
//! Every test is swept. It takes the whole of a tick's relative motion, so nothing is too fast to hit.

mod boxes;
mod field;
mod grid;
mod outline;
#[cfg(test)]
mod tests;

pub use boxes::sweep_box;
pub use field::Field;
pub use grid::Grid;
pub use outline::Outline;
