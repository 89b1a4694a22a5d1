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
    /// With `hurry`, a tick that is not yet due is taken now, and the game then waits for the clock.
    pub fn due(&mut self, now: Duration, hurry: bool) -> Due {
        let scaled = now.as_nanos() * u128::from(TICKS_PER_SECOND);
        let passed = scaled / NANOS_PER_SECOND;
        let ticks =
            if hurry && passed == self.ticks_done { 1 } else { passed.saturating_sub(self.ticks_done) };
        self.ticks_done += ticks;
        Due {
            ticks: ticks.min(MOST_CATCH_UP_TICKS.into()) as u32,
            between: scaled.saturating_sub(self.ticks_done * NANOS_PER_SECOND) as f32
                / NANOS_PER_SECOND as f32,
        }
    }

    /// How long to sleep after a picture. Nothing, if vsync or the work has used up the period.
    pub fn rest(&mut self, now: Duration, hertz: u32) -> Duration {
        if now < self.next_picture {
            return self.next_picture - now;
        }
        // Pictures fall on a fixed grid, so that at 60 Hz each one follows a tick at once.
        let hertz = u128::from(hertz);
        let slot = self.next_picture.as_nanos() * hertz / NANOS_PER_SECOND + 1;
        self.next_picture = Duration::from_nanos((slot * NANOS_PER_SECOND).div_ceil(hertz) as u64).max(now);
        self.next_picture - now
    }
}

/// Tells a machine that is too slow from one that has stalled now and then.
#[derive(Default)]
pub struct Lateness(u32);

impl Lateness {
    /// Late frames, less a quarter of one for each that was on time.
    const LIMIT: u32 = 90;

    pub fn is_too_great(&mut self, frame_took: Duration, hertz: u32) -> bool {
        let is_late = frame_took.as_secs_f32() > 1.25 / hertz.min(TICKS_PER_SECOND) as f32;
        self.0 = if is_late { self.0 + 4 } else { self.0.saturating_sub(1) };
        self.0 > 4 * Self::LIMIT
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::{Dice, RngExt, SeedableRng};

    /// Ten seconds on a display, as (real time, game time in ticks) for each picture.
    fn run(hertz: u32, vsync: bool, start: Duration) -> Vec<(f64, f64)> {
        let mut pacer = Pacer::default();
        let mut dice = Dice::seed_from_u64(1);
        let mut now = start;
        pacer.due(now, false);
        let (mut ticks, mut pictures) = (0, Vec::new());
        while now < start + Duration::from_secs(10) {
            let due = pacer.due(now, false);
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
    fn a_press_gets_its_tick_at_once_and_no_number_of_them_speeds_the_game_up() {
        let mut pacer = Pacer::default();
        assert_eq!(pacer.due(Duration::from_millis(3), true).ticks, 1);
        let later: Vec<_> = (4..1000).map(|ms| pacer.due(Duration::from_millis(ms), true)).collect();
        assert_eq!(later.iter().map(|due| due.ticks).sum::<u32>(), 59);
        assert!(later.iter().all(|due| due.between == 0.0));
    }

    #[test]
    fn only_steady_lateness_counts() {
        let frames_until_too_late = |late_every: u32, hertz| {
            let mut lateness = Lateness::default();
            let ms =
                |frame: u32| if frame.is_multiple_of(late_every) { 34 } else { 1000 / u64::from(hertz) + 1 };
            let took = |frame| Duration::from_millis(ms(frame));
            (0..100_000).position(|frame| lateness.is_too_great(took(frame), hertz))
        };
        assert_eq!(
            [frames_until_too_late(1, 60), frames_until_too_late(10, 60), frames_until_too_late(10, 50)],
            [Some(90), None, None]
        );
    }

    #[test]
    fn a_stall_is_not_made_up_in_a_rush() {
        let mut pacer = Pacer::default();
        assert_eq!(pacer.due(Duration::from_secs(5), false).ticks, MOST_CATCH_UP_TICKS);
        assert_eq!(pacer.due(Duration::from_millis(5017), false).ticks, 1);
    }
}
