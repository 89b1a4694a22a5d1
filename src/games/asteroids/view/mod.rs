//! The picture and the sound of Asteroids.

mod actors;
mod art;
mod bodies;
mod effects;
mod grid;
mod hud;
mod outline;
mod scenery;

pub use art::LOGO;
pub use effects::THEMES;

use super::rules::Asteroids;
use super::rules::event::Event;
use super::rules::ship::{HIGHEST_MULTIPLIER, Ship};
use crate::kit::prelude::*;
use grid::Grid;

#[derive(Default)]
pub struct AsteroidsView {
    grid: Grid,
    /// How far the wind has carried its streaks.
    blown: Vec2,
}

impl View<Asteroids> for AsteroidsView {
    fn react(&mut self, rules: &Asteroids, event: &Event, effects: &mut Effects) {
        effects::react(rules, event, &mut self.grid, effects);
    }

    fn animate(&mut self, rules: &Asteroids, timing: Timing, effects: &mut Effects) {
        let world = &rules.world;
        self.grid.fit(world.field.size);
        if timing.has_moved {
            effects::animate(world, &mut self.grid, effects);
            self.grid.tick();
            self.blown += world.wind * 400.0;
        }
    }

    fn draw(&self, scene: &Scene<Asteroids>, frame: &mut Frame) {
        let Asteroids { world, waves } = scene.rules;
        let (sector, corner) = (world.tuning.arcade.then(|| waves.sector()), frame.stage.field().corner());
        frame.backdrop(|frame| scenery::draw(sector, frame));
        // Only the grid and the sparks shake. Bodies are finely shaded, and would flash.
        let shake = scene.effects.shake.offset(frame);
        frame.shifted(corner + shake, |frame| {
            sector.into_iter().for_each(|sector| self.grid.draw(scenery::SKIES[sector][0], frame))
        });
        hud::signs(scene, frame);
        frame.shifted(corner, |frame| {
            if world.gravity != 0.0 {
                scenery::well(world.field.center(), world.gravity, scene.time, frame);
            }
            if world.wind != Vec2::ZERO {
                scenery::wind(world.field.size, world.wind, self.blown, frame);
            }
            frame.shifted(shake, |frame| scene.effects.particles.draw(frame));
            actors::loot(world, scene.ahead, scene.time, frame);
            bodies::draw(scene, frame);
            actors::draw(world, scene.ahead, scene.time, frame);
        });
    }

    fn draw_gauge(scene: &Scene<Asteroids>, seat: Seat, area: Rect, frame: &mut Frame) {
        hud::gauge(&scene.rules.world, seat, area, frame);
    }

    fn draw_signs(&self, scene: &Scene<Asteroids>, frame: &mut Frame) {
        hud::readouts(scene, frame);
    }

    fn intro(rules: &Asteroids, _: Round) -> Intro {
        let world = &rules.world;
        let title = if world.tuning.versus { "The leader pays double" } else { "Get ready" };
        // High enough to leave a lone ship in sight.
        Intro {
            drop: world.roster.lone_seat().map_or(0.0, |_| -61.0),
            title: title.into(),
            detail: "◀ ▶ turn   ▲ thrust",
        }
    }

    fn mood(rules: &Asteroids) -> Mood {
        let Asteroids { world, waves } = rules;
        let multiplier = world.ships.iter().flatten().map(Ship::multiplier).max().unwrap_or(1);
        Mood {
            theme: Some(&THEMES[waves.sector() % THEMES.len()]),
            chain: (multiplier - 1) as f32 / (HIGHEST_MULTIPLIER - 5) as f32,
            has_boss: waves.boss(world).is_some(),
            ticks_left: None,
        }
    }
}
