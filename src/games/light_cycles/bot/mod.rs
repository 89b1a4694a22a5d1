//! Bots. All of them take a way out when they see one; the weak ones see less, and see it late.

mod champion;
mod fill;
mod jump;
mod position;
mod room;
mod search;
mod throw;

pub use champion::Champion;

use position::{CELL, FUTURE_RINGS, Position};

use super::rules::LightCycles;
use super::rules::arena::covers;
use super::rules::ladder::Habit;
use super::rules::rider::{CHARGE_TO_FIRE, Rider, pace};
use super::rules::world::World;
use crate::kit::board::Cells;
use crate::kit::{Bot, Cell, Control, Controls, Dice, Dir, RngExt, Seat, Skill, TICKS_PER_SECOND};

/// How a skill plays. Values are in cells of territory.
#[derive(Clone, Copy)]
struct Style {
    /// How many steps ahead it weighs territory.
    sight: u32,
    /// It notices a dead end only if that holds fewer cells than this.
    pocket: u32,
    /// Ticks that it takes to see that a rival has turned, beyond the least that its skill may take.
    slowness: u32,
    /// What a turn must gain. It keeps lines long and purposeful.
    turn_cost: i32,
    whim: i32,
    /// The worth of each step nearer to cutting a rival off.
    chase: i32,
    /// The cost of a cell that a rival could enter at the same moment.
    caution: i32,
    /// The charge at which it thinks of boosting.
    boost_at: u32,
    /// Flood steps that it may spend on looking ahead, for each tick.
    search_budget: u32,
    /// It plans for the closing walls from the start of the round.
    foresight: bool,
    /// On how many steps in a hundred it thinks of a jump, when it is boxed in.
    agility: u32,
    /// The worth of each step nearer to a prize.
    greed: i32,
}

#[rustfmt::skip]
const STYLES: [Style; 4] = [
    Style { sight: 4, pocket: 24, slowness: 12, turn_cost: 5, whim: 6, chase: 1, caution: 0,
            boost_at: 950, search_budget: 0, foresight: false, agility: 5, greed: 3 },
    Style { sight: 14, pocket: 120, slowness: 0, turn_cost: 8, whim: 10, chase: 3, caution: 200,
            boost_at: 800, search_budget: 0, foresight: false, agility: 8, greed: 6 },
    Style { sight: 200, pocket: 0, slowness: 0, turn_cost: 14, whim: 8, chase: 0, caution: 500,
            boost_at: 500, search_budget: 0, foresight: false, agility: 12, greed: 8 },
    Style { sight: 200, pocket: 0, slowness: 0, turn_cost: 2, whim: 1, chase: 0, caution: 0,
            boost_at: 900, search_budget: 3000, foresight: true, agility: 100, greed: 8 },
];

/// Rivals farther than this are not worth searching against.
const FIGHTING_RANGE: u32 = 16;
/// How long before the walls move a bot starts to keep away from them.
const WARY_TICKS: u32 = 150;
/// Within this many rings of the last there is nowhere left to retreat to.
const LAST_ROOM_RINGS: i32 = 3;
/// A head-on crash. With others left to profit by it, it is worse than any fair position.
const CROWDED_DRAW: i32 = -300 * CELL;
const DUEL_DRAW: i32 = -40 * CELL;
/// Enough to keep the champion from zigzagging between ways that are alike, in Classic and in Arcade,
/// where a cell is judged to be worth more.
const TURN_BIAS: [i32; 2] = [10, 12 * CELL];
const CRUSHED: i32 = 20_000;

pub struct CycleBot {
    seat: Seat,
    style: &'static Style,
    reaction_ticks: u32,
    dice: Dice,
    /// Where it last chose a direction. It chooses once a cell.
    decided_at: Option<Cell>,
    boosting: bool,
    champion: Champion,
    /// What the champion would do, from all the ticks of this step so far.
    advice: Option<Dir>,
}

impl Bot<LightCycles> for CycleBot {
    fn new(seat: Seat, skill: Skill, mut dice: Dice) -> Self {
        Self {
            champion: Champion::new(dice.random(), 1 << 13),
            advice: None,
            seat,
            style: &STYLES[skill as usize],
            reaction_ticks: skill.reaction_ticks() + STYLES[skill as usize].slowness,
            dice,
            decided_at: None,
            boosting: false,
        }
    }

