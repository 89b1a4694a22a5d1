//! Notices a change of display size, which SDL does not unless a window manager tells it.

#[cfg(target_os = "linux")]
use x11rb::{connection::Connection, protocol::xproto::ConnectionExt, rust_connection::RustConnection};

pub struct Screens {
    #[cfg(target_os = "linux")]
    x11: Option<(RustConnection, usize)>,
    size: Option<String>,
}

impl Screens {
    pub fn watch() -> Self {
        let mut screens = Self {
            #[cfg(target_os = "linux")]
            x11: x11rb::connect(None).ok(),
            size: None,
        };
        screens.size = screens.look();
        screens
    }

    /// A display that is merely switched off has not changed.
    pub fn have_changed(&self) -> bool {
        self.look().is_some_and(|size| Some(size) != self.size)
    }

    fn look(&self) -> Option<String> {
        #[cfg(target_os = "linux")]
        if let Some((x11, screen)) = &self.x11 {
            let root = x11.get_geometry(x11.setup().roots[*screen].root).ok()?.reply().ok()?;
            return Some(format!("{}x{}", root.width, root.height));
        }
        bare_display_size("/sys/class/drm".as_ref())
    }
}

/// The size that the first connected display prefers.
fn bare_display_size(connectors: &std::path::Path) -> Option<String> {
    let sizes = std::fs::read_dir(connectors).ok()?.flatten().filter_map(|connector| {
        let modes = std::fs::read_to_string(connector.path().join("modes")).ok()?;
        Some((connector.file_name(), modes.lines().next()?.to_owned()))
    });
    sizes.min().map(|(_, size)| size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_display_has_its_preferred_size_while_it_is_connected() {
        let folder = tempfile::tempdir().unwrap();
        let size_with = |connector: &str, modes: &str| {
            std::fs::create_dir(folder.path().join(connector)).unwrap();
            std::fs::write(folder.path().join(connector).join("modes"), modes).unwrap();
            bare_display_size(folder.path())
        };
        assert_eq!(size_with("card0-DP-1", ""), None);
        assert_eq!(size_with("card0-HDMI-A-1", "1920x1080\n1280x720\n").as_deref(), Some("1920x1080"));
    }
}
