//! The rules of one round: moving, eating, dashing and dying.

use rand::seq::IteratorRandom;

use super::body::{Segment, Snake};
use super::food::{Food, Kind};
use super::level::Level;
use crate::kit::board::{Cell, Cells, Dir};
use crate::kit::{Control, Controls, Dice, Input, PerSeat, RngExt, Seat, roomy, seconds};

const CHILI_TICKS: u32 = seconds(7);
const ICE_TICKS: u32 = seconds(4);
const BONUS_EVERY_TICKS: u32 = seconds(8);
/// A beaten snake's egg shows for this long, so that its player can find it and aim it.
pub const HATCH_TICKS: u32 = 100;

#[derive(Clone, Copy)]
pub struct Rules {
    /// Dashing, bonuses and faster growth.
    pub arcade: bool,
    /// Beaten snakes come back.
    pub hatching: bool,
    pub apples: usize,
    /// How far into the round bonuses still appear.
    pub bonus_ticks: u32,
    pub step_ms: u32,
}

#[derive(Clone, Copy)]
pub struct Egg {
    pub at: Cell,
    pub heading: Dir,
    pub ticks_left: u32,
    /// How long it has been ready, with a rival in the way.
    pub waited: u32,
}

pub struct Death {
    pub snake: Snake,
    /// The rival that it ran into, or lost a head-on to.
    pub by: Option<Seat>,
}

/// What happened in a tick.
#[derive(Default)]
pub struct Report {
    pub steered: PerSeat<bool>,
    pub began_dash: PerSeat<bool>,
    pub warped: PerSeat<bool>,
    pub hatched: PerSeat<bool>,
    pub shed: PerSeat<Option<Cell>>,
    pub ate: PerSeat<Option<Food>>,
    pub died: PerSeat<Option<Death>>,
    pub bonus: Option<Food>,
}

pub struct Garden {
    pub level: Level,
    pub rules: Rules,
    pub snakes: PerSeat<Option<Snake>>,
    pub eggs: PerSeat<Option<Egg>>,
    pub food: Vec<Food>,
    pub ticks: u32,
    floor: Cells,
    dice: Dice,
}

impl Garden {
    pub fn new(level: Level, rules: Rules, starts: PerSeat<Option<(Cell, Dir)>>, dice: Dice) -> Self {
        let snakes = starts.map(|start| start.map(|(at, heading)| Snake::new(at, heading, rules)));
        let mut garden = Self {
            floor: level.floor(),
            level,
            rules,
            snakes,
            eggs: [None; 4],
            food: roomy(),
            ticks: 0,
            dice,
        };
        garden.grow_apples();
        garden
    }

    pub fn bodies(&self) -> Cells {
        self.snakes.iter().flatten().flat_map(|snake| &snake.body).map(|segment| segment.at).collect()
    }

    pub fn is_full(&self) -> bool {
        self.snakes.iter().flatten().map(|snake| snake.body.len() as u32).sum::<u32>() == self.floor.count()
    }

    pub fn set_step_ms(&mut self, step_ms: u32) {
        self.rules.step_ms = step_ms;
        self.snakes.iter_mut().flatten().for_each(|snake| snake.mover.set_step_ms(step_ms));
    }

    /// Before the round starts, snakes turn to face any way that they are steered.
    pub fn face(&mut self, input: &Input) {
        for seat in Seat::ALL {
            if let (Some(snake), Some(dir)) = (&mut self.snakes[seat], input.seats[seat].turns().last()) {
                *snake = Snake::new(snake.mover.cell, dir, self.rules);
            }
        }
    }

    /// Lays an egg for a seat that has no snake, where it has the most room.
    pub fn invite(&mut self, seat: Seat) {
        if self.snakes[seat].is_some() || self.eggs[seat].is_some() {
            return;
        }
        let others = &self.bodies() | &self.eggs.iter().flatten().map(|egg| egg.at).collect();
        let starts = self.level.starts();
        // Its own corner comes first, and so wins a tie.
        let choices = (0..4).map(|offset| starts[seat.index() ^ offset]).rev();
        let room = |&(at, _): &(Cell, Dir)| {
            others.iter().map(|other| other.manhattan_distance(at)).min().unwrap_or(0).min(6)
        };
        self.eggs[seat] = choices.max_by_key(room).map(|(at, heading)| Egg {
            at,
            heading,
            ticks_left: HATCH_TICKS,
            waited: 0,
        });
    }

