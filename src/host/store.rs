//! The data folder. A thread saves each record durably (temporary file, sync, rename), and then a
//! spare copy of it.

use std::any::Any;
use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;

use crate::records::{Record, Unreadable};

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// The writing thread turns the record into text, so that no frame waits for that.
type Save = (PathBuf, Box<dyn FnOnce() -> String + Send>);

/// How many saves have been tried, and which files are still unsaved.
type SaveResult = (usize, Vec<PathBuf>);

pub struct Store {
    folder: PathBuf,
    /// Held while this copy runs. Without it nothing is saved, so two copies cannot undo each other.
    lock: Option<File>,
    /// The files that cannot be saved for now, each with the record that was loaded in its place.
    /// One that could not be read must not be replaced.
    waiting: BTreeMap<&'static str, Box<dyn Any>>,
    saves: Sender<Save>,
    /// How many saves are under way.
    pending: usize,
    /// The files whose last save failed.
    failing: Vec<PathBuf>,
    receipts: Receiver<SaveResult>,
    writer: Option<JoinHandle<()>>,
    complain: Sender<String>,
    complaints: Receiver<String>,
}

impl Store {
    /// Never fails: a cabinet that cannot save still plays, and says so through [`Self::complaint`].
    pub fn open(folder: PathBuf) -> Self {
        let (saves, queue) = mpsc::channel();
        let (sign, receipts) = mpsc::channel();
        let (complain, complaints) = mpsc::channel();
        let report = complain.clone();
        let writer = thread::spawn(move || keep_saving(&queue, &sign, &report));
        let lock = lock(&folder).map_err(|fault| {
            warn(
                &complain,
                format!("nothing can be saved in {} for now: {fault}", folder.display()),
                "Scores and credits cannot be saved for now",
            );
        });
        Self {
            folder,
            lock: lock.ok(),
            waiting: BTreeMap::new(),
            saves,
            pending: 0,
            failing: Vec::new(),
            receipts,
            writer: Some(writer),
            complain,
            complaints,
        }
    }

    /// A damaged file is set aside. For that or a missing one, its spare copy is used. One that is
    /// newer, or cannot be read at all, is left alone.
    pub fn load<R: Record>(&mut self) -> R {
        let path = self.folder.join(R::FILE);
        if self.lock.is_some() {
            [&path, &spare(&path)].into_iter().for_each(|path| remove_temporary_files(path));
        }
        let Found { record, fault } = find::<R>(&path);
        let has_copy = record.is_some();
        let record = record.unwrap_or_default();
        let mut can_save = self.lock.is_some();
        if let Some(Fault { file, why, can_be_replaced }) = fault {
            let replaced = (can_be_replaced && can_save).then(|| replace(&file, &path, &record));
            can_save = matches!(replaced, Some(Ok(_)));
            let action = match replaced {
                Some(Ok(Some(aside))) => format!("it is now {}", aside.display()),
                Some(Ok(None)) => "it is back, from its spare copy".into(),
                _ => "it is left alone, and will not be saved".into(),
            };
            let summary = match has_copy {
                true => format!("{} was damaged or missing: its spare copy is in use", R::FILE),
                false => format!("Cannot read {}", R::FILE),
            };
            warn(&self.complain, format!("{} {why}; {action}", file.display()), &summary);
        }
        if !can_save {
            self.waiting.insert(R::FILE, Box::new(record.clone()));
        }
        record
    }

    pub fn is_waiting<R: Record>(&self) -> bool {
        self.waiting.contains_key(R::FILE)
    }

    /// If a record that could not be saved now can: what was loaded, and what is stored by now.
    pub fn reopen<R: Record>(&mut self) -> Option<(R, R)> {
        if !self.is_waiting::<R>() {
            return None;
        }
        if self.lock.is_none() {
            self.lock = Some(lock(&self.folder).ok()?);
            log::info!("saving in {} again", self.folder.display());
        }
        let path = self.folder.join(R::FILE);
        let Found { record, fault } = find::<R>(&path);
        let stored = record.unwrap_or_default();
        if fault.is_some_and(|fault| !fault.can_be_replaced || replace(&fault.file, &path, &stored).is_err())
        {
            return None;
        }
        let loaded = self.waiting.remove(R::FILE)?.downcast().ok()?;
        Some((*loaded, stored))
    }

    pub fn save<R: Record>(&mut self, record: R) {
        if !self.is_waiting::<R>() && self.lock.is_some() {
            self.pending += 1;
            self.saves
                .send((self.folder.join(R::FILE), Box::new(move || record.to_json())))
                .expect("the writer outlives the store");
        }
    }

    pub fn is_saving(&mut self) -> bool {
        for (tried, failing) in self.receipts.try_iter() {
            self.pending -= tried;
            self.failing = failing;
        }
        self.pending > 0
    }

