//! Pads and sticks as the hardware layer reports them.

use super::Key;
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device {
    pub id: DeviceId,
    pub kind: DeviceKind,
    pub name: String,
    /// The same for every device of one model.
    pub model: String,
    /// Tells twins apart where the system can: a serial number, or else a USB port.
    pub unit: Option<String>,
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

#[derive(Clone, Debug, PartialEq)]
pub enum Raw {
    /// A mouse or a finger, in stage pixels.
    Pointer {
        at: Vec2,
        clicked: bool,
    },
    Key {
        key: Key,
        down: bool,
    },
    Connected(Device),
    Disconnected(DeviceId),
    Moved(DeviceId, Motion),
}
