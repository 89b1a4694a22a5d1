//! The logo and the sprites.

use std::f32::consts::TAU;

use super::super::rules::kind::{Build, Kind, Rank};
use super::super::rules::script::Scenery;
use super::super::rules::ship::Prize;

use crate::kit::picture::model::Pose;
use crate::kit::picture::palette::{
    AZURE, CYAN, GOLD, GREEN, MAGENTA, MIST, ORANGE, RED, STEEL, VIOLET, WHITE,
};
use crate::kit::prelude::*;

const SHEET: &str = crate::asset!("pew-pew/sprites.txt");
pub const MODELS: &str = crate::asset!("pew-pew/models.txt");
const BUILDS: [Build; 5] = [Build::Queen, Build::Crab, Build::Serpent, Build::Eye, Build::Emperor];
const ANGLES: usize = 16;

pub static LOGO: Art = Art::new(330, 64, |bitmap, _| {
    const FINISHES: &[Finish] = &[
        Finish::new(&[WHITE, GOLD], GOLD, 0, ORANGE),
        Finish::new(&[WHITE, MAGENTA.lighter(0.4), MAGENTA, RED.darker(0.1)], VIOLET.darker(0.3), 4, MAGENTA),
        Finish::new(&[WHITE, CYAN.lighter(0.3), CYAN, AZURE], AZURE.darker(0.5), 4, CYAN),
    ];
    logo::paint(bitmap, crate::asset!("pew-pew/logo.txt"), FINISHES);
});

/// The main colour, the trim and the lamps. None is a player's colour, and only the carrier is green.
pub fn inks(kind: Kind) -> [Color; 3] {
    let (lime, teal) = (GREEN.mix(GOLD, 0.6), CYAN.darker(0.15));
    match kind {
        Kind::Drone | Kind::Invader(Rank::Low) => [VIOLET.lighter(0.25), GOLD, lime],
        Kind::Hawk | Kind::Invader(Rank::Middle) => [RED.mix(ORANGE, 0.15), GOLD, CYAN],
        Kind::Dart => [lime, VIOLET.lighter(0.2), RED],
        Kind::Mite | Kind::Jelly => [lime.darker(0.1), teal, MAGENTA],
        Kind::Comet => [WHITE, VIOLET.lighter(0.2), WHITE],
        Kind::Spinner => [VIOLET.mix(MAGENTA, 0.45), MIST, CYAN],
        Kind::Warden | Kind::Invader(Rank::High) => [teal, WHITE, CYAN],
        Kind::Sniper => [MIST, VIOLET, RED],
        Kind::Lancer => [ORANGE.lighter(0.15), RED, CYAN],
        Kind::Mine => [STEEL, GOLD, RED],
        Kind::Wraith => [VIOLET.lighter(0.55), VIOLET, lime],
        Kind::Reaper => [RED.darker(0.15), MIST, GOLD],
        Kind::Bomber => [AZURE.lighter(0.2), GOLD, RED],
        Kind::Gunship => [STEEL.lighter(0.25), RED, CYAN],
        Kind::Captor => [GOLD.darker(0.1), VIOLET, CYAN],
        Kind::Carrier | Kind::Invader(Rank::Saucer) => [GREEN, WHITE, GOLD],
        Kind::Depot => [RED.darker(0.1), WHITE, GOLD],
        Kind::Turret | Kind::Silo => [MIST, RED, RED],
        Kind::Tank => [GOLD.mix(STEEL, 0.45), RED, RED],
        Kind::Beacon => [VIOLET.lighter(0.3), GOLD, RED],
        Kind::Boss(build) | Kind::Limb(build) => match build {
            Build::Queen => [VIOLET.mix(MAGENTA, 0.3), GOLD, lime],
            Build::Crab => [RED.mix(ORANGE, 0.25), MIST, GOLD],
            Build::Serpent => [teal, VIOLET.lighter(0.2), GOLD],
            Build::Eye => [MIST, AZURE, RED],
            Build::Emperor => [GOLD, RED.darker(0.15), CYAN],
        },
    }
}

/// Each stage after the first has drones and darts of its own: its name in the sheet, and their colours.
const LIVERIES: [(&str, [Color; 3]); 4] = [
    (" belt", [GREEN.mix(GOLD, 0.6), MIST, RED]),
    (" reef", [WHITE, GREEN.mix(GOLD, 0.6), RED]),
    (" fortress", [MIST, GOLD, RED]),
    (" corona", [VIOLET.lighter(0.15), GOLD, WHITE]),
];

/// An index holds the scenery, the kind, the angle and the beat of its wings.
fn paint_enemy(bitmap: &mut Bitmap, index: usize) {
    let (rest, angle) = (index / 2 / ANGLES, index / 2 % ANGLES);
    let kind = Kind::ARCADE[rest % Kind::ARCADE.len()];
    let (suffix, inks) =
        (rest / Kind::ARCADE.len()).checked_sub(1).map_or(("", inks(kind)), |livery| LIVERIES[livery]);
    let pose = Pose { turns: angle as f32 / ANGLES as f32, swing: [-1.0, 1.0][index % 2], ..Pose::new(inks) };
    model::paint(bitmap, MODELS, &format!("{kind:?}{suffix}").to_lowercase(), pose);
}

static SMALL: Art = Art::new(38, 38, paint_enemy);
static LARGE: Art = Art::new(60, 44, paint_enemy);
static GUNSHIP: Art = Art::new(84, 60, paint_enemy);

