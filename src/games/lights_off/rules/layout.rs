//! Where each building and lamp is on the field, for drawing them and for aiming clicks.

use super::puzzle::Move;
use super::solver::Square;
use super::world::{Contest, World};
use crate::kit::{Rect, Seat, Vec2, vec2};

/// The sizes that a lamp's window is drawn at.
pub const PITCHES: [i32; 9] = [14, 17, 20, 26, 32, 38, 44, 52, 64];

pub fn street(field: Rect) -> f32 {
    field.bottom() - 22.0
}

/// A lone player's undo and hint.
pub fn buttons(field: Rect) -> [Rect; 2] {
    [160.0, 106.0].map(|above| Rect::new(field.right() - 82.0, field.bottom() - above, 76.0, 44.0))
}

#[derive(Clone, Copy)]
pub struct Site {
    pub building: Rect,
    pub lamps: Rect,
    /// A place in [`PITCHES`].
    pub size: usize,
    square: &'static Square,
    buttons: Option<[Rect; 2]>,
}

impl Site {
    pub fn of(seat: Seat, world: &World) -> Option<Self> {
        let square = world.puzzles[seat].as_ref()?.square;
        let street = street(world.field);
        let count = world.roster.seats().count();
        let place = world.roster.seats().filter(|&other| other < seat).count();
        let (room, top): (i32, f32) = [(266, 58.0), (192, 62.0), (132, 84.0), (104, 92.0)][count - 1];
        let size =
            PITCHES.iter().rposition(|pitch| pitch * square.side <= room).expect("the smallest always fits");
        let width = (PITCHES[size] * square.side) as f32;
        let x = world.field.w * (place as f32 + 0.5) / count as f32;
        // A lone building is only as large as its board, and stands on the street.
        let (wall, top) =
            if count == 1 { (width + 24.0, street - 26.0 - width - 8.0) } else { (room as f32 + 10.0, top) };
        let lamps_top =
            if count == 1 { top + 8.0 } else { top + 6.0 + ((room as f32 - width) / 2.0).floor() };
        Some(Self {
            building: Rect::new((x - wall / 2.0).floor(), top, wall, street - top),
            lamps: Rect::new((x - width / 2.0).floor(), lamps_top, width, width),
            size,
            square,
            buttons: matches!(world.contest, Contest::Run { .. }).then(|| buttons(world.field)),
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

    pub fn move_at(&self, at: Vec2) -> Option<Move> {
        let lamp = self.square.index(((at - self.lamps.corner()) / self.pitch()).floor().as_ivec2());
        let button = self.buttons.and_then(|areas| areas.iter().position(|area| area.contains(at)));
        lamp.map(Move::Lamp).or(button.map(|button| [Move::Undo, Move::Hint][button]))
    }
}
