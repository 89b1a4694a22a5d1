//! What can happen in a tick.

use super::body::Snake;
use super::food::Food;
use crate::kit::{Cell, Seat};

#[derive(Clone, Debug)]
pub enum Event {
    Steered(Seat),
    Dashed(Seat),
    Warped(Seat),
    Hatched(Seat),
    /// Dashing has cost this cell.
    Shed(Seat, Cell),
    Ate(Seat, Food),
    /// It has eaten the last of a trail.
    Cleared(Seat),
    /// It has bitten a boss, and perhaps beaten it.
    Bit(Seat, bool),
    Scored(Seat, u32),
    /// `by` is the rival that it ran into, or lost a head-on to.
    Died {
        seat: Seat,
        snake: Snake,
        by: Option<Seat>,
    },
    BonusDropped(Food),
    /// The round has ended, and not by a death.
    Survived,
}
