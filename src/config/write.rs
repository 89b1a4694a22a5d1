//! Settings as text: the commented default file, the effective settings and the reference tables.

use std::fmt::Write;

use super::Config;
use super::keys::{EXTERNAL_IDLE_SECONDS, PLAYER, SECTIONS};
use crate::kit::settings::{Kind, Setting, Settings, Value};
use crate::kit::{Control, Info, Seat};

const INTRODUCTION: &str = "\
# Upright's settings. Every line below shows a default and is switched off by its `#`.
# To change one, remove the `#` and edit the value. `upright check-config` checks this file.
# A running cabinet takes up a change as soon as it is saved.
";

const BINDINGS_HELP: &str = r#"
# Each control takes one name or a list of names, in any letter case:
#   a key, by its position:    "W", "Space", "Left Ctrl", "Keypad 8"
#   a pad's button or axis:    "pad:a", "pad:dpup", "pad:-lefty", "pad:righttrigger"
#   a bare joystick's switch:  "stick:button0", "stick:+axis1", "stick:hat0-up"
# A list replaces only the kinds that it names, so `up = "W"` leaves that player's pad working.
# A key that you bind is taken away from its default use. An empty list unbinds the control.
# With free_play = false, pads and sticks give coins only where you bind `coin` yourself.
"#;

const EXTERNAL_EXAMPLES: &str = r#"
## Your other games. A table is one program, or a folder of files for one program.
## [[external]]
## title = "Maelstrom"
## command = ["/usr/games/maelstrom"]
##
## [[external]]
## title = "MAME"
## folder = "~/roms/mame"
## extensions = ["zip"]
## command = ["mame", "-rompath", "{dir}", "{name}"]
"#;

const COMMENT_WIDTH: usize = 96;

enum Table {
    Settings { name: String, definitions: Vec<&'static Setting>, values: Settings },
    Bindings(Seat),
}

fn tables(config: &Config, games: &[&'static Info]) -> Vec<Table> {
    let sections = SECTIONS.iter().map(|section| Table::Settings {
        name: section.name.into(),
        definitions: section.settings.iter().collect(),
        values: config.cabinet.clone(),
    });
    let games = games.iter().map(|info| Table::Settings {
        name: format!("games.{}", info.id),
        definitions: info.all_settings().collect(),
        values: config.game(info),
    });
    sections.chain(Seat::ALL.map(Table::Bindings)).chain(games).collect()
}

/// The file that a first run writes: every default, explained and commented out.
pub fn template(games: &[&'static Info]) -> String {
    format!("{INTRODUCTION}{}{EXTERNAL_EXAMPLES}", as_toml(&Config::default(), games, true))
}

/// Every setting in force, as a file that reads back the same.
pub fn effective(config: &Config, games: &[&'static Info]) -> String {
    let mut config = config.clone();
    config.cabinet.set(&EXTERNAL_IDLE_SECONDS, Value::Number(config.external_idle_seconds()));
    let externals = config.externals.iter().map(|source| {
        let mut table = toml::toml! { title = (source.title.clone()) command = (source.command.clone()) };
        let texts = [
            ("folder", source.folder.as_ref()),
            ("picture", source.picture.as_ref()),
            ("working_folder", source.working_folder.as_ref()),
            ("description", Some(&source.description).filter(|text| !text.is_empty())),
        ];
        table.extend(texts.into_iter().filter_map(|(key, text)| Some((key.into(), text?.as_str().into()))));
        table.extend(source.folder.as_ref().map(|_| ("extensions".into(), source.extensions.clone().into())));
        format!("\n[[external]]\n{table}")
    });
    std::iter::once(as_toml(&config, games, false).trim_start().into()).chain(externals).collect()
}

fn as_toml(config: &Config, games: &[&'static Info], commented: bool) -> String {
    let (mut text, off) = (String::new(), if commented { "# " } else { "" });
    for table in tables(config, games) {
        match table {
            Table::Settings { name, definitions, values } => {
                text += &format!("\n[{name}]\n");
                for setting in definitions {
                    if commented {
                        text += &explanation(setting);
                    }
                    text += &format!("{off}{} = {}\n", setting.key, literal(&values.get(setting)));
                }
            }
            Table::Bindings(seat) => {
                if commented && seat == Seat::FIRST {
                    text += BINDINGS_HELP;
                }
                text += &format!("\n[controls.player{}]\n", seat.number());
                for control in Control::ALL {
                    let names = config
                        .bindings
                        .of(seat, control)
                        .iter()
                        .map(|binding| format!("{:?}", binding.to_string()));
                    text +=
                        &format!("{off}{} = [{}]\n", control.name(), names.collect::<Vec<_>>().join(", "));
                }
                let pin = &config.bindings.by_hand.pins[seat];
                for (setting, value) in PLAYER.iter().zip([&pin.port, &pin.name]) {
                    if commented && seat == Seat::FIRST {
                        text += &explanation(setting);
                    }
                    text += &format!("{off}{} = {}\n", setting.key, literal(&Value::Text(value.clone())));
                }
            }
        }
    }
    text
}

fn explanation(setting: &Setting) -> String {
    let range = match setting.kind {
        Kind::Flag { .. } => String::new(),
        ref kind => format!(" Takes {}.", allowed(kind)),
    };
    let mut lines = vec![String::from("##")];
    for word in format!("{}{range}", setting.help).split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < COMMENT_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!("## {word}")),
        }
    }
    lines.join("\n") + "\n"
}

/// A Markdown table of settings for each table of the file.
pub fn reference(games: &[&'static Info]) -> String {
    let mut text = String::new();
    for table in tables(&Config::default(), games) {
        let Table::Settings { name, definitions, .. } = table else { continue };
        text += &format!("\n### `[{name}]`\n\n| Key | Default | Takes | Meaning |\n|---|---|---|---|\n");
        for setting in definitions {
            let (default, takes) = (literal(&setting.default_value()), allowed(&setting.kind));
            let mark = if setting.splits_scores.is_empty() { "" } else { " †" };
            writeln!(text, "| `{}`{mark} | `{default}` | {takes} | {} |", setting.key, setting.help)
                .expect("a String takes any text");
        }
    }
    text
}

/// Completes the sentence "it must be".
pub(super) fn allowed(kind: &Kind) -> String {
    let either = |mut options: Vec<String>| {
        let last = options.pop().unwrap_or_default();
        format!("{} or {last}", options.join(", "))
    };
    match *kind {
        Kind::Flag { .. } => "true or false".into(),
        Kind::Number { min, max, .. } => format!("a whole number from {min} to {max}"),
        Kind::OneOfNumbers { numbers, .. } => either(numbers.iter().map(u32::to_string).collect()),
        Kind::Choice { names, .. } => either(names.iter().map(|name| format!("{name:?}")).collect()),
        Kind::Text { max_chars, .. } => format!("text of up to {max_chars} characters"),
        Kind::Key { is_optional: true, .. } => "the name of a key, or \"\" for none".into(),
        Kind::Key { .. } => "the name of a key".into(),
        Kind::Resolution => "\"auto\" or a size such as \"1280x720\"".into(),
        Kind::Pin => "four to eight digits, or \"\" for none".into(),
    }
}

pub(super) fn literal(value: &Value) -> String {
    toml::Value::try_from(value).expect("every value is valid TOML").to_string()
}
