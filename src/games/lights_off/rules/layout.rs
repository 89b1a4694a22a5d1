//! Where each building and lamp is on the field, for drawing them and for aiming clicks.

use super::puzzle::Move;

use super::world::{Contest, World};
use crate::kit::{Cell, Rect, Seat, Stage, Vec2, cell, vec2};

/// The sizes that a lamp's window is drawn at.
pub const PITCHES: [i32; 12] = [14, 17, 20, 23, 26, 28, 30, 35, 40, 46, 54, 64];

/// The ground floor of a building, which has its door and its words.
pub const LOBBY: f32 = 26.0;
/// The wall round the lamps.
pub const WALL: f32 = 5.0;

/// A race has a wider one, for its track.
pub fn street(world: &World) -> f32 {
    world.stage.size().y - if matches!(world.contest, Contest::Race { .. }) { 44.0 } else { 22.0 }
}

/// Where the buildings of the upper row stand, if there are two rows.
pub fn terrace(world: &World) -> Option<f32> {
    (world.stage == Stage::Tall && world.roster.seats().count() > 2)
        .then(|| (street(world).midpoint(world.stage.header().h) - 2.0).floor())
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
    pub lobby: Rect,
    pub lamps: Rect,
    /// A place in [`PITCHES`].
    pub size: usize,
    cells: Cell,
    buttons: Option<[Rect; 2]>,
}

impl Site {
    pub fn of(seat: Seat, world: &World) -> Option<Self> {
        let cells = world.puzzles[seat].as_ref()?.wiring.size;
        let (stage, count) = (world.stage, world.roster.seats().count());
        let place = world.roster.seats().filter(|&other| other < seat).count();
        let (column, columns) = if terrace(world).is_some() { (place / 2, 2) } else { (place, count) };
        let (top, ground) = match terrace(world) {
            Some(terrace) if place.is_multiple_of(2) => (stage.header().h, terrace),
            Some(terrace) => (terrace + 4.0, street(world)),
            // A lone player's tallies are above the building on a tall stage, and beside it on the others.
            None if count == 1 && stage == Stage::Tall => (126.0, street(world)),
            None => (stage.header().h + 8.0, street(world)),
        };
        let width = if count == 1 {
            stage.pick([350.0, 300.0, 330.0])
        } else {
            stage.size().x / columns as f32 - 4.0
        };
        let room = vec2(width, ground - LOBBY - top) - 2.0 * WALL;
        let size = PITCHES
            .iter()
            .rposition(|&pitch| (cells * pitch).as_vec2().cmple(room).all())
            .expect("the smallest always fits");
        let (lamps, x) =
            ((cells * PITCHES[size]).as_vec2(), stage.size().x * (column as f32 + 0.5) / columns as f32);
        let lobby = (lamps.x + 30.0).max(170.0).min(width - 2.0);
        Some(Self {
            lobby: Rect::new((x - lobby / 2.0).floor(), ground - LOBBY, lobby, LOBBY),
            lamps: Rect::at(vec2((x - lamps.x / 2.0).floor(), ground - LOBBY - 2.0 - lamps.y), lamps),
            size,
            cells,
            buttons: matches!(world.contest, Contest::Run { .. }).then(|| buttons(stage)),
        })
    }

    pub fn pitch(&self) -> f32 {
        PITCHES[self.size] as f32
    }

    pub fn lamp(&self, index: usize) -> Rect {
        Rect::at(
            self.lamps.corner()
                + cell(index as i32 % self.cells.x, index as i32 / self.cells.x).as_vec2() * self.pitch(),
            vec2(self.pitch(), self.pitch()),
        )
    }

    pub fn roof(&self) -> Vec2 {
        self.lamps.below_top(-WALL)
    }

    pub fn move_at(&self, at: Vec2) -> Option<Move> {
        let lamp = (0..self.cells.element_product() as usize).find(|&lamp| self.lamp(lamp).contains(at));
        let button = self.buttons.and_then(|areas| areas.iter().position(|area| area.contains(at)));
        lamp.map(Move::Lamp).or(button.map(|button| [Move::Undo, Move::Hint][button]))
    }
}
