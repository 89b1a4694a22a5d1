//! Composes the whole picture: the skyline, the screen on its stage, and what lies over it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Shell;
use super::screen::{Idle, Skyline};
use super::services::presence::WARNING_TICKS;
use super::ui::prompts::Prompts;
use super::ui::{skyline, wipe};
use crate::kit::prelude::*;

impl Shell {
    /// Draws on an empty frame that is at least as large as the stage.
    pub fn draw(&self, frame: &mut Frame) {
        if catch_unwind(AssertUnwindSafe(|| self.compose(frame))).is_err() {
            self.note_panic();
            frame.reset(frame.size());
        }
    }

    fn compose(&self, frame: &mut Frame) {
        let (services, settings) = (&self.services, self.services.settings());
        frame.wipes = self.wipes;
        frame.stage = self.stage();
        frame.reduce_motion = settings.reduce_motion;
        if self.is_blank() {
            return frame.backdrop(|frame| frame.fill(frame.bounds(), Color::hex(0)));
        }
        let policy = self.policy();
        let time = self.clock as f32 + frame.between;
        let seat = services.presence.latest_seat();
        let prompts = Prompts { panel: &services.panel, credits: &services.credits, seat, time };
        // Each page of attract mode stands a little apart from the last, so that no edge burns in.
        let drift = (vec2(ease::scatter(self.wipes), ease::scatter(!self.wipes)) * 5.0).floor() - 2.0;
        // A demo fills the screen, and moves enough by itself.
        let drift = if self.is_attracting() && policy.stage.is_none() { drift } else { Vec2::ZERO };
        let corner = frame.stage.corner_in(frame.size());
        frame.shifted(corner + drift, |frame| {
            match policy.skyline {
                Skyline::Moving => skyline::draw(frame, time, Some(&settings.name)),
                Skyline::Still => skyline::draw(frame, 0.0, Some(&settings.name)),
                Skyline::None => {}
            }
            self.stack.visible().iter().for_each(|screen| screen.draw(frame, services, &prompts));
            if policy.idle == Idle::Match && settings.kiosk {
                self.warn_if_abandoned(frame);
            }
            services.notices.draw_alert(frame);
        });
        // The first picture has no earlier one to wipe from.
        if self.wipes > 1 {
            wipe::draw(frame, self.wipe_age as f32 + frame.between);
        }
        let dim_for = settings.dim_ticks.and_then(|ticks| services.presence.idle_ticks().checked_sub(ticks));
        if let Some(ticks) = dim_for.filter(|_| self.is_attracting()) {
            frame.fill(frame.bounds(), Color::hex(0).faded(0.55 * ease::in_out(ticks as f32 / 300.0)));
        }
        if policy.shows_config_problem {
            services.notices.draw_config_problem(frame);
        }
        let area = self.stack.top().notice_area(services).map_or(frame.bounds(), |area| area.moved(corner));
        services.notices.draw(frame, area);
    }

    fn warn_if_abandoned(&self, frame: &mut Frame) {
        let presence = &self.services.presence;
        let Some(waited) = presence.idle_ticks().checked_sub(self.services.settings().idle_ticks) else {
            return;
        };
        let left = WARNING_TICKS.saturating_sub(waited).div_ceil(TICKS_PER_SECOND);
        let which = if presence.hears_only_worn() { "another" } else { "any" };
        let detail = format_args!("Press {which} button: {left}");
        frame.clipped(frame.stage.area(), |frame| {
            sign::banner(frame, waited as f32, palette::GOLD, "Still there?", detail)
        });
    }
}
