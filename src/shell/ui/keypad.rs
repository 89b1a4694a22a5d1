//! Typing with a stick or a keyboard: a PIN, or a line of text.

use super::prompts::Prompts;
use super::widgets;
use crate::controls::Key;
use crate::kit::prelude::*;
use crate::shell::menu::{Action, step};
use crate::shell::sounds;

const RUB_OUT: char = '◀';
const DONE: char = '▶';
const DIGITS: (&str, usize) = ("123456789◀0▶", 3);
const LETTERS: (&str, usize) = ("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,'!?&-:/#£€$ ◀▶", 13);

fn panel(stage: Stage) -> Rect {
    Rect::around(stage.area().center() - vec2(0.0, 8.0), vec2(stage.size().x - 16.0, 296.0))
}

fn cancel(stage: Stage) -> Rect {
    Rect::at(panel(stage).corner() + vec2(12.0, 10.0), vec2(56.0, 28.0))
}

#[derive(Default)]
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
    /// An encoder's keys are buttons and a coin switch, and must not type.
    takes_keys: bool,
}

impl Keypad {
    /// A new PIN is not masked, so that a slip cannot lock its owner out.
    pub fn for_pin(title: &'static str, is_masked: bool, takes_keys: bool) -> Self {
        let text_pad = Self::for_text(title, String::new(), 8, takes_keys);
        Self { keys: DIGITS.0.chars().collect(), columns: DIGITS.1, cursor: 4, is_masked, ..text_pad }
    }

    pub fn for_text(title: &'static str, text: String, max_chars: usize, takes_keys: bool) -> Self {
        let keys = LETTERS.0.chars().collect();
        Self { title, text, max_chars, keys, columns: LETTERS.1, takes_keys, ..Self::default() }
    }

    fn is_pin(&self) -> bool {
        self.columns == DIGITS.1
    }

    fn key_area(&self, stage: Stage, key: usize) -> Rect {
        let pitch = vec2(if self.is_pin() { 64.0 } else { stage.pick([46.0, 34.0, 26.0]) }, 44.0);
        let place =
            vec2((key % self.columns) as f32 - self.columns as f32 / 2.0, (key / self.columns) as f32);
        Rect::at(panel(stage).below_top(106.0) + pitch * place, pitch).grown(-2.0)
    }

    /// Returns the text once it is done, or `None` within that if it is given up.
    pub fn tick(
        &mut self,
        stage: Stage,
        actions: &[(Seat, Action)],
        cues: &mut Cues,
    ) -> Option<Option<String>> {
        for &(_, action) in actions {
            let column = self.cursor % self.columns;
            let row = self.cursor / self.columns;
            let rows = self.keys.len() / self.columns;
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
                Action::Click(at) if cancel(stage).contains(at) => return Some(None),
                Action::Escape => return Some(None),
                Action::Back if self.text.is_empty() => return Some(None),
                Action::Back => RUB_OUT,
                Action::Confirm => self.keys[self.cursor],
                Action::Click(at) => {
                    let Some(key) = (0..self.keys.len()).find(|&key| self.key_area(stage, key).contains(at))
                    else {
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
        let sign = sign.filter(|sign| self.takes_keys && self.keys.contains(sign));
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
        let (stage, panel) = (frame.stage, panel(frame.stage));
        let line = Rect::new(panel.x + 12.0, panel.y + 52.0, panel.w - 24.0, 34.0);
        frame.plate(panel, palette::CYAN);
        let pen = Pen::center(palette::WHITE).large().within(panel.w - 144.0);
        frame.text(panel.below_top(18.0), pen, self.title.replace('_', " "));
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
            let is_chosen = index == self.cursor && !self.is_on_cancel;
            widgets::big_button(frame, self.key_area(stage, index), &legend, is_chosen, 0.0);
        }
        frame.plate(cancel(stage), if self.is_on_cancel { palette::GOLD } else { palette::EDGE });
        let pen = Pen::center(if self.is_on_cancel { palette::GOLD } else { palette::MIST });
        frame.text(cancel(stage).below_top(10.0), pen, "Cancel");
        let back = if self.text.is_empty() { "Back" } else { "Rub out" };
        prompts.footer(frame, &[(Control::Up, "Move"), (Control::A, "Type"), (Control::B, back)]);
    }
}
