//! All that the running cabinet keeps on disk or tells the outside: records, the config and events.

use std::path::PathBuf;

use crate::config::{Config, Edit};
use crate::host::config_file::{ConfigFile, Fault};
use crate::host::{EventStream, Keeper, News, Store};
use crate::records::LastGood;
use crate::shell::{Event, Report};

pub struct Archive {
    pub store: Store,
    keeper: Keeper,
    last_good: LastGood,
    /// The config file's name in `last_good`.
    name: String,
    events: Option<EventStream>,
    /// A report waits for the saves before it, so that nothing is announced and then lost.
    reports: Vec<Report>,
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

impl Archive {
    pub fn open(file: ConfigFile, data_dir: PathBuf, events: Option<PathBuf>) -> (Self, Start) {
        let (mut store, name) = (Store::open(data_dir), name_of(&file));
        let last_good: LastGood = store.load();
        let fallback = || Config::parse(last_good.configs.get(&name)?, &file.games).ok();
        let mut text = file.read();
        // Only a file that is empty or missing needs the old one read as well.
        let was_guarded = text.as_ref().is_ok_and(|text| ConfigFile::is_blank(text))
            && fallback().is_some_and(|config| config.is_guarded());
        if file.is_optional && !was_guarded && !file.path.exists() {
            file.create().unwrap_or_else(|fault| log::warn!("cannot write {}: {fault}", file.path.display()));
            text = file.read();
        }
        let start = match text.clone().and_then(|text| file.check(&text, was_guarded)) {
            Ok(config) => Start { config: Some(config), fault: None },
            Err(fault) => Start { config: fallback(), fault: Some(fault) },
        };
        start.fault.iter().for_each(|fault| log::error!("{}", fault.report));
        // With nothing to go by, an emptied file is no fix either.
        let keeper = Keeper::start(file, text, start.config.as_ref().is_none_or(Config::is_guarded));
        let mut archive = Self {
            store,
            keeper,
            last_good,
            name,
            events: events.map(EventStream::open),
            reports: Vec::new(),
        };
        start.config.iter().for_each(|config| archive.keep_good(&config.text));
        (archive, start)
    }

    fn keep_good(&mut self, text: &str) {
        if self.last_good.configs.insert(self.name.clone(), text.into()).as_deref() != Some(text) {
            self.store.save(self.last_good.clone());
        }
    }

    pub fn edit_config(&self, edits: Vec<Edit>) {
        self.keeper.edit(edits);
    }

    pub fn report(&mut self, report: Report) {
        self.reports.push(report);
    }

    /// Sends the reports that are due, and says whether anything is still being saved.
    pub fn flush(&mut self) -> bool {
        let is_saving = self.store.is_saving();
        if !is_saving {
            self.reports
                .drain(..)
                .for_each(|report| self.events.iter().for_each(|events| events.send(&report)));
        }
        is_saving
    }

    /// The next thing that the shell should hear of.
    pub fn news(&mut self) -> Option<Event> {
        while let Some(news) = self.keeper.news() {
            match news {
                News::Saved(text) => self.keep_good(&text),
                News::NotSaved => {
                    return Some(Event::Trouble(
                        "Not saved: the config file has a mistake or is read-only".into(),
                    ));
                }
                News::Reloaded(Ok(config)) => {
                    self.keep_good(&config.text);
                    return Some(Event::Config(Ok(config)));
                }
                News::Reloaded(Err(fault)) => {
                    log::error!("{}", fault.report);
                    return Some(Event::Config(Err(fault.lines)));
                }
            }
        }
        self.store.complaint().map(Event::Trouble)
    }

    /// Waits until everything is on disk.
    pub fn close(mut self) {
        self.keeper.finish();
        while self.news().is_some() {}
        self.store.close();
        if let Some(events) = self.events {
            self.reports.iter().for_each(|report| events.send(report));
            events.close();
        }
    }
}
