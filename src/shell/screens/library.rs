//! A folder of external games: the recent ones, the favourites, and then all of them by title.

use std::sync::Arc;

use crate::library::{Collection, Entry};
use crate::records::Recent;
use crate::shell::prelude::*;
use crate::shell::ui::poster;

const ROW: f32 = 15.0;
/// A list that fits on the screen needs no short cuts.
const LONG_LIST: usize = 17;
const MOST_RECENT: usize = 5;
/// Moves that follow one another this closely are a held stick, and gather speed.
const HELD_TICKS: u32 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Recent,
    Favourites,
    Letter(char),
}

/// Where the list, the poster and the description are.
const fn layout(stage: Stage) -> [Rect; 3] {
    stage.pick([
        [
            Rect::new(6.0, 46.0, 290.0, 288.0),
            Rect::new(352.0, 50.0, 232.0, 174.0),
            Rect::new(302.0, 234.0, 332.0, 100.0),
        ],
        [
            Rect::new(6.0, 46.0, 214.0, 288.0),
            Rect::new(246.0, 50.0, 208.0, 156.0),
            Rect::new(226.0, 216.0, 248.0, 118.0),
        ],
        [
            Rect::new(6.0, 186.0, 348.0, 258.0),
            Rect::new(10.0, 50.0, 168.0, 126.0),
            Rect::new(188.0, 46.0, 166.0, 134.0),
        ],
    ])
}

pub struct Library {
    collection: Arc<Collection>,
    /// A place in the collection for each row.
    rows: Vec<u32>,
    /// Each with its first row.
    sections: Vec<(Section, usize)>,
    cursor: usize,
    /// Moves in a row, and the ticks since the last.
    run: (u32, u32),
}

impl Library {
    /// The cursor starts on the game that was played last.
    pub fn new(collection: Arc<Collection>, recent: &Recent) -> Self {
        let entries = || collection.entries.iter().enumerate();
        let is_long = collection.entries.len() > LONG_LIST;
        let mut played = recent.ids.iter().filter_map(|id| collection.find(id)).take(MOST_RECENT).peekable();
        let cursor = if is_long { 0 } else { played.peek().copied().unwrap_or(0) };
        let favourites =
            entries().filter(|(_, entry)| entry.is_favourite).map(|(index, _)| (Section::Favourites, index));
        let short_cuts = played.map(|index| (Section::Recent, index)).chain(favourites).filter(|_| is_long);
        let (rows, sections) = Default::default();
        let mut library = Self { collection: collection.clone(), rows, sections, cursor, run: (0, 0) };
        for (section, index) in
            short_cuts.chain(entries().map(|(index, entry)| (Section::Letter(entry.initial()), index)))
        {
            if library.sections.last().is_none_or(|&(last, _)| last != section) {
                library.sections.push((section, library.rows.len()));
            }
            library.rows.push(index as u32);
        }
        library
    }

    fn entry(&self) -> &Entry {
        &self.collection.entries[self.rows[self.cursor] as usize]
    }

    fn section(&self, row: usize) -> usize {
        self.sections.partition_point(|&(_, first)| first <= row) - 1
    }

    fn shown(&self, list: Rect) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let count = ((list.h - 33.0) / ROW) as usize;
        let first = self.cursor.saturating_sub(count / 2).min(self.rows.len().saturating_sub(count));
        (first..self.rows.len()).take(count).map(move |row| {
            (row, Rect::new(list.x + 4.0, list.y + 28.0 + ROW * (row - first) as f32, list.w - 14.0, ROW))
        })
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
}

impl Screen for Library {
    fn policy(&self) -> Policy {
        Policy { is_long_list: true, ..Policy::menu("library") }
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        self.run = if self.run.1 < HELD_TICKS { (self.run.0, self.run.1 + 1) } else { (0, HELD_TICKS) };
        let [list, screen, _] = layout(services.shape());
        for &(_, action) in presses.actions {
            match action {
                Action::Confirm => {
                    return Transition::launch(self.collection.program(self.entry()), services, out);
                }
                Action::Back | Action::Escape => {
                    out.cues.play(&sounds::BACK);
                    return Transition::Pop(Answer::None);
                }
                Action::Move(dir @ (Dir::Up | Dir::Down)) => self.scroll(dir),
                Action::Move(dir) => self.jump(dir),
                Action::Click(at) => match self.shown(list).find(|(_, area)| area.contains(at)) {
                    Some((row, _)) if row != self.cursor => self.cursor = row,
                    None if at.y < 46.0 => return Transition::Pop(Answer::None),
                    None if list.contains(at) => {
                        self.jump(if at.x < list.center().x { Dir::Left } else { Dir::Right })
                    }
                    None if !screen.contains(at) => continue,
                    _ => return Transition::launch(self.collection.program(self.entry()), services, out),
                },
            }
            out.cues.play(&sounds::MOVE);
        }
        services.pictures.want(self.collection.picture_of(self.entry()), out);
        Transition::Stay
    }

    fn resume(&mut self, _: Answer, services: &mut Services, out: &mut Output) -> Transition {
        *self = Self::new(self.collection.clone(), &services.recent);
        self.notify(&News::Library(Vec::new()), services, out)
    }

    fn notify(&mut self, _: &News, services: &mut Services, _: &mut Output) -> Transition {
        services
            .catalogue
            .place_of(&self.collection)
            .map_or(Transition::Pop(Answer::None), |_| Transition::Stay)
    }

    fn draw(&self, frame: &mut Frame, services: &Services, prompts: &Prompts) {
        let (collection, [list, screen, card]) = (&self.collection, layout(frame.stage));
        widgets::heading(frame, &collection.title, 6.0);
        frame.plate(list, palette::CYAN);
        let current = self.section(self.cursor);
        let at = list.below_top(7.0);
        let pen = Pen::center(palette::GOLD).large();
        match self.sections[current].0 {
            Section::Recent => frame.text(at, pen, "◀ Recent ▶"),
            Section::Favourites => frame.text(at, pen, "◀ Favourites ▶"),
            Section::Letter(letter) => frame.text(at, pen, format_args!("◀  {letter}  ▶")),
        };
        for (row, area) in self.shown(list) {
            let (entry, section) = (&collection.entries[self.rows[row] as usize], self.section(row));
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
        let travel = (list.h - 48.0) * self.cursor as f32 / self.rows.len() as f32;
        frame.fill(Rect::new(list.right() - 7.0, list.y + 28.0 + travel.round(), 3.0, 14.0), palette::STEEL);
        let entry = self.entry();
        let picture = collection.picture_of(entry);
        poster::draw(frame, screen, &entry.title, picture, &services.pictures, palette::VIOLET);
        frame.plate(card, palette::EDGE);
        let mut y = card.y + 6.0;
        let pen = Pen::left(palette::GOLD).within(card.w - 12.0).lines(2);
        y += frame.paragraph(vec2(card.x + 6.0, y), pen, &entry.title);
        if !entry.players.is_empty() {
            let pen = Pen::left(palette::CYAN).within(card.w - 12.0);
            frame.text(vec2(card.x + 6.0, y), pen, format_args!("Players: {}", entry.players));
            y += 11.0;
        }
        let pen = Pen::left(palette::MIST).within(card.w - 12.0).lines(((card.bottom() - y) / 11.0) as u32);
        frame.paragraph(vec2(card.x + 6.0, y), pen, &entry.description);
        prompts
            .footer(frame, &[(Control::Up, "Scroll, jump"), (Control::Start, "Play"), (Control::B, "Back")]);
    }
}
