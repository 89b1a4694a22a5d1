//! Changes some keys of a config file, and leaves the rest as the owner wrote it.

use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike};

use super::keys::{DEVICE, PORT};
use crate::controls::ByHand;
use crate::kit::settings::{Setting, Value};
use crate::kit::{Control, Seat};

/// The value of a key that is to go. Its line is then taken out as text, so the comments above it stay.
const REMOVED: &str = r#""(this key is being removed)""#;

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// Such as `controls.player1.up`.
    key: String,
    /// As TOML.
    value: String,
}

impl Edit {
    pub fn setting(table: &str, setting: &Setting, value: &Value) -> Self {
        Self { key: format!("{table}.{}", setting.key), value: super::write::literal(value) }
    }

    /// Takes a key out, so that its default holds.
    pub fn remove(table: &str, key: &str) -> Self {
        Self { key: format!("{table}.{key}"), value: REMOVED.into() }
    }

    /// Whatever differs between two sets of bindings.
    pub fn controls(before: &ByHand, after: &ByHand) -> Vec<Self> {
        let mut edits = Vec::new();
        for seat in Seat::ALL {
            let table = format!("controls.player{}", seat.number());
            for (control, (old, new)) in
                Control::ALL.into_iter().zip(before.lists[seat].iter().zip(&after.lists[seat]))
            {
                let names: toml_edit::Array = new.iter().flatten().map(ToString::to_string).collect();
                let key = format!("{table}.{}", control.name());
                edits.extend((old != new).then(|| Self { key, value: names.to_string() }));
            }
            let (old, new) = (&before.pins[seat], &after.pins[seat]);
            for (setting, old, new) in [(&PORT, &old.port, &new.port), (&DEVICE, &old.name, &new.name)] {
                edits.extend((old != new).then(|| Self::setting(&table, setting, &Value::Text(new.clone()))));
            }
        }
        edits
    }
}

/// `None` if `text` is not TOML, or has something else where a table should be.
pub fn edit(text: &str, edits: &[Edit]) -> Option<String> {
    let (mark, body) = text.split_at(text.len() - text.trim_start_matches('\u{FEFF}').len());
    let placed = edits
        .iter()
        .fold(body.replace("\r\n", "\n"), |text, edit| below_its_example(&text, edit).unwrap_or(text));
    let mut document: DocumentMut = placed.parse().ok()?;
    // Comments at the end belong to what is above them, and not below a table that is added.
    let (tables, closing) = (count_tables(&document), document.trailing().clone());
    for Edit { key, value } in edits {
        set(document.as_table_mut(), false, key, value.parse().ok()?)?;
    }
    if count_tables(&document) > tables && closing.as_str().is_some_and(|closing| !closing.trim().is_empty())
    {
        let first = first_new_table(document.as_table_mut())?;
        first.decor_mut().set_prefix(format!("{}\n\n", closing.as_str()?.trim_end()));
        document.set_trailing("");
    }
    let lines = document.to_string();
    let edited = mark.to_owned()
        + &lines.split_inclusive('\n').filter(|line| !line.contains(REMOVED)).collect::<String>();
    Some(if body.contains("\r\n") { edited.replace('\n', "\r\n") } else { edited })
}

/// Adds a key that is not yet set under the line `# key = …` of its table, where its owner will look.
fn below_its_example(text: &str, Edit { key: path, value }: &Edit) -> Option<String> {
    let (table, key) = path.rsplit_once('.')?;
    let is_set = |text: &str| {
        let document: DocumentMut = text.parse().ok()?;
        let find = |item: &Item, name: &str| {
            Some(item.as_table_like()?.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?.1.clone())
        };
        Some(path.split('.').try_fold(document.into_item(), |item, name| find(&item, name)).is_some())
    };
    let heading = text.find(&format!("[{table}]\n"))?;
    let example = heading + text[heading..].split("\n[").next()?.find(&format!("\n# {key} = "))? + 1;
    let (before, after) = text.split_at(example + text[example..].find('\n')? + 1);
    Some(format!("{before}{key} = {value}\n{after}"))
        .filter(|placed| (is_set(text), is_set(placed)) == (Some(false), Some(true)))
}

fn count_tables(table: &Table) -> usize {
    usize::from(!table.is_implicit() && !table.is_dotted())
        + table.iter().filter_map(|(_, item)| item.as_table()).map(count_tables).sum::<usize>()
}

fn first_new_table(table: &mut Table) -> Option<&mut Table> {
    if table.position() == Some(isize::MAX) && !table.is_implicit() {
        return Some(table);
    }
    table.iter_mut().find_map(|(_, item)| first_new_table(item.as_table_mut()?))
}

/// `is_inline` says that the table has no heading, so that those inside it cannot have one either.
fn set(table: &mut dyn TableLike, is_inline: bool, path: &str, mut value: toml_edit::Value) -> Option<()> {
    let (name, rest) = path.split_once('.').map_or((path, None), |(name, rest)| (name, Some(rest)));
    let mut keys = table.iter().map(|(key, _)| key);
    let name = keys.find(|key| key.eq_ignore_ascii_case(name)).unwrap_or(name).to_owned();
    drop(keys);
    let is_removal = value.to_string() == REMOVED;
    if is_removal && (!table.contains_key(&name) || (is_inline && rest.is_none())) {
        table.remove(&name);
        return Some(());
    }
    let Some(rest) = rest else {
        match table.get_mut(&name).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => drop(table.insert(&name, Item::Value(value))),
        }
        return Some(());
    };
    let item = table.entry(&name).or_insert_with(|| {
        let mut new = Table::new();
        new.set_implicit(true);
        new.set_position(Some(isize::MAX));
        if is_inline { InlineTable::new().into() } else { Item::Table(new) }
    });
    if let Some(own) =
        item.as_table_mut().filter(|own| own.is_implicit() && !own.is_dotted() && !rest.contains('.'))
    {
        own.set_implicit(false);
        own.set_position(Some(isize::MAX));
    }
    let is_inline = is_inline || item.is_inline_table();
    set(item.as_table_like_mut()?, is_inline, rest, value)
}
