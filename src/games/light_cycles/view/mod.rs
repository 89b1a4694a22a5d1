//! Drawing Light Cycles.

mod art;
mod field;
mod hud;
mod ribbon;
mod signs;

pub use art::{LOGO, side_art};

use super::show::Moment;
use super::{LightCycles, Phase};
use crate::kit::picture::{Frame, STAGE, palette};
use crate::kit::{Seat, Vec2};

const REPLAY_ZOOM: f32 = 2.0;

pub fn draw(game: &LightCycles, frame: &mut Frame) {
    frame.backdrop(|frame| frame.fill(STAGE, palette::NIGHT));
    let shake = game.show.flair.shake.offset(frame);
    let replayed =
        game.show.replayed(game.age as f32 + frame.between).filter(|_| game.phase == Phase::Replay);
    if let Some((moment, ticks)) = replayed {
        let camera = (STAGE.center() - game.show.focus * REPLAY_ZOOM)
            .clamp(STAGE.size() * (1.0 - REPLAY_ZOOM), Vec2::ZERO);
        frame.zoomed(camera.round(), REPLAY_ZOOM, |frame| {
            draw_arena(game, &moment, ticks, shake / REPLAY_ZOOM, frame)
        });
        signs::replay(game, frame);
    } else {
        let ticks = if game.phase == Phase::Riding { frame.between } else { 0.0 };
        draw_arena(game, &Moment::of(&game.round), ticks, shake, frame);
        hud::draw(game, frame);
        signs::draw(game, frame);
    }
}

fn draw_arena(game: &LightCycles, moment: &Moment, ticks: f32, shake: Vec2, frame: &mut Frame) {
    let (round, time) = (&game.round, game.show.flair.clock as f32 + frame.between);
    // Only the blocks and walls shake. Trails lie in stripes, which would flash.
    frame.backdrop(|frame| field::floor(&round.arena, frame));
    let riders = || {
        Seat::filled(&moment.poses)
            .filter_map(|(seat, pose)| Some((seat, pose, round.riders[seat].as_ref()?)))
    };
    for (seat, pose, rider) in riders() {
        ribbon::trail(seat, pose, &rider.trail, &round.arena, ticks, time, frame);
    }
    frame.shifted(shake, |frame| {
        field::blocks(&round.arena, frame);
        let warning = round.ring_warning().filter(|_| game.phase == Phase::Riding);
        field::walls(&round.arena, moment.rings, warning, frame);
        game.show.flair.particles.draw(frame);
    });
    for (seat, pose, _) in riders().filter(|(_, pose, _)| !pose.crashed) {
        ribbon::cycle(seat, pose, &round.arena, ticks, time, frame);
    }
}
