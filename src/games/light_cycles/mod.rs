//! Light Cycles: ride, leave a wall of light, and be the last one moving.

mod arena;
mod bot;
mod contest;
mod round;
mod settings;
mod show;
#[cfg(test)]
mod tests;
mod view;

use arena::Arena;
pub use bot::Champion;
use contest::Contest;
use round::Round;
use settings::Rules;
use show::Show;

use crate::kit::picture::{Frame, palette};
use crate::kit::sound::Cues;
use crate::kit::{
    Control, Countdown, Dice, Game, Info, Input, Mode, Outcome, PerSeat, Player, Seat, Setup, Status, seconds,
};

const AFTERMATH_TICKS: u32 = 50;
const STANDINGS_TICKS: u32 = 110;
/// A button that was being mashed as the round ended must not skip its replay.
const UNSKIPPABLE_TICKS: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    /// Classic waits until every rider has chosen a direction.
    Choosing(PerSeat<bool>),
    Countdown,
    Riding,
    Aftermath,
    Replay,
    Standings,
    Over,
}

pub struct LightCycles {
    rules: Rules,
    contest: Contest,
    round: Round,
    phase: Phase,
    /// Ticks since the phase began.
    age: u32,
    countdown: Countdown,
    outcome: Option<Outcome>,
    /// The arenas in the order that this match visits them.
    tour: Vec<Arena>,
    dice: Dice,
    show: Show,
}

impl Game for LightCycles {
    const INFO: &'static Info = &Info {
        id: "light-cycles",
        title: "Light Cycles",
        settings: settings::ALL,
        logo: &view::LOGO,
        colors: [palette::CYAN, palette::VIOLET],
        side_art: view::side_art,
        tune: |_| Some(&show::TUNE),
        how_to_play: [
            "Your cycle leaves a wall of light. Touch any wall and you crash.",
            "Cut your rivals off and be the last one riding.",
            "Ride close beside a trail to charge your boost.",
        ],
        pitch: |setup| match (setup.mode, setup.head_count()) {
            (Mode::Arcade, ..=1) => "Climb a ladder of ever tougher rivals",
            (Mode::Arcade, _) => "A point for every rider you outlive",
            (Mode::Classic, _) => "One round, no boost: last rider wins",
        },
        card: |mode| match mode {
            Mode::Arcade => &[(Control::Up, "Steer"), (Control::A, "Boost")],
            Mode::Classic => &[(Control::Up, "Steer")],
        },
        warm_up_ticks: seconds(6),
        sprint: settings::SPRINT,
    };

    type Bot = bot::CycleBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let rules = Rules::new(setup);
        let contest = Contest::new(setup);
        let tour = Arena::tour(setup, &mut dice);
        let round = Round::new(tour[0].clone(), &contest.players, rules, &mut dice);
        let phase = if setup.mode == Mode::Classic { Phase::Choosing([false; 4]) } else { Phase::Countdown };
        Self {
            rules,
            contest,
            round,
            phase,
            age: 0,
            countdown: Countdown::default(),
            outcome: None,
            tour,
            dice,
            show: Show::default(),
        }
    }

    fn tick(&mut self, input: &Input, cues: &mut Cues) {
        self.show.flair.tick();
        self.age += 1;
        let skipped =
            self.age > UNSKIPPABLE_TICKS && input.presses().any(|(_, control)| control == Control::A);
        match self.phase {
            Phase::Choosing(chosen) => self.choose(chosen, input, cues),
            Phase::Countdown => self.count_down(input, cues),
            Phase::Riding => self.ride(input, cues),
            Phase::Aftermath if self.age < AFTERMATH_TICKS => {}
            Phase::Aftermath if self.rules.arcade => self.enter(Phase::Replay),
            Phase::Aftermath => self.enter(Phase::Over),
            Phase::Replay if skipped || self.age >= show::REPLAY_TICKS => {
                self.show.verdict(self.contest.verdict(&self.round), cues);
                self.enter(if self.outcome.is_some() { Phase::Over } else { Phase::Standings });
            }
            Phase::Replay => self.show.replay(self.age, &self.round, cues),
            Phase::Standings if skipped || self.age >= STANDINGS_TICKS => {
                self.contest.next_round(&self.round);
                self.line_up();
            }
            Phase::Standings | Phase::Over => {}
        }
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
    }

    fn status(&self) -> Status {
        Status {
            players: self.contest.players,
            out: [false; 4],
            scores: self.contest.scores,
            ranked: self.contest.is_solo(),
            outcome: self.outcome.filter(|_| self.phase == Phase::Over),
        }
    }

    fn progress(&self) -> Option<String> {
        let contest::Format::Ladder { stage, .. } = self.contest.format else { return None };
        Some(format!("Stage {} of {}", stage + 1, contest::LADDER.len()))
    }

    fn admit(&mut self, seat: Seat) -> bool {
        let can_still_ride =
            self.phase == Phase::Countdown || self.round.is_riding(seat) || !self.contest.is_last_round();
        let admitted = self.outcome.is_none() && can_still_ride && self.contest.admit(seat);
        if admitted && self.phase == Phase::Countdown {
            self.line_up();
        }
        admitted
    }
}

impl LightCycles {
    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, 0);
    }

    fn line_up(&mut self) {
        let arena = self.tour[self.contest.rounds_played as usize % self.tour.len()].clone();
        self.round = Round::new(arena, &self.contest.players, self.rules, &mut self.dice);
        self.show.new_round();
        self.countdown = Countdown::default();
        self.enter(Phase::Countdown);
    }

    /// Turns standing riders to face where they are steered, and says who was.
    fn face(&mut self, input: &Input, cues: &mut Cues) -> PerSeat<bool> {
        Seat::ALL.map(|seat| {
            let faced = input.seats[seat].turns().last().is_some_and(|dir| self.round.face(seat, dir));
            if faced {
                self.show.faced(seat, &self.round, cues);
            }
            faced
        })
    }

    fn choose(&mut self, chosen: PerSeat<bool>, input: &Input, cues: &mut Cues) {
        let faced = self.face(input, cues);
        let chosen = Seat::ALL.map(|seat| chosen[seat] || faced[seat]);
        self.phase = Phase::Choosing(chosen);
        if self.round.riding().all(|(seat, _)| chosen[seat]) {
            self.countdown = Countdown::ending();
            self.enter(Phase::Riding);
        }
    }

    fn count_down(&mut self, input: &Input, cues: &mut Cues) {
        self.face(input, cues);
        self.countdown.tick(cues);
        if self.countdown.is_over() {
            self.enter(Phase::Riding);
        } else if self.countdown.is_on_beat() {
            self.show.beat(&self.round);
        }
    }

    fn ride(&mut self, input: &Input, cues: &mut Cues) {
        self.countdown.tick(cues);
        let is_person = |seat: Seat| self.contest.players[seat] == Some(Player::Person);
        let people_wait =
            Seat::ALL.into_iter().any(is_person) && !self.round.riding().any(|(seat, _)| is_person(seat));
        if people_wait && self.rules.arcade {
            self.round.hurry();
        }
        let report = self.round.tick(input);
        let awards = self.contest.score(&report, &self.round);
        self.show.ride(&report, awards, &self.round, &self.contest.players, cues);
        if self.contest.is_decided(&self.round) {
            self.outcome = self.contest.settle(&self.round);
            self.enter(Phase::Aftermath);
        }
    }
}
