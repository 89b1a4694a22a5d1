//! A banner that slides in over any screen and swallows no input.

use std::collections::VecDeque;

use crate::kit::picture::{Color, Face, Frame, Pen, Rect, ease, palette};
use crate::kit::{seconds, vec2};

/// How long one is shown when others are waiting.
const HURRIED_TICKS: u32 = seconds(1);
const SLIDE_TICKS: u32 = 10;
const MOST_WAITING: usize = 6;

#[derive(Default)]
pub struct Notices {
    queue: VecDeque<(Color, String)>,
    age: u32,
}

impl Notices {
    /// News in a player's colour takes the place of older news about that player.
    pub fn post(&mut self, color: Color, words: String) {
        if let Some(old) =
            self.queue.iter().position(|&(old, _)| old == color && palette::PLAYERS.contains(&color))
        {
            self.queue[old].1 = words;
            self.age = if old == 0 { self.age.min(SLIDE_TICKS) } else { self.age };
            return;
        }
        if self.queue.len() < MOST_WAITING && self.queue.back().is_none_or(|(_, last)| *last != words) {
            self.queue.push_back((color, words));
        }
    }

    /// Long enough to read.
    fn shown_ticks(&self) -> u32 {
        self.queue.front().map_or(0, |(_, words)| (7 * words.len() as u32).clamp(140, seconds(6)))
    }

    pub fn tick(&mut self) {
        self.age += 1;
        if self.queue.is_empty()
            || self.age >= if self.queue.len() > 1 { HURRIED_TICKS } else { self.shown_ticks() }
        {
            self.queue.pop_front();
            self.age = 0;
        }
    }

    /// One line along the top edge, so that it never reaches a playing field.
    pub fn draw(&self, frame: &mut Frame) {
        let Some((color, words)) = self.queue.front() else { return };
        let age = self.age as f32 + frame.between;
        let shown = ease::out(age.min(self.shown_ticks() as f32 - age) / SLIDE_TICKS as f32);
        let width = (frame.measure(Face::Body, words) + 20.0).min(frame.size().x);
        let plate =
            Rect::new(((frame.size().x - width) / 2.0).floor(), (15.0 * shown).round() - 15.0, width, 14.0);
        frame.plate(plate, *color);
        frame.text(
            vec2(plate.x + 10.0, plate.y + 3.0),
            Pen::left(palette::WHITE).within(width - 20.0),
            words,
        );
    }
}
