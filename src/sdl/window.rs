//! Opening the window and choosing its renderer.

use std::path::Path;

use sdl2::render::WindowCanvas;
use sdl2::video::{FullscreenType, Window};
use sdl2::{Sdl, VideoSubsystem, hint};

use crate::config::Config;
use crate::config::keys::{self, Renderer};
use crate::kit::TICKS_PER_SECOND;

const SMALLEST: (u32, u32) = (320, 240);
/// The window opens at the largest whole multiple of this that leaves some desktop around it.
const WINDOW_UNIT: (u32, u32) = (640, 360);

/// # Errors
/// SDL's own words.
pub fn init() -> Result<Sdl, String> {
    hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    hint::set("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
    hint::set("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0");
    hint::set("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0");
    // Each finger is a click of its own, and so is the click that gives the window its focus.
    hint::set("SDL_TOUCH_MOUSE_EVENTS", "0");
    hint::set("SDL_MOUSE_TOUCH_EVENTS", "0");
    hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    hint::set("SDL_RENDER_BATCHING", "1");
    hint::set("SDL_APP_NAME", "Upright");
    if cfg!(target_os = "linux") {
        // Left to itself, SDL settles for a driver that shows nothing, and Wayland's complains
        // aloud when it is tried in vain. The environment variable of this name still wins.
        let has_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some();
        hint::set("SDL_VIDEODRIVER", if has_wayland { "x11,wayland,kmsdrm" } else { "x11,kmsdrm" });
    }
    sdl2::init()
}

/// The settings that a window is born with. If they change, it is opened anew.
#[derive(Clone, Copy, PartialEq)]
pub struct Casing {
    kiosk: bool,
    fullscreen: bool,
    monitor: u32,
    renderer: Renderer,
}

impl Casing {
    pub fn new(config: &Config) -> Self {
        let (settings, kiosk) = (&config.cabinet, config.is_kiosk());
        Self {
            kiosk,
            fullscreen: kiosk || settings.flag(&keys::FULLSCREEN),
            monitor: settings.number(&keys::MONITOR),
            renderer: settings.choice(&keys::RENDERER, &Renderer::ALL),
        }
    }
}

pub struct Display {
    pub casing: Casing,
    pub canvas: WindowCanvas,
    video: VideoSubsystem,
}

impl Display {
    /// # Errors
    /// One line that says why there is no window.
    pub fn open(sdl: &Sdl, config: &Config) -> Result<Self, String> {
        let video = sdl.video().map_err(|why| format!("there is no display to open a window on ({why})"))?;
        video.text_input().stop();

        video.disable_screen_saver();
        let casing = Casing::new(config);
        let window = || open_window(&video, &config.cabinet.text(&keys::NAME), casing);
        let gpu = || {
            window()?.into_canvas().accelerated().present_vsync().build().map_err(|fault| fault.to_string())
        };
        let software = || {
            // On X11 this keeps SDL from presenting through an emulated OpenGL.
            if video.current_video_driver() == "x11" {
                hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
            }
            window()?.into_canvas().software().build().map_err(|fault| fault.to_string())
        };
        let canvas = match casing.renderer {
            Renderer::Auto if !has_gpu() => software(),
            Renderer::Software => software(),
            Renderer::Auto | Renderer::Gpu => gpu().or_else(|why| {
                log::warn!("painting in software, since the GPU renderer failed: {why}");
                software()
            }),
        };
        let canvas = canvas.map_err(|why| format!("cannot open a window: {why}"))?;
        sdl.mouse().show_cursor(!casing.kiosk);
        Ok(Self { casing, canvas, video })
    }

    pub fn toggle_fullscreen(&mut self) {
        let window = self.canvas.window_mut();
        let wanted = if window.fullscreen_state() == FullscreenType::Off {
            FullscreenType::Desktop
        } else {
            FullscreenType::Off
        };
        if let Err(why) = window.set_fullscreen(wanted) {
            log::warn!("cannot switch full screen: {why}");
        }
    }

    /// A kiosk comes back to the front.
    pub fn reclaim(&mut self, has_focus: bool) {
        if !self.casing.kiosk {
            return;
        }
        let window = self.canvas.window_mut();
        if !has_focus {
            window.restore();
            window.raise();
        }
    }

    /// Whether the window should fill its screen and does not, as after a change of mode with no window manager.
    pub fn is_outgrown(&self) -> bool {
        let window = self.canvas.window();
        let screen = window.display_index().and_then(|display| self.video.display_bounds(display));
        self.casing.fullscreen
            && window.fullscreen_state() != FullscreenType::Off
            && screen.is_ok_and(|screen| screen.size() != window.size())
    }

    pub fn is_on_gpu(&self) -> bool {
        self.canvas.info().name != "software"
    }

    /// The most pictures a second that are worth painting.
    pub fn hertz(&self) -> u32 {
        let mode =
            self.canvas.window().display_index().and_then(|display| self.video.current_display_mode(display));
        let hertz = mode.ok().map(|mode| mode.refresh_rate as u32).filter(|hertz| (24..=500).contains(hertz));
        // Where vsync is asked for, run a shade fast so that it sets the pace whenever it works.
        hertz.unwrap_or(TICKS_PER_SECOND) + u32::from(self.is_on_gpu())
    }
}

fn open_window(video: &VideoSubsystem, name: &str, casing: Casing) -> Result<Window, String> {
    let Casing { kiosk, fullscreen, monitor, .. } = casing;
    let screen = video.display_bounds(monitor as i32 - 1).or_else(|_| video.display_bounds(0))?;
    let desktop = screen.size();
    let multiple = (desktop.0 * 9 / 10 / WINDOW_UNIT.0).min(desktop.1 * 9 / 10 / WINDOW_UNIT.1).max(1);
    // With no window manager to enlarge it, a full-screen window must be born at full size.
    let (width, height) =
        if fullscreen { desktop } else { (WINDOW_UNIT.0 * multiple, WINDOW_UNIT.1 * multiple) };
    let mut builder = video.window(&name.replace('\0', ""), width, height);
    builder
        .position(screen.center().x - width as i32 / 2, screen.center().y - height as i32 / 2)
        .resizable()
        .allow_highdpi();
    if fullscreen {
        builder.fullscreen_desktop();
    }
    let mut window = builder.build().map_err(|fault| fault.to_string())?;
    window.set_minimum_size(SMALLEST.0, SMALLEST.1).map_err(|fault| fault.to_string())?;
    if kiosk {
        window.set_keyboard_grab(true);
    }
    Ok(window)
}

/// On Linux a GPU shows as a device node. Without one, OpenGL is emulated at five times the cost
/// of SDL's software renderer.
fn has_gpu() -> bool {
    !cfg!(target_os = "linux")
        || ["/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"].iter().any(|node| Path::new(node).exists())
}
