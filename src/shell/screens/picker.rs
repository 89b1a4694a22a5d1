//! The picker: a carousel of games, each playing live, over a row of other choices.

use crate::library::Collection;
use crate::records::Scores;
use crate::shell::event::Selection;
use crate::shell::party_art;
use crate::shell::prelude::*;
use crate::shell::services::catalogue::{Catalogue, Pick};
use crate::shell::services::demo::Demo;
use crate::shell::ui::{party_preview, poster};

const SLIDE_TICKS: f32 = 12.0;
/// Friends who pick up their pads together all press Start, and none of them means it as a choice.
const GATHERING_TICKS: u32 = seconds(4);

#[derive(Clone, Copy)]
enum Extra {
    Challenges,
    Scores,
    Settings,
    Quit,
}

impl Extra {
    fn label(self) -> &'static str {
        match self {
            Extra::Challenges => "Challenges",
            Extra::Scores => "High scores",
            Extra::Settings => "Settings",
            Extra::Quit => "Quit",
        }
    }
}

/// The chosen game's monitor, at half the size of the stage. Everything else is placed from it.
fn monitor(stage: Stage) -> Rect {
    Rect::at(vec2(stage.size().x / 4.0, stage.pick([82.0, 82.0, 92.0])), stage.size() / 2.0)
}

fn extras_y(stage: Stage) -> f32 {
    monitor(stage).bottom() + stage.pick([50.0, 50.0, 66.0])
}

/// The plates to its left and its right.
fn facts(stage: Stage) -> [Rect; 2] {
    let (screen, width) = (monitor(stage), stage.pick([128.0, 96.0, 78.0]));
    [0.5, 3.5].map(|place| {
        Rect::around(
            vec2(
                place * screen.x + stage.pick([0.0, 2.0, 2.0]) * (place - 2.0).signum(),
                screen.bottom() - 25.0,
            ),
            vec2(width, 58.0),
        )
    })
}

pub struct Picker {
    pick: Pick,
    /// The highlighted extra, unless the carousel has the highlight.
    extra: Option<usize>,
    /// The way that the carousel last turned, and the ticks since.
    turned: (f32, u32),
    /// Who goes to the lobby with whoever chooses, and the ticks left for the next friend to come.
    line_up: PerSeat<Option<Player>>,
    gathering_ticks: u32,
}

/// A kiosk offers no way out, and Settings would lead to free credits unless it has a PIN.
fn extras(services: &Services) -> &'static [Extra] {
    match services.settings() {
        settings if settings.kiosk => &[Extra::Challenges, Extra::Scores],
        settings if services.credits.takes_money() && settings.pin.is_empty() => {
            &[Extra::Challenges, Extra::Scores, Extra::Quit]
        }
        _ => &[Extra::Challenges, Extra::Scores, Extra::Settings, Extra::Quit],
    }
}

impl Picker {
    pub fn new(
        pick: Pick,
        line_up: PerSeat<Option<Player>>,
        is_gathering: bool,
        services: &Services,
    ) -> Self {
        // Where a seat costs a credit, each is taken on purpose, in the lobby.
        let line_up = if services.credits.takes_money() { [None; 4] } else { line_up };
        let gathering_ticks = if is_gathering && line_up != [None; 4] { GATHERING_TICKS } else { 0 };
        let pick = services.catalogue.nearest_pick(pick);
        Self { pick, extra: None, turned: (0.0, 0), line_up, gathering_ticks }
    }

    fn people_count(&self) -> usize {
        self.line_up.iter().filter(|&&player| player == Some(Player::Person)).count()
    }

    fn choose(&self, chooser: Seat, services: &mut Services, out: &mut Output) -> Transition {
        let catalogue = &services.catalogue;
        let game = if let Pick::Game(game) = self.pick { game } else { catalogue.nearest(0) };
        // A lone person in the line-up is replaced by whoever chooses.
        let mut players =
            self.line_up.map(|player| player.filter(|&it| it != Player::Person || self.people_count() > 1));
        players[chooser] = Some(Player::Person);
        let lobby =
            |selection| Transition::Replace(Route::Lobby(selection, catalogue.setup(selection, players)));
        match (self.extra.map(|extra| extras(services)[extra]), self.pick) {
            (Some(Extra::Scores), _) => {
                Transition::Push(Route::Scores { game, mode: catalogue[game].setup().mode, signed: None })
            }
            (Some(Extra::Challenges), _) => Transition::Replace(Route::Challenges),
            (Some(Extra::Settings), _) => Transition::Replace(Route::Service { by_chord: false }),
            (Some(Extra::Quit), _) => Transition::Quit,
            (None, Pick::Game(game)) => lobby(Selection::Game(game)),
            (None, Pick::Party) => lobby(Selection::Party),
            (None, Pick::Collection(place)) => match &catalogue.collections()[place] {
                collection if collection.folder.is_some() => {
                    Transition::Push(Route::Library(collection.clone()))
                }
                collection => Transition::launch(collection.program(&collection.entries[0]), services, out),
            },
        }
    }

