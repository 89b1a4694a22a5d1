//! Bots. Each floods outward from its three ways on, and weighs the food, room and danger there.

mod circuit;
mod map;

use circuit::Circuit;
use map::{Map, Terrain, UNREACHED};

use super::rules::SnakeGame;
use super::rules::body::Snake;
use super::rules::contest::Goal;
use super::rules::world::World;
use crate::kit::{Bot, Cell, Control, Controls, Dice, Dir, PerSeat, RngExt, Seat, Skill, TICKS_PER_SECOND};

/// How a skill plays. Values are in thousandths of an apple that lies one step away.
struct Style {
    /// Ticks before it notices new food.
    reaction: u32,
    /// Ticks that it needs for each turn. It can make two at once, but a third comes late.
    turn_ticks: u32,
    /// It notices a dead end only if that holds fewer cells than this.
    pocket: usize,
    /// It leaves alone what a rival will reach first, and goes for what is worth most.
    shrewd: bool,
    /// The cost of a cell where it could lose a head-on.
    caution: i32,
    /// The cost of each cell by which the room that no rival can cut off falls short.
    wariness: i32,
    /// The worth of each cell that it would reach before any rival.
    territory: i32,
    /// It dashes when it is longer than this.
    dash_from: usize,
    /// How many steps in a thousand it takes without seeing the creatures.
    blindness: u32,
}

#[rustfmt::skip]
const STYLES: [Style; 4] = [
    Style { reaction: 45, turn_ticks: 30, pocket: 3, shrewd: false, caution: 0, wariness: 0, territory: 0, dash_from: usize::MAX, blindness: 120 },
    Style { reaction: 28, turn_ticks: 19, pocket: 14, shrewd: false, caution: 400, wariness: 0, territory: 0, dash_from: usize::MAX, blindness: 50 },
    Style { reaction: 14, turn_ticks: 7, pocket: 40, shrewd: true, caution: 4000, wariness: 8, territory: 0, dash_from: 24, blindness: 25 },
    Style { reaction: 0, turn_ticks: 0, pocket: usize::MAX, shrewd: true, caution: 4000, wariness: 120, territory: 4, dash_from: 7, blindness: 0 },
];

const TRAPPED: i32 = 20_000;
const BOSS_WORTH: i32 = 2200;
/// What a turn must gain, which keeps it from zigzagging to its food.
const TURN_COST: i32 = 1;

/// A rival as the bot takes it to be.
#[derive(Clone, Copy)]
struct Rival {
    head: Cell,
    heading: Dir,
    length: usize,
    /// Where its head was really seen, and how many steps ago.
    seen: (Cell, usize),
}

pub struct SnakeBot {
    seat: Seat,
    style: &'static Style,
    dice: Dice,
    skill: Skill,
    circuit: Option<Circuit>,
    rivals: PerSeat<Option<Rival>>,
    /// Where it last chose a direction. It chooses once a cell.
    decided_at: Option<Cell>,
    dashing: bool,
    /// Its length, and the steps since that changed. It takes more risks the longer it goes without food, so it never circles for ever.
    hunger: (usize, usize),
    /// Ticks until it can turn again.
    busy_ticks: u32,
    terrain: Terrain,
    mine: Map,
    theirs: Map,
}

impl Bot<SnakeGame> for SnakeBot {
    fn new(seat: Seat, skill: Skill, dice: Dice) -> Self {
        let (terrain, mine, theirs) = Default::default();
        Self {
            seat,
            style: &STYLES[skill as usize],
            dice,
            skill,
            circuit: None,
            rivals: [None; 4],
            decided_at: None,
            dashing: false,
            hunger: (0, 0),
            busy_ticks: 0,
            terrain,
            mine,
            theirs,
        }
    }

    fn play(&mut self, game: &SnakeGame) -> Controls {
        let mut controls = Controls::default();
        let Some(snake) = game.world.snakes[self.seat].as_ref() else {
            self.rest();
            return controls;
        };
        self.busy_ticks = self.busy_ticks.saturating_sub(1);
        // As late as can be, so that it knows where everyone else has just moved.
        let is_due = snake.mover.due_next_tick(snake.pace(game.world.tuning.arcade));
        if is_due && self.decided_at != Some(snake.mover.cell) && self.busy_ticks <= self.style.turn_ticks {
            self.decided_at = Some(snake.mover.cell);
            let dir = if self.skill == Skill::Champion
                && matches!(game.contest.goal, Goal::Classic { lone: Some(_) })
            {
                self.circuit.get_or_insert_with(|| Circuit::new(&game.world, snake)).steer(&game.world, snake)
            } else {
                self.steer(&game.world, snake)
            };
            if dir != snake.mover.heading {
                self.busy_ticks += self.style.turn_ticks;
                controls.tap(dir.into());
            }
        }
        if self.dashing {
            controls.hold(Control::A);
        }
        controls
    }

    fn rest(&mut self) {
        self.decided_at = None;
        self.dashing = false;
    }
}

