//! Hazards and bosses.

use super::super::rules::creature::{Creature, TAIL};
use super::art;
use super::art::Part;
use super::scenery::middle;
use crate::kit::prelude::*;

/// Returns where a boss's tail is, and the place for the sign beside it.
pub fn draw(creature: &Creature, ahead: f32, time: f32, frame: &mut Frame) -> Option<(Vec2, Vec2)> {
    let glide = ((creature.ticks as f32 + ahead) / creature.step_ticks as f32).min(1.0);
    let tint = Color::UNTINTED.faded(if creature.is_solid() { 1.0 } else { 0.7 });
    let mut label = None;
    // The tail is what a player looks for, so nothing of the rest lies over it.
    let (parts, front) = (creature.body.iter().enumerate(), creature.body.len().saturating_sub(TAIL));
    for (place, &at) in parts.clone().take(front).rev().chain(parts.skip(front).rev()) {
        // A boss comes in coiled on one cell, where only its head shows.
        if place > 0 && creature.body[place - 1] == at {
            continue;
        }
        let from = creature.body.get(place + 1).copied().unwrap_or(creature.vacated);
        let part = match place {
            0 => Part::Head,
            _ if place + TAIL >= creature.body.len() => Part::Tail,
            _ => Part::Segment,
        };
        let way = if at == from { creature.way } else { at - from }.as_vec2();
        // It hurries into the cell that it holds, so that what shows is what kills.
        let at = middle(from)
            .lerp(middle(at), if creature.is_boss() { glide } else { ease::out(1.5 * glide) })
            .round();
        match part {
            _ if !creature.is_solid() => {}
            Part::Tail => frame.glow(at, 22.0 + 6.0 * ease::pulse(time, 50.0), palette::GREEN.faded(0.6)),
            Part::Head => {
                frame.glow(at, 24.0, palette::RED);
                if !creature.is_boss() {
                    frame.ring(at, 12.0, palette::RED.lighter(0.2));
                }
            }
            Part::Segment => {}
        }
        frame.tinted(art::creature(creature.species, part, way, time + 6.0 * place as f32), at, tint);
        if creature.is_boss() && place + 1 == creature.body.len() {
            // On a side that the rest of it is not on.
            label = Some((at, at + vec2(0.0, if way.y < 0.0 { 19.0 } else { -19.0 })));
        }
    }
    label
}

/// Over the snakes, which must not hide it. `field` is the size of the level.
pub fn mark_tail(boss: &Creature, (tail, sign): (Vec2, Vec2), field: Vec2, frame: &mut Frame) {
    let margin = vec2(20.0, 8.0);
    if boss.is_solid() {
        sign::tag(frame, sign.clamp(margin, field - margin), palette::GREEN, "Bite");
    } else if boss.body.front() != boss.body.back() {
        frame.tinted(art::creature(boss.species, Part::Tail, Vec2::X, 0.0), tail, Color::UNTINTED.faded(0.8));
    }
}
