//! Seats' controls as menus read them, with a held direction repeating.

use crate::kit::{Control, Dir, FourWay, Input, PerSeat, Seat, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Move(Dir),
    /// Start or `a`.
    Confirm,
    /// `b`.
    Back,
    /// The Escape key. It belongs to no seat, and is reported as the first one's.
    Escape,
    /// A mouse or a finger on the stage, likewise.
    Click(Vec2),
}

/// Held together, these open the operator menu or end an external game.
pub const CHORD: [Control; 3] = [Control::A, Control::B, Control::Start];

/// One tick's input, as a game reads it and as a menu does.
#[derive(Clone, Copy)]
pub struct Presses<'a> {
    pub input: &'a Input,
    pub actions: &'a [(Seat, Action)],
}

#[derive(Default)]
pub struct MenuInput {
    actions: Vec<(Seat, Action)>,
    four_ways: PerSeat<FourWay>,
    posted: Option<Action>,
}

impl MenuInput {
    /// An action that belongs to no seat, for the next tick.
    pub fn post(&mut self, action: Action) {
        self.posted = Some(action);
    }

    pub fn read(&mut self, input: &Input) {
        self.actions.clear();
        self.actions.extend(self.posted.take().map(|action| (Seat::FIRST, action)));
        self.actions.extend(input.pointer.clicks().map(|at| (Seat::FIRST, Action::Click(at))));
        for seat in Seat::ALL {
            self.four_ways[seat]
                .repeat(&input.seats[seat], |dir| self.actions.push((seat, Action::Move(dir))));
        }
        for (seat, control) in input.presses() {
            let action = match control {
                Control::Start | Control::A => Action::Confirm,
                Control::B => Action::Back,
                _ => continue,
            };
            self.actions.push((seat, action));
        }
    }

    pub fn actions(&self) -> &[(Seat, Action)] {
        &self.actions
    }
}

/// The next place in a ring of `length`: back for up and left, on for down and right.
pub fn step(place: usize, dir: Dir, length: usize) -> usize {
    (place + if matches!(dir, Dir::Up | Dir::Left) { length - 1 } else { 1 }) % length
}
