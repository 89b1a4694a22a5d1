//! Finds where a picture differs from the last one.

use glam::UVec2;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::{Canvas, RenderTarget, Texture};
use sdl2::sys;

use super::error::Result;

/// In pixels. Smaller tiles spare pixels, and cost more calls.
const TILE: (usize, usize) = (8, 4);
/// The picture's format leaves a byte over, which blending fills with anything.
const COLOR_BITS: u32 = 0x00FF_FFFF;

pub struct Changes {
    width: usize,
    last: Vec<[u8; 4]>,
    /// One row of tiles as it is now, and the bits of each column that differ.
    band: Vec<u32>,
    differences: Vec<u32>,
    areas: Vec<Rect>,
}

impl Changes {
    pub fn new(size: UVec2) -> Self {
        let (width, height) = (size.x as usize, size.y as usize);
        let most_areas = width.div_ceil(2 * TILE.0) * height.div_ceil(TILE.1);
        Self {
            width,
            last: vec![[0; 4]; width * height],
            band: vec![0; width * TILE.1],
            differences: vec![0; width],
            areas: Vec::with_capacity(most_areas),
        }
    }

    /// Runs of changed tiles, row by row.
    pub fn areas(&self) -> &[Rect] {
        &self.areas
    }

    /// Gives a texture the pixels that were last compared.
    pub fn put_back(&self, texture: &mut Texture) -> Result<()> {
        Ok(texture.update(None, self.last.as_flattened(), 4 * self.width)?)
    }

    /// Compares the canvas's target with what it held the last time.
    pub fn find<T: RenderTarget>(&mut self, canvas: &Canvas<T>) -> Result<()> {
        self.areas.clear();
        for (last, top) in self.last.chunks_mut(self.width * TILE.1).zip((0..).step_by(TILE.1)) {
            let (band, height) = (&mut self.band[..last.len()], (last.len() / self.width) as u32);
            let area = Rect::new(0, top, self.width as u32, height);
            let format = PixelFormatEnum::RGB888 as u32;
            // SAFETY: `band` holds exactly `area`, at this pitch and four bytes a pixel. The crate's
            // own call would allocate.
            if unsafe {
                sys::SDL_RenderReadPixels(
                    canvas.raw(),
                    area.raw(),
                    format,
                    band.as_mut_ptr().cast(),
                    4 * area.w,
                )
            } != 0
            {
                return Err(sdl2::get_error().into());
            }
            self.differences.fill(0);
            for (then, now) in last.chunks_mut(self.width).zip(band.chunks(self.width)) {
                for ((difference, then), &now) in self.differences.iter_mut().zip(then).zip(now) {
                    *difference |= u32::from_ne_bytes(std::mem::replace(then, now.to_ne_bytes())) ^ now;
                }
            }
            for (tile, left) in self.differences.chunks(TILE.0).zip((0..).step_by(TILE.0)) {
                if tile.iter().fold(0, |all, bits| all | bits) & COLOR_BITS == 0 {
                    continue;
                }
                match self.areas.last_mut().filter(|run| (run.y, run.right()) == (top, left)) {
                    Some(run) => run.w += tile.len() as i32,
                    None => self.areas.push(Rect::new(left, top, tile.len() as u32, height)),
                }
            }
        }
        Ok(())
    }
}
