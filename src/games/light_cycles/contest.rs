//! What rounds add up to: Classic's one round, a match for points, or the solo ladder.

use super::round::{Report, Round};
use super::settings::{CLASSIC_RIVAL, LIVES, ROUNDS};
use crate::kit::Skill::{Champion, Easy, Hard, Normal};
use crate::kit::{Mode, Outcome, PerSeat, Player, Seat, Setup, Skill, TICKS_PER_SECOND};

pub const LADDER: &[&[Skill]] = &[
    &[Easy],
    &[Easy, Easy],
    &[Easy, Easy, Easy],
    &[Normal],
    &[Normal, Easy, Easy],
    &[Normal, Normal, Normal],
    &[Hard],
    &[Hard, Normal, Normal],
    &[Hard, Hard, Hard],
    &[Champion],
    &[Champion, Hard, Hard],
    &[Champion, Champion, Champion],
];
const STAGES_PER_EXTRA_LIFE: usize = 3;
const TIE_BREAK_ROUNDS: u32 = 3;

const CELL_POINTS: u32 = 1;
const GRAZED_CELL_POINTS: u32 = 5;
const POINTS_PER_SKILL: u32 = 250;
const POINTS_PER_STAGE: u32 = 500;
const POINTS_PER_SPARE_SECOND: u32 = 50;
const CLASSIC_WIN_POINTS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Classic {
        solo: bool,
    },
    Versus {
        rounds: u32,
    },
    /// `stage` counts from 0.
    Ladder {
        climber: Seat,
        stage: usize,
        lives: u32,
    },
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Won(Seat),
    Drawn,
    Cleared { extra_life: bool },
    LifeLost,
}

pub struct Contest {
    pub format: Format,
    pub players: PerSeat<Option<Player>>,
    pub scores: PerSeat<u32>,
    /// What the round in hand has added to each score.
    pub gains: PerSeat<u32>,
    pub rounds_played: u32,
}

impl Contest {
    pub fn new(setup: &Setup) -> Self {
        let format = match (setup.mode, setup.lone_seat()) {
            (Mode::Classic, lone) => Format::Classic { solo: lone.is_some() },
            (Mode::Arcade, None) => Format::Versus { rounds: setup.settings.number(&ROUNDS) },
            (Mode::Arcade, Some(climber)) => {
                Format::Ladder { climber, stage: 0, lives: setup.settings.number(&LIVES) }
            }
        };
        let mut contest =
            Self { format, players: setup.players, scores: [0; 4], gains: [0; 4], rounds_played: 0 };
        match (setup.mode, setup.lone_seat()) {
            (Mode::Classic, Some(lone)) => {
                contest.seat_rivals(lone, &[setup.settings.choice(&CLASSIC_RIVAL, &Skill::ALL)])
            }
            (Mode::Arcade, Some(lone)) => contest.seat_rivals(lone, LADDER[0]),
            (_, None) => {}
        }
        contest
    }

    fn seat_rivals(&mut self, lone: Seat, rivals: &[Skill]) {
        // Seats 1 and 2 start in opposite corners, as do 3 and 4: the first rival starts farthest.
        for (offset, place) in (1..4).zip(0..) {
            self.players[Seat::ALL[lone.index() ^ offset]] =
                rivals.get(place).map(|&skill| Player::Bot(skill));
        }
    }

    pub fn is_solo(&self) -> bool {
        matches!(self.format, Format::Classic { solo: true } | Format::Ladder { .. })
    }

    pub fn is_last_round(&self) -> bool {
        matches!(self.format, Format::Versus { rounds } if self.rounds_played + 1 >= rounds)
    }

    /// Only a match for points has room for a latecomer.
    pub fn admit(&mut self, seat: Seat) -> bool {
        let open = matches!(self.format, Format::Versus { .. });
        if open {
            self.players[seat] = Some(Player::Person);
        }
        open
    }

