//! The logo and the sprites.

use std::f32::consts::TAU;

use super::super::rules::creature::Species;
use super::super::rules::food::Kind;
use crate::kit::picture::model::Pose;
use crate::kit::picture::palette::{
    AZURE, BLACK, CYAN, GOLD, GREEN, MAGENTA, MIST, ORANGE, RED, VIOLET, WHITE,
};
use crate::kit::prelude::*;

const SHEET: &str = crate::asset!("snake/sprites.txt");
pub const MODELS: &str = crate::asset!("snake/models.txt");
pub const THICKEST: usize = 8;
const HEAD_ANGLES: usize = 16;

pub static LOGO: Art = Art::new(300, 64, |bitmap, _| {
    const FINISHES: &[Finish] = &[
        Finish::new(&[RED, RED], RED, 0, Color::CLEAR),
        Finish::new(
            &[GOLD.lighter(0.5), GREEN, GREEN.darker(0.1), CYAN.darker(0.3)],
            GREEN.darker(0.55),
            3,
            GREEN,
        ),
        Finish::new(&[ORANGE, RED, RED.darker(0.2)], RED.darker(0.5), 2, RED),
        Finish::new(&[WHITE, WHITE], WHITE, 0, Color::CLEAR),
        Finish::new(&[GREEN.darker(0.75), GREEN.darker(0.75)], BLACK, 0, Color::CLEAR),
    ];
    logo::paint(bitmap, crate::asset!("snake/logo.txt"), FINISHES);
});

/// Lit from the top left, in four flat shades. `outward` is 0 in the middle and 1 at the rim.
fn rounded(color: Color, at: Vec2, outward: f32) -> Color {
    match at.normalize_or_zero().dot(vec2(0.5, 0.85)) * outward {
        ..-0.42 => color.lighter(0.4),
        ..0.25 => color,
        ..0.6 => color.darker(0.2),
        _ => color.darker(0.42),
    }
}

/// A body is these discs, overlapping like scales: plain, banded, and the outline beneath them.
static SCALES: Art = Art::new(20, 20, |bitmap, index| {
    let seat = Seat::ALL[index % 4];
    let kind = index / 4 % 3;
    let radius = (index / 12) as f32;
    let color = [seat.color(), seat.color(), BLACK][kind];
    bitmap.shade(|at| match at.length() / (radius + if kind == 2 { 1.2 } else { 0.2 }) {
        1.0.. => Color::CLEAR,
        _ if kind == 2 => color,
        // A band across the whole body would flash as it passed.
        ..0.4 if kind == 1 => color.darker(0.45),
        outward => rounded(color, at, outward),
    });
});

#[derive(Clone, Copy)]
pub enum Scale {
    Plain,
    Band,
    Outline,
}

impl Scale {
    pub fn of(is_outline: bool, is_banded: bool) -> Self {
        let fill = if is_banded { Self::Band } else { Self::Plain };
        if is_outline { Self::Outline } else { fill }
    }
}

pub fn scale(seat: Seat, kind: Scale, radius: usize) -> Sprite {
    SCALES.sprite(seat.index() + 4 * kind as usize + 12 * radius.clamp(2, THICKEST))
}

/// From the middle of the head, with x forward.
pub const EYES: [Vec2; 2] = [vec2(0.5, -4.2), vec2(0.5, 4.2)];

/// The pupils are left out, to be drawn looking at something.
static HEADS: Art = Art::new(24, 24, |bitmap, index| {
    let (color, mouth_open) = (Seat::ALL[index % 4].color().lighter(0.1), index / 4 % 2 == 1);
    let unturn = Vec2::from_angle(-((index / 8) as f32) / HEAD_ANGLES as f32 * TAU);
    bitmap.shade(|at| {
        let own = unturn.rotate(at);
        let outward = (own / vec2(if own.x > 0.0 { 9.6 } else { 7.0 }, 7.6 - 0.12 * own.x.max(0.0))).length();
        let from_eye = EYES.map(|eye| own.distance(eye)).into_iter().fold(f32::MAX, f32::min);
        let in_jaws = if mouth_open { (own.x - 3.0) * 0.75 - own.y.abs() } else { -9.0 };
        match () {
            () if from_eye < 3.1 => WHITE,
            () if from_eye < 4.0 => BLACK,
            () if outward > 1.13 || in_jaws > 2.2 => Color::CLEAR,
            () if outward > 1.0 => BLACK,
            () if in_jaws > 0.0 => RED.darker(0.35),
            () if vec2(own.x - 7.0, own.y.abs() - 1.8).length() < 0.8 => color.darker(0.7),
            () => rounded(color, at, outward),
        }
    });
});

