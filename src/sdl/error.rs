//! What can go wrong with the window, the painter, the speaker or the devices.

use sdl2::IntegerOrSdlError;
use sdl2::render::{TargetRenderError, TextureValueError, UpdateTextureError};
use sdl2::video::WindowBuildError;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// SDL's own words.
    #[error("{0}")]
    Sdl(String),
    #[error(transparent)]
    Call(#[from] IntegerOrSdlError),
    #[error(transparent)]
    Texture(#[from] TextureValueError),
    #[error(transparent)]
    Upload(#[from] UpdateTextureError),
    #[error(transparent)]
    Target(#[from] TargetRenderError),
    #[error(transparent)]
    Window(#[from] WindowBuildError),
    #[error("there is no display to open a window on ({0})")]
    NoDisplay(String),
    #[error("cannot open a window: {0}")]
    NoWindow(Box<Error>),
    #[error(
        "neither OpenGL ES nor OpenGL works, and this display needs one. \
         On Debian, install libegl1, libgles2 and libgl1-mesa-dri ({0})"
    )]
    NoOpenGl(Box<Error>),
    #[error("it paints nothing")]
    PaintsNothing,
    #[error("there is no sound card")]
    NoSoundCard,
}

impl From<String> for Error {
    fn from(words: String) -> Self {
        Self::Sdl(words)
    }
}
