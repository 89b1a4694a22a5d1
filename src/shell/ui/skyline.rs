//! The shell's own backdrop, edge to edge: a night city above a grid that rolls toward the viewer.

use super::cabinet;
use crate::kit::picture::palette::{AZURE, BLACK, CYAN, DEEP, GOLD, MAGENTA, NIGHT, PANEL, PLAYERS, VIOLET};
use crate::kit::prelude::*;

/// The least room above and below the stage in which a tall screen shows a marquee and a control deck.
const ROOM: f32 = 72.0;
const GRID_ROWS: u32 = 12;
const TICKS_PER_ROW: f32 = 45.0;

/// Two rows of towers. It tiles sideways.
static CITY: Art = Art::new(320, 96, |bitmap, _| {
    let (size, mut dice) = (bitmap.size(), Dice::seed_from_u64(7));
    for (wall, tallest, lit) in [(PANEL.mix(VIOLET, 0.22), 92, 0.06), (NIGHT.mix(DEEP, 0.5), 58, 0.2)] {
        let mut left = 0;
        while left < size.x {
            let width = dice.random_range(11..27).min(size.x - left);
            let height = dice.random_range(tallest / 4..tallest);
            let light = [CYAN, GOLD, MAGENTA][dice.random_range(0..3usize)];
            let mast = dice.random_range(0..2 * width);
            for (x, y) in
                (0..width).flat_map(|x| (0..height + if x == mast { 4 } else { 0 }).map(move |y| (x, y)))
            {
                let is_window =
                    x % 3 == 2 && y % 4 == 2 && x + 1 < width && y + 2 < height && dice.random_bool(lit);
                let haze = MAGENTA.darker(0.45);
                let face = wall.mix(haze, 0.5 - y as f32 / 40.0).lighter(if x == 0 || y + 1 == height {
                    0.07
                } else {
                    0.0
                });
                let at = glam::ivec2(left + x, size.y - 1 - y);
                bitmap.set(at, if is_window { light.darker(0.25) } else { face });
            }
            left += width;
        }
    }
});

/// `name` goes on a marquee, where a tall screen has room for one.
pub fn draw(frame: &mut Frame, time: f32, name: Option<&str>) {
    let (bounds, stage) = (frame.bounds(), frame.stage.area());
    let (middle, horizon) = (stage.center().x, stage.h - 124.0);
    let sky = Rect { h: horizon - bounds.y, ..bounds };
    let ground = Rect { y: horizon, h: bounds.bottom() - horizon, ..bounds };
    frame.backdrop(|frame| {
        let stops = &[BLACK, NIGHT, DEEP, DEEP.mix(VIOLET, 0.2), VIOLET.darker(0.55), MAGENTA.darker(0.35)];
        frame.gradient(sky, stops);
        frame.stars(Rect { h: sky.h - 70.0, ..sky }, (sky.w * sky.h / 1500.0) as u32);
        for tile in (bounds.x / 320.0).floor() as i32..(bounds.right() / 320.0).ceil() as i32 {
            frame.sprite(CITY.sprite(0), vec2(tile as f32 * 320.0 + 160.0, horizon - 48.0));
        }
        frame.gradient(ground, &[VIOLET.darker(0.55), DEEP, NIGHT, NIGHT]);
        for column in -26..=26 {
            let foot = vec2(middle + column as f32 * (ground.h * 0.5 + 14.0), ground.bottom());
            frame.line(vec2(middle + column as f32 * 14.0, horizon), foot, VIOLET.mix(AZURE, 0.3).faded(0.5));
        }
        frame.glow_over(Rect::around(vec2(middle, horizon), vec2(bounds.w, 44.0)), MAGENTA.faded(0.6));
        frame.fill(Rect { h: 1.0, ..ground }, MAGENTA.lighter(0.4));
        if let Some(name) = name.filter(|_| -bounds.y >= ROOM) {
            let pen = Pen::center(Color::UNTINTED).face(Face::Marquee).within(bounds.w - 30.0);
            frame.text(vec2(middle - 4.0, (bounds.y / 2.0 - 16.0).floor()), pen, name);
        }
    });

    for row in 0..GRID_ROWS {
        let nearness = (row as f32 + time / TICKS_PER_ROW % 1.0) / GRID_ROWS as f32;
        let line = Rect { y: horizon + (ground.h * nearness.powi(3)), h: 1.0, ..ground };
        frame.light(line, VIOLET.mix(CYAN, nearness * 0.6).faded(0.15 + 0.4 * nearness));
    }
    for (lane, color) in PLAYERS.into_iter().enumerate() {
        streak(frame, ground, lane, color, time);
    }
    if bounds.bottom() >= stage.h + ROOM {
        frame.zoomed(vec2(middle, bounds.bottom() - 56.0), 2.0, |frame| {
            cabinet::deck(frame, VIOLET, CYAN, time)
        });
    }
}

/// A distant rider in a player's colour, crossing the grid.
fn streak(frame: &mut Frame, ground: Rect, lane: usize, color: Color, time: f32) {
    let lap = (time + 130.0 * lane as f32) / [450.0, 360.0, 300.0, 400.0][lane] % 1.0;
    let (way, length) = (if lane.is_multiple_of(2) { 1.0 } else { -1.0 }, 70.0 + 30.0 * lane as f32);
    let head = vec2(
        ground.center().x + way * (lap - 0.5) * (ground.w + 2.0 * length + 300.0),
        ground.y + [6.0, 16.0, 33.0, 55.0][lane],
    );
    for piece in 0..8 {
        let ends = [piece, piece + 1].map(|end| (head - vec2(way * length * end as f32 / 8.0, 0.0)).floor());
        let area = Rect { h: 1.0 + (lane / 2) as f32, ..Rect::spanning(ends[0], ends[1]) };
        frame.light(area, color.faded(1.0 - piece as f32 / 8.0));
    }
    frame.glow(head, 7.0 + 2.0 * lane as f32, color.lighter(0.4));
}
