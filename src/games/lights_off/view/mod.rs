//! The picture and the sound of Lights Off.

mod actors;
mod art;
mod effects;
mod hud;
mod scenery;
mod skyline;
mod twists;

use super::rules::LightsOff;
use super::rules::event::{Change, Event};
use super::rules::layout::{Site, street, terrace};
use super::rules::world::{BOARDS_PER_SKYLINE, Contest, LONGEST_STREAK};
use crate::kit::prelude::*;
use actors::Building;
use effects::Shine;

pub use art::LOGO;
pub use effects::TUNE;

pub const THE_RULE: &str = "A press flips one window and the four beside it.";

const BLACKOUT_WIDTH: f32 = 420.0;
const BLACKOUT_SPEED: f32 = 14.0;

#[derive(Default)]
pub struct LightsView {
    windows: PerSeat<Vec<Shine>>,
    /// The leading edge of the blackout, while there is one.
    blackout: Option<f32>,
    /// How many boards along the track each car is.
    cars: PerSeat<f32>,
}

impl View<LightsOff> for LightsView {
    fn react(&mut self, rules: &LightsOff, event: &Event, effects: &mut Effects) {
        if event.what == Change::Solved {
            self.blackout.get_or_insert(0.0);
        }
        effects::react(&rules.world, *event, effects);
    }

    fn animate(&mut self, rules: &LightsOff, timing: Timing, effects: &mut Effects) {
        // Boards stay dark until the match begins, so that nobody can study theirs early.
        for (seat, puzzle) in Seat::filled(&rules.world.puzzles).filter(|_| timing.phase != Phase::Countdown)
        {
            effects::shine(&mut self.windows[seat], puzzle);
            let done = 1.0 - (puzzle.solution().count_ones() as f32 / puzzle.par.max(1) as f32).min(1.0);
            self.cars[seat] += 0.1 * (rules.world.boards[seat] as f32 + done - self.cars[seat]);
        }
        self.blackout = self
            .blackout
            .map(|edge| edge + BLACKOUT_SPEED)
            .filter(|edge| edge - BLACKOUT_WIDTH < rules.world.stage.size().x);
        if timing.has_moved {
            effects::sound(&rules.world, timing.outcome, &mut effects.cues);
        }
    }

    fn draw(&self, scene: &Scene<LightsOff>, frame: &mut Frame) {
        let world = &scene.rules.world;
        let buildings = Seat::filled(&world.puzzles).filter_map(|(seat, puzzle)| {
            Some(Building { seat, puzzle, site: Site::of(seat, world)?, world, time: scene.time })
        });
        let (street, is_race) = (street(world), matches!(world.contest, Contest::Race { .. }));
        // It moves in steps, since each one paints the backdrop again.
        let edge = self.blackout.map_or(0.0, |edge| edge - edge % (3.0 * BLACKOUT_SPEED));
        frame.backdrop(|frame| {
            skyline::draw(
                world.furthest() / BOARDS_PER_SKYLINE,
                street,
                &(edge - BLACKOUT_WIDTH..edge),
                frame,
            );
            scenery::draw(frame, street, terrace(world));
            if is_race {
                scenery::track(frame, street, world.deck.len());
            }
            buildings.clone().for_each(|building| building.draw_walls(frame));
        });
        frame.shifted(scene.effects.shake.offset(frame), |frame| {
            buildings.clone().for_each(|building| building.draw_lamps(&self.windows[building.seat], frame))
        });
        if is_race {
            world.roster.seats().for_each(|seat| {
                scenery::racer(frame, street, seat, self.cars[seat] / world.deck.len() as f32)
            });
        } else {
            scenery::traffic(frame, street, scene.time);
        }
        twists::draw_fog(world.twists, scene.time, frame);
        buildings.clone().for_each(|building| {
            twists::draw_marks(building.puzzle, &building.site, world.twists, scene.time, frame)
        });
        scene.effects.particles.draw(frame);
        buildings.for_each(|building| building.draw_signs(scene.timing, frame));
    }

    fn draw_gauge(scene: &Scene<LightsOff>, seat: Seat, area: Rect, frame: &mut Frame) {
        let world = &scene.rules.world;
        let mut area = area;
        if let Contest::Run { streak: streak @ 1.., .. } = world.contest {
            area.w -= 4.0
                + frame
                    .text(
                        vec2(area.right(), area.y - 2.0),
                        Pen::right(palette::GOLD),
                        format_args!("★{streak}"),
                    )
                    .w;
        }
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
            _ => (world.furthest() + 1) as f32 / world.deck.len() as f32,
        };
        Mood { chain, ticks_left: world.clock(), ..Mood::default() }
    }
}
