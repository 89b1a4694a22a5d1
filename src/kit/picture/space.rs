//! What games set in space have in common: planets, enemy fire and prizes.

use glam::{Vec2, vec2, vec3};

use super::palette::{BLACK, DEEP, GREEN, MAGENTA, NIGHT, RED, WHITE};
use super::{Art, Bitmap, Color, Frame, Sprite};
use crate::kit::ease;
use crate::kit::rect::Rect;

/// Smooth noise from 0 to 1, with about one peak to a unit.
pub fn noise(at: Vec2) -> f32 {
    let (corner, within) = (at.floor().as_ivec2(), (at - at.floor()).map(ease::in_out));
    let height = |x: i32, y: i32| {
        let mixed =
            ((corner.x + x).wrapping_mul(374_761_393) ^ (corner.y + y).wrapping_mul(668_265_263)) as u32;
        ((mixed ^ mixed >> 13).wrapping_mul(1_274_126_177) >> 8) as f32 / (1 << 24) as f32
    };
    let row = |y| height(0, y) + (height(1, y) - height(0, y)) * within.x;
    row(0) + (row(1) - row(0)) * within.y
}

/// Rounds `share` to one of so many `levels`, with a chequer of both where two meet.
pub fn dither(share: f32, levels: f32, at: Vec2) -> f32 {
    let chequer = (at.x.floor() + at.y.floor()).rem_euclid(2.0);
    (share * levels + 0.35 + 0.3 * chequer).floor() / levels
}

/// Fills the bitmap with a globe lit from the top left. `grain` is how fine its features are,
/// across and down.
pub fn paint_planet(bitmap: &mut Bitmap, colors: &[Color], grain: Vec2) {
    let radius = bitmap.size().x as f32 / 2.0;
    bitmap.shade(|at| {
        let flat = at / radius;
        if flat.length() >= 1.0 {
            return Color::CLEAR;
        }
        let depth = (1.0 - flat.length_squared()).sqrt();
        let ground = flat / (depth + 1.0) * grain;
        let height = 0.7 * noise(ground + 20.0) + 0.3 * noise(ground * 2.7);
        let light = flat.extend(depth).dot(vec3(-0.55, -0.6, 0.58)) * 0.8 + 0.25;
        let haze = (1.0 - 3.5 * depth).max(0.0) * light;
        Color::along(colors, dither(1.6 * height - 0.3, 6.0, at))
            .darker(1.0 - dither(light, 6.0, at))
            .mix(colors[colors.len() - 1].lighter(0.3), haze)
    });
}

/// Wisps in white, to be tinted and added.
pub static CLOUD: Art = Art::new(160, 120, |bitmap, index| {
    bitmap.shade(|at| {
        let (own, fade) = (at / 34.0 + 9.0 * index as f32, 1.0 - (at / vec2(80.0, 60.0)).length());
        let thickness = 0.55 * noise(own) + 0.3 * noise(own * 2.3) + 0.15 * noise(own * 5.1);
        Color::UNTINTED.faded(dither(fade.max(0.0) * (2.6 * thickness - 0.5), 8.0, at))
    });
});

static SHOT: Art = Art::new(10, 10, |bitmap, beat| {
    bitmap.shade(|at| match at.length() - 0.5 * beat as f32 {
        ..1.7 => WHITE,
        _ if at.length() < 3.6 => [RED, MAGENTA][beat],
        _ if at.length() < 4.9 => BLACK,
        _ => Color::CLEAR,
    });
});

/// Enemy fire looks the same in every game: small, round and red, with a white centre.
pub fn enemy_shot(frame: &mut Frame, at: Vec2, time: f32) {
    frame.sprite(SHOT.sprite(time as usize / 8 % 2), at);
}

static CRATE: Art = Art::new(19, 19, |bitmap, _| {
    bitmap.shade(|at| match at.abs().max_element().max(at.abs().element_sum() - 6.0) {
        9.5.. => Color::CLEAR,
        8.5.. => BLACK,
        7.5.. => {
            if at.element_sum() < 0.0 {
                WHITE
            } else {
                GREEN
            }
        }
        6.5.. => GREEN.darker(0.4),
        _ => DEEP.mix(NIGHT, at.y / 6.0),
    });
});

/// A prize is always in a green box. It throbs for its last seconds.
pub fn prize(frame: &mut Frame, at: Vec2, icon: Sprite, is_leaving: bool, time: f32) {
    let at = at.round() + 0.5;
    let tint = Color::UNTINTED.faded(if is_leaving { 0.3 + 0.7 * ease::pulse(time, 24.0) } else { 1.0 });
    frame.glow_over(Rect::around(at, Vec2::splat(44.0)), GREEN.faded(0.3 + 0.3 * ease::pulse(time, 50.0)));
    frame.tinted(CRATE.sprite(0), at, tint);
    frame.tinted(icon, at, tint);
}
