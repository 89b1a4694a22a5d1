//! The picture and the sound of Pew Pew.

mod actors;
mod art;
mod effects;
mod hud;
mod scenery;

pub use art::LOGO;
pub use effects::TUNE;
pub use scenery::side_art;

use super::rules::event::Event;
use super::rules::script::Scenery;
use super::rules::{Course, PewPew};
use crate::kit::prelude::*;
use effects::Animation;

#[derive(Default)]
pub struct PewView(Animation);

impl View<PewPew> for PewView {
    fn react(&mut self, rules: &PewPew, event: &Event, effects: &mut Effects) {
        self.0.react(&rules.world, *event, effects);
    }

    fn animate(&mut self, rules: &PewPew, timing: Timing, effects: &mut Effects) {
        self.0.tick(&rules.course, timing.has_moved, effects);
    }

    fn draw(&self, scene: &Scene<PewPew>, frame: &mut Frame) {
        let Animation { fireballs, scroll, rush, .. } = &self.0;
        let (world, time) = (&scene.rules.world, scene.time);
        // Ships fly during the countdown too.
        let ahead = if scene.timing.phase == Phase::Countdown { frame.between } else { scene.ahead };
        let place = match &scene.rules.course {
            Course::Arcade(campaign) => campaign.stage().scenery,
            Course::Classic(_) => Scenery::Orbit,
        };
        scenery::draw(place, scroll + (1.0 + rush) * frame.between, *rush, frame);
        frame.shifted(scene.effects.shake.offset(frame), |frame| {
            actors::enemies(world, ahead, time, frame);
            actors::fireballs(fireballs, time, frame);
            scene.effects.particles.draw(frame);
            actors::players_in(world, ahead, time, frame);
            // Last of all, so that nothing hides it.
            actors::fire(world, ahead, time, frame);
        });
        picture::hud::strip(frame);
    }

    fn draw_gauge(scene: &Scene<PewPew>, seat: Seat, area: Rect, frame: &mut Frame) {
        if let (Some(ship), true) = (&scene.rules.world.ships[seat], scene.rules.world.arcade) {
            hud::gauge(ship, area, frame);
        }
    }

    fn draw_signs(&self, scene: &Scene<PewPew>, frame: &mut Frame) {
        hud::draw(scene, frame);
    }

    fn intro(rules: &PewPew, _: Round) -> Intro {
        let center = STAGE.center();
        match &rules.course {
            Course::Arcade(campaign) => {
                Intro { center, title: hud::title(campaign).to_string(), detail: &campaign.stage().name }
            }
            Course::Classic(_) => {
                Intro { center: center + vec2(0.0, 60.0), title: String::new(), detail: "" }
            }
        }
    }
}
