//! Buttons, highlights and other small furniture.

use crate::kit::prelude::*;
use crate::shell::menu::{Action, step};
use crate::shell::services::demo::Demo;
use crate::shell::sounds;

/// A game's logo, centred across the stage at height `y`.
pub fn logo(frame: &mut Frame, info: &Info, y: f32) {
    frame.sprite(info.logo.sprite(0), vec2(frame.stage.size().x / 2.0, y.round()));
}

/// A title in chrome, for what has no logo.
pub fn heading(frame: &mut Frame, title: &str, y: f32) {
    let pen = Pen::center(Color::UNTINTED).face(Face::Marquee).within(frame.stage.size().x - 40.0);
    frame.text(vec2(frame.stage.size().x / 2.0 - 4.0, y), pen, title);
}

/// Marks what Start would take.
pub fn highlight(frame: &mut Frame, area: Rect, time: f32) {
    frame.neon(area.grown(1.0), palette::GOLD.lighter(0.6 * ease::pulse(time, 60.0)));
}

fn button(frame: &mut Frame, area: Rect, face: Face, label: &str, chosen: bool, time: f32) {
    frame.plate(area, if chosen { palette::GOLD } else { palette::EDGE });
    if chosen {
        let stops = &[palette::ORANGE, palette::MAGENTA.darker(0.2), palette::VIOLET.darker(0.3)];
        frame.gradient(area.grown(-1.0), stops);
        highlight(frame, area, time);
    }
    let pen = Pen::center(if chosen { palette::WHITE } else { palette::MIST }).face(face).within(area.w);
    frame.text(area.below_top(((area.h - face.height() - 1.0) / 2.0).floor()), pen, label);
}

pub fn big_button(frame: &mut Frame, area: Rect, label: &str, chosen: bool, time: f32) {
    button(frame, area, Face::Large, label, chosen, time);
}

/// Small buttons side by side, centred on the stage.
pub fn button_row<'a>(
    frame: &mut Frame,
    y: f32,
    labels: impl ExactSizeIterator<Item = &'a str>,
    chosen: Option<usize>,
    time: f32,
) {
    let count = labels.len();
    for (index, label) in labels.enumerate() {
        button(
            frame,
            row_button(frame.stage, y, index, count),
            Face::Body,
            label,
            chosen == Some(index),
            time,
        );
    }
}

/// Moves a row's cursor by a press or a click. Returns `Confirm` for its button, and `Back` for the way out.
pub fn steer_row(
    stage: Stage,
    y: f32,
    count: usize,
    cursor: &mut usize,
    action: Action,
    cues: &mut Cues,
) -> Option<Action> {
    let (sound, meaning) = match action {
        Action::Move(dir) => {
            *cursor = step(*cursor, dir, count);
            (&sounds::MOVE, None)
        }
        Action::Click(at) => {
            *cursor = row_button_at(stage, y, count, at)?;
            (&sounds::CONFIRM, Some(Action::Confirm))
        }
        Action::Confirm => (&sounds::CONFIRM, Some(Action::Confirm)),
        Action::Back | Action::Escape => (&sounds::BACK, Some(Action::Back)),
    };
    cues.play(sound);
    meaning
}

/// Which of a row's `count` buttons is at a point.
pub fn row_button_at(stage: Stage, y: f32, count: usize, at: Vec2) -> Option<usize> {
    (0..count).find(|&index| row_button(stage, y, index, count).grown(4.0).contains(at))
}

fn row_button(stage: Stage, y: f32, index: usize, count: usize) -> Rect {
    let pitch = 2.0 * ((stage.size().x - 8.0) / count as f32 / 2.0).floor().min(61.0);
    Rect::new(
        (stage.size().x - pitch * count as f32) / 2.0 + pitch * index as f32 + 5.0,
        y,
        pitch - 10.0,
        20.0,
    )
}

/// A card for each seat: in a row from `y`, or two by two on a tall stage.
pub fn seat_card(stage: Stage, seat: Seat, y: f32, height: f32) -> Rect {
    let pitch = stage.pick([158.0, 118.0, 176.0]);
    let place = if stage == Stage::Tall { seat.slot() } else { vec2(seat.index() as f32, 0.0) };
    Rect::at(vec2(8.0, y) + place * vec2(pitch, height + 6.0), vec2(pitch - 8.0, height))
}

/// One of two large cards, side by side.
pub fn half_card(stage: Stage, side: usize) -> Rect {
    let size = stage.pick([vec2(296.0, 240.0), vec2(222.0, 240.0), vec2(170.0, 320.0)]);
    let gap = stage.pick([16.0, 12.0, 6.0]);
    Rect::at(
        vec2(
            (stage.size().x + gap) / 2.0 + (size.x + gap) * (side as f32 - 1.0),
            stage.pick([78.0, 78.0, 96.0]),
        ),
        size,
    )
}

/// A game's live demo in a neon-edged case, as large as fits in `room`.
pub fn monitor(frame: &mut Frame, room: Rect, demo: &Demo, color: Color) {
    frame.fill(demo.screen(room).grown(4.0), palette::BLACK);
    frame.neon(demo.screen(room).grown(4.0), color);
    demo.draw(frame, room);
}

/// A star of light that now and then runs along the top of chrome lettering.
pub fn glint(frame: &mut Frame, letters: Rect, time: f32) {
    let run = time % 150.0 / 70.0;
    if run < 1.0 && !frame.reduce_motion {
        let (at, size) = (vec2(letters.x + 12.0 + letters.w * run, letters.y + 1.0), ease::pulse(run, 1.0));
        for spread in [vec2(64.0, 5.0), vec2(5.0, 44.0), vec2(24.0, 24.0)] {
            frame.glow_over(Rect::around(at, spread * size), Color::UNTINTED);
        }
    }
}

/// A dark hall with searchlights that sweep above a lit floor, edge to edge.
pub fn spotlights(frame: &mut Frame, color: Color, floor: f32, time: f32) {
    let (hall, stage) = (frame.bounds(), frame.stage.area());
    frame.backdrop(|frame| {
        let stops = &[palette::NIGHT, palette::DEEP, palette::DEEP.mix(color, 0.22)];
        frame.gradient(Rect { h: floor - hall.y, ..hall }, stops);
        let stops = &[palette::PANEL.mix(color, 0.15), palette::NIGHT, palette::BLACK];
        frame.gradient(Rect { y: floor, h: hall.bottom() - floor, ..hall }, stops);
        frame.glow_over(Rect { y: floor - 240.0, h: 300.0, ..stage }, color.faded(0.2));
        frame.fill(Rect { y: floor, h: 1.0, ..hall }, color);
    });
    for lamp in 0..4 {
        let x = 30.0 + (stage.w - 60.0) * lamp as f32 / 3.0;
        let swing = 0.9 * (ease::pulse(time + 67.0 * lamp as f32, 360.0) - 0.5);
        for band in 0..(floor / 2.0) as u32 {
            let up = 2.0 * band as f32 + 1.0;
            let slice = Rect::around(vec2(x + swing * up, floor - up), vec2(6.0 + 0.24 * up, 2.0));
            frame.light(slice, color.faded(0.2 * (1.0 - up / floor) + 0.02));
        }
        frame.glow(vec2(x, floor), 18.0, color.lighter(0.5));
    }
}
