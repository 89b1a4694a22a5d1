//! Hazards that patrol, and bosses. Either kills a snake that runs into it, but neither runs into a snake.

use std::collections::VecDeque;

use serde::Deserialize;

use crate::kit::board::Cells;
use crate::kit::{Cell, Dice, Dir, RngExt};

/// A boss loses this much of its tail to a bite, and only that much can be bitten.
pub const TAIL: usize = 2;
const SHORTEST: usize = 8;
const FLEEING_TICKS: u32 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Species {
    /// To and fro.
    Beetle,
    /// Turns right at whatever it meets.
    Crab,
    /// Bounces along diagonals.
    Wisp,
    /// Stalks a snake.
    Spider,
    /// The rest are bosses. This one only wanders.
    Centipede,
    /// What is bitten off it becomes a crab.
    Sandworm,
    /// Hunts, and so keeps its tail away.
    Eel,
    /// Hunts, and sheds wisps.
    Dragon,
}

impl Species {
    pub const ALL: [Species; 8] = {
        use Species::*;
        [Beetle, Crab, Wisp, Spider, Centipede, Sandworm, Eel, Dragon]
    };

    /// How many it takes to beat it. A hazard cannot be bitten.
    pub fn bites(self) -> u32 {
        [0, 0, 0, 0, 4, 5, 5, 6][self as usize]
    }

    pub fn brood(self) -> Option<Species> {
        match self {
            Species::Sandworm => Some(Species::Crab),
            Species::Dragon => Some(Species::Wisp),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Creature {
    pub species: Species,
    /// From the head back, and the cell that its tail has just left.
    pub body: VecDeque<Cell>,
    pub vacated: Cell,
    pub way: Cell,
    /// Since its last step, and from one step to the next.
    pub ticks: u32,
    pub step_ticks: u32,
    /// While these last it can neither hurt nor be bitten.
    pub fleeing_ticks: u32,
}

impl Creature {
    /// It starts curled up in one cell.
    pub fn new(species: Species, at: Cell, bites: u32, dice: &mut Dice) -> Self {
        let way = Dir::ALL[dice.random_range(0..4u32) as usize].step();
        let length = if bites == 0 { 1 } else { TAIL * bites as usize + SHORTEST };
        let way = if species == Species::Wisp { way + way.perp() } else { way };
        Self {
            species,
            body: vec![at; length].into(),
            vacated: at,
            way,
            ticks: 0,
            step_ticks: 1,
            fleeing_ticks: if bites == 0 { 40 } else { FLEEING_TICKS },
        }
    }

    pub fn is_boss(&self) -> bool {
        self.species.bites() > 0
    }

    pub fn is_solid(&self) -> bool {
        self.fleeing_ticks == 0
    }

    /// Its cells that kill, and those that can be bitten.
    pub fn parts(&self) -> (impl Iterator<Item = Cell>, impl Iterator<Item = Cell>) {
        let cells = || self.body.iter().copied().filter(|_| self.is_solid());
        let deadly = self.body.len() - if self.is_boss() { TAIL } else { 0 };
        (cells().take(deadly), cells().skip(deadly))
    }

    pub fn bite(&mut self) {
        self.body.truncate(self.body.len() - TAIL);
        self.vacated = self.body[self.body.len() - 1];
        self.fleeing_ticks = FLEEING_TICKS;
    }

    pub fn is_beaten(&self) -> bool {
        self.is_boss() && self.body.len() <= SHORTEST
    }

    /// Says whether a step is due. `step_ms` is a snake's.
    pub fn advance(&mut self, step_ms: u32) -> bool {
        let percent = match self.species {
            _ if self.is_boss() && !self.is_solid() => 75,
            Species::Spider | Species::Wisp => 280,
            _ if self.is_boss() => 170,
            _ => 200,
        };
        self.fleeing_ticks = self.fleeing_ticks.saturating_sub(1);
        self.step_ticks = (step_ms * percent * 6 / 10_000).max(2);
        self.ticks += 1;
        self.ticks >= self.step_ticks
    }

    pub fn step(&mut self, open: &Cells, prey: Option<Cell>, dice: &mut Dice) {
        let (head, way) = (self.body[0], self.way);
        let is_open = |way: &Cell| open.contains(head + way) && !self.body.contains(&(head + way));
        let chosen = match self.species {
            Species::Beetle => [way, -way].into_iter().find(is_open),
            Species::Crab | Species::Wisp => [way, way.perp(), -way.perp(), -way].into_iter().find(is_open),
            _ => {
                let hunts =
                    self.is_solid() && !matches!(self.species, Species::Centipede | Species::Sandworm);
                let mut cost = |dir: Dir| {
                    let next = dir.step();
                    let distance =
                        prey.filter(|_| hunts).map_or(0, |prey| 4 * prey.manhattan_distance(head + next));
                    // It keeps to long lines, where its tail is in the open.
                    distance
                        + dice.random_range(0..12u32)
                        + 3 * (3 - open.run(head, dir).min(3))
                        + if next == way { 0 } else { 8 }
                };
                Dir::ALL
                    .map(|dir| (cost(dir), dir.step()))
                    .into_iter()
                    .filter(|(_, way)| is_open(way))
                    .min_by_key(|&(cost, _)| cost)
                    .map(|(_, way)| way)
            }
        };
        let Some(way) = chosen else {
            // Boxed in, it curls up, which lets it out the way that it came.
            self.vacated = self.body.pop_back().unwrap_or(head);
            self.body.push_front(head);
            self.ticks = 0;
            return;
        };
        self.way = way;
        self.ticks = 0;
        self.vacated = self.body.pop_back().unwrap_or(head);
        self.body.push_front(head + way);
    }
}
