//! The logo, the windows and the small things of the street.

use glam::{IVec2, ivec2};

use super::super::rules::lamp::Lamp;
use super::super::rules::layout::PITCHES;
use crate::kit::picture::palette::{
    AZURE, BLACK, CYAN, DEEP, GOLD, MAGENTA, MIST, NIGHT, ORANGE, PANEL, STEEL, VIOLET, WHITE,
};
use crate::kit::prelude::*;

const SHEET: &str = crate::asset!("lights-off/sprites.txt");
const TENANTS: [&str; 5] = ["cat", "plant", "reader", "books", "dancer"];

pub static LOGO: Art = Art::new(330, 64, |bitmap, _| {
    const FINISHES: &[Finish] = &[
        Finish::new(&[WHITE, GOLD.lighter(0.4), GOLD, ORANGE], ORANGE.darker(0.5), 3, GOLD),
        Finish::new(&[MIST, STEEL, AZURE.darker(0.2), VIOLET.darker(0.3)], PANEL, 3, AZURE),
        Finish::new(&[WHITE, WHITE, GOLD], GOLD, 0, WHITE),
    ];
    logo::paint(bitmap, crate::asset!("lights-off/logo.txt"), FINISHES);
});

static WINDOWS: [Art; PITCHES.len()] = {
    let mut all = [const { Art::new(0, 0, paint_window) }; PITCHES.len()];
    let mut size = 0;
    while size < PITCHES.len() {
        all[size] = Art::new(PITCHES[size], PITCHES[size], paint_window);
        size += 1;
    }
    all
};

pub fn dark_window(size: usize) -> Sprite {
    WINDOWS[size].sprite(0)
}

/// `flat` picks what shows in the window.
pub fn lit_window(size: usize, flat: usize) -> Sprite {
    WINDOWS[size].sprite(1 + flat % (TENANTS.len() + 1))
}

fn paint_window(bitmap: &mut Bitmap, index: usize) {
    let (side, lit) = (bitmap.size().x as f32, index > 0);
    let pane = side / 2.0 - (side / 9.0).round();
    let (bulb, rim) = (vec2(0.0, -0.45 * pane), (side / 26.0).ceil());
    bitmap.shade(|at| {
        let outside = at.abs().max_element() - pane;
        let curtain = at.x.abs() > pane * (0.62 + 0.3 * ((at.y + pane) / pane).min(1.0).sqrt());
        match () {
            () if outside > 0.0 && at.y > pane && at.y < pane + rim + 1.0 => {
                if lit {
                    GOLD.darker(0.3)
                } else {
                    STEEL.darker(0.3)
                }
            }
            () if outside > rim => Color::CLEAR,
            () if outside > 0.0 => {
                if lit {
                    ORANGE.darker(0.6)
                } else {
                    BLACK
                }
            }
            () if !lit && (at.x + at.y + 0.6 * pane).abs() < 0.16 * pane => DEEP.mix(AZURE, 0.14),
            () if !lit => NIGHT.mix(DEEP, 0.5 - at.y / side).darker(if curtain { 0.6 } else { 0.0 }),
            () if curtain => {
                ORANGE.mix(MAGENTA, 0.1 * (index % 3) as f32).darker(0.12 * (at.x.abs() % 2.0).floor())
            }
            () if at.distance(bulb) < 0.16 * pane + 0.5 => WHITE,
            () if at.x.abs() < 0.6 && at.y < bulb.y => ORANGE.darker(0.3),
            () => Color::along(
                &[GOLD.lighter(0.8), GOLD.lighter(0.25), GOLD, GOLD.mix(ORANGE, 0.6)],
                (at.distance(bulb) / pane * 4.0).floor() / 6.5,
            ),
        }
    });
    if let Some(name) = index.checked_sub(1).and_then(|tenant| TENANTS.get(tenant)).filter(|_| side >= 20.0) {
        let (mut tenant, scale) = (Bitmap::new(IVec2::splat(8)), (side as i32 / 19).max(1));
        tenant.stamp(SHEET, name, ORANGE.mix(MAGENTA, 0.25));
        let corner = ivec2(
            side as i32 / 2 - 4 * scale + [-1, 1][index % 2] * side as i32 / 12,
            (side / 2.0 + pane) as i32 - 8 * scale,
        );
        for at in bitmap.points() {
            let ink = tenant.get((at - corner).div_euclid(IVec2::splat(scale)));
            if ink.a > 0 {
                bitmap.set(at, ink);
            }
        }
    }
}

