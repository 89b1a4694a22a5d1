//! Logos and large sprites, drawn as pen strokes in a text file and embossed.
//!
//! A line of the file is a stroke (`x,y x,y ...`) or a command for the strokes that follow:
//! `at x,y` (their origin), `pen WIDTH`, `slant RUN` (per pixel of height), `ink N` (a finish)
//! or `mirror` (about the middle). `fill` before a stroke closes it and fills it in.

use glam::{Vec2, ivec2, vec2};

use super::{Bitmap, Color, Finish};
use crate::kit::collide::Outline;

pub fn paint(bitmap: &mut Bitmap, drawing: &str, finishes: &[Finish]) {
    let mut shapes = vec![Bitmap::new(bitmap.size()); finishes.len()];
    let mut origin = Vec2::ZERO;
    let mut pen = 1.0;
    let mut slant = 0.0;
    let mut ink = 0;
    let mirrored = drawing.lines().any(|line| line == "mirror");
    for line in drawing.lines().filter(|line| !line.is_empty() && !line.starts_with('#') && *line != "mirror")
    {
        let placed = |text: &str| -> Vec<_> {
            text.split(' ').map(point).map(|p| origin + p - Vec2::X * p.y * slant).collect()
        };
        match line.split_once(' ') {
            Some(("at", place)) => origin = point(place),
            Some(("pen", width)) => pen = number(width),
            Some(("slant", run)) => slant = number(run),
            Some(("ink", index)) => ink = number(index) as usize,
            Some(("fill", points)) => {
                let (outline, shape) = (Outline::new(placed(points)), &mut shapes[ink]);
                shape
                    .points()
                    .filter(|at| outline.contains(at.as_vec2() + 0.5))
                    .for_each(|at| shape.set(at, Color::UNTINTED));
            }
            _ => placed(line)
                .array_windows()
                .for_each(|&[from, to]| stroke(&mut shapes[ink], from, to, pen / 2.0)),
        }
    }
    for shape in shapes.iter_mut().filter(|_| mirrored) {
        for at in shape.points() {
            if shape.get(at).a > 0 {
                shape.set(ivec2(shape.size().x - 1 - at.x, at.y), Color::UNTINTED);
            }
        }
    }
    for (shape, finish) in shapes.iter().zip(finishes) {
        let mut rows = shape.points().filter(|&at| shape.get(at).a > 0).map(|at| at.y);
        let top = rows.next().expect("every finish of a logo is used");
        finish.apply(shape, top..rows.last().unwrap_or(top) + 1, bitmap);
    }
}

fn stroke(shape: &mut Bitmap, from: Vec2, to: Vec2, radius: f32) {
    let (low, high) = ((from.min(to) - radius).floor().as_ivec2(), (from.max(to) + radius).ceil().as_ivec2());
    for at in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| ivec2(x, y))) {
        let middle = at.as_vec2() + 0.5;
        let along = ((middle - from).dot(to - from) / from.distance_squared(to).max(0.01)).clamp(0.0, 1.0);
        if middle.distance(from.lerp(to, along)) <= radius {
            shape.set(at, Color::UNTINTED);
        }
    }
}

pub(super) fn number(text: &str) -> f32 {
    text.parse().unwrap_or_else(|_| panic!("{text:?} in a drawing is not a number"))
}

pub(super) fn point(text: &str) -> Vec2 {
    let (x, y) = text.split_once(',').unwrap_or_else(|| panic!("{text:?} in a drawing is not a point"));
    vec2(number(x), number(y))
}
