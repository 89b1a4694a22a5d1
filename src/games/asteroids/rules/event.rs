//! What can happen in a tick.

use super::body::Kind;
use super::ship::Prize;
use crate::kit::collide::Outline;
use crate::kit::{Seat, Vec2};

#[derive(Clone, Copy, Debug)]
pub enum Event {
    WaveCleared,
    /// Classic's heartbeat, with its tone.
    Beat(usize),
    Fired(Seat),
    EnemyFired(Vec2),
    Appeared(Vec2),
    Dented(Vec2),
    Broke {
        kind: Kind,
        at: Vec2,
        velocity: Vec2,
        outline: Outline,
    },
    Scored {
        seat: Seat,
        at: Vec2,
        points: u32,
    },
    ExtraLife(Seat),
    Multiplier(Seat),
    Bounced(Seat),
    Took(Seat, Prize),
    Jumped(Seat),
    Arrived(Seat),
    Wrecked {
        seat: Seat,
        at: Vec2,
        velocity: Vec2,
        outline: Outline,
    },
}
