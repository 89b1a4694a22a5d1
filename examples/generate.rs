//! Rewrites `config/config.toml` and the tables in `docs/config.md` from the settings' definitions.

use std::fs;
use std::path::Path;

use upright::config::write;

const MARK: &str = "<!-- The rest is written by `cargo run --example generate`. -->\n";

fn main() -> std::io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let games: Vec<_> = upright::games::ALL.iter().map(|game| game.info).collect();
    fs::write(root.join("config/config.toml"), write::template(&games))?;

    let page = fs::read_to_string(root.join("docs/config.md"))?;
    let (prose, _) = page.split_once(MARK).expect("docs/config.md has the mark");
    fs::write(root.join("docs/config.md"), format!("{prose}{MARK}{}", write::reference(&games)))
}
