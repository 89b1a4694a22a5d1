//! The devices that are connected, for `upright devices` and `upright check-config`.

use std::time::Duration;

use anyhow::Result;
use sdl2::Sdl;

use super::MAPPINGS;
use super::input::with_port;
use super::sound_output::SoundOutput;
use crate::config::{Config, keys};
use crate::controls::{Panel, SeatPin};
use crate::host::config_file::ConfigFile;
use crate::sdl::{Devices, SdlEvent};
use crate::{controls, sdl};

fn connected(sdl: &Sdl, config_file: &ConfigFile, config: &Config) -> Result<Panel> {
    let mut devices = Devices::new(sdl, &config_file.folder().join(MAPPINGS))?;
    let mut panel = Panel::new(config.bindings.clone(), config.share(&keys::DEAD_ZONE));
    // Some drivers take a moment to announce what they have.
    for _ in 0..20 {
        while let Some(event) = devices.poll() {
            if let SdlEvent::Connected(device, node) = event {
                panel.feed(with_port(device, node));
            }
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(panel)
}

pub fn survey(config_file: &ConfigFile, config: &Config) -> Result<String> {
    let sdl = sdl::init()?;
    let panel = connected(&sdl, config_file, config)?;
    Ok([controls::survey(&panel), sdl::survey(&sdl, config), SoundOutput::new().survey(&sdl, config)]
        .join("\n"))
}

/// The devices that the config names and this machine lacks now. They may only be unplugged.
pub fn absent_devices(config_file: &ConfigFile, config: &Config) -> Result<Vec<String>> {
    let (output, pins) = (config.cabinet.text(&keys::AUDIO_DEVICE), &config.bindings.by_hand.pins);
    let mut absent = Vec::new();
    if pins.iter().any(SeatPin::is_set) {
        absent.extend(connected(&sdl::init()?, config_file, config)?.absent_pins());
    }
    if !output.is_empty() && !SoundOutput::new().has_output(&sdl::init()?, config) {
        absent.push(format!("No sound output is named {output:?}"));
    }
    Ok(absent)
}
