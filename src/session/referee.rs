//! Takes a game's rules through a match: countdowns, rounds, ties, joining, frozen frames and the end.

use super::countdown::Countdown;
use super::ending::Ending;
use super::replay;
use crate::kit::{
    Census, Control, Dice, Format, Handicap, Input, Joining, Outcome, PerSeat, Phase, Player, Roster, Round,
    Rules, Seat, Setup, Stage, Step, Story, Timing, Verdict,
};

/// A button that was being mashed as the round ended must not skip its replay.
const UNSKIPPABLE_TICKS: u32 = 25;
const ROUND_END_FROZEN_TICKS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// Who plays now, including rivals that the game supplies.
    pub players: PerSeat<Option<Player>>,
    /// Who has no lives left while the match goes on, and may join it anew.
    pub out: PerSeat<bool>,
    pub scores: PerSeat<u32>,
    /// Whether people's scores go to the table.
    pub ranked: bool,
    pub teams: bool,
    /// Whose scores do not rank, whatever the match.
    pub handicapped: PerSeat<bool>,
    /// Set once the match is over.
    pub outcome: Option<Outcome>,
}

impl Status {
    pub(super) fn of(roster: &Roster) -> Self {
        Self {
            players: roster.players,
            out: [false; 4],
            scores: roster.best_scores(),
            ranked: false,
            teams: roster.teams,
            handicapped: roster.handicaps.map(|handicap| handicap != Handicap::NONE),
            outcome: None,
        }
    }

    pub fn has_won(&self, seat: Seat) -> bool {
        matches!(self.outcome, Some(Outcome::Winner(winner)) if winner.is_with(seat, self.teams))
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.players[seat] == Some(Player::Person)
    }

    /// A person who is not out.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.is_person(seat) && !self.out[seat]
    }

    pub fn people(self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(move |&seat| self.is_person(seat))
    }
}

#[derive(Clone, Debug)]
pub struct Referee<R> {
    pub rules: R,
    pub(super) story: Story,
    pub(super) stage: Stage,
    pub(super) format: Format,
    pub(super) countdown: Countdown,
    pub(super) ending: Ending,
    pub(super) ticks_left: Option<u32>,
    phase: Phase,
    age: u32,
    round: Round,
    frozen_ticks: u32,
    /// What people pressed during frozen frames, which counts as they end.
    kept: Option<Input>,
    /// What the rules were given in this tick, if they played it.
    pub(super) played: Option<Input>,
    is_victory: bool,
    outcome: Option<Outcome>,
}

impl<R: Rules> Referee<R> {
    pub fn new(setup: &Setup, dice: Dice) -> Self {
        let format = R::format(setup);
        let mut rules = R::new(setup, dice);
        rules.roster_mut().follow(setup);
        Self {
            rules,
            story: Story::new(R::FEATS),
            stage: setup.stage(),
            format,
            countdown: if format.countdown { Countdown::default() } else { Countdown::OVER },
            ending: Ending::default(),
            ticks_left: format.time_limit,
            phase: if format.countdown { Phase::Countdown } else { Phase::Playing },
            age: 0,
            round: Round { number: 1, of: format.rounds },
            frozen_ticks: 0,
            kept: None,
            played: None,
            is_victory: false,
            outcome: None,
        }
    }

    pub fn status(&self) -> Status {
        let roster = self.rules.roster();
        Status {
            out: Seat::ALL.map(|seat| self.format.continues && roster.is_out(seat)),
            ranked: self.format.ranked,
            outcome: self.outcome.filter(|_| self.phase == Phase::Over),
            ..Status::of(roster)
        }
    }

    pub fn timing(&self) -> Timing {
        Timing {
            phase: self.phase,
            age: self.age,
            round: self.round,
            is_on_beat: self.countdown.is_on_beat(),
            has_moved: self.played.is_some(),
            is_timed: self.ticks_left.is_some(),
            outcome: self.outcome,
        }
    }

    /// Nobody is idle while everyone is waiting.
    pub(super) fn census(&self) -> Census {
        let mut census = self.rules.census();
        census.kinds.extend(self.rules.twists().current().map(|(twist, _)| twist.name.into()));
        let is_live =
            self.phase == Phase::Playing && !self.rules.roster().is_beaten() && self.final_words().is_none();
        Census { idle: census.idle.map(|idle| idle && is_live), ..census }
    }

    pub(super) fn is_frozen(&self) -> bool {
        self.frozen_ticks > 0
    }

    pub(super) fn is_moving(&self) -> bool {
        self.phase == Phase::Playing && !self.is_frozen() && self.ticks_left != Some(0)
    }

