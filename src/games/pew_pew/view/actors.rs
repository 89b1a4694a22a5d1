//! Enemies, ships and everything that they fire.

use super::super::rules::enemy::{BEAM_TICKS, Beam, Enemy, Flight};
use super::super::rules::kind::{Build, Kind};
use super::super::rules::ship::{HIT_BOX, Ship, Weapon};
use super::super::rules::tactics::{LANCER_TICKS, WARD_RADIUS};
use super::super::rules::world::World;
use super::art;
use super::art::{FIREBALL_FRAMES, FIREBALLS};
use super::effects::{FIREBALL_TICKS, Fireball};
use crate::kit::picture::palette::{BLACK, CYAN, EDGE, GOLD, MAGENTA, ORANGE, RED, STEEL, WHITE};
use crate::kit::prelude::*;

pub fn enemies(world: &World, ahead: f32, time: f32, frame: &mut Frame) {
    let boss = world.boss();
    for enemy in world.enemies.iter().filter(|enemy| !matches!(enemy.kind, Kind::Boss(_))).chain(boss) {
        let at = (enemy.at + enemy.moved * ahead).round();
        let at = at + draw_extras(enemy, at, world, time, frame);
        let (facing, beat) = match (enemy.kind, enemy.flight) {
            (Kind::Limb(_), Flight::Carried(number)) => (enemy.facing, number as usize),
            (Kind::Spinner, _) => {
                (Vec2::from_angle(time * 0.08 % std::f32::consts::FRAC_PI_2), time as usize / 16)
            }
            (_, Flight::Formed) => (enemy.facing, time as usize / 24),
            _ => (enemy.facing, time as usize / 8),
        };
        let sprite = art::enemy(enemy.kind, facing, beat);
        frame.sprite(sprite, at);
        // A boss is hit many times a second, and must not strobe.
        let flash = if enemy.kind.traits().size.x > 32.0 { 0.14 } else { 0.9 };
        if enemy.flash > 0 && !frame.reduce_motion {
            let area = Rect::around(at, sprite.size());
            frame.stretched(sprite, area, Color::UNTINTED.faded(flash), Blend::Add);
        }
        if enemy.shielded {
            frame.ring(at, 13.0, CYAN.faded(0.5 + 0.3 * ease::pulse(time + at.x, 40.0)));
        }
        if let Kind::Boss(build) = enemy.kind {
            draw_eyes(build, at, world.aim(at), time, frame);
        }
    }
}

/// Draws what an enemy shows besides itself, and returns how far it trembles.
fn draw_extras(enemy: &Enemy, at: Vec2, world: &World, time: f32, frame: &mut Frame) -> Vec2 {
    match (enemy.kind, enemy.flight) {
        (Kind::Warden, Flight::Formed) if world.arcade => {
            frame.glow(at, WARD_RADIUS + 10.0, CYAN.faded(0.3));
            frame.ring(at, WARD_RADIUS * (time / 70.0 % 1.0), CYAN.faded(0.45));
        }
        (Kind::Carrier, _) => frame.glow(at, 30.0, art::enemy_color(enemy.kind).faded(0.5)),
        (Kind::Lancer, Flight::Free) if enemy.ticks >= LANCER_TICKS[0] => {
            frame.light(Rect::new(at.x - 7.0, at.y, 14.0, STAGE.h - at.y), ORANGE.faded(0.16));
            return vec2((1.4 * libm::sinf(time * 1.7)).round(), 0.0);
        }
        (Kind::Limb(Build::Crab), _) => {
            for joint in world
                .boss()
                .into_iter()
                .flat_map(|boss| [0.3, 0.45, 0.6].map(|along| at.lerp(boss.at, along) - vec2(0.0, 14.0)))
            {
                [(12.0, BLACK), (10.0, EDGE), (4.0, STEEL)].into_iter().for_each(|(size, color)| {
                    frame.fill(Rect::around(joint.round(), Vec2::splat(size)), color)
                });
            }
        }
        (Kind::Boss(_), _) => frame.glow(at, 84.0, art::enemy_color(enemy.kind).faded(0.4)),
        (_, Flight::Diving) => frame.glow(at - enemy.moved * 4.0, 14.0, ORANGE.faded(0.8)),
        _ => {}
    }
    if let Some(way) = enemy.sights {
        frame.line(at, at + way * STAGE.w, RED.faded(0.55 + 0.35 * ease::pulse(time, 24.0)));
    }
    Vec2::ZERO
}

