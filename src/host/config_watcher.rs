//! Keeps the config file and the running cabinet in step, in both directions, from a thread.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Context;

use super::config_file::{ConfigFile, Fault};
use super::store::write_durably;
use crate::config;
use crate::config::{Config, Edit};

/// A change counts once two looks agree, so a file is never taken while an editor is writing it.
const LOOK_EVERY: Duration = Duration::from_millis(250);

pub enum ConfigChange {
    /// Someone else changed the file.
    Reloaded(Result<Box<Config>, Fault>),
    /// Our own edits are on disk, in this text.
    Saved(String),
    NotSaved,
}

pub struct ConfigWatcher {
    /// The thread and the way to it, until it is finished.
    worker: Option<(Sender<Vec<Edit>>, JoinHandle<()>)>,
    changes: Receiver<ConfigChange>,
}

struct Worker {
    file: ConfigFile,
    /// What the cabinet was last told of, and what the last look found.
    known: Result<String, Fault>,
    seen: Result<String, Fault>,
    last_good: Option<Config>,
    changes: Sender<ConfigChange>,
}

impl ConfigWatcher {
    /// `known` is what the file held at start-up.
    pub fn start(file: ConfigFile, known: Result<String, Fault>, last_good: Option<Config>) -> Self {
        let ((edits, queue), (sender, changes)) = (mpsc::channel(), mpsc::channel());
        let watch = Worker { file, seen: known.clone(), known, last_good, changes: sender };
        Self { worker: Some((edits, thread::spawn(move || watch.run(&queue)))), changes }
    }

    pub fn edit(&self, edits: Vec<Edit>) {
        if let Some((queue, _)) = &self.worker {
            queue.send(edits).expect("the thread runs until it is finished");
        }
    }

    pub fn poll(&self) -> Option<ConfigChange> {
        self.changes.try_recv().ok()
    }

    /// Waits until every edit is on disk.
    pub fn finish(&mut self) {
        if let Some((queue, thread)) = self.worker.take() {
            drop(queue);
            thread.join().expect("the thread does not panic");
        }
    }
}

impl Worker {
    fn run(mut self, queue: &Receiver<Vec<Edit>>) {
        loop {
            let next = queue.recv_timeout(LOOK_EVERY);
            // A pipe or a device can be read only once, and is not ours to replace.
            let is_special = self.file.path.metadata().is_ok_and(|metadata| !metadata.is_file());
            let change = match next {
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) if is_special => None,
                Err(RecvTimeoutError::Timeout) => self.read_if_changed(),
                Ok(_) if is_special => Some(ConfigChange::NotSaved),
                Ok(first) => Some(
                    self.write(&[first].into_iter().chain(queue.try_iter()).flatten().collect::<Vec<_>>()),
                ),
            };
            change.map(|change| self.changes.send(change));
        }
    }

    fn check(&self, text: &str) -> Result<Config, Fault> {
        // An empty file must not unlock a cabinet that has no last good config.
        if self.last_good.is_none() && ConfigFile::is_blank(text) {
            return Err(self.file.blank());
        }
        self.file.check(text, self.last_good.as_ref())
    }

    fn read_if_changed(&mut self) -> Option<ConfigChange> {
        let now = self.file.read();
        if std::mem::replace(&mut self.seen, now.clone()) != now || self.known == now {
            return None;
        }
        self.known = now.clone();
        let config = now.and_then(|text| self.check(&text));
        self.last_good = config.clone().ok().or(self.last_good.take());
        Some(ConfigChange::Reloaded(config.map(Box::new)))
    }

    /// Edits the file as it is now, since the owner may have it open too. A broken one is left alone.
    fn write(&mut self, edits: &[Edit]) -> ConfigChange {
        let before = self.file.read();
        let sound = before.clone().and_then(|text| self.check(&text)).ok();
        let edited = sound
            .and_then(|config| Config::parse(&config::edit(&config.text, edits)?, &self.file.games).ok());
        // Through any link, so that a config kept elsewhere stays there.
        let path = self.file.path.canonicalize().unwrap_or_else(|_| self.file.path.clone());
        let saved = edited
            .context("it has a problem")
            .and_then(|config| Ok(write_durably(&path, &config.text).map(|()| config)?));
        match saved {
            Ok(config) => {
                if before == self.known {
                    self.known = Ok(config.text.clone());
                }
                self.last_good = Some(config.clone());
                ConfigChange::Saved(config.text)
            }
            Err(why) => {
                log::warn!("cannot save a change to {}: {why}", path.display());
                ConfigChange::NotSaved
            }
        }
    }
}
