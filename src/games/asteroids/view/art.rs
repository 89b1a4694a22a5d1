//! The logo, the sprites and the colours.

use std::f32::consts::TAU;

use super::super::rules::body::{Boss, Hunter, Kind, Ore, Part};
use super::super::rules::ship::Prize;
use super::super::settings::Tuning;
use crate::kit::picture::model::Pose;
use crate::kit::picture::palette::{
    AZURE, CYAN, GOLD, GREEN, MAGENTA, MIST, ORANGE, RED, STEEL, VIOLET, WHITE,
};
use crate::kit::prelude::*;

pub static LOGO: Art = Art::new(350, 64, |bitmap, _| {
    const FINISHES: &[Finish] = &[
        Finish::new(&[WHITE, GOLD, ORANGE, RED, MAGENTA], VIOLET.darker(0.3), 4, ORANGE),
        Finish::new(&[MIST, STEEL, VIOLET.darker(0.3)], VIOLET.darker(0.6), 2, VIOLET),
        Finish::new(&[VIOLET.darker(0.5), VIOLET.darker(0.7)], VIOLET, 0, Color::CLEAR),
        Finish::new(&[WHITE, CYAN], CYAN, 0, CYAN),
    ];
    logo::paint(bitmap, crate::asset!("asteroids/logo.txt"), FINISHES);
});

static ICONS: Art = Art::new(11, 11, |bitmap, index| {
    bitmap.stamp(crate::asset!("asteroids/sprites.txt"), Prize::ALL[index].name(), CYAN)
});

pub fn icon(prize: Prize) -> Sprite {
    ICONS.sprite(prize as usize)
}

pub fn body_color(kind: Kind, tuning: Tuning) -> Color {
    match kind {
        Kind::Rock(..) if !tuning.arcade => MIST,
        Kind::Rock(_, Ore::Plain) => VIOLET.mix(STEEL, 0.5).lighter(0.25),
        Kind::Rock(_, Ore::Armoured) => WHITE.darker(0.12),
        Kind::Rock(_, Ore::Explosive) => RED.mix(ORANGE, 0.2),
        Kind::Rock(_, Ore::Crystal) => GREEN.mix(CYAN, 0.3),
        Kind::Rock(_, Ore::Ice) | Kind::Comet => CYAN.lighter(0.55),
        Kind::Rock(_, Ore::Magnetic) => GOLD.mix(ORANGE, 0.5).darker(0.1),
        Kind::Rock(_, Ore::Phantom) => MAGENTA.mix(VIOLET, 0.5).lighter(0.2),
        Kind::Saucer { .. } => GREEN,
        Kind::Hunter(Hunter::Layer | Hunter::Mine) => ORANGE.lighter(0.15),
        Kind::Hunter(Hunter::Chaser | Hunter::Rammer) => RED.lighter(0.1),
        Kind::Hunter(Hunter::Dodger | Hunter::Gunner) => CYAN,
        Kind::Hunter(Hunter::Swarmer | Hunter::Splitter) => MAGENTA,
        Kind::Hunter(Hunter::Thief) => GOLD,
        Kind::Core(boss) => inks(boss, false)[0],
        Kind::Part(_) => MIST,
    }
}

pub static GEM: Art = Art::new(11, 13, |bitmap, _| {
    bitmap.shade(|at| match at.x.abs() / 5.0 + at.y.abs() / 6.0 {
        1.15.. => Color::CLEAR,
        0.85.. => GREEN.darker(0.7),
        _ if at.x < 0.0 && at.y < 0.0 => WHITE,
        _ if at.x > 0.0 && at.y > 0.0 => GREEN.darker(0.25),
        _ => GREEN.lighter(0.15),
    });
});

const MODELS: &str = crate::asset!("asteroids/models.txt");
const BOSSES: [Boss; 4] = [Boss::Citadel, Boss::Wyrm, Boss::Hive, Boss::Anvil];
const ANGLES: usize = 32;

fn inks(boss: Boss, is_elder: bool) -> [Color; 3] {
    let [main, trim, lamp] = match boss {
        Boss::Citadel => [STEEL.lighter(0.3), AZURE.lighter(0.2), RED],
        Boss::Wyrm => [VIOLET.mix(MAGENTA, 0.3), GOLD, CYAN],
        Boss::Hive => [ORANGE.mix(GOLD, 0.4), VIOLET, MAGENTA],
        Boss::Anvil => [RED.mix(STEEL, 0.25), MIST, GOLD],
    };
    if is_elder { [trim, main, lamp] } else { [main, trim, lamp] }
}

/// An index holds the drawing, the boss, whether that is an elder, and the angle.
fn paint_boss(bitmap: &mut Bitmap, index: usize) {
    let (angle, rest) = (index % ANGLES, index / ANGLES);
    let name = ["citadel", "wyrm", "hive", "anvil", "plate", "turret", "link"][rest / 8];
    // The drawings face down.
    let pose = Pose {
        turns: angle as f32 / ANGLES as f32 - 0.25,
        ..Pose::new(inks(BOSSES[rest / 2 % 4], rest % 2 == 1))
    };
    model::paint(bitmap, MODELS, name, pose);
}

static CORES: Art = Art::new(100, 100, paint_boss);
static PARTS: Art = Art::new(42, 42, paint_boss);

/// The core of a boss, or one of its parts.
pub fn boss(boss: Boss, is_elder: bool, part: Option<Part>, angle: f32) -> Sprite {
    let (art, drawing) = match part {
        None => (&CORES, boss as usize),
        Some(Part::Orbiter { armed, .. }) => (&PARTS, 4 + usize::from(armed)),
        Some(Part::Link(_)) => (&PARTS, 6),
    };
    let angle = (angle / TAU * ANGLES as f32).round().rem_euclid(ANGLES as f32) as usize;
    art.sprite((8 * drawing + 2 * boss as usize + usize::from(is_elder)) * ANGLES + angle)
}
