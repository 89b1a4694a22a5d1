//! The cabinet's colours: neon on deep blue-black.

use super::Color;
use crate::kit::seat::Seat;

pub const BLACK: Color = Color::hex(0x020209);
pub const NIGHT: Color = Color::DARKEST;
pub const DEEP: Color = Color::hex(0x0E1033);
pub const PANEL: Color = Color::hex(0x181C4E);
pub const EDGE: Color = Color::hex(0x2E378A);
pub const STEEL: Color = Color::hex(0x6674C8);
pub const MIST: Color = Color::hex(0xA9B6EC);
pub const WHITE: Color = Color::hex(0xF6F8FF);

pub const CYAN: Color = Color::hex(0x2DE8E6);
pub const AZURE: Color = Color::hex(0x2A6BFF);
pub const VIOLET: Color = Color::hex(0x7C3DFF);
pub const MAGENTA: Color = Color::hex(0xFF3C9E);
pub const RED: Color = Color::hex(0xFF3048);
pub const ORANGE: Color = Color::hex(0xFF8A2B);
pub const GOLD: Color = Color::hex(0xFFCF40);
pub const GREEN: Color = Color::hex(0x4BF08A);

/// Distinct under all three kinds of colour blindness.
pub const PLAYERS: [Color; 4] =
    [Color::hex(0x56B4E9), Color::hex(0xF0E442), Color::hex(0xD55E00), Color::hex(0xCC79A7)];

impl Seat {
    pub const fn color(self) -> Color {
        PLAYERS[self.index()]
    }
}
