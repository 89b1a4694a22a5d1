//! One file for each screen. Each owns its state, draws on the stage, and knows of no other.

mod attract;
mod initials;
mod input_test;
mod lobby;
mod pause;
mod play;
mod results;
mod select;
mod table;

pub use attract::Attract;
pub use initials::Initials;
pub use input_test::InputTest;
pub use lobby::{Lobby, LobbyChoice};
pub use pause::{Pause, PauseChoice};
pub use play::Play;
pub use results::{Results, ResultsChoice};
pub use select::{Select, SelectChoice};
pub use table::Table;
