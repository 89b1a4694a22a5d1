//! SDL's event queue, and the pads and sticks that it announces.

use std::ffi::{CStr, CString, c_char};
use std::mem::MaybeUninit;
use std::path::Path;
use std::time::{Duration, Instant};

use glam::{Vec2, vec2};
use sdl2::sys::{SDL_EventType as Type, SDL_GameControllerType as PadType, SDL_WindowEventID as WindowEvent};
use sdl2::{EventPump, GameControllerSubsystem, Sdl, sys};

use super::error::Result;
use super::mapping::Mapping;
use crate::controls::{Device, DeviceId, DeviceKind, Key, Motion, Raw};

/// SDL cannot sleep on a pad. Left to wait, it would look a thousand times a second.
const POLL_EVERY: Duration = Duration::from_millis(12);

pub enum SdlEvent {
    Raw(Raw),
    /// With the system's name for it, from which its port can be found.
    Connected(Device, Option<String>),
    Focus(bool),
    SoundLost,
    /// `at` runs from 0 to 1 across the window.
    Pointer {
        at: Vec2,
        clicked: bool,
    },
    CloseRequested,
    /// The window was uncovered, moved or resized, and needs painting.
    WindowChanged,
    /// The driver threw its textures away.
    TexturesLost,
}

/// An open device. A pad is also a joystick, and holds both handles.
struct Open {
    id: DeviceId,
    joystick: *mut sys::SDL_Joystick,
    pad: *mut sys::SDL_GameController,
    /// A bare joystick has none.
    mapping: Option<Mapping>,
}

impl Drop for Open {
    fn drop(&mut self) {
        // SAFETY: each handle that is not null was opened by us, and is closed once.
        unsafe {
            if !self.pad.is_null() {
                sys::SDL_GameControllerClose(self.pad);
            }
            sys::SDL_JoystickClose(self.joystick);
        }
    }
}

/// Reads raw SDL events, because the crate's own conversions panic on a button that it does not
/// know and on a device name that is not UTF-8.
pub struct Devices {
    // Declared first, so that devices close before their subsystem does.
    open: Vec<Open>,
    _controllers: Option<GameControllerSubsystem>,
    _pump: EventPump,
    /// What ended the last wait.
    early: Option<sys::SDL_Event>,
    /// Whatever is polled next happened after this.
    pub quiet_until: Instant,
    batch_began: Option<Instant>,
}

impl Devices {
    /// # Errors
    /// SDL's own words, if there is no event queue. Without pads the keyboard still plays.
    pub fn new(sdl: &Sdl, mappings: &Path) -> Result<Self> {
        let controllers = sdl.game_controller().map_err(|why| log::warn!("pads will not work: {why}"));
        match controllers
            .as_ref()
            .ok()
            .filter(|_| mappings.exists())
            .map(|controllers| controllers.load_mappings(mappings))
        {
            Some(Ok(count)) => log::info!("{count} new pad mappings from {}", mappings.display()),
            Some(Err(why)) => log::warn!("cannot load {}: {why}", mappings.display()),
            None => {}
        }
        Ok(Self {
            open: Vec::new(),
            _controllers: controllers.ok(),
            _pump: sdl.event_pump()?,
            early: None,
            quiet_until: Instant::now(),
            batch_began: None,
        })
    }

    pub fn poll(&mut self) -> Option<SdlEvent> {
        loop {
            let event = self.early.take().or_else(|| self.next_event(Duration::ZERO))?;
            if let Some(event) = self.translate(event) {
                return Some(event);
            }
        }
    }

    /// Sleeps until there is an event, for at most `longest`. `can_block` is whether the window
    /// system can wake us.
    pub fn wait(&mut self, longest: Duration, can_block: bool) {
        let end = Instant::now() + longest;
        // SAFETY: it only reads a count.
        let must_poll = !can_block || unsafe { sys::SDL_NumJoysticks() } > 0;
        while let (None, Some(left)) = (self.early, end.checked_duration_since(Instant::now())) {
            if must_poll {
                std::thread::sleep(left.min(POLL_EVERY));
            }
            self.early = self.next_event(if must_poll { Duration::ZERO } else { left });
            if !must_poll {
                self.quiet_until = Instant::now();
                self.batch_began = None;
            }
        }
    }

    fn next_event(&mut self, patience: Duration) -> Option<sys::SDL_Event> {
        let (mut event, ms) = (MaybeUninit::uninit(), patience.as_nanos().div_ceil(1_000_000) as i32);
        let asked = Instant::now();
        // SAFETY: we hold the event pump, and SDL has filled the event if it returns 1.
        let event =
            unsafe { (sys::SDL_WaitEventTimeout(event.as_mut_ptr(), ms) == 1).then(|| event.assume_init()) };
        // SDL looks at its devices as it gives the first event of a batch, and says "none" after the last.
        let batch_began = *self.batch_began.get_or_insert(asked);
        if event.is_none() {
            self.quiet_until = batch_began;
            self.batch_began = None;
        }
        event
    }

