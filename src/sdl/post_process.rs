//! Takes the painted view to the screen: vignette, rotation, enlargement and scanlines.

use glam::{IVec2, UVec2, ivec2};
use sdl2::pixels::{Color as SdlColor, PixelFormatEnum};
use sdl2::rect::Rect as SdlRect;
use sdl2::render::{BlendMode, Canvas, RenderTarget, ScaleMode, Texture, TextureCreator};

use super::Fit;
use super::changes::Changes;
use super::error::Result;
use super::texture::{onto, rect, target};
use crate::kit::picture::{Color, palette};

const VIGNETTE_STRENGTH: f32 = 0.42;
/// The share of light that scanlines take from the picture as a whole.
const SCANLINE_LOSS: f32 = 0.075;

/// How the picture is to look.
#[derive(Clone, Copy, PartialEq)]
pub struct Picture {
    pub scanlines: bool,
    pub vignette: bool,
    /// A GPU paints at the screen's resolution.
    pub fine_detail: bool,
}

impl Picture {
    pub const EVERY_EFFECT: Self = Self { scanlines: true, vignette: true, fine_detail: true };
}

pub struct PostProcess<'a> {
    fit: Fit,
    detail: u32,
    vignette: Option<Texture<'a>>,
    scanline: Option<Texture<'a>>,
    turned: Option<Texture<'a>>,
    /// The whole-number enlargement that a fractional scale is filtered down from.
    enlarged: Option<Texture<'a>>,
    /// In software the canvas keeps its pixels, so only what has changed is enlarged and presented.
    changes: Option<Changes>,
    is_fresh: bool,
    strips: Vec<SdlRect>,
}

impl<'a> PostProcess<'a> {
    pub fn new<C>(
        creator: &'a TextureCreator<C>,
        fit: Fit,
        detail: u32,
        picture: Picture,
        on_gpu: bool,
    ) -> Result<Self> {
        let (size, scale) = (fit.turned_view(), fit.whole_scale());
        let mut enlarged = (!fit.is_whole()).then(|| target(creator, size * scale)).transpose()?;
        enlarged.iter_mut().for_each(|texture| texture.set_scale_mode(ScaleMode::Linear));
        Ok(Self {
            fit,
            detail,
            vignette: picture.vignette.then(|| vignette(creator, size)).transpose()?,
            scanline: (picture.scanlines && scale > 1)
                .then(|| scanline(creator, size.x, scale))
                .transpose()?,
            turned: (fit.quarter_turns > 0 || fit.mirrored)
                .then(|| target(creator, size * detail))
                .transpose()?,
            enlarged,
            changes: (!on_gpu).then(|| Changes::new(size)),
            is_fresh: true,
            strips: Vec::new(),
        })
    }

    pub fn start_afresh(&mut self) {
        self.is_fresh = true;
    }

    /// Takes the vignette off the view that was last shown, where only its changes were given one.
    pub fn restore(&self, view: &mut Texture) -> Result<()> {
        self.changes.iter().filter(|_| self.turned.is_none()).try_for_each(|changes| changes.put_back(view))
    }

    /// Returns the parts of the canvas that have changed, unless that may be all of it.
    pub fn show<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        view: &mut Texture<'a>,
    ) -> Result<Option<&[SdlRect]>> {
        let (fit, detail) = (self.fit, self.detail);

        if let Some(turned) = &mut self.turned {
            let (from, to) = ((fit.view * detail).as_ivec2(), (fit.turned_view() * detail).as_ivec2());
            let (place, degrees) = (rect((to - from) / 2, from), f64::from(fit.quarter_turns * 90));
            onto(canvas, turned, |canvas| {
                Ok(canvas.copy_ex(view, None, place, degrees, None, fit.mirrored, false)?)
            })?;
        }
        let picture = self.turned.as_mut().unwrap_or(view);
        if let Some(changes) = &mut self.changes {
            onto(canvas, picture, |canvas| changes.find(canvas))?;
        }
        let whole = [rect(IVec2::ZERO, fit.turned_view().as_ivec2())];
        let changed = self.changes.as_ref().filter(|_| !self.is_fresh).map(Changes::areas);
        let areas = changed.unwrap_or(&whole);
        self.is_fresh = false;
        if let Some(vignette) = &self.vignette {
            onto(canvas, picture, |canvas| {
                areas
                    .iter()
                    .try_for_each(|&area| Ok(canvas.copy(vignette, area, scaled(area, detail as i32))?))
            })?;
        }

        let (margin, screen) = (fit.margin.as_ivec2(), fit.screen.as_ivec2());
        canvas.set_viewport(None);
        canvas.set_blend_mode(BlendMode::NONE);
        canvas.set_draw_color(SdlColor::BLACK);
        if margin != IVec2::ZERO && changed.is_none() {
            canvas.clear();
        }
        let scale = fit.whole_scale() as i32;
        let enlarger = Enlarger { picture, scanline: self.scanline.as_ref(), detail: detail as i32, scale };
        if let Some(enlarged) = &mut self.enlarged {
            onto(canvas, enlarged, |canvas| {
                areas.iter().try_for_each(|&area| enlarger.enlarge(canvas, area, IVec2::ZERO).map(drop))
            })?;
            canvas.copy(enlarged, None, rect(margin, screen))?;
            return Ok(None);
        }
        self.strips.clear();
        for &area in areas {
            let place = enlarger.enlarge(canvas, area, margin)?;
            // Each part that is presented has a cost of its own, so a row of them goes as one.
            match self.strips.last_mut().filter(|strip| strip.y() == place.y()) {
                Some(strip) => *strip = strip.union(place),
                None => self.strips.push(place),
            }
        }
        // X11 copies whole lines three times as fast as parts of them.
        for strip in self.strips.iter_mut().filter(|strip| 3 * strip.w > screen.x) {
            strip.x = 0;
            strip.w = screen.x + 2 * margin.x;
        }
        if margin != IVec2::ZERO {
            // The last stage pixels may hang over into the margin.
            let end = margin + screen;
            canvas.fill_rects(&[
                rect(ivec2(end.x, 0), ivec2(enlarger.scale, end.y + enlarger.scale)),
                rect(ivec2(0, end.y), ivec2(end.x, enlarger.scale)),
            ])?;
        }
        Ok(changed.map(|_| &self.strips[..]))
    }
}

