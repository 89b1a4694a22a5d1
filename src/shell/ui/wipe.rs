//! The transition between screens. The new one is live at once; the old one slides off it in slats.

use crate::kit::prelude::*;

const TICKS: f32 = 20.0;
const SLATS: u32 = 9;

pub fn draw(frame: &mut Frame, age: f32) {
    let (bounds, progress) = (frame.bounds(), age / TICKS);
    if progress >= 1.0 {
        return;
    }
    if frame.reduce_motion {
        return frame.outgoing(bounds, Vec2::ZERO, 1.0 - progress);
    }
    let height = (bounds.h / SLATS as f32).ceil();
    let slats = (0..SLATS).filter_map(|slat| {
        let gone = (ease::out(progress * 1.3 - 0.3 * slat as f32 / SLATS as f32) * bounds.w).round();
        let (y, rightward) = (slat as f32 * height, slat % 2 == 0);
        let area =
            Rect::new(if rightward { 0.0 } else { gone }, y, bounds.w - gone, height.min(bounds.h - y));
        (area.w > 0.0).then_some((area, gone, rightward))
    });
    // All of the slats and then all of their edges, so that a GPU can take each lot in one call.
    for (area, gone, rightward) in slats.clone() {
        frame.outgoing(area, vec2(if rightward { gone } else { -gone }, 0.0), 1.0);
    }
    for (area, gone, rightward) in slats {
        let (edge, color) = if rightward { (gone, palette::CYAN) } else { (area.w, palette::MAGENTA) };
        frame.glow_over(Rect { x: edge - 24.0, w: 48.0, ..area }, color.faded(0.7));
        frame.fill(Rect { x: edge - 1.0, w: 2.0, ..area }, color.lighter(0.5));
    }
}
