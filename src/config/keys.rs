//! The cabinet's own settings. Each game defines its own.

use crate::controls::Layout;
use crate::kit::settings::{Kind, Setting};

pub struct Section {
    pub name: &'static str,
    pub settings: &'static [Setting],
}

pub const SECTIONS: [Section; 4] = [
    Section {
        name: "cabinet",
        settings: &[
            NAME,
            MESSAGE,
            KIOSK,
            PIN,
            FREE_PLAY,
            COINS_PER_CREDIT,
            PARTY_LAPS,
            IDLE_SECONDS,
            EXTERNAL_IDLE_SECONDS,
            BLOCKED_INITIALS,
        ],
    },
    Section {
        name: "display",
        settings: &[
            FULLSCREEN,
            MONITOR,
            RESOLUTION,
            ROTATE,
            MIRROR,
            OVERSCAN,
            RENDERER,
            SCANLINES,
            VIGNETTE,
            REDUCE_MOTION,
            DIM_MINUTES,
            BLANK_MINUTES,
            FRAME_TIMES,
        ],
    },
    Section {
        name: "audio",
        settings: &[
            AUDIO_DEVICE,
            VOLUME,
            MUSIC_VOLUME,
            ATTRACT_VOLUME,
            QUIET_FROM,
            QUIET_UNTIL,
            QUIET_VOLUME,
        ],
    },
    Section { name: "controls", settings: &[LAYOUT, SERVICE, SERVICE_CREDIT, EXIT, DEAD_ZONE, RUMBLE] },
];

/// What a player's table holds besides bindings.
pub const PLAYER: [Setting; 2] = [PORT, DEVICE];

const fn flag(key: &'static str, default: bool, help: &'static str) -> Setting {
    Setting::new(key, Kind::Flag { default }).help(help)
}

const fn number(key: &'static str, default: u32, min: u32, max: u32, help: &'static str) -> Setting {
    Setting::new(key, Kind::Number { default, min, max }).help(help)
}

const fn text(key: &'static str, max_chars: usize, help: &'static str) -> Setting {
    Setting::new(key, Kind::Text { default: "", max_chars }).help(help)
}

const fn percent(key: &'static str, default: u32, help: &'static str) -> Setting {
    Setting::new(key, Kind::Number { default, min: 0, max: 100 }).help(help)
}

pub const NAME: Setting = Setting::new("name", Kind::Text { default: "UPRIGHT", max_chars: 30 })
    .help("Shown on the title screen and the marquee.");
pub const KIOSK: Setting = flag(
    "kiosk",
    false,
    "Full screen with no cursor, and no way out but the operator menu. Same as --kiosk.",
);
pub const EXTERNAL_IDLE_SECONDS: Setting = number(
    "external_idle_seconds",
    300,
    0,
    86_400,
    "An untouched external game is ended after this long. 0 is never, and so is leaving this out outside a kiosk.",
);
pub const MESSAGE: Setting = text("message", 70, "A line of your own on the title screen.");
pub const PIN: Setting = Setting::new("pin", Kind::Pin).help("Guards the operator menu. Once it is set, holding a, b and Start for five seconds in attract mode also asks for it.");
pub const BLOCKED_INITIALS: Setting = Setting::new("blocked_initials", Kind::Text { default: "ASS CUM CNT COK DIC DIK FAG FCK FUC FUK FUX JAP JIZ KKK NGR NIG SEX SHT TIT WOP", max_chars: 2000, }).help("Initials that the score tables refuse, with spaces between them. Digits that look like letters count as those.");
pub const FREE_PLAY: Setting =
    flag("free_play", true, "When false, each player pays a credit for each match.");
pub const COINS_PER_CREDIT: Setting =
    Setting::number("coins_per_credit", 1, 1..=20).help("Coins that buy one credit.");
pub const PARTY_LAPS: Setting = number(
    "party_laps",
    1,
    0,
    4,
    "How many times a party goes through the games. 0 takes Party off the picker.",
);
pub const IDLE_SECONDS: Setting = Setting::number("idle_seconds", 60, 1..=3600).help("Untouched menus return to attract mode after this long. In a kiosk, so do abandoned games, after a further ten-second warning and with the score kept.");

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
pub const ROTATE: Setting =
    Setting::new("rotate", Kind::OneOfNumbers { default: 0, numbers: &[0, 90, 180, 270] })
        .help("Degrees to turn the picture clockwise, for a monitor mounted on its side.");
