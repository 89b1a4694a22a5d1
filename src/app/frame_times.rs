//! The frame-time display, with which an owner can check their hardware.

use std::time::{Duration, Instant};

use crate::config::{Config, keys};
use crate::kit::prelude::*;

const BARS: usize = 120;
const FRAME_MS: f32 = 1000.0 / TICKS_PER_SECOND as f32;
const GRAPH_HEIGHT: f32 = 20.0;

#[derive(Clone, Copy)]
struct Reading {
    /// Milliseconds of work for each of the last frames, the oldest first.
    work: [f32; BARS],
    frames_per_second: f32,
}

pub struct FrameTimes {
    renderer: &'static str,
    latest: Reading,
    /// It changes once a second, so that it can be read and hardly adds to what it measures.
    shown: Reading,
    since: Instant,
    frames: u32,
}

impl FrameTimes {
    pub fn if_wanted(config: &Config, on_gpu: bool) -> Option<Self> {
        let reading = Reading { work: [0.0; BARS], frames_per_second: 0.0 };
        let renderer = if on_gpu { "GPU" } else { "Software" };
        config.cabinet.flag(&keys::FRAME_TIMES).then(|| Self {
            renderer,
            latest: reading,
            shown: reading,
            since: Instant::now(),
            frames: 0,
        })
    }

    pub fn count(&mut self, began: Instant, work: Duration) {
        self.latest.work.rotate_left(1);
        self.latest.work[BARS - 1] = 1000.0 * work.as_secs_f32();
        self.frames += 1;
        let seconds = (began - self.since).as_secs_f32();
        if seconds >= 1.0 {
            self.latest.frames_per_second = self.frames as f32 / seconds;
            self.shown = self.latest;
            self.since = began;
            self.frames = 0;
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        let Reading { work, frames_per_second } = self.shown;
        let plate = Rect::new((frame.size().x / 2.0 - 124.0).floor(), frame.size().y - 52.0, 248.0, 28.0);
        frame.plate(plate, palette::EDGE);
        let (mean, worst) = (work.iter().sum::<f32>() / BARS as f32, work.into_iter().fold(0.0, f32::max));
        let pen = Pen::left(palette::WHITE).within(114.0);
        let words = format_args!("{frames_per_second:.0} fps, {}", self.renderer);
        frame.text(plate.corner() + vec2(5.0, 5.0), pen, words);
        frame.text(plate.corner() + vec2(5.0, 16.0), pen, format_args!("{mean:.1} ms, worst {worst:.1}"));
        let graph = Rect::new(plate.right() - 4.0 - BARS as f32, plate.y + 4.0, BARS as f32, GRAPH_HEIGHT);
        frame.fill(graph, palette::BLACK);
        for (ms, place) in work.into_iter().zip(0..) {
            let height = (GRAPH_HEIGHT * ms / FRAME_MS).ceil().min(GRAPH_HEIGHT);
            let color =
                [palette::GREEN, palette::GOLD, palette::RED][((2.0 * ms / FRAME_MS) as usize).min(2)];
            frame.fill(Rect::new(graph.x + place as f32, graph.bottom() - height, 1.0, height), color);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_shows_the_rate_the_mean_and_the_worst() {
        let mut frame_times =
            FrameTimes::if_wanted(&Config::parse("display.frame_times = true", &[]).unwrap(), false).unwrap();
        let start = frame_times.since;
        for frame in 1..=150 {
            frame_times.count(
                start + Duration::from_millis(20 * frame),
                Duration::from_millis(if frame == 99 { 14 } else { 2 }),
            );
        }
        let mut frame = Frame::new(vec2(640.0, 360.0));
        frame_times.draw(&mut frame);
        assert_eq!(
            frame.labels().map(|(text, _)| text).collect::<Vec<_>>(),
            ["50 fps, Software", "2.1 ms, worst 14.0"]
        );
        assert!(FrameTimes::if_wanted(&Config::default(), false).is_none());
    }
}
