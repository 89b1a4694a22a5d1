//! The picture and the sound of Lights Off.

mod actors;
mod art;
mod effects;
mod hud;
mod scenery;

use super::rules::LightsOff;
use super::rules::event::Event;
use super::rules::layout::{Site, street, terrace};
use super::rules::world::{Contest, LONGEST_STREAK};
use crate::kit::prelude::*;
use actors::Building;
use effects::Shine;

pub use art::LOGO;
pub use effects::TUNE;

pub const THE_RULE: &str = "A press flips one window and the four beside it.";

#[derive(Default)]
pub struct LightsView {
    windows: PerSeat<Vec<Shine>>,
}

impl View<LightsOff> for LightsView {
    fn react(&mut self, rules: &LightsOff, event: &Event, effects: &mut Effects) {
        effects::react(&rules.world, *event, effects);
    }

    fn animate(&mut self, rules: &LightsOff, timing: Timing, effects: &mut Effects) {
        // Boards stay dark until the match begins, so that nobody can study theirs early.
        for (seat, puzzle) in Seat::filled(&rules.world.puzzles).filter(|_| timing.phase != Phase::Countdown)
        {
            effects::shine(&mut self.windows[seat], puzzle);
        }
        if timing.has_moved {
            effects::sound(&rules.world, timing.outcome, &mut effects.cues);
        }
    }

    fn draw(&self, scene: &Scene<LightsOff>, frame: &mut Frame) {
        let world = &scene.rules.world;
        let buildings = Seat::filled(&world.puzzles).filter_map(|(seat, puzzle)| {
            Some(Building { seat, puzzle, site: Site::of(seat, world)?, world, time: scene.time })
        });
        frame.backdrop(|frame| {
            scenery::draw(frame, street(world.stage), terrace(world));
            buildings.clone().for_each(|building| building.draw_walls(frame));
        });
        frame.shifted(scene.effects.shake.offset(frame), |frame| {
            buildings.clone().for_each(|building| building.draw_lamps(&self.windows[building.seat], frame))
        });
        scenery::traffic(frame, street(world.stage), scene.time);
        scene.effects.particles.draw(frame);
        buildings.for_each(|building| building.draw_signs(scene.timing, frame));
    }

    fn draw_gauge(scene: &Scene<LightsOff>, seat: Seat, area: Rect, frame: &mut Frame) {
        let world = &scene.rules.world;
        frame.meter(area, world.boards_done(seat) as f32 / world.deck.len() as f32, seat.color());
    }

    fn draw_signs(&self, scene: &Scene<LightsOff>, frame: &mut Frame) {
        hud::draw(scene, frame);
    }

    fn intro(rules: &LightsOff, _: Round) -> Intro {
        let title = match rules.world.contest {
            Contest::Race { .. } => format!("First to darken {}", rules.world.deck.len()),
            Contest::Run { .. } | Contest::Classic => "Put out every light".into(),
        };
        Intro { drop: 0.0, title, detail: THE_RULE }
    }

    fn mood(rules: &LightsOff) -> Mood {
        let world = &rules.world;
        let chain = match world.contest {
            Contest::Run { streak, .. } => streak as f32 / LONGEST_STREAK as f32,
            _ => (world.boards.into_iter().max().unwrap_or(0) + 1) as f32 / world.deck.len() as f32,
        };
        Mood { chain, ticks_left: world.clock(), ..Mood::default() }
    }
}
