//! Arcade's course through the stages: their waves, bosses and bonuses, loop after loop.

use super::boss::Fight;
use super::enemy::Flight;
use super::kind::Kind;
use super::script::{SCRIPT, Squad, StagePlan};
use super::world::World;
use crate::kit::{RngExt, Seat, ease, seconds, vec2};

pub const INTRO_TICKS: u32 = 130;
pub const WARNING_TICKS: u32 = 150;
pub const CLEARED_TICKS: u32 = 150;
/// The next wave comes after this long, whatever is left of the last.
const WAVE_TICKS: u32 = seconds(14);
/// Reserves are sent while fewer enemies than this are about, for a crew of one to four. The tall stage has a tenth more, since its ships cover more of its width.
const CROWDS: [usize; 4] = [17, 27, 37, 47];
const BOSS_ESCORTS: [usize; 4] = [3, 6, 9, 12];
const RESERVE_EVERY_TICKS: u32 = 12;
const PERFECT_POINTS: u32 = 10_000;
pub const POINTS_PER_BOMB: u32 = 1000;
const POINTS_PER_SPARE_LIFE: u32 = 20_000;

#[derive(Clone, Debug)]
pub enum Act {
    Intro,
    Wave(usize),
    Warning,
    Boss(Fight),
    Cleared,
    Won,
}

#[derive(Clone, Debug)]
pub struct Campaign {
    /// A place in the script.
    stage: usize,
    /// From 0.
    pub lap: u32,
    laps: u32,
    pub act: Act,
    /// Since the act began.
    pub ticks: u32,
    /// How many of the stage's enemies have been shot.
    pub hits: u32,
}

pub fn difficulty(stage: u32, lap: u32) -> f32 {
    1.0 + 0.08 * (stage - 1) as f32 + 0.45 * lap as f32
}

impl Campaign {
    /// `first` counts the stages that have a boss, from 1.
    pub fn new(first: u32, laps: u32, world: &mut World) -> Self {
        let mut numbered = SCRIPT.stages.iter().enumerate().filter(|(_, stage)| stage.boss.is_some());
        let stage = numbered.nth(first as usize - 1).map_or(0, |(index, _)| index);
        let mut campaign = Self { stage, lap: 0, laps, act: Act::Intro, ticks: 0, hits: 0 };
        world.formation.pitch = vec2(33.0, 27.0);
        campaign.open_stage(world);
        // The first stage needs no introduction after the countdown.
        campaign.ticks = INTRO_TICKS;
        campaign
    }

