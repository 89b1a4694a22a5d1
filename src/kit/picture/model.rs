//! Large sprites, built from solid parts and shaded as if lit from the top left.
//!
//! A drawing follows the line `= name` in a sheet, and `docs/assets.md` describes it. Since the parts
//! are turned before they are shaded, a sprite is as sharp at any angle or size.

use glam::{IVec2, Vec2, ivec2, vec2, vec3};

use super::logo::{number, point};
use super::{Bitmap, Color, palette};

/// How deep a part's rounded edge is, at the most.
const BEVEL: f32 = 5.0;

/// How a drawing is posed and coloured.
#[derive(Clone, Copy)]
pub struct Pose {
    /// The colours of the inks `main`, `trim` and `lamp`.
    pub inks: [Color; 3],
    /// Clockwise.
    pub turns: f32,
    pub scale: Vec2,
    /// From -1 to 1: how far its hinged parts have swung.
    pub swing: f32,
}

impl Pose {
    pub const fn new(inks: [Color; 3]) -> Self {
        Self { inks, turns: 0.0, scale: Vec2::ONE, swing: 0.0 }
    }
}

enum Shape {
    Oval { center: Vec2, across: Vec2, radii: Vec2 },
    Rod { points: Vec<Vec2>, radius: f32 },
    Plate(Vec<Vec2>),
}

impl Shape {
    /// Negative inside.
    fn distance(&self, at: Vec2) -> f32 {
        let to_edge = |a: Vec2, b: Vec2| {
            at.distance_squared(
                a.lerp(b, ((at - a).dot(b - a) / a.distance_squared(b).max(0.01)).clamp(0.0, 1.0)),
            )
        };
        match self {
            &Shape::Oval { center, across, radii } => {
                let own = vec2((at - center).dot(across), (at - center).perp_dot(across)) / radii;
                let steepness = (own.normalize_or(Vec2::X) / radii).length();
                (own.length() - 1.0) / steepness
            }
            Shape::Rod { points, radius } => {
                points.array_windows().map(|&[a, b]| to_edge(a, b)).fold(f32::MAX, f32::min).sqrt() - radius
            }
            Shape::Plate(points) => {
                let edges = || points.iter().zip(points.iter().cycle().skip(1)).map(|(&a, &b)| (a, b));
                let crosses = |&(a, b): &(Vec2, Vec2)| {
                    (a.y > at.y) != (b.y > at.y) && ((b - a).perp_dot(at - a) > 0.0) == (b.y > a.y)
                };
                let distance = edges().map(|(a, b)| to_edge(a, b)).fold(f32::MAX, f32::min).sqrt();
                if edges().filter(crosses).count() % 2 == 1 { -distance } else { distance }
            }
        }
    }

    /// Its corners, and how deep its rounded edge is.
    fn extent(&self) -> (Vec2, Vec2, f32) {
        let (points, margin, bevel) = match self {
            Shape::Oval { center, radii, .. } => {
                (std::slice::from_ref(center), radii.max_element(), radii.min_element())
            }
            Shape::Rod { points, radius } => (&points[..], *radius, *radius),
            Shape::Plate(points) => (&points[..], 0.0, 2.2),
        };
        let corners =
            points.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        (corners.0 - margin, corners.1 + margin, bevel.min(BEVEL + 0.5 * bevel))
    }

    /// It casts a thin shadow on what is already there, and a lamp glows from its middle.
    fn paint(&self, bitmap: &mut Bitmap, color: Color, is_lamp: bool) {
        let (low, high, bevel) = self.extent();
        let (first, last) = (low.floor().as_ivec2() - 2, high.ceil().as_ivec2() + 2);
        for pixel in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
            let at = pixel.as_vec2() + 0.5;
            let distance = self.distance(at);
            if distance > 1.8 {
                continue;
            }
            let outward = (vec2(self.distance(at + vec2(0.3, 0.0)), self.distance(at + vec2(0.0, 0.3)))
                - distance)
                .normalize_or_zero();
            if distance > 0.0 {
                let is_shaded = distance < 0.75 + 0.7 * outward.element_sum().max(0.0);
                if is_shaded && !is_lamp {
                    bitmap.set(pixel, bitmap.get(pixel).darker(0.55));
                }
                continue;
            }
            let slope = (1.0 + distance / bevel).max(0.0);
            let normal = (outward * slope).extend((1.0 - slope * slope).sqrt());
            let falloff = 0.3 * (0.5 - (at.y - low.y) / (high.y - low.y));
            let shade = match normal.dot(vec3(-0.5, -0.62, 0.6)) + falloff {
                _ if is_lamp => color.lighter(if slope < 0.45 { 0.75 } else { 0.1 }),
                1.02.. => color.lighter(0.72),
                0.78.. => color.lighter(0.3),
                0.52.. => color,
                0.2.. => color.darker(0.25),
                -0.15.. => color.darker(0.48),
                _ => color.darker(0.66),
            };
            bitmap.set(pixel, shade);
        }
    }
}

