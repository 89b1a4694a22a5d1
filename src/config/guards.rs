//! Tells a file that has lost its end from an owner who means to unlock the cabinet. Both are valid TOML.

use super::Config;
use super::keys::{COINS_PER_CREDIT, FREE_PLAY, KIOSK, PIN};
use super::write::literal;
use crate::kit::settings::Setting;

const GUARDS: [&Setting; 4] = [&KIOSK, &PIN, &FREE_PLAY, &COINS_PER_CREDIT];

/// Why `after` must not follow `before`, if it drops a guard with no sign that this is meant.
pub fn lost_guard(before: &Config, after: &Config) -> Option<String> {
    let differs = |guard: &&Setting| before.cabinet.get(guard) != after.cabinet.get(guard);
    let is_cut = before.text.starts_with(after.text.trim_end());
    let lost: Vec<_> =
        GUARDS.into_iter().filter(differs).filter(|guard| is_cut || !after.cabinet.is_set(guard)).collect();
    let guard = lost.first()?;
    let is_loosened =
        |guard: &Setting| after.cabinet.is_set(guard) && after.cabinet.get(guard) == guard.default_value();
    if !is_cut
        && (GUARDS.into_iter().filter(differs).any(is_loosened)
            || is_edited(&before.text, &after.text, &lost))
    {
        return None;
    }
    let line = format!("{} = {}", guard.key, literal(&guard.default_value()));
    Some(format!(
        "seems cut short, since `{}` has gone. If you mean that, write `{line}` under [cabinet]",
        guard.key
    ))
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
    let key = |line| str::split_once(line, '=').map(|(key, _)| key.trim());
    let earlier: std::collections::HashSet<_> = old[..=last].iter().collect();
    let later: std::collections::HashSet<_> = old[last + 1..].iter().collect();
    after.lines().map(str::trim).filter(|line| !line.is_empty() && !earlier.contains(line)).any(|line| {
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
