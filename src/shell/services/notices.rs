//! What the cabinet says over any screen: passing notices, an alert, and what is wrong with it.

use std::collections::VecDeque;

use crate::kit::prelude::*;

/// How long one is shown when others are waiting.
const HURRIED_TICKS: u32 = seconds(1);
const SLIDE_TICKS: u32 = 10;
const MOST_WAITING: usize = 6;
const MOST_TROUBLES: usize = 8;
const ALERT_TICKS: u32 = seconds(7);

#[derive(Default)]
pub struct Notices {
    queue: VecDeque<(Color, String)>,
    age: u32,
    /// What happened to an external game, why, and the ticks for which that still shows.
    alert: Option<(String, String, u32)>,
    troubles: Vec<String>,
    config_problems: Vec<String>,
}

impl Notices {
    /// Keeps it for the operator menu.
    pub fn note_trouble(&mut self, words: String) {
        if !self.troubles.contains(&words) {
            self.troubles.push(words);
            self.troubles.drain(..self.troubles.len().saturating_sub(MOST_TROUBLES));
        }
    }

    pub fn complain(&mut self, words: String) {
        self.note_trouble(words.clone());
        self.post(palette::RED, words);
    }

    pub fn troubles(&self) -> &[String] {
        &self.troubles
    }

    pub fn set_config_problems(&mut self, problems: Vec<String>) {
        self.config_problems = problems;
    }

    pub fn config_problems(&self) -> &[String] {
        &self.config_problems
    }

    pub fn alert(&mut self, heading: String, why: String) {
        self.alert = Some((heading, why, ALERT_TICKS));
    }

    /// Call it on each tick. Says whether an alert has just closed, by a press or by its time.
    pub fn close_alert(&mut self, is_pressed: bool) -> bool {
        let Some((.., ticks_left)) = &mut self.alert else { return false };
        *ticks_left -= 1;
        self.alert.take_if(|(.., ticks_left)| is_pressed || *ticks_left == 0).is_some()
    }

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

    pub fn draw_alert(&self, frame: &mut Frame) {
        let Some((heading, why, _)) = &self.alert else { return };
        let card =
            Rect::around(frame.stage.area().center(), vec2(frame.stage.pick([420.0, 420.0, 344.0]), 130.0));
        frame.plate(card, palette::RED);
        let pen = Pen::center(palette::RED.lighter(0.3)).large().within(card.w - 20.0);
        frame.text(card.below_top(12.0), pen, heading);
        frame.paragraph(
            card.below_top(40.0),
            Pen::center(palette::WHITE).within(card.w - 20.0).lines(6),
            why,
        );
        frame.text(card.below_top(112.0), Pen::center(palette::GOLD), "No credit has been taken");
    }

    pub fn draw_config_problem(&self, frame: &mut Frame) {
        let Some(problem) = self.config_problems.first() else { return };
        let strip = Rect { h: 24.0, ..frame.bounds() };
        let heading = "The config file has a problem. The last good one is in use";
        frame.fill(strip, palette::RED.darker(0.6));
        frame.text(strip.below_top(3.0), Pen::center(palette::GOLD), heading);
        frame.text(strip.below_top(14.0), Pen::center(palette::WHITE).within(strip.w - 8.0), problem);
    }

    /// One line along the top of `area`, or several if that is narrow.
    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let Some((color, words)) = self.queue.front() else { return };
        if area.h > area.w && area.w < 100.0 {
            frame.plate(area, *color);
            frame.paragraph(area.below_top(8.0), Pen::center(palette::WHITE).within(area.w - 2.0), words);
            return;
        }
        let age = self.age as f32 + frame.between;
        let shown = ease::out(age.min(self.shown_ticks() as f32 - age) / SLIDE_TICKS as f32);
        let width = (frame.measure(Face::Body, words) + 20.0).min(area.w);
        let plate = Rect::new(
            (area.center().x - width / 2.0).floor(),
            area.y + (15.0 * shown).round() - 15.0,
            width,
            14.0,
        );
        frame.plate(plate, *color);
        let pen = Pen::left(palette::WHITE).within(width - 20.0);
        frame.text(vec2(plate.x + 10.0, plate.y + 3.0), pen, words);
    }
}
