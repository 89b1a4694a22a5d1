//! Sprites. Each is painted into a bitmap the first time that it is shown.

use glam::{IVec2, Vec2, ivec2};

use super::{Color, palette};

/// A family of equally sized pictures. It lives in a `static`, whose address names it.
pub struct Art {
    size: IVec2,
    paint: fn(&mut Bitmap, usize),
}

impl Art {
    pub const fn new(width: i32, height: i32, paint: fn(&mut Bitmap, usize)) -> Self {
        Self { size: ivec2(width, height), paint }
    }

    pub fn size(&self) -> Vec2 {
        self.size.as_vec2()
    }

    pub const fn sprite(&'static self, index: usize) -> Sprite {
        Sprite { art: self, index }
    }
}

#[derive(Clone, Copy)]
pub struct Sprite {
    art: &'static Art,
    index: usize,
}

impl Sprite {
    pub fn size(self) -> Vec2 {
        self.art.size()
    }

    pub fn id(self) -> (usize, usize) {
        (std::ptr::from_ref(self.art).addr(), self.index)
    }

    pub fn bitmap(self) -> Bitmap {
        let mut bitmap = Bitmap::new(self.art.size);
        (self.art.paint)(&mut bitmap, self.index);
        bitmap
    }
}

impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl std::fmt::Debug for Sprite {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "sprite {} of {}", self.index, self.art.size)
    }
}

#[derive(Clone)]
pub struct Bitmap {
    size: IVec2,
    pixels: Vec<Color>,
}

impl Bitmap {
    pub fn new(size: IVec2) -> Self {
        Self { size, pixels: vec![Color::CLEAR; size.element_product() as usize] }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    /// Red, green, blue and opacity for each pixel.
    pub fn bytes(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|color| [color.r, color.g, color.b, color.a]).collect()
    }

    pub fn points(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
    }

    fn index(&self, at: IVec2) -> Option<usize> {
        (at.min_element() >= 0 && at.cmplt(self.size).all()).then(|| (at.y * self.size.x + at.x) as usize)
    }

    /// Clear beyond the edges.
    pub fn get(&self, at: IVec2) -> Color {
        self.index(at).map_or(Color::CLEAR, |index| self.pixels[index])
    }

    /// Does nothing beyond the edges.
    pub fn set(&mut self, at: IVec2, color: Color) {
        if let Some(index) = self.index(at) {
            self.pixels[index] = color;
        }
    }

    /// Sets every pixel from the position of its middle, measured from the bitmap's middle.
    pub fn shade(&mut self, color_at: impl Fn(Vec2) -> Color) {
        for at in self.points() {
            self.set(at, color_at(at.as_vec2() + 0.5 - self.size.as_vec2() / 2.0));
        }
    }

    /// Paints, centred, the drawing that follows the line `= name` in a sprite sheet. The digits
    /// `1` (darkest) to `5` are shades of `tint`; [`ink`] has the other letters. A row that
    /// ends in `|` is mirrored there.
    pub fn stamp(&mut self, sheet: &str, name: &str, tint: Color) {
        let rows = sheet.lines().skip_while(|line| line.strip_prefix("= ") != Some(name)).skip(1);
        let unfold = |row: &str| {
            row.strip_suffix('|').map_or(row.into(), |half| half.chars().chain(half.chars().rev()).collect())
        };
        let rows: Vec<String> = rows.take_while(|line| !line.is_empty()).map(unfold).collect();
        let width = rows.first().unwrap_or_else(|| panic!("no sprite is named {name}")).len();
        let corner = (self.size - ivec2(width as i32, rows.len() as i32)) / 2;
        for (row, y) in rows.iter().zip(0..) {
            assert_eq!(row.len(), width, "row {y} of sprite {name} is ragged");
            for (letter, x) in row.chars().zip(0..).filter(|&(letter, _)| letter != '.') {
                self.set(corner + ivec2(x, y), ink(letter, tint));
            }
        }
    }

    /// Turns it clockwise about its middle.
    pub fn rotate(&mut self, turns: f32) {
        let (before, back) = (self.clone(), Vec2::from_angle(-turns * std::f32::consts::TAU));
        self.shade(|at| before.get((back.rotate(at) + before.size.as_vec2() / 2.0).floor().as_ivec2()));
    }

    /// Swaps left and right.
    pub fn flip(&mut self) {
        self.pixels.chunks_mut(self.size.x as usize).for_each(<[Color]>::reverse);
    }
}

fn ink(letter: char, tint: Color) -> Color {
    match letter {
        '1' => tint.darker(0.66),
        '2' => tint.darker(0.36),
        '3' => tint,
        '4' => tint.lighter(0.35),
        '5' => tint.lighter(0.7),
        'k' => palette::BLACK,
        'p' => palette::PANEL,
        'e' => palette::EDGE,
        's' => palette::STEEL,
        'm' => palette::MIST,
        'w' => palette::WHITE,
        'c' => palette::CYAN,
        'r' => palette::RED,
        'o' => palette::ORANGE,
        'y' => palette::GOLD,
        'g' => palette::GREEN,
        _ => panic!("no ink is named {letter}"),
    }
}
