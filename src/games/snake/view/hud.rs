//! Scores, chains and the clock, and the signs between rounds.

use std::fmt::Arguments;

use super::super::contest::{CHAIN_TICKS, FRENZY_TICKS, Format, Verdict};
use super::super::{Phase, SnakeGame};
use super::art::{self, Scale};
use crate::kit::picture::hud::{self, Clock, Plate, RoundOf};
use crate::kit::picture::{Frame, Pen, Rect, palette, sign};
use crate::kit::{Player, Seat, Vec2, vec2};

pub fn draw(game: &SnakeGame, frame: &mut Frame) {
    let (contest, garden) = (&game.contest, &game.garden);
    for seat in Seat::ALL {
        let plate = Plate {
            seat,
            player: contest.players[seat],
            score: Some(contest.scores[seat]),
            active: garden.snakes[seat].is_some(),
        };
        if !garden.rules.arcade {
            plate.on_side(frame).into_iter().for_each(|room| portrait(frame, room, seat));
        } else if let Some(gauge) = plate.on_top(frame) {
            let chain = contest.chains[seat];
            let time = if chain.meals > 1 { Rect { w: gauge.w - 16.0, ..gauge } } else { gauge };
            frame.meter(time, chain.ticks_left as f32 / CHAIN_TICKS as f32, plate.color());
            if chain.meals > 1 {
                frame.text(
                    vec2(gauge.right() + 1.0, gauge.y - 1.0),
                    Pen::right(palette::WHITE),
                    format_args!("×{}", chain.meals),
                );
            }
        }
    }
    match (contest.format, contest.ticks_left(garden)) {
        (Format::Tour { seat, lives, eaten, apples }, _) => {
            let mut spare = Seat::ALL.into_iter().filter(|&other| other != seat).map(hud::top_area);
            let mut readout = |label, color, value: Arguments| {
                spare.next().map(|area| hud::readout(frame, area, label, color, value))
            };
            readout("Apples", palette::GOLD, format_args!("{eaten} of {apples}"));
            readout(
                "Length",
                palette::WHITE,
                format_args!("{}", garden.snakes[seat].as_ref().map_or(0, |snake| snake.length())),
            );
            readout("Lives", palette::RED.lighter(0.2), format_args!("♥ × {lives}"));
            hud::readout(
                frame,
                hud::MIDDLE,
                "Level",
                palette::WHITE,
                format_args!("{} of {}", contest.stage + 1, contest.levels.len()),
            );
        }
        (Format::Battle { .. }, Some(ticks @ ..FRENZY_TICKS)) => {
            hud::readout(frame, hud::MIDDLE, "Points ×2", palette::GOLD, Clock(ticks))
        }
        (Format::Battle { rounds, .. }, Some(ticks)) => {
            hud::readout(
                frame,
                hud::MIDDLE,
                RoundOf(contest.stage + 1, rounds),
                palette::WHITE,
                Clock(ticks),
            );
        }
        _ => {}
    }
    signs(game, frame);
}

fn portrait(frame: &mut Frame, room: Rect, seat: Seat) {
    let spine = |index: usize| {
        room.below_top(18.0 + 3.0 * index as f32) + vec2((9.0 * libm::sinf(index as f32 * 0.36)).round(), 0.0)
    };
    for outline in [true, false] {
        for index in (1..27).rev() {
            let kind = if outline {
                Scale::Outline
            } else if index % 6 < 2 {
                Scale::Band
            } else {
                Scale::Plain
            };
            frame.sprite(art::scale(seat, kind, ((30 - index) / 2).min(6)), spine(index));
        }
    }
    frame.sprite(art::head(seat, Vec2::NEG_Y, false).0, spine(0));
    for x in [-6.0, 3.0] {
        frame.fill(Rect::at(spine(0) + vec2(x, -3.0), vec2(3.0, 3.0)), palette::BLACK);
    }
}

fn signs(game: &SnakeGame, frame: &mut Frame) {
    let (contest, level, age) = (&game.contest, &game.garden.level, game.age as f32 + frame.between);
    let is_person = |seat: Seat| contest.players[seat] == Some(Player::Person);
    match (game.phase, contest.format) {
        (Phase::Playing, format) => {
            for (seat, snake) in Seat::filled(&game.garden.snakes).filter(|_| !game.countdown.is_over()) {
                let (at, heading) = (level.center(snake.mover.cell), snake.mover.heading);
                sign::heading(frame, at + heading.vector() * 6.0, heading, seat, age);
                sign::pointer(frame, at, heading, seat, is_person(seat), age);
            }
            for (seat, egg) in Seat::filled(&game.garden.eggs).filter(|&(seat, _)| is_person(seat)) {
                sign::pointer(frame, level.center(egg.at), egg.heading, seat, true, age);
            }
            // A lone Classic snake starts in the middle, and must not be hidden.
            let center = level.field.center()
                - vec2(
                    0.0,
                    if format == (Format::Classic { lone: None }) || game.garden.rules.arcade {
                        0.0
                    } else {
                        72.0
                    },
                );
            let mut announce = |title: Arguments| game.countdown.draw(frame, center, title, level.name);
            match format {
                Format::Tour { .. } => announce(format_args!("Level {}", contest.stage + 1)),
                Format::Battle { rounds, .. } if contest.stage + 1 == rounds => {
                    announce(format_args!("Final round"))
                }
                Format::Battle { .. } => announce(format_args!("Round {}", contest.stage + 1)),
                Format::Classic { .. } => game.countdown.draw(frame, center, "", ""),
            }
        }
        (Phase::Verdict(Verdict::Cleared { bonus }), _) => {
            sign::banner(frame, age, palette::GREEN, "Level clear", format_args!("Bonus {bonus}"));
        }
        (Phase::Verdict(Verdict::Died), Format::Tour { lives, .. }) => {
            sign::life_lost(frame, age, "Ouch", lives)
        }
        (Phase::Verdict(_), _) => {
            let rows = Seat::ALL
                .map(|seat| contest.players[seat].map(|_| (contest.scores[seat], contest.gains[seat])));
            sign::standings(
                frame,
                age,
                palette::GREEN,
                format_args!("After round {}", contest.stage + 1),
                rows,
            );
        }
        (Phase::Aftermath(_) | Phase::Over, _) => {}
    }
}
