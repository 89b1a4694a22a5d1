//! The rules of Light Cycles.

pub mod arena;
pub mod contest;
pub mod event;
#[cfg(test)]
mod tests;
pub mod world;

use arena::Arena;
use contest::{Contest, LADDER};
use event::Event;
use world::World;

use super::settings::{LIVES, ROUNDS, Tuning};
use crate::kit::{Dice, Format, Input, Joining, Mode, PerSeat, Roster, Rules, Seat, Setup, Step, Verdict};

const TIE_BREAKS: u32 = 3;

#[derive(Clone, Debug)]
pub struct LightCycles {
    pub roster: Roster,
    pub contest: Contest,
    pub world: World,
    /// Who has a direction, until the riders set off. Classic waits for all of them to choose one.
    pub chosen: Option<PerSeat<bool>>,
    /// This round's, and then the ones to come.
    arenas: Vec<Arena>,
    dice: Dice,
}

impl Rules for LightCycles {
    type Event = Event;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let mut roster = Roster::with_lives(setup.players, setup.settings.number(&LIVES), u32::MAX);
        let contest = Contest::new(setup, &mut roster);
        let arenas = Arena::for_match(setup, &mut dice);
        let world = World::new(arenas[0].clone(), &roster.players, Tuning::new(setup), &mut dice);
        Self { roster, contest, world, chosen: Some([setup.mode == Mode::Arcade; 4]), arenas, dice }
    }

    fn format(setup: &Setup) -> Format {
        let is_arcade = setup.mode == Mode::Arcade;
        let rounds = setup.settings.number(&ROUNDS);
        Format {
            countdown: is_arcade,
            replay: is_arcade,
            shows_lives: is_arcade && setup.lone_seat().is_some(),
            rounds,
            tie_breaks: TIE_BREAKS,
            ..Format::new(setup)
        }
    }

    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn roster_mut(&mut self) -> &mut Roster {
        &mut self.roster
    }

    fn prepare(&mut self, input: &Input, events: &mut Vec<Event>) {
        for seat in Seat::ALL {
            let (Some(rider), Some(dir)) = (&mut self.world.riders[seat], input.seats[seat].turns().last())
            else {
                continue;
            };
            rider.mover.heading = dir;
            self.chosen.iter_mut().for_each(|chosen| chosen[seat] = true);
            events.push(Event::Faced(seat));
        }
    }

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) -> Step {
        let is_arcade = self.world.tuning.arcade;
        if self.chosen.is_some() {
            self.prepare(input, events);
            self.chosen.take_if(|chosen| self.world.riding().all(|(seat, _)| chosen[seat]));
            return if self.chosen.is_none() && !is_arcade { Step::Go } else { Step::Continue };
        }
        let is_person_riding = self.world.riding().any(|(seat, _)| self.roster.is_person(seat));
        self.world.set_hurry(is_arcade && self.roster.has_people() && !is_person_riding);
        self.world.tick(input, events);
        self.contest.score(&self.world, &mut self.roster, events);
        self.contest.judge(&self.world, &mut self.roster).map_or(Step::Continue, Step::RoundOver)
    }

    fn next_round(&mut self, last: Verdict) {
        self.contest.next_round(last, &mut self.roster);
        self.arenas.rotate_left(1);
        self.line_up();
    }

    fn joining(&self, seat: Seat) -> Joining {
        match self.contest {
            Contest::Versus if self.chosen.is_some() => Joining::Restart,
            Contest::Versus if self.world.is_riding(seat) => Joining::Now,
            Contest::Versus => Joining::NextRound,
            Contest::Classic | Contest::Ladder { .. } => Joining::Closed,
        }
    }

    fn join(&mut self, _seat: Seat) {
        if self.chosen.is_some() {
            self.line_up();
        }
    }

    fn progress(&self) -> Option<String> {
        let Contest::Ladder { stage, .. } = self.contest else { return None };
        Some(format!("Stage {} of {}", stage + 1, LADDER.len()))
    }
}

impl LightCycles {
    fn line_up(&mut self) {
        self.world =
            World::new(self.arenas[0].clone(), &self.roster.players, self.world.tuning, &mut self.dice);
        self.chosen = Some([true; 4]);
    }
}