    /// Whether the latest of this record is on the disk.
    pub fn is_saved<R: Record>(&mut self) -> bool {
        !self.is_saving()
            && !self.is_waiting::<R>()
            && !self.failing.iter().any(|path| path.ends_with(R::FILE))
    }

    /// A few words for the screen about the next thing that went wrong. The log has the detail.
    pub fn complaint(&self) -> Option<String> {
        self.complaints.try_recv().ok()
    }

    /// Waits until everything is on disk, or has been tried once more.
    pub fn finish(&mut self) {
        self.saves = mpsc::channel().0;
        self.writer.take().into_iter().for_each(|writer| writer.join().expect("the writer does not panic"));
    }
}

/// Reads a record and changes nothing, for commands that run beside a cabinet.
pub fn read_record<R: Record>(folder: &Path) -> Result<R> {
    let Found { record, fault } = find(&folder.join(R::FILE));
    let Some(Fault { file, why, .. }) = fault else { return Ok(record.unwrap_or_default()) };
    let why = format!("{} {why}", file.display());
    record.inspect(|_| log::warn!("{why}; this is from its spare copy")).context(why)
}

struct Found<R> {
    /// From the file or its spare.
    record: Option<R>,
    fault: Option<Fault>,
}

struct Fault {
    file: PathBuf,
    why: String,
    /// It is missing or damaged, and so holds nothing that another try could read.
    can_be_replaced: bool,
}

fn find<R: Record>(path: &Path) -> Found<R> {
    let look = |file: &Path| {
        let fault = |why, can_be_replaced| Fault { file: file.into(), why, can_be_replaced };
        match read::<R>(file) {
            Ok(Ok(record)) => Ok(record),
            Ok(Err(why)) => Err(fault(why.to_string(), matches!(why, Unreadable::Damaged(_)))),
            Err(why) => Err(fault(format!("cannot be read ({why})"), false)),
        }
    };
    let fault = match look(path) {
        Ok(Some(record)) => return Found { record: Some(record), fault: None },
        Err(fault) if !fault.can_be_replaced => return Found { record: None, fault: Some(fault) },
        Err(fault) => Some(fault),
        Ok(None) => None,
    };
    let missing = || Fault { file: path.into(), why: "is missing".into(), can_be_replaced: true };
    match look(&spare(path)) {
        Ok(Some(copy)) => Found { record: Some(copy), fault: fault.or_else(|| Some(missing())) },
        Ok(None) => Found { record: None, fault },
        Err(of_spare) if !of_spare.can_be_replaced => Found { record: None, fault: Some(of_spare) },
        Err(of_spare) => Found { record: None, fault: fault.or(Some(of_spare)) },
    }
}

/// `None` if there is no such file.
fn read<R: Record>(path: &Path) -> io::Result<Result<Option<R>, Unreadable>> {
    match fs::read(path) {
        Err(fault) if fault.kind() == io::ErrorKind::NotFound => Ok(Ok(None)),
        bytes => Ok(R::from_json(&bytes?).map(Some)),
    }
}

fn spare(path: &Path) -> PathBuf {
    path.with_extension("spare.json")
}

fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::options().append(true).create(true).open(folder.join("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another copy of upright is using it")),
        Err(TryLockError::Error(fault)) => Err(fault),
    }
}

/// Removes the temporary files of saves that were cut short.
fn remove_temporary_files(path: &Path) {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return };
    let prefix = format!(".{}.", name.display());
    let is_ours = |entry: &fs::DirEntry| {
        entry.file_name().to_string_lossy().strip_prefix(&prefix).is_some_and(|rest| rest.len() == 6)
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(is_ours).for_each(|entry| drop(fs::remove_file(entry.path())));
}

/// Writes `record` to `path`, once any `damaged` file has been set aside. That is a copy and not a
/// move, so that the file is never missing, whenever the power goes.
fn replace(damaged: &Path, path: &Path, record: &impl Record) -> io::Result<Option<PathBuf>> {
    let mut names = (1..).map(|number| damaged.with_extension(format!("damaged-{number}.json")));
    let aside = names.find(|name| !name.exists()).filter(|_| damaged.exists());
    let copied = aside.as_ref().map(|aside| fs::copy(damaged, aside)).transpose();
    let replaced = copied.and_then(|_| write_durably(path, &record.to_json()));
    if let (Err(_), Some(aside)) = (&replaced, &aside) {
        // Each try on a full disk would leave another.
        fs::remove_file(aside).ok();
    }
    replaced.map(|()| aside)
}

