//! The floors that rounds are ridden on.

use std::sync::LazyLock;

use rand::seq::SliceRandom;
use serde::Deserialize;

use super::settings::CLASSIC_SIZE;
use crate::kit::board::{Cell, Cells, Dir, cell};
use crate::kit::picture::{Rect, hud};
use crate::kit::{Dice, Mode, PerSeat, Player, Setup, Vec2, vec2};

const ARCADE_SIZE: Cell = cell(58, 40);
const START_INSET: i32 = 6;

#[derive(Deserialize)]
struct Plans {
    arena: Vec<Plan>,
}

#[derive(Deserialize)]
struct Plan {
    name: String,
    /// Column, row, width and height, in the top left quarter.
    blocks: Vec<[i32; 4]>,
}

static PLANS: LazyLock<Plans> = LazyLock::new(|| {
    toml::from_str(crate::asset!("light-cycles/arenas.toml")).expect("arenas.toml is well formed")
});

#[derive(Clone)]
pub struct Arena {
    pub name: &'static str,
    /// Its place in the list, which picks its colours.
    pub number: usize,
    pub size: Cell,
    /// The corner and size of each obstacle.
    pub blocks: Vec<(Cell, Cell)>,
    /// Where the field lies on the stage.
    pub field: Rect,
}

impl Arena {
    /// The arenas of a match. People start on the open one, as the easiest to learn on.
    pub fn tour(setup: &Setup, dice: &mut Dice) -> Vec<Arena> {
        if setup.mode == Mode::Classic {
            return vec![Self::classic(setup.settings.number(&CLASSIC_SIZE) as i32)];
        }
        let mut tour = Self::arcade();
        tour[usize::from(setup.players.contains(&Some(Player::Person)))..].shuffle(dice);
        tour
    }

    pub fn classic(side: i32) -> Arena {
        let pixels = (350 / side * side) as f32;
        let field = Rect::at((vec2(480.0, 360.0) - pixels) / 2.0, Vec2::splat(pixels));
        let field = Rect::at(field.corner().floor(), field.size());
        Arena { name: "Classic", number: 0, size: Cell::splat(side), blocks: Vec::new(), field }
    }

    pub fn arcade() -> Vec<Arena> {
        let arena = |(number, plan): (usize, &'static Plan)| {
            let blocks =
                plan.blocks.iter().flat_map(|&[x, y, w, h]| mirrored(cell(x, y), cell(w, h))).collect();
            Arena { name: &plan.name, number, size: ARCADE_SIZE, blocks, field: hud::FIELD }
        };
        PLANS.arena.iter().enumerate().map(arena).collect()
    }

    /// The cells that can be ridden once `rings` of wall have closed in.
    pub fn floor(&self, rings: i32) -> Cells {
        let inside = Cells::rectangle(Cell::splat(rings), self.size - 2 * rings);
        self.blocks.iter().fold(inside, |floor, &(corner, size)| &floor - &Cells::rectangle(corner, size))
    }

    /// Opposite corners first, so that two riders start as far apart as they can.
    pub fn starts(&self) -> PerSeat<(Cell, Dir)> {
        let (near, far) = (START_INSET, self.size - 1 - START_INSET);
        [
            (cell(near, near), Dir::Right),
            (far, Dir::Left),
            (cell(far.x, near), Dir::Left),
            (cell(near, far.y), Dir::Right),
        ]
    }

    pub fn cell_pixels(&self) -> f32 {
        self.field.w / self.size.x as f32
    }

    /// The middle of a cell on the stage, on a whole pixel.
    pub fn center(&self, at: Cell) -> Vec2 {
        (self.field.corner() + (at.as_vec2() + 0.5) * self.cell_pixels()).floor()
    }

    pub fn area(&self, corner: Cell, size: Cell) -> Rect {
        Rect::at(
            self.field.corner() + corner.as_vec2() * self.cell_pixels(),
            size.as_vec2() * self.cell_pixels(),
        )
    }
}

/// A block and its reflections in both centre lines. One that touches a centre line becomes a
/// single piece with its reflection.
fn mirrored(corner: Cell, size: Cell) -> Vec<(Cell, Cell)> {
    let spans = |start: i32, length: i32, whole: i32| match start + length == whole / 2 {
        true => vec![(start, 2 * length)],
        false => vec![(start, length), (whole - start - length, length)],
    };
    let rows = spans(corner.y, size.y, ARCADE_SIZE.y);
    let columns = spans(corner.x, size.x, ARCADE_SIZE.x);
    columns.iter().flat_map(|&(x, w)| rows.iter().map(move |&(y, h)| (cell(x, y), cell(w, h)))).collect()
}
