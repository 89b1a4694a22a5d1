//! Enemies, ships and everything that they fire.

use super::super::rules::captor::{GRIP_TICKS, TRACTOR_TICKS};
use super::super::rules::enemy::{BEAM_TICKS, Beam, Enemy, Flight};
use super::super::rules::kind::{Build, Kind};
use super::super::rules::ship::{HIT_BOX, Ship, TWIN};
use super::super::rules::tactics::{LANCER_TICKS, MINE_TICKS, WARD_RADIUS};
use super::super::rules::world::World;
use super::art;
use crate::kit::picture::palette::{BLACK, CYAN, GOLD, MAGENTA, ORANGE, RED, WHITE};
use crate::kit::prelude::*;

/// From a thing in the air to its shadow on the ground.
const SHADOW: Vec2 = vec2(9.0, 14.0);

fn sprite(enemy: &Enemy, world: &World, time: f32) -> Sprite {
    let limb = if let Flight::Carried(number) = enemy.flight { number as usize } else { 0 };
    let facing = match enemy.kind {
        Kind::Spinner => Vec2::from_angle(time * 0.08 % std::f32::consts::FRAC_PI_2),
        _ => enemy.facing,
    };
    let beat_ticks = if matches!(enemy.flight, Flight::Formed | Flight::Carried(_)) { 24 } else { 10 };
    art::enemy(enemy.kind, world.scenery, facing, time as usize / beat_ticks, limb)
}

fn draw_enemy(enemy: &Enemy, world: &World, at: Vec2, time: f32, frame: &mut Frame) {
    let sprite = sprite(enemy, world, time);
    frame.sprite(sprite, at);
    // A large enemy is hit many times a second and would strobe, so it only throws sparks.
    if enemy.flash > 0 && !frame.reduce_motion && enemy.kind.traits().size.x <= 40.0 {
        frame.stretched(sprite, Rect::around(at, sprite.size()), Color::UNTINTED.faded(0.5), Blend::Add);
    }
}

pub fn ground_targets(world: &World, ahead: f32, time: f32, frame: &mut Frame) {
    for enemy in world.enemies.iter().filter(|enemy| enemy.kind.is_on_ground()) {
        // They keep to the ground's own pixels.
        let at = vec2(enemy.at.x.round(), enemy.at.y + enemy.moved.y * ahead);
        draw_enemy(enemy, world, at, time, frame);
        if matches!(enemy.kind, Kind::Turret | Kind::Tank) {
            frame.sprite(art::gun(enemy.facing), at);
        }
    }
}

pub fn shadows(world: &World, ahead: f32, time: f32, frame: &mut Frame) {
    let enemies = world.enemies.iter().filter(|enemy| !enemy.kind.is_on_ground());
    let enemies = enemies.map(|enemy| (sprite(enemy, world, time), enemy.at + enemy.moved * ahead));
    let ships =
        world.targets().map(|(seat, ship)| (art::ship(seat, ship.bank), ship.at + ship.moved * ahead));
    enemies.chain(ships).for_each(|(sprite, at)| frame.tinted(sprite, at.round() + SHADOW, BLACK.faded(0.4)));
}

pub fn enemies(world: &World, ahead: f32, time: f32, frame: &mut Frame) {
    // The larger and rarer a thing is, the nearer the front.
    let layer = |enemy: &Enemy| match enemy.kind {
        kind if kind.is_on_ground() => 0,
        Kind::Drone | Kind::Dart | Kind::Hawk => 1,
        Kind::Limb(_) => 2,
        Kind::Boss(_) => 3,
        _ => 4,
    };
    for enemy in (1..=4).flat_map(|wanted| world.enemies.iter().filter(move |enemy| layer(enemy) == wanted)) {
        let at = (enemy.at + enemy.moved * ahead).round();
        let at = at + draw_extras(enemy, at, world, time, frame);
        draw_enemy(enemy, world, at, time, frame);
        if enemy.shielded {
            let radius = 0.5 * enemy.kind.traits().size.x + 5.0;
            frame.ring(at, radius, CYAN.faded(0.6 + 0.3 * ease::pulse(time + at.x, 40.0)));
        }
        if let Kind::Boss(build) = enemy.kind {
            draw_pupils(build, at, world.aim(at), frame);
        }
    }
}

