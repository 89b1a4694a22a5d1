//! Which tune goes with each screen, and how loud.

use super::flow::Screen;
use super::{Music, Shell, sounds};

impl Shell {
    pub(super) fn music(&self) -> Music {
        let menu =
            Music { tune: Some(&sounds::TUNE), tune_level: 1.0, level: self.house.level(self.hour, false) };
        match &self.screen {
            Screen::Attract(attract) => {
                let tune = attract
                    .featured()
                    .map(|game| &self.showroom[game])
                    .map_or(menu.tune, |exhibit| (exhibit.info().tune)(exhibit.setup.mode));
                Music {
                    tune,
                    level: if self.is_blank() { 0.0 } else { self.house.level(self.hour, true) },
                    ..menu
                }
            }
            Screen::Play(_, bout) => Music { tune: (bout.info.tune)(bout.setup.mode), ..menu },
            Screen::Pause(_, bout) => {
                Music { tune: (bout.info.tune)(bout.setup.mode), tune_level: 0.3, ..menu }
            }
            Screen::Results(results, _) if results.is_fanfare() => Music { tune: None, ..menu },
            Screen::Operator(operator) => Music { tune: operator.tune, ..menu },
            Screen::InputTest(_)
            | Screen::Keypad(..)
            | Screen::Remap(_)
            | Screen::ScreenTest(_)
            | Screen::Waiting
            | Screen::External(_) => Music { tune: None, ..menu },
            _ => menu,
        }
    }
}
