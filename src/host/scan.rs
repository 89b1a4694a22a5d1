//! Finds the external games on disk. Nothing here writes.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;
use std::{fs, io};

use anyhow::{Context, Result};

use super::gamelist;
use super::gamelist::Listed;
use super::listed_paths::Paths;
use crate::config::Problem;
use crate::library::{Collection, Entry, PLACEHOLDERS, Source, sort_key};

const LIST: &str = "gamelist.xml";
const MOST_FILES: usize = 200_000;
/// It also ends a loop of links.
const DEEPEST: usize = 4;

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
    let is_absolute_later = name.starts_with("{path}") || name.starts_with("{dir}");
    if name.contains(std::path::is_separator) && !is_absolute_later {
        resolve(name, base)
    } else {
        name.into()
    }
}

/// What a source names that is not there. The cabinet runs without it, since a disk may be unplugged.
pub fn missing(source: &Source, base: &Path) -> Vec<Problem> {
    let mut problems = Vec::new();
    let (program, search) = (program(source, base), std::env::var_os("PATH").unwrap_or_default());
    let differs_by_file = PLACEHOLDERS.iter().any(|placeholder| source.command[0].contains(placeholder));
    if !differs_by_file && !std::env::split_paths(&search).any(|folder| is_runnable(&folder.join(&program))) {
        let help = if program.is_absolute() {
            "there is no such file, or it is not executable"
        } else {
            "it is in no folder of PATH"
        };
        let span = source.spans.command.clone();
        problems.push(Problem { span, what: format!("cannot run {program:?}"), help: help.into() });
    }
    for (kind, path, span) in [
        ("folder", &source.folder, &source.spans.folder),
        ("folder", &source.working_folder, &source.spans.working_folder),
        ("picture", &source.picture, &source.spans.picture),
    ] {
        let Some(path) = path.as_ref().map(|path| resolve(path, base)) else { continue };
        let fault = if kind == "folder" { fs::read_dir(&path).err() } else { fs::metadata(&path).err() };
        let what = format!("cannot read the {kind} {path:?}");
        problems.extend(fault.map(|fault| Problem { span: span.clone(), what, help: fault.to_string() }));
    }
    problems
}

fn is_runnable(path: &Path) -> bool {
    cfg_select! {
        unix => path.is_file() && rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok(),
        _ => path.is_file() || path.with_extension("exe").is_file(),
    }
}

/// When a source's folder last changed. It also differs once a disk has come or gone.
pub fn stamp(source: &Source, base: &Path) -> Option<SystemTime> {
    fs::metadata(resolve(source.folder.as_ref()?, base)).ok()?.modified().ok()
}

/// A source's collection, unless it has no games, and whatever was wrong on the way. `progress` goes up
/// for as long as the disk answers.
pub fn list(source: &Source, base: &Path, progress: &AtomicU64) -> (Option<Collection>, Vec<String>) {
    let mut troubles = Vec::new();
    let folder = source.folder.as_ref().map(|folder| resolve(folder, base));
    let program = program(source, base);
    let arguments = source.command[1..]
        .iter()
        .map(|word| if word.starts_with("~/") { resolve(word, base).into() } else { word.into() });
    let entries = match &folder {
        Some(folder) => entries(source, folder, progress, &mut troubles).unwrap_or_else(|why| {
            troubles.push(format!("{why:#}"));
            Vec::new()
        }),
        None => vec![Entry {
            title: source.title.as_str().into(),
            description: source.description.as_str().into(),
            ..Entry::default()
        }],
    };
    // A program from PATH has no folder of its own to speak of.
    let programs_own =
        || program.parent().filter(|_| program.is_absolute()).map_or_else(|| resolve(".", base), Into::into);
    let collection = Collection {
        id: source.id(),
        title: source.title.clone(),
        description: source.description.clone(),
        picture: source.picture.as_ref().map(|picture| resolve(picture, base)),
        working_folder: (source.working_folder.as_ref().map(|folder| resolve(folder, base)))
            .or_else(|| folder.is_none().then(programs_own)),
        command: [program.into()].into_iter().chain(arguments).collect(),
        folder,
        entries,
    };
    (Some(collection).filter(|collection| !collection.entries.is_empty()), troubles)
}

