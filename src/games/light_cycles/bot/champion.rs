//! The champion's choice of way, apart from any cycle: it fights while a rival can reach it, and then fills.

use super::fill::Filler;
use super::position::Position;
use super::search::Search;
use crate::kit::board::Cells;
use crate::kit::{Cell, Dice, Dir, SeedableRng};

/// The filler's cells that take as long as one flood step.
const CELLS_PER_STEP: usize = 12;

pub struct Champion {
    search: Search,
    filler: Filler,
    /// The board that was last looked at: its free cells, the heads and its era.
    seen: Option<(Cells, Cell, Cell, u64)>,
    is_alone: bool,
    dice: Dice,
}

impl Champion {
    /// `memory` is how many positions it can keep in mind. It needs more the longer it thinks.
    pub fn new(seed: u64, memory: usize) -> Self {
        let dice = Dice::seed_from_u64(seed);
        Self { search: Search::new(memory), filler: Filler::default(), seen: None, is_alone: false, dice }
    }

    /// Thinks for about `budget` flood steps more on a plain board with one rival, and returns its
    /// best way so far.
    pub fn duel(&mut self, free: &Cells, me: Cell, rival: Cell, budget: u32) -> Option<Dir> {
        let position = Position::plain(free.clone(), rival);
        let biases = Dir::ALL.map(|dir| free.contains(me + dir.step()).then_some(0));
        self.think(&position, me, rival, biases, budget)
    }

    /// Whether it is sealed off from its rival. Its plan then carries over, and needs little more thought.
    pub fn is_alone(&self) -> bool {
        self.is_alone
    }

    /// Where the walls will close, a long trail is not the aim, so it never turns to filling.
    pub(super) fn think(
        &mut self,
        position: &Position,
        me: Cell,
        rival: Cell,
        biases: [Option<i32>; 4],
        budget: u32,
    ) -> Option<Dir> {
        let board = Some((position.free.clone(), me, rival, position.era));
        if self.seen != board {
            self.seen = board;
            self.is_alone = position.future.is_none() && position.is_sealed_off(me);
            if self.is_alone {
                self.filler.look(&position.free, me);
            } else {
                self.search.look(position, rival);
            }
        }
        if self.is_alone {
            self.filler.think(budget as usize * CELLS_PER_STEP, &mut self.dice);
            return self.filler.way();
        }
        self.search.think(position, me, rival, biases, budget)
    }
}
