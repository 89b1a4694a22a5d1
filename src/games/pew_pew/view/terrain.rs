//! The ground that each stage flies over. It is dark and has no red in it, so that whatever is bright matters.

use glam::ivec2;

use super::super::rules::script::Scenery;
use crate::kit::picture::palette::{
    AZURE, BLACK, CYAN, DEEP, EDGE, GOLD, GREEN, NIGHT, ORANGE, PANEL, STEEL, VIOLET,
};
use crate::kit::picture::space::{dither, looped_noise, speck};
use crate::kit::prelude::*;

const TILE: Cell = cell(128, 64);
/// The ground is as wide as any stage, and repeats after this many rows.
const TILES: Cell = cell(5, 8);
const LENGTH: i32 = TILE.y * TILES.y;
const SCENERIES: [Scenery; 5] =
    [Scenery::Coast, Scenery::Belt, Scenery::Reef, Scenery::Fortress, Scenery::Corona];

fn noise(at: Vec2, grain: i32) -> f32 {
    looped_noise(at / grain as f32 + vec2(grain as f32, 0.0), cell(i32::MAX, LENGTH / grain))
}

fn hills(at: Vec2) -> f32 {
    0.52 * noise(at, 128) + 0.28 * noise(at, 64) + 0.14 * noise(at, 16) + 0.06 * noise(at, 8)
}

/// A bowl with a raised rim in most squares of a grid.
fn craters(at: Vec2, grain: i32) -> f32 {
    let square = (at / grain as f32).floor().as_ivec2();
    let chance = |salt: i32| speck(square.x + 50 * salt + grain, square.y % (LENGTH / grain));
    let radius = 0.12 + 0.2 * chance(1);
    let center = square.as_vec2() + 0.5 + (vec2(chance(2), chance(3)) - 0.5) * (1.0 - 2.7 * radius);
    let outward = (at / grain as f32).distance(center) / radius;
    let depth = if outward < 1.0 { 1.3 * outward * outward - 1.0 } else { (1.35 - outward).max(0.0) * 0.86 };
    if chance(0) < 0.6 { depth * radius * grain as f32 / 150.0 } else { 0.0 }
}

/// Level shelves, with a cliff from each to the next.
fn shelved(height: f32, shelves: f32) -> f32 {
    let steps = height * shelves;
    0.3 * height + 0.7 * (steps.floor() + (steps.fract() * 5.0).min(1.0)) / shelves
}

/// The crowns of trees, in woods.
fn woods(at: Vec2) -> f32 {
    let at = at + vec2(4.0 * (at.y / 8.0).floor(), 0.0);
    let square = (at / 8.0).floor();
    let has_tree = noise(square * 8.0 - vec2(4.0 * square.y, 0.0), 32)
        + 0.2 * speck(square.x as i32 - square.y as i32 / 2, square.y as i32 % (LENGTH / 8))
        > 0.68;
    if has_tree { 0.012 * (18.0 - (at - square * 8.0 - 3.5).length_squared()).max(0.0).sqrt() } else { 0.0 }
}

/// `at` is on the stage, less how far the ground has rolled.
pub fn height_at(scenery: Scenery, at: Vec2) -> f32 {
    height(scenery, vec2(at.x, at.y.rem_euclid(LENGTH as f32)))
}

pub fn is_dry(scenery: Scenery, at: Vec2) -> bool {
    !matches!(scenery, Scenery::Coast | Scenery::Reef) || height_at(scenery, at) > 0.51
}

fn height(scenery: Scenery, at: Vec2) -> f32 {
    match scenery {
        Scenery::Belt => hills(at) + craters(at, 128) + craters(at, 32),
        Scenery::Reef => match 0.6 * noise(at, 128) + 0.3 * noise(at, 32) + 0.1 * noise(at, 8) {
            deep @ ..0.53 => deep,
            high => shelved(high, 13.0).max(0.53),
        },
        Scenery::Corona => 0.62 * noise(at, 64) + 0.28 * noise(at, 32) + 0.1 * noise(at, 8),
        Scenery::Fortress => 0.0,
        Scenery::Coast | Scenery::Warp => match hills(at) {
            low @ ..0.545 => low,
            high => shelved(high, 16.0).max(0.545) + woods(at),
        },
    }
}

