//! What `upright devices` prints.

use std::time::Duration;

use super::MAPPINGS;
use super::input::with_port;
use super::sound::Sound;
use crate::config::{Config, keys};
use crate::controls::{self, Panel};
use crate::host::config_file::ConfigFile;
use crate::sdl::{self, Devices, Happening};

/// # Errors
/// SDL's own words.
pub fn survey(config_file: &ConfigFile, config: &Config) -> Result<String, String> {
    let sdl = sdl::init()?;
    let mut devices = Devices::new(&sdl, &config_file.folder().join(MAPPINGS))?;
    let mut panel = Panel::new(config.bindings.clone(), config.share(&keys::DEAD_ZONE));
    // Some drivers take a moment to announce what they have.
    for _ in 0..20 {
        while let Some(happening) = devices.poll() {
            if let Happening::Connected(device, node) = happening {
                panel.feed(with_port(device, node));
            }
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok([controls::survey(&panel), sdl::survey(&sdl, config), Sound::new().survey(&sdl, config)].join("\n"))
}
