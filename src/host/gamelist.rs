//! EmulationStation's `gamelist.xml`, read as a stream so that a long one takes little memory.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::Event;

const MOST_BYTES: u64 = 256 << 20;
/// No more of any text is kept. It is about what the screen has room for.
const MOST_TEXT: usize = 280;
const TAGS: [&str; 9] =
    ["path", "name", "desc", "image", "thumbnail", "marquee", "players", "favorite", "hidden"];

/// The text of each of [`TAGS`].
#[derive(Default)]
pub struct Game([String; TAGS.len()]);

impl Game {
    pub fn get(&self, tag: &str) -> &str {
        TAGS.iter().position(|&known| known == tag).map_or("", |index| self.0[index].trim())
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

/// Hands over each game that comes before any damage.
///
/// # Errors
/// Names the file and the line of the damage.
pub fn read(path: &Path, each: impl FnMut(&Game)) -> Result<(), String> {
    let open = || {
        File::open(path)
            .map(BufReader::new)
            .map_err(|fault| format!("cannot read {}: {fault}", path.display()))
    };
    let file = open()?;
    if file.get_ref().metadata().is_ok_and(|metadata| metadata.len() > MOST_BYTES) {
        return Err(format!("{} is over 256 MB, which is too large for a game list", path.display()));
    }
    let Err((position, why)) = parse(file, each) else { return Ok(()) };
    let line = 1 + open()?.take(position).bytes().flatten().filter(|&byte| byte == b'\n').count();
    Err(format!("{}:{line}: {why}", path.display()))
}

fn parse(file: impl BufRead, mut each: impl FnMut(&Game)) -> Result<(), (u64, String)> {
    let (mut reader, mut buffer, mut game) = (Reader::from_reader(file), Vec::new(), Game::default());
    // Lists that were edited by hand often have a bare one in a title.
    reader.config_mut().allow_dangling_amp = true;
    // How deep we are, how deep the game in hand began, and which of its tags is open.
    let (mut depth, mut game_depth, mut field) = (0, None, None::<usize>);
    loop {
        buffer.clear();
        let start = reader.buffer_position();
        let event = reader.read_event_into(&mut buffer).map_err(|fault| (start, fault.to_string()))?;
        let mut add = |text: &str| field.into_iter().for_each(|field| game.0[field] += text);
        match event {
            Event::Text(text) => add(&text),
            Event::CData(text) => add(&text),
            Event::GeneralRef(name) => match name.resolve_char_ref() {
                Ok(Some(sign)) => add(sign.encode_utf8(&mut [0; 4])),
                _ => add(&resolve_xml_entity(&name).map_or_else(|| format!("&{};", &*name), String::from)),
            },
            Event::Start(tag) => {
                let name = tag.split_whitespace().next().unwrap_or_default();
                if game_depth.is_none() && name.eq_ignore_ascii_case("game") {
                    game_depth = Some(depth);
                    game.0.iter_mut().for_each(String::clear);
                } else if game_depth == Some(depth - 1) {
                    field = TAGS
                        .iter()
                        .position(|known| known.eq_ignore_ascii_case(name))
                        .inspect(|&field| game.0[field].clear());
                }
                depth += 1;
            }
            Event::End(_) => {
                depth -= 1;
                field = field.filter(|_| game_depth < Some(depth - 1));
                if game_depth.take_if(|began| *began == depth).is_some() {
                    each(&game);
                }
            }
            Event::Eof if depth > 0 => return Err((start, "the list is cut short".into())),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