/// `light` is how much the slope faces the top left, from about -1 to 1.
fn color(scenery: Scenery, at: Vec2, height: f32, light: f32) -> Color {
    let lit = |stops: &[Color], share: f32| Color::along(stops, dither(share, 7.0, at));
    let grit = speck(at.x as i32, at.y as i32);
    match scenery {
        Scenery::Coast | Scenery::Warp => match height {
            ..0.5 => {
                let is_crest =
                    (at.y + 6.0 * noise(at, 16)) % 8.0 < 1.0 && noise(at * vec2(1.0, 2.0), 8) > 0.68;
                lit(
                    &[NIGHT.mix(AZURE, 0.1), AZURE.darker(0.78), AZURE.darker(0.68), CYAN.darker(0.68)],
                    3.0 * (height - 0.2) - 0.05 * f32::from(height < 0.46),
                )
                .lighter(0.05 * f32::from(is_crest))
            }
            ..0.506 => CYAN.darker(0.5),
            ..0.525 => GOLD.mix(STEEL, 0.5).darker(0.58),

            _ => lit(
                &[NIGHT.mix(GREEN, 0.06), GREEN.darker(0.78), GREEN.mix(GOLD, 0.3).darker(0.55)],
                0.45 + 0.6 * light + 0.12 * grit,
            ),
        },
        Scenery::Belt => lit(
            &[NIGHT, ORANGE.mix(VIOLET, 0.55).darker(0.8), GOLD.mix(STEEL, 0.62).darker(0.52)],
            0.25 + 0.4 * height + 0.42 * light + 0.08 * grit,
        ),
        Scenery::Reef => match height {
            ..0.5 => {
                let ripple = (noise(at, 16) - 0.5).abs() < 0.025;
                lit(&[NIGHT, CYAN.darker(0.88), CYAN.darker(0.76)], 2.6 * (height - 0.15))
                    .mix(CYAN, 0.05 * f32::from(ripple))
            }
            ..0.512 => CYAN.mix(GREEN, 0.5).darker(0.52),
            _ if grit > 0.992 => CYAN.darker(0.35),
            _ => lit(
                &[DEEP, VIOLET.darker(0.7), VIOLET.mix(CYAN, 0.2).darker(0.45)],
                0.2 + 1.4 * (height - 0.5) + 0.35 * light,
            ),
        },
        Scenery::Corona => match (height - 0.5).abs() {
            ..0.006 => AZURE.mix(CYAN, 0.4).darker(0.3),
            gap @ ..0.05 => lit(&[AZURE.darker(0.45), AZURE.darker(0.7), DEEP], gap * 20.0),
            _ => lit(&[BLACK, DEEP, EDGE.darker(0.3)], 0.4 + 0.45 * light + 0.1 * grit),
        },
        Scenery::Fortress if (at.x - 32.0) % 256.0 >= 96.0 && (at.x - 32.0) % 256.0 < 160.0 => {
            trench(at - vec2(128.0, 0.0))
        }
        Scenery::Fortress => deck(at),
    }
}

/// Pipes and lights, under bridges. It is shaded like the deck, since ships fly over both.
fn trench(at: Vec2) -> Color {
    let (across, along) = (at.x % 256.0 - 32.0, at.y % 128.0);
    match across.abs() {
        _ if along < 14.0 => PANEL.mix(STEEL, if !(2.0..12.0).contains(&along) { 0.3 } else { 0.1 }),
        _ if along < 22.0 => BLACK,
        27.0.. => PANEL.darker(if across < 0.0 { 0.7 } else { 0.1 }),
        pipe @ 12.0..22.0 if along % 32.0 >= 2.0 => EDGE.darker(0.3 + (pipe - 16.0).abs() / 9.0),
        ..2.0 if along % 16.0 < 8.0 => CYAN.darker(0.5),
        _ => NIGHT,
    }
}

