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
    /// A hint that nobody asked for, and that costs nothing.
    Helped,
    /// A press on a lock.
    Refused(usize),
    Struck {
        lamp: usize,
        by: Option<Seat>,
    },
    /// A twist has made a right press.
    Mended(usize),
    /// The cursor has taken what a twist left here.
    Took(usize),
    Solved,
}
