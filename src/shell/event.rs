//! What the shell is told.

use std::path::PathBuf;
use std::sync::Arc;

use crate::config::Config;
use crate::controls::Raw;
use crate::kit::picture::Photo;
use crate::kit::{PerSeat, Player, Stage};
use crate::library::{Collection, GameFailure, Program};
use crate::records::{Books, Recent, Runs, Scores, Tournament};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A sixtieth of a second has passed.
    Tick,
    Raw(Raw),
    /// The stage that fits the screen.
    Shape(Stage),
    /// The local date and hour.
    Calendar(String, u32),
    /// The config file has changed, and is good or has these problems.
    Config(Result<Box<Config>, ConfigProblems>),
    /// The external games, as they were found on disk.
    Library(Vec<Arc<Collection>>),
    Picture(PathBuf, Option<Photo>),
    /// While an external game runs: what can be seen of its players, and whether a mouse moved.
    ExternalInput {
        visibility: Visibility,
        mouse_moved: bool,
    },
    ExternalEnded(Result<(), GameFailure>),
    Hardware(Hardware),
    /// Nobody can see the game.
    PictureLost,
    /// Whether any record is still on its way to the disk.
    Saving(bool),
    Reopened(Box<Reopened>),
    /// The window's close button, which a kiosk ignores.
    CloseRequested,
    /// The system is stopping the program.
    Terminate,
    /// Something went wrong outside, and the operator should know.
    Trouble(String),
}

/// What is wrong with the config file, a line each.
#[derive(Clone, Debug, PartialEq)]
pub struct ConfigProblems(pub Vec<String>);

/// A record that could not be saved now can. Each has what was loaded, and what is stored by now.
#[derive(Clone, Debug, PartialEq)]
pub enum Reopened {
    Books(Books, Books),
    Scores(Scores, Scores),
    Recent(Recent, Recent),
    Runs(Runs, Runs),
    Tournament(Tournament, Tournament),
}

/// What the cabinet remembers from before, and what it needs to carry on.
#[derive(Default)]
pub struct StartupData {
    pub scores: Scores,
    pub books: Books,
    pub recent: Recent,
    pub runs: Runs,
    pub tournament: Tournament,
    pub today: String,
    pub seed: u64,
}

/// Where the cabinet starts.
pub enum Opening {
    Attract,
    /// There is no config that can be trusted, so nothing happens until there is.
    ConfigProblem,
    InputTest,
    /// Straight into an external game, for no credit.
    External(Program),
    /// Straight into a match, for no credit.
    Play {
        selection: Selection,
        players: PerSeat<Option<Player>>,
    },
}

/// What a match is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Selection {
    /// The game at this place in the list.
    Game(usize),
    Party,
    /// The day's challenge, which is this game.
    Daily(usize),
    /// The tournament's next heat, likewise.
    Heat(usize),
}

impl Selection {
    /// Its game's place in the list, unless it has several.
    pub fn game(self) -> Option<usize> {
        match self {
            Self::Game(game) | Self::Daily(game) | Self::Heat(game) => Some(game),
            Self::Party => None,
        }
    }

    /// Whether anyone may gather for it in a lobby, or join it.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Game(_) | Self::Party)
    }
}

/// How much of the players' input can be seen while another program has the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visibility {
    Everything,
    /// Pads, on a machine that shows no keyboards at all.
    PadsOnly,
    /// There are devices that cannot be read.
    TooLittle,
}

/// What the machine offers, for the operator to choose from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hardware {
    pub resolutions: Vec<String>,
    /// Its sound outputs.
    pub outputs: Vec<String>,
    pub playing_on: Option<String>,
    /// The config needs keys to be read during an external game, and they cannot be.
    pub misses_keys: bool,
}
