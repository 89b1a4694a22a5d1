//! Pads and sticks as the hardware layer reports them.

use core::time::Duration;

use super::{Key, Source};
use crate::kit::Vec2;

/// Unique among the devices connected since start-up.
pub type DeviceId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceKind {
    /// A game controller lettered like an Xbox pad.
    Pad,
    PlayStationPad,
    NintendoPad,
    /// A joystick with no controller mapping.
    Stick,
}

impl DeviceKind {
    pub fn source(self) -> Source {
        if self == Self::Stick { Source::Stick } else { Source::Pad }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device {
    pub id: DeviceId,
    pub kind: DeviceKind,
    pub name: String,
    /// The same for every device of one model.
    pub model: String,
    pub serial: Option<String>,
    /// The USB socket that it is in, by a name that is the same at every boot.
    pub port: Option<String>,
}

impl Device {
    /// Whether it may well be no controller at all. Lighting boards, keyboards and mice can show as joysticks.
    pub fn is_doubtful(&self) -> bool {
        let name = self.name.to_lowercase();
        self.kind == DeviceKind::Stick
            || ["keyboard", "mouse", "system control", "consumer control"]
                .iter()
                .any(|word| name.contains(word))
    }
}

/// Keeps a seat for one device. An empty part asks for nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatPin {
    pub port: String,
    pub name: String,
}

impl SeatPin {
    pub fn is_set(&self) -> bool {
        *self != Self::default()
    }

    pub fn fits(&self, device: &Device) -> bool {
        let in_port = self.port.is_empty()
            || device.port.as_ref().is_some_and(|port| port.eq_ignore_ascii_case(&self.port));
        self.is_set() && in_port && device.name.to_lowercase().contains(&self.name.to_lowercase())
    }

    /// By its port where that is known, since names are shared by twins.
    pub fn on(device: &Device) -> Self {
        device.port.clone().map_or_else(
            || Self { name: device.name.clone(), ..Self::default() },
            |port| Self { port, ..Self::default() },
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Button {
        index: u8,
        down: bool,
    },
    Axis {
        index: u8,
        value: i16,
    },
    /// One bit for each direction, clockwise from up.
    Hat {
        index: u8,
        bits: u8,
    },
}

/// When something happened, as times since any fixed moment. What is polled is known only to have
/// come between two looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub earliest: Duration,
    pub latest: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Raw {
    /// When the events that follow happened.
    Time(Moment),
    /// The window hears the keyboard again.
    FocusGained,
    /// A mouse or a finger, in stage pixels.
    Pointer {
        at: Vec2,
        clicked: bool,
    },
    Key {
        key: Key,
        down: bool,
    },
    /// The window no longer hears the keyboard.
    FocusLost,
    Connected(Device),
    Disconnected(DeviceId),
    Moved(DeviceId, Motion),
    /// A pad's switch that its mapping leaves out. It is numbered as on a bare joystick.
    Unmapped(DeviceId, Motion),
}
