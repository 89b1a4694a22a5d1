//! Tells a file that has lost its end from an owner who means to unlock the cabinet. Both are valid TOML.

use std::collections::HashSet;

use super::Config;
use super::keys::{COINS_PER_CREDIT, FREE_PLAY, KIOSK, LAYOUT, PIN, SERVICE, SERVICE_CREDIT};
use super::write::literal;
use crate::kit::settings::Setting;

/// The defaults of these would unlock a cabinet, give play away or lose its coins.
pub const GUARDS: [&Setting; 7] =
    [&KIOSK, &PIN, &FREE_PLAY, &COINS_PER_CREDIT, &SERVICE, &SERVICE_CREDIT, &LAYOUT];

/// Why `after` must not follow `before`, if it drops a guard with no sign that this is meant.
pub fn lost_guard(before: &Config, after: &Config) -> Option<String> {
    if !before.is_guarded() {
        return None;
    }
    let differs = |guard: &&Setting| before.cabinet.get(guard) != after.cabinet.get(guard);
    let is_cut = before.text.starts_with(after.text.trim_end());
    let lost: Vec<_> =
        GUARDS.into_iter().filter(differs).filter(|guard| is_cut || !after.cabinet.is_set(guard)).collect();
    let Some(guard) = lost.first() else {
        let why = "seems cut short, since some bindings have gone. If you mean that, end it with a comment";
        return (is_cut && before.bindings.by_hand != after.bindings.by_hand).then(|| why.into());
    };
    // A new file that unlocks one thing outright need not name the rest, unless it only starts as the old one did.
    let is_loosened =
        |guard: &Setting| after.cabinet.is_set(guard) && after.cabinet.get(guard) == guard.default_value();
    let is_rewritten = GUARDS.into_iter().filter(differs).any(is_loosened)
        && !keys(&before.text).starts_with(&keys(&after.text));
    if !is_cut && (is_rewritten || is_edited(&before.text, &after.text, &lost)) {
        return None;
    }
    let line = format!("{} = {}", guard.key, literal(&guard.default_value()));
    Some(format!("seems cut short, since `{}` has gone. If you mean that, write `{line}`", guard.key))
}

/// A setting's name, or all of any other line.
fn key(line: &str) -> &str {
    line.split_once('=').map_or(line, |(key, _)| key).trim()
}

fn keys(text: &str) -> Vec<&str> {
    text.lines().map(key).filter(|key| !key.is_empty()).collect()
}

/// Whether the new text gets as far as the last line that set a lost guard: it has that line
/// changed or commented out, or one that came only after it.
fn is_edited(before: &str, after: &str, lost: &[&Setting]) -> bool {
    let old: Vec<_> = before.lines().map(str::trim).collect();
    let sets_a_guard = |line: &&str| {
        let words = line.split(|sign: char| !sign.is_alphanumeric() && sign != '_');
        !line.starts_with('#')
            && words.into_iter().any(|word| lost.iter().any(|guard| word.eq_ignore_ascii_case(guard.key)))
    };
    let Some(last) = old.iter().rposition(sets_a_guard) else { return false };
    let (earlier, later): (HashSet<_>, HashSet<_>) =
        (old[..=last].iter().collect(), old[last + 1..].iter().collect());
    // Another table may have been moved above the guard's.
    let heading = old[..last].iter().rfind(|line| line.starts_with('['));
    let new = after.lines().map(str::trim).skip_while(|line| heading.is_some_and(|heading| line != heading));
    new.filter(|line| !line.is_empty() && !earlier.contains(line)).any(|line| {
        later.contains(&line)
            || line.trim_start_matches(['#', ' ']) == old[last]
            || key(line) == key(old[last])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: &str = "[cabinet]\nname = 'BAR'\nfree_play = false\n# kiosk = false\nkiosk = true\npin = 12345678\n\n[audio]\nvolume = 5\n";

    fn is_taken(before: &str, after: &str) -> bool {
        Config::parse(after, &[])
            .is_ok_and(|after| lost_guard(&Config::parse(before, &[]).unwrap(), &after).is_none())
    }

    #[test]
    fn no_cut_of_this_file_or_of_an_edited_copy_drops_a_guard() {
        let guards_end = WHOLE.find("\n\n").unwrap();
        for end in 0..guards_end {
            assert!(!is_taken(WHOLE, &WHOLE[..end]), "{:?}", &WHOLE[..end]);
        }
        let copy = WHOLE.replace("BAR", "PUB").replace('\n', "\r\n");
        for (end, _) in copy.match_indices('\n').take(5) {
            assert!(!is_taken(WHOLE, &copy[..=end]), "{:?}", &copy[..=end]);
        }
        assert!(is_taken(WHOLE, &WHOLE[..guards_end]));
        assert!(
            !is_taken(WHOLE, WHOLE.replace("= true", "= false").split("pin").next().unwrap()),
            "unlocked, then cut"
        );
        assert!(!is_taken(WHOLE, "[audio]\nvolume = 5\n"), "reordered, then cut");
        for end in ["[controls]\nservice_credit = ''", "[controls.player1]\ncoin = 'Q'"] {
            assert!(!is_taken(&format!("{WHOLE}{end}"), WHOLE), "{end}");
        }
    }

    #[test]
    fn an_owner_can_change_delete_or_comment_out_a_guard() {
        for (old, new) in
            [("\nkiosk = true", "\nkiosk = false"), ("pin = 12345678\n", ""), ("12345678", "4321")]
        {
            assert!(is_taken(WHOLE, &WHOLE.replace(old, new)), "{old}");
        }
        assert!(is_taken(WHOLE, "cabinet.kiosk = false"));
        assert!(is_taken("cabinet.kiosk = true", "# cabinet.kiosk = true"));
        assert!(is_taken("cabinet = { kiosk = true }", "cabinet = { name = 'X' }"));
    }
}
