//! Turns real time into ticks at a fixed 60 Hz, and into pictures at the display's own rate.

use std::time::Duration;

use crate::kit::TICKS_PER_SECOND;

const NANOS_PER_SECOND: u128 = 1_000_000_000;
/// After a longer stall than this the game carries on from where it was, and does not rush.
const MOST_CATCH_UP_TICKS: u32 = 6;

/// Times are since any fixed moment.
#[derive(Default)]
pub struct Pacer {
    ticks_done: u128,
    next_picture: Duration,
}

pub struct Due {
    pub ticks: u32,
    /// How much of the next tick has passed, from 0 to 1.
    pub between: f32,
}

impl Pacer {
    pub fn due(&mut self, now: Duration) -> Due {
        let scaled = now.as_nanos() * u128::from(TICKS_PER_SECOND);
        let ticks = scaled / NANOS_PER_SECOND - self.ticks_done;
        self.ticks_done += ticks;
        Due {
            ticks: ticks.min(MOST_CATCH_UP_TICKS.into()) as u32,
            between: (scaled % NANOS_PER_SECOND) as f32 / NANOS_PER_SECOND as f32,
        }
    }

    /// How long to sleep after a picture. Nothing, if vsync or the work has used up the period.
    pub fn rest(&mut self, now: Duration, hertz: u32) -> Duration {
        // Pictures fall on a fixed grid, so that at 60 Hz each one follows a tick at once.
        let hertz = u128::from(hertz);
        let slot = self.next_picture.as_nanos() * hertz / NANOS_PER_SECOND + 1;
        self.next_picture = Duration::from_nanos((slot * NANOS_PER_SECOND).div_ceil(hertz) as u64).max(now);
        self.next_picture - now
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::{Dice, RngExt, SeedableRng};

    /// Ten seconds on a display, as (real time, game time in ticks) for each picture.
    fn run(hertz: u32, vsync: bool, start: Duration) -> Vec<(f64, f64)> {
        let (mut pacer, mut dice, mut now) = (Pacer::default(), Dice::seed_from_u64(1), start);
        pacer.due(now);
        let (mut ticks, mut pictures) = (0, Vec::new());
        while now < start + Duration::from_secs(10) {
            let due = pacer.due(now);
            ticks += due.ticks;
            pictures.push(((now - start).as_secs_f64(), f64::from(ticks) + f64::from(due.between)));
            now += Duration::from_micros(dice.random_range(500..4000));
            if vsync {
                // Real displays run a little off their stated rate.
                let blank = 1.001 / f64::from(hertz);
                now = Duration::from_secs_f64((now.as_secs_f64() / blank).ceil() * blank);
            }
            now +=
                pacer.rest(now, hertz + u32::from(vsync)) + Duration::from_micros(dice.random_range(0..200));
        }
        pictures
    }

    #[test]
    fn game_time_follows_real_time_at_every_refresh_rate() {
        for (hertz, vsync) in [50, 60, 120, 144].into_iter().flat_map(|hertz| [(hertz, false), (hertz, true)])
        {
            for days in [0, 60] {
                let pictures = run(hertz, vsync, Duration::from_secs(days * 86_400));
                assert!(
                    pictures.len().abs_diff(10 * hertz as usize) <= 2,
                    "{} pictures at {hertz} Hz",
                    pictures.len()
                );
                assert!(pictures.iter().all(|&(real, game)| (game - real * 60.0).abs() < 1e-3), "{hertz} Hz");
                let step = 60.0 / f64::from(hertz);
                let even = |pair: &[(f64, f64)]| (pair[1].1 - pair[0].1 - step).abs() < 0.02;
                assert!(pictures[2..].windows(2).all(even), "uneven motion at {hertz} Hz, vsync {vsync}");
            }
        }
    }

    #[test]
    fn a_stall_is_not_made_up_in_a_rush() {
        let mut pacer = Pacer::default();
        assert_eq!(pacer.due(Duration::from_secs(5)).ticks, MOST_CATCH_UP_TICKS);
        assert_eq!(pacer.due(Duration::from_millis(5017)).ticks, 1);
    }
}