    /// The sign for an end that no newcomer can undo.
    pub(super) fn final_words(&self) -> Option<&'static str> {
        self.is_victory.then_some("Victory").or((self.ticks_left == Some(0)).then_some("Time up"))
    }

    pub fn admits(&self, seat: Seat) -> bool {
        let has_room = match self.rules.joining(seat) {
            Joining::Closed => false,
            Joining::Now | Joining::Restart => true,
            Joining::NextRound => !self.round.is_last(),
        };
        has_room && self.outcome.is_none() && self.final_words().is_none() && !self.status().is_playing(seat)
    }

    /// Does nothing unless the match [admits](Self::admits) that seat.
    pub fn join(&mut self, seat: Seat) {
        if !self.admits(seat) {
            return;
        }
        if self.rules.joining(seat) == Joining::Restart {
            self.start_countdown();
        }
        if self.format.continues {
            self.rules.roster_mut().seat_afresh(seat);
        } else {
            self.rules.roster_mut().seat(seat);
        }
        self.rules.join(seat);
    }

    pub fn tick(&mut self, input: &Input, events: &mut Vec<R::Event>) {
        events.clear();
        self.played = None;
        self.age = self.age.saturating_add(1);
        self.frozen_ticks = self.frozen_ticks.saturating_sub(1);
        self.countdown.tick();
        if self.phase == Phase::Countdown && self.countdown.is_over() {
            self.enter(Phase::Playing);
        }
        let is_skipped = self.format.replay
            && self.age > UNSKIPPABLE_TICKS
            && input.presses().any(|(_, control)| control == Control::A);
        match self.phase {
            Phase::Countdown => self.rules.prepare(input, events),
            Phase::Playing => self.play(input, events),
            Phase::Aftermath(_) if self.age < self.format.aftermath_ticks => {}
            Phase::Aftermath(verdict) if self.format.replay && self.rules.is_worth_replaying() => {
                self.enter(Phase::Replay(verdict))
            }
            Phase::Replay(_) if self.age < replay::TICKS && !is_skipped => {}
            Phase::Aftermath(_) | Phase::Replay(_) if self.outcome.is_some() => self.phase = Phase::Over,
            Phase::Aftermath(verdict) | Phase::Replay(verdict) => self.enter(Phase::Standings(verdict)),
            Phase::Standings(verdict) if is_skipped || self.age >= self.format.standings_ticks => {
                self.round.number += 1;
                self.rules.roster_mut().gains = [0; 4];
                self.rules.next_round(verdict);
                self.start_countdown();
            }
            Phase::Standings(_) | Phase::Over => {}
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.age = 0;
    }

    fn start_countdown(&mut self) {
        self.countdown = Countdown::default();
        self.enter(Phase::Countdown);
    }

    fn play(&mut self, input: &Input, events: &mut Vec<R::Event>) {
        let is_final = self.final_words().is_some();
        self.ending.tick(self.rules.roster(), is_final, input);
        let mut input = self.kept.take().map_or(*input, |kept| input.after(&kept));
        if self.is_moving() {
            self.played = Some(input);
            self.ticks_left = self.ticks_left.map(|ticks| ticks - 1);
            match self.rules.tick(&input, events) {
                Step::Continue => {}
                Step::Go => self.countdown = Countdown::ENDING,
                Step::Freeze(ticks) => self.frozen_ticks = ticks,
                Step::Victory => self.is_victory = true,
                Step::RoundOver(verdict) => self.end_round(verdict),
            }
            events.iter().for_each(|event| self.rules.count(event, &mut self.story));
        } else {
            // A bot decides afresh on every tick.
            for seat in Seat::ALL.into_iter().filter(|&seat| !self.rules.roster().is_person(seat)) {
                input.seats[seat].forget_presses();
            }
            self.kept = Some(input);
        }
        if self.ending.is_over() {
            let has_winner = self.is_victory || !self.format.ranked;
            self.outcome = Some(if has_winner { self.rules.roster().leader() } else { Outcome::GameOver });
            self.phase = Phase::Over;
        }
    }

    fn end_round(&mut self, verdict: Verdict) {
        let roster = self.rules.roster_mut();
        self.outcome = match verdict {
            Verdict::Won(_) | Verdict::Drawn | Verdict::TimeUp => {
                let extra_rounds = if roster.leader() == Outcome::Draw { self.format.tie_breaks } else { 0 };
                (self.round.number >= self.round.of + extra_rounds).then(|| roster.leader())
            }
            Verdict::Cleared { .. } => None,
            Verdict::LifeLost(seat) => {
                roster.lives[seat] -= 1;
                roster.is_out(seat).then_some(Outcome::GameOver)
            }
            Verdict::MatchOver(outcome) => Some(outcome),
        };
        self.frozen_ticks = ROUND_END_FROZEN_TICKS;
        self.enter(Phase::Aftermath(verdict));
    }
}
