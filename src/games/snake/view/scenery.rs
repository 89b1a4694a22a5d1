//! The ground, its walls and its portals.

use std::f32::consts::TAU;

use super::super::rules::level::Level;
use super::super::rules::world::World;
use super::biome;
use crate::kit::board::Cells;
use crate::kit::picture::palette::{BLACK, CYAN, GOLD, ORANGE, WHITE};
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

/// A dashed rim, since the edge is a way through.
pub fn rim(level: &Level, area: Rect, frame: &mut Frame) {
    let (rim, color) = (area.grown(3.0), biome::inks(level.biome)[2]);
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
    let tiles = (level.size * CELL_PIXELS as i32 + biome::TILE - 1) / biome::TILE;
    for tile in Cells::rectangle(Cell::ZERO, tiles).iter() {
        frame.sprite(biome::GROUND.sprite(level.biome as usize), (tile.as_vec2() + 0.5) * biome::TILE as f32);
    }
    for (at, index) in level.floor().iter().zip(0..) {
        // They grow thickly in patches.
        let thickness =
            if space::noise(at.as_vec2() / 3.0 + 7.0 * level.number as f32) > 0.68 { 3.0 } else { 30.0 };
        let growth = (space::speck(index, level.number as i32) * thickness) as usize;
        let strength = [0.4, 0.36, 0.2, 0.14][level.biome as usize];
        if growth < 2 {
            frame.tinted(biome::plant(level.biome, growth), middle(at), Color::UNTINTED.faded(strength));
        }
    }
    for wall in level
        .walls
        .iter()
        .filter(|&wall| wall.y + 1 < level.size.y && !level.walls.contains(wall + cell(0, 1)))
    {
        frame.fill(Rect::at(middle(wall) + vec2(-8.0, 8.0), vec2(CELL_PIXELS, 4.0)), BLACK.faded(0.55));
    }
    for (wall, index) in level.walls.iter().zip(0..) {
        frame.tinted(
            biome::wall(level.biome),
            middle(wall),
            Color::UNTINTED.darker(0.2 * space::speck(index, 1)),
        );
    }
}

/// Over the snakes, which so seem to slide inside. The two ends of a portal share a colour.
pub fn portals(level: &Level, time: f32, frame: &mut Frame) {
    let count = level.portals.count() as usize;
    for (index, portal) in level.portals.iter().enumerate() {
        let (at, color) = (middle(portal), [CYAN, GOLD, WHITE, ORANGE][index.min(count - 1 - index) % 4]);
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

/// Fireflies, blown sand, snow or embers. They are specks, so that none is taken for food.
pub fn weather(level: &Level, time: f32, frame: &mut Frame) {
    let (drift, color) = [
        (vec2(0.1, -0.05), GOLD),
        (vec2(1.5, 0.2), GOLD.lighter(0.4)),
        (vec2(-0.25, 0.5), WHITE),
        (vec2(0.15, -0.5), ORANGE),
    ][level.biome as usize];
    let size = level.size.as_vec2() * CELL_PIXELS;
    for speck in 0..48 {
        let [x, y, phase] = [0, 1, 2].map(|salt| space::speck(speck, salt));
        let sway = Vec2::from_angle(time * 0.02 + phase * TAU) * 8.0;
        let at = (vec2(x, y) * size + drift * time * (0.6 + phase) + sway).rem_euclid(size).floor();
        frame.light(
            Rect::at(at, vec2(2.0, 2.0)),
            color.faded(0.15 + 0.4 * ease::pulse(time + 180.0 * phase, 180.0)),
        );
    }
}
