//! The control panel: what each switch means to each seat.

use super::coins::Coins;
use super::seating::Seating;
use super::switches::{Held, Switches};
use super::{Binding, Bindings, Device, DeviceId, Key, Label, Motion, Raw, Source, Switch};
use crate::kit::{Control, Input, PerSeat, Pointer, Seat};

/// What a raw event means beyond the seats' controls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    Escape,
    Pause,
    Service,
    Fullscreen,
    Pad {
        seats: Vec<Seat>,
        connected: bool,
        name: String,
    },
    /// A pad has taken an earlier seat from a device that nobody uses.
    Reseated {
        from: Seat,
        to: Seat,
        name: String,
    },
    /// A pad has come and has no seat. It `can_take_one` that nobody is using, by a press.
    NoSeatFree {
        can_take_one: bool,
    },
}

pub struct Panel {
    bindings: Bindings,
    seating: Seating,
    switches: Switches,
    /// What was pressed in the tick that last ended, bound or not.
    pressed: Vec<Switch>,
    coins: Coins,
    /// The coin switches and the service credit key that paid in that tick.
    paid: Vec<Switch>,
    /// Whether each seat last used the keyboard, so that prompts can name the right button.
    typing: PerSeat<bool>,
    pointer: Pointer,
}

impl Panel {
    /// `dead_zone` is the share of its travel that a stick must move before it counts.
    pub fn new(bindings: Bindings, dead_zone: f32) -> Self {
        let (seating, switches, pressed, coins, paid, typing, pointer) = Default::default();
        let mut panel =
            Self { bindings: bindings.clone(), seating, switches, pressed, coins, paid, typing, pointer };
        panel.rebind(bindings, dead_zone);
        panel
    }

    pub fn rebind(&mut self, bindings: Bindings, dead_zone: f32) {
        self.seating.repin(&bindings.by_hand.pins);
        self.bindings = bindings;
        self.switches.dead_zone = dead_zone;
    }

    pub fn feed(&mut self, raw: Raw) -> Option<Signal> {
        let signal = self.apply(raw);
        self.count_coins();
        signal
    }

    fn count_coins(&mut self) {
        let mut edges = std::mem::take(&mut self.switches.edges);
        for (switch, is_closed) in edges.drain(..) {
            if self.is_coin(switch) || self.is_service_credit(switch) {
                self.coins.set(switch, is_closed);
            }
        }
        self.switches.edges = edges;
    }

    fn is_coin(&self, switch: Switch) -> bool {
        self.meaning(switch).is_some_and(|(_, control)| control == Control::Coin)
    }

    fn is_service_credit(&self, switch: Switch) -> bool {
        let is_the_key = |key| switch.binding == Binding::Key(key) && key != self.bindings.service;
        self.bindings.service_credit.is_some_and(is_the_key) && self.meaning(switch).is_none()
    }

    /// The switch of each coin that went in during the tick that last ended.
    pub fn coins(&self) -> impl Iterator<Item = Switch> {
        self.paid.iter().copied().filter(|&switch| self.is_coin(switch))
    }

    pub fn service_credits(&self) -> usize {
        self.paid.iter().filter(|&&switch| self.is_service_credit(switch)).count()
    }

    fn forget(&mut self, device: Option<DeviceId>) {
        self.switches.forget(device);
        self.coins.stop_hearing(device);
    }

    fn apply(&mut self, raw: Raw) -> Option<Signal> {
        match raw {
            Raw::Time(now) => self.coins.now = now,
            Raw::FocusGained => self.coins.begin_hearing(None),
            Raw::Key { key, down } => return self.key(key, down),
            Raw::FocusLost => self.forget(None),
            Raw::Pointer { at, clicked } => {
                self.pointer.moved_to = Some(at);
                if clicked {
                    self.pointer.click(at);
                }
            }
            Raw::Connected(device) if self.seating.find(device.id).is_none() => {
                let id = device.id;
                self.coins.begin_hearing(Some(id));
                self.seating.connect(device);
                return Some(
                    self.news(id, true)
                        .unwrap_or(Signal::NoSeatFree { can_take_one: self.seating.has_unused() }),
                );
            }
            Raw::Connected(_) => {}
            Raw::Disconnected(id) => {
                let news = self.news(id, false);
                self.seating.disconnect(id);
                self.forget(Some(id));
                return news;
            }
            Raw::Moved(id, motion) => return self.moved(id, self.seating.find(id)?.kind.source(), motion),
            Raw::Unmapped(id, motion) => return self.moved(self.seating.find(id)?.id, Source::Stick, motion),
        }
        None
    }

    fn moved(&mut self, id: DeviceId, source: Source, motion: Motion) -> Option<Signal> {
        self.switches.moved(id, source, motion);
        // An axis can drift with nobody there.
        if !matches!(motion, Motion::Button { down: true, .. } | Motion::Hat { bits: 1.., .. }) {
            return None;
        }
        let before = self.seats(id).next();
        let is_set_up = Seat::ALL.map(|seat| self.bindings.by_hand.binds_any(seat, Source::Stick));
        self.seating.use_device(id, is_set_up);
        match (before, self.seats(id).next()?) {
            (None, _) => self.news(id, true),
            (Some(from), to) if from == to => None,
            (Some(from), to) => {
                self.typing[to] = false;
                Some(Signal::Reseated { from, to, name: self.seating.find(id)?.name.clone() })
            }
        }
    }

