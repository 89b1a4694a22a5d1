//! Pictures as data: a draw list, and the art, text and effects that go into it.

mod art;
pub mod avatar;
pub mod badge;
mod board;
mod color;
mod emboss;
mod font;
mod frame;
pub mod hud;
pub mod logo;
pub mod model;
pub mod palette;
mod particles;
mod photo;
mod shapes;
pub mod sign;
pub mod space;
mod text;

pub use art::{Art, Bitmap, Sprite};
pub use board::Board;
pub use color::Color;
pub use emboss::Finish;
pub use font::Face;
pub use frame::{Blend, Draw, Frame};
pub use particles::{Particles, Shake};
pub use photo::Photo;
pub use text::Pen;
