//! The data folder. A thread saves each record durably (temporary file, sync, rename), and then a
//! spare copy of it.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

use crate::records::{Record, Unreadable};

const RETRY_AFTER: Duration = Duration::from_secs(10);

/// A record is turned into text on the writer's time.
type Save = (PathBuf, Box<dyn FnOnce() -> String + Send>);

pub struct Store {
    folder: PathBuf,
    /// Held while this copy runs. Without it nothing is saved, so two copies cannot undo each other.
    lock: Option<File>,
    /// Files that could not be read, and so must not be replaced.
    untouchable: Vec<&'static str>,
    saves: Sender<Save>,
    /// How many saves are under way. Each sends a receipt once it has been tried.
    pending: usize,
    receipts: Receiver<()>,
    writer: JoinHandle<()>,
    complain: Sender<String>,
    complaints: Receiver<String>,
}

impl Store {
    /// Never fails: a cabinet that cannot save still plays, and says so through [`Self::complaint`].
    pub fn open(folder: PathBuf) -> Self {
        let ((saves, queue), (sign, receipts), (complain, complaints)) =
            (mpsc::channel(), mpsc::channel(), mpsc::channel());
        let report = complain.clone();
        let writer = thread::spawn(move || keep_saving(&queue, &sign, &report));
        let lock = lock(&folder).map_err(|fault| {
            warn(
                &complain,
                format!("nothing will be saved in {}: {fault}", folder.display()),
                "Scores and credits will not be saved",
            );
        });
        Self {
            folder,
            lock: lock.ok(),
            untouchable: Vec::new(),
            saves,
            pending: 0,
            receipts,
            writer,
            complain,
            complaints,
        }
    }

    /// A damaged file is set aside, and its spare copy used. One that is newer, or cannot be read at
    /// all, is left alone.
    pub fn load<R: Record + Clone>(&mut self) -> R {
        let path = self.folder.join(R::FILE);
        if self.lock.is_some() {
            [&path, &spare(&path)].into_iter().for_each(|path| sweep_up(path));
        }
        let (why, damaged) = match read(&path) {
            Ok(Ok(record)) => return record.unwrap_or_default(),
            Ok(Err(unreadable)) => (unreadable.to_string(), matches!(unreadable, Unreadable::Damaged(_))),
            Err(fault) => (format!("cannot be read ({fault})"), false),
        };
        let copy: Option<R> = damaged.then(|| read(&spare(&path)).ok()?.ok()?).flatten();
        let action = match (damaged && self.lock.is_some())
            .then(|| set_aside(&path, &copy.clone().unwrap_or_default()))
        {
            Some(Ok(aside)) => format!("it is now {}", aside.display()),
            _ => {
                self.untouchable.push(R::FILE);
                "it is left alone, and will not be saved".into()
            }
        };
        let summary = if copy.is_some() {
            format!("{} was damaged: its spare copy is in use", R::FILE)
        } else {
            format!("Cannot read {}", R::FILE)
        };
        warn(&self.complain, format!("{} {why}; {action}", path.display()), &summary);
        copy.unwrap_or_default()
    }

    pub fn save<R: Record>(&mut self, record: R) {
        if self.lock.is_some() && !self.untouchable.contains(&R::FILE) {
            self.pending += 1;
            self.saves
                .send((self.folder.join(R::FILE), Box::new(move || record.to_json())))
                .expect("the writer outlives the store");
        }
    }

    pub fn is_saving(&mut self) -> bool {
        self.pending -= self.receipts.try_iter().count();
        self.pending > 0
    }

    /// A few words for the screen about the next thing that went wrong. The log has the detail.
    pub fn complaint(&self) -> Option<String> {
        self.complaints.try_recv().ok()
    }

    /// Waits until everything is on disk.
    pub fn close(self) {
        drop(self.saves);
        self.writer.join().expect("the writer does not panic");
    }
}

/// Reads a record and changes nothing, for commands that run beside a cabinet.
///
/// # Errors
/// Names the file and what is wrong with it.
pub fn read_record<R: Record>(folder: &Path) -> Result<R, String> {
    let path = folder.join(R::FILE);
    let unreadable = match read(&path).map_err(|fault| format!("cannot read {}: {fault}", path.display()))? {
        Ok(record) => return Ok(record.unwrap_or_default()),
        Err(unreadable) => unreadable,
    };
    let why = format!("{} {unreadable}", path.display());
    let (Unreadable::Damaged(_), Ok(Ok(Some(copy)))) = (unreadable, read(&spare(&path))) else {
        return Err(why);
    };
    log::warn!("{why}; this is from its spare copy");
    Ok(copy)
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
fn sweep_up(path: &Path) {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return };
    let prefix = format!(".{}.", name.display());
    let is_ours = |entry: &fs::DirEntry| {
        entry
            .file_name()
            .to_str()
            .and_then(|name| name.strip_prefix(&prefix))
            .is_some_and(|rest| rest.len() == 6)
    };
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(is_ours)
        .for_each(|entry| drop(fs::remove_file(entry.path())));
}

/// A copy and not a move, so that the file is never missing, whenever the power goes.
fn set_aside(path: &Path, replacement: &impl Record) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let aside = names.find(|name| !name.exists()).expect("there is no last number");
    fs::copy(path, &aside)?;
    write_durably(path, &replacement.to_json()).map(|()| aside)
}

/// A save that fails is tried again every few seconds, and once more on closing.
fn keep_saving(queue: &Receiver<Save>, receipts: &Sender<()>, complain: &Sender<String>) {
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
        (0..count).for_each(|_| _ = receipts.send(()));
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

    const SOME: Books = Books { balance: Balance { credits: 3, spare_coins: 1 }, days: BTreeMap::new() };

    /// Opens a folder that holds `contents` and saves over it. Returns what it loaded, and what is
    /// there afterwards.
    fn save_over(folder: &Path, contents: &str) -> (Books, String) {
        let file = folder.join(Books::FILE);
        fs::write(&file, contents).unwrap();
        let mut store = Store::open(folder.into());
        let loaded = store.load();
        assert!(store.complaint().unwrap().contains("books.json"));
        store.save(SOME);
        store.close();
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
        assert_eq!(read_record(folder.path()), Ok(SOME));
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
        fs::remove_dir(obstacle).unwrap();
        store.close();
        assert_eq!(read_record(folder.path()), Ok(SOME));
    }

    #[test]
    fn a_second_copy_saves_nothing_and_says_so() {
        let folder = tempfile::tempdir().unwrap();
        let (mut first, mut second) = (Store::open(folder.path().into()), Store::open(folder.path().into()));
        assert!(first.complaint().is_none() && second.complaint().unwrap().ends_with("will not be saved"));
        first.save(SOME);
        first.close();
        second.save(Books::default());
        second.close();
        assert_eq!(read_record(folder.path()), Ok(SOME));
    }
}
