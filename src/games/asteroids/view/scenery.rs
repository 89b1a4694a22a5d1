//! What lies behind the rocks: nebulae, planets and the gravity well.

use std::f32::consts::TAU;

use super::super::rules::waves::SECTORS;
use super::super::rules::world::WELL_RADIUS;
use crate::kit::picture::palette::{
    AZURE, BLACK, CYAN, DEEP, GOLD, MAGENTA, NIGHT, ORANGE, STEEL, VIOLET, WHITE,
};
use crate::kit::prelude::*;

/// Each sector's two colours. None is the green of gems or the red of shots.
pub const SKIES: [[Color; 2]; SECTORS] = [
    [AZURE, VIOLET],
    [CYAN, AZURE],
    [VIOLET, MAGENTA],
    [GOLD, AZURE],
    [STEEL, CYAN],
    [MAGENTA, AZURE],
    [ORANGE, VIOLET],
    [AZURE, GOLD],
];

static PLANETS: Art = Art::new(200, 200, |bitmap, sector| {
    let [main, second] = SKIES[sector];
    let colors = [second.darker(0.5), second, main, main.lighter(0.4)];
    space::paint_planet(bitmap, &colors, vec2([1.5, 7.0][sector % 2], 10.0));
});

/// Classic has no `sector`, and only a dark screen.
pub fn draw(sector: Option<usize>, frame: &mut Frame) {
    let stage = frame.stage.area();
    frame.fill(stage, BLACK.mix(NIGHT, 0.6));
    let Some(sector) = sector else { return frame.glow_over(stage.grown(120.0), DEEP) };
    for cloud in 0..7 {
        let place = vec2((cloud as f32 + 0.5) / 7.0, 0.15 + 0.7 * ease::scatter((7 * sector + cloud) as u32));
        let area = Rect::around((place * stage.size()).floor(), vec2(320.0, 240.0));
        frame.stretched(
            space::CLOUD.sprite(cloud % 3),
            area,
            SKIES[sector][cloud % 2].faded(0.2),
            Blend::Add,
        );
    }
    frame.stars(stage, 170);
    // Mostly beyond an edge, where it cannot be taken for a rock.
    let planet = (stage.size()
        * [vec2(0.92, 0.94), vec2(0.06, 0.92), vec2(0.95, 0.16), vec2(0.04, 0.2)][sector % 4])
        .floor();
    frame.glow(planet, 190.0, SKIES[sector][0].faded(0.5));
    frame.tinted(PLANETS.sprite(sector), planet, Color::hex(0x747484));
}

/// Streaks that show which way the wind blows.
pub fn wind(size: Vec2, wind: Vec2, blown: Vec2, frame: &mut Frame) {
    for streak in 0..60 {
        let at = (vec2(ease::scatter(streak), ease::scatter(streak + 99)) * size + blown).rem_euclid(size);
        frame.line(at, at - wind * 2200.0, GOLD.faded(0.3));
    }
}

/// Rings and arms that fall inward for ever, or that pour out if `gravity` is negative.
pub fn well(center: Vec2, gravity: f32, time: f32, frame: &mut Frame) {
    let (strength, time) = (gravity.abs(), time * gravity.signum());
    frame.glow(center, 80.0 * strength, VIOLET.faded(0.7));
    for ring in 0..5 {
        let out = 1.0 - (time / 260.0 + ring as f32 / 5.0).rem_euclid(1.0);
        frame.ring(center, WELL_RADIUS + 130.0 * out * out, VIOLET.faded(0.6 * (1.0 - out) * strength));
    }
    for (arm, piece) in (0..5).flat_map(|arm| (0..10).map(move |piece| (arm as f32, piece as f32))) {
        let place = |piece: f32| {
            center
                + Vec2::from_angle(arm / 5.0 * TAU + time * 0.035 - piece * 0.3)
                    * (WELL_RADIUS + (2.0 + 0.3 * piece) * piece)
                    * strength
        };
        let color = ORANGE.mix(MAGENTA, piece / 5.0).faded(1.0 - piece / 10.0);
        frame.line(place(piece), place(piece + 1.0), color);
    }
    let hole = Vec2::splat(2.0 * WELL_RADIUS * strength);
    [vec2(1.0, 0.5), vec2(0.5, 1.0), vec2(0.8, 0.8)].into_iter().for_each(|share| {
        frame.fill(Rect::around(center, hole * share), if gravity > 0.0 { BLACK } else { WHITE })
    });
    frame.ring(center, (WELL_RADIUS + 1.0) * strength, GOLD.mix(WHITE, 0.5));
}
