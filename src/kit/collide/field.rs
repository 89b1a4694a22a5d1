//! A field whose opposite edges are joined.

use crate::kit::{Vec2, vec2};

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub size: Vec2,
}

impl Field {
    pub fn center(self) -> Vec2 {
        self.size / 2.0
    }

    pub fn wrap(self, at: Vec2) -> Vec2 {
        at - self.size * (at / self.size).floor()
    }

    /// The shortest way from one point to another, which may be across an edge.
    pub fn offset(self, from: Vec2, to: Vec2) -> Vec2 {
        self.wrap(to - from + self.size / 2.0) - self.size / 2.0
    }

    /// Each place where a thing of this radius shows: twice across an edge, four times at a corner.
    pub fn images(self, at: Vec2, radius: f32) -> impl Iterator<Item = Vec2> {
        let at = self.wrap(at);
        let other = at + self.size * (self.size / 2.0 - at).signum();
        let shows = move |image: &Vec2| {
            image.min_element() >= -radius && (*image - self.size).max_element() <= radius
        };
        [at, vec2(other.x, at.y), vec2(at.x, other.y), other].into_iter().filter(shows)
    }
}
