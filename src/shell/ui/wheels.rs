//! Three letters, spelt with the stick or typed.

use super::prompts::Prompts;
use super::widgets;
use crate::config::keys;
use crate::controls::Key;
use crate::kit::prelude::*;
use crate::kit::settings::Settings;
use crate::records::{NO_INITIALS, is_blocked};
use crate::shell::menu::{Action, step};
use crate::shell::services::Services;
use crate::shell::sounds;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.";
/// Untouched for this long, the letters are taken as they stand.
const TIME_LIMIT_TICKS: u32 = seconds(20);
const ROLL_TICKS: f32 = 6.0;

#[derive(Default)]
pub struct Wheels {
    stage: Stage,
    letters: [usize; 3],
    cursor: usize,
    touched: bool,
    refused: bool,
    /// Ticks since a person pressed anything. A stuck stick rolls the wheel, but does not count.
    idle: u32,
    age: u32,
    since_move: u32,
    /// The way that the wheel last rolled.
    rolled: f32,
}

impl Wheels {
    /// Returns the initials once they are final. Only the score's owner may spell them.
    pub fn tick(
        &mut self,
        owner: Seat,
        actions: &[(Seat, Action)],
        services: &Services,
        cues: &mut Cues,
    ) -> Option<String> {
        let (untouched, settings) =
            (services.presence.idle_ticks().min(self.age), &services.config().cabinet);
        self.stage = services.shape();
        self.age = self.age.saturating_add(1);
        self.since_move = self.since_move.saturating_add(1);
        for &(_, action) in actions
            .iter()
            .filter(|&&(seat, action)| seat == owner || matches!(action, Action::Escape | Action::Click(_)))
        {
            if action == Action::Escape && self.cursor == 0 {
                return Some(self.final_initials(settings));
            }
            let action = if let Action::Click(at) = action { self.click(at) } else { action };
            self.since_move = 0;
            self.touched = true;
            self.rolled = 0.0;
            let last = self.cursor + 1 == self.letters.len();
            match action {
                Action::Move(dir @ (Dir::Up | Dir::Down)) => {
                    self.letters[self.cursor] = step(self.letters[self.cursor], dir, ALPHABET.len());
                    self.rolled = dir.vector().y;
                }
                Action::Click(_) => {}
                Action::Confirm if last && self.is_blocked(settings) => self.refuse(cues),
                Action::Confirm if last => {
                    cues.play(&sounds::CONFIRM);
                    return Some(self.spelt());
                }
                Action::Confirm | Action::Move(Dir::Right) => self.cursor += usize::from(!last),
                Action::Back | Action::Escape | Action::Move(Dir::Left) => {
                    self.cursor = self.cursor.saturating_sub(1)
                }
            }
            cues.play(if self.rolled == 0.0 { &sounds::CHANGE } else { &sounds::MOVE });
        }
        // Neither the other players nor a worn switch of the owner's can hold the clock.
        self.idle = untouched.max(self.since_move).min(TIME_LIMIT_TICKS);
        self.has_timed_out().then(|| self.final_initials(settings))
    }

    pub fn is_on_first(&self) -> bool {
        self.cursor == 0
    }

    pub fn has_timed_out(&self) -> bool {
        self.idle >= TIME_LIMIT_TICKS
    }

    /// Asks for other initials than the last.
    pub fn refuse(&mut self, cues: &mut Cues) {
        self.cursor = 0;
        self.refused = true;
        cues.play(&sounds::REFUSE);
    }

    fn final_initials(&self, settings: &Settings) -> String {
        if self.touched && !self.is_blocked(settings) { self.spelt() } else { NO_INITIALS.into() }
    }

    /// Says whether the key has typed a letter or gone back one.
    pub fn type_key(&mut self, key: Key, cues: &mut Cues) -> bool {
        match key.name().as_bytes() {
            &[letter @ b'A'..=b'Z'] => {
                self.letters[self.cursor] = usize::from(letter - b'A');
                self.cursor = (self.cursor + 1).min(self.letters.len() - 1);
            }
            b"Backspace" => self.cursor = self.cursor.saturating_sub(1),
            _ => return false,
        }
        self.since_move = 0;
        self.touched = true;
        self.rolled = 0.0;
        cues.play(&sounds::CHANGE);
        true
    }

