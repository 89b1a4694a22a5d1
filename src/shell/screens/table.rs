//! Browsing the score tables.

use crate::kit::board::Dir;
use crate::kit::picture::{Frame, Pen, palette};
use crate::kit::sound::Cues;
use crate::kit::{Control, Mode, Seat, vec2};
use crate::records::Scores;
use crate::shell::decor::prompts::Prompts;
use crate::shell::decor::score_table;
use crate::shell::menu::{Action, step};
use crate::shell::showroom::Showroom;
use crate::shell::sounds;

pub struct Table {
    pub game: usize,
    mode: Mode,
    /// The place that has just been signed.
    fresh: Option<usize>,
    age: u32,
}

impl Table {
    pub fn new(game: usize, mode: Mode, fresh: Option<usize>) -> Self {
        Self { game, mode, fresh, age: 0 }
    }

    /// Returns whether the reader is done.
    pub fn tick(
        &mut self,
        actions: &[(Seat, Action)],
        showroom: &Showroom,
        saving: bool,
        cues: &mut Cues,
    ) -> bool {
        // The rows come in with age, and so not before a new one is safe.
        self.age += u32::from(!saving || self.age > 0);
        for &(_, action) in actions {
            let action = match action {
                Action::Click(at) if at.x < 76.0 => Action::Move(Dir::Left),
                Action::Click(at) if at.x > 404.0 => Action::Move(Dir::Right),
                action => action,
            };
            match action {
                Action::Move(dir @ (Dir::Left | Dir::Right)) => {
                    let mode = step(self.mode as usize, dir, Mode::ALL.len());
                    let wraps = (mode < self.mode as usize) == (dir == Dir::Right);
                    *self = Self::new(
                        if wraps { showroom.step(self.game, dir) } else { self.game },
                        Mode::ALL[mode],
                        None,
                    );
                    cues.play(&sounds::MOVE);
                }
                Action::Move(_) => {}
                Action::Confirm | Action::Click(_) | Action::Back | Action::Escape => {
                    cues.play(&sounds::BACK);
                    return true;
                }
            }
        }
        false
    }

    pub fn draw(&self, frame: &mut Frame, showroom: &Showroom, scores: &Scores, prompts: &Prompts) {
        let (exhibit, age) = (&showroom[self.game], self.age as f32);
        score_table::draw(
            frame,
            exhibit.info(),
            self.mode,
            exhibit.table(scores, self.mode),
            self.fresh,
            age,
        );
        for (x, arrow) in [(48.0, "◀"), (432.0, "▶")] {
            frame.text(vec2(x, 180.0), Pen::center(palette::GOLD).huge(), arrow);
        }
        prompts.footer(frame, &[(Control::Up, "Other tables"), (Control::Start, "Done")]);
    }
}
