//! Passes on what SDL and evdev report, with when it happened.

use std::path::Path;
use std::time::{Instant, SystemTime};

use super::Cabinet;
use super::easel::Easel;
use crate::controls::{Device, Moment, Raw};
use crate::host::keyboards::{self, Touch};
use crate::host::usb;
use crate::sdl::Happening;
use crate::shell::Event;

pub fn with_port(device: Device, node: Option<String>) -> Raw {
    Raw::Connected(Device { port: node.and_then(|node| usb::port(Path::new("/sys"), &node)), ..device })
}

impl Cabinet {
    fn send_at(&mut self, raw: Raw, earliest: Instant, latest: Instant) {
        let moment = Moment { earliest: earliest - self.started, latest: latest - self.started };
        self.shell.update(Event::Raw(Raw::Time(moment)), &mut self.effects);
        self.send(Event::Raw(raw));
    }

    /// The next thing from SDL that is no key, pad or stick. Says in `was_touched` whether one moved.
    fn next_happening(&mut self, was_touched: &mut bool) -> Option<Happening> {
        loop {
            let devices = self.devices.as_mut()?;
            let (happening, earliest) = (devices.poll()?, devices.quiet_until);
            let raw = match happening {
                Happening::Raw(Raw::Key { key, .. }) if self.reads_keys_itself && keyboards::knows(key) => {
                    continue;
                }
                Happening::Raw(raw) => raw,
                Happening::Connected(device, node) => with_port(device, node),
                Happening::Focus(_) if self.reads_keys_itself => return Some(happening),
                Happening::Focus(has_focus) => {
                    self.send_at(
                        if has_focus { Raw::FocusGained } else { Raw::FocusLost },
                        earliest,
                        Instant::now(),
                    );
                    return Some(happening);
                }
                other => return Some(other),
            };
            *was_touched = true;
            self.send_at(raw, earliest, Instant::now());
        }
    }

    /// Returns whether any key moved, and whether a mouse did.
    fn read_evdev(&mut self, only_named_keys: bool) -> (bool, bool) {
        let (touches, mut has_key_moved) = (self.keyboards.touches(), false);
        for &touch in &touches {
            if let Touch::Key(key, down, time) = touch
                && (!only_named_keys || keyboards::knows(key))
            {
                let age = SystemTime::now().duration_since(time).unwrap_or_default();
                // The time of day can be set while we run.
                let at = Instant::now().checked_sub(age).unwrap_or(self.evdev_read).max(self.evdev_read);
                self.send_at(Raw::Key { key, down }, at, at);
                has_key_moved = true;
            }
        }
        if touches.contains(&Touch::Unplugged) {
            self.send(Event::Raw(Raw::FocusLost));
        }
        self.evdev_read = Instant::now();
        (has_key_moved, touches.contains(&Touch::MouseMoved))
    }

    /// Says whether a key or a button moved.
    pub(super) fn listen(&mut self, easel: &mut Easel, has_focus: &mut bool) -> Result<bool, String> {
        let mut was_touched = self.reads_keys_itself && self.read_evdev(true).0;
        while let Some(happening) = self.next_happening(&mut was_touched) {
            match happening {
                Happening::Pointer { at, clicked } => {
                    was_touched |= clicked;
                    self.send(Event::Raw(Raw::Pointer { at: easel.fit()?.to_stage(at), clicked }));
                }
                Happening::Focus(focus) => *has_focus = focus,
                Happening::CloseRequested => self.send(Event::CloseRequested),
                Happening::WindowChanged => easel.window_changed(),
                Happening::TexturesLost => easel.replace_textures()?,
                Happening::SoundLost => self.sound.lose(),
                Happening::Raw(_) | Happening::Connected(..) => {}
            }
        }
        self.hear_from_threads();
        Ok(was_touched)
    }

    /// Says whether a mouse moved.
    pub(super) fn listen_without_window(&mut self) -> bool {
        while self.next_happening(&mut false).is_some() {}
        self.hear_from_threads();
        self.read_evdev(false).1
    }

    /// Whatever was hearing the keyboard has stopped, and will miss the keys that are let go.
    pub(super) fn let_go_of_keys(&mut self) {
        if !self.reads_keys_itself {
            self.keyboards.close();
            self.send(Event::Raw(Raw::FocusLost));
        }
    }
}
