//! Cycles, and the ribbons of light behind them.

use super::super::arena::Arena;
use super::super::show::Pose;
use super::art;
use crate::kit::board::Cell;
use crate::kit::picture::{Color, Frame, Rect, palette};
use crate::kit::{Seat, Vec2, vec2};

/// The newest cells of a trail, which are still white hot.
const HOT_CELLS: usize = 7;
const CELLS_BETWEEN_PULSES: usize = 26;

pub fn trail(
    seat: Seat,
    pose: &Pose,
    ridden: &[Cell],
    arena: &Arena,
    ticks: f32,
    time: f32,
    frame: &mut Frame,
) {
    let cells = &ridden[..pose.standing];
    if cells.len() < 2 {
        return;
    }
    let point = |index: usize| match index + 1 == pose.length {
        true => pose.place(arena, ticks),
        false => arena.center(cells[index]),
    };
    let bends = |&index: &usize| {
        index + 1 == cells.len() || cells[index] - cells[index - 1] != cells[index + 1] - cells[index]
    };
    let runs = || {
        let ends = (1..cells.len()).filter(bends).map(point);
        ends.scan(point(0), |from, to| Some(Rect::spanning(std::mem::replace(from, to), to)))
    };
    let color = if pose.crashed { seat.color().darker(0.3) } else { seat.color() };
    let half = (arena.cell_pixels() * 0.27).round();

    if !pose.crashed {
        for (spread, strength) in [(4.0, 0.09), (2.0, 0.14)] {
            runs().for_each(|run| frame.light(run.grown(half + spread), color.faded(strength)));
        }
    }
    runs().for_each(|run| frame.fill(run.grown(half).moved(Vec2::Y), color.darker(0.55)));
    runs().for_each(|run| frame.fill(run.grown(half), color));
    runs().for_each(|run| {
        frame.fill(run.grown(half - 1.0), color.lighter(if pose.crashed { 0.0 } else { 0.42 }))
    });

    if pose.crashed {
        frame.glow(point(cells.len() - 1), 10.0, seat.color());
        return;
    }
    for (age, index) in (1..cells.len()).rev().take(HOT_CELLS).enumerate() {
        let heat = (if pose.boosting { 0.9 } else { 0.45 }) * (1.0 - age as f32 / HOT_CELLS as f32);
        frame.fill(
            Rect::spanning(point(index - 1), point(index)).grown(half - 1.0),
            palette::WHITE.faded(heat),
        );
    }
    let travelled = time * 0.45 % CELLS_BETWEEN_PULSES as f32;
    for index in (travelled as usize..cells.len() - 1).step_by(CELLS_BETWEEN_PULSES) {
        frame.glow(
            point(index).lerp(point(index + 1), travelled.fract()),
            7.0,
            color.lighter(0.5).faded(0.8),
        );
    }
}

pub fn cycle(seat: Seat, pose: &Pose, arena: &Arena, ticks: f32, time: f32, frame: &mut Frame) {
    let (at, heading) = (pose.place(arena, ticks), pose.mover.heading);
    let forward = heading.vector();
    frame.glow(at, if pose.boosting { 30.0 } else { 20.0 }, seat.color().faded(0.6));
    let beam = forward.abs() * 26.0 + vec2(16.0, 16.0);
    frame.glow_over(Rect::around(at + forward * 14.0, beam), Color::UNTINTED.faded(0.22));
    // The nose, not the middle, is what reaches a wall.
    frame.sprite(
        art::cycle(seat, heading, time as usize / 4),
        at - forward * (9.0 - (arena.cell_pixels() / 2.0).floor()),
    );
}