    pub fn tick(&mut self, input: &Input) -> Report {
        self.ticks += 1;
        let mut report = Report::default();
        let targets = Seat::ALL.map(|seat| self.drive(seat, &input.seats[seat], &mut report));
        if targets.iter().any(Option::is_some) {
            self.resolve(targets, &mut report);
        }
        self.incubate(input, &mut report);
        self.tend_food(&mut report);
        report
    }

    /// Applies a seat's controls, and returns the cell that its snake is due to enter.
    fn drive(&mut self, seat: Seat, controls: &Controls, report: &mut Report) -> Option<Cell> {
        let snake = self.snakes[seat].as_mut()?;
        report.steered[seat] = snake.mover.follow(controls);
        let dashing = self.rules.arcade && controls.held(Control::A) && snake.can_dash();
        report.began_dash[seat] = dashing && !snake.dashing;
        snake.dashing = dashing;
        snake.chili_ticks = snake.chili_ticks.saturating_sub(1);
        snake.frozen_ticks = snake.frozen_ticks.saturating_sub(1);
        snake.mover.advance(snake.pace(dashing)).then(|| self.level.step(snake.mover.cell, snake.mover.aim()))
    }

    /// Tails move first. Then every head is judged against the same board, so no seat wins a tie.
    fn resolve(&mut self, targets: PerSeat<Option<Cell>>, report: &mut Report) {
        let lengths = self.snakes.each_ref().map(|snake| snake.as_ref().map_or(0, Snake::length));
        for (seat, &target) in Seat::filled(&targets) {
            let Some(snake) = &mut self.snakes[seat] else { continue };
            if let Some(food) = self.food.iter().find(|food| food.at == target) {
                snake.growing += if self.rules.arcade { food.kind.growth() } else { 1 };
            }
            report.shed[seat] = snake.draw_in_tail();
        }
        let fates = Seat::ALL.map(|seat| self.fate(seat, &targets, lengths));
        for seat in Seat::ALL {
            if let Some(by) = fates[seat] {
                report.died[seat] = self.snakes[seat].take().map(|snake| Death { snake, by });
            } else if let (Some(snake), Some(target)) = (&mut self.snakes[seat], targets[seat]) {
                report.warped[seat] = self.level.portals.contains(snake.mover.ahead());
                snake.mover.step_to(target);
                snake.body.push_front(Segment { at: target, entered: snake.mover.heading });
                report.ate[seat] = self
                    .food
                    .iter()
                    .position(|food| food.at == target)
                    .map(|index| self.food.swap_remove(index));
            }
        }
        for (seat, food) in Seat::filled(&report.ate) {
            self.take_effect(seat, food.kind);
        }
        for (seat, death) in Seat::filled(&report.died) {
            self.bury(seat, &death.snake);
        }
    }

    /// `Some` if this step kills the seat's snake, with the rival that did it if one did.
    fn fate(
        &self,
        seat: Seat,
        targets: &PerSeat<Option<Cell>>,
        lengths: PerSeat<usize>,
    ) -> Option<Option<Seat>> {
        let snake = self.snakes[seat].as_ref()?;
        let runs_at = |seat: Seat, other: &Snake| targets[seat] == Some(other.mover.cell);
        let faces = |snake: &Snake, other: &Snake| {
            self.level.step(snake.mover.cell, snake.mover.aim()) == other.mover.cell
        };
        let mut fate = targets[seat].filter(|&target| !self.floor.contains(target)).map(|_| None);
        for (other_seat, other) in Seat::filled(&self.snakes) {
            // Nose to nose counts even if only one of the two is due to step.
            let noses_meet = faces(snake, other)
                && faces(other, snake)
                && (runs_at(seat, other) || runs_at(other_seat, snake));
            let head_on = other_seat != seat
                && (noses_meet || (targets[seat].is_some() && targets[seat] == targets[other_seat]));
            let bites = other.body.iter().any(|segment| Some(segment.at) == targets[seat]) && !noses_meet;
            if bites || (head_on && lengths[seat] <= lengths[other_seat]) {
                // With two to blame, neither gets the credit.
                fate = Some(Some(other_seat).filter(|&by| by != seat && fate.is_none()));
            }
        }
        fate
    }

