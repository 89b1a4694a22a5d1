//! What a round is played for: Classic's one life, a tour of the levels, or a battle against the clock.

use rand::seq::SliceRandom;

use super::super::settings::{APPLES, CLASSIC_SIZE, ROUND_SECONDS, STEP_MS, Tuning};
use super::event::Event;
use super::food::Kind;
use super::level::Level;
use super::world::World;
use crate::kit::{
    Dice, Dir, Mode, Outcome, PerSeat, Roster, Seat, Setup, TICKS_PER_SECOND, Verdict, seconds,
};

pub const CHAIN_TICKS: u32 = seconds(3);
pub const LONGEST_CHAIN: u32 = 5;
/// Points count double for this long at the end of each round of a battle.
pub const FRENZY_TICKS: u32 = seconds(10);
const BOUNTY: u32 = 100;
const POINTS_PER_LEVEL: u32 = 100;
const POINTS_PER_CELL: u32 = 10;
const POINTS_PER_SPARE_SECOND: u32 = 30;
/// After this long a level pays no time bonus and drops no more fruit, so stalling earns nothing.
const PAR_TICKS: u32 = seconds(45);
const FASTEST_PERCENT: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Classic { lone: Option<Seat> },
    Tour { seat: Seat, eaten: u32, apples: u32 },
    Battle { round_ticks: u32 },
}

/// Each meal that follows another quickly is worth more.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chain {
    pub meals: u32,
    pub ticks_left: u32,
}

impl Chain {
    /// Returns the meal's points.
    fn tick(&mut self, meal: Option<Kind>) -> u32 {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left == 0 {
            self.meals = 0;
        }
        let Some(meal) = meal else { return 0 };
        *self = Chain { meals: (self.meals + 1).min(LONGEST_CHAIN), ticks_left: CHAIN_TICKS };
        meal.points() * self.meals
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
                levels.truncate(levels.len() * 2 / 3);
                levels[usize::from(setup.people_count() > 0)..].shuffle(dice);
                Goal::Battle { round_ticks: seconds(number(&ROUND_SECONDS)) }
            }
        };
        let step_ms = number(&STEP_MS);
        Self { goal, chains: Default::default(), stage: 0, levels, bonus: 0, spent_ticks: 0, step_ms }
    }

    /// The world for the next round.
    pub fn lay_out(&self, roster: &Roster, dice: Dice) -> World {
        let level = self.levels[self.stage as usize % self.levels.len()].clone();
        let hatching = matches!(self.goal, Goal::Battle { .. });
        let is_classic_solo = matches!(self.goal, Goal::Classic { lone: Some(_) });
        let starts = if is_classic_solo { [(level.size / 2, Dir::Right); 4] } else { level.starts() };
        let tuning = Tuning {
            arcade: !matches!(self.goal, Goal::Classic { .. }),
            hatching,
            apples: if hatching { roster.seats().count() } else { 1 },
            bonus_ticks: if hatching { u32::MAX } else { PAR_TICKS.saturating_sub(self.spent_ticks) },
            step_ms: self.pace(0),
        };
        let starts = Seat::ALL.map(|seat| roster.players[seat].map(|_| starts[seat]));
        let mut world = World::new(level, tuning, starts, dice);
        if is_classic_solo {
            world.food[0].at = world.level.size * 3 / 4;
        }
        world
    }

    /// Milliseconds a step, `ticks` into a round.
    fn pace(&self, ticks: u32) -> u32 {
        let quicker = match self.goal {
            Goal::Classic { .. } => 0,
            Goal::Tour { eaten, apples, .. } => self.stage * 5 / 2 + eaten * 10 / apples,
            Goal::Battle { round_ticks } => 3 * self.stage.min(5) + ticks * 20 / round_ticks,
        };
        self.step_ms * (100 - quicker).max(FASTEST_PERCENT) / 100
    }

    pub fn ticks_left(&self, world: &World) -> Option<u32> {
        if let Goal::Battle { round_ticks } = self.goal { Some(round_ticks - world.ticks) } else { None }
    }

    /// Scores the tick that made these `events`, and sets the pace for the next.
    pub fn score(&mut self, world: &mut World, roster: &mut Roster, events: &mut Vec<Event>) {
        let mut meals = [None; 4];
        let mut has_died = [false; 4];
        let mut kills = [0; 4];
        for event in &*events {
            match *event {
                Event::Ate(seat, kind) => meals[seat] = Some(kind),
                Event::Died { seat, by, .. } => {
                    has_died[seat] = true;
                    by.into_iter().for_each(|killer| kills[killer] += 1);
                }
                _ => {}
            }
        }
        let frenzy = if self.ticks_left(world).is_some_and(|ticks| ticks < FRENZY_TICKS) { 2 } else { 1 };
        for seat in Seat::ALL {
            let points = match (world.tuning.arcade, meals[seat]) {
                (false, meal) => u32::from(meal.is_some()),
                (true, _) if has_died[seat] => {
                    self.chains[seat] = Chain::default();
                    0
                }
                (true, meal) => frenzy * (self.chains[seat].tick(meal) + BOUNTY * kills[seat]),
            };
            roster.award(seat, points);
            events.extend((points > 0).then_some(Event::Scored(seat, points)));
        }
        if let Goal::Tour { seat, ref mut eaten, .. } = self.goal {
            *eaten += u32::from(meals[seat] == Some(Kind::Apple));
            roster.lives[seat] += u32::from(meals[seat] == Some(Kind::Heart));
        }
        world.set_step_ms(self.pace(world.ticks));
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
            (Goal::Tour { seat, eaten, apples }, Some((_, snake)), _) if eaten == apples => {
                let spare_seconds = world.tuning.bonus_ticks.saturating_sub(world.ticks) / TICKS_PER_SECOND;
                self.bonus = POINTS_PER_LEVEL * (self.stage + 1)
                    + POINTS_PER_CELL * snake.length() as u32
                    + POINTS_PER_SPARE_SECOND * spare_seconds;
                roster.award(seat, self.bonus);
                match self.stage as usize + 1 == self.levels.len() {
                    true => Verdict::MatchOver(Outcome::Winner(seat)),
                    false => Verdict::Cleared { extra_life: false },
                }
            }
            (Goal::Battle { round_ticks }, ..) if world.ticks == round_ticks => Verdict::TimeUp,
            _ => return None,
        })
    }

    /// After a death, the apples eaten on the level still count, and so do the `ticks` spent on it.
    pub fn next_round(&mut self, last: Verdict, ticks: u32) {
        self.chains = Default::default();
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
