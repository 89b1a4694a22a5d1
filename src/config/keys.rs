//! The cabinet's own settings. Each game defines its own.

use crate::controls::Layout;
use crate::kit::settings::{Kind, Setting};

pub struct Section {
    pub name: &'static str,
    pub settings: &'static [Setting],
}

pub const SECTIONS: [Section; 4] = [
    Section { name: "cabinet", settings: &[NAME, KIOSK, FREE_PLAY, COINS_PER_CREDIT, IDLE_SECONDS] },
    Section {
        name: "display",
        settings: &[FULLSCREEN, ROTATE, RENDERER, SCANLINES, VIGNETTE, REDUCE_MOTION],
    },
    Section { name: "audio", settings: &[VOLUME, MUSIC_VOLUME, ATTRACT_VOLUME] },
    Section { name: "controls", settings: &[LAYOUT, SERVICE, DEAD_ZONE, RUMBLE] },
];

const fn flag(key: &'static str, default: bool, help: &'static str) -> Setting {
    Setting::new(key, help, Kind::Flag { default })
}

const fn percent(key: &'static str, default: u32, help: &'static str) -> Setting {
    Setting::new(key, help, Kind::Number { default, min: 0, max: 100 })
}

pub const NAME: Setting = Setting::new(
    "name",
    "Shown on the title screen and the marquee.",
    Kind::Text { default: "UPRIGHT", max_chars: 30 },
);
pub const KIOSK: Setting =
    flag("kiosk", false, "Full screen with no cursor, and no way out but the service key. Same as --kiosk.");
pub const FREE_PLAY: Setting =
    flag("free_play", true, "When false, each player pays a credit for each match.");
pub const COINS_PER_CREDIT: Setting = Setting::new(
    "coins_per_credit",
    "Coins that buy one credit.",
    Kind::Number { default: 1, min: 1, max: 20 },
);
pub const IDLE_SECONDS: Setting = Setting::new(
    "idle_seconds",
    "Untouched menus return to attract mode after this long. In a kiosk, so do abandoned games, after a further ten-second warning and with the score kept.",
    Kind::Number { default: 60, min: 1, max: 3600 },
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renderer {
    Auto,
    Gpu,
    Software,
}

impl Renderer {
    pub const ALL: [Renderer; 3] = [Renderer::Auto, Renderer::Gpu, Renderer::Software];
}

pub const FULLSCREEN: Setting = flag("fullscreen", false, "Start in full screen. F11 switches at any time.");
pub const ROTATE: Setting = Setting::new(
    "rotate",
    "Degrees to turn the picture clockwise, for a monitor mounted on its side.",
    Kind::OneOfNumbers { default: 0, numbers: &[0, 90, 180, 270] },
);
pub const RENDERER: Setting = Setting::new(
    "renderer",
    "What paints the picture. Auto takes the GPU if the machine has one.",
    Kind::Choice { default: 0, names: &["auto", "gpu", "software"] },
);
pub const SCANLINES: Setting = flag("scanlines", true, "Faint dark lines, as on a picture tube.");
pub const VIGNETTE: Setting = flag("vignette", true, "Slightly darker corners.");
pub const REDUCE_MOTION: Setting =
    flag("reduce_motion", false, "No shake, no flashes and no sliding screens.");

pub const VOLUME: Setting = percent("volume", 80, "The volume of everything.");
pub const MUSIC_VOLUME: Setting =
    percent("music_volume", 80, "The volume of tunes, as a percentage of that.");
pub const ATTRACT_VOLUME: Setting =
    percent("attract_volume", 40, "The volume in attract mode, as a percentage of the usual. 0 is silent.");

pub const LAYOUT: Setting = Setting::new(
    "layout",
    "The keys that fill in whatever is not bound by hand. Use mame for an I-PAC or a similar encoder.",
    Kind::Choice { default: 0, names: &Layout::NAMES },
);
pub const SERVICE: Setting = Setting::new(
    "service",
    "The owner's key. It quits a kiosk; elsewhere it opens the input test.",
    Kind::Key { default: "F2" },
);
pub const DEAD_ZONE: Setting = Setting::new(
    "dead_zone",
    "How far an analogue stick must move before it counts, as a percentage.",
    Kind::Number { default: 40, min: 5, max: 90 },
);
pub const RUMBLE: Setting = flag("rumble", true, "Pads shake on crashes and hits.");
