//! Faces for the seats: a helmet for a person, and a robot for each skill.

use crate::kit::picture::{Art, Color, Frame, palette};
use crate::kit::{Player, Seat, Skill, Vec2};

static FACES: Art = Art::new(20, 20, |bitmap, index| {
    let name = Skill::NAMES.get(index / 4).unwrap_or(&"person");
    bitmap.stamp(crate::asset!("shell/avatars.txt"), name, Seat::ALL[index % 4].color());
});

/// An empty seat shows the shadow of a person.
pub fn draw(frame: &mut Frame, center: Vec2, seat: Seat, player: Option<Player>) {
    let face = if let Some(Player::Bot(skill)) = player { skill as usize } else { Skill::ALL.len() };
    let tint = if player.is_some() { Color::UNTINTED } else { palette::EDGE };
    frame.tinted(FACES.sprite(4 * face + seat.index()), center, tint);
}