    fn play(&mut self, game: &LightCycles) -> Controls {
        let mut controls = Controls::default();
        let world = &game.world;
        let Some(rider) = world.riders[self.seat].as_ref().filter(|_| world.is_riding(self.seat)) else {
            return throw::play(self.seat, game, self.reaction_ticks);
        };
        if let Some(chosen) = game.chosen {
            if !chosen[self.seat] && self.dice.random_ratio(1, 20) {
                controls.tap(self.opening(world, rider).into());
            }
            return controls;
        }
        if self.style.search_budget > 0 {
            self.advice = self.search(world, rider);
        }
        // As late as can be, so that it knows where everyone else has just moved.
        let last_chance = rider.mover.due_next_tick(pace(world.tuning.arcade));
        let cut_off = self.reaction_ticks == 0
            && !world.free_for(self.seat).contains(world.arena.step(rider.mover.cell, rider.mover.aim()));
        if last_chance && (self.decided_at != Some(rider.mover.cell) || cut_off) {
            self.decided_at = Some(rider.mover.cell);
            let way = self.steer(world, rider);
            let is_alert = world.tuning.arcade
                && (rider.passing_steps > 0 || self.dice.random_ratio(self.style.agility, 100));
            let escape = is_alert.then(|| jump::escape(world, rider, way, &self.lasting(world))).flatten();
            controls.tap(escape.unwrap_or(way).into());
            if escape.is_some() {
                controls.tap(Control::B);
            }
        }
        if self.boosting {
            controls.hold(Control::A);
        }
        controls
    }

    fn rest(&mut self) {
        self.decided_at = None;
        self.boosting = false;
    }
}

impl CycleBot {
    /// One of the two ways that lead away from its corner.
    fn opening(&mut self, world: &World, rider: &Rider) -> Dir {
        let downward = rider.mover.cell.y < world.arena.size.y / 2;
        match (self.dice.random(), downward) {
            (true, _) => rider.mover.heading,
            (false, true) => Dir::Down,
            (false, false) => Dir::Up,
        }
    }

    /// The floor that it expects the walls to leave for a while yet.
    fn lasting(&self, world: &World) -> Cells {
        let rings = if world.ticks_until_walls() > WARY_TICKS {
            0
        } else if self.style.foresight {
            5
        } else {
            1
        };
        floor_after(world, (world.rings + rings).min(world.arena.size.min_element() / 2 - 2))
    }

    /// The board as this bot sees it, and how many outer rings it treats as closed.
    fn position(&self, world: &World) -> (Position, i32) {
        let style = self.style;
        let mut free = world.free_for(self.seat);
        // It keeps out from under a block that it has seen coming, and out of the way of a gate.
        let coming = world
            .blocks
            .thrown
            .iter()
            .filter(|block| block.age >= 2 * self.reaction_ticks)
            .map(|block| block.cells());
        coming
            .chain(world.arena.gates.iter().map(|gate| gate.next_cells()))
            .for_each(|cells| free = &free - &cells);
        let mut rivals = Cells::NONE;
        rivals_of(self.seat, world)
            .for_each(|rival| rivals.insert(self.guess_trail(rival, world, &mut free).0));
        let last_ring = world.arena.size.min_element() / 2;
        let wary = world.tuning.arcade && (style.foresight || world.ticks_until_walls() < WARY_TICKS);
        let lost_rings =
            if wary && world.rings < last_ring - LAST_ROOM_RINGS { world.rings + 2 } else { world.rings };
        let lasting = floor_after(world, lost_rings);
        // Floor that the walls are about to take counts only as a way out.
        let usable = world.riding().map(|(_, rider)| rider.mover.cell).fold(lasting.clone(), |usable, at| {
            &usable | &free.flood(at, if lasting.contains(at) { 3 } else { 12 })
        });
        let free = &free & &usable;
        // Where the walls close, what a space is worth changes with every step.
        let steps = if world.tuning.arcade {
            world.riding().map(|(_, rider)| rider.trail.len() as u64).sum()
        } else {
            0
        };
        let position = Position {
            era: steps << 16 | (lost_rings as u64) << 8 | world.riding().count() as u64,
            draw: if world.riding().count() > 2 { CROWDED_DRAW } else { DUEL_DRAW },
            free,
            lasting,
            future: (style.foresight && world.tuning.arcade).then(|| {
                FUTURE_RINGS
                    .map(|early| (last_ring - early).max(2))
                    .map(|rings| (world.steps_until_ring(rings), floor_after(world, rings)))
            }),
            rivals,
            sight: style.sight,
        };
        (position, lost_rings)
    }

    /// Redraws the cells of a rival's trail that it has not yet taken in, as if the rival had carried
    /// straight on, and returns its head and its step. A turn that a wall forced surprises nobody.
    fn guess_trail(&self, rival: &Rider, world: &World, free: &mut Cells) -> (Cell, Cell) {
        let unseen = (self.reaction_ticks * 1000).div_ceil(TICKS_PER_SECOND * world.tuning.step_ms) as usize;
        let truth = (rival.mover.cell, rival.mover.heading.step());
        let Some([before, last, new @ ..]) =
            rival.trail.len().checked_sub(unseen + 2).map(|old| &rival.trail[old..])
        else {
            return truth;
        };
        let line = (1..=unseen as i32).map(|steps| last + (last - before) * steps);
        if !line.clone().all(|at| free.contains(at) || new.contains(&at)) {
            return truth;
        }
        new.iter().for_each(|&at| free.insert(at));
        line.for_each(|at| free.remove(at));
        (last + (last - before) * unseen as i32, last - before)
    }