/// The head nearest to facing `forward`, and the way that it really faces.
pub fn head(seat: Seat, forward: Vec2, mouth_open: bool) -> (Sprite, Vec2) {
    let angle = (forward.to_angle() / TAU * HEAD_ANGLES as f32).round().rem_euclid(HEAD_ANGLES as f32);
    let sprite = HEADS.sprite(seat.index() + 4 * usize::from(mouth_open) + 8 * angle as usize);
    (sprite, Vec2::from_angle(angle / HEAD_ANGLES as f32 * TAU))
}

static FOOD: Art = Art::new(16, 16, |bitmap, index| {
    let kind = Kind::ALL[index];
    let name = format!("{kind:?}").to_lowercase();
    match kind {
        Kind::Berry | Kind::Coin => {
            model::paint(bitmap, MODELS, &name, Pose::new([food_color(kind), GREEN, WHITE]))
        }
        _ => bitmap.stamp(SHEET, &name, food_color(kind)),
    }
});

pub fn food(kind: Kind) -> Sprite {
    FOOD.sprite(kind as usize)
}

pub fn food_color(kind: Kind) -> Color {
    match kind {
        Kind::Apple => RED,
        Kind::Scrap | Kind::Coin => GOLD,
        Kind::Berry => RED.lighter(0.25),
        Kind::Mouse => WHITE,
        Kind::Cherries => VIOLET.mix(MAGENTA, 0.5),
        Kind::Melon => GREEN,
        Kind::Chili => ORANGE,
        Kind::Ice => CYAN.mix(AZURE, 0.2),
        Kind::Heart => MAGENTA,
    }
}

static EGGS: Art = Art::new(16, 16, |bitmap, index| {
    bitmap.stamp(SHEET, ["egg", "cracked egg"][index / 4], Seat::ALL[index % 4].color())
});

pub fn egg(seat: Seat, cracked: bool) -> Sprite {
    EGGS.sprite(seat.index() + 4 * usize::from(cracked))
}

/// Eight ways to face, each with two beats of its legs.
fn pose(index: usize, inks: [Color; 3]) -> Pose {
    Pose { turns: (index / 2 % 8) as f32 / 8.0 - 0.25, swing: [-1.0, 1.0][index % 2], ..Pose::new(inks) }
}

fn pose_index(way: Vec2, time: f32) -> usize {
    2 * (way.to_angle() / TAU * 8.0).round().rem_euclid(8.0) as usize + time as usize / 12 % 2
}

static MICE: Art = Art::new(26, 26, |bitmap, index| {
    model::paint(bitmap, MODELS, "mouse", pose(index, [WHITE.darker(0.1), MAGENTA.lighter(0.5), WHITE]))
});

pub fn mouse(way: Vec2, time: f32) -> Sprite {
    MICE.sprite(pose_index(way, time))
}

/// Whatever kills is red, violet or white, which no snake is.
pub fn inks(species: Species) -> [Color; 3] {
    match species {
        Species::Beetle | Species::Crab | Species::Spider => [VIOLET.lighter(0.3), RED, RED],
        Species::Wisp => [VIOLET.lighter(0.3), WHITE, RED],
        Species::Centipede => [RED, MIST, GOLD],
        Species::Sandworm => [VIOLET.lighter(0.3), GOLD, RED],
        Species::Eel => [WHITE, VIOLET.lighter(0.2), RED],
        Species::Dragon => [RED.lighter(0.2), GOLD, WHITE],
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Head,
    Segment,
    Tail,
}

static CREATURES: Art = Art::new(44, 44, |bitmap, index| {
    let (species, part) = (Species::ALL[index / 16 % 8], index / 128);
    let head = format!("{species:?}").to_lowercase();
    let segment = format!("{head} segment");
    let inks = if part == Part::Tail as usize { [GREEN.darker(0.3), GREEN, GREEN] } else { inks(species) };
    model::paint(
        bitmap,
        MODELS,
        [&head, &segment, "tail"][part],
        Pose { scale: Vec2::splat(if part == 0 { 1.2 } else { 1.12 }), ..pose(index, inks) },
    );
});

pub fn creature(species: Species, part: Part, way: Vec2, time: f32) -> Sprite {
    CREATURES.sprite(128 * part as usize + 16 * species as usize + pose_index(way, time))
}

pub static CROWN: Art =
    Art::new(18, 16, |bitmap, _| model::paint(bitmap, MODELS, "crown", Pose::new([GOLD, GOLD, RED])));
