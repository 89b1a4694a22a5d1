//! What the benchmarks share.

use std::time::{Duration, Instant};

use anyhow::Result;
use upright::config::Config;
use upright::games;

/// The settings that give each game the most to do.
pub const LARGEST: &str = "
games.light-cycles = { step_ms = 40, close_after_seconds = 120 }
games.snake = { step_ms = 60, round_seconds = 300 }
games.lights-off = { mode = 'classic', classic_size = 7, classic_boards = 30 }
games.asteroids = { first_wave = 19, lives = 9, rock_speed = 50 }
games.pew-pew = { first_stage = 5, lives = 9, enemy_fire = 150 }
";

pub fn config(text: &str) -> Result<Config> {
    let infos: Vec<_> = games::ALL.iter().map(|game| game.info).collect();
    Config::parse(text, &infos).map_err(|problems| anyhow::anyhow!("{problems:?}"))
}

#[derive(Default)]
pub struct Times(Vec<Duration>);

impl Times {
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed());
        result
    }

    pub fn mean_micros(&self) -> f64 {
        self.0.iter().sum::<Duration>().as_secs_f64() * 1e6 / self.0.len() as f64
    }

    /// The time that `share` of them were within.
    pub fn micros_at(&mut self, share: f64) -> f64 {
        let place = ((self.0.len() - 1) as f64 * share).ceil() as usize;
        self.0.select_nth_unstable(place).1.as_secs_f64() * 1e6
    }
}
