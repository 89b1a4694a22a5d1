//! The floors that rounds are ridden on.

use std::sync::LazyLock;

use rand::seq::SliceRandom;
use serde::Deserialize;

use super::super::settings::CLASSIC_SIZE;
use crate::kit::board::Cells;
use crate::kit::{Cell, Dice, Dir, Mode, PerSeat, Setup, Stage, cell};

const START_INSET: i32 = 6;

#[derive(Deserialize)]
struct Plans {
    arena: Vec<Plan>,
}

#[derive(Deserialize)]
struct Plan {
    name: String,
    /// For each stage, the column, row, width and height of each block in the top left quarter.
    wide: Vec<[i32; 4]>,
    standard: Vec<[i32; 4]>,
    tall: Vec<[i32; 4]>,
}

static PLANS: LazyLock<Plans> = LazyLock::new(|| {
    toml::from_str(crate::asset!("light-cycles/arenas.toml")).expect("arenas.toml is well formed")
});

#[derive(Clone, Debug)]
pub struct Arena {
    pub name: &'static str,
    /// Its place in the list, which picks its colours.
    pub number: usize,
    pub stage: Stage,
    pub size: Cell,
    /// The corner and size of each obstacle.
    pub blocks: Vec<(Cell, Cell)>,
}

impl Arena {
    /// The arenas of a match. People start on the open one, as the easiest to learn on.
    pub fn for_match(setup: &Setup, dice: &mut Dice) -> Vec<Arena> {
        if setup.mode == Mode::Classic {
            let size = Cell::splat(setup.settings.number(&CLASSIC_SIZE) as i32);
            return vec![Arena {
                name: "Classic",
                number: 0,
                stage: setup.stage(),
                size,
                blocks: Vec::new(),
            }];
        }
        let mut arenas = Self::arcade(setup.stage());
        arenas[usize::from(setup.people_count() > 0)..].shuffle(dice);
        arenas
    }

    pub fn arcade(stage: Stage) -> Vec<Arena> {
        let size = stage.pick([cell(62, 32), cell(58, 40), cell(42, 50)]);
        let arena = |(number, plan): (usize, &'static Plan)| {
            let blocks = stage
                .pick([&plan.wide, &plan.standard, &plan.tall])
                .iter()
                .flat_map(|&[x, y, w, h]| mirrored(cell(x, y), cell(w, h), size));
            Arena { name: &plan.name, number, stage, size, blocks: blocks.collect() }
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
        let corners = [cell(near, near), far, cell(far.x, near), cell(near, far.y)];
        corners.map(|at| (at, if at.x == near { Dir::Right } else { Dir::Left }))
    }
}

/// A block and its reflections in both centre lines. One that touches a centre line becomes a
/// single piece with its reflection.
fn mirrored(corner: Cell, size: Cell, arena: Cell) -> Vec<(Cell, Cell)> {
    let spans = |start: i32, length: i32, whole: i32| match start + length == whole / 2 {
        true => vec![(start, 2 * length)],
        false => vec![(start, length), (whole - start - length, length)],
    };
    let rows = spans(corner.y, size.y, arena.y);
    let columns = spans(corner.x, size.x, arena.x);
    columns.iter().flat_map(|&(x, w)| rows.iter().map(move |&(y, h)| (cell(x, y), cell(w, h)))).collect()
}
