//! The champion's mind, with no cycle attached: it fights while a rival can reach it, and then fills.

use super::fill::Filler;
use super::position::Position;
use super::search::Search;
use crate::kit::board::{Cell, Cells, Dir};
use crate::kit::{Dice, SeedableRng};

/// The filler's cells that take as long as one flood step.
const CELLS_PER_STEP: usize = 12;

pub struct Champion {
    search: Search,
    filler: Filler,
    /// The position that was last looked at, and whether we are alone in it.
    seen: Option<(u64, bool)>,
    dice: Dice,
}

impl Champion {
    pub fn new(seed: u64) -> Self {
        Self {
            search: Search::default(),
            filler: Filler::default(),
            seen: None,
            dice: Dice::seed_from_u64(seed),
        }
    }

    /// Thinks for about `budget` flood steps more on a plain board with one rival, and returns its
    /// best way so far.
    pub fn duel(&mut self, free: &Cells, me: Cell, rival: Cell, budget: u32) -> Option<Dir> {
        let position = Position::plain(free.clone(), me, rival);
        self.think(
            &position,
            me,
            rival,
            Dir::ALL.map(|dir| free.contains(me + dir.step()).then_some(0)),
            budget,
        )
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
        if self.seen.is_none_or(|(key, _)| key != position.key) {
            let is_alone = position.future.is_none() && position.is_sealed_off(me);
            if is_alone {
                self.filler.look(&position.free, me);
            }
            self.seen = Some((position.key, is_alone));
        }
        if let Some((_, true)) = self.seen {
            self.filler.think(budget as usize * CELLS_PER_STEP, &mut self.dice);
            return self.filler.way();
        }
        self.search.think(position, me, rival, biases, budget)
    }
}
