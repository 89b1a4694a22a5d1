//! The four seats, and who can sit in them.

use std::ops::{Index, IndexMut};

use rand::seq::SliceRandom;

use super::{Dice, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

pub type PerSeat<T> = [T; 4];

impl Seat {
    pub const ALL: PerSeat<Seat> = [Seat(0), Seat(1), Seat(2), Seat(3)];
    pub const FIRST: Seat = Seat(0);

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The number that players see, from 1.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Where its plate or panel goes, from (0, 0) at the top left. Seats 1 and 2 are on the left.
    pub const fn slot(self) -> Vec2 {
        vec2((self.0 / 2) as f32, (self.0 % 2) as f32)
    }

    /// The corner where it starts, from (0, 0) at the top left. The first two are opposite.
    pub const fn corner(self) -> Vec2 {
        [vec2(0.0, 0.0), vec2(1.0, 1.0), vec2(1.0, 0.0), vec2(0.0, 1.0)][self.index()]
    }

    /// Its partner in two against two.
    pub const fn mate(self) -> Seat {
        Seat(self.0 ^ 1)
    }

    /// Whether the two play on one side.
    pub fn is_with(self, other: Seat, teams: bool) -> bool {
        self == other || (teams && self.mate() == other)
    }

    /// Gives out starts that are alike in opposite pairs. Three players cannot be placed alike, so they draw lots.
    pub fn allot<T>(mut starts: PerSeat<T>, players: usize, dice: &mut Dice) -> PerSeat<T> {
        if players == 3 {
            starts.shuffle(dice);
        }
        starts
    }

    /// The only seat that holds something, if there is just one.
    pub fn lone<T>(seats: &PerSeat<Option<T>>) -> Option<Seat> {
        let mut filled = Seat::filled(seats).map(|(seat, _)| seat);
        filled.next().filter(|_| filled.next().is_none())
    }

    /// Its place in a table of the filled seats, from 0. Those who are level stand in the order of their seats.
    pub fn standing<T>(self, seats: &PerSeat<Option<T>>, scores: PerSeat<u32>) -> usize {
        Seat::filled(seats).filter(|&(other, _)| (scores[other], self) > (scores[self], other)).count()
    }

    /// The seats that hold something, with what they hold.
    pub fn filled<T>(seats: &PerSeat<Option<T>>) -> impl Iterator<Item = (Seat, &T)> + Clone {
        Seat::ALL.into_iter().filter_map(|seat| Some((seat, seats[seat].as_ref()?)))
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.as_slice()[seat.index()]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.as_mut_slice()[seat.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Easy,
    Normal,
    Hard,
    Champion,
}

impl Skill {
    pub const ALL: [Skill; 4] = [Skill::Easy, Skill::Normal, Skill::Hard, Skill::Champion];
    pub const NAMES: [&str; 4] = ["easy", "normal", "hard", "champion"];

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// What the robot who plays at this skill is called.
    pub const fn nickname(self) -> &'static str {
        ["Pip", "Bolt", "Vex", "Omega"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Player {
    Person,
    Bot(Skill),
}
