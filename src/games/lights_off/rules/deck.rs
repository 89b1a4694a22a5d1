//! The boards of a match, dealt before it starts so that everyone gets the same ones.

use std::sync::{Arc, LazyLock};

use rand::seq::IteratorRandom;
use serde::Deserialize;

use super::lamp::{Lamp, Shape};
use super::solver::{Mask, Wiring, bits};
use crate::kit::{Cell, Dice, Stage, cell};

/// A wiring with more than this is drawn again, since finding par looks at each.
const MOST_SOLUTIONS: u64 = 64;
const FIRST_CLASSIC: &str = "xooxx ooxox oxoxo xoxoo xxoox";

#[derive(Deserialize)]
struct Plans {
    run: Vec<Plan>,
    race: Vec<Plan>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plan {
    size: [i32; 2],
    par: u32,
    #[serde(default)]
    shape: Shape,
    #[serde(default)]
    lamps: Vec<Lamp>,
}

static PLANS: LazyLock<Plans> = LazyLock::new(|| {
    toml::from_str(crate::asset!("lights-off/boards.toml")).expect("boards.toml is well formed")
});

#[derive(Clone, Debug)]
pub struct StartingBoard {
    pub wiring: Arc<Wiring>,
    pub lit: Mask,
    pub shape: Shape,
    pub lesson: Option<&'static str>,
}

/// One try at a board of this par, whose shortest solution uses a lamp that is special, if it has any.
fn try_deal(
    size: Cell,
    shape: Shape,
    specials: &[Lamp],
    par: u32,
    dice: &mut Dice,
) -> Option<(Wiring, Mask)> {
    let mut lamps: Vec<_> = (0..size.element_product())
        .map(|index| shape.has(cell(index % size.x, index / size.x), size).then_some(Lamp::Plain))
        .collect();
    for &special in specials {
        let place = (0..lamps.len()).filter(|&place| lamps[place] == Some(Lamp::Plain)).choose(dice)?;
        lamps[place] = Some(special);
    }
    let wiring = Some(Wiring::new(size, lamps)).filter(|wiring| wiring.solution_count() <= MOST_SOLUTIONS)?;
    let lit = wiring.flipped_by(
        bits(wiring.pressable()).sample(dice, par as usize).into_iter().map(|index| 1 << index).sum(),
    );
    let solution = wiring.shortest(lit).filter(|solution| solution.count_ones() == par)?;
    let involved = solution | (lit & wiring.those(|lamp| lamp == Lamp::Locked));
    (specials.is_empty() || involved & wiring.those(|lamp| lamp != Lamp::Plain) != 0).then_some((wiring, lit))
}

/// A board brings in at most one new thing, and then teaches it.
fn deal<'a>(
    plans: impl Iterator<Item = &'a Plan>,
    fit: impl Fn(Cell) -> Cell,
    dice: &mut Dice,
) -> Vec<StartingBoard> {
    let (mut lamps_seen, mut shapes_seen) = (Vec::new(), vec![Shape::Block]);
    let board = |plan: &Plan| {
        let (shape, specials, lesson) = match plan.lamps.iter().find(|lamp| !lamps_seen.contains(*lamp)) {
            Some(&new) => (Shape::Block, vec![*lamps_seen.push_mut(new)], Some(new.lesson())),
            None if !shapes_seen.contains(&plan.shape) => {
                (*shapes_seen.push_mut(plan.shape), Vec::new(), Some(Shape::LESSON))
            }
            None => (plan.shape, plan.lamps.clone(), None),
        };
        let par = if lesson.is_some() { 1 } else { plan.par };
        let mut tries =
            std::iter::repeat_with(|| try_deal(fit(plan.size.into()), shape, &specials, par, dice))
                .take(100_000);
        let (wiring, lit) =
            tries.find_map(|board| board).expect("boards.toml asks only for pars that can be had");
        StartingBoard { wiring: wiring.into(), lit, shape, lesson }
    };
    plans.map(board).collect()
}

pub fn run(stage: Stage, dice: &mut Dice) -> Vec<StartingBoard> {
    let fit = |size: Cell| stage.pick([size + cell(i32::from(size.x >= 6), 0), size, cell(size.y, size.x)]);
    deal(PLANS.run.iter(), fit, dice)
}

pub fn race(boards: usize, stage: Stage, dice: &mut Dice) -> Vec<StartingBoard> {
    let plans = (0..boards).map(|board| &PLANS.race[board * PLANS.race.len() / boards]);
    deal(plans, |size| size.min(stage.pick([cell(5, 7), cell(4, 7), cell(5, 5)])), dice)
}

pub fn classic(boards: usize, side: i32, dice: &mut Dice) -> Vec<StartingBoard> {
    let wiring = Arc::new(Wiring::plain(side));
    let first = FIRST_CLASSIC.replace(' ', "").match_indices('x').map(|(index, _)| 1 << index).sum();
    let lit = |board| if board == 0 && side == 5 { first } else { wiring.deal_any(dice) };
    (0..boards)
        .map(lit)
        .map(|lit| StartingBoard { wiring: wiring.clone(), lit, shape: Shape::Block, lesson: None })
        .collect()
}
