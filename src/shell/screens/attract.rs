//! The loop that runs when nobody plays: for each game the title, how to play, a demo and its scores.

use rand::seq::IteratorRandom;

use crate::records::{Entry, Period};
use crate::session::{Playback, Run, Session};
use crate::shell::prelude::*;
use crate::shell::services::catalogue::{Catalogue, Pick};
use crate::shell::services::demo::Demo;
use crate::shell::services::settings::ShellSettings;
use crate::shell::ui::{bezel, bracket, cabinet, poster, score_table, skyline};

/// A record run catches up this many ticks a frame, which takes it to its stretch during the pages before it.
const CATCH_UP_TICKS: u32 = 17;
const CABINETS_ON_TITLE: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Title,
    HowToPlay,
    Demo,
    Scores(Period),
    /// The table of the day's challenge, and a tournament that is being played today.
    Daily,
    Bracket,
    /// One of the owner's other games: its collection, and its place there.
    External(usize, usize),
}

pub struct Attract {
    /// The game on show, or the next to be.
    game: usize,
    page: Page,
    age: u32,
    tune: Option<Tune>,
    /// The demo's, while it has the screen.
    stage: Option<Stage>,
    /// The game's record, and its run, which takes the place of the bots' demo.
    record: Option<(Entry, Playback)>,
    /// How many games have had their turn.
    turns: usize,
}

impl Attract {
    pub fn new(catalogue: &Catalogue) -> Self {
        Self {
            game: catalogue.nearest(0),
            page: Page::Title,
            age: 0,
            tune: Some(Tune::whole(&sounds::TUNE)),
            stage: None,
            record: None,
            turns: 0,
        }
    }

    fn follow_page(&mut self, catalogue: &Catalogue) {
        let demo = &catalogue[self.game];
        let own = (demo.info().tune)(demo.setup().mode);
        self.stage = (self.page == Page::Demo).then(|| self.session(catalogue).stage());
        self.tune = match self.page {
            Page::Demo => own.map(|usual| self.session(catalogue).tune(usual)),
            Page::HowToPlay | Page::Scores(_) => own.map(Tune::whole),
            Page::Title | Page::Daily | Page::Bracket | Page::External(..) => {
                Some(Tune::whole(&sounds::TUNE))
            }
        };
    }

    fn session<'a>(&'a self, catalogue: &'a Catalogue) -> &'a dyn Session {
        self.record.as_ref().map_or(catalogue[self.game].session(), |(_, playback)| playback.session())
    }

    /// Loads the game's record run as its turn begins, and plays it. One that goes astray is dropped.
    fn play_record(&mut self, services: &mut Services, out: &mut Output) {
        let demo = &services.catalogue[self.game];
        let table = demo.table(demo.setup().mode);
        if (self.page, self.age) == (Page::Title, 1) {
            let run = services.scores.record_run(table);
            self.record = run.and_then(|(entry, run)| {
                Some((entry.clone(), Playback::new(demo.game(), demo.setup(), run.clone())?))
            });
        }
        let (Some((_, playback)), heard) = (&mut self.record, out.cues.as_slice().len()) else { return };
        let mut played = (0..CATCH_UP_TICKS).try_for_each(|_| {
            if playback.has_reached_stretch() { Ok(()) } else { playback.tick(&mut out.cues) }
        });
        out.cues.truncate(heard);
        if self.page == Page::Demo {
            played = played.and_then(|()| playback.tick(&mut out.cues));
        }
        if played.is_err() {
            self.record = None;
            services.scores.set_run(table, None, out);
        }
    }

    /// What follows the demo or a page after it: the next of those that has something to show.
    fn page_after_demo(&self, services: &mut Services) -> Page {
        let Services { catalogue, scores, .. } = &*services;
        let (demo, tournament) = (&catalogue[self.game], services.tournament());
        // The tables take turns, loop by loop.
        let loops = self.turns / catalogue.offered().count();
        let periods = Period::ALL.into_iter().cycle().skip(loops % 3).take(3);
        let filled =
            periods.filter(|&period| scores.best(demo.table(demo.setup().mode), period).next().is_some());
        let has_daily =
            self.game == services.daily_game() && !scores.all().table(&services.daily_table()).is_empty();
        let has_bracket = tournament.next_heat().is_some() && tournament.date == scores.today().date;
        let table = filled.map(Page::Scores).next();
        let shows_daily = has_daily && (table.is_none() || loops.is_multiple_of(2));
        let pages = [
            if shows_daily { Some(Page::Daily) } else { table },
            has_bracket.then_some(Page::Bracket),
            external_page(&services.catalogue, &mut services.dice),
        ];
        let shown = match self.page {
            Page::Scores(_) | Page::Daily => 1,
            Page::Bracket => 2,
            Page::External(..) => 3,
            _ => 0,
        };
        pages.into_iter().skip(shown).flatten().next().unwrap_or(Page::Title)
    }

