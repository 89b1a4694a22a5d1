//! What solved boards add up to: Classic's scores against par, a run against the clock, or a race.

use rand::seq::SliceRandom;

use super::deck::{self, Deal};
use super::puzzle::{Puzzle, Report};
use super::settings::{CLASSIC_BOARDS, CLASSIC_SIZE, RACE_BOARDS, RACE_SECONDS, START_SECONDS};
use crate::kit::{Dice, Mode, Outcome, PerSeat, Player, Seat, Setup, TICKS_PER_SECOND, seconds};

pub const HINT_SECONDS: u32 = 5;
pub const LONGEST_STREAK: u32 = 5;
const POINTS_PER_PAR: u32 = 100;
const PERFECT_POINTS_PER_PAR: u32 = 50;
const POINTS_PER_SPARE_SECOND: u32 = 100;
const CLASSIC_POINTS: u32 = 100;
const CLASSIC_COST_PER_PRESS: u32 = 3;
const CLASSIC_LEAST_POINTS: u32 = 10;
/// A race that is level when its time is up goes on for at most this long.
const OVERTIME_TICKS: u32 = seconds(15);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Classic,
    Run {
        ticks_left: u32,
        streak: u32,
    },
    /// Overtime is at the end of `ticks_left`.
    Race {
        ticks_left: u32,
    },
}

/// What a solve earned.
#[derive(Clone, Copy, Default)]
pub struct Prize {
    pub points: u32,
    pub seconds: u32,
    pub scrambled: bool,
}

pub struct Contest {
    pub format: Format,
    pub players: PerSeat<Option<Player>>,
    pub scores: PerSeat<u32>,
    pub puzzles: PerSeat<Option<Puzzle>>,
    /// The place in the deck of each seat's board.
    pub boards: PerSeat<usize>,
    /// For the board in hand, once it is solved.
    pub prizes: PerSeat<Prize>,
    pub deck: Vec<Deal>,
    pub outcome: Option<Outcome>,
    dice: Dice,
}

impl Contest {
    pub fn new(setup: &Setup, mut dice: Dice) -> Self {
        let number = |setting| setup.settings.number(setting);
        let (format, deck) = match (setup.mode, setup.lone_seat()) {
            (Mode::Classic, _) => (
                Format::Classic,
                deck::classic(number(&CLASSIC_BOARDS) as usize, number(&CLASSIC_SIZE) as i32, &mut dice),
            ),
            (Mode::Arcade, Some(_)) => {
                (Format::Run { ticks_left: seconds(number(&START_SECONDS)), streak: 0 }, deck::run(&mut dice))
            }
            (Mode::Arcade, None) => (
                Format::Race { ticks_left: seconds(number(&RACE_SECONDS)) + OVERTIME_TICKS },
                deck::race(number(&RACE_BOARDS) as usize, &mut dice),
            ),
        };
        let (scores, puzzles, boards, prizes) = Default::default();
        let mut contest = Self {
            format,
            players: setup.players,
            scores,
            puzzles,
            boards,
            prizes,
            deck,
            outcome: None,
            dice,
        };
        Seat::filled(&setup.players).for_each(|(seat, _)| contest.deal(seat, 0));
        contest
    }

    pub fn lone_seat(&self) -> Option<Seat> {
        Seat::lone(&self.players)
    }

    /// What the clock shows. A race's is at zero during overtime.
    pub fn clock(&self) -> Option<u32> {
        match self.format {
            Format::Classic => None,
            Format::Run { ticks_left, .. } => Some(ticks_left),
            Format::Race { ticks_left } => Some(ticks_left.saturating_sub(OVERTIME_TICKS)),
        }
    }

    /// In Classic, everyone waits once anyone has solved the board.
    pub fn is_waiting(&self) -> bool {
        !matches!(self.format, Format::Race { .. }) && self.puzzles.iter().flatten().any(Puzzle::is_solved)
    }

    /// Only a race has room for a latecomer, who starts level with the last runner.
    pub fn admit(&mut self, seat: Seat) -> bool {
        if !matches!(self.format, Format::Race { .. }) || self.outcome.is_some() {
            return false;
        }
        if self.players[seat].is_none() {
            self.scores[seat] =
                Seat::filled(&self.players).map(|(other, _)| self.scores[other]).min().unwrap_or(0);
            self.deal(seat, self.scores[seat] as usize);
        }
        self.players[seat] = Some(Player::Person);
        true
    }