struct Enlarger<'t, 'a> {
    picture: &'t Texture<'a>,
    scanline: Option<&'t Texture<'a>>,
    detail: i32,
    scale: i32,
}

impl Enlarger<'_, '_> {
    /// Scales an area of stage pixels by a whole number, and darkens the last line of each row.
    /// Returns where it went.
    fn enlarge<T: RenderTarget>(
        &self,
        canvas: &mut Canvas<T>,
        area: SdlRect,
        offset: IVec2,
    ) -> Result<SdlRect> {
        let mut place = scaled(area, self.scale);
        place.offset(offset.x, offset.y);
        canvas.copy(self.picture, scaled(area, self.detail), place)?;
        if let Some(scanline) = self.scanline {
            let line = ivec2(place.w, thickness(self.scale as u32) as i32);
            for row in 1..=area.h {
                canvas.copy(
                    scanline,
                    rect(IVec2::ZERO, line),
                    rect(ivec2(place.x, place.y + row * self.scale - line.y), line),
                )?;
            }
        }
        Ok(place)
    }
}

fn scaled(area: SdlRect, by: i32) -> SdlRect {
    rect(ivec2(area.x, area.y) * by, ivec2(area.w, area.h) * by)
}

fn vignette<C>(creator: &TextureCreator<C>, size: UVec2) -> Result<Texture<'_>> {
    let mut texture = creator.create_texture_streaming(PixelFormatEnum::ARGB8888, size.x, size.y)?;
    let from_middle = |place: u32, length: u32| ((place as f32 + 0.5) / length as f32 - 0.5).powi(2);
    let columns = (0..size.x).map(|x| from_middle(x, size.x)).collect::<Vec<_>>();
    let Color { r, g, b, .. } = palette::BLACK;
    texture.with_lock(None, |pixels, pitch| {
        for (row, down) in pixels.chunks_mut(pitch).zip((0..).map(|y| from_middle(y, size.y))) {
            for (pixel, across) in row.as_chunks_mut().0.iter_mut().zip(&columns) {
                let outward = (2.0 * (across + down) - 0.3).max(0.0) * (1.0 / 0.7);
                *pixel = u32::from_be_bytes([(255.0 * VIGNETTE_STRENGTH * outward * outward) as u8, r, g, b])
                    .to_ne_bytes();
            }
        }
    })?;
    texture.set_blend_mode(BlendMode::BLEND);
    Ok(texture)
}

fn thickness(scale: u32) -> u32 {
    (scale / 3).max(1)
}

/// Opaque black with one opacity for all of it, which SDL blends three times as fast as a fill.
fn scanline<C>(creator: &TextureCreator<C>, width: u32, scale: u32) -> Result<Texture<'_>> {
    let mut texture =
        creator.create_texture_streaming(PixelFormatEnum::RGB888, width * scale, thickness(scale))?;
    texture.with_lock(None, |pixels, _| pixels.fill(0))?;
    texture.set_blend_mode(BlendMode::BLEND);
    texture.set_alpha_mod((255.0 * SCANLINE_LOSS * (scale / thickness(scale)) as f32) as u8);
    Ok(texture)
}
