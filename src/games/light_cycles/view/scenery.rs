//! The floor, its obstacles and its walls.

use super::super::rules::arena::{Arena, Floor};
use super::super::rules::world::World;
use super::art::HAZARD;
use super::floor;
use crate::kit::picture::palette::{BLACK, DEEP, NIGHT, RED, STEEL};
use crate::kit::prelude::*;

pub fn board(world: &World) -> Board {
    let Arena { stage, size, .. } = world.arena;
    match world.tuning.arcade {
        true => Board::around(stage.field().center() - Vec2::Y, size, stage.pick([10.0, 8.0, 8.0])),
        false => Board::around(stage.area().center(), size, (350 / size.x) as f32),
    }
}

fn theme(arena: &Arena) -> Color {
    floor::color(arena.pattern)
}

pub fn floor(world: &World, frame: &mut Frame) {
    let (arena, board) = (&world.arena, board(world));
    let (field, color) = (board.area, theme(arena));
    frame.gradient(field, &[NIGHT.mix(color, 0.07), DEEP.mix(color, 0.05), NIGHT.mix(color, 0.07)]);
    frame.glow_over(field, color.faded(0.13));
    if arena.pattern != Floor::Grid {
        floor::draw(arena.pattern, field, frame);
    }
    // Lines are counted from the centre, so that the pattern is as symmetric as the arena.
    let strength = |line: i32, cells: i32| match arena.pattern {
        Floor::Grid if (line - cells / 2) % 5 == 0 => 0.26,
        Floor::Grid => 0.09,
        _ => 0.03,
    };
    for x in 1..arena.size.x {
        let line = Rect { x: field.x + x as f32 * board.cell_pixels, w: 1.0, ..field };
        frame.light(line, color.faded(strength(x, arena.size.x)));
    }
    for y in 1..arena.size.y {
        let line = Rect { y: field.y + y as f32 * board.cell_pixels, h: 1.0, ..field };
        frame.light(line, color.faded(strength(y, arena.size.y)));
    }
    for radius in [20.0, 58.0, 62.0] {
        frame.ring(field.center(), radius, color.faded(0.2));
    }
    for &(corner, size) in &arena.blocks {
        let block = board.cells(corner, size);
        (1..4).for_each(|spread| frame.light(block.grown(spread as f32 * 1.5), color.faded(0.09)));
    }
    for depth in 0..6 {
        frame.outline(field.grown(-depth as f32), color.faded(0.3 - 0.05 * depth as f32));
    }
}

pub fn blocks(world: &World, frame: &mut Frame) {
    let color = theme(&world.arena);
    for &(corner, size) in &world.arena.blocks {
        let block = board(world).cells(corner, size);
        let top = Rect { h: block.h - 2.0, ..block };
        // Steel, so that none is taken for a trail.
        frame.fill(block.grown(1.0), BLACK);
        frame.fill(block, STEEL.darker(0.65));
        frame.fill(top, STEEL.lighter(0.4));
        frame.gradient(top.grown(-1.0), &[STEEL.lighter(0.15), STEEL.darker(0.3)]);
        frame.fill(top.grown(-5.0), color.darker(0.72));
        circuit(top.grown(-6.0), color, frame);
    }
}

/// Fills a large block's top: a chip, with tracks that run out from it to pads.
fn circuit(board: Rect, color: Color, frame: &mut Frame) {
    if board.size().min_element() < 10.0 {
        return;
    }
    let chip = Rect::around(board.center().floor(), 2.0 * (board.size() * vec2(0.17, 0.2)).floor());
    for along in [Vec2::X, Vec2::Y] {
        let across = Vec2::ONE - along;
        let tracks = ((chip.size().dot(across) - 2.0) / 10.0) as i32;
        let room = (board.size() - chip.size()).dot(along) / 2.0;
        for (track, way) in (-tracks..=tracks).flat_map(|track| [(track, -1.0), (track, 1.0)]) {
            let pin = chip.center() + 5.0 * track as f32 * across + way * along * chip.size() / 2.0;
            let pad =
                pin + way * along * (room * [0.85, 0.4, 0.65][track.unsigned_abs() as usize % 3]).floor();
            frame.fill(Rect::spanning(pin, pad + across), color.darker(0.25));
            frame.fill(Rect::at(pad - 1.0, Vec2::splat(3.0)), color.lighter(0.35));
        }
    }
    frame.plate(chip, color.lighter(0.3));
    frame.glow_over(chip, color.lighter(0.3));
}

/// `warning` is how near the next ring is to falling.
pub fn walls(world: &World, warning: Option<f32>, frame: &mut Frame) {
    let World { ref arena, rings, .. } = *world;
    let within =
        |rings: i32| board(world).cells(Cell::splat(rings), (arena.size - 2 * rings).max(Cell::ZERO));
    let (field, open) = (within(0), within(rings));
    let color = theme(arena);
    if let Some(nearness) = warning {
        for band in bands(open, within(rings + 1)) {
            frame.light(band, RED.faded(0.12 + 0.4 * nearness));
        }
        frame.outline(within(rings + 1).grown(1.0), RED.faded(0.3 + 0.7 * nearness));
    }
    if rings > 0 {
        // What the walls have passed over stays in sight, dimly.
        let passed = within((rings - 2).max(0));
        bands(field, passed).into_iter().for_each(|band| frame.fill(band, NIGHT.mix(RED, 0.08).faded(0.68)));
        bands(passed, open).into_iter().for_each(|band| stripes(band, frame));
        frame.outline(open.grown(2.0), RED);
        frame.outline(open.grown(1.0), RED.lighter(0.6));
    }
    for (distance, shade) in
        [(1.0, color.lighter(0.7)), (2.0, color), (3.0, color.darker(0.55)), (4.0, BLACK)]
    {
        frame.outline(field.grown(distance), shade);
    }
}

/// The four strips of `outer` that surround `inner`.
fn bands(outer: Rect, inner: Rect) -> [Rect; 4] {
    [
        Rect { h: inner.y - outer.y, ..outer },
        Rect { y: inner.bottom(), h: outer.bottom() - inner.bottom(), ..outer },
        Rect { x: outer.x, w: inner.x - outer.x, ..inner },
        Rect { x: inner.right(), w: outer.right() - inner.right(), ..inner },
    ]
}

pub fn stripes(area: Rect, frame: &mut Frame) {
    let tile = HAZARD.size();
    let first = (area.corner() / tile).as_ivec2();
    let last = (vec2(area.right(), area.bottom()) / tile).as_ivec2();
    frame.clipped(area, |frame| {
        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            frame.sprite(HAZARD.sprite(0), (Vec2::new(x as f32, y as f32) + 0.5) * tile);
        }
    });
}
