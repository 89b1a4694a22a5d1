//! The only code that talks to SDL: window, painter, speaker and devices.

mod atlas;
mod changes;
mod devices;
mod error;
mod fit;
mod mapping;
#[cfg(target_os = "linux")]
mod page_flip;
mod painter;
mod post_process;
mod primitives;
mod renderer;
mod resolution;
mod smooth_line;
mod speaker;
mod texture;
mod window;

pub use devices::{Devices, SdlEvent};
pub use error::{Error, Result};
pub use fit::{Fit, Mounting};
pub use painter::Painter;
pub use post_process::Picture;
pub use speaker::{Audio, Speaker, Target};
pub use window::{Display, WindowSettings, init, survey};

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
