//! The street, its traffic, and the track that a race is run on.

use super::art;
use crate::kit::picture::palette::{BLACK, EDGE, MIST, NIGHT, RED, WHITE};
use crate::kit::prelude::*;

pub fn draw(frame: &mut Frame, street: f32, terrace: Option<f32>) {
    let stage = frame.stage.area();
    if let Some(y) = terrace {
        frame.fill(Rect { y, h: 3.0, ..stage }, EDGE);
        frame.fill(Rect { y: y + 3.0, h: 3.0, ..stage }, BLACK);
    }
    frame.fill(Rect { y: street, h: stage.h - street, ..stage }, NIGHT);
    frame.fill(Rect { y: street, h: 3.0, ..stage }, EDGE);
    frame.fill(Rect { y: street + 3.0, h: 1.0, ..stage }, BLACK);
    (0..stage.w as u32 / 30).for_each(|dash| {
        frame.fill(
            Rect::new(30.0 * dash as f32 + 6.0, street.midpoint(stage.h).floor() + 2.0, 16.0, 1.0),
            MIST.darker(0.5),
        )
    });
}

pub fn traffic(frame: &mut Frame, street: f32, time: f32) {
    for (lane, (speed, y)) in [(0.7, street + 5.0), (1.1, street + 14.0)].into_iter().enumerate() {
        let driven = time * speed + 330.0 * lane as f32;
        let at = vec2((driven % 800.0 - 70.0).round(), y);
        let car = art::car((driven / 800.0) as usize + 3 * lane);
        frame.glow_over(Rect::around(at + vec2(30.0, 2.0), vec2(50.0, 12.0)), WHITE.faded(0.5));
        frame.stretched(car, Rect::around(at, car.size()), Color::UNTINTED, Blend::Cover);
        frame.glow(at + vec2(-14.0, 1.0), 6.0, RED);
    }
}

/// Where a car's nose is, `share` of the way through a race.
fn track_x(share: f32, frame: &Frame) -> f32 {
    (46.0 + share * (frame.stage.size().x - 66.0)).round()
}

/// A post for each board, and the finish.
pub fn track(frame: &mut Frame, street: f32, boards: usize) {
    for board in 0..boards {
        frame.fill(Rect::new(track_x(board as f32 / boards as f32, frame), street + 4.0, 1.0, 40.0), EDGE);
    }
    for square in (0..30).filter(|square| (square / 3 + square % 3) % 2 == 0) {
        frame.fill(
            Rect::at(
                vec2(track_x(1.0, frame), street + 4.0) + 4.0 * cell(square % 3, square / 3).as_vec2(),
                Vec2::splat(4.0),
            ),
            WHITE,
        );
    }
}

pub fn racer(frame: &mut Frame, street: f32, seat: Seat, share: f32) {
    let at = vec2(track_x(share, frame) - 15.0, street + 8.0 + 10.0 * seat.index() as f32);
    frame.fill(Rect::new(0.0, at.y + 2.0, at.x, 2.0), seat.color().faded(0.55));
    frame.sprite(art::RACERS.sprite(seat.index()), at);
}