    pub fn stage(&self) -> &'static StagePlan {
        &SCRIPT.stages[self.stage]
    }

    /// As players count them: from 1, and without the bonus stages.
    pub fn number(&self) -> u32 {
        SCRIPT.stages[..=self.stage].iter().filter(|stage| stage.boss.is_some()).count() as u32
    }

    /// The last boss has fallen.
    pub fn is_finished(&self) -> bool {
        matches!(self.act, Act::Cleared | Act::Won)
            && self.stage + 1 == SCRIPT.stages.len()
            && self.lap + 1 == self.laps
    }

    fn enter(&mut self, act: Act) {
        self.act = act;
        self.ticks = 0;
    }

    fn open_stage(&mut self, world: &mut World) {
        world.difficulty = difficulty(self.number(), self.lap);
        world.harmless = self.stage().boss.is_none();
        world.lap = self.lap;
        world.scenery = self.stage().scenery;
        world.is_forgiving = (self.stage, self.lap) == (0, 0) && !world.endless_ships;
        world.squads.members = 0;
        self.hits = 0;
        self.enter(Act::Intro);
    }

    fn open_wave(&mut self, wave: usize, world: &mut World) {
        let stage = self.stage();
        match (stage.waves.get(wave), &stage.boss) {
            (Some(squads), _) => {
                // Left and right are by lot, so that no seat is always nearest the prizes.
                let flipped = world.dice.random();
                squads.iter().for_each(|squad| world.send(squad, flipped));
                self.enter(Act::Wave(wave));
            }
            (None, Some(_)) => {
                world.is_forgiving = false;
                world.squads.call_off();
                for enemy in world
                    .enemies
                    .iter_mut()
                    .filter(|enemy| !enemy.kind.is_on_ground() && enemy.kind != Kind::Carrier)
                {
                    enemy.slot = None;
                    enemy.begin(Flight::Leaving);
                }
                self.enter(Act::Warning);
            }
            (None, None) => self.clear(world),
        }
    }

    /// Keeps the sky as busy as `crowds` asks, with reserves that `suit`.
    fn top_up(&self, crowds: [usize; 4], suits: fn(&&Squad) -> bool, world: &mut World) {
        let about = world.enemies.iter().filter(|enemy| !matches!(enemy.flight, Flight::Carried(_))).count();
        let mut reserves = self.stage().reserves.iter().filter(suits);
        if self.ticks.is_multiple_of(RESERVE_EVERY_TICKS)
            && about + world.squads.imminent()
                < crowds[world.crew() as usize - 1] * world.stage.pick([10, 10, 11]) / 10
        {
            // They take turns, so that no two fly the same line together.
            let (turn, count) = (world.squads.sent as usize, reserves.clone().count().max(1));
            if let Some(squad) = reserves.nth(turn % count) {
                let flipped = world.dice.random();
                world.send(squad, flipped);
            }
        }
    }

    fn clear(&mut self, world: &mut World) {
        world.squads.call_off();
        for seat in Seat::ALL {
            let Some(ship) = &world.ships[seat] else { continue };
            let points = if world.harmless {
                PERFECT_POINTS * u32::from(self.hits == world.squads.members)
            } else {
                POINTS_PER_BOMB * ship.bombs
            };
            world.award(seat, ship.at, points);
        }
        self.enter(Act::Cleared);
    }

    fn advance(&mut self, world: &mut World) {
        if self.is_finished() {
            Seat::ALL.into_iter().for_each(|seat| {
                world.award(seat, world.bounds.center(), POINTS_PER_SPARE_LIFE * world.roster.lives[seat])
            });
            return self.enter(Act::Won);
        }
        self.stage = (self.stage + 1) % SCRIPT.stages.len();
        self.lap += u32::from(self.stage == 0);
        self.open_stage(world);
    }

    pub fn tick(&mut self, world: &mut World) {
        self.ticks += 1;
        world.enemies.extend(world.squads.arrivals());
        let (stage, ticks) = (self.stage(), self.ticks);
        let sway = 40.0 * (ease::pulse(world.scroll, 260.0) - 0.5);
        world.formation.at =
            vec2(world.bounds.center().x + world.formation.pitch.x / 2.0 + sway, world.top + 20.0);
        world.is_lull = !matches!(self.act, Act::Wave(_) | Act::Boss(_));
        match &mut self.act {
            Act::Intro if ticks >= INTRO_TICKS => self.open_wave(0, world),
            // They are on their way while the stage's name still shows.
            Act::Intro if ticks > INTRO_TICKS / 2 => self.top_up(CROWDS, |_| true, world),
            &mut Act::Wave(wave) => {
                let is_empty = world.squads.pending() == 0 && world.enemies.is_empty();
                let is_over = if world.harmless { is_empty } else { ticks >= WAVE_TICKS };
                if is_over {
                    return self.open_wave(wave + 1, world);
                }
                self.top_up(CROWDS, |_| true, world);
                world.command_formation(ticks);
            }
            Act::Warning if ticks >= WARNING_TICKS => {
                stage.boss.iter().for_each(|plan| self.enter(Act::Boss(Fight::begin(plan, world))))
            }
            Act::Boss(fight) => {
                if fight.tick(world) {
                    self.top_up(BOSS_ESCORTS, |squad| squad.row.is_none() && squad.path.is_some(), world);
                } else {
                    self.clear(world);
                }
            }
            Act::Cleared if ticks >= CLEARED_TICKS => self.advance(world),
            Act::Intro | Act::Warning | Act::Cleared | Act::Won => {}
        }
    }
}
