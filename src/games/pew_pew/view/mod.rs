//! The picture and the sound of Pew Pew.

mod actors;
mod art;
mod effects;
mod hud;
mod landmarks;
mod missiles;
mod scenery;
mod terrain;

pub use art::LOGO;
pub use effects::THEMES;

use super::rules::campaign::{Act, CLEARED_TICKS};
use super::rules::event::Event;
use super::rules::script::Scenery;
use super::rules::ship::LONGEST_CHAIN;
use super::rules::world::GROUND_SPEED;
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
        self.0.tick(&rules.world, &rules.course, timing.has_moved, effects);
    }

    fn draw(&self, scene: &Scene<PewPew>, frame: &mut Frame) {
        let (world, time) = (&scene.rules.world, scene.time);
        // Ships fly during the countdown too.
        let ahead = if scene.timing.phase == Phase::Countdown { frame.between } else { scene.ahead };
        // Only the ground shakes. What flies is finely shaded, and would flash.
        self.draw_below(scene, frame);
        hud::signs(scene, frame);
        missiles::draw(world, ahead, frame);
        scene.effects.particles.draw(frame);
        actors::enemies(world, scene.ahead, time, frame);
        actors::ships(world, ahead, time, frame);
        // Last of all, so that nothing hides it.
        actors::fire(world, scene.ahead, time, frame);
    }

    fn draw_gauge(scene: &Scene<PewPew>, seat: Seat, area: Rect, frame: &mut Frame) {
        if let (Some(ship), true) = (&scene.rules.world.ships[seat], scene.rules.world.arcade) {
            hud::gauge(seat, ship, area, frame);
        }
    }

    fn draw_signs(&self, scene: &Scene<PewPew>, frame: &mut Frame) {
        hud::readouts(scene, frame);
    }

    fn intro(rules: &PewPew, _: Round) -> Intro {
        match &rules.course {
            Course::Arcade(campaign) => {
                Intro { drop: -15.0, title: hud::title(campaign).to_string(), detail: &campaign.stage().name }
            }
            Course::Classic(_) => Intro { drop: 45.0, ..Intro::default() },
        }
    }

    fn mood(rules: &PewPew) -> Mood {
        let Course::Arcade(campaign) = &rules.course else { return Mood { chain: 1.0, ..Mood::default() } };
        let chain = rules.world.ships.iter().flatten().map(|ship| ship.chain).max().unwrap_or(1);
        Mood {
            theme: Some(&THEMES[campaign.stage().scenery as usize]),
            chain: (chain - 1) as f32 / (LONGEST_CHAIN - 1) as f32,
            has_boss: matches!(campaign.act, Act::Warning | Act::Boss(_)),
            ticks_left: None,
        }
    }
}

impl PewView {
    /// The ground and all that is on it. Between stages it sinks out of sight.
    fn draw_below(&self, scene: &Scene<PewPew>, frame: &mut Frame) {
        let Animation { craters, fallen, rush, .. } = &self.0;
        let (world, fallen) = (&scene.rules.world, fallen + (1.0 + rush) * frame.between);
        let Course::Arcade(campaign) = &scene.rules.course else {
            scenery::classic(frame);
            return scenery::stars(fallen, 0.0, 1.0, frame);
        };
        let (place, scroll) = (
            world.scenery,
            world.scroll + GROUND_SPEED * scene.ahead + scene.effects.shake.offset(frame).y.abs(),
        );
        scenery::ground(place, scroll, frame);
        if place != Scenery::Warp {
            craters
                .iter()
                .for_each(|&at| frame.sprite(art::CRATER.sprite(at.x as usize % 5), at + vec2(0.0, scroll)));
            actors::ground_targets(world, scene.ahead, scene.time, frame);
            actors::shadows(world, scene.ahead, scene.time, frame);
        }
        scenery::clouds(place, scroll, frame);
        let darkness = ease::in_out(match campaign.act {
            Act::Cleared => 1.0 - (CLEARED_TICKS - campaign.ticks.min(CLEARED_TICKS)) as f32 / 70.0,
            Act::Intro => 1.0 - campaign.ticks as f32 / 70.0,
            Act::Won => 1.0,
            _ => 0.0,
        });
        frame.fill(frame.stage.area(), palette::NIGHT.faded(darkness));
        if place == Scenery::Warp || darkness > 0.0 {
            scenery::stars(fallen, *rush, if place == Scenery::Warp { 1.0 } else { darkness }, frame);
        }
    }
}
