//! Where a grid of square cells lies on the stage.

use crate::kit::Vec2;
use crate::kit::cell::Cell;
use crate::kit::rect::Rect;

#[derive(Clone, Copy)]
pub struct Board {
    pub area: Rect,
    pub cell_pixels: f32,
}

impl Board {
    pub fn around(center: Vec2, size: Cell, cell_pixels: f32) -> Self {
        let pixels = size.as_vec2() * cell_pixels;
        Self { area: Rect::at((center - pixels / 2.0).floor(), pixels), cell_pixels }
    }

    /// The middle of a cell, on a whole pixel.
    pub fn center(self, at: Cell) -> Vec2 {
        (self.area.corner() + (at.as_vec2() + 0.5) * self.cell_pixels).floor()
    }

    pub fn cells(self, corner: Cell, size: Cell) -> Rect {
        Rect::at(self.area.corner() + corner.as_vec2() * self.cell_pixels, size.as_vec2() * self.cell_pixels)
    }
}
