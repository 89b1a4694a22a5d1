//! One player's new controls, chosen switch by switch, and what they change in the config.

use super::{Binding, ByHand, Device, Key, Panel, SeatPin, Source, Switch};
use crate::kit::{Control, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Conflict {
    /// The service key, or Escape.
    Reserved,
    /// It has just been chosen for this control.
    Repeated(Control),
    /// A seat has one device, and another has been used already.
    OtherDevice,
    /// It is another player's. It can be taken.
    Taken(Seat, Control),
}

pub struct Remap {
    pub seat: Seat,
    pub chosen: [Option<Binding>; 8],
    device: Option<Device>,
}

impl Remap {
    pub fn new(seat: Seat) -> Self {
        Self { seat, chosen: [None; 8], device: None }
    }

    /// The control that a switch has been chosen for.
    pub fn control(&self, switch: Switch) -> Option<Control> {
        let is_ours =
            switch.device.is_none() || switch.device == self.device.as_ref().map(|device| device.id);
        Control::ALL
            .into_iter()
            .find(|&control| is_ours && self.chosen[control as usize] == Some(switch.binding))
    }

    /// A device that has been set up for its seat is shared. Any other just moves.
    fn keeps(panel: &Panel, seat: Seat, source: Source) -> bool {
        let by_hand = &panel.bindings().by_hand;
        source == Source::Keyboard || by_hand.pins[seat].is_set() || by_hand.binds_any(seat, source)
    }

    pub fn conflict(&self, switch: Switch, panel: &Panel) -> Option<Conflict> {
        match switch.binding {
            Binding::Key(key)
                if key == panel.bindings().service || key == Key::ESCAPE || key.name() == "?" =>
            {
                Some(Conflict::Reserved)
            }
            // One that SDL has learnt of since our list of names was made.
            Binding::PadButton(21..) | Binding::PadAxis(6.., _) => Some(Conflict::Reserved),
            _ if switch.device.zip(self.device.as_ref()).is_some_and(|(id, device)| id != device.id) => {
                Some(Conflict::OtherDevice)
            }
            binding => self.control(switch).map(Conflict::Repeated).or_else(|| {
                let (seat, control) = panel.meaning(switch).filter(|&(seat, _)| seat != self.seat)?;
                Self::keeps(panel, seat, binding.source()).then_some(Conflict::Taken(seat, control))
            }),
        }
    }

    pub fn choose(&mut self, control: Control, switch: Switch, panel: &Panel) {
        self.chosen[control as usize] = Some(switch.binding);
        if let Some(device) = panel.devices().iter().find(|device| Some(device.id) == switch.device) {
            self.device = Some(device.clone());
        }
    }

    /// What the config should say from now on.
    pub fn outcome(&self, panel: &Panel) -> ByHand {
        let (bindings, mut by_hand) = (panel.bindings(), panel.bindings().by_hand.clone());
        self.pin(panel, &mut by_hand);
        for (control, &binding) in Control::ALL
            .into_iter()
            .zip(&self.chosen)
            .filter_map(|(control, chosen)| Some((control, chosen.as_ref()?)))
        {
            for (seat, other) in
                Seat::ALL.into_iter().flat_map(|seat| Control::ALL.map(|other| (seat, other)))
            {
                let is_shared = by_hand.shares(binding.source(), seat, self.seat);
                let Some(list) = by_hand.lists[seat][other as usize]
                    .as_mut()
                    .filter(|list| is_shared && list.contains(&binding))
                else {
                    continue;
                };
                list.retain(|&old| old != binding);
                // An empty list would unbind the control's other kinds too.
                if list.is_empty() {
                    list.extend(bindings.of(seat, other).iter().filter(|old| {
                        old.source() != binding.source() && !self.chosen.contains(&Some(**old))
                    }));
                }
            }
            let list = by_hand.lists[self.seat][control as usize].get_or_insert_default();
            list.retain(|old| old.source() != binding.source());
            list.insert(0, binding);
        }
        by_hand
    }

    /// A stick's wiring is its own, so its seat is pinned to its port. So is any device that changes seats.
    fn pin(&self, panel: &Panel, by_hand: &mut ByHand) {
        let Some(device) = &self.device else { return };
        let (source, mut holders) = (device.kind.source(), panel.seats(device.id));
        let is_home = holders.clone().any(|seat| seat == self.seat);
        let is_wired = self.chosen.iter().flatten().any(|binding| binding.source() == Source::Stick);
        if is_home && (by_hand.pins[self.seat].is_set() || !is_wired || device.port.is_none()) {
            return;
        }
        let old_pin = holders.clone().map(|seat| &by_hand.pins[seat]).find(|pin| pin.is_set());
        let pin = old_pin.cloned().unwrap_or_else(|| SeatPin::on(device));
        by_hand.pins[self.seat] = pin.clone();
        // Switches that meant nothing to the player who has the device are a second player's.
        let is_spare =
            |&binding: &Binding| panel.meaning(Switch { device: Some(device.id), binding }).is_none();
        let takes_nothing = self.chosen.iter().flatten().all(is_spare);
        if let Some(seat) =
            holders.find(|&seat| seat != self.seat && (takes_nothing || Self::keeps(panel, seat, source)))
        {
            by_hand.pins[seat] = pin;
            // Whatever was bound for another device would clash on this one.
            by_hand.lists[self.seat]
                .iter_mut()
                .flatten()
                .for_each(|list| list.retain(|old| old.source() == Source::Keyboard));
            // Only the first player of a shared device gets its defaults, so the one who was there spells theirs out.
            for control in Control::ALL {
                let mut list = panel.bindings().of(seat, control).to_vec();
                list.retain(|&binding| {
                    binding.source() != Source::Stick
                        || source == Source::Stick
                        || by_hand.binds(seat, binding)
                });
                by_hand.lists[seat][control as usize] = Some(list);
            }
        }
    }
}
