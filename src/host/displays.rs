//! Notices a change of display, which SDL does not unless a window manager tells it.

use std::fs;
use std::path::{Path, PathBuf};

#[cfg(target_os = "linux")]
use x11rb::{connection::Connection, protocol::xproto::ConnectionExt, rust_connection::RustConnection};

/// Bytes that differ whenever the displays do. It is empty while there are none.
type Fingerprint = Vec<u8>;

pub struct DisplayWatcher {
    #[cfg(target_os = "linux")]
    x11: Option<(RustConnection, usize)>,
    connectors: PathBuf,
    last_seen: Fingerprint,
}

impl DisplayWatcher {
    pub fn watch() -> Self {
        let mut screens = Self {
            #[cfg(target_os = "linux")]
            x11: x11rb::connect(None).ok(),
            connectors: "/sys/class/drm".into(),
            last_seen: Vec::new(),
        };
        screens.last_seen = screens.look();
        screens
    }

    /// A display that has gone is no change until one comes, since there is nothing to open a window on.
    pub fn have_changed(&mut self) -> bool {
        let now = self.look();
        let has_changed = !now.is_empty() && now != self.last_seen;
        self.last_seen = now;
        has_changed
    }

    fn look(&self) -> Fingerprint {
        #[cfg(target_os = "linux")]
        if let Some((x11, screen)) = &self.x11 {
            let root =
                x11.get_geometry(x11.setup().roots[*screen].root).ok().and_then(|asked| asked.reply().ok());
            return root.map_or_default(|root| format!("{}x{}", root.width, root.height).into());
        }
        connected(&self.connectors)
    }
}

/// The kernel updates a connector's `modes` only when the program that holds the display asks. It
/// updates `status` by itself, and most drivers do `edid`.
fn connected(connectors: &Path) -> Fingerprint {
    let mut folders: Vec<_> =
        fs::read_dir(connectors).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    folders.retain(|folder| fs::read(folder.join("status")).is_ok_and(|status| status == b"connected\n"));
    folders.sort();
    let describe = |folder: PathBuf| {
        let edid = fs::read(folder.join("edid")).unwrap_or_default();
        [folder.into_os_string().into_encoded_bytes(), edid].concat()
    };
    folders.into_iter().flat_map(describe).collect()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_bare_display_has_changed_once_it_is_back_or_is_another() {
        let folder = tempfile::tempdir().unwrap();
        let connector = folder.path().join("card0-HDMI-A-1");
        fs::create_dir(&connector).unwrap();
        let mut screens =
            DisplayWatcher { x11: None, connectors: folder.path().into(), last_seen: Vec::new() };
        let steps = ["A", "A", "", "A", "B"]
            .map(|edid| (if edid.is_empty() { "disconnected" } else { "connected" }, edid));
        let changes = steps.map(|(status, edid)| {
            fs::write(connector.join("status"), format!("{status}\n")).unwrap();
            fs::write(connector.join("edid"), edid).unwrap();
            screens.have_changed()
        });
        assert_eq!(changes, [true, false, false, true, true]);
    }
}
