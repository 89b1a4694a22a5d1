//! Prompts, which name the button that a player really has.

use std::fmt::Display;

use crate::controls::Panel;
use crate::kit::prelude::*;
use crate::records::Entry;
use crate::shell::matches::Invitation;
use crate::shell::services::credits::Credits;

/// A switch that has been down this long is taken to be stuck.
pub const STUCK_TICKS: u32 = seconds(8);
const CAP_PADDING: f32 = 4.0;

/// What each control does.
type ControlList<'a> = &'a [(Control, &'a str)];

#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    pub panel: &'a Panel,
    pub credits: &'a Credits,
    /// Whose buttons to name where a prompt is for anyone.
    pub seat: Seat,
    /// In ticks, for whatever blinks.
    pub time: f32,
}

impl Prompts<'_> {
    /// Hints at the bottom left of the stage, and the credits at the right.
    pub fn footer(&self, frame: &mut Frame, hints: ControlList) {
        self.hints(frame, vec2(8.0, frame.stage.size().y - 15.0), self.seat, hints);
        self.credits(frame);
    }

    fn call(&self) -> (Color, &'static str) {
        let color = palette::GOLD.lighter(0.8 * ease::pulse(self.time, 72.0));
        (color, if self.credits.affords(1) { "Press start" } else { "Insert coin" })
    }

    /// [`Self::press_start`] over a demo's scoreboard, or over one of its side plates, with the record whose run it is.
    pub fn press_start_in(&self, frame: &mut Frame, area: Rect, info: &Info, record: Option<&Entry>) {
        let (color, words) = self.call();
        frame.plate(area, info.colors[1]);
        let gold = Pen::center(palette::GOLD);
        if area.h > area.w {
            if let Some(entry) = record {
                frame.text(area.below_top(8.0), gold, "Record");
                frame.text(
                    area.below_top(20.0),
                    Pen::center(palette::WHITE).large().within(area.w - 2.0),
                    &entry.initials,
                );
                frame.text(area.below_top(40.0), gold.within(area.w - 2.0), entry.score);
            }
            frame.paragraph(area.below_top(70.0), Pen::center(color).within(40.0), words);
            frame.text(area.below_top(110.0), Pen::center(palette::CYAN).within(area.w - 2.0), self.credits);
            return;
        }
        let y = frame.stage.pick([11.0, 11.0, 42.0]);
        let pen = Pen::center(color).face(frame.stage.pick([Face::Large, Face::Large, Face::Huge]));
        frame.text(area.below_top(7.0), pen, words);
        if let Some(entry) = record {
            let name = frame.text(
                vec2(8.0, y - 4.0),
                Pen::left(palette::WHITE).large().within(48.0),
                &entry.initials,
            );
            frame.text(vec2(name.right() + 6.0, y - 5.0), Pen::left(palette::MIST), "Record run");
            frame.text(vec2(name.right() + 6.0, y + 4.0), Pen::left(palette::GOLD), entry.score);
        } else {
            frame.text(vec2(8.0, y), Pen::left(info.colors[0].lighter(0.3)), info.title);
        }
        frame.text(vec2(area.right() - 8.0, y), Pen::right(palette::CYAN), self.credits);
    }

    /// What attract mode always shows.
    pub fn press_start(&self, frame: &mut Frame) {
        let (color, words) = self.call();
        frame.text(
            frame.stage.area().below_top(frame.stage.size().y - 26.0),
            Pen::center(color).large(),
            words,
        );
        let hint = if self.credits.affords(1) { (Control::Start, "Play") } else { (Control::Coin, "Coin") };
        self.hints(frame, vec2(8.0, frame.stage.size().y - 15.0), self.seat, &[hint]);
        self.credits(frame);
    }

    /// Two lines in the middle of `area`. `waiting` counts the seated people who have not yet paid.
    pub fn join(&self, frame: &mut Frame, area: Rect, seat: Seat, invitation: Invitation, waiting: usize) {
        let pen = Pen::center(palette::MIST.lighter(ease::pulse(self.time, 72.0))).within(area.w + 2.0);
        let top = area.center().floor() - vec2(0.0, 8.0);
        let purpose = match invitation {
            Invitation::Join => "to join",
            Invitation::Return => "to return",
            Invitation::GoNext => "to be next",
            Invitation::Queued => "next match",
            Invitation::Closed => return,
        };
        if invitation == Invitation::Queued {
            frame.text(top, pen, "In the");
        } else if invitation == Invitation::Return || self.credits.affords(waiting + 1) {
            let label = self.panel.label(seat, Control::Start);
            let (word, key) = (
                frame.measure(Face::Body, "Press") + 3.0,
                frame.measure(Face::Body, label) + 2.0 * CAP_PADDING,
            );
            let word = if word + key <= area.w { word } else { 0.0 };
            if word > 0.0 {
                frame.text(top - vec2((key / 2.0).floor() + 2.0, 0.0), pen, "Press");
            }
            centered_cap(frame, top + vec2((word / 2.0).floor(), 0.0), seat.color(), label, area.w);
        } else {
            frame.text(top, pen, if area.w < 66.0 { "A coin" } else { "Insert coin" });
        }
        frame.text(top + vec2(0.0, 12.0), pen, purpose);
    }

    /// A game's controls on one line, centred on `center`.
    pub fn card_row(&self, frame: &mut Frame, center: Vec2, seat: Seat, card: ControlList) {
        let mut width = -10.0;
        for &(control, meaning) in card {
            width += frame.measure(Face::Body, self.panel.label(seat, control))
                + frame.measure(Face::Body, meaning);
            width += 2.0 * CAP_PADDING + 14.0;
        }
        self.hints(frame, center - vec2((width / 2.0).floor(), 0.0), seat, card);
    }

    /// A game's controls down from the top of `area`, one to a line.
    pub fn card_column(&self, frame: &mut Frame, area: Rect, seat: Seat, card: ControlList) {
        for (row, &(control, meaning)) in card.iter().enumerate() {
            let y = area.y + 18.0 * row as f32;
            let words = frame.text(vec2(area.right(), y), Pen::right(palette::WHITE), meaning);
            let label = self.panel.label(seat, control);
            cap(frame, vec2(area.x, y), seat.color(), label, area.w - words.w - 2.0);
        }
    }

    const STACKED_ROW: f32 = 27.0;

    /// A game's controls for a narrow space: each button above its meaning.
    pub fn card_stack(&self, frame: &mut Frame, top: Vec2, width: f32, seat: Seat, card: ControlList) {
        for (row, &(control, meaning)) in card.iter().enumerate() {
            let at = top + vec2(0.0, Self::STACKED_ROW * row as f32);
            centered_cap(frame, at, seat.color(), self.panel.label(seat, control), width);
            frame.text(at + vec2(0.0, 13.0), Pen::center(palette::WHITE).within(width), meaning);
        }
    }

    fn hints(&self, frame: &mut Frame, mut at: Vec2, seat: Seat, hints: ControlList) {
        for &(control, meaning) in hints {
            at.x = cap(frame, at, palette::STEEL, self.panel.label(seat, control), 76.0).right() + 4.0;
            at.x = frame.text(at, Pen::left(palette::MIST), meaning).right() + 10.0;
        }
    }

    fn credits(&self, frame: &mut Frame) {
        // A tall stage is too narrow to have them beside the hints.
        frame.text(
            frame.stage.size() - vec2(8.0, frame.stage.pick([15.0, 15.0, 31.0])),
            Pen::right(palette::CYAN),
            self.credits,
        );
    }
}

/// A key cap whose legend is level with text written at `at`.
fn cap(frame: &mut Frame, at: Vec2, color: Color, legend: impl Display + Copy, max_width: f32) -> Rect {
    let room = max_width - 2.0 * CAP_PADDING;
    let cap =
        Rect::new(at.x, at.y - 3.0, frame.measure(Face::Body, legend).min(room) + 2.0 * CAP_PADDING, 13.0);
    frame.fill(Rect { h: 14.0, x: cap.x + 1.0, w: cap.w - 2.0, ..cap }, color.darker(0.3));
    frame.fill(Rect { y: cap.y + 1.0, h: 12.0, ..cap }, color.darker(0.3));
    frame.fill(cap.grown(-1.0), color.darker(0.68));
    frame.text(at + vec2(CAP_PADDING, 0.0), Pen::left(palette::WHITE).within(room), legend);
    cap
}

fn centered_cap(frame: &mut Frame, at: Vec2, color: Color, legend: impl Display + Copy, max_width: f32) {
    let width = (frame.measure(Face::Body, legend) + 2.0 * CAP_PADDING).min(max_width);
    cap(frame, at - vec2((width / 2.0).floor(), 0.0), color, legend, max_width);
}
