//! Tests that need no display and no sound device.

mod assets;
mod broken;
mod cabinet;
#[path = "../../docs/example/catch/mod.rs"]
mod catch;
mod challenge;
mod commands;
mod contract;
mod flashing;
mod imports;
mod library;
mod mashing;
mod money;
mod operator;
mod painting;
mod panels;
mod party;
mod pinned;
mod project;
mod records;
mod results;
mod stages;
mod tournament;
mod visits;

// So that the example game reads exactly as it would in `src/games/`.
use upright::{kit, session};
