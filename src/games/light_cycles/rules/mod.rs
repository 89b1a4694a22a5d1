//! The rules of Light Cycles.

pub mod arena;
pub mod blocks;
pub mod contest;
pub mod event;
mod feats;
pub mod gate;
pub mod ladder;
pub mod rider;
#[cfg(test)]
mod tests;
mod twisting;

pub mod world;

use arena::Arena;
use contest::Contest;
use event::Event;
use ladder::{Habit, LADDER};
use rider::FULL_CHARGE;
use world::World;

use super::settings::{LIVES, ROUNDS, Tuning};
use super::twists;
use crate::kit::{
    Census, Dice, Feat, Format, Input, Joining, Mode, PerSeat, Roster, Rules, Seat, SeedableRng, Setup, Step,
    Story, Twists, Verdict,
};

const TIE_BREAKS: u32 = 3;

#[derive(Clone, Debug)]
pub struct LightCycles {
    pub roster: Roster,
    pub contest: Contest,
    pub world: World,
    /// Who has a direction, until the riders set off. Classic waits for all of them to choose one.
    pub chosen: Option<PerSeat<bool>>,
    /// The last crash was a kill.
    has_killed: bool,
    is_retry: bool,
    /// The arenas and the champions that the match has shown.
    seen: Vec<&'static str>,
    /// This round's, and then the ones to come.
    arenas: Vec<Arena>,
    dice: Dice,
}

impl Rules for LightCycles {
    type Event = Event;
    const FEATS: &'static [Feat] = feats::FEATS;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let mut roster = Roster::with_lives(setup.players, setup.settings.number(&LIVES), u32::MAX);
        let contest = Contest::new(setup, &mut roster);
        let arenas = Arena::for_match(setup, &mut dice);
        let mut world = lay_out(contest, None, &arenas, &roster, Tuning::new(setup), dice.fork());
        world.twists = Twists::new(setup, &twists::DECK, &mut dice);
        let seen = vec![world.arena.name];
        Self {
            roster,
            contest,
            world,
            chosen: Some([setup.mode == Mode::Arcade; 4]),
            has_killed: false,
            is_retry: false,
            seen,
            arenas,
            dice,
        }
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
        self.world.tick(input, events);
        if events.iter().any(|event| matches!(event, Event::Crashed(_))) {
            self.has_killed = events.iter().any(|event| matches!(event, Event::Killed { .. }));
        }
        for seat in self.roster.seats().filter(|_| self.contest == Contest::Versus) {
            if !self.world.is_riding(seat) {
                let at = self.world.riders[seat]
                    .as_ref()
                    .map_or(self.world.arena.size / 2, |rider| rider.mover.cell);
                self.world.blocks.arm(seat, at);
            }
        }
        self.contest.score(&self.world, &mut self.roster, events);
        self.contest.judge(&self.world, &mut self.roster).map_or(Step::Continue, Step::RoundOver)
    }

    fn next_round(&mut self, last: Verdict) {
        self.contest.next_round(last, &mut self.roster);
        self.arenas.rotate_left(1);
        self.is_retry = matches!(last, Verdict::LifeLost(_));
        self.line_up();
        let champion = self.world.riding().find_map(|(_, rider)| rider.habit).map(Habit::champion);
        let known = self.seen.len();
        for name in champion.into_iter().chain([self.world.arena.name]) {
            if !self.seen.contains(&name) {
                self.seen.push(name);
            }
        }
        self.world.twists.next_round(self.seen.len() > known);
    }

    fn is_worth_replaying(&self) -> bool {
        self.has_killed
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

    fn twists(&self) -> Twists {
        self.world.twists
    }

    fn count(&self, event: &Event, story: &mut Story) {
        feats::count(event, story);
    }

    fn census(&self) -> Census {
        let world = &self.world;
        let habits = world.riding().filter_map(|(_, rider)| rider.habit).map(|habit| habit.champion().into());
        let prizes = world.pickups.iter().map(|pickup| pickup.prize.name().into());
        let extras = [
            (world.rings > 0, "walls"),
            (!world.blocks.thrown.is_empty(), "blocks"),
            (true, world.arena.name),
        ];
        Census {
            is_in_wave: true,
            enemies: world.riding().count() + world.arena.gates.len() + world.blocks.thrown.len(),
            others: world.pickups.len(),
            kinds: extras
                .into_iter()
                .filter(|extra| extra.0)
                .map(|extra| extra.1.into())
                .chain(habits)
                .chain(prizes)
                .collect(),
            idle: Seat::ALL.map(|seat| {
                self.roster.players[seat].is_some()
                    && !self.roster.rivals[seat]
                    && !world.is_riding(seat)
                    && world.blocks.aims[seat].is_none()
            }),
        }
    }
}

impl LightCycles {
    fn line_up(&mut self) {
        let (twists, shunned) = (self.world.twists, self.is_retry.then_some(&self.seen[..]));
        self.world =
            lay_out(self.contest, shunned, &self.arenas, &self.roster, self.world.tuning, self.dice.fork());
        self.world.twists = twists;
        self.chosen = Some([true; 4]);
    }
}

/// A stage that is tried again has another arena, and if it can, one that has not been `seen`.
fn lay_out(
    contest: Contest,
    seen: Option<&[&str]>,
    arenas: &[Arena],
    roster: &Roster,
    tuning: Tuning,
    dice: Dice,
) -> World {
    let Contest::Ladder { climber, stage } = contest else {
        return World::new(arenas[0].clone(), arenas[0].starts(), &roster.players, tuning, dice);
    };
    let plan = &LADDER[stage];
    let is_wanted =
        |arena: &&Arena| seen.map_or(arena.name == plan.arena, |seen| !seen.contains(&arena.name));
    let arena = arenas.iter().find(is_wanted).unwrap_or(&arenas[0]);
    let starts = if arena.floor(0).count() == arena.size.element_product() as u32 && arena.gates.is_empty() {
        arena.close_starts()
    } else {
        arena.starts()
    };
    let mut world = World::new(arena.clone(), starts, &roster.players, tuning, dice);
    world.riders.iter_mut().flatten().for_each(|rider| rider.charge = FULL_CHARGE);
    if let Some(champion) = &mut world.riders[climber.index() ^ 1] {
        champion.habit = plan.habit;
        champion.jumps = if plan.habit == Some(Habit::Hopper) { 6 } else { 1 };
    }
    world
}
