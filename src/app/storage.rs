//! All that the running cabinet keeps on disk or tells the outside: records, the config and events.

use std::path::PathBuf;

use crate::config::{Config, Edit};
use crate::host::config_file::{ConfigFile, Fault};
use crate::host::{ConfigChange, ConfigWatcher, EventStream, Store};
use crate::records::{Books, LastGood, Record};
use crate::shell::{ConfigProblems, Event, Reopened, Report};

pub struct Storage {
    pub store: Store,
    config_watcher: ConfigWatcher,
    last_good: LastGood,
    /// The config file's name in `last_good`.
    name: String,
    events: Option<EventStream>,
    /// A report waits for the saves before it, so that nothing is announced and then lost.
    reports: Vec<Report>,
    /// Coins wait for as long as the books cannot be saved.
    coins: Vec<Report>,
}

/// The config to start with, if there is one, and what is wrong with the file.
pub struct Start {
    pub config: Option<Config>,
    pub fault: Option<Fault>,
}

/// What the last good copy of a config file is filed under.
fn name_of(file: &ConfigFile) -> String {
    std::path::absolute(&file.path).unwrap_or_else(|_| file.path.clone()).display().to_string()
}

impl Storage {
    pub fn open(file: ConfigFile, data_dir: PathBuf, events: Option<PathBuf>) -> (Self, Start) {
        let (mut store, name) = (Store::open(data_dir), name_of(&file));
        let last_good: LastGood = store.load();
        let mut text = file.read();
        // The old one is read only if the file has changed.
        let changed = last_good.configs.get(&name).filter(|&old| Ok(old) != text.as_ref());
        let fallback = changed.and_then(|old| Config::parse(old, &file.games).ok());
        let was_guarded = fallback.as_ref().is_some_and(Config::is_guarded);
        if file.is_optional && !was_guarded && !file.path.exists() {
            file.create().unwrap_or_else(|fault| log::warn!("cannot write {}: {fault}", file.path.display()));
            text = file.read();
        }
        let start = match text.clone().and_then(|text| file.check(&text, fallback.as_ref())) {
            Ok(config) => Start { config: Some(config), fault: None },
            Err(fault) => Start { config: fallback, fault: Some(fault) },
        };
        start.fault.iter().for_each(|fault| log::error!("{}", fault.report));
        let config_watcher = ConfigWatcher::start(file, text, start.config.clone());
        let mut storage = Self {
            store,
            config_watcher,
            last_good,
            name,
            events: events.map(EventStream::open),
            reports: Vec::new(),
            coins: Vec::new(),
        };
        start.config.iter().for_each(|config| storage.accept(config));
        (storage, start)
    }

    fn accept(&mut self, config: &Config) {
        config
            .warnings
            .iter()
            .for_each(|warning| log::warn!("{}: {}", self.name, warning.brief(&config.text)));
        self.save_last_good(&config.text);
    }

    fn save_last_good(&mut self, text: &str) {
        if self.last_good.configs.insert(self.name.clone(), text.into()).as_deref() != Some(text) {
            self.store.save(self.last_good.clone());
        }
    }

    pub fn edit_config(&self, edits: Vec<Edit>) {
        self.config_watcher.edit(edits);
    }

    pub fn report(&mut self, report: Report) {
        self.reports.push(report);
    }

    /// Sends the reports that are due, and says whether anything is still being saved.
    pub fn flush(&mut self) -> bool {
        if self.store.is_saving() {
            return true;
        }
        if self.store.is_saved::<Books>() {
            self.reports.splice(..0, self.coins.drain(..));
        } else {
            self.coins.extend(self.reports.extract_if(.., |report| matches!(report, Report::Coin { .. })));
        }
        for report in self.reports.drain(..) {
            self.events.iter().for_each(|events| events.send(&report));
        }
        false
    }

    /// The records that could not be saved and now can, for the shell to merge with its own.
    pub fn reopen(&mut self) -> impl Iterator<Item = Reopened> + use<> {
        if let Some((loaded, stored)) = self.store.reopen() {
            self.last_good = std::mem::take(&mut self.last_good).merged(&loaded, stored);
            self.store.save(self.last_good.clone());
        }
        let books = self.store.reopen().map(|(loaded, stored)| Reopened::Books(loaded, stored));
        let scores = self.store.reopen().map(|(loaded, stored)| Reopened::Scores(loaded, stored));
        let recent = self.store.reopen().map(|(loaded, stored)| Reopened::Recent(loaded, stored));
        let runs = self.store.reopen().map(|(loaded, stored)| Reopened::Runs(loaded, stored));
        let tournament = self.store.reopen().map(|(loaded, stored)| Reopened::Tournament(loaded, stored));
        [books, scores, recent, runs, tournament].into_iter().flatten()
    }

    pub fn load_books(&mut self) -> Books {
        let mut books: Books = self.store.load();
        // Another copy of Upright may still be playing that game.
        books.unplayed.take_if(|_| self.store.is_waiting::<Books>());
        books
    }

    /// The next thing that the shell should hear of.
    pub fn poll(&mut self) -> Option<Event> {
        while let Some(change) = self.config_watcher.poll() {
            match change {
                ConfigChange::Saved(text) => self.save_last_good(&text),
                ConfigChange::NotSaved => {
                    return Some(Event::Trouble(
                        "Not saved: the config file has a mistake or is read-only".into(),
                    ));
                }
                ConfigChange::Reloaded(Ok(config)) => {
                    self.accept(&config);
                    return Some(Event::Config(Ok(config)));
                }
                ConfigChange::Reloaded(Err(fault)) => {
                    log::error!("{}", fault.report);
                    return Some(Event::Config(Err(ConfigProblems(fault.lines))));
                }
            }
        }
        self.store.complaint().map(Event::Trouble)
    }

    /// Waits until everything is on disk.
    pub fn close(mut self) {
        self.config_watcher.finish();
        while self.poll().is_some() {}
        self.store.finish();
        self.flush();
        self.events.into_iter().for_each(EventStream::close);
    }
}
