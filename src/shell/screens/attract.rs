//! The loop that runs when nobody plays: for each game the title, its lesson, a demo and its scores.

use rand::seq::IteratorRandom;

use crate::kit::board::Dir;
use crate::kit::picture::{Color, Face, Frame, Pen, Rect, STAGE, ease, palette};

use crate::kit::{Dice, Input, RngExt, Seat, seconds, vec2};
use crate::records::Scores;
use crate::shell::Effects;
use crate::shell::decor::prompts::Prompts;
use crate::shell::decor::{poster, score_table, upright, widgets};
use crate::shell::exhibit::Exhibit;
use crate::shell::house::House;
use crate::shell::showroom::{Pick, Showroom};

const CABINETS_ON_TITLE: usize = 3;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Title,
    HowToPlay,
    Demo,
    Scores,
    /// One of the owner's other games: its shelf, and its place there.
    Guest(usize, usize),
}

#[derive(Default)]
pub struct Attract {
    /// The game on show, or the next to be.
    pub game: usize,
    page: Page,
    age: u32,
}

impl Attract {
    /// Directions do not wake it, so that a worn stick cannot keep the loop from running.
    pub fn is_woken(input: &Input) -> bool {
        input.presses().any(|(_, control)| control.dir().is_none()) || input.pointer.clicks().next().is_some()
    }

    pub fn featured(&self) -> Option<usize> {
        matches!(self.page, Page::HowToPlay | Page::Demo | Page::Scores).then_some(self.game)
    }

    pub fn is_title(&self) -> bool {
        self.page == Page::Title
    }

    /// Where the picker opens.
    pub fn pick(&self) -> Pick {
        if let Page::Guest(shelf, _) = self.page { Pick::Shelf(shelf) } else { Pick::Game(self.game) }
    }

    pub fn forget_guest(&mut self) {
        if let Page::Guest(..) = self.page {
            self.page = Page::Title;
        }
    }

    pub fn is_demo(&self) -> bool {
        self.page == Page::Demo
    }

    /// The game that is next, between its neighbours if there are enough.
    fn on_title(&self, showroom: &Showroom) -> [Option<usize>; CABINETS_ON_TITLE] {
        let count = showroom.offered().count();
        [
            (count > 2).then(|| showroom.step(self.game, Dir::Left)),
            Some(self.game),
            (count > 1).then(|| showroom.step(self.game, Dir::Right)),
        ]
    }

    /// Returns whether the page turned.
    pub fn tick(
        &mut self,
        showroom: &mut Showroom,
        scores: &Scores,
        dice: &mut Dice,
        effects: &mut Effects,
    ) -> bool {
        let cues = &mut effects.cues;
        self.game = showroom.nearest(self.game);
        match self.page {
            Page::Title => self
                .on_title(showroom)
                .into_iter()
                .flatten()
                .for_each(|game| showroom[game].tick(cues, false)),
            Page::HowToPlay | Page::Demo => showroom[self.game].tick(cues, self.is_demo()),
            Page::Scores => {}
            Page::Guest(shelf, entry) => {
                let shelf = &showroom.shelves[shelf];
                showroom.gallery.want(shelf.picture_of(&shelf.entries[entry]), effects);
            }
        }
        self.age += 1;
        let exhibit = &mut showroom[self.game];
        let length = match self.page {
            Page::Title => 7,
            Page::HowToPlay => 8,
            Page::Demo => 25,
            Page::Scores if exhibit.table(scores, exhibit.setup.mode).is_empty() => 3,
            Page::Scores | Page::Guest(..) => 6,
        };
        if self.age < seconds(length) {
            return false;
        }
        self.age = 0;
        self.page = match self.page {
            Page::Title => Page::HowToPlay,
            Page::HowToPlay => {
                exhibit.restart_demo();
                Page::Demo
            }
            Page::Demo => Page::Scores,
            Page::Scores => {
                self.game = showroom.step(self.game, Dir::Right);
                guest(showroom, dice).unwrap_or(Page::Title)
            }
            Page::Guest(..) => Page::Title,
        };
        true
    }

