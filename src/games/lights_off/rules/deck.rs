//! The boards of a match, dealt before it starts so that everyone gets the same ones.

use super::solver::{Mask, Square};
use crate::kit::Dice;

/// The side and the par of each board of a run.
#[rustfmt::skip]
const RUN: [(i32, u32); 30] = [
    (3, 1), (3, 2), (4, 2), (5, 2), (3, 3), (4, 3), (5, 3), (6, 3), (4, 4), (5, 4),
    (7, 4), (4, 5), (6, 5), (5, 5), (7, 6), (5, 6), (6, 7), (7, 7), (5, 7), (7, 8),
    (6, 8), (5, 9), (7, 9), (6, 10), (7, 10), (5, 11), (6, 12), (7, 13), (6, 14), (7, 15),
];
/// A race's are stretched over its length, and stay small enough for four to fit side by side.
const RACE: [(i32, u32); 8] = [(3, 2), (4, 2), (5, 3), (4, 3), (5, 3), (5, 4), (4, 4), (5, 5)];
const FIRST_CLASSIC: &str = "xooxx ooxox oxoxo xoxoo xxoox";

#[derive(Clone, Copy, Debug)]
pub struct StartingBoard {
    pub square: &'static Square,
    pub lit: Mask,
}

fn deal((side, par): (i32, u32), dice: &mut Dice) -> StartingBoard {
    StartingBoard { square: Square::of(side), lit: Square::of(side).deal(par, dice) }
}

pub fn run(dice: &mut Dice) -> Vec<StartingBoard> {
    RUN.into_iter().map(|board| deal(board, dice)).collect()
}

pub fn race(boards: usize, dice: &mut Dice) -> Vec<StartingBoard> {
    (0..boards).map(|board| deal(RACE[board * RACE.len() / boards], dice)).collect()
}

pub fn classic(boards: usize, side: i32, dice: &mut Dice) -> Vec<StartingBoard> {
    let square = Square::of(side);
    let first = FIRST_CLASSIC.replace(' ', "").match_indices('x').map(|(index, _)| 1 << index).sum();
    let lit = |board| if board == 0 && side == 5 { first } else { square.deal_any(dice) };
    (0..boards).map(lit).map(|lit| StartingBoard { square, lit }).collect()
}
