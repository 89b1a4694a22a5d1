//! Arcade's course through the stages: their waves, bosses and bonuses, loop after loop.

use super::boss::Fight;
use super::enemy::{Enemy, Flight, Formation, Kind};
use super::script::{SCRIPT, Side, Squad, Stage};
use super::sky::{Event, Sky, TOP};
use crate::kit::board::cell;
use crate::kit::picture::STAGE;
use crate::kit::{PerSeat, RngExt, Seat, TICKS_PER_SECOND, roomy, vec2};

pub const INTRO_TICKS: u32 = 140;
pub const WARNING_TICKS: u32 = 150;
pub const CLEARED_TICKS: u32 = 190;
const SWAY_SPEED: f32 = 0.4;
const PERFECT_POINTS: u32 = 10_000;
const POINTS_PER_BOMB: u32 = 1000;
const POINTS_PER_LIFE: u32 = 20_000;

pub enum Act {
    Intro,
    Wave(usize),
    Warning,
    Boss(Fight),
    Cleared,
    Won,
}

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

/// The members of a squad, each with the tick at which it sets off. A larger `crew` meets tougher
/// enemies, and longer streams of them.
pub fn muster(squad: &'static Squad, crew: u32, flipped: bool) -> impl Iterator<Item = (u32, Enemy)> {
    let (path, traits) = (&SCRIPT.paths[&squad.path], squad.kind.traits());
    let sides = [(flipped, Side::Right), (!flipped, Side::Left)]
        .into_iter()
        .filter(|&(_, other)| squad.side != other);
    let count = if squad.kind == Kind::Dart { squad.count * (2 + crew) / 3 } else { squad.count };
    let health = if squad.kind == Kind::Carrier {
        traits.health
    } else {
        (traits.health * (1 + 3 * crew)).div_ceil(4)
    };
    sides.flat_map(move |(mirrored, _)| {
        (0..count).map(move |place| {
            // Wardens stand apart, to cover more.
            let column = if squad.kind == Kind::Warden { 1 + 3 * place } else { place } as i32;
            let slot = squad.row.map(|row| cell(if mirrored { column } else { -1 - column }, row));
            let stands = matches!(squad.kind, Kind::Sniper | Kind::Spinner | Kind::Lancer | Kind::Jelly);
            let spread = if stands { 64.0 * place as f32 } else { 0.0 };
            let start = path.at(0.0).unwrap_or_default() + vec2(spread, 0.0);
            let at = vec2(if mirrored { STAGE.w - start.x } else { start.x }, start.y);
            let wait = squad.at * TICKS_PER_SECOND as f32
                + place as f32 * if stands { 30.0 } else { (traits.size.x + 8.0) / traits.speed };
            (
                wait as u32,
                Enemy { slot, health, ..Enemy::new(squad.kind, at, Flight::Path { path, mirrored, spread }) },
            )
        })
    })
}

pub fn heat(stage: u32, lap: u32) -> f32 {
    1.0 + 0.08 * (stage - 1) as f32 + 0.45 * lap as f32
}

impl Campaign {
    /// `first` counts the stages that have a boss, from 1.
    pub fn new(first: u32, laps: u32, sky: &mut Sky) -> Self {
        let mut numbered = SCRIPT.stages.iter().enumerate().filter(|(_, stage)| stage.boss.is_some());
        let stage = numbered.nth(first as usize - 1).map_or(0, |(index, _)| index);
        let mut campaign = Self {
            stage,
            lap: 0,
            laps,
            act: Act::Intro,
            ticks: 0,
            tally: (0, 0),
            pending: roomy(),
            rescued: [false; 4],
        };
        campaign.open_stage(sky);
        // The countdown has been the introduction.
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
        (self.act, self.ticks) = (act, 0);
    }

    fn open_stage(&mut self, sky: &mut Sky) {
        sky.heat = heat(self.number(), self.lap);
        (sky.harmless, self.tally, self.rescued) = (self.stage().boss.is_none(), (0, 0), [false; 4]);
        self.enter(Act::Intro);
    }

