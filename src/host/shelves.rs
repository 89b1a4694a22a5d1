//! Finds the external games on disk. Nothing here writes.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::gamelist;
use crate::config::Problem;
use crate::library::{Entry, Shelf, Source, sort_key};

const LIST: &str = "gamelist.xml";
const MOST_FILES: usize = 200_000;
/// It also ends a loop of links.
const DEEPEST: u32 = 4;

/// `~` is the home folder, and anything else relative starts from `base`.
fn resolve(text: &str, base: &Path) -> PathBuf {
    let at_home =
        Path::new(text).strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    let path = at_home.unwrap_or_else(|| base.join(text));
    std::path::absolute(&path).unwrap_or(path)
}

/// A program with no folder in its name is looked for in `PATH`.
fn program(source: &Source, base: &Path) -> PathBuf {
    let name = &source.command[0];
    if name.contains(std::path::is_separator) { resolve(name, base) } else { name.into() }
}

/// Programs and folders that are not there. The cabinet runs without them, since a disk may be unplugged.
pub fn missing(sources: &[Source], base: &Path) -> Vec<Problem> {
    let mut problems = Vec::new();
    for source in sources {
        let (program, search) = (program(source, base), std::env::var_os("PATH").unwrap_or_default());
        if !std::env::split_paths(&search).any(|folder| is_runnable(&folder.join(&program))) {
            let help = if program.is_absolute() {
                "there is no such file, or it is not executable"
            } else {
                "it is in no folder of PATH"
            };
            problems.push(Problem {
                span: source.command_span.clone(),
                what: format!("cannot run {program:?}"),
                help: help.into(),
            });
        }
        if let Some((folder, Err(fault))) = source
            .folder
            .as_ref()
            .map(|folder| resolve(folder, base))
            .map(|folder| (folder.clone(), fs::read_dir(folder)))
        {
            problems.push(Problem {
                span: source.folder_span.clone(),
                what: format!("cannot read the folder {folder:?}"),
                help: fault.to_string(),
            });
        }
    }
    problems
}

fn is_runnable(path: &Path) -> bool {
    #[cfg(unix)]
    return path.is_file() && rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok();
    #[cfg(not(unix))]
    return path.is_file() || path.with_extension("exe").is_file();
}

/// When each source's folder last changed. It also differs once a disk has come or gone.
pub fn stamps(sources: &[Source], base: &Path) -> Vec<Option<SystemTime>> {
    let stamp = |source: &Source| fs::metadata(resolve(source.folder.as_ref()?, base)).ok()?.modified().ok();
    sources.iter().map(stamp).collect()
}

/// Every shelf that has a game on it, and whatever was wrong on the way.
pub fn stock(sources: &[Source], base: &Path) -> (Vec<Shelf>, Vec<String>) {
    let mut troubles = Vec::new();
    let shelves = sources.iter().map(|source| {
        let folder = source.folder.as_ref().map(|folder| resolve(folder, base));
        let arguments = source.command[1..]
            .iter()
            .map(|word| if word.starts_with("~/") { resolve(word, base).into() } else { word.into() });
        let entries = match &folder {
            Some(folder) => entries(source, folder, &mut troubles),
            None => vec![Entry {
                title: source.title.as_str().into(),
                description: source.description.as_str().into(),
                ..Entry::default()
            }],
        };
        Shelf {
            id: source.id(),
            title: source.title.clone(),
            description: source.description.clone(),
            picture: source.picture.as_ref().map(|picture| resolve(picture, base)),
            command: [program(source, base).into()].into_iter().chain(arguments).collect(),
            folder,
            entries,
        }
    });
    let shelves = shelves.filter(|shelf| !shelf.entries.is_empty()).collect();
    troubles.iter().for_each(|trouble| log::warn!("{trouble}"));
    (shelves, troubles)
}

