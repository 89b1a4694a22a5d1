//! The picker: a carousel of games, each playing live, over a row of other choices.

use crate::kit::board::Dir;
use crate::kit::picture::{Color, Frame, Pen, Rect, badge, ease, palette};
use crate::kit::{Control, Input, PerSeat, Player, Seat, Vec2, seconds, vec2};
use crate::library::Shelf;
use crate::records::Scores;
use crate::shell::decor::prompts::Prompts;
use crate::shell::decor::{poster, revels, widgets};
use crate::shell::exhibit::Exhibit;
use crate::shell::menu::Action;
use crate::shell::showroom::{Pick, Showroom};
use crate::shell::{Effects, sounds};

const SLIDE_TICKS: f32 = 12.0;
/// Friends who pick up their pads together all press Start, and none of them means it as a choice.
const GATHERING_TICKS: u32 = seconds(4);
const EXTRAS_Y: f32 = 312.0;

#[derive(Clone, Copy)]
pub enum SelectChoice {
    Play(Seat),
    Scores,
    Settings,
    Quit,
    Back,
}

const EXTRAS: [(&str, SelectChoice); 3] = [
    ("High scores", SelectChoice::Scores),
    ("Settings", SelectChoice::Settings),
    ("Quit", SelectChoice::Quit),
];

pub struct Select {
    pub pick: Pick,
    extras: &'static [(&'static str, SelectChoice)],
    /// The highlighted extra, unless the carousel has the highlight.
    extra: Option<usize>,
    /// The way that the carousel last turned, and the ticks since.
    turned: (f32, u32),
    /// Who goes to the lobby with whoever chooses, and the ticks left for the next to come.
    company: PerSeat<bool>,
    gathering_ticks: u32,
}

impl Select {
    /// `guards_money` keeps Settings off it, since that leads to free credits.
    pub fn new(pick: Pick, kiosk: bool, guards_money: bool) -> Self {
        Self {
            pick,
            extras: match (kiosk, guards_money) {
                (true, _) => &EXTRAS[..1],
                (false, true) => &[EXTRAS[0], EXTRAS[2]],
                (false, false) => &EXTRAS,
            },
            extra: None,
            turned: (0.0, 0),
            company: [false; 4],
            gathering_ticks: 0,
        }
    }

    /// Who plays if `chooser` takes the highlighted game. One who woke the cabinet and did no more is no company.
    pub fn players(&self, chooser: Seat) -> PerSeat<Option<Player>> {
        let is_company = self.company.iter().filter(|&&is_in| is_in).count() > 1;
        Seat::ALL
            .map(|seat| (seat == chooser || (is_company && self.company[seat])).then_some(Player::Person))
    }

    /// Starts a company with those who woke the cabinet by Start.
    pub fn gather(&mut self, input: &Input) {
        self.company = input.seats.map(|controls| controls.pressed(Control::Start));
        self.gathering_ticks = if self.company.contains(&true) { GATHERING_TICKS } else { 0 };
    }

