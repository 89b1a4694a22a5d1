//! Places and directions on a grid.

/// A column and a row, counted from 0 at the top left.
pub type Cell = glam::IVec2;

pub const fn cell(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    /// Clockwise.
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

    pub const fn step(self) -> Cell {
        [cell(0, -1), cell(1, 0), cell(0, 1), cell(-1, 0)][self as usize]
    }

    pub fn vector(self) -> glam::Vec2 {
        self.step().as_vec2()
    }

    pub const fn right(self) -> Dir {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub const fn opposite(self) -> Dir {
        self.right().right()
    }

    pub const fn left(self) -> Dir {
        self.opposite().right()
    }

    /// Every way but back, straight on first.
    pub const fn onward(self) -> [Dir; 3] {
        [self, self.left(), self.right()]
    }
}
