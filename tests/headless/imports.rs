//! Which module may import which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

use crate::project::{files_under, root};

type Path = Vec<String>;

/// What each module may import. `app`, `cli` and `main` may import anything.
const LAYERS: [(&str, &[&str]); 10] = [
    ("library", &[]),
    ("kit", &[]),
    ("controls", &["kit"]),
    ("records", &["kit", "session"]),
    ("session", &["kit"]),
    ("games", &["kit", "session"]),
    ("config", &["kit", "controls", "library"]),
    ("shell", &["kit", "controls", "records", "session", "library", "config"]),
    ("host", &["kit", "controls", "records", "library", "config"]),
    ("sdl", &["kit", "controls", "config"]),
];

/// Every path that each module names outside its tests, from the root of its crate.
#[derive(Default)]
struct Imports {
    named: BTreeMap<Path, BTreeSet<Path>>,
    re_exports: BTreeMap<Path, Path>,
    module: Path,
}

impl Imports {
    fn of(sources: &[(&str, &str)]) -> Self {
        let mut imports = Self::default();
        let module = |file: &str| -> Path {
            let parts = file.trim_end_matches(".rs").split('/').filter(|&part| part != "mod");
            std::iter::once("crate").chain(parts).map(Into::into).collect()
        };
        imports.named.extend(sources.iter().map(|(file, _)| (module(file), BTreeSet::new())));
        for (file, source) in sources {
            imports.module = module(file);
            imports.visit_file(&syn::parse_file(source).unwrap());
        }
        imports
    }

    fn absolute(&self, path: &[String]) -> Path {
        let ups = path.iter().take_while(|&part| part == "super").count();
        let is_child = self.named.contains_key(&[&self.module, &path[..1]].concat());
        let base = if ups > 0 || is_child { &self.module[..self.module.len() - ups] } else { &[] };
        [base, &path[ups..]].concat()
    }

    /// Follows re-exports to where a thing is defined.
    fn origin(&self, path: &[String]) -> Path {
        // A function may share its module's name.
        let mut ends =
            (1..=path.len()).filter(|&end| end == path.len() || !self.named.contains_key(&path[..end]));
        let moved = ends.find_map(|end| Some((self.re_exports.get(&path[..end])?, end)));
        moved.map_or(path.into(), |(start, end)| self.origin(&[start, &path[end..]].concat()))
    }

    fn pairs(&self) -> impl Iterator<Item = (&Path, Path)> {
        self.named.iter().flat_map(move |(from, paths)| paths.iter().map(move |to| (from, self.origin(to))))
    }

    fn forbidden(&self) -> Vec<String> {
        let pairs = self.pairs().filter(|(from, to)| !is_allowed(from, to));
        pairs.map(|(from, to)| format!("{} uses {}", from.join("::"), to.join("::"))).collect()
    }

    /// Those of a folder's files and folders that import one another, directly or through others.
    fn circles(&self) -> Vec<String> {
        let mut edges = BTreeSet::new();
        for (from, to) in self.pairs() {
            let Some(end) = (2..=to.len()).rfind(|&end| self.named.contains_key(&to[..end])) else {
                continue;
            };
            let shared = from.iter().zip(&to[..end]).take_while(|(a, b)| a == b).count();
            let part = |path: &[String]| path[..path.len().min(shared + 1)].join("::");
            edges.insert((part(from), part(&to[..end])));
        }
        edges.retain(|(from, to)| from != to);
        loop {
            let before = edges.clone();
            let goes_on = |(from, to): &(String, String)| {
                before.iter().any(|edge| edge.0 == *to) && before.iter().any(|edge| edge.1 == *from)
            };
            edges.retain(goes_on);
            if edges == before {
                return edges.iter().map(|(from, to)| format!("{from} uses {to}")).collect();
            }
        }
    }
}

