//! The list of games. A new game is one folder here and one entry below.

pub mod light_cycles;

use crate::session::Cartridge;

/// In the order that the picker shows them.
pub static ALL: &[Cartridge] = &[Cartridge::of::<light_cycles::LightCycles>()];
