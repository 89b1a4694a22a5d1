//! Cycles, and the trails of light behind them.

use super::super::rules::LightCycles;
use super::super::rules::rider::{JUMP_STEPS, Rider};
use super::super::rules::world::World;
use super::art;
use super::scenery::board;
use crate::kit::prelude::*;

/// The newest cells of a trail, which are still white hot.
const HOT_CELLS: usize = 7;
const CELLS_BETWEEN_PULSES: usize = 26;

/// Where a cycle is on the stage, `ticks` from now.
pub fn place(world: &World, rider: &Rider, ticks: f32) -> Vec2 {
    let is_still = rider.crashed_at.is_some() || rider.trail.len() == 1;
    let to_go = if is_still { 0.0 } else { 1.0 - rider.mover.glide(ticks, rider.pace()) };
    let board = board(world);
    board.center(rider.mover.cell) - rider.mover.heading.vector() * to_go * board.cell_pixels
}

pub fn trail(scene: &Scene<LightCycles>, seat: Seat, rider: &Rider, frame: &mut Frame) {
    let cells = &rider.trail[..rider.standing];
    if cells.len() < 2 {
        return;
    }
    let board = board(&scene.rules.world);
    let has_crashed = rider.crashed_at.is_some();
    let point = |index: usize| match index + 1 == rider.trail.len() {
        true => place(&scene.rules.world, rider, scene.ahead),
        false => board.center(cells[index]),
    };
    // Jumps, portals, bombs and gates leave gaps.
    let stands = |index: usize| cells.get(index).is_some_and(|&at| rider.wall.contains(at));
    let link = |index: usize| {
        (stands(index) && stands(index + 1))
            .then(|| cells[index + 1] - cells[index])
            .filter(|step| step.length_squared() == 1)
    };
    let runs = || {
        let mut next = 0;
        std::iter::from_fn(move || {
            let start = (next..cells.len()).find(|&index| stands(index))?;
            let end = (start..).find(|&index| link(index).is_none() || link(index) != link(start))?;
            next = end + usize::from(link(end).is_none());
            Some(Rect::spanning(point(start), point(end)))
        })
    };
    let color = if has_crashed { seat.color().darker(0.3) } else { seat.color() };
    let half = (board.cell_pixels * 0.27).round();

    if !has_crashed {
        for (spread, strength) in [(3.0, 0.05), (1.0, 0.16)] {
            runs().for_each(|run| frame.light(run.grown(half + spread), color.faded(strength)));
        }
    }
    runs().for_each(|run| frame.fill(run.grown(half).moved(Vec2::Y), color.darker(0.55)));
    runs().for_each(|run| frame.fill(run.grown(half), color));
    runs().for_each(|run| {
        frame.fill(run.grown(half - 1.0), color.lighter(if has_crashed { 0.0 } else { 0.42 }))
    });

    if has_crashed {
        frame.glow(point(cells.len() - 1), 10.0, seat.color());
        return;
    }
    for (age, index) in
        (1..cells.len()).rev().take(HOT_CELLS).enumerate().filter(|&(_, index)| link(index - 1).is_some())
    {
        let heat = (if rider.boosting { 0.9 } else { 0.45 }) * (1.0 - age as f32 / HOT_CELLS as f32);
        let area = Rect::spanning(point(index - 1), point(index)).grown(half - 1.0);
        frame.fill(area, palette::WHITE.faded(heat));
    }
    let travelled = scene.time * 0.45 % CELLS_BETWEEN_PULSES as f32;
    for index in (travelled as usize..cells.len() - 1)
        .step_by(CELLS_BETWEEN_PULSES)
        .filter(|&index| link(index).is_some())
    {
        let color = color.lighter(0.5).faded(0.8);
        frame.glow(point(index).lerp(point(index + 1), travelled.fract()), 7.0, color);
    }
}

pub fn lights(scene: &Scene<LightCycles>, seat: Seat, rider: &Rider, frame: &mut Frame) {
    let (at, forward) = (place(&scene.rules.world, rider, scene.ahead), rider.mover.heading.vector());
    frame.glow(at, if rider.boosting { 32.0 } else { 24.0 }, seat.color().faded(0.9));
    let beam = forward.abs() * 26.0 + vec2(16.0, 16.0);
    frame.glow_over(Rect::around(at + forward * 14.0, beam), Color::UNTINTED.faded(0.22));
}

pub fn cycle(scene: &Scene<LightCycles>, seat: Seat, rider: &Rider, frame: &mut Frame) {
    let (at, heading) = (place(&scene.rules.world, rider, scene.ahead), rider.mover.heading);
    let forward = heading.vector();
    // The nose, not the middle, is what reaches a wall.
    let behind_nose = 11.0 - (board(&scene.rules.world).cell_pixels / 2.0).floor();
    let (sprite, at) = (art::cycle(seat, heading), at - forward * behind_nose);
    match rider.passing_steps {
        0 => {
            // The rim parts it from another cycle that it lies across.
            Dir::ALL.into_iter().for_each(|dir| frame.tinted(sprite, at + dir.vector(), palette::BLACK));
            frame.sprite(sprite, at)
        }
        steps if rider.is_ghost => {
            (0..3).for_each(|echo| {
                frame.tinted(
                    sprite,
                    at - forward * 9.0 * echo as f32,
                    Color::UNTINTED.faded(0.7 - 0.22 * echo as f32),
                )
            });
            frame.ring(at, 11.0 + 0.4 * steps as f32, palette::WHITE.faded(0.7));
        }
        steps => {
            let flown = ((JUMP_STEPS - steps) as f32 + rider.mover.glide(scene.ahead, rider.pace()))
                / JUMP_STEPS as f32;
            let height = libm::sinf(flown * 2.6);
            frame.tinted(sprite, at + vec2(3.0, 6.0) * height, palette::BLACK.faded(0.6));
            frame.zoomed(at - vec2(0.0, 7.0 * height), 1.0 + 0.7 * height, |frame| {
                frame.sprite(sprite, Vec2::ZERO)
            });
        }
    }
}
