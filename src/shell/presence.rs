//! Tells people from worn switches, which would otherwise keep attract mode away for ever.
//!
//! A person may well do nothing but fire, so only a long time tells the two apart. Even then a press
//! is dropped only in attract mode. Elsewhere it works, and is merely no sign that anyone is there.

use crate::controls::{Binding, DeviceId, Panel, Sign};
use crate::kit::{Control, Input, PerSeat, Seat, seconds};

/// One switch is worn once it has closed this often and for this long, with nothing else between.
const WORN_PRESSES: u32 = 30;
pub const WORN_TICKS: u32 = seconds(300);

#[derive(Clone, Copy, Default)]
struct Streak {
    presses: u32,
    ticks: u32,
    quiet_ticks: u32,
}

impl Streak {
    fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
        self.quiet_ticks = self.quiet_ticks.saturating_add(1);
    }

    /// Says whether the switch is worn. A streak is forgotten after `memory` ticks of quiet.
    fn press(&mut self, is_same_switch: bool, memory: u32, worn_after: u32) -> bool {
        if !is_same_switch || self.quiet_ticks > memory {
            *self = Self::default();
        }
        self.presses = self.presses.saturating_add(1);
        self.quiet_ticks = 0;
        self.presses > WORN_PRESSES && self.ticks >= worn_after
    }
}

#[derive(Default)]
pub struct Presence {
    /// Each with a bit for every control in it.
    streaks: PerSeat<(u8, Streak)>,
    /// The worn controls that were pressed in this tick.
    worn: Vec<(Seat, Control)>,
    /// Ticks since a person pressed anything.
    pub absent_ticks: u32,
    /// Whether the last press was a worn switch's.
    pub hears_only_chatter: bool,
}

impl Presence {
    /// Says whether a person pressed anything.
    pub fn watch(&mut self, input: &Input, memory: u32, worn_after: u32) -> bool {
        let mut is_there = input.pointer.clicks().next().is_some();
        self.worn.clear();
        self.streaks.iter_mut().for_each(|(_, streak)| streak.tick());
        for (seat, control) in input.presses() {
            let (controls, streak) = &mut self.streaks[seat];
            let with_it = *controls | 1 << control as u8;
            // An axis that is off its centre jitters one way only.
            let is_corner = with_it < 0b1_0000 && with_it & 0b11 != 0b11 && with_it & 0b1100 != 0b1100;
            let is_same = control != Control::Coin && (with_it.count_ones() == 1 || is_corner);
            *controls = if is_same { with_it } else { 1 << control as u8 };
            match streak.press(is_same, memory, worn_after) {
                true => self.worn.push((seat, control)),
                false => is_there = true,
            }
        }
        self.absent_ticks = if is_there { 0 } else { self.absent_ticks.saturating_add(1) };
        self.hears_only_chatter = !is_there && (self.hears_only_chatter || !self.worn.is_empty());
        is_there
    }

    pub fn drop_worn(&self, input: &mut Input) {
        self.worn.iter().for_each(|&(seat, control)| input.seats[seat].ignore(control));
    }
}

/// The same for the switches that mean nothing to Upright, which an external game may well use.
#[derive(Default)]
pub struct UnboundSwitches {
    streaks: Vec<(Option<DeviceId>, Binding, Streak)>,
    /// Since a person pressed one of a seat's controls.
    ticks_alone: u32,
}

impl UnboundSwitches {
    /// Says whether a person pressed any. One is worn once it alone has outlasted the `idle_ticks`.
    /// Several may be a pinball table's flippers, and are given six times as long.
    pub fn watch(&mut self, panel: &Panel, is_played: bool, idle_ticks: u32) -> bool {
        self.ticks_alone = if is_played { 0 } else { self.ticks_alone.saturating_add(1) };
        self.streaks.iter_mut().for_each(|(.., streak)| streak.tick());
        let mut is_there = false;
        for switch in panel.pressed().iter().filter(|&&switch| panel.meaning(switch).is_none()) {
            // A noisy stick flaps every way.
            let binding = match switch.binding {
                Binding::StickAxis(axis, _) => Binding::StickAxis(axis & !1, Sign::Plus),
                Binding::PadAxis(axis @ ..4, _) => Binding::PadAxis(axis & !1, Sign::Plus),
                binding => binding,
            };
            let (_, last, streak) =
                match self.streaks.iter().position(|&(device, ..)| device == switch.device) {
                    Some(index) => &mut self.streaks[index],
                    None => self.streaks.push_mut((switch.device, binding, Streak::default())),
                };
            is_there |= !streak.press(std::mem::replace(last, binding) == binding, idle_ticks, idle_ticks);
        }
        is_there && self.ticks_alone < 6 * idle_ticks.max(WORN_TICKS)
    }
}
