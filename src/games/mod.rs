//! The list of games. A new game is one folder here and one entry below.

pub mod asteroids;
pub mod light_cycles;
pub mod lights_off;
pub mod pew_pew;
pub mod snake;

use crate::session::Cartridge;

/// In the order that the picker shows them.
pub static ALL: &[Cartridge] = &[
    Cartridge::of::<light_cycles::LightCycles>(),
    Cartridge::of::<snake::SnakeGame>(),
    Cartridge::of::<lights_off::LightsOff>(),
    Cartridge::of::<asteroids::Asteroids>(),
    Cartridge::of::<pew_pew::PewPew>(),
];
