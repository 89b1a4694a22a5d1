//! Checks a config file against the settings' definitions, and finds every problem in one pass.

use std::collections::BTreeMap;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Config;
use super::keys::SECTIONS;
use super::players::Claim;
use super::problem::{Problem, Problems, nearest};
use super::typos;
use super::write::allowed;
use crate::controls::{ByHand, Key};
use crate::kit::settings::{ENABLED, Kind, Setting, Settings, Value, parse_size};
use crate::kit::{Control, Info, Seat};
use crate::library::Source;

pub(super) type Item<'a> = Spanned<DeValue<'a>>;

pub(super) const PLAYERS: [&str; 4] = ["player1", "player2", "player3", "player4"];

pub(super) struct Reader<'a> {
    pub games: &'a [&'static Info],
    pub problems: Problems,
    pub has_broken_lines: bool,
    pub warnings: Problems,
    /// Where each setting of the cabinet stands.
    pub spans: BTreeMap<&'static str, Range<usize>>,
    pub externals: Vec<Source>,
    pub cabinet: Settings,
    game_settings: BTreeMap<&'static str, Settings>,
    pub by_hand: ByHand,
    pub claims: Vec<Claim>,
}

pub fn read(text: &str, games: &[&'static Info]) -> Result<Config, Vec<Problem>> {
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
        Ok(Config { text: text.into(), externals: reader.externals, warnings: reader.warnings.0, ..config })
    } else {
        Err(problems)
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
        // No line that anyone types is longer, and mending one costs time.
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

    pub(super) fn value(&mut self, setting: &Setting, item: &Item) -> Option<Value> {
        let number = item
            .get_ref()
            .as_integer()
            .and_then(|number| u32::from_str_radix(number.as_str(), number.radix()).ok());
        let text = item.get_ref().as_str();
        let value = match setting.kind {
            Kind::Flag { .. } => item.get_ref().as_bool().map(Value::Flag),
            Kind::Number { min, max, .. } => {
                number.filter(|number| (min..=max).contains(number)).map(Value::Number)
            }
            Kind::OneOfNumbers { numbers, .. } => {
                number.filter(|number| numbers.contains(number)).map(Value::Number)
            }
            Kind::Choice { names, .. } => text
                .and_then(|text| position(names, text.trim()))
                .map(|index| Value::Text(names[index].into())),
            Kind::Text { max_chars, .. } => {
                text.filter(|text| text.chars().count() <= max_chars).map(|text| Value::Text(text.into()))
            }
            Kind::Resolution => text.and_then(|text| match parse_size(text) {
                Some(size) => Some(Value::Text(format!("{}x{}", size.x, size.y))),
                None => position(&["auto"], text.trim()).map(|_| setting.default_value()),
            }),
            Kind::Pin => name_in(item)
                .filter(|pin| {
                    matches!(pin.len(), 0 | 4..=8) && pin.bytes().all(|digit| digit.is_ascii_digit())
                })
                .map(|pin| Value::Text(pin.into())),
            Kind::Key { is_optional: true, .. } if text == Some("") => Some(Value::Text(String::new())),
            Kind::Key { .. } => {
                name_in(item).and_then(Key::from_name).map(|key| Value::Text(key.name().into()))
            }
        };
        if value.is_none() {
            let what = format!("`{}` must be {}", setting.key, allowed(&setting.kind));
            self.problems.add(item.span(), what, || match (&setting.kind, text) {
                (Kind::Choice { names, .. }, Some(text)) => suggest(text, names.iter()),
                (Kind::Key { .. }, Some(text)) => suggest(text, Key::all().map(Key::name)),
                (Kind::Resolution, _) => "`upright devices` lists this display's sizes".into(),
                (Kind::Pin, _) => r#"write it like "0420""#.into(),
                (Kind::Text { .. }, Some(text)) => format!("this has {}", text.chars().count()),
                (_, Some(_)) => "this is text, because of its quotes".into(),
                (Kind::Number { .. } | Kind::OneOfNumbers { .. }, _) if item.get_ref().is_integer() => {
                    "out of range".into()
                }
                _ => format!("this is {}", described(item)),
            });
        }
        value
    }

    pub(super) fn table<'i, 't>(
        &mut self,
        item: &'i Item<'t>,
        known: &[&str],
        name: &str,
    ) -> Vec<(usize, &'i Item<'t>)> {
        let Some(table) = item.get_ref().as_table() else {
            let what = format!("`{name}` must be a table, not {}", described(item));
            self.problems.add(item.span(), what, || format!("start it with the line [{name}]"));
            return Vec::new();
        };
        self.known_entries(table, known, &format!("[{name}]"))
    }

    /// Each entry with the index of its name in `known`. Unknown and repeated names are problems.
    fn known_entries<'i, 't>(
        &mut self,
        table: &'i DeTable<'t>,
        known: &[&str],
        place: &str,
    ) -> Vec<(usize, &'i Item<'t>)> {
        let mut entries: Vec<(usize, &Item)> = Vec::new();
        for (key, item) in table {
            let name = key.get_ref();
            match position(known, name) {
                Some(index) if entries.iter().all(|&(seen, _)| seen != index) => entries.push((index, item)),
                Some(index) => {
                    let what = format!("`{}` is set twice in {place}", known[index]);
                    self.problems.add(key.span(), what, || "names ignore letter case".into());
                }
                None => self.problems.add(key.span(), format!("{place} has no {}", quoted(name)), || {
                    home_of(name, self.games)
                        .map_or_else(|| suggest(name, known), |home| format!("it belongs under [{home}]"))
                }),
            }
        }
        entries
    }
}

fn position(known: &[&str], name: &str) -> Option<usize> {
    known.iter().position(|known| known.eq_ignore_ascii_case(name))
}

/// The table that has a key of exactly this name, for one that was written under another.
fn home_of(name: &str, games: &[&'static Info]) -> Option<String> {
    let is_named = |setting: &Setting| setting.key.eq_ignore_ascii_case(name);
    let section = SECTIONS.iter().find(|section| section.settings.iter().any(is_named));
    let game =
        games.iter().find(|info| info.id.eq_ignore_ascii_case(name) || info.all_settings().any(is_named));
    let player = position(&PLAYERS, name).or(position(&Control::NAMES, name).map(|_| 0));
    (section.map(|section| section.name.into()))
        .or(game.map(|info| format!("games.{}", info.id)))
        .or(player.map(|index| format!("controls.{}", PLAYERS[index])))
}

/// A name in quotes, or a bare digit for that key.
pub(super) fn name_in<'a>(item: &'a Item) -> Option<&'a str> {
    item.get_ref().as_str().or(item.get_ref().as_integer().map(|digits| digits.as_str()))
}

pub(super) fn described(item: &Item) -> &'static str {
    match item.get_ref() {
        DeValue::String(_) => "text",
        DeValue::Integer(_) => "a number",
        DeValue::Float(_) => "a fraction",
        DeValue::Boolean(_) => "true or false",
        DeValue::Datetime(_) => "a date",
        DeValue::Array(_) => "a list",
        DeValue::Table(_) => "a table",
    }
}

/// The user's own words, escaped and of a length that fits a message.
pub(super) fn quoted(name: &str) -> String {
    format!("{:?}", name.chars().take(60).collect::<String>())
}

pub(super) fn suggest<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> String {
    nearest(typed, known).map_or_default(|name| format!("did you mean {}?", quoted(name.as_ref())))
}