/// What a special lamp wears: a small picture of what it flips, or a padlock.
static MARKS: Art = Art::new(17, 17, |bitmap, index| {
    bitmap.shade(|at| {
        let Vec2 { x, y } = at.abs();
        let arrows =
            |along: f32, across: f32| (across < 1.0 && along < 6.0) || (along >= 3.0 && along + across < 6.5);
        let is_ink = match Lamp::ALL[index] {
            Lamp::Plain => false,
            Lamp::Locked if at.y < 0.0 => {
                (2.0..4.0).contains(&at.distance(vec2(0.0, -2.0)).max(x))
                    || (at.y == -1.0 && (2.0..4.0).contains(&x))
            }
            Lamp::Locked => x < 5.0 && at.y < 6.0 && !(x < 1.0 && (2.0..4.0).contains(&at.y)),
            Lamp::Diagonal => (x - y).abs() < 1.5 && x.max(y) < 5.0,
            Lamp::Row => arrows(x, y),
            Lamp::Column => arrows(y, x),
            Lamp::Single => at.length() < 2.8,
            Lamp::Ring => (3.0..5.0).contains(&x.max(y)),
            Lamp::Far => x.min(y) < 1.5 && !(1.5..3.5).contains(&x.max(y)) && x.max(y) < 6.5,
        };
        let color = if Lamp::ALL[index] == Lamp::Locked { MAGENTA.lighter(0.2) } else { CYAN.lighter(0.4) };
        match at.length() {
            8.5.. => Color::CLEAR,
            7.5.. => color.darker(0.3),
            _ if is_ink => color,
            _ => NIGHT,
        }
    });
});

pub fn mark(lamp: Lamp) -> Sprite {
    MARKS.sprite(lamp as usize)
}

pub static RACERS: Art = Art::new(30, 12, |bitmap, seat| bitmap.stamp(SHEET, "car", Seat::ALL[seat].color()));

static CARS: Art = Art::new(30, 12, |bitmap, index| {
    bitmap.stamp(SHEET, ["car", "van"][index % 2], [MAGENTA, CYAN, VIOLET][index % 3].darker(0.2));
});

pub fn car(index: usize) -> Sprite {
    CARS.sprite(index % 6)
}

static ROOFS: Art = Art::new(20, 18, |bitmap, index| {
    bitmap.stamp(SHEET, ["tank", "aerial"][index / 4], Seat::ALL[index % 4].color())
});

pub fn roof_gear(seat: Seat) -> [Sprite; 2] {
    [0, 4].map(|kind| ROOFS.sprite(kind + seat.index()))
}

pub static MOON: Art = Art::new(44, 44, |bitmap, _| {
    bitmap.shade(|at| {
        let crater = [(vec2(-11.0, 4.0), 3.0), (vec2(-4.0, 14.0), 2.2), (vec2(-14.0, -6.0), 1.6)]
            .iter()
            .any(|&(middle, radius)| at.distance(middle) < radius);
        match (at.length(), at.distance(vec2(9.0, -6.0))) {
            (21.0.., _) | (_, ..16.0) => Color::CLEAR,
            (_, ..18.0) => STEEL.lighter(0.3),
            _ if crater => MIST,
            _ => WHITE.mix(GOLD, 0.15),
        }
    });
});
