//! Remapping one player: press each control in turn, then prove the new ones by using them.

use crate::config::Edit;
use crate::controls::{Binding, Conflict, Key, Panel, Remap, Switch};
use crate::shell::prelude::*;

const TIME_LIMIT_TICKS: u32 = seconds(10);
/// One push can close two switches, such as a hat and an axis.
const IGNORED_TICKS: u32 = 10;
/// Nobody can work a menu without these first controls, so they cannot be skipped.
const NEEDED: usize = 5;
const LEGENDS: [&str; 8] = ["Up", "Down", "Left", "Right", "A, to fire", "B", "Start", "Coin"];

pub struct RemapScreen {
    remap: Remap,
    /// The place of the control that is being asked for. Past the last, it asks whether to keep them.
    step: usize,
    ticks: u32,
    conflict: Option<(Switch, Conflict)>,
}

impl RemapScreen {
    pub fn new(seat: Seat) -> Self {
        Self { remap: Remap::new(seat), step: 0, ticks: 0, conflict: None }
    }

    /// Returns, once it is over, whether to keep what was chosen.
    fn follow(&mut self, panel: &Panel, cues: &mut Cues) -> Option<bool> {
        self.ticks += 1;
        if panel.pressed().iter().any(|switch| switch.binding == Binding::Key(Key::ESCAPE)) {
            return Some(false);
        }
        let pressed = panel.pressed().first().copied().filter(|_| self.ticks > IGNORED_TICKS);
        let is_late = self.ticks >= TIME_LIMIT_TICKS;
        let meaning = pressed.and_then(|switch| self.remap.control(switch));
        let Some(&control) = Control::ALL.get(self.step) else {
            return meaning.map(|control| control == Control::A).or(is_late.then_some(false));
        };
        match pressed {
            _ if self.step >= NEEDED && (is_late || meaning == Some(Control::A)) => self.go_on(cues),
            Some(switch) => self.consider(control, switch, panel, cues),
            None if is_late => return Some(false),
            None => {}
        }
        None
    }

    fn consider(&mut self, control: Control, switch: Switch, panel: &Panel, cues: &mut Cues) {
        let conflict = self.remap.conflict(switch, panel).map(|conflict| (switch, conflict));
        let insists = matches!(conflict, Some((_, Conflict::Taken(..)))) && conflict == self.conflict;
        if conflict.is_some() && !insists {
            self.conflict = conflict;
            return cues.play(&sounds::REFUSE);
        }
        self.remap.choose(control, switch, panel);
        self.go_on(cues);
    }

    fn go_on(&mut self, cues: &mut Cues) {
        self.step += 1;
        self.ticks = 0;
        self.conflict = None;
        cues.play(&sounds::CHANGE);
    }
}

impl Screen for RemapScreen {
    fn policy(&self) -> Policy {
        Policy::exclusive_input("remap")
    }

    fn tick(&mut self, _: Presses, services: &mut Services, out: &mut Output) -> Transition {
        let Some(keep) = self.follow(&services.panel, &mut out.cues) else { return Transition::Stay };
        let (seat, news) = (self.remap.seat, if keep { "kept" } else { "unchanged" });
        services.notices.post(seat.color(), format!("Player {}: controls {news}", seat.number()));
        if keep {
            let chosen = self.remap.outcome(&services.panel);
            services.edit(Edit::controls(&services.config().bindings.by_hand, &chosen), out);
        }
        Transition::Pop(Answer::None)
    }

    fn draw(&self, frame: &mut Frame, _: &Services, _: &Prompts) {
        let (stage, seat) = (frame.stage.area(), self.remap.seat);
        let panel = Rect::around(stage.center(), vec2(stage.w.min(500.0) - 12.0, 332.0));
        frame.plate(panel, seat.color());
        let words = format_args!("Player {}'s controls", seat.number());
        let title = frame.text(panel.below_top(12.0), Pen::center(seat.color().lighter(0.3)).large(), words);
        frame.sprite(badge::of(seat), title.corner() + vec2(-12.5, 7.5));
        for (place, (legend, chosen)) in LEGENDS.iter().zip(self.remap.chosen).enumerate() {
            let row = Rect::new(panel.center().x - 140.0, panel.y + 40.0 + 21.0 * place as f32, 280.0, 19.0);
            frame.plate(row, if place == self.step { palette::GOLD } else { palette::EDGE });
            frame.text(
                row.corner() + vec2(8.0, 6.0),
                Pen::left(if place <= self.step { palette::WHITE } else { palette::STEEL }),
                legend,
            );
            let (at, pen) = (vec2(row.right() - 8.0, row.y + 6.0), Pen::right(palette::GREEN).within(180.0));
            match chosen {
                Some(binding) => frame.text(at, pen, binding),
                None => frame.text(
                    at,
                    Pen::right(palette::MIST),
                    if place < self.step { "As it was" } else { "" },
                ),
            };
        }
        let ask = panel.below_top(220.0);
        let hint = panel.below_top(250.0);
        let pen = Pen::center(palette::GOLD).large().within(panel.w - 8.0);
        match LEGENDS.get(self.step) {
            Some(legend) => frame.text(ask, pen, format_args!("Press {legend}")),
            None => frame.text(ask, pen, "Press the new A to keep these"),
        };
        let pen =
            Pen::center(if self.conflict.is_some() { palette::RED.lighter(0.4) } else { palette::WHITE })
                .within(panel.w - 8.0);
        match self.conflict.map(|(switch, conflict)| (switch.binding, conflict)) {
            Some((binding, Conflict::Reserved)) => {
                frame.text(hint, pen, format_args!("{binding} cannot be used. Press another"))
            }
            Some((binding, Conflict::Repeated(control))) => {
                frame.text(hint, pen, format_args!("{binding} is already {}. Press another", control.name()))
            }
            Some((_, Conflict::OtherDevice)) => {
                frame.text(hint, pen, "That is on another pad or stick. A player has only one")
            }
            Some((binding, Conflict::Taken(other, control))) => frame.text(
                hint,
                pen,
                format_args!(
                    "{binding} is player {}'s {}. Press it again to take it",
                    other.number(),
                    control.name()
                ),
            ),
            None if self.step == LEGENDS.len() => frame.text(hint, pen, "Any other of them cancels"),
            None => frame.text(
                hint,
                pen,
                if self.step >= NEEDED {
                    "Or press the new A to skip it"
                } else {
                    "On the stick, pad or keyboard that this player will use"
                },
            ),
        };
        let left = TIME_LIMIT_TICKS.saturating_sub(self.ticks);
        let outcome = if (NEEDED..LEGENDS.len()).contains(&self.step) { "Skips" } else { "Cancels" };
        let area = Rect::around(panel.below_top(290.0), vec2(240.0, 4.0));
        frame.meter(area, left as f32 / TIME_LIMIT_TICKS as f32, seat.color());
        let words = format_args!("{outcome} by itself in {}", left.div_ceil(TICKS_PER_SECOND));
        frame.text(panel.below_top(304.0), Pen::center(palette::MIST), words);
    }
}
