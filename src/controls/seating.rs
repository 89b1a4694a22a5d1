//! Which device has which seat. A connected device never moves.

use super::{Device, DeviceId};
use crate::kit::{PerSeat, Seat};

#[derive(Default)]
enum Place {
    #[default]
    Unused,
    Taken(Device),
    /// Kept for the device that left, in case it comes back.
    Vacated(Device),
}

#[derive(Default)]
pub struct Seating {
    places: PerSeat<Place>,
    waiting: Vec<Device>,
    /// The seats whose players are in a match now.
    pub playing: PerSeat<bool>,
}

impl Seating {
    /// Seats a device, or leaves it waiting if all four are taken.
    pub fn connect(&mut self, device: Device) -> Option<Seat> {
        let claim = |seat: Seat| match &self.places[seat] {
            Place::Taken(_) => None,
            Place::Vacated(old) => {
                let same_model = old.model == device.model;
                let same_unit = same_model && old.unit.is_some() && old.unit == device.unit;
                Some((same_unit, same_model && self.playing[seat], same_model, self.playing[seat]))
            }
            Place::Unused => Some(Default::default()),
        };
        let best =
            Seat::ALL.into_iter().rev().filter(|&seat| claim(seat).is_some()).max_by_key(|&seat| claim(seat));
        match best {
            Some(seat) => self.places[seat] = Place::Taken(device),
            None => self.waiting.push(device),
        }
        best
    }

    /// Returns the seat that it had, and its name.
    pub fn disconnect(&mut self, id: DeviceId) -> Option<(Seat, String)> {
        self.waiting.retain(|device| device.id != id);
        let (seat, device) = self.find(id).map(|(seat, device)| (seat, device.clone()))?;
        let name = device.name.clone();
        self.places[seat] = Place::Vacated(device);
        Some((seat, name))
    }

    /// Gives a waiting device a seat if one has come free.
    pub fn promote(&mut self, id: DeviceId) -> Option<Seat> {
        let device = self.waiting.remove(self.waiting.iter().position(|device| device.id == id)?);
        self.connect(device)
    }

    pub fn device(&self, seat: Seat) -> Option<&Device> {
        match &self.places[seat] {
            Place::Taken(device) => Some(device),
            _ => None,
        }
    }

    pub fn find(&self, id: DeviceId) -> Option<(Seat, &Device)> {
        Seat::ALL
            .into_iter()
            .find_map(|seat| Some((seat, self.device(seat).filter(|device| device.id == id)?)))
    }
}
