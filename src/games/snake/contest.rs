//! What rounds add up to: Classic's one life, a tour of the levels, or a battle against the clock.

use rand::seq::SliceRandom;

use super::food::Kind;
use super::garden::{Garden, Report, Rules};
use super::level::Level;
use super::settings::{APPLES, CLASSIC_SIZE, LIVES, ROUND_SECONDS, ROUNDS, STEP_MS};
use crate::kit::board::Dir;
use crate::kit::{Dice, Mode, Outcome, PerSeat, Player, Seat, Setup, TICKS_PER_SECOND, seconds};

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
pub enum Format {
    Classic { lone: Option<Seat> },
    Tour { seat: Seat, lives: u32, eaten: u32, apples: u32 },
    Battle { rounds: u32, round_ticks: u32 },
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Cleared { bonus: u32 },
    Died,
    TimeUp,
}

/// Each meal that follows another quickly is worth more.
#[derive(Clone, Copy, Default)]
pub struct Chain {
    pub meals: u32,
    pub ticks_left: u32,
}

pub struct Contest {
    pub format: Format,
    pub players: PerSeat<Option<Player>>,
    pub scores: PerSeat<u32>,
    /// What the round in hand has added to each score.
    pub gains: PerSeat<u32>,
    pub chains: PerSeat<Chain>,
    /// The level of a tour or the round of a battle, from 0.
    pub stage: u32,
    pub levels: Vec<Level>,
    pub outcome: Option<Outcome>,
    step_ms: u32,
    /// The time that earlier lives have spent on this level.
    spent_ticks: u32,
}

impl Contest {
    pub fn new(setup: &Setup, dice: &mut Dice) -> Self {
        let number = |setting| setup.settings.number(setting);
        let mut levels = Level::arcade();
        let format = match (setup.mode, setup.lone_seat()) {
            (Mode::Classic, lone) => {
                levels = vec![Level::classic(number(&CLASSIC_SIZE) as i32)];
                Format::Classic { lone }
            }
            (Mode::Arcade, Some(seat)) => {
                Format::Tour { seat, lives: number(&LIVES), eaten: 0, apples: number(&APPLES) }
            }
            (Mode::Arcade, None) => {
                // The later levels are too cramped for a crowd.
                levels.truncate(levels.len() * 2 / 3);
                levels[usize::from(setup.players.contains(&Some(Player::Person)))..].shuffle(dice);
                Format::Battle { rounds: number(&ROUNDS), round_ticks: seconds(number(&ROUND_SECONDS)) }
            }
        };
        let (scores, gains, chains) = Default::default();
        Self {
            format,
            players: setup.players,
            scores,
            gains,
            chains,
            stage: 0,
            levels,
            outcome: None,
            spent_ticks: 0,
            step_ms: number(&STEP_MS),
        }
    }

    pub fn is_solo(&self) -> bool {
        matches!(self.format, Format::Classic { lone: Some(_) } | Format::Tour { .. })
    }

    /// Only a battle has room for a latecomer.
    pub fn admit(&mut self, seat: Seat) -> bool {
        let open = matches!(self.format, Format::Battle { .. }) && self.outcome.is_none();
        if open {
            self.players[seat] = Some(Player::Person);
        }
        open
    }

    /// Lays out the next round.
    pub fn plant(&self, dice: Dice) -> Garden {
        let level = self.levels[self.stage as usize % self.levels.len()].clone();
        let (arcade, hatching) =
            (!matches!(self.format, Format::Classic { .. }), matches!(self.format, Format::Battle { .. }));
        let apples = if hatching { Seat::filled(&self.players).count() } else { 1 };
        let mut starts = level.starts();
        let classic_solo = matches!(self.format, Format::Classic { lone: Some(_) });
        if classic_solo {
            starts = [(level.size / 2, Dir::Right); 4];
        }
        let starts = Seat::ALL.map(|seat| self.players[seat].map(|_| starts[seat]));
        let bonus_ticks = if hatching { u32::MAX } else { PAR_TICKS.saturating_sub(self.spent_ticks) };
        let mut garden = Garden::new(
            level,
            Rules { arcade, hatching, apples, bonus_ticks, step_ms: self.pace(0) },
            starts,
            dice,
        );
        if classic_solo {
            garden.food[0].at = garden.level.size * 3 / 4;
        }
        garden
    }

    /// Milliseconds a step, `ticks` into a round.
    fn pace(&self, ticks: u32) -> u32 {
        let quicker = match self.format {
            Format::Classic { .. } => 0,
            Format::Tour { eaten, apples, .. } => self.stage * 5 / 2 + eaten * 10 / apples,
            Format::Battle { round_ticks, .. } => 3 * self.stage.min(5) + ticks * 20 / round_ticks,
        };
        self.step_ms * (100 - quicker).max(FASTEST_PERCENT) / 100
    }

