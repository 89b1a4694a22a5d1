//! Lists the external games. Each source has a thread, so that one that hangs holds up no other.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::shelves;
use crate::config::Problem;
use crate::library::{Shelf, Source};

/// A source whose disk has given nothing for this long is named, and no longer waited for.
const PATIENCE: Duration = Duration::from_secs(3);

struct Stock {
    shelf: Option<Shelf>,
    troubles: Vec<String>,
    missing: Vec<Problem>,
}

struct Reader {
    title: String,
    shelf: Option<Arc<Shelf>>,
    missing: Vec<Problem>,
    recheck: SyncSender<()>,
    stocks: Receiver<Stock>,
    progress: Arc<AtomicU64>,
    /// The progress that was last seen and when, until its first listing comes or is given up.
    awaited: Option<(u64, Instant)>,
}

impl Reader {
    fn start(source: &Source, base: &Path, is_checking: bool) -> Self {
        let ((recheck, rechecks), (tell, stocks)) = (mpsc::sync_channel(1), mpsc::channel());
        let progress = Arc::new(AtomicU64::new(0));
        let (title, source, base, counter) =
            (source.title.clone(), source.clone(), base.to_owned(), progress.clone());
        thread::spawn(move || {
            loop {
                let stamp = shelves::stamp(&source, &base);
                let (shelf, troubles) = shelves::stock(&source, &base, &counter);
                let missing = if is_checking { shelves::missing(&source, &base) } else { Vec::new() };
                tell.send(Stock { shelf, troubles, missing }).ok();
                let has_changed = |()| shelves::stamp(&source, &base) != stamp;
                if source.folder.is_none() || !rechecks.iter().any(has_changed) {
                    return;
                }
            }
        });
        Self {
            title,
            shelf: None,
            missing: Vec::new(),
            recheck,
            stocks,
            progress,
            awaited: Some((0, Instant::now())),
        }
    }

    /// Its troubles, if there is any news of it within `wait`.
    fn news(&mut self, wait: Duration) -> Option<Vec<String>> {
        match self.stocks.recv_timeout(wait) {
            Ok(stock) => {
                self.shelf = stock.shelf.map(Arc::new);
                self.missing = stock.missing;
                self.awaited = None;
                Some(stock.troubles)
            }
            Err(fault) => {
                let (seen, since) = self.awaited?;
                let progress = self.progress.load(Ordering::Relaxed);
                let is_hung = progress == seen
                    && (since.elapsed() > PATIENCE || fault == RecvTimeoutError::Disconnected);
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
pub struct Librarian(Vec<Reader>);

impl Librarian {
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
            let mut looks = std::iter::repeat_with(|| reader.news(Duration::from_millis(50)));
            looks.find_map(|news| news).into_iter().flatten().for_each(|trouble| log::warn!("{trouble}"));
        }
        self
    }

    /// Lists again each folder that has changed.
    pub fn recheck(&self) {
        self.0.iter().for_each(|reader| _ = reader.recheck.try_send(()));
    }

    /// The troubles, if the shelves may have changed.
    pub fn news(&mut self) -> Option<Vec<String>> {
        let news = self.0.iter_mut().filter_map(|reader| reader.news(Duration::ZERO));
        news.reduce(|all, more| [all, more].concat())
    }

    pub fn shelves(&self) -> Vec<Arc<Shelf>> {
        self.0.iter().filter_map(|reader| reader.shelf.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_that_comes_back_is_listed_again() {
        let base = tempfile::tempdir().unwrap();
        let source = Source { folder: Some("disk".into()), command: vec!["emu".into()], ..Source::default() };
        let mut librarian = Librarian::new(&[source], base.path()).waited_for();
        assert!(librarian.shelves().is_empty());
        std::fs::create_dir(base.path().join("disk")).unwrap();
        std::fs::write(base.path().join("disk/game.zip"), "").unwrap();
        librarian.recheck();
        assert_eq!(librarian.0[0].news(Duration::from_secs(60)), Some(Vec::new()));
        assert_eq!(librarian.shelves().len(), 1);
        librarian.recheck();
        assert_eq!(
            librarian.0[0].news(Duration::from_millis(100)),
            None,
            "and one that stays the same is not"
        );
    }
}
