//! What lies in an arena or is thrown into it: strips, portals, gates, prizes and blocks.

use super::super::rules::blocks::{Block, RELOAD_TICKS, SIDE, STANDING_TICKS, WARNING_TICKS};
use super::super::rules::gate::SLIDE_TICKS;
use super::super::rules::rider::Prize;
use super::super::rules::world::World;
use super::art;
use super::scenery::{board, stripes};
use crate::kit::picture::palette::{BLACK, CYAN, GREEN, MAGENTA, RED};
use crate::kit::prelude::*;

/// The parts that hold still.
pub fn draw_fixed(world: &World, frame: &mut Frame) {
    let board = board(world);
    for &(corner, size) in &world.arena.strips {
        let strip = board.cells(corner, size);
        frame.light(strip, GREEN.faded(0.1));
    }
    for gate in &world.arena.gates {
        let [a, b] = gate.ends;
        let track = board.cells(a.min(b), gate.size + (a - b).abs());
        let along = (a - b).abs().signum().as_vec2();
        for rail in [-2.0, 2.0] {
            frame.fill(
                Rect::around(track.center() + along.perp() * rail, track.size() * along + along.perp().abs()),
                RED.darker(0.5),
            );
        }
    }
}

/// Beneath the trails.
pub fn draw_low(world: &World, time: f32, frame: &mut Frame) {
    let board = board(world);
    for &(corner, size) in &world.arena.strips {
        let strip = board.cells(corner, size);
        let along = if strip.w > strip.h { Vec2::X } else { Vec2::Y };
        let (length, half) = (strip.size().dot(along), strip.size().min_element() / 2.0 - 3.0);
        // They are as fast either way, so the arrows run outward from the middle.
        for (arrow, way) in
            (0..((length - 24.0) / 32.0) as u32).flat_map(|arrow| [(arrow, along), (arrow, -along)])
        {
            let tip = strip.center() + way * (12.0 + 16.0 * (arrow as f32 + time / 24.0 % 1.0)).round();
            [-half, half]
                .into_iter()
                .for_each(|side| frame.line(tip, tip + way.perp() * side - way * 5.0, GREEN.faded(0.7)));
        }
    }
    // The two ends of a portal share a colour.
    for (index, &(corner, size)) in world.arena.portals.iter().enumerate() {
        let (portal, color) = (board.cells(corner, size), [MAGENTA, CYAN, CYAN, MAGENTA][index % 4]);
        frame.glow_over(portal.grown(14.0), color.faded(0.7));
        frame.fill(portal, BLACK);
        frame.neon(portal, color);
        for (arm, piece) in (0..3).flat_map(|arm| (0..6).map(move |piece| (arm as f32, piece as f32))) {
            let point = |piece: f32| {
                portal.center()
                    + Vec2::from_angle(2.1 * arm + 0.55 * piece - 0.06 * time) * piece / 6.0
                        * (portal.w / 2.0 - 1.0)
            };
            frame.line(point(piece), point(piece + 1.0), color.lighter(0.4));
        }
    }
}

pub fn draw_high(world: &World, ahead: f32, time: f32, frame: &mut Frame) {
    let board = board(world);
    for gate in &world.arena.gates {
        let behind = 1.0 - ease::out((gate.ticks as f32 + ahead) / (SLIDE_TICKS as f32 / 3.0));
        let area = board
            .cells(gate.corner, gate.size)
            .moved((-gate.moved.as_vec2() * behind * board.cell_pixels).round());
        stripes(area, frame);
        frame.neon(area, RED);
    }
    for pickup in &world.pickups {
        match pickup.prize {
            Prize::Coin => space::coin(frame, board.center(pickup.at), time),
            prize => space::prize(frame, board.center(pickup.at), art::icon(prize), None, false, time),
        }
    }
    if let Some(x) = world.sweep() {
        let beam = board.cells(cell(x, 0), cell(1, world.arena.size.y));
        frame.glow_over(Rect::around(beam.center(), beam.size() * vec2(5.0, 1.4)), GREEN.faded(0.5));
        frame.light(Rect::around(beam.center(), vec2(2.0, beam.h)), GREEN);
    }
    world.blocks.thrown.iter().for_each(|block| draw_block(world, block, ahead, frame));
    for (seat, aim) in Seat::filled(&world.blocks.aims) {
        let at = (board.area.corner() + (aim.at + 0.5) * board.cell_pixels).round();
        let (perch, is_ready) = (rim(board.area, at), aim.reload_ticks == 0);
        let color = seat.color().lighter(0.3).faded(if is_ready { 1.0 } else { 0.45 });
        let radius = 9.0 + 9.0 * aim.reload_ticks as f32 / RELOAD_TICKS as f32;
        frame.ring(at, radius, color);
        Dir::ALL.into_iter().for_each(|dir| {
            frame.line(at + dir.vector() * (radius - 4.0), at + dir.vector() * (radius + 4.0), color)
        });
        frame.glow(perch, 18.0, color);

        frame.sprite(badge::of(seat), perch.move_towards(board.area.center(), 6.0).round() + 0.5);
    }
}

/// The nearest point of the arena's rim.
fn rim(arena: Rect, at: Vec2) -> Vec2 {
    let points = [
        vec2(arena.x, at.y),
        vec2(arena.right(), at.y),
        vec2(at.x, arena.y + 2.0),
        vec2(at.x, arena.bottom() - 2.0),
    ];
    points.into_iter().min_by(|a, b| a.distance(at).total_cmp(&b.distance(at))).unwrap_or(at)
}

fn draw_block(world: &World, block: &Block, ahead: f32, frame: &mut Frame) {
    let board = board(world);
    let (area, age) = (board.cells(block.middle - SIDE / 2, Cell::splat(SIDE)), block.age as f32 + ahead);
    let sprite = art::BLOCKS.sprite(block.owner.map_or(Seat::ALL.len(), Seat::index));
    if block.has_landed() {
        let left = (WARNING_TICKS + STANDING_TICKS) as f32 - age;
        return frame.stretched(sprite, area, Color::UNTINTED.darker(0.5 - left / 60.0), Blend::Cover);
    }
    let flown = age / WARNING_TICKS as f32;
    frame.outline(area.grown(1.0), BLACK);
    frame.outline(area, RED.lighter(0.3));
    frame.text(area.center() - vec2(0.0, 7.0), Pen::center(RED.lighter(0.5)).large(), "!");
    let height = 4.0 * flown * (1.0 - flown);
    let at = rim(board.area, area.center()).lerp(area.center(), flown) - vec2(0.0, 26.0 * height);
    frame.stretched(
        sprite,
        Rect::around(at, area.size() * (0.25 + 0.6 * flown.powi(6))),
        Color::UNTINTED,
        Blend::Cover,
    );
}
