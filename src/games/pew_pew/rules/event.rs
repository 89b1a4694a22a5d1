//! What can happen in a tick.

use super::kind::Kind;
use super::ship::{Prize, Weapon};
use crate::kit::{PerSeat, Seat, Vec2};

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Fired(Seat, Weapon),
    Bombed(Seat),
    EnemyFired(Vec2),
    BeamWarned(f32),
    BeamFired(f32),
    Sighted(Vec2),
    Dived(Vec2),
    Hit {
        at: Vec2,
        shielded: bool,
    },
    Killed {
        kind: Kind,
        at: Vec2,
        by: PerSeat<bool>,
    },
    Fizzled(Vec2),
    Scored {
        seat: Seat,
        at: Vec2,
        points: u32,
    },
    ExtraLife(Seat),
    Took(Seat, Prize),
    Wrecked(Seat, Vec2),
    Enraged(Vec2),
    Marched,
    Grazed(Seat, Vec2),
    /// This seat has shot the last of a squad.
    Chained {
        seat: Seat,
        at: Vec2,
        is_longer: bool,
    },
    TractorOpened(Vec2),
    Captured(Seat, Vec2),
    Rescued(Seat),
    TwinLost(Seat, Vec2),
    Vanished(Vec2),
}
