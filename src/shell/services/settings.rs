//! The settings that the shell itself goes by, read once for each config.

use crate::config::{Config, keys};
use crate::controls::Key;
use crate::kit::seconds;

pub struct ShellSettings {
    pub name: String,
    pub message: String,
    pub kiosk: bool,
    pub pin: String,
    pub exit_key: Key,
    pub idle_ticks: u32,
    pub dim_ticks: Option<u32>,
    pub blank_ticks: Option<u32>,
    pub reduce_motion: bool,
    attract_level: f32,
    quiet_level: f32,
    quiet_hours: [u32; 2],
}

impl ShellSettings {
    pub fn new(config: &Config) -> Self {
        let settings = &config.cabinet;
        let minutes = |setting| Some(seconds(60 * settings.number(setting))).filter(|&ticks| ticks > 0);
        Self {
            name: settings.text(&keys::NAME),
            message: settings.text(&keys::MESSAGE),
            kiosk: config.is_kiosk(),
            pin: settings.text(&keys::PIN),
            exit_key: config.key(&keys::EXIT),
            idle_ticks: seconds(settings.number(&keys::IDLE_SECONDS)),
            dim_ticks: minutes(&keys::DIM_MINUTES),
            blank_ticks: minutes(&keys::BLANK_MINUTES),
            reduce_motion: settings.flag(&keys::REDUCE_MOTION),
            attract_level: config.share(&keys::ATTRACT_VOLUME),
            quiet_level: config.share(&keys::QUIET_VOLUME),
            quiet_hours: [&keys::QUIET_FROM, &keys::QUIET_UNTIL].map(|setting| settings.number(setting)),
        }
    }

    /// How loud everything is at this hour, as a share of the owner's volume.
    pub fn level(&self, hour: u32, in_attract: bool) -> f32 {
        let [from, until] = self.quiet_hours;
        match ((hour + 24 - from) % 24 < (until + 24 - from) % 24, in_attract) {
            (true, true) => 0.0,
            (true, false) => self.quiet_level,
            (false, true) => self.attract_level,
            (false, false) => 1.0,
        }
    }
}
