//! What the picker's monitor shows for a party.

use crate::kit::picture::palette::{BLACK, GOLD, MAGENTA, NIGHT, STEEL, VIOLET};
use crate::kit::prelude::*;
use crate::shell::party_art::{PAPER, confetti};

/// Two swags of flags along the top of the stage.
fn bunting(frame: &mut Frame) {
    let half = frame.stage.size().x / 2.0;
    let string = |x: f32| vec2(x, 6.0 + 34.0 * libm::sinf(x / half * std::f32::consts::PI).abs()).round();
    for flag in 0..(half / 15.0) as usize {
        let x = 30.0 * flag as f32;
        frame.line(string(x), string(x + 30.0), STEEL);
        for row in 0..12 {
            let slice = vec2(24.0 - 2.0 * row as f32, 2.0);
            let color = PAPER[flag % PAPER.len()].darker(0.03 * row as f32);
            frame.fill(Rect::around(string(x + 15.0) + vec2(0.0, 2.0 * row as f32), slice), color);
        }
    }
}

/// Four players who jump on a podium.
pub fn draw(frame: &mut Frame, screen: Rect, rim: Color, time: f32) {
    const FACES: [(Player, f32); 4] = [
        (Player::Bot(Skill::Normal), 96.0),
        (Player::Person, 128.0),
        (Player::Person, 72.0),
        (Player::Bot(Skill::Easy), 48.0),
    ];
    frame.fill(screen.grown(4.0), BLACK);
    frame.neon(screen.grown(4.0), rim);
    let stage = frame.stage.area();
    frame.inset(frame.stage, screen, |frame| {
        frame.backdrop(|frame| {
            frame.gradient(stage, &[NIGHT, VIOLET.darker(0.6), MAGENTA.darker(0.45)]);
            frame.glow(stage.center(), 240.0, GOLD.faded(0.25));
            bunting(frame);
        });
        for (seat, (player, height)) in Seat::ALL.into_iter().zip(FACES) {
            let (pitch, height) = ((stage.w - 16.0) / 4.0, height + (stage.h - 360.0));
            let step = Rect::new(12.0 + pitch * seat.index() as f32, stage.h - height, pitch - 8.0, height);
            frame.gradient(step, &[seat.color(), seat.color().darker(0.5), seat.color().darker(0.8)]);
            frame.fill(Rect { h: 6.0, ..step }, seat.color().lighter(0.5));
            let hop = 44.0 * ease::out(ease::pulse(time + 15.0 * seat.index() as f32, 60.0));
            frame.zoomed(step.below_top(-40.0 - hop.round()), 4.0, |frame| {
                avatar::draw(frame, Vec2::ZERO, seat, Some(player))
            });
        }
        frame.zoomed(Vec2::ZERO, 2.0, |frame| {
            confetti(frame, Rect::at(Vec2::ZERO, stage.size() / 2.0), 50, time)
        });
    });
}
