//! Writing on a frame.

use std::fmt::{Display, Write};

use glam::{Vec2, vec2};

use super::{Blend, Color, Face, Frame};
use crate::kit::rect::Rect;

/// How text is written. Its position is the top of the capitals, at their left unless aligned.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    color: Color,
    face: Face,
    /// The share of the text that lies left of its position.
    anchor: f32,
    max_width: f32,
    max_lines: u32,
}

impl Pen {
    pub const fn left(color: Color) -> Self {
        Self { color, face: Face::Body, anchor: 0.0, max_width: f32::INFINITY, max_lines: u32::MAX }
    }

    pub const fn center(color: Color) -> Self {
        Self { anchor: 0.5, ..Self::left(color) }
    }

    pub const fn right(color: Color) -> Self {
        Self { anchor: 1.0, ..Self::left(color) }
    }

    pub const fn face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub const fn large(self) -> Self {
        self.face(Face::Large)
    }

    pub const fn huge(self) -> Self {
        self.face(Face::Huge)
    }

    /// A paragraph stops after this many.
    pub const fn lines(self, max_lines: u32) -> Self {
        Self { max_lines, ..self }
    }

    /// Text that is wider than this takes a smaller face, or a narrow one, and as a last resort is cut.
    pub const fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }
}

impl Frame {
    /// Returns the area that the capitals cover.
    pub fn text(&mut self, at: Vec2, pen: Pen, text: impl Display) -> Rect {
        self.lifted_text(at, pen, text, |_| 0.0)
    }

    /// Writes with the nth glyph raised by `lift(n)`.
    pub fn lifted_text(&mut self, at: Vec2, pen: Pen, text: impl Display, lift: impl Fn(u32) -> f32) -> Rect {
        let mut words = std::mem::take(&mut self.words);
        let start = words.len();
        write!(words, "{text}").expect("a String takes any text");
        let text = &words[start..];

        let (mut face, mut width) = (pen.face, pen.face.width(text));
        while let Some(smaller) = face.smaller().filter(|_| width > pen.max_width) {
            face = smaller;
            width = smaller.width(text);
        }
        let width = width.min(pen.max_width);
        let stretch = vec2(1.0, if face == Face::Body && pen.face != Face::Body { 2.0 } else { 1.0 });
        let height = face.height() * stretch.y;
        let corner = at + vec2(-(width * pen.anchor).floor(), ((pen.face.height() - height) / 2.0).floor());
        let mut count = 0;
        face.lay_out(text, pen.max_width, |sprite, offset| {
            let area = Rect::at(corner + offset * stretch - vec2(0.0, lift(count)), sprite.size() * stretch);
            self.stretched(sprite, area, pen.color, Blend::Cover);
            count += 1;
        });

        let area = Rect::at(corner, vec2(width, height));
        self.labels.push((start..words.len(), self.place_rect(area)));
        self.words = words;
        area
    }

    /// How wide `text` would be.
    pub fn measure(&mut self, face: Face, text: impl Display) -> f32 {
        let start = self.words.len();
        write!(self.words, "{text}").expect("a String takes any text");
        let width = face.width(&self.words[start..]);
        self.words.truncate(start);
        width
    }

    /// Breaks `text` at spaces to fit the pen's width. Returns the height used.
    pub fn paragraph(&mut self, at: Vec2, pen: Pen, text: &str) -> f32 {
        let line_height = pen.face.height() + 4.0;
        let (mut rest, mut height) = (text, 0.0);
        while !rest.is_empty() && height < line_height * pen.max_lines as f32 {
            let mut breaks = rest.match_indices(' ').map(|(end, _)| end).chain([rest.len()]);
            let first = breaks.next().unwrap_or(rest.len());
            let end = breaks
                .take_while(|&end| pen.face.width(&rest[..end]) <= pen.max_width)
                .last()
                .unwrap_or(first);
            self.text(at + vec2(0.0, height), pen, &rest[..end]);
            rest = rest[end..].trim_start();
            height += line_height;
        }
        height
    }

    /// Each piece of text on the frame and where it is, so that tests can read the screen.
    pub fn labels(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.labels.iter().map(|(range, area)| (&self.words[range.clone()], *area))
    }
}
