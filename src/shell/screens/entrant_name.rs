//! One more entrant signs up for the tournament.

use crate::controls::{Binding, Key};
use crate::records::NO_INITIALS;
use crate::shell::prelude::*;
use crate::shell::ui::wheels::Wheels;

pub struct EntrantName {
    seat: Seat,
    wheels: Wheels,
}

impl EntrantName {
    pub fn new(seat: Seat) -> Self {
        Self { seat, wheels: Wheels::default() }
    }
}

impl Screen for EntrantName {
    fn policy(&self) -> Policy {
        Policy::menu("initials")
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        if self.wheels.is_on_first()
            && presses.actions.iter().any(|(_, action)| matches!(action, Action::Back | Action::Escape))
        {
            return Transition::Pop(Answer::None);
        }
        match self.wheels.tick(self.seat, presses.actions, services, &mut out.cues) {
            None => {}
            Some(name) if name == NO_INITIALS || self.wheels.has_timed_out() => {
                return Transition::Pop(Answer::None);
            }
            Some(name) if services.tournament().names.contains(&name) => self.wheels.refuse(&mut out.cues),
            Some(name) => return Transition::Pop(Answer::Text(name)),
        }
        Transition::Stay
    }

    fn type_key(&mut self, key: Key, services: &Services, cues: &mut Cues) -> bool {
        let is_control = services.config().bindings.control(self.seat, Binding::Key(key)).is_some();
        !services.settings().kiosk && !is_control && self.wheels.type_key(key, cues)
    }

    fn draw(&self, frame: &mut Frame, services: &Services, prompts: &Prompts) {
        widgets::heading(frame, "Tournament", 24.0);
        let at = self.wheels.draw(frame, self.seat, prompts);
        frame.text(at, Pen::center(palette::MIST), "Entrant");
        frame.text(
            at + vec2(0.0, 14.0),
            Pen::center(palette::GOLD).huge(),
            services.tournament().names.len() + 1,
        );
    }
}
