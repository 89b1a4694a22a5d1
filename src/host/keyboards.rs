//! Keyboards, mice and encoders through Linux's evdev, for while another program has the focus.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Key(Key, bool),
    /// Some other button, or a mouse that moved.
    Other,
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
    open: BTreeMap<PathBuf, File>,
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

impl Keyboards {
    #[expect(clippy::new_without_default, reason = "it reads the environment")]
    pub fn new() -> Self {
        Self::in_folder(std::env::var_os("UPRIGHT_INPUT_DIR").map_or_else(|| "/dev/input".into(), Into::into))
    }

    fn in_folder(folder: PathBuf) -> Self {
        Self { folder, open: BTreeMap::new() }
    }

    /// Opens whatever has been plugged in, and says how much can be seen.
    pub fn look(&mut self) -> Sight {
        let mut sight = Sight::Nothing;
        for node in fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter(|node| node.file_name().to_string_lossy().starts_with("event"))
        {
            let is_open = self.open.contains_key(&node.path())
                || open(&node.path()).map(|file| self.open.insert(node.path(), file)).is_ok();
            sight = if is_open && sight != Sight::Partial { Sight::Whole } else { Sight::Partial };
        }
        sight
    }

    pub fn touches(&mut self) -> Vec<Touch> {
        let (mut touches, mut events) = (Vec::new(), [0; 64 * EVENT_BYTES]);
        self.open.retain(|_, file| match file.read(&mut events) {
            Ok(length) => {
                touches.extend(events[..length].as_chunks().0.iter().filter_map(touch));
                true
            }
            Err(fault) => fault.kind() == io::ErrorKind::WouldBlock,
        });
        touches
    }
}

fn touch(&[.., a, b, c, d, e, f, g, h]: &[u8; EVENT_BYTES]) -> Option<Touch> {
    let (kind, code, value) =
        (u16::from_ne_bytes([a, b]), u16::from_ne_bytes([c, d]), i32::from_ne_bytes([e, f, g, h]));
    let key = || Key::from_name(KEYS.split(' ').nth(usize::from(code).checked_sub(1)?)?);
    match (kind, value) {
        // A 2 is a held key repeating, which a stuck one does too.
        (PRESS, 0 | 1) => Some(key().map_or(Touch::Other, |key| Touch::Key(key, value == 1))),
        (NUDGE, _) => Some(Touch::Other),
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
        assert_eq!(keyboards.look(), Sight::Nothing);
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
            (1, 272, 1),
            (2, 0, -3),
        ];
        fs::write(folder.path().join("event0"), events.map(event).concat()).unwrap();
        assert_eq!(keyboards.look(), Sight::Whole);
        let keys = ["Escape", "Space", "F12", "Right Ctrl", "Up", "Pause"]
            .map(|name| Touch::Key(Key::from_name(name).unwrap(), name != "Space"));
        assert_eq!(keyboards.touches(), [&keys[..], &[Touch::Other; 2]].concat());
        std::os::unix::fs::symlink("nowhere", folder.path().join("event1")).unwrap();
        assert_eq!(keyboards.look(), Sight::Partial);
    }
}
