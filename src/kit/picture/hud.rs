//! The pieces of the scoreboard that a game draws for itself.

use std::fmt::{self, Display};

use glam::vec2;

use super::{Color, Frame, Pen, palette};
use crate::kit::rect::Rect;
use crate::kit::{Seat, Stage, TICKS_PER_SECOND};

/// Ticks as minutes and seconds, rounded up.
pub struct Clock(pub u32);

impl Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0.div_ceil(TICKS_PER_SECOND);
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)
    }
}

pub fn plate(stage: Stage, seat: Seat) -> Rect {
    match stage {
        Stage::Wide => Rect::new([3.0, 139.0, 369.0, 505.0][seat], 2.0, 132.0, 26.0),
        Stage::Standard => Rect::new([2.0, 103.0, 279.0, 380.0][seat], 2.0, 98.0, 26.0),
        Stage::Tall => Rect::at(2.0 + seat.slot() * vec2(220.0, 28.0), vec2(136.0, 26.0)),
    }
}

fn middle(stage: Stage) -> Rect {
    Rect::around(stage.header().center(), stage.pick([vec2(90.0, 26.0), vec2(72.0, 26.0), vec2(78.0, 54.0)]))
}

/// Two short lines on the middle plate.
pub fn readout(frame: &mut Frame, label: impl Display, color: Color, value: impl Display) {
    let plate = middle(frame.stage);
    let pen = |color| Pen::center(color).within(plate.w - 4.0);
    frame.plate(plate, palette::EDGE);
    if frame.stage == Stage::Tall {
        frame.text(plate.below_top(11.0), pen(palette::MIST), label);
        frame.text(plate.below_top(27.0), pen(color).large(), value);
    } else {
        frame.text(plate.below_top(4.0), pen(palette::MIST), label);
        frame.text(plate.below_top(15.0), pen(color), value);
    }
}

/// Takes the whole scoreboard, for words that must not cover play.
pub fn news(frame: &mut Frame, color: Color, title: impl Display, detail: impl Display) {
    let header = frame.stage.header().grown(-1.0);
    let (title_pen, detail_pen) =
        (Pen::center(color.lighter(0.3)), Pen::center(palette::WHITE).within(header.w - 8.0));
    frame.plate(header, color);
    if frame.stage == Stage::Tall {
        frame.text(header.below_top(4.0), title_pen.huge(), title);
        frame.text(header.below_top(38.0), detail_pen.large(), detail);
    } else {
        frame.text(header.below_top(2.0), title_pen.large(), title);
        frame.text(header.below_top(19.0), detail_pen, detail);
    }
}

/// What is left of a boss, along the foot of the scoreboard. With a `name`, it takes the middle plate too.
pub fn boss_gauge(frame: &mut Frame, name: Option<&str>, share: f32) {
    let (header, plate) = (frame.stage.header(), middle(frame.stage));
    frame.meter(Rect { y: header.h - 1.0, h: 2.0, ..header }, share, palette::RED);
    let Some(name) = name.and_then(|name| name.rsplit(' ').next()) else { return };
    let bar = Rect::new(plate.x + 5.0, plate.center().y + 1.0, plate.w - 10.0, (0.34 * plate.h).floor());
    frame.plate(plate, palette::RED);
    frame.text(plate.center() - vec2(0.0, 10.0), Pen::center(palette::WHITE).within(plate.w - 4.0), name);
    frame.meter(bar, share, palette::RED);
    (1..8).for_each(|notch| {
        frame.fill(Rect { x: bar.x + (bar.w * notch as f32 / 8.0).round(), w: 1.0, ..bar }, palette::BLACK)
    });
}
