//! What a round is played for: Classic's one life, a tour of the levels, or a battle against the clock.

use rand::seq::SliceRandom;

use super::super::settings::{APPLES, CLASSIC_SIZE, ROUND_SECONDS, STEP_MS, Tuning};
use super::super::twists::{DOUBLE, FULL_CHAIN, RUSH_HOUR};
use super::creature::Species;
use super::event::Event;
use super::food::Kind;
use super::level::Level;
use super::world::World;
use crate::kit::{
    Dice, Dir, Mode, Outcome, PerSeat, Roster, Seat, Setup, TICKS_PER_SECOND, Verdict, seconds,
};

pub const CHAIN_TICKS: u32 = 130;
pub const LONGEST_CHAIN: u32 = 10;
/// Fruit rains for this long at the end of each round of a battle.
pub const RAIN_TICKS: u32 = seconds(10);
const RAIN_EVERY_TICKS: u32 = 16;
/// For a rival, or for a bite of a boss, before the chain multiplies it.
const BOUNTY: u32 = 100;
/// What the leader earns. It makes the crown worth fighting over.
const CROWN_PERCENT: u32 = 150;
/// The last before the first boss.
const LEVEL_WITH_A_LIFE: u32 = 3;
const BATTLE_LEVELS: usize = 10;
const POINTS_PER_LEVEL: u32 = 100;
const POINTS_PER_CELL: u32 = 10;
const POINTS_PER_SPARE_SECOND: u32 = 30;
/// After this long a level pays no time bonus and drops no more fruit, so stalling earns nothing.
const PAR_TICKS: u32 = seconds(45);
const FASTEST_PERCENT: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Classic {
        lone: Option<Seat>,
    },
    /// On a boss's level, `eaten` counts bites.
    Tour {
        seat: Seat,
        eaten: u32,
        apples: u32,
    },
    Battle {
        round_ticks: u32,
    },
}

/// It multiplies points and quickens the snake. Any meal keeps it up, and it halves whenever its time runs out.
#[derive(Clone, Copy, Debug)]
pub struct Chain {
    pub links: u32,
    pub ticks_left: u32,
}

impl Default for Chain {
    fn default() -> Self {
        Self { links: 1, ticks_left: 0 }
    }
}

impl Chain {
    fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left == 0 && self.links > 1 {
            *self = Self { links: self.links / 2, ticks_left: CHAIN_TICKS };
        }
    }

    /// Returns the points, multiplied.
    fn feed(&mut self, points: u32, is_link: bool) -> u32 {
        *self = Self { links: (self.links + u32::from(is_link)).min(LONGEST_CHAIN), ticks_left: CHAIN_TICKS };
        points * self.links
    }
}

#[derive(Clone, Debug)]
pub struct Contest {
    pub goal: Goal,
    pub chains: PerSeat<Chain>,
    /// The level of a tour or the round of a battle, from 0.
    pub stage: u32,
    pub levels: Vec<Level>,
    /// For the level that was last cleared.
    pub bonus: u32,
    teams: bool,
    step_ms: u32,
    /// The time that earlier lives have spent on this level.
    spent_ticks: u32,
}

impl Contest {
    pub fn new(setup: &Setup, dice: &mut Dice) -> Self {
        let number = |setting| setup.settings.number(setting);
        let mut levels = Level::arcade(setup.stage());
        let goal = match (setup.mode, setup.lone_seat()) {
            (Mode::Classic, lone) => {
                levels = vec![Level::classic(number(&CLASSIC_SIZE) as i32)];
                Goal::Classic { lone }
            }
            (Mode::Arcade, Some(seat)) => Goal::Tour { seat, eaten: 0, apples: number(&APPLES) },
            (Mode::Arcade, None) => {
                // The later levels are too cramped for a crowd.
                levels.retain(|level| level.boss.is_none());
                levels.truncate(BATTLE_LEVELS);
                levels[usize::from(setup.people_count() > 0)..].shuffle(dice);
                Goal::Battle { round_ticks: seconds(number(&ROUND_SECONDS)) }
            }
        };
        let step_ms = number(&STEP_MS);
        Self {
            goal,
            chains: Default::default(),
            stage: 0,
            levels,
            bonus: 0,
            teams: setup.teams,
            spent_ticks: 0,
            step_ms,
        }
    }

