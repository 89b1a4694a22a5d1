//! Linux's text console, which Upright takes over when there is no desktop.
//!
//! SDL mutes the console only while its window is open. Around an external game, players' buttons
//! would be Ctrl+C or a switch to a login prompt.

use std::fs::File;
use std::io::{self, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::time::Duration;

use rustix::fs::OFlags;
use rustix::ioctl::{Getter, IntegerSetter, Opcode, ioctl};
use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector};

// From the kernel's kd.h and vt.h.
const KDSETMODE: Opcode = 0x4B3A;
const KDGKBMODE: Opcode = 0x4B44;
const KDSKBMODE: Opcode = 0x4B45;
const VT_GETSTATE: Opcode = 0x5603;
const VT_ACTIVATE: Opcode = 0x5606;
const KD_TEXT: usize = 0;
const KD_GRAPHICS: usize = 1;
const K_UNICODE: usize = 3;
const K_OFF: usize = 4;

const CLEAR: &str = "\x1b[H\x1b[2J";
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";
const TYPING: LocalModes = LocalModes::ISIG.union(LocalModes::ECHO);

pub struct Console(File);

impl Console {
    /// The one that the service runs on.
    pub fn first() -> io::Result<Self> {
        Self::open("/dev/tty1")
    }

    /// The one that Upright was started from, if any.
    pub fn own() -> Option<Self> {
        let console = Self::open("/dev/tty").ok()?;
        // SAFETY: the kernel writes one int. Any other kind of terminal refuses.
        unsafe { ioctl(&console.0, Getter::<KDGKBMODE, i32>::new()) }.ok()?;
        Some(console)
    }

    fn open(path: &str) -> io::Result<Self> {
        File::options().read(true).write(true).custom_flags(OFlags::NOCTTY.bits() as i32).open(path).map(Self)
    }

    /// Mutes its keyboard and blanks it. The kernel switches away from no console in graphics mode.
    pub fn take(&self) -> io::Result<()> {
        self.set::<KDSKBMODE>(K_OFF)?;
        // SDL turns the keyboard on for an instant whenever it opens a window.
        self.set_typing(false)?;
        write!(&self.0, "{CLEAR}{HIDE_CURSOR}")?;
        self.set::<KDSETMODE>(KD_GRAPHICS)
    }

    /// Makes the first console the one that is showing, and so the one that gets the keys.
    pub fn show_first(&self) -> io::Result<()> {
        for _ in 0..100 {
            // SAFETY: the kernel writes a vt_stat, which is three shorts.
            let [showing, ..] = unsafe { ioctl(&self.0, Getter::<VT_GETSTATE, [u16; 3]>::new()) }?;
            if showing == 1 {
                return Ok(());
            }
            self.set::<VT_ACTIVATE>(1)?;
            std::thread::sleep(Duration::from_millis(50));
        }
        Err(io::Error::other("another program is holding the screen"))
    }

    pub fn release(&self, message: &str) -> io::Result<()> {
        self.set::<KDSETMODE>(KD_TEXT)?;
        self.set_typing(true)?;
        self.set::<KDSKBMODE>(K_UNICODE)?;
        write!(&self.0, "{CLEAR}{SHOW_CURSOR}{message}")
    }

    fn set<const REQUEST: Opcode>(&self, value: usize) -> io::Result<()> {
        // SAFETY: each request that is passed here takes a plain number, and no pointer.
        Ok(unsafe { ioctl(&self.0, IntegerSetter::<REQUEST>::new_usize(value)) }?)
    }

    fn set_typing(&self, is_on: bool) -> io::Result<()> {
        let mut settings = termios::tcgetattr(&self.0)?;
        settings.local_modes.set(TYPING, is_on);
        termios::tcsetattr(&self.0, OptionalActions::Now, &settings)?;
        // Whatever a player pressed must not reach the shell that comes after.
        Ok(termios::tcflush(&self.0, QueueSelector::IFlush)?)
    }
}

/// Holds a console until it is dropped.
pub struct ConsoleGuard(Console);

impl ConsoleGuard {
    pub fn new(console: Console) -> io::Result<Self> {
        let held = Self(console);
        held.0.take()?;
        Ok(held)
    }
}

impl Drop for ConsoleGuard {
    fn drop(&mut self) {
        self.0.release("").unwrap_or_else(|fault| log::warn!("cannot give the console back: {fault}"));
    }
}
