//! Rules about the repository itself.

use std::fs;
use std::path::{Path, PathBuf};

use upright::config::write;

use crate::cabinet::infos;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// What each module may import. `app`, `cli` and `main` are the top floor, and may import anything.
const FLOORS: [(&str, &[&str]); 10] = [
    ("library", &[]),
    ("kit", &[]),
    ("controls", &["kit"]),
    ("records", &["kit"]),
    ("session", &["kit"]),
    ("games", &["kit", "session"]),
    ("config", &["kit", "controls", "library"]),
    ("shell", &["kit", "controls", "records", "session", "library", "config"]),
    ("host", &["kit", "controls", "records", "library", "config"]),
    ("sdl", &["kit", "controls", "config"]),
];

/// The first thing in a module's source that it may not use.
fn trespass(module: &str, source: &str) -> Option<String> {
    let (_, allowed) = FLOORS.iter().find(|(name, _)| *name == module)?;
    let mut imports = source
        .split("crate::")
        .skip(1)
        .map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap());
    let is_macro = |name: &str| ["asset", "sound"].contains(&name);
    let import = imports
        .find(|&name| !(allowed.contains(&name) || is_macro(name) || (name == module && module != "games")));
    let world = match module {
        "sdl" => &[][..],
        "host" => &["sdl2::"],
        _ => &[
            "sdl2::",
            "std::fs",
            "std::io",
            "std::time",
            "std::thread",
            "std::env",
            "std::process",
            "std::{",
        ],
    };
    let mut folders = infos().into_iter().map(|info| info.id.replace('-', "_"));
    let sibling = folders.find(|folder| source.contains(&format!("super::{folder}::")));
    import.or(world.iter().copied().find(|&name| source.contains(name))).map(Into::into).or(sibling)
}

#[test]
fn imports_only_go_down_and_only_sdl_and_host_touch_the_world() {
    let src = root().join("src");
    for path in files_under(&src).into_iter().filter(|path| !path.ends_with("tests.rs")) {
        let module = path
            .strip_prefix(&src)
            .unwrap()
            .with_extension("")
            .iter()
            .next()
            .unwrap()
            .to_string_lossy()
            .into_owned();
        let is_placed = FLOORS.iter().any(|(name, _)| *name == module)
            || ["app", "cli", "main", "lib"].contains(&&*module);
        assert!(is_placed, "{module} is on no floor");
        assert_eq!(trespass(&module, &fs::read_to_string(&path).unwrap()), None, "in {}", path.display());
    }
    assert_eq!(trespass("shell", "use crate::games::ALL;"), Some("games".into()));
    assert_eq!(trespass("games", "use crate::games::snake;"), Some("games".into()));
    assert_eq!(trespass("shell", "use std::{fs, io};"), Some("std::{".into()));
    assert_eq!(trespass("games", "use super::super::snake::Level;"), Some("snake".into()));
    assert_eq!(trespass("kit", "std::time::Instant::now()"), Some("std::time".into()));
}

#[test]
fn the_config_reference_is_current() {
    let page = fs::read_to_string(root().join("docs/config.md")).unwrap();
    assert!(page.ends_with(&write::reference(&infos())), "run `cargo run --example generate`");
}
