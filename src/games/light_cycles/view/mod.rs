//! The picture and the sound of Light Cycles.

mod actors;
mod art;
mod effects;
mod floor;
mod hud;
mod scenery;
mod things;

use super::rules::LightCycles;
use super::rules::event::Event;
use super::rules::ladder::Habit;
use crate::kit::prelude::*;

pub use art::LOGO;
pub use effects::TUNE;

#[derive(Default)]
pub struct CyclesView;

impl View<LightCycles> for CyclesView {
    fn react(&mut self, rules: &LightCycles, event: &Event, effects: &mut Effects) {
        effects::react(rules, *event, effects);
    }

    fn animate(&mut self, rules: &LightCycles, timing: Timing, effects: &mut Effects) {
        effects::animate(rules, timing, effects);
    }

    fn draw(&self, scene: &Scene<LightCycles>, frame: &mut Frame) {
        let world = &scene.rules.world;
        frame.backdrop(|frame| {
            frame.fill(frame.stage.area(), palette::NIGHT);
            scenery::floor(world, frame);
            things::draw_fixed(world, frame);
        });
        things::draw_low(world, scene.time, frame);
        Seat::filled(&world.riders).for_each(|(seat, rider)| actors::trail(scene, seat, rider, frame));
        // Only the blocks and walls shake. Trails lie in stripes, which would flash.
        frame.shifted(scene.effects.shake.offset(frame), |frame| {
            scenery::blocks(world, frame);
            things::draw_high(world, scene.ahead, scene.time, frame);
            scenery::walls(
                world,
                world.ring_warning().filter(|_| scene.timing.phase == Phase::Playing),
                frame,
            );
            scene.effects.particles.draw(frame);
        });
        world.riding().for_each(|(seat, rider)| actors::lights(scene, seat, rider, frame));
        // Where cycles overlap, a player's shows over a rival's on the ladder.
        for is_rival in [true, false] {
            let riders = world.riding().filter(|&(seat, _)| scene.rules.roster.rivals[seat] == is_rival);
            riders.for_each(|(seat, rider)| actors::cycle(scene, seat, rider, frame));
        }
    }

    fn draw_gauge(scene: &Scene<LightCycles>, seat: Seat, area: Rect, frame: &mut Frame) {
        hud::gauge(&scene.rules.world, seat, area, frame);
    }

    fn draw_signs(&self, scene: &Scene<LightCycles>, frame: &mut Frame) {
        hud::draw(scene, frame);
    }

    fn has_side_plates(rules: &LightCycles) -> bool {
        !rules.world.tuning.arcade
    }

    fn is_active(rules: &LightCycles, seat: Seat) -> bool {
        rules.world.is_riding(seat)
    }

    fn rival_name(rules: &LightCycles, seat: Seat) -> Option<&'static str> {
        Some(rules.world.riders[seat].as_ref()?.habit?.champion())
    }

    fn intro(rules: &LightCycles, round: Round) -> Intro {
        let title = rules.progress().unwrap_or_else(|| round.title());
        let habit = rules.world.riding().find_map(|(_, rider)| rider.habit);
        Intro { drop: 0.0, title, detail: habit.map_or(rules.world.arena.name, Habit::warning) }
    }

    /// The tune builds as the riders thin out.
    fn mood(rules: &LightCycles) -> Mood {
        Mood { chain: 1.0 - (rules.world.riding().count() as f32 - 2.0) / 3.0, ..Mood::default() }
    }
}
