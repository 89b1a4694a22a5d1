//! The rules of Snake.

pub mod body;
pub mod contest;
pub mod creature;
pub mod event;
mod feats;
pub mod food;
pub mod level;
mod supply;
#[cfg(test)]
mod tests;
mod twisting;

pub mod world;

use contest::{Contest, Goal};
use event::Event;
use world::World;

use super::settings::{LIVES, ROUNDS};
use super::twists;
use crate::kit::{
    Census, Dice, Feat, Format, Input, Joining, Mode, Roster, Rules, Seat, SeedableRng, Setup, Step, Story,
    Twists, Verdict,
};

#[derive(Clone, Debug)]
pub struct SnakeGame {
    pub roster: Roster,
    pub contest: Contest,
    pub world: World,
    dice: Dice,
}

impl Rules for SnakeGame {
    type Event = Event;
    const FEATS: &'static [Feat] = feats::FEATS;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let roster = Roster::with_lives(setup.players, setup.settings.number(&LIVES), u32::MAX);
        let contest = Contest::new(setup, &mut dice);
        let mut world = contest.lay_out(&roster, dice.fork());
        world.twists = Twists::new(setup, &twists::DECK, &mut dice);
        Self { roster, contest, world, dice }
    }

    fn format(setup: &Setup) -> Format {
        let rounds = setup.settings.number(&ROUNDS);
        let shows_lives = setup.mode == Mode::Arcade && setup.lone_seat().is_some();
        Format { rounds, shows_lives, aftermath_ticks: 55, standings_ticks: 100, ..Format::new(setup) }
    }

    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn roster_mut(&mut self) -> &mut Roster {
        &mut self.roster
    }

    fn prepare(&mut self, input: &Input, _: &mut Vec<Event>) {
        self.world.face(input);
    }

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) -> Step {
        self.world.tick(input, events);
        self.contest.score(&mut self.world, &mut self.roster, events);
        let Some(verdict) = self.contest.judge(&self.world, &mut self.roster) else { return Step::Continue };
        if !events.iter().any(|event| matches!(event, Event::Died { .. })) || verdict == Verdict::TimeUp {
            events.push(Event::Survived);
        }
        Step::RoundOver(verdict)
    }

    fn next_round(&mut self, last: Verdict) {
        self.contest.next_round(last, self.world.ticks);
        let mut twists = self.world.twists;
        twists.next_round(!matches!(last, Verdict::LifeLost(_)));
        self.world = self.contest.lay_out(&self.roster, self.dice.fork());
        self.world.twists = twists;
    }

    fn joining(&self, _: Seat) -> Joining {
        if matches!(self.contest.goal, Goal::Battle { .. }) { Joining::Now } else { Joining::Closed }
    }

    fn join(&mut self, seat: Seat) {
        self.world.lay_egg(seat);
    }

    fn progress(&self) -> Option<String> {
        matches!(self.contest.goal, Goal::Tour { .. }).then(|| format!("Level {}", self.contest.stage + 1))
    }

    fn twists(&self) -> Twists {
        self.world.twists
    }

    fn count(&self, event: &Event, story: &mut Story) {
        feats::count(event, story);
    }

    fn census(&self) -> Census {
        let world = &self.world;
        let creatures = world.creatures.iter().map(|creature| format!("{:?}", creature.species));
        let food = world.food.iter().map(|food| format!("{:?}", food.kind));
        Census {
            is_in_wave: world.level.boss.is_none(),
            enemies: world.creatures.len(),
            others: world.food.len(),
            kinds: creatures
                .chain(food)
                .chain([format!("{} {}", world.level.name, self.contest.lap())])
                .collect(),
            // An egg can be aimed, but that is little to do.
            idle: Seat::ALL.map(|seat| self.roster.players[seat].is_some() && world.snakes[seat].is_none()),
        }
    }
}