    /// The game that is next, between its neighbours if there are enough.
    fn on_title(&self, catalogue: &Catalogue) -> [Option<usize>; CABINETS_ON_TITLE] {
        let count = catalogue.offered().count();
        [
            (count > 2 && catalogue.shape() != Stage::Tall).then(|| catalogue.step(self.game, Dir::Left)),
            Some(self.game),
            (count > 1).then(|| catalogue.step(self.game, Dir::Right)),
        ]
    }
}

impl Screen for Attract {
    fn policy(&self) -> Policy {
        let menu = Policy::menu("attract");
        Policy {
            role: Role::Attract,
            idle: Idle::Never,
            tune: self.tune,
            stage: self.stage,
            skyline: Skyline::None,
            ..menu
        }
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        // Directions do not wake it, so that a worn stick cannot keep the loop from running.
        let is_clicked = presses.input.pointer.clicks().next().is_some();
        if is_clicked || presses.input.presses().any(|(_, control)| control.dir().is_none()) {
            out.cues.play(&sounds::CONFIRM);
            match self.page {
                Page::Daily => return Transition::Replace(Route::Challenges),
                Page::Bracket => return Transition::Replace(Route::Tournament),
                _ => {}
            }
            let pick = if let Page::External(collection, _) = self.page {
                Pick::Collection(collection)
            } else {
                Pick::Game(self.game)
            };
            let line_up = presses
                .input
                .seats
                .map(|controls| controls.pressed(Control::Start).then_some(Player::Person));
            return Transition::Replace(Route::Picker { pick, line_up, is_gathering: true });
        }
        self.play_record(services, out);
        let Services { catalogue, pictures, .. } = services;
        let cues = &mut out.cues;
        match self.page {
            Page::Title => {
                for game in self.on_title(catalogue).into_iter().flatten() {
                    catalogue[game].tick(cues, false);
                }
            }
            Page::Demo if self.record.is_some() => {}
            Page::HowToPlay | Page::Demo => catalogue[self.game].tick(cues, self.page == Page::Demo),
            Page::Scores(_) | Page::Daily | Page::Bracket => {}
            Page::External(collection, entry) => {
                let collection = &catalogue.collections()[collection];
                pictures.want(collection.picture_of(&collection.entries[entry]), out);
            }
        }
        self.age += 1;
        self.follow_page(catalogue);
        let length = match self.page {
            Page::Title | Page::Scores(_) | Page::Daily => seconds(4),
            Page::HowToPlay => seconds(7),
            Page::Demo => Run::STRETCH_TICKS,
            Page::Bracket | Page::External(..) => seconds(6),
        };
        if self.age < length {
            return Transition::Stay;
        }
        self.age = 0;
        self.page = match self.page {
            Page::Title => Page::HowToPlay,
            Page::HowToPlay => {
                catalogue[self.game].restart();
                Page::Demo
            }
            _ => {
                self.record = None;
                self.page_after_demo(services)
            }
        };
        if self.page == Page::Title {
            self.game = services.catalogue.step(self.game, Dir::Right);
            self.turns += 1;
        }
        self.follow_page(&services.catalogue);
        Transition::NextPage
    }

    fn notify(&mut self, news: &News, services: &mut Services, _: &mut Output) -> Transition {
        self.game = services.catalogue.nearest(self.game);
        self.record.take_if(|_| matches!(news, News::Config));
        if let (News::Library(_), Page::External(..)) = (news, self.page) {
            self.page = Page::Title;
        }
        self.follow_page(&services.catalogue);
        Transition::Stay
    }

    fn notice_area(&self, services: &Services) -> Option<Rect> {
        self.stage.map(|_| self.session(&services.catalogue).notice_area())
    }

    fn draw(&self, frame: &mut Frame, services: &Services, prompts: &Prompts) {
        let (settings, catalogue) = (services.settings(), &services.catalogue);
        let (demo, age) = (&catalogue[self.game], self.age as f32 + frame.between);
        let stage = frame.stage.area();
        if self.page != Page::Demo {
            skyline::draw(frame, prompts.time, (self.page != Page::Title).then_some(&settings.name));
        }
        match self.page {
            Page::Title => title(
                frame,
                settings,
                self.on_title(catalogue).into_iter().flatten().map(|game| &catalogue[game]),
                age,
            ),
            Page::HowToPlay => how_to_play(frame, demo, age, prompts),
            Page::Demo => {
                bezel::draw(frame, demo.info(), demo.setup().mode, prompts.seat, prompts);
                let session = self.session(catalogue);
                frame.inset(session.stage(), stage.fitted(session.stage().size()), |frame| {
                    session.draw(frame, None)
                });
                let record = self.record.as_ref().map(|(entry, _)| entry);
                return prompts.press_start_in(frame, session.notice_area(), demo.info(), record);
            }
            Page::Scores(period) => {
                let table = score_table::Table {
                    info: demo.info(),
                    key: demo.table(demo.setup().mode),
                    period,
                    fresh: None,
                };
                score_table::draw(frame, &table, &services.scores, age);
            }
            Page::Daily => {
                let (info, key) = (catalogue[services.daily_game()].info(), &services.daily_table());
                score_table::draw(
                    frame,
                    &score_table::Table { info, key, period: Period::AllTime, fresh: None },
                    &services.scores,
                    age,
                );
            }
            Page::Bracket => {
                let panel =
                    Rect::new(6.0, 48.0, stage.w - 12.0, stage.h - frame.stage.pick([82.0, 82.0, 90.0]));
                widgets::heading(frame, "Tournament", 10.0);
                frame.plate(panel, palette::MAGENTA);
                bracket::draw(frame, panel.grown(-6.0), services.tournament(), prompts.time);
            }
            Page::External(collection, entry) => {
                let collection = &catalogue.collections()[collection];
                let (entry, screen) = (
                    &collection.entries[entry],
                    Rect::around(
                        stage.center(),
                        frame.stage.pick([vec2(240.0, 180.0), vec2(240.0, 180.0), vec2(320.0, 240.0)]),
                    ),
                );
                frame.text(stage.below_top(16.0), Pen::center(palette::CYAN).large(), "Also on this cabinet");
                widgets::heading(frame, &entry.title, 44.0);
                let picture = collection.picture_of(entry);
                poster::draw(frame, screen, &entry.title, picture, &services.pictures, palette::MAGENTA);
                let pen = Pen::center(palette::WHITE).within(stage.w - 40.0).lines(3);
                frame.paragraph(screen.below_top(screen.h + 14.0), pen, &entry.description);
            }
        }
        prompts.press_start(frame);
    }
}

