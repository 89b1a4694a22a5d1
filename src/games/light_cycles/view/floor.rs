//! The patterns of the arenas' floors.

use super::super::rules::arena::Floor;
use crate::kit::picture::palette::{AZURE, CYAN, GREEN, MAGENTA, ORANGE, STEEL, VIOLET};
use crate::kit::picture::space::speck;
use crate::kit::prelude::*;

const TILE: f32 = 96.0;
const FLOORS: [Floor; 9] = {
    use Floor::*;
    [Grid, Hexagons, Diamonds, Bricks, Chevrons, Circuit, Waves, Stars, Rings]
};

pub fn color(floor: Floor) -> Color {
    [
        AZURE,
        VIOLET,
        CYAN.mix(GREEN, 0.5),
        ORANGE.mix(VIOLET, 0.45),
        STEEL,
        GREEN.mix(AZURE, 0.4),
        CYAN,
        VIOLET.mix(AZURE, 0.5),
        VIOLET.mix(MAGENTA, 0.3),
    ][floor as usize]
}

/// How bright a point of a tile is, from 0 to 1.
fn shade(floor: Floor, at: Vec2) -> f32 {
    let square = |side: f32| ((at / side).floor().as_ivec2(), at % side - side / 2.0);
    let line = |distance: f32| f32::from(distance.abs() < 0.75);
    match floor {
        Floor::Grid => 0.0,
        Floor::Hexagons => {
            let pitch = vec2(32.0, 48.0);
            let mut reaches = [at, at + pitch / 2.0]
                .map(|at| (at % pitch - pitch / 2.0).abs())
                .map(|own| (own.x / 16.0).max((own.y + own.x / 2.0) / 16.0));
            reaches.sort_by(f32::total_cmp);
            if reaches[0] > 0.94 { 0.9 } else { 0.3 * reaches[0].powi(3) }
        }
        Floor::Diamonds => {
            let reach = square(32.0).1.abs().element_sum();
            line(reach - 16.0).max(if reach < 16.0 { 0.34 * (1.0 - reach / 20.0) + 0.12 } else { 0.0 })
        }
        Floor::Bricks => {
            let shifted = at + vec2(16.0 * (at.y / 16.0).floor(), 0.0);
            let (brick, own) = ((shifted % TILE / vec2(32.0, 16.0)).as_ivec2(), shifted % vec2(32.0, 16.0));
            if own.min_element() < 2.0 {
                0.0
            } else if own.min_element() < 3.0 {
                0.7
            } else {
                0.2 + 0.25 * speck(brick.x, brick.y)
            }
        }
        Floor::Chevrons => match (at.x + (at.y % 48.0 - 24.0).abs()) % 32.0 {
            ..1.5 => 0.7,
            ..16.0 => 0.28,
            _ => 0.05,
        },
        Floor::Circuit => {
            let (square, own) = square(16.0);
            match (4.0 * speck(square.x, square.y + 7)) as u32 {
                0 => line(own.length() - 3.5).max(line(own.y - 0.5) * f32::from(own.x > 3.0)),
                1 => line(own.x + own.y - 8.0).max(line(own.x + own.y + 8.0)),
                2 => line(own.y - 0.5),
                _ => line(own.x - 0.5),
            }
        }
        Floor::Waves => {
            let rise = (at.y + 5.0 * libm::sinf(at.x / 48.0 * std::f32::consts::TAU) + 24.0) % 24.0;
            line(rise - 1.0).max(0.4 * space::dither(1.0 - rise / 24.0, 4.0, at))
        }
        Floor::Stars => {
            let (square, own) = square(24.0);
            let own = (own - (12.0 * vec2(speck(square.x, square.y), speck(square.y + 9, square.x))).floor()
                + 5.5)
                .abs();
            f32::from(own.min_element() < 0.6)
                * (1.6 - own.max_element() / (0.6 + 3.0 * speck(square.x + 5, square.y))).clamp(0.0, 1.6)
        }
        Floor::Rings => {
            let radius = square(TILE).1.length() % 12.0;
            line(radius - 1.0).max(0.3 * space::dither(radius / 12.0, 3.0, at))
        }
    }
}

static TILES: Art = Art::new(TILE as i32, TILE as i32, |bitmap, index| {
    bitmap.shade(|at| color(FLOORS[index]).faded(0.26 * shade(FLOORS[index], at + TILE / 2.0)));
});

/// Tiles are counted from the centre, so that the pattern is as symmetric as the arena.
pub fn draw(floor: Floor, field: Rect, frame: &mut Frame) {
    let half = (field.size() / TILE / 2.0).ceil().as_ivec2();
    frame.clipped(field, |frame| {
        for (x, y) in (-half.y..=half.y).flat_map(|y| (-half.x..=half.x).map(move |x| (x, y))) {
            frame.sprite(TILES.sprite(floor as usize), field.center() + cell(x, y).as_vec2() * TILE);
        }
    });
}
