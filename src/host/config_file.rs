//! Reading the config file, and writing it on a first run.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use crate::config::{self, Config};
use crate::kit::Info;

/// Why a file gives no config.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// For the log.
    pub report: String,
    /// For the screen, one to a problem.
    pub lines: Vec<String>,
}

#[derive(Clone)]
pub struct ConfigFile {
    pub path: PathBuf,
    /// The usual file need not exist, though one that was named must.
    pub is_optional: bool,
    pub games: Vec<&'static Info>,
}

impl ConfigFile {
    fn fault(&self, why: &str) -> Fault {
        Fault { report: format!("{} {why}", self.path.display()), lines: vec![format!("The file {why}")] }
    }

    pub fn blank(&self) -> Fault {
        self.fault("is empty or missing, which could undo a kiosk, a PIN or coins")
    }

    pub fn read(&self) -> Result<String, Fault> {
        let mut bytes = Vec::new();
        match File::open(&self.path).and_then(|file| file.take(config::MAX_BYTES + 1).read_to_end(&mut bytes))
        {
            Err(fault) if fault.kind() == io::ErrorKind::NotFound && self.is_optional => Ok(String::new()),
            Err(fault) => Err(self.fault(&format!("cannot be read: {fault}"))),
            Ok(length) if length as u64 > config::MAX_BYTES => {
                Err(self.fault("is over 1 MB, which is too large for a config file"))
            }
            Ok(_) => String::from_utf8(bytes)
                .map_err(|fault| self.fault(&format!("must be saved as UTF-8: {fault}"))),
        }
    }

    /// What paths in the file, and `gamecontrollerdb.txt`, are relative to.
    pub fn folder(&self) -> PathBuf {
        self.path.with_file_name(".")
    }

    pub fn is_blank(text: &str) -> bool {
        text.trim_start_matches('\u{FEFF}').trim().is_empty()
    }

    /// `last_good` is the config that this would replace. A file that has lost some or all of its
    /// contents must not undo a kiosk, a PIN or coins.
    pub fn check(&self, text: &str, last_good: Option<&Config>) -> Result<Config, Fault> {
        if last_good.is_some_and(Config::is_guarded) && Self::is_blank(text) {
            return Err(self.blank());
        }
        let name = self.path.display().to_string();
        let config = Config::parse(text, &self.games).map_err(|problems| Fault {
            report: config::report(&name, text, &problems),
            lines: problems.iter().map(|problem| problem.brief(text)).collect(),
        })?;
        if let Some(why) = last_good.and_then(|before| config::lost_guard(before, &config)) {
            return Err(self.fault(&why));
        }
        for (seat, control) in config.bindings.keyless() {
            log::warn!(
                "player {}'s `{}` has no key, since {name} gives its usual one another use",
                seat.number(),
                control.name()
            );
        }
        Ok(config)
    }

    pub fn load(&self) -> Result<Config, Fault> {
        self.check(&self.read()?, None)
    }

    /// Writes the commented defaults, unless the file exists.
    pub fn create(&self) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        match File::create_new(&self.path) {
            Err(fault) if fault.kind() == io::ErrorKind::AlreadyExists => Ok(()),
            file => file?.write_all(config::write::template(&self.games).as_bytes()),
        }
    }
}
