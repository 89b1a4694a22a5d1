//! Choosing a renderer, and proving that it paints.

use std::ffi::{CStr, c_char};
use std::path::Path;

use glam::UVec2;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::render::WindowCanvas;
use sdl2::video::{GLProfile, Window};
use sdl2::{VideoSubsystem, hint};

use super::error::{Error, Result};
use super::texture::{onto, target};
use crate::config::keys::Renderer;

const EMULATORS: [&str; 4] = ["llvmpipe", "softpipe", "Software", "GDI Generic"];

pub struct Chosen {
    pub canvas: WindowCanvas,
    /// For the log.
    pub description: String,
}

struct Gpu {
    canvas: WindowCanvas,
    driver: &'static str,
    /// What OpenGL says that it runs on.
    chip: Option<String>,
}

impl Gpu {
    /// A virtual machine or a remote desktop can have a GPU's device node and no GPU.
    fn is_emulated(&self) -> bool {
        self.chip.as_ref().is_some_and(|chip| EMULATORS.iter().any(|emulator| chip.contains(emulator)))
    }

    fn description(&self) -> String {
        self.chip.as_ref().map_or_else(|| self.driver.into(), |chip| format!("{} on {chip}", self.driver))
    }
}

/// Each try needs a new `window`.
pub fn choose(
    video: &VideoSubsystem,
    wanted: Renderer,
    window: impl Fn() -> Result<Window>,
) -> Result<Chosen> {
    let system = video.current_video_driver().to_lowercase();
    // These two have no plain framebuffer, and show even the software renderer through OpenGL.
    let needs_opengl = matches!(&*system, "kmsdrm" | "wayland");
    let software = |shown_by: Option<(&str, String)>| {
        if needs_opengl || system == "x11" {
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", shown_by.as_ref().map_or("0", |(driver, _)| driver));
        }
        let canvas = window()?.into_canvas().software().build()?;
        let through = shown_by.map_or_default(|(_, description)| format!(", shown through {description}"));
        Ok(Chosen { canvas, description: format!("software{through}") })
    };
    let wants_gpu = wanted == Renderer::Gpu || (wanted == Renderer::Auto && has_gpu());
    if !wants_gpu && !needs_opengl {
        return software(None);
    }
    match first_working_gpu(video, needs_opengl, &window) {
        Ok(gpu) if wanted == Renderer::Gpu || (wants_gpu && !gpu.is_emulated()) => {
            if gpu.is_emulated() {
                log::warn!("the GPU is emulated, so renderer = \"auto\" would be far quicker");
            }
            Ok(Chosen { description: gpu.description(), canvas: gpu.canvas })
        }
        Ok(gpu) => {
            let shown_by = needs_opengl.then(|| (gpu.driver, gpu.description()));
            drop(gpu);
            software(shown_by)
        }
        Err(why) if needs_opengl => Err(Error::NoOpenGl(why.into())),
        Err(why) => {
            log::warn!("painting in software, since the GPU renderer failed: {why}");
            software(None)
        }
    }
}

fn first_working_gpu(
    video: &VideoSubsystem,
    prefers_es: bool,
    window: impl Fn() -> Result<Window>,
) -> Result<Gpu> {
    let asked_for = hint::get("SDL_RENDER_DRIVER").unwrap_or_default();
    let mut drivers: Vec<_> = (0..).zip(sdl2::render::drivers().map(|driver| driver.name)).collect();
    drivers.retain(|&(_, name)| name != "software");
    drivers.sort_by_key(|&(_, name)| {
        (!name.eq_ignore_ascii_case(&asked_for), prefers_es && name != "opengles2")
    });
    let mut faults = Vec::new();
    for (index, driver) in drivers {
        if prefers_es {
            // A window that is made for the other kind of OpenGL would be made again, with a flash.
            let is_es = driver == "opengles2";
            video.gl_attr().set_context_profile(if is_es { GLProfile::GLES } else { GLProfile::Unknown(0) });
            video.gl_attr().set_context_version(2, u8::from(!is_es));
        }
        let build = |window: Window| Ok(window.into_canvas().index(index).present_vsync().build()?);
        match window().and_then(build).and_then(prove) {
            Ok(canvas) => return Ok(Gpu { chip: chip(video, driver), canvas, driver }),
            Err(why) => faults.push(format!("{driver}: {why}")),
        }
    }
    Err(faults.join("; ").into())
}

/// Without libGL, SDL still makes an OpenGL renderer, which paints nothing and reports no error.
fn prove(mut canvas: WindowCanvas) -> Result<WindowCanvas> {
    let creator = canvas.texture_creator();
    onto(&mut canvas, &mut target(&creator, UVec2::splat(8))?, |canvas| {
        canvas.set_draw_color(Color::GREEN);
        canvas.fill_rect(None)?;
        let pixel = canvas.read_pixels(Rect::new(4, 4, 1, 1), PixelFormatEnum::RGB24)?;
        (pixel == [0, 255, 0]).ok_or(Error::PaintsNothing)
    })?;
    Ok(canvas)
}

/// On Linux a GPU shows as a device node. Without one, OpenGL is emulated at five times the cost
/// of SDL's software renderer.
fn has_gpu() -> bool {
    !cfg!(target_os = "linux")
        || ["/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"].iter().any(|node| Path::new(node).exists())
}

fn chip(video: &VideoSubsystem, driver: &str) -> Option<String> {
    const GL_RENDERER: u32 = 0x1F01;
    type GetString = Option<unsafe extern "system" fn(u32) -> *const c_char>;
    driver.strip_prefix("opengl")?;
    // SAFETY: this is the signature of glGetString, and making the canvas made its context current.
    // The string is the driver's, and is copied at once.
    unsafe {
        let get_string =
            std::mem::transmute::<*const (), GetString>(video.gl_get_proc_address("glGetString"))?;
        let name = get_string(GL_RENDERER);
        (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy().into_owned())
    }
}
