//! Lists the external games. Each source has a thread, so that one that hangs holds up no other.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::scan;
use crate::config::Problem;
use crate::library::{Collection, Source};

/// A source whose disk has given nothing for this long is named, and no longer waited for.
const TIMEOUT: Duration = Duration::from_secs(3);

struct Listing {
    collection: Option<Collection>,
    troubles: Vec<String>,
    missing: Vec<Problem>,
}

struct Reader {
    title: String,
    collection: Option<Arc<Collection>>,
    missing: Vec<Problem>,
    recheck: SyncSender<()>,
    listings: Receiver<Listing>,
    progress: Arc<AtomicU64>,
    /// The progress that was last seen and when, until its first listing comes or is given up.
    awaited: Option<(u64, Instant)>,
}

impl Reader {
    fn start(source: &Source, base: &Path, is_checking: bool) -> Self {
        let ((recheck, rechecks), (sender, listings)) = (mpsc::sync_channel(1), mpsc::channel());
        let progress = Arc::new(AtomicU64::new(0));
        let title = source.title.clone();
        let source = source.clone();
        let base = base.to_owned();
        let counter = progress.clone();
        thread::spawn(move || {
            loop {
                let stamp = scan::stamp(&source, &base);
                let (collection, troubles) = scan::list(&source, &base, &counter);
                let missing = if is_checking { scan::missing(&source, &base) } else { Vec::new() };
                sender.send(Listing { collection, troubles, missing }).ok();
                let has_changed = |()| scan::stamp(&source, &base) != stamp;
                if source.folder.is_none() || !rechecks.iter().any(has_changed) {
                    return;
                }
            }
        });
        let awaited = Some((0, Instant::now()));
        Self { title, collection: None, missing: Vec::new(), recheck, listings, progress, awaited }
    }

    /// Its troubles, if there is any news of it within `wait`.
    fn poll(&mut self, wait: Duration) -> Option<Vec<String>> {
        match self.listings.recv_timeout(wait) {
            Ok(listing) => {
                self.collection = listing.collection.map(Arc::new);
                self.missing = listing.missing;
                self.awaited = None;
                Some(listing.troubles)
            }
            Err(fault) => {
                let (seen, since) = self.awaited?;
                let progress = self.progress.load(Ordering::Relaxed);
                let is_hung = progress == seen
                    && (since.elapsed() > TIMEOUT || fault == RecvTimeoutError::Disconnected);
                self.awaited =
                    (!is_hung).then(|| (progress, if progress == seen { since } else { Instant::now() }));
                is_hung.then(|| {
                    vec![format!("{} is left out until its folder or its game list answers", self.title)]
                })
            }
        }
    }
}

#[derive(Default)]
pub struct LibraryLoader(Vec<Reader>);

impl LibraryLoader {
    pub fn new(sources: &[Source], base: &Path) -> Self {
        Self(sources.iter().map(|source| Reader::start(source, base, false)).collect())
    }

    /// The programs, folders and pictures that are not there.
    pub fn missing(sources: &[Source], base: &Path) -> Vec<Problem> {
        let checked =
            Self(sources.iter().map(|source| Reader::start(source, base, true)).collect()).waited_for();
        checked.0.into_iter().flat_map(|reader| reader.missing).collect()
    }

    /// Waits for every source that answers, and logs the troubles.
    pub fn waited_for(mut self) -> Self {
        for reader in &mut self.0 {
            let mut looks = std::iter::repeat_with(|| reader.poll(Duration::from_millis(50)));
            looks
                .find_map(|troubles| troubles)
                .into_iter()
                .flatten()
                .for_each(|trouble| log::warn!("{trouble}"));
        }
        self
    }

    /// Lists again each folder that has changed.
    pub fn recheck(&self) {
        self.0.iter().for_each(|reader| _ = reader.recheck.try_send(()));
    }

    /// The troubles, if the collections may have changed.
    pub fn poll(&mut self) -> Option<Vec<String>> {
        let troubles = self.0.iter_mut().filter_map(|reader| reader.poll(Duration::ZERO));
        troubles.reduce(|all, more| [all, more].concat())
    }

    pub fn collections(&self) -> Vec<Arc<Collection>> {
        self.0.iter().filter_map(|reader| reader.collection.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_that_comes_back_is_listed_again() {
        let base = tempfile::tempdir().unwrap();
        let source = Source { folder: Some("disk".into()), command: vec!["emu".into()], ..Source::default() };
        let mut loader = LibraryLoader::new(&[source], base.path()).waited_for();
        assert!(loader.collections().is_empty());
        std::fs::create_dir(base.path().join("disk")).unwrap();
        std::fs::write(base.path().join("disk/game.zip"), "").unwrap();
        loader.recheck();
        assert_eq!(loader.0[0].poll(Duration::from_secs(60)), Some(Vec::new()));
        assert_eq!(loader.collections().len(), 1);
        loader.recheck();
        assert_eq!(loader.0[0].poll(Duration::from_millis(100)), None, "and one that stays the same is not");
    }
}
