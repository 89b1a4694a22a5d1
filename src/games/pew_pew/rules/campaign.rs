//! Arcade's course through the stages: their waves, bosses and bonuses, loop after loop.

use super::boss::Fight;
use super::enemy::{Enemy, Flight, Formation};
use super::kind::Kind;
use super::script::{SCRIPT, Side, Squad, Stage};
use super::world::World;
use crate::kit::{PerSeat, RngExt, Seat, TICKS_PER_SECOND, cell, preallocated, vec2};

pub const INTRO_TICKS: u32 = 140;
pub const WARNING_TICKS: u32 = 150;
pub const CLEARED_TICKS: u32 = 190;
const SWAY_SPEED: f32 = 0.4;
const PERFECT_POINTS: u32 = 10_000;
const POINTS_PER_BOMB: u32 = 1000;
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
    /// How many of the stage's enemies were shot, and how many came.
    pub tally: (u32, u32),
    /// Those who have yet to fly in, each with its tick.
    pending: Vec<(u32, Enemy)>,
    /// A player who goes out has one carrier sent for them in each stage.
    rescued: PerSeat<bool>,
}

/// The members of a squad, each with the tick at which it sets off. More players meet tougher
/// enemies, and longer streams of them.
pub fn members(
    squad: &'static Squad,
    players_in: u32,
    flipped: bool,
    width: f32,
) -> impl Iterator<Item = (u32, Enemy)> {
    let (path, traits) = (&SCRIPT.paths[&squad.path], squad.kind.traits());
    let sides = [(flipped, Side::Right), (!flipped, Side::Left)]
        .into_iter()
        .filter(|&(_, other)| squad.side != other);
    let count = if squad.kind == Kind::Dart { squad.count * (2 + players_in) / 3 } else { squad.count };
    let health = if squad.kind == Kind::Carrier {
        traits.health
    } else {
        (traits.health * (1 + 3 * players_in)).div_ceil(4)
    };
    sides.flat_map(move |(mirrored, _)| {
        (0..count).map(move |place| {
            // Wardens stand apart, to cover more.
            let column = if squad.kind == Kind::Warden { 1 + 3 * place } else { place } as i32;
            let slot = squad.row.map(|row| cell(if mirrored { column } else { -1 - column }, row));
            let stands = matches!(squad.kind, Kind::Sniper | Kind::Spinner | Kind::Lancer | Kind::Jelly);
            let spread = if stands { 64.0 * place as f32 } else { 0.0 };
            let start = path.at(0.0).unwrap_or_default() + vec2(spread, 0.0);
            let at = vec2(if mirrored { width - start.x } else { start.x }, start.y);
            let wait = squad.at * TICKS_PER_SECOND as f32
                + place as f32 * if stands { 30.0 } else { (traits.size.x + 8.0) / traits.speed };
            (
                wait as u32,
                Enemy { slot, health, ..Enemy::new(squad.kind, at, Flight::Path { path, mirrored, spread }) },
            )
        })
    })
}

pub fn difficulty(stage: u32, lap: u32) -> f32 {
    1.0 + 0.08 * (stage - 1) as f32 + 0.45 * lap as f32
}

impl Campaign {
    /// `first` counts the stages that have a boss, from 1.
    pub fn new(first: u32, laps: u32, world: &mut World) -> Self {
        let mut numbered = SCRIPT.stages.iter().enumerate().filter(|(_, stage)| stage.boss.is_some());
        let stage = numbered.nth(first as usize - 1).map_or(0, |(index, _)| index);
        let mut campaign = Self {
            stage,
            lap: 0,
            laps,
            act: Act::Intro,
            ticks: 0,
            tally: (0, 0),
            pending: preallocated(),
            rescued: [false; 4],
        };
        campaign.open_stage(world);
        // The first stage needs no introduction after the countdown.
        campaign.ticks = INTRO_TICKS;
        campaign
    }

    pub fn stage(&self) -> &'static Stage {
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
        self.tally = (0, 0);
        self.rescued = [false; 4];
        self.enter(Act::Intro);
    }

    fn open_wave(&mut self, wave: usize, world: &mut World) {
        let stage = self.stage();
        match (stage.waves.get(wave), &stage.boss) {
            (Some(squads), _) => {
                // Left and right are by lot, so that no seat is always nearest the prizes.
                let flipped = world.dice.random();
                self.pending.extend(squads.iter().flat_map(|squad| {
                    members(squad, world.roster.count_in().max(1) as u32, flipped, world.bounds.w)
                }));
                self.tally.1 += self.pending.len() as u32;
                world.formation = Formation::new(world.bounds, world.top + 22.0, flipped);
                self.enter(Act::Wave(wave));
            }
            (None, Some(_)) => self.enter(Act::Warning),
            (None, None) => self.clear(world),
        }
    }

    fn clear(&mut self, world: &mut World) {
        for seat in Seat::ALL {
            let Some(ship) = &world.ships[seat] else { continue };
            let points = if world.harmless {
                PERFECT_POINTS * u32::from(self.tally.0 == self.tally.1)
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
        self.send_rescue(world);
        let (stage, ticks) = (self.stage(), self.ticks);
        match &mut self.act {
            Act::Intro if ticks >= INTRO_TICKS => self.open_wave(0, world),
            &mut Act::Wave(wave)
                if self.pending.is_empty()
                    && world.enemies.iter().all(|enemy| enemy.kind == Kind::Carrier && !world.harmless) =>
            {
                self.open_wave(wave + 1, world)
            }
            Act::Wave(_) => {
                world
                    .enemies
                    .extend(self.pending.extract_if(.., |(due, _)| *due <= ticks).map(|(_, enemy)| enemy));
                let living = world.enemies.iter().chain(self.pending.iter().map(|(_, enemy)| enemy));
                world.formation.march(SWAY_SPEED, living.filter_map(|enemy| enemy.slot));
                world.command_formation(ticks);
            }
            Act::Warning if ticks >= WARNING_TICKS => {
                stage.boss.iter().for_each(|plan| self.enter(Act::Boss(Fight::begin(plan, world))))
            }
            Act::Boss(fight) => {
                if !fight.tick(world) {
                    self.clear(world);
                }
            }
            Act::Cleared if ticks >= CLEARED_TICKS => self.advance(world),
            Act::Intro | Act::Warning | Act::Cleared | Act::Won => {}
        }
    }

    fn send_rescue(&mut self, world: &mut World) {
        let mut waiting =
            Seat::ALL.into_iter().filter(|&seat| world.roster.is_out(seat) && !self.rescued[seat]);
        if let Some(seat) = waiting.next().filter(|_| !world.roster.is_beaten() && !world.harmless) {
            self.rescued[seat] = true;
            world.send_carrier(170.0);
        }
    }
}
