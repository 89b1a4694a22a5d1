//! Seats' controls as menus read them, with a held direction repeating.

use crate::kit::board::Dir;
use crate::kit::{Control, Input, PerSeat, Seat};

const REPEAT_AFTER_TICKS: u32 = 22;
const REPEAT_EVERY_TICKS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Dir),
    /// Start or `a`.
    Confirm,
    /// `b`.
    Back,
    /// The Escape key, which belongs to no seat and is reported as the first one's.
    Escape,
}

#[derive(Default)]
pub struct Menus {
    actions: Vec<(Seat, Action)>,
    /// Each seat's latest direction, and for how long it has been held.
    leaning: PerSeat<Option<(Dir, u32)>>,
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
        for seat in Seat::ALL {
            self.leaning[seat].take_if(|(dir, _)| !input.seats[seat].held((*dir).into()));
            if let Some((dir, ticks)) = &mut self.leaning[seat] {
                *ticks += 1;
                if *ticks == REPEAT_AFTER_TICKS {
                    *ticks -= REPEAT_EVERY_TICKS;
                    self.actions.push((seat, Action::Move(*dir)));
                }
            }
        }
        for (seat, control) in input.presses() {
            let action = match (control, control.dir()) {
                (_, Some(dir)) => {
                    self.leaning[seat] = Some((dir, 0));
                    Action::Move(dir)
                }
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
