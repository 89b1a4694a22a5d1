//! The logo and the sprites.

use std::f32::consts::TAU;

use super::super::rules::kind::{Build, Kind};
use super::super::rules::ship::{Prize, Weapon};
use crate::kit::picture::palette::{
    AZURE, BLACK, CYAN, EDGE, GOLD, GREEN, MAGENTA, MIST, ORANGE, PANEL, RED, STEEL, VIOLET, WHITE,
};
use crate::kit::prelude::*;

const SHEET: &str = crate::asset!("pew-pew/sprites.txt");
const BOSS_SHEET: &str = crate::asset!("pew-pew/bosses.txt");
const BUILDS: [Build; 5] = [Build::Queen, Build::Crab, Build::Serpent, Build::Eye, Build::Emperor];
const ANGLES: usize = 16;
pub const FIREBALL_FRAMES: usize = 7;

pub static LOGO: Art = Art::new(330, 64, |bitmap, _| {
    const FINISHES: &[Finish] = &[
        Finish::new(&[WHITE, GOLD], GOLD, 0, ORANGE),
        Finish::new(&[WHITE, MAGENTA.lighter(0.4), MAGENTA, RED.darker(0.1)], VIOLET.darker(0.3), 4, MAGENTA),
        Finish::new(&[WHITE, CYAN.lighter(0.3), CYAN, AZURE], AZURE.darker(0.5), 4, CYAN),
    ];
    logo::paint(bitmap, crate::asset!("pew-pew/logo.txt"), FINISHES);
});

pub fn enemy_color(kind: Kind) -> Color {
    match kind {
        Kind::Drone => VIOLET.lighter(0.25),
        Kind::Hawk | Kind::Boss(Build::Crab) | Kind::Limb(Build::Crab) => RED.mix(ORANGE, 0.15),
        Kind::Warden | Kind::Boss(Build::Serpent) | Kind::Limb(Build::Serpent) => CYAN.darker(0.1),
        Kind::Dart => VIOLET.mix(AZURE, 0.5).lighter(0.55),
        Kind::Boss(Build::Emperor) | Kind::Limb(Build::Emperor) => GOLD,
        Kind::Jelly | Kind::Mite => GREEN.mix(GOLD, 0.55).darker(0.1),
        Kind::Sniper | Kind::Boss(Build::Eye) | Kind::Limb(Build::Eye) => MIST,
        Kind::Lancer => ORANGE,
        Kind::Bomber => AZURE.lighter(0.15),
        Kind::Spinner | Kind::Boss(Build::Queen) | Kind::Limb(Build::Queen) => VIOLET.mix(MAGENTA, 0.45),
        Kind::Carrier => GREEN,
    }
}

fn paint_rank(bitmap: &mut Bitmap, index: usize) {
    let kind = Kind::RANKS[index / 2 / ANGLES];
    let beat = index % 2;
    let angle = index / 2 % ANGLES;
    bitmap.stamp(SHEET, &format!("{kind:?} {}", beat + 1).to_lowercase(), enemy_color(kind));
    bitmap.rotate(angle as f32 / ANGLES as f32);
}

static SMALL_RANKS: Art = Art::new(24, 24, paint_rank);
static LARGE_RANKS: Art = Art::new(36, 28, paint_rank);

/// Bosses and limbs are drawn in four inks: frame, shell, trim and lights.
fn paint_boss(bitmap: &mut Bitmap, build: Build, part: &str) {
    let (shell, name) = (enemy_color(Kind::Boss(build)), format!("= {build:?}{part}\n").to_lowercase());
    let (trim, light) =
        [(GOLD, GREEN), (MIST, GOLD), (GREEN.darker(0.2), GOLD), (AZURE, RED), (RED, CYAN)][build as usize];
    let faces = [
        [STEEL, EDGE, PANEL],
        [shell.lighter(0.35), shell, shell.darker(0.5)],
        [trim.lighter(0.3), trim, trim.darker(0.4)],
        [WHITE, light, light],
    ];
    let finishes: Vec<_> = (faces.iter().zip([2, 3, 1, 0]))
        .map(|(face, depth)| Finish::new(face, face[2].darker(0.3), depth, Color::CLEAR))
        .collect();
    let drawing = BOSS_SHEET.split(&name).nth(1).and_then(|rest| rest.split("\n\n").next());
    logo::paint(bitmap, drawing.expect("every boss and limb is drawn"), &finishes);
}

