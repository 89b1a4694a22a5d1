//! Which device has which seat. A connected device never moves, unless the pins change.

use super::{Device, DeviceId, Pin};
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
    places: PerSeat<Place>,
    pins: PerSeat<Pin>,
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

    pub fn connect(&mut self, device: Device) {
        let id = device.id;
        if self.find(id).is_none() {
            self.devices.push(device);
            self.seat(id);
        }
    }

    pub fn disconnect(&mut self, id: DeviceId) {
        if let Some(index) = self.devices.iter().position(|device| device.id == id) {
            let device = self.devices.remove(index);
            self.seats(id).for_each(|seat| self.places[seat] = Place::Vacated(device.clone()));
        }
    }

    /// Gives a waiting device the seats that are pinned to it, or else the best free one.
    pub fn seat(&mut self, id: DeviceId) {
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
    pub fn repin(&mut self, pins: &PerSeat<Pin>) {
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
