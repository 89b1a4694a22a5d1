//! Ships, shots, gems, prizes and blasts.

use super::super::rules::ship::{FULL_SHIELD, SHIELD_RADIUS, Ship, Shot};
use super::super::rules::world::World;
use super::bodies::AURA;
use super::{art, outline};
use crate::kit::picture::palette::{GOLD, GREEN, ORANGE, WHITE};
use crate::kit::prelude::*;

pub fn loot(world: &World, ahead: f32, time: f32, frame: &mut Frame) {
    for gem in &world.gems {
        let (at, left) = (gem.at + gem.velocity * ahead, gem.ticks_left as f32 / 60.0);

        frame.tinted(art::GEM.sprite(0), at, Color::UNTINTED.faded(left));
    }
    for pickup in &world.pickups {
        for at in world.field.images(pickup.at + pickup.velocity * ahead, AURA) {
            space::prize(frame, at, art::icon(pickup.prize), None, pickup.ticks_left < seconds(2), time);
        }
    }
}

pub fn draw(world: &World, ahead: f32, time: f32, frame: &mut Frame) {
    for blast in &world.blasts {
        let color = if blast.deadly > 0.0 { ORANGE } else { GREEN };
        let left = 1.0 - blast.radius / blast.reach;
        for (at, ring) in
            world.field.images(blast.at, blast.radius).flat_map(|at| [0.0, 1.0].map(|ring| (at, ring)))
        {
            let color = color.lighter(0.3).faded((0.2 + 0.6 * left) / (1.0 + 2.0 * ring));
            frame.ring(at, (blast.radius - 2.0 * ring).max(0.0), color);
        }
    }
    for shot in &world.shots {
        let tempo = if shot.owner.is_some() { 1.0 } else { world.tempo() };
        draw_shot(world, shot, ahead * tempo, time, frame);
    }
    for (seat, ship) in world.flying() {
        for at in world.field.images(ship.at + ship.velocity * ahead, SHIELD_RADIUS + AURA) {
            if world.flying().count() > 1 {
                let color = Color::UNTINTED.faded(if ship.thrusting { 0.3 } else { 0.9 });
                frame.tinted(badge::small(seat), (at - ship.forward() * 20.0).round() + 0.5, color);
            }
            if world.tuning.versus && world.roster.is_leading(seat) {
                [19.0, 20.0].into_iter().for_each(|radius| frame.ring(at, radius, GOLD.faded(0.7)));
            }
            draw_ship(seat, ship, world.tuning.arcade, at, ahead, time, frame);
        }
    }
}

fn draw_ship(seat: Seat, ship: &Ship, is_arcade: bool, at: Vec2, ahead: f32, time: f32, frame: &mut Frame) {
    let (color, size) = (seat.color(), ship.shape.radius());
    let forward = Vec2::from_angle(ship.angle + ship.turned * ahead);
    let own = |x: f32, y: f32| at + forward.rotate(vec2(x, y)) * size;
    if ship.is_pod {
        frame.glow(at, 16.0, color);
        [7.0, 8.0].into_iter().for_each(|radius| frame.ring(at, radius, color));
        frame.line(at, own(1.2, 0.0), WHITE);
    } else if is_arcade {
        frame.glow(at, 30.0, color.faded(0.65));
        frame.line(at, at - ship.velocity * 22.0, color);
        frame.line(own(1.8, 0.0), own(3.0, 0.0), color.faded(0.7));
        frame.sprite(art::ship(seat, forward.to_angle()), at.round());
    } else {
        outline::glowing(frame, at, ship.velocity, |ticks| ship.outline(ahead + ticks.max(-2.0)), color);
        outline::trace(frame, at, &ship.outline(ahead), -0.3 * size, color.faded(0.8));
        frame.line(own(0.6, 0.0), own(-0.1, 0.0), WHITE);
    }
    if ship.thrusting {
        let tip = own(-1.3 - 0.6 * ease::scatter(time as u32 / 2), 0.0);
        [-0.25, 0.0, 0.25]
            .into_iter()
            .for_each(|side| frame.line(own(-0.5, side), tip, if side == 0.0 { WHITE } else { ORANGE }));
        frame.glow(own(-0.9, 0.0), 1.3 * size, ORANGE.faded(0.8));
    }
    if ship.shielding {
        let strength = 0.35 + 0.65 * ship.shield as f32 / FULL_SHIELD as f32;

        (0..3).for_each(|ring| {
            let color = color.lighter(0.4).faded(strength / (1 + ring) as f32);
            frame.ring(at, SHIELD_RADIUS + ring as f32, color)
        });
    } else if ship.safe_ticks > 0 {
        let color = color.faded(0.2 + ship.safe_ticks as f32 / 160.0);
        frame.ring(at, SHIELD_RADIUS + 2.0 * ease::pulse(time, 24.0), color);
    }
}

fn draw_shot(world: &World, shot: &Shot, ahead: f32, time: f32, frame: &mut Frame) {
    for at in world.field.images(shot.at + shot.velocity * ahead, AURA) {
        let Some(owner) = shot.owner else {
            space::enemy_shot(frame, at, world.tuning.arcade, time);
            continue;
        };
        let color = owner.color();
        let tail = shot.velocity * (shot.age as f32 + ahead).min(if shot.lance { 6.0 } else { 3.0 });
        if world.tuning.arcade {
            let side = shot.velocity.normalize_or_zero().perp() * 2.2;
            frame.triangle([at + side, at - side, at - tail], color);
        }
        frame.line(at - tail, at, color.faded(0.5));
        frame.line(at - tail / 2.0, at, if shot.lance { WHITE } else { color });
        frame.glow(
            at,
            if shot.lance { 13.0 } else { 9.0 },
            color.faded(if world.tuning.arcade { 0.4 } else { 1.0 }),
        );
        frame.fill(Rect::around(at, vec2(2.0, 2.0)), WHITE);
    }
}
