//! Every seat's board, and what solving one earns: Classic's scores against par, a run against the clock, or a race.

use rand::seq::SliceRandom;

use super::super::settings::{CLASSIC_BOARDS, CLASSIC_SIZE, RACE_BOARDS, RACE_SECONDS, START_SECONDS};
use super::super::twists::{DOUBLE, RACE_DECK, RUN_DECK, RUSH_HOUR, STOPPED_CLOCK};
use super::deck;
use super::deck::StartingBoard;
use super::event::{Change, Event};
use super::puzzle::Puzzle;
use crate::kit::{
    Dice, Mode, Outcome, PerSeat, Roster, Seat, Setup, Stage, TICKS_PER_SECOND, Twists, seconds,
};

pub const HINT_SECONDS: u32 = 5;
pub const BOARDS_PER_SKYLINE: usize = 5;
const STUCK_TICKS: u32 = seconds(15);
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
pub enum Contest {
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
#[derive(Clone, Copy, Debug, Default)]
pub struct Prize {
    pub points: u32,
    pub seconds: u32,
    pub scrambled: bool,
}

#[derive(Clone, Debug)]
pub struct World {
    pub contest: Contest,
    pub roster: Roster,
    pub stage: Stage,
    pub puzzles: PerSeat<Option<Puzzle>>,
    /// The place in the deck of each seat's board.
    pub boards: PerSeat<usize>,
    /// For the board in hand, once it is solved.
    pub prizes: PerSeat<Prize>,
    pub deck: Vec<StartingBoard>,
    pub twists: Twists,
    pub(super) dice: Dice,
}

impl World {
    pub fn new(setup: &Setup, mut dice: Dice) -> Self {
        let number = |setting| setup.settings.number(setting);
        let (contest, deck) = match (setup.mode, setup.lone_seat()) {
            (Mode::Classic, _) => (
                Contest::Classic,
                deck::classic(number(&CLASSIC_BOARDS) as usize, number(&CLASSIC_SIZE) as i32, &mut dice),
            ),
            (Mode::Arcade, Some(_)) => (
                Contest::Run { ticks_left: seconds(number(&START_SECONDS)), streak: 0 },
                deck::run(setup.stage(), &mut dice),
            ),
            (Mode::Arcade, None) => (
                Contest::Race { ticks_left: seconds(number(&RACE_SECONDS)) + OVERTIME_TICKS },
                deck::race(number(&RACE_BOARDS) as usize, setup.stage(), &mut dice),
            ),
        };
        let twists =
            Twists::new(setup, if setup.lone_seat().is_some() { &RUN_DECK } else { &RACE_DECK }, &mut dice);
        let (puzzles, boards, prizes) = Default::default();
        let roster = Roster::new(setup.players);
        let mut world =
            Self { contest, roster, stage: setup.stage(), puzzles, boards, prizes, deck, twists, dice };
        world.roster.seats().for_each(|seat| world.deal(seat, 0));
        world
    }

    /// What the clock shows. A race's is at zero during overtime.
    pub fn clock(&self) -> Option<u32> {
        match self.contest {
            Contest::Classic => None,
            Contest::Run { ticks_left, .. } => Some(ticks_left),
            Contest::Race { ticks_left } => Some(ticks_left.saturating_sub(OVERTIME_TICKS)),
        }
    }

    pub fn boards_done(&self, seat: Seat) -> usize {
        self.boards[seat] + usize::from(self.puzzles[seat].as_ref().is_some_and(Puzzle::is_solved))
    }

    /// The place in the deck of whoever is furthest on.
    pub fn furthest(&self) -> usize {
        self.boards.into_iter().max().unwrap_or(0)
    }

    /// The further behind a runner is, the sooner help comes.
    pub fn help(&mut self, events: &mut Vec<Event>) {
        for seat in self.roster.seats().filter(|_| self.contest != Contest::Classic) {
            let behind = (self.furthest() - self.boards[seat]) as u32;
            let help = self.puzzles[seat]
                .as_mut()
                .and_then(|puzzle| puzzle.help(STUCK_TICKS / (2 * behind).saturating_sub(1).max(1)));
            events.extend(help.map(|what| Event { seat, what }));
        }
    }

    /// In Classic, everyone waits once anyone has solved the board.
    pub fn is_waiting(&self) -> bool {
        !matches!(self.contest, Contest::Race { .. }) && self.puzzles.iter().flatten().any(Puzzle::is_solved)
    }

    pub fn deal(&mut self, seat: Seat, board: usize) {
        // A race's hint is paid for in the time that it takes to ask.
        let hint_ticks = match self.contest {
            Contest::Classic => None,
            Contest::Run { .. } => Some(40),
            Contest::Race { .. } => Some(100),
        };
        if board > self.furthest()
            && (self.deck[board].lesson.is_some() || board.is_multiple_of(BOARDS_PER_SKYLINE))
        {
            self.twists.note_new();
        }
        self.puzzles[seat] = Some(Puzzle::new(&self.deck[board], hint_ticks));
        self.boards[seat] = board;
        self.prizes[seat] = Prize::default();
    }

