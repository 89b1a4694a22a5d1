//! The rules of Lights Off.

pub mod deck;
pub mod event;
mod feats;
pub mod lamp;
pub mod layout;
pub mod puzzle;
pub mod solver;
#[cfg(test)]
mod tests;
mod twisting;

pub mod world;

use event::Event;
use layout::Site;
use puzzle::Move;
use world::{BOARDS_PER_SKYLINE, Contest, World};

use crate::kit::{
    Census, Dice, Feat, Format, Input, Joining, Roster, Rules, Seat, Setup, Step, Story, Twists, Verdict,
};

#[derive(Clone, Debug)]
pub struct LightsOff {
    pub world: World,
}

impl Rules for LightsOff {
    type Event = Event;
    const FEATS: &'static [Feat] = feats::FEATS;

    fn new(setup: &Setup, dice: Dice) -> Self {
        Self { world: World::new(setup, dice) }
    }

    fn format(setup: &Setup) -> Format {
        Format { aftermath_ticks: 100, ..Format::new(setup) }
    }

    fn roster(&self) -> &Roster {
        &self.world.roster
    }

    fn roster_mut(&mut self) -> &mut Roster {
        &mut self.world.roster
    }

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) -> Step {
        let is_waiting = self.world.is_waiting();
        for seat in Seat::ALL {
            let input = if is_waiting { &Input::default() } else { input };
            // A click belongs to whichever person's building it lands on.
            let site = Site::of(seat, &self.world).filter(|_| self.world.roster.is_person(seat));
            let Some(puzzle) = &mut self.world.puzzles[seat] else { continue };
            if let Some(Move::Lamp(lamp)) = input.pointer.moved_to.and_then(|at| site?.move_at(at)) {
                puzzle.cursor = puzzle.wiring.cell(lamp);
            }
            let clicks = input.pointer.clicks().filter_map(|at| site?.move_at(at));
            puzzle.tick(&input.seats[seat], clicks, &mut |what| events.push(Event { seat, what }));
        }
        self.world.twist(events);
        self.world.help(events);
        self.world.tick(events).map_or(Step::Continue, |outcome| Step::RoundOver(Verdict::MatchOver(outcome)))
    }

    fn joining(&self, _: Seat) -> Joining {
        if matches!(self.world.contest, Contest::Race { .. }) { Joining::Now } else { Joining::Closed }
    }

    fn join(&mut self, seat: Seat) {
        if self.world.puzzles[seat].is_none() {
            self.world.roster.level_with_last(seat);
            let boards = Seat::filled(&self.world.puzzles).map(|(other, _)| self.world.boards_done(other));
            self.world.deal(seat, boards.min().unwrap_or(0));
        }
    }

    fn twists(&self) -> Twists {
        self.world.twists
    }

    fn count(&self, event: &Event, story: &mut Story) {
        feats::count(&self.world, event, story);
    }

    fn census(&self) -> Census {
        let world = &self.world;
        let board = &world.deck[world.furthest()];
        let lamps = board.wiring.lamps.iter().flatten().map(|lamp| format!("{lamp:?}"));
        Census {
            is_in_wave: true,
            enemies: world.puzzles.iter().flatten().map(|puzzle| puzzle.lit.count_ones() as usize).sum(),
            others: world.puzzles.iter().flatten().filter(|puzzle| puzzle.incoming.is_some()).count(),
            kinds: lamps
                .chain([
                    format!("{:?}", board.shape),
                    format!("skyline {}", world.furthest() / BOARDS_PER_SKYLINE),
                ])
                .collect(),
            idle: world
                .puzzles
                .each_ref()
                .map(|puzzle| puzzle.as_ref().is_some_and(|puzzle| puzzle.is_solved())),
        }
    }

    fn progress(&self) -> Option<String> {
        let seat = self.world.roster.lone_seat()?;
        Some(format!("Board {} of {}", self.world.boards[seat] + 1, self.world.deck.len()))
    }
}
