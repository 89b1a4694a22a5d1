//! `config.toml`: its settings, reading and checking it, and writing it out.

mod edit;
mod external;
mod guards;
pub mod keys;
mod players;
mod problem;
mod read;
mod reader;
#[cfg(test)]
mod tests;
mod typos;
mod values;
mod warnings;
pub mod write;

pub use edit::{Edit, edit};
pub use guards::{GUARDS, lost_guard};
pub use problem::{Problem, nearest, report};
pub use values::{Config, MAX_BYTES};