    pub fn rumble(&self, id: DeviceId, strength: f32, ms: u32) {
        if let Some(open) = self.open.iter().find(|open| open.id == id) {
            let motor = |share: f32| (strength * share * f32::from(u16::MAX)) as u16;
            // SAFETY: the handle is open. A device with no motors refuses, which is harmless.
            unsafe { sys::SDL_JoystickRumble(open.joystick, motor(strength), motor(0.8), ms) };
        }
    }

    fn translate(&mut self, event: sys::SDL_Event) -> Option<SdlEvent> {
        // SAFETY: every member of the union is plain integers, and each is read only under its
        // own event type.
        let raw = unsafe {
            let is = |kind: Type| event.type_ == kind as u32;
            let moved = |which: i32, motion| Raw::Moved(which as DeviceId, motion);
            if (is(Type::SDL_KEYDOWN) || is(Type::SDL_KEYUP)) && event.key.repeat == 0 {
                // The field's Rust enum has gaps that a keyboard's scancodes need not respect.
                let code = (&raw const event.key.keysym.scancode).cast::<u32>().read();
                Raw::Key { key: Key(code as u16), down: is(Type::SDL_KEYDOWN) }
            } else if is(Type::SDL_CONTROLLERBUTTONDOWN) || is(Type::SDL_CONTROLLERBUTTONUP) {
                moved(
                    event.cbutton.which,
                    Motion::Button { index: event.cbutton.button, down: event.cbutton.state != 0 },
                )
            } else if is(Type::SDL_CONTROLLERAXISMOTION) {
                moved(event.caxis.which, Motion::Axis { index: event.caxis.axis, value: event.caxis.value })
            } else if is(Type::SDL_JOYBUTTONDOWN) || is(Type::SDL_JOYBUTTONUP) {
                let motion = Motion::Button { index: event.jbutton.button, down: event.jbutton.state != 0 };
                self.joystick_moved(event.jbutton.which, motion)?
            } else if is(Type::SDL_JOYAXISMOTION) {
                self.joystick_moved(
                    event.jaxis.which,
                    Motion::Axis { index: event.jaxis.axis, value: event.jaxis.value },
                )?
            } else if is(Type::SDL_JOYHATMOTION) {
                self.joystick_moved(
                    event.jhat.which,
                    Motion::Hat { index: event.jhat.hat, bits: event.jhat.value },
                )?
            } else if is(Type::SDL_JOYDEVICEADDED) {
                return self.connect(event.jdevice.which);
            } else if is(Type::SDL_JOYDEVICEREMOVED) {
                let id = event.jdevice.which as DeviceId;
                self.open.retain(|open| open.id != id);
                Raw::Disconnected(id)
            } else if is(Type::SDL_MOUSEMOTION) {
                return mouse(event.motion.windowID, event.motion.x, event.motion.y, false);
            } else if is(Type::SDL_MOUSEBUTTONDOWN) && u32::from(event.button.button) == sys::SDL_BUTTON_LEFT
            {
                return mouse(event.button.windowID, event.button.x, event.button.y, true);
            } else if is(Type::SDL_FINGERDOWN) && is_on_the_screen(&event.tfinger) {
                return Some(SdlEvent::Pointer { at: vec2(event.tfinger.x, event.tfinger.y), clicked: true });
            } else if is(Type::SDL_QUIT) {
                return Some(SdlEvent::CloseRequested);
            } else if is(Type::SDL_RENDER_TARGETS_RESET) || is(Type::SDL_RENDER_DEVICE_RESET) {
                return Some(SdlEvent::TexturesLost);
            } else if is(Type::SDL_AUDIODEVICEREMOVED)
                && event.adevice.iscapture == 0
                && event.adevice.which > 0
            {
                return Some(SdlEvent::SoundLost);
            } else if is(Type::SDL_WINDOWEVENT)
                && event.window.event == WindowEvent::SDL_WINDOWEVENT_FOCUS_LOST as u8
            {
                return Some(SdlEvent::Focus(false));
            } else if is(Type::SDL_WINDOWEVENT)
                && event.window.event == WindowEvent::SDL_WINDOWEVENT_FOCUS_GAINED as u8
            {
                return Some(SdlEvent::Focus(true));
            } else {
                return is(Type::SDL_WINDOWEVENT).then_some(SdlEvent::WindowChanged);
            }
        };
        Some(SdlEvent::Raw(raw))
    }

