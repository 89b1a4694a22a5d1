//! Another program has the screen. This watches for the ways out, and then tells of any failure.

use crate::controls::{Binding, DeviceId, Panel, Switch};
use crate::library::{GameFailure, Program};
use crate::shell::event::Visibility;
use crate::shell::menu::CHORD;
use crate::shell::output::{Report, Request};
use crate::shell::prelude::*;
use crate::shell::services::credits::Refund;
use crate::shell::services::presence::UnboundSwitches;

/// A program that ends by itself within this long never really ran, whatever its status says.
const FALSE_START_TICKS: u32 = seconds(10);
const KEY_TICKS: u32 = seconds(2);
const CHORD_TICKS: u32 = seconds(1);
const BUTTONS_TICKS: u32 = seconds(3);
/// Longer than any coin takes to fall through.
const COIN_TICKS: u32 = 12;
const PAD_CHORD: [Binding; 2] = [Binding::PadButton(4), Binding::PadButton(6)];
const STICK_CHORD: [Binding; 2] = [Binding::StickButton(8), Binding::StickButton(9)];

#[derive(Default)]
pub struct External {
    title: String,
    ticks: u32,
    /// We have asked it to end.
    is_ending: bool,
    was_abandoned: bool,
    /// Whether every way of playing it can be seen, without which it is never taken to be idle.
    is_watched: bool,
    untouched_ticks: u32,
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
    pub fn launch(program: Program, is_free: bool, services: &mut Services, out: &mut Output) -> Self {
        services.credits.start_game(&program.id, 1, is_free, out);
        services.recent.note(&program.id);
        out.requests.extend([Request::SaveRecent(services.recent.clone()), Request::Launch(program.clone())]);
        let players = vec![services.presence.latest_seat().number()];
        out.report(Report::GameStart { game: program.id.clone(), players });
        Self { title: program.title, ..Self::default() }
    }

    fn end(
        &mut self,
        outcome: Result<(), GameFailure>,
        services: &mut Services,
        out: &mut Output,
    ) -> Transition {
        let Services { credits, notices, .. } = services;
        self.coins.drain(..).for_each(|_| credits.insert_coin(out));
        let is_false_start = self.ticks < FALSE_START_TICKS;
        let failure = match outcome {
            _ if self.is_ending => None,
            Ok(()) => {
                (is_false_start && credits.books().unplayed.is_some()).then(|| "It ended at once.".into())
            }
            Err(GameFailure(why)) => Some(why),
        };
        if let Some(why) = failure {
            let trouble = format!("{}: {why}", self.title);
            credits.owe(Refund::Unplayed);
            if credits.books().unplayed.is_some() || is_false_start {
                notices.note_trouble(trouble);
                notices.alert(
                    format!("{} {}", self.title, if is_false_start { "did not start" } else { "failed" }),
                    why,
                );
            } else {
                notices.complain(trouble);
            }
        }
        services.presence.ignore_input();
        if self.was_abandoned { Transition::Attract } else { Transition::Pop(Answer::None) }
    }

    /// Returns the coins that have gone in.
    fn count_coins(&mut self, panel: &Panel) -> usize {
        self.coins.extend(panel.coins());
        self.coins
            .retain(|switch| switch.device.and_then(|device| chord_ticks(device, panel)) < Some(COIN_TICKS));
        self.coins
            .extract_if(.., |switch| switch.device.is_none() || panel.held().all(|(held, _)| held != *switch))
            .count()
    }
}

impl Screen for External {
    fn policy(&self) -> Policy {
        Policy::exclusive_input("external")
    }

    fn tick(&mut self, _: Presses, services: &mut Services, out: &mut Output) -> Transition {
        let idle_ticks = seconds(services.config().external_idle_seconds());
        let exit = services.settings().exit_key;
        let Services { panel, credits, presence, .. } = services;
        (0..self.count_coins(panel)).for_each(|_| credits.insert_coin(out));
        credits.count_play(out);
        self.ticks = self.ticks.saturating_add(1);
        let is_played = self.unbound.watch(panel, presence.is_there(), idle_ticks) || presence.is_there();
        self.untouched_ticks = if is_played { 0 } else { self.untouched_ticks.saturating_add(1) };
        // A switch that has been down since before the launch is probably stuck.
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
        if !self.is_ending && (by_key || by_chord || by_buttons || self.was_abandoned) {
            self.is_ending = true;
            out.requests.push(Request::EndExternal);
        }
        Transition::Stay
    }

    fn notify(&mut self, news: &News, services: &mut Services, out: &mut Output) -> Transition {
        match *news {
            News::ExternalInput { visibility, mouse_moved } => {
                let is_on_pads = !services.presence.has_typed() && !services.panel.devices().is_empty();
                self.is_watched = visibility == Visibility::Everything
                    || (visibility == Visibility::PadsOnly && is_on_pads);
                self.untouched_ticks *= u32::from(!mouse_moved);
                Transition::Stay
            }
            News::ExternalEnded(ref outcome) => self.end(outcome.clone(), services, out),
            _ => Transition::Stay,
        }
    }

    fn close(&mut self, services: &mut Services, out: &mut Output) {
        services.settle(None, out);
    }

    fn draw(&self, _: &mut Frame, _: &Services, _: &Prompts) {}
}
