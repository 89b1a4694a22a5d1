//! The logo, the sprites and the side art.

use crate::kit::picture::palette::{
    AZURE, CYAN, DEEP, GOLD, MAGENTA, NIGHT, ORANGE, PANEL, RED, VIOLET, WHITE,
};
use crate::kit::prelude::*;

const SHEET: &str = crate::asset!("light-cycles/sprites.txt");
const CYCLE_FRAMES: usize = 2;

pub static LOGO: Art = Art::new(380, 60, |bitmap, _| {
    const FINISHES: &[Finish] = &[
        Finish::new(&[MAGENTA, VIOLET], VIOLET, 0, MAGENTA),
        Finish::new(&[WHITE, CYAN, CYAN, AZURE], AZURE.darker(0.3), 3, CYAN),
        Finish::new(&[WHITE, GOLD, ORANGE, RED], RED.darker(0.4), 3, ORANGE),
    ];
    logo::paint(bitmap, crate::asset!("light-cycles/logo.txt"), FINISHES);
});

static CYCLES: Art = Art::new(18, 18, |bitmap, index| {
    let seat = Seat::ALL[index % 4];
    let turns = index / 4 % 4;
    let frame = index / 16;
    bitmap.stamp(SHEET, &format!("cycle {frame}"), seat.color());
    bitmap.rotate((turns + 3) as f32 / 4.0);
});

/// Red and black stripes for the closing walls. It tiles in both directions.
pub static HAZARD: Art = Art::new(64, 64, |bitmap, _| {
    bitmap.shade(|at| if (at.x + at.y).rem_euclid(16.0) < 8.0 { RED.darker(0.62) } else { RED.darker(0.88) });
});

pub fn cycle(seat: Seat, heading: Dir, frame: usize) -> Sprite {
    CYCLES.sprite(seat.index() + 4 * heading as usize + 16 * (frame % CYCLE_FRAMES))
}

/// Light trails that climb the cabinet like the tracks of a circuit board.
pub fn side_art(frame: &mut Frame) {
    const LANE: f32 = 16.0;
    let bounds = frame.bounds();
    frame.gradient(bounds, &[VIOLET.darker(0.72), DEEP, NIGHT, DEEP, AZURE.darker(0.72)]);
    for row in 0..(bounds.h / LANE).ceil() as u32 {
        frame.fill(Rect::new(0.0, row as f32 * LANE + 8.0, bounds.w, 1.0), PANEL);
    }
    for lane in 0..(bounds.w / LANE).ceil() as u32 {
        let x = lane as f32 * LANE + 8.0;
        frame.fill(Rect::new(x, 0.0, 1.0, bounds.h), PANEL);
        let color = [CYAN, VIOLET, AZURE, MAGENTA, VIOLET][lane as usize % 5];
        let mut from = vec2(x, bounds.h);
        for leg in 0..(bounds.h / 60.0) as u32 {
            let rise = 24.0 + (ease::scatter(lane * 31 + leg) * 7.0).floor() * 8.0;
            let corner = from - vec2(0.0, rise);
            let across = vec2(if from.x == x { x + 6.0 } else { x }, corner.y);
            for track in [Rect::spanning(from, corner), Rect::spanning(corner, across)] {
                frame.light(track.grown(2.0), color.faded(0.14));
                frame.fill(track.grown(1.0), color.darker(0.35));
            }
            from = across;
        }
        frame.glow(from, 12.0, color);
        frame.fill(Rect::around(from, vec2(4.0, 4.0)), color.lighter(0.7));
    }
}
