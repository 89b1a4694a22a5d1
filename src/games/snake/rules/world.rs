//! The rules of one round: moving, eating, dashing and dying.

use rand::seq::IteratorRandom;

use super::super::settings::Tuning;
use super::super::twists::SPURT;
use super::body::{Segment, Snake};
use super::creature::{Creature, Species};
use super::event::Event;
use super::food::{Food, Kind};
use super::level::Level;
use crate::kit::board::Cells;
use crate::kit::{Cell, Control, Controls, Dice, Dir, Input, PerSeat, Seat, Twists, preallocated, seconds};

const CHILI_TICKS: u32 = seconds(7);
const ICE_TICKS: u32 = seconds(4);

/// A beaten snake's egg shows for this long, so that its player can find it and aim it.
pub const HATCH_TICKS: u32 = 100;

#[derive(Clone, Copy, Debug)]
pub struct Egg {
    pub at: Cell,
    pub heading: Dir,
    pub ticks_left: u32,
    /// How long it has been ready, with a rival in the way.
    pub waited: u32,
    pub has_moved: bool,
}

#[derive(Clone, Debug)]
pub struct World {
    pub level: Level,
    pub tuning: Tuning,
    pub snakes: PerSeat<Option<Snake>>,
    pub eggs: PerSeat<Option<Egg>>,
    pub food: Vec<Food>,
    pub creatures: Vec<Creature>,
    pub ticks: u32,
    pub twists: Twists,
    floor: Cells,
    pub(super) dice: Dice,
}

impl World {
    pub fn new(level: Level, tuning: Tuning, starts: PerSeat<Option<(Cell, Dir)>>, dice: Dice) -> Self {
        let snakes = starts.map(|start| start.map(|(at, heading)| Snake::new(at, heading, tuning)));
        let mut world = Self {
            floor: level.floor(),
            level,
            tuning,
            snakes,
            eggs: [None; 4],
            food: preallocated(),
            creatures: preallocated(),
            ticks: 0,
            twists: Twists::default(),
            dice,
        };
        world.restock();
        world
    }

    pub fn bodies(&self) -> Cells {
        self.snakes.iter().flatten().flat_map(|snake| &snake.body).map(|segment| segment.at).collect()
    }

    pub fn is_full(&self) -> bool {
        self.snakes.iter().flatten().map(|snake| snake.body.len() as u32).sum::<u32>() == self.floor.count()
    }

    pub fn set_step_ms(&mut self, step_ms: u32) {
        self.tuning.step_ms = step_ms;
        self.snakes.iter_mut().flatten().for_each(|snake| snake.mover.set_step_ms(step_ms));
    }

    /// Before the round starts, snakes turn to face any way that they are steered.
    pub fn face(&mut self, input: &Input) {
        for seat in Seat::ALL {
            if let (Some(snake), Some(dir)) = (&mut self.snakes[seat], input.seats[seat].turns().last()) {
                *snake = Snake::new(snake.mover.cell, dir, self.tuning);
            }
        }
    }

    /// Lays an egg for a seat that has no snake, where it has the most room.
    pub fn lay_egg(&mut self, seat: Seat) {
        if self.snakes[seat].is_some() || self.eggs[seat].is_some() {
            return;
        }
        let creatures = self.creatures.iter().map(|creature| creature.body[0]);
        let others =
            &self.bodies() | &self.eggs.iter().flatten().map(|egg| egg.at).chain(creatures).collect();
        let starts = self.level.starts();
        // Its own corner comes first, and so wins a tie.
        let choices = (0..4).map(|offset| starts[seat.index() ^ offset]).rev();
        let room = |&(at, _): &(Cell, Dir)| {
            others.iter().map(|other| other.manhattan_distance(at)).min().unwrap_or(0).min(6)
        };
        let best = choices.max_by_key(room);
        self.eggs[seat] = best.map(|(at, heading)| Egg {
            at,
            heading,
            ticks_left: HATCH_TICKS,
            waited: 0,
            has_moved: false,
        });
    }

