//! The rules of Asteroids.

pub mod body;
pub mod boss;
pub mod event;
mod feats;
pub mod gems;
pub mod hunters;
mod impact;
mod saucers;
pub mod script;
pub mod ship;
#[cfg(test)]
mod tests;
mod twisting;
pub mod waves;
pub mod world;

use body::{Body, Hunter, Ore, Size, any_way};
use event::Event;
use ship::{Ship, Shot};
use waves::Waves;
use world::World;

use super::settings::FIRST_WAVE;
use crate::kit::{
    Census, Dice, Feat, Format, Input, Joining, RngExt, Roster, Rules, Seat, Setup, Step, Story, Twists, vec2,
};

const WRECK_FROZEN_TICKS: u32 = 7;

#[derive(Clone, Debug)]
pub struct Asteroids {
    pub world: World,
    pub waves: Waves,
}

impl Rules for Asteroids {
    type Event = Event;
    const FEATS: &'static [Feat] = feats::FEATS;

    fn new(setup: &Setup, dice: Dice) -> Self {
        let mut world = World::new(setup, dice);
        let waves = Waves::new(setup.settings.number(&FIRST_WAVE), &mut world);
        world.events.clear();
        Self { world, waves }
    }

    fn format(setup: &Setup) -> Format {
        Format::co_op_or_versus(setup)
    }

    fn roster(&self) -> &Roster {
        &self.world.roster
    }

    fn roster_mut(&mut self) -> &mut Roster {
        &mut self.world.roster
    }

    fn prepare(&mut self, input: &Input, _: &mut Vec<Event>) {
        for (ship, controls) in self.world.ships.iter_mut().zip(&input.seats) {
            ship.iter_mut().for_each(|ship| ship.steer(controls));
        }
    }

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) -> Step {
        self.waves.tick(&mut self.world);
        self.world.twist();
        self.world.tick(input);
        events.append(&mut self.world.events);
        // Frozen frames would trip up anyone who is still flying.
        let is_wrecked = events.iter().any(|event| matches!(event, Event::Wrecked { .. }));
        if is_wrecked && self.world.flying().all(|(_, ship)| ship.is_pod) {
            Step::Freeze(WRECK_FROZEN_TICKS)
        } else {
            Step::Continue
        }
    }

    fn joining(&self, _: Seat) -> Joining {
        Joining::Now
    }

    fn join(&mut self, seat: Seat) {
        self.world.ships[seat] = Some(Ship::waiting(0, self.world.tuning));
    }

    fn progress(&self) -> Option<String> {
        Some(format!("Wave {}", self.waves.number))
    }

    fn count(&self, event: &Event, story: &mut Story) {
        feats::count(event, story);
    }

    fn twists(&self) -> Twists {
        self.world.twists
    }

    fn census(&self) -> Census {
        let (world, waves) = (&self.world, &self.waves);
        let fight = waves.fight.map(|fight| format!("{:?}", (fight.boss, fight.is_angry, fight.is_elder)));
        let place = [format!("{:?}", waves.plan().weather), format!("sector {}", waves.sector())];
        Census {
            enemies: world.bodies.len(),
            is_in_wave: waves.fight.is_none(),
            others: world.gems.len()
                + world.pickups.len()
                + world.shots.iter().filter(|shot| shot.owner.is_none()).count(),
            kinds: world
                .bodies
                .iter()
                .map(|body| format!("{:?}", body.kind))
                .chain(fight)
                .chain(place)
                .collect(),
            idle: Seat::ALL.map(|seat| {
                world.roster.players[seat].is_some() && world.flying().all(|(other, _)| other != seat)
            }),
        }
    }
}

impl Asteroids {
    /// For the benchmark: a worse moment than any wave reaches, with everything `times` over.
    pub fn crowded(setup: &Setup, times: u32, dice: Dice) -> Self {
        let mut game = Self::new(setup, dice);
        let world = &mut game.world;
        for thing in 0..100 * times {
            let mut anywhere = || vec2(world.dice.random(), world.dice.random()) * world.field.size;
            let at = anywhere();
            let elsewhere = anywhere();
            let way = any_way(&mut world.dice);
            match thing % 10 {
                0 => world.add_rock(Size::Large, Ore::Armoured, at),
                1 | 2 => world.add_rock(Size::Medium, Ore::Plain, at),
                3 => world.bodies.push(Body::hunter(Hunter::Chaser, at, way)),
                _ => world.add_rock(Size::Small, Ore::Plain, at),
            }
            let owner = Seat::ALL.get(thing as usize % 5).copied();
            world.shots.push(Shot {
                owner,
                ..Shot::hostile(elsewhere, way * world.tuning.shot_speed, world.tuning.shot_ticks)
            });
        }
        game
    }
}
