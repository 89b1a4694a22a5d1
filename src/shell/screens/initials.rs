//! Signing a new score.

use crate::controls::{Binding, Key};
use crate::shell::matches::Summary;
use crate::shell::prelude::*;
use crate::shell::services::score_tables::NewScore;
use crate::shell::ui::score_table;
use crate::shell::ui::wheels::Wheels;

pub struct Initials {
    game: Summary,
    /// The first is being signed.
    unsigned: Vec<NewScore>,
    then_show_table: bool,
    wheels: Wheels,
}

impl Initials {
    pub fn new(game: Summary, unsigned: Vec<NewScore>, then_show_table: bool, cues: &mut Cues) -> Self {
        cues.play(&sounds::RECORD);
        cues.rumble(unsigned[0].seat, 0.5, 200);
        Self { game, unsigned, then_show_table, wheels: Wheels::default() }
    }
}

impl Screen for Initials {
    fn policy(&self) -> Policy {
        // It has its own time limit, after which it saves the letters.
        Policy { idle: Idle::Never, ..Policy::match_screen("initials") }
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        let NewScore { seat, score, .. } = self.unsigned[0];
        let spelt = self.wheels.tick(seat, presses.actions, services, &mut out.cues);
        let Some(initials) = spelt else { return Transition::Stay };
        let Summary { selection, ref setup, ref table, .. } = self.game;
        let place = services.scores.sign(table, score, &initials, out);
        match selection.game() {
            _ if self.unsigned.len() > 1 => {
                let rest = self.unsigned[1..].into();
                *self = Self::new(self.game.clone(), rest, self.then_show_table, &mut out.cues);
                Transition::NextPage
            }
            Some(game) if self.then_show_table => Transition::Replace(Route::Scores {
                game,
                mode: setup.mode,
                signed: Some((table.clone(), place)),
            }),
            _ => Transition::Pop(Answer::None),
        }
    }

    /// With others at the keyboard, or an encoder in a kiosk, letters are somebody's buttons.
    fn type_key(&mut self, key: Key, services: &Services, cues: &mut Cues) -> bool {
        let is_control =
            services.config().bindings.control(self.unsigned[0].seat, Binding::Key(key)).is_some();
        let is_alone = !services.settings().kiosk && self.game.status.people().count() == 1;
        is_alone && !is_control && self.wheels.type_key(key, cues)
    }

    fn draw(&self, frame: &mut Frame, _: &Services, prompts: &Prompts) {
        let NewScore { seat, period, place, score } = self.unsigned[0];
        widgets::logo(frame, self.game.info, 36.0);
        let rank = self.wheels.draw(frame, seat, prompts);
        frame.text(rank, Pen::center(palette::GOLD).huge(), score_table::ORDINALS[place]);
        frame.text(
            rank + vec2(0.0, 35.0),
            Pen::center(palette::MIST),
            if self.game.table.is_daily() { "Today" } else { period.name() },
        );
        frame.text(rank + vec2(0.0, 50.0), Pen::center(palette::WHITE).large().within(130.0), score);
    }
}
