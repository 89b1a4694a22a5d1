//! What twists put on a building, or in front of it.

use super::super::rules::layout::{Site, WALL};
use super::super::rules::puzzle::Puzzle;
use super::super::rules::solver::bits;
use super::super::twists::{FOG, SPARE_TIME, SURVEYOR};
use crate::kit::picture::palette::{BLACK, GREEN, MIST, WHITE};
use crate::kit::prelude::*;

static CLOCK: Art = Art::new(21, 21, |bitmap, _| {
    bitmap.shade(|at| match at.length() {
        10.5.. => Color::CLEAR,
        9.5.. => BLACK,
        7.5.. => GREEN,
        _ if at.x.abs() < 1.0 && (-6.0..1.0).contains(&at.y) => BLACK,
        _ if at.y.abs() < 1.0 && (0.0..5.0).contains(&at.x) => BLACK,
        _ => WHITE,
    });
});

pub fn draw_marks(puzzle: &Puzzle, site: &Site, twists: Twists, time: f32, frame: &mut Frame) {
    for at in bits(puzzle.gifts).map(|lamp| site.lamp(lamp).center().floor()) {
        if twists.is_on(&SPARE_TIME) {
            frame.sprite(CLOCK.sprite(0), at + 0.5);
        } else {
            space::coin(frame, at, time);
        }
    }
    for lamp in bits(puzzle.solution()).filter(|_| twists.is_on(&SURVEYOR)) {
        let y = site.lamp(lamp).center().y.floor() - 7.0;
        frame.text(vec2(site.lamps.x - WALL, y), Pen::center(GREEN).large(), "▶");
        frame.text(vec2(site.lamps.right() + WALL, y), Pen::center(GREEN).large(), "◀");
    }
}

/// Thin enough that every lamp can still be made out.
pub fn draw_fog(twists: Twists, time: f32, frame: &mut Frame) {
    let Some(age) = twists.age(&FOG) else { return };
    let (field, thickness) =
        (frame.stage.field(), (age as f32 / 50.0).min(10.0 * twists.share_left()).min(1.0));
    for bank in 0..8 {
        let x = (time * (0.7 + 0.15 * (bank % 3) as f32) + 370.0 * bank as f32) % (field.w + 320.0) - 160.0;
        let area =
            Rect::around(vec2(x, field.y + field.h * (bank + 1) as f32 / 10.0).floor(), vec2(320.0, 120.0));
        frame.stretched(space::CLOUD.sprite(bank % 3), area, MIST.faded(thickness), Blend::Cover);
    }
}