/// A list that cannot be read is a fault, since the games that it hides would show.
fn entries(
    source: &Source,
    folder: &Path,
    progress: &AtomicU64,
    troubles: &mut Vec<String>,
) -> Result<Vec<Entry>> {
    let mut files = Vec::new();
    gather(folder, Path::new(""), &source.extensions, progress, &mut files)
        .with_context(|| format!("cannot list {}", folder.display()))?;
    let list = files.extract_if(.., |file| file.as_os_str().eq_ignore_ascii_case(LIST)).last();
    // An empty folder is only waiting for its games.
    if files.is_empty()
        && list.is_none()
        && fs::read_dir(folder).is_ok_and(|mut items| items.next().is_some())
    {
        troubles.push(format!("no file in {} has the extensions of {}", folder.display(), source.title));
    }
    let mut entries = vec![Some(Entry::default()); files.len()];
    if let Some(list) = list {
        let paths = Paths::new(folder, &files);
        troubles.extend(gamelist::read(&folder.join(list), |listed| {
            progress.fetch_add(1, Ordering::Relaxed);
            describe(listed, &paths, (folder, &files), &mut entries);
        })?);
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
    Ok(entries)
}

/// The game list is among the files. With no `extensions`, it takes every file at the top of the folder and none below, where the
/// pictures would be.
fn gather(
    root: &Path,
    within: &Path,
    extensions: &[String],
    progress: &AtomicU64,
    files: &mut Vec<Box<Path>>,
) -> io::Result<()> {
    for item in fs::read_dir(root.join(within))? {
        let item = item?;
        progress.fetch_add(1, Ordering::Relaxed);
        let (name, kind) = (item.file_name(), item.file_type()?);
        let lower = name.to_string_lossy().to_lowercase();
        let is_game = |ending: &String| lower.strip_suffix(ending).is_some_and(|rest| rest.ends_with('.'));
        if lower.starts_with('.') {
            continue;
        } else if lower == LIST {
            files.extend(within.is_empty().then(|| Path::new(&name).into()));
        } else if kind.is_dir() || (kind.is_symlink() && item.path().is_dir()) {
            let below = (within.components().count() < DEEPEST && !extensions.is_empty())
                .then(|| gather(root, &within.join(&name), extensions, progress, files));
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

/// Fills in what a list says of a file, or takes out what it hides. Nothing brings that back.
fn describe(
    listed: &Listed,
    paths: &Paths,
    (folder, files): (&Path, &[Box<Path>]),
    entries: &mut [Option<Entry>],
) {
    let path = listed.get("path").replace('\\', "/");
    if listed.is("hidden") {
        // A game may be a folder too.
        let places =
            Some(paths.find(&path)).filter(|places| !places.is_empty()).unwrap_or_else(|| paths.below(&path));
        return places.into_iter().for_each(|place| entries[place] = None);
    }
    let &[place] = &paths.find(&path)[..] else { return };
    let Some(entry) = &mut entries[place] else { return };
    // A list made on another machine has that machine's folders in front.
    let foreign_folder = path.strip_suffix(&*files[place].to_string_lossy()).unwrap_or_default();
    let picture = ["image", "thumbnail", "marquee"]
        .into_iter()
        .map(|tag| listed.get(tag))
        .find(|picture| !picture.is_empty());
    let picture = picture.map(|picture| {
        let picture = picture.replace('\\', "/");
        let picture = picture.trim_prefix(foreign_folder);
        if picture.starts_with('~') { resolve(picture, folder).into() } else { Path::new(picture).into() }
    });
    *entry = Entry {
        file: None,
        title: listed.prose("name"),
        description: listed.prose("desc"),
        picture,
        players: listed.prose("players"),
        is_favourite: listed.is("favorite"),
    };
}
