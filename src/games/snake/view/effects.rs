//! Sparks, shake and sound.

use super::super::rules::SnakeGame;
use super::super::rules::contest::{LONGEST_CHAIN, RAIN_TICKS};
use super::super::rules::event::Event;
use super::super::rules::food::{Food, Kind};
use super::art::food_color;
use super::scenery::board;
use crate::kit::prelude::*;
use crate::sound;

pub static TUNE: Sound = sound!("snake/tune");
/// One for every two links of the chain, rising.
static EAT: [Sound; LONGEST_CHAIN as usize / 2] = [
    sound!("snake/sounds/eat-1"),
    sound!("snake/sounds/eat-2"),
    sound!("snake/sounds/eat-3"),
    sound!("snake/sounds/eat-4"),
    sound!("snake/sounds/eat-5"),
];
static TURN: Sound = sound!("snake/sounds/turn");
static DASH: Sound = sound!("snake/sounds/dash");
static WARP: Sound = sound!("snake/sounds/warp");
static BONUS: Sound = sound!("snake/sounds/bonus");
static FEAST: Sound = sound!("snake/sounds/feast");
static CHILI: Sound = sound!("snake/sounds/chili");
static ICE: Sound = sound!("snake/sounds/ice");
static DIE: Sound = sound!("snake/sounds/die");
static CLEARED: Sound = sound!("snake/sounds/cleared");
static SQUEAK: Sound = sound!("snake/sounds/squeak");
static COIN: Sound = sound!("snake/sounds/coin");
static BITE: Sound = sound!("snake/sounds/bite");
static HATCH: Sound = sound!("snake/sounds/hatch");
static RAIN: Sound = sound!("snake/sounds/rain");

pub fn react(rules: &SnakeGame, event: &Event, effects: &mut Effects) {
    let Effects { particles, shake, cues, .. } = effects;
    let board = board(&rules.world);
    let head = |seat: Seat| Some(board.center(rules.world.snakes[seat].as_ref()?.mover.cell));
    let mut ring = |seat: Seat, sound| {
        if let Some(at) = head(seat) {
            particles.wave(at, 22.0, seat.color());
            cues.play_at(sound, at.x);
        }
    };
    match *event {
        Event::Dashed(seat) => ring(seat, &DASH),
        Event::Warped(seat) => ring(seat, &WARP),
        Event::Hatched(seat) => ring(seat, &HATCH),
        Event::Steered(seat) if let (Some(at), true) = (head(seat), rules.roster.is_person(seat)) => {
            cues.play_at(&TURN, at.x)
        }
        Event::Shed(seat, cell) => {
            (0..5).for_each(|_| particles.shard(board.center(cell), 1.2, seat.color()))
        }
        Event::Cleared(seat) => ring(seat, &CLEARED),
        Event::Bit(seat, is_beaten) => {
            ring(seat, if is_beaten { &common::BOSS_DOWN } else { &BITE });
            head(seat)
                .into_iter()
                .for_each(|at| particles.explode(at, if is_beaten { 2.0 } else { 0.6 }, palette::GREEN));
            cues.rumble(seat, 0.7, 200);
        }
        // Every berry's points would litter the field.
        Event::Scored(seat, points @ 200..) if let Some(snake) = &rules.world.snakes[seat] => {
            // Clear of the face, wherever that turns next: behind it, and to the side that has more room.
            let (at, back) = (board.center(snake.mover.cell), -snake.mover.aim().vector());
            let aside = if back.x == 0.0 { (board.area.center().x - at.x).signum() } else { back.x };
            particles.points(at + vec2(44.0 * aside, -12.0), points, palette::GOLD.lighter(0.5))
        }
        Event::Ate(seat, Food { kind, .. }) if let Some(at) = head(seat) => {
            let crumbs = if matches!(kind, Kind::Scrap | Kind::Berry) { 4 } else { 12 };
            (0..crumbs).for_each(|_| particles.shard(at, 2.0, food_color(kind)));
            particles.wave(at, if kind == Kind::Ice { 240.0 } else { 18.0 }, food_color(kind));
            let sound = match kind {
                Kind::Apple | Kind::Scrap | Kind::Berry => {
                    &EAT[(rules.contest.chains[seat].links as usize - 1) / 2]
                }
                Kind::Mouse => &SQUEAK,
                Kind::Coin => &COIN,
                Kind::Cherries | Kind::Melon => &FEAST,
                Kind::Chili => &CHILI,
                Kind::Ice => &ICE,
                Kind::Heart => &common::EXTRA_LIFE,
            };
            cues.play_at(sound, at.x);
            cues.rumble(seat, 0.25, 60);
        }
        Event::Steered(_) | Event::Scored(..) | Event::Ate(..) => {}
        Event::Died { seat, ref snake, .. } => {
            let nose = board.center(snake.mover.cell) + snake.mover.aim().vector() * 6.0;
            particles.explode(nose, 0.7, seat.color());
            for segment in &snake.body {
                (0..3).for_each(|_| particles.shard(board.center(segment.at), 1.3, seat.color()));
            }
            shake.kick(4.0);
            cues.play_at(&DIE, nose.x);
            cues.rumble(seat, 1.0, 380);
        }
        Event::BonusDropped(bonus) => {
            particles.wave(board.center(bonus.at), 36.0, food_color(bonus.kind));
            cues.play_at(&BONUS, board.center(bonus.at).x);
        }
        Event::Survived => {
            cues.play(&common::ROUND_WON);
            for (seat, &at) in Seat::filled(&Seat::ALL.map(head)) {
                particles.wave(at, 70.0, seat.color());
            }
        }
    }
}

pub fn animate(rules: &SnakeGame, effects: &mut Effects) {
    for (seat, snake) in Seat::filled(&rules.world.snakes) {
        if let Some(tail) = snake.body.back().filter(|_| snake.dashing) {
            let color = if snake.chili_ticks > 0 { palette::ORANGE } else { seat.color() };
            effects.particles.spark(board(&rules.world).center(tail.at), -tail.entered.vector(), 1.4, color);
        }
    }
    match rules.contest.ticks_left(&rules.world) {
        Some(RAIN_TICKS) => effects.cues.play(&RAIN),
        Some(ticks) => common::hurry(ticks, seconds(5), &mut effects.cues),
        None => {}
    }
}