    fn deal(&mut self, seat: Seat, board: usize) {
        // A race's hint is paid for in the time that it takes to ask.
        let hint_ticks = match self.format {
            Format::Classic => None,
            Format::Run { .. } => Some(40),
            Format::Race { .. } => Some(100),
        };
        (self.puzzles[seat], self.boards[seat], self.prizes[seat]) =
            (Some(Puzzle::new(self.deck[board], hint_ticks)), board, Prize::default());
    }

    /// Scores a tick, runs the clock and deals whatever boards are due.
    pub fn tick(&mut self, reports: &PerSeat<Report>) {
        let waiting = self.is_waiting();
        match &mut self.format {
            Format::Run { ticks_left, .. } if !waiting => {
                let hints = reports.iter().filter(|report| report.hinted).count() as u32;
                *ticks_left = ticks_left.saturating_sub(1 + hints * seconds(HINT_SECONDS));
            }
            Format::Race { ticks_left } => *ticks_left -= 1,
            _ => {}
        }
        self.reward(reports);
        self.outcome = self.decide();
        if self.outcome.is_none() {
            self.deal_next();
        }
    }

    fn reward(&mut self, reports: &PerSeat<Report>) {
        let mut solvers = Seat::ALL.into_iter().filter(|&seat| reports[seat].solved).collect::<Vec<_>>();
        // A board has room for only so many scrambles, and no seat may have first go.
        solvers.shuffle(&mut self.dice);
        for seat in solvers {
            self.prizes[seat] = self.prize(seat);
            self.scores[seat] += self.prizes[seat].points;
        }
    }

    fn prize(&mut self, seat: Seat) -> Prize {
        let puzzle = self.puzzles[seat].as_ref().expect("it has just been solved");
        let (par, presses, perfect, helped) =
            (puzzle.par, puzzle.presses(), puzzle.is_perfect(), puzzle.helped);
        match &mut self.format {
            Format::Classic => {
                let points =
                    CLASSIC_POINTS.saturating_sub(CLASSIC_COST_PER_PRESS.saturating_mul(presses - par));
                Prize { points: points.max(CLASSIC_LEAST_POINTS), ..Prize::default() }
            }
            Format::Run { ticks_left, streak } => {
                *streak = if perfect { (*streak + 1).min(LONGEST_STREAK) } else { 0 };
                let gained = 5 + 2 * par;
                *ticks_left += seconds(gained);
                let spare =
                    if self.boards[seat] + 1 == self.deck.len() { *ticks_left / TICKS_PER_SECOND } else { 0 };
                let points = par * (POINTS_PER_PAR + PERFECT_POINTS_PER_PAR * *streak)
                    + POINTS_PER_SPARE_SECOND * spare;
                Prize { points, seconds: gained, scrambled: false }
            }
            Format::Race { .. } => {
                let rivals = self.puzzles.iter_mut().flatten().filter(|_| !helped);
                let hits = rivals.map(|rival| u32::from(rival.scramble(seat, &mut self.dice))).sum::<u32>();
                Prize { points: 1, seconds: 0, scrambled: hits > 0 }
            }
        }
    }

    fn decide(&self) -> Option<Outcome> {
        let finished = Seat::filled(&self.puzzles)
            .any(|(seat, puzzle)| puzzle.is_solved() && self.boards[seat] + 1 == self.deck.len());
        let leader = Outcome::by_score(&self.players, self.scores);
        match self.format {
            _ if finished => Some(leader),
            Format::Run { ticks_left: 0, .. } => Some(Outcome::GameOver),
            Format::Race { ticks_left }
                if ticks_left == 0 || (ticks_left <= OVERTIME_TICKS && leader != Outcome::Draw) =>
            {
                Some(leader)
            }
            _ => None,
        }
    }

    fn deal_next(&mut self) {
        let is_race = matches!(self.format, Format::Race { .. });
        let rest = match self.format {
            Format::Classic => 110,
            Format::Run { .. } => 60,
            Format::Race { .. } => 36,
        };
        let rested = self
            .puzzles
            .each_ref()
            .map(|puzzle| puzzle.as_ref().is_some_and(|puzzle| puzzle.is_solved() && puzzle.age >= rest));
        for seat in Seat::ALL {
            if self.players[seat].is_some() && (rested[seat] || (!is_race && rested.contains(&true))) {
                self.deal(seat, self.boards[seat] + 1);
            }
        }
    }
}