/// Plates of several patterns, all level with one another.
fn deck(at: Vec2) -> Color {
    let (plate, own) = ((at / 64.0).floor().as_ivec2(), at % 64.0 - 32.0);
    let (pattern, edge) = ((6.0 * speck(plate.x, plate.y)) as u32, own.abs().max_element());
    let metal = PANEL.mix(STEEL, 0.04 + 0.12 * speck(plate.y, plate.x + 9));
    let is_lit = own.element_sum() < 0.0;
    let is_slot = |along: f32| along.rem_euclid(4.0) < 2.0;
    match pattern {
        _ if edge > 31.0 => NIGHT,
        _ if edge > 30.0 => {
            if is_lit {
                metal.lighter(0.1)
            } else {
                metal.darker(0.4)
            }
        }
        _ if (own.abs() - 26.0).length() < 1.3 => metal.lighter(0.2),
        0 if own.length() < 17.0 => {
            if is_slot(own.to_angle() * 5.1) {
                NIGHT
            } else {
                metal.darker(0.2)
            }
        }
        0 if own.length() < 20.0 => {
            if is_lit {
                metal.darker(0.5)
            } else {
                metal.lighter(0.14)
            }
        }
        1 if own.x.abs() < 21.0 && (own.y.abs() - 11.0).abs() < 7.0 => {
            if is_slot(own.x) {
                NIGHT
            } else {
                metal.darker(0.2)
            }
        }
        2 if (own.x.abs() - 6.0).abs() < 4.0 => metal.lighter(0.12).darker((own.x + 10.0) % 12.0 / 10.0),
        3 if (own.y.abs() - 20.0).abs() < 3.0 && own.x.abs() < 22.0 => {
            if is_slot(own.element_sum() / 2.0) {
                GOLD.darker(0.7)
            } else {
                NIGHT
            }
        }
        4 if (edge - 14.0).abs() < 1.0 => CYAN.darker(0.65),
        _ => metal.darker(0.2 + dither(own.y / 200.0, 12.0, at) + 0.15 * noise(at, 16)),
    }
}

static GROUND: Art = Art::new(TILE.x, TILE.y, |bitmap, index| {
    let (scenery, tile) =
        (SCENERIES[index / TILES.element_product() as usize], index as i32 % TILES.element_product());
    let corner = ivec2(tile % TILES.x, tile / TILES.x) * TILE;
    // One more each way, for the slope at its edges.
    let heights: Vec<f32> =
        Bitmap::new(TILE + 1).points().map(|at| height(scenery, (corner + at).as_vec2())).collect();
    let height = |at: Cell| heights[(at.y * (TILE.x + 1) + at.x) as usize];
    for at in bitmap.points() {
        bitmap.set(
            at,
            color(scenery, (corner + at).as_vec2(), height(at), 45.0 * (height(at + 1) - height(at))),
        );
    }
});

pub fn draw(scenery: Scenery, scroll: f32, frame: &mut Frame) {
    let Some(first) = SCENERIES.iter().position(|&other| other == scenery) else { return };
    let (area, size) = (frame.stage.area(), TILE.as_vec2());
    for row in 0..=(area.h / size.y).ceil() as i32 {
        let number = (row - 1 - (scroll / size.y) as i32).rem_euclid(TILES.y);
        for column in 0..(area.w / size.x).ceil() as i32 {
            let tile = first as i32 * TILES.element_product() + number * TILES.x + column;
            let at = size * vec2(column as f32 + 0.5, row as f32 - 0.5) + vec2(0.0, scroll % size.y);
            frame.sprite(GROUND.sprite(tile as usize), at);
        }
    }
}