    /// Moves the highlight to what was clicked, and returns what the click amounts to.
    fn click(&mut self, stage: Stage, at: Vec2, extras: usize) -> Action {
        self.extra = widgets::row_button_at(stage, extras_y(stage), extras, at);
        match at.x {
            _ if self.extra.is_some() => Action::Confirm,
            _ if !(76.0..extras_y(stage) - 6.0).contains(&at.y) => Action::Click(at),
            x if x < monitor(stage).x - 8.0 => Action::Move(Dir::Left),
            x if x > monitor(stage).right() + 8.0 => Action::Move(Dir::Right),
            _ => Action::Confirm,
        }
    }

    /// Each game on show with its side of the carousel, the chosen one last.
    fn on_show(&self, catalogue: &Catalogue) -> impl DoubleEndedIterator<Item = (f32, Pick)> + use<> {
        let sides = [
            (-1.0, catalogue.next_pick(self.pick, Dir::Left)),
            (1.0, catalogue.next_pick(self.pick, Dir::Right)),
            (0.0, self.pick),
        ];
        sides.into_iter().skip(3 - catalogue.picks().count().min(3))
    }

    fn players_fact(&self, frame: &mut Frame) {
        let (plate, count) = (facts(frame.stage)[0], self.people_count());
        frame.plate(plate, if count > 1 { palette::GOLD } else { palette::EDGE });
        match count {
            ..=1 => frame.text(plate.below_top(8.0), Pen::center(palette::MIST), "1-4 players"),
            _ => frame.text(plate.below_top(8.0), Pen::center(palette::GOLD), format_args!("{count} are in")),
        };
        for seat in Seat::ALL {
            let tint = Color::UNTINTED.faded(if count > 1 && self.line_up[seat] != Some(Player::Person) {
                0.25
            } else {
                1.0
            });
            let at = plate.below_top(36.5) + vec2(seat.index() as f32 * 18.0 - 26.5, 0.0);
            frame.tinted(badge::of(seat), at, tint);
        }
    }
}

impl Screen for Picker {
    fn policy(&self) -> Policy {
        Policy::menu("select")
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        let extras = extras(services).len();
        let Services { catalogue, pictures, .. } = services;
        self.turned.1 = self.turned.1.saturating_add(1);
        self.gathering_ticks = self.gathering_ticks.saturating_sub(1);
        for (_, pick) in self.on_show(catalogue).rev() {
            match pick {
                Pick::Game(game) => catalogue[game].tick(&mut out.cues, false),
                Pick::Party => {}
                Pick::Collection(collection) => pictures.want(catalogue.cover(collection), out),
            }
        }
        let cues = &mut out.cues;
        for &(seat, action) in presses.actions {
            if action == Action::Confirm && self.gathering_ticks > 0 && self.line_up[seat].is_none() {
                self.line_up[seat] = Some(Player::Person);
                self.gathering_ticks = GATHERING_TICKS;
                sounds::welcome(seat, cues);
                continue;
            }
            let action = if let Action::Click(at) = action {
                self.click(catalogue.shape(), at, extras)
            } else {
                action
            };
            match (action, self.extra) {
                (Action::Click(_), _) => continue,
                (Action::Move(Dir::Up | Dir::Down), extra) => self.extra = extra.is_none().then_some(1),
                // The row does not wrap, or one wrong press would reach Quit.
                (Action::Move(dir), Some(extra)) => {
                    self.extra = Some(extra.saturating_add_signed(dir.step().x as isize).min(extras - 1))
                }
                (Action::Move(dir), None) => {
                    self.pick = catalogue.next_pick(self.pick, dir);
                    self.turned = (dir.vector().x, 0);
                }
                (Action::Confirm, _) => {
                    cues.play(&sounds::CONFIRM);
                    return self.choose(seat, services, out);
                }
                (Action::Back | Action::Escape, _) => {
                    cues.play(&sounds::BACK);
                    return Transition::Attract;
                }
            }
            cues.play(&sounds::MOVE);
        }
        Transition::Stay
    }

    fn resume(&mut self, answer: Answer, services: &mut Services, _: &mut Output) -> Transition {
        let pick = if let Answer::Game(game) = answer { Pick::Game(game) } else { self.pick };
        *self = Self::new(pick, self.line_up, false, services);
        Transition::Stay
    }

