//! Another program has the screen. This watches for the ways out, and then tells of any failure.

use crate::controls::{Binding, DeviceId, Key, Panel, Switch};
use crate::kit::picture::{Frame, Pen, Rect, STAGE, palette};
use crate::kit::{Control, Seat, seconds, vec2};
use crate::library::Program;
use crate::shell::presence::UnboundSwitches;
use crate::shell::service::CHORD;

const KEY_TICKS: u32 = seconds(2);
const CHORD_TICKS: u32 = seconds(1);
const BUTTONS_TICKS: u32 = seconds(3);
/// Longer than any coin takes to fall through.
const COIN_TICKS: u32 = 12;
const PAD_CHORD: [Binding; 2] = [Binding::PadButton(4), Binding::PadButton(6)];
const STICK_CHORD: [Binding; 2] = [Binding::StickButton(8), Binding::StickButton(9)];

pub struct External {
    pub program: Program,
    /// Where it was picked, to go back to.
    pub shelf: Option<usize>,
    pub ticks: u32,
    /// We have asked it to end.
    pub is_ending: bool,
    pub was_abandoned: bool,
    /// Whether every way of playing it can be seen, without which it is never taken to be idle.
    pub is_watched: bool,
    pub untouched_ticks: u32,
    /// Coin switches that are down, which count as they come up unless they were half of the chord.
    coins: Vec<Switch>,
    unbound: UnboundSwitches,
}

/// How long both of a device's Back and Start have been down, whatever seat it has or lacks.
fn chord_ticks(device: DeviceId, panel: &Panel) -> Option<u32> {
    let half = |half: usize| {
        let is_it = |switch: Switch| {
            [PAD_CHORD[half], STICK_CHORD[half]].contains(&switch.binding)
                || panel
                    .meaning(switch)
                    .is_some_and(|(_, control)| control == [Control::Coin, Control::Start][half])
        };
        panel
            .held()
            .filter(|&(switch, _)| switch.device == Some(device) && is_it(switch))
            .map(|(_, ticks)| ticks)
            .max()
    };
    half(0).min(half(1))
}

impl External {
    pub fn new(program: Program, shelf: Option<usize>) -> Self {
        Self {
            program,
            shelf,
            ticks: 0,
            is_ending: false,
            was_abandoned: false,
            is_watched: false,
            untouched_ticks: 0,
            coins: Vec::new(),
            unbound: UnboundSwitches::default(),
        }
    }

    /// Returns the coins that have gone in.
    pub fn count_coins(&mut self, panel: &Panel) -> usize {
        self.coins.extend(panel.coins());
        self.coins
            .retain(|switch| switch.device.and_then(|device| chord_ticks(device, panel)) < Some(COIN_TICKS));
        self.coins
            .extract_if(.., |switch| switch.device.is_none() || panel.held().all(|(held, _)| held != *switch))
            .count()
    }

    /// Those whose switches are still down.
    pub fn coins_in_hand(&self) -> usize {
        self.coins.len()
    }

    /// Says whether it should now be ended. `is_played` is whether a person pressed any seat's
    /// control, and `idle_ticks` is 0 for no limit.
    pub fn tick(&mut self, panel: &Panel, is_played: bool, exit: Key, idle_ticks: u32) -> bool {
        self.ticks = self.ticks.saturating_add(1);
        let is_played = self.unbound.watch(panel, is_played, idle_ticks) || is_played;
        self.untouched_ticks = if is_played { 0 } else { self.untouched_ticks.saturating_add(1) };
        // Held from before the launch, it is more likely stuck than meant.
        let is_meant = |ticks: u32, needed: u32| (needed..=self.ticks).contains(&ticks);
        let by_key = panel
            .held()
            .any(|(switch, ticks)| switch.binding == Binding::Key(exit) && is_meant(ticks, KEY_TICKS));
        let by_chord = panel
            .devices()
            .iter()
            .any(|device| chord_ticks(device.id, panel).is_some_and(|ticks| is_meant(ticks, CHORD_TICKS)));
        // Where the coin switch is in a coin door, nobody can hold it down.
        let by_buttons = Seat::ALL
            .into_iter()
            .any(|seat| panel.chord_ticks(seat, &CHORD).is_some_and(|ticks| is_meant(ticks, BUTTONS_TICKS)));
        self.was_abandoned |= self.is_watched && idle_ticks > 0 && self.untouched_ticks >= idle_ticks;
        (by_key || by_chord || by_buttons || self.was_abandoned)
            && !std::mem::replace(&mut self.is_ending, true)
    }
}

/// Why a program did not run, over whatever screen it was picked from.
pub fn draw_failure(frame: &mut Frame, heading: &str, why: &str) {
    let card = Rect::around(STAGE.center(), vec2(420.0, 130.0));
    frame.plate(card, palette::RED);
    frame.text(card.below_top(12.0), Pen::center(palette::RED.lighter(0.3)).large().within(400.0), heading);
    frame.paragraph(card.below_top(40.0), Pen::center(palette::WHITE).within(400.0).lines(6), why);
    frame.text(card.below_top(112.0), Pen::center(palette::GOLD), "No credit has been taken");
}
