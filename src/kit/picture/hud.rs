//! The pieces of the scoreboard that a game draws for itself.

use std::fmt::{self, Display};

use super::{Color, Frame, Pen, palette};
use crate::kit::rect::{FIELD, Rect, STAGE};
use crate::kit::{Seat, TICKS_PER_SECOND};

/// Ticks as minutes and seconds, rounded up.
pub struct Clock(pub u32);

impl Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0.div_ceil(TICKS_PER_SECOND);
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)
    }
}

/// Covers whatever has strayed behind the top plates.
pub fn strip(frame: &mut Frame) {
    frame.fill(Rect { h: FIELD.y, ..STAGE }, palette::NIGHT);
}

pub fn top_area(seat: Seat) -> Rect {
    Rect::new([5.0, 104.0, 281.0, 380.0][seat], 2.0, 95.0, 26.0)
}

pub const MIDDLE: Rect = Rect::new(203.0, 2.0, 74.0, 26.0);

/// Two short lines on a plate of the top row.
pub fn readout(frame: &mut Frame, plate: Rect, label: impl Display, color: Color, value: impl Display) {
    frame.plate(plate, palette::EDGE);
    frame.text(plate.below_top(4.0), Pen::center(palette::MIST).within(plate.w - 4.0), label);
    frame.text(plate.below_top(15.0), Pen::center(color).within(plate.w - 4.0), value);
}
