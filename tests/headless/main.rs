//! Tests that need no display, no sound device and no SDL.

mod assets;
mod cabinet;
mod commands;
mod contract;
mod flashing;
mod library;
mod mashing;
mod operator;
mod panels;
mod party;
mod project;
mod visits;
