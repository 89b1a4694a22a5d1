//! What the shell asks of the world.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;

use crate::config::Edit;
use crate::kit::sound::{Cues, Tune};
use crate::library::Program;
use crate::records::{Books, Recent, Runs, Scores, Tournament};

#[derive(Debug, Default)]
pub struct Output {
    pub cues: Cues,
    pub requests: Vec<Request>,
}

impl Output {
    pub(super) fn report(&mut self, report: Report) {
        self.requests.push(Request::Report(report));
    }
}

#[derive(Debug, PartialEq)]
pub enum Request {
    Report(Report),
    Music(Music),
    SaveScores(Scores),
    SaveBooks(Books),
    /// The shell has a new config, which the window and the speaker should follow.
    Configure,
    EditConfig(Vec<Edit>),
    ToggleFullscreen,
    SaveRecent(Recent),
    SaveRuns(Runs),
    SaveTournament(Tournament),
    FetchPicture(PathBuf),
    /// Hand the screen and the speakers to this program, until it ends.
    Launch(Program),
    EndExternal,
    PowerOff,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    pub tune: Option<Tune>,
    /// Scales the tune alone, to make room for a jingle or a pause.
    pub tune_level: f32,
    /// Scales everything that is heard.
    pub level: f32,
}

/// One line of the `--events` stream. Players are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Report {
    Screen { name: &'static str },
    Pad { player: u8, connected: bool, name: String },
    Coin { credits: u32 },
    Config { ok: bool },
    GameStart { game: String, players: Vec<u8> },
    Round { game: &'static str, number: usize, of: usize },
    Join { player: u8 },
    GameOver { game: String, scores: BTreeMap<u8, u32> },
    Record { game: String, player: u8, rank: usize, score: u32 },
    Input { player: u8, control: &'static str, down: bool },
}