/// A save that fails is tried again every few seconds, and once more on closing.
fn keep_saving(queue: &Receiver<Save>, receipts: &Sender<SaveResult>, complain: &Sender<String>) {
    let mut unsaved = BTreeMap::new();
    loop {
        let next = queue.recv_timeout(RETRY_AFTER);
        let closing = matches!(next, Err(RecvTimeoutError::Disconnected));
        let fresh: Vec<_> = next.into_iter().chain(queue.try_iter()).collect();
        let count = fresh.len();
        // Only the latest of each file needs writing.
        let latest: BTreeMap<_, _> = fresh.into_iter().collect();
        unsaved.extend(latest.into_iter().map(|(path, text)| (path, text())));
        unsaved.retain(|path: &PathBuf, text: &mut String| {
            let Err(fault) = write_durably(path, text).and_then(|()| write_durably(&spare(path), text))
            else {
                return false;
            };
            if count > 0 {
                warn(
                    complain,
                    format!("cannot save {}: {fault}", path.display()),
                    "Saving failed: is the disk full or read-only?",
                );
            }
            true
        });
        receipts.send((count, unsaved.keys().cloned().collect())).ok();
        if closing {
            return;
        }
    }
}

pub(super) fn write_durably(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

fn warn(complain: &Sender<String>, detail: String, summary: &str) {
    log::warn!("{detail}");
    complain.send(summary.into()).ok();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::records::{Balance, Books};

    const SOME: Books =
        Books { balance: Balance { credits: 3, spare_coins: 1 }, unplayed: None, days: BTreeMap::new() };

    /// Opens a folder that holds `contents` and saves over it. Returns what it loaded, and what is
    /// there afterwards.
    fn save_over(folder: &Path, contents: &str) -> (Books, String) {
        let file = folder.join(Books::FILE);
        fs::write(&file, contents).unwrap();
        let mut store = Store::open(folder.into());
        let loaded = store.load();
        assert!(store.complaint().unwrap().contains("books.json"));
        store.save(SOME);
        store.finish();
        (loaded, fs::read_to_string(file).unwrap())
    }

    #[test]
    fn a_damaged_file_is_set_aside_whole_and_its_spare_copy_used() {
        let folder = tempfile::tempdir().unwrap();
        for (number, contents, loaded) in [(1, "{\"format\": 1, \"cred", Books::default()), (2, "", SOME)] {
            assert_eq!(save_over(folder.path(), contents), (loaded, SOME.to_json()));
            assert_eq!(
                fs::read_to_string(folder.path().join(format!("books.damaged-{number}.json"))).unwrap(),
                contents
            );
        }
        fs::write(folder.path().join(Books::FILE), "\0\0").unwrap();
        assert_eq!(read_record::<Books>(folder.path()).unwrap(), SOME);
    }

    #[test]
    fn a_file_from_a_newer_release_is_left_alone() {
        assert_eq!(save_over(tempfile::tempdir().unwrap().path(), "{\"format\": 9}").1, "{\"format\": 9}");
    }

    #[test]
    fn a_failed_save_is_made_once_the_disk_allows() {
        let folder = tempfile::tempdir().unwrap();
        let (mut store, obstacle) = (Store::open(folder.path().into()), folder.path().join(Books::FILE));
        fs::create_dir(&obstacle).unwrap();
        store.save(SOME);
        assert!(store.complaints.recv().unwrap().starts_with("Saving failed"));
        while store.is_saving() {}
        assert!(!store.is_saved::<Books>());
        fs::remove_dir(obstacle).unwrap();
        store.finish();
        assert!(store.is_saved::<Books>());
        assert_eq!(read_record::<Books>(folder.path()).unwrap(), SOME);
    }

    #[test]
    fn a_missing_file_comes_back_from_its_spare_and_a_damaged_spare_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (file, spare) = (folder.path().join(Books::FILE), folder.path().join("books.spare.json"));
        fs::write(&spare, SOME.to_json()).unwrap();
        assert_eq!(read_record::<Books>(folder.path()).unwrap(), SOME);
        assert_eq!(Store::open(folder.path().into()).load::<Books>(), SOME);
        assert_eq!(fs::read_to_string(&file).unwrap(), SOME.to_json());

        fs::remove_file(file).unwrap();
        fs::write(spare, "{").unwrap();
        assert_eq!(Store::open(folder.path().into()).load::<Books>(), Books::default());
        assert_eq!(fs::read_to_string(folder.path().join("books.spare.damaged-1.json")).unwrap(), "{");
    }

    #[test]
    fn a_second_copy_saves_nothing_until_the_first_has_gone() {
        let folder = tempfile::tempdir().unwrap();
        let (mut first, mut second) = (Store::open(folder.path().into()), Store::open(folder.path().into()));
        assert!(first.complaint().is_none() && second.complaint().unwrap().ends_with("for now"));
        let loaded: Books = second.load();
        first.save(SOME);
        first.finish();
        second.save(Books::default());
        assert!(second.reopen::<Books>().is_none() && !second.is_saved::<Books>());
        drop(first);
        assert_eq!(second.reopen(), Some((loaded, SOME)));
    }
}