    pub fn tick(
        &mut self,
        actions: &[(Seat, Action)],
        showroom: &mut Showroom,
        effects: &mut Effects,
    ) -> Option<SelectChoice> {
        (self.turned.1, self.gathering_ticks) =
            (self.turned.1.saturating_add(1), self.gathering_ticks.saturating_sub(1));
        for (_, pick) in self.on_show(showroom).rev() {
            match pick {
                Pick::Game(game) => showroom[game].tick(&mut effects.cues, false),
                Pick::Party => {}
                Pick::Shelf(shelf) => showroom.gallery.want(showroom.cover(shelf), effects),
            }
        }
        let cues = &mut effects.cues;
        for &(seat, action) in actions {
            if action == Action::Confirm && self.gathering_ticks > 0 && !self.company[seat] {
                (self.company[seat], self.gathering_ticks) = (true, GATHERING_TICKS);
                cues.play(&sounds::JOIN);
                cues.rumble(seat, 0.5, 120);
                continue;
            }
            let action = if let Action::Click(at) = action { self.aim(at) } else { action };
            match (action, self.extra) {
                (Action::Click(_), _) => continue,
                (Action::Move(Dir::Up | Dir::Down), extra) => self.extra = extra.is_none().then_some(0),
                // They do not go round, or Quit would be one slip away.
                (Action::Move(dir), Some(extra)) => {
                    self.extra =
                        Some(extra.saturating_add_signed(dir.step().x as isize).min(self.extras.len() - 1))
                }
                (Action::Move(dir), None) => {
                    self.pick = showroom.next_pick(self.pick, dir);
                    self.turned = (dir.vector().x, 0);
                }
                (Action::Confirm, extra) => {
                    cues.play(&sounds::CONFIRM);
                    return Some(extra.map_or(SelectChoice::Play(seat), |extra| self.extras[extra].1));
                }
                (Action::Back | Action::Escape, _) => {
                    cues.play(&sounds::BACK);
                    return Some(SelectChoice::Back);
                }
            }
            cues.play(&sounds::MOVE);
        }
        None
    }

    /// Moves the highlight to what was clicked, and returns what the click amounts to.
    fn aim(&mut self, at: Vec2) -> Action {
        self.extra = widgets::row_button_at(EXTRAS_Y, self.extras.len(), at);
        match at.x {
            _ if self.extra.is_some() => Action::Confirm,
            _ if !(76.0..EXTRAS_Y - 6.0).contains(&at.y) => Action::Click(at),
            ..112.0 => Action::Move(Dir::Left),
            368.0.. => Action::Move(Dir::Right),
            _ => Action::Confirm,
        }
    }

    /// Each game on show with its side of the carousel, the chosen one last.
    fn on_show(&self, showroom: &Showroom) -> impl DoubleEndedIterator<Item = (f32, Pick)> + use<> {
        let sides = [
            (-1.0, showroom.next_pick(self.pick, Dir::Left)),
            (1.0, showroom.next_pick(self.pick, Dir::Right)),
            (0.0, self.pick),
        ];
        sides.into_iter().skip(3 - showroom.picks().count().min(3))
    }

    pub fn draw(&self, frame: &mut Frame, showroom: &Showroom, scores: &Scores, prompts: &Prompts) {
        let settled = ease::out((self.turned.1 as f32 + frame.between) / SLIDE_TICKS);
        let slide = if frame.reduce_motion { 0.0 } else { self.turned.0 * (1.0 - settled) };
        frame.shifted(vec2((slide * 60.0).round(), 0.0), |frame| match self.pick {
            Pick::Game(game) => widgets::logo(frame, showroom[game].info(), 38.0),
            Pick::Party => widgets::logo(frame, &revels::INFO, 38.0),
            pick => widgets::heading(frame, showroom.title(pick), 24.0),
        });

        for (side, pick) in self.on_show(showroom) {
            let place = side + slide;
            let size = (vec2(120.0, 90.0) * (1.0 - 0.6 * place.abs().min(1.0))).round() * 2.0;
            let center = vec2(240.0 + (place * 184.0).round(), 172.0 - (place.abs() * 38.0).round());
            let (screen, rim) = (Rect::around(center, size), |lit| {
                if side == 0.0 && self.extra.is_none() { lit } else { palette::STEEL }
            });
            match pick {
                Pick::Game(game) => {
                    widgets::monitor(frame, screen, &showroom[game], rim(showroom[game].info().colors[0]))
                }
                Pick::Party => revels::preview(frame, screen, rim(palette::MAGENTA), prompts.time),
                Pick::Shelf(shelf) => poster::draw(
                    frame,
                    screen,
                    showroom.title(pick),
                    showroom.cover(shelf),
                    &showroom.gallery,
                    rim(palette::CYAN),
                ),
            }
            if side != 0.0 && slide == 0.0 {
                let (before, after) = if side < 0.0 { ("◀ ", "") } else { ("", " ▶") };
                let title = showroom.title(pick);
                frame.text(
                    center + vec2(0.0, 46.0),
                    Pen::center(palette::WHITE).within(108.0),
                    format_args!("{before}{title}{after}"),
                );
            }
        }

        let is_list = match self.pick {
            Pick::Game(game) => {
                self.players_fact(frame);
                best_fact(frame, &showroom[game], scores);
                false
            }
            Pick::Party => {
                self.players_fact(frame);
                count_fact(frame, FACTS[1], showroom.offered().count() * showroom.party_laps, "Short rounds");
                false
            }
            Pick::Shelf(shelf) => {
                shelf_facts(frame, &showroom.shelves[shelf]);
                showroom.shelves[shelf].folder.is_some()
            }
        };
        widgets::big_button(
            frame,
            Rect::new(170.0, 274.0, 140.0, 28.0),
            if is_list { "Open" } else { "Play" },
            self.extra.is_none(),
            prompts.time,
        );
        widgets::button_row(
            frame,
            EXTRAS_Y,
            self.extras.iter().map(|&(label, _)| label),
            self.extra,
            prompts.time,
        );
        prompts.footer(frame, &[(Control::Up, "Move"), (Control::Start, "Choose")]);
    }

