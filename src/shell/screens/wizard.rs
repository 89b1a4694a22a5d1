//! Remapping one player: press each control in turn, then prove the new ones by using them.

use crate::controls::{Binding, Key, Objection, Panel, Remap, Switch};
use crate::kit::picture::{Frame, Pen, Rect, badge, palette};
use crate::kit::sound::Cues;
use crate::kit::{Control, Seat, TICKS_PER_SECOND, seconds, vec2};
use crate::shell::sounds;

const PATIENCE_TICKS: u32 = seconds(10);
/// One push can close two switches, such as a hat and an axis.
const DEAF_TICKS: u32 = 10;
/// Nobody can work a menu without these first controls, so they cannot be skipped.
const NEEDED: usize = 5;
const LEGENDS: [&str; 8] = ["Up", "Down", "Left", "Right", "A, to fire", "B", "Start", "Coin"];

pub struct Wizard {
    pub remap: Remap,
    /// The place of the control that is being asked for. Past the last, it asks whether to keep them.
    step: usize,
    ticks: u32,
    objection: Option<(Switch, Objection)>,
}

impl Wizard {
    pub fn new(seat: Seat) -> Self {
        Self { remap: Remap::new(seat), step: 0, ticks: 0, objection: None }
    }

    /// Returns, once it is over, whether to keep what was chosen.
    pub fn tick(&mut self, panel: &Panel, cues: &mut Cues) -> Option<bool> {
        self.ticks += 1;
        if panel.pressed().iter().any(|switch| switch.binding == Binding::Key(Key::ESCAPE)) {
            return Some(false);
        }
        let (pressed, is_late) = (
            panel.pressed().first().copied().filter(|_| self.ticks > DEAF_TICKS),
            self.ticks >= PATIENCE_TICKS,
        );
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
        let objection = self.remap.objection(switch, panel).map(|objection| (switch, objection));
        let insists = matches!(objection, Some((_, Objection::Taken(..)))) && objection == self.objection;
        if objection.is_some() && !insists {
            self.objection = objection;
            return cues.play(&sounds::REFUSE);
        }
        self.remap.choose(control, switch, panel);
        self.go_on(cues);
    }

    fn go_on(&mut self, cues: &mut Cues) {
        (self.step, self.ticks, self.objection) = (self.step + 1, 0, None);
        cues.play(&sounds::CHANGE);
    }

    pub fn draw(&self, frame: &mut Frame) {
        let (panel, seat) = (Rect::new(30.0, 14.0, 420.0, 332.0), self.remap.seat);
        frame.plate(panel, seat.color());
        let title = frame.text(
            panel.below_top(12.0),
            Pen::center(seat.color().lighter(0.3)).large(),
            format_args!("Player {}'s controls", seat.number()),
        );
        frame.sprite(badge::of(seat), title.corner() + vec2(-12.5, 7.5));
        for (place, (legend, chosen)) in LEGENDS.iter().zip(self.remap.chosen).enumerate() {
            let row = Rect::new(panel.x + 70.0, panel.y + 40.0 + 21.0 * place as f32, panel.w - 140.0, 19.0);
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
        let (ask, hint, pen) = (
            panel.below_top(220.0),
            panel.below_top(250.0),
            Pen::center(palette::GOLD).large().within(400.0),
        );
        match LEGENDS.get(self.step) {
            Some(legend) => frame.text(ask, pen, format_args!("Press {legend}")),
            None => frame.text(ask, pen, "Press the new A to keep these"),
        };
        let pen =
            Pen::center(if self.objection.is_some() { palette::RED.lighter(0.4) } else { palette::WHITE })
                .within(400.0);
        match self.objection.map(|(switch, objection)| (switch.binding, objection)) {
            Some((binding, Objection::Reserved)) => {
                frame.text(hint, pen, format_args!("{binding} cannot be used. Press another"))
            }
            Some((binding, Objection::Repeated(control))) => {
                frame.text(hint, pen, format_args!("{binding} is already {}. Press another", control.name()))
            }
            Some((_, Objection::OtherDevice)) => {
                frame.text(hint, pen, "That is on another pad or stick. A player has only one")
            }
            Some((binding, Objection::Taken(other, control))) => frame.text(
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
        let left = PATIENCE_TICKS.saturating_sub(self.ticks);
        let outcome = if (NEEDED..LEGENDS.len()).contains(&self.step) { "Skips" } else { "Cancels" };
        frame.meter(
            Rect::around(panel.below_top(290.0), vec2(240.0, 4.0)),
            left as f32 / PATIENCE_TICKS as f32,
            seat.color(),
        );
        frame.text(
            panel.below_top(304.0),
            Pen::center(palette::MIST),
            format_args!("{outcome} by itself in {}", left.div_ceil(TICKS_PER_SECOND)),
        );
    }
}