    /// The world for the next round.
    pub fn lay_out(&self, roster: &Roster, mut dice: Dice) -> World {
        let level = self.level().clone();
        let hatching = matches!(self.goal, Goal::Battle { .. });
        let is_classic_solo = matches!(self.goal, Goal::Classic { lone: Some(_) });
        let starts = if is_classic_solo { [(level.size / 2, Dir::Right); 4] } else { level.starts() };
        let mut starts = Seat::allot(starts, roster.seats().count(), &mut dice);
        // On a field that is not square, the four arms of a pinwheel are not alike either.
        if hatching && roster.seats().count() == 4 {
            starts.shuffle(&mut dice);
        }
        let arcade = !matches!(self.goal, Goal::Classic { .. });
        let tuning = Tuning {
            arcade,
            hatching,
            teams: self.teams,
            apples: usize::from(!arcade),
            trails: if hatching { roster.seats().count() as u32 + 1 } else { 6 * u32::from(arcade) },
            berry_growth: 2 * self.lap(),
            bonus_ticks: if hatching { u32::MAX } else { PAR_TICKS.saturating_sub(self.spent_ticks) },
            step_ms: self.pace(0),
        };
        let starts = Seat::ALL.map(|seat| roster.players[seat].map(|_| starts[seat]));
        let mut world = World::new(level, tuning, starts, dice);
        if is_classic_solo {
            world.food[0].at = world.level.size * 3 / 4;
        }
        let Level { mice, hazards, boss, .. } = world.level;
        (0..mice).for_each(|_| {
            world.drop_food(Kind::Mouse);
        });
        let extras = std::iter::repeat_n(hazards.last().unwrap_or(&Species::Beetle), 2 * self.lap() as usize);
        hazards.iter().chain(extras).for_each(|&species| world.add_creature(species, 0));
        if let (Some(boss), Goal::Tour { eaten, .. }) = (boss, self.goal) {
            world.add_creature(boss, boss.bites() - eaten);
        }
        world
    }

    pub fn level(&self) -> &Level {
        &self.levels[self.stage as usize % self.levels.len()]
    }

    /// How many times a tour has been through all the levels.
    pub fn lap(&self) -> u32 {
        if matches!(self.goal, Goal::Tour { .. }) { self.stage / self.levels.len() as u32 } else { 0 }
    }

    /// The apples or bites that clear a tour's level.
    pub fn needed(&self, apples: u32) -> u32 {
        self.level().boss.map_or(apples, Species::bites)
    }

    /// Milliseconds a step, `ticks` into a round.
    fn pace(&self, ticks: u32) -> u32 {
        let quicker = match self.goal {
            Goal::Classic { .. } => 0,
            Goal::Tour { eaten, apples, .. } => self.stage * 2 + eaten * 10 / apples,
            Goal::Battle { round_ticks } => 3 * self.stage.min(5) + ticks * 20 / round_ticks,
        };
        self.step_ms * 100u32.saturating_sub(quicker).max(FASTEST_PERCENT) / 100
    }

    pub fn ticks_left(&self, world: &World) -> Option<u32> {
        if let Goal::Battle { round_ticks } = self.goal { Some(round_ticks - world.ticks) } else { None }
    }

