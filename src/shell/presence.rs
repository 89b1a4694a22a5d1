//! Tells people from worn switches, which would otherwise keep attract mode away for ever.

use crate::kit::{Control, Input, PerSeat, Seat};

/// So many presses of one button, or of one corner of a stick, with nothing else between them.
const MONOTONY: [u32; 2] = [30, 12];

/// A person repeats one press this many times as often in a list or on a keypad.
const LIST_ALLOWANCE: u32 = 20;

/// What the screen asks of a person.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Play,
    Menu,
    List,
}

#[derive(Clone, Copy, Default)]
struct Streak {
    /// A bit for each control in it.
    controls: u8,
    presses: u32,
    quiet_ticks: u32,
}

#[derive(Default)]
pub struct Presence(PerSeat<Streak>);

impl Presence {
    /// Says whether a person pressed anything. A chattering switch's presses are taken out of
    /// `input`, except for those that steer or fire in play, which a person may well repeat.
    /// A streak is forgotten after `memory` ticks of quiet.
    pub fn sift(&mut self, input: &mut Input, task: Task, memory: u32) -> bool {
        let mut is_there = input.pointer.clicks().next().is_some();
        for seat in Seat::ALL {
            let (streak, controls) = (&mut self.0[seat], input.seats[seat]);
            streak.quiet_ticks = streak.quiet_ticks.saturating_add(1);
            for control in controls.presses() {
                let with_it = streak.controls | 1 << control as u8;
                // An axis that is off its centre jitters one way only.
                let is_corner = with_it < 0b1_0000 && with_it & 0b11 != 0b11 && with_it & 0b1100 != 0b1100;
                let goes_on = streak.quiet_ticks < memory
                    && control != Control::Coin
                    && (with_it.count_ones() == 1 || is_corner);
                *streak = match goes_on {
                    true => Streak {
                        controls: with_it,
                        presses: streak.presses.saturating_add(1),
                        quiet_ticks: 0,
                    },
                    false => Streak { controls: 1 << control as u8, presses: 1, quiet_ticks: 0 },
                };
                let is_worn = streak.presses
                    > MONOTONY[usize::from(is_corner)] * if task == Task::List { LIST_ALLOWANCE } else { 1 };
                is_there |= !is_worn;
                if is_worn && !is_corner && (task != Task::Play || control == Control::Start) {
                    input.seats[seat].ignore(control);
                }
            }
        }
        is_there
    }
}