/// Draws what an enemy shows besides itself, and returns how far it trembles.
fn draw_extras(enemy: &Enemy, at: Vec2, world: &World, time: f32, frame: &mut Frame) -> Vec2 {
    let color = art::inks(enemy.kind)[0];
    match (enemy.kind, enemy.flight) {
        (Kind::Warden, Flight::Formed) => {
            frame.glow(at, WARD_RADIUS + 10.0, CYAN.faded(0.3));
            frame.ring(at, WARD_RADIUS * (time / 70.0 % 1.0), CYAN.faded(0.45));
        }
        (Kind::Carrier, _) => frame.glow(at, 38.0, color.faded(0.6)),
        (Kind::Lancer, Flight::Free) if enemy.ticks >= LANCER_TICKS[0] => {
            frame.light(Rect::new(at.x - 7.0, at.y, 14.0, world.bounds.h - at.y), ORANGE.faded(0.22));
            return vec2((1.4 * libm::sinf(time * 1.7)).round(), 0.0);
        }
        (Kind::Mine, Flight::Free) => {
            let left = 1.0 - enemy.ticks as f32 / MINE_TICKS as f32;
            frame.ring(at, 14.0 + 14.0 * left, RED.lighter(0.3).faded(1.1 - left));
        }
        (Kind::Limb(Build::Crab), _) if let Some(boss) = world.boss() => {
            let shoulder = boss.at + vec2(44.0 * (at.x - boss.at.x).signum(), 4.0);
            [0.0, 0.35, 0.7].into_iter().for_each(|along| {
                frame.sprite(art::JOINT.sprite(0), shoulder.lerp(at - vec2(0.0, 20.0), along).round())
            });
        }
        (Kind::Comet, _) => frame.glow(at - enemy.moved * 5.0, 20.0, color.faded(0.7)),
        (_, Flight::Diving) => frame.glow(at - enemy.moved * 6.0, 16.0, ORANGE.faded(0.8)),
        _ => {}
    }
    if let Some(beam) = enemy.tractor() {
        draw_tractor(beam, (enemy.ticks - TRACTOR_TICKS.start) as f32, time, frame);
    }
    if let Some(seat) = enemy.captive {
        let held = at + vec2(0.0, -32.0);
        frame.glow(held, 30.0, seat.color().faded(0.7));
        frame.sprite(art::ship(seat, 0.0), held);
        frame.ring(held, 18.0, MAGENTA);
        frame.ring(at, 28.0 + 4.0 * ease::pulse(time, 40.0), seat.color());
    }
    if let Some(way) = enemy.sights {
        frame.line(at, at + way * world.bounds.w, RED.faded(0.6 + 0.35 * ease::pulse(time, 24.0)));
    }
    Vec2::ZERO
}

/// Violet, with arcs that climb it, so that it is not taken for a beam that burns.
fn draw_tractor(beam: Rect, age: f32, time: f32, frame: &mut Frame) {
    let beam = Rect { x: beam.x.round(), h: beam.h * ease::out(age / 30.0), ..beam };
    frame.glow_over(Rect::around(beam.center(), beam.size() * vec2(1.6, 1.3)), palette::VIOLET);
    frame.glow(beam.below_top(0.0), 26.0, MAGENTA);
    for arc in 0..(beam.h / 24.0) as u32 {
        let y = beam.y + 24.0 * (arc as f32 + 1.0 - time / 26.0 % 1.0);
        let width = beam.w * (0.3 + (y - beam.y) / 110.0).min(1.0);
        let point =
            |share: f32| vec2(beam.center().x + (share - 0.5) * width, y + 24.0 * share * (1.0 - share));
        (0..4).for_each(|piece| {
            frame.line(point(piece as f32 / 4.0), point((piece + 1) as f32 / 4.0), MAGENTA.faded(0.9))
        });
    }
}

/// A boss's eyes follow a ship.
fn draw_pupils(build: Build, at: Vec2, look: Vec2, frame: &mut Frame) {
    let (eye, size) = [
        (vec2(14.0, 22.0), 8.0),
        (vec2(17.0, 22.0), 6.0),
        (vec2(17.0, 6.0), 7.0),
        (Vec2::ZERO, 14.0),
        (vec2(15.0, 4.0), 4.0f32),
    ][build as usize];
    for side in [-1.0, 1.0] {
        let center = (at + eye * vec2(side, 1.0) + look * size * 0.3).round();
        frame.fill(Rect::around(center, vec2((size * 0.4).ceil(), size)), BLACK);
    }
}

