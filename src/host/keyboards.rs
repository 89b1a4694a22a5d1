//! Keyboards, mice and encoders through Linux's evdev, for while another program has the focus, and
//! for all the time on a bare display, where that leaves no gap and gives each key's true time.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use crate::controls::Key;

/// The keys by evdev's numbers for them, from 1.
const KEYS: &str = "\
Escape 1 2 3 4 5 6 7 8 9 0 - = Backspace Tab Q W E R T Y U I O P [ ] Return LCtrl A S D F G H J K L \
; ' ` LShift \\ Z X C V B N M , . / RShift Kp* LAlt Space CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 \
Numlock ScrollLock Kp7 Kp8 Kp9 Kp- Kp4 Kp5 Kp6 Kp+ Kp1 Kp2 Kp3 Kp0 Kp. ? ? ? F11 F12 ? ? ? ? ? ? ? \
KpEnter RCtrl Kp/ PrintScreen RAlt ? Home Up PageUp Left Right End Down PageDown Insert Delete ? \
Mute VolumeDown VolumeUp Power Kp= ? Pause";
/// An event is a time of two words, and then its kind, its code and its value.
const EVENT_BYTES: usize = 2 * size_of::<usize>() + 8;
const PRESS: u16 = 1;
const NUDGE: u16 = 2;
/// The buttons of pads and sticks, which SDL goes on reporting.
const JOYSTICK_BUTTONS: [RangeInclusive<u16>; 3] = [0x120..=0x13F, 0x220..=0x223, 0x2C0..=0x2E7];
/// Any other button is a key from here up, which no binding can name.
const FIRST_UNNAMED: u16 = 0x1000;

static NAMED: LazyLock<Vec<Option<Key>>> = LazyLock::new(|| KEYS.split(' ').map(Key::from_name).collect());

/// Whether evdev's reports of this key are understood here.
pub fn knows(key: Key) -> bool {
    NAMED.contains(&Some(key))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    /// With the time of day at which it went down or up.
    Key(Key, bool, SystemTime),
    MouseMoved,
    /// A keyboard has gone, with whatever was held on it.
    Unplugged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sight {
    /// There are no devices to look at.
    Nothing,
    /// Some cannot be read, most likely because the user is not in the group `input`.
    Partial,
    Whole,
}

pub struct Keyboards {
    folder: PathBuf,
    /// Each with whether a key has been pressed on it.
    open: BTreeMap<PathBuf, (File, bool)>,
}

fn open(path: &Path) -> io::Result<File> {
    #[cfg(target_os = "linux")]
    return Ok(rustix::fs::open(
        path,
        rustix::fs::OFlags::NONBLOCK | rustix::fs::OFlags::CLOEXEC,
        rustix::fs::Mode::empty(),
    )?
    .into());
    #[cfg(not(target_os = "linux"))]
    return Err(io::Error::other(format!("{} is for Linux", path.display())));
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
    pub fn sight(&self) -> Sight {
        match self.nodes().map(|node| is_readable(&node)).reduce(|all, next| all && next) {
            None => Sight::Nothing,
            Some(false) => Sight::Partial,
            Some(true) => Sight::Whole,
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
                && let Ok(file) = open(&node)
            {
                self.open.insert(node, (file, false));
            }
        }
    }

    pub fn close(&mut self) {
        self.open.clear();
    }

    pub fn touches(&mut self) -> Vec<Touch> {
        let (mut touches, mut events) = (Vec::new(), [0; 64 * EVENT_BYTES]);
        self.open.retain(|_, (file, has_keys)| {
            loop {
                match file.read(&mut events) {
                    Ok(0) => return true,
                    Ok(length) => {
                        let before = touches.len();
                        touches.extend(events[..length].as_chunks().0.iter().filter_map(touch));
                        *has_keys |= touches[before..]
                            .iter()
                            .any(|touch| matches!(*touch, Touch::Key(key, ..) if knows(key)));
                    }
                    Err(fault) if fault.kind() == io::ErrorKind::WouldBlock => return true,
                    Err(_) => {
                        touches.extend(has_keys.then_some(Touch::Unplugged));
                        return false;
                    }
                }
            }
        });
        touches
    }
}

fn touch(event: &[u8; EVENT_BYTES]) -> Option<Touch> {
    let &[.., a, b, c, d, e, f, g, h] = event;
    let (kind, code, value) =
        (u16::from_ne_bytes([a, b]), u16::from_ne_bytes([c, d]), i32::from_ne_bytes([e, f, g, h]));
    let word = |index: usize| usize::from_ne_bytes(event.as_chunks().0[index]) as u64;
    let time =
        SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(word(0)) + Duration::from_micros(word(1)))?;
    let key = usize::from(code).checked_sub(1).and_then(|index| *NAMED.get(index)?);
    match (kind, value) {
        (PRESS, _) if JOYSTICK_BUTTONS.iter().any(|buttons| buttons.contains(&code)) => None,
        // A 2 is a held key repeating, which a stuck one does too.
        (PRESS, 0 | 1) => Some(Touch::Key(key.unwrap_or(Key(FIRST_UNNAMED | code)), value == 1, time)),
        (NUDGE, _) => Some(Touch::MouseMoved),
        _ => None,
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn keys_are_read_by_position_and_an_unreadable_device_is_owned_up_to() {
        let folder = tempfile::tempdir().unwrap();
        let mut keyboards = Keyboards::in_folder(folder.path().into());
        assert_eq!(keyboards.sight(), Sight::Nothing);
        let event = |(kind, code, value): (u16, u16, i32)| {
            [&[0; EVENT_BYTES - 8][..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()]
                .concat()
        };
        let events = [
            (1, 1, 1),
            (1, 1, 2),
            (0, 0, 0),
            (1, 57, 0),
            (1, 88, 1),
            (1, 97, 1),
            (1, 103, 1),
            (1, 119, 1),
            (1, 304, 1),
            (1, 272, 1),
            (2, 0, -3),
        ];
        fs::write(folder.path().join("event0"), events.map(event).concat()).unwrap();
        assert_eq!(keyboards.sight(), Sight::Whole);
        keyboards.open_new();
        let keys = ["Escape", "Space", "F12", "Right Ctrl", "Up", "Pause"]
            .map(|name| Touch::Key(Key::from_name(name).unwrap(), name != "Space", SystemTime::UNIX_EPOCH));
        assert_eq!(
            keyboards.touches(),
            [&keys[..], &[Touch::Key(Key(0x1110), true, SystemTime::UNIX_EPOCH), Touch::MouseMoved]].concat()
        );
        std::os::unix::fs::symlink("nowhere", folder.path().join("event1")).unwrap();
        assert_eq!(keyboards.sight(), Sight::Partial);
    }
}
