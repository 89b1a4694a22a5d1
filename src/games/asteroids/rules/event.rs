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
    /// A boss that has outlasted the players.
    Escaped(Vec2),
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
    ShotRival(Seat),
    /// With whether it raised the multiplier.
    TookGem(Seat, bool),
    /// Something shows the line that it will attack along.
    Sighted(Vec2),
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
