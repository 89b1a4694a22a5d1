//! Outlines, gradients and plates, built from the frame's plain draws.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Color, Frame, palette};
use crate::kit::ease;
use crate::kit::rect::Rect;

impl Frame {
    /// A one-pixel border just inside `area`.
    pub fn outline(&mut self, area: Rect, color: Color) {
        self.border(area, 0.0, color);
    }

    /// An outline that leaves `gap` pixels out at each corner.
    fn border(&mut self, area: Rect, gap: f32, color: Color) {
        let Rect { x, y, w, h } = area;
        for edge in [y, y + h - 1.0] {
            self.fill(Rect::new(x + gap, edge, w - 2.0 * gap, 1.0), color);
        }
        for edge in [x, x + w - 1.0] {
            self.fill(Rect::new(edge, y + 1.0, 1.0, h - 2.0), color);
        }
    }

    /// Top to bottom through `stops`, in bands.
    pub fn gradient(&mut self, area: Rect, stops: &[Color]) {
        let band = (area.h / 48.0).ceil().max(2.0);
        for row in 0..(area.h / band).ceil() as u32 {
            let top = row as f32 * band;
            let color = Color::along(stops, (top + band / 2.0) / area.h);
            self.fill(Rect::new(area.x, area.y + top, area.w, band.min(area.h - top)), color);
        }
    }

    /// A neon tube around `area`.
    pub fn neon(&mut self, area: Rect, color: Color) {
        for (distance, strength) in [(3.0, 0.08), (2.0, 0.18), (1.0, 0.42)] {
            self.border(area.grown(distance), distance, color.faded(strength));
        }
        self.border(area, 1.0, color.lighter(0.3));
    }

    /// A shaded panel with a rim of `color`, to put text on.
    pub fn plate(&mut self, area: Rect, color: Color) {
        let face = area.grown(-1.0);
        self.border(area.grown(1.0), 1.0, palette::BLACK);
        self.gradient(
            face,
            &[palette::DEEP.mix(color, 0.22), palette::DEEP.mix(color, 0.04), palette::NIGHT],
        );
        self.fill(Rect { h: 1.0, ..face }, color.darker(0.5));
        self.border(area, 1.0, color);
    }

    /// A gauge, filled from the left by `share`.
    pub fn meter(&mut self, area: Rect, share: f32, color: Color) {
        self.fill(area.grown(1.0), palette::BLACK);
        self.fill(area, color.darker(0.78));
        let filled = Rect { w: (area.w * share.clamp(0.0, 1.0)).round(), ..area };
        self.fill(filled, color);
        self.fill(Rect { h: 1.0, ..filled }, color.lighter(0.6));
    }

    /// The same scatter of stars each time, mostly faint.
    pub fn stars(&mut self, sky: Rect, count: u32) {
        for star in 0..count {
            let [x, y, brightness] = [0, 1, 2].map(|part| ease::scatter(3 * star + part));
            let at = sky.corner() + Vec2::new(x, y) * sky.size();
            self.light(Rect::at(at.floor(), Vec2::ONE), palette::WHITE.faded(0.1 + brightness.powi(3)));
        }
    }

    pub fn ring(&mut self, center: Vec2, radius: f32, color: Color) {
        const SIDES: u32 = 24;
        let point = |side| center + Vec2::from_angle(side as f32 / SIDES as f32 * TAU) * radius;
        (0..SIDES).for_each(|side| self.line(point(side), point(side + 1), color));
    }
}
