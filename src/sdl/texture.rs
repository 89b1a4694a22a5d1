//! Textures to paint on.

use glam::{IVec2, UVec2};
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::{Canvas, RenderTarget, Texture, TextureCreator};

use super::error::Result;

pub fn rect(corner: IVec2, size: IVec2) -> Rect {
    Rect::new(corner.x, corner.y, size.x as u32, size.y as u32)
}

pub fn target<C>(creator: &TextureCreator<C>, size: UVec2) -> Result<Texture<'_>> {
    Ok(creator.create_texture_target(PixelFormatEnum::RGB888, size.x, size.y)?)
}

pub fn onto<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    target: &mut Texture,
    paint: impl FnOnce(&mut Canvas<T>) -> Result<()>,
) -> Result<()> {
    let mut painted = Ok(());
    canvas.with_texture_canvas(target, |canvas| painted = paint(canvas))?;
    painted
}
