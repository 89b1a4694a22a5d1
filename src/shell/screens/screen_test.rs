//! Patterns for setting up a monitor, edge to edge.

use crate::kit::board::Dir;
use crate::kit::picture::{Color, Frame, Pen, Rect, STAGE, palette};
use crate::kit::{Seat, vec2};
use crate::shell::menu::{Action, step};

const PATTERNS: [&str; 4] = [
    "The red edge should just show, and the circle be round",
    "Each step should differ from the next",
    "Look for dead pixels",
    "Look for stuck pixels and burn-in",
];

#[derive(Default)]
pub struct ScreenTest {
    pattern: usize,
}

impl ScreenTest {
    /// Returns whether to leave.
    pub fn tick(&mut self, actions: &[(Seat, Action)]) -> bool {
        for &(_, action) in actions {
            self.pattern = match action {
                Action::Move(dir) => step(self.pattern, dir, PATTERNS.len()),
                Action::Confirm | Action::Click(_) if self.pattern + 1 < PATTERNS.len() => {
                    step(self.pattern, Dir::Right, PATTERNS.len())
                }
                _ => return true,
            };
        }
        false
    }

    pub fn draw(&self, frame: &mut Frame) {
        let (bounds, black) = (frame.bounds(), Color::hex(0));
        frame.backdrop(|frame| frame.fill(bounds, if self.pattern == 2 { Color::UNTINTED } else { black }));
        match self.pattern {
            0 => {
                for line in -50..50 {
                    let at = STAGE.center() + 20.0 * line as f32;
                    frame.fill(Rect { x: at.x, w: 1.0, ..bounds }, palette::STEEL);
                    frame.fill(Rect { y: at.y, h: 1.0, ..bounds }, palette::STEEL);
                }
                frame.ring(STAGE.center(), 160.0, palette::WHITE);
                [0.0, -1.0].into_iter().for_each(|inset| frame.outline(bounds.grown(inset), palette::RED));
            }
            1 => {
                let size = bounds.size() / vec2(16.0, 7.0);
                for (row, rgb) in [0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0x00FFFF, 0xFF00FF, 0xFFFF00]
                    .into_iter()
                    .enumerate()
                {
                    (0..16).for_each(|column| {
                        frame.fill(
                            Rect::at(bounds.corner() + size * vec2(column as f32, row as f32), size),
                            black.mix(Color::hex(rgb), column as f32 / 15.0),
                        )
                    });
                }
            }
            _ => {}
        }
        let caption = Rect::around(STAGE.center(), vec2(400.0, 34.0));
        frame.plate(caption, palette::EDGE);
        frame.text(caption.below_top(6.0), Pen::center(palette::WHITE), PATTERNS[self.pattern]);
        frame.text(
            caption.below_top(20.0),
            Pen::center(palette::MIST),
            format_args!("◀ {} of {} ▶", self.pattern + 1, PATTERNS.len()),
        );
    }
}
