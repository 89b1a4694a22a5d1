//! Typing with a stick or a keyboard: a PIN, or a line of text.

use crate::controls::Key;
use crate::kit::board::Dir;
use crate::kit::picture::{Face, Frame, Pen, Rect, palette};
use crate::kit::sound::Cues;
use crate::kit::{Control, Seat, vec2};
use crate::shell::decor::prompts::Prompts;
use crate::shell::decor::widgets;
use crate::shell::menu::{Action, step};
use crate::shell::sounds;

const RUB_OUT: char = '◀';
const DONE: char = '▶';
const DIGITS: (&str, usize) = ("123456789◀0▶", 3);
const LETTERS: (&str, usize) = ("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,'!?&-:/#£€$ ◀▶", 13);

const CANCEL: Rect = Rect::new(24.0, 34.0, 70.0, 28.0);

pub struct Keypad {
    title: &'static str,
    text: String,
    max_chars: usize,
    keys: Vec<char>,
    columns: usize,
    cursor: usize,
    /// Cancel has the highlight. It is a row of its own, above the keys.
    is_on_cancel: bool,
    is_masked: bool,
    is_typing: bool,
}

impl Keypad {
    /// A new PIN is not masked, so that a slip cannot lock its owner out.
    pub fn for_pin(title: &'static str, is_masked: bool) -> Self {
        Self {
            title,
            text: String::new(),
            max_chars: 8,
            keys: DIGITS.0.chars().collect(),
            columns: DIGITS.1,
            cursor: 4,
            is_masked,
            is_typing: false,
            is_on_cancel: false,
        }
    }

    pub fn for_text(title: &'static str, text: String, max_chars: usize) -> Self {
        Self {
            title,
            text,
            max_chars,
            keys: LETTERS.0.chars().collect(),
            columns: LETTERS.1,
            cursor: 0,
            is_masked: false,
            is_typing: false,
            is_on_cancel: false,
        }
    }

    fn is_pin(&self) -> bool {
        self.columns == DIGITS.1
    }

    fn key_area(&self, key: usize) -> Rect {
        let pitch = vec2(if self.is_pin() { 64.0 } else { 34.0 }, 44.0);
        let place =
            vec2((key % self.columns) as f32 - self.columns as f32 / 2.0, (key / self.columns) as f32);
        Rect::at(vec2(240.0, 130.0) + pitch * place, pitch).grown(-2.0)
    }

    /// Returns the text once it is done, or `None` within that if it is given up.
    pub fn tick(&mut self, actions: &[(Seat, Action)], cues: &mut Cues) -> Option<Option<String>> {
        for &(_, action) in actions {
            let (column, row, rows) =
                (self.cursor % self.columns, self.cursor / self.columns, self.keys.len() / self.columns);
            let key = match action {
                Action::Move(dir @ (Dir::Left | Dir::Right)) => {
                    self.cursor = row * self.columns + step(column, dir, self.columns);
                    cues.play(&sounds::MOVE);
                    continue;
                }
                Action::Move(dir) => {
                    let row = step(if self.is_on_cancel { rows } else { row }, dir, rows + 1);
                    self.is_on_cancel = row == rows;
                    self.cursor = row % rows * self.columns + column;
                    cues.play(&sounds::MOVE);
                    continue;
                }
                Action::Confirm if self.is_on_cancel => return Some(None),
                Action::Click(at) if CANCEL.contains(at) => return Some(None),
                Action::Escape => return Some(None),
                Action::Back if self.text.is_empty() => return Some(None),
                Action::Back => RUB_OUT,
                Action::Confirm => self.keys[self.cursor],
                Action::Click(at) => {
                    let Some(key) = (0..self.keys.len()).find(|&key| self.key_area(key).contains(at)) else {
                        continue;
                    };
                    self.cursor = key;
                    self.is_on_cancel = false;
                    self.keys[key]
                }
            };
            if key == DONE {
                cues.play(&sounds::CHANGE);
                return Some(Some(std::mem::take(&mut self.text)));
            }
            self.enter(key, cues);
        }
        None
    }

    /// Says whether a keyboard's key has typed something. The cursor then waits on OK, for Return.
    pub fn type_key(&mut self, key: Key, cues: &mut Cues) -> bool {
        let last = self.keys.len() - 1;
        let sign = match key.name().trim_start_matches("Keypad ") {
            "Backspace" => Some(RUB_OUT),
            // Elsewhere it is the button that takes the highlighted key.
            "Space" if self.cursor == last && self.is_typing => Some(' '),
            name => name.parse().ok(),
        };
        let sign = sign.filter(|sign| self.keys.contains(sign));
        // Shift, or any other key that types nothing, does not end the typing. An arrow does.
        self.is_typing = sign.is_some() || (self.is_typing && !key.is_arrow());
        if let Some(sign) = sign {
            self.cursor = last;
            self.is_on_cancel = false;
            self.enter(sign, cues);
        }
        sign.is_some()
    }

    fn enter(&mut self, sign: char, cues: &mut Cues) {
        cues.play(&sounds::CHANGE);
        if sign == RUB_OUT {
            self.text.pop();
        } else if self.text.chars().count() < self.max_chars {
            self.text.push(sign);
        }
    }

    pub fn draw(&self, frame: &mut Frame, prompts: &Prompts) {
        let (panel, line) = (Rect::new(8.0, 24.0, 464.0, 296.0), Rect::new(24.0, 76.0, 432.0, 34.0));
        frame.plate(panel, palette::CYAN);
        frame.text(
            panel.below_top(18.0),
            Pen::center(palette::WHITE).large().within(284.0),
            self.title.replace('_', " "),
        );
        frame.plate(line, palette::EDGE);
        let whole = if self.is_masked { "★".repeat(self.text.len()) } else { format!("{}_", self.text) };
        let mut tails = whole.char_indices().rev().map(|(start, _)| &whole[start..]);
        let shown =
            tails.by_ref().take_while(|tail| Face::Body.width(tail) < line.w - 16.0).last().unwrap_or("");
        frame.text(line.below_top(9.0), Pen::center(palette::GOLD).large().within(line.w - 12.0), shown);
        for (index, &key) in self.keys.iter().enumerate() {
            let legend = match key {
                DONE => "OK".into(),
                ' ' => "_".into(),
                key => key.to_string(),
            };
            widgets::big_button(
                frame,
                self.key_area(index),
                &legend,
                index == self.cursor && !self.is_on_cancel,
                0.0,
            );
        }
        frame.plate(CANCEL, if self.is_on_cancel { palette::GOLD } else { palette::EDGE });
        frame.text(
            CANCEL.below_top(10.0),
            Pen::center(if self.is_on_cancel { palette::GOLD } else { palette::MIST }),
            "Cancel",
        );
        prompts.footer(
            frame,
            &[
                (Control::Up, "Move"),
                (Control::A, "Type"),
                (Control::B, if self.text.is_empty() { "Back" } else { "Rub out" }),
            ],
        );
    }
}
