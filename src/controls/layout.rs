//! The default bindings, and how the owner's own are laid over them.

use super::{Binding, Key, SeatPin, Source};
use crate::kit::{Control, PerSeat, Seat};

/// Each row is up, down, left, right, a, b, start and coin, with `|` between a control's names.
type Row = [&'static str; 8];

const KEYBOARD: PerSeat<Row> = [
    ["Up", "Down", "Left", "Right", "Space", "Right Shift", "Return|1", "5"],
    ["W", "S", "A", "D", "F", "G", "2", "6"],
    ["I", "K", "J", "L", ";", "'", "3", "7"],
    ["Keypad 8", "Keypad 5", "Keypad 4", "Keypad 6", "Keypad 0", "Keypad Enter", "4", "8"],
];

/// Player 4 has both MAME's keys and the I-PAC4's.
const MAME: PerSeat<Row> = [
    ["Up", "Down", "Left", "Right", "Left Ctrl", "Left Alt", "1", "5"],
    ["R", "F", "D", "G", "A", "S", "2", "6"],
    ["I", "K", "J", "L", "Right Ctrl", "Right Shift", "3", "7"],
    ["Keypad 8|Y", "Keypad 2|N", "Keypad 4|V", "Keypad 6|U", "Keypad 0|B", "Keypad .|E", "4", "8"],
];

const DEVICES: Row = [
    "pad:dpup|pad:-lefty|stick:hat0-up|stick:-axis1",
    "pad:dpdown|pad:+lefty|stick:hat0-down|stick:+axis1",
    "pad:dpleft|pad:-leftx|stick:hat0-left|stick:-axis0",
    "pad:dpright|pad:+leftx|stick:hat0-right|stick:+axis0",
    "pad:a|stick:button0",
    "pad:b|stick:button1",
    "pad:start|stick:button9",
    "pad:back|stick:button8",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Keyboard,
    Mame,
}

impl Layout {
    pub const ALL: [Layout; 2] = [Layout::Keyboard, Layout::Mame];
    pub const NAMES: [&str; 2] = ["keyboard", "mame"];

    pub(super) fn pauses_with(self, key: Key) -> bool {
        self == Layout::Mame && matches!(key.name(), "P" | "F5")
    }
}

/// What the owner wrote for each seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ByHand {
    /// For each control, where they wrote anything.
    pub lists: PerSeat<[Option<Vec<Binding>>; 8]>,
    pub pins: PerSeat<SeatPin>,
}

impl ByHand {
    /// Whether both seats mean the same switch by a binding of this kind: they always share the
    /// keyboard, and a device only if both are pinned to it.
    pub fn shares(&self, source: Source, seat: Seat, other: Seat) -> bool {
        seat == other
            || source == Source::Keyboard
            || (self.pins[seat].is_set() && self.pins[seat] == self.pins[other])
    }

    pub fn binds(&self, seat: Seat, binding: Binding) -> bool {
        self.lists[seat].iter().flatten().any(|list| list.contains(&binding))
    }

    pub fn binds_any(&self, seat: Seat, source: Source) -> bool {
        self.lists[seat].iter().flatten().flatten().any(|binding| binding.source() == source)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    seats: PerSeat<[Vec<Binding>; 8]>,
    keyless: Vec<(Seat, Control)>,
    pub by_hand: ByHand,
    pub layout: Layout,
    pub service: Key,
    pub service_credit: Option<Key>,
}

impl Bindings {
    /// A list replaces the defaults of the kinds that it names, and an empty one unbinds the
    /// control. Whatever is bound by hand is taken away from its default use.
    pub fn new(
        layout: Layout,
        by_hand: &ByHand,
        service: Key,
        service_credit: Option<Key>,
        free_play: bool,
    ) -> Self {
        let keys = if layout == Layout::Mame { MAME } else { KEYBOARD };
        let claimed = |seat: Seat, binding: Binding| {
            let sharing =
                Seat::ALL.into_iter().filter(|&other| by_hand.shares(binding.source(), seat, other));
            // A shared device's defaults are its first player's.
            let is_second = binding.source() != Source::Keyboard && sharing.clone().next() != Some(seat);
            binding == Binding::Key(service)
                || is_second
                || sharing
                    .flat_map(|other| by_hand.lists[other].iter().flatten())
                    .any(|list| list.contains(&binding))
        };
        let resolve = |seat: Seat, control: Control| {
            let own = by_hand.lists[seat][control as usize].as_deref();
            let replaced =
                |source| own.is_some_and(|own| own.is_empty() || own.iter().any(|b| b.source() == source));
            // Where coins are money, a button on a player's pad must not add any.
            let mints = |source| control == Control::Coin && !free_play && source != Source::Keyboard;
            let defaults = [keys[seat][control as usize], DEVICES[control as usize]]
                .into_iter()
                .flat_map(|names| names.split('|'))
                .map(|name| Binding::from_name(name).expect("default bindings are well named"))
                .filter(|&binding| {
                    !replaced(binding.source()) && !mints(binding.source()) && !claimed(seat, binding)
                });
            own.unwrap_or_default().iter().copied().chain(defaults).collect()
        };
        let seats: PerSeat<[Vec<_>; 8]> =
            Seat::ALL.map(|seat| Control::ALL.map(|control| resolve(seat, control)));
        let is_keyless = |&(seat, control): &(Seat, Control)| {
            by_hand.lists[seat][control as usize].is_none()
                && seats[seat][control as usize].iter().all(|binding| binding.source() != Source::Keyboard)
        };
        let every_control =
            Seat::ALL.into_iter().flat_map(|seat| Control::ALL.map(|control| (seat, control)));
        let keyless = every_control.filter(is_keyless).collect();
        Self { keyless, seats, by_hand: by_hand.clone(), layout, service, service_credit }
    }

    pub fn of(&self, seat: Seat, control: Control) -> &[Binding] {
        &self.seats[seat][control as usize]
    }

    /// The controls whose only key has gone to another use, though the owner did not unbind them.
    pub fn keyless(&self) -> &[(Seat, Control)] {
        &self.keyless
    }

    /// Whether the keys are likely an encoder's, with no Escape and no way to type.
    pub fn has_encoder(&self) -> bool {
        let rebinds = |control: Control| {
            let lists = self.by_hand.lists.iter().filter_map(|lists| lists[control as usize].as_ref());
            lists.flatten().any(|binding| binding.source() == Source::Keyboard)
        };
        self.layout == Layout::Mame || rebinds(Control::A) || rebinds(Control::Start)
    }

    /// What `binding` does for `seat`.
    pub fn control(&self, seat: Seat, binding: Binding) -> Option<Control> {
        Control::ALL.into_iter().find(|&control| self.of(seat, control).contains(&binding))
    }
}