    /// Scores the tick that made these `events`, and sets the pace for the next.
    pub fn score(&mut self, world: &mut World, roster: &mut Roster, events: &mut Vec<Event>) {
        let is_leading = Seat::ALL.map(|seat| roster.is_leading(seat));
        let (mut points, has_boss) = ([0; 4], world.level.boss.is_some());
        self.chains.iter_mut().for_each(Chain::tick);
        if world.twists.starts(&FULL_CHAIN) {
            self.chains = [Chain { links: LONGEST_CHAIN, ticks_left: CHAIN_TICKS }; 4];
        }
        for event in &*events {
            let is_progress = match *event {
                Event::Ate(_, meal) => meal.kind == Kind::Apple && !has_boss,
                _ => matches!(event, Event::Bit(..)),
            };
            if let Goal::Tour { eaten, .. } = &mut self.goal {
                *eaten += u32::from(is_progress);
            }
            match *event {
                Event::Ate(seat, _) if !world.tuning.arcade => points[seat] += 1,
                Event::Ate(seat, meal) => {
                    points[seat] +=
                        meal.spilt + self.chains[seat].feed(meal.kind.points(), meal.kind == Kind::Mouse);
                    roster.lives[seat] += u32::from(meal.kind == Kind::Heart);
                }
                Event::Cleared(seat) => points[seat] += self.chains[seat].feed(Kind::Apple.points(), true),
                Event::Bit(seat, _) => points[seat] += self.chains[seat].feed(BOUNTY, true),
                Event::Died { seat, ref snake, by } if world.tuning.arcade => {
                    self.chains[seat] = Chain::default();
                    if let Some(killer) = by.filter(|&killer| world.snakes[killer].is_some()) {
                        points[killer] += self.chains[killer].feed(BOUNTY, true);
                    }
                    if is_leading[seat] {
                        // Of this round's, or a lead would never last from one round to the next.
                        let spilt = roster.gains[seat] / 5;
                        roster.deduct(seat, spilt);
                        world.spill(snake.mover.cell, spilt);
                    }
                }
                _ => {}
            }
        }
        let times = 1 + u32::from(world.twists.is_on(&DOUBLE));
        let percents =
            is_leading.map(|is_crowned| if is_crowned && world.tuning.arcade { CROWN_PERCENT } else { 100 });
        let points = Seat::ALL.map(|seat| times * points[seat] * percents[seat] / 100);
        for seat in Seat::ALL {
            roster.award(seat, points[seat]);
            events.extend((points[seat] > 0).then_some(Event::Scored(seat, points[seat])));
            world.snakes[seat].iter_mut().for_each(|snake| snake.haste = self.chains[seat].links - 1);
        }
        if let Some(ticks) = self
            .ticks_left(world)
            .filter(|&ticks| ticks < RAIN_TICKS && ticks.is_multiple_of(RAIN_EVERY_TICKS))
        {
            world.drop_food(if ticks.is_multiple_of(3) { Kind::Melon } else { Kind::Cherries });
        }
        if self.ticks_left(world) == Some(world.ticks) {
            (0..2).for_each(|_| world.add_creature(Species::ALL[(self.stage as usize + 1) % 4], 0));
        }
        // A boss that is left alone must not pay for ever.
        if has_boss && world.ticks > world.tuning.bonus_ticks {
            world.tuning.trails = 0;
        }
        world.set_step_ms(
            self.pace(world.ticks) * if world.twists.is_on(&RUSH_HOUR) { 80 } else { 100 } / 100,
        );
    }

    /// Ends the round if it is decided, and pays for a cleared level.
    pub fn judge(&mut self, world: &World, roster: &mut Roster) -> Option<Verdict> {
        let mut living = Seat::filled(&world.snakes);
        Some(match (self.goal, living.next(), living.next()) {
            (Goal::Classic { .. }, ..) if world.is_full() => Verdict::MatchOver(roster.leader()),
            (Goal::Classic { lone: Some(_) }, None, _) => Verdict::MatchOver(Outcome::GameOver),
            (Goal::Classic { lone: None }, None, _) => Verdict::MatchOver(Outcome::Draw),
            (Goal::Classic { lone: None }, Some((last, _)), None) => {
                Verdict::MatchOver(Outcome::Winner(last))
            }
            (Goal::Tour { seat, .. }, None, _) => Verdict::LifeLost(seat),
            (Goal::Tour { seat, eaten, apples }, Some((_, snake)), _) if eaten == self.needed(apples) => {
                let spare_seconds = world.tuning.bonus_ticks.saturating_sub(world.ticks) / TICKS_PER_SECOND;
                self.bonus = POINTS_PER_LEVEL * (self.stage + 1)
                    + POINTS_PER_CELL * snake.length() as u32
                    + POINTS_PER_SPARE_SECOND * spare_seconds;
                roster.award(seat, self.bonus);
                let extra_life = self.stage + 1 == LEVEL_WITH_A_LIFE;
                if extra_life {
                    roster.add_life(seat);
                }
                Verdict::Cleared { extra_life }
            }
            (Goal::Battle { round_ticks }, ..) if world.ticks == round_ticks => Verdict::TimeUp,
            _ => return None,
        })
    }

    /// After a death, the apples eaten on the level still count, and so do the `ticks` spent on it.
    pub fn next_round(&mut self, last: Verdict, ticks: u32) {
        if !matches!(last, Verdict::Cleared { .. }) {
            self.chains = Default::default();
        }
        self.chains.iter_mut().for_each(|chain| chain.ticks_left = CHAIN_TICKS);
        if let Verdict::LifeLost(_) = last {
            self.spent_ticks += ticks;
            return;
        }
        self.spent_ticks = 0;
        self.stage += 1;
        if let Goal::Tour { eaten, .. } = &mut self.goal {
            *eaten = 0;
        }
    }
}
