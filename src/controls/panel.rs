//! The control panel: every switch that is down, and what it means to each seat.

use super::binding::FIRST_TRIGGER;
use super::seating::Seating;
use super::{Binding, Bindings, Device, DeviceId, DeviceKind, Key, Label, Motion, Raw, Sign, Source};
use crate::kit::board::Dir;
use crate::kit::{Control, Input, PerSeat, Pointer, Seat};

/// A direction lets go at this share of the push that engaged it, so jitter cannot repeat it.
const RELEASE_SHARE: f32 = 0.7;
/// The weaker axis of a thumb stick counts only from this share of the stronger, about 35°.
const DIAGONAL_SHARE: f32 = 0.7;

/// What a raw event means beyond the seats' controls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    Escape,
    Service,
    Fullscreen,
    Pad { seat: Seat, connected: bool, name: String },
    NoSeatFree,
}

/// A switch that is down. `owner` is the seat of its device; keys belong to no one seat.
struct Switch {
    owner: Option<Seat>,
    binding: Binding,
    /// It was already down when the screen changed.
    stale: bool,
}

pub struct Panel {
    bindings: Bindings,
    dead_zone: f32,
    seating: Seating,
    down: Vec<Switch>,
    /// The first four axes of each seat's device, from -1 to 1.
    axes: PerSeat<[f32; FIRST_TRIGGER as usize]>,
    /// Whether each seat last used the keyboard, so that prompts can name the right button.
    typing: PerSeat<bool>,
    input: Input,
}

impl Panel {
    /// `dead_zone` is the share of its travel that a stick must move before it counts.
    pub fn new(bindings: Bindings, dead_zone: f32) -> Self {
        Self {
            bindings,
            dead_zone,
            seating: Seating::default(),
            down: Vec::new(),
            axes: Default::default(),
            typing: [false; 4],
            input: Input::default(),
        }
    }

    pub fn feed(&mut self, raw: Raw) -> Option<Signal> {
        match raw {
            Raw::Key { key, down } => self.key(key, down),
            Raw::Pointer { at, clicked } => {
                self.input.pointer.moved_to = Some(at);
                if clicked {
                    self.input.pointer.click(at);
                }
                None
            }
            Raw::Connected(device) => Some(
                self.seating
                    .connect(device)
                    .and_then(|seat| self.welcome(seat))
                    .unwrap_or(Signal::NoSeatFree),
            ),
            Raw::Disconnected(id) => {
                let (seat, name) = self.seating.disconnect(id)?;
                self.down.retain(|switch| switch.owner != Some(seat));
                self.axes[seat] = Default::default();
                self.let_go();
                Some(Signal::Pad { seat, connected: false, name })
            }
            Raw::Moved(id, motion) => self.moved(id, motion),
        }
    }

    /// The controls of the tick that is ending.
    pub fn take_input(&mut self) -> Input {
        let input = self.input;
        self.input.seats.iter_mut().for_each(|controls| controls.forget_presses());
        self.input.pointer = Pointer::default();
        input
    }

    /// Whatever is down now counts for nothing until it has been released.
    pub fn ignore_held(&mut self) {
        self.down.iter_mut().for_each(|switch| switch.stale = true);
        self.let_go();
    }

    /// A pad that arrives during a match goes first to a player who has lost theirs.
    pub fn set_playing(&mut self, playing: PerSeat<bool>) {
        self.seating.playing = playing;
    }

    pub fn device(&self, seat: Seat) -> Option<&Device> {
        self.seating.device(seat)
    }

