//! What a round is ridden for: Classic's one win, points for outliving and killing rivals, or the solo ladder.

use super::super::settings::CLASSIC_RIVAL;
use super::super::twists::DOUBLE;
use super::event::Event;
use super::ladder::LADDER;
use super::rider::Prize;
use super::world::World;

use crate::kit::{Mode, Outcome, Player, Roster, Seat, Setup, Skill, TICKS_PER_SECOND, Verdict};

const STAGES_PER_EXTRA_LIFE: usize = 3;

const CELL_POINTS: u32 = 1;
const GRAZED_CELL_POINTS: u32 = 5;
const COIN_POINTS: u32 = 200;
const POINTS_PER_SKILL: u32 = 250;
/// A kill is worth this many times as much as outliving a rival.
const KILL_TIMES: u32 = 4;
/// Times the square of its number.
const POINTS_PER_STAGE: u32 = 200;
const POINTS_PER_SPARE_SECOND: u32 = 50;
const CLASSIC_WIN_POINTS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contest {
    Classic,
    Versus,
    /// `stage` counts from 0.
    Ladder {
        climber: Seat,
        stage: usize,
    },
}

/// Seats 1 and 2 start in opposite corners, as do 3 and 4, so the first rival starts farthest.
fn seat_rivals(roster: &mut Roster, lone: Seat, rivals: &[Skill]) {
    for place in 0..3 {
        let seat = Seat::ALL[lone.index() ^ (place + 1)];
        roster.players[seat] = rivals.get(place).map(|&skill| Player::Bot(skill));
        roster.rivals[seat] = true;
    }
}

impl Contest {
    pub fn new(setup: &Setup, roster: &mut Roster) -> Self {
        match (setup.mode, setup.lone_seat()) {
            (Mode::Classic, None) => Self::Classic,
            (Mode::Classic, Some(lone)) => {
                seat_rivals(roster, lone, &[setup.settings.choice(&CLASSIC_RIVAL, &Skill::ALL)]);
                Self::Classic
            }
            (Mode::Arcade, None) => Self::Versus,
            (Mode::Arcade, Some(climber)) => {
                seat_rivals(roster, climber, &LADDER[0].rivals);
                Self::Ladder { climber, stage: 0 }
            }
        }
    }

    /// Scores the tick that made these `events`.
    pub fn score(self, world: &World, roster: &mut Roster, events: &mut Vec<Event>) {
        let is_leading = Seat::ALL.map(|seat| roster.is_leading(seat));
        let players = roster.players;
        let bounty = |rival: Seat| match players[rival] {
            Some(Player::Bot(skill)) => POINTS_PER_SKILL * (skill as u32 + 1),
            _ => 0,
        };
        for seat in roster.seats() {
            let rider = world.riders[seat].as_ref().filter(|_| world.is_riding(seat));
            let outlived = Seat::ALL.into_iter().filter(|&rival| {
                rider.is_some()
                    && !rival.is_with(seat, world.tuning.teams)
                    && events.contains(&Event::Crashed(rival))
            });
            let killed =
                Seat::ALL.into_iter().filter(|&victim| events.contains(&Event::Killed { victim, by: seat }));
            let cell = rider
                .map_or(0, |rider| if rider.grazing.is_some() { GRAZED_CELL_POINTS } else { CELL_POINTS });
            let coins =
                events.iter().filter(|&&event| event == Event::Took(seat, Prize::Coin)).count() as u32;
            let (per_cell, for_feats) = match self {
                Self::Classic => (cell, 0),
                Self::Versus => (
                    0,
                    coins
                        + outlived.count() as u32
                        + killed.map(|victim| 1 + u32::from(is_leading[victim])).sum::<u32>(),
                ),
                Self::Ladder { climber, .. } if seat == climber => (
                    cell,
                    COIN_POINTS * coins
                        + outlived.map(bounty).sum::<u32>()
                        + (KILL_TIMES - 1) * killed.map(bounty).sum::<u32>(),
                ),
                Self::Ladder { .. } => (0, 0),
            };
            let for_feats = for_feats << u32::from(world.twists.is_on(&DOUBLE));
            roster.award(seat, for_feats + per_cell * u32::from(events.contains(&Event::Stepped(seat))));
            events.extend((for_feats > 0).then_some(Event::Scored(seat, for_feats)));
        }
    }

    /// Ends the round if it is decided, and pays for a win.
    pub fn judge(self, world: &World, roster: &mut Roster) -> Option<Verdict> {
        let last_rider = world.riding().next().map(|(seat, _)| seat);
        Some(match (self, last_rider) {
            (Self::Ladder { climber, .. }, _) if !world.is_riding(climber) => Verdict::LifeLost(climber),
            (_, Some(seat)) if world.rivals(seat).next().is_some() => return None,
            (Self::Classic, Some(winner)) => {
                roster.award(winner, CLASSIC_WIN_POINTS);
                Verdict::MatchOver(Outcome::Winner(winner))
            }
            (Self::Classic, None) => Verdict::MatchOver(Outcome::Draw),
            (Self::Versus, _) => last_rider.map_or(Verdict::Drawn, Verdict::Won),
            (Self::Ladder { climber, stage }, _) => {
                let spare_seconds = world.ticks_until_walls() / TICKS_PER_SECOND;
                let points =
                    POINTS_PER_STAGE * (stage as u32 + 1).pow(2) + POINTS_PER_SPARE_SECOND * spare_seconds;
                roster.award(climber, points);
                if stage + 1 == LADDER.len() {
                    return Some(Verdict::MatchOver(Outcome::Winner(climber)));
                }
                let extra_life = (stage + 1).is_multiple_of(STAGES_PER_EXTRA_LIFE);
                roster.lives[climber] += u32::from(extra_life);
                Verdict::Cleared { extra_life }
            }
        })
    }

    pub fn next_round(&mut self, last: Verdict, roster: &mut Roster) {
        if let (Self::Ladder { climber, stage }, Verdict::Cleared { .. }) = (self, last) {
            *stage += 1;
            seat_rivals(roster, *climber, &LADDER[*stage].rivals);
        }
    }
}
