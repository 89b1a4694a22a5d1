//! The draw list that games and screens fill, and that `sdl/` paints.

use std::ops::Range;

use glam::Vec2;

use super::{Color, Photo, Sprite};
use crate::kit::rect::Rect;
use crate::kit::stage::Stage;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blend {
    Cover,
    Add,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Draw {
    Fill {
        area: Rect,
        color: Color,
        blend: Blend,
    },
    Sprite {
        sprite: Sprite,
        area: Rect,
        tint: Color,
        blend: Blend,
    },
    /// A soft, additive ellipse of light.
    Glow {
        area: Rect,
        color: Color,
    },
    /// An additive line, one stage pixel wide.
    Line {
        from: Vec2,
        to: Vec2,
        color: Color,
    },
    /// Opaque.
    Triangle {
        corners: [Vec2; 3],
        color: Color,
    },
    /// One of the frame's insets, scaled to `area`.
    Inset {
        index: usize,
        area: Rect,
    },
    /// One of the frame's photos, likewise.
    Photo {
        index: usize,
        area: Rect,
    },
    /// Part of the last picture before the screen changed, for transitions.
    Outgoing {
        area: Rect,
        shift: Vec2,
        opacity: f32,
    },
    Clip(Option<Rect>),
}

/// Reused from frame to frame, so that drawing allocates nothing once it has grown.
#[derive(Debug, Default)]
pub struct Frame {
    /// How much of the next tick has passed, from 0 to 1. Moving things are drawn that far on,
    /// which keeps them smooth on displays that do not run at 60 Hz.
    pub between: f32,
    /// The owner asks for no shake and no flashes.
    pub reduce_motion: bool,
    /// Counts changes of screen. When it changes, the picture on screen becomes the outgoing one.
    pub wipes: u32,
    /// The stage that is being drawn on.
    pub stage: Stage,
    size: Vec2,
    backdrop: Vec<Draw>,
    scene: Vec<Draw>,
    on_backdrop: bool,
    insets: Vec<Frame>,
    insets_used: usize,
    photos: Vec<Photo>,
    origin: Vec2,
    zoom: f32,
    pub(super) words: String,
    pub(super) labels: Vec<(Range<usize>, Rect)>,
}

impl Frame {
    pub fn new(size: Vec2) -> Self {
        let mut frame = Self::default();
        frame.reset(size);
        frame
    }

    /// A frame that is just a stage.
    pub fn of(stage: Stage) -> Self {
        Self { stage, ..Self::new(stage.size()) }
    }

    pub fn reset(&mut self, size: Vec2) {
        self.size = size;
        self.origin = Vec2::ZERO;
        self.zoom = 1.0;
        self.insets_used = 0;
        self.on_backdrop = false;
        self.backdrop.clear();
        self.scene.clear();
        self.photos.clear();
        self.words.clear();
        self.labels.clear();
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// The whole frame, in the coordinates now in use.
    pub fn bounds(&self) -> Rect {
        Rect::at(-self.origin / self.zoom, self.size / self.zoom)
    }

    /// Draws beneath everything else. The painter keeps this layer for as long as it stays the
    /// same, so scenery that holds still costs one copy a frame.
    pub fn backdrop(&mut self, draw: impl FnOnce(&mut Frame)) {
        let before = std::mem::replace(&mut self.on_backdrop, true);
        draw(self);
        self.on_backdrop = before;
    }

    pub fn shifted(&mut self, by: Vec2, draw: impl FnOnce(&mut Frame)) {
        self.zoomed(by, 1.0, draw);
    }

    /// Draws with every point `p` moved to `origin + p * zoom`.
    pub fn zoomed(&mut self, origin: Vec2, zoom: f32, draw: impl FnOnce(&mut Frame)) {
        let before = (self.origin, self.zoom);
        self.origin = self.place(origin);
        self.zoom *= zoom;
        draw(self);
        (self.origin, self.zoom) = before;
    }

    /// Draws only within `area`. Clips do not nest.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Frame)) {
        self.push(Draw::Clip(Some(self.place_rect(area))));
        draw(self);
        self.push(Draw::Clip(None));
    }

    /// Draws a whole stage, and shows it scaled to `area`.
    pub fn inset(&mut self, stage: Stage, area: Rect, draw: impl FnOnce(&mut Frame)) {
        let index = self.insets_used;
        self.insets_used += 1;
        if index == self.insets.len() {
            self.insets.push(Frame::default());
        }
        let inset = &mut self.insets[index];
        inset.reset(stage.size());
        inset.stage = stage;
        inset.between = self.between;
        inset.reduce_motion = self.reduce_motion;
        draw(inset);
        self.push(Draw::Inset { index, area: self.place_rect(area) });
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.push_visible(area, color, |area| Draw::Fill { area, color, blend: Blend::Cover });
    }

    /// Adds light to what is already there.
    pub fn light(&mut self, area: Rect, color: Color) {
        self.push_visible(area, color, |area| Draw::Fill { area, color, blend: Blend::Add });
    }

    pub fn glow(&mut self, center: Vec2, radius: f32, color: Color) {
        self.glow_over(Rect::around(center, Vec2::splat(2.0 * radius)), color);
    }

    pub fn glow_over(&mut self, area: Rect, color: Color) {
        self.push_visible(area, color, |area| Draw::Glow { area, color });
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, color: Color) {
        self.push(Draw::Line { from: self.place(from), to: self.place(to), color });
    }

    pub fn triangle(&mut self, corners: [Vec2; 3], color: Color) {
        self.push(Draw::Triangle { corners: corners.map(|corner| self.place(corner)), color });
    }

    pub fn sprite(&mut self, sprite: Sprite, center: Vec2) {
        self.tinted(sprite, center, Color::UNTINTED);
    }

    pub fn tinted(&mut self, sprite: Sprite, center: Vec2, tint: Color) {
        self.stretched(sprite, Rect::around(center, sprite.size()), tint, Blend::Cover);
    }

    pub fn stretched(&mut self, sprite: Sprite, area: Rect, tint: Color, blend: Blend) {
        self.push_visible(area, tint, |area| Draw::Sprite { sprite, area, tint, blend });
    }

    /// As large as fits in `area`, in its own shape. Not for an inset or the backdrop.
    pub fn photo(&mut self, photo: &Photo, area: Rect) {
        let area = self.place_rect(area.fitted(photo.bitmap().size().as_vec2()));
        self.push(Draw::Photo { index: self.photos.len(), area });
        self.photos.push(photo.clone());
    }

    pub fn photos(&self) -> &[Photo] {
        &self.photos
    }

    pub fn outgoing(&mut self, area: Rect, shift: Vec2, opacity: f32) {
        self.push(Draw::Outgoing { area: self.place_rect(area), shift, opacity });
    }

    pub fn backdrop_draws(&self) -> &[Draw] {
        &self.backdrop
    }

    pub fn scene_draws(&self) -> &[Draw] {
        &self.scene
    }

    pub fn insets(&self) -> &[Frame] {
        &self.insets[..self.insets_used]
    }

    /// Whether painting both would give the same pixels.
    pub fn looks_like(&self, other: &Frame) -> bool {
        (self.size, self.wipes) == (other.size, other.wipes)
            && self.scene == other.scene
            && self.photos == other.photos
            && self.backdrop == other.backdrop
            && self.insets().iter().zip(other.insets()).all(|(a, b)| a.looks_like(b))
    }

    fn place(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.zoom
    }

    pub(super) fn place_rect(&self, area: Rect) -> Rect {
        Rect::at(self.place(area.corner()), area.size() * self.zoom)
    }

    fn push_visible(&mut self, area: Rect, color: Color, draw: impl FnOnce(Rect) -> Draw) {
        let area = self.place_rect(area);
        if color.a > 0 && area.w > 0.0 && area.h > 0.0 && area.overlaps(Rect::at(Vec2::ZERO, self.size)) {
            self.push(draw(area));
        }
    }

    fn push(&mut self, draw: Draw) {
        if self.on_backdrop { &mut self.backdrop } else { &mut self.scene }.push(draw);
    }
}
