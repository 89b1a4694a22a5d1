//! Reading the config file, and writing it on a first run.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::config::{self, Config};
use crate::kit::Info;

/// # Errors
/// A report for the user: why the file cannot be read, or every problem in it.
pub fn load(path: &Path, games: &[&'static Info]) -> Result<Config, String> {
    let name = path.display().to_string();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(config::MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|fault| format!("cannot read {name}: {fault}"))?;
    if bytes.len() as u64 > config::MAX_BYTES {
        return Err(format!("{name} is over 1 MB, which is too large for a config file"));
    }
    let text = String::from_utf8(bytes).map_err(|fault| format!("{name} must be saved as UTF-8: {fault}"))?;
    let config = Config::parse(&text, games).map_err(|problems| config::report(&name, &text, &problems))?;
    for (seat, control) in config.bindings.keyless() {
        log::warn!(
            "player {}'s `{}` has no key, since {name} gives its usual one another use",
            seat.number(),
            control.name()
        );
    }
    Ok(config)
}

/// Writes the commented defaults, unless the file exists.
///
/// # Errors
/// If the file is missing and cannot be written.
pub fn create(path: &Path, games: &[&'static Info]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match File::create_new(path) {
        Err(fault) if fault.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        file => file?.write_all(config::write::template(games).as_bytes()),
    }
}
