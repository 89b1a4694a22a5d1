//! How the champion fills the Classic board.
//!
//! It keeps a circuit through every cell, with its body along it, so it can always follow that.
//! Before each step it rewires the empty part to bring the food nearer.

use super::super::rules::body::Snake;
use super::super::rules::world::World;
use crate::kit::{Cell, Dir, cell};

pub struct Circuit {
    side: i32,
    /// From the head on, so that the body comes last.
    cells: Vec<Cell>,
    /// Each cell's place in `cells`.
    places: Vec<usize>,
    spare: Vec<Cell>,
}

impl Circuit {
    /// A helix round the wrapping field, which closes whether its side is odd or even. The snake
    /// must still lie along one row, heading right.
    pub fn new(world: &World, snake: &Snake) -> Self {
        let (side, tail) = (world.level.size.x, snake.body[snake.body.len() - 1].at);
        let helix = (0..side * side)
            .map(|step| (tail + cell(step % side - step / side, step / side)).rem_euclid(Cell::splat(side)));
        Self { side, cells: helix.collect(), places: vec![0; (side * side) as usize], spare: Vec::new() }
    }

    fn place(&self, at: Cell) -> usize {
        self.places[(at.y * self.side + at.x) as usize]
    }

    fn renumber(&mut self) {
        self.cells
            .iter()
            .enumerate()
            .for_each(|(place, at)| self.places[(at.y * self.side + at.x) as usize] = place);
    }

    pub fn steer(&mut self, world: &World, snake: &Snake) -> Dir {
        let head = snake.mover.cell;
        let passed = self.cells.iter().position(|&at| at == head).unwrap_or(0);
        self.cells.rotate_left(passed);
        self.renumber();
        if let Some(food) = world.food.first() {
            let last_free = self.cells.len() - snake.body.len();
            self.shorten(world, food.at, last_free, snake.mover.heading);
        }
        Dir::ALL
            .into_iter()
            .find(|&dir| world.level.step(head, dir) == self.cells[1])
            .unwrap_or(snake.mover.heading)
    }

    /// Makes the one rewiring near the head that saves the most steps to the food.
    fn shorten(&mut self, world: &World, food: Cell, last_free: usize, heading: Dir) {
        const REACH: usize = 3;
        let goal = self.place(food);
        let beside = |place: usize| Dir::ALL.map(|dir| self.place(world.level.step(self.cells[place], dir)));
        let touch = |a: usize, b: usize| beside(a).contains(&(b % self.cells.len()));
        let mut best = (0, Rewiring::None);
        for from in 0..goal.min(REACH) {
            for to in beside(from).into_iter().filter(|&to| to > from + 1 && to <= last_free) {
                if from == 0 && self.cells[to] == world.level.step(self.cells[0], heading.opposite()) {
                    continue;
                }
                if to >= goal && touch(from + 1, to + 1) {
                    let saved = (2 * goal).saturating_sub(from + 1 + to);
                    best = best.max((saved, Rewiring::Reverse { from, to }));
                }
                if to > goal || to - from - 1 <= best.0 || !touch(from + 1, to - 1) {
                    continue;
                }
                // The stretch that is skipped closes into a loop, to be let in again beyond the food.
                let mut joins = (from + 1..to - 1).flat_map(|cut| beside(cut + 1).map(|after| (cut, after)));
                if let Some((cut, after)) =
                    joins.find(|&(cut, after)| (goal..=last_free).contains(&after) && touch(cut, after + 1))
                {
                    best = (to - from - 1, Rewiring::Defer { from, to, cut, after });
                }
            }
        }
        match best.1 {
            Rewiring::None => {}
            Rewiring::Reverse { from, to } => self.cells[from + 1..=to].reverse(),
            Rewiring::Defer { from, to, cut, after } => {
                self.spare.clear();
                for stretch in
                    [0..from + 1, to..after + 1, cut + 1..to, from + 1..cut + 1, after + 1..self.cells.len()]
                {
                    self.spare.extend(&self.cells[stretch]);
                }
                std::mem::swap(&mut self.cells, &mut self.spare);
            }
        }
    }
}

/// Places are along the circuit, and `from` is joined straight to `to`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rewiring {
    None,
    /// What lay between them is ridden backward.
    Reverse {
        from: usize,
        to: usize,
    },
    /// What lay between them is opened after `cut`, and ridden after `after`.
    Defer {
        from: usize,
        to: usize,
        cut: usize,
        after: usize,
    },
}
