//! Sprites, packed into one texture as they are first drawn, so that a GPU can batch them.

use std::collections::HashMap;

use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::{Texture, TextureCreator};

use super::error::Result;
use crate::kit::picture::{Bitmap, Color, Sprite};

const WIDTH: u32 = 1024;

struct Shelf {
    top: u32,
    height: u32,
    used: u32,
}

pub struct Atlas<'a> {
    pub texture: Texture<'a>,
    height: u32,
    /// What each pixel becomes on its way in.
    encode: fn(Color) -> Color,
    places: HashMap<(usize, usize), Rect>,
    shelves: Vec<Shelf>,
}

impl<'a> Atlas<'a> {
    pub fn new<T>(creator: &'a TextureCreator<T>, height: u32, encode: fn(Color) -> Color) -> Result<Self> {
        let texture = creator.create_texture_static(PixelFormatEnum::ARGB8888, WIDTH, height)?;
        Ok(Self { texture, height, encode, places: HashMap::new(), shelves: Vec::new() })
    }

    pub fn place(&mut self, sprite: Sprite) -> Result<Rect> {
        if let Some(&place) = self.places.get(&sprite.id()) {
            return Ok(place);
        }
        let size = sprite.size().as_uvec2();
        let place = self.find_room(size.x, size.y).or_else(|| {
            // SDL finishes the draws that use a texture before changing it, so starting over is safe.
            self.places.clear();
            self.shelves.clear();
            self.find_room(size.x, size.y)
        });
        let place = place.ok_or_else(|| format!("{sprite:?} is larger than the atlas"))?;
        upload(&mut self.texture, place, &sprite.bitmap(), self.encode)?;
        self.places.insert(sprite.id(), place);
        Ok(place)
    }

    fn find_room(&mut self, width: u32, height: u32) -> Option<Rect> {
        let suits = |shelf: &Shelf| {
            (height..height * 3 / 2 + 2).contains(&shelf.height) && shelf.used + width <= WIDTH
        };
        let index = self.shelves.iter().position(suits).or_else(|| {
            let top = self.shelves.last().map_or(0, |last| last.top + last.height);
            (top + height <= self.height && width <= WIDTH).then(|| {
                self.shelves.push(Shelf { top, height, used: 0 });
                self.shelves.len() - 1
            })
        })?;
        let shelf = &mut self.shelves[index];
        shelf.used += width;
        Some(Rect::new((shelf.used - width) as i32, shelf.top as i32, width, height))
    }
}

fn upload(texture: &mut Texture, place: Rect, bitmap: &Bitmap, encode: fn(Color) -> Color) -> Result<()> {
    let argb = bitmap
        .pixels()
        .iter()
        .map(|&c| encode(c))
        .map(|c| u32::from_be_bytes([c.a, c.r, c.g, c.b]).to_ne_bytes());
    Ok(texture.update(place, argb.collect::<Vec<_>>().as_flattened(), 4 * place.width() as usize)?)
}

/// A texture of its own, for a bitmap that is stretched or too large to share one.
pub fn texture_of<'a, T>(creator: &'a TextureCreator<T>, bitmap: &Bitmap) -> Result<Texture<'a>> {
    let size = bitmap.size().as_uvec2();
    let mut texture = creator.create_texture_static(PixelFormatEnum::ARGB8888, size.x, size.y)?;
    upload(&mut texture, Rect::new(0, 0, size.x, size.y), bitmap, |color| color)?;
    Ok(texture)
}
