//! Whether anyone is there. It tells people from worn switches, which would otherwise keep attract mode away for ever.
//!
//! A person may well do nothing but fire, so only a long time tells the two apart. Even then a press
//! is dropped only in attract mode. Elsewhere it works, and is merely no sign that anyone is there.

use crate::controls::{Binding, DeviceId, Panel, Raw, Sign};
use crate::kit::{Control, Input, PerSeat, Seat, seconds};

/// One switch is worn once it has closed this often and for this long, with nothing else between.
const WORN_PRESSES: u32 = 30;
const WORN_TICKS: u32 = seconds(300);
/// How long an abandoned game in a kiosk warns before it ends.
pub const WARNING_TICKS: u32 = seconds(10);
/// After an external game or a lost picture, whatever is still being pressed is not meant for us.
const IGNORED_TICKS: u32 = 40;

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

    /// Says whether the switch is worn. A streak is forgotten after `forget_after` ticks of quiet.
    fn press(&mut self, is_same_switch: bool, forget_after: u32, worn_after: u32) -> bool {
        if !is_same_switch || self.quiet_ticks > forget_after {
            *self = Self::default();
        }
        self.presses = self.presses.saturating_add(1);
        self.quiet_ticks = 0;
        self.presses > WORN_PRESSES && self.ticks >= worn_after
    }
}

#[derive(Default)]
pub struct Presence {
    /// For each seat, a bit mask of the controls in its streak, and the streak.
    streaks: PerSeat<(u8, Streak)>,
    /// Ticks since a person pressed anything.
    absent_ticks: u32,
    /// The same, but it also starts afresh with each screen.
    idle_ticks: u32,
    ignored_ticks: u32,
    hears_only_worn: bool,
    has_typed: bool,
    latest_seat: Option<Seat>,
}

impl Presence {
    pub fn idle_ticks(&self) -> u32 {
        self.idle_ticks
    }

    /// Whether a person pressed anything in this tick.
    pub fn is_there(&self) -> bool {
        self.absent_ticks == 0
    }

    /// Whether the last press was a worn switch's.
    pub fn hears_only_worn(&self) -> bool {
        self.hears_only_worn
    }

    /// Whoever pressed last, whose buttons the prompts name.
    pub fn latest_seat(&self) -> Seat {
        self.latest_seat.unwrap_or(Seat::FIRST)
    }

    /// Whether anyone has used a key or a pointer since the last attract mode.
    pub fn has_typed(&self) -> bool {
        self.has_typed
    }

    pub fn note_device(&mut self, raw: &Raw) {
        self.has_typed |= matches!(raw, Raw::Key { down: true, .. } | Raw::Pointer { clicked: true, .. });
    }

    pub fn forget_devices(&mut self) {
        self.has_typed = false;
    }

    pub fn note_person(&mut self) {
        self.absent_ticks = 0;
        self.idle_ticks = 0;
    }

    pub fn restart_idle(&mut self) {
        self.idle_ticks = 0;
    }

    pub fn ignore_input(&mut self) {
        self.ignored_ticks = IGNORED_TICKS;
    }

    /// Says whether this tick's input is to be thrown away.
    pub fn take_ignored_tick(&mut self) -> bool {
        let is_ignored = self.ignored_ticks > 0;
        self.ignored_ticks -= u32::from(is_ignored);
        is_ignored
    }

    /// Call it on each tick. A streak is forgotten after `forget_after` ticks of quiet.
    pub fn watch(&mut self, input: &mut Input, forget_after: u32, is_long_list: bool, is_attracting: bool) {
        let worn_after = if is_long_list { 6 * WORN_TICKS } else { WORN_TICKS };
        let mut is_there = input.pointer.clicks().next().is_some();
        self.streaks.iter_mut().for_each(|(_, streak)| streak.tick());
        let pressed = *input;
        for (seat, control) in pressed.presses() {
            self.latest_seat = Some(seat);
            let (controls, streak) = &mut self.streaks[seat];
            let with_it = *controls | 1 << control as u8;
            // An axis that is off its centre jitters one way only.
            let is_corner = with_it < 0b1_0000 && with_it & 0b11 != 0b11 && with_it & 0b1100 != 0b1100;
            let is_same = control != Control::Coin && (with_it.count_ones() == 1 || is_corner);
            *controls = if is_same { with_it } else { 1 << control as u8 };
            let is_worn = streak.press(is_same, forget_after, worn_after);
            is_there |= !is_worn;
            self.hears_only_worn |= is_worn;
            if is_worn && is_attracting {
                input.seats[seat].ignore(control);
            }
        }
        self.absent_ticks = self.absent_ticks.saturating_add(1);
        self.idle_ticks = self.idle_ticks.saturating_add(1);
        if is_there {
            self.hears_only_worn = false;
            self.note_person();
        } else if self.hears_only_worn && !is_attracting {
            // Its presses change the screen, which must not start the wait afresh.
            self.idle_ticks = self.absent_ticks;
        }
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
            // A noisy stick jitters in every direction, so its axes count as one switch.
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
