//! Drawing Asteroids.

mod art;
mod beam;
mod hud;
mod sky;
mod things;

pub use art::LOGO;
pub use sky::side_art;
pub use things::body_color;

use super::Asteroids;
use crate::kit::picture::{self, Frame};
use crate::kit::{Vec2, vec2};

/// Where the field's corner is on the stage.
pub const BELOW_SCORES: Vec2 = vec2(0.0, picture::hud::HEIGHT);

pub fn draw(game: &Asteroids, frame: &mut Frame) {
    let (space, time) = (&game.space, game.show.flair.clock as f32 + frame.between);
    let ahead = if game.is_moving() { frame.between } else { 0.0 };
    frame.backdrop(|frame| sky::draw(space.rules.arcade.then_some(game.waves.number), frame));
    frame.shifted(BELOW_SCORES + game.show.flair.shake.offset(frame), |frame| {
        if space.gravity > 0.0 {
            sky::well(space.gravity, time, frame);
        }
        game.show.flair.particles.draw(frame);
        things::draw(space, ahead, time, frame);
    });
    hud::scores(game, frame);
    hud::signs(game, time, frame);
}
