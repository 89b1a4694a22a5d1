//! One match of any game: its roster, countdowns, rounds, bots, replays and scoreboard.

mod bots;
mod countdown;
mod ending;
mod game;
mod music;
mod referee;
mod replay;
mod scoreboard;
mod simulate;
#[cfg(test)]
pub mod testing;
mod viewer;

pub use game::{Command, Game, Session};
pub use referee::{Referee, Status};
pub use simulate::{Tally, simulate};
