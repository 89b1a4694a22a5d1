//! The owner's other games: programs, and folders of files for a program.

use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// One `[[external]]` table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Source {
    pub title: String,
    pub command: Vec<String>,
    pub folder: Option<String>,
    pub extensions: Vec<String>,
    pub description: String,
    pub picture: Option<String>,
    pub working_folder: Option<String>,
    pub spans: Spans,
}

/// Where a source's keys stand in the config file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spans {
    pub command: Range<usize>,
    pub folder: Range<usize>,
    pub extensions: Range<usize>,
    pub picture: Range<usize>,
    pub working_folder: Range<usize>,
}

/// One game. A long list is mostly these, so they are kept small.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// Within the collection's folder. A program has none.
    pub file: Option<Box<Path>>,
    pub title: Box<str>,
    pub description: Box<str>,
    /// From the collection's folder, unless it is absolute.
    pub picture: Option<Box<Path>>,
    pub players: Box<str>,
    pub is_favourite: bool,
}

/// A source as it was found on disk.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collection {
    pub id: String,
    pub title: String,
    pub description: String,
    pub picture: Option<PathBuf>,
    pub command: Vec<OsString>,
    pub folder: Option<PathBuf>,
    /// `None` for each file's own folder.
    pub working_folder: Option<PathBuf>,
    /// By title. A program is one entry.
    pub entries: Vec<Entry>,
}

/// All that it takes to start a game and account for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub id: String,
    pub title: String,
    pub command: Vec<OsString>,
    pub working_folder: PathBuf,
}

/// Why a game did not run to its end, in words for the screen.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct GameFailure(pub String);

impl Source {
    /// Everything but where it stands in the file.
    pub fn without_spans(&self) -> impl PartialEq {
        (
            &self.title,
            &self.command,
            &self.folder,
            &self.extensions,
            &self.description,
            &self.picture,
            &self.working_folder,
        )
    }

    pub fn id(&self) -> String {
        let title = self.title.to_lowercase();
        title
            .split(|sign: char| !sign.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join("-")
    }
}

impl Entry {
    /// What it is filed under: its first letter without accents, or `#`.
    pub fn initial(&self) -> char {
        sort_key(&self.title).next().filter(|sign| sign.is_alphabetic()).unwrap_or('#')
    }
}

/// A title as it is sorted: in capitals, without accents or leading punctuation.
pub fn sort_key(title: &str) -> impl Iterator<Item = char> {
    use unicode_normalization::UnicodeNormalization;
    let letters = title.trim_start_matches(|sign: char| !sign.is_alphanumeric()).nfd();
    letters.filter(|&sign| !unicode_normalization::char::is_combining_mark(sign)).flat_map(char::to_uppercase)
}

impl Collection {
    /// It depends on nothing but the collection's title and the file's name, so it stays as others come and go.
    pub fn id_of(&self, entry: &Entry) -> String {
        entry.file.as_ref().map_or_else(|| self.id.clone(), |file| format!("{}/{}", self.id, file.display()))
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        let rest = id.strip_prefix(&self.id)?;
        let names = |file: &Path| rest.strip_prefix('/') == Some(&file.to_string_lossy());
        let is_it = |entry: &Entry| entry.file.as_deref().map_or(rest.is_empty(), names);
        self.entries.iter().position(is_it)
    }

    pub fn picture_of(&self, entry: &Entry) -> Option<PathBuf> {
        let own =
            entry.picture.as_ref().zip(self.folder.as_ref()).map(|(picture, folder)| folder.join(picture));
        own.or_else(|| self.picture.clone())
    }

    pub fn program(&self, entry: &Entry) -> Program {
        let path = self.folder.as_ref().zip(entry.file.as_ref()).map(|(folder, file)| folder.join(file));
        let command = self
            .command
            .iter()
            .map(|word| path.as_deref().map_or_else(|| word.clone(), |path| fill_in(word, path)));
        let working_folder = self.working_folder.as_deref().or_else(|| path.as_ref()?.parent());
        let working_folder = working_folder.map_or_default(Path::to_owned);
        Program {
            id: self.id_of(entry),
            title: entry.title.to_string(),
            command: command.collect(),
            working_folder,
        }
    }
}

pub const PLACEHOLDERS: [&str; 3] = ["{path}", "{dir}", "{name}"];

/// In one pass, so that a file's name is never itself searched for placeholders.
fn fill_in(word: &OsString, path: &Path) -> OsString {
    let Some(mut rest) = word.to_str() else { return word.clone() };
    let values = [Some(path.as_os_str()), path.parent().map(Path::as_os_str), path.file_stem()];
    let mut filled = OsString::new();
    while let Some((at, which)) =
        (0..PLACEHOLDERS.len()).filter_map(|which| Some((rest.find(PLACEHOLDERS[which])?, which))).min()
    {
        filled.push(&rest[..at]);
        filled.push(values[which].unwrap_or_default());
        rest = &rest[at + PLACEHOLDERS[which].len()..];
    }
    filled.push(rest);
    filled
}