    /// A pad sends joystick events too, and each switch must be counted once.
    fn joystick_moved(&self, which: i32, motion: Motion) -> Option<Raw> {
        let open = self.open.iter().find(|open| open.id == which as DeviceId)?;
        let Some(mapping) = &open.mapping else { return Some(Raw::Moved(open.id, motion)) };
        let mut rest = 0;
        if let Motion::Axis { index, .. } = motion {
            // SAFETY: the handle is open, and SDL checks the index.
            unsafe { sys::SDL_JoystickGetAxisInitialState(open.joystick, index.into(), &raw mut rest) };
        }
        Some(Raw::Unmapped(open.id, mapping.unmapped(motion, rest)?))
    }

    fn connect(&mut self, index: i32) -> Option<SdlEvent> {
        // SAFETY: SDL checks the index, and handles are used only once they are known not to be
        // null. The strings are SDL's, and are copied before it runs again.
        unsafe {
            let joystick = sys::SDL_JoystickOpen(index);
            if joystick.is_null() {
                log::warn!("cannot open a pad: {}", sdl2::get_error());
                return None;
            }
            let id = sys::SDL_JoystickInstanceID(joystick) as DeviceId;
            let mut open = Open { id, joystick, pad: sys::SDL_GameControllerOpen(index), mapping: None };
            // Some laptops offer their accelerometer as a joystick. It must not take a seat.
            if sys::SDL_JoystickNumButtons(joystick) == 0 || self.open.iter().any(|other| other.id == id) {
                return None;
            }
            let text = |text: *const c_char| {
                (!text.is_null()).then(|| CStr::from_ptr(text).to_string_lossy().into_owned())
            };
            if !open.pad.is_null() {
                let mapping = sys::SDL_GameControllerMapping(open.pad);
                open.mapping = Some(Mapping::new(&text(mapping).unwrap_or_default(), is_a_control));
                sys::SDL_free(mapping.cast());
            }
            let kind = match (!open.pad.is_null()).then(|| SDL_GameControllerGetType(open.pad)) {
                None => DeviceKind::Stick,
                Some(kind) if PLAYSTATION.iter().any(|&known| known as u32 == kind) => {
                    DeviceKind::PlayStationPad
                }
                Some(kind) if kind == PadType::SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO as u32 => {
                    DeviceKind::NintendoPad
                }
                Some(_) => DeviceKind::Pad,
            };
            let name = text(sys::SDL_JoystickName(joystick)).unwrap_or_else(|| "Pad".into());
            let model = format!("{:02x?} {name}", sys::SDL_JoystickGetGUID(joystick).data);
            let serial = text(sys::SDL_JoystickGetSerial(joystick)).filter(|serial| !serial.is_empty());
            let node = text(sys::SDL_JoystickPath(joystick));
            self.open.push(open);
            Some(SdlEvent::Connected(Device { id, kind, name, model, serial, port: None }, node))
        }
    }
}

/// A trackpad's fingers move the mouse instead. On a bare display no finger is in a window.
fn is_on_the_screen(finger: &sys::SDL_TouchFingerEvent) -> bool {
    // SAFETY: SDL checks the id.
    finger.windowID != 0
        || unsafe { sys::SDL_GetTouchDeviceType(finger.touchId) }
            == sys::SDL_TouchDeviceType::SDL_TOUCH_DEVICE_DIRECT
}

fn is_a_control(name: &str) -> bool {
    // SAFETY: each only reads the name.
    CString::new(name).is_ok_and(|name| unsafe {
        SDL_GameControllerGetButtonFromString(name.as_ptr()) >= 0
            || SDL_GameControllerGetAxisFromString(name.as_ptr()) >= 0
    })
}

fn mouse(window: u32, x: i32, y: i32, clicked: bool) -> Option<SdlEvent> {
    let (mut width, mut height) = (0, 0);
    // SAFETY: SDL checks the window, and leaves the sizes at 0 if there is none.
    unsafe { sys::SDL_GetWindowSize(sys::SDL_GetWindowFromID(window), &raw mut width, &raw mut height) };
    let at = (vec2(x as f32, y as f32) + 0.5) / vec2(width as f32, height as f32);
    at.is_finite().then_some(SdlEvent::Pointer { at, clicked })
}

const PLAYSTATION: [PadType; 3] =
    [PadType::SDL_CONTROLLER_TYPE_PS3, PadType::SDL_CONTROLLER_TYPE_PS4, PadType::SDL_CONTROLLER_TYPE_PS5];

// SAFETY: these are SDL's own signatures. The crate's versions return enums, whose range a newer
// SDL may exceed.
unsafe extern "C" {
    fn SDL_GameControllerGetType(pad: *mut sys::SDL_GameController) -> u32;
    fn SDL_GameControllerGetButtonFromString(name: *const c_char) -> i32;
    fn SDL_GameControllerGetAxisFromString(name: *const c_char) -> i32;
}