pub const MONITOR: Setting =
    number("monitor", 1, 1, 8, "Which display to open on. If there are fewer, it is the first.");
pub const RESOLUTION: Setting = Setting::new("resolution", Kind::Resolution)
    .help("The size of the picture. With no desktop, auto is the display's best 60 Hz mode up to 1080p.");
pub const MIRROR: Setting =
    flag("mirror", false, "Swap left and right, for a monitor that is seen in a mirror.");
pub const OVERSCAN: Setting = number(
    "overscan",
    0,
    0,
    15,
    "A margin on every side, as a percentage, for a television that hides its edges.",
);
pub const DIM_MINUTES: Setting =
    number("dim_minutes", 60, 0, 1440, "Attract mode dims after this long untouched. 0 is never.");
pub const BLANK_MINUTES: Setting = number(
    "blank_minutes",
    0,
    0,
    1440,
    "The screen goes black and silent after this long untouched, until any control moves. 0 is never.",
);
pub const RENDERER: Setting = Setting::choice("renderer", 0, &["auto", "gpu", "software"])
    .help("What paints the picture. Auto takes the GPU if the machine has one.");
pub const FRAME_TIMES: Setting =
    flag("frame_times", false, "Shows how long each frame takes, to check your hardware.");
pub const SCANLINES: Setting = flag("scanlines", true, "Faint dark lines, as on a picture tube.");
pub const VIGNETTE: Setting = flag("vignette", true, "Slightly darker corners.");
pub const REDUCE_MOTION: Setting =
    flag("reduce_motion", false, "No shake, no flashes and no sliding screens.");

pub const AUDIO_DEVICE: Setting = text(
    "device",
    200,
    "Part of the name of a sound output, as `upright devices` lists them. Left empty, or while that one is missing, Upright chooses.",
);
pub const VOLUME: Setting = percent("volume", 80, "The volume of everything.");
pub const MUSIC_VOLUME: Setting =
    percent("music_volume", 80, "The volume of tunes, as a percentage of that.");
pub const ATTRACT_VOLUME: Setting =
    percent("attract_volume", 40, "The volume in attract mode, as a percentage of the usual. 0 is silent.");

pub const QUIET_FROM: Setting = number("quiet_from", 0, 0, 23, "The hour at which quiet hours begin.");
pub const QUIET_UNTIL: Setting =
    number("quiet_until", 0, 0, 23, "The hour at which they end. The same hour for both means none.");
pub const QUIET_VOLUME: Setting = percent(
    "quiet_volume",
    30,
    "The volume of play in quiet hours, as a percentage of the usual. Attract mode is then silent.",
);

pub const PORT: Setting =
    text("port", 200, "Keeps this seat for whatever is in one USB port. `upright devices` names the ports.");
pub const DEVICE: Setting = text(
    "device",
    200,
    "Keeps this seat for a device whose name contains this. Seats that are pinned alike share their device.",
);

pub const LAYOUT: Setting = Setting::choice("layout", 0, &Layout::NAMES)
    .help("The keys that fill in whatever is not bound by hand. Use mame for an I-PAC or a similar encoder.");
pub const SERVICE: Setting = Setting::new("service", Kind::Key { default: "F2", is_optional: false })
    .help("The owner's key, which opens the operator menu.");
pub const SERVICE_CREDIT: Setting =
    Setting::new("service_credit", Kind::Key { default: "9", is_optional: true })
        .help("The owner's key for a credit that is not counted as money.");
pub const EXIT: Setting = Setting::new("exit", Kind::Key { default: "Escape", is_optional: false })
    .help("Held for two seconds, it ends an external game, as do a pad's Back and Start.");
pub const DEAD_ZONE: Setting = Setting::number("dead_zone", 40, 5..=90)
    .help("How far an analogue stick must move before it counts, as a percentage.");
pub const RUMBLE: Setting = flag("rumble", true, "Pads shake on crashes and hits.");