impl SnakeBot {
    fn steer(&mut self, world: &World, snake: &Snake) -> Dir {
        let (level, heading) = (&world.level, snake.mover.heading);
        self.hunger = (snake.length(), if self.hunger.0 == snake.length() { self.hunger.1 + 1 } else { 0 });
        self.look(world);
        let starving = self.hunger.1 > 2 * self.mine.values.len();
        self.terrain.flood(&mut self.theirs, level, self.rivals.iter().flatten().map(|rival| rival.head), 0);

        let mut best = (i32::MIN, heading, false);
        for dir in heading.onward() {
            let to = level.step(snake.mover.cell, dir);
            if self.terrain.clear_at.get(to) > 1 {
                continue;
            }
            let room = self.terrain.flood(&mut self.mine, level, [to].into_iter(), 1);
            let (food_value, food_steps) = self.food_value(world, snake);
            let safety =
                if starving { 0 } else { self.land(world, snake) - self.danger_cost(world, snake, to, room) };
            let value = food_value + safety - TURN_COST * i32::from(dir != heading);
            // Dice settle ties, or every bot would favour its left.
            let value = value * 4 + self.dice.random_range(0..4);
            if value > best.0 {
                best = (
                    value,
                    dir,
                    (2..20).contains(&food_steps) && room > 2 * snake.length() && self.theirs.get(to) > 2,
                );
            }
        }
        self.dashing =
            best.2 && (snake.length() > self.style.dash_from || (self.style.shrewd && snake.chili_ticks > 0));
        best.1
    }

    fn look(&mut self, world: &World) {
        self.terrain.clear(&world.level);
        self.rivals = [None; 4];
        if !world.creatures.is_empty() && !self.dice.random_ratio(self.style.blindness, 1000) {
            for creature in &world.creatures {
                let length = creature.body.len() as u16;
                creature
                    .parts()
                    .0
                    .zip(0..)
                    .for_each(|(at, place)| self.terrain.clear_at.set(at, 2 * (length - place) + 2));
            }
        }
        let lag =
            (self.skill.reaction_ticks() * 1000).div_ceil(TICKS_PER_SECOND * world.tuning.step_ms) as usize;
        for (seat, snake) in
            Seat::filled(&world.snakes).filter(|&(seat, _)| !world.tuning.teams || seat != self.seat.mate())
        {
            // A rival may eat, or step a moment later than we do.
            let (doubt, unseen) = if seat == self.seat { (0, 0) } else { (1, lag.min(snake.body.len() - 1)) };
            // It has not yet seen a rival's latest steps, and takes them to have been straight on.
            let last = snake.body[unseen];
            let line = std::iter::successors(Some(last.at), |&at| Some(world.level.step(at, last.entered)));
            let seen = snake.body.iter().skip(unseen + 1).rev().map(|segment| segment.at);
            for (at, steps) in seen.chain(line.clone().take(unseen + 1)).zip(1..) {
                let clear_at = steps + doubt + snake.growing as u16;
                self.terrain.clear_at.set(at, clear_at.max(self.terrain.clear_at.get(at)));
            }
            self.rivals[seat] = line.take(unseen + 1).last().filter(|_| seat != self.seat).map(|head| {
                Rival { head, heading: last.entered, length: snake.length(), seen: (last.at, unseen) }
            });
        }
    }

    /// The pull of the best food from the latest flood, and the steps to it.
    fn food_value(&self, world: &World, snake: &Snake) -> (i32, u16) {
        let ticks_a_step = world.tuning.step_ms * 6 / snake.pace(false);
        let noticed = world.food.iter().filter(|food| food.age >= self.style.reaction);
        let pulls = noticed.map(|food| {
            let steps = self.mine.get(food.at);
            let too_late = food.ticks_left().is_some_and(|ticks| ticks < u32::from(steps) * ticks_a_step);
            let worth = match self.style.shrewd {
                true if too_late => 0,
                true if self.theirs.get(food.at) < steps => 200,
                true => 800 + 20 * (food.kind.points() + food.spilt / 4).min(40) as i32,
                false => 1000,
            };
            (if steps == UNREACHED { 0 } else { 12 * worth / (i32::from(steps) + 11) }, steps)
        });
        let tails = world
            .creatures
            .iter()
            .flat_map(|boss| boss.parts().1)
            .map(|at| self.mine.get(at))
            .filter(|&steps| steps != UNREACHED);
        pulls
            .chain(tails.map(|steps| (12 * BOSS_WORTH / (i32::from(steps) + 11), steps)))
            .max()
            .unwrap_or((0, UNREACHED))
    }

    /// The worth of the cells that it would reach first, and of those that it leaves its rivals.
    fn land(&self, world: &World, snake: &Snake) -> i32 {
        let (mut mine, mut theirs) = (0, 0);
        for (my_steps, their_steps) in self.mine.values.iter().zip(&self.theirs.values) {
            mine += i32::from(my_steps < their_steps);
            theirs += i32::from(their_steps < my_steps);
        }
        let cramp = |cells: i32| (snake.length() as i32 + 8 - cells).max(0);
        let squeeze =
            if Seat::filled(&world.snakes).count() > 1 { self.style.territory * cramp(theirs) } else { 0 };
        // Room counts for little where the beaten come back.
        let spread = self.style.territory * (mine - theirs) / if world.tuning.hatching { 32 } else { 2 };
        spread + 10 * squeeze - self.style.wariness * cramp(mine)
    }

    fn danger_cost(&self, world: &World, snake: &Snake, to: Cell, room: usize) -> i32 {
        let needed = (snake.length() + 2).min(self.style.pocket);
        let dead_end = if room < needed { TRAPPED - (room * 5000 / needed) as i32 } else { 0 };
        let danger = |rival: &Rival| {
            let apart = (to - rival.seen.0).abs();
            let is_within_its_reach =
                apart.min(world.level.size - apart).element_sum() as usize <= rival.seen.1 + 1;
            let could_meet =
                rival.heading.onward().iter().any(|&dir| world.level.step(rival.head, dir) == to);
            // It knows that it is slow, and gives a wide berth to a head that may have turned.
            let berth = rival.seen.1 > 0 && is_within_its_reach;
            self.style.caution
                * (2 * i32::from(could_meet && rival.length >= snake.length()) + i32::from(berth))
                / 2
        };
        dead_end + self.rivals.iter().flatten().map(danger).max().unwrap_or(0)
    }
}
