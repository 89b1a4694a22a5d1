//! A folder of external games: the recent ones, the favourites, and then all of them by title.

use crate::kit::board::Dir;
use crate::kit::picture::{Frame, Pen, Rect, palette};
use crate::kit::sound::Cues;
use crate::kit::{Control, Seat, vec2};
use crate::library::{Entry, Shelf};
use crate::records::Recent;
use crate::shell::decor::prompts::Prompts;
use crate::shell::decor::{poster, widgets};
use crate::shell::gallery::Gallery;
use crate::shell::menu::{Action, step};
use crate::shell::sounds;

const LIST: Rect = Rect::new(6.0, 46.0, 214.0, 288.0);
const POSTER: Rect = Rect::new(246.0, 50.0, 208.0, 156.0);
const ROW: f32 = 15.0;
const ROWS_SHOWN: usize = 17;
const MOST_RECENT: usize = 5;
/// Moves that follow one another this closely are a held stick, and gather speed.
const HELD_TICKS: u32 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Recent,
    Favourites,
    Letter(char),
}

pub enum BrowseChoice {
    Play,
    Back,
}

pub struct Browse {
    pub shelf: usize,
    /// A place in the shelf for each row.
    rows: Vec<u32>,
    /// Each with its first row.
    sections: Vec<(Section, usize)>,
    cursor: usize,
    /// Moves in a row, and the ticks since the last.
    run: (u32, u32),
}

impl Browse {
    /// The cursor starts on the game that was played last.
    pub fn new(place: usize, shelf: &Shelf, recent: &Recent) -> Self {
        let entries = || shelf.entries.iter().enumerate();
        // A list that fits on the screen needs no short cuts.
        let is_long = shelf.entries.len() > ROWS_SHOWN;
        let mut played = recent.ids.iter().filter_map(|id| shelf.find(id)).take(MOST_RECENT).peekable();
        let cursor = if is_long { 0 } else { played.peek().copied().unwrap_or(0) };
        let favourites =
            entries().filter(|(_, entry)| entry.is_favourite).map(|(index, _)| (Section::Favourites, index));
        let short_cuts = played.map(|index| (Section::Recent, index)).chain(favourites).filter(|_| is_long);
        let mut browse = Self { shelf: place, rows: Vec::new(), sections: Vec::new(), cursor, run: (0, 0) };
        for (section, index) in
            short_cuts.chain(entries().map(|(index, entry)| (Section::Letter(entry.initial()), index)))
        {
            if browse.sections.last().is_none_or(|&(last, _)| last != section) {
                browse.sections.push((section, browse.rows.len()));
            }
            browse.rows.push(index as u32);
        }
        browse
    }

