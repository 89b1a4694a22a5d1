//! Files, folders, the event stream and the system. Nothing here makes a frame wait.

pub mod child;
pub mod config_file;
mod config_watcher;
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "the console is set by ioctl")]
pub mod console;
mod displays;
mod events;
mod gamelist;
pub mod keyboards;
mod library_loader;
mod listed_paths;
mod mame;
mod pictures;
mod processes;
mod scan;
pub mod sound_cards;
mod store;
pub mod supervisor;
pub mod system;
pub mod usb;

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

pub use config_watcher::{ConfigChange, ConfigWatcher};
pub use displays::DisplayWatcher;
pub use events::EventStream;
pub use library_loader::LibraryLoader;
pub use pictures::{Loaded, Pictures};
pub use store::{Store, read_record};

/// `upright` in the user's config folder and in their data folder.
pub fn user_folders() -> Result<(PathBuf, PathBuf)> {
    let base = etcetera::choose_base_strategy()
        .ok()
        .context("there is no home folder, so name the files with --config and --data-dir")?;
    Ok((base.config_dir().join("upright"), base.data_dir().join("upright")))
}