    /// A click on the active wheel rolls it or takes its letter; on another, it moves there.
    fn click(&mut self, at: Vec2) -> Action {
        let Some(slot) =
            (0..self.letters.len()).find(|&slot| wheel(self.stage, slot).grown(6.0).contains(at))
        else {
            return Action::Click(at);
        };
        match (std::mem::replace(&mut self.cursor, slot) == slot, at.y - wheel(self.stage, slot).center().y) {
            (false, _) => Action::Click(at),
            (true, ..-26.0) => Action::Move(Dir::Up),
            (true, 26.0..) => Action::Move(Dir::Down),
            (true, _) => Action::Confirm,
        }
    }

    fn is_blocked(&self, settings: &Settings) -> bool {
        is_blocked(&self.spelt(), &settings.text(&keys::BLOCKED_INITIALS))
    }

    fn spelt(&self) -> String {
        self.letters.iter().map(|&letter| char::from(ALPHABET[letter])).collect()
    }

    /// Draws its panel and its prompts, and returns where there is room for two lines about the speller.
    pub fn draw(&self, frame: &mut Frame, seat: Seat, prompts: &Prompts) -> Vec2 {
        let stage = frame.stage;
        let panel = stage.pick([
            Rect::new(70.0, 76.0, 500.0, 252.0),
            Rect::new(40.0, 76.0, 400.0, 252.0),
            Rect::new(20.0, 76.0, 320.0, 364.0),
        ]);
        frame.plate(panel, seat.color());
        let words = if self.refused { "Try other initials" } else { "Enter your initials" };
        frame.text(panel.below_top(12.0), Pen::center(palette::GOLD).large(), words);
        let face = stage.pick([vec2(170.0, 156.0), vec2(116.0, 156.0), vec2(104.0, 148.0)]);
        frame.glow(face, 52.0, seat.color().faded(0.45));
        frame.zoomed(face, 3.0, |frame| avatar::draw(frame, Vec2::ZERO, seat, Some(Player::Person)));
        frame.text(
            face + vec2(0.0, 40.0),
            Pen::center(seat.color().lighter(0.2)),
            format_args!("Player {}", seat.number()),
        );
        (0..self.letters.len()).for_each(|slot| self.draw_wheel(frame, slot, seat.color(), prompts.time));
        let left = (TIME_LIMIT_TICKS - self.idle).div_ceil(TICKS_PER_SECOND);
        let pen = Pen::center(if left <= 5 { palette::RED } else { palette::MIST });
        frame.text(wheel(stage, 1).below_top(182.0), pen, format_args!("Time {left}"));
        let confirm = if self.cursor + 1 == self.letters.len() { "Done" } else { "Next" };
        Prompts { seat, ..*prompts }
            .footer(frame, &[(Control::Up, "Letter"), (Control::A, confirm), (Control::B, "Back")]);
        stage.pick([vec2(170.0, 224.0), vec2(116.0, 224.0), vec2(236.0, 126.0)])
    }

    fn draw_wheel(&self, frame: &mut Frame, slot: usize, color: Color, time: f32) {
        let (wheel, letter) = (wheel(frame.stage, slot), self.letters[slot]);
        let active = slot == self.cursor;
        let window = Rect::around(wheel.center(), vec2(wheel.w, 52.0));
        let glyph = |offset: i32| {
            char::from(ALPHABET[(letter as i32 + offset).rem_euclid(ALPHABET.len() as i32) as usize])
        };
        let mut roll = 0.0;
        if active {
            roll = (self.rolled
                * 12.0
                * (1.0 - ease::out((self.since_move as f32 + frame.between) / ROLL_TICKS)))
            .round();
            frame.plate(wheel, palette::EDGE);
            for (offset, y, fade) in [(-2, -72.0, 0.35), (-1, -50.0, 0.8), (1, 35.0, 0.8), (2, 57.0, 0.35)] {
                let pen = Pen::center(palette::MIST.faded(fade)).large();
                frame.text(wheel.center() + vec2(0.0, y + roll / 2.0), pen, glyph(offset));
            }
            for (y, arrow) in [(-11.0, "▲"), (wheel.h + 3.0, "▼")] {
                frame.text(wheel.below_top(y), Pen::center(palette::GOLD), arrow);
            }
        }
        frame.plate(window, color);
        let pen = Pen::center(if active { palette::WHITE } else { color.lighter(0.3) }).huge();
        frame.text(window.below_top(11.0 + roll), pen, glyph(0));
        if active {
            widgets::highlight(frame, window, time);
        }
    }
}

fn wheel(stage: Stage, slot: usize) -> Rect {
    let first = stage.pick([vec2(304.0, 124.0), vec2(204.0, 124.0), vec2(75.0, 230.0)]);
    Rect::at(first + vec2(74.0 * slot as f32, 0.0), vec2(62.0, 164.0))
}
