//! What people type that is not TOML: the cause, and the same line in the right form.

use toml::de::DeTable;

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '«', '»', '`'];

const UNITS: [&str; 12] =
    ["%", "s", "sec", "secs", "seconds", "ms", "m", "min", "minutes", "h", "°", "degrees"];

/// The cause of a broken line, and that line mended, if it is one of the usual slips.
pub(super) fn explain(line: &str) -> Option<(&'static str, String)> {
    let line = line.trim();
    // A line that is sound by itself has another fault, such as being there twice.
    DeTable::parse(line).err()?;
    if line.starts_with(|sign| sign == '"' || CURLY_QUOTES.contains(&sign))
        && !line.contains(" = ")
        && !line.starts_with('`')
    {
        // An item of a list that runs over several lines.
        let (cause, mended) = explain(&format!("list = [{line}]"))?;
        return Some((cause, mended.strip_circumfix("list = [", "]")?.into()));
    }
    if let Some((key, value)) =
        line.split_once([':', ' ']).filter(|_| !line.contains('=') && line.starts_with(char::is_alphabetic))
    {
        let mended = format!("{key} = {}", value.trim_start_matches([':', ' ']));
        return Some((
            "a setting needs an equals sign",
            explain(&mended).map_or(mended, |(_, mended)| mended),
        ));
    }
    let (key, value) = line.split_once('=').map_or((line, ""), |(key, value)| (key.trim(), value.trim()));
    let (value, comment) = match value.split_once(" #").filter(|_| !value.contains(['"', '\''])) {
        Some((value, comment)) => (value.trim(), format!(" #{comment}")),
        None => (value, String::new()),
    };
    let with = |value: &str| format!("{key} = {value}{comment}");
    let is_invisible =
        |sign: char| (sign.is_whitespace() && !sign.is_ascii()) || matches!(sign, '\u{200B}' | '\u{FEFF}');
    let flag = match &*value.to_lowercase() {
        "true" | "yes" | "on" => "true",
        "false" | "no" | "off" => "false",
        _ => "",
    };
    let (digits, unit) = value.split_at(value.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(0));
    let is_amount = UNITS.contains(&unit.trim());
    let words = value.trim_matches(['[', ']']).split([',', ' ']).filter(|word| !word.is_empty());
    let list = words.map(|word| literal(word.trim_matches(['"', '\'']))).collect::<Vec<_>>().join(", ");
    let quoted_pieces = value.split('"').skip(1).step_by(2).map(literal).collect::<Vec<_>>();
    let with_list = |list: &str| with(&format!("[{list}]"));
    let slips = [
        (
            "this line has an invisible character, such as a no-break space",
            Some(line.replace(is_invisible, " ")),
        ),
        ("these quotes are curly, as a word processor makes them", Some(line.replace(CURLY_QUOTES, "\""))),
        (
            "between double quotes, a backslash starts an escape",
            line.contains('\\').then(|| line.replace('"', "'")),
        ),
        ("a comment starts with #", (!line.contains("://")).then(|| line.replacen("//", "#", 1))),
        ("a comment starts with #", Some(line.replacen(';', " #", 1))),
        ("a heading needs its closing bracket", line.starts_with('[').then(|| format!("{line}]"))),
        ("a heading has no spaces", line.starts_with('[').then(|| line.replace(' ', "-"))),
        (
            "a name has underscores, not spaces",
            (!value.is_empty()).then(|| format!("{} = {value}", key.replace(' ', "_"))),
        ),
        ("a switch is true or false, in lower case", Some(with(flag))),
        ("a number has no unit", is_amount.then(|| with(digits))),
        ("a line has no comma at its end", line.strip_suffix(',').map(Into::into)),
        (
            "a list is in brackets, with commas",
            (quoted_pieces.len() > 1 && value.matches('"').count() % 2 == 0)
                .then(|| with_list(&quoted_pieces.join(", "))),
        ),
        (
            "this text lacks a quote",
            (value.starts_with(['"', '\'']) || value.ends_with('"'))
                .then(|| with(&literal(value.trim_matches(['"', '\''])))),
        ),
        (
            "each item of a list must be quoted",
            (value.starts_with('[') && value.ends_with(']')).then(|| with_list(&list)),
        ),
        (
            "text must be quoted",
            (!value.is_empty() && !value.starts_with(['[', '{'])).then(|| with(&literal(value))),
        ),
    ];
    slips
        .into_iter()
        .find_map(|(cause, mended)| Some((cause, mended.filter(|mended| DeTable::parse(mended).is_ok())?)))
}

/// For a broken line that cannot be mended by itself.
pub(super) fn advice(line: &str) -> &'static str {
    if line.trim().contains('\r') {
        "its lines end in a carriage return alone, so save it with LF or CRLF"
    } else if line.trim().starts_with("```") {
        "this line came with a copy from a web page, so delete it"
    } else {
        "this is not valid TOML"
    }
}

fn literal(text: &str) -> String {
    toml::Value::from(text).to_string()
}

#[cfg(test)]
mod tests {
    use super::explain;

    #[test]
    fn each_usual_slip_is_named_and_mended() {
        for (typed, cause, mended) in [
            (r#"folder = "C:\Users\player\roms""#, "backslash", r"folder = 'C:\Users\player\roms'"),
            ("name = “Corner Arcade”", "curly", r#"name = "Corner Arcade""#),
            ("volume\u{A0}= 5", "invisible", "volume = 5"),
            ("kiosk = Yes", "true or false", "kiosk = true"),
            ("kiosk = True # lock it", "true or false", "kiosk = true # lock it"),
            ("kiosk: True", "equals", "kiosk = true"),
            ("name = 8 Bit Bar", "quoted", r#"name = "8 Bit Bar""#),
            ("extensions = 7z", "quoted", r#"extensions = "7z""#),
            ("  “mame”,", "curly", r#""mame","#),
            ("volume = 80%", "no unit", "volume = 80"),
            ("volume: 80", "equals", "volume = 80"),
            ("free play = false", "underscores", "free_play = false"),
            ("volume = 80 // loud", "comment", "volume = 80 # loud"),
            ("volume = 80,", "no ", "volume = 80"),
            ("pin = 0420", "quoted", r#"pin = "0420""#),
            ("resolution = 1280x720 # small", "quoted", r#"resolution = "1280x720" # small"#),
            ("folder = ~/roms", "quoted", r#"folder = "~/roms""#),
            (r#"name = "Bar"#, "lacks a quote", r#"name = "Bar""#),
            ("extensions = [zip, 7z]", "each item", r#"extensions = ["zip", "7z"]"#),
            (r#"command = ["mame" "{name}"]"#, "commas", r#"command = ["mame", "{name}"]"#),
            ("[[external]", "bracket", "[[external]]"),
        ] {
            let (said, shown) = explain(typed).unwrap_or_else(|| panic!("{typed}"));
            assert!(said.contains(cause) && shown == mended, "{typed}: {said}; {shown}");
        }
        assert_eq!(explain("volume = 80"), None);
    }
}
