//! Files, folders, the event stream and the system. Nothing here makes a frame wait.

pub mod child;
pub mod config_file;
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "the console is set by ioctl")]
pub mod console;
mod events;
mod gamelist;
mod keeper;
pub mod keyboards;
mod librarian;
mod listed_paths;
mod mame;
mod pictures;
mod processes;
mod screens;
mod shelves;
pub mod sound_cards;
mod store;
pub mod supervisor;
pub mod system;
pub mod usb;

use std::path::PathBuf;

use etcetera::BaseStrategy;
pub use events::EventStream;
pub use keeper::{Keeper, News};
pub use librarian::Librarian;
pub use pictures::{Loaded, Pictures};
pub use screens::Screens;
pub use store::{Store, read_record};

/// `upright` in the user's config folder and in their data folder.
///
/// # Errors
/// If the user has no home folder.
pub fn user_folders() -> Result<(PathBuf, PathBuf), String> {
    let base = etcetera::choose_base_strategy()
        .map_err(|_| "there is no home folder, so name the files with --config and --data-dir")?;
    Ok((base.config_dir().join("upright"), base.data_dir().join("upright")))
}
