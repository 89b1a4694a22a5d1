//! Mistakes in a config file, and how they are shown.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

/// More than this many are counted, not shown: the file is then hardly a config at all.
const MAX_SHOWN: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Bytes of the file.
    pub span: Range<usize>,
    pub what: String,
    pub help: String,
}

impl Problem {
    /// On one line, for the screen.
    pub fn brief(&self, text: &str) -> String {
        let line = text.bytes().take(self.span.start).filter(|&byte| byte == b'\n').count() + 1;
        format!("Line {line}: {} ({})", self.what, self.help)
    }
}

/// The one of `known` that is spelt most like `typed`.
pub fn nearest<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    // No name is this long, and comparing more would only cost time.
    let typed = typed.chars().take(40).collect::<String>().to_lowercase();
    let likeness = |name: &T| {
        let name = name.as_ref().to_lowercase();
        strsim::normalized_damerau_levenshtein(&typed, &name) + strsim::jaro_winkler(&typed, &name)
    };
    let scored = known.into_iter().map(|name| (likeness(&name), name));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, name)| name)
}

/// The problems as a compiler would print them, each with its file, line and column.
pub fn report(path: &str, text: &str, problems: &[Problem]) -> String {
    let mut report = match problems.len() {
        1 => format!("1 problem in {path}"),
        count @ ..=MAX_SHOWN => format!("{count} problems in {path}"),
        _ => format!("more than {MAX_SHOWN} problems in {path}"),
    };
    for problem in problems.iter().take(MAX_SHOWN) {
        let mark = AnnotationKind::Primary.span(problem.span.clone()).label(&problem.help);
        let group = Level::ERROR
            .primary_title(&problem.what)
            .element(Snippet::source(text).path(path).annotation(mark));
        report += "\n\n";
        report += &Renderer::plain().render(&[group]);
    }
    report
}

/// Collects problems, and stops working out advice once there are more than can be shown.
#[derive(Default)]
pub(super) struct Problems(pub Vec<Problem>);

impl Problems {
    pub fn is_full(&self) -> bool {
        self.0.len() > MAX_SHOWN
    }

    pub fn add(&mut self, span: Range<usize>, what: String, help: impl FnOnce() -> String) {
        if !self.is_full() {
            self.0.push(Problem { span, what, help: help() });
        }
    }
}

/// The user's own words, escaped and of a length that fits a message.
pub(super) fn quoted(name: &str) -> String {
    format!("{:?}", name.chars().take(60).collect::<String>())
}
