//! Bots. Each presses from a shortest solution when it can see that far, and otherwise chases the
//! lights down a plain board, as people learn to, or thinks for much longer.

use super::rules::LightsOff;
use super::rules::puzzle::Puzzle;
use super::rules::solver::{Mask, bits};
use crate::kit::{Bot, Control, Controls, Dice, Dir, RngExt, Seat, Skill};

/// How a skill plays. Times are in ticks.
struct Style {
    /// The longest solution that it can see whole.
    sight: u32,
    /// Thought before a press, for each press that is still to be made.
    thought: u32,
    /// From one cell to the next.
    stride: u32,
    /// How often it is tempted by the press that puts out the most lamps.
    greed: f64,
}

const STYLES: [Style; 4] = [
    Style { sight: 5, thought: 75, stride: 22, greed: 0.6 },
    Style { sight: 7, thought: 42, stride: 16, greed: 0.35 },
    Style { sight: 10, thought: 24, stride: 11, greed: 0.15 },
    Style { sight: u32::MAX, thought: 6, stride: 6, greed: 0.0 },
];

pub struct LampBot {
    seat: Seat,
    style: &'static Style,
    dice: Dice,
    /// The board that its plan is for, as its last press left it.
    board: Option<(usize, Mask)>,
    /// The presses that it has decided on.
    plan: Mask,
    /// A tempting press, which it will see through and take back.
    slip: Option<usize>,
    /// It does not fall for the same board twice.
    fooled_by: Mask,
    wait: u32,
}

impl Bot<LightsOff> for LampBot {
    fn new(seat: Seat, skill: Skill, dice: Dice) -> Self {
        let style = &STYLES[skill as usize];
        Self { seat, style, dice, board: None, plan: 0, slip: None, fooled_by: 0, wait: 0 }
    }

    fn play(&mut self, game: &LightsOff) -> Controls {
        let mut controls = Controls::default();
        let is_open = |puzzle: &&Puzzle| !game.world.is_waiting() && !puzzle.is_solved();
        let Some(puzzle) = game.world.puzzles[self.seat].as_ref().filter(is_open) else { return controls };
        let board = Some((game.world.boards[self.seat], puzzle.lit));
        if std::mem::replace(&mut self.board, board) != board {
            self.plan = 0;
            self.slip = None;
            self.wait = 0;
        }
        // It takes a hint as soon as it has seen it.
        if let Some(hint) = puzzle.hint.filter(|&hint| self.plan != 1 << hint) {
            self.plan = 1 << hint;
            self.slip = None;
            self.wait = self.style.stride + 12;
        }
        match (self.wait, puzzle.nearest(self.plan)) {
            (1.., _) => self.wait -= 1,
            _ if let Some(gift) = puzzle.nearest(puzzle.gifts) => {
                self.walk(gift, puzzle).into_iter().for_each(|dir| controls.tap(dir.into()))
            }
            (0, None) => self.think(puzzle),
            (0, Some(lamp)) => controls.tap(self.reach(lamp, puzzle)),
        }
        controls
    }
}

impl LampBot {
    fn pause(&mut self, ticks: u32) {
        self.wait = self.dice.random_range(ticks / 2..=ticks * 3 / 2);
    }

    /// The next move toward a lamp, unless the cursor is there.
    fn walk(&mut self, lamp: usize, puzzle: &Puzzle) -> Option<Dir> {
        self.pause(self.style.stride);
        let way = puzzle.wiring.cell(lamp) - puzzle.cursor;
        Dir::ALL.into_iter().find(|dir| dir.step().dot(way) > 0)
    }

    fn reach(&mut self, lamp: usize, puzzle: &Puzzle) -> Control {
        if let Some(dir) = self.walk(lamp, puzzle) {
            return dir.into();
        }
        self.board.iter_mut().for_each(|(_, lit)| *lit ^= puzzle.wiring.flipped_by(1 << lamp));
        self.plan &= !(1 << lamp);
        if self.slip.take_if(|slip| *slip == lamp).is_some() {
            self.plan |= 1 << lamp;
            self.pause(2 * self.style.thought);
        }
        Control::A
    }

    fn think(&mut self, puzzle: &Puzzle) {
        let (wiring, solution) = (&puzzle.wiring, puzzle.solution());
        let beyond_sight = solution.count_ones().saturating_sub(self.style.sight);
        if beyond_sight > 0 && wiring.is_plain() {
            return self.chase(puzzle);
        }
        self.pause(self.style.thought * (solution.count_ones().min(5) + 4 * beyond_sight));
        let left_lit = |&lamp: &usize| (puzzle.lit ^ wiring.flipped_by(1 << lamp)).count_ones();
        let tempting = bits(wiring.pressable() & !solution)
            .min_by_key(left_lit)
            .filter(|lamp| left_lit(lamp) < puzzle.lit.count_ones());
        self.slip = tempting.filter(|_| {
            self.fooled_by != puzzle.lit
                && solution.count_ones() > 1
                && self.dice.random_bool(self.style.greed)
        });
        self.fooled_by = puzzle.lit;
        self.plan = self.slip.or(puzzle.nearest(solution)).map_or(0, |lamp| 1 << lamp);
    }

    /// Presses below each lit lamp of the first lit row. What is left in the last row tells which
    /// of the top row to press before chasing again.
    fn chase(&mut self, puzzle: &Puzzle) {
        let side = puzzle.wiring.size.x as u32;
        let (top_row, row): (Mask, _) = ((1 << side) - 1, puzzle.lit.trailing_zeros() / side);
        let is_last = row + 1 == puzzle.wiring.size.y as u32;
        self.plan = if is_last {
            puzzle.solution() & top_row
        } else {
            (puzzle.lit & top_row << (row * side)) << side
        };
        self.pause(self.style.thought * if is_last { 4 } else { 1 });
    }
}
