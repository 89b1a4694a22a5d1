//! Where each building and lamp is on the field, for drawing them and for aiming clicks.

use super::puzzle::Move;
use super::solver::Square;
use super::world::{Contest, World};
use crate::kit::{Rect, Seat, Stage, Vec2, vec2};

/// The sizes that a lamp's window is drawn at.
pub const PITCHES: [i32; 11] = [14, 17, 20, 23, 26, 28, 32, 38, 44, 52, 64];

pub fn street(stage: Stage) -> f32 {
    stage.size().y - 22.0
}

/// Where the buildings of the upper row stand, if there are two rows.
pub fn terrace(world: &World) -> Option<f32> {
    (world.stage == Stage::Tall && world.roster.seats().count() > 2).then_some(260.0)
}

/// A lone player's undo and hint.
pub fn buttons(stage: Stage) -> [Rect; 2] {
    [0.0, 1.0].map(|place| match stage {
        Stage::Tall => Rect::new(184.0 + 86.0 * place, 64.0, 80.0, 52.0),
        _ => Rect::new(stage.pick([510.0, 398.0, 0.0]), 188.0 + 58.0 * place, 76.0, 52.0),
    })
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
        let (stage, count) = (world.stage, world.roster.seats().count());
        let place = world.roster.seats().filter(|&other| other < seat).count();
        let (room, top): (i32, f32) = stage.pick([
            [(266, 0.0), (228, 50.0), (192, 62.0), (144, 84.0)],
            [(266, 0.0), (192, 62.0), (132, 84.0), (104, 92.0)],
            [(240, 0.0), (162, 150.0), (140, 270.0), (140, 270.0)],
        ])[count - 1];
        let rise =
            terrace(world).filter(|_| place.is_multiple_of(2)).map_or(0.0, |terrace| street(stage) - terrace);
        let (street, top) = (street(stage) - rise, top - rise);
        let (column, columns) = if terrace(world).is_some() { (place / 2, 2) } else { (place, count) };
        let size =
            PITCHES.iter().rposition(|pitch| pitch * square.side <= room).expect("the smallest always fits");
        let width = (PITCHES[size] * square.side) as f32;
        let x = stage.size().x * (column as f32 + 0.5) / columns as f32;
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
            buttons: matches!(world.contest, Contest::Run { .. }).then(|| buttons(stage)),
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
