//! A match in play.

use crate::kit::picture::{Frame, Pen, Rect, STAGE, palette};
use crate::kit::{Control, Input, Seat, vec2};
use crate::shell::Effects;
use crate::shell::bout::Bout;
use crate::shell::decor::bezel;
use crate::shell::decor::prompts::Prompts;
use crate::shell::menu::Action;

/// After a pause the field is shown still for a moment, so that players can find themselves.
const READY_TICKS: u32 = 45;
/// How to pause shows this long as a match begins, and so do the controls if there is no room for a bezel.
const CARD_TICKS: u32 = 150;

#[derive(Default)]
pub struct Play {
    pub resumed: bool,
    ready_ticks: u32,
    /// What was pressed during that moment, which counts as it ends.
    early: Input,
}

impl Play {
    pub fn resume() -> Self {
        Self { resumed: true, ready_ticks: READY_TICKS, early: Input::default() }
    }

    pub fn is_held(&self) -> bool {
        self.ready_ticks > 0
    }

    /// Start is ignored as a match starts or resumes, when several people are apt to press it together.
    pub fn wants_pause(&self, actions: &[(Seat, Action)], input: &Input, bout: &Bout) -> bool {
        let pauses = |seat: Seat| {
            input.seats[seat].pressed(Control::Start)
                && !self.is_held()
                && bout.party.as_ref().map_or(bout.ticks, |party| party.age) > READY_TICKS
                && bout.interlude().is_none()
        };
        actions.iter().any(|&(_, action)| action == Action::Escape)
            || bout.status().active_people().any(pauses)
    }

    pub fn tick(&mut self, input: &Input, bout: &mut Bout, effects: &mut Effects) {
        bout.ticks = bout.ticks.saturating_add(1);
        if !self.is_held() {
            return bout.tick(input, effects);
        }
        for (seat, control) in input.presses().filter(|(_, control)| control.dir().is_some()) {
            self.early.seats[seat].forget_presses();
            self.early.seats[seat].tap(control);
        }
        self.ready_ticks -= 1;
        if !self.is_held() {
            bout.tick(&self.early, effects);
        }
    }

    pub fn draw(&self, frame: &mut Frame, bout: &Bout, age: u32, prompts: &Prompts) {
        let person = bout.status().people().next().filter(|_| bout.party.is_none());
        if let Some(seat) = person.filter(|_| age < CARD_TICKS) {
            if !bezel::has_panels(frame) {
                frame.fill(Rect::new(0.0, 32.0, STAGE.w, 22.0), palette::NIGHT.faded(0.8));
                prompts.card_row(frame, vec2(240.0, 39.0), seat, (bout.info.card)(bout.setup.mode));
            }
            if !self.resumed {
                frame.fill(Rect::new(180.0, 343.0, 120.0, 17.0), palette::NIGHT.faded(0.8));
                prompts.card_row(frame, vec2(240.0, 348.0), seat, &[(Control::Start, "Pause")]);
            }
        }
        if self.is_held() && bout.interlude().is_none() {
            let color = palette::GOLD.faded(2.0 * self.ready_ticks as f32 / READY_TICKS as f32);
            frame.text(STAGE.center() - vec2(0.0, 14.0), Pen::center(color).huge(), "Ready");
        }
    }
}