    pub fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        let targets = Seat::ALL.map(|seat| self.drive(seat, &input.seats[seat], events));
        if targets.iter().any(Option::is_some) {
            self.resolve(targets, events);
        }
        self.twist(events);
        self.move_creatures();
        self.hatch_eggs(input, events);
        self.update_food(events);
    }

    /// Applies a seat's controls, and returns the cell that its snake is due to enter.
    fn drive(&mut self, seat: Seat, controls: &Controls, events: &mut Vec<Event>) -> Option<Cell> {
        let snake = self.snakes[seat].as_mut()?;
        events.extend(snake.mover.follow(controls).then_some(Event::Steered(seat)));
        let dashing = self.tuning.arcade && controls.held(Control::A) && snake.can_dash();
        events.extend((dashing && !snake.dashing).then_some(Event::Dashed(seat)));
        snake.dashing = dashing;
        snake.chili_ticks = snake.chili_ticks.saturating_sub(1);
        snake.frozen_ticks = snake.frozen_ticks.saturating_sub(1);
        snake.mover.advance(snake.pace(dashing)).then(|| self.level.step(snake.mover.cell, snake.mover.aim()))
    }

    /// Tails move first. Then every head is judged against the same board, so no seat wins a tie.
    fn resolve(&mut self, targets: PerSeat<Option<Cell>>, events: &mut Vec<Event>) {
        let lengths = self.snakes.each_ref().map(|snake| snake.as_ref().map_or(0, Snake::length));
        for (seat, &target) in Seat::filled(&targets) {
            let Some(snake) = &mut self.snakes[seat] else { continue };
            if let Some(food) = self.food.iter().find(|food| food.at == target) {
                snake.growing += match food.kind {
                    _ if !self.tuning.arcade => 1,
                    Kind::Berry => self.tuning.berry_growth + u32::from(self.twists.is_on(&SPURT)),
                    kind => kind.growth(),
                };
            }
            events.extend(snake.move_tail().map(|at| Event::Shed(seat, at)));
        }
        let deaths = Seat::ALL.map(|seat| self.death(seat, &targets, lengths));
        for seat in Seat::ALL {
            if let Some(by) = deaths[seat] {
                events.extend(self.snakes[seat].take().map(|snake| Event::Died { seat, snake, by }));
            } else if let (Some(snake), Some(target)) = (&mut self.snakes[seat], targets[seat]) {
                events
                    .extend(self.level.portals.contains(snake.mover.ahead()).then_some(Event::Warped(seat)));
                snake.mover.step_to(target);
                snake.body.push_front(Segment { at: target, entered: snake.mover.heading });
                let eaten = self.food.iter().position(|food| food.at == target);
                if let Some(meal) = eaten.map(|index| self.food.swap_remove(index)) {
                    let is_last =
                        meal.trail.is_some() && self.food.iter().all(|food| food.trail != meal.trail);
                    events.push(Event::Ate(seat, meal));
                    events.extend(is_last.then_some(Event::Cleared(seat)));
                }
                self.bite_bosses(seat, target, events);
            }
        }
        for event in events {
            match *event {
                Event::Ate(seat, meal) => self.take_effect(seat, meal.kind),
                Event::Died { seat, ref snake, .. } => self.leave_scraps(seat, snake),
                _ => {}
            }
        }
    }

    /// `Some` if this step kills the seat's snake, with the rival that did it if one did.
    fn death(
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
        let mut death = targets[seat]
            .filter(|&target| {
                !self.floor.contains(target)
                    || self.creatures.iter().any(|creature| creature.parts().0.any(|at| at == target))
            })
            .map(|_| None);
        for (other_seat, other) in
            Seat::filled(&self.snakes).filter(|&(other, _)| !self.tuning.teams || other != seat.mate())
        {
            // Nose to nose counts even if only one of the two is due to step.
            let noses_meet = faces(snake, other)
                && faces(other, snake)
                && (runs_at(seat, other) || runs_at(other_seat, snake));
            let head_on = other_seat != seat
                && (noses_meet || (targets[seat].is_some() && targets[seat] == targets[other_seat]));
            let bites = other.body.iter().any(|segment| Some(segment.at) == targets[seat]) && !noses_meet;
            if bites || (head_on && lengths[seat] <= lengths[other_seat]) {
                // With two to blame, neither gets the credit.
                death = Some(Some(other_seat).filter(|&by| by != seat && death.is_none()));
            }
        }
        death
    }

    fn take_effect(&mut self, eater: Seat, kind: Kind) {
        for seat in Seat::ALL {
            match (&mut self.snakes[seat], kind) {
                (Some(snake), Kind::Chili) if seat == eater => snake.chili_ticks = CHILI_TICKS,
                (Some(snake), Kind::Ice) if seat != eater || !self.tuning.hatching => {
                    snake.frozen_ticks = ICE_TICKS
                }
                _ => {}
            }
        }
    }

    /// Every other cell of the dead turns into food.
    fn leave_scraps(&mut self, seat: Seat, snake: &Snake) {
        let free = self.free();
        let scraps = snake.body.iter().step_by(2).filter(|segment| free.contains(segment.at));
        self.food.extend(scraps.map(|segment| Food::new(Kind::Scrap, segment.at)));
        if self.tuning.hatching {
            self.lay_egg(seat);
        }
    }

    fn hatch_eggs(&mut self, input: &Input, events: &mut Vec<Event>) {
        if self.eggs.iter().all(Option::is_none) {
            return;
        }
        let bodies = &self.bodies() | &self.creatures.iter().map(|creature| creature.body[0]).collect();
        for seat in Seat::ALL {
            let Some(egg) = &mut self.eggs[seat] else { continue };
            egg.heading = input.seats[seat].turns().last().unwrap_or(egg.heading);
            egg.ticks_left = egg.ticks_left.saturating_sub(1);
            egg.waited += u32::from(egg.ticks_left == 0);
            let Egg { at, heading, ticks_left, waited, has_moved } = *egg;
            // It waits until hatching can neither kill it nor trip a rival.
            let is_near =
                |snake: &Snake| snake.mover.cell.manhattan_distance(at) <= if has_moved { 2 } else { 4 };
            let ahead = std::iter::successors(Some(at), |&at| Some(self.level.step(at, heading)));
            let blocked = ahead.take(4).any(|at| bodies.contains(at));
            if ticks_left == 0 && !blocked && !self.snakes.iter().flatten().any(is_near) {
                self.snakes[seat] = Some(Snake::new(at, heading, self.tuning));
                self.eggs[seat] = None;
                self.food.retain(|food| food.at != at);
                events.push(Event::Hatched(seat));
            } else if waited == 10 {
                self.move_egg(seat);
            }
        }
    }

    /// A rival that camps on an egg only makes it move, to wherever is furthest from every head.
    fn move_egg(&mut self, seat: Seat) {
        let free = self.free();
        let heads = || {
            self.snakes
                .iter()
                .flatten()
                .map(|snake| snake.mover.cell)
                .chain(self.creatures.iter().map(|creature| creature.body[0]))
        };
        let room = |at: Cell| {
            heads()
                .map(|head| {
                    let apart = (head - at).abs();
                    apart.min(self.level.size - apart).element_sum()
                })
                .min()
        };
        let runs = free
            .iter()
            .filter_map(|at| Some((at, Dir::ALL.into_iter().find(|&dir| free.run(at, dir) >= 5)?)));
        let best = runs.max_by_key(|&(at, _)| room(at));
        let Some(egg) = &mut self.eggs[seat] else { return };
        let (at, heading) = best.unwrap_or((egg.at, egg.heading));
        *egg = Egg { at, heading, ticks_left: HATCH_TICKS / 3, waited: 0, has_moved: true };
    }

    /// Well away from every snake.
    pub fn add_creature(&mut self, species: Species, bites: u32) {
        let is_far = |at: &Cell| {
            Seat::filled(&self.snakes).all(|(_, snake)| {
                let apart = (snake.mover.cell - at).abs();
                apart.min_element() > 1 && apart.element_sum() > 6
            })
        };
        let at = self
            .free()
            .iter()
            .filter(is_far)
            .filter(|&at| self.floor.neighbours(at) == 4)
            .choose(&mut self.dice);
        self.creatures.extend(at.map(|at| Creature::new(species, at, bites, &mut self.dice)));
    }

    /// They keep off the two cells ahead of each snake, where it would have no time to turn.
    fn move_creatures(&mut self) {
        for index in 0..self.creatures.len() {
            if !self.creatures[index].advance(self.tuning.step_ms) {
                continue;
            }
            let snakes = || self.snakes.iter().flatten().map(|snake| &snake.mover);
            let ahead = snakes().flat_map(|mover| {
                let next = self.level.step(mover.cell, mover.aim());
                [next, self.level.step(next, mover.aim())]
            });
            let others = self.creatures.iter().flat_map(|creature| creature.body.iter().copied());
            let open = &(&self.floor - &self.bodies())
                - &ahead.chain(others).chain(self.eggs.iter().flatten().map(|egg| egg.at)).collect();
            let head = self.creatures[index].body[0];
            let prey = snakes().map(|mover| mover.cell).min_by_key(|at| at.manhattan_distance(head));
            self.creatures[index].step(&open, prey, &mut self.dice);
        }
    }

    fn bite_bosses(&mut self, seat: Seat, at: Cell, events: &mut Vec<Event>) {
        let Some(boss) = self.creatures.iter_mut().find(|boss| boss.parts().1.any(|tail| tail == at)) else {
            return;
        };
        boss.bite();
        events.push(Event::Bit(seat, boss.is_beaten()));
        if let Some(species) = boss.species.brood() {
            self.add_creature(species, 0);
        }
        self.creatures.retain(|creature| !creature.is_beaten());
    }

    pub(super) fn free(&self) -> Cells {
        let lying = self.food.iter().map(|food| food.at).chain(self.eggs.iter().flatten().map(|egg| egg.at));
        &(&self.floor - &self.bodies()) - &lying.collect()
    }
}
