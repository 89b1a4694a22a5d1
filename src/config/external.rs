//! Reads the `[[external]]` tables.

use super::problem::quoted;
use super::reader::{Item, Reader, described};
use super::warnings;
use crate::library::{PLACEHOLDERS, Source};

const KEYS: [&str; 7] =
    ["title", "command", "folder", "extensions", "description", "picture", "working_folder"];

impl Reader<'_> {
    pub(super) fn externals(&mut self, item: &Item) {
        match item.get_ref().as_array() {
            Some(tables) => tables.iter().for_each(|table| self.external(table)),
            None => self.problems.add(item.span(), "`external` must be a list of tables".into(), || {
                "start each with the line [[external]], in double brackets".into()
            }),
        }
    }

    fn external(&mut self, table: &Item) {
        let (mut source, earlier) = (Source::default(), self.problems.0.len());
        for (index, item) in self.table(table, &KEYS, "[external]") {
            match KEYS[index] {
                "title" => source.title = self.text(item),
                "command" => (source.command, source.spans.command) = (self.command(item), item.span()),
                "folder" => (source.folder, source.spans.folder) = (Some(self.path(item)), item.span()),
                "extensions" => {
                    source.extensions = self.extensions(item);
                    source.spans.extensions = item.span();
                }
                "description" => source.description = self.text(item),
                "picture" => (source.picture, source.spans.picture) = (Some(self.path(item)), item.span()),
                _ => {
                    source.working_folder = Some(self.path(item));
                    source.spans.working_folder = item.span();
                }
            }
        }
        if source.folder.is_none() && !source.extensions.is_empty() {
            let help = || "add the `folder` that the files are in".into();
            self.warnings.add(
                source.spans.extensions.clone(),
                "there are no files for `extensions` to match".into(),
                help,
            );
        }
        // A key that was wrong, or on a broken line, has been reported, and need not be called missing too.
        if self.problems.0.len() == earlier && !self.has_broken_lines {
            self.check(&source, table);
        }
        self.externals.push(source);
    }

    fn check(&mut self, source: &Source, table: &Item) {
        let id = source.id();
        let names_file = source
            .command
            .iter()
            .any(|word| PLACEHOLDERS.iter().any(|placeholder| word.contains(placeholder)));
        let (span, what, help) = match () {
            () if id.is_empty() => (
                table.span(),
                "this needs a `title` with a letter or a digit in it".into(),
                r#"such as title = "Maelstrom""#,
            ),
            () if id == "party"
                || self.games.iter().any(|info| info.id == id)
                || self.externals.iter().any(|other| other.id() == id) =>
            {
                (
                    table.span(),
                    format!("another game has the id {}", quoted(&id)),
                    "give this a different `title`",
                )
            }
            () if source.command.first().is_none_or(String::is_empty) => (
                table.span(),
                "this needs a `command`".into(),
                r#"such as command = ["maelstrom", "-fullscreen"]"#,
            ),
            () if source.folder.is_some() && !names_file => (
                source.spans.command.clone(),
                "this command does not name the file".into(),
                "add {path} or {name} to it",
            ),
            () if source.folder.is_none() && names_file => (
                source.spans.command.clone(),
                "this command names a file, but there is no `folder`".into(),
                "add the folder that the files are in",
            ),
            () => return,
        };
        self.problems.add(span, what, || help.into());
    }

    fn command(&mut self, item: &Item) -> Vec<String> {
        if let Some(line) = item.get_ref().as_str().filter(|line| line.contains(' ')) {
            let words: Vec<_> = line.split_whitespace().take(8).collect();
            let help = || format!("no shell reads it, so write {words:?}");
            self.problems.add(
                item.span(),
                "a command is a list, with one item for each argument".into(),
                help,
            );
        }
        let command = self.texts(item);
        command.first().inspect(|program| warnings::check_path(program, item.span(), &mut self.warnings));
        warnings::check_command(&command, item.span(), &mut self.warnings);
        command
    }

    /// People also write several in one text.
    fn extensions(&mut self, item: &Item) -> Vec<String> {
        let texts = self.texts(item);
        let endings = texts.iter().flat_map(|text| {
            text.split([',', ';', '|', ' ']).filter(|word| text.is_empty() || !word.is_empty())
        });
        let endings: Vec<_> =
            endings.map(|ending| ending.trim_start_matches(['*', '.']).to_lowercase()).collect();
        warnings::check_extensions(&endings, item.span(), &mut self.warnings);
        endings
    }

    fn path(&mut self, item: &Item) -> String {
        let path = self.text(item);
        warnings::check_path(&path, item.span(), &mut self.warnings);
        path
    }

    fn texts(&mut self, item: &Item) -> Vec<String> {
        let items = item.get_ref().as_array().map_or(std::slice::from_ref(item), |list| list);
        items.iter().map(|item| self.text(item)).collect()
    }

    fn text(&mut self, item: &Item) -> String {
        let text = item.get_ref().as_str();
        if text.is_none() {
            self.problems.add(item.span(), format!("expected text, not {}", described(item)), || {
                "put it in quotes".into()
            });
        }
        text.unwrap_or_default().into()
    }
}
