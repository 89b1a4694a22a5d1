//! Starting SDL, and opening the window.

use glam::{UVec2, uvec2};
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::video::{DisplayMode, FullscreenType, Window};
use sdl2::{Sdl, VideoSubsystem, hint, sys};

use super::error::{Error, Result};
use super::renderer::Chosen;
use super::resolution::ScreenMode;
use super::{renderer, resolution};
use crate::config::keys::Renderer;
use crate::config::{Config, keys};
use crate::kit::TICKS_PER_SECOND;
use crate::kit::picture::badge::ICON;
use crate::kit::settings::parse_size;

const SMALLEST: (u32, u32) = (320, 240);
/// The window opens at a multiple of this that leaves some desktop around it.
const WINDOW_UNIT: (u32, u32) = (320, 180);

/// Call it before any thread is started.
pub fn init() -> Result<Sdl> {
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
    // `page_flip` does this, on every version of SDL.
    hint::set_with_priority("SDL_VIDEO_DOUBLE_BUFFER", "0", &hint::Hint::Override);
    super::speaker::reserve_variable();
    Ok(sdl2::init()?)
}

fn start_video(sdl: &Sdl, kiosk: bool) -> Result<VideoSubsystem> {
    if cfg!(target_os = "linux") {
        // Left to itself, SDL settles for a driver that shows nothing, and Wayland's complains
        // aloud when it is tried in vain. The environment variable of this name still wins.
        let drivers = match (std::env::var_os("WAYLAND_DISPLAY").is_some(), kiosk) {
            // A grab through XWayland does not hold the desktop's shortcuts back.
            (true, true) => "wayland,x11,kmsdrm",
            (true, false) => "x11,wayland,kmsdrm",
            (false, _) => "x11,kmsdrm",
        };
        hint::set("SDL_VIDEODRIVER", drivers);
    }
    sdl.video().map_err(Error::NoDisplay)
}

/// Whether there is no desktop, and SDL drives the display itself.
fn is_bare(video: &VideoSubsystem) -> bool {
    video.current_video_driver().eq_ignore_ascii_case("kmsdrm")
}

fn modes(video: &VideoSubsystem, monitor: i32) -> Vec<ScreenMode> {
    let listed = (0..video.num_display_modes(monitor).unwrap_or(0))
        .flat_map(|index| video.display_mode(monitor, index));
    listed
        .map(|mode| ScreenMode { size: uvec2(mode.w as u32, mode.h as u32), hertz: mode.refresh_rate as u32 })
        .collect()
}

/// Smallest first, as `resolution` takes them.
fn resolutions(video: &VideoSubsystem, monitor: i32) -> Vec<String> {
    let mut sizes: Vec<_> = modes(video, monitor).iter().map(|mode| (mode.size.x, mode.size.y)).collect();
    sizes.retain(|&(width, height)| parse_size(&format!("{width}x{height}")).is_some());
    sizes.sort_unstable();
    sizes.dedup();
    sizes.iter().map(|(width, height)| format!("{width}x{height}")).collect()
}

fn describe(video: &VideoSubsystem, monitor: i32, size: (u32, u32)) -> String {
    let name = video.display_name(monitor).unwrap_or_default();
    // A bare display's name is only a number.
    let name = if is_bare(video) {
        "the console".into()
    } else {
        format!("{name:?} ({})", video.current_video_driver())
    };
    let hertz = video.current_display_mode(monitor).map_or(0, |mode| mode.refresh_rate);
    let rate = if hertz > 0 { format!(" at {hertz} Hz") } else { String::new() };
    format!("{}x{}{rate} on {name}", size.0, size.1)
}

/// What `upright devices` prints of the displays and the renderer.
pub fn survey(sdl: &Sdl, config: &Config) -> String {
    // A cabinet that is running holds the display, and this only looks.
    hint::set("SDL_KMSDRM_REQUIRE_DRM_MASTER", "0");
    let video = match start_video(sdl, config.is_kiosk()) {
        Ok(video) => video,
        Err(why) => return format!("Display: {why}\n"),
    };
    let mut text = String::new();
    for monitor in 0..video.num_video_displays().unwrap_or(0) {
        let size = video.display_bounds(monitor).map_or_default(|bounds| bounds.size());
        text += &format!("Display {}: {}\n", monitor + 1, describe(&video, monitor, size));
        text += &format!("  resolutions: {}\n", resolutions(&video, monitor).join(", "));
    }
    let window = || Ok(video.window("", SMALLEST.0, SMALLEST.1).hidden().build()?);
    let renderer = renderer::choose(&video, WindowSettings::new(config).renderer, window);
    text + &format!(
        "Renderer: {}\n",
        renderer.map_or_else(|why| why.to_string(), |chosen| chosen.description)
    )
}

