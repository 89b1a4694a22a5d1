//! Patterns for setting up a monitor, edge to edge.

use crate::shell::prelude::*;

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

impl Screen for ScreenTest {
    fn policy(&self) -> Policy {
        Policy { skyline: Skyline::None, ..Policy::service("screen-test") }
    }

    fn tick(&mut self, presses: Presses, _: &mut Services, _: &mut Output) -> Transition {
        for &(_, action) in presses.actions {
            self.pattern = match action {
                Action::Move(dir) => step(self.pattern, dir, PATTERNS.len()),
                Action::Confirm | Action::Click(_) if self.pattern + 1 < PATTERNS.len() => {
                    step(self.pattern, Dir::Right, PATTERNS.len())
                }
                _ => return Transition::Pop(Answer::None),
            };
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, _: &Services, _: &Prompts) {
        let (bounds, black) = (frame.bounds(), Color::hex(0));
        frame.backdrop(|frame| frame.fill(bounds, if self.pattern == 2 { Color::UNTINTED } else { black }));
        match self.pattern {
            0 => {
                for line in -50..50 {
                    let at = frame.stage.area().center() + 20.0 * line as f32;
                    frame.fill(Rect { x: at.x, w: 1.0, ..bounds }, palette::STEEL);
                    frame.fill(Rect { y: at.y, h: 1.0, ..bounds }, palette::STEEL);
                }
                frame.ring(frame.stage.area().center(), 160.0, palette::WHITE);
                [0.0, -1.0].into_iter().for_each(|inset| frame.outline(bounds.grown(inset), palette::RED));
            }
            1 => {
                let size = bounds.size() / vec2(16.0, 7.0);
                for (row, rgb) in [0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0x00FFFF, 0xFF00FF, 0xFFFF00]
                    .into_iter()
                    .enumerate()
                {
                    (0..16).for_each(|column| {
                        let area = Rect::at(bounds.corner() + size * vec2(column as f32, row as f32), size);
                        frame.fill(area, black.mix(Color::hex(rgb), column as f32 / 15.0))
                    });
                }
            }
            _ => {}
        }
        let caption = Rect::around(frame.stage.area().center(), vec2(344.0, 34.0));
        frame.plate(caption, palette::EDGE);
        frame.text(caption.below_top(6.0), Pen::center(palette::WHITE), PATTERNS[self.pattern]);
        let words = format_args!("◀ {} of {} ▶", self.pattern + 1, PATTERNS.len());
        frame.text(caption.below_top(20.0), Pen::center(palette::MIST), words);
    }
}
