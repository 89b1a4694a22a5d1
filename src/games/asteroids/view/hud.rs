//! Shields and weapons, the wave, and the signs between waves.

use super::super::rules::Asteroids;
use super::super::rules::ship::{FULL_SHIELD, WEAPON_TICKS};
use super::super::rules::waves::WAVE_PAUSE_TICKS;
use super::super::rules::world::World;
use crate::kit::picture::palette::{CYAN, GOLD, GREEN, RED, WHITE};
use crate::kit::prelude::*;

/// The shield, or what is left of the longest weapon while the shield is down. A pod shows its way back instead.
pub fn gauge(world: &World, seat: Seat, area: Rect, frame: &mut Frame) {
    let Some(ship) = world.ships[seat].as_ref().filter(|_| world.tuning.arcade) else { return };
    if ship.is_pod {
        return frame.meter(area, ship.gems as f32 / world.price_of_return(seat) as f32, GREEN);
    }
    let times = format_args!("×{}", ship.multiplier());
    frame.text(vec2(area.right() + 1.0, area.y - 2.0), Pen::right(GREEN.lighter(0.3)), times);
    let (mark, color, share) = match ship.weapons.into_iter().max() {
        Some(ticks @ 1..) if !ship.shielding => ('⚡', GOLD, ticks as f32 / WEAPON_TICKS as f32),
        _ => ('⛊', CYAN, ship.shield as f32 / FULL_SHIELD as f32),
    };
    frame.text(area.corner() - vec2(1.0, 2.0), Pen::left(color), mark);
    frame.meter(Rect { x: area.x + 8.0, w: area.w - 29.0, ..area }, share, color);
}

pub fn readouts(scene: &Scene<Asteroids>, frame: &mut Frame) {
    let Asteroids { world, waves } = scene.rules;
    if !scene.timing.is_timed {
        hud::readout(frame, "Wave", WHITE, waves.number);
    }
    match waves.boss(world) {
        _ if !world.tuning.arcade || world.tuning.versus || waves.ticks >= WAVE_PAUSE_TICKS => {}
        Some(boss) => hud::news(frame, RED, "Warning", boss.name()),
        None => hud::news(frame, CYAN, format_args!("Wave {}", waves.number), &waves.plan().news),
    }
    if let (Some(fight), Some(core)) = (waves.fight, world.core()) {
        hud::boss_gauge(frame, Some(fight.boss.name()), core.health as f32 / fight.full_health as f32);
    }
}

/// Shows a person where their new ship is.
pub fn signs(scene: &Scene<Asteroids>, frame: &mut Frame) {
    let world = &scene.rules.world;
    for (seat, ship) in world.flying().filter(|(_, ship)| ship.age < 50) {
        let is_person = world.roster.is_person(seat);
        let facing = if ship.forward().y < 0.0 { Dir::Up } else { Dir::Down };
        if is_person {
            sign::pointer(frame, ship.at + frame.stage.field().corner(), facing, seat, true, scene.time);
        }
    }
}
