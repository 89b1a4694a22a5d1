//! The loop for while there is no window: another program has the screen, or the display has gone.

use std::time::{Duration, Instant};

use super::pacer::Pacer;
use super::{CHORES_EVERY, Cabinet};
use crate::host::child::Child;
use crate::host::keyboards::Sight;
use crate::host::system;
use crate::kit::TICKS_PER_SECOND;
use crate::library::Program;
use crate::sdl::Display;
use crate::shell::{Event, Watch};

const RETRY_AFTER: Duration = Duration::from_secs(1);
/// Outside a kiosk, nobody could end a program that has no window.
const TRIES_ON_A_DESKTOP: u32 = 15;

impl Cabinet {
    pub(super) fn hand_over(&mut self, program: &Program) -> Result<(), String> {
        let sound_card = self.sound.release();
        self.open_devices()?;
        self.wishes.end_external = false;
        let outcome = Child::start(program, sound_card).and_then(|mut child| {
            self.run_without_window(|cabinet| {
                if !cabinet.is_running() && !std::mem::replace(&mut cabinet.wishes.end_external, true) {
                    cabinet.send(Event::Terminate);
                }
                if cabinet.wishes.end_external {
                    child.end();
                }
                child.poll()
            })
        });
        if let (Err(why), false) = (&outcome, self.wishes.end_external) {
            log::warn!("{:?}: {}", program.command[0], why.escape_debug());
        }
        self.let_go_of_keys();
        self.send(Event::ExternalEnded(outcome));
        Ok(())
    }

    /// Tries until there is a window. Returns `None` if the cabinet is stopped first.
    pub(super) fn reopen(&mut self) -> Result<Option<Display>, String> {
        let mut tries = 0;
        while self.is_running() {
            tries += 1;
            match self.open_display() {
                Ok(display) => return Ok(Some(display)),
                Err(why) if tries > TRIES_ON_A_DESKTOP && !self.shell.config().is_kiosk() => return Err(why),
                Err(why) if tries == 1 => {
                    log::warn!("trying again every second: {why}");
                    system::set_status(&why);
                }
                Err(_) => {}
            }
            self.wait_in_the_dark();
        }
        Ok(None)
    }

    /// Any match is paused, and coins still count.
    pub(super) fn wait_in_the_dark(&mut self) {
        let start = Instant::now();
        self.run_without_window(|cabinet| {
            cabinet.send(Event::PictureLost);
            (start.elapsed() >= RETRY_AFTER || !cabinet.is_running()).then_some(())
        });
        self.let_go_of_keys();
    }

    /// Turns the loop until `is_done` gives something.
    fn run_without_window<T>(&mut self, mut is_done: impl FnMut(&mut Self) -> Option<T>) -> T {
        let mut watch = Watch::TooLittle;
        let (start, mut pacer, mut next_chores) = (Instant::now(), Pacer::default(), Duration::ZERO);
        loop {
            if start.elapsed() >= next_chores {
                next_chores = start.elapsed() + CHORES_EVERY;
                self.do_chores();
                self.keyboards.open_new();
                watch = match self.keyboards.sight() {
                    Sight::Whole => Watch::Everything,
                    Sight::Nothing if cfg!(target_os = "linux") => Watch::PadsOnly,
                    Sight::Nothing | Sight::Partial => Watch::TooLittle,
                };
            }
            let has_mouse_moved = self.listen_without_window();
            self.send(Event::Watched(watch, has_mouse_moved));
            for _ in 0..pacer.due(start.elapsed(), false).ticks {
                self.send(Event::Tick);
                self.effects.cues.clear();
            }
            if let Some(outcome) = is_done(self) {
                return outcome;
            }
            std::thread::sleep(pacer.rest(start.elapsed(), TICKS_PER_SECOND));
        }
    }
}
