//! The cabinet around the games. It turns events into requests and draws itself, with no I/O and
//! no clock, so a whole visit can be played in a test.

mod event;
mod matches;
mod menu;
mod output;

mod party_art;
mod picture;
mod prelude;
mod screen;
mod screens;
mod services;
mod signals;
mod sounds;
mod stack;
mod ui;

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::config::Config;
use crate::controls::{DeviceId, Layout, Raw};
use crate::kit::{Input, Seat, Stage, seconds};
use crate::session::Game;
use menu::{MenuInput, Presses};
use screen::{Idle, News, Policy, Role, Route, Transition};
use services::Services;
use services::catalogue::Pick;
use services::credits::Refund;
use services::presence::WARNING_TICKS;
use stack::Stack;

pub use event::{ConfigProblems, Event, Hardware, Opening, Reopened, Selection, StartupData, Visibility};
pub use output::{Music, Output, Report, Request};

pub struct Shell {
    services: Services,
    stack: Stack,
    menu_input: MenuInput,
    /// Counts wipes, and the ticks since the last.
    wipes: u32,
    wipe_age: u32,
    /// Wraps every hour, which keeps it exact as an `f32`; every animation's period divides that.
    clock: u32,
    hour: u32,
    /// These two are kept here, so that the loop never calls on a screen that may have panicked.
    is_attracting: bool,
    match_stage: Option<Stage>,
    music: Option<Music>,
    /// Something has panicked, and the next tick starts over.
    crashed: Cell<bool>,
    panics: Cell<u32>,
}

impl Shell {
    pub fn new(games: &'static [Game], config: Config, stored: StartupData) -> Self {
        let mut services = Services::new(games, config, stored);
        Self {
            stack: Stack::new(&mut services),
            services,
            menu_input: MenuInput::default(),
            wipes: 0,
            wipe_age: 0,
            clock: 0,
            hour: 0,
            is_attracting: true,
            match_stage: None,
            music: None,
            crashed: Cell::new(false),
            panics: Cell::new(0),
        }
    }

    /// Goes straight to a screen, keeping the score of any match that this cuts short.
    pub fn open(&mut self, opening: Opening, out: &mut Output) {
        self.stack.close_all(&mut self.services, out);
        // What is still unplayed now is from before a kill or a power cut.
        self.services.credits.refund_unplayed(out);
        let picker = Route::picker(Pick::Game(0), [None; 4]);
        match opening {
            Opening::Attract => self.show([Route::Attract], out),
            Opening::ConfigProblem => self.show([Route::ConfigProblem], out),
            Opening::External(program) => {
                self.show([picker, Route::External { program, is_free: true }], out)
            }
            Opening::InputTest => self.show([picker, Route::InputTest], out),
            Opening::Play { selection, players } => {
                let setup = self.services.catalogue.setup(selection, players);
                self.show([Route::Play { selection, setup, is_free: true }], out);
            }
        }
    }

    pub fn update(&mut self, event: Event, out: &mut Output) {
        // A game that panics must not take the cabinet with it. The panic has logged itself.
        if catch_unwind(AssertUnwindSafe(|| self.handle(event, out))).is_err() {
            self.note_panic();
        }
    }

    /// How many panics the shell has survived.
    pub fn panics(&self) -> u32 {
        self.panics.get()
    }

    pub fn config(&self) -> &Config {
        self.services.config()
    }

    /// The pad or stick that a seat has, for its rumble.
    pub fn device(&self, seat: Seat) -> Option<DeviceId> {
        self.services.panel.device(seat).map(|device| device.id)
    }

    /// What the next picture is drawn on: the screen's own stage, unless a match is on another.
    pub fn stage(&self) -> Stage {
        self.match_stage.unwrap_or(self.services.shape())
    }

    pub fn is_attracting(&self) -> bool {
        self.is_attracting
    }

    fn policy(&self) -> Policy {
        self.stack.top().policy()
    }

    fn note_panic(&self) {
        self.crashed.set(true);
        self.panics.update(|count| count.saturating_add(1));
    }

    fn handle(&mut self, event: Event, out: &mut Output) {
        let services = &mut self.services;
        match event {
            Event::Tick => self.tick(out),
            Event::Raw(raw) => self.feed(raw, out),
            Event::Shape(stage) => services.set_shape(stage),
            Event::Calendar(today, hour) => {
                services.scores.set_date(&today);
                services.credits.set_date(today);
                self.hour = hour;
            }
            Event::Config(config) => {
                if services.reload(config, out) {
                    self.notify(&News::Config, out);
                }
            }
            Event::Library(collections) => {
                let before = services.catalogue.replace_collections(collections);
                self.notify(&News::Library(before), out);
            }
            Event::Picture(path, photo) => services.pictures.receive(path, photo),
            Event::ExternalInput { visibility, mouse_moved } => {
                self.notify(&News::ExternalInput { visibility, mouse_moved }, out)
            }
            Event::ExternalEnded(outcome) => self.notify(&News::ExternalEnded(outcome), out),
            Event::Hardware(hardware) => services.hardware = hardware,
            // With no picture, nothing is chosen or bought, and no time runs out.
            Event::PictureLost => {
                services.presence.ignore_input();
                services.presence.restart_idle();
                services.credits.owe(Refund::Unplayed);
                self.notify(&News::Interrupted, out);
            }
            Event::Reopened(reopened) => services.merge(*reopened, out),
            Event::Saving(is_saving) => services.is_saving = is_saving,
            Event::CloseRequested if services.settings().kiosk => {}
            Event::CloseRequested | Event::Terminate => self.follow(Transition::Quit, out),
            Event::Trouble(words) => services.notices.complain(words),
        }
    }

