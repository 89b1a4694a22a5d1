//! The picture and the sound of Asteroids.

mod actors;
mod art;
mod effects;
mod hud;
mod outline;
mod scenery;

pub use art::LOGO;
pub use effects::TUNE;
pub use scenery::side_art;

use super::rules::Asteroids;
use super::rules::event::Event;
use super::rules::impact::BOUNTY;
use crate::kit::prelude::*;

#[derive(Default)]
pub struct AsteroidsView;

impl View<Asteroids> for AsteroidsView {
    fn react(&mut self, rules: &Asteroids, event: &Event, effects: &mut Effects) {
        effects::react(rules, event, effects);
    }

    fn animate(&mut self, rules: &Asteroids, timing: Timing, effects: &mut Effects) {
        if timing.has_moved {
            effects::animate(&rules.world, effects);
        }
    }

    fn draw(&self, scene: &Scene<Asteroids>, frame: &mut Frame) {
        let Asteroids { world, waves } = scene.rules;
        frame.backdrop(|frame| scenery::draw(world.tuning.arcade.then_some(waves.number), frame));
        frame.shifted(FIELD.corner() + scene.effects.shake.offset(frame), |frame| {
            if world.gravity > 0.0 {
                scenery::well(world.field.center(), world.gravity, scene.time, frame);
            }
            scene.effects.particles.draw(frame);
            actors::draw(world, scene.ahead, scene.time, frame);
        });
        picture::hud::strip(frame);
    }

    fn draw_gauge(scene: &Scene<Asteroids>, seat: Seat, area: Rect, frame: &mut Frame) {
        hud::gauge(&scene.rules.world, seat, area, frame);
    }

    fn draw_signs(&self, scene: &Scene<Asteroids>, frame: &mut Frame) {
        hud::draw(scene, frame);
    }

    fn intro(rules: &Asteroids, _: Round) -> Intro {
        let world = &rules.world;
        // High enough to leave a lone ship in sight.
        let center = STAGE.center() + vec2(0.0, world.roster.lone_seat().map_or(15.0, |_| -46.0));
        let title = if world.tuning.versus {
            format!("{BOUNTY} for each rival you shoot")
        } else {
            "Get ready".into()
        };
        Intro { center, title, detail: "◀ ▶ turn   ▲ thrust" }
    }
}
