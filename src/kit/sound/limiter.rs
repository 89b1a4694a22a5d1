//! Keeps any pile-up of sounds from clipping.

/// Everything is mixed this many times too quietly, and [`limit`] brings the sum back up.
pub const HEADROOM: f32 = 6.0;

const KNEE: f32 = 0.6;
const CEILING: f32 = 0.95;

/// Leaves a sample alone below the knee, and bends it toward the ceiling above.
pub fn limit(sample: f32) -> f32 {
    let over = sample.abs() - KNEE;
    if over <= 0.0 {
        return sample;
    }
    let room = CEILING - KNEE;
    (KNEE + room * over / (over + room)).copysign(sample)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quiet_sound_passes_and_the_loudest_stays_below_full_scale() {
        assert_eq!(limit(-0.5), -0.5);
        assert!(limit(0.7) < limit(0.9) && limit(0.9) < limit(HEADROOM));
        assert!(limit(HEADROOM) < CEILING && limit(-HEADROOM) > -CEILING);
    }
}
