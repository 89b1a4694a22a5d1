//! The only code that talks to SDL: window, painter, speaker and devices.

mod atlas;
mod brush;
mod devices;
mod fit;
mod painter;
mod speaker;
mod window;

pub use devices::{Devices, Happening};
pub use fit::{Fit, Mounting};
pub use painter::{Painter, Picture};
pub use speaker::Speaker;
pub use window::{Casing, Display, init};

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
