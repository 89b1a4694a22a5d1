//! Turns draws into calls on SDL's canvas.
//!
//! On a GPU every fill, sprite, glow and line comes from the atlas, under one blend mode with
//! premultiplied alpha, in which added light is colour with no opacity. SDL then joins them into
//! one draw call. The software renderer has no such mode, and is quickest with a plain call for each.

use glam::{IVec2, Vec2};
use sdl2::pixels::Color as SdlColor;
use sdl2::rect::{FPoint, Rect as SdlRect};
use sdl2::render::{
    BlendFactor, BlendMode, Canvas, ClippingRect, CustomBlendMode, RenderTarget, Texture, TextureCreator,
    Vertex,
};

use super::atlas::{Atlas, texture_of};
use super::error::Result;
use super::smooth_line::SmoothLine;
use super::texture::rect;
use crate::kit::Rect;
use crate::kit::picture::{Art, Bitmap, Blend, Color, Sprite};

const SMALL_GLOW: i32 = 128;

static GLOW: Art = Art::new(256, 256, |bitmap, _| paint_glow(bitmap));
/// Its middle pixel is a plain colour however it is sampled.
static BLANK: Art = Art::new(3, 3, |bitmap, _| bitmap.shade(|_| Color::UNTINTED));

fn paint_glow(bitmap: &mut Bitmap) {
    let radius = bitmap.size().x as f32 / 2.0;
    bitmap.shade(|at| Color::UNTINTED.faded((1.0 - at.length() / radius).max(0.0).powi(2)));
}

pub struct Primitives<'a> {
    /// Pixels painted for each stage pixel.
    pub detail: f32,
    atlas: Atlas<'a>,
    /// Only in software, which sets a texture up anew whenever its blend mode changes.
    own_glow: Option<Texture<'a>>,
    smooth_line: SmoothLine,
}

impl<'a> Primitives<'a> {
    pub fn new<T>(creator: &'a TextureCreator<T>, on_gpu: bool) -> Result<Self> {
        if on_gpu {
            let mut atlas = Atlas::new(creator, 1024, |color| premultiplied(color, Blend::Cover))?;
            let over = CustomBlendMode {
                dst_color_factor: BlendFactor::OneMinusSrcAlpha,
                dst_alpha_factor: BlendFactor::OneMinusSrcAlpha,
                ..CustomBlendMode::default()
            };
            atlas.texture.set_blend_mode(over.compose());
            return Ok(Self { detail: 1.0, atlas, own_glow: None, smooth_line: SmoothLine::default() });
        }
        let mut bitmap = Bitmap::new(IVec2::splat(SMALL_GLOW));
        paint_glow(&mut bitmap);
        let mut glow = texture_of(creator, &bitmap)?;
        glow.set_blend_mode(BlendMode::ADD);
        Ok(Self {
            detail: 1.0,
            atlas: Atlas::new(creator, 1024, |color| color)?,
            own_glow: Some(glow),
            smooth_line: SmoothLine::default(),
        })
    }

    fn is_on_gpu(&self) -> bool {
        self.own_glow.is_none()
    }

