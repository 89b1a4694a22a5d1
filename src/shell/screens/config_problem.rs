//! What shows when the config file is broken and there is no earlier one to fall back on.

use crate::shell::prelude::*;

pub struct ConfigProblem;

impl Screen for ConfigProblem {
    fn policy(&self) -> Policy {
        Policy { role: Role::Locked, idle: Idle::Never, ..Policy::service("config-problem") }
    }

    fn tick(&mut self, _: Presses, _: &mut Services, _: &mut Output) -> Transition {
        Transition::Stay
    }

    fn notify(&mut self, news: &News, _: &mut Services, _: &mut Output) -> Transition {
        if let News::Config = news { Transition::Attract } else { Transition::Stay }
    }

    fn draw(&self, frame: &mut Frame, services: &Services, _: &Prompts) {
        let panel = frame.stage.area().grown(-12.0);
        frame.plate(panel, palette::RED);
        let pen = Pen::center(palette::RED.lighter(0.3)).large().within(panel.w - 8.0);
        frame.text(panel.below_top(14.0), pen, "The config file needs a fix");
        let mut y = panel.y + 46.0;
        for problem in services.notices.config_problems() {
            if y > panel.bottom() - 110.0 {
                frame.text(vec2(panel.x + 14.0, y), Pen::left(palette::MIST), "And more");
                break;
            }
            let pen = Pen::left(palette::WHITE).within(panel.w - 28.0);
            y += 8.0 + frame.paragraph(vec2(panel.x + 14.0, y), pen, problem);
        }
        let words = "Save the file, and the cabinet starts by itself";
        frame.text(panel.below_top(panel.h - 34.0), Pen::center(palette::GOLD), words);
        let words = "upright check-config names it, and lists every problem";
        frame.text(panel.below_top(panel.h - 20.0), Pen::center(palette::MIST), words);
    }
}