/// The settings that a window is created with. If they change, it is opened anew.
#[derive(Clone, Copy, PartialEq)]
pub struct WindowSettings {
    kiosk: bool,
    fullscreen: bool,
    monitor: u32,
    /// `None` for auto.
    resolution: Option<UVec2>,
    renderer: Renderer,
}

impl WindowSettings {
    pub fn new(config: &Config) -> Self {
        let (settings, kiosk) = (&config.cabinet, config.is_kiosk());
        Self {
            kiosk,
            fullscreen: kiosk || settings.flag(&keys::FULLSCREEN),
            monitor: settings.number(&keys::MONITOR),
            resolution: parse_size(&settings.text(&keys::RESOLUTION)),
            renderer: settings.choice(&keys::RENDERER, &Renderer::ALL),
        }
    }

    /// After F11.
    pub fn toggled(self) -> Self {
        Self { fullscreen: !self.fullscreen, ..self }
    }
}

pub struct Display {
    pub window_settings: WindowSettings,
    pub canvas: WindowCanvas,
    /// For the log.
    pub description: String,
    /// What `resolution` can be on this display.
    pub resolutions: Vec<String>,
    /// A setting that could not be followed.
    pub trouble: Option<String>,
    video: VideoSubsystem,
}

impl Display {
    pub fn open(sdl: &Sdl, config: &Config, window_settings: WindowSettings) -> Result<Self> {
        let video = start_video(sdl, window_settings.kiosk)?;
        video.text_input().stop();
        video.disable_screen_saver();
        let monitor = window_settings.monitor as i32 - 1;
        let monitor = if monitor < video.num_video_displays()? { monitor } else { 0 };
        let (mode, trouble) = choose_mode(&video, monitor, window_settings)?;
        let window =
            || open_window(&video, &config.cabinet.text(&keys::NAME), window_settings, monitor, mode);
        let Chosen { canvas, description } = renderer::choose(&video, window_settings.renderer, window)
            .map_err(|why| Error::NoWindow(why.into()))?;
        // Only now, since making a renderer may make the window again, at the display's old rate.
        if let Some(ScreenMode { size, hertz }) = mode {
            let mode = DisplayMode::new(PixelFormatEnum::Unknown, size.x as i32, size.y as i32, hertz as i32);
            // SAFETY: the window is open, and SDL copies the mode. The crate's own call passes a dangling pointer.
            if unsafe { sys::SDL_SetWindowDisplayMode(canvas.window().raw(), &mode.to_ll()) } < 0 {
                return Err(sdl2::get_error().into());
            }
        }
        sdl.mouse().show_cursor(!window_settings.kiosk);
        Ok(Self {
            window_settings,
            description: format!(
                "display: {}; renderer: {description}",
                describe(&video, monitor, canvas.output_size()?)
            ),
            canvas,
            resolutions: resolutions(&video, monitor),
            trouble,
            video,
        })
    }

    /// Shows the canvas, or only its `changed` parts.
    pub fn present(&mut self, changed: Option<&[Rect]>) {
        // SAFETY: the window is open, and the crate's `Rect` is laid out as SDL's.
        // Its own call for this needs the window's surface, which the renderer holds.
        let window = self.canvas.window().raw();
        let present_parts = |parts: &[Rect]| unsafe {
            parts.is_empty()
                || sys::SDL_UpdateWindowSurfaceRects(window, Rect::raw_slice(parts), parts.len() as i32) == 0
        };
        if !changed.is_some_and(present_parts) {
            self.canvas.present();
        }
        #[cfg(target_os = "linux")]
        if self.is_bare() && changed.is_none_or(|parts| !parts.is_empty()) {
            super::page_flip::wait(self.canvas.window());
        }
    }

