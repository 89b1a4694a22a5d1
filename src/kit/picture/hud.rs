//! Score plates: five along the top of the stage, or four beside a square field.

use std::fmt::{self, Display};

use glam::vec2;

use super::{Color, Frame, Pen, Rect, STAGE, badge, palette};
use crate::kit::{Crew, Player, Seat, TICKS_PER_SECOND, seconds};

pub const HEIGHT: f32 = 30.0;
/// What the top plates leave for the game.
pub const FIELD: Rect = Rect::new(8.0, 34.0, 464.0, 320.0);

/// Ticks as minutes and seconds, rounded up.
pub struct Clock(pub u32);

impl Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0.div_ceil(TICKS_PER_SECOND);
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)
    }
}

/// One seat's line in the scores.
#[derive(Clone, Copy)]
pub struct Plate {
    pub seat: Seat,
    pub player: Option<Player>,
    /// A rival that the game supplies has none, and shows its name.
    pub score: Option<u32>,
    /// A seat that is out is dimmed.
    pub active: bool,
}

impl Plate {
    pub fn of(crew: &Crew, seat: Seat) -> Self {
        Self { seat, player: crew.players[seat], score: Some(crew.scores[seat]), active: crew.is_in(seat) }
    }

    pub fn color(self) -> Color {
        if self.active { self.seat.color() } else { self.seat.color().darker(0.55) }
    }

    /// Returns the strip that is left for a gauge, unless the seat is empty.
    pub fn on_top(self, frame: &mut Frame) -> Option<Rect> {
        let plate = top_area(self.seat);
        let player = self.face(frame, plate)?;
        frame.sprite(badge::of(self.seat), plate.corner() + vec2(10.5, 10.5));
        let right = vec2(plate.right() - 4.0, plate.y + 3.0);
        let pen = Pen::right(self.color().lighter(0.3));
        let words = match (self.score, player) {
            (None, Player::Bot(skill)) => frame.text(right + vec2(0.0, 4.0), pen, skill.nickname()),
            (score, _) => frame.text(right, pen.large().within(72.0), score.unwrap_or(0)),
        };
        if let Player::Bot(skill) = player
            && words.w < 42.0
            && self.score.is_some()
        {
            badge::draw_skill(frame, plate.corner() + vec2(33.0, 10.0), self.seat, skill);
        }
        Some(Rect::new(plate.x + 4.0, plate.bottom() - 6.0, plate.w - 8.0, 3.0))
    }

    /// By the corner where the seat starts. Returns the room that is left for a picture.
    pub fn on_side(self, frame: &mut Frame) -> Option<Rect> {
        let plate = Rect::at(3.0 + self.seat.corner() * vec2(420.0, 180.0), vec2(54.0, 174.0));
        if let Player::Bot(skill) = self.face(frame, plate)? {
            badge::draw_skill(frame, plate.below_top(29.0), self.seat, skill);
        }
        frame.sprite(badge::of(self.seat), plate.below_top(14.5) + vec2(0.5, 0.0));
        frame.text(
            plate.below_top(40.0),
            Pen::center(self.color().lighter(0.3)).large().within(44.0),
            self.score.unwrap_or(0),
        );
        let room = Rect::new(plate.x + 2.0, plate.y + 66.0, plate.w - 4.0, plate.h - 70.0);
        if !self.active {
            frame.text(room.below_top(30.0), Pen::center(self.color()).large(), "Out");
        }
        self.active.then_some(room)
    }

    fn face(self, frame: &mut Frame, area: Rect) -> Option<Player> {
        frame.plate(area, if self.player.is_some() { self.color() } else { palette::PANEL });
        if self.player.is_none() {
            frame.tinted(badge::of(self.seat), area.center().floor() + 0.5, palette::STEEL.faded(0.5));
        }
        self.player
    }
}

/// Covers whatever has strayed behind the top plates.
pub fn strip(frame: &mut Frame) {
    frame.fill(Rect { h: HEIGHT, ..STAGE }, palette::NIGHT);
}

/// At the left of the strip that a top plate leaves.
pub fn lives(frame: &mut Frame, strip: Rect, lives: u32) {
    let (at, pen) = (strip.corner() - vec2(0.0, 1.0), Pen::left(palette::RED.lighter(0.3)));
    match lives {
        ..=3 => frame.text(at, pen, &"♥♥♥"[..lives as usize * '♥'.len_utf8()]),
        _ => frame.text(at, pen, format_args!("♥{lives}")),
    };
}

pub fn top_area(seat: Seat) -> Rect {
    Rect::new([5.0, 104.0, 281.0, 380.0][seat], 2.0, 95.0, 26.0)
}

pub const MIDDLE: Rect = Rect::new(203.0, 2.0, 74.0, 26.0);

/// Two short lines on a plate of the top row.
pub fn readout(frame: &mut Frame, plate: Rect, label: impl Display, color: Color, value: impl Display) {
    frame.plate(plate, palette::EDGE);
    frame.text(plate.below_top(4.0), Pen::center(palette::MIST).within(plate.w - 4.0), label);
    frame.text(plate.below_top(15.0), Pen::center(color).within(plate.w - 4.0), value);
}

pub fn time_left(frame: &mut Frame, ticks: u32) {
    let color = if ticks <= seconds(10) { palette::RED } else { palette::WHITE };
    readout(frame, MIDDLE, "Time", color, Clock(ticks));
}

/// "Round 2/5", or as much of that as fits the middle plate.
pub struct RoundOf(pub u32, pub u32);

impl Display for RoundOf {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self(round, rounds) if round > rounds => f.write_str("Tie-break"),
            Self(_, 1) => f.write_str("Time"),
            Self(round, rounds @ ..10) => write!(f, "Round {round}/{rounds}"),
            Self(round, rounds) => write!(f, "{round} of {rounds}"),
        }
    }
}
