//! The kinds of lamp, and the shapes of building.

use serde::Deserialize;

use crate::kit::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lamp {
    Plain,
    Locked,
    Diagonal,
    Row,
    Column,
    Single,
    Ring,
    Far,
}

impl Lamp {
    pub const ALL: [Lamp; 8] = {
        use Lamp::*;
        [Plain, Locked, Diagonal, Row, Column, Single, Ring, Far]
    };

    /// Whether pressing it flips the lamp that is this far from it.
    pub fn flips(self, offset: Cell) -> bool {
        let Cell { x, y } = offset.abs();
        match self {
            Lamp::Plain => x + y <= 1,
            Lamp::Locked => false,
            Lamp::Diagonal => x == y && x <= 1,
            Lamp::Row => y == 0,
            Lamp::Column => x == 0,
            Lamp::Single => x + y == 0,
            Lamp::Ring => x.max(y) <= 1,
            Lamp::Far => x.min(y) == 0 && x + y != 1 && x + y <= 2,
        }
    }

    pub fn lesson(self) -> &'static str {
        [
            "A press flips a cross",
            "A lock flips only from next door",
            "An X flips its corners",
            "Arrows flip the whole row",
            "These flip the whole column",
            "A dot flips only itself",
            "A ring flips all around it",
            "This one reaches two away",
        ][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    #[default]
    Block,
    Steps,
    Towers,
    Arch,
    Cross,
    Courtyard,
    Corner,
}

impl Shape {
    pub const LESSON: &str = "A cross stops at the edge";

    pub fn has(self, at: Cell, size: Cell) -> bool {
        let inward = at.min(size - 1 - at);
        let is_middle = inward.cmpge((size - 1) / 2);
        match self {
            Shape::Block => true,
            Shape::Steps => inward.x + at.y >= (size.x - 1) / 2,
            Shape::Towers => !is_middle.x || at.y >= size.y / 2,
            Shape::Arch => !is_middle.x || at.y < size.y - 2,
            Shape::Cross => inward.max_element() > 0,
            Shape::Courtyard => !is_middle.all(),
            Shape::Corner => at.x < size.x - size.x / 2 || at.y >= size.y / 2,
        }
    }
}