    pub fn ticks_left(&self, garden: &Garden) -> Option<u32> {
        if let Format::Battle { round_ticks, .. } = self.format {
            Some(round_ticks - garden.ticks)
        } else {
            None
        }
    }

    /// Scores one tick and sets the pace for the next. Returns what each seat earned.
    pub fn score(&mut self, report: &Report, garden: &mut Garden) -> PerSeat<u32> {
        let frenzy = if self.ticks_left(garden).is_some_and(|ticks| ticks < FRENZY_TICKS) { 2 } else { 1 };
        let awards = Seat::ALL.map(|seat| {
            let meal = report.ate[seat].map(|food| food.kind);
            if !garden.rules.arcade {
                return u32::from(meal.is_some());
            }
            let chain = &mut self.chains[seat];
            chain.ticks_left =
                if report.died[seat].is_some() { 0 } else { chain.ticks_left.saturating_sub(1) };
            if chain.ticks_left == 0 {
                chain.meals = 0;
            }
            if meal.is_some() {
                *chain = Chain { meals: (chain.meals + 1).min(LONGEST_CHAIN), ticks_left: CHAIN_TICKS };
            }
            let victims = report
                .died
                .iter()
                .flatten()
                .filter(|death| death.by == Some(seat) && report.died[seat].is_none());
            frenzy * (meal.map_or(0, Kind::points) * chain.meals + BOUNTY * victims.count() as u32)
        });
        Seat::ALL.into_iter().for_each(|seat| self.award(seat, awards[seat]));
        if let Format::Tour { seat, lives, eaten, .. } = &mut self.format {
            let meal = report.ate[*seat].map(|food| food.kind);
            *eaten += u32::from(meal == Some(Kind::Apple));
            *lives += u32::from(meal == Some(Kind::Heart));
        }
        garden.set_step_ms(self.pace(garden.ticks));
        awards
    }

    fn award(&mut self, seat: Seat, points: u32) {
        self.scores[seat] += points;
        self.gains[seat] += points;
    }

    /// Closes the round if it is decided, and the match too if that was its last.
    pub fn settle(&mut self, garden: &Garden) -> Option<Verdict> {
        let mut living = Seat::filled(&garden.snakes);
        let by_score = Outcome::by_score(&self.players, self.scores);
        let (verdict, outcome) = match (self.format, living.next(), living.next()) {
            (Format::Classic { .. }, ..) if garden.is_full() => {
                (Verdict::Cleared { bonus: 0 }, Some(by_score))
            }
            (Format::Classic { lone: Some(_) }, None, _) => (Verdict::Died, Some(Outcome::GameOver)),
            (Format::Classic { lone: None }, last, None) => {
                (Verdict::Died, Some(last.map_or(Outcome::Draw, |(seat, _)| Outcome::Winner(seat))))
            }
            (Format::Tour { seat, lives, eaten, apples }, None, _) => {
                self.format = Format::Tour { seat, lives: lives - 1, eaten, apples };
                (Verdict::Died, (lives == 1).then_some(Outcome::GameOver))
            }
            (Format::Tour { seat, eaten, apples, .. }, Some((_, snake)), _) if eaten == apples => {
                let bonus = POINTS_PER_LEVEL * (self.stage + 1)
                    + POINTS_PER_CELL * snake.length() as u32
                    + POINTS_PER_SPARE_SECOND
                        * (garden.rules.bonus_ticks.saturating_sub(garden.ticks) / TICKS_PER_SECOND);
                self.award(seat, bonus);
                (
                    Verdict::Cleared { bonus },
                    (self.stage as usize + 1 == self.levels.len()).then_some(Outcome::Winner(seat)),
                )
            }
            (Format::Battle { rounds, round_ticks }, ..) if garden.ticks == round_ticks => {
                (Verdict::TimeUp, (self.stage + 1 == rounds).then_some(by_score))
            }
            _ => return None,
        };
        self.outcome = outcome;
        self.spent_ticks = if verdict == Verdict::Died { self.spent_ticks + garden.ticks } else { 0 };
        Some(verdict)
    }

    /// After a death, the apples eaten on the level still count.
    pub fn next_round(&mut self, verdict: Verdict) {
        if verdict != Verdict::Died {
            self.stage += 1;
            if let Format::Tour { eaten, .. } = &mut self.format {
                *eaten = 0;
            }
        }
        (self.gains, self.chains) = Default::default();
    }
}
