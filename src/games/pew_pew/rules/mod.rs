//! The rules of Pew Pew.

mod boss;
pub mod campaign;
pub mod captor;
pub mod enemy;
pub mod event;
mod feats;
mod fire;
mod impact;
pub mod invasion;
pub mod kind;
pub mod rewards;
pub mod script;
pub mod ship;
mod squads;
pub mod tactics;
#[cfg(test)]
mod tests;
mod twisting;
pub mod world;

use campaign::{Act, Campaign};
use enemy::{Enemy, Flight, Shot};
use event::Event;
use invasion::Invasion;
use kind::Kind;
use ship::{Missile, Weapon, room};
use world::World;

use super::settings::{FIRST_STAGE, LOOPS};
use crate::kit::{
    Census, Dice, Feat, Format, Input, Joining, Mode, RngExt, Roster, Rules, Seat, Setup, Step, Story,
    Twists, Vec2, cell, vec2,
};

const WRECK_FROZEN_TICKS: u32 = 7;
const BOSS_FROZEN_TICKS: u32 = 12;

#[derive(Clone, Debug)]
pub enum Course {
    Arcade(Campaign),
    Classic(Invasion),
}

#[derive(Clone, Debug)]
pub struct PewPew {
    pub world: World,
    pub course: Course,
}

impl Rules for PewPew {
    type Event = Event;
    const FEATS: &'static [Feat] = feats::FEATS;

    fn new(setup: &Setup, dice: Dice) -> Self {
        let number = |setting| setup.settings.number(setting);
        let mut world = World::new(setup, dice);
        let course = match setup.mode {
            Mode::Arcade => Course::Arcade(Campaign::new(number(&FIRST_STAGE), number(&LOOPS), &mut world)),
            Mode::Classic => Course::Classic(Invasion::new(&mut world)),
        };
        Self { world, course }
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
        let World { ships, arcade, stage, .. } = &mut self.world;
        for (ship, controls) in ships.iter_mut().zip(&input.seats) {
            ship.iter_mut().for_each(|ship| ship.fly(controls, *arcade, room(*stage)));
        }
    }

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) -> Step {
        self.world.move_enemies();
        match &mut self.course {
            Course::Arcade(campaign) => campaign.tick(&mut self.world),
            Course::Classic(invasion) => invasion.tick(&mut self.world),
        }
        self.world.twist();
        self.world.tick(input);
        events.append(&mut self.world.events);
        if let Course::Arcade(campaign) = &mut self.course {
            campaign.hits +=
                events.iter().filter(|event| matches!(event, Event::Killed { .. })).count() as u32;
        }
        let freeze = events.iter().rev().find_map(|event| match event {
            // Frozen frames would trip up anyone who is still flying.
            Event::Wrecked(..) if self.world.targets().next().is_some() => Some(Step::Continue),
            Event::Wrecked(..) => Some(Step::Freeze(WRECK_FROZEN_TICKS)),
            Event::Killed { kind: Kind::Boss(_), .. } => Some(Step::Freeze(BOSS_FROZEN_TICKS)),
            _ => None,
        });
        if self.is_won() { Step::Victory } else { freeze.unwrap_or(Step::Continue) }
    }

    fn joining(&self, _: Seat) -> Joining {
        match &self.course {
            Course::Arcade(campaign) if campaign.is_finished() => Joining::Closed,
            _ => Joining::Now,
        }
    }

    fn join(&mut self, seat: Seat) {
        self.world.launch(seat);
    }

    fn progress(&self) -> Option<String> {
        Some(match &self.course {
            _ if self.is_won() => "The sky is clear".into(),
            Course::Arcade(campaign @ Campaign { lap: 0, .. }) => format!("Stage {}", campaign.number()),
            Course::Arcade(campaign) => format!("Loop {}, stage {}", campaign.lap + 1, campaign.number()),
            Course::Classic(invasion) => format!("Wave {}", invasion.wave),
        })
    }

    fn count(&self, event: &Event, story: &mut Story) {
        feats::count(event, story);
    }

    fn twists(&self) -> Twists {
        self.world.twists
    }

    fn census(&self) -> Census {
        let world = &self.world;
        let seen = world.enemies.iter().filter(|enemy| world.stage.field().contains(enemy.at));
        let place = match &self.course {
            Course::Arcade(Campaign { act: Act::Boss(fight), .. }) => {
                format!("{} {}", fight.plan.name, fight.phase)
            }
            Course::Arcade(campaign) => campaign.stage().name.clone(),
            Course::Classic(_) => String::new(),
        };
        Census {
            enemies: seen.clone().count(),
            is_in_wave: matches!(self.course, Course::Arcade(Campaign { act: Act::Wave(_), .. }))
                && !world.harmless,
            others: world.shots.len() + world.pickups.len(),
            kinds: seen
                .map(|enemy| format!("{:?}", enemy.kind))
                .chain([format!("{place} {}", world.lap)])
                .collect(),
            idle: Seat::ALL.map(|seat| {
                world.roster.players[seat].is_some() && world.flying().all(|(other, _)| other != seat)
            }),
        }
    }
}

impl PewPew {
    fn is_won(&self) -> bool {
        matches!(self.course, Course::Arcade(Campaign { act: Act::Won, .. }))
    }

    /// For the benchmark: a worse moment than any stage reaches, with everything `times` over.
    pub fn crowded(setup: &Setup, times: u32, dice: Dice) -> Self {
        let mut game = Self::new(setup, dice);
        let world = &mut game.world;
        for thing in 0..240 * times as usize {
            let mut anywhere = || {
                setup.stage().field().corner()
                    + vec2(world.dice.random(), world.dice.random()) * setup.stage().field().size()
            };
            let (at, way) = (anywhere(), Vec2::from_angle(thing as f32));
            world.shots.push(Shot::new(anywhere(), way * 1.5));
            if thing % 3 == 0 {
                let (kind, owner) = (Kind::ARCADE[thing / 3 % Kind::ARCADE.len()], Seat::ALL[thing % 4]);
                let slot = matches!(kind, Kind::Drone | Kind::Hawk | Kind::Warden)
                    .then(|| cell(thing as i32 % 14 - 7, thing as i32 % 5));
                let velocity = vec2(way.x, -7.0);
                world.missiles.push(Missile {
                    owner,
                    weapon: Weapon::Fan,
                    damage: 1,
                    at: anywhere(),
                    velocity,
                });
                let flight = if slot.is_some() { Flight::Joining } else { Flight::Free };
                world.enemies.push(Enemy { slot, ..Enemy::new(kind, at * vec2(1.0, 0.6), flight) });
            }
        }
        game
    }
}
