//! An upright cabinet with a game playing on it, for the title screen.

use crate::kit::picture::palette::{BLACK, DEEP, EDGE, NIGHT, ORANGE, PANEL, STEEL, WHITE};
use crate::kit::prelude::*;
use crate::shell::services::demo::Demo;

/// `top` is the middle of its top edge. It stands 216 pixels tall.
pub fn draw(frame: &mut Frame, top: Vec2, demo: &Demo, time: f32) {
    let [main, second] = demo.info().colors;

    frame.shifted(top, |frame| {
        frame.glow_over(centered(196.0, 190.0, 40.0), main.faded(0.55));
        frame.fill(centered(-1.0, 142.0, 217.0), BLACK);
        frame.gradient(centered(0.0, 136.0, 215.0), &[PANEL, NIGHT, DEEP, second.darker(0.7)]);
        for side in [-70.0, 67.0] {
            let stops = &[main.lighter(0.5), main, second, second.darker(0.3)];
            frame.gradient(Rect::new(side, 0.0, 3.0, 215.0), stops);
        }

        let marquee = centered(2.0, 130.0, 24.0);
        frame.gradient(marquee, &[second.darker(0.2), main.darker(0.35), second.darker(0.4)]);
        frame.glow_over(marquee, main.faded(0.45 + 0.2 * ease::pulse(time, 120.0)));
        frame.outline(marquee, main.lighter(0.6));
        frame.text(marquee.below_top(8.0), Pen::center(WHITE).within(124.0), demo.info().title);

        let screen = centered(34.0, 120.0, 90.0);
        frame.fill(screen.grown(4.0), BLACK);
        frame.outline(screen.grown(4.0), EDGE);
        demo.draw(frame, screen);

        frame.shifted(vec2(0.0, 132.0), |frame| deck(frame, second, main, time));
        let door = centered(164.0, 52.0, 42.0);
        frame.plate(door, STEEL);
        for x in [-17.0, 4.0] {
            frame.glow(vec2(x + 6.5, 177.0), 14.0, ORANGE.faded(0.6));
            frame.fill(Rect::new(x, 169.0, 13.0, 15.0), ORANGE);
            frame.fill(Rect::new(x + 5.0, 172.0, 3.0, 9.0), BLACK);
            frame.outline(Rect::new(x, 190.0, 13.0, 10.0), EDGE);
        }
        for (stripe, color) in [main, second, main.darker(0.5)].into_iter().enumerate() {
            for x in [-67.0, 29.0] {
                frame.fill(Rect::new(x, 176.0 + 6.0 * stripe as f32, 38.0, 3.0), color);
            }
        }
    });
}

fn centered(y: f32, w: f32, h: f32) -> Rect {
    Rect::new(-w / 2.0, y, w, h)
}

/// The sloping panel with four players' controls, below the origin.
pub fn deck(frame: &mut Frame, top: Color, trim: Color, time: f32) {
    for row in 0..8 {
        frame.fill(
            centered(2.0 * row as f32, 134.0 + 2.0 * row as f32, 2.0),
            top.darker(0.62 - 0.04 * row as f32),
        );
    }
    frame.fill(centered(16.0, 150.0, 8.0), BLACK);
    frame.fill(centered(16.0, 148.0, 1.0), trim.lighter(0.4));
    frame.fill(centered(17.0, 148.0, 5.0), top.darker(0.55));
    for seat in Seat::ALL {
        controls(frame, vec2(-60.0 + 34.0 * seat.index() as f32, 10.0), seat, time);
    }
}

/// A stick that waggles by itself, and two buttons.
fn controls(frame: &mut Frame, base: Vec2, seat: Seat, time: f32) {
    let lean = (ease::scatter(time as u32 / 18 * 4 + seat.index() as u32) * 3.0).floor() * 2.0 - 2.0;
    frame.fill(Rect::around(base, vec2(8.0, 2.0)), BLACK);
    frame.fill(Rect::new(base.x - 1.0 + lean / 2.0, base.y - 7.0, 2.0, 7.0), STEEL.lighter(0.4));
    let ball = base + vec2(lean, -9.0);
    for size in [vec2(6.0, 4.0), vec2(4.0, 6.0)] {
        frame.fill(Rect::around(ball, size), seat.color());
    }
    frame.fill(Rect::at(ball - 2.0, vec2(2.0, 1.0)), WHITE);
    for button in [vec2(8.0, -1.0), vec2(15.0, -3.0)] {
        frame.fill(Rect::at(base + button, vec2(5.0, 3.0)), seat.color().darker(0.5));
        frame.fill(Rect::at(base + button, vec2(5.0, 2.0)), seat.color().lighter(0.3));
    }
}
