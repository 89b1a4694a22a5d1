//! The logo and the prizes' icons.

use super::super::rules::body::{Kind, Ore, Part};
use super::super::rules::ship::Prize;
use super::super::settings::Tuning;
use crate::kit::picture::palette::{CYAN, GOLD, GREEN, MAGENTA, MIST, ORANGE, RED, STEEL, VIOLET, WHITE};
use crate::kit::prelude::*;

pub static LOGO: Art = Art::new(350, 64, |bitmap, _| {
    const FINISHES: &[Finish] = &[
        Finish::new(&[WHITE, GOLD, ORANGE, RED, MAGENTA], VIOLET.darker(0.3), 4, ORANGE),
        Finish::new(&[MIST, STEEL, VIOLET.darker(0.3)], VIOLET.darker(0.6), 2, VIOLET),
        Finish::new(&[VIOLET.darker(0.5), VIOLET.darker(0.7)], VIOLET, 0, Color::CLEAR),
        Finish::new(&[WHITE, CYAN], CYAN, 0, CYAN),
    ];
    logo::paint(bitmap, crate::asset!("asteroids/logo.txt"), FINISHES);
});

static ICONS: Art = Art::new(11, 11, |bitmap, index| {
    bitmap.stamp(crate::asset!("asteroids/sprites.txt"), Prize::ALL[index].name(), CYAN)
});

pub fn icon(prize: Prize) -> Sprite {
    ICONS.sprite(prize as usize)
}

pub fn body_color(kind: Kind, tuning: Tuning) -> Color {
    match kind {
        Kind::Rock(..) if !tuning.arcade => MIST,
        Kind::Rock(_, Ore::Plain) => VIOLET.mix(STEEL, 0.5).lighter(0.2),
        Kind::Rock(_, Ore::Armoured) => WHITE.darker(0.15),
        Kind::Rock(_, Ore::Explosive) => RED.mix(ORANGE, 0.2),
        Kind::Saucer { .. } => GREEN,
        Kind::Mine => MAGENTA,
        Kind::Core(_) => RED,
        Kind::Part(Part::Orbiter { armed: false, .. }) => CYAN,
        Kind::Part(Part::Orbiter { .. }) => GOLD,
        Kind::Part(Part::Link(_)) => GREEN,
    }
}