    pub fn toggle_fullscreen(&mut self) {
        self.window_settings = self.window_settings.toggled();
        if self.is_bare() {
            return;
        }
        let window = self.canvas.window_mut();
        let wanted =
            if self.window_settings.fullscreen { FullscreenType::Desktop } else { FullscreenType::Off };
        if let Err(why) = window.set_fullscreen(wanted) {
            log::warn!("cannot switch full screen: {why}");
        }
    }

    /// A kiosk comes back to the front.
    pub fn reclaim(&mut self, has_focus: bool) {
        if !self.window_settings.kiosk {
            return;
        }
        let window = self.canvas.window_mut();
        if !has_focus {
            window.restore();
            window.raise();
        }
    }

    /// Whether it was opened to fill its screen, and still does.
    pub fn is_fullscreen(&self) -> bool {
        (self.window_settings.fullscreen || self.is_bare())
            && self.canvas.window().fullscreen_state() != FullscreenType::Off
    }

    /// On a bare display no key can wake a sleeping loop, since keys are polled as pads are.
    pub fn is_bare(&self) -> bool {
        is_bare(&self.video)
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
        hertz.unwrap_or(TICKS_PER_SECOND) + u32::from(self.is_on_gpu() || self.is_bare())
    }
}

/// The mode to change the display to, if any, and why that is not the one in the config.
fn choose_mode(
    video: &VideoSubsystem,
    monitor: i32,
    window_settings: WindowSettings,
) -> Result<(Option<ScreenMode>, Option<String>)> {
    if !window_settings.fullscreen && !is_bare(video) {
        return Ok((None, None));
    }
    let desktop = video.desktop_display_mode(monitor)?;
    let present =
        ScreenMode { size: uvec2(desktop.w as u32, desktop.h as u32), hertz: desktop.refresh_rate as u32 };
    let modes = modes(video, monitor);
    let chosen = window_settings.resolution.and_then(|size| resolution::of_size(&modes, size));
    let lacking = window_settings.resolution.filter(|_| chosen.is_none());
    let trouble =
        lacking.map(|size| format!("This display has no {}x{}, so the resolution is auto", size.x, size.y));
    let auto = || {
        let native = is_bare(video).then(|| resolution::native("/sys/class/drm".as_ref(), &modes))?;
        resolution::best(&modes, native.unwrap_or(present.size))
    };
    Ok((chosen.or_else(auto).filter(|&mode| mode != present), trouble))
}

fn usual_window_size(desktop: (u32, u32)) -> (u32, u32) {
    let most = (desktop.0 * 9 / 10 / WINDOW_UNIT.0).min(desktop.1 * 9 / 10 / WINDOW_UNIT.1);
    // An even multiple is a whole scale, and sharpest, but a small laptop is better filled.
    let multiple = if most == 3 { most } else { (most & !1).max(2) };
    (WINDOW_UNIT.0 * multiple, WINDOW_UNIT.1 * multiple)
}

fn open_window(
    video: &VideoSubsystem,
    name: &str,
    window_settings: WindowSettings,
    monitor: i32,
    mode: Option<ScreenMode>,
) -> Result<Window> {
    let screen = video.display_bounds(monitor)?;
    let fullscreen = window_settings.fullscreen || is_bare(video);
    // With no window manager to enlarge it, a full-screen window must be created at full size.
    let (width, height) = match fullscreen {
        true => mode.map_or(screen.size(), |mode| mode.size.into()),
        false => window_settings.resolution.map_or_else(|| usual_window_size(screen.size()), Into::into),
    };
    let mut builder = video.window(&name.replace('\0', ""), width, height);
    builder
        .position(screen.center().x - width as i32 / 2, screen.center().y - height as i32 / 2)
        .resizable()
        .allow_highdpi();
    if mode.is_some() {
        builder.fullscreen();
    } else if fullscreen {
        builder.fullscreen_desktop();
    }
    let mut window = builder.build()?;
    window.set_minimum_size(SMALLEST.0, SMALLEST.1)?;
    let icon = ICON.sprite(0).bitmap();
    let (size, mut bytes) = (icon.size().as_uvec2(), icon.bytes());
    window.set_icon(Surface::from_data(&mut bytes, size.x, size.y, 4 * size.x, PixelFormatEnum::RGBA32)?);
    if window_settings.kiosk {
        window.set_keyboard_grab(true);
    }
    Ok(window)
}
