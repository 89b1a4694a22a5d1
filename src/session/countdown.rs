//! The three, two, one that opens a round.

use crate::kit::prelude::*;

const BEAT_TICKS: u32 = 40;
const BEATS: u32 = 3;
const GO_TICKS: u32 = 26;

#[derive(Clone, Copy, Debug, Default)]
pub struct Countdown {
    ticks: u32,
}

impl Countdown {
    /// Its next tick is the "go".
    pub const ENDING: Self = Self { ticks: BEATS * BEAT_TICKS - 1 };
    pub const OVER: Self = Self { ticks: BEATS * BEAT_TICKS + GO_TICKS };

    pub fn tick(&mut self) {
        self.ticks = (self.ticks + 1).min(Self::OVER.ticks);
    }

    pub fn sound(self, cues: &mut Cues) {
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

    pub fn draw(self, frame: &mut Frame, intro: &Intro) {
        let Intro { drop, ref title, detail } = *intro;
        let field = frame.stage.field();
        let center = field.center() + vec2(0.0, drop);
        let age = self.ticks as f32 + frame.between;
        if self.is_over() {
            let left = 1.0 - (age - (BEATS * BEAT_TICKS) as f32) / GO_TICKS as f32;
            if left > 0.0 {
                let pen = Pen::center(palette::GREEN.faded(2.0 * left)).huge();
                frame.text(center - vec2(0.0, 14.0), pen, "Go!");
            }
            return;
        }
        let heading = center - vec2((260.0 * (1.0 - ease::out(age / 18.0))).round(), 86.0);
        let width =
            frame.measure(Face::Large, title).max(frame.measure(Face::Body, detail)).min(field.w - 30.0);
        if width > 0.0 {
            frame.plate(Rect::around(heading + vec2(0.0, 14.0), vec2(width + 24.0, 44.0)), palette::EDGE);
        }
        frame.text(heading, Pen::center(palette::GOLD).large().within(width), title);
        frame.text(heading + vec2(0.0, 22.0), Pen::center(palette::WHITE), detail);

        let beat = self.ticks / BEAT_TICKS;
        let into_beat = age / BEAT_TICKS as f32 - (self.ticks / BEAT_TICKS) as f32;
        let color = [palette::MAGENTA, palette::ORANGE, palette::GOLD][beat as usize];
        frame.glow(center, 56.0, color.faded(0.45 * (1.0 - into_beat)));
        frame.ring(center, 34.0 + 14.0 * ease::out(into_beat), color.faded(1.0 - into_beat));
        let drop = (16.0 * (1.0 - ease::overshoot(into_beat * 3.5))).round();
        let pen = Pen::center(color.lighter(0.3)).face(Face::Giant);
        frame.text(center - vec2(0.0, 30.0 + drop), pen, BEATS - beat);
    }
}
