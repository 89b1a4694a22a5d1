//! A shell with no SDL: keys and pads go in, and requests and text come out.

use std::time::Duration;

use upright::config::Config;
use upright::controls::{Binding, Device, DeviceKind, Key, Moment, Motion, Raw};
use upright::games;
use upright::kit::picture::{Draw, Frame, palette};
use upright::kit::{Info, Vec2};
use upright::records::listing::Style;
use upright::records::{Books, Record, listing};
use upright::session::Game;
use upright::shell::{Event, Opening, Output, Report, Request, Shell, StartupData};

/// No finger is as quick as a bounce.
const BETWEEN_TAPS: Duration = Duration::from_millis(100);

/// Visits count their presses along the picker, so a new game must not move them.
pub const GAMES: &[Game] = games::ALL.split_at(5).0;

pub fn infos() -> Vec<&'static Info> {
    GAMES.iter().map(|game| game.info).collect()
}

pub fn first_start() -> StartupData {
    StartupData { today: "2027-01-02".into(), seed: 1, ..StartupData::default() }
}

/// As it would be read from the disk.
fn reread<R: Record>(record: &R) -> R {
    R::from_json(record.to_json().as_bytes()).unwrap()
}

pub struct Cabinet {
    pub shell: Shell,
    /// Everything that the shell has asked for so far.
    pub out: Output,
    /// The panics that the shell should have survived. Any other fails the test.
    pub panics: u32,
    now: Duration,
}

impl Cabinet {
    pub fn new(config: &str) -> Self {
        Self::opening(config, Opening::Attract)
    }

    pub fn opening(config: &str, opening: Opening) -> Self {
        Self::with_games(GAMES, config, opening)
    }

    pub fn with_games(games: &'static [Game], config: &str, opening: Opening) -> Self {
        Self::with_stored(games, config, opening, first_start())
    }

    pub fn with_stored(games: &'static [Game], config: &str, opening: Opening, stored: StartupData) -> Self {
        let shell = Shell::new(games, Config::parse(config, &infos()).unwrap(), stored);
        let mut cabinet = Self { shell, out: Output::default(), panics: 0, now: Duration::ZERO };
        cabinet.shell.open(opening, &mut cabinet.out);
        cabinet
    }

    /// What a start after a power cut would find, of all that this cabinet has saved.
    pub fn stored(&self) -> StartupData {
        let mut stored = first_start();
        for request in &self.out.requests {
            match request {
                Request::SaveScores(scores) => stored.scores = reread(scores),
                Request::SaveBooks(books) => stored.books = reread(books),
                Request::SaveRuns(runs) => stored.runs = reread(runs),
                Request::SaveTournament(tournament) => stored.tournament = reread(tournament),
                _ => {}
            }
        }
        stored
    }

    /// The scores of the last match to end, by player number.
    pub fn last_scores(&self) -> Vec<(u8, u32)> {
        let scores = |report: &Report| {
            if let Report::GameOver { scores, .. } = report { Some(scores.clone()) } else { None }
        };
        self.reports().rev().find_map(scores).unwrap().into_iter().collect()
    }

    /// Says whether `words` came up within this many seconds.
    pub fn comes_to_show(&mut self, words: &str, seconds: u32) -> bool {
        (0..2 * seconds).any(|_| {
            self.wait(30);
            self.shows(words)
        })
    }

    pub fn send(&mut self, event: Event) {
        self.shell.update(event, &mut self.out);
        self.expect_no_panic();
    }

    fn expect_no_panic(&self) {
        assert!(self.shell.panics() <= self.panics, "the shell caught a panic");
    }

