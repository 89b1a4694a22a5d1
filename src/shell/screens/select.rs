//! The picker: a carousel of games, each playing live, over a row of other choices.

use crate::kit::board::Dir;
use crate::kit::picture::{Frame, Pen, Rect, badge, ease, palette};
use crate::kit::sound::Cues;
use crate::kit::{Control, Seat, Vec2, vec2};
use crate::records::Scores;
use crate::shell::decor::prompts::Prompts;
use crate::shell::decor::widgets;
use crate::shell::menu::{Action, step};
use crate::shell::showroom::Showroom;
use crate::shell::sounds;

const SLIDE_TICKS: f32 = 12.0;
const EXTRAS_Y: f32 = 312.0;

#[derive(Clone, Copy)]
pub enum SelectChoice {
    Play(Seat),
    Scores,
    Settings,
    Quit,
    Back,
}

/// A kiosk offers only the first.
const EXTRAS: [(&str, SelectChoice); 3] = [
    ("High scores", SelectChoice::Scores),
    ("Settings", SelectChoice::Settings),
    ("Quit", SelectChoice::Quit),
];

pub struct Select {
    pub game: usize,
    extras: &'static [(&'static str, SelectChoice)],
    /// The highlighted extra, unless the carousel has the highlight.
    extra: Option<usize>,
    /// The way that the carousel last turned, and the ticks since.
    turned: (f32, u32),
}

impl Select {
    pub fn new(game: usize, kiosk: bool) -> Self {
        Self { game, extras: if kiosk { &EXTRAS[..1] } else { &EXTRAS }, extra: None, turned: (0.0, 0) }
    }

    pub fn tick(
        &mut self,
        actions: &[(Seat, Action)],
        showroom: &mut Showroom,
        cues: &mut Cues,
    ) -> Option<SelectChoice> {
        self.turned.1 = self.turned.1.saturating_add(1);
        for (_, game) in self.on_show(showroom) {
            showroom[game].tick(cues, false);
        }
        for &(seat, action) in actions {
            let action = if let Action::Click(at) = action { self.aim(at) } else { action };
            match (action, self.extra) {
                (Action::Click(_), _) => continue,
                (Action::Move(Dir::Up | Dir::Down), extra) => self.extra = extra.is_none().then_some(0),
                (Action::Move(dir), Some(extra)) => self.extra = Some(step(extra, dir, self.extras.len())),
                (Action::Move(dir), None) => {
                    self.game = showroom.step(self.game, dir);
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
    fn on_show(&self, showroom: &Showroom) -> impl Iterator<Item = (f32, usize)> + use<> {
        let sides = [
            (-1.0, showroom.step(self.game, Dir::Left)),
            (1.0, showroom.step(self.game, Dir::Right)),
            (0.0, self.game),
        ];
        sides.into_iter().skip(3 - showroom.offered().count().min(3))
    }

    pub fn draw(&self, frame: &mut Frame, showroom: &Showroom, scores: &Scores, prompts: &Prompts) {
        let (chosen, info) = (&showroom[self.game], showroom[self.game].info());
        let settled = ease::out((self.turned.1 as f32 + frame.between) / SLIDE_TICKS);
        let slide = if frame.reduce_motion { 0.0 } else { self.turned.0 * (1.0 - settled) };
        frame.shifted(vec2((slide * 60.0).round(), 0.0), |frame| widgets::logo(frame, info, 38.0));

        for (side, game) in self.on_show(showroom) {
            let place = side + slide;
            let size = (vec2(120.0, 90.0) * (1.0 - 0.6 * place.abs().min(1.0))).round() * 2.0;
            let center = vec2(240.0 + (place * 184.0).round(), 172.0 - (place.abs() * 38.0).round());
            let color = if side == 0.0 && self.extra.is_none() {
                showroom[game].info().colors[0]
            } else {
                palette::STEEL
            };
            widgets::monitor(frame, Rect::around(center, size), &showroom[game], color);
            if side != 0.0 && slide == 0.0 {
                let (before, after) = if side < 0.0 { ("◀ ", "") } else { ("", " ▶") };
                let title = showroom[game].info().title;
                frame.text(
                    center + vec2(0.0, 46.0),
                    Pen::center(palette::WHITE).within(108.0),
                    format_args!("{before}{title}{after}"),
                );
            }
        }

        let (players, best) = (Rect::new(8.0, 208.0, 96.0, 58.0), Rect::new(376.0, 208.0, 96.0, 58.0));
        frame.plate(players, palette::EDGE);
        frame.text(players.below_top(8.0), Pen::center(palette::MIST), "1-4 players");
        for seat in Seat::ALL {
            frame.sprite(
                badge::of(seat),
                players.below_top(36.5) + vec2(seat.index() as f32 * 20.0 - 29.5, 0.0),
            );
        }
        frame.plate(best, palette::EDGE);
        frame.text(best.below_top(8.0), Pen::center(palette::MIST), "High score");
        if let Some(entry) = chosen.table(scores, chosen.setup.mode).first() {
            frame.text(best.below_top(22.0), Pen::center(palette::GOLD).large().within(90.0), entry.score);
            frame.text(best.below_top(43.0), Pen::center(palette::WHITE).within(90.0), &entry.initials);
        } else {
            frame.text(best.below_top(33.0), Pen::center(palette::GOLD), "Be the first");
        }

        widgets::big_button(
            frame,
            Rect::new(170.0, 274.0, 140.0, 28.0),
            "Play",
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
}
