//! One key, button or half of an axis, and its name in `config.toml`.

use std::fmt;

use super::Key;
use crate::kit::{Control, Dir};

/// In the order of SDL's game controller API, whose names these are.
pub(super) const PAD_BUTTONS: [&str; 21] = [
    "a",
    "b",
    "x",
    "y",
    "back",
    "guide",
    "start",
    "leftstick",
    "rightstick",
    "leftshoulder",
    "rightshoulder",
    "dpup",
    "dpdown",
    "dpleft",
    "dpright",
    "misc1",
    "paddle1",
    "paddle2",
    "paddle3",
    "paddle4",
    "touchpad",
];
pub(super) const PAD_AXES: [&str; 6] = ["leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger"];
/// What people type for a part of a pad, and what SDL calls it.
#[rustfmt::skip]
const PAD_ALIASES: [(&str, &str); 17] = [
    ("south", "a"), ("east", "b"), ("west", "x"), ("north", "y"), ("select", "back"),
    ("lb", "leftshoulder"), ("l1", "leftshoulder"), ("rb", "rightshoulder"), ("r1", "rightshoulder"),
    ("lt", "lefttrigger"), ("l2", "lefttrigger"), ("rt", "righttrigger"), ("r2", "righttrigger"),
    ("up", "dpup"), ("down", "dpdown"), ("left", "dpleft"), ("right", "dpright"),
];
pub(super) const FIRST_TRIGGER: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Minus,
    Plus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    Key(Key),
    PadButton(u8),
    PadAxis(u8, Sign),
    StickButton(u8),
    StickAxis(u8, Sign),
    StickHat(u8, Dir),
}

/// The kinds of binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Keyboard,
    Pad,
    Stick,
}

impl Binding {
    pub fn source(self) -> Source {
        match self {
            Self::Key(_) => Source::Keyboard,
            Self::PadButton(_) | Self::PadAxis(..) => Source::Pad,
            Self::StickButton(_) | Self::StickAxis(..) | Self::StickHat(..) => Source::Stick,
        }
    }

    pub fn from_name(name: &str) -> Option<Binding> {
        let folded = name.to_lowercase().replace(' ', "");
        match folded.split_once(':') {
            Some(("pad", part)) => Self::on_pad(part),
            Some(("stick", part)) => Self::on_stick(part),
            _ => Key::from_name(name).map(Self::Key),
        }
    }

    fn on_pad(part: &str) -> Option<Binding> {
        let index =
            |names: &[&str], name| names.iter().position(|&known| known == name).map(|index| index as u8);
        let part = PAD_ALIASES.iter().find(|(typed, _)| *typed == part).map_or(part, |(_, name)| name);
        if let Some(button) = index(&PAD_BUTTONS, part) {
            return Some(Self::PadButton(button));
        }
        let (sign, name) = split_sign(part);
        let axis = index(&PAD_AXES, name)?;
        // A trigger moves one way only, so it needs no sign.
        match (sign, axis >= FIRST_TRIGGER) {
            (Some(Sign::Minus), true) | (None, false) => None,
            _ => Some(Self::PadAxis(axis, sign.unwrap_or(Sign::Plus))),
        }
    }

    fn on_stick(part: &str) -> Option<Binding> {
        if let (Some(sign), name) = split_sign(part) {
            return Some(Self::StickAxis(name.strip_prefix("axis")?.parse().ok()?, sign));
        }
        if let Some(button) = part.strip_prefix("button") {
            return button.parse().ok().map(Self::StickButton);
        }
        let (hat, way) = part.strip_prefix("hat")?.split_once('-')?;
        let dir = Dir::ALL.into_iter().find(|&dir| Control::from(dir).name() == way)?;
        Some(Self::StickHat(hat.parse().ok()?, dir))
    }

    /// Every key and pad binding, and a stick's usual ones, to suggest for a misspelt name.
    pub fn examples() -> impl Iterator<Item = Binding> {
        let halves = |axes| (0..axes).flat_map(|axis| [(axis, Sign::Plus), (axis, Sign::Minus)]);
        let pad_halves =
            halves(PAD_AXES.len() as u8).filter(|&(axis, sign)| axis < FIRST_TRIGGER || sign == Sign::Plus);
        (Key::all().map(Self::Key))
            .chain((0..PAD_BUTTONS.len() as u8).map(Self::PadButton))
            .chain(pad_halves.map(|(axis, sign)| Self::PadAxis(axis, sign)))
            .chain((0..32).map(Self::StickButton))
            .chain(halves(8).map(|(axis, sign)| Self::StickAxis(axis, sign)))
            .chain((0..2).flat_map(|hat| Dir::ALL.map(|dir| Self::StickHat(hat, dir))))
    }
}

fn split_sign(part: &str) -> (Option<Sign>, &str) {
    match (part.strip_prefix('-'), part.strip_prefix('+')) {
        (Some(rest), _) => (Some(Sign::Minus), rest),
        (_, Some(rest)) => (Some(Sign::Plus), rest),
        _ => (None, part),
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Sign::Minus { "-" } else { "+" })
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Key(key) => f.write_str(key.name()),
            Self::PadButton(button) => write!(f, "pad:{}", PAD_BUTTONS[usize::from(button)]),
            Self::PadAxis(axis, sign) => write!(f, "pad:{sign}{}", PAD_AXES[usize::from(axis)]),
            Self::StickButton(button) => write!(f, "stick:button{button}"),
            Self::StickAxis(axis, sign) => write!(f, "stick:{sign}axis{axis}"),
            Self::StickHat(hat, dir) => write!(f, "stick:hat{hat}-{}", Control::from(dir).name()),
        }
    }
}