fn is_allowed(from: &[String], to: &[String]) -> bool {
    let from: Vec<&str> = from.iter().map(String::as_str).collect();
    let to: Vec<&str> = to.iter().map(String::as_str).collect();
    let Some((layer, below)) = LAYERS.iter().find(|(layer, _)| *layer == from[1]) else {
        return ["app", "cli", "main", "lib"].contains(&from[1]);
    };
    match (&from[1..], &to[..]) {
        (_, ["sdl2", ..]) => *layer == "sdl",
        (_, ["std", "fs" | "io" | "time" | "thread" | "env" | "process", ..]) => {
            ["sdl", "host"].contains(layer)
        }
        (
            ["games", _, "rules" | "bot", ..],
            ["crate", "kit", "picture" | "sound" | "view" | "prelude", ..],
        ) => false,
        (["games", _, "rules" | "bot", ..], ["crate", "games", _, "view", ..]) => false,
        (["games", game, ..], ["crate", "games", other, ..]) => game == other,
        (_, ["crate", "asset" | "sound"]) => true,
        (_, ["crate", other, ..]) => other == layer || below.contains(other),
        _ => true,
    }
}

fn leaves(tree: &UseTree) -> Vec<Path> {
    match tree {
        UseTree::Path(path) => {
            leaves(&path.tree).into_iter().map(|rest| [vec![path.ident.to_string()], rest].concat()).collect()
        }
        UseTree::Name(name) => vec![vec![name.ident.to_string()]],
        UseTree::Rename(rename) => vec![vec![rename.ident.to_string()]],
        UseTree::Glob(_) => vec![vec!["*".into()]],
        UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
    }
}

impl Visit<'_> for Imports {
    fn visit_item_mod(&mut self, _inline_tests_or_prelude: &ItemMod) {}

    fn visit_item_use(&mut self, item: &ItemUse) {
        for path in leaves(&item.tree) {
            let target = self.absolute(&path);
            if matches!(item.vis, Visibility::Public(_)) {
                self.re_exports.insert([&self.module, &path[path.len() - 1..]].concat(), target);
            } else {
                self.named.entry(self.module.clone()).or_default().insert(target);
            }
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts: Path = path.segments.iter().map(|part| part.ident.to_string()).collect();
        if parts.len() > 1 {
            let target = self.absolute(&parts);
            self.named.entry(self.module.clone()).or_default().insert(target);
        }
        visit::visit_path(self, path);
    }
}

fn ours() -> Imports {
    let src = root().join("src");
    let files = files_under(&src).into_iter().filter(|path| !path.ends_with("tests.rs"));
    let name = |path: &std::path::Path| path.strip_prefix(&src).unwrap().to_string_lossy().replace('\\', "/");
    let sources: Vec<_> = files.map(|path| (name(&path), fs::read_to_string(path).unwrap())).collect();
    Imports::of(&sources.iter().map(|(name, source)| (&name[..], &source[..])).collect::<Vec<_>>())
}

#[test]
fn imports_go_down_only_and_rules_know_no_picture_or_sound() {
    assert_eq!(ours().forbidden(), [""; 0]);
    for slip in [
        ("shell/menu.rs", "use crate::games::ALL;"),
        ("shell/menu.rs", "use std::{fmt, fs};"),
        ("kit/seat.rs", "fn now() { std::time::Instant::now(); }"),
        ("games/snake/rules/world.rs", "use super::super::super::pew_pew::GAME;"),
        ("games/snake/rules/world.rs", "use crate::kit::Effects;"),
        ("games/snake/bot/mod.rs", "use crate::kit::prelude::*;"),
    ] {
        assert_eq!(
            Imports::of(&[("kit/mod.rs", "pub use crate::kit::view::Effects;"), slip]).forbidden().len(),
            1,
            "{slip:?}"
        );
    }
}

#[test]
fn no_two_files_of_a_folder_import_each_other() {
    assert_eq!(ours().circles(), [""; 0]);
    let circle =
        [("kit/mod.rs", "pub use b::B;"), ("kit/a.rs", "use super::B;"), ("kit/b.rs", "use super::a::A;")];
    assert_eq!(Imports::of(&circle).circles().len(), 2);
}