    pub fn draw(
        &self,
        frame: &mut Frame,
        house: &House,
        showroom: &Showroom,
        scores: &Scores,
        prompts: &Prompts,
    ) {
        let (exhibit, age) = (&showroom[self.game], self.age as f32 + frame.between);
        match self.page {
            Page::Title => title(
                frame,
                house,
                self.on_title(showroom).into_iter().flatten().map(|game| &showroom[game]),
                age,
            ),
            Page::HowToPlay => how_to_play(frame, exhibit, age, prompts),
            Page::Demo => {
                exhibit.draw_demo(frame, STAGE);
                frame.fill(Rect::new(0.0, 324.0, STAGE.w, 36.0), palette::NIGHT.faded(0.7));
            }
            Page::Scores => {
                let mode = exhibit.setup.mode;
                score_table::draw(frame, exhibit.info(), mode, exhibit.table(scores, mode), None, age);
            }
            Page::Guest(shelf, entry) => {
                let shelf = &showroom.shelves[shelf];
                let (entry, screen) = (&shelf.entries[entry], Rect::new(120.0, 92.0, 240.0, 180.0));
                frame.text(vec2(240.0, 16.0), Pen::center(palette::CYAN).large(), "Also on this cabinet");
                widgets::heading(frame, &entry.title, 44.0);
                poster::draw(
                    frame,
                    screen,
                    &entry.title,
                    shelf.picture_of(entry),
                    &showroom.gallery,
                    palette::MAGENTA,
                );
                frame.paragraph(
                    vec2(240.0, 286.0),
                    Pen::center(palette::WHITE).within(420.0).lines(3),
                    &entry.description,
                );
            }
        }
        prompts.invitation(frame);
    }
}

/// By lot, and one with a picture if a few tries find one.
fn guest(showroom: &Showroom, dice: &mut Dice) -> Option<Page> {
    let shelf = (0..showroom.shelves.len()).choose(dice)?;
    let entries = &showroom.shelves[shelf].entries;
    let tries = (0..8).map(|_| dice.random_range(0..entries.len() as u32) as usize);
    tries
        .max_by_key(|&entry| (entries[entry].picture.is_some(), entries[entry].is_favourite))
        .map(|entry| Page::Guest(shelf, entry))
}

fn title<'a>(frame: &mut Frame, house: &House, shown: impl Iterator<Item = &'a Exhibit> + Clone, age: f32) {
    let lift = |letter: u32| {
        let own_age = age - letter as f32 * 3.0;
        (3.0 * ease::pulse(own_age, 120.0) + 14.0 * (1.0 - ease::overshoot(own_age / 24.0))).round()
    };
    let letters = frame.lifted_text(
        vec2(232.0, if house.message.is_empty() { 24.0 } else { 14.0 }),
        Pen::center(Color::UNTINTED).face(Face::Title).within(450.0),
        &house.name,
        lift,
    );
    widgets::glint(frame, letters, age);

    frame.text(
        vec2(240.0, 86.0),
        Pen::center(palette::CYAN.lighter(0.4)).large().within(470.0),
        &house.message,
    );
    for (place, exhibit) in shown.clone().enumerate() {
        let x = 240.0 + 156.0 * (place as f32 - (shown.clone().count() - 1) as f32 / 2.0);
        upright::draw(frame, vec2(x, 106.0), exhibit, age);
    }
}

fn how_to_play(frame: &mut Frame, exhibit: &Exhibit, age: f32, prompts: &Prompts) {
    let info = exhibit.info();
    widgets::logo(frame, info, 44.0 - 40.0 * (1.0 - ease::overshoot(age / 26.0)));
    widgets::monitor(frame, Rect::new(14.0, 104.0, 240.0, 180.0), exhibit, info.colors[0]);

    let card = Rect::new(268.0, 98.0, 204.0, 192.0);
    frame.plate(card, info.colors[1]);
    frame.text(card.below_top(9.0), Pen::center(palette::GOLD).large(), "How to play");
    let mut y = card.y + 36.0;
    for (index, lesson) in info.how_to_play.iter().enumerate() {
        let shown = ease::out((age - 20.0 - 50.0 * index as f32) / 20.0);
        frame.text(vec2(card.x + 9.0, y), Pen::left(info.colors[0].faded(shown)), "▶");
        y += 7.0
            + frame.paragraph(
                vec2(card.x + 19.0, y),
                Pen::left(palette::WHITE.faded(shown)).within(card.w - 26.0),
                lesson,
            );
    }
    let controls = (info.card)(exhibit.setup.mode);
    let area = Rect::new(card.x + 28.0, card.bottom() - 18.0 * controls.len() as f32, card.w - 56.0, 0.0);
    frame.fill(Rect::new(card.x + 8.0, area.y - 9.0, card.w - 16.0, 1.0), palette::EDGE);
    prompts.card_column(frame, area, Seat::FIRST, controls);
}
