//! The logo and the prizes' icons.

use super::super::ship::Prize;
use crate::kit::picture::palette::{CYAN, GOLD, MAGENTA, MIST, ORANGE, RED, STEEL, VIOLET, WHITE};
use crate::kit::picture::{Art, Color, Finish, Sprite, logo};

pub static LOGO: Art = Art::new(350, 64, |bitmap, _| {
    const FINISHES: &[Finish] = &[
        Finish {
            face: &[WHITE, GOLD, ORANGE, RED, MAGENTA],
            side: VIOLET.darker(0.3),
            depth: 4,
            halo: ORANGE,
        },
        Finish { face: &[MIST, STEEL, VIOLET.darker(0.3)], side: VIOLET.darker(0.6), depth: 2, halo: VIOLET },
        Finish {
            face: &[VIOLET.darker(0.5), VIOLET.darker(0.7)],
            side: VIOLET,
            depth: 0,
            halo: Color::CLEAR,
        },
        Finish { face: &[WHITE, CYAN], side: CYAN, depth: 0, halo: CYAN },
    ];
    logo::paint(bitmap, crate::asset!("asteroids/logo.txt"), FINISHES);
});

static ICONS: Art = Art::new(11, 11, |bitmap, index| {
    bitmap.stamp(crate::asset!("asteroids/sprites.txt"), Prize::ALL[index].name(), CYAN)
});

pub fn icon(prize: Prize) -> Sprite {
    ICONS.sprite(prize as usize)
}
