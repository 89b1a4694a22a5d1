//! The loop for while there is no window: another program has the screen, or the display has gone.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::pacer::Pacer;
use super::{CHECK_EVERY, Cabinet};
use crate::host::child::Child;
use crate::host::keyboards::Readable;
use crate::host::system;
use crate::kit::TICKS_PER_SECOND;
use crate::library::Program;
use crate::sdl::Display;
use crate::shell::{Event, Visibility};

const RETRY_AFTER: Duration = Duration::from_secs(1);
/// Outside a kiosk, nobody could end a program that has no window.
const TRIES_ON_A_DESKTOP: u32 = 15;

impl Cabinet {
    pub(super) fn run_external(&mut self, program: &Program) -> Result<()> {
        let sound_card = self.sound.release();
        self.open_devices()?;
        self.pending.end_external = false;
        let outcome = Child::start(program, sound_card).and_then(|mut child| {
            self.run_without_window(|cabinet| {
                if !cabinet.is_running() && !std::mem::replace(&mut cabinet.pending.end_external, true) {
                    cabinet.send(Event::Terminate);
                }
                if cabinet.pending.end_external {
                    child.end();
                }
                child.poll()
            })
        });
        if let (Err(why), false) = (&outcome, self.pending.end_external) {
            log::warn!("{:?}: {}", program.command[0], why.0.escape_debug());
        }
        self.release_keys();
        self.send(Event::ExternalEnded(outcome));
        Ok(())
    }

    /// Tries until there is a window. Returns `None` if the cabinet is stopped first.
    pub(super) fn reopen(&mut self) -> Result<Option<Display>> {
        let mut tries = 0;
        while self.is_running() {
            tries += 1;
            match self.open_display() {
                Ok(display) => return Ok(Some(display)),
                Err(why) if tries > TRIES_ON_A_DESKTOP && !self.shell.config().is_kiosk() => {
                    return Err(why.into());
                }
                Err(why) if tries == 1 => {
                    log::warn!("trying again every second: {why}");
                    system::set_status(&why.to_string());
                }
                Err(_) => {}
            }
            self.wait_without_window();
        }
        Ok(None)
    }

    /// Any match is paused, and coins still count.
    pub(super) fn wait_without_window(&mut self) {
        let start = Instant::now();
        self.run_without_window(|cabinet| {
            cabinet.send(Event::PictureLost);
            (start.elapsed() >= RETRY_AFTER || !cabinet.is_running()).then_some(())
        });
        self.release_keys();
    }

    /// Runs the loop until `is_done` gives something.
    fn run_without_window<T>(&mut self, mut is_done: impl FnMut(&mut Self) -> Option<T>) -> T {
        let mut visibility = Visibility::TooLittle;
        let start = Instant::now();
        let mut pacer = Pacer::default();
        let mut next_checks = Duration::ZERO;
        loop {
            if start.elapsed() >= next_checks {
                next_checks = start.elapsed() + CHECK_EVERY;
                self.do_periodic_checks();
                self.keyboards.open_new();
                visibility = match self.keyboards.readable() {
                    Readable::All => Visibility::Everything,
                    Readable::Nothing if cfg!(target_os = "linux") => Visibility::PadsOnly,
                    Readable::Nothing | Readable::Part => Visibility::TooLittle,
                };
            }
            let has_mouse_moved = self.poll_input_without_window();
            self.send(Event::ExternalInput { visibility, mouse_moved: has_mouse_moved });
            for _ in 0..pacer.due(start.elapsed(), false).ticks {
                self.send(Event::Tick);
                self.out.cues.clear();
            }
            if let Some(outcome) = is_done(self) {
                return outcome;
            }
            std::thread::sleep(pacer.rest(start.elapsed(), TICKS_PER_SECOND));
        }
    }
}