pub fn ships(world: &World, ahead: f32, time: f32, frame: &mut Frame) {
    for pickup in &world.pickups {
        space::prize(
            frame,
            pickup.at + pickup.velocity * ahead,
            art::icon(pickup.prize),
            Some(pickup.owner),
            false,
            time,
        );
    }
    for (seat, ship) in world.flying() {
        let at = (ship.at + ship.moved * ahead).round();
        if ship.has_twin {
            draw_ship(seat, ship, at + TWIN, time, frame);
        }
        draw_ship(seat, ship, at, time, frame);
        if !ship.is_pod {
            frame.fill(Rect::around(at, HIT_BOX), WHITE);
        }
        if world.flying().count() > 1 {
            frame.sprite(badge::small(seat), at + vec2(0.5, 10.5));
        }
        if ship.safe_ticks > 0 || ship.is_pod {
            let color = seat.color().lighter(0.3).faded(0.4 + ship.safe_ticks as f32 / 90.0);
            frame.ring(at, 19.0 + 2.0 * ease::pulse(time, 24.0), color);
        }
        if ship.held_ticks > 0 {
            frame.ring(at, 34.0 - 18.0 * ship.held_ticks as f32 / GRIP_TICKS as f32, MAGENTA);
        }
    }
}

fn draw_ship(seat: Seat, ship: &Ship, at: Vec2, time: f32, frame: &mut Frame) {
    frame.glow(at, 30.0, seat.color().faded(0.8));
    if ship.is_pod {
        return frame.sprite(art::pod(seat), at);
    }
    let flame = (7.0 - 1.6 * ship.moved.y + 3.0 * ease::scatter(time as u32 / 2)).round();
    for x in [at.x - 4.0, at.x + 4.0] {
        for (width, share, color) in [(4.0, 0.7, ORANGE), (2.0, 1.0, GOLD), (2.0, 0.4, WHITE)] {
            frame.fill(Rect::new(x - width / 2.0, at.y + 13.0, width, (flame * share).round()), color);
        }
    }
    frame.sprite(art::ship(seat, ship.bank), at);
    if ship.reload_ticks > 6 && !ship.has_twin {
        frame.glow(at - vec2(0.0, 17.0), 9.0, seat.color().lighter(0.5));
    }
}

pub fn fire(world: &World, ahead: f32, time: f32, frame: &mut Frame) {
    world.beams.iter().for_each(|beam| draw_beam(beam, frame));
    for shot in &world.shots {
        let at = shot.at + shot.velocity * ahead;
        if let Some(fuse) = shot.fuse {
            frame.glow(at, 16.0, RED);
            frame.ring(at, 9.0 + 0.25 * (fuse - shot.age) as f32, RED.lighter(0.3));
        } else if shot.velocity.length_squared() > 16.0 {
            frame.line(at, at - shot.velocity * 4.0, RED.lighter(0.3));
        }
        if world.arcade && shot.velocity.length_squared() > 3.2 {
            frame.sprite(art::needle(shot.velocity), at);
        } else {
            space::enemy_shot(frame, at, world.arcade, time);
        }
    }
}

/// It runs down its lane just before it burns, and drains from the top, since a whole lane that changed at once would flash.
fn draw_beam(beam: &Beam, frame: &mut Frame) {
    const RUN_TICKS: f32 = 18.0;
    let area = Rect { x: beam.area.x.round(), ..beam.area };
    let narrowed = |by: f32| Rect { x: area.x + by, w: area.w - 2.0 * by, ..area };
    let charge = (beam.age as f32 / BEAM_TICKS[0] as f32).min(1.0);
    if !beam.is_burning() {
        frame
            .glow_over(Rect::around(area.below_top(0.0), vec2(2.0 * area.w, 2.0 * area.h * charge)), MAGENTA);
    }
    frame.light(area, RED.faded(0.06 + 0.14 * charge));
    frame.outline(area, RED.faded(0.8));
    let [bottom, top] = [BEAM_TICKS[0], BEAM_TICKS[0] + BEAM_TICKS[1]]
        .map(|end| (area.h * (1.0 + (beam.age as f32 - end as f32) / RUN_TICKS).clamp(0.0, 1.0)).round());
    for (by, color) in
        [(1.0, RED), (3.0, MAGENTA.lighter(0.3)), (7.0, WHITE)].into_iter().filter(|_| bottom > top)
    {
        frame.fill(Rect { y: area.y + top, h: bottom - top, ..narrowed(by) }, color);
    }
}
