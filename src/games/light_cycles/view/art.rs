//! The logo and the sprites.

use super::super::rules::rider::Prize;
use crate::kit::picture::model::Pose;
use crate::kit::picture::palette::{AZURE, CYAN, GOLD, MAGENTA, ORANGE, RED, VIOLET, WHITE};
use crate::kit::prelude::*;

const SHEET: &str = crate::asset!("light-cycles/sprites.txt");

pub static LOGO: Art = Art::new(350, 60, |bitmap, _| {
    const FINISHES: &[Finish] = &[
        Finish::new(&[MAGENTA, VIOLET], VIOLET, 0, MAGENTA),
        Finish::new(&[WHITE, CYAN, CYAN, AZURE], AZURE.darker(0.3), 3, CYAN),
        Finish::new(&[WHITE, GOLD, ORANGE, RED], RED.darker(0.4), 3, ORANGE),
    ];
    logo::paint(bitmap, crate::asset!("light-cycles/logo.txt"), FINISHES);
});

static CYCLES: Art = Art::new(30, 30, |bitmap, index| {
    let inks = [Seat::ALL[index % 4].color(), WHITE, WHITE];
    let pose = Pose { turns: (index / 4 + 2) as f32 / 4.0, scale: Vec2::splat(0.9), ..Pose::new(inks) };
    model::paint(bitmap, crate::asset!("light-cycles/models.txt"), "cycle", pose);
});

/// Red and black stripes for the closing walls. It tiles in both directions.
pub static HAZARD: Art = Art::new(64, 64, |bitmap, _| {
    bitmap.shade(|at| if (at.x + at.y).rem_euclid(16.0) < 8.0 { RED.darker(0.62) } else { RED.darker(0.88) });
});

pub fn cycle(seat: Seat, heading: Dir) -> Sprite {
    CYCLES.sprite(seat.index() + 4 * heading as usize)
}

static ICONS: Art = Art::new(11, 11, |bitmap, index| bitmap.stamp(SHEET, Prize::USUAL[index].name(), CYAN));

pub fn icon(prize: Prize) -> Sprite {
    ICONS.sprite(prize as usize)
}

/// A crate in each seat's colour, and then nobody's.
pub static BLOCKS: Art = Art::new(24, 24, |bitmap, owner| {
    let color = Seat::ALL.get(owner).map_or(RED, |seat| seat.color());
    bitmap.shade(|at| match at.abs().max_element() {
        11.0.. => palette::BLACK,
        8.0.. if at.element_sum() < 0.0 => color.lighter(0.45),
        8.0.. => color.darker(0.3),
        _ if (at.x.abs() - at.y.abs()).abs() < 2.0 => color,
        _ => color.darker(0.6),
    });
});
