//! The one pixel font, in capitals, in several sizes.

use std::collections::HashMap;
use std::sync::LazyLock;

use glam::{IVec2, Vec2, ivec2};
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::{Art, Bitmap, Color, Finish, Sprite, palette};

/// A glyph's box has room for accents above the capitals and for tails below.
const ABOVE: i32 = 3;
const CAP_HEIGHT: i32 = 7;
const BOX: IVec2 = ivec2(9, ABOVE + CAP_HEIGHT + 2);
const SPACE_WIDTH: i32 = 3;
const PLACEHOLDER: char = '\u{FFFD}';

struct Glyph {
    width: i32,
    shape: Bitmap,
}

static GLYPHS: LazyLock<HashMap<char, Glyph>> = LazyLock::new(|| parse(crate::asset!("font.txt")));

/// Each block of the file is a line of characters, then their drawings side by side.
fn parse(sheet: &str) -> HashMap<char, Glyph> {
    let mut glyphs = HashMap::from([(' ', Glyph { width: SPACE_WIDTH, shape: Bitmap::new(BOX) })]);
    for block in sheet.split("\n\n").skip(1) {
        let mut lines = block.lines();
        let mut heading = lines.next().expect("a block has a heading").split(' ');
        let top: i32 = heading.next().and_then(|row| row.parse().ok()).expect("a heading starts with a row");
        // An accent is written on a dotted circle, to keep it legible in the file.
        let letters: Vec<char> = heading.filter_map(|name| name.chars().last()).collect();
        for (line, y) in lines.zip(ABOVE + top..) {
            for (&letter, row) in letters.iter().zip(line.split(' ')) {
                let blank = || Glyph { width: row.len() as i32, shape: Bitmap::new(BOX) };
                let glyph = glyphs.entry(letter).or_insert_with(blank);
                assert_eq!(glyph.width, row.len() as i32, "the drawing of {letter} is ragged");
                row.match_indices('#')
                    .for_each(|(x, _)| glyph.shape.set(ivec2(x as i32, y), Color::UNTINTED));
            }
        }
    }
    glyphs
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Body,
    Large,
    Huge,
    Giant,
    /// Slanted and in chrome, for the cabinet's name. It takes no tint.
    Title,
    /// Slanted chrome at half the size.
    Marquee,
    /// Slanted chrome at three quarters of the size, for a tall stage.
    NarrowTitle,
}

const fn art(face: Face, paint: fn(&mut Bitmap, usize)) -> Art {
    let margins = 2 * face.margin();
    let lean = if face.is_chrome() { 2 * face.scale() } else { 0 };
    Art::new(BOX.x * face.scale() + margins + lean, BOX.y * face.scale() + margins, paint)
}

static FACES: [Art; 7] = [
    art(Face::Body, paint_body),
    art(Face::Large, |bitmap, letter| paint_enlarged(Face::Large, bitmap, letter)),
    art(Face::Huge, |bitmap, letter| paint_enlarged(Face::Huge, bitmap, letter)),
    art(Face::Giant, |bitmap, letter| paint_enlarged(Face::Giant, bitmap, letter)),
    art(Face::Title, |bitmap, letter| paint_enlarged(Face::Title, bitmap, letter)),
    art(Face::Marquee, |bitmap, letter| paint_enlarged(Face::Marquee, bitmap, letter)),
    art(Face::NarrowTitle, |bitmap, letter| paint_enlarged(Face::NarrowTitle, bitmap, letter)),
];

impl Face {
    const fn scale(self) -> i32 {
        [1, 2, 4, 8, 8, 4, 6][self as usize]
    }

    const fn margin(self) -> i32 {
        [0, 1, 1, 1, 4, 4, 4][self as usize]
    }

    const fn is_chrome(self) -> bool {
        matches!(self, Face::Title | Face::Marquee | Face::NarrowTitle)
    }

    /// The height of a capital.
    pub const fn height(self) -> f32 {
        (CAP_HEIGHT * self.scale()) as f32
    }

    pub(super) fn smaller(self) -> Option<Face> {
        match self {
            Face::Body => None,
            Face::Large => Some(Face::Body),
            Face::Huge | Face::Marquee => Some(Face::Large),
            Face::Giant => Some(Face::Huge),
            Face::Title => Some(Face::NarrowTitle),
            Face::NarrowTitle => Some(Face::Marquee),
        }
    }

    /// Gives `place` each glyph of `text` that fits in `max_width`, with the corner of its sprite
    /// from the top left of the capitals. Returns the width used.
    pub(super) fn lay_out(self, text: &str, max_width: f32, mut place: impl FnMut(Sprite, Vec2)) -> f32 {
        let scale = self.scale();
        let mut next = 0;
        let mut last_width = 0;
        let mut full = false;
        let mut add = |letter: char| {
            let (letter, glyph) = match GLYPHS.get(&letter) {
                Some(glyph) => (letter, glyph),
                None if is_combining_mark(letter) => return,
                None if letter.is_whitespace() => (' ', &GLYPHS[&' ']),
                None => (PLACEHOLDER, &GLYPHS[&PLACEHOLDER]),
            };
            let accent = is_combining_mark(letter);
            let x = if accent { next - 1 - (last_width + glyph.width) / 2 } else { next };
            full |= ((x + glyph.width) * scale) as f32 > max_width;
            if full {
                return;
            }
            if !accent {
                next = next + glyph.width + 1;
                last_width = glyph.width;
            }
            if letter != ' ' {
                let corner = ivec2(x, -ABOVE) * scale - self.margin();
                place(FACES[self as usize].sprite(letter as usize), corner.as_vec2());
            }
        };
        text.chars().flat_map(char::to_uppercase).for_each(|letter| decompose_canonical(letter, &mut add));
        ((next - 1).max(0) * scale) as f32
    }