fn entries(source: &Source, folder: &Path, troubles: &mut Vec<String>) -> Vec<Entry> {
    let mut files = Vec::new();
    if let Err(fault) = gather(folder, Path::new(""), &source.extensions, 0, &mut files) {
        troubles.push(format!("cannot list {}: {fault}", folder.display()));
        return Vec::new();
    }
    if files.is_empty() {
        troubles.push(format!("{} has no files for {}", folder.display(), source.title));
    }
    let mut entries = vec![Some(Entry::default()); files.len()];
    if folder.join(LIST).exists() {
        troubles.extend(describe(&files, folder, &mut entries).err());
    }
    let mut entries: Vec<_> = (entries.into_iter().zip(files))
        .filter_map(|(entry, file)| {
            let entry = entry?;
            let title =
                if entry.title.is_empty() { file.file_stem()?.to_string_lossy().into() } else { entry.title };
            Some(Entry { title, file: Some(file), ..entry })
        })
        .collect();
    entries.sort_unstable_by(|a, b| {
        a.file.as_ref().map(|file| file.as_os_str()).cmp(&b.file.as_ref().map(|file| file.as_os_str()))
    });
    entries.sort_by_cached_key(|entry| sort_key(&entry.title).collect::<String>());
    entries
}

/// With no `extensions`, it takes every file at the top of the folder and none below, where the
/// pictures would be.
fn gather(
    root: &Path,
    within: &Path,
    extensions: &[String],
    depth: u32,
    files: &mut Vec<Box<Path>>,
) -> io::Result<()> {
    for item in fs::read_dir(root.join(within))? {
        let item = item?;
        let (name, kind) = (item.file_name(), item.file_type()?);
        let lower = name.to_string_lossy().to_lowercase();
        let is_game = |ending: &String| lower.strip_suffix(ending).is_some_and(|rest| rest.ends_with('.'));
        if lower.starts_with('.') || lower == LIST {
            continue;
        } else if kind.is_dir() || (kind.is_symlink() && item.path().is_dir()) {
            let below = (depth < DEEPEST && !extensions.is_empty())
                .then(|| gather(root, &within.join(&name), extensions, depth + 1, files));
            // A folder such as lost+found must not hide the rest.
            below.transpose().or_else(|fault| {
                if fault.kind() == io::ErrorKind::PermissionDenied { Ok(None) } else { Err(fault) }
            })?;
        } else if extensions.is_empty() || extensions.iter().any(is_game) {
            files.push(within.join(name).into());
        }
        if files.len() > MOST_FILES {
            return Err(io::Error::other("it has over 200,000 games"));
        }
    }
    Ok(())
}

/// Fills in what the folder's list says of each file, and takes out those that it hides.
fn describe(files: &[Box<Path>], folder: &Path, entries: &mut [Option<Entry>]) -> Result<(), String> {
    let places: HashMap<&OsStr, usize> = files.iter().map(|file| file.as_os_str()).zip(0..).collect();
    gamelist::read(&folder.join(LIST), |game| {
        // A list made on another machine has that machine's folders in front, and perhaps its slashes.
        let path = game.get("path").replace('\\', "/");
        let is_foreign = path.starts_with(['/', '~']) || path.contains(":/");
        let mut tails = [path.trim_start_matches("./")]
            .into_iter()
            .chain(path.match_indices('/').filter(|_| is_foreign).map(|(slash, _)| &path[slash + 1..]));
        let Some((tail, place)) = tails.find_map(|tail| Some((tail, *places.get(OsStr::new(tail))?))) else {
            return;
        };
        let picture = ["image", "thumbnail", "marquee"]
            .into_iter()
            .map(|tag| game.get(tag))
            .find(|picture| !picture.is_empty())
            .map(|picture| {
                let picture = picture.replace('\\', "/");
                let picture = picture.strip_prefix(&path[..path.len() - tail.len()]).unwrap_or(&picture);
                if picture.starts_with('~') {
                    resolve(picture, folder).into()
                } else {
                    Path::new(picture).into()
                }
            });
        let entry = Entry {
            file: None,
            title: game.prose("name"),
            description: game.prose("desc"),
            picture,
            players: game.prose("players"),
            is_favourite: game.is("favorite"),
        };
        entries[place] = (!game.is("hidden")).then_some(entry);
    })
}