    /// Scores the tick that made these `events`, runs the clock and deals whatever boards are due.
    pub fn tick(&mut self, events: &[Event]) -> Option<Outcome> {
        let seats = |what| events.iter().filter(move |event| event.what == what).map(|event| event.seat);
        let waiting = self.is_waiting();
        match &mut self.contest {
            Contest::Run { ticks_left, .. } if !waiting => {
                let hints = seats(Change::Hinted).count() as u32;
                let pace =
                    u32::from(!self.twists.is_on(&STOPPED_CLOCK)) + u32::from(self.twists.is_on(&RUSH_HOUR));
                *ticks_left = ticks_left.saturating_sub(pace + hints * seconds(HINT_SECONDS));
            }
            Contest::Race { ticks_left } => *ticks_left -= 1,
            _ => {}
        }
        let mut solvers: Vec<_> = seats(Change::Solved).collect();
        // A board has room for only one scramble, and no seat may have first go.
        solvers.shuffle(&mut self.dice);
        for seat in solvers {
            self.prizes[seat] = self.prize(seat);
            self.roster.award(seat, self.prizes[seat].points);
        }
        let outcome = self.decide();
        if outcome.is_none() {
            self.deal_next();
        }
        outcome
    }

    fn prize(&mut self, seat: Seat) -> Prize {
        let puzzle = self.puzzles[seat].as_ref().expect("it has just been solved");
        let par = puzzle.par;
        let presses = puzzle.presses();
        let perfect = puzzle.is_perfect();
        let throws = presses <= par && !puzzle.has_asked;
        let is_ahead = Seat::ALL.map(|rival| {
            self.boards[rival] > self.boards[seat] && throws && self.roster.are_rivals(seat, rival)
        });
        match &mut self.contest {
            Contest::Classic => {
                let points =
                    CLASSIC_POINTS.saturating_sub(CLASSIC_COST_PER_PRESS.saturating_mul(presses - par));
                Prize { points: points.max(CLASSIC_LEAST_POINTS), ..Prize::default() }
            }
            Contest::Run { ticks_left, streak } => {
                *streak = if perfect { (*streak + 1).min(LONGEST_STREAK) } else { 0 };
                let gained = 2 + par;
                *ticks_left += seconds(gained);
                let spare =
                    if self.boards[seat] + 1 == self.deck.len() { *ticks_left / TICKS_PER_SECOND } else { 0 };
                let times =
                    1 + u32::from(self.twists.is_on(&DOUBLE)) + 2 * u32::from(self.twists.is_on(&RUSH_HOUR));
                let points = times * par * (POINTS_PER_PAR + PERFECT_POINTS_PER_PAR * *streak)
                    + POINTS_PER_SPARE_SECOND * spare;
                Prize { points, seconds: gained, scrambled: false }
            }
            Contest::Race { .. } => {
                let rivals = self
                    .puzzles
                    .iter_mut()
                    .zip(is_ahead)
                    .filter_map(|(rival, is_ahead)| rival.as_mut().filter(|_| is_ahead));
                let hits =
                    rivals.map(|rival| u32::from(rival.scramble(Some(seat), &mut self.dice))).sum::<u32>();
                Prize { points: 1, seconds: 0, scrambled: hits > 0 }
            }
        }
    }

    fn decide(&self) -> Option<Outcome> {
        let finished = Seat::filled(&self.puzzles)
            .any(|(seat, puzzle)| puzzle.is_solved() && self.boards[seat] + 1 == self.deck.len());
        let leader = self.roster.leader();
        match self.contest {
            _ if finished => Some(leader),
            Contest::Run { ticks_left: 0, .. } => Some(Outcome::GameOver),
            Contest::Race { ticks_left }
                if ticks_left == 0 || (ticks_left <= OVERTIME_TICKS && leader != Outcome::Draw) =>
            {
                Some(leader)
            }
            _ => None,
        }
    }

    fn deal_next(&mut self) {
        let is_race = matches!(self.contest, Contest::Race { .. });
        let rest = match self.contest {
            Contest::Classic => 110,
            Contest::Run { .. } => 60,
            Contest::Race { .. } => 36,
        };
        let rested = self
            .puzzles
            .each_ref()
            .map(|puzzle| puzzle.as_ref().is_some_and(|puzzle| puzzle.is_solved() && puzzle.age >= rest));
        for seat in Seat::ALL {
            if self.roster.players[seat].is_some() && (rested[seat] || (!is_race && rested.contains(&true))) {
                self.deal(seat, self.boards[seat] + 1);
            }
        }
    }
}
