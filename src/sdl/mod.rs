//! The only code that talks to SDL: window, painter, speaker and devices.

mod atlas;
mod brush;
mod changes;
mod devices;
mod fit;
mod mapping;
#[cfg(target_os = "linux")]
mod page_flip;
mod painter;
mod renderer;
mod resolution;
mod speaker;
mod tube;
mod window;

use glam::{IVec2, UVec2};
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::{Canvas, RenderTarget, Texture, TextureCreator};

pub use devices::{Devices, Happening};
pub use fit::{Fit, Mounting};
pub use painter::{Painter, Picture};
pub use speaker::{Audio, Speaker, Target};
pub use window::{Casing, Display, init, survey};

fn rect(corner: IVec2, size: IVec2) -> Rect {
    Rect::new(corner.x, corner.y, size.x as u32, size.y as u32)
}

/// A texture to paint on.
fn target<C>(creator: &TextureCreator<C>, size: UVec2) -> Result<Texture<'_>, String> {
    creator.create_texture_target(PixelFormatEnum::RGB888, size.x, size.y).map_err(|fault| fault.to_string())
}

fn onto<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    target: &mut Texture,
    paint: impl FnOnce(&mut Canvas<T>) -> Result<(), String>,
) -> Result<(), String> {
    let mut painted = Ok(());
    canvas
        .with_texture_canvas(target, |canvas| painted = paint(canvas))
        .map_err(|fault| fault.to_string())?;
    painted
}

/// The `sdl2` crate refers to two functions that came with SDL 2.28. Upright calls neither, but
/// the linker needs them to exist.
#[cfg(sdl_before_2_28)]
mod missing_before_2_28 {
    use std::ffi::{c_int, c_void};

    // SAFETY: no library that is linked has this symbol, which is why it is here.
    #[unsafe(no_mangle)]
    extern "C" fn SDL_HasWindowSurface(_window: *mut c_void) -> c_int {
        0
    }

    // SAFETY: as above.
    #[unsafe(no_mangle)]
    extern "C" fn SDL_DestroyWindowSurface(_window: *mut c_void) -> c_int {
        0
    }
}
