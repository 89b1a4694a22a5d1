//! The list of games. A new game is one folder here and one entry below.

pub mod asteroids;
pub mod light_cycles;
pub mod lights_off;
pub mod pew_pew;
pub mod snake;

use crate::session::Game;

/// In the order that the picker shows them.
pub static ALL: &[Game] =
    &[light_cycles::GAME, snake::GAME, lights_off::GAME, asteroids::GAME, pew_pew::GAME];
