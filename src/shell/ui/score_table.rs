//! A game's ten best, as attract mode and the score screen both show them.

use super::widgets;
use crate::kit::picture::palette::{CYAN, GOLD, MAGENTA, MIST, ORANGE, WHITE};
use crate::kit::prelude::*;
use crate::records::{Period, TABLE_LENGTH, TableKey};
use crate::shell::services::score_tables::ScoreTables;

pub const ORDINALS: [&str; TABLE_LENGTH] =
    ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th", "10th"];

/// Five points, each with a lit facet and a shaded one.
static STAR: Art = Art::new(84, 84, |bitmap, _| {
    const POINT: f32 = std::f32::consts::TAU / 5.0;
    bitmap.shade(|at| {
        let angle = (at.perp().to_angle() + POINT / 2.0).rem_euclid(POINT) - POINT / 2.0;
        let own = Vec2::from_angle(angle.abs()) * at.length();
        match (40.0 - own.x) * 0.4 - own.y * 0.92 {
            ..0.0 => Color::CLEAR,
            ..1.2 => palette::BLACK,
            _ if angle < 0.0 => GOLD.lighter(0.3 - at.y / 120.0),
            _ => GOLD.mix(ORANGE, 0.6 + at.y / 90.0),
        }
    });
});

pub fn panel(stage: Stage) -> Rect {
    stage.pick([
        Rect::new(110.0, 74.0, 420.0, 250.0),
        Rect::new(76.0, 74.0, 328.0, 250.0),
        Rect::new(28.0, 80.0, 304.0, 360.0),
    ])
}

pub struct Table<'a> {
    pub info: &'a Info,
    pub key: &'a TableKey,
    pub period: Period,
    /// A place of the whole table to point out.
    pub fresh: Option<usize>,
}

/// Rows arrive one by one as `age` grows.
pub fn draw(frame: &mut Frame, &Table { info, key, period, fresh }: &Table, scores: &ScoreTables, age: f32) {
    let (panel, mut entries) = (panel(frame.stage), scores.best(key, period).peekable());
    let pitch = ((panel.h - 40.0) / TABLE_LENGTH as f32).floor();
    widgets::logo(frame, info, 36.0);
    frame.plate(panel, info.colors[1]);
    let (at, pen) = (panel.below_top(9.0), Pen::center(WHITE).large().within(panel.w - 8.0));
    if key.is_daily() {
        frame.text(at, pen, "Today's challenge");
    } else {
        frame.text(at, pen, format_args!("{}: {}", key.mode, period.name()));
    }
    if entries.peek().is_none() {
        let star = panel.center() - vec2(0.0, 33.0);
        frame.glow(star, 70.0, GOLD.faded(0.25 + 0.2 * ease::pulse(age, 90.0)));
        frame.sprite(STAR.sprite(0), star);
        frame.text(star + vec2(0.0, 60.0), Pen::center(GOLD).large(), "No scores yet");
        frame.text(star + vec2(0.0, 90.0), Pen::center(MIST), "Be the first to put your name here");
        return;
    }
    for (place, ordinal) in ORDINALS.iter().enumerate() {
        let row =
            Rect::new(panel.x + 6.0, panel.y + 34.0 + pitch * place as f32, panel.w - 12.0, pitch - 1.0);
        let arrived = ease::out((age - 3.0 * place as f32) / 14.0);
        let entry = entries.next();
        let color = match entry {
            Some(_) => {
                Color::along(&[GOLD, ORANGE, MAGENTA, palette::VIOLET.lighter(0.3), CYAN], place as f32 / 9.0)
                    .lighter(0.2)
            }
            None => palette::STEEL.darker(0.15),
        };
        frame.light(row, color.faded(if place % 2 == 0 { 0.1 } else { 0.04 }));
        let (color, y) = (color.faded(arrived), row.y + ((pitch - 17.0) / 2.0).floor());
        frame.text(vec2(row.x + 62.0, y), Pen::right(color).large(), ordinal);
        if let Some((_, entry)) = entry {
            let pen = Pen::left(WHITE.faded(arrived)).large().within(52.0);
            frame.text(vec2(row.x + 74.0, y), pen, &entry.initials);
            if let Some(date) = entry.date.as_ref().filter(|_| period != Period::Today && !key.is_daily()) {
                frame.text(
                    vec2(row.x + 128.0, y + 4.0),
                    Pen::left(MIST.faded(0.8 * arrived)).within(72.0),
                    date,
                );
            }
            frame.text(
                vec2(row.right() - 8.0, y),
                Pen::right(color).large().within(row.w - 210.0),
                entry.score,
            );
        } else {
            frame.text(vec2(row.x + 74.0, y), Pen::left(color.darker(0.3)).large(), "...");
        }
        if entry.is_some_and(|(own, _)| fresh == Some(own)) {
            widgets::highlight(frame, row, age);
        }
    }
}
