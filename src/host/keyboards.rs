//! Keyboards, mice and encoders through Linux's evdev, for while another program has the focus, and
//! for all the time on a bare display, where that leaves no gap and gives each key's true time.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::SystemTime;
use std::{fs, io};

use crate::controls::Key;

/// The keys by evdev's numbers for them, from 1.
const KEYS: &str = "\
Escape 1 2 3 4 5 6 7 8 9 0 - = Backspace Tab Q W E R T Y U I O P [ ] Return LCtrl A S D F G H J K L \
; ' ` LShift \\ Z X C V B N M , . / RShift Kp* LAlt Space CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 \
Numlock ScrollLock Kp7 Kp8 Kp9 Kp- Kp4 Kp5 Kp6 Kp+ Kp1 Kp2 Kp3 Kp0 Kp. ? ? ? F11 F12 ? ? ? ? ? ? ? \
KpEnter RCtrl Kp/ PrintScreen RAlt ? Home Up PageUp Left Right End Down PageDown Insert Delete ? \
Mute VolumeDown VolumeUp Power Kp= ? Pause";

static NAMED: LazyLock<Vec<Option<Key>>> = LazyLock::new(|| KEYS.split(' ').map(Key::from_name).collect());

/// Whether evdev's reports of this key are understood here.
pub fn knows(key: Key) -> bool {
    NAMED.contains(&Some(key))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyboardEvent {
    /// With the time of day at which it went down or up.
    Key(Key, bool, SystemTime),
    MouseMoved,
    /// A keyboard has gone, with whatever was held on it.
    Unplugged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Readable {
    /// There are no devices to look at.
    Nothing,
    /// Some cannot be read, most likely because the user is not in the group `input`.
    Part,
    All,
}

pub struct Keyboards {
    folder: PathBuf,
    /// Each with whether a key has been pressed on it.
    open: BTreeMap<PathBuf, (File, bool)>,
}

fn open(node: &Path) -> io::Result<File> {
    cfg_select! {
        target_os = "linux" => {
            use rustix::fs::{Mode, OFlags};
            Ok(rustix::fs::open(node, OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty())?.into())
        }
        _ => Err(io::Error::other(format!("{} is for Linux", node.display()))),
    }
}

/// `None` once there is nothing more to read for now.
fn read(device: &File) -> io::Result<Option<Vec<KeyboardEvent>>> {
    cfg_select! {
        target_os = "linux" => {
            let mut buffer = [std::mem::MaybeUninit::uninit(); 64];
            match input_linux::EvdevHandle::new(std::os::fd::AsFd::as_fd(device)).read_input_events(&mut buffer) {
                Err(fault) if fault.kind() == io::ErrorKind::WouldBlock => Ok(None),
                read => read.map(|read| (!read.is_empty()).then(|| read.iter().filter_map(translate).collect())),
            }
        }
        _ => device.metadata().map(|_| None),
    }
}

fn is_readable(node: &Path) -> bool {
    cfg_select! {
        target_os = "linux" => rustix::fs::access(node, rustix::fs::Access::READ_OK).is_ok(),
        _ => open(node).is_ok(),
    }
}

/// Only a keyboard repeats its keys.
fn is_a_keyboard(node: &Path) -> bool {
    const REPEATS: u32 = 1 << 0x14;
    let facts = Path::new("/sys/class/input")
        .join(node.file_name().unwrap_or_default())
        .join("device/capabilities/ev");
    fs::read_to_string(facts)
        .is_ok_and(|hex| u32::from_str_radix(hex.trim(), 16).is_ok_and(|kinds| kinds & REPEATS != 0))
}

impl Keyboards {
    #[expect(clippy::new_without_default, reason = "it reads the environment")]
    pub fn new() -> Self {
        Self::in_folder(std::env::var_os("UPRIGHT_INPUT_DIR").map_or_else(|| "/dev/input".into(), Into::into))
    }

    fn in_folder(folder: PathBuf) -> Self {
        Self { folder, open: BTreeMap::new() }
    }

    fn nodes(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let nodes = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        nodes.filter(|node| node.file_name().to_string_lossy().starts_with("event")).map(|node| node.path())
    }

    /// How much could be seen. It opens nothing, since that can wake a device.
    pub fn readable(&self) -> Readable {
        match self.nodes().map(|node| is_readable(&node)).reduce(|all, next| all && next) {
            None => Readable::Nothing,
            Some(false) => Readable::Part,
            Some(true) => Readable::All,
        }
    }

    /// Whether there are keyboards, and none of them can be read.
    pub fn are_all_forbidden(&self) -> bool {
        self.nodes()
            .filter(|node| is_a_keyboard(node))
            .map(|node| !is_readable(&node))
            .reduce(|all, next| all && next)
            == Some(true)
    }

    /// Opens whatever has been plugged in.
    pub fn open_new(&mut self) {
        for node in self.nodes() {
            if !self.open.contains_key(&node)
                && let Ok(device) = open(&node)
            {
                self.open.insert(node, (device, false));
            }
        }
    }

    pub fn close(&mut self) {
        self.open.clear();
    }

    pub fn events(&mut self) -> Vec<KeyboardEvent> {
        let mut events = Vec::new();
        self.open.retain(|_, (device, has_keys)| {
            loop {
                match read(device) {
                    Ok(Some(new)) => {
                        *has_keys |= new
                            .iter()
                            .any(|event| matches!(event, KeyboardEvent::Key(key, ..) if knows(*key)));
                        events.extend(new);
                    }
                    Ok(None) => return true,
                    Err(_) => {
                        events.extend(has_keys.then_some(KeyboardEvent::Unplugged));
                        return false;
                    }
                }
            }
        });
        events
    }
}

#[cfg(target_os = "linux")]
fn translate(event: &input_linux::InputEvent) -> Option<KeyboardEvent> {
    use input_linux::EventKind;
    /// The buttons of pads and sticks, which SDL goes on reporting.
    const JOYSTICK_BUTTONS: [std::ops::RangeInclusive<u16>; 3] =
        [0x120..=0x13F, 0x220..=0x223, 0x2C0..=0x2E7];
    /// Any other button is a key from here up, which no binding can name.
    const FIRST_UNNAMED: u16 = 0x1000;
    match (event.kind, event.code, event.value) {
        (EventKind::Key, code, _) if JOYSTICK_BUTTONS.iter().any(|buttons| buttons.contains(&code)) => None,
        // A 2 is a held key repeating, which a stuck one does too.
        (EventKind::Key, code, value @ (0 | 1)) => {
            let named = usize::from(code).checked_sub(1).and_then(|index| *NAMED.get(index)?);
            let micros = event.time.seconds() * 1_000_000 + event.time.microseconds();
            let time = SystemTime::UNIX_EPOCH + std::time::Duration::from_micros(micros.max(0) as u64);
            Some(KeyboardEvent::Key(named.unwrap_or(Key(FIRST_UNNAMED | code)), value == 1, time))
        }
        (EventKind::Relative, ..) => Some(KeyboardEvent::MouseMoved),
        _ => None,
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use input_linux::{EventKind, EventTime, InputEvent, Key as Code};

    use super::*;

    #[test]
    fn keys_are_read_by_position_and_repeats_and_pads_are_left_out() {
        let event =
            |kind, code, value| translate(&InputEvent { time: EventTime::new(0, 0), kind, code, value });
        let read = |code: Code, value| event(EventKind::Key, code as u16, value);
        let key = |key, down| Some(KeyboardEvent::Key(key, down, SystemTime::UNIX_EPOCH));
        for (code, name) in
            [(Code::Esc, "Escape"), (Code::F12, "F12"), (Code::RightCtrl, "RCtrl"), (Code::Pause, "Pause")]
        {
            let named = Key::from_name(name).unwrap();
            assert_eq!([0, 1, 2].map(|value| read(code, value)), [key(named, false), key(named, true), None]);
        }
        assert_eq!([read(Code::ButtonSouth, 1), read(Code::ButtonLeft, 1)], [None, key(Key(0x1110), true)]);
        assert_eq!(event(EventKind::Relative, 0, -3), Some(KeyboardEvent::MouseMoved));
    }

    #[test]
    fn a_device_that_cannot_be_read_is_noticed() {
        let folder = tempfile::tempdir().unwrap();
        let keyboards = Keyboards::in_folder(folder.path().into());
        assert_eq!(keyboards.readable(), Readable::Nothing);
        fs::write(folder.path().join("event0"), "").unwrap();
        assert_eq!(keyboards.readable(), Readable::All);
        std::os::unix::fs::symlink("nowhere", folder.path().join("event1")).unwrap();
        assert_eq!(keyboards.readable(), Readable::Part);
    }
}
