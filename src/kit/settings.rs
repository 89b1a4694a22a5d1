//! A setting is defined once. Checking, `config.toml` and the reference page come from that.

use std::collections::BTreeMap;

use super::{Mode, Skill};

#[derive(Debug)]
pub struct Setting {
    pub key: &'static str,
    pub help: &'static str,
    pub kind: Kind,
    /// The modes whose solo difficulty this changes. Each value there has its own score table.
    pub splits_scores: &'static [Mode],
}

#[derive(Debug)]
pub enum Kind {
    Flag {
        default: bool,
    },
    Number {
        default: u32,
        min: u32,
        max: u32,
    },
    OneOfNumbers {
        default: u32,
        numbers: &'static [u32],
    },
    Choice {
        default: usize,
        names: &'static [&'static str],
    },
    Text {
        default: &'static str,
        max_chars: usize,
    },
    /// `""` unbinds one that `is_optional`.
    Key {
        default: &'static str,
        is_optional: bool,
    },
    /// Empty, or four to eight digits.
    Pin,
    /// `auto`, or a size such as `1280x720`.
    Resolution,
}

/// A size in pixels as people write it, if it is one that a screen could have.
pub fn parse_size(text: &str) -> Option<glam::UVec2> {
    let (width, height) = text.split_once(['x', 'X', '×', '*'])?;
    let side = |text: &str| text.trim().parse().ok().filter(|side| (200..=8192).contains(side));
    Some(glam::uvec2(side(width)?, side(height)?))
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(untagged)]
pub enum Value {
    Flag(bool),
    Number(u32),
    Text(String),
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Value::Flag(flag) => flag.fmt(f),
            Value::Number(number) => number.fmt(f),
            Value::Text(text) => text.fmt(f),
        }
    }
}

pub const ENABLED: Setting =
    Setting::flag("enabled", true).help("Whether the picker and attract mode offer it.");
pub const MODE: Setting =
    Setting::choice("mode", 0, &Mode::NAMES).help("The mode that the lobby offers first.");

pub const BOT_SKILL: Setting = Setting::choice("bot_skill", Skill::Normal as usize, &Skill::NAMES)
    .help("The skill that a bot starts at when the lobby adds it.");

/// For a co-operative game to list among its own settings, if its players can also fight each other.
pub const VERSUS: Setting =
    Setting::flag("versus", false).help("Arcade: the lobby offers versus first, not co-op.");

pub const VERSUS_SECONDS: Setting =
    Setting::number("versus_seconds", 120, 30..=600).help("Arcade: the length of a versus match.");

impl Setting {
    pub const fn new(key: &'static str, kind: Kind) -> Self {
        Self { key, help: "", kind, splits_scores: &[] }
    }

    pub const fn flag(key: &'static str, default: bool) -> Self {
        Self::new(key, Kind::Flag { default })
    }

    pub const fn number(key: &'static str, default: u32, range: std::ops::RangeInclusive<u32>) -> Self {
        Self::new(key, Kind::Number { default, min: *range.start(), max: *range.end() })
    }

    pub const fn choice(key: &'static str, default: usize, names: &'static [&'static str]) -> Self {
        Self::new(key, Kind::Choice { default, names })
    }

    pub const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub const fn splitting_scores(self, modes: &'static [Mode]) -> Self {
        Self { splits_scores: modes, ..self }
    }

    pub fn default_value(&self) -> Value {
        match self.kind {
            Kind::Flag { default } => Value::Flag(default),
            Kind::Number { default, .. } | Kind::OneOfNumbers { default, .. } => Value::Number(default),
            Kind::Choice { default, names } => Value::Text(names[default].into()),
            Kind::Text { default, .. } | Kind::Key { default, .. } => Value::Text(default.into()),
            Kind::Resolution => Value::Text("auto".into()),
            Kind::Pin => Value::Text(String::new()),
        }
    }
}

/// The checked values of one table. What is not set has its default.
///
/// The typed getters panic on a setting of another kind, which is a slip in the calling code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(BTreeMap<&'static str, Value>);

impl Settings {
    pub fn set(&mut self, setting: &Setting, value: Value) {
        self.0.insert(setting.key, value);
    }

    pub fn set_number(&mut self, setting: &Setting, number: u32) {
        self.set(setting, Value::Number(number));
    }

    pub fn is_set(&self, setting: &Setting) -> bool {
        self.0.contains_key(setting.key)
    }

    pub fn get(&self, setting: &Setting) -> Value {
        self.0.get(setting.key).cloned().unwrap_or_else(|| setting.default_value())
    }

    pub fn flag(&self, setting: &Setting) -> bool {
        let Value::Flag(flag) = self.get(setting) else { panic!("{} is not a flag", setting.key) };
        flag
    }

    pub fn number(&self, setting: &Setting) -> u32 {
        let Value::Number(number) = self.get(setting) else { panic!("{} is not a number", setting.key) };
        number
    }

    pub fn text(&self, setting: &Setting) -> String {
        self.get(setting).to_string()
    }

    /// The one of `options` that stands where the chosen name stands in the definition.
    pub fn choice<T: Copy>(&self, setting: &Setting, options: &[T]) -> T {
        let Kind::Choice { names, .. } = setting.kind else { panic!("{} is not a choice", setting.key) };
        let chosen = self.text(setting);
        options[names.iter().position(|&name| name == chosen).expect("choices are checked on reading")]
    }
}
