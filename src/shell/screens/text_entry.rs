//! A line of text or a new PIN, for the operator menu.

use crate::controls::Key;
use crate::shell::prelude::*;
use crate::shell::ui::keypad::Keypad;

pub struct TextEntry(pub Keypad);

impl Screen for TextEntry {
    fn policy(&self) -> Policy {
        Policy::service("keypad")
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        match self.0.tick(services.shape(), presses.actions, &mut out.cues) {
            None => Transition::Stay,
            Some(text) => Transition::Pop(text.map_or(Answer::None, Answer::Text)),
        }
    }

    fn type_key(&mut self, key: Key, _: &Services, cues: &mut Cues) -> bool {
        self.0.type_key(key, cues)
    }

    fn draw(&self, frame: &mut Frame, _: &Services, prompts: &Prompts) {
        self.0.draw(frame, prompts);
    }
}
