//! Rectangles in stage pixels.

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub const fn at(corner: Vec2, size: Vec2) -> Self {
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self::at(center - size / 2.0, size)
    }

    /// The smallest rectangle that holds both points.
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self::at(a.min(b), (a - b).abs())
    }

    pub const fn corner(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    pub const fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    pub const fn right(self) -> f32 {
        self.x + self.w
    }

    pub const fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn center(self) -> Vec2 {
        self.corner() + self.size() / 2.0
    }

    /// The point `down` pixels below the middle of the top edge.
    pub fn below_top(self, down: f32) -> Vec2 {
        vec2(self.center().x, self.y + down)
    }

    /// Larger by `margin` on every side; smaller if it is negative.
    pub fn grown(self, margin: f32) -> Self {
        Self::at(self.corner() - margin, self.size() + 2.0 * margin)
    }

    /// The largest rectangle of the shape of `size` that fits in its middle, on whole pixels.
    pub fn fitted(self, size: Vec2) -> Self {
        let size = (size * (self.size() / size).min_element()).round();
        Self::at((self.center() - size / 2.0).floor(), size)
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self::at(self.corner() + by, self.size())
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Rectangles that merely touch do not overlap.
    pub fn overlaps(self, other: Rect) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }
}