/// At random, and one with a picture if a few tries find one.
fn external_page(catalogue: &Catalogue, dice: &mut Dice) -> Option<Page> {
    let collection = (0..catalogue.collections().len()).choose(dice)?;
    let entries = &catalogue.collections()[collection].entries;
    let tries = (0..8).map(|_| dice.random_range(0..entries.len() as u32) as usize);
    tries
        .max_by_key(|&entry| (entries[entry].picture.is_some(), entries[entry].is_favourite))
        .map(|entry| Page::External(collection, entry))
}

fn title<'a>(
    frame: &mut Frame,
    settings: &ShellSettings,
    shown: impl Iterator<Item = &'a Demo> + Clone,
    age: f32,
) {
    let lift = |letter: u32| {
        let own_age = age - letter as f32 * 3.0;
        (3.0 * ease::pulse(own_age, 120.0) + 14.0 * (1.0 - ease::overshoot(own_age / 24.0))).round()
    };
    let (stage, area) = (frame.stage, frame.stage.area());
    let top = stage.pick([0.0, 0.0, 50.0]);
    let at = area.below_top(top + if settings.message.is_empty() { 24.0 } else { 14.0 }) - vec2(8.0, 0.0);
    let pen = Pen::center(Color::UNTINTED).face(Face::Title).within(area.w - 24.0);
    let letters = frame.lifted_text(at, pen, &settings.name, lift);
    widgets::glint(frame, letters, age);

    let pen = Pen::center(palette::CYAN.lighter(0.4)).large().within(area.w - 10.0);
    frame.text(area.below_top(top + 86.0), pen, &settings.message);
    for (place, demo) in shown.clone().enumerate() {
        let x = area.center().x
            + stage.pick([200.0, 156.0, 172.0]) * (place as f32 - (shown.clone().count() - 1) as f32 / 2.0);
        cabinet::draw(frame, vec2(x, area.h - 254.0 - stage.pick([0.0, 0.0, 10.0])), demo, age);
    }
}

fn how_to_play(frame: &mut Frame, demo: &Demo, age: f32, prompts: &Prompts) {
    let info = demo.info();
    widgets::logo(frame, info, 44.0 - 40.0 * (1.0 - ease::overshoot(age / 26.0)));
    let (monitor, card) = frame.stage.pick([
        (Rect::new(18.0, 104.0, 320.0, 180.0), Rect::new(356.0, 98.0, 272.0, 192.0)),
        (Rect::new(14.0, 104.0, 240.0, 180.0), Rect::new(268.0, 98.0, 204.0, 192.0)),
        (Rect::new(60.0, 86.0, 240.0, 180.0), Rect::new(12.0, 278.0, 336.0, 164.0)),
    ]);
    widgets::monitor(frame, monitor, demo, info.colors[0]);

    frame.plate(card, info.colors[1]);
    frame.text(card.below_top(9.0), Pen::center(palette::GOLD).large(), "How to play");
    let mut y = card.y + 36.0;
    for (index, line) in info.how_to_play.iter().enumerate() {
        let shown = ease::out((age - 20.0 - 50.0 * index as f32) / 20.0);
        frame.text(vec2(card.x + 9.0, y), Pen::left(info.colors[0].faded(shown)), "▶");
        let pen = Pen::left(palette::WHITE.faded(shown)).within(card.w - 26.0);
        y += 7.0 + frame.paragraph(vec2(card.x + 19.0, y), pen, line);
    }
    let controls = (info.controls)(demo.setup().mode);
    let area = Rect::new(card.center().x - 74.0, card.bottom() - 18.0 * controls.len() as f32, 148.0, 0.0);
    frame.fill(Rect::new(card.x + 8.0, area.y - 9.0, card.w - 16.0, 1.0), palette::EDGE);
    prompts.card_column(frame, area, Seat::FIRST, controls);
}
