//! Faces and names for the seats: a helmet for a person, and a robot for each skill.

use std::fmt;

use glam::Vec2;

use super::{Art, Color, Frame, palette};
use crate::kit::{PerSeat, Player, Seat, Skill};

static FACES: Art = Art::new(20, 20, |bitmap, index| {
    let name = Skill::NAMES.get(index / 4).unwrap_or(&"person");
    bitmap.stamp(crate::asset!("avatars.txt"), name, Seat::ALL[index % 4].color());
});

/// An empty seat shows the shadow of a person.
pub fn draw(frame: &mut Frame, center: Vec2, seat: Seat, player: Option<Player>) {
    let face = if let Some(Player::Bot(skill)) = player { skill as usize } else { Skill::ALL.len() };
    let tint = if player.is_some() { Color::UNTINTED } else { palette::EDGE };
    frame.tinted(FACES.sprite(4 * face + seat.index()), center, tint);
}

/// What a seat's player is called. A robot adds its number only when it has a twin.
pub fn name(players: PerSeat<Option<Player>>, seat: Seat) -> Name {
    let has_twin = players.iter().filter(|&&other| other == players[seat]).count() > 1;
    match players[seat] {
        Some(Player::Bot(skill)) => Name(skill.nickname(), has_twin.then_some(seat)),
        _ => Name("Player", Some(seat)),
    }
}

pub fn team_name(seat: Seat) -> &'static str {
    ["1 and 2", "3 and 4"][seat.index() / 2]
}

#[derive(Clone, Copy)]
pub struct Name(&'static str, Option<Seat>);

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)?;
        self.1.map_or(Ok(()), |seat| write!(f, " {}", seat.number()))
    }
}
