//! One match of any game: its roster, countdowns, rounds, bots, replays and scoreboard.

mod bots;
mod countdown;
mod ending;
mod game;
mod music;
pub mod party;
mod referee;
mod replay;
mod run;
mod scoreboard;
mod simulate;
#[cfg(test)]
pub mod testing;
mod viewer;

pub use game::{Command, Game, Session};
pub use referee::{Referee, Status};
pub use run::{Diverged, Playback, Recorder, Run};
pub use simulate::{Tally, simulate, simulate_party};
