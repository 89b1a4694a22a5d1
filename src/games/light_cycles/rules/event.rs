//! What can happen in a tick.

use crate::kit::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Faced(Seat),
    Steered(Seat),
    Boosted(Seat),
    Stepped(Seat),
    Crashed(Seat),
    /// Points for rivals' crashes.
    Scored(Seat, u32),
    WallsWarned,
    WallsClosed,
}