    /// The controls of the tick that is ending.
    pub fn take_input(&mut self) -> Input {
        let mut input = Input { pointer: std::mem::take(&mut self.pointer), ..Input::default() };
        self.pressed.clear();
        self.pressed.append(&mut self.switches.pressed);
        self.paid.clear();
        self.coins.take(&self.pressed, &mut self.paid);
        for &switch in &self.pressed {
            if let Some((seat, control)) = self.meaning(switch) {
                input.seats[seat].tap(control);
                self.typing[seat] = switch.binding.source() == Source::Keyboard;
            }
        }
        for (seat, control) in
            self.switches.held.iter().filter(|held| !held.stale).filter_map(|held| self.meaning(held.switch))
        {
            input.seats[seat].hold(control);
            // Of two opposite directions the newer wins, which also gets round one that is stuck.
            control.dir().inspect(|dir| input.seats[seat].release(dir.opposite().into()));
        }
        for seat in Seat::ALL {
            input.seats[seat].can_slant = !self.typing[seat];
        }
        self.switches.tick();
        self.count_coins();
        input
    }

    pub fn pressed(&self) -> &[Switch] {
        &self.pressed
    }

    /// Each switch that is down, with the ticks that it has been. Changes of screen make no difference.
    pub fn held(&self) -> impl Iterator<Item = (Switch, u32)> {
        self.switches.held.iter().map(|&Held { switch, ticks, .. }| (switch, ticks))
    }

    /// How long all of these controls of a seat have been down together.
    pub fn chord_ticks(&self, seat: Seat, controls: &[Control]) -> Option<u32> {
        let held = |&control: &Control| {
            let switches = self.held().filter(|&(switch, _)| self.meaning(switch) == Some((seat, control)));
            switches.map(|(_, ticks)| ticks).max()
        };
        controls.iter().map(held).min()?
    }

    /// Whatever is down now counts for nothing until it has been released.
    pub fn ignore_held(&mut self) {
        self.switches.held.iter_mut().for_each(|held| held.stale = true);
    }

    /// A pad that arrives during a match goes first to a player who has lost theirs.
    pub fn set_playing(&mut self, playing: PerSeat<bool>) {
        self.seating.playing = playing;
    }

    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    pub fn devices(&self) -> &[Device] {
        self.seating.devices()
    }

    pub fn device(&self, seat: Seat) -> Option<&Device> {
        self.seating.device(seat)
    }

    pub fn seats(&self, id: DeviceId) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.seating.seats(id)
    }

    /// A line for each seat whose pin fits no device.
    pub fn absent_pins(&self) -> impl Iterator<Item = String> {
        let is_empty =
            |&seat: &Seat| self.bindings.by_hand.pins[seat].is_set() && self.device(seat).is_none();
        Seat::ALL
            .into_iter()
            .filter(is_empty)
            .map(|seat| format!("Player {}'s pinned device is not connected", seat.number()))
    }

    pub fn is_typing(&self, seat: Seat) -> bool {
        self.typing[seat]
    }

    /// What to call a control in a prompt for this seat.
    pub fn label(&self, seat: Seat, control: Control) -> Label<'_> {
        let in_hand = self.device(seat).filter(|_| !self.typing[seat]);
        Label::new(&self.bindings, seat, control, in_hand.map(|device| device.kind))
    }

    pub fn meaning(&self, switch: Switch) -> Option<(Seat, Control)> {
        let hears = |&seat: &Seat| {
            switch.device.is_none_or(|id| {
                // A bare joystick's defaults would be arbitrary on the spare switches of a pad.
                let is_meant = |device: &Device| {
                    device.kind.source() == switch.binding.source()
                        || self.bindings.by_hand.binds(seat, switch.binding)
                };
                self.device(seat).is_some_and(|device| device.id == id && is_meant(device))
            })
        };
        Seat::ALL
            .into_iter()
            .filter(hears)
            .find_map(|seat| Some((seat, self.bindings.control(seat, switch.binding)?)))
    }

    fn news(&mut self, id: DeviceId, connected: bool) -> Option<Signal> {
        let (seats, name): (Vec<_>, _) = (self.seats(id).collect(), self.seating.find(id)?.name.clone());
        seats.iter().for_each(|&seat| self.typing[seat] = false);
        (!seats.is_empty()).then_some(Signal::Pad { seats, connected, name })
    }

    fn key(&mut self, key: Key, down: bool) -> Option<Signal> {
        let switch = Switch { device: None, binding: Binding::Key(key) };
        self.switches.set(switch, down);
        match key {
            _ if !down || self.meaning(switch).is_some() => None,
            _ if key == self.bindings.service => Some(Signal::Service),
            _ if Some(key) == self.bindings.service_credit => None,
            _ if self.bindings.layout.pauses_with(key) => Some(Signal::Pause),
            Key::ESCAPE => Some(Signal::Escape),
            Key::F11 => Some(Signal::Fullscreen),
            _ => None,
        }
    }
}
