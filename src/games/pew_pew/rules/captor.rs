//! The captor, whose beam takes a ship, and the rescue that doubles one.

use std::ops::Range;

use super::enemy::{Enemy, Flight};
use super::event::Event;
use super::kind::Kind;
use super::ship::Ship;
use super::world::World;
use crate::kit::{Rect, Seat, Vec2, seconds, vec2};

/// It stalks a ship behind a shield, and then has its beam on for these ticks.
pub const TRACTOR_TICKS: Range<u32> = 110..290;
/// A ship is taken once it has been in the beam for this long.
pub const GRIP_TICKS: u32 = 36;
const TRACTOR_WIDTH: f32 = 52.0;
/// Then it leaves, with any ship that it has.
const GLOAT_TICKS: u32 = seconds(12);

impl Enemy {
    /// The beam of a captor that has it on.
    pub fn tractor(&self) -> Option<Rect> {
        let is_on = self.is_stalking() && TRACTOR_TICKS.contains(&self.ticks);
        is_on.then(|| Rect::new(self.at.x - TRACTOR_WIDTH / 2.0, self.at.y + 14.0, TRACTOR_WIDTH, 400.0))
    }

    /// Nothing can hurt a captor until its beam is spent, or it has a ship.
    pub fn is_stalking(&self) -> bool {
        self.kind == Kind::Captor
            && self.captive.is_none()
            && matches!(self.flight, Flight::Entering { .. } | Flight::Free)
            && self.ticks < TRACTOR_TICKS.end
    }
}

impl World {
    pub(super) fn fly_captor(&mut self, captor: &mut Enemy) {
        if let Some(beam) = captor.tractor() {
            self.events
                .extend((captor.ticks == TRACTOR_TICKS.start).then_some(Event::TractorOpened(captor.at)));
            return self.grip(captor, beam);
        }
        if captor.is_stalking() {
            let toward = self.nearest_ship(captor.at).map_or(0.0, |ship| ship.x - captor.at.x);
            captor.at.x += toward.clamp(-1.2, 1.2);
        } else if captor.ticks > TRACTOR_TICKS.end + GLOAT_TICKS {
            captor.begin(Flight::Leaving);
        } else {
            let middle = vec2(self.bounds.center().x, self.top + 64.0);
            let post = middle + Vec2::X * 0.3 * self.bounds.w * libm::sinf(captor.ticks as f32 * 0.014);
            captor.at = captor.at.move_towards(post, 1.0);
            if captor.ticks.is_multiple_of(self.reload(110)) {
                self.fan(captor.at, self.aim(captor.at).to_angle(), 2, 0.4, 1.6);
            }
        }
    }

    /// A last ship is never taken, and nor is one that has a twin.
    pub fn can_be_taken(&self, seat: Seat) -> bool {
        let has_spare = self.endless_ships || self.roster.lives[seat] > 1;
        has_spare
            && self.ships[seat].as_ref().is_some_and(|ship| ship.is_flying() && !ship.has_twin)
            && self.enemies.iter().all(|enemy| enemy.captive != Some(seat))
    }

    fn grip(&mut self, captor: &mut Enemy, beam: Rect) {
        for seat in Seat::ALL {
            let can_be_taken = self.can_be_taken(seat);
            let is_held = |ship: &&mut Ship| can_be_taken && beam.contains(ship.at);
            // A grip wears off by one each tick.
            self.ships[seat].as_mut().filter(is_held).into_iter().for_each(|ship| ship.held_ticks += 2);
        }
        let gripped =
            self.flying().filter(|(_, ship)| ship.held_ticks >= GRIP_TICKS && beam.contains(ship.at));
        let nearest =
            gripped.min_by(|(_, a), (_, b)| a.at.distance(captor.at).total_cmp(&b.at.distance(captor.at)));
        let Some((seat, ship)) = nearest.map(|(seat, ship)| (seat, ship.clone())) else { return };
        self.events.push(Event::Captured(seat, ship.at));
        captor.captive = Some(seat);
        captor.ticks = TRACTOR_TICKS.end;
        self.replace(seat, &ship);
        if let Some(next) = &mut self.ships[seat] {
            next.power = ship.power;
            next.chain = ship.chain;
            next.chain_ticks = ship.chain_ticks;
        }
    }

    /// The life comes back, and its ship flies beside the player's.
    pub(super) fn rescue(&mut self, seat: Seat) {
        let was_out = self.roster.is_out(seat);
        if !self.endless_ships {
            self.roster.add_life(seat);
        }
        match &mut self.ships[seat] {
            Some(ship) if !was_out => ship.has_twin = true,
            _ => self.launch(seat),
        }
        self.events.push(Event::Rescued(seat));
    }
}