    pub fn entry<'a>(&self, shelf: &'a Shelf) -> &'a Entry {
        &shelf.entries[self.rows[self.cursor] as usize]
    }

    fn section(&self, row: usize) -> usize {
        self.sections.partition_point(|&(_, first)| first <= row) - 1
    }

    fn shown(&self) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let first =
            self.cursor.saturating_sub(ROWS_SHOWN / 2).min(self.rows.len().saturating_sub(ROWS_SHOWN));
        (first..self.rows.len()).take(ROWS_SHOWN).map(move |row| {
            (row, Rect::new(LIST.x + 4.0, LIST.y + 28.0 + ROW * (row - first) as f32, LIST.w - 14.0, ROW))
        })
    }

    pub fn tick(&mut self, actions: &[(Seat, Action)], cues: &mut Cues) -> Option<BrowseChoice> {
        self.run = if self.run.1 < HELD_TICKS { (self.run.0, self.run.1 + 1) } else { (0, HELD_TICKS) };
        for &(_, action) in actions {
            match action {
                Action::Confirm => return Some(BrowseChoice::Play),
                Action::Back | Action::Escape => {
                    cues.play(&sounds::BACK);
                    return Some(BrowseChoice::Back);
                }
                Action::Move(dir @ (Dir::Up | Dir::Down)) => self.scroll(dir),
                Action::Move(dir) => self.jump(dir),
                Action::Click(at) => match self.shown().find(|(_, area)| area.contains(at)) {
                    Some((row, _)) if row != self.cursor => self.cursor = row,
                    None if at.y < LIST.y => return Some(BrowseChoice::Back),
                    None if LIST.contains(at) => {
                        self.jump(if at.x < LIST.center().x { Dir::Left } else { Dir::Right })
                    }
                    None if !POSTER.contains(at) => continue,
                    _ => return Some(BrowseChoice::Play),
                },
            }
            cues.play(&sounds::MOVE);
        }
        None
    }

    /// The stride doubles every half second, up to a fiftieth of the list. Only a fresh press wraps round.
    fn scroll(&mut self, dir: Dir) {
        let stride = (1usize << (self.run.0 / 5).min(12)).min(1 + self.rows.len() / 50);
        self.cursor = match (self.run.0, dir) {
            (0, _) => step(self.cursor, dir, self.rows.len()),
            (_, Dir::Up) => self.cursor.saturating_sub(stride),
            _ => (self.cursor + stride).min(self.rows.len() - 1),
        };
        self.run = (self.run.0 + 1, 0);
    }

    fn jump(&mut self, dir: Dir) {
        let section = self.section(self.cursor);
        let is_midway = dir == Dir::Left && self.sections[section].1 < self.cursor;
        self.cursor =
            self.sections[if is_midway { section } else { step(section, dir, self.sections.len()) }].1;
    }

    pub fn draw(&self, frame: &mut Frame, shelf: &Shelf, gallery: &Gallery, prompts: &Prompts) {
        widgets::heading(frame, &shelf.title, 6.0);
        frame.plate(LIST, palette::CYAN);
        let (current, at, pen) =
            (self.section(self.cursor), LIST.below_top(7.0), Pen::center(palette::GOLD).large());
        match self.sections[current].0 {
            Section::Recent => frame.text(at, pen, "◀ Recent ▶"),
            Section::Favourites => frame.text(at, pen, "◀ Favourites ▶"),
            Section::Letter(letter) => frame.text(at, pen, format_args!("◀  {letter}  ▶")),
        };
        for (row, area) in self.shown() {
            let (entry, section) = (&shelf.entries[self.rows[row] as usize], self.section(row));
            if self.sections[section].1 == row {
                frame.fill(Rect { h: 1.0, ..area }, palette::EDGE);
            }
            if row == self.cursor {
                frame.light(area, palette::VIOLET.faded(0.6));
                frame.outline(area, palette::GOLD);
            }
            let color = if section == current { palette::WHITE } else { palette::STEEL.lighter(0.2) };
            frame.text(area.corner() + vec2(4.0, 4.0), Pen::left(color).within(area.w - 18.0), &entry.title);
            if entry.is_favourite {
                frame.text(vec2(area.right() - 3.0, area.y + 4.0), Pen::right(palette::GOLD), "★");
            }
        }
        let travel = (LIST.h - 48.0) * self.cursor as f32 / self.rows.len() as f32;
        frame.fill(Rect::new(LIST.right() - 7.0, LIST.y + 28.0 + travel.round(), 3.0, 14.0), palette::STEEL);
        let (entry, card) = (self.entry(shelf), Rect::new(226.0, 216.0, 248.0, 118.0));
        poster::draw(frame, POSTER, &entry.title, shelf.picture_of(entry), gallery, palette::VIOLET);
        frame.plate(card, palette::EDGE);
        let mut y = card.y + 6.0;
        y += frame.paragraph(
            vec2(card.x + 6.0, y),
            Pen::left(palette::GOLD).within(card.w - 12.0).lines(2),
            &entry.title,
        );
        if !entry.players.is_empty() {
            frame.text(
                vec2(card.x + 6.0, y),
                Pen::left(palette::CYAN).within(card.w - 12.0),
                format_args!("Players: {}", entry.players),
            );
            y += 11.0;
        }
        frame.paragraph(
            vec2(card.x + 6.0, y),
            Pen::left(palette::MIST).within(card.w - 12.0).lines(((card.bottom() - y) / 11.0) as u32),
            &entry.description,
        );
        prompts
            .footer(frame, &[(Control::Up, "Scroll, jump"), (Control::Start, "Play"), (Control::B, "Back")]);
    }
}
