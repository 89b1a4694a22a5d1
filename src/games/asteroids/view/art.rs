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
        Kind::Rock(_, Ore::Plain) => ORANGE.mix(MIST, 0.62),
        Kind::Rock(_, Ore::Armoured) => STEEL,
        Kind::Rock(_, Ore::Explosive) => RED.mix(ORANGE, 0.25).lighter(0.22),
        Kind::Rock(_, Ore::Crystal) => MIST.darker(0.25),
        Kind::Rock(_, Ore::Ice) | Kind::Comet => MIST.lighter(0.3),
        Kind::Rock(_, Ore::Magnetic) => ORANGE.mix(RED, 0.3).darker(0.3),
        Kind::Rock(_, Ore::Phantom) => VIOLET.lighter(0.3),
        Kind::Saucer { .. } if !tuning.arcade => GREEN,
        Kind::Saucer { .. } => SAUCER_INKS[0],
        Kind::Hunter(hunter) => hunter_inks(hunter)[0],
        Kind::Core(boss) => inks(boss, false)[0],
        Kind::Part(_) => MIST,
    }
}

pub static GEM: Art = Art::new(9, 11, |bitmap, _| {
    bitmap.shade(|at| match at.x.abs() / 3.6 + at.y.abs() / 4.8 {
        1.15.. => Color::CLEAR,
        0.85.. => GREEN.darker(0.7),
        _ if at.x < 0.0 && at.y < 0.0 => GREEN.lighter(0.6),
        _ if at.x > 0.0 && at.y > 0.0 => GREEN.darker(0.25),
        _ => GREEN.lighter(0.15),
    });
});

const MODELS: &str = crate::asset!("asteroids/models.txt");
const SAUCER_INKS: [Color; 3] = [RED, WHITE, GOLD];
const HUNTERS: [Hunter; 9] = {
    use Hunter::*;
    [Chaser, Dodger, Swarmer, Thief, Gunner, Rammer, Splitter, Layer, Mine]
};
const BOSSES: [Boss; 4] = [Boss::Citadel, Boss::Wyrm, Boss::Hive, Boss::Anvil];
const ANGLES: usize = 24;
const SHIP_ANGLES: f32 = 64.0;

/// Red, violet and white, which no player and no gem has.
fn hunter_inks(hunter: Hunter) -> [Color; 3] {
    let violet = VIOLET.lighter(0.2);
    match hunter {
        Hunter::Chaser | Hunter::Rammer | Hunter::Mine => [RED, WHITE, GOLD],
        Hunter::Dodger => [STEEL, violet, RED],
        Hunter::Swarmer | Hunter::Splitter => [violet, RED, GOLD],
        Hunter::Thief => [MIST, RED, GOLD],
        Hunter::Gunner | Hunter::Layer => [RED.darker(0.1), violet, WHITE],
    }
}

static HUNTER_ART: Art = Art::new(44, 44, |bitmap, index| {
    let hunter = HUNTERS[index / ANGLES];
    let pose = Pose { turns: turns(index), scale: Vec2::splat(1.1), ..Pose::new(hunter_inks(hunter)) };
    model::paint(bitmap, MODELS, &format!("{hunter:?}").to_lowercase(), pose);
});

pub fn hunter(hunter: Hunter, angle: f32) -> Sprite {
    HUNTER_ART.sprite(hunter as usize * ANGLES + step(angle))
}

/// Ships are aimed, so they turn in finer steps.
static SHIPS: Art = Art::new(40, 40, |bitmap, index| {
    let pose = Pose {
        turns: (index / 4) as f32 / SHIP_ANGLES - 0.25,
        scale: Vec2::splat(1.12),
        ..Pose::new([Seat::ALL[index % 4].color().lighter(0.05), WHITE, CYAN])
    };
    model::paint(bitmap, MODELS, "ship", pose);
    // A lit rim tells it from the rocks, which have dark ones.
    let hull = bitmap.clone();
    for at in hull.points().filter(|&at| hull.get(at).a == 0) {
        if Dir::ALL.iter().any(|dir| hull.get(at + dir.step()).a > 0) {
            bitmap.set(at, Seat::ALL[index % 4].color().faded(0.85));
        }
    }
});

pub fn ship(seat: Seat, angle: f32) -> Sprite {
    SHIPS.sprite(seat.index() + 4 * (angle / TAU * SHIP_ANGLES).round().rem_euclid(SHIP_ANGLES) as usize)
}

/// A large one, and then a small one.
pub static SAUCERS: Art = Art::new(40, 26, |bitmap, index| {
    model::paint(
        bitmap,
        MODELS,
        "saucer",
        Pose { scale: Vec2::splat([1.0, 0.66][index]), ..Pose::new(SAUCER_INKS) },
    );
});

fn step(angle: f32) -> usize {
    (angle / TAU * ANGLES as f32).round().rem_euclid(ANGLES as f32) as usize
}

/// The drawings face down.
fn turns(index: usize) -> f32 {
    (index % ANGLES) as f32 / ANGLES as f32 - 0.25
}

fn inks(boss: Boss, is_elder: bool) -> [Color; 3] {
    let [main, trim, lamp] = match boss {
        Boss::Citadel => [MIST.darker(0.15), AZURE, GOLD],
        Boss::Wyrm => [VIOLET.mix(MAGENTA, 0.3), GOLD, CYAN],
        Boss::Hive => [ORANGE.mix(GOLD, 0.4), VIOLET, CYAN],
        Boss::Anvil => [RED.mix(STEEL, 0.25), STEEL, GOLD],
    };
    if is_elder { [trim, main, lamp] } else { [main, trim, lamp] }
}

/// An index holds the drawing, the boss, whether that is an elder, and the angle.
fn paint_boss(bitmap: &mut Bitmap, index: usize) {
    let rest = index / ANGLES;
    let name = ["citadel", "wyrm", "hive", "anvil", "plate", "turret", "link"][rest / 8];
    let scale = Vec2::splat(BOSSES.get(rest / 8).map_or(1.0, |boss| boss.scale()));
    let pose = Pose { turns: turns(index), scale, ..Pose::new(inks(BOSSES[rest / 2 % 4], rest % 2 == 1)) };
    model::paint(bitmap, MODELS, name, pose);
}

static CORES: Art = Art::new(128, 128, paint_boss);
static PARTS: Art = Art::new(42, 42, paint_boss);

/// The core of a boss, or one of its parts.
pub fn boss(boss: Boss, is_elder: bool, part: Option<Part>, angle: f32) -> Sprite {
    let (art, drawing) = match part {
        None => (&CORES, boss as usize),
        Some(Part::Orbiter { armed, .. }) => (&PARTS, 4 + usize::from(armed)),
        Some(Part::Link(_)) => (&PARTS, 6),
    };
    art.sprite((8 * drawing + 2 * boss as usize + usize::from(is_elder)) * ANGLES + step(angle))
}
