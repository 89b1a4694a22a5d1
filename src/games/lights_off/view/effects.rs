//! Glowing windows, sparks and sound.

use super::super::rules::event::{Change, Event};
use super::super::rules::layout::Site;
use super::super::rules::puzzle::Puzzle;
use super::super::rules::solver::bits;
use super::super::rules::world::World;
use crate::kit::prelude::*;
use crate::sound;

pub static TUNE: Sound = sound!("lights-off/tune");
static MOVE: Sound = sound!("lights-off/sounds/move");
static DARKER: Sound = sound!("lights-off/sounds/darker");
static BRIGHTER: Sound = sound!("lights-off/sounds/brighter");
static UNDO: Sound = sound!("lights-off/sounds/undo");
static HINT: Sound = sound!("lights-off/sounds/hint");
static DEAL: Sound = sound!("lights-off/sounds/deal");
static SOLVED: Sound = sound!("lights-off/sounds/solved");
static PERFECT: Sound = sound!("lights-off/sounds/perfect");
static THROW: Sound = sound!("lights-off/sounds/throw");
static LOCKED: Sound = sound!("lights-off/sounds/locked");
static STRIKE: Sound = sound!("lights-off/sounds/strike");

/// How a window looks, which lags a little behind its lamp.
#[derive(Clone, Copy, Default)]
pub struct Shine {
    /// From 0, dark, to 1.
    pub level: f32,
    /// The flare of a lamp that has just come on.
    pub bloom: f32,
}

pub fn shine(windows: &mut Vec<Shine>, puzzle: &Puzzle) {
    windows.resize(puzzle.wiring.lamps.len(), Shine::default());
    for (lamp, shine) in windows.iter_mut().enumerate() {
        // A new board lights up in a wave from its corner.
        let is_due = puzzle.age as i32 >= puzzle.wiring.cell(lamp).element_sum() || puzzle.presses() > 0;
        let lit = is_due && puzzle.lit >> lamp & 1 == 1;
        shine.bloom = if lit && shine.level < 0.5 { 1.0 } else { (shine.bloom - 0.05).max(0.0) };
        shine.level = if lit { (shine.level + 0.55).min(1.0) } else { (shine.level * 0.72 - 0.02).max(0.0) };
    }
}

/// What is heard in a tick of play besides its events.
pub fn sound(world: &World, outcome: Option<Outcome>, cues: &mut Cues) {
    for (seat, puzzle) in Seat::filled(&world.puzzles) {
        let is_new = puzzle.age == 1 && !puzzle.is_solved() && world.roster.is_person(seat);
        if let Some(site) = Site::of(seat, world).filter(|_| is_new) {
            cues.play_at(&DEAL, site.lamps.center().x);
        }
    }
    match (outcome, world.clock()) {
        (Some(Outcome::GameOver), _) => cues.play(&common::ROUND_LOST),
        (Some(_), Some(_)) => cues.play(&common::ROUND_WON),
        (None, Some(ticks)) if !world.is_waiting() => common::hurry(ticks, seconds(10), cues),
        _ => {}
    }
}

pub fn react(world: &World, Event { seat, what }: Event, effects: &mut Effects) {
    let Effects { particles, shake, cues, .. } = effects;
    let (Some(puzzle), Some(site)) = (&world.puzzles[seat], Site::of(seat, world)) else { return };
    let center = site.lamps.center();
    let at = |lamp| site.lamp(lamp).center();
    match what {
        Change::Moved | Change::Hinted | Change::Helped if !world.roster.is_person(seat) => {}
        Change::Moved => cues.play_at(&MOVE, center.x),
        Change::Refused(lamp) => cues.play_at(&LOCKED, at(lamp).x),
        Change::Hinted | Change::Helped => cues.play_at(&HINT, center.x),
        Change::Pressed(lamp) => {
            let cross = puzzle.wiring.flipped_by(1 << lamp);
            let put_out = cross & !puzzle.lit;
            for lamp in bits(put_out) {
                (0..3).for_each(|_| particles.shard(at(lamp), site.pitch() / 30.0, palette::GOLD));
            }
            particles.wave(at(lamp), 1.5 * site.pitch(), seat.color());
            let is_darker = 2 * put_out.count_ones() > cross.count_ones();
            cues.play_at(if is_darker { &DARKER } else { &BRIGHTER }, at(lamp).x);
            cues.rumble(seat, 0.2, 40);
        }
        Change::Mended(lamp) | Change::Took(lamp) => {
            particles.wave(at(lamp), site.pitch(), palette::GREEN);
            particles.shower(at(lamp), 10, 2.5, &[palette::GOLD, palette::GREEN]);
            cues.play_at(&common::PRIZE, at(lamp).x);
        }
        Change::Undid(lamp) => {
            particles.wave(at(lamp), site.pitch(), palette::MIST);
            cues.play_at(&UNDO, at(lamp).x);
        }
        Change::Struck { lamp, by } => {
            particles.explode(at(lamp), 0.4, by.map_or(palette::WHITE, Seat::color));
            shake.kick(2.0);
            cues.play_at(&STRIKE, at(lamp).x);
            cues.rumble(seat, 0.8, 220);
        }
        Change::Solved => {
            particles.wave(center, site.lamps.w * 0.8, seat.color());
            for spark in 0..if puzzle.is_perfect() { 60 } else { 24 } {
                particles.spark(site.roof(), Vec2::NEG_Y, 3.4, [seat.color(), palette::GOLD][spark % 2]);
            }
            cues.play_at(if puzzle.is_perfect() { &PERFECT } else { &SOLVED }, center.x);
            cues.rumble(seat, 0.5, 160);
            if world.prizes[seat].scrambled {
                cues.play_at(&THROW, center.x);
            }
        }
    }
}
