//! The machine around the cabinet: its calendar, its service manager and its power.

use std::process::Command;

use anyhow::{Context, Result, bail};

/// The local date, as `2027-01-31`, and the hour.
pub fn today() -> (String, u32) {
    let now = jiff::ZonedDateTime::now();
    (now.date().to_string(), now.hour().unsigned_abs().into())
}

/// Tells systemd, if that started us, that the loop is running.
pub fn feed_watchdog() {
    #[cfg(target_os = "linux")]
    sd_notify::notify(&[sd_notify::NotifyState::Ready, sd_notify::NotifyState::Watchdog]).ok();
}

/// Shown by `systemctl status`, and on the console if Upright then fails.
pub fn set_status(#[cfg_attr(not(target_os = "linux"), expect(unused))] words: &str) {
    #[cfg(target_os = "linux")]
    sd_notify::notify(&[sd_notify::NotifyState::Status(&words.replace(char::is_control, " "))]).ok();
}

/// Whether Upright must drive the display and read the keyboard itself.
pub fn has_no_desktop() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_other_driver =
        std::env::var("SDL_VIDEODRIVER").is_ok_and(|name| !name.eq_ignore_ascii_case("kmsdrm"));
    cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !has_other_driver
}

pub fn power_off() -> Result<()> {
    let output = Command::new("systemctl").args(["poweroff", "--no-ask-password"]).output();
    match output.context("cannot run systemctl")? {
        output if output.status.success() => Ok(()),
        output => bail!("systemctl refused: {}", String::from_utf8_lossy(&output.stderr).trim()),
    }
}
