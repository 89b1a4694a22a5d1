//! What the panel says besides the players' controls: the owner's keys, long holds, and pads that come and go.

use super::menu::{Action, CHORD};
use super::output::{Output, Report, Request};
use super::screen::{Idle, News, Role, Route, Transition};
use super::services::Services;
use super::services::catalogue::Pick;
use super::{Shell, sounds};
use crate::controls::{Binding, DeviceKind, Signal, Source};
use crate::kit::picture::palette;
use crate::kit::{Seat, seconds};

const CHORD_TICKS: u32 = seconds(5);
const FIRST_PIN_CHORD_TICKS: u32 = seconds(10);
const REMAP_HOLD_TICKS: u32 = seconds(3);

impl Shell {
    pub(super) fn signal(&mut self, signal: Signal, out: &mut Output) {
        if !matches!(signal, Signal::Pad { .. } | Signal::NoSeatFree { .. }) {
            self.services.presence.note_person();
        }
        let policy = self.policy();
        match signal {
            Signal::Fullscreen | Signal::Service if !policy.hears_owners_keys => {}
            Signal::Fullscreen if !self.services.settings().kiosk => {
                out.requests.push(Request::ToggleFullscreen)
            }
            Signal::Service if policy.role != Role::Locked => self.toggle_service(out),
            Signal::Escape => self.menu_input.post(Action::Escape),
            Signal::Pause if policy.idle == Idle::Match => self.menu_input.post(Action::Escape),
            Signal::Fullscreen | Signal::Service | Signal::Pause => {}
            Signal::NoSeatFree { can_take_one: true } => {
                self.services.notices.post(palette::MIST, "Press a button on that pad to take a seat".into());
            }
            Signal::NoSeatFree { .. } => {
                self.services.notices.post(palette::MIST, "No seat is free for that pad".into())
            }
            Signal::Reseated { from, to, name } => {
                out.report(Report::Pad { player: from.number(), connected: false, name: name.clone() });
                self.signal(Signal::Pad { seats: vec![to], connected: true, name }, out);
            }
            Signal::Pad { seats, connected, name } => {
                out.cues.play(if connected { &sounds::PLUG } else { &sounds::UNPLUG });
                for seat in seats {
                    let news = match connected {
                        true if self.needs_remap(seat) => "new stick. Hold any button to set it up",
                        true => "pad connected",
                        false => "pad unplugged",
                    };
                    self.services.notices.post(seat.color(), format!("Player {}: {news}", seat.number()));
                    out.report(Report::Pad { player: seat.number(), connected, name: name.clone() });
                    self.notify(&News::Pad { seat, connected }, out);
                }
            }
        }
    }

    fn toggle_service(&mut self, out: &mut Output) {
        let Self { stack, services, .. } = self;
        let service = Route::Service { by_chord: false };
        services.notices.close_alert(true);
        if stack.has(Role::Service) {
            stack.leave_service(services, out);
        } else if stack.has(Role::Match) {
            let pause = stack.notify(&News::Interrupted, services, out);
            stack.follow(pause, services, out);
            stack.follow(Transition::Push(service), services, out);
        } else {
            stack.reset([service], services, out);
        }
        self.arrive(out);
    }

    /// Remapping would let a player bind `coin`, so it is offered only on a cabinet with no guards.
    fn needs_remap(&self, seat: Seat) -> bool {
        let Services { panel, credits, .. } = &self.services;
        let settings = self.services.settings();
        let is_guarded = settings.kiosk || credits.takes_money() || !settings.pin.is_empty();
        !is_guarded
            && panel.device(seat).is_some_and(|device| device.kind == DeviceKind::Stick)
            && !self.config().bindings.by_hand.binds_any(seat, Source::Stick)
    }

    /// Long holds in the menus: the operator's chord, and a new stick's call to be remapped.
    pub(super) fn watch_holds(&mut self, out: &mut Output) {
        if !matches!(self.policy().role, Role::Attract | Role::Menu) || self.stack.has(Role::Match) {
            return;
        }
        let Services { panel, credits, pin_lock, .. } = &self.services;
        let settings = self.services.settings();
        let has_chord =
            |ticks| Seat::ALL.into_iter().any(|seat| panel.chord_ticks(seat, &CHORD) == Some(ticks));
        let takes_first_pin = settings.kiosk && !credits.takes_money() && pin_lock.takes_first_pin();
        let new_stick = (panel.held())
            .filter(|&(switch, ticks)| {
                ticks == REMAP_HOLD_TICKS && matches!(switch.binding, Binding::StickButton(_))
            })
            .find_map(|(switch, _)| panel.seats(switch.device?).find(|&seat| self.needs_remap(seat)));
        if !settings.pin.is_empty() && has_chord(CHORD_TICKS) {
            self.show([Route::Service { by_chord: true }], out);
        } else if settings.pin.is_empty() && takes_first_pin && has_chord(FIRST_PIN_CHORD_TICKS) {
            self.show([Route::FirstPin], out);
        } else if let Some(seat) = new_stick {
            self.show([Route::picker(Pick::Game(0), [None; 4]), Route::Remap(seat)], out);
        }
    }
}