    fn notify(&mut self, news: &News, services: &mut Services, _: &mut Output) -> Transition {
        news.unseat(&mut self.line_up);
        let pick = match (news, self.pick) {
            (News::Library(before), Pick::Collection(place)) => {
                services.catalogue.place_of(&before[place]).map_or(Pick::Game(0), Pick::Collection)
            }
            (News::Config, pick) => pick,
            _ => return Transition::Stay,
        };
        *self = Self::new(pick, self.line_up, false, services);
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, services: &Services, prompts: &Prompts) {
        let catalogue = &services.catalogue;
        let settled = ease::out((self.turned.1 as f32 + frame.between) / SLIDE_TICKS);
        let slide = if frame.reduce_motion { 0.0 } else { self.turned.0 * (1.0 - settled) };
        frame.shifted(vec2((slide * 60.0).round(), 0.0), |frame| match self.pick {
            Pick::Game(game) => widgets::logo(frame, catalogue[game].info(), 38.0),
            Pick::Party => widgets::logo(frame, &party_art::INFO, 38.0),
            pick => widgets::heading(frame, catalogue.title(pick), 24.0),
        });

        let chosen = monitor(frame.stage);
        for (side, pick) in self.on_show(catalogue) {
            let place = side + slide;
            let size = (chosen.size() / 2.0 * (1.0 - 0.6 * place.abs().min(1.0))).round() * 2.0;
            let center = chosen.center()
                + (vec2(place * (1.5 * chosen.x + 2.0), -place.abs() * 0.21 * chosen.h)).round();
            let screen = Rect::around(center, size);
            let rim = |lit| {
                if side == 0.0 && self.extra.is_none() { lit } else { palette::STEEL }
            };
            match pick {
                Pick::Game(game) => {
                    widgets::monitor(frame, screen, &catalogue[game], rim(catalogue[game].info().colors[0]))
                }
                Pick::Party => party_preview::draw(frame, screen, rim(palette::MAGENTA), prompts.time),
                Pick::Collection(collection) => poster::draw(
                    frame,
                    screen,
                    catalogue.title(pick),
                    catalogue.cover(collection),
                    &services.pictures,
                    rim(palette::CYAN),
                ),
            }
            if side != 0.0 && slide == 0.0 {
                let (before, after) = if side < 0.0 { ("◀", "") } else { ("", "▶") };
                let title = catalogue.title(pick);
                let pen = Pen::center(palette::WHITE).within(chosen.x - 4.0);
                frame.text(screen.below_top(screen.h + 10.0), pen, format_args!("{before}{title}{after}"));
            }
        }

        let is_list = match self.pick {
            Pick::Game(game) => {
                self.players_fact(frame);
                best_fact(frame, &catalogue[game], services.scores.all());
                false
            }
            Pick::Party => {
                self.players_fact(frame);
                count_fact(frame, facts(frame.stage)[1], catalogue.party_rounds(), "Short rounds");
                false
            }
            Pick::Collection(collection) => {
                collection_facts(frame, &catalogue.collections()[collection]);
                catalogue.collections()[collection].folder.is_some()
            }
        };
        let words = if is_list { "Open" } else { "Play" };
        let area = Rect::around(
            chosen.below_top(chosen.h + frame.stage.pick([26.0, 26.0, 34.0])),
            vec2(140.0, 28.0),
        );
        widgets::big_button(frame, area, words, self.extra.is_none(), prompts.time);
        let labels = extras(services).iter().map(|&extra| extra.label());
        widgets::button_row(frame, extras_y(frame.stage), labels, self.extra, prompts.time);
        prompts.footer(frame, &[(Control::Up, "Move"), (Control::Start, "Choose")]);
    }
}

fn count_fact(frame: &mut Frame, plate: Rect, count: usize, what: &str) {
    frame.plate(plate, palette::EDGE);
    frame.text(plate.below_top(14.0), Pen::center(palette::GOLD).large().within(plate.w - 4.0), count);
    frame.text(plate.below_top(38.0), Pen::center(palette::MIST), what);
}

fn best_fact(frame: &mut Frame, chosen: &Demo, scores: &Scores) {
    let best = facts(frame.stage)[1];
    frame.plate(best, palette::EDGE);
    frame.text(best.below_top(8.0), Pen::center(palette::MIST), "High score");
    if let Some(entry) = scores.table(chosen.table(chosen.setup().mode)).first() {
        frame.text(
            best.below_top(22.0),
            Pen::center(palette::GOLD).large().within(best.w - 4.0),
            entry.score,
        );
        frame.text(best.below_top(43.0), Pen::center(palette::WHITE).within(best.w - 4.0), &entry.initials);
    } else {
        frame.text(best.below_top(33.0), Pen::center(palette::GOLD), "Be the first");
    }
}

fn collection_facts(frame: &mut Frame, collection: &Collection) {
    let [count, about] = facts(frame.stage);
    if collection.folder.is_some() {
        let games = collection.entries.len();
        count_fact(frame, count, games, if games == 1 { "Game" } else { "Games" });
    }
    if !collection.description.is_empty() {
        frame.plate(about, palette::EDGE);
        let pen = Pen::center(palette::MIST).within(about.w - 4.0).lines(4);
        frame.paragraph(about.below_top(8.0), pen, &collection.description);
    }
}