    /// Scores one tick, and returns the part that rivals' crashes earned each seat.
    pub fn score(&mut self, report: &Report, round: &Round) -> PerSeat<u32> {
        let fallen = || Seat::ALL.into_iter().filter(|&seat| report.crashed[seat]);
        let mut awards = [0; 4];
        for (seat, rider) in round.riding() {
            let cell = if rider.grazing.is_some() { GRAZED_CELL_POINTS } else { CELL_POINTS };
            let (per_cell, award) = match self.format {
                Format::Classic { .. } => (cell, 0),
                Format::Versus { .. } => (0, fallen().count() as u32),
                Format::Ladder { climber, .. } if seat == climber => {
                    (cell, fallen().map(|rival| self.bounty(rival)).sum())
                }
                Format::Ladder { .. } => (0, 0),
            };
            awards[seat] = award;
            self.award(seat, award + per_cell * u32::from(report.stepped[seat]));
        }
        awards
    }

    fn bounty(&self, rival: Seat) -> u32 {
        match self.players[rival] {
            Some(Player::Bot(skill)) => POINTS_PER_SKILL * (skill as u32 + 1),
            _ => 0,
        }
    }

    fn award(&mut self, seat: Seat, points: u32) {
        self.scores[seat] += points;
        self.gains[seat] += points;
    }

    pub fn is_decided(&self, round: &Round) -> bool {
        round.riding().count() <= 1 || self.verdict(round) == Verdict::LifeLost
    }

    pub fn verdict(&self, round: &Round) -> Verdict {
        match self.format {
            Format::Ladder { climber, stage, .. } if round.is_riding(climber) => {
                Verdict::Cleared { extra_life: (stage + 1).is_multiple_of(STAGES_PER_EXTRA_LIFE) }
            }
            Format::Ladder { .. } => Verdict::LifeLost,
            _ => round.riding().next().map_or(Verdict::Drawn, |(seat, _)| Verdict::Won(seat)),
        }
    }

    /// Closes a decided round, and returns the match's outcome if that was the last.
    pub fn settle(&mut self, round: &Round) -> Option<Outcome> {
        match (self.format, self.verdict(round)) {
            (Format::Classic { .. }, Verdict::Won(seat)) => {
                self.award(seat, CLASSIC_WIN_POINTS);
                Some(Outcome::Winner(seat))
            }
            (Format::Classic { .. }, _) => Some(Outcome::Draw),
            (Format::Versus { rounds }, _) => {
                let outcome = Outcome::by_score(&self.players, self.scores);
                let needed = if outcome == Outcome::Draw { rounds + TIE_BREAK_ROUNDS } else { rounds };
                (self.rounds_played + 1 >= needed).then_some(outcome)
            }
            (Format::Ladder { climber, stage, lives }, Verdict::Cleared { extra_life }) => {
                let spare_seconds = round.ticks_of_peace() / TICKS_PER_SECOND;
                self.award(
                    climber,
                    POINTS_PER_STAGE * (stage as u32 + 1) + POINTS_PER_SPARE_SECOND * spare_seconds,
                );
                self.format = Format::Ladder { climber, stage, lives: lives + u32::from(extra_life) };
                (stage + 1 == LADDER.len()).then_some(Outcome::Winner(climber))
            }
            (Format::Ladder { climber, stage, lives }, _) => {
                self.format = Format::Ladder { climber, stage, lives: lives - 1 };
                (lives == 1).then_some(Outcome::GameOver)
            }
        }
    }

    pub fn next_round(&mut self, last: &Round) {
        if let (Format::Ladder { climber, stage, lives }, Verdict::Cleared { .. }) =
            (self.format, self.verdict(last))
        {
            self.format = Format::Ladder { climber, stage: stage + 1, lives };
            self.seat_rivals(climber, LADDER[stage + 1]);
        }
        self.rounds_played += 1;
        self.gains = [0; 4];
    }
}
