//! Opening the window and choosing its renderer.

use std::ffi::{CStr, c_char};
use std::path::Path;

use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, Window};
use sdl2::{Sdl, VideoSubsystem, hint, sys};

use crate::config::Config;
use crate::config::keys::{self, Renderer};
use crate::kit::TICKS_PER_SECOND;
use crate::kit::picture::badge::ICON;

const SMALLEST: (u32, u32) = (320, 240);
/// The window opens at a multiple of this that leaves some desktop around it.
const WINDOW_UNIT: (u32, u32) = (320, 180);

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
            Renderer::Auto | Renderer::Gpu => match gpu().map(|canvas| (emulator(&video, &canvas), canvas)) {
                Ok((None, canvas)) => Ok(canvas),
                Ok((Some(name), canvas)) if casing.renderer == Renderer::Gpu => {
                    log::warn!("the GPU is emulated by {name}, so renderer = \"auto\" would be far quicker");
                    Ok(canvas)
                }
                Ok((Some(_), canvas)) => {
                    drop(canvas);
                    software()
                }
                Err(why) => {
                    log::warn!("painting in software, since the GPU renderer failed: {why}");
                    software()
                }
            },
        };
        let canvas = canvas.map_err(|why| format!("cannot open a window: {why}"))?;
        sdl.mouse().show_cursor(!casing.kiosk);
        Ok(Self { casing, canvas, video })
    }

    /// Shows the canvas, or only its `changed` parts.
    pub fn present(&mut self, changed: Option<&[Rect]>) {
        // SAFETY: the window is open, and the crate's `Rect` is laid out as SDL's.
        // Its own call for this needs the window's surface, which the renderer holds.
        let present_parts = |parts: &[Rect]| unsafe {
            parts.is_empty()
                || sys::SDL_UpdateWindowSurfaceRects(
                    self.canvas.window().raw(),
                    Rect::raw_slice(parts),
                    parts.len() as i32,
                ) == 0
        };
        if !changed.is_some_and(present_parts) {
            self.canvas.present();
        }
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

    /// Whether it was opened to fill its screen, and still does.
    pub fn is_fullscreen(&self) -> bool {
        self.casing.fullscreen && self.canvas.window().fullscreen_state() != FullscreenType::Off
    }

    /// Whether a key can wake a sleeping loop. On a bare display keys are polled, as pads are.
    pub fn can_wake(&self) -> bool {
        !self.video.current_video_driver().eq_ignore_ascii_case("kmsdrm")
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
    let most = (desktop.0 * 9 / 10 / WINDOW_UNIT.0).min(desktop.1 * 9 / 10 / WINDOW_UNIT.1);
    // An even multiple is a whole scale, and sharpest, but a small laptop is better filled.
    let multiple = if most == 3 { most } else { (most & !1).max(2) };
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
    let icon = ICON.sprite(0).bitmap();
    let (size, mut bytes) = (icon.size().as_uvec2(), icon.bytes());
    window.set_icon(Surface::from_data(&mut bytes, size.x, size.y, 4 * size.x, PixelFormatEnum::RGBA32)?);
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

/// What draws this canvas's OpenGL on the CPU, if anything does. A virtual machine or a remote
/// desktop can have a GPU's device node and no GPU.
fn emulator(video: &VideoSubsystem, canvas: &WindowCanvas) -> Option<String> {
    const GL_RENDERER: u32 = 0x1F01;
    type GetString = Option<unsafe extern "system" fn(u32) -> *const c_char>;
    canvas.info().name.strip_prefix("opengl")?;
    // SAFETY: this is the signature of glGetString, and making the canvas made its context current.
    // The string is the driver's, and is copied at once.
    let name = unsafe {
        let name = std::mem::transmute::<*const (), GetString>(video.gl_get_proc_address("glGetString"))?(
            GL_RENDERER,
        );
        (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy().into_owned())?
    };
    ["llvmpipe", "softpipe", "Software", "GDI Generic"]
        .iter()
        .any(|emulator| name.contains(emulator))
        .then_some(name)
}
