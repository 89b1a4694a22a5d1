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

/// The first of some hits, each with its time in the tick. None can beat one at 0, so the rest are not tried.
pub fn earliest<T>(hits: impl Iterator<Item = (f32, T)>) -> Option<(f32, T)> {
    let mut first: Option<(f32, T)> = None;
    for hit in hits {
        if hit.0 <= 0.0 {
            return Some(hit);
        }
        first = first.filter(|first| first.0 <= hit.0).or(Some(hit));
    }
    first
}
