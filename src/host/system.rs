//! The machine around the cabinet: its calendar, its service manager and its power.

use std::process::Command;

/// The local date, as `2027-01-31`, and the hour.
pub fn today() -> (String, u32) {
    let now = jiff::ZonedDateTime::now();
    (now.date().to_string(), now.hour().unsigned_abs().into())
}

/// Tells systemd, if that started us, that the loop is turning.
pub fn feed_watchdog() {
    #[cfg(target_os = "linux")]
    sd_notify::notify(&[sd_notify::NotifyState::Ready, sd_notify::NotifyState::Watchdog]).ok();
}

/// # Errors
/// Why the machine will not.
pub fn power_off() -> Result<(), String> {
    let output = Command::new("systemctl").args(["poweroff", "--no-ask-password"]).output();
    match output.map_err(|fault| format!("cannot run systemctl: {fault}"))? {
        output if output.status.success() => Ok(()),
        output => Err(format!("systemctl refused: {}", String::from_utf8_lossy(&output.stderr).trim())),
    }
}
