//! EmulationStation's `gamelist.xml`, read as a stream so that a long one takes little memory.
//!
//! These lists are scraped and then edited by hand. A strict parser stops at the first odd spot, and
//! every game that is hidden after it would show. So this takes the text from one `<` to the next.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use quick_xml::escape::unescape;
use quick_xml::events::Event;

const MOST_BYTES: u64 = 256 << 20;
/// No more of any text is kept. It is about what the screen has room for.
const MOST_TEXT: usize = 280;
/// Longer than any entity, such as `&#x1F600;`.
const LONGEST_ENTITY: usize = 12;
const TAGS: [&str; 9] =
    ["path", "name", "desc", "image", "thumbnail", "marquee", "players", "favorite", "hidden"];

/// A `<game>` or a `<folder>`.
#[derive(Default)]
pub struct Listed {
    /// The text of each of [`TAGS`].
    texts: [String; TAGS.len()],
}

impl Listed {
    pub fn get(&self, tag: &str) -> &str {
        TAGS.iter().position(|&known| known == tag).map_or("", |index| self.texts[index].trim())
    }

    pub fn is(&self, tag: &str) -> bool {
        ["true", "1", "yes"].iter().any(|yes| self.get(tag).eq_ignore_ascii_case(yes))
    }

    /// On one line, and cut at a word if it is long.
    pub fn prose(&self, tag: &str) -> Box<str> {
        let mut text = String::new();
        for word in self.get(tag).split_whitespace() {
            text += if text.is_empty() { "" } else { " " };
            if text.len() + word.len() > MOST_TEXT {
                text += &word[..if text.is_empty() { word.floor_char_boundary(MOST_TEXT) } else { 0 }];
                text += "...";
                break;
            }
            text += word;
        }
        text.into()
    }
}

/// Hands over each entry, and returns the first odd spot with its line.
pub fn read(path: &Path, each: impl FnMut(&Listed)) -> Result<Option<String>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let mut file = BufReader::new(File::open(path).with_context(cannot_read)?);
    if file.get_ref().metadata().is_ok_and(|metadata| metadata.len() > MOST_BYTES) {
        bail!("{} is over 256 MB, which is too large for a game list", path.display());
    }
    let encoding = declared_encoding(file.fill_buf().with_context(cannot_read)?).unwrap_or(UTF_8);
    let text = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).build(file);
    let mut parser =
        Parser { each, entry: None, field: None, nested: 0, skipping: None, line: 1, odd_spot: None };
    for piece in BufReader::new(text).split(b'<').skip(1) {
        parser.take(&String::from_utf8_lossy(&piece.with_context(cannot_read)?));
    }
    Ok(parser.finish().map(|(line, why)| format!("{}:{line}: {why}", path.display())))
}

fn declared_encoding(start: &[u8]) -> Option<&'static Encoding> {
    let Ok(Event::Decl(declaration)) = quick_xml::Reader::from_reader(start.trim_ascii_start()).read_event()
    else {
        return None;
    };
    // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label(declaration.encoding()?.ok()?.as_bytes()).map(Encoding::output_encoding)
}

enum Skipping {
    /// With its first line, and its pieces in case it never ends.
    Comment(usize, Vec<String>),
    Cdata,
}

struct Parser<F> {
    each: F,
    entry: Option<Listed>,
    /// Which of the entry's tags is open.
    field: Option<usize>,
    /// How many unknown tags are open in the entry. A `<name>` inside one is not the game's.
    nested: u32,
    skipping: Option<Skipping>,
    line: usize,
    odd_spot: Option<(usize, &'static str)>,
}

impl<F: FnMut(&Listed)> Parser<F> {
    /// `piece` is what follows a `<`, up to the next.
    fn take(&mut self, piece: &str) {
        if piece.contains(char::REPLACEMENT_CHARACTER) {
            self.note("this is not in the list's encoding");
        }
        match (self.skipping.take(), piece) {
            (Some(Skipping::Comment(line, pieces)), _) if piece.starts_with("!--") => {
                self.replay(line, &pieces);
                return self.take(piece);
            }
            (Some(Skipping::Comment(line, pieces)), _) => self.comment(line, pieces, piece),
            (Some(Skipping::Cdata), _) if !self.ends_field(piece) => {
                self.add("<");
                self.cdata(piece);
            }
            _ if let Some(rest) = piece.strip_prefix("!--") => self.comment(self.line, Vec::new(), rest),
            _ if let Some(rest) = piece.strip_prefix("![CDATA[") => self.cdata(rest),
            _ => self.tag(piece),
        }
        self.line += piece.matches('\n').count();
    }

