//! What the cabinet remembers. Each kind of record is one JSON file that names its format.

mod books;
mod last_good;
pub mod listing;
mod recent;
mod runs;
mod scores;
mod today;
pub mod tournament;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use books::{Balance, Books, Day, Payment, Plays};
pub use last_good::LastGood;
pub use recent::Recent;
pub use runs::Runs;
pub use scores::{Entry, NO_INITIALS, Scores, TABLE_LENGTH, TableKey, blocked_words, is_blocked};
pub use today::{Period, Today};
pub use tournament::Tournament;

pub trait Record: Clone + Default + Serialize + DeserializeOwned + Send + 'static {
    const FILE: &'static str;
    /// Raised whenever an older release could misread the file.
    const FORMAT: u32;
    /// Whether it is laid out for people to read.
    const IS_FOR_READING: bool = true;

    /// What was read from an older format, as the present one has it.
    fn upgraded(self) -> Self {
        self
    }

    /// For a file that could not be saved for a time: what is `stored` in it now, with all that has
    /// changed here since it was `loaded`.
    fn merged(self, loaded: &Self, stored: Self) -> Self;

    fn to_json(&self) -> String {
        let write = if Self::IS_FOR_READING { serde_json::to_string_pretty } else { serde_json::to_string };
        write(&Stored { format: Self::FORMAT, record: self }).expect("records are plain data") + "\n"
    }

    /// # Errors
    /// Whether the file is from a newer release, or damaged.
    fn from_json(bytes: &[u8]) -> Result<Self, Unreadable> {
        let damaged = |fault: serde_json::Error| Unreadable::Damaged(fault.to_string());
        match serde_json::from_slice::<Stored<Nothing>>(bytes).map_err(damaged)?.format {
            format if format > Self::FORMAT => Err(Unreadable::Newer(format)),
            format if format < Self::FORMAT => {
                serde_json::from_slice(bytes).map(Self::upgraded).map_err(damaged)
            }
            _ => serde_json::from_slice(bytes).map_err(damaged),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: u32,
    #[serde(flatten)]
    record: T,
}

#[derive(Deserialize)]
struct Nothing {}

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer(u32),
    Damaged(String),
}

impl std::fmt::Display for Unreadable {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Newer(format) => write!(f, "is in format {format}, from a newer release"),
            Self::Damaged(why) => write!(f, "is damaged ({why})"),
        }
    }
}
