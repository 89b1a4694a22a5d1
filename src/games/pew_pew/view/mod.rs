//! Drawing Pew Pew.

mod art;
mod fleet;
mod hud;
mod scenery;

pub use art::{LOGO, enemy_color};
pub use scenery::side_art;

use super::script::Scenery;
use super::{Course, PewPew};
use crate::kit::picture::Frame;

pub fn draw(game: &PewPew, frame: &mut Frame) {
    let (show, time) = (&game.show, game.show.flair.clock as f32 + frame.between);
    let ahead = if game.is_moving() { frame.between } else { 0.0 };
    let place = match &game.course {
        Course::Arcade(campaign) => campaign.stage().scenery,
        Course::Classic(_) => Scenery::Orbit,
    };
    scenery::draw(place, show.scroll + (1.0 + show.rush) * frame.between, show.rush, frame);
    frame.shifted(show.flair.shake.offset(frame), |frame| {
        fleet::enemies(&game.sky, ahead, time, frame);
        fleet::fireballs(&show.fireballs, time, frame);
        show.flair.particles.draw(frame);
        fleet::crew(&game.sky, ahead, time, frame);
        // Last of all, so that nothing hides it.
        fleet::fire(&game.sky, ahead, time, frame);
    });
    hud::draw(game, time, frame);
}
