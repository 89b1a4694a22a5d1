//! Which USB port a device is in, from Linux's sysfs. The number of its node is no clue, since that
//! goes by the order of arrival.

use std::fs;
use std::path::Path;

/// `node` is such as `/dev/input/event5` or `/dev/hidraw2`.
pub fn port(sysfs: &Path, node: &str) -> Option<String> {
    let name = node.rsplit('/').next()?;
    let port = if name.starts_with("hidraw") {
        let facts = fs::read_to_string(sysfs.join("class/hidraw").join(name).join("device/uevent")).ok()?;
        facts.lines().find_map(|line| line.strip_prefix("HID_PHYS="))?.into()
    } else {
        let input = sysfs.join("class/input").join(name).join("device").canonicalize().ok()?;
        let mut socket = fs::read_to_string(input.join("phys")).ok()?;
        // The Xbox driver says `input0` for each pad of a wireless receiver, whatever its interface.
        let interface = fs::read_to_string(input.join("../../bInterfaceNumber")).ok();
        if let Some(interface) = interface.and_then(|hex| u8::from_str_radix(hex.trim(), 16).ok())
            && let Some(plug) = socket.trim().strip_suffix("/input0")
        {
            socket = format!("{plug}/input{interface}");
        }
        // A two-player board may show as two joysticks in one socket, always in the same order.
        let number = |path: &Path| path.file_name()?.to_str()?.strip_prefix("input")?.parse::<u32>().ok();
        let siblings =
            fs::read_dir(input.parent()?).ok()?.flatten().filter_map(|entry| number(&entry.path()));
        match siblings.filter(|&sibling| Some(sibling) < number(&input)).count() {
            0 => socket.trim().into(),
            earlier => format!("{}#{}", socket.trim(), earlier + 1),
        }
    };
    Some(port).filter(|port: &String| port.starts_with("usb-"))
}
