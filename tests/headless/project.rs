//! Rules about the repository itself.

use std::fs;
use std::path::{Path, PathBuf};

use upright::config::write;

use crate::cabinet::infos;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

#[test]
fn the_config_reference_is_current() {
    let page = fs::read_to_string(root().join("docs/config.md")).unwrap();
    assert!(page.ends_with(&write::reference(&infos())), "run `cargo run --example generate`");
}
