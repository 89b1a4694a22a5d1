//! Rocks, saucers, hunters and bosses, and the warnings of their attacks.

use super::super::rules::Asteroids;
use super::super::rules::body::{Body, Boss, Hunter, Kind, Ore, Part, Size};
use super::super::rules::boss::{FAN_STEP, Fight};
use super::super::rules::waves::FORMING_TICKS;
use super::{art, outline};
use crate::kit::picture::palette::{BLACK, CYAN, GOLD, GREEN, ORANGE, RED, WHITE};
use crate::kit::prelude::*;

/// How far beyond its outline a thing's glow and trail can show.
pub const AURA: f32 = 14.0;

pub fn draw(scene: &Scene<Asteroids>, frame: &mut Frame) {
    let (Asteroids { world, waves }, ahead) = (scene.rules, scene.ahead);
    let (core, is_aiming) = (world.core(), world.core().is_some_and(|core| core.sights.is_some()));
    for body in &world.bodies {
        let is_turret = matches!(body.kind, Kind::Part(Part::Orbiter { armed: true, .. }));
        let sights = if is_turret && is_aiming { Some(Vec2::from_angle(body.angle)) } else { body.sights };
        sights.into_iter().for_each(|way| warn(body, way, waves.fight, scene.time, frame));
    }
    let rocks = world.bodies.iter().filter(|body| matches!(body.kind, Kind::Rock(..)));
    let others =
        world.bodies.iter().rev().filter(|body| !matches!(body.kind, Kind::Rock(..) | Kind::Core(_)));
    for body in rocks.chain(others).chain(core) {
        let color =
            art::body_color(body.kind, world.tuning).mix(CYAN, if world.slow_ticks > 0 { 0.4 } else { 0.0 });
        // Plain rocks are of several stones.
        let is_plain = world.tuning.arcade && matches!(body.kind, Kind::Rock(_, Ore::Plain));
        let color = if is_plain {
            color.mix([ORANGE, GOLD, palette::STEEL][body.spin.to_bits() as usize % 3], 0.22)
        } else {
            color
        };
        let color = if body.flash > 0 && !frame.reduce_motion { color.lighter(0.5) } else { color };
        for at in world.field.images(body.at + body.moved * ahead, body.radius() + AURA) {
            match (body.kind, waves.fight) {
                _ if !world.tuning.arcade => {
                    outline::glowing(frame, at, body.moved, |ticks| body.outline(ahead + ticks), color);
                    details(body, at, color, scene, frame);
                }
                (Kind::Part(_), _) if !body.is_formed() => {}
                (Kind::Core(boss), Some(fight)) if !body.is_formed() => {
                    let tint = Color::UNTINTED.faded(1.0 - body.forming_ticks as f32 / 70.0);
                    frame.tinted(art::boss(boss, fight.is_elder, None, body.angle), at.round(), tint);
                    draw_forming(body, at, color, frame);
                }
                _ if !body.is_formed() => draw_forming(body, at, color, frame),
                (Kind::Core(_) | Kind::Part(_), Some(fight)) => draw_boss(body, at, fight, scene.time, frame),
                (Kind::Hunter(hunter), _) => {
                    draw_sprite(body, art::hunter(hunter, body.angle), at, color, frame)
                }
                (Kind::Saucer { small }, _) => {
                    draw_sprite(body, art::SAUCERS.sprite(small.into()), at, color, frame)
                }
                _ => draw_solid(body, at, color, scene, frame),
            }
        }
    }
}

/// Hollow outlines close in on where it will be.
fn draw_forming(body: &Body, at: Vec2, color: Color, frame: &mut Frame) {
    let color = if matches!(body.kind, Kind::Hunter(_)) { RED.lighter(0.4) } else { color };
    let left = (body.forming_ticks as f32 / FORMING_TICKS as f32).min(1.0);
    if matches!(body.kind, Kind::Rock(..)) {
        let size = 1.0 - left;
        frame.zoomed(at, size, |frame| {
            outline::facets(frame, Vec2::ZERO, &body.outline(0.0), 0.62, color.darker(0.4))
        });
    }
    for echo in 0..3 {
        outline::trace(
            frame,
            at,
            &body.outline(0.0),
            12.0 * echo as f32 * left,
            color.faded((1.6 - left) / (1 + 2 * echo) as f32),
        );
    }
}

fn draw_sprite(body: &Body, sprite: Sprite, at: Vec2, color: Color, frame: &mut Frame) {
    frame.glow(at, 2.0 * body.radius() + 6.0, RED.faded(0.8));
    frame.line(at, at - body.moved * 16.0, color.faded(0.6));
    frame.sprite(sprite, at.round());
    if body.flash > 0 && !frame.reduce_motion {
        frame.stretched(
            sprite,
            Rect::around(at.round(), sprite.size()),
            Color::UNTINTED.faded(0.6),
            Blend::Add,
        );
    }
}

