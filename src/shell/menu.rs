//! Seats' controls as menus read them, with a held direction repeating.

use crate::kit::board::Dir;
use crate::kit::{Control, Input, PerSeat, Repeat, Seat, Vec2};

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

#[derive(Default)]
pub struct Menus {
    actions: Vec<(Seat, Action)>,
    repeats: PerSeat<Repeat>,
    escape: bool,
}

impl Menus {
    pub fn escape(&mut self) {
        self.escape = true;
    }

    pub fn read(&mut self, input: &Input) {
        self.actions.clear();
        if std::mem::take(&mut self.escape) {
            self.actions.push((Seat::FIRST, Action::Escape));
        }
        self.actions.extend(input.pointer.clicks().map(|at| (Seat::FIRST, Action::Click(at))));
        for seat in Seat::ALL {
            self.actions
                .extend(self.repeats[seat].tick(&input.seats[seat]).map(|dir| (seat, Action::Move(dir))));
        }
        for (seat, control) in input.presses() {
            let action = match (control, control.dir()) {
                (_, Some(dir)) => Action::Move(dir),
                (Control::Start | Control::A, _) => Action::Confirm,
                (Control::B, _) => Action::Back,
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