    fn ends_field(&self, piece: &str) -> bool {
        let name = piece.strip_prefix('/').and_then(|rest| rest.split_once('>')).map(|(name, _)| name);
        name.is_some_and(|name| {
            name == "game" || self.field.is_some_and(|field| name.eq_ignore_ascii_case(TAGS[field]))
        })
    }

    /// Takes what followed a comment's start, now that it turns out to have no end.
    fn replay(&mut self, line: usize, pieces: &[String]) {
        self.line = line;
        self.note("this comment never ends");
        self.line += pieces[0].matches('\n').count();
        pieces[1..].iter().for_each(|piece| self.take(piece));
    }

    fn comment(&mut self, line: usize, mut pieces: Vec<String>, piece: &str) {
        match piece.split_once("-->") {
            Some((_, text)) => self.add_escaped(text),
            None => {
                pieces.push(piece.into());
                self.skipping = Some(Skipping::Comment(line, pieces));
            }
        }
    }

    fn cdata(&mut self, piece: &str) {
        let (inside, after) = piece.split_once("]]>").unzip();
        self.add(inside.unwrap_or(piece));
        match after {
            Some(text) => self.add_escaped(text),
            None => self.skipping = Some(Skipping::Cdata),
        }
    }

    fn tag(&mut self, piece: &str) {
        let starts_a_tag = |sign: char| sign.is_ascii_alphabetic() || "/?!_".contains(sign);
        let Some((tag, text)) = piece.split_once('>').filter(|(tag, _)| tag.starts_with(starts_a_tag)) else {
            self.add("<");
            return self.add_escaped(piece);
        };
        let (is_end, is_empty) = (tag.starts_with('/'), tag.ends_with('/'));
        let name = tag.trim_matches('/').split_whitespace().next().unwrap_or_default();
        let known = TAGS.iter().position(|known| known.eq_ignore_ascii_case(name));
        if name.eq_ignore_ascii_case("folder") || name.eq_ignore_ascii_case("game") {
            self.end_entry(is_end);
            self.entry = (!is_end && !is_empty).then(Listed::default);
        } else if let (Some(known), Some(entry)) = (known, &mut self.entry) {
            let is_the_entrys = self.nested == 0 || entry.texts[known].is_empty();
            let opened = (!is_end && !is_empty && is_the_entrys).then_some(known);
            opened.inspect(|&field| entry.texts[field].clear());
            if std::mem::replace(&mut self.field, opened).is_some_and(|open| !is_end || open != known) {
                self.note("the tag before this is not closed");
            }
        } else if self.field.is_some() {
            // Such as a line break in a description.
            self.add(if ["br", "p", "li"].iter().any(|gap| gap.eq_ignore_ascii_case(name)) {
                " "
            } else {
                ""
            });
        } else if !is_empty {
            self.nested = if is_end { self.nested.saturating_sub(1) } else { self.nested + 1 };
        }
        self.add_escaped(text);
    }

    fn end_entry(&mut self, is_closed: bool) {
        if let Some(entry) = self.entry.take() {
            if !is_closed || self.field.is_some() {
                self.note("the tag before this is not closed");
            }
            (self.each)(&entry);
        }
        self.field = None;
        self.nested = 0;
    }

    fn add(&mut self, text: &str) {
        if let (Some(field), Some(entry)) = (self.field, &mut self.entry) {
            entry.texts[field] += text;
        }
    }

    /// A bare `&` is common in a title, and stays as it is.
    fn add_escaped(&mut self, mut text: &str) {
        while let Some((before, rest)) = text.find('&').map(|at| text.split_at(at)) {
            self.add(before);
            let end =
                rest.bytes().take(LONGEST_ENTITY).position(|byte| byte == b';').map_or(1, |end| end + 1);
            let (sign, length) = unescape(&rest[..end]).map_or(("&".into(), 1), |sign| (sign, end));
            self.add(&sign);
            text = &rest[length..];
        }
        self.add(text);
    }

    fn note(&mut self, why: &'static str) {
        self.odd_spot.get_or_insert((self.line, why));
    }

    fn finish(mut self) -> Option<(usize, &'static str)> {
        if let Some(Skipping::Comment(line, pieces)) = self.skipping.take() {
            self.replay(line, &pieces);
        }
        if self.entry.is_some() {
            self.note("the list is cut short");
        }
        self.end_entry(true);
        self.odd_spot
    }
}
