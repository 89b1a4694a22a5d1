//! Keys by their position on the keyboard, under SDL's scancode names.

use std::sync::LazyLock;

/// An SDL scancode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub u16);

struct Named {
    key: Key,
    name: &'static str,
    folded: String,
}

static NAMES: LazyLock<Vec<Named>> = LazyLock::new(|| {
    let named = |line: &'static str| {
        let (code, name) = line.split_once(' ')?;
        Some(Named { key: Key(code.parse().ok()?), name, folded: fold(name) })
    };
    crate::asset!("keys.txt").lines().map(|line| named(line).expect("keys.txt is well formed")).collect()
});

/// What people type for a key, and what SDL calls it, both folded.
const ALIASES: &[(&str, &str)] = &[
    ("enter", "return"),
    ("esc", "escape"),
    ("spacebar", "space"),
    ("ctrl", "leftctrl"),
    ("lctrl", "leftctrl"),
    ("rctrl", "rightctrl"),
    ("shift", "leftshift"),
    ("lshift", "leftshift"),
    ("rshift", "rightshift"),
    ("alt", "leftalt"),
    ("lalt", "leftalt"),
    ("ralt", "rightalt"),
    ("altgr", "rightalt"),
    ("del", "delete"),
    ("ins", "insert"),
    ("pgup", "pageup"),
    ("pgdn", "pagedown"),
    ("comma", ","),
    ("period", "."),
    ("slash", "/"),
    ("backslash", "\\"),
    ("semicolon", ";"),
    ("minus", "-"),
    ("equals", "="),
];

fn fold(name: &str) -> String {
    name.to_lowercase().replace([' ', '_'], "")
}

impl Key {
    pub const ESCAPE: Key = Key(41);
    pub const F11: Key = Key(68);

    /// Ignores letter case and spaces, and knows the usual short forms.
    pub fn from_name(name: &str) -> Option<Key> {
        let folded = fold(name);
        let find = |folded: &str| NAMES.iter().find(|named| named.folded == folded).map(|named| named.key);
        let alias = || find(ALIASES.iter().find(|(typed, _)| *typed == folded)?.1);
        let keypad = || {
            let key = ["numpad", "num", "kp"].iter().find_map(|prefix| folded.strip_prefix(prefix))?;
            find(&format!("keypad{key}"))
        };
        let arrow = || {
            find(folded.strip_suffix("arrow").or(folded.strip_prefix("arrow"))?).filter(|key| key.is_arrow())
        };
        find(&folded).or_else(alias).or_else(keypad).or_else(arrow)
    }

    pub fn name(self) -> &'static str {
        NAMES.iter().find(|named| named.key == self).map_or("?", |named| named.name)
    }

    pub fn is_arrow(self) -> bool {
        matches!(self.name(), "Up" | "Down" | "Left" | "Right")
    }

    pub fn all() -> impl Iterator<Item = Key> {
        NAMES.iter().map(|named| named.key)
    }
}
