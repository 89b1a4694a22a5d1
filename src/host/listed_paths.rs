//! Finds the files that a game list means, however it spells their paths.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use encoding_rs::WINDOWS_1252;
use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

/// The places of the files that each spelling could mean.
type Index = BTreeMap<String, Vec<usize>>;

pub struct Paths<'a> {
    folder: &'a Path,
    files: &'a [Box<Path>],
    exact: HashMap<&'a Path, usize>,
    /// These two are made only for a list that needs them.
    folded: OnceCell<Index>,
    ascii: OnceCell<Index>,
}

/// In one letter case, and with one way to write each accent.
fn folded(path: &str) -> String {
    path.replace('\\', "/").to_lowercase().nfc().collect()
}

/// What is left of a path whose other letters may have been lost to a wrong encoding.
fn ascii(path: &str) -> String {
    let mut signs: Vec<_> =
        folded(path).chars().map(|sign| if sign.is_ascii() { sign } else { '?' }).collect();
    signs.dedup_by(|a, b| (*a, *b) == ('?', '?'));
    signs.into_iter().collect()
}

/// What a path may mean from the list's `folder`, likeliest first.
fn readings(path: &str, folder: &Path) -> Vec<String> {
    let path = path.replace('\\', "/");
    let decoded = percent_decode_str(path.trim_prefix("file://")).decode_utf8_lossy().into_owned();
    // A list in UTF-8 may say that it is in Latin-1.
    let recoded = String::from_utf8(WINDOWS_1252.encode(&path).0.into_owned()).ok();
    let mut spellings: Vec<_> = [path, decoded].into_iter().chain(recoded).collect();
    spellings.dedup();
    spellings
        .iter()
        .flat_map(|path| {
            ends(Path::new(path).strip_prefix(folder).ok().and_then(Path::to_str).unwrap_or(path))
        })
        .collect()
}

/// A path tidied, and then its ever shorter ends if it was made somewhere else.
fn ends(path: &str) -> Vec<String> {
    let mut is_foreign = path.starts_with(['/', '~', '%']) || path.contains(":/");
    let mut names = Vec::new();
    for name in path.split('/').filter(|&name| !name.is_empty() && name != ".") {
        match name {
            ".." => is_foreign |= names.pop().is_none(),
            _ => names.push(name),
        }
    }
    (0..names.len())
        .take(if is_foreign { usize::MAX } else { 1 })
        .map(|first| names[first..].join("/"))
        .collect()
}

impl<'a> Paths<'a> {
    pub fn new(folder: &'a Path, files: &'a [Box<Path>]) -> Self {
        let exact = files.iter().map(|file| &**file).zip(0..).collect();
        Self { folder, files, exact, folded: OnceCell::new(), ascii: OnceCell::new() }
    }

    fn index(&self, path: &str) -> (&Index, fn(&str) -> String) {
        let is_garbled = path.contains(char::REPLACEMENT_CHARACTER);
        let (cell, key): (_, fn(&str) -> String) =
            if is_garbled { (&self.ascii, ascii) } else { (&self.folded, folded) };
        let index = cell.get_or_init(|| {
            let mut index = Index::new();
            for (place, file) in self.files.iter().enumerate() {
                index.entry(key(&file.to_string_lossy())).or_default().push(place);
            }
            index
        });
        (index, key)
    }

    /// The places of the files that `path` may mean. There is one, unless the spelling leaves doubt.
    pub fn find(&self, path: &str) -> Vec<usize> {
        let find = |reading: &String| {
            self.exact.get(Path::new(reading)).map(|&place| vec![place]).or_else(|| {
                let (index, key) = self.index(reading);
                index.get(&key(reading)).cloned()
            })
        };
        // A file's own name may be in another encoding.
        let garbled_files = || {
            let (index, key) = self.index("\u{FFFD}");
            let places = readings(path, self.folder)
                .into_iter()
                .filter_map(|reading| index.get(&key(&reading)))
                .flatten();
            places.copied().filter(|&place| self.files[place].to_str().is_none()).take(1).collect()
        };
        if let Some(&place) = self.exact.get(Path::new(path.trim_prefix("./"))) {
            return vec![place];
        }
        readings(path, self.folder)
            .iter()
            .find_map(find)
            .unwrap_or_else(|| if path.is_ascii() { Vec::new() } else { garbled_files() })
    }

    /// The places of the files that are anywhere below a folder.
    pub fn below(&self, folder: &str) -> Vec<usize> {
        let below = |reading: &String| {
            let (index, key) = self.index(reading);
            let start = key(reading) + "/";
            let files = index.range(start.clone()..).take_while(|(path, _)| path.starts_with(&start));
            Some(files.flat_map(|(_, places)| places).copied().collect::<Vec<_>>())
                .filter(|places| !places.is_empty())
        };
        readings(folder, self.folder).iter().find_map(below).unwrap_or_default()
    }
}
