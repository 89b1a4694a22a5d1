//! The loop for while another program has the screen and the speakers. The window is closed by now.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use super::pacer::Pacer;
use super::{CHORES_EVERY, Cabinet, with_port};
use crate::controls::Raw;
use crate::host::child::Child;
use crate::host::keyboards::{Keyboards, Sight, Touch};
use crate::kit::TICKS_PER_SECOND;
use crate::sdl::Happening;
use crate::shell::{Event, Watch};

impl Cabinet {
    pub(super) fn hand_over(&mut self, command: &[OsString]) -> Result<(), String> {
        self.sound.release();
        self.open_devices()?;
        self.wishes.end_external = false;
        let outcome = Child::start(command).and_then(|child| self.supervise(child));
        if let (Err(why), false) = (&outcome, self.wishes.end_external) {
            log::warn!("{:?}: {}", command[0], why.escape_debug());
        }
        self.send(Event::Raw(Raw::FocusLost));
        self.send(Event::ExternalEnded(outcome));
        Ok(())
    }

    fn supervise(&mut self, mut child: Child) -> Result<(), String> {
        let folder = std::env::var_os("UPRIGHT_INPUT_DIR").map_or_else(|| "/dev/input".into(), Into::into);
        let (mut keyboards, mut watch) = (Keyboards::new(folder), Watch::TooLittle);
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
            self.wishes.end_external |= !self.is_running();
            if self.wishes.end_external {
                child.end();
            }
            if let Some(outcome) = child.poll() {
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
