//! Turns a draw list into calls on SDL's canvas.

use glam::{IVec2, Vec2};
use sdl2::pixels::Color as SdlColor;
use sdl2::rect::{FPoint, Rect as SdlRect};
use sdl2::render::{BlendMode, Canvas, RenderTarget, ScaleMode, Texture, TextureCreator, Vertex};

use super::atlas::{Atlas, texture_of};
use crate::kit::picture::{Bitmap, Blend, Color, Draw, Photo, Rect};

const GLOW_SIZE: i32 = 128;

/// Pictures that a draw list can refer to.
pub struct Sources<'s, 'a> {
    pub insets: &'s mut [Texture<'a>],
    pub photos: &'s [(Photo, Texture<'a>)],
    pub outgoing: Option<&'s mut Texture<'a>>,
}

pub struct Brush<'a> {
    /// Pixels painted for each stage pixel.
    pub detail: u32,
    atlas: Atlas<'a>,
    glow: Texture<'a>,
}

impl<'a> Brush<'a> {
    pub fn new<T>(creator: &'a TextureCreator<T>, smooth: bool) -> Result<Self, String> {
        let mut bitmap = Bitmap::new(IVec2::splat(GLOW_SIZE));
        bitmap
            .shade(|at| Color::UNTINTED.faded((1.0 - at.length() * 2.0 / GLOW_SIZE as f32).max(0.0).powi(2)));
        let mut glow = texture_of(creator, &bitmap)?;
        glow.set_blend_mode(BlendMode::ADD);
        glow.set_scale_mode(if smooth { ScaleMode::Linear } else { ScaleMode::Nearest });
        Ok(Self { detail: 1, atlas: Atlas::new(creator)?, glow })
    }

    pub fn paint<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        draws: &[Draw],
        sources: &mut Sources,
    ) -> Result<(), String> {
        draws.iter().try_for_each(|draw| self.draw(canvas, draw, sources))
    }

    fn draw<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        draw: &Draw,
        sources: &mut Sources,
    ) -> Result<(), String> {
        match *draw {
            Draw::Fill { area, color, blend } => {
                // Opaque fills take SDL's far quicker path with no blending.
                canvas.set_blend_mode(if blend == Blend::Cover && color.a == 255 {
                    BlendMode::NONE
                } else {
                    mode(blend)
                });
                canvas.set_draw_color(sdl_color(color));
                self.pixels(area).map_or(Ok(()), |area| canvas.fill_rect(area))
            }
            Draw::Sprite { sprite, area, tint: color, blend } => {
                let place = self.atlas.place(sprite)?;
                self.atlas.texture.set_blend_mode(mode(blend));
                tint(&mut self.atlas.texture, color);
                self.pixels(area).map_or(Ok(()), |area| canvas.copy(&self.atlas.texture, place, area))
            }
            Draw::Glow { area, color } => {
                tint(&mut self.glow, color);
                self.pixels(area).map_or(Ok(()), |area| canvas.copy(&self.glow, None, area))
            }
            Draw::Line { from, to, color } => self.line(canvas, from, to, color),
            Draw::Inset { index, area } => canvas.copy(&sources.insets[index], None, self.pixels(area)),
            Draw::Photo { index, area } => {
                self.pixels(area).map_or(Ok(()), |area| canvas.copy(&sources.photos[index].1, None, area))
            }
            Draw::Outgoing { area, shift, opacity } => {
                let Some(outgoing) = sources.outgoing.as_deref_mut() else { return Ok(()) };
                outgoing.set_blend_mode(if opacity < 1.0 { BlendMode::BLEND } else { BlendMode::NONE });
                tint(outgoing, Color::UNTINTED.faded(opacity));
                canvas.copy(outgoing, self.pixels(area), self.pixels(area.moved(shift)))
            }
            Draw::Clip(area) => {
                match area {
                    Some(area) => canvas.set_clip_rect(
                        self.pixels(area).map_or(sdl2::render::ClippingRect::Zero, Into::into),
                    ),
                    None => canvas.set_clip_rect(None),
                }
                Ok(())
            }
        }
    }

    fn line<T: RenderTarget>(
        &self,
        canvas: &mut Canvas<T>,
        from: Vec2,
        to: Vec2,
        color: Color,
    ) -> Result<(), String> {
        canvas.set_blend_mode(BlendMode::ADD);
        let point = |at: Vec2| FPoint::new(at.x * self.detail as f32, at.y * self.detail as f32);
        if self.detail == 1 {
            canvas.set_draw_color(sdl_color(color));
            return canvas.draw_fline(point(from), point(to));
        }
        // Brightest along its middle and clear at its edges, which smooths it at any angle.
        let side = (to - from).normalize_or(Vec2::X).perp();
        let corner = |at, color| Vertex {
            position: point(at),
            color: sdl_color(color),
            tex_coord: FPoint::new(0.0, 0.0),
        };
        let across = |at: Vec2| {
            [corner(at - side, color.faded(0.0)), corner(at, color), corner(at + side, color.faded(0.0))]
        };
        const TRIANGLES: [u8; 12] = [0, 1, 3, 1, 3, 4, 1, 2, 4, 2, 4, 5];
        canvas.render_geometry([across(from), across(to)].as_flattened(), None, &TRIANGLES[..])
    }

    /// `None` if the area is too thin to cover a pixel.
    fn pixels(&self, area: Rect) -> Option<SdlRect> {
        let snap = |at: Vec2| (at * self.detail as f32 + 0.5).floor().as_ivec2();
        let corner = snap(area.corner());
        let size = snap(area.corner() + area.size()) - corner;
        (size.min_element() > 0).then(|| SdlRect::new(corner.x, corner.y, size.x as u32, size.y as u32))
    }
}

fn mode(blend: Blend) -> BlendMode {
    if blend == Blend::Add { BlendMode::ADD } else { BlendMode::BLEND }
}

fn sdl_color(color: Color) -> SdlColor {
    SdlColor::RGBA(color.r, color.g, color.b, color.a)
}

fn tint(texture: &mut Texture, color: Color) {
    texture.set_color_mod(color.r, color.g, color.b);
    texture.set_alpha_mod(color.a);
}
