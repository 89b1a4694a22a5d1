//! A fight with a boss: its phases, its gait and its limbs.

use std::f32::consts::TAU;

use super::enemy::{Enemy, Flight};
use super::event::Event;
use super::kind::{Build, Kind};
use super::script::{BossPlan, Gait, Gun};
use super::world::World;

use crate::kit::{Vec2, ease, seconds, vec2};

/// How far below the top of the field a boss hovers.
const POST_DEPTH: f32 = 70.0;
/// Each phase opens with this long a silence.
const SILENT_TICKS: u32 = 70;
/// A phase that lasts this long ends by itself, so that a boss cannot be farmed.
const LONGEST_PHASE_TICKS: u32 = seconds(26);
const COIL: f32 = 25.0;

#[derive(Clone, Debug)]
pub struct Fight {
    pub plan: &'static BossPlan,
    pub full_health: u32,
    pub phase: usize,
    /// Since the phase began.
    ticks: u32,
}

fn wave(ticks: u32, period: f32) -> f32 {
    libm::sinf(ticks as f32 / period * TAU)
}

fn health_for_players(health: u32, world: &World) -> u32 {
    health * world.crew()
}

fn is_limb(enemy: &Enemy, number: u32) -> bool {
    matches!((enemy.kind, enemy.flight), (Kind::Limb(_), Flight::Carried(own)) if own == number)
}

impl Gait {
    /// From its post.
    fn offset(self, ticks: u32) -> Vec2 {
        match self {
            Gait::Hover => vec2(30.0 * wave(ticks, 400.0), 6.0 * wave(ticks, 130.0)),
            Gait::Sway => vec2(130.0 * wave(ticks, 520.0), 8.0 * wave(ticks, 130.0)),
            Gait::Eight => vec2(170.0 * wave(ticks, 560.0), 24.0 + 50.0 * wave(ticks, 280.0)),
            Gait::Lunge => vec2(140.0 * wave(ticks, 660.0), 150.0 * ease::pulse(ticks as f32, 260.0).powi(4)),
            Gait::Dart => vec2([0.0, -140.0, 140.0, -70.0, 70.0][ticks as usize / 170 % 5], 0.0),
        }
    }
}

impl Build {
    fn limbs(self) -> u32 {
        [2, 2, 10, 6, 4][self as usize]
    }

    /// Where a limb is held, from the middle of the boss. A serpent's follow it instead.
    fn hold(self, limb: u32, ticks: u32) -> Option<Vec2> {
        let side = if limb.is_multiple_of(2) { -1.0 } else { 1.0 };
        let round = limb as f32 / self.limbs() as f32 * TAU;
        match self {
            Build::Queen => {
                Some(vec2(side * (64.0 + 2.0 * wave(ticks, 14.0)), -8.0 + 4.0 * wave(ticks, 14.0)))
            }
            Build::Crab => {
                Some(vec2(side * (82.0 - 12.0 * wave(ticks, 170.0)), 36.0 + 16.0 * side * wave(ticks, 110.0)))
            }
            Build::Serpent => None,
            Build::Eye => Some(Vec2::from_angle(round + ticks as f32 * 0.022) * 72.0),
            Build::Emperor => Some(Vec2::from_angle(round - ticks as f32 * 0.015) * vec2(112.0, 54.0)),
        }
    }
}

impl Fight {
    pub fn begin(plan: &'static BossPlan, world: &mut World) -> Self {
        let (at, full_health) = (vec2(world.bounds.w / 2.0, -60.0), health_for_players(plan.health, world));
        let fight = Self { plan, full_health, phase: 0, ticks: 0 };
        fight.grow_limbs(at, world);
        world.enemies.push(Enemy {
            health: full_health,
            ..Enemy::new(Kind::Boss(plan.build), at, Flight::Carried(0))
        });
        fight
    }

    /// Each phase brings back those that have been shot off.
    fn grow_limbs(&self, at: Vec2, world: &mut World) {
        let kind = Kind::Limb(self.plan.build);
        for number in (0..self.plan.build.limbs()).rev() {
            if !world.enemies.iter().any(|enemy| is_limb(enemy, number)) {
                let health = health_for_players(kind.traits().health, world);
                world.enemies.push(Enemy { health, ..Enemy::new(kind, at, Flight::Carried(number)) });
            }
        }
    }

    /// Says whether the boss is still alive.
    pub fn tick(&mut self, world: &mut World) -> bool {
        let Some(boss) = world.enemies.iter_mut().find(|enemy| matches!(enemy.kind, Kind::Boss(_))) else {
            return false;
        };
        self.ticks += 1;
        let phases = self.plan.phases.len();
        if self.ticks >= LONGEST_PHASE_TICKS {
            boss.health =
                boss.health.min(self.full_health * (phases - 1 - self.phase) as u32 / phases as u32);
        }
        let phase =
            ((self.full_health - boss.health) as usize * phases / self.full_health as usize).min(phases - 1);
        let reach = world.stage.pick([vec2(1.3, 0.9), vec2(0.95, 0.9), vec2(0.65, 1.2)]);
        let goal = vec2(world.bounds.w / 2.0, world.top + POST_DEPTH)
            + reach * self.plan.phases[phase].gait.offset(self.ticks);
        boss.moved = ((goal - boss.at) * 0.08).clamp_length_max(2.4);
        boss.at += boss.moved;
        let (at, age) = (boss.at, boss.ticks);
        if std::mem::replace(&mut self.phase, phase) != phase {
            self.ticks = 0;
            world.events.push(Event::Enraged(at));
            world.clear_shots();
            self.grow_limbs(at, world);
        }
        self.carry_limbs(at, age, world);
        if let Some(ticks) = self.ticks.checked_sub(SILENT_TICKS) {
            self.plan.phases[phase].guns.iter().for_each(|gun| fire(gun, ticks, at, world));
        }
        true
    }

    fn carry_limbs(&self, boss: Vec2, age: u32, world: &mut World) {
        let mut leader = boss - vec2(0.0, 20.0);
        for number in 0..self.plan.build.limbs() {
            let Some(limb) = world.enemies.iter_mut().find(|enemy| is_limb(enemy, number)) else { continue };
            let to = self.plan.build.hold(number, age).map_or_else(
                || limb.at.move_towards(leader, (limb.at.distance(leader) - COIL).max(0.0)),
                |hold| boss + hold,
            );
            limb.moved = (to - limb.at).clamp_length_max(5.0);
            limb.at += limb.moved;
            leader = limb.at;
        }
    }
}

fn fire(gun: &Gun, ticks: u32, boss: Vec2, world: &mut World) {
    let reload = world.reload(gun.every);
    if ticks % reload != reload / 2 {
        return;
    }
    let volley = ticks / reload;
    let mut limbs =
        world.enemies.iter().filter(|enemy| matches!(enemy.kind, Kind::Limb(_))).map(|limb| limb.at);
    let muzzle = if gun.limbs {
        limbs.clone().count().checked_sub(1).and_then(|last| limbs.nth(volley as usize % (last + 1)))
    } else {
        Some(boss + vec2(0.0, 20.0))
    };
    muzzle.inspect(|&from| world.fire_gun(gun, from, volley));
}
