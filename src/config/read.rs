//! Checks a config file against the settings' definitions, and finds every problem in one pass.

use std::collections::BTreeMap;

use toml::de::DeTable;

use super::keys::SECTIONS;
use super::problem::{Problem, Problems};
use super::reader::{Item, PLAYERS, Reader};
use super::{Config, typos};
use crate::controls::ByHand;
use crate::kit::settings::{ENABLED, Setting, Settings};
use crate::kit::{Info, Seat};

impl Config {
    /// Fails with every problem in `text`, in the order of the file.
    pub fn parse(text: &str, games: &[&'static Info]) -> Result<Config, Vec<Problem>> {
        let mut reader = Reader {
            games,
            problems: Problems::default(),
            has_broken_lines: false,
            warnings: Problems::default(),
            spans: BTreeMap::new(),
            externals: Vec::new(),
            cabinet: Settings::default(),
            game_settings: BTreeMap::new(),
            by_hand: ByHand::default(),
            claims: Vec::new(),
        };
        let sound_part = without_broken_lines(text, &mut reader.problems);
        reader.has_broken_lines = !reader.problems.0.is_empty();
        if let Ok(document) = DeTable::parse(&sound_part) {
            reader.document(document.get_ref());
        }
        let mut problems = reader.problems.0;
        problems.sort_by_key(|problem| problem.span.start);
        if problems.is_empty() {
            let config = Config::new(reader.cabinet, &reader.by_hand, reader.game_settings);
            super::warnings::check_cabinet(&config, &reader.spans, &mut reader.warnings);
            Ok(Config {
                text: text.into(),
                externals: reader.externals,
                warnings: reader.warnings.0,
                ..config
            })
        } else {
            Err(problems)
        }
    }
}

/// Reports each line that is not TOML and blanks it, so that the rest can still be checked. After a
/// broken heading or an unclosed list the rest has no sure meaning, and is cut off.
fn without_broken_lines(text: &str, problems: &mut Problems) -> String {
    let mut text = text.to_owned();
    while let Some(fault) = DeTable::parse(&text).err().filter(|_| !problems.is_full()) {
        let span = fault.span().unwrap_or(0..0);
        let start = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
        let end = text[start..].find('\n').map_or(text.len(), |length| start + length);
        // Longer lines are not mended: nobody types one, and it would be slow.
        match typos::explain(&text[start..text.floor_char_boundary(end.min(start + 1000))]) {
            Some((cause, mended)) => problems.add(span, cause.into(), || format!("write {mended}")),
            None => problems.add(span, fault.message().into(), || typos::advice(&text[start..end]).into()),
        }
        let line = text[start..end].trim();
        if line.is_empty() || line.starts_with('[') || DeTable::parse(&text[..start]).is_err() {
            text.truncate(start);
            break;
        }
        text.replace_range(start..end, &" ".repeat(end - start));
    }
    text
}

impl Reader<'_> {
    fn document(&mut self, document: &DeTable) {
        let names: Vec<_> =
            SECTIONS.iter().map(|section| section.name).chain(["games", "external"]).collect();
        for (index, item) in self.known_entries(document, &names, "the file") {
            match SECTIONS.get(index) {
                Some(section) => self.section(section.name, section.settings, item),
                None if index == SECTIONS.len() => self.games(item),
                None => self.externals(item),
            }
        }
        self.check_claims();
    }

    fn section(&mut self, name: &str, settings: &[Setting], item: &Item) {
        let players = if name == "controls" { &PLAYERS[..] } else { &[] };
        let names: Vec<_> =
            settings.iter().map(|setting| setting.key).chain(players.iter().copied()).collect();
        for (index, item) in self.table(item, &names, name) {
            let Some(setting) = settings.get(index) else {
                self.player(Seat::ALL[index - settings.len()], item);
                continue;
            };
            if let Some(value) = self.value(setting, item) {
                self.cabinet.set(setting, value);
                self.spans.insert(setting.key, item.span());
            }
        }
    }

    fn games(&mut self, item: &Item) {
        let ids: Vec<_> = self.games.iter().map(|info| info.id).collect();
        for (index, item) in self.table(item, &ids, "games") {
            let info = self.games[index];
            let settings: Vec<_> = info.all_settings().collect();
            let names: Vec<_> = settings.iter().map(|setting| setting.key).collect();
            for (index, item) in self.table(item, &names, &format!("games.{}", info.id)) {
                if let Some(value) = self.value(settings[index], item) {
                    self.game_settings.entry(info.id).or_default().set(settings[index], value);
                }
            }
        }
        if self
            .games
            .iter()
            .all(|info| self.game_settings.get(info.id).is_some_and(|settings| !settings.flag(&ENABLED)))
        {
            self.problems.add(item.span(), "every game is switched off".into(), || {
                "leave one with `enabled = true`".into()
            });
        }
    }
}
