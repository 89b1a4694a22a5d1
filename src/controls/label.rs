//! What prompts call a control: the button that this player really has.

use std::fmt;

use super::binding::{FIRST_TRIGGER, PAD_BUTTONS};
use super::{Binding, Bindings, DeviceKind, Key, Source};
use crate::kit::{Control, Seat};

/// Any direction names the whole stick.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    bindings: &'a Bindings,
    seat: Seat,
    control: Control,
    device: Option<DeviceKind>,
}

impl<'a> Label<'a> {
    pub(super) fn new(
        bindings: &'a Bindings,
        seat: Seat,
        control: Control,
        device: Option<DeviceKind>,
    ) -> Self {
        Self { bindings, seat, control, device }
    }

    /// The binding on the device in hand, or else a key.
    fn binding(&self, control: Control) -> Option<Binding> {
        let source = self.device.map_or(Source::Keyboard, DeviceKind::source);
        let from =
            |source| self.bindings.of(self.seat, control).iter().copied().find(|b| b.source() == source);
        let by_hand = self.bindings.by_hand.lists[self.seat][control as usize].iter().flatten();
        let unmapped = by_hand.copied().find(|b| source == Source::Pad && b.source() == Source::Stick);
        unmapped.or_else(|| from(source)).or_else(|| from(Source::Keyboard))
    }

    fn write_keys(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let keys = [Control::Up, Control::Left, Control::Down, Control::Right].map(|control| {
            match self.binding(control) {
                Some(Binding::Key(key)) => Some(key),
                _ => None,
            }
        });
        if keys.iter().all(|key| key.is_some_and(Key::is_arrow)) {
            return f.write_str("Arrows");
        }
        let names = keys.map(|key| key.map_or("-", Key::name));
        // Longer names would run together.
        let is_short = |key: Key| key.name().trim_start_matches("Keypad ").len() == 1 || key.is_arrow();
        if !keys.into_iter().flatten().all(is_short) {
            return f.write_str("Keys");
        }
        if names.iter().all(|name| name.starts_with("Keypad ")) {
            f.write_str("Num ")?;
        }
        names.iter().try_for_each(|name| {
            f.write_str(match name.trim_start_matches("Keypad ") {
                "Up" => "▲",
                "Down" => "▼",
                "Left" => "◀",
                "Right" => "▶",
                name => name,
            })
        })
    }

    fn pad_button(&self, button: u8) -> &'static str {
        let face_buttons = match self.device {
            Some(DeviceKind::PlayStationPad) => ["Cross", "Circle", "Square", "Triangle"],
            Some(DeviceKind::NintendoPad) => ["B", "A", "Y", "X"],
            _ => ["A", "B", "X", "Y"],
        };
        match (face_buttons.get(usize::from(button)), PAD_BUTTONS[usize::from(button)]) {
            (Some(printed), _) => printed,
            (_, "leftshoulder") => "L1",
            (_, "rightshoulder") => "R1",
            (_, "leftstick") => "L3",
            (_, "rightstick") => "R3",
            (_, name) => name,
        }
    }
}

impl fmt::Display for Label<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.binding(self.control), self.control.dir()) {
            (Some(Binding::Key(_)) | None, Some(_)) => self.write_keys(f),
            (Some(Binding::PadButton(_)), Some(_)) => f.write_str("D-pad"),
            (Some(_), Some(_)) => f.write_str("Stick"),
            (None, None) => f.write_str("-"),
            (Some(Binding::Key(key)), None) => match key.name().split_once(' ') {
                Some(("Keypad", "Enter")) => f.write_str("Num Ent"),
                Some(("Keypad", rest)) => write!(f, "Num {rest}"),
                Some((side @ ("Left" | "Right"), rest)) => write!(f, "{} {rest}", &side[..1]),
                _ if key.name() == "Return" => f.write_str("Enter"),
                _ => f.write_str(key.name()),
            },
            (Some(Binding::PadButton(button)), None) => f.write_str(self.pad_button(button)),
            (Some(Binding::PadAxis(axis @ FIRST_TRIGGER.., _)), None) => {
                f.write_str(if axis == FIRST_TRIGGER { "L2" } else { "R2" })
            }
            (Some(Binding::StickButton(button)), None) => write!(f, "Button {}", u32::from(button) + 1),
            (Some(_), None) => f.write_str("Stick"),
        }
    }
}
