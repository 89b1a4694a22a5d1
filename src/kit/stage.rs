//! The three shapes that the picture comes in.

use glam::{Vec2, vec2};

use super::rect::Rect;

/// What a game or a screen draws on, scoreboard included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    Wide,
    #[default]
    Standard,
    Tall,
}

impl Stage {
    pub const ALL: [Stage; 3] = [Stage::Wide, Stage::Standard, Stage::Tall];
    pub const NAMES: [&str; 3] = ["wide", "standard", "tall"];

    /// The one that fills the most of a screen.
    pub fn fitting(screen: Vec2) -> Self {
        let filled =
            |stage: &Stage| stage.size().element_product() * (screen / stage.size()).min_element().powi(2);
        Self::ALL.into_iter().max_by(|a, b| filled(a).total_cmp(&filled(b))).unwrap_or_default()
    }

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Its own of three values: for wide, standard and tall.
    pub const fn pick<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }

    pub const fn size(self) -> Vec2 {
        self.pick([vec2(640.0, 360.0), vec2(480.0, 360.0), vec2(360.0, 480.0)])
    }

    pub const fn area(self) -> Rect {
        Rect::at(Vec2::ZERO, self.size())
    }

    /// The strip along the top that the scoreboard takes.
    pub const fn header(self) -> Rect {
        Rect { h: self.pick([30.0, 30.0, 58.0]), ..self.area() }
    }

    /// What the scoreboard leaves for play.
    pub const fn field(self) -> Rect {
        let (area, header) = (self.area(), self.header());
        Rect { y: header.h, h: area.h - header.h, ..area }
    }

    /// Where it lies in a view of this size.
    pub fn corner_in(self, view: Vec2) -> Vec2 {
        ((view - self.size()) / 2.0).floor()
    }
}
