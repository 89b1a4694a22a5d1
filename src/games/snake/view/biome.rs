//! The ground, the walls and the plants of each biome. The ground is dark, so that whatever is bright matters.

use super::super::rules::level::Biome;
use super::art::MODELS;
use crate::kit::picture::model::Pose;
use crate::kit::picture::palette::{
    AZURE, BLACK, CYAN, GOLD, GREEN, MAGENTA, MIST, NIGHT, ORANGE, RED, STEEL, WHITE,
};
use crate::kit::picture::space::{dither, looped_noise, speck};
use crate::kit::prelude::*;

pub const TILE: i32 = 128;
const BIOMES: [Biome; 4] = [Biome::Garden, Biome::Desert, Biome::Glacier, Biome::Volcano];

/// The main colour of its walls and plants, their trim, and the colour of its rim.
pub fn inks(biome: Biome) -> [Color; 3] {
    match biome {
        Biome::Garden => [GREEN.mix(GOLD, 0.35).darker(0.08), MAGENTA.lighter(0.5), GREEN],
        Biome::Desert => [ORANGE.mix(MIST, 0.42), GOLD, GOLD],
        Biome::Glacier => [MIST.mix(CYAN, 0.25), WHITE, CYAN],
        Biome::Volcano => [STEEL.mix(MIST, 0.3).mix(RED, 0.12), ORANGE, RED],
    }
}

fn ground(biome: Biome, at: Vec2) -> Color {
    let noise = |grain: i32| looped_noise(at / grain as f32, Cell::splat(TILE / grain));
    let lit = |stops: &[Color], share: f32| Color::along(stops, dither(share, 5.0, at));
    let (patches, pixel) = (0.6 * noise(32) + 0.3 * noise(16) + 0.1 * noise(4), at.as_ivec2());
    match biome {
        Biome::Garden => {
            // A blade is three pixels tall, and lightest at its tip.
            let blade = (0..3)
                .find(|down| speck(pixel.x, (pixel.y - down).rem_euclid(TILE)) > 0.955)
                .map_or(0.0, |down| 0.45 - 0.13 * down as f32);
            lit(
                &[
                    NIGHT.mix(GREEN, 0.07),
                    GREEN.mix(GOLD, 0.1).darker(0.78),
                    GREEN.mix(GOLD, 0.3).darker(0.62),
                ],
                0.6 * patches + 0.1 + blade,
            )
        }
        Biome::Desert => {
            let ripple = (at.y + at.x / 4.0 + 22.0 * noise(64) + 8.0 * noise(32)) % 16.0 / 16.0;
            lit(
                &[
                    NIGHT.mix(ORANGE, 0.12),
                    ORANGE.mix(STEEL, 0.25).darker(0.76),
                    GOLD.mix(ORANGE, 0.5).darker(0.68),
                ],
                0.6 * ripple + 0.4 * patches,
            )
        }
        Biome::Glacier if (patches - 0.5).abs() < 0.009 || (noise(64) - 0.45).abs() < 0.003 => {
            CYAN.mix(AZURE, 0.5).darker(0.55)
        }
        Biome::Glacier => lit(
            &[NIGHT.mix(AZURE, 0.1), AZURE.darker(0.76), MIST.mix(AZURE, 0.4).darker(0.66)],
            patches - 0.1 + 0.2 * f32::from((at.x + at.y) % 64.0 < 9.0),
        ),
        Biome::Volcano => match (patches - 0.5).abs() {
            ..0.008 => ORANGE.mix(RED, 0.5).darker(0.5),
            gap @ ..0.045 => lit(&[RED.darker(0.7), NIGHT.mix(RED, 0.08)], gap / 0.045),
            _ => lit(
                &[BLACK.mix(RED, 0.03), STEEL.mix(RED, 0.2).darker(0.76)],
                0.7 * noise(8) + 0.3 * speck(pixel.x, pixel.y),
            ),
        },
    }
}

/// It tiles. Every other cell is a shade lighter, to steer by.
pub static GROUND: Art = Art::new(TILE, TILE, |bitmap, biome| {
    for at in bitmap.points() {
        bitmap.set(
            at,
            ground(BIOMES[biome], at.as_vec2()).lighter(0.018 * ((at / 16).element_sum() % 2) as f32),
        );
    }
});

/// A wall, and then two things that lie flat on the ground.
static THINGS: Art = Art::new(20, 20, |bitmap, index| {
    let biome = BIOMES[index / 3];
    model::paint(
        bitmap,
        MODELS,
        &format!("{biome:?} {}", ["wall", "plant", "litter"][index % 3]).to_lowercase(),
        Pose::new(inks(biome)),
    );
});

pub fn wall(biome: Biome) -> Sprite {
    THINGS.sprite(3 * biome as usize)
}

pub fn plant(biome: Biome, kind: usize) -> Sprite {
    THINGS.sprite(3 * biome as usize + 1 + kind % 2)
}
