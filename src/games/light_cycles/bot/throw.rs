//! A bot that has crashed, and throws blocks.

use super::super::rules::LightCycles;
use crate::kit::{Cell, Control, Controls, Dir, Seat};

/// It aims ahead of whoever has most points. The slower the bot, the further off its guess.
pub fn play(seat: Seat, game: &LightCycles, reaction_ticks: u32) -> Controls {
    let (world, mut controls) = (&game.world, Controls::default());
    let Some(aim) = world.blocks.aims[seat] else { return controls };
    let nearness = |at: Cell| u32::MAX - at.manhattan_distance(aim.at.as_ivec2());
    let target = world
        .rivals(seat)
        .max_by_key(|&(rival, rider)| (game.roster.scores[rival], nearness(rider.mover.cell)));
    let Some((_, rider)) = target else { return controls };
    let ahead = world.free().run(rider.mover.cell, rider.mover.heading).min(12 - reaction_ticks / 4);
    let way = (rider.mover.cell + rider.mover.heading.step() * ahead as i32).as_vec2() - aim.at;
    Dir::ALL.into_iter().filter(|dir| dir.vector().dot(way) > 0.6).for_each(|dir| controls.hold(dir.into()));
    if way.length() < 2.5 {
        controls.tap(Control::A);
    }
    controls
}
