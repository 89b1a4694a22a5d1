//! The three, two, one that opens a round.

use std::fmt::Display;

use super::picture::{Face, Frame, Pen, Rect, ease, palette};
use super::sound::{Cues, common};
use super::{Seat, Vec2, vec2};

const BEAT_TICKS: u32 = 40;
const BEATS: u32 = 3;
const GO_TICKS: u32 = 26;

#[derive(Clone, Copy, Default)]
pub struct Countdown {
    ticks: u32,
}

impl Countdown {
    /// One that is at its "go" already.
    pub fn ending() -> Self {
        Self { ticks: BEATS * BEAT_TICKS - 1 }
    }

    /// Call it on every tick of the round, so that the "go" can fade.
    pub fn tick(&mut self, cues: &mut Cues) {
        self.ticks = (self.ticks + 1).min(BEATS * BEAT_TICKS + GO_TICKS);
        if self.is_on_beat() {
            cues.play(&common::COUNT);
        } else if self.ticks == BEATS * BEAT_TICKS {
            cues.play(&common::GO);
            Seat::ALL.into_iter().for_each(|seat| cues.rumble(seat, 0.3, 100));
        }
    }

    pub fn is_over(self) -> bool {
        self.ticks >= BEATS * BEAT_TICKS
    }

    pub fn is_on_beat(self) -> bool {
        !self.is_over() && self.ticks % BEAT_TICKS == 1
    }

    /// The number on `center`, under a `title` and a `detail` that slide in.
    pub fn draw(self, frame: &mut Frame, center: Vec2, title: impl Display, detail: impl Display) {
        let age = self.ticks as f32 + frame.between;
        if self.is_over() {
            let left = 1.0 - (age - (BEATS * BEAT_TICKS) as f32) / GO_TICKS as f32;
            if left > 0.0 {
                frame.text(
                    center - vec2(0.0, 14.0),
                    Pen::center(palette::GREEN.faded(2.0 * left)).huge(),
                    "Go!",
                );
            }
            return;
        }
        let heading = center - vec2((260.0 * (1.0 - ease::out(age / 18.0))).round(), 86.0);
        let width = frame.measure(Face::Large, &title).max(frame.measure(Face::Body, &detail));
        if width > 0.0 {
            frame.plate(Rect::around(heading + vec2(0.0, 14.0), vec2(width + 24.0, 44.0)), palette::EDGE);
        }
        frame.text(heading, Pen::center(palette::GOLD).large(), title);
        frame.text(heading + vec2(0.0, 22.0), Pen::center(palette::WHITE), detail);

        let (beat, into_beat) =
            (self.ticks / BEAT_TICKS, age / BEAT_TICKS as f32 - (self.ticks / BEAT_TICKS) as f32);
        let color = [palette::MAGENTA, palette::ORANGE, palette::GOLD][beat as usize];
        frame.glow(center, 56.0, color.faded(0.45 * (1.0 - into_beat)));
        frame.ring(center, 34.0 + 14.0 * ease::out(into_beat), color.faded(1.0 - into_beat));
        let drop = (16.0 * (1.0 - ease::overshoot(into_beat * 3.5))).round();
        frame.text(
            center - vec2(0.0, 30.0 + drop),
            Pen::center(color.lighter(0.3)).face(Face::Giant),
            BEATS - beat,
        );
    }
}
