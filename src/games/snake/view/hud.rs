//! Chains, the clock, and what is written over the field.

use super::super::rules::SnakeGame;
use super::super::rules::contest::{CHAIN_TICKS, Goal, RAIN_TICKS};
use super::art;
use super::art::Scale;
use super::scenery::board;
use crate::kit::picture::hud::Clock;
use crate::kit::picture::palette::{GOLD, WHITE};
use crate::kit::prelude::*;

pub fn gauge(rules: &SnakeGame, seat: Seat, area: Rect, frame: &mut Frame) {
    if !rules.world.tuning.arcade {
        return portrait(frame, area, seat);
    }
    let chain = rules.contest.chains[seat];
    let meter = if chain.links > 1 { Rect { w: area.w - 22.0, ..area } } else { area };
    frame.meter(meter, chain.ticks_left as f32 / CHAIN_TICKS as f32, seat.color());
    if chain.links > 1 {
        let at = vec2(area.right() + 1.0, area.y - 2.0);
        frame.text(at, Pen::right(WHITE), format_args!("×{}", chain.links));
    }
}

pub fn readouts(scene: &Scene<SnakeGame>, frame: &mut Frame) {
    let SnakeGame { contest, world, .. } = scene.rules;
    match (contest.goal, contest.ticks_left(world)) {
        (Goal::Tour { eaten, .. }, _) if let Some(boss) = world.level.boss => {
            hud::boss_gauge(frame, Some(world.level.name), 1.0 - eaten as f32 / boss.bites() as f32)
        }
        (Goal::Tour { eaten, apples, .. }, _) => hud::readout(
            frame,
            format_args!("Level {}", contest.stage + 1),
            GOLD,
            format_args!("{} apple{}", apples - eaten, if apples - eaten == 1 { "" } else { "s" }),
        ),
        (_, Some(ticks @ ..RAIN_TICKS)) => hud::readout(frame, "Fruit rain", GOLD, Clock(ticks)),
        (_, Some(ticks)) => hud::readout(frame, scene.timing.round, WHITE, Clock(ticks)),
        (_, None) => {}
    }
}

fn portrait(frame: &mut Frame, room: Rect, seat: Seat) {
    let spine = |index: usize| {
        room.below_top(18.0 + 3.0 * index as f32) + vec2((9.0 * libm::sinf(index as f32 * 0.36)).round(), 0.0)
    };
    for outline in [true, false] {
        for index in (1..27).rev() {
            let kind = Scale::of(outline, index % 6 < 2);
            frame.sprite(art::scale(seat, kind, ((30 - index) / 2).min(6)), spine(index));
        }
    }
    frame.sprite(art::head(seat, Vec2::NEG_Y, false).0, spine(0));
    for x in [-6.0, 3.0] {
        frame.fill(Rect::at(spine(0) + vec2(x, -3.0), vec2(3.0, 3.0)), palette::BLACK);
    }
}

pub fn signs(scene: &Scene<SnakeGame>, frame: &mut Frame) {
    let SnakeGame { roster, contest, world, .. } = scene.rules;
    let (board, age) = (board(world), scene.age);
    match scene.timing.phase {
        phase @ (Phase::Countdown | Phase::Playing) => {
            for (seat, snake) in Seat::filled(&world.snakes).filter(|_| phase == Phase::Countdown) {
                let (at, heading) = (board.center(snake.mover.cell), snake.mover.heading);
                sign::heading(frame, at + heading.vector() * 6.0, heading, seat, age);
                sign::pointer(frame, at, heading, seat, roster.is_person(seat), age);
            }
            for (seat, egg) in Seat::filled(&world.eggs).filter(|&(seat, _)| roster.is_person(seat)) {
                sign::pointer(frame, board.center(egg.at), egg.heading, seat, true, age);
            }
        }
        Phase::Standings(Verdict::Cleared { extra_life }) => {
            let extra = if extra_life { " and an extra life" } else { "" };
            sign::banner(
                frame,
                age,
                palette::GREEN,
                "Level clear",
                format_args!("Bonus {}{extra}", contest.bonus),
            );
        }
        Phase::Standings(Verdict::LifeLost(seat)) => sign::life_lost(frame, age, "Ouch", roster.lives[seat]),
        _ => {}
    }
}