/// Paints the drawing about the middle of the bitmap, with a black outline.
pub fn paint(bitmap: &mut Bitmap, sheet: &str, name: &str, pose: Pose) {
    let lines = sheet.lines().skip_while(|line| line.strip_prefix("= ") != Some(name)).skip(1);
    let (middle, turn) =
        (bitmap.size().as_vec2() / 2.0, Vec2::from_angle(pose.turns * std::f32::consts::TAU));
    let mut hinge = (Vec2::ZERO, Vec2::X);
    let mut copies = vec![(Vec2::X, 1.0), (Vec2::X, -1.0)];
    for line in lines.take_while(|line| !line.is_empty()) {
        let words: Vec<_> = line.split(' ').collect();
        let (ink, kind, rest) = match words[..] {
            ["hinge", at, angle] => {
                hinge = (point(at), Vec2::from_angle(number(angle).to_radians() * pose.swing));
                continue;
            }
            ["fixed"] => {
                hinge = (Vec2::ZERO, Vec2::X);
                continue;
            }
            ["round", count] => {
                let step = std::f32::consts::TAU / number(count);
                copies = (0..number(count) as u32)
                    .map(|copy| (Vec2::from_angle(step * copy as f32), 1.0))
                    .collect();
                continue;
            }
            [ink, kind, ref rest @ ..] => (ink, kind, rest),
            _ => panic!("{line:?} in {name} is no part"),
        };
        let mut painted_at = None;
        for &(round, side) in &copies {
            let place = |text: &str| {
                let hinged = hinge.0 + hinge.1.rotate(point(text) - hinge.0);
                middle + turn.rotate(round.rotate(hinged) * vec2(side, 1.0) * pose.scale)
            };
            let shape = match (kind, rest) {
                ("oval", &[center, radii]) => {
                    let across = turn.rotate(round.rotate(hinge.1) * vec2(side, 1.0));
                    Shape::Oval { center: place(center), across, radii: point(radii) * pose.scale }
                }
                ("rod", &[width, ref points @ ..]) => Shape::Rod {
                    points: points.iter().map(|at| place(at)).collect(),
                    radius: number(width) / 2.0 * pose.scale.y,
                },
                ("plate", points) => Shape::Plate(points.iter().map(|at| place(at)).collect()),
                // Half of a plate that crosses the middle.
                ("hull", points) => {
                    let mirrored = points.iter().rev().map(|at| place(&format!("-{at}")));
                    Shape::Plate(points.iter().map(|at| place(at)).chain(mirrored).collect())
                }
                _ => panic!("{line:?} in {name} is no part"),
            };
            // A part that is its own copy is painted once, or it would shade itself.
            let center = shape.extent().0.midpoint(shape.extent().1);
            if painted_at.replace(center).is_none_or(|last: Vec2| last.distance(center) > 0.1) {
                shape.paint(bitmap, color(ink, pose), ink == "lamp" || ink == "fire");
            }
        }
    }
    assert!(bitmap.pixels().iter().any(|pixel| pixel.a > 0), "no drawing is named {name}");
    outline(bitmap);
}

fn outline(bitmap: &mut Bitmap) {
    let solid = bitmap.clone();
    let is_beside = |at: IVec2| {
        [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].iter().any(|&step| solid.get(at + step).a > 0)
    };
    solid
        .points()
        .filter(|&at| solid.get(at).a == 0 && is_beside(at))
        .for_each(|at| bitmap.set(at, palette::BLACK));
}

fn color(ink: &str, pose: Pose) -> Color {
    match ink {
        "main" => pose.inks[0],
        "deep" => pose.inks[0].darker(0.4),
        "trim" => pose.inks[1],
        "lamp" => pose.inks[2],
        "fire" => palette::ORANGE,
        "pale" => palette::MIST.lighter(0.45),
        "metal" => palette::STEEL.mix(palette::MIST, 0.3),
        "dark" => palette::EDGE.darker(0.25),
        "black" => palette::NIGHT,
        _ => panic!("no ink is named {ink}"),
    }
}
