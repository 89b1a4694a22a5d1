//! Browsing the score tables.

use crate::records::TableKey;
use crate::shell::prelude::*;
use crate::shell::ui::score_table;

pub struct ScoresScreen {
    game: usize,
    mode: Mode,
    /// The table that has just been signed, and the place in it. The settings may have changed since.
    signed: Option<(TableKey, Option<usize>)>,
    age: u32,
}

impl ScoresScreen {
    pub fn new(game: usize, mode: Mode, signed: Option<(TableKey, Option<usize>)>) -> Self {
        Self { game, mode, signed, age: 0 }
    }
}

impl Screen for ScoresScreen {
    fn policy(&self) -> Policy {
        Policy { shows_config_problem: false, ..Policy::menu("scores") }
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        // The rows slide in as `age` grows, so it is held until a new score is saved.
        self.age += u32::from(!services.is_saving || self.age > 0);
        let panel = score_table::panel(services.shape());
        for &(_, action) in presses.actions {
            let action = match action {
                Action::Click(at) if at.x < panel.x => Action::Move(Dir::Left),
                Action::Click(at) if at.x > panel.right() => Action::Move(Dir::Right),
                action => action,
            };
            match action {
                Action::Move(dir @ (Dir::Left | Dir::Right)) => {
                    let mode = step(self.mode as usize, dir, Mode::ALL.len());
                    let wraps = (mode < self.mode as usize) == (dir == Dir::Right);
                    *self = Self::new(
                        if wraps { services.catalogue.step(self.game, dir) } else { self.game },
                        Mode::ALL[mode],
                        None,
                    );
                    out.cues.play(&sounds::MOVE);
                }
                Action::Move(_) => {}
                Action::Confirm | Action::Click(_) | Action::Back | Action::Escape => {
                    out.cues.play(&sounds::BACK);
                    return Transition::Pop(Answer::Game(self.game));
                }
            }
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, services: &Services, prompts: &Prompts) {
        let demo = &services.catalogue[self.game];
        let (entries, place) = match &self.signed {
            Some((table, place)) => (services.scores.all().table(table), *place),
            None => (demo.table(services.scores.all(), self.mode), None),
        };
        score_table::draw(frame, demo.info(), self.mode, entries, place, self.age as f32);
        let panel = score_table::panel(frame.stage);
        for (x, arrow) in [(panel.x - 15.0, "◀"), (panel.right() + 15.0, "▶")] {
            frame.text(vec2(x, panel.center().y - 14.0), Pen::center(palette::GOLD).huge(), arrow);
        }
        prompts.footer(frame, &[(Control::Up, "Other tables"), (Control::Start, "Done")]);
    }
}
