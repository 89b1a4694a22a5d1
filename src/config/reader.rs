//! Reads one value or table at a time, and collects what is wrong with them.

use std::collections::BTreeMap;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::SECTIONS;
use super::problem::{Problems, nearest, quoted};
use super::write::allowed;
use crate::controls::{Binding, ByHand, Key};
use crate::kit::settings::{Kind, Setting, Settings, Value, parse_size};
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
    pub game_settings: BTreeMap<&'static str, Settings>,
    pub by_hand: ByHand,
    pub claims: Vec<Claim>,
}

/// A binding that the owner wrote.
pub(super) struct Claim {
    pub seat: Seat,
    pub control: Control,
    pub binding: Binding,
    pub span: Range<usize>,
}

impl Reader<'_> {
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
    pub(super) fn known_entries<'i, 't>(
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

pub(super) fn position(known: &[&str], name: &str) -> Option<usize> {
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

pub(super) fn suggest<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> String {
    nearest(typed, known).map_or_default(|name| format!("did you mean {}?", quoted(name.as_ref())))
}
