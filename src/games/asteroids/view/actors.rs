//! Rocks, hunters, bosses, ships and shots.

use super::super::rules::body::{Body, Kind, Ore, Part, Size};
use super::super::rules::ship::{FULL_SHIELD, SHIELD_RADIUS, Ship, Shot};
use super::super::rules::world::World;
use super::art::body_color;
use super::{art, outline};
use crate::kit::collide::Field;
use crate::kit::picture::palette::{CYAN, GOLD, GREEN, ORANGE, RED, WHITE};
use crate::kit::prelude::*;

/// How far beyond its outline a thing's glow and trail can show.
const AURA: f32 = 14.0;

pub fn draw(world: &World, ahead: f32, time: f32, frame: &mut Frame) {
    for pickup in &world.pickups {
        for at in world.field.images(pickup.at + pickup.velocity * ahead, AURA) {
            space::prize(frame, at, art::icon(pickup.prize), pickup.ticks_left < seconds(2), time);
        }
    }
    for blast in &world.blasts {
        let color = if blast.deadly > 0.0 { ORANGE } else { GREEN };
        let left = 1.0 - blast.radius / blast.reach;
        for (at, ring) in world
            .field
            .images(blast.at, blast.radius)
            .flat_map(|at| (0..4).map(move |ring| (at, ring as f32)))
        {
            let color = color.lighter(0.5 - ring / 4.0).faded((0.4 + left) * (1.0 - ring / 4.0));
            frame.ring(at, (blast.radius - 2.0 * ring).max(0.0), color);
        }
    }
    let core = world.core().map(|(_, core)| core.at);
    for body in &world.bodies {
        let color =
            body_color(body.kind, world.tuning).mix(CYAN, if world.slow_ticks > 0 { 0.5 } else { 0.0 });
        let color = if body.flash > 0 && !frame.reduce_motion { color.lighter(0.7) } else { color };
        for at in world.field.images(body.at + body.moved * ahead, body.radius() + AURA) {
            outline::glowing(frame, at, body.moved, |ticks| body.outline(ahead + ticks), color);
            if world.tuning.arcade || !matches!(body.kind, Kind::Rock(..)) {
                let to_core = core.map(|core| world.field.offset(body.at, core));
                details(body, at, to_core, color, ahead, time, frame);
            }
        }
    }
    for (seat, ship) in world.flying() {
        for at in world.field.images(ship.at + ship.velocity * ahead, SHIELD_RADIUS + AURA) {
            draw_ship(seat, ship, at, ahead, time, frame);
            if world.flying().count() > 1 {
                let color = Color::UNTINTED.faded(if ship.thrusting { 0.3 } else { 0.8 });
                frame.tinted(badge::small(seat), (at - ship.forward() * 19.0).round() + 0.5, color);
            }
        }
    }
    for shot in &world.shots {
        let tempo = if shot.owner.is_some() { 1.0 } else { world.tempo() };
        draw_shot(world.field, shot, ahead * tempo, time, frame);
    }
}

