//! When a bot jumps, and where it lands.

use super::super::rules::rider::{JUMP_STEPS, Rider};
use super::super::rules::world::World;
use crate::kit::Dir;
use crate::kit::board::Cells;

/// With more room than this it saves its jump.
const CRAMPED: u32 = 24;
const SIGHT: u32 = 40;

/// A way over the trails that is better than riding `way`, for a rider who can jump or is passing over them already.
/// Only room within `lasting` counts for much.
pub fn escape(world: &World, rider: &Rider, way: Dir, lasting: &Cells) -> Option<Dir> {
    if rider.passing_steps == 0 && rider.jumps == 0 {
        return None;
    }
    let (free, passable, here) = (world.free(), world.passable(), rider.mover.cell);
    let room = |at| {
        let reach = if free.contains(at) { free.flood(at, SIGHT) } else { Cells::NONE };
        (&reach & lasting).count() + reach.count().min(6)
    };
    let steps = if rider.passing_steps == 0 { JUMP_STEPS } else { rider.passing_steps.min(JUMP_STEPS) };
    let on_ground = room(world.arena.step(here, way));
    let enough = match rider.passing_steps {
        0 => CRAMPED,
        1..=JUMP_STEPS if !rider.is_ghost => u32::MAX,
        _ => 12 * CRAMPED,
    };
    if on_ground > enough {
        return None;
    }
    let landing = |dir: Dir| {
        if passable.run(here, dir) >= steps { room(here + dir.step() * (steps as i32 + 1)) } else { 0 }
    };
    // Straight on comes last, and so wins a tie.
    let best = rider.mover.heading.onward().into_iter().rev().max_by_key(|&dir| landing(dir))?;
    (landing(best) > if rider.passing_steps == 0 { 2 * on_ground } else { on_ground }).then_some(best)
}
