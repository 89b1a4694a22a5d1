//! Passes on what SDL and evdev report, with when it happened.

use std::path::Path;
use std::time::{Instant, SystemTime};

use anyhow::Result;

use super::Cabinet;
use super::presenter::Presenter;
use crate::controls::{Device, Moment, Raw};
use crate::host::keyboards::KeyboardEvent;
use crate::host::{keyboards, usb};
use crate::sdl::SdlEvent;
use crate::shell::Event;

pub fn with_port(device: Device, node: Option<String>) -> Raw {
    Raw::Connected(Device { port: node.and_then(|node| usb::port(Path::new("/sys"), &node)), ..device })
}

impl Cabinet {
    fn send_at(&mut self, raw: Raw, earliest: Instant, latest: Instant) {
        let moment = Moment { earliest: earliest - self.started, latest: latest - self.started };
        self.shell.update(Event::Raw(Raw::Time(moment)), &mut self.out);
        self.send(Event::Raw(raw));
    }

    /// The next thing from SDL that is no key, pad or stick. Says in `was_touched` whether one moved.
    fn next_event(&mut self, was_touched: &mut bool) -> Option<SdlEvent> {
        loop {
            let devices = self.devices.as_mut()?;
            let (event, earliest) = (devices.poll()?, devices.quiet_until);
            let raw = match event {
                SdlEvent::Raw(Raw::Key { key, .. }) if self.reads_keys_itself && keyboards::knows(key) => {
                    continue;
                }
                SdlEvent::Raw(raw) => raw,
                SdlEvent::Connected(device, node) => with_port(device, node),
                SdlEvent::Focus(_) if self.reads_keys_itself => return Some(event),
                SdlEvent::Focus(has_focus) => {
                    self.send_at(
                        if has_focus { Raw::FocusGained } else { Raw::FocusLost },
                        earliest,
                        Instant::now(),
                    );
                    return Some(event);
                }
                other => return Some(other),
            };
            *was_touched = true;
            self.send_at(raw, earliest, Instant::now());
        }
    }

    /// Returns whether any key moved, and whether a mouse did.
    fn read_evdev(&mut self, only_named_keys: bool) -> (bool, bool) {
        let (events, mut has_key_moved) = (self.keyboards.events(), false);
        for &event in &events {
            if let KeyboardEvent::Key(key, down, time) = event
                && (!only_named_keys || keyboards::knows(key))
            {
                let age = SystemTime::now().duration_since(time).unwrap_or_default();
                // The time of day can be set while we run.
                let at = Instant::now().checked_sub(age).unwrap_or(self.evdev_read).max(self.evdev_read);
                self.send_at(Raw::Key { key, down }, at, at);
                has_key_moved = true;
            }
        }
        if events.contains(&KeyboardEvent::Unplugged) {
            self.send(Event::Raw(Raw::FocusLost));
        }
        self.evdev_read = Instant::now();
        (has_key_moved, events.contains(&KeyboardEvent::MouseMoved))
    }

    /// Says whether a key or a button moved.
    pub(super) fn poll_input(&mut self, presenter: &mut Presenter, has_focus: &mut bool) -> Result<bool> {
        let mut was_touched = self.reads_keys_itself && self.read_evdev(true).0;
        while let Some(event) = self.next_event(&mut was_touched) {
            match event {
                SdlEvent::Pointer { at, clicked } => {
                    was_touched |= clicked;
                    let stage = self.shell.stage();
                    self.send(Event::Raw(Raw::Pointer {
                        at: presenter.fit(stage)?.to_stage(stage, at),
                        clicked,
                    }));
                }
                SdlEvent::Focus(focus) => *has_focus = focus,
                SdlEvent::CloseRequested => self.send(Event::CloseRequested),
                SdlEvent::WindowChanged => presenter.window_changed(),
                SdlEvent::TexturesLost => presenter.replace_textures()?,
                SdlEvent::SoundLost => self.sound.lose(),
                SdlEvent::Raw(_) | SdlEvent::Connected(..) => {}
            }
        }
        self.poll_threads();
        Ok(was_touched)
    }

    /// Says whether a mouse moved.
    pub(super) fn poll_input_without_window(&mut self) -> bool {
        while self.next_event(&mut false).is_some() {}
        self.poll_threads();
        self.read_evdev(false).1
    }

    /// The keyboard is no longer being read, so releases would be missed.
    pub(super) fn release_keys(&mut self) {
        if !self.reads_keys_itself {
            self.keyboards.close();
            self.send(Event::Raw(Raw::FocusLost));
        }
    }
}
