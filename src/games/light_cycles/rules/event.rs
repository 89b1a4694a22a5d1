//! What can happen in a tick.

use super::rider::Prize;
use crate::kit::{Cell, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Faced(Seat),
    Steered(Seat),
    Boosted(Seat),
    Jumped(Seat),
    Warped(Seat),
    Stepped(Seat),
    Crashed(Seat),
    /// The crash was into this rival's trail or block.
    Killed {
        victim: Seat,
        by: Seat,
    },
    Took(Seat, Prize),
    Blasted(Cell),
    /// It has broken through a trail.
    Rammed(Seat),
    Thrown(Cell),
    Landed(Option<Seat>, Cell),
    /// Points for rivals' crashes, or for a coin.
    Scored(Seat, u32),
    WallsWarned,
    WallsClosed,
}
