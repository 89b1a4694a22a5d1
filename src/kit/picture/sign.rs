//! Signs that any game puts over its stage, so that they look alike in every game.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::{Color, Face, Frame, Pen, badge, palette};
use crate::kit::cell::Dir;
use crate::kit::rect::Rect;
use crate::kit::{Seat, ease};

/// A bobbing badge that tells a player which one is theirs. It keeps clear of the way ahead.
pub fn pointer(frame: &mut Frame, at: Vec2, facing: Dir, seat: Seat, is_person: bool, age: f32) {
    let side = if facing == Dir::Up { 1.0 } else { -1.0 };
    if is_person {
        let place = at + vec2(0.0, side * (26.0 + (3.0 * ease::pulse(age, 40.0)).round()));
        frame.glow(place, 24.0, seat.color().faded(0.5));
        frame.zoomed(place, 2.0, |frame| frame.sprite(badge::of(seat), Vec2::ZERO));
    } else {
        frame.text(at + vec2(0.0, side * 18.0 - 3.0), Pen::center(seat.color()), "Bot");
    }
}

/// A word or two on a dark plate, which can be read over anything.
pub fn tag(frame: &mut Frame, center: Vec2, color: Color, words: &str) {
    let plate = Rect::around(center.round(), vec2(2.0 * (Face::Body.width(words) / 2.0).ceil() + 6.0, 12.0));
    frame.fill(plate, palette::BLACK);
    frame.outline(plate, color);
    frame.text(plate.below_top(2.0), Pen::center(color.lighter(0.5)), words);
}

/// Dots that run from `at` the way that a player is about to go.
pub fn heading(frame: &mut Frame, at: Vec2, dir: Dir, seat: Seat, age: f32) {
    for step in 1..=4 {
        let distance = (step as f32 + age / 12.0 % 1.0) * 8.0;
        let area = Rect::around(at + dir.vector() * distance, vec2(4.0, 4.0));
        frame.fill(area, seat.color().faded(1.2 - distance / 40.0));
    }
}

/// A dark band across the stage that opens as `age` grows. Returns it once it has room for text.
pub fn band(frame: &mut Frame, age: f32, height: f32, color: Color) -> Option<Rect> {
    let (stage, open) = (frame.stage.area(), ease::out(age / 10.0));
    let band = Rect::around(stage.center(), vec2(stage.w + 8.0, 2.0 * (height * open / 2.0).round()));
    frame.fill(band, palette::NIGHT.faded(0.9));
    frame.glow_over(Rect { h: band.h.min(56.0), ..band }, color.faded(0.3));
    frame.neon(band, color);
    (open > 0.85).then(|| Rect::around(stage.center(), vec2(stage.w, height)))
}

pub fn banner(frame: &mut Frame, age: f32, color: Color, title: impl Display, detail: impl Display) {
    let width = frame.stage.size().x - 20.0;
    let height = if frame.measure(Face::Body, &detail) > 0.0 { 84.0 } else { 58.0 };
    if let Some(band) = band(frame, age, height, color) {
        frame.text(band.below_top(14.0), Pen::center(color.lighter(0.2)).huge().within(width), title);
        frame.text(band.below_top(56.0), Pen::center(palette::WHITE).large().within(width), detail);
    }
}

/// A title that fades in and out and is gone after `ticks`. Draw it beneath all that is in play.
pub fn caption(
    frame: &mut Frame,
    age: f32,
    ticks: f32,
    color: Color,
    title: impl Display,
    detail: impl Display,
) {
    let shown = ease::out(age.min(ticks - age) / 16.0);
    if shown > 0.0 {
        let field = frame.stage.field();
        let width = field.w - 20.0;
        let at = vec2(field.center().x, (field.y + 0.2 * field.h).floor());
        frame.glow_over(Rect::around(at + vec2(0.0, 16.0), vec2(420.0, 90.0)), color.faded(0.3 * shown));
        let pen = Pen::center(color.lighter(0.2).faded(shown)).huge().within(width);
        frame.text(at - vec2((40.0 * (1.0 - shown)).round(), 0.0), pen, title);
        let pen = Pen::center(palette::WHITE.faded(shown)).large().within(width);
        frame.text(at + vec2((40.0 * (1.0 - shown)).round(), 38.0), pen, detail);
    }
}

pub fn life_lost(frame: &mut Frame, age: f32, title: &str, lives: u32) {
    match lives {
        1 => banner(frame, age, palette::RED, title, "Last life"),
        _ => banner(frame, age, palette::RED, title, format_args!("{lives} lives left")),
    }
}
