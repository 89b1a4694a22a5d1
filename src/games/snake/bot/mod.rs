//! Bots. Each floods outward from its three ways on, and weighs the food, room and danger there.

mod map;

use map::{Map, Terrain, UNREACHED};

use super::SnakeGame;
use super::garden::{Garden, Snake};

use crate::kit::board::{Cell, Dir};
use crate::kit::{Bot, Control, Controls, Dice, RngExt, Seat, Skill};

/// A skill's habits. Values are in thousandths of an apple that lies one step away.
struct Style {
    /// Ticks before it notices new food.
    reaction: u32,
    /// Ticks that a turn takes its thumb. It can make two at once, but a third comes late.
    thumb: u32,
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
}

#[rustfmt::skip]
const STYLES: [Style; 4] = [
    Style { reaction: 45, thumb: 30, pocket: 3, shrewd: false, caution: 0, wariness: 0, territory: 0, dash_from: usize::MAX },
    Style { reaction: 28, thumb: 19, pocket: 14, shrewd: false, caution: 400, wariness: 0, territory: 0, dash_from: usize::MAX },
    Style { reaction: 14, thumb: 7, pocket: 40, shrewd: true, caution: 4000, wariness: 8, territory: 0, dash_from: 24 },
    Style { reaction: 0, thumb: 0, pocket: usize::MAX, shrewd: true, caution: 4000, wariness: 120, territory: 4, dash_from: 7 },
];

const TRAPPED: i32 = 20_000;
/// What a turn must gain, which keeps it from zigzagging to its food.
const TURN_COST: i32 = 1;

pub struct SnakeBot {
    seat: Seat,
    style: &'static Style,
    dice: Dice,
    /// Where it last chose a direction. It chooses once a cell.
    decided_at: Option<Cell>,
    dashing: bool,
    /// Its length, and the steps since that changed. Hunger makes it reckless, so it never circles for ever.
    hunger: (usize, usize),
    /// Ticks until its thumb has caught up with the turns that it has made.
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
        let Some(snake) = game.garden.snakes[self.seat].as_ref().filter(|_| game.is_moving()) else {
            (self.decided_at, self.dashing) = (None, false);
            return controls;
        };
        self.busy_ticks = self.busy_ticks.saturating_sub(1);
        // As late as can be, so that it knows where everyone else has just moved.
        let is_due = snake.mover.due_next_tick(snake.pace(game.garden.rules.arcade));
        if is_due && self.decided_at != Some(snake.mover.cell) && self.busy_ticks <= self.style.thumb {
            self.decided_at = Some(snake.mover.cell);
            let dir = self.steer(&game.garden, snake);
            if dir != snake.mover.heading {
                self.busy_ticks += self.style.thumb;
                controls.tap(dir.into());
            }
        }
        if self.dashing {
            controls.hold(Control::A);
        }
        controls
    }
}

impl SnakeBot {
    fn steer(&mut self, garden: &Garden, snake: &Snake) -> Dir {
        let (level, seat, heading) = (&garden.level, self.seat, snake.mover.heading);
        self.hunger = (snake.length(), if self.hunger.0 == snake.length() { self.hunger.1 + 1 } else { 0 });
        self.survey(garden);
        let starving = self.hunger.1 > 2 * self.mine.values.len();
        let rivals = Seat::filled(&garden.snakes)
            .filter(|&(other, _)| other != seat)
            .map(|(_, rival)| rival.mover.cell);
        self.terrain.flood(&mut self.theirs, level, rivals, 0);

        let mut best = (i32::MIN, heading, false);
        for dir in heading.onward() {
            let to = level.step(snake.mover.cell, dir);
            if self.terrain.clear_at.get(to) > 1 {
                continue;
            }
            let room = self.terrain.flood(&mut self.mine, level, [to].into_iter(), 1);
            let (appetite, food_steps) = self.appetite(garden, snake);
            let prudence =
                if starving { 0 } else { self.land(garden, snake) - self.peril(garden, snake, to, room) };
            let value = appetite + prudence - TURN_COST * i32::from(dir != heading);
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

    fn survey(&mut self, garden: &Garden) {
        self.terrain.clear(&garden.level);
        for (seat, snake) in Seat::filled(&garden.snakes) {
            // A rival may eat, or step a moment later than we do.
            let doubt = if seat == self.seat { 0 } else { 1 };
            for (segment, steps) in snake.body.iter().rev().zip(1..) {
                self.terrain.clear_at.set(segment.at, steps + doubt + snake.growing as u16);
            }
        }
    }

    /// The pull of the best food from the latest flood, and the steps to it.
    fn appetite(&self, garden: &Garden, snake: &Snake) -> (i32, u16) {
        let ticks_a_step = garden.rules.step_ms * 6 / snake.pace(false);
        let noticed = garden.food.iter().filter(|food| food.age >= self.style.reaction);
        let pulls = noticed.map(|food| {
            let steps = self.mine.get(food.at);
            let too_late = food.ticks_left().is_some_and(|ticks| ticks < u32::from(steps) * ticks_a_step);
            let worth = match self.style.shrewd {
                true if too_late => 0,
                true if self.theirs.get(food.at) < steps => 200,
                true => 500 + 50 * food.kind.points() as i32,
                false => 1000,
            };
            (if steps == UNREACHED { 0 } else { 12 * worth / (i32::from(steps) + 11) }, steps)
        });
        pulls.max().unwrap_or((0, UNREACHED))
    }

    /// The worth of the cells that it would reach first, and of those that it leaves its rivals.
    fn land(&self, garden: &Garden, snake: &Snake) -> i32 {
        let (mut mine, mut theirs) = (0, 0);
        for (my_steps, their_steps) in self.mine.values.iter().zip(&self.theirs.values) {
            mine += i32::from(my_steps < their_steps);
            theirs += i32::from(their_steps < my_steps);
        }
        let cramp = |cells: i32| (snake.length() as i32 + 8 - cells).max(0);
        let squeeze =
            if Seat::filled(&garden.snakes).count() > 1 { self.style.territory * cramp(theirs) } else { 0 };
        // Room counts for little where the beaten come back.
        let spread = self.style.territory * (mine - theirs) / if garden.rules.hatching { 32 } else { 2 };
        spread + 10 * squeeze - self.style.wariness * cramp(mine)
    }

    fn peril(&self, garden: &Garden, snake: &Snake, to: Cell, room: usize) -> i32 {
        let needed = (snake.length() + 2).min(self.style.pocket);
        let dead_end = if room < needed { TRAPPED - (room * 5000 / needed) as i32 } else { 0 };
        let could_meet = |rival: &Snake| {
            rival.mover.heading.onward().iter().any(|&dir| garden.level.step(rival.mover.cell, dir) == to)
        };
        let mut rivals = Seat::filled(&garden.snakes).filter(|&(seat, _)| seat != self.seat);
        dead_end
            + self.style.caution
                * i32::from(rivals.any(|(_, rival)| could_meet(rival) && rival.length() >= snake.length()))
    }
}
