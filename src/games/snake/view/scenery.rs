//! The lawn, its walls and its portals.

use std::f32::consts::TAU;

use super::super::rules::level::Level;
use super::super::rules::world::World;
use super::art::SCENERY;
use crate::kit::board::Cells;
use crate::kit::picture::palette::{
    AZURE, BLACK, CYAN, GOLD, GREEN, MAGENTA, MIST, NIGHT, ORANGE, VIOLET, WHITE,
};
use crate::kit::prelude::*;

/// The size of a cell in the art, and on the field in Arcade.
pub const CELL_PIXELS: f32 = 16.0;

pub fn board(world: &World) -> Board {
    let Level { stage, size, .. } = world.level;
    let largest = CELL_PIXELS * if size.x <= 10 { 2.0 } else { 1.0 };
    match world.tuning.arcade {
        true => Board::around(stage.field().center() - Vec2::Y, size, CELL_PIXELS),
        false => Board::around(stage.area().center(), size, largest.min((340 / size.x) as f32)),
    }
}

/// The middle of a cell, in the art's pixels from the corner of the field.
pub fn middle(at: Cell) -> Vec2 {
    (at.as_vec2() + 0.5) * CELL_PIXELS
}

/// The ground's colour and the walls'.
fn theme(level: &Level) -> (Color, Color) {
    [(GREEN, MIST), (CYAN, VIOLET.lighter(0.45)), (VIOLET, GREEN.lighter(0.2)), (AZURE, CYAN.lighter(0.4))]
        [level.number % 4]
}

/// A dashed rim, since the edge is a way through.
pub fn rim(level: &Level, area: Rect, frame: &mut Frame) {
    let (rim, color) = (area.grown(3.0), theme(level).0);
    frame.outline(rim.grown(1.0), color.darker(0.8));
    for dash in 0..(rim.w / 8.0) as u32 {
        [rim.y, rim.bottom() - 2.0].into_iter().for_each(|y| {
            frame.fill(Rect::new(rim.x + 5.0 + 8.0 * dash as f32, y, 4.0, 2.0), color.darker(0.3))
        });
    }
    for dash in 0..(rim.h / 8.0) as u32 {
        [rim.x, rim.right() - 2.0].into_iter().for_each(|x| {
            frame.fill(Rect::new(x, rim.y + 5.0 + 8.0 * dash as f32, 2.0, 4.0), color.darker(0.3))
        });
    }
}

/// In the art's pixels, from the corner of the field.
pub fn ground(level: &Level, frame: &mut Frame) {
    let (ground, stone) = theme(level);
    let (whole, tile) = (Rect::at(Vec2::ZERO, level.size.as_vec2() * CELL_PIXELS), Vec2::splat(CELL_PIXELS));
    frame.fill(whole, NIGHT.mix(ground, 0.09));
    for (at, index) in Cells::rectangle(Cell::ZERO, level.size).iter().zip(0..) {
        if (at.x + at.y) % 2 == 0 {
            frame.fill(Rect::around(middle(at), tile), NIGHT.mix(ground, 0.125));
        }
        let growth = (ease::scatter(index + 999 * level.number as u32) * 36.0) as usize;
        if let Some(&plant) = [1, 1, 2, 3].get(growth) {
            frame.tinted(SCENERY.sprite(plant), middle(at), ground.faded(0.24));
        }
    }
    frame.glow_over(whole, ground.faded(0.1));
    for wall in level
        .walls
        .iter()
        .filter(|&wall| wall.y + 1 < level.size.y && !level.walls.contains(wall + cell(0, 1)))
    {
        frame.fill(Rect::at(middle(wall) + vec2(-8.0, 8.0), vec2(CELL_PIXELS, 4.0)), BLACK.faded(0.55));
    }
    for (wall, index) in level.walls.iter().zip(0..) {
        frame.tinted(SCENERY.sprite(0), middle(wall), stone.darker(0.1 + 0.2 * ease::scatter(index)));
    }
}

/// Over the snakes, which so seem to slide inside. The two ends of a portal share a colour.
pub fn portals(level: &Level, time: f32, frame: &mut Frame) {
    let count = level.portals.count() as usize;
    for (index, portal) in level.portals.iter().enumerate() {
        let (at, color) = (middle(portal), [MAGENTA, CYAN, GOLD, ORANGE][index.min(count - 1 - index) % 4]);
        for size in [vec2(18.0, 10.0), vec2(10.0, 18.0), vec2(14.0, 14.0)] {
            frame.fill(Rect::around(at, size), BLACK);
        }
        frame.glow(at, 24.0, color.faded(0.5));
        for radius in [9.0, 8.0, 8.0 * (1.0 - time / 40.0 % 1.0)] {
            frame.ring(at, radius, color);
        }
        for mote in 0..3 {
            let orbit = Vec2::from_angle(time * 0.09 + mote as f32 / 3.0 * TAU) * 9.0;
            frame.fill(Rect::around(at + orbit, vec2(2.0, 2.0)), WHITE);
        }
    }
}
