//! What can happen on a seat's board in a tick.

use crate::kit::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub seat: Seat,
    pub what: Change,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Moved,
    Pressed(usize),
    Undid(usize),
    Hinted,
    Struck { lamp: usize, by: Seat },
    Solved,
}