    /// What to call a control in a prompt for this seat.
    pub fn label(&self, seat: Seat, control: Control) -> Label<'_> {
        Label::new(
            &self.bindings,
            seat,
            control,
            self.device(seat).filter(|_| !self.typing[seat]).map(|device| device.kind),
        )
    }

    fn welcome(&mut self, seat: Seat) -> Option<Signal> {
        self.typing[seat] = false;
        Some(Signal::Pad { seat, connected: true, name: self.device(seat)?.name.clone() })
    }

    fn key(&mut self, key: Key, down: bool) -> Option<Signal> {
        let is_bound =
            Seat::ALL.into_iter().any(|seat| self.bindings.control(seat, Binding::Key(key)).is_some());
        match key {
            _ if is_bound => {
                self.set(None, Binding::Key(key), down);
                None
            }
            _ if !down => None,
            _ if key == self.bindings.service => Some(Signal::Service),
            Key::ESCAPE => Some(Signal::Escape),
            Key::F11 => Some(Signal::Fullscreen),
            _ => None,
        }
    }

    fn moved(&mut self, id: DeviceId, motion: Motion) -> Option<Signal> {
        let Some((seat, device)) = self.seating.find(id) else {
            // A waiting pad takes a free seat only when asked, or it would steal a lost pad's.
            let asks = matches!(motion, Motion::Button { down: true, .. });
            return asks.then(|| self.seating.promote(id))?.and_then(|seat| self.welcome(seat));
        };
        let is_stick = device.kind == DeviceKind::Stick;
        match motion {
            Motion::Button { index, down } => {
                self.set(
                    Some(seat),
                    if is_stick { Binding::StickButton(index) } else { Binding::PadButton(index) },
                    down,
                );
            }
            Motion::Hat { index, bits } => {
                for dir in Dir::ALL {
                    self.set(Some(seat), Binding::StickHat(index, dir), bits >> dir as u8 & 1 == 1);
                }
            }
            Motion::Axis { index, value } => {
                let half = if is_stick { Binding::StickAxis } else { Binding::PadAxis };
                self.tilt(seat, index, f32::from(value) / f32::from(i16::MAX), half);
            }
        }
        None
    }

    /// The first four axes pair up into two sticks, and each is judged beside its partner.
    fn tilt(&mut self, seat: Seat, axis: u8, value: f32, half: fn(u8, Sign) -> Binding) {
        let Some(stored) = self.axes[seat].get_mut(usize::from(axis)) else {
            return self.judge_axis(seat, axis, value, 0.0, half);
        };
        *stored = value;
        let partner = self.axes[seat][usize::from(axis ^ 1)];
        self.judge_axis(seat, axis, value, partner, half);
        self.judge_axis(seat, axis ^ 1, partner, value, half);
    }

    fn judge_axis(&mut self, seat: Seat, axis: u8, value: f32, partner: f32, half: fn(u8, Sign) -> Binding) {
        let needed = self.dead_zone.max(partner.abs() * DIAGONAL_SHARE);
        for (sign, push) in [(Sign::Minus, -value), (Sign::Plus, value)] {
            let binding = half(axis, sign);
            let share = if self.position(Some(seat), binding).is_some() { RELEASE_SHARE } else { 1.0 };
            self.set(Some(seat), binding, push > needed * share);
        }
    }

    fn position(&self, owner: Option<Seat>, binding: Binding) -> Option<usize> {
        self.down.iter().position(|switch| switch.owner == owner && switch.binding == binding)
    }

    fn set(&mut self, owner: Option<Seat>, binding: Binding, down: bool) {
        match (self.position(owner, binding), down) {
            (None, true) => {
                self.down.push(Switch { owner, binding, stale: false });
                if let Some((seat, control)) = self.meaning(owner, binding) {
                    self.input.seats[seat].press(control);
                    self.typing[seat] = binding.source() == Source::Keyboard;
                }
            }
            (Some(position), false) => {
                self.down.swap_remove(position);
                self.let_go();
            }
            _ => {}
        }
    }

    fn meaning(&self, owner: Option<Seat>, binding: Binding) -> Option<(Seat, Control)> {
        let mut seats = Seat::ALL.into_iter().filter(|&seat| owner.is_none_or(|owner| owner == seat));
        seats.find_map(|seat| Some((seat, self.bindings.control(seat, binding)?)))
    }

    /// Releases every control that no live switch still holds.
    fn let_go(&mut self) {
        let mut input = self.input;
        for controls in &mut input.seats {
            Control::ALL.into_iter().for_each(|control| controls.release(control));
        }
        for switch in self.down.iter().filter(|switch| !switch.stale) {
            if let Some((seat, control)) = self.meaning(switch.owner, switch.binding) {
                input.seats[seat].hold(control);
            }
        }
        self.input = input;
    }
}
