//! Settings that are well formed and can match nothing. They stop no cabinet, but are not passed in silence.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Config;
use super::keys::{BLOCKED_INITIALS, SERVICE_CREDIT};
use super::problem::Problems;
use super::problem::quoted;
use crate::controls::Binding;
use crate::kit::Seat;
use crate::library::PLACEHOLDERS;

/// What other frontends, or a guess, would call a placeholder.
const NOT_PLACEHOLDERS: [&str; 12] = [
    "{path}",
    "{dir}",
    "{name}",
    "{rom}",
    "{file}",
    "{filename}",
    "{folder}",
    "{game}",
    "%rom%",
    "%basename%",
    "[name]",
    "[romfilename]",
];

pub(super) fn check_cabinet(config: &Config, spans: &BTreeMap<&str, Range<usize>>, warnings: &mut Problems) {
    let blocked = config.cabinet.text(&BLOCKED_INITIALS);
    if let Some(span) = spans.get(BLOCKED_INITIALS.key)
        && let Some(word) =
            blocked.split([' ', ',', '\n', '\r', '\t']).find(|word| !matches!(word.chars().count(), 0 | 3))
    {
        let help = || r#"initials have three letters, as in "ABC XYZ""#.into();
        warnings.add(span.clone(), format!("{} can block no initials", quoted(word)), help);
    }
    let bindings = &config.bindings;
    if let Some(span) = spans.get(SERVICE_CREDIT.key)
        && let Some(key) = bindings.service_credit
        && (key == bindings.service
            || Seat::ALL.iter().any(|&seat| bindings.control(seat, Binding::Key(key)).is_some()))
    {
        let help = || r#"choose a free key, or write service_credit = """#.into();
        warnings.add(
            span.clone(),
            format!("{} has another use, so it gives no credit", quoted(key.name())),
            help,
        );
    }
}

pub(super) fn check_port(port: &str, span: Range<usize>, warnings: &mut Problems) {
    if !port.is_empty() && !port.to_lowercase().starts_with("usb-") {
        let help = || r#"`upright devices` names the ports, such as "usb-0000:00:14.0-2/input0""#.into();
        warnings.add(span, format!("no port can be named {}", quoted(port)), help);
    }
}

/// In "C:\temp", TOML takes the `\t` for a tab.
pub(super) fn check_path(path: &str, span: Range<usize>, warnings: &mut Problems) {
    if path.contains(char::is_control) {
        let help = || r"put a path with backslashes in single quotes, as in 'C:\roms'".into();
        warnings.add(span, "between double quotes, a backslash starts an escape".into(), help);
    }
}

pub(super) fn check_extensions(extensions: &[String], span: Range<usize>, warnings: &mut Problems) {
    let matches_nothing = |ending: &&String| ending.is_empty() || ending.contains(['*', '?', '/', '\\', '[']);
    if let Some(ending) = extensions.iter().find(matches_nothing) {
        let help = || r#"write them like ["zip", "7z"], or leave `extensions` out for every file"#.into();
        warnings.add(span, format!("no file can have the extension {}", quoted(ending)), help);
    }
}

pub(super) fn check_command(command: &[String], span: Range<usize>, warnings: &mut Problems) {
    let rest =
        PLACEHOLDERS.iter().fold(command.join(" "), |rest, known| rest.replace(known, "")).to_lowercase();
    // `${file}` is a shell's own.
    if let Some(guess) = NOT_PLACEHOLDERS.iter().find(|guess| rest.replace("${", "").contains(*guess)) {
        let help = || "only {path}, {dir} and {name} are, in lower case".into();
        warnings.add(span, format!("{guess} is not filled in"), help);
    }
}
