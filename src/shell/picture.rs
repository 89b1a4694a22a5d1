//! Composes the whole picture: scenery or bezel, the screen on its stage, and what lies over it.

use super::Shell;
use super::bout::Bout;
use super::decor::bezel::Bezel;
use super::decor::prompts::Prompts;
use super::decor::{skyline, wipe};
use super::flow::{Screen, WARNING_TICKS};
use crate::kit::picture::{Frame, STAGE, palette, sign, stage_corner};
use crate::kit::{Info, Mode, Seat, Status, TICKS_PER_SECOND};

impl Shell {
    /// Draws on an empty frame that is at least as large as the stage.
    pub fn draw(&self, frame: &mut Frame) {
        (frame.shot, frame.reduce_motion) = (self.shot, self.house.reduce_motion);
        let time = self.clock as f32 + frame.between;
        let prompts = Prompts { panel: &self.panel, till: &self.till, seat: self.latest_seat, time };

        frame.shifted(stage_corner(frame.size()), |frame| self.draw_screen(frame, &prompts));
        // The first picture has nothing to come from.
        if self.shot > 1 {
            wipe::draw(frame, self.age as f32 + frame.between);
        }
        self.notices.draw(frame);
    }

    fn draw_screen(&self, frame: &mut Frame, prompts: &Prompts) {
        let (name, exhibits, scores) = (self.house.name.as_str(), &self.exhibits, &self.scores);
        let bezel = |frame: &mut Frame, info: &Info, mode: Mode, status: Status, lined_up| {
            Bezel { name, info, mode, status, lined_up, prompts }.draw(frame);
        };
        let framed = |frame: &mut Frame, bout: &Bout, moving: bool| {
            bezel(
                frame,
                bout.info,
                bout.setup.mode,
                bout.session.status(),
                Seat::ALL.map(|seat| bout.is_lined_up(seat)),
            );
            frame.inset(STAGE, |stage| {
                stage.between = if moving { stage.between } else { 0.0 };
                bout.session.draw(stage);
            });
        };
        match &self.screen {
            Screen::Attract(attract) => {
                let exhibit = &exhibits[attract.game];
                if attract.is_demo() {
                    bezel(frame, exhibit.info(), exhibit.setup.mode, exhibit.demo().status(), [false; 4]);
                } else {
                    skyline::draw(frame, prompts.time, attract.featured().map(|_| name));
                }
                attract.draw(frame, name, exhibits, scores, prompts);
            }
            Screen::Select(select) => {
                skyline::draw(frame, prompts.time, Some(name));
                select.draw(frame, exhibits, scores, prompts);
            }
            Screen::Lobby(lobby) => {
                skyline::draw(frame, prompts.time, Some(name));
                lobby.draw(frame, exhibits[lobby.game].info(), prompts);
            }
            Screen::Play(play, bout) => {
                framed(frame, bout, !play.is_held());
                play.draw(frame, bout, self.age, prompts);
                self.warn_if_abandoned(frame);
            }
            Screen::Pause(pause, bout) => {
                framed(frame, bout, false);
                pause.draw(frame, bout, prompts);
                self.warn_if_abandoned(frame);
            }
            Screen::Results(results, bout) => {
                bezel(
                    frame,
                    bout.info,
                    bout.setup.mode,
                    bout.session.status(),
                    Seat::ALL.map(|seat| bout.is_lined_up(seat)),
                );
                results.draw(frame, bout, scores.table(&bout.table), prompts);
            }
            Screen::Initials(initials, bout) => {
                skyline::draw(frame, prompts.time, Some(name));
                initials.draw(frame, bout.info, prompts);
            }
            Screen::Table(table, _) => {
                skyline::draw(frame, prompts.time, Some(name));
                table.draw(frame, exhibits, scores, prompts);
            }
            Screen::InputTest(test) => {
                skyline::draw(frame, 0.0, Some(name));
                test.draw(frame, prompts);
            }
        }
    }

    fn warn_if_abandoned(&self, frame: &mut Frame) {
        if let Some(waited) = self.idle.checked_sub(self.house.idle_ticks).filter(|_| self.house.kiosk) {
            let left = WARNING_TICKS.saturating_sub(waited).div_ceil(TICKS_PER_SECOND);
            frame.clipped(STAGE, |frame| {
                sign::banner(
                    frame,
                    waited as f32,
                    palette::GOLD,
                    "Still there?",
                    format_args!("Press any button: {left}"),
                );
            });
        }
    }
}
