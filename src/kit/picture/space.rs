//! What games set in space have in common: planets, enemy fire, fireballs and prizes.

use glam::{Vec2, vec2, vec3};

use super::palette::{BLACK, DEEP, GOLD, GREEN, NIGHT, ORANGE, PANEL, RED, VIOLET, WHITE};
use super::{Art, Bitmap, Color, Frame, Sprite};
use crate::kit::{Cell, Seat, ease};

/// Smooth noise from 0 to 1, with about one peak to a unit.
pub fn noise(at: Vec2) -> f32 {
    looped_noise(at, Cell::MAX)
}

/// Noise that repeats every `period` units across and down.
pub fn looped_noise(at: Vec2, period: Cell) -> f32 {
    let (x, y) = (at.x.floor(), at.y.floor());
    let (across, down) = (ease::in_out(at.x - x), ease::in_out(at.y - y));
    let (left, right) = (x as i32 % period.x, (x as i32 + 1) % period.x);
    let row = |y: i32| speck(left, y) + (speck(right, y) - speck(left, y)) * across;
    let (above, below) = (row(y as i32 % period.y), row((y as i32 + 1) % period.y));
    above + (below - above) * down
}

/// A fixed value from 0 to 1 for each point of a grid.
pub fn speck(x: i32, y: i32) -> f32 {
    let mixed = (x.wrapping_mul(374_761_393) ^ y.wrapping_mul(668_265_263)) as u32;
    ((mixed ^ mixed >> 13).wrapping_mul(1_274_126_177) >> 8) as f32 / (1 << 24) as f32
}

/// Rounds `share` to one of so many `levels`, with a chequer of both where two meet.
pub fn dither(share: f32, levels: f32, at: Vec2) -> f32 {
    let chequer = ((at.x.floor() + at.y.floor()) as i32 & 1) as f32;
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

fn paint_shot(bitmap: &mut Bitmap, beat: usize) {
    let radius = bitmap.size().x as f32 / 2.0;
    bitmap.shade(|at| match at.length() / radius {
        share if share < 0.36 + 0.08 * beat as f32 => WHITE,
        ..0.78 => RED,
        ..0.98 => BLACK,
        _ => Color::CLEAR,
    });
}

static SHOTS: [Art; 2] = [Art::new(10, 10, paint_shot), Art::new(14, 14, paint_shot)];

/// Enemy fire is red with a white centre in every game. Classic's is smaller.
pub fn enemy_shot(frame: &mut Frame, at: Vec2, is_arcade: bool, time: f32) {
    frame.sprite(SHOTS[usize::from(is_arcade)].sprite(time as usize / 20 % 2), at);
}

fn prize_color(index: usize) -> Color {
    Seat::ALL.get(index).map_or(GREEN, |seat| seat.color())
}

static CRATE: Art = Art::new(23, 23, |bitmap, index| {
    bitmap.shade(|at| match at.abs().max_element().max(at.abs().element_sum() - 7.0) {
        11.5.. => Color::CLEAR,
        10.5.. => BLACK,
        9.5.. if at.element_sum() < 0.0 => WHITE,
        7.5.. => prize_color(index),
        6.5.. => prize_color(index).darker(0.4),
        _ => DEEP.mix(NIGHT, at.y / 6.0),
    });
});

/// A prize is in a box of its owner's colour, or a green one if it is anyone's. It throbs for its last seconds.
pub fn prize(frame: &mut Frame, at: Vec2, icon: Sprite, owner: Option<Seat>, is_leaving: bool, time: f32) {
    let (at, index) = (at.round() + 0.5, owner.map_or(Seat::ALL.len(), Seat::index));
    let tint = Color::UNTINTED.faded(if is_leaving { 0.3 + 0.7 * ease::pulse(time, 24.0) } else { 1.0 });
    frame.glow(at, 26.0, prize_color(index).faded(0.4 + 0.3 * ease::pulse(time, 50.0)));
    frame.tinted(CRATE.sprite(index), at, tint);
    frame.tinted(icon, at, tint);
}

/// It turns in four steps.
static COIN: Art = Art::new(20, 20, |bitmap, turn| {
    let radii = vec2([8.5, 6.5, 3.0, 6.5][turn], 8.5);
    bitmap.shade(|at| match (at / radii).length() {
        1.14.. => Color::CLEAR,
        1.0.. => BLACK,
        0.74.. if at.element_sum() < 0.0 => GOLD.lighter(0.6),
        0.74.. => ORANGE.darker(0.2),
        _ if at.x.abs() < 1.0 && at.y.abs() < 4.0 => ORANGE.darker(0.3),
        _ => GOLD,
    });
});

pub fn coin(frame: &mut Frame, at: Vec2, time: f32) {
    frame.glow(at, 20.0, GOLD.faded(0.5));
    frame.sprite(COIN.sprite(time as usize / 10 % 4), at.round());
}

/// A ball of fire that swells, cools from its heart outward and breaks up.
fn paint_fireball(bitmap: &mut Bitmap, frame: usize) {
    let (radius, spent) = (bitmap.size().x as f32 / 2.0, frame as f32 / FIREBALL_FRAMES as f32);
    bitmap.shade(|at| {
        let rough = noise(at / radius * 3.2 + 5.0 + spent) - 0.5;
        let outward = at.length() / radius / (0.45 + 0.45 * spent.sqrt()) + 0.5 * rough;
        match outward {
            1.0.. => Color::CLEAR,
            _ if outward + 0.8 * rough < 1.9 * spent - 0.85 => Color::CLEAR,
            _ => [WHITE, GOLD.lighter(0.4), GOLD, ORANGE, ORANGE.darker(0.3), VIOLET.darker(0.45), PANEL]
                [(2.6 * outward + 4.6 * spent).clamp(0.0, 6.0) as usize],
        }
    });
}

const FIREBALL_FRAMES: usize = 7;
static FIREBALLS: [Art; 2] = [Art::new(40, 40, paint_fireball), Art::new(56, 56, paint_fireball)];

/// `spent` runs from 0 to 1.
pub(super) fn fireball(is_large: bool, spent: f32) -> Sprite {
    FIREBALLS[usize::from(is_large)]
        .sprite(((spent * FIREBALL_FRAMES as f32) as usize).min(FIREBALL_FRAMES - 1))
}
