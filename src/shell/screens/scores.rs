//! Browsing the score tables.

use crate::records::{Period, TableKey};
use crate::shell::prelude::*;
use crate::shell::ui::score_table;

pub struct ScoresScreen {
    game: usize,
    mode: Mode,
    period: Period,
    /// The table that has just been signed, and the place in it. The settings may have changed since.
    signed: Option<(TableKey, Option<usize>)>,
    age: u32,
}

impl ScoresScreen {
    pub fn new(
        game: usize,
        mode: Mode,
        signed: Option<(TableKey, Option<usize>)>,
        services: &Services,
    ) -> Self {
        let rank = signed.as_ref().and_then(|(table, place)| services.scores.rank(table, (*place)?));
        Self { game, mode, period: rank.map_or(Period::AllTime, |(period, _)| period), signed, age: 0 }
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
                Action::Click(at) if (panel.y..panel.y + 30.0).contains(&at.y) => Action::Move(Dir::Down),
                action => action,
            };
            match action {
                Action::Move(dir @ (Dir::Left | Dir::Right)) => {
                    let mode = step(self.mode as usize, dir, Mode::ALL.len());
                    let wraps = (mode < self.mode as usize) == (dir == Dir::Right);
                    let game = if wraps { services.catalogue.step(self.game, dir) } else { self.game };
                    *self = Self { game, mode: Mode::ALL[mode], period: self.period, signed: None, age: 0 };
                    out.cues.play(&sounds::MOVE);
                }
                Action::Move(dir) => {
                    self.period = Period::ALL[step(self.period as usize, dir, Period::ALL.len())];
                    self.age = 0;
                    out.cues.play(&sounds::MOVE);
                }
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
        let (key, fresh) =
            self.signed.as_ref().map_or((demo.table(self.mode), None), |(table, place)| (table, *place));
        let table = score_table::Table { info: demo.info(), key, period: self.period, fresh };
        score_table::draw(frame, &table, &services.scores, self.age as f32);
        let panel = score_table::panel(frame.stage);
        if !key.is_daily() {
            frame.text(
                panel.below_top(panel.h + 5.0),
                Pen::center(palette::GOLD),
                "▲▼ All time, this week, today",
            );
        }
        for (x, arrow) in [(panel.x - 15.0, "◀"), (panel.right() + 15.0, "▶")] {
            frame.text(vec2(x, panel.center().y - 14.0), Pen::center(palette::GOLD).huge(), arrow);
        }
        prompts.footer(frame, &[(Control::Up, "Other tables"), (Control::Start, "Done")]);
    }
}
