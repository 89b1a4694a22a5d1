//! Each seat's mark: its number on its own shape, so that colour is never the only clue.

use glam::{Vec2, vec2};

use super::{Art, Frame, Sprite, palette};
use crate::kit::rect::Rect;
use crate::kit::{Seat, Skill};

const SHEET: &str = crate::asset!("badges.txt");

static BADGES: Art = Art::new(13, 13, |bitmap, index| {
    let seat = Seat::ALL[index];
    bitmap.stamp(SHEET, &format!("seat {}", seat.number()), seat.color());
});

static SMALL_BADGES: Art = Art::new(7, 9, |bitmap, index| {
    let seat = Seat::ALL[index];
    bitmap.stamp(SHEET, &format!("small {}", seat.number()), seat.color());
});

/// Small enough to ride on a trail or a snake.
pub fn small(seat: Seat) -> Sprite {
    SMALL_BADGES.sprite(seat.index())
}

pub fn of(seat: Seat) -> Sprite {
    BADGES.sprite(seat.index())
}

/// One to four lit pips for a bot's skill, centred on `at`.
pub fn draw_skill(frame: &mut Frame, at: Vec2, seat: Seat, skill: Skill) {
    for level in Skill::ALL {
        let pip = Rect::around(at + vec2(level as usize as f32 * 6.0 - 9.0, 0.0), vec2(4.0, 4.0));
        frame.fill(pip.grown(1.0), palette::BLACK);
        frame.fill(pip, if level <= skill { seat.color() } else { palette::EDGE });
    }
}

/// The cabinet's own, for its window and its package.
pub static ICON: Art =
    Art::new(32, 32, |bitmap, _| bitmap.stamp(crate::asset!("badges.txt"), "icon", super::palette::VIOLET));