    pub fn width(self, text: &str) -> f32 {
        self.lay_out(text, f32::INFINITY, |_, _| {})
    }
}

fn shape_of(letter: usize) -> &'static Bitmap {
    &GLYPHS[&char::from_u32(letter as u32).expect("sprites are numbered by character")].shape
}

/// White, to be tinted, over a shadow.
fn paint_body(bitmap: &mut Bitmap, letter: usize) {
    let shape = shape_of(letter);
    for at in shape.points().filter(|&at| shape.get(at).a > 0) {
        bitmap.set(at, Color::UNTINTED.darker(if at.y >= ABOVE + 4 { 0.1 } else { 0.0 }));
        bitmap.set(at + ivec2(0, 1), palette::BLACK);
    }
}

fn paint_enlarged(face: Face, bitmap: &mut Bitmap, letter: usize) {
    use palette::{AZURE, CYAN, DEEP, GOLD, MAGENTA, ORANGE, VIOLET, WHITE};
    const SILVER: &[Color] = &[Color::UNTINTED, Color::UNTINTED, Color::hex(0xB8B8C8)];
    const CHROME: &[Color] = &[
        AZURE,
        AZURE.mix(CYAN, 0.5),
        CYAN,
        CYAN.lighter(0.6),
        WHITE,
        VIOLET.mix(DEEP, 0.3),
        MAGENTA,
        ORANGE,
        GOLD,
        WHITE,
    ];

    let (scale, small) = (face.scale(), shape_of(letter));
    let top = ABOVE * scale + face.margin();
    let rows = top..top + CAP_HEIGHT * scale;
    let mut shape = Bitmap::new(bitmap.size());
    for source in small.points() {
        let bevels = CORNERS.map(|corner| is_stair(small, source, corner).then_some(corner));
        let is_solid = small.get(source).a > 0;
        for place in (0..scale * scale).filter(|_| is_solid || bevels != [None; 4]) {
            let within = ivec2(place % scale, place / scale);
            let depth = |corner: IVec2| {
                IVec2::select(corner.cmplt(IVec2::ZERO), within, scale - 1 - within).element_sum()
            };
            if is_solid || bevels.into_iter().flatten().any(|corner| depth(corner) < scale - 1) {
                let at = source * scale + within + face.margin();
                let lean = if face.is_chrome() { (rows.end - at.y).div_euclid(5) } else { 0 };
                shape.set(at + ivec2(lean, 0), Color::UNTINTED);
            }
        }
    }
    let finish = if face.is_chrome() {
        Finish::new(CHROME, VIOLET.darker(0.2), scale * 3 / 4, MAGENTA.faded(0.8))
    } else {
        Finish::new(SILVER, Color::hex(0x70708C), scale * 3 / 4, Color::CLEAR)
    };
    finish.apply(&shape, rows, bitmap);
}

const CORNERS: [IVec2; 4] = [ivec2(-1, -1), ivec2(1, -1), ivec2(-1, 1), ivec2(1, 1)];

/// Whether this corner of an empty pixel is filled in as the glyph is enlarged. Staircases become
/// clean diagonals, and true inside corners stay square.
fn is_stair(small: &Bitmap, at: IVec2, IVec2 { x, y }: IVec2) -> bool {
    let solid = |x, y| small.get(at + ivec2(x, y)).a > 0;
    solid(x, 0)
        && solid(0, y)
        && !(solid(x, y) && solid(x, -y) && solid(-x, y))
        && !solid(-x, 0)
        && !solid(0, -y)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters(text: &str) -> Vec<char> {
        let mut letters = Vec::new();
        Face::Body
            .lay_out(text, f32::INFINITY, |sprite, _| letters.extend(char::from_u32(sprite.id().1 as u32)));
        letters
    }

    #[test]
    fn ascii_and_european_names_need_no_placeholder() {
        let ascii: String = (' '..='~').collect();
        for text in
            [&ascii, "Café Ærø Łódź Straße İzmir Şişli Győr Čáslav Niño Þórð Œuvre ¡¿€£ Joe’s\u{A0}– Ąžuolas"]
        {
            assert!(!letters(text).contains(&PLACEHOLDER), "{text}");
        }
    }

    #[test]
    fn an_accent_sits_on_its_letter() {
        assert_eq!(letters("é"), ['E', '\u{301}']);
        assert_eq!(Face::Body.width("é"), Face::Body.width("e"));
    }

    #[test]
    fn a_missing_character_is_a_placeholder() {
        assert_eq!(letters("a語"), ['A', PLACEHOLDER]);
    }
}
