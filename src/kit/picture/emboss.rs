//! Turns a flat shape into lettering with a bevel, depth, an outline and a halo.

use glam::{IVec2, ivec2};

use super::{Bitmap, Color, palette};

pub struct Finish<'a> {
    /// Colours from the top of the shape to its bottom.
    pub face: &'a [Color],
    pub side: Color,
    pub depth: i32,
    pub halo: Color,
}

impl<'a> Finish<'a> {
    pub const fn new(face: &'a [Color], side: Color, depth: i32, halo: Color) -> Self {
        Self { face, side, depth, halo }
    }
}

const HALO_RADIUS: i32 = 3;

impl Finish<'_> {
    /// Paints `shape` onto a `target` of the same size. The face's colours span `rows`.
    pub(super) fn apply(&self, shape: &Bitmap, rows: std::ops::Range<i32>, target: &mut Bitmap) {
        let solid = |at| shape.get(at).a > 0;
        let filled: Vec<_> = shape.points().filter(|&at| solid(at)).collect();
        let steps = [ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1)];
        let rim: Vec<_> = filled.iter().filter(|&&at| steps.iter().any(|&step| !solid(at + step))).collect();

        let reach = if self.halo.a > 0 { HALO_RADIUS + 1 } else { 1 };
        let halo = |offset: IVec2| {
            let distance = offset.as_vec2().length();
            let strength = (1.0 - (distance - 1.0) / reach as f32).max(0.0).powi(2);
            (offset, if distance < 1.5 { palette::BLACK } else { self.halo.faded(strength) })
        };
        let offsets = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| ivec2(x, y)));
        for (offset, color) in offsets.map(halo).filter(|(_, color)| color.a > 0) {
            for at in rim.iter().flat_map(|&&at| [at + offset, at + offset + ivec2(0, self.depth)]) {
                if color.a > target.get(at).a {
                    target.set(at, color);
                }
            }
        }
        for down in (1..=self.depth).rev() {
            let side = self.side.darker(0.5 * down as f32 / self.depth as f32);
            rim.iter().for_each(|&&at| target.set(at + ivec2(0, down), side));
        }
        let faces: Vec<_> = (0..shape.size().y)
            .map(|y| Color::along(self.face, (y - rows.start) as f32 / (rows.len() - 1) as f32))
            .collect();
        for at in filled {
            let face = faces[at.y as usize];
            let lit = !solid(at - ivec2(0, 1)) || !solid(at - ivec2(1, 0));
            let shaded = !solid(at + ivec2(0, 1)) || !solid(at + ivec2(1, 0));
            let unlit = if shaded { face.darker(0.18) } else { face };
            target.set(at, if lit { face.lighter(0.65) } else { unlit });
        }
    }
}
