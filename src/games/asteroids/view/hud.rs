//! Shields and weapons, the wave, and the signs between waves.

use super::super::rules::Asteroids;
use super::super::rules::ship::{FULL_SHIELD, Prize, WEAPON_TICKS};
use super::super::rules::waves::WAVE_PAUSE_TICKS;
use super::super::rules::world::World;
use super::art;
use crate::kit::picture::palette::{CYAN, GOLD, RED, WHITE};
use crate::kit::prelude::*;

pub fn gauge(world: &World, seat: Seat, area: Rect, frame: &mut Frame) {
    let Some(ship) = &world.ships[seat] else { return };
    if world.tuning.arcade {
        let meter = Rect { x: area.x + 28.0, w: 42.0, ..area };
        frame.meter(meter, ship.shield as f32 / FULL_SHIELD as f32, seat.color());
    }
    if let times @ 2.. = ship.multiplier() {
        frame.text(vec2(area.right() + 1.0, area.y - 1.0), Pen::right(GOLD), format_args!("×{times}"));
    }
    let weapons = Prize::WEAPONS.into_iter().zip(ship.weapons).filter(|&(_, ticks)| ticks > 0);
    for (place, (weapon, ticks)) in weapons.enumerate() {
        let fading = Color::UNTINTED.faded((3.0 * ticks as f32 / WEAPON_TICKS as f32).min(0.7));
        frame.tinted(art::icon(weapon), vec2(area.x + 5.5 + 14.0 * place as f32, FIELD.y + 7.5), fading);
    }
}

pub fn draw(scene: &Scene<Asteroids>, frame: &mut Frame) {
    let Asteroids { world, waves } = scene.rules;
    if !scene.timing.is_timed {
        hud::readout(frame, hud::MIDDLE, "Wave", WHITE, waves.number);
    }
    if let Some((boss, core)) = world.core() {
        sign::boss_gauge(frame, 346.0, boss.name(), core.health as f32 / waves.boss_health as f32);
    }
    for (seat, ship) in world.flying().filter(|(_, ship)| ship.age < 50) {
        let is_person = world.roster.is_person(seat);
        let facing = if ship.forward().y < 0.0 { Dir::Up } else { Dir::Down };
        if is_person || scene.timing.phase == Phase::Countdown {
            sign::pointer(frame, ship.at + FIELD.corner(), facing, seat, is_person, scene.time);
        }
    }
    let age = waves.ticks as f32 + frame.between;
    match waves.boss(world) {
        _ if !world.tuning.arcade || world.tuning.versus => {}
        Some(boss) => sign::caption(frame, age, WAVE_PAUSE_TICKS as f32, RED, "Warning", boss.name()),
        None => {
            let news = match waves.number {
                _ if waves.has_well(world) => "Gravity well",
                2 => "Red rocks explode",
                3 => "Armour and mines",
                _ => "",
            };
            let words = format_args!("Wave {}", waves.number);
            sign::caption(frame, age, WAVE_PAUSE_TICKS as f32, CYAN, words, news);
        }
    }
}
