//! Outlines as a vector monitor shows them: a hot line, a halo, and phosphor that is slow to fade.

use crate::kit::Vec2;
use crate::kit::collide::Outline;
use crate::kit::picture::{Color, Frame};

/// How many ticks back each afterimage is, and how bright.
const AFTERIMAGES: [(f32, f32); 3] = [(2.5, 0.3), (5.5, 0.17), (9.0, 0.08)];

/// The outline with every point moved `outward` from the middle.
pub fn trace(frame: &mut Frame, at: Vec2, outline: &Outline, outward: f32, color: Color) {
    let place = |point: Vec2| at + point * (1.0 + outward / outline.radius());
    outline.edges().for_each(|(from, to)| frame.line(place(from), place(to), color));
}

/// `outline_at` gives the outline at so many ticks from now.
pub fn glowing(
    frame: &mut Frame,
    at: Vec2,
    velocity: Vec2,
    outline_at: impl Fn(f32) -> Outline,
    color: Color,
) {
    let outline = outline_at(0.0);
    frame.glow(at, 1.5 * outline.radius() + 6.0, color.faded(0.3));
    for (ticks, strength) in AFTERIMAGES.into_iter().filter(|(ticks, _)| ticks * velocity.length() > 1.5) {
        trace(frame, at - velocity * ticks, &outline_at(-ticks), 0.0, color.faded(strength));
    }
    trace(frame, at, &outline, 1.2, color.faded(0.42));
    trace(frame, at, &outline, -1.2, color.faded(0.3));
    trace(frame, at, &outline, 0.0, color.lighter(0.4));
}

/// Fills an outline with facets that rise to a flat top, lit from the top left.
pub fn facets(frame: &mut Frame, at: Vec2, outline: &Outline, top: f32, color: Color) {
    let shade = |normal: Vec2, strength: f32| {
        let light = normal.normalize_or_zero().dot(Vec2::new(-0.6, -0.8));
        color.darker(0.52 - strength * light)
    };
    for (place, (from, to)) in outline.edges().enumerate() {
        // Every other corner of the top stands further in, so that it is no mere copy of the rim.
        let inner = |point: Vec2, place: usize| {
            point * top * if (place % outline.points().len()).is_multiple_of(2) { 1.0 } else { 0.72 }
        };
        let (inner_from, inner_to) = (inner(from, place), inner(to, place + 1));
        frame.triangle([at + from, at + to, at + inner_from], shade((from - to).perp(), 0.4));
        if top > 0.0 {
            frame.triangle(
                [at + to, at + inner_to, at + inner_from],
                shade((inner_from - inner_to).perp(), 0.3),
            );
            frame.triangle([at, at + inner_from, at + inner_to], shade(-from - to, 0.1));
        }
    }
}
