//! The two modes that every game has.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Arcade,
    Classic,
}

impl Mode {
    pub const ALL: [Mode; 2] = [Mode::Arcade, Mode::Classic];
    pub const NAMES: [&str; 2] = ["arcade", "classic"];

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}