/// A boss's eyes follow a ship, and its heart beats.
fn draw_eyes(build: Build, at: Vec2, look: Vec2, time: f32, frame: &mut Frame) {
    let (eye, pupil) = [
        (vec2(12.0, 16.0), 4.0),
        (vec2(12.0, 21.0), 4.0),
        (vec2(13.0, 3.0), 3.0),
        (vec2(0.0, 0.0), 10.0),
        (vec2(10.0, 5.0), 2.0),
    ][build as usize];
    for side in [-1.0, 1.0] {
        let center = (at + eye * vec2(side, 1.0) + look * pupil * 0.45).round();
        frame.glow(
            center,
            8.0 + 2.0 * pupil,
            art::enemy_color(Kind::Boss(build)).lighter(0.4).faded(0.2 + 0.3 * ease::pulse(time, 60.0)),
        );
        frame.fill(Rect::around(center, vec2((pupil * 0.6).ceil(), pupil + 2.0)), BLACK);
    }
}

pub fn fireballs(fireballs: &[Fireball], time: f32, frame: &mut Frame) {
    for fireball in fireballs {
        let spent = (time - fireball.tick as f32) / FIREBALL_TICKS as f32;
        if (0.0..1.0).contains(&spent) {
            frame.sprite(
                FIREBALLS[usize::from(fireball.large)].sprite((spent * FIREBALL_FRAMES as f32) as usize),
                fireball.at.round(),
            );
        }
    }
}

pub fn players_in(world: &World, ahead: f32, time: f32, frame: &mut Frame) {
    for pickup in &world.pickups {
        space::prize(frame, pickup.at + pickup.velocity * ahead, art::icon(pickup.prize), false, time);
    }
    for missile in &world.missiles {
        let at = missile.at + missile.velocity * ahead;
        if missile.weapon != Weapon::Blaster {
            frame.line(at, at - missile.velocity * 2.5, missile.owner.color().faded(0.6));
        }
        frame.sprite(art::missile(missile.owner, missile.weapon), at);
    }
    for (seat, ship) in world.flying() {
        draw_ship(seat, ship, (ship.at + ship.moved * ahead).round(), time, frame);
        if world.flying().count() > 1 {
            frame.sprite(badge::small(seat), (ship.at + ship.moved * ahead).round() + vec2(14.5, 10.5));
        }
    }
}

fn draw_ship(seat: Seat, ship: &Ship, at: Vec2, time: f32, frame: &mut Frame) {
    let flame = (6.0 - 1.6 * ship.moved.y + 3.0 * ease::scatter(time as u32 / 2)).round();
    frame.glow(at, 22.0, seat.color().faded(0.4));
    frame.glow(at + vec2(0.0, 12.0), 10.0, ORANGE);
    for (width, share, color) in [(4.0, 0.7, ORANGE), (2.0, 1.0, GOLD), (2.0, 0.4, WHITE)] {
        frame.fill(Rect::new(at.x - width / 2.0, at.y + 9.0, width, (flame * share).round()), color);
    }
    frame.sprite(art::ship(seat, ship.bank), at);
    frame.fill(Rect::around(at, HIT_BOX), WHITE);
    if ship.reload_ticks > 6 {
        frame.glow(at - vec2(0.0, 12.0), 7.0, seat.color().lighter(0.5));
    }
    if ship.safe_ticks > 0 {
        let color = seat.color().lighter(0.3).faded(0.25 + ship.safe_ticks as f32 / 90.0);
        frame.ring(at, 15.0 + 2.0 * ease::pulse(time, 24.0), color);
    }
}

pub fn fire(world: &World, ahead: f32, time: f32, frame: &mut Frame) {
    world.beams.iter().for_each(|beam| draw_beam(beam, time, frame));
    for shot in &world.shots {
        let at = shot.at + shot.velocity * ahead;
        if let Some(fuse) = shot.fuse {
            frame.glow(at, 16.0, RED);
            frame.ring(at, 7.0 + 0.25 * (fuse - shot.age) as f32, RED.lighter(0.3));
        } else if shot.velocity.length_squared() > 16.0 {
            frame.line(at, at - shot.velocity * 4.0, RED.lighter(0.3));
        }
        space::enemy_shot(frame, at, time);
    }
}

fn draw_beam(beam: &Beam, time: f32, frame: &mut Frame) {
    let area = Rect { x: beam.area.x.round(), ..beam.area };
    let narrowed = |by: f32| Rect { x: area.x + by, w: area.w - 2.0 * by, ..area };
    if beam.is_burning() {
        frame.light(narrowed(-5.0), MAGENTA.faded(0.3));
        let ripple = (2.0 * ease::pulse(time, 10.0)).round();
        [(0.0, BLACK), (1.0, RED), (3.0, MAGENTA.lighter(0.3)), (6.0 + ripple, WHITE)]
            .into_iter()
            .for_each(|(by, color)| frame.fill(narrowed(by), color));
    } else {
        let charge = beam.age as f32 / BEAM_TICKS[0] as f32;
        frame.light(area, RED.faded(0.1 + 0.2 * charge));
        [0.0, (11.0 * charge).round()].into_iter().for_each(|by| frame.outline(narrowed(by), RED.faded(0.8)));
    }
}
