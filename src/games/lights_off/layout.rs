//! Where each building and lamp is on the stage, for drawing them and for aiming clicks.

use super::contest::{Contest, Format};
use super::puzzle::Touch;
use super::solver::Square;
use crate::kit::picture::{Rect, STAGE};
use crate::kit::{Seat, Vec2, vec2};

/// The sizes that a lamp's window is drawn at.
pub const PITCHES: [i32; 9] = [14, 17, 20, 26, 32, 38, 44, 52, 64];
pub const STREET: f32 = 338.0;
pub const UNDO_BUTTON: Rect = Rect::new(398.0, 200.0, 76.0, 44.0);
pub const HINT_BUTTON: Rect = Rect::new(398.0, 254.0, 76.0, 44.0);

#[derive(Clone, Copy)]
pub struct Site {
    pub building: Rect,
    pub lamps: Rect,
    /// A place in [`PITCHES`].
    pub size: usize,
    square: &'static Square,
    has_buttons: bool,
}

impl Site {
    pub fn of(seat: Seat, contest: &Contest) -> Option<Self> {
        let square = contest.puzzles[seat].as_ref()?.square;
        let count = Seat::filled(&contest.players).count();
        let place = Seat::filled(&contest.players).filter(|&(other, _)| other < seat).count();
        let (room, top): (i32, f32) = [(266, 58.0), (192, 62.0), (132, 84.0), (104, 92.0)][count - 1];
        let size =
            PITCHES.iter().rposition(|pitch| pitch * square.side <= room).expect("the smallest always fits");
        let (width, x) =
            ((PITCHES[size] * square.side) as f32, STAGE.w * (place as f32 + 0.5) / count as f32);
        // A lone building is only as large as its board, and stands on the street.
        let (wall, top) =
            if count == 1 { (width + 24.0, STREET - 26.0 - width - 8.0) } else { (room as f32 + 10.0, top) };
        let lamps_top =
            if count == 1 { top + 8.0 } else { top + 6.0 + ((room as f32 - width) / 2.0).floor() };
        Some(Self {
            building: Rect::new((x - wall / 2.0).floor(), top, wall, STREET - top),
            lamps: Rect::new((x - width / 2.0).floor(), lamps_top, width, width),
            size,
            square,
            has_buttons: matches!(contest.format, Format::Run { .. }),
        })
    }

    pub fn pitch(&self) -> f32 {
        PITCHES[self.size] as f32
    }

    pub fn lamp(&self, index: usize) -> Rect {
        Rect::at(
            self.lamps.corner() + self.square.cell(index).as_vec2() * self.pitch(),
            vec2(self.pitch(), self.pitch()),
        )
    }

    pub fn roof(&self) -> Vec2 {
        self.building.below_top(-14.0)
    }

    pub fn touch(&self, at: Vec2) -> Option<Touch> {
        let lamp = self.square.index(((at - self.lamps.corner()) / self.pitch()).floor().as_ivec2());
        let mut buttons =
            [(UNDO_BUTTON, Touch::Undo), (HINT_BUTTON, Touch::Hint)].into_iter().filter(|_| self.has_buttons);
        lamp.map(Touch::Lamp).or(buttons.find(|(area, _)| area.contains(at)).map(|(_, touch)| touch))
    }
}