/// The lines within an outline, which tell what it is.
fn details(
    body: &Body,
    at: Vec2,
    to_core: Option<Vec2>,
    color: Color,
    ahead: f32,
    time: f32,
    frame: &mut Frame,
) {
    let (outline, radius) = (body.outline(ahead), body.radius());
    let points = outline.points();
    match body.kind {
        Kind::Rock(Size::Small, Ore::Plain) => {}
        Kind::Rock(_, Ore::Plain) => {
            let peaks = [0.3 * points[0] + 0.15 * points[3], 0.4 * points[6]];
            frame.line(at + peaks[0], at + peaks[1], color.faded(0.4));
            for (corner, &point) in points.iter().enumerate().filter(|(corner, _)| corner % 2 == 0) {
                frame.line(at + peaks[usize::from((4..9).contains(&corner))], at + point, color.faded(0.33));
            }
        }
        // One layer of plate for each hit that it can still take.
        Kind::Rock(_, Ore::Armoured) => (1..body.health).for_each(|layer| {
            outline::trace(frame, at, &outline, -0.17 * radius * layer as f32, color.faded(0.55))
        }),
        Kind::Rock(_, Ore::Explosive) => {
            let heat = ease::pulse(time, 44.0);
            frame.glow(at, radius * (0.7 + 0.4 * heat), ORANGE);
            points
                .iter()
                .skip(1)
                .step_by(2)
                .for_each(|&point| frame.line(at + point * 0.2, at + point, GOLD.faded(0.3 + 0.5 * heat)));
        }
        Kind::Saucer { .. } => {
            [(0, 3), (4, 7)]
                .into_iter()
                .for_each(|(from, to)| frame.line(at + points[from], at + points[to], color));
            frame.glow(at + points[0].lerp(points[3], time / 30.0 % 1.0), 5.0, WHITE);
        }
        Kind::Mine => frame.glow(at, 5.0 + 6.0 * ease::pulse(time, 26.0), RED.lighter(0.4)),
        Kind::Core(_) => {
            frame.glow(at, radius * (0.9 + 0.3 * ease::pulse(time, 50.0)), ORANGE);
            let turned = body.shape.facing(Vec2::from_angle(-time * 0.04));
            outline::trace(frame, at, &turned, -0.5 * radius, GOLD);
            frame.glow(at, 9.0, WHITE);
        }
        Kind::Part(part) => {
            if let (Part::Orbiter { armed: true, .. }, Some(inward)) = (part, to_core) {
                for side in [-3.0, 3.0] {
                    let tip = at + inward * 0.55 + inward.perp().normalize_or_zero() * side;
                    frame.line(at + inward * 0.15, tip, color.faded(0.6));
                }
            }
            outline::trace(frame, at, &outline, -0.5 * radius, color.faded(0.18 * body.health as f32));
        }
    }
}

fn draw_ship(seat: Seat, ship: &Ship, at: Vec2, ahead: f32, time: f32, frame: &mut Frame) {
    let (color, size) = (seat.color(), ship.shape.radius());
    let forward = Vec2::from_angle(ship.angle + ship.turned * ahead);
    let own = |x: f32, y: f32| at + forward.rotate(vec2(x, y)) * size;
    outline::glowing(frame, at, ship.velocity, |ticks| ship.outline(ahead + ticks.max(-2.0)), color);
    outline::trace(frame, at, &ship.outline(ahead), -0.3 * size, color.faded(0.8));
    frame.line(own(0.6, 0.0), own(-0.1, 0.0), WHITE);
    if ship.thrusting {
        let tip = own(-1.3 - 0.6 * ease::scatter(time as u32 / 2), 0.0);
        [-0.25, 0.0, 0.25]
            .into_iter()
            .for_each(|side| frame.line(own(-0.5, side), tip, if side == 0.0 { WHITE } else { ORANGE }));
        frame.glow(own(-0.9, 0.0), 1.3 * size, ORANGE.faded(0.8));
    }
    if ship.shielding {
        let strength = 0.35 + 0.65 * ship.shield as f32 / FULL_SHIELD as f32;
        frame.glow(at, 2.0 * SHIELD_RADIUS, color.faded(0.6 * strength));
        (0..3).for_each(|ring| {
            let color = color.lighter(0.4).faded(strength / (1 + ring) as f32);
            frame.ring(at, SHIELD_RADIUS - ring as f32, color)
        });
    } else if ship.safe_ticks > 0 {
        let color = color.faded(0.2 + ship.safe_ticks as f32 / 160.0);
        frame.ring(at, SHIELD_RADIUS + 2.0 * ease::pulse(time, 24.0), color);
    }
}

fn draw_shot(field: Field, shot: &Shot, ahead: f32, time: f32, frame: &mut Frame) {
    for at in field.images(shot.at + shot.velocity * ahead, AURA) {
        let Some(owner) = shot.owner else {
            space::enemy_shot(frame, at, time);
            continue;
        };
        let color = owner.color();
        let tail = shot.velocity * (shot.age as f32 + ahead).min(if shot.lance { 6.0 } else { 3.0 });
        frame.line(at - tail, at, color.faded(0.5));
        frame.line(at - tail / 2.0, at, if shot.lance { WHITE } else { color });
        frame.glow(at, if shot.lance { 11.0 } else { 7.0 }, color);
        frame.fill(Rect::around(at, vec2(2.0, 2.0)), WHITE);
    }
}