static INVADERS: Art = Art::new(30, 22, |bitmap, index| {
    let rank = [Rank::Low, Rank::Middle, Rank::High, Rank::Saucer][index / 2];
    bitmap.stamp(SHEET, &format!("{rank:?} {}", index % 2 + 1).to_lowercase(), inks(Kind::Invader(rank))[0]);
});

fn paint_boss(bitmap: &mut Bitmap, build: Build, part: &str, swing: f32) {
    let pose = Pose { swing, ..Pose::new(inks(Kind::Boss(build))) };
    model::paint(bitmap, MODELS, &format!("{build:?}{part}").to_lowercase(), pose);
}

static BOSSES: Art =
    Art::new(148, 120, |bitmap, index| paint_boss(bitmap, BUILDS[index / 2], "", [-1.0, 1.0][index % 2]));
/// A limb is drawn for the right side.
static LIMBS: Art = Art::new(64, 72, |bitmap, index| {
    paint_boss(bitmap, BUILDS[index / 4], " limb", [-1.0, 1.0][index / 2 % 2]);
    if index % 2 == 0 {
        bitmap.flip();
    }
});

fn angle(facing: Vec2) -> usize {
    ((facing.to_angle() / TAU - 0.25) * ANGLES as f32).round().rem_euclid(ANGLES as f32) as usize
}

/// `beat` is the frame of its wings, and `limb` the number of one.
pub fn enemy(kind: Kind, scenery: Scenery, facing: Vec2, beat: usize, limb: usize) -> Sprite {
    let has_livery = matches!(kind, Kind::Drone | Kind::Dart) && scenery != Scenery::Warp;
    let livery = scenery as usize * usize::from(has_livery);
    let first = (livery * Kind::ARCADE.len()
        + Kind::ARCADE.iter().position(|&other| other == kind).unwrap_or(0))
        * 2
        * ANGLES;
    match kind {
        Kind::Boss(build) => BOSSES.sprite(2 * build as usize + beat % 2),
        Kind::Limb(build) => LIMBS.sprite(4 * build as usize + 2 * (beat % 2) + limb % 2),
        Kind::Invader(rank) => INVADERS.sprite(2 * rank as usize + beat % 2),
        // One that has turned holds its wings still, which halves the pictures to be painted.
        Kind::Drone | Kind::Hawk | Kind::Dart | Kind::Mite | Kind::Comet | Kind::Spinner
            if angle(facing) > 0 =>
        {
            SMALL.sprite(first + 2 * angle(facing))
        }
        Kind::Gunship => GUNSHIP.sprite(first + beat % 2),
        Kind::Bomber | Kind::Carrier | Kind::Captor | Kind::Reaper => LARGE.sprite(first + beat % 2),
        _ => SMALL.sprite(first + beat % 2),
    }
}

static GUNS: Art = Art::new(34, 34, |bitmap, angle| {
    let pose = Pose { turns: angle as f32 / ANGLES as f32, ..Pose::new(inks(Kind::Turret)) };
    model::paint(bitmap, MODELS, "gun", pose);
});

/// What turns on top of a turret or a tank.
pub fn gun(facing: Vec2) -> Sprite {
    GUNS.sprite(angle(facing))
}

pub static JOINT: Art = Art::new(22, 22, |bitmap, _| {
    model::paint(bitmap, MODELS, "joint", Pose::new(inks(Kind::Boss(Build::Crab))))
});

/// A ship that leans left, flies level or leans right, and then a pod.
static SHIPS: Art = Art::new(32, 34, |bitmap, index| {
    let lean = [-1.0, 0.0, 1.0, 0.0f32][index / 4];
    let inks = [Seat::ALL[index % 4].color(), WHITE, CYAN];
    let pose = Pose { turns: 0.02 * lean, scale: vec2(1.0 - 0.18 * lean.abs(), 1.0), ..Pose::new(inks) };
    model::paint(bitmap, MODELS, if index / 4 == 3 { "pod" } else { "ship" }, pose);
});

pub fn ship(seat: Seat, bank: f32) -> Sprite {
    SHIPS.sprite(seat.index() + 4 * (bank + 1.0).round() as usize)
}

pub fn pod(seat: Seat) -> Sprite {
    SHIPS.sprite(seat.index() + 12)
}

/// A fast shot, at each angle.
static NEEDLES: Art = Art::new(24, 24, |bitmap, angle| {
    let way = Vec2::from_angle((angle as f32 / ANGLES as f32 + 0.25) * TAU);
    bitmap.shade(|at| match vec2(at.dot(way) / 11.5, at.perp_dot(way) / 5.2).length() {
        ..0.42 => WHITE,
        ..0.8 => RED,
        ..1.0 => palette::BLACK,
        _ => Color::CLEAR,
    });
});

pub fn needle(way: Vec2) -> Sprite {
    NEEDLES.sprite(angle(way))
}

static ICONS: Art = Art::new(11, 11, |bitmap, index| bitmap.stamp(SHEET, Prize::ALL[index].name(), CYAN));

pub fn icon(prize: Prize) -> Sprite {
    ICONS.sprite(prize.index())
}

/// What a ground target leaves.
pub static CRATER: Art = Art::new(40, 40, |bitmap, index| {
    bitmap.shade(|at| {
        let outward = at.length() / 17.0 + 0.5 * (space::noise(at / 4.0 + 9.0 * index as f32) - 0.5);
        match outward {
            1.0.. => Color::CLEAR,
            ..0.45 if space::noise(at / 1.5 + 40.0 * index as f32) > 0.7 => ORANGE.darker(0.5),
            _ => palette::BLACK.faded(space::dither(1.3 - outward, 3.0, at)),
        }
    });
});