    /// A tick's share of the search. In Arcade a far rival, or none within reach, is not worth one.
    fn search(&mut self, world: &World, rider: &Rider) -> Option<Dir> {
        let (here, heading) = (rider.mover.cell, rider.mover.heading);
        let rival = rivals_of(self.seat, world)
            .map(|rival| rival.mover.cell)
            .min_by_key(|rival| rival.manhattan_distance(here))?;
        let (position, lost_rings) = self.position(world);
        if world.tuning.arcade
            && (rival.manhattan_distance(here) > FIGHTING_RANGE || position.is_sealed_off(here))
        {
            return None;
        }
        let biases = Dir::ALL.map(|dir| {
            let to = Some(here + dir.step())
                .filter(|&to| dir != heading.opposite() && position.free.contains(to))?;
            Some(
                -CELL * (wall_danger(world, lost_rings, to) + head_on_danger(self.seat, world, to))
                    - TURN_BIAS[usize::from(world.tuning.arcade)] * i32::from(dir != heading),
            )
        });
        self.champion.think(&position, here, rival, biases, self.style.search_budget)
    }

    fn steer(&mut self, world: &World, rider: &Rider) -> Dir {
        let style = match rider.habit {
            Some(Habit::Hunter) => Style { chase: 14, ..*self.style },
            Some(Habit::Weaver) => Style { turn_cost: -40, ..*self.style },
            Some(Habit::Hoarder) => Style { greed: 60, ..*self.style },
            _ => *self.style,
        };
        let here = rider.mover.cell;
        let heading = rider.mover.heading;
        let rivals =
            rivals_of(self.seat, world).map(|rival| self.guess_trail(rival, world, &mut world.free()));
        let Some((nearest, its_step)) = rivals.min_by_key(|(head, _)| head.manhattan_distance(here)) else {
            return heading;
        };
        let (position, lost_rings) = self.position(world);
        let ways = heading
            .onward()
            .map(|dir| Some(world.arena.step(here, dir)).filter(|&to| position.free.contains(to)));
        let cut_off_point = nearest + its_step * 5;
        let values = ways.map(|to| to.map(|to| position.glance(to)));
        let alone = values.iter().flatten().all(|glance| glance.sealed_off);
        // With no way that it likes, it takes any gap sooner than a wall.
        let gap = heading
            .onward()
            .into_iter()
            .find(|dir| world.free_for(self.seat).contains(world.arena.step(here, *dir)));
        let mut best = (i32::MIN, gap.unwrap_or(heading));
        for (index, dir) in heading.onward().into_iter().enumerate() {
            let (Some(to), Some(glance)) = (ways[index], &values[index]) else { continue };
            let value = if alone {
                position.filling_value(to, dir != heading, world.tuning.arcade)
            } else {
                glance.lead
                    - style.caution * i32::from(position.rivals.neighbours(to) > 0)
                    - style.chase * to.manhattan_distance(cut_off_point) as i32
                    - style.turn_cost * i32::from(dir != heading)
                    + self.dice.random_range(0..=style.whim)
            };
            let value = value
                - position.dead_end_cost(to, style.pocket)
                - wall_danger(world, lost_rings, to)
                - i32::from(style.foresight) * head_on_danger(self.seat, world, to)
                + style.greed * lure(world, to);
            // Dice settle ties, or every bot would favour its left.
            let value = value * 4 + self.dice.random_range(0..4);
            let value = if self.advice == Some(dir) { i32::MAX } else { value };
            if value > best.0 {
                best = (value, dir);
            }
        }

        let needed = if self.boosting { 0 } else { style.boost_at.max(CHARGE_TO_FIRE) };
        self.boosting = !alone && rider.charge >= needed && position.free.run(here, best.1) >= 4;
        best.1
    }
}

fn rivals_of(seat: Seat, world: &World) -> impl Iterator<Item = &Rider> + Clone {
    world.rivals(seat).map(|(_, rival)| rival)
}

/// In Arcade a rival may be careless or boosting, and so ride into a crash that the search would rule out.
fn head_on_danger(seat: Seat, world: &World, at: Cell) -> i32 {
    let danger = |rival: &Rider| match rival.mover.cell.manhattan_distance(at) {
        1 => 500,
        2 if rival.pace() > pace(false) => 120,
        _ => 0,
    };
    rivals_of(seat, world).filter(|_| world.tuning.arcade).map(danger).sum()
}

/// How near a cell is to a prize, and whether it is on a speed strip.
fn lure(world: &World, at: Cell) -> i32 {
    const REACH: i32 = 16;
    let nearest =
        world.pickups.iter().map(|pickup| pickup.at.manhattan_distance(at) as i32).fold(REACH, i32::min);
    REACH - nearest + i32::from(covers(&world.arena.strips, at))
}

fn floor_after(world: &World, rings: i32) -> Cells {
    Cells::rectangle(Cell::splat(rings), world.arena.size - 2 * rings)
}

/// The cost of standing where the walls are about to fall.
fn wall_danger(world: &World, lost_rings: i32, at: Cell) -> i32 {
    let from_edge = at.min(world.arena.size - 1 - at).min_element();
    match world.ring_warning() {
        Some(nearness) if from_edge == world.rings && nearness > 0.7 => CRUSHED,
        _ => 40 * (lost_rings - from_edge).max(0).pow(2),
    }
}
