//! Waiting for a picture to reach a bare display.
//!
//! SDL queues a page flip and returns, so the next picture is painted from input that is a frame
//! old by the time that it can be queued. SDL 2.26 ignores its own hint for waiting.

use std::ffi::c_int;
use std::os::fd::BorrowedFd;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use sdl2::sys;
use sdl2::video::Window;

/// The first picture sets the mode, which sends no event.
const TIMEOUT: Timespec = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
const SYSWM_KMSDRM: c_int = 13;

/// `SDL_SysWMinfo`, whose KMSDRM member the crate lacks.
#[repr(C, align(8))]
struct Info {
    version: sys::SDL_version,
    subsystem: c_int,
    device_index: c_int,
    device: c_int,
    rest: [u8; 56],
}

/// Does nothing under a desktop.
pub fn wait(window: &Window) {
    let sdl2::version::Version { major, minor, patch } = sdl2::version::version();
    let version = sys::SDL_version { major, minor, patch };
    let mut info = Info { version, subsystem: 0, device_index: 0, device: -1, rest: [0; 56] };
    // SAFETY: the window is open, and `Info` is laid out as SDL's structure and is as large.
    unsafe { sys::SDL_GetWindowWMInfo(window.raw(), (&raw mut info).cast()) };
    if info.subsystem == SYSWM_KMSDRM && info.device >= 0 {
        // SAFETY: SDL keeps the device open for as long as the window is.
        let device = unsafe { BorrowedFd::borrow_raw(info.device) };
        // The flip's event is left unread, for SDL.
        poll(&mut [PollFd::new(&device, PollFlags::IN)], Some(&TIMEOUT)).ok();
    }
}
