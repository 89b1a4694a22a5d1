//! The grid behind Arcade's field: a net of springs that shots and blasts push about.

use crate::kit::prelude::*;

const ROUGH_PITCH: f32 = 24.0;
/// A knot that has moved less than this is drawn as still, which is far cheaper.
const STILL: f32 = 0.3;

#[derive(Clone, Copy, Default)]
struct Knot {
    shift: Vec2,
    velocity: Vec2,
}

#[derive(Default)]
pub struct Grid {
    knots: Vec<Knot>,
    count: Cell,
    pitch: Vec2,
}

impl Grid {
    pub fn fit(&mut self, size: Vec2) {
        self.count = (size / ROUGH_PITCH).round().as_ivec2() + 1;
        self.pitch = size / (self.count - 1).as_vec2();
        self.knots.resize(self.count.element_product() as usize, Knot::default());
    }

    fn index(&self, at: Cell) -> usize {
        (at.y * self.count.x + at.x) as usize
    }

    /// In the middle of a pixel, so that a still line is sharp.
    fn home(&self, at: Cell) -> Vec2 {
        (at.as_vec2() * self.pitch).floor() + 0.5
    }

    /// Throws the knots within `reach` outward, or inward if `force` is negative. The rim is fixed.
    pub fn push(&mut self, center: Vec2, reach: f32, force: f32) {
        let low = ((center - reach) / self.pitch).ceil().as_ivec2().max(Cell::ONE);
        let high = ((center + reach) / self.pitch).as_ivec2().min(self.count - 2);
        for at in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| cell(x, y))) {
            let (away, index) = (self.home(at) - center, self.index(at));
            self.knots[index].velocity +=
                away.normalize_or_zero() * force * (1.0 - away.length() / reach).max(0.0);
        }
    }

    pub fn tick(&mut self) {
        let across = self.count.x as usize;
        for at in (1..self.count.y - 1).flat_map(|y| (1..across as i32 - 1).map(move |x| cell(x, y))) {
            let index = self.index(at);
            let around: Vec2 = [index - 1, index + 1, index - across, index + across]
                .iter()
                .map(|&other| self.knots[other].shift)
                .sum();
            let knot = &mut self.knots[index];
            knot.velocity = (knot.velocity + 0.012 * around - 0.058 * knot.shift) * 0.93;
        }
        self.knots
            .iter_mut()
            .for_each(|knot| knot.shift = (knot.shift + knot.velocity).clamp_length_max(22.0));
    }

    pub fn draw(&self, color: Color, frame: &mut Frame) {
        if self.knots.is_empty() {
            return;
        }
        for (along, across) in [(Cell::X, Cell::Y), (Cell::Y, Cell::X)] {
            for line in 1..self.count.dot(across) - 1 {
                self.draw_line(across * line, along, color, frame);
            }
        }
    }

    /// A run of still knots is one thin rectangle. The rest glow as they are stretched.
    fn draw_line(&self, start: Cell, along: Cell, color: Color, frame: &mut Frame) {
        const AT_REST: f32 = 0.2;
        let (last, mut still_from) = (self.count.dot(along) - 1, start);
        for step in 0..=last {
            let [from, to] = [step, (step + 1).min(last)].map(|step| start + along * step);
            let [a, b] = [from, to].map(|at| self.knots[self.index(at)].shift);
            let stretch = a.length().max(b.length());
            if stretch >= STILL || step == last {
                let run =
                    Rect::spanning(self.home(still_from) - 0.5, self.home(from) + 0.5 - along.as_vec2());
                frame.light(run, color.faded(AT_REST));
                still_from = to;
            }
            if stretch >= STILL {
                frame.line(
                    self.home(from) + a,
                    self.home(to) + b,
                    color.faded(AT_REST + (stretch / 40.0).min(0.18)),
                );
            }
        }
    }
}
