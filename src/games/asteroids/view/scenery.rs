//! What lies behind the rocks: nebulae, planets and the gravity well.

use std::f32::consts::TAU;

use super::super::rules::body::star;
use super::super::rules::world::WELL_RADIUS;
use super::outline;
use crate::kit::collide::Outline;
use crate::kit::picture::palette::{
    AZURE, BLACK, CYAN, DEEP, GOLD, GREEN, MAGENTA, NIGHT, ORANGE, RED, VIOLET, WHITE,
};
use crate::kit::prelude::*;

/// Each five waves have their own two colours.
const SECTORS: [[Color; 2]; 4] = [[AZURE, VIOLET], [CYAN, GREEN], [MAGENTA, VIOLET], [ORANGE, RED]];

static PLANETS: Art = Art::new(128, 128, |bitmap, sector| {
    let [main, second] = SECTORS[sector];
    space::paint_planet(
        bitmap,
        &[second.darker(0.5), second, main, main.lighter(0.4)],
        vec2([1.5, 6.0][sector % 2], 8.0),
    );
});

/// Classic has no `wave`, and only a dark screen.
pub fn draw(wave: Option<u32>, frame: &mut Frame) {
    frame.fill(STAGE, BLACK.mix(NIGHT, 0.6));
    let Some(wave) = wave else { return frame.glow_over(STAGE.grown(120.0), DEEP) };
    let sector = (wave as usize - 1) / 5 % SECTORS.len();
    for (cloud, center) in
        [vec2(110.0, 110.0), vec2(330.0, 200.0), vec2(200.0, 290.0)].into_iter().enumerate()
    {
        let tint = SECTORS[sector][cloud % 2].faded(0.2);
        let area = Rect::around(center, vec2(320.0, 240.0));
        frame.stretched(space::CLOUD.sprite(cloud), area, tint, Blend::Add);
    }
    frame.stars(STAGE, 90);
    let planet = [vec2(400.0, 290.0), vec2(70.0, 280.0), vec2(390.0, 110.0), vec2(90.0, 120.0)][sector];
    frame.glow(planet, 110.0, SECTORS[sector][0].faded(0.4));
    frame.tinted(PLANETS.sprite(sector), planet, Color::hex(0x585868));
}

/// Rings and arms that fall inward for ever.
pub fn well(center: Vec2, strength: f32, time: f32, frame: &mut Frame) {
    frame.glow(center, 80.0 * strength, VIOLET.faded(0.7));
    for ring in 0..5 {
        let out = 1.0 - (time / 260.0 + ring as f32 / 5.0) % 1.0;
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
    [vec2(1.0, 0.5), vec2(0.5, 1.0), vec2(0.8, 0.8)]
        .into_iter()
        .for_each(|share| frame.fill(Rect::around(center, hole * share), BLACK));
    frame.ring(center, (WELL_RADIUS + 1.0) * strength, GOLD.mix(WHITE, 0.5));
}

/// A drift of rocks past a planet, in a warm nebula.
pub fn side_art(frame: &mut Frame) {
    let bounds = frame.bounds();
    frame.gradient(bounds, &[VIOLET.darker(0.72), DEEP, MAGENTA.darker(0.75)]);
    let spots = (bounds.w / 80.0).ceil() as u32 * (bounds.h / 60.0).ceil() as u32;
    let place = |spot: u32, layer: u32| {
        let columns = (bounds.w / 80.0).ceil() as u32;
        let jitter = vec2(ease::scatter(spot * 8 + layer), ease::scatter(spot * 8 + layer + 4));
        ((vec2((spot % columns) as f32, (spot / columns) as f32) + jitter) * vec2(80.0, 60.0)).floor()
    };
    for spot in 0..spots {
        let cloud = space::CLOUD.sprite(spot as usize % 3);
        let color = [ORANGE, VIOLET, MAGENTA][spot as usize % 3].faded(0.35);
        frame.stretched(cloud, Rect::around(place(spot, 0), cloud.size()), color, Blend::Add);
    }
    frame.stars(bounds, spots * 7);
    frame.sprite(PLANETS.sprite(3), vec2(bounds.right() - 14.0, bounds.h * 0.5).floor());
    for spot in 0..spots {
        let size = 6.0 + 14.0 * ease::scatter(spot);
        let corners = star(9, size, size);
        let roughen =
            |(&point, corner): (&Vec2, u32)| point * (0.65 + 0.4 * ease::scatter(spot * 9 + corner));
        let rock = Outline::new(corners.points().iter().zip(0..).map(roughen));
        outline::glowing(frame, place(spot, 1), vec2(0.8, -0.5), |_| rock, [CYAN, GOLD][spot as usize % 2]);
    }
}
