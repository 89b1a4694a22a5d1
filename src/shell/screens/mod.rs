//! One file for each screen. Each owns its state, draws on the stage, and knows of no other.

mod attract;
mod browse;
mod external;
mod initials;
mod input_test;
pub mod interlude;
mod keypad;
mod lobby;
mod operator;
mod pause;
mod play;
mod results;
mod screen_test;
mod select;
mod table;
pub mod waiting;
mod wizard;

pub use attract::Attract;
pub use browse::{Browse, BrowseChoice};
pub use external::{External, draw_failure};
pub use initials::Initials;
pub use input_test::InputTest;
pub use keypad::Keypad;
pub use lobby::{Lobby, LobbyChoice};
pub use operator::{Deed, Facts, Operator};
pub use pause::{Pause, PauseChoice};
pub use play::Play;
pub use results::{Results, ResultsChoice};
pub use screen_test::ScreenTest;
pub use select::{Select, SelectChoice};
pub use table::Table;
pub use wizard::Wizard;
