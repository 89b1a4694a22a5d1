//! Which device has which seat. A device that has been used never moves, unless the pins change.

use super::{Device, DeviceId, SeatPin};
use crate::kit::{PerSeat, Seat};

#[derive(Default)]
enum Place {
    #[default]
    Unused,
    Taken(DeviceId),
    /// Kept for the device that left, in case it comes back.
    Vacated(Device),
}

#[derive(Default)]
pub struct Seating {
    /// In the order that they came. One with no place is waiting for a seat.
    devices: Vec<Device>,
    /// Those on which something has been pressed.
    used: Vec<DeviceId>,
    places: PerSeat<Place>,
    pins: PerSeat<SeatPin>,
    /// The seats whose players are in a match now.
    pub playing: PerSeat<bool>,
}

impl Seating {
    pub fn devices(&self) -> &[Device] {
        &self.devices
    }

    pub fn find(&self, id: DeviceId) -> Option<&Device> {
        self.devices.iter().find(|device| device.id == id)
    }

    pub fn device(&self, seat: Seat) -> Option<&Device> {
        if let Place::Taken(id) = self.places[seat] { self.find(id) } else { None }
    }

    /// More than one, if their pins name the same device.
    pub fn seats(&self, id: DeviceId) -> impl Iterator<Item = Seat> + Clone + use<> {
        let holds = self.places.each_ref().map(|place| matches!(*place, Place::Taken(own) if own == id));
        Seat::ALL.into_iter().filter(move |&seat| holds[seat])
    }

    pub fn connect(&mut self, mut device: Device) {
        let id = device.id;
        // The pads on one adapter may all report its port.
        let is_free = |port: &String| self.devices.iter().all(|other| other.port.as_ref() != Some(port));
        if let Some(shared) = device.port.take_if(|port| !is_free(port)) {
            device.port = (2..).map(|number| format!("{shared}#{number}")).find(is_free);
        }
        if self.find(id).is_none() {
            self.devices.push(device);
            self.seat(id);
        }
    }

    pub fn disconnect(&mut self, id: DeviceId) {
        if let Some(index) = self.devices.iter().position(|device| device.id == id) {
            let device = self.devices.remove(index);
            self.used.retain(|&used| used != id);
            self.seats(id).for_each(|seat| self.places[seat] = Place::Vacated(device.clone()));
        }
    }

    /// Something has been pressed on a device. `is_set_up` says which seats have a stick's bindings
    /// of the owner's own.
    pub fn use_device(&mut self, id: DeviceId, is_set_up: PerSeat<bool>) {
        let is_first_press = !self.used.contains(&id);
        self.used.extend(is_first_press.then_some(id));
        // A waiting pad takes a free seat only when asked, or it would steal a lost pad's.
        self.seat(id);
        let Some(device) = self.find(id) else { return };
        let is_doubtful = |seat: Seat, other: &Device| other.is_doubtful() && !is_set_up[seat];
        let taken = match self.seats(id).next() {
            None => self
                .unused()
                .min_by_key(|&(seat, other)| (!is_doubtful(seat, other), other.model == device.model)),
            Some(own)
                if is_first_press
                    && !device.is_doubtful()
                    && !self.pins[own].is_set()
                    && self.playing == [false; 4] =>
            {
                self.unused().find(|&(seat, other)| seat.index() < own.index() && is_doubtful(seat, other))
            }
            Some(_) => None,
        };
        if let Some((seat, _)) = taken {
            self.seats(id).for_each(|own| self.places[own] = Place::Unused);
            self.places[seat] = Place::Taken(id);
        }
    }

    /// The seats that are not pinned, and whose devices nobody has used.
    fn unused(&self) -> impl Iterator<Item = (Seat, &Device)> {
        let seated = Seat::ALL.into_iter().filter_map(|seat| Some((seat, self.device(seat)?)));
        seated.filter(|&(seat, device)| !self.pins[seat].is_set() && !self.used.contains(&device.id))
    }

    pub fn has_unused(&self) -> bool {
        self.unused().next().is_some()
    }

    /// Gives a waiting device the seats that are pinned to it, or else the best free one.
    fn seat(&mut self, id: DeviceId) {
        self.seat_pinned(id);
        let Some(device) = self.find(id).filter(|_| self.seats(id).next().is_none()) else { return };
        let claim = |seat: Seat| match &self.places[seat] {
            Place::Taken(_) => None,
            _ if self.pins[seat].is_set() => None,
            Place::Vacated(old) => {
                let is_same = |was: &Option<String>, is: &Option<String>| was.is_some() && was == is;
                let model = old.model == device.model;
                let unit = [is_same(&old.serial, &device.serial), is_same(&old.port, &device.port)];
                Some((unit.map(|same| same && model), model && self.playing[seat], model, self.playing[seat]))
            }
            Place::Unused => Some(Default::default()),
        };
        if let Some(seat) =
            Seat::ALL.into_iter().rev().filter(|&seat| claim(seat).is_some()).max_by_key(|&seat| claim(seat))
        {
            self.places[seat] = Place::Taken(id);
        }
    }

    fn seat_pinned(&mut self, id: DeviceId) {
        for seat in Seat::ALL {
            if self.device(seat).is_none() && self.find(id).is_some_and(|device| self.pins[seat].fits(device))
            {
                self.places[seat] = Place::Taken(id);
            }
        }
    }

    /// Devices go where the new pins say, and the rest stay where they are if they can.
    pub fn repin(&mut self, pins: &PerSeat<SeatPin>) {
        if self.pins == *pins {
            return;
        }
        self.pins.clone_from(pins);
        let before = std::mem::take(&mut self.places);
        let ids: Vec<_> = self.devices.iter().map(|device| device.id).collect();
        ids.iter().for_each(|&id| self.seat_pinned(id));
        for seat in Seat::ALL.into_iter().filter(|&seat| !pins[seat].is_set()) {
            if let Place::Taken(id) = before[seat]
                && self.seats(id).next().is_none()
            {
                self.places[seat] = Place::Taken(id);
            }
        }
        ids.into_iter().for_each(|id| self.seat(id));
    }
}
