//! The night around the buildings, on the stage and beside it.

use super::art;
use super::art::MOON;
use crate::kit::picture::palette::{AZURE, BLACK, DEEP, EDGE, MIST, NIGHT, PANEL, RED, STEEL, VIOLET, WHITE};
use crate::kit::prelude::*;

/// Towers that rise from `ground` by up to `tallest`, with a `lit` share of their windows on.
fn towers(frame: &mut Frame, ground: f32, tallest: f32, wall: Color, lamp: Color, lit: f32) {
    let (mut x, mut seed) = (frame.bounds().x - 6.0, (ground + tallest) as u32 * 4096);
    let mut chance = || {
        seed += 1;
        ease::scatter(seed)
    };
    while x < frame.bounds().right() {
        let (columns, height) = (3 + (chance() * 4.0) as u32, (tallest * (0.4 + 0.6 * chance())).round());
        let tower = Rect::new(x, ground - height, 6.0 * columns as f32 + 3.0, height);
        frame.fill(tower, wall);
        frame.fill(Rect { h: 1.0, ..tower }, wall.lighter(0.12));
        frame.fill(Rect { w: 1.0, ..tower }, wall.lighter(0.05));
        for window in (0..columns * (height as u32 / 8)).filter(|_| chance() < lit) {
            let place = vec2(3.0 + 6.0 * (window % columns) as f32, 4.0 + 8.0 * (window / columns) as f32);
            frame.fill(Rect::at(tower.corner() + place, vec2(3.0, 4.0)), lamp);
        }
        x = tower.right() + (chance() * 5.0).floor();
    }
}

pub fn draw(frame: &mut Frame, street: f32, terrace: Option<f32>) {
    let stage = frame.stage.area();
    let moon = vec2(stage.w - 44.0, frame.stage.pick([60.0, 60.0, 150.0]));
    frame.gradient(stage, &[NIGHT, DEEP, DEEP.mix(AZURE, 0.2), VIOLET.darker(0.5)]);
    frame.stars(Rect { h: 240.0, ..stage }, 110);
    frame.glow(moon, 70.0, AZURE.faded(0.5));
    frame.sprite(MOON.sprite(0), moon);
    towers(frame, street, 190.0, PANEL.mix(VIOLET, 0.1), STEEL.darker(0.45), 0.3);
    towers(frame, street, 110.0, NIGHT.mix(DEEP, 0.6), AZURE.darker(0.5), 0.2);
    if let Some(y) = terrace {
        frame.fill(Rect { y, h: 3.0, ..stage }, EDGE);
        frame.fill(Rect { y: y + 3.0, h: 3.0, ..stage }, BLACK);
    }
    frame.fill(Rect { y: street, h: stage.h - street, ..stage }, NIGHT);
    frame.fill(Rect { y: street, h: 3.0, ..stage }, EDGE);
    frame.fill(Rect { y: street + 3.0, h: 1.0, ..stage }, BLACK);
    (0..stage.w as u32 / 30).for_each(|dash| {
        frame.fill(Rect::new(30.0 * dash as f32 + 6.0, street + 13.0, 16.0, 1.0), MIST.darker(0.5))
    });
}

pub fn traffic(frame: &mut Frame, street: f32, time: f32) {
    for (lane, (speed, y)) in [(0.7, street + 5.0), (1.1, street + 14.0)].into_iter().enumerate() {
        let driven = time * speed + 330.0 * lane as f32;
        let at = vec2((driven % 800.0 - 70.0).round(), y);
        let car = art::car((driven / 800.0) as usize + 3 * lane);
        frame.glow_over(Rect::around(at + vec2(30.0, 2.0), vec2(50.0, 12.0)), WHITE.faded(0.5));
        frame.stretched(car, Rect::around(at, car.size()), Color::UNTINTED, Blend::Cover);
        frame.glow(at + vec2(-14.0, 1.0), 6.0, RED);
    }
}
