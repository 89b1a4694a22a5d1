//! Bots. All of them take a way out when they see one; the weak ones see less, and see it late.

mod search;

use search::Position;

use super::round::{CHARGE_TO_FIRE, Rider, Round};
use super::{LightCycles, Phase};
use crate::kit::board::{Cell, Cells, Dir};
use crate::kit::{Bot, Control, Controls, Dice, RngExt, Seat, Skill};

/// A skill's habits. Values are in cells of territory.
struct Style {
    /// How many steps ahead it weighs territory.
    sight: u32,
    /// It notices a dead end only if that holds fewer cells than this.
    pocket: u32,
    /// The newest cells of a rival's trail, which it has not reacted to yet.
    unseen_cells: usize,
    /// What a turn must gain. It keeps lines long and purposeful.
    turn_cost: i32,
    whim: i32,
    /// The worth of each step nearer to cutting a rival off.
    chase: i32,
    /// The cost of a cell that a rival could enter at the same moment.
    caution: i32,
    /// The charge at which it thinks of boosting.
    boost_at: u32,
    /// Flood steps that it may spend on looking ahead, for each move.
    search_budget: u32,
}

const STYLES: [Style; 4] = [
    Style {
        sight: 4,
        pocket: 24,
        unseen_cells: 3,
        turn_cost: 5,
        whim: 6,
        chase: 1,
        caution: 0,
        boost_at: 950,
        search_budget: 0,
    },
    Style {
        sight: 10,
        pocket: 120,
        unseen_cells: 0,
        turn_cost: 12,
        whim: 10,
        chase: 3,
        caution: 60,
        boost_at: 800,
        search_budget: 0,
    },
    Style {
        sight: 200,
        pocket: 0,
        unseen_cells: 0,
        turn_cost: 14,
        whim: 8,
        chase: 0,
        caution: 500,
        boost_at: 500,
        search_budget: 0,
    },
    Style {
        sight: 200,
        pocket: 0,
        unseen_cells: 0,
        turn_cost: 6,
        whim: 4,
        chase: 0,
        caution: 0,
        boost_at: 300,
        search_budget: 5000,
    },
];

/// Rivals farther than this are not worth searching against, or boosting past.
const FIGHTING_RANGE: u32 = 16;
const DOOMED: i32 = 20_000;

pub struct CycleBot {
    seat: Seat,
    style: &'static Style,
    dice: Dice,
    /// Where it last chose a direction. It chooses once a cell.
    decided_at: Option<Cell>,
    boosting: bool,
}

impl Bot<LightCycles> for CycleBot {
    fn new(seat: Seat, skill: Skill, dice: Dice) -> Self {
        Self { seat, style: &STYLES[skill as usize], dice, decided_at: None, boosting: false }
    }

    fn play(&mut self, game: &LightCycles) -> Controls {
        let mut controls = Controls::default();
        let round = &game.round;
        let Some(rider) = round.riders[self.seat].as_ref().filter(|_| round.is_riding(self.seat)) else {
            return controls;
        };
        match game.phase {
            Phase::Choosing(chosen) if !chosen[self.seat] && self.dice.random_ratio(1, 20) => {
                controls.tap(self.opening(round, rider).into());
            }
            Phase::Riding => {
                // As late as can be, so that it knows where everyone else has just moved.
                let last_chance = rider.mover.due_next_tick(round.pace(round.rules.arcade));
                let cut_off = self.style.unseen_cells == 0 && !round.free().contains(rider.mover.ahead());
                if last_chance && (self.decided_at != Some(rider.mover.cell) || cut_off) {
                    self.decided_at = Some(rider.mover.cell);
                    controls.tap(self.steer(round, rider).into());
                }
                if self.boosting {
                    controls.hold(Control::A);
                }
            }
            _ => (self.decided_at, self.boosting) = (None, false),
        }
        controls
    }
}

impl CycleBot {
    /// One of the two ways that lead away from its corner.
    fn opening(&mut self, round: &Round, rider: &Rider) -> Dir {
        let downward = rider.mover.cell.y < round.arena.size.y / 2;
        match (self.dice.random(), downward) {
            (true, _) => rider.mover.heading,
            (false, true) => Dir::Down,
            (false, false) => Dir::Up,
        }
    }

    fn steer(&mut self, round: &Round, rider: &Rider) -> Dir {
        let (style, here, heading) = (self.style, rider.mover.cell, rider.mover.heading);
        let rivals = round.riding().filter(|&(seat, _)| seat != self.seat).map(|(_, rival)| rival);
        let Some(nearest) = rivals.clone().min_by_key(|rival| rival.mover.cell.manhattan_distance(here))
        else {
            return heading;
        };
        let unseen =
            rivals.clone().flat_map(|rival| rival.trail.iter().rev().take(style.unseen_cells).copied());
        let position = Position {
            free: &round.free() | &unseen.collect(),
            lasting: lasting_floor(round),
            rivals: rivals.map(|rival| rival.mover.cell).collect(),
            sight: style.sight,
        };
        let ways =
            heading.onward().map(|dir| Some(here + dir.step()).filter(|&to| position.free.contains(to)));
        let cut_off_point = nearest.mover.cell + nearest.mover.heading.step() * 5;
        let in_range = nearest.mover.cell.manhattan_distance(here) <= FIGHTING_RANGE;

        let glances = ways.map(|to| to.map(|to| position.glance(to)));
        let alone = glances.iter().flatten().all(|glance| glance.sealed_off);
        let searched = (in_range && !alone)
            .then(|| position.search(ways, nearest.mover.cell, style.search_budget))
            .flatten();

        let mut best = (i32::MIN, heading);
        for (index, dir) in heading.onward().into_iter().enumerate() {
            let (Some(to), Some(glance)) = (ways[index], &glances[index]) else { continue };
            let value = if alone {
                position.filling_value(to)
            } else {
                searched.map_or(glance.lead, |values| values[index])
                    - style.caution * i32::from(position.rivals.neighbours(to) > 0)
                    - style.chase * to.manhattan_distance(cut_off_point) as i32
                    - style.turn_cost * i32::from(dir != heading)
                    + self.dice.random_range(0..=style.whim)
            };
            let value = value - position.dead_end_cost(to, style.pocket) - wall_danger(round, to);
            // Dice settle ties, or every bot would favour its left.
            let value = value * 4 + self.dice.random_range(0..4);
            if value > best.0 {
                best = (value, dir);
            }
        }

        let needed = if self.boosting { 0 } else { style.boost_at.max(CHARGE_TO_FIRE) };
        self.boosting = !alone && rider.charge >= needed && position.free.run(here, best.1) >= 4;
        best.1
    }
}

/// The floor that is worth fighting for: once the walls move, their next few rings are not.
fn lasting_floor(round: &Round) -> Cells {
    let rings = round.rings + if round.ring_warning().is_some() { 2 } else { 0 };
    Cells::rectangle(Cell::splat(rings), round.arena.size - 2 * rings)
}

/// The cost of standing where the next ring of wall will fall.
fn wall_danger(round: &Round, at: Cell) -> i32 {
    let from_edge = at.min(round.arena.size - 1 - at).min_element();
    match round.ring_warning() {
        Some(nearness) if from_edge == round.rings && nearness > 0.7 => DOOMED,
        _ => 0,
    }
}
