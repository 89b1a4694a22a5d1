//! Curves for animation. Each takes progress from 0 to 1, and holds its ends beyond them.

pub fn out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

pub fn in_out(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Goes a little too far, then settles.
pub fn overshoot(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + t * t * (2.7 * t + 1.7)
}

/// Swings smoothly from 0 to 1 and back once in each `period`.
pub fn pulse(time: f32, period: f32) -> f32 {
    0.5 - 0.5 * libm::cosf(time / period * std::f32::consts::TAU)
}

/// A fixed value from 0 to 1 for each `index`, to scatter scenery without storing it.
pub fn scatter(index: u32) -> f32 {
    use crate::kit::{Dice, RngExt, SeedableRng};
    Dice::seed_from_u64(index.into()).random()
}
