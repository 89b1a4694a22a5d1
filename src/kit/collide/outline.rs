//! Closed polygons, which need not be convex.

use crate::kit::Vec2;

const MOST_POINTS: usize = 12;

/// Points around an origin. The last is joined to the first.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    points: [Vec2; MOST_POINTS],
    count: usize,
    radius: f32,
}

impl Outline {
    /// # Panics
    /// With more than twelve points.
    pub fn new(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut outline = Self { points: [Vec2::ZERO; MOST_POINTS], count: 0, radius: 0.0 };
        for point in points {
            outline.points[outline.count] = point;
            outline.count += 1;
            outline.radius = outline.radius.max(point.length());
        }
        outline
    }

    /// How far its farthest point is from the origin.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    pub fn points(&self) -> &[Vec2] {
        &self.points[..self.count]
    }

    pub fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> + '_ {
        (0..self.count).map(|index| {
            (self.points[index], self.points[if index + 1 == self.count { 0 } else { index + 1 }])
        })
    }

    /// Turned so that its x axis lies along `forward`, a unit vector.
    pub fn facing(&self, forward: Vec2) -> Self {
        Self { points: self.points.map(|point| forward.rotate(point)), ..*self }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let crosses_rightward = |&(a, b): &(Vec2, Vec2)| {
            (a.y > point.y) != (b.y > point.y) && ((b - a).perp_dot(point - a) > 0.0) == (b.y > a.y)
        };
        self.edges().filter(crosses_rightward).count() % 2 == 1
    }

    /// The share of `motion` after which a point that starts at `from` is first inside.
    pub fn sweep_point(&self, from: Vec2, motion: Vec2) -> Option<f32> {
        if self.contains(from) {
            return Some(0.0);
        }
        let crossing = |(a, b): (Vec2, Vec2)| {
            let slant = motion.perp_dot(b - a);
            let (time, along) = ((a - from).perp_dot(b - a) / slant, (a - from).perp_dot(motion) / slant);
            ((0.0..=1.0).contains(&time) && (0.0..=1.0).contains(&along)).then_some(time)
        };
        self.edges().filter_map(crossing).reduce(f32::min)
    }

    /// Whether `other` meets this one at any moment as its origin goes from `from` by `motion`.
    pub fn sweep(&self, other: &Outline, from: Vec2, motion: Vec2) -> bool {
        other
            .edges()
            .any(|(a, b)| self.sweep_point(from + a, b - a).or(self.sweep_point(from + a, motion)).is_some())
            || self.points().iter().any(|&point| other.sweep_point(point - from, -motion).is_some())
    }
}
