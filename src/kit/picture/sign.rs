//! Signs that any game puts over its stage, so that they look alike in every game.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::{Color, Face, Frame, Pen, badge, palette};
use crate::kit::cell::Dir;
use crate::kit::rect::{Rect, STAGE};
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
    let open = ease::out(age / 10.0);
    let band = Rect::around(STAGE.center(), vec2(STAGE.w + 8.0, 2.0 * (height * open / 2.0).round()));
    frame.fill(band, palette::NIGHT.faded(0.9));
    frame.glow_over(Rect { h: band.h.min(56.0), ..band }, color.faded(0.3));
    frame.neon(band, color);
    (open > 0.85).then(|| Rect::around(STAGE.center(), vec2(STAGE.w, height)))
}

pub fn banner(frame: &mut Frame, age: f32, color: Color, title: impl Display, detail: impl Display) {
    let height = if frame.measure(Face::Body, &detail) > 0.0 { 84.0 } else { 58.0 };
    if let Some(band) = band(frame, age, height, color) {
        frame.text(band.below_top(14.0), Pen::center(color.lighter(0.2)).huge().within(460.0), title);
        frame.text(band.below_top(56.0), Pen::center(palette::WHITE).large().within(460.0), detail);
    }
}

/// A title that fades in and out over live play, and is gone after `ticks`.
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
        let at = vec2(STAGE.center().x, 92.0);
        frame.glow_over(Rect::around(at + vec2(0.0, 16.0), vec2(420.0, 90.0)), color.faded(0.3 * shown));
        let pen = Pen::center(color.lighter(0.2).faded(shown)).huge().within(460.0);
        frame.text(at - vec2((40.0 * (1.0 - shown)).round(), 0.0), pen, title);
        let pen = Pen::center(palette::WHITE.faded(shown)).large().within(460.0);
        frame.text(at + vec2((40.0 * (1.0 - shown)).round(), 38.0), pen, detail);
    }
}

/// A boss's name and what is left of it.
pub fn boss_gauge(frame: &mut Frame, y: f32, name: &str, share: f32) {
    let words = frame.text(vec2(168.0, y), Pen::right(palette::RED.lighter(0.4)), name);
    frame.meter(Rect::new(words.right() + 8.0, y + 2.0, 200.0, 3.0), share, palette::RED);
}

pub fn life_lost(frame: &mut Frame, age: f32, title: &str, lives: u32) {
    match lives {
        1 => banner(frame, age, palette::RED, title, "Last life"),
        _ => banner(frame, age, palette::RED, title, format_args!("{lives} lives left")),
    }
}
