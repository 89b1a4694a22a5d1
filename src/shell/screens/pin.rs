//! The PIN that guards the operator menu: asked for, or chosen for the first time.

use crate::config::{Edit, keys};
use crate::controls::Key;
use crate::kit::settings::Value;
use crate::shell::prelude::*;
use crate::shell::ui::keypad::Keypad;

pub struct Pin {
    keypad: Keypad,
    is_first: bool,
    by_chord: bool,
}

impl Pin {
    pub fn unlock(by_chord: bool) -> Self {
        Self { keypad: Keypad::for_pin("Operator PIN", true, !by_chord), is_first: false, by_chord }
    }

    pub fn first() -> Self {
        Self { keypad: Keypad::for_pin("Choose a PIN", false, false), is_first: true, by_chord: true }
    }
}

impl Screen for Pin {
    fn policy(&self) -> Policy {
        let name = if self.is_first { "keypad" } else { "pin" };
        Policy::service(name)
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        let Some(typed) = self.keypad.tick(services.shape(), presses.actions, &mut out.cues) else {
            return Transition::Stay;
        };
        let Some(pin) = typed.filter(|pin| !(self.is_first && pin.is_empty())) else {
            return Transition::Pop(Answer::None);
        };
        if self.is_first {
            services.edit(vec![Edit::setting("cabinet", &keys::PIN, &Value::Text(pin))], out);
            if services.settings().pin.is_empty() {
                return Transition::Stay;
            }
        } else if let Err(why) = services.pin_lock.judge(pin == services.settings().pin) {
            services.refuse(palette::RED, why, out);
            return Transition::Pop(Answer::None);
        }
        Transition::Replace(Route::Operator { by_chord: self.by_chord })
    }

    fn type_key(&mut self, key: Key, _: &Services, cues: &mut Cues) -> bool {
        self.keypad.type_key(key, cues)
    }

    fn draw(&self, frame: &mut Frame, _: &Services, prompts: &Prompts) {
        self.keypad.draw(frame, prompts);
    }
}