    fn feed(&mut self, raw: Raw, out: &mut Output) {
        let bindings = &self.services.config().bindings;
        if let Raw::Key { key, down: true } = raw
            && bindings.layout == Layout::Keyboard
            && key != bindings.service
            && self.stack.top_mut().type_key(key, &self.services, &mut out.cues)
        {
            return self.services.presence.restart_idle();
        }
        self.services.presence.note_device(&raw);
        if let Some(signal) = self.services.panel.feed(raw) {
            self.signal(signal, out);
        }
    }

    fn tick(&mut self, out: &mut Output) {
        let mut input = self.services.panel.take_input();
        if self.crashed.take() {
            self.start_over(out);
        }
        let was_blank = self.is_blank();
        self.take_money(out);
        self.clock = (self.clock + 1) % seconds(3600);
        self.wipe_age = self.wipe_age.saturating_add(1);
        let forget_after = self.services.settings().idle_ticks + WARNING_TICKS;
        let is_long_list = self.policy().is_long_list;
        self.services.presence.watch(&mut input, forget_after, is_long_list, self.is_attracting);
        self.services.notices.tick();
        self.services.pin_lock.tick();
        self.menu_input.read(&input);
        self.watch_holds(out);
        // The press that wakes a black screen, or puts an alert away, does nothing more.
        let is_ignored = self.services.presence.take_ignored_tick();
        let is_pressed = !is_ignored && !self.menu_input.actions().is_empty();
        if self.services.notices.close_alert(is_pressed) || is_ignored {
            self.services.panel.ignore_held();
        } else if !was_blank {
            self.tick_screen(&input, out);
        }
        self.match_stage = self.policy().stage;
        let music = self.music();
        if self.music.replace(music) != Some(music) {
            out.requests.push(Request::Music(music));
        }
    }

    fn take_money(&mut self, out: &mut Output) {
        let policy = self.policy();
        let Services { credits, panel, presence, is_saving, .. } = &mut self.services;
        if !*is_saving {
            credits.show_balance();
        }
        panel.coins().filter(|_| policy.counts_coins).for_each(|_| credits.insert_coin(out));
        for _ in (0..panel.service_credits()).filter(|_| policy.hears_owners_keys) {
            credits.give_credit(out);
            presence.restart_idle();
        }
    }

    /// The screens are dropped unclosed, since they can no longer be trusted.
    fn start_over(&mut self, out: &mut Output) {
        self.stack = Stack::new(&mut self.services);
        self.services.credits.owe(Refund::All);
        self.services.settle(None, out);
        self.services.notices.complain("A game failed. Any credit in it has been returned".into());
        self.services.restart_demos();
        self.arrive(out);
    }

    fn tick_screen(&mut self, input: &Input, out: &mut Output) {
        let settings = self.services.settings();
        let limit = match self.policy().idle {
            Idle::Never => None,
            Idle::Menu => Some(settings.idle_ticks),
            Idle::Match => settings.kiosk.then_some(settings.idle_ticks + WARNING_TICKS),
        };
        if limit.is_none_or(|ticks| self.services.presence.idle_ticks() < ticks) {
            let presses = Presses { input, actions: self.menu_input.actions() };
            let transition = self.stack.top_mut().tick(presses, &mut self.services, out);
            self.follow(transition, out);
        } else if self.stack.has(Role::Service) && self.stack.has_match_in_play() {
            // An idle operator menu returns to the paused match.
            self.stack.leave_service(&mut self.services, out);
            self.arrive(out);
        } else {
            self.follow(Transition::Attract, out);
        }
    }

    fn notify(&mut self, news: &News, out: &mut Output) {
        let transition = self.stack.notify(news, &mut self.services, out);
        self.follow(transition, out);
    }

    fn show(&mut self, routes: impl IntoIterator<Item = Route>, out: &mut Output) {
        self.stack.reset(routes, &mut self.services, out);
        self.arrive(out);
    }

    fn follow(&mut self, transition: Transition, out: &mut Output) {
        match transition {
            Transition::Stay => {}
            Transition::NextPage => self.wipe(),
            Transition::NextStep => self.announce(out),
            Transition::Quit => {
                self.services.credits.owe(Refund::Unplayed);
                self.stack.close_all(&mut self.services, out);
                out.requests.push(Request::Quit);
            }
            transition => {
                self.stack.follow(transition, &mut self.services, out);
                self.arrive(out);
            }
        }
    }

    fn arrive(&mut self, out: &mut Output) {
        self.announce(out);
        match self.is_attracting() {
            true => {
                self.services.presence.forget_devices();
                self.services.group = Default::default();
            }
            false => self.services.presence.restart_idle(),
        }
    }

    fn announce(&mut self, out: &mut Output) {
        let policy = self.policy();
        self.match_stage = policy.stage;
        self.is_attracting = policy.role == Role::Attract;
        out.report(Report::Screen { name: policy.name });
        self.services.panel.ignore_held();
        self.services.panel.set_playing(policy.playing);
        if policy.is_wiped_in {
            self.wipe();
        }
    }

    fn wipe(&mut self) {
        self.wipes = self.wipes.wrapping_add(1);
        self.wipe_age = 0;
    }

    fn is_blank(&self) -> bool {
        let idle_ticks = self.services.presence.idle_ticks();
        self.is_attracting() && self.services.settings().blank_ticks.is_some_and(|ticks| idle_ticks >= ticks)
    }

    fn music(&self) -> Music {
        let policy = self.policy();
        let level = self.services.settings().level(self.hour, self.is_attracting());
        Music {
            tune: policy.tune,
            tune_level: if policy.is_overlay { 0.3 } else { 1.0 },
            level: if self.is_blank() { 0.0 } else { level },
        }
    }
}
