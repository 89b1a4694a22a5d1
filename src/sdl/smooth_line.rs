//! Smooth lines for SDL's software renderer, which has only jagged ones.

use glam::Vec2;
use sdl2::rect::Point;

/// SDL draws a list of points in one colour, so a line's pixels are sorted into this many strengths.
const LEVELS: usize = 5;
/// Light adds up unevenly on a monitor, so two half-covered pixels need more than half each.
const STRENGTHS: [f32; LEVELS] = [0.3, 0.52, 0.7, 0.86, 1.0];

#[derive(Default)]
pub struct SmoothLine([Vec<Point>; LEVELS]);

impl SmoothLine {
    /// Wu's method: each step along the longer axis shares its light between the two nearest pixels.
    /// A pixel's middle is half a pixel in, and the last is left to the line that starts there.
    pub fn pixels(&mut self, from: Vec2, to: Vec2) -> impl Iterator<Item = (f32, &[Point])> {
        self.0.iter_mut().for_each(Vec::clear);
        let is_steep = (to.y - from.y).abs() > (to.x - from.x).abs();
        let [a, b] = [from, to].map(|end| if is_steep { Vec2::new(end.y, end.x) } else { end });
        let (a, b) = if a.x <= b.x { (a, b) } else { (b, a) };
        let slope = (b.y - a.y) / (b.x - a.x).max(1e-3);
        let first = a.x.round() as i32;
        for along in first..(b.x.round() as i32).max(first + 1) {
            let place = a.y + slope * (along as f32 + 0.5 - a.x) - 0.5;
            let parts = (place * LEVELS as f32).round() as i32;
            let (across, spilt) = (parts.div_euclid(LEVELS as i32), parts.rem_euclid(LEVELS as i32) as usize);
            let point = |across| if is_steep { Point::new(across, along) } else { Point::new(along, across) };
            self.0[LEVELS - 1 - spilt].push(point(across));
            if spilt > 0 {
                self.0[spilt - 1].push(point(across + 1));
            }
        }
        STRENGTHS.into_iter().zip(self.0.iter().map(Vec::as_slice)).filter(|(_, points)| !points.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn a_line_is_sharp_along_a_row_and_shared_between_two() {
        let column = |y: f32| {
            let mut line = SmoothLine::default();
            let lit = line.pixels(vec2(0.0, y), vec2(1.0, y));
            lit.map(|(strength, points)| (points[0].y, strength)).collect::<Vec<_>>()
        };
        assert_eq!(column(3.5), [(3, 1.0)]);
        assert_eq!(column(3.9), [(4, 0.52), (3, 0.7)]);
    }
}
