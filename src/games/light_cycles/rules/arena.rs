//! The floors that rounds are ridden on.

use std::sync::LazyLock;

use rand::seq::SliceRandom;
use serde::Deserialize;

use super::super::settings::CLASSIC_SIZE;
use super::gate::Gate;
use crate::kit::board::Cells;
use crate::kit::{Cell, Dice, Dir, Mode, PerSeat, Setup, Stage, cell};

const START_INSET: i32 = 6;

#[derive(Deserialize)]
struct Plans {
    arena: Vec<Plan>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plan {
    name: String,
    floor: Floor,
    #[serde(default)]
    wide: Quarter,
    #[serde(default)]
    standard: Quarter,
    #[serde(default)]
    tall: Quarter,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Quarter {
    blocks: Vec<[i32; 4]>,
    strips: Vec<[i32; 4]>,
    portals: Vec<[i32; 4]>,
    gates: Vec<[i32; 6]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Floor {
    Grid,
    Hexagons,
    Diamonds,
    Bricks,
    Chevrons,
    Circuit,
    Waves,
    Stars,
    Rings,
}

static PLANS: LazyLock<Plans> = LazyLock::new(|| {
    toml::from_str(crate::asset!("light-cycles/arenas.toml")).expect("arenas.toml is well formed")
});

/// A corner and a size.
pub type Piece = (Cell, Cell);

#[derive(Clone, Debug)]
pub struct Arena {
    pub name: &'static str,
    pub pattern: Floor,
    pub stage: Stage,
    pub size: Cell,
    pub blocks: Vec<Piece>,
    pub strips: Vec<Piece>,
    pub portals: Vec<Piece>,
    pub gates: Vec<Gate>,
}

pub fn covers(pieces: &[Piece], at: Cell) -> bool {
    pieces.iter().any(|&(corner, size)| at.cmpge(corner).all() && at.cmplt(corner + size).all())
}

impl Arena {
    /// The arenas of a match. People start on the open one, as the easiest to learn on.
    pub fn for_match(setup: &Setup, dice: &mut Dice) -> Vec<Arena> {
        let mut arenas = Self::arcade(setup.stage());
        if setup.mode == Mode::Classic {
            let size = Cell::splat(setup.settings.number(&CLASSIC_SIZE) as i32);
            return vec![Arena { name: "Classic", size, ..arenas.swap_remove(0) }];
        }
        arenas[usize::from(setup.people_count() > 0)..].shuffle(dice);
        arenas
    }

    pub fn arcade(stage: Stage) -> Vec<Arena> {
        let size = stage.pick([cell(62, 32), cell(58, 40), cell(42, 50)]);
        let pieces = |quarter: &[[i32; 4]]| {
            quarter.iter().flat_map(|&[x, y, w, h]| mirrored(cell(x, y), cell(w, h), size)).collect()
        };
        let arena = |plan: &'static Plan| {
            let quarter = stage.pick([&plan.wide, &plan.standard, &plan.tall]);
            Arena {
                name: &plan.name,
                pattern: plan.floor,
                stage,
                size,
                blocks: pieces(&quarter.blocks),
                strips: pieces(&quarter.strips),
                portals: pieces(&quarter.portals),
                gates: quarter.gates.iter().flat_map(|&numbers| Gate::mirrored(numbers, size)).collect(),
            }
        };
        PLANS.arena.iter().map(arena).collect()
    }

    /// The cells that can be ridden once `rings` of wall have closed in.
    pub fn floor(&self, rings: i32) -> Cells {
        let inside = Cells::rectangle(Cell::splat(rings), self.size - 2 * rings);
        self.blocks
            .iter()
            .chain(&self.portals)
            .fold(inside, |floor, &(corner, size)| &floor - &Cells::rectangle(corner, size))
    }

    /// Where a step leads, through a portal if there is one.
    pub fn step(&self, from: Cell, dir: Dir) -> Cell {
        let next = from + dir.step();
        if !covers(&self.portals, next) {
            return next;
        }
        let mut beyond = (0..).map(|steps| self.size - 1 - next + dir.step() * steps);
        beyond.find(|&at| !covers(&self.portals, at)).unwrap_or(next)
    }

    /// Opposite corners first, so that two riders start as far apart as they can.
    pub fn starts(&self) -> PerSeat<(Cell, Dir)> {
        let (near, far) = (START_INSET, self.size - 1 - START_INSET);
        let corners = [cell(near, near), far, cell(far.x, near), cell(near, far.y)];
        corners.map(|at| (at, if at.x == near { Dir::Right } else { Dir::Left }))
    }

    /// A pinwheel round the middle of an open arena, so that the riders meet at once.
    pub fn close_starts(&self) -> PerSeat<(Cell, Dir)> {
        [
            (cell(-12, -4), Dir::Right),
            (cell(11, 3), Dir::Left),
            (cell(3, -12), Dir::Down),
            (cell(-4, 11), Dir::Up),
        ]
        .map(|(offset, heading)| (self.size / 2 + offset, heading))
    }
}

/// A block and its reflections in both centre lines. One that touches a centre line becomes a
/// single piece with its reflection.
fn mirrored(corner: Cell, size: Cell, arena: Cell) -> Vec<Piece> {
    let spans = |start: i32, length: i32, whole: i32| match start + length == whole / 2 {
        true => vec![(start, 2 * length)],
        false => vec![(start, length), (whole - start - length, length)],
    };
    let rows = spans(corner.y, size.y, arena.y);
    let columns = spans(corner.x, size.x, arena.x);
    columns.iter().flat_map(|&(x, w)| rows.iter().map(move |&(y, h)| (cell(x, y), cell(w, h)))).collect()
}