fn draw_solid(body: &Body, at: Vec2, color: Color, scene: &Scene<Asteroids>, frame: &mut Frame) {
    let shape = body.outline(scene.ahead);
    // A dark rim keeps it in sight among the sparks, and the smallest are the palest.
    let (rim, is_small) = (1.0 + 2.5 / body.radius(), body.radius() < 12.0);
    shape.edges().for_each(|(from, to)| frame.triangle([at, at + rim * from, at + rim * to], BLACK));
    let color = color.lighter(if is_small { 0.4 } else { 0.12 });
    outline::facets(frame, at, &shape, if is_small { 0.0 } else { 0.62 }, color);
    outline::trace(frame, at, &shape, 0.0, color.faded(0.6));
    details(body, at, color, scene, frame);
}

/// What tells it from others of its shape.
fn details(body: &Body, at: Vec2, color: Color, scene: &Scene<Asteroids>, frame: &mut Frame) {
    let (shape, radius, time) = (body.outline(scene.ahead), body.radius(), scene.time);
    let points = shape.points();
    match body.kind {
        // One layer of plate for each hit that it can still take.
        Kind::Rock(_, Ore::Armoured) => {
            (1..body.health).for_each(|layer| {
                outline::trace(frame, at, &shape, -0.17 * radius * layer as f32, color.faded(0.55))
            });
        }
        Kind::Rock(_, Ore::Explosive) => {
            let heat = ease::pulse(time, 44.0);
            frame.glow(at, radius * (0.9 + 0.4 * heat), ORANGE);
            points
                .iter()
                .skip(1)
                .step_by(2)
                .for_each(|&point| frame.line(at + point * 0.1, at + point, GOLD.faded(0.5 + 0.5 * heat)));
        }
        Kind::Rock(Size::Large | Size::Giant, Ore::Crystal) => {
            points.array_windows().step_by(3).for_each(|&[from, to]| {
                frame.line(at + from * 0.9, at + to * 0.45, GREEN);
                frame.line(at + to * 0.45, at - from * 0.1, GREEN);
            })
        }
        Kind::Rock(_, Ore::Magnetic) => {
            let left = 1.0 - time / 50.0 % 1.0;
            frame.ring(at, radius + 12.0 * left, color.faded(0.8 * (1.0 - left)));
        }
        Kind::Saucer { .. } => {
            [(0, 3), (4, 7)]
                .into_iter()
                .for_each(|(from, to)| frame.line(at + points[from], at + points[to], color));
            frame.glow(at + points[0].lerp(points[3], time / 30.0 % 1.0), 5.0, WHITE);
        }
        Kind::Comet => (1..6).for_each(|puff| {
            frame.glow(at - body.moved * 3.0 * puff as f32, 22.0 - 2.0 * puff as f32, CYAN.faded(0.7))
        }),
        Kind::Hunter(_) | Kind::Rock(..) | Kind::Core(_) | Kind::Part(_) => {}
    }
}

fn draw_boss(body: &Body, at: Vec2, fight: Fight, time: f32, frame: &mut Frame) {
    let part = if let Kind::Part(part) = body.kind { Some(part) } else { None };
    let sprite = art::boss(fight.boss, fight.is_elder, part, body.angle);
    if part.is_none() {
        frame.glow(at, 2.6 * body.radius(), if fight.is_angry { RED } else { ORANGE }.faded(0.5));
    }
    frame.sprite(sprite, at.round());
    // A core is hit many times a second and would strobe, so it only throws sparks.
    if body.flash > 0 && !frame.reduce_motion && part.is_some() {
        frame.stretched(
            sprite,
            Rect::around(at.round(), sprite.size()),
            Color::UNTINTED.faded(0.3),
            Blend::Add,
        );
    }
    if body.sights.is_some() {
        frame.glow(at, 30.0, GOLD);
        frame.ring(at, body.radius() + 40.0 * (1.0 - time / 28.0 % 1.0), GOLD);
    }
}

/// Lines where shots will go, or a lane of arrows where it will charge.
fn warn(body: &Body, way: Vec2, fight: Option<Fight>, time: f32, frame: &mut Frame) {
    let color = RED.lighter(0.15).faded(0.65 + 0.3 * ease::pulse(time, 26.0));
    let charges = matches!(
        body.kind,
        Kind::Comet | Kind::Hunter(Hunter::Rammer) | Kind::Core(Boss::Wyrm | Boss::Anvil)
    );
    for step in (0..7).filter(|_| charges) {
        let tip = body.at + way * (body.radius() + 28.0 * (step as f32 + time / 24.0 % 1.0));
        for (side, thickness) in [(-0.8, 0.0), (-0.8, 1.0), (0.8, 0.0), (0.8, 1.0)] {
            let tip = tip + way * thickness;
            frame.line(tip, tip + (way.perp() * side - way * 0.5) * body.radius(), color);
        }
    }
    let shots = match (body.kind, fight) {
        (Kind::Core(_), Some(fight)) => fight.fan(),
        _ => u32::from(!charges),
    };
    for shot in 0..shots {
        let way = Vec2::from_angle(FAN_STEP * (shot as f32 - (shots - 1) as f32 / 2.0)).rotate(way);
        frame.line(body.at, body.at + way * 250.0, color);
    }
}
