//! Drawing Lights Off.

mod art;
mod building;
mod city;
mod hud;

pub use art::LOGO;
pub use city::side_art;

use super::LightsOff;
use super::layout::Site;
use crate::kit::Seat;
use crate::kit::picture::Frame;

pub fn draw(game: &LightsOff, frame: &mut Frame) {
    let (contest, time) = (&game.contest, game.show.flair.clock as f32 + frame.between);
    let buildings = || {
        Seat::filled(&contest.puzzles).filter_map(|(seat, puzzle)| {
            Some(building::Building { seat, puzzle, site: Site::of(seat, contest)?, game, time })
        })
    };
    frame.backdrop(|frame| {
        city::scenery(frame);
        buildings().for_each(|building| building.draw_walls(frame));
    });
    frame.shifted(game.show.flair.shake.offset(frame), |frame| {
        buildings().for_each(|building| building.draw_lamps(frame))
    });
    city::traffic(frame, time);
    game.show.flair.particles.draw(frame);
    buildings().for_each(|building| building.draw_signs(frame));
    hud::draw(game, frame);
}
