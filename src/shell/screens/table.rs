//! Browsing the score tables.

use crate::kit::board::Dir;
use crate::kit::picture::{Frame, Pen, palette};
use crate::kit::sound::Cues;
use crate::kit::{Control, Mode, Seat, vec2};
use crate::records::Scores;
use crate::shell::decor::prompts::Prompts;
use crate::shell::decor::score_table;
use crate::shell::exhibit::Exhibit;
use crate::shell::menu::{Action, step};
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
    pub fn tick(&mut self, actions: &[(Seat, Action)], games: usize, cues: &mut Cues) -> bool {
        self.age += 1;
        for &(_, action) in actions {
            let action = match action {
                Action::Click(at) if at.x < 76.0 => Action::Move(Dir::Left),
                Action::Click(at) if at.x > 404.0 => Action::Move(Dir::Right),
                action => action,
            };
            match action {
                Action::Move(dir @ (Dir::Left | Dir::Right)) => {
                    let modes = Mode::ALL.len();
                    let page = step(self.game * modes + self.mode as usize, dir, games * modes);
                    *self = Self::new(page / modes, Mode::ALL[page % modes], None);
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

    pub fn draw(&self, frame: &mut Frame, exhibits: &[Exhibit], scores: &Scores, prompts: &Prompts) {
        let (exhibit, age) = (&exhibits[self.game], self.age as f32 + frame.between);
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
