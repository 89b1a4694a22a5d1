//! The ground that snakes move on: walls, portals and edges that wrap.

use crate::kit::board::{Cell, Cells, Dir, cell};
use crate::kit::picture::{Rect, STAGE, hud};
use crate::kit::{PerSeat, Vec2};

const PLANS: &str = crate::asset!("snake/levels.txt");
const ARCADE_SIZE: Cell = cell(29, 20);
/// The size of a cell that the art is drawn for.
pub const CELL_PIXELS: f32 = 16.0;

#[derive(Clone)]
pub struct Level {
    pub name: &'static str,
    /// Its place in the list, which picks its colours.
    pub number: usize,
    pub size: Cell,
    pub walls: Cells,
    /// Each leads to the one that is half a turn round the centre from it.
    pub portals: Cells,
    /// Where the first seat starts. The others start at its reflections.
    start: Cell,
    pub field: Rect,
}

impl Level {
    pub fn classic(side: i32) -> Self {
        let pixels = (side * (340 / side).min(CELL_PIXELS as i32 * if side <= 10 { 2 } else { 1 })) as f32;
        let field = Rect::at(((STAGE.size() - pixels) / 2.0).floor(), Vec2::splat(pixels));
        let (walls, portals) = (Cells::NONE, Cells::NONE);
        Self {
            name: "Classic",
            number: 0,
            size: Cell::splat(side),
            walls,
            portals,
            start: Cell::splat(side / 5),
            field,
        }
    }

    pub fn arcade() -> Vec<Self> {
        PLANS.split("\n\n").skip(1).enumerate().map(|(number, plan)| Self::unfold(number, plan)).collect()
    }

    fn unfold(number: usize, plan: &'static str) -> Self {
        let mut lines = plan.lines();
        let name = lines.next().expect("a level has a name");
        let (walls, portals, size) = (Cells::NONE, Cells::NONE, ARCADE_SIZE);
        let mut level = Self { name, number, size, walls, portals, start: Cell::ZERO, field: hud::FIELD };
        for (line, y) in lines.zip(0..) {
            for (mark, x) in line.chars().zip(0..) {
                let reflections = level.reflections(cell(x, y));
                match mark {
                    '#' => reflections.into_iter().for_each(|at| level.walls.insert(at)),
                    'O' => reflections.into_iter().for_each(|at| level.portals.insert(at)),
                    '>' => level.start = cell(x, y),
                    _ => {}
                }
            }
        }
        level
    }

    /// Opposite corners first, so that two snakes start as far apart as they can.
    fn reflections(&self, at: Cell) -> PerSeat<Cell> {
        let far = self.size - 1 - at;
        [at, far, cell(far.x, at.y), cell(at.x, far.y)]
    }

    /// A pinwheel where the walls leave room for one, so that nobody starts on a collision course.
    pub fn starts(&self) -> PerSeat<(Cell, Dir)> {
        let places = self.reflections(self.start);
        let has_room = self.floor().run(self.start, Dir::Down) >= 5;
        let headings = [
            Dir::Right,
            Dir::Left,
            if has_room { Dir::Down } else { Dir::Left },
            if has_room { Dir::Up } else { Dir::Right },
        ];
        std::array::from_fn(|seat| (places[seat], headings[seat]))
    }

    /// Every cell that a snake or food can be on.
    pub fn floor(&self) -> Cells {
        &(&Cells::rectangle(Cell::ZERO, self.size) - &self.walls) - &self.portals
    }

    /// Where a step leads, round an edge or through a portal.
    pub fn step(&self, from: Cell, dir: Dir) -> Cell {
        let next = (from + dir.step()).rem_euclid(self.size);
        if self.portals.contains(next) {
            (self.size - 1 - next + dir.step()).rem_euclid(self.size)
        } else {
            next
        }
    }

    pub fn cell_pixels(&self) -> f32 {
        self.field.w / self.size.x as f32
    }

    /// The middle of a cell on the stage.
    pub fn center(&self, at: Cell) -> Vec2 {
        self.field.corner() + (at.as_vec2() + 0.5) * self.cell_pixels()
    }
}
