//! The pause menu, which also names any player whose pad has gone.

use crate::kit::picture::{Frame, Pen, Rect, STAGE, badge, palette};
use crate::kit::sound::Cues;
use crate::kit::{Control, PerSeat, Seat, vec2};
use crate::shell::bout::Bout;
use crate::shell::decor::prompts::Prompts;
use crate::shell::decor::widgets;
use crate::shell::menu::{Action, step};
use crate::shell::sounds;

/// Everyone is still steering and firing when a pause begins. That must choose nothing.
const DEAF_TICKS: u32 = 15;
const DEAF_TICKS_AFTER_LOSS: u32 = 45;
const LESSON_HEIGHT: f32 = 46.0;

#[derive(Clone, Copy)]
pub enum PauseChoice {
    Resume,
    Restart,
    Leave,
}

const CHOICES: [(&str, PauseChoice); 3] =
    [("Resume", PauseChoice::Resume), ("Restart", PauseChoice::Restart), ("Leave", PauseChoice::Leave)];

pub struct Pause {
    /// The players who are without the pad that they had.
    pub lost: PerSeat<bool>,
    cursor: usize,
    deaf_ticks: u32,
}

impl Default for Pause {
    fn default() -> Self {
        Self { lost: [false; 4], cursor: 0, deaf_ticks: DEAF_TICKS }
    }
}

impl Pause {
    pub fn for_lost_pad(seat: Seat) -> Self {
        Self { lost: Seat::ALL.map(|other| other == seat), cursor: 0, deaf_ticks: DEAF_TICKS_AFTER_LOSS }
    }

    pub fn tick(
        &mut self,
        actions: &[(Seat, Action)],
        playing: PerSeat<bool>,
        cues: &mut Cues,
    ) -> Option<PauseChoice> {
        self.deaf_ticks = self.deaf_ticks.saturating_sub(1);
        // A bystander must not end a paid match, unless its players are without their pads.
        let open_to_all = Seat::ALL.into_iter().all(|seat| !playing[seat] || self.lost[seat]);
        for &(seat, action) in actions {
            let choice = match action {
                Action::Escape => PauseChoice::Resume,
                _ if self.deaf_ticks > 0 => continue,
                Action::Move(_) | Action::Confirm | Action::Back if !playing[seat] && !open_to_all => {
                    continue;
                }
                Action::Back => PauseChoice::Resume,
                Action::Confirm => CHOICES[self.cursor].1,
                Action::Click(at) => {
                    match (0..CHOICES.len()).find(|&index| self.button(index).contains(at)) {
                        Some(index) => CHOICES[index].1,
                        None => continue,
                    }
                }
                Action::Move(dir) if dir.step().x != 0 => continue,
                Action::Move(dir) => {
                    self.cursor = step(self.cursor, dir, CHOICES.len());
                    cues.play(&sounds::MOVE);
                    continue;
                }
            };
            cues.play(&sounds::CONFIRM);
            return Some(choice);
        }
        None
    }

    /// The height that the news of lost pads takes.
    fn news_height(&self) -> f32 {
        match self.lost.iter().filter(|&&lost| lost).count() {
            0 => 0.0,
            lost => 20.0 * lost as f32 + 22.0,
        }
    }

    fn panel(&self) -> Rect {
        let news = self.news_height();
        Rect::around(
            STAGE.center() - vec2(0.0, 10.0),
            vec2(452.0, 196.0 + if news > 0.0 { news } else { LESSON_HEIGHT }),
        )
    }

    fn button(&self, index: usize) -> Rect {
        Rect::around(
            self.panel().below_top(72.0 + self.news_height() + 35.0 * index as f32),
            vec2(160.0, 28.0),
        )
    }

    pub fn draw(&self, frame: &mut Frame, bout: &Bout, prompts: &Prompts) {
        let (panel, news) = (self.panel(), self.news_height());
        frame.fill(STAGE, palette::NIGHT.faded(0.6));
        frame.fill(Rect::new(0.0, 338.0, STAGE.w, 22.0), palette::NIGHT);
        frame.plate(panel, bout.info.colors[0]);
        frame.text(panel.below_top(14.0), Pen::center(palette::WHITE).huge(), "Paused");
        for (row, seat) in Seat::ALL.into_iter().filter(|&seat| self.lost[seat]).enumerate() {
            let pen = Pen::center(seat.color().lighter(0.2)).large();
            let words = frame.text(
                panel.below_top(56.0 + 20.0 * row as f32) + vec2(9.0, 0.0),
                pen,
                format_args!("Player {}'s pad is out", seat.number()),
            );
            frame.sprite(badge::of(seat), words.corner() + vec2(-12.5, 7.5));
        }
        if news > 0.0 {
            frame.text(
                panel.below_top(news + 38.0),
                Pen::center(palette::MIST),
                "Plug it back in to keep the seat",
            );
        } else {
            for (lesson, line) in bout.info.how_to_play.iter().zip(0..) {
                frame.text(
                    panel.below_top(170.0 + 13.0 * line as f32),
                    Pen::center(palette::WHITE).within(panel.w - 12.0),
                    lesson,
                );
            }
        }
        for (index, (label, _)) in CHOICES.iter().enumerate() {
            widgets::big_button(frame, self.button(index), label, index == self.cursor, prompts.time);
        }
        prompts.card_row(
            frame,
            panel.below_top(panel.h - 24.0),
            prompts.seat,
            (bout.info.card)(bout.setup.mode),
        );
        prompts.footer(frame, &[(Control::Up, "Move"), (Control::Start, "Choose")]);
    }
}
