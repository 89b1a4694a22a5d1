//! Every key, button, hat and axis as a plain switch, however worn it is.

use super::binding::FIRST_TRIGGER;
use super::{Binding, DeviceId, Motion, Sign, Source};
use crate::kit::{Dir, seconds};

/// A direction lets go at this share of the push that engaged it, so jitter cannot repeat it.
const RELEASE_SHARE: f32 = 0.7;
/// The weaker axis of a thumb stick counts only from this share of the stronger, about 35°.
const DIAGONAL_SHARE: f32 = 0.7;
/// An axis that keeps within this of one place, for this long, is at rest there, unless it is
/// further out than a tired spring would leave it.
const REST: (f32, u32, f32) = (0.08, seconds(4), 0.7);
/// A bare joystick's switch that closes again this soon has only bounced.
const BOUNCE_TICKS: u32 = 2;

/// Keys have no device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    pub device: Option<DeviceId>,
    pub binding: Binding,
}

pub struct Held {
    pub switch: Switch,
    pub ticks: u32,
    /// It was already down when the screen changed.
    pub stale: bool,
}

#[derive(Clone, Copy, Default)]
struct Axis {
    value: f32,
    center: f32,
    /// Where it has lately been hovering, and for how long.
    near: (f32, u32),
}

/// The first four axes of a device, which pair up into two sticks.
struct Sticks {
    device: DeviceId,
    half: fn(u8, Sign) -> Binding,
    axes: [Axis; FIRST_TRIGGER as usize],
}

#[derive(Default)]
pub struct Switches {
    /// The share of its travel that a stick must move before it counts.
    pub dead_zone: f32,
    /// Oldest first.
    pub held: Vec<Held>,
    /// Since the last tick, in order.
    pub pressed: Vec<Switch>,
    /// Each closing and opening that has not yet been taken, bounces included.
    pub edges: Vec<(Switch, bool)>,
    released: Vec<Held>,
    sticks: Vec<Sticks>,
}

impl Switches {
    pub fn tick(&mut self) {
        self.held
            .iter_mut()
            .chain(&mut self.released)
            .for_each(|held| held.ticks = held.ticks.saturating_add(1));
        self.released.retain(|held| held.ticks < BOUNCE_TICKS);
        for index in 0..self.sticks.len() {
            for axis in &mut self.sticks[index].axes {
                axis.near = if (axis.value - axis.near.0).abs() < REST.0 {
                    (axis.near.0, axis.near.1.saturating_add(1))
                } else {
                    (axis.value, 0)
                };
                if axis.near.1 == REST.1 && axis.value.abs() < REST.2 {
                    axis.center = axis.value;
                }
            }
            self.judge_sticks(index);
        }
    }

    /// Lets go of everything on a device, or on the keyboard.
    pub fn forget(&mut self, device: Option<DeviceId>) {
        self.held.retain(|held| held.switch.device != device);
        self.sticks.retain(|sticks| Some(sticks.device) != device);
    }

    pub fn set(&mut self, switch: Switch, down: bool) {
        match (self.held.iter().position(|held| held.switch == switch), down) {
            (None, true) => {
                let bounced = self.released.extract_if(.., |held| held.switch == switch).next();
                self.pressed.extend(bounced.is_none().then_some(switch));
                self.held.push(bounced.unwrap_or(Held { switch, ticks: 0, stale: false }));
            }
            (Some(index), false) => {
                let held = self.held.remove(index);
                self.released
                    .extend((switch.binding.source() == Source::Stick).then_some(Held { ticks: 0, ..held }));
            }
            _ => return,
        }
        self.edges.push((switch, down));
    }

    pub fn moved(&mut self, device: DeviceId, source: Source, motion: Motion) {
        let is_stick = source == Source::Stick;
        let on_it = |binding| Switch { device: Some(device), binding };
        match motion {
            Motion::Button { index, down } => self.set(
                on_it(if is_stick { Binding::StickButton(index) } else { Binding::PadButton(index) }),
                down,
            ),
            Motion::Hat { index, bits } => Dir::ALL
                .into_iter()
                .for_each(|dir| self.set(on_it(Binding::StickHat(index, dir)), bits >> dir as u8 & 1 == 1)),
            Motion::Axis { index, value } => {
                let half = if is_stick { Binding::StickAxis } else { Binding::PadAxis };
                let value = f32::from(value) / f32::from(i16::MAX);
                if index >= FIRST_TRIGGER {
                    return self.judge_axis(device, half, index, value, 0.0);
                }
                let is_theirs = |sticks: &Sticks| {
                    sticks.device == device && (sticks.half)(0, Sign::Plus).source() == source
                };
                let place = self.sticks.iter().position(is_theirs).unwrap_or_else(|| {
                    self.sticks.push(Sticks { device, half, axes: Default::default() });
                    self.sticks.len() - 1
                });
                self.sticks[place].axes[usize::from(index)].value = value;
                self.judge_sticks(place);
            }
        }
    }

    fn judge_sticks(&mut self, place: usize) {
        let Sticks { device, half, axes } = self.sticks[place];
        // From its own centre to whichever end it is moving toward.
        let pushes = axes.map(|axis| {
            (axis.value - axis.center) / (1.0 - axis.center * (axis.value - axis.center).signum())
        });
        for index in 0..pushes.len() {
            self.judge_axis(device, half, index as u8, pushes[index], pushes[index ^ 1]);
        }
    }

    fn judge_axis(
        &mut self,
        device: DeviceId,
        half: fn(u8, Sign) -> Binding,
        axis: u8,
        value: f32,
        partner: f32,
    ) {
        let needed = self.dead_zone.max(partner.abs() * DIAGONAL_SHARE);
        for (sign, push) in [(Sign::Minus, -value), (Sign::Plus, value)] {
            let switch = Switch { device: Some(device), binding: half(axis, sign) };
            let share = if self.held.iter().any(|held| held.switch == switch) { RELEASE_SHARE } else { 1.0 };
            self.set(switch, push > needed * share);
        }
    }
}
