//! The data folder. A thread saves each record durably: temporary file, sync, rename.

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

pub struct Store {
    folder: PathBuf,
    /// Held while this copy runs. Without it nothing is saved, so two copies cannot undo each other.
    lock: Option<File>,
    /// Files that could not be read, and so must not be replaced.
    untouchable: Vec<&'static str>,
    saves: Sender<(PathBuf, String)>,
    writer: JoinHandle<()>,
    complain: Sender<String>,
    complaints: Receiver<String>,
}

impl Store {
    /// Never fails: a cabinet that cannot save still plays, and says so through [`Self::complaint`].
    pub fn open(folder: PathBuf) -> Self {
        let (saves, queue) = mpsc::channel::<(PathBuf, String)>();
        let (complain, complaints) = mpsc::channel();
        let report = complain.clone();
        let writer = thread::spawn(move || keep_saving(&queue, &report));
        let lock = lock(&folder).map_err(|fault| {
            warn(
                &complain,
                format!("nothing will be saved in {}: {fault}", folder.display()),
                "Scores will not be saved",
            );
        });
        Self { folder, lock: lock.ok(), untouchable: Vec::new(), saves, writer, complain, complaints }
    }

    /// A damaged file is set aside. One that is newer, or cannot be read at all, is left alone.
    pub fn load<R: Record>(&mut self) -> R {
        let path = self.folder.join(R::FILE);
        let (why, damaged) = match read(&path) {
            Ok(Ok(record)) => return record,
            Ok(Err(unreadable)) => (unreadable.to_string(), matches!(unreadable, Unreadable::Damaged(_))),
            Err(fault) => (format!("cannot be read ({fault})"), false),
        };
        let action = match (damaged && self.lock.is_some()).then(|| set_aside(&path)) {
            Some(Ok(aside)) => format!("it is now {}", aside.display()),
            _ => {
                self.untouchable.push(R::FILE);
                "it is left alone, and will not be saved".into()
            }
        };
        warn(
            &self.complain,
            format!("{} {why}; {action}", path.display()),
            &format!("Cannot read {}", R::FILE),
        );
        R::default()
    }

    pub fn save<R: Record>(&self, record: &R) {
        if self.lock.is_some() && !self.untouchable.contains(&R::FILE) {
            self.saves
                .send((self.folder.join(R::FILE), record.to_json()))
                .expect("the writer outlives the store");
        }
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
    let record = read(&path).map_err(|fault| format!("cannot read {}: {fault}", path.display()))?;
    record.map_err(|unreadable| format!("{} {unreadable}", path.display()))
}

fn read<R: Record>(path: &Path) -> io::Result<Result<R, Unreadable>> {
    match fs::read(path) {
        Err(fault) if fault.kind() == io::ErrorKind::NotFound => Ok(Ok(R::default())),
        bytes => Ok(R::from_json(&bytes?)),
    }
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

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let aside = names.find(|name| !name.exists()).expect("there is no last number");
    fs::rename(path, &aside).map(|()| aside)
}

/// A save that fails is tried again every few seconds, and once more on closing.
fn keep_saving(queue: &Receiver<(PathBuf, String)>, complain: &Sender<String>) {
    let mut unsaved = BTreeMap::new();
    loop {
        let next = queue.recv_timeout(RETRY_AFTER);
        let closing = next == Err(RecvTimeoutError::Disconnected);
        let fresh = next.ok().map(|(path, text)| {
            unsaved.insert(path.clone(), text);
            path
        });
        unsaved.retain(|path, text| {
            let Err(fault) = write_durably(path, text) else { return false };
            if fresh.as_ref() == Some(path) {
                warn(complain, format!("cannot save {}: {fault}", path.display()), "Saving failed");
            }
            true
        });
        if closing {
            return;
        }
    }
}

fn write_durably(path: &Path, text: &str) -> io::Result<()> {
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
    use crate::records::Credits;

    const SOME: Credits = Credits { credits: 3, coins: 1 };

    /// Opens a folder that holds `contents`, saves over it, and returns what is there afterwards.
    fn save_over(folder: &Path, contents: &str) -> String {
        let file = folder.join(Credits::FILE);
        fs::write(&file, contents).unwrap();
        let mut store = Store::open(folder.into());
        assert_eq!(store.load::<Credits>(), Credits::default());
        assert_eq!(store.complaint().unwrap(), "Cannot read credits.json");
        store.save(&SOME);
        store.close();
        fs::read_to_string(file).unwrap()
    }

    #[test]
    fn damaged_files_are_set_aside_whole() {
        let folder = tempfile::tempdir().unwrap();
        for (number, contents) in [(1, "{\"format\": 1, \"cred"), (2, "")] {
            assert_eq!(save_over(folder.path(), contents), SOME.to_json());
            assert_eq!(
                fs::read_to_string(folder.path().join(format!("credits.damaged-{number}.json"))).unwrap(),
                contents
            );
        }
    }

    #[test]
    fn a_file_from_a_newer_release_is_left_alone() {
        assert_eq!(save_over(tempfile::tempdir().unwrap().path(), "{\"format\": 9}"), "{\"format\": 9}");
    }

    #[test]
    fn a_failed_save_is_made_once_the_disk_allows() {
        let folder = tempfile::tempdir().unwrap();
        let (store, obstacle) = (Store::open(folder.path().into()), folder.path().join(Credits::FILE));
        fs::create_dir(&obstacle).unwrap();
        store.save(&SOME);
        assert_eq!(store.complaints.recv().unwrap(), "Saving failed");
        fs::remove_dir(obstacle).unwrap();
        store.close();
        assert_eq!(read_record(folder.path()), Ok(SOME));
    }

    #[test]
    fn a_second_copy_saves_nothing_and_says_so() {
        let folder = tempfile::tempdir().unwrap();
        let (first, second) = (Store::open(folder.path().into()), Store::open(folder.path().into()));
        assert_eq!((first.complaint(), second.complaint()), (None, Some("Scores will not be saved".into())));
        first.save(&SOME);
        first.close();
        second.save(&Credits::default());
        second.close();
        assert_eq!(read_record(folder.path()), Ok(SOME));
    }
}