static BOSSES: Art = Art::new(104, 88, |bitmap, build| paint_boss(bitmap, BUILDS[build], ""));
static LIMBS: Art = Art::new(48, 56, |bitmap, index| {
    paint_boss(bitmap, BUILDS[index / 2], " limb");
    if index % 2 == 1 {
        bitmap.flip();
    }
});

/// `beat` is the frame of its wings, or the number of a limb.
pub fn enemy(kind: Kind, facing: Vec2, beat: usize) -> Sprite {
    let rank = Kind::RANKS.iter().position(|&rank| rank == kind).unwrap_or(0) * 2 * ANGLES + beat % 2;
    let angle = ((facing.to_angle() / TAU - 0.25) * ANGLES as f32).round().rem_euclid(ANGLES as f32) as usize;
    match kind {
        Kind::Boss(build) => BOSSES.sprite(build as usize),
        Kind::Limb(build) => LIMBS.sprite(2 * build as usize + beat % 2),
        Kind::Drone | Kind::Hawk | Kind::Dart | Kind::Mite | Kind::Spinner => {
            SMALL_RANKS.sprite(rank + 2 * angle)
        }
        Kind::Bomber | Kind::Carrier => LARGE_RANKS.sprite(rank),
        _ => SMALL_RANKS.sprite(rank),
    }
}

static SHIPS: Art = Art::new(22, 22, |bitmap, index| {
    bitmap.stamp(SHEET, if index / 4 == 1 { "ship" } else { "banking ship" }, Seat::ALL[index % 4].color());
    if index / 4 == 2 {
        bitmap.flip();
    }
});

pub fn ship(seat: Seat, bank: f32) -> Sprite {
    SHIPS.sprite(seat.index() + 4 * (bank + 1.0).round() as usize)
}

static MISSILES: Art = Art::new(6, 14, |bitmap, index| {
    bitmap.stamp(SHEET, &format!("{} missile", Prize::ALL[index / 4].name()), Seat::ALL[index % 4].color())
});

pub fn missile(seat: Seat, weapon: Weapon) -> Sprite {
    MISSILES.sprite(seat.index() + 4 * weapon as usize)
}

static ICONS: Art = Art::new(11, 11, |bitmap, index| bitmap.stamp(SHEET, Prize::ALL[index].name(), CYAN));

pub fn icon(prize: Prize) -> Sprite {
    ICONS.sprite(prize.index())
}

/// A ball of fire that swells, cools from its heart outward and breaks up.
fn paint_fireball(bitmap: &mut Bitmap, frame: usize) {
    let (radius, spent) = (bitmap.size().x as f32 / 2.0, frame as f32 / FIREBALL_FRAMES as f32);
    bitmap.shade(|at| {
        let rough = space::noise(at / radius * 3.2 + 5.0 + spent) - 0.5;
        let outward = at.length() / radius / (0.45 + 0.45 * spent.sqrt()) + 0.5 * rough;
        match outward {
            1.0.. => Color::CLEAR,
            _ if outward + 0.8 * rough < 1.9 * spent - 0.85 => Color::CLEAR,
            _ => [WHITE, GOLD.lighter(0.4), GOLD, ORANGE, ORANGE.darker(0.3), VIOLET.darker(0.45), PANEL]
                [(2.6 * outward + 4.6 * spent).clamp(0.0, 6.0) as usize],
        }
    });
}

pub static FIREBALLS: [Art; 2] = [Art::new(28, 28, paint_fireball), Art::new(48, 48, paint_fireball)];

pub static BOULDERS: Art = Art::new(56, 56, |bitmap, index| {
    let (radius, seed) = (10.0 + 4.0 * index as f32, 7.0 * index as f32);
    bitmap.shade(|at| {
        let outward =
            at.length() / (radius * (0.7 + 0.45 * space::noise(at.normalize_or_zero() * 1.6 + seed)));
        let bumps = space::noise(at / 5.0 + seed) - space::noise((at - 1.5) / 5.0 + seed);
        let light = 0.45 - 0.3 * at.element_sum() / radius + 0.9 * bumps;
        if outward > 1.0 {
            Color::CLEAR
        } else {
            BLACK.mix(ORANGE.mix(STEEL, 0.6), space::dither(light, 4.0, at))
        }
    });
});
