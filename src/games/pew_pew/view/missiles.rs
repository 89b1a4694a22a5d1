//! The players' fire. It has no dark rim and is never round and red, as the enemy's is.

use super::super::rules::ship::{FAN_ANGLE, Missile, Weapon};
use super::super::rules::world::World;
use crate::kit::picture::palette::WHITE;
use crate::kit::prelude::*;

/// How many steps of [`FAN_ANGLE`] a wave can lean each way.
const LEANS: i32 = 3;

/// An index holds the damage and the seat.
fn parts(index: usize) -> (f32, Color) {
    ((index / 4 % 5) as f32, Seat::ALL[index % 4].color())
}

/// A flame with a white heart, which tapers behind its nose.
fn flame(at: Vec2, radius: f32, length: f32, color: Color) -> Option<Color> {
    let behind = (at.y / length).clamp(0.0, 1.0);
    let across = vec2(at.x, at.y.min(0.0) * 0.6).length() / (radius * (1.0 - behind).max(0.01));
    match across {
        ..0.5 if behind < 0.5 => Some(WHITE),
        ..0.75 if behind < 0.3 => Some(color.lighter(0.45)),
        ..1.1 => Some(color.darker(0.5 * behind)),
        ..1.7 => Some(color.faded(0.22)),
        _ => None,
    }
}

/// A heavier bolt is thicker, and has swept fins as wide as what it hits. They are faint, or a crew's would flash.
static BOLTS: Art = Art::new(28, 44, |bitmap, index| {
    let (damage, color) = parts(index);
    bitmap.shade(|at| {
        let (at, span) = (at + vec2(0.0, 9.0), 1.0 + 2.6 * damage);
        let along = at.y - 1.1 * at.x.abs();
        let is_fin = damage > 1.0 && (0.0..6.0 * (1.0 - at.x.abs() / span)).contains(&along);
        let fin = is_fin.then(|| color.faded(if along < 1.2 { 0.9 } else { 0.3 }));
        let body = flame(at, 1.9 + 0.42 * damage, 14.0 + 4.0 * damage, color);
        body.filter(|body| body.a == 255).or(fin).or(body).unwrap_or(Color::CLEAR)
    });
});

/// A crescent with a bright edge, and a wake that fades.
static WAVES: Art = Art::new(28, 28, |bitmap, index| {
    let (damage, color) = parts(index);
    let unturn = Vec2::from_angle(-FAN_ANGLE * ((index / 20) as i32 - LEANS) as f32);
    bitmap.shade(|at| {
        let own = unturn.rotate(at);
        let outward = own.x.abs() / (3.5 + 2.6 * damage);
        match (own.y + 7.0 - 11.0 * outward * outward) / (1.0 - 0.7 * outward) {
            _ if outward > 1.0 => Color::CLEAR,
            0.0..1.8 if outward < 0.7 => WHITE,
            -0.6..3.0 => color.lighter(0.2),
            behind @ 3.4..18.0 if (own.x.abs() + 1.0) % 4.0 < 2.0 => color.faded(0.36 - behind / 50.0),
            _ => Color::CLEAR,
        }
    });
});

static SEEKERS: Art = Art::new(15, 15, |bitmap, index| {
    let (_, color) = parts(index);
    bitmap.shade(|at| match at.x.abs().sqrt() + at.y.abs().sqrt() {
        ..2.1 => WHITE,
        ..3.2 => color.lighter(0.1),
        ..3.9 => color.faded(0.3),
        _ => Color::CLEAR,
    });
});

fn sprite(missile: &Missile) -> Sprite {
    let index = missile.owner.index() + 4 * missile.damage as usize;
    match missile.weapon {
        Weapon::Blaster => BOLTS.sprite(index),
        Weapon::Seeker => SEEKERS.sprite(index),
        Weapon::Fan => {
            let lean = (angle_between(Vec2::NEG_Y, missile.velocity) / FAN_ANGLE).round() as i32;
            WAVES.sprite(index + 20 * (lean.clamp(-LEANS, LEANS) + LEANS) as usize)
        }
    }
}

pub fn draw(world: &World, ahead: f32, frame: &mut Frame) {
    for missile in &world.missiles {
        let at = missile.at + missile.velocity * ahead;
        if missile.weapon == Weapon::Seeker {
            frame.line(at, at - missile.velocity * 3.0, missile.owner.color().faded(0.7));
        }
        frame.sprite(sprite(missile), at);
    }
}
