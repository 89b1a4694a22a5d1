//! The towns behind the buildings, and the blackout that rolls across them.

use std::ops::Range;

use super::art::MOON;
use crate::kit::picture::palette::{
    AZURE, CYAN, DEEP, GOLD, GREEN, MAGENTA, MIST, NIGHT, ORANGE, RED, VIOLET,
};
use crate::kit::picture::space::speck;
use crate::kit::prelude::*;

#[derive(Clone, Copy)]
enum Roof {
    Aerial,
    Gable,
    Dome,
    Pagoda,
    Chimney,
    Spire,
}

#[derive(Clone, Copy)]
enum Landmark {
    Bridge,
    Mountains,
    Pyramids,
    Wheel,
}

/// The glow on the horizon, the roofs, how tall they stand, and what is beyond them.
const TOWNS: [(Color, Roof, f32, Landmark); 8] = [
    (VIOLET, Roof::Aerial, 170.0, Landmark::Bridge),
    (CYAN, Roof::Gable, 80.0, Landmark::Mountains),
    (ORANGE, Roof::Dome, 100.0, Landmark::Pyramids),
    (MAGENTA, Roof::Pagoda, 130.0, Landmark::Mountains),
    (GREEN, Roof::Chimney, 100.0, Landmark::Bridge),
    (RED, Roof::Gable, 110.0, Landmark::Wheel),
    (GOLD, Roof::Spire, 150.0, Landmark::Pyramids),
    (AZURE, Roof::Spire, 180.0, Landmark::Wheel),
];

/// No window is lit within `blackout`, which runs across the stage.
pub fn draw(number: usize, street: f32, blackout: &Range<f32>, frame: &mut Frame) {
    let (stage, (glow, roof, tallest, landmark)) = (frame.stage.area(), TOWNS[number % TOWNS.len()]);
    // They must show above the players' own buildings.
    let tallest = tallest + frame.stage.pick([100.0, 100.0, 150.0]);
    let moon =
        vec2(stage.w * [0.93, 0.08, 0.86, 0.14][number % 4], frame.stage.pick([62.0, 62.0, 150.0])).floor();
    frame.gradient(stage, &[NIGHT, DEEP, DEEP.mix(glow, 0.2), glow.darker(0.45)]);
    frame.stars(Rect { h: 240.0, ..stage }, 110);
    frame.glow(moon, 70.0, AZURE.faded(0.5));
    frame.sprite(MOON.sprite(0), moon);
    draw_landmark(landmark, street - 0.55 * tallest, glow, frame);
    for (row, (height, wall, lamp)) in [
        (tallest, DEEP.mix(glow, 0.14), GOLD.mix(glow, 0.3).darker(0.5)),
        (0.55 * tallest, NIGHT.mix(glow, 0.05), GOLD.darker(0.42)),
    ]
    .into_iter()
    .enumerate()
    {
        let mut x = -8.0;
        while x < stage.w {
            let chance = |salt: i32| speck(x as i32 + 1000 * row as i32, 300 * number as i32 + salt);
            let (columns, height) =
                (3 + (chance(0) * 4.0) as i32, (height * (0.45 + 0.55 * chance(1))).round());
            let tower = Rect::new(x, street - height, 6.0 * columns as f32 + 3.0, height);
            frame.fill(tower, wall);
            frame.fill(Rect { w: 1.0, ..tower }, wall.lighter(0.07));
            draw_roof(roof, tower, wall, frame);
            for window in (0..columns * (height as i32 / 8)).filter(|&window| chance(2 + window) < 0.4) {
                let at = tower.corner()
                    + vec2(3.0, 4.0)
                    + (cell(window % columns, window / columns) * cell(6, 8)).as_vec2();
                frame.fill(
                    Rect::at(at, vec2(3.0, 4.0)),
                    if blackout.contains(&at.x) { wall.darker(0.4) } else { lamp },
                );
            }
            x = tower.right() + (chance(-1) * 7.0).floor();
        }
    }
}

