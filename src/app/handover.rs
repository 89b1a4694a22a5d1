//! The loop for while there is no window: another program has the screen, or the display has gone.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use super::pacer::Pacer;
use super::{CHORES_EVERY, Cabinet, with_port};
use crate::controls::Raw;
use crate::host::child::Child;
use crate::host::keyboards::{Keyboards, Sight, Touch};
use crate::host::system;
use crate::kit::TICKS_PER_SECOND;
use crate::sdl::{Display, Happening};
use crate::shell::{Event, Watch};

const RETRY_AFTER: Duration = Duration::from_secs(1);
/// Outside a kiosk, nobody could end a program that has no window.
const TRIES_ON_A_DESKTOP: u32 = 15;

impl Cabinet {
    pub(super) fn hand_over(&mut self, command: &[OsString]) -> Result<(), String> {
        let sound_card = self.sound.release();
        self.open_devices()?;
        self.wishes.end_external = false;
        let outcome = Child::start(command, sound_card).and_then(|mut child| {
            self.run_without_window(|cabinet| {
                cabinet.wishes.end_external |= !cabinet.is_running();
                if cabinet.wishes.end_external {
                    child.end();
                }
                child.poll()
            })
        });
        if let (Err(why), false) = (&outcome, self.wishes.end_external) {
            log::warn!("{:?}: {}", command[0], why.escape_debug());
        }
        self.send(Event::Raw(Raw::FocusLost));
        self.send(Event::ExternalEnded(outcome));
        Ok(())
    }

    /// Tries until there is a window. Returns `None` if the cabinet is stopped first.
    pub(super) fn reopen(&mut self) -> Result<Option<Display>, String> {
        let mut tries = 0;
        while self.is_running() {
            tries += 1;
            match Display::open(&self.sdl, self.shell.config()) {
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
        self.send(Event::Raw(Raw::FocusLost));
    }

    /// Turns the loop until `is_done` gives something.
    fn run_without_window<T>(&mut self, mut is_done: impl FnMut(&mut Self) -> Option<T>) -> T {
        let (mut keyboards, mut watch) = (Keyboards::new(), Watch::TooLittle);
        let (start, mut pacer, mut next_chores) = (Instant::now(), Pacer::default(), Duration::ZERO);
        loop {
            if start.elapsed() >= next_chores {
                next_chores = start.elapsed() + CHORES_EVERY;
                self.do_chores();
                watch = match keyboards.look() {
                    Sight::Whole => Watch::Everything,
                    Sight::Nothing if cfg!(target_os = "linux") => Watch::PadsOnly,
                    Sight::Nothing | Sight::Partial => Watch::TooLittle,
                };
            }
            self.hear_players(&mut keyboards, watch);
            self.hear_from_threads();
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

    fn hear_players(&mut self, keyboards: &mut Keyboards, watch: Watch) {
        while let Some(happening) = self.devices.as_mut().and_then(|devices| devices.poll()) {
            match happening {
                Happening::Raw(raw) => self.send(Event::Raw(raw)),
                Happening::Connected(device, node) => self.send(Event::Raw(with_port(device, node))),
                _ => {}
            }
        }
        let touches = keyboards.touches();
        for &touch in &touches {
            if let Touch::Key(key, down) = touch {
                self.send(Event::Raw(Raw::Key { key, down }));
            }
        }
        self.send(Event::Watched(watch, touches.contains(&Touch::Other)));
    }
}