    fn take_effect(&mut self, eater: Seat, kind: Kind) {
        for seat in Seat::ALL {
            match (&mut self.snakes[seat], kind) {
                (Some(snake), Kind::Chili) if seat == eater => snake.chili_ticks = CHILI_TICKS,
                (Some(snake), Kind::Ice) if seat != eater || !self.rules.hatching => {
                    snake.frozen_ticks = ICE_TICKS
                }
                _ => {}
            }
        }
    }

    /// Every other cell of the dead turns into food.
    fn bury(&mut self, seat: Seat, snake: &Snake) {
        let free = self.free();
        let scraps = snake.body.iter().step_by(2).filter(|segment| free.contains(segment.at));
        self.food.extend(scraps.map(|segment| Food { kind: Kind::Scrap, at: segment.at, age: 0 }));
        if self.rules.hatching {
            self.invite(seat);
        }
    }

    fn incubate(&mut self, input: &Input, report: &mut Report) {
        if self.eggs.iter().all(Option::is_none) {
            return;
        }
        let bodies = self.bodies();
        for seat in Seat::ALL {
            let Some(egg) = &mut self.eggs[seat] else { continue };
            egg.heading = input.seats[seat].turns().last().unwrap_or(egg.heading);
            egg.ticks_left = egg.ticks_left.saturating_sub(1);
            egg.waited += u32::from(egg.ticks_left == 0);
            let Egg { at, heading, ticks_left, waited } = *egg;
            // It waits until hatching can neither kill it nor trip a rival.
            let is_near = |snake: &Snake| snake.mover.cell.manhattan_distance(at) <= 2;
            let blocked = bodies.contains(at) || bodies.contains(self.level.step(at, heading));
            if ticks_left == 0 && !blocked && !self.snakes.iter().flatten().any(is_near) {
                (self.snakes[seat], self.eggs[seat]) = (Some(Snake::new(at, heading, self.rules)), None);
                self.food.retain(|food| food.at != at);
                report.hatched[seat] = true;
            } else if waited == seconds(1) {
                // A rival that camps on an egg only makes it move.
                self.eggs[seat] = None;
                self.invite(seat);
                self.eggs[seat].iter_mut().for_each(|egg| egg.ticks_left /= 2);
            }
        }
    }

    fn tend_food(&mut self, report: &mut Report) {
        self.food.retain_mut(|food| {
            food.age = food.age.saturating_add(1);
            food.ticks_left() != Some(0)
        });
        self.grow_apples();
        if self.rules.arcade
            && self.ticks <= self.rules.bonus_ticks
            && self.ticks.is_multiple_of(BONUS_EVERY_TICKS)
        {
            let kind = Kind::BONUSES
                [self.dice.random_range(0..Kind::BONUSES.len() - usize::from(self.rules.hatching))];
            report.bonus = self.drop_food(kind);
        }
    }

    fn grow_apples(&mut self) {
        for _ in self.food.iter().filter(|food| food.kind == Kind::Apple).count()..self.rules.apples {
            self.drop_food(Kind::Apple);
        }
    }

    /// Chooses among the free cells, so it cannot land on a body, and a full board is no trouble.
    fn drop_food(&mut self, kind: Kind) -> Option<Food> {
        let at = self.free().iter().choose(&mut self.dice)?;
        self.food.push(Food { kind, at, age: 0 });
        self.food.last().copied()
    }

    fn free(&self) -> Cells {
        let lying = self.food.iter().map(|food| food.at).chain(self.eggs.iter().flatten().map(|egg| egg.at));
        &(&self.floor - &self.bodies()) - &lying.collect()
    }
}