    /// Moves the clock that coin switches go by.
    fn pass(&mut self, time: Duration) {
        self.now += time;
        self.send(Event::Raw(Raw::Time(Moment { earliest: self.now, latest: self.now })));
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.out.cues.clear();
            self.send(Event::Tick);
            self.pass(Duration::from_secs(1) / 60);
        }
    }

    pub fn wait_for(&mut self, screen: &str) {
        for _ in 0..200_000 {
            if self.screen() == screen {
                return;
            }
            self.wait(1);
        }
        panic!("still on {}, waiting for {screen}", self.screen());
    }

    /// Taps each key in turn, with a tick after each.
    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            self.pass(BETWEEN_TAPS);
            for down in [true, false] {
                self.send(Event::Raw(Raw::Key { key: Key::from_name(name).unwrap(), down }));
            }
            self.wait(1);
        }
    }

    pub fn plug(&mut self, id: u32) {
        self.connect(id, DeviceKind::Pad, None);
    }

    pub fn connect(&mut self, id: u32, kind: DeviceKind, port: Option<String>) {
        let name = format!("{kind:?}");
        self.send(Event::Raw(Raw::Connected(Device {
            id,
            kind,
            model: name.clone(),
            name,
            serial: None,
            port,
        })));
    }

    pub fn button(&mut self, id: u32, index: u8, down: bool) {
        self.send(Event::Raw(Raw::Moved(id, Motion::Button { index, down })));
    }

    pub fn reload(&mut self, config: &str) {
        self.send(Event::Config(Ok(Box::new(Config::parse(config, &infos()).unwrap()))));
    }

    /// Moves down the operator menu to each row in turn, and chooses it.
    pub fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            let is_on_it = |cabinet: &Self| {
                let frame = cabinet.frame(cabinet.shell.stage().size());
                let mut gold = frame.scene_draws().iter().filter_map(|draw| {
                    if let Draw::Fill { area, color: palette::GOLD, .. } = draw { Some(area.y) } else { None }
                });
                gold.next().is_some_and(|top| {
                    frame.labels().any(|(text, area)| text.eq_ignore_ascii_case(label) && area.y == top + 4.0)
                })
            };
            assert!(
                (0..30).any(|turn| is_on_it(self) || {
                    self.keys(if turn % 8 == 0 { "Up Down Down" } else { "Down" });
                    false
                }),
                "no row is {label:?}"
            );
            self.keys("Space");
        }
    }

    pub fn books(&self) -> Books {
        let saved = |request: &Request| {
            if let Request::SaveBooks(books) = request { Some(books.clone()) } else { None }
        };
        self.out.requests.iter().rev().find_map(saved).unwrap_or_default()
    }

    /// Taps each of a pad's buttons in turn, with a tick after each.
    pub fn pad(&mut self, id: u32, names: &str) {
        for name in names.split(' ') {
            self.pass(BETWEEN_TAPS);
            let Some(Binding::PadButton(index)) = Binding::from_name(&format!("pad:{name}")) else {
                panic!("no pad button is named {name}");
            };
            for down in [true, false] {
                self.send(Event::Raw(Raw::Moved(id, Motion::Button { index, down })));
            }
            self.wait(1);
        }
    }

    pub fn reports(&self) -> impl DoubleEndedIterator<Item = &Report> {
        self.out
            .requests
            .iter()
            .filter_map(|request| if let Request::Report(report) = request { Some(report) } else { None })
    }

    pub fn screen(&self) -> &'static str {
        self.reports()
            .rev()
            .find_map(|report| if let Report::Screen { name } = report { Some(*name) } else { None })
            .unwrap()
    }

    pub fn has_quit(&self) -> bool {
        self.out.requests.contains(&Request::Quit)
    }

    /// The latest saved scores, as `upright scores --csv` would list them, less the header.
    pub fn saved_scores(&self) -> Vec<String> {
        let latest =
            self.out.requests.iter().rev().find_map(|request| {
                if let Request::SaveScores(scores) = request { Some(scores) } else { None }
            });
        latest
            .map(|scores| listing::scores(scores, Style::Csv))
            .unwrap_or_default()
            .lines()
            .skip(1)
            .map(Into::into)
            .collect()
    }

    pub fn frame(&self, size: Vec2) -> Frame {
        let mut frame = Frame::new(size);
        self.shell.draw(&mut frame);
        self.expect_no_panic();
        frame
    }

    /// How many labels hold `words`, in any letter case.
    pub fn count(&self, words: &str) -> usize {
        let frame = self.frame(self.shell.stage().size());
        let labels = frame.labels().chain(frame.insets().iter().flat_map(Frame::labels));
        labels.filter(|(text, _)| text.to_lowercase().contains(&words.to_lowercase())).count()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.count(words) > 0
    }
}