    fn players_fact(&self, frame: &mut Frame) {
        let (plate, count) = (FACTS[0], self.company.iter().filter(|&&is_in| is_in).count());
        frame.plate(plate, if count > 1 { palette::GOLD } else { palette::EDGE });
        match count {
            ..=1 => frame.text(plate.below_top(8.0), Pen::center(palette::MIST), "1-4 players"),
            _ => frame.text(
                plate.below_top(8.0),
                Pen::center(palette::GOLD),
                format_args!("{count} players in"),
            ),
        };
        for seat in Seat::ALL {
            let tint = Color::UNTINTED.faded(if count > 1 && !self.company[seat] { 0.25 } else { 1.0 });
            frame.tinted(
                badge::of(seat),
                plate.below_top(36.5) + vec2(seat.index() as f32 * 20.0 - 29.5, 0.0),
                tint,
            );
        }
    }
}

const FACTS: [Rect; 2] = [Rect::new(8.0, 208.0, 96.0, 58.0), Rect::new(376.0, 208.0, 96.0, 58.0)];

fn count_fact(frame: &mut Frame, plate: Rect, count: usize, what: &str) {
    frame.plate(plate, palette::EDGE);
    frame.text(plate.below_top(14.0), Pen::center(palette::GOLD).large().within(90.0), count);
    frame.text(plate.below_top(38.0), Pen::center(palette::MIST), what);
}

fn best_fact(frame: &mut Frame, chosen: &Exhibit, scores: &Scores) {
    let best = FACTS[1];
    frame.plate(best, palette::EDGE);
    frame.text(best.below_top(8.0), Pen::center(palette::MIST), "High score");
    if let Some(entry) = chosen.table(scores, chosen.setup.mode).first() {
        frame.text(best.below_top(22.0), Pen::center(palette::GOLD).large().within(90.0), entry.score);
        frame.text(best.below_top(43.0), Pen::center(palette::WHITE).within(90.0), &entry.initials);
    } else {
        frame.text(best.below_top(33.0), Pen::center(palette::GOLD), "Be the first");
    }
}

fn shelf_facts(frame: &mut Frame, shelf: &Shelf) {
    let [count, about] = FACTS;
    if shelf.folder.is_some() {
        count_fact(
            frame,
            count,
            shelf.entries.len(),
            if shelf.entries.len() == 1 { "Game" } else { "Games" },
        );
    }
    if !shelf.description.is_empty() {
        frame.plate(about, palette::EDGE);
        frame.paragraph(
            about.below_top(8.0),
            Pen::center(palette::MIST).within(90.0).lines(4),
            &shelf.description,
        );
    }
}