    pub fn fill<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        area: Rect,
        color: Color,
        blend: Blend,
    ) -> Result<()> {
        if self.is_on_gpu() {
            let place = self.atlas.place(BLANK.sprite(0))?;
            return self.stamp(canvas, SdlRect::from_center(place.center(), 1, 1), area, color, blend);
        }
        // Opaque fills take SDL's far quicker path with no blending.
        canvas.set_blend_mode(if blend == Blend::Cover && color.a == 255 {
            BlendMode::NONE
        } else {
            mode(blend)
        });
        canvas.set_draw_color(sdl_color(color));
        Ok(self.pixels(area).map_or(Ok(()), |area| canvas.fill_rect(area))?)
    }

    pub fn sprite<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        sprite: Sprite,
        area: Rect,
        color: Color,
        blend: Blend,
    ) -> Result<()> {
        let place = self.atlas.place(sprite)?;
        self.stamp(canvas, place, area, color, blend)
    }

    fn stamp<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        place: SdlRect,
        area: Rect,
        color: Color,
        blend: Blend,
    ) -> Result<()> {
        if self.is_on_gpu() {
            tint(&mut self.atlas.texture, premultiplied(color, blend));
        } else {
            self.atlas.texture.set_blend_mode(mode(blend));
            tint(&mut self.atlas.texture, color);
        }
        Ok(self.pixels(area).map_or(Ok(()), |area| canvas.copy(&self.atlas.texture, place, area))?)
    }

    pub fn glow<T: RenderTarget>(&mut self, canvas: &mut Canvas<T>, area: Rect, color: Color) -> Result<()> {
        // A faint glow adds nothing at its rim, where the software renderer would take as long as anywhere.
        let Color { r, g, b, .. } = premultiplied(color, Blend::Add);
        let rim = (SMALL_GLOW as f32 / 2.0 / f32::from(r.max(g).max(b)).sqrt()) as i32;
        let lit = SMALL_GLOW - 2 * rim.min(SMALL_GLOW / 2);
        let pixels = self.pixels(Rect::around(area.center(), area.size() * lit as f32 / SMALL_GLOW as f32));
        let Some(glow) = &mut self.own_glow else {
            return self.sprite(canvas, GLOW.sprite(0), area, color, Blend::Add);
        };
        tint(glow, color);
        let source = rect(IVec2::splat(rim), IVec2::splat(lit));
        Ok(pixels.map_or(Ok(()), |area| canvas.copy(glow, source, area))?)
    }

    pub fn line<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        from: Vec2,
        to: Vec2,
        color: Color,
    ) -> Result<()> {
        let detail = self.detail;
        let point = |at: Vec2| FPoint::new(at.x * detail, at.y * detail);
        if !self.is_on_gpu() {
            canvas.set_blend_mode(BlendMode::ADD);
            for (strength, points) in self.smooth_line.pixels(from * detail, to * detail) {
                canvas.set_draw_color(sdl_color(color.faded(strength)));
                canvas.draw_points(points)?;
            }
            return Ok(());
        }
        let tex_coord = self.blank()?;
        // Brightest along its middle and clear at its edges, which smooths it at any angle.
        let side = (to - from).normalize_or(Vec2::X).perp() / detail.min(1.0);
        let corner = |at, color| Vertex {
            position: point(at),
            color: sdl_color(premultiplied(color, Blend::Add)),
            tex_coord,
        };
        let across =
            |at: Vec2| [corner(at - side, Color::CLEAR), corner(at, color), corner(at + side, Color::CLEAR)];
        const TRIANGLES: [u8; 12] = [0, 1, 3, 1, 3, 4, 1, 2, 4, 2, 4, 5];
        let corners = [across(from), across(to)];
        Ok(canvas.render_geometry(corners.as_flattened(), Some(&self.atlas.texture), &TRIANGLES[..])?)
    }

    pub fn triangle<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        corners: [Vec2; 3],
        color: Color,
    ) -> Result<()> {
        let tex_coord = self.blank()?;
        let corner = |at: Vec2| Vertex {
            position: FPoint::new(at.x * self.detail, at.y * self.detail),
            color: sdl_color(color),
            tex_coord,
        };
        canvas.set_blend_mode(BlendMode::NONE);
        let texture = self.is_on_gpu().then_some(&self.atlas.texture);
        Ok(canvas.render_geometry(&corners.map(corner), texture, &[0u8, 1, 2][..])?)
    }

    /// Where in the atlas a plain colour is.
    fn blank(&mut self) -> Result<FPoint> {
        let (blank, atlas) = (self.atlas.place(BLANK.sprite(0))?.center(), self.atlas.texture.query());
        Ok(FPoint::new(
            (blank.x as f32 + 0.5) / atlas.width as f32,
            (blank.y as f32 + 0.5) / atlas.height as f32,
        ))
    }

    pub fn clip<T: RenderTarget>(&self, canvas: &mut Canvas<T>, area: Option<Rect>) {
        canvas.set_clip_rect(
            area.map_or(ClippingRect::None, |area| self.pixels(area).map_or(ClippingRect::Zero, Into::into)),
        );
    }

    /// `None` if the area is too thin to cover a pixel.
    pub fn pixels(&self, area: Rect) -> Option<SdlRect> {
        let snap = |at: Vec2| (at * self.detail + 0.5).floor().as_ivec2();
        let corner = snap(area.corner());
        let size = snap(area.corner() + area.size()) - corner;
        (size.min_element() > 0).then(|| rect(corner, size))
    }
}

fn premultiplied(color: Color, blend: Blend) -> Color {
    let [r, g, b] =
        [color.r, color.g, color.b].map(|part| ((u16::from(part) * u16::from(color.a) + 127) / 255) as u8);
    Color { r, g, b, a: if blend == Blend::Add { 0 } else { color.a } }
}

fn mode(blend: Blend) -> BlendMode {
    if blend == Blend::Add { BlendMode::ADD } else { BlendMode::BLEND }
}

fn sdl_color(color: Color) -> SdlColor {
    SdlColor::RGBA(color.r, color.g, color.b, color.a)
}

pub fn tint(texture: &mut Texture, color: Color) {
    texture.set_color_mod(color.r, color.g, color.b);
    texture.set_alpha_mod(color.a);
}
