//! What shows when the config file is broken and there is no earlier one to fall back on.

use crate::kit::picture::{Frame, Pen, Rect, palette};
use crate::kit::vec2;

pub fn draw(frame: &mut Frame, problems: &[String]) {
    let panel = Rect::new(14.0, 20.0, 452.0, 320.0);
    frame.plate(panel, palette::RED);
    frame.text(
        panel.below_top(14.0),
        Pen::center(palette::RED.lighter(0.3)).large(),
        "The config file needs a fix",
    );
    let mut y = panel.y + 46.0;
    for problem in problems {
        if y > panel.bottom() - 110.0 {
            frame.text(vec2(panel.x + 14.0, y), Pen::left(palette::MIST), "And more");
            break;
        }
        y += 8.0
            + frame.paragraph(
                vec2(panel.x + 14.0, y),
                Pen::left(palette::WHITE).within(panel.w - 28.0),
                problem,
            );
    }
    frame.text(
        panel.below_top(panel.h - 34.0),
        Pen::center(palette::GOLD),
        "Save the file, and the cabinet starts by itself",
    );
    frame.text(
        panel.below_top(panel.h - 20.0),
        Pen::center(palette::MIST),
        "upright check-config names it, and lists every problem",
    );
}