    fn open_wave(&mut self, wave: usize, sky: &mut Sky) {
        let stage = self.stage();
        match (stage.waves.get(wave), &stage.boss) {
            (Some(squads), _) => {
                // Left and right are by lot, so that no seat is always nearest the prizes.
                let flipped = sky.dice.random();
                self.pending.extend(
                    squads.iter().flat_map(|squad| muster(squad, sky.crew.strength().max(1) as u32, flipped)),
                );
                (self.tally.1, sky.formation) =
                    (self.tally.1 + self.pending.len() as u32, Formation::new(TOP + 22.0, flipped));
                self.enter(Act::Wave(wave));
            }
            (None, Some(_)) => self.enter(Act::Warning),
            (None, None) => self.clear(sky),
        }
    }

    fn clear(&mut self, sky: &mut Sky) {
        for seat in Seat::ALL {
            let Some(ship) = &sky.ships[seat] else { continue };
            let points = if sky.harmless {
                PERFECT_POINTS * u32::from(self.tally.0 == self.tally.1)
            } else {
                POINTS_PER_BOMB * ship.bombs
            };
            sky.award(seat, ship.at, points);
        }
        self.enter(Act::Cleared);
    }

    fn advance(&mut self, sky: &mut Sky) {
        if self.is_finished() {
            Seat::ALL
                .into_iter()
                .for_each(|seat| sky.award(seat, STAGE.center(), POINTS_PER_LIFE * sky.crew.lives[seat]));
            return self.enter(Act::Won);
        }
        self.stage = (self.stage + 1) % SCRIPT.stages.len();
        self.lap += u32::from(self.stage == 0);
        self.open_stage(sky);
    }

    /// Call it at the end of each tick.
    pub fn count_kills(&mut self, sky: &Sky) {
        self.tally.0 +=
            sky.events.iter().filter(|event| matches!(event, Event::Killed { .. })).count() as u32;
    }

    pub fn tick(&mut self, sky: &mut Sky) {
        self.ticks += 1;
        self.send_rescue(sky);
        let (stage, ticks) = (self.stage(), self.ticks);
        match &mut self.act {
            Act::Intro if ticks >= INTRO_TICKS => self.open_wave(0, sky),
            &mut Act::Wave(wave)
                if self.pending.is_empty()
                    && sky.enemies.iter().all(|enemy| enemy.kind == Kind::Carrier && !sky.harmless) =>
            {
                self.open_wave(wave + 1, sky)
            }
            Act::Wave(_) => {
                sky.enemies
                    .extend(self.pending.extract_if(.., |(due, _)| *due <= ticks).map(|(_, enemy)| enemy));
                let living = sky.enemies.iter().chain(self.pending.iter().map(|(_, enemy)| enemy));
                sky.formation.march(SWAY_SPEED, living.filter_map(|enemy| enemy.slot));
                sky.command_formation(ticks);
            }
            Act::Warning if ticks >= WARNING_TICKS => {
                stage.boss.iter().for_each(|plan| self.enter(Act::Boss(Fight::begin(plan, sky))))
            }
            Act::Boss(fight) => {
                if !fight.tick(sky) {
                    self.clear(sky);
                }
            }
            Act::Cleared if ticks >= CLEARED_TICKS => self.advance(sky),
            Act::Intro | Act::Warning | Act::Cleared | Act::Won => {}
        }
    }

    fn send_rescue(&mut self, sky: &mut Sky) {
        let mut waiting = Seat::ALL.into_iter().filter(|&seat| sky.crew.is_out(seat) && !self.rescued[seat]);
        if let Some(seat) = waiting.next().filter(|_| !sky.crew.is_beaten() && !sky.harmless) {
            self.rescued[seat] = true;
            sky.send_carrier(170.0);
        }
    }
}