fn draw_roof(roof: Roof, tower: Rect, wall: Color, frame: &mut Frame) {
    let (top, half) = (tower.below_top(0.0).floor(), (tower.w / 2.0).floor());
    let mut peak = |rise: f32, half: f32, height: f32| {
        frame.triangle(
            [vec2(-half, -rise), vec2(half, -rise), vec2(0.0, -rise - height)].map(|corner| top + corner),
            wall,
        )
    };
    match roof {
        Roof::Gable => peak(0.0, half + 3.0, half),
        Roof::Spire => {
            peak(0.0, half, 12.0);
            peak(0.0, 0.4 * half, 44.0);
        }
        Roof::Pagoda => (0..3).for_each(|tier| peak(9.0 * tier as f32, half + 7.0 - 5.0 * tier as f32, 13.0)),
        Roof::Dome => {
            peak(half - 3.0, 2.0, 14.0);
            for row in (0..half as u32).step_by(2).map(|row| row as f32) {
                let reach = ((half - 1.0).powi(2) - row * row).max(0.0).sqrt().round();
                frame.fill(Rect::new(top.x - reach, top.y - row - 2.0, 2.0 * reach, 2.0), wall);
            }
        }
        Roof::Chimney | Roof::Aerial => {
            let mast = Rect::new(
                tower.x + 5.0,
                top.y - 26.0,
                if matches!(roof, Roof::Chimney) { 6.0 } else { 1.0 },
                26.0,
            );
            frame.fill(mast, wall);
            frame.fill(Rect::new(top.x, top.y - 6.0, half - 2.0, 6.0), wall);
            frame.fill(Rect { h: 2.0, ..mast }, RED.darker(0.4));
        }
    }
}

fn draw_landmark(landmark: Landmark, horizon: f32, glow: Color, frame: &mut Frame) {
    let (stage, stone, light) = (frame.stage.area(), DEEP.mix(glow, 0.24), glow.lighter(0.3).faded(0.4));
    match landmark {
        Landmark::Mountains | Landmark::Pyramids => {
            for hill in 0..6 {
                let (x, height) =
                    (stage.w * (hill as f32 * 0.37 + 0.08).fract(), 110.0 + 90.0 * speck(hill, 3));
                let [top, left, right] = [
                    vec2(x, horizon + 30.0 - height),
                    vec2(x - 1.5 * height, horizon + 30.0 + height / 2.0),
                    vec2(x + 1.5 * height, horizon + 30.0 + height / 2.0),
                ];
                frame.triangle([top, left, right], stone.darker(0.3));
                frame.triangle([top, left, left.lerp(right, 0.56)], stone);
                if matches!(landmark, Landmark::Mountains) {
                    frame.triangle([top, top.lerp(left, 0.14), top.lerp(right, 0.11)], stone.mix(MIST, 0.4));
                }
            }
        }
        Landmark::Bridge => {
            let (span, top) = (stage.w * 0.7, horizon - 130.0);
            let cable = |x: f32| {
                vec2(
                    x,
                    top + 110.0 * (1.0 - (2.0 * ((x - 0.15 * stage.w) / span).rem_euclid(1.0) - 1.0).powi(2)),
                )
            };
            for x in (0..stage.w as u32).step_by(12).map(|x| x as f32) {
                frame.line(cable(x), cable(x + 12.0), light);
                frame.fill(Rect::spanning(cable(x).floor(), vec2(x + 1.0, horizon)), stone.darker(0.2));
            }
            [0.15, 0.85].into_iter().for_each(|share| {
                frame.fill(Rect::new((share * stage.w).floor() - 4.0, top - 6.0, 8.0, stage.h), stone)
            });
            frame.fill(Rect { y: horizon - 4.0, h: 5.0, ..stage }, stone);
        }
        Landmark::Wheel => {
            let hub = vec2(0.17 * stage.w, horizon - 50.0);
            [84.0, 76.0, 30.0].into_iter().for_each(|radius| frame.ring(hub, radius, light));
            for spoke in 0..12 {
                let rim = hub + Vec2::from_angle(spoke as f32 / 12.0 * std::f32::consts::TAU) * 84.0;
                frame.line(hub, rim, light.faded(0.5));
                frame.fill(Rect::around(rim.round() + vec2(0.0, 5.0), vec2(8.0, 8.0)), glow.darker(0.4));
            }
            frame.triangle([hub, hub + vec2(-34.0, 170.0), hub + vec2(34.0, 170.0)], stone.darker(0.3));
        }
    }
}
