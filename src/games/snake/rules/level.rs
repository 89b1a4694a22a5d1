//! The ground that snakes move on: walls, portals and edges that wrap.

use std::sync::LazyLock;

use serde::Deserialize;

use super::creature::Species;
use crate::kit::board::Cells;
use crate::kit::{Cell, Dir, PerSeat, Stage, cell};

const PLANS: [&str; 3] = [
    crate::asset!("snake/levels-wide.txt"),
    crate::asset!("snake/levels-standard.txt"),
    crate::asset!("snake/levels-tall.txt"),
];

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Biome {
    Garden,
    Desert,
    Glacier,
    Volcano,
}

#[derive(Deserialize)]
struct Tour {
    levels: Vec<Stop>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stop {
    name: String,
    layout: String,
    biome: Biome,
    mice: usize,
    hazards: Vec<Species>,
    boss: Option<Species>,
}

static TOUR: LazyLock<Tour> =
    LazyLock::new(|| toml::from_str(crate::asset!("snake/tour.toml")).expect("tour.toml is well formed"));

#[derive(Clone, Debug)]
pub struct Level {
    pub name: &'static str,
    /// Its place in the tour.
    pub number: usize,
    pub biome: Biome,
    pub mice: usize,
    pub hazards: &'static [Species],
    pub boss: Option<Species>,
    pub stage: Stage,
    pub size: Cell,
    pub walls: Cells,
    /// Each leads to the one that is half a turn round the centre from it.
    pub portals: Cells,
    /// Where the first seat starts. The others start at its reflections.
    start: Cell,
}

impl Level {
    fn empty(name: &'static str, number: usize, size: Cell) -> Self {
        Self {
            name,
            number,
            biome: Biome::Garden,
            mice: 0,
            hazards: &[],
            boss: None,
            stage: Stage::Standard,
            size,
            walls: Cells::NONE,
            portals: Cells::NONE,
            start: size / 5,
        }
    }

    pub fn classic(side: i32) -> Self {
        Self::empty("Classic", 0, Cell::splat(side))
    }

    pub fn arcade(stage: Stage) -> Vec<Self> {
        let size = stage.pick([cell(39, 20), cell(29, 20), cell(21, 25)]);
        let level = |(number, stop): (usize, &'static Stop)| {
            let plan = stage.pick(PLANS).split("\n\n").find(|plan| plan.lines().next() == Some(&stop.layout));
            let Stop { ref name, biome, mice, ref hazards, boss, .. } = *stop;
            Self {
                name,
                stage,
                biome,
                mice,
                hazards,
                boss,
                ..Self::mirrored(number, plan.expect("the tour names only layouts"), size)
            }
        };
        TOUR.levels.iter().enumerate().map(level).collect()
    }

    /// `plan` is a name, and then the top left quarter.
    fn mirrored(number: usize, plan: &'static str, size: Cell) -> Self {
        let mut lines = plan.lines();
        let mut level = Self::empty(lines.next().expect("a level has a name"), number, size);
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
        let [third, fourth] = if has_room { [Dir::Down, Dir::Up] } else { [Dir::Left, Dir::Right] };
        let headings = [Dir::Right, Dir::Left, third, fourth];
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
}
