//! Composes the whole picture: scenery or bezel, the screen on its stage, and what lies over it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Shell;
use super::bout::Bout;
use super::decor::bezel::Bezel;
use super::decor::prompts::Prompts;
use super::decor::{skyline, wipe};
use super::flow::{Screen, WARNING_TICKS};
use super::screens::{draw_failure, interlude, waiting};
use crate::kit::picture::{Color, Frame, Pen, Rect, STAGE, ease, palette, sign, stage_corner};
use crate::kit::{Info, Mode, Seat, Status, TICKS_PER_SECOND, Vec2, vec2};

impl Shell {
    /// Draws on an empty frame that is at least as large as the stage.
    pub fn draw(&self, frame: &mut Frame) {
        if catch_unwind(AssertUnwindSafe(|| self.compose(frame))).is_err() {
            self.note_panic();
            frame.reset(frame.size());
        }
    }

    fn compose(&self, frame: &mut Frame) {
        (frame.shot, frame.reduce_motion) = (self.shot, self.house.reduce_motion);
        if self.is_blank() {
            return frame.backdrop(|frame| frame.fill(frame.bounds(), Color::hex(0)));
        }
        let time = self.clock as f32 + frame.between;
        let prompts = Prompts {
            panel: &self.panel,
            till: &self.till,
            seat: self.latest_seat,
            time,
            saving: self.saving,
        };
        let is_attract = self.is_attracting();
        // Each page of attract mode stands a little apart from the last, so that no edge burns in.
        let drift = if is_attract {
            (vec2(ease::scatter(self.shot), ease::scatter(!self.shot)) * 5.0).floor() - 2.0
        } else {
            Vec2::ZERO
        };
        frame.shifted(stage_corner(frame.size()) + drift, |frame| {
            self.draw_screen(frame, &prompts);
            self.guests.failure.iter().for_each(|(title, why, _)| draw_failure(frame, title, why));
        });
        // The first picture has nothing to come from.
        if self.shot > 1 {
            wipe::draw(frame, self.age as f32 + frame.between);
        }
        if let Some(over) =
            self.house.dim_ticks.and_then(|ticks| self.idle.checked_sub(ticks)).filter(|_| is_attract)
        {
            frame.fill(frame.bounds(), Color::hex(0).faded(0.55 * ease::in_out(over as f32 / 300.0)));
        }

        if let (
            Some(problem),
            Screen::Attract(_)
            | Screen::Select(_)
            | Screen::Browse(_)
            | Screen::Lobby(_)
            | Screen::InputTest(_),
        ) = (self.service.problems.first(), &self.screen)
        {
            let strip = Rect { h: 24.0, ..frame.bounds() };
            frame.fill(strip, palette::RED.darker(0.6));
            frame.text(
                strip.below_top(3.0),
                Pen::center(palette::GOLD),
                "The config file has a problem, so the last good settings are in use",
            );
            frame.text(strip.below_top(14.0), Pen::center(palette::WHITE).within(strip.w - 8.0), problem);
        }
        self.notices.draw(frame);
    }

    fn draw_screen(&self, frame: &mut Frame, prompts: &Prompts) {
        let (name, showroom, scores) = (self.house.name.as_str(), &self.showroom, &self.scores);
        let bezel = |frame: &mut Frame, info: &Info, mode: Mode, status: Status, lined_up| {
            Bezel { name, info, mode, status, lined_up, prompts }.draw(frame);
        };
        let framed = |frame: &mut Frame, bout: &Bout, moving: bool| {
            bezel(
                frame,
                bout.info,
                bout.setup.mode,
                bout.status(),
                Seat::ALL.map(|seat| bout.is_lined_up(seat)),
            );
            if let Some(party) = bout.interlude() {
                return interlude::draw(
                    frame,
                    party,
                    &showroom[party.game()],
                    &bout.session.status(),
                    prompts,
                );
            }
            frame.inset(STAGE, |stage| {
                stage.between = if moving { stage.between } else { 0.0 };
                bout.session.draw(stage);
            });
        };
        match &self.screen {
            Screen::Attract(attract) => {
                let exhibit = &showroom[attract.game];
                if attract.is_demo() {
                    bezel(frame, exhibit.info(), exhibit.setup.mode, exhibit.demo().status(), [false; 4]);
                } else {
                    skyline::draw(frame, prompts.time, (!attract.is_title()).then_some(name));
                }
                attract.draw(frame, &self.house, showroom, scores, prompts);
            }
            Screen::Select(select) => {
                skyline::draw(frame, prompts.time, Some(name));
                select.draw(frame, showroom, scores, prompts);
            }
            Screen::Browse(browse) => {
                skyline::draw(frame, prompts.time, Some(name));
                browse.draw(frame, &showroom.shelves[browse.shelf], &showroom.gallery, prompts);
            }
            Screen::External(_) => skyline::draw(frame, 0.0, Some(name)),
            Screen::Lobby(lobby) => {
                skyline::draw(frame, prompts.time, Some(name));
                lobby.draw(frame, showroom.info(lobby.bill), prompts);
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
                    bout.status(),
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
                table.draw(frame, showroom, scores, prompts);
            }
            Screen::InputTest(test) => {
                skyline::draw(frame, 0.0, Some(name));
                test.draw(frame, prompts);
            }
            Screen::Operator(operator) => {
                skyline::draw(frame, 0.0, Some(name));
                operator.draw(frame, prompts);
            }
            Screen::Keypad(keypad, _) => {
                skyline::draw(frame, 0.0, Some(name));
                keypad.draw(frame, prompts);
            }
            Screen::Remap(wizard) => {
                skyline::draw(frame, 0.0, Some(name));
                wizard.draw(frame);
            }
            Screen::ScreenTest(test) => test.draw(frame),
            Screen::Waiting => {
                skyline::draw(frame, 0.0, Some(name));
                waiting::draw(frame, &self.service.problems);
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
                    format_args!(
                        "Press {} button: {left}",
                        if self.presence.hears_only_chatter { "another" } else { "any" }
                    ),
                );
            });
        }
    }
}
