//! The picture and the sound of Snake.

mod actors;
mod art;
mod biome;
mod creatures;
mod effects;
mod hud;
mod scenery;

use super::rules::SnakeGame;
use super::rules::contest::{Goal, LONGEST_CHAIN};
use super::rules::event::Event;
use crate::kit::prelude::*;
use actors::Figure;

pub use art::LOGO;
pub use effects::TUNE;

#[derive(Default)]
pub struct SnakeView {
    /// When each seat last ate, for the bulge that travels down its body.
    ate_at: PerSeat<Option<u32>>,
}

impl View<SnakeGame> for SnakeView {
    fn react(&mut self, rules: &SnakeGame, event: &Event, effects: &mut Effects) {
        if let Event::Ate(seat, _) = *event {
            self.ate_at[seat] = Some(effects.clock);
        }
        effects::react(rules, event, effects);
    }

    fn animate(&mut self, rules: &SnakeGame, timing: Timing, effects: &mut Effects) {
        if timing.has_moved {
            effects::animate(rules, effects);
        }
    }

    fn draw(&self, scene: &Scene<SnakeGame>, frame: &mut Frame) {
        let (world, time) = (&scene.rules.world, scene.time);
        let board = scenery::board(world);
        let corner = board.area.corner();
        let zoom = board.cell_pixels / scenery::CELL_PIXELS;
        frame.backdrop(|frame| {
            frame.fill(frame.stage.area(), palette::NIGHT);
            scenery::rim(&world.level, board.area, frame);
            frame.clipped(board.area, |frame| {
                frame.zoomed(corner, zoom, |frame| scenery::ground(&world.level, frame))
            });
        });
        // The ground holds still, since its walls would flash.
        frame.clipped(board.area, |frame| {
            frame.zoomed(corner + scene.effects.shake.offset(frame), zoom, |frame| {
                if world.tuning.arcade {
                    scenery::weather(&world.level, time, frame);
                }
                world.food.iter().for_each(|food| actors::food(food, time, frame));
                Seat::filled(&world.eggs).for_each(|(seat, egg)| actors::egg(seat, egg, time, frame));
                let mut tail = None;
                for creature in &world.creatures {
                    tail = creatures::draw(creature, scene.ahead, time, frame)
                        .map(|places| (creature, places))
                        .or(tail);
                }
                for (seat, snake) in Seat::filled(&world.snakes) {
                    let is_crowned = world.tuning.arcade && scene.rules.roster.is_leading(seat);
                    let since_meal = self.ate_at[seat].map_or(f32::MAX, |at| time - at as f32);
                    actors::snake(
                        &Figure { seat, snake, world, ticks: scene.ahead, time, since_meal, is_crowned },
                        frame,
                    );
                }
                scenery::portals(&world.level, time, frame);
                if let Some((boss, places)) = tail {
                    creatures::mark_tail(boss, places, board.area.size() / zoom, frame);
                }
            });
        });
        scene.effects.particles.draw(frame);
    }

    fn draw_gauge(scene: &Scene<SnakeGame>, seat: Seat, area: Rect, frame: &mut Frame) {
        hud::gauge(scene.rules, seat, area, frame);
    }

    fn draw_signs(&self, scene: &Scene<SnakeGame>, frame: &mut Frame) {
        hud::readouts(scene, frame);
        hud::signs(scene, frame);
    }

    fn has_side_plates(rules: &SnakeGame) -> bool {
        !rules.world.tuning.arcade
    }

    fn is_active(rules: &SnakeGame, seat: Seat) -> bool {
        rules.world.snakes[seat].is_some()
    }

    fn intro(rules: &SnakeGame, round: Round) -> Intro {
        let detail = rules.world.level.name;
        match rules.contest.goal {
            Goal::Tour { .. } if rules.world.level.boss.is_some() => {
                Intro { drop: 0.0, title: detail.into(), detail: "Bite its green tail" }
            }
            Goal::Tour { .. } => {
                Intro { drop: 0.0, title: format!("Level {}", rules.contest.stage + 1), detail }
            }
            Goal::Battle { .. } => Intro { drop: 0.0, title: round.title(), detail },
            // A lone snake starts in the middle, and must not be hidden.
            Goal::Classic { lone } => Intro { drop: lone.map_or(-15.0, |_| -87.0), ..Intro::default() },
        }
    }

    fn mood(rules: &SnakeGame) -> Mood {
        let links = rules.contest.chains.iter().map(|chain| chain.links).max().unwrap_or(1);
        Mood {
            chain: if rules.world.tuning.arcade {
                (links - 1) as f32 / (LONGEST_CHAIN - 2) as f32
            } else {
                1.0
            },
            has_boss: rules.world.level.boss.is_some(),
            ticks_left: rules.contest.ticks_left(&rules.world),
            ..Mood::default()
        }
    }
}
