//! Paints a frame with SDL's canvas renderer and scales it to the screen.
//!
//! In software everything is painted at stage resolution and scaled once. On a GPU the same draw
//! list is painted at the screen's resolution, so lines, glow and motion are finer.

use glam::{IVec2, UVec2};
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect as SdlRect;
use sdl2::render::{BlendMode, Canvas, RenderTarget, ScaleMode, Texture, TextureCreator};

use super::Fit;
use super::atlas::texture_of;
use super::brush::{Brush, Sources};
use crate::kit::picture::{Bitmap, Draw, Frame, Photo, palette};

/// More would cost a small GPU dearly, and not show.
const MOST_DETAIL: u32 = 6;
const VIGNETTE_STRENGTH: f32 = 0.42;
/// The share of light that scanlines take from the picture as a whole.
const SCANLINE_LOSS: f32 = 0.075;

/// The owner's choices about the picture.
#[derive(Clone, Copy, PartialEq)]
pub struct Picture {
    pub scanlines: bool,
    pub vignette: bool,
}

/// A frame's backdrop as it was last painted.
struct Backdrop<'a> {
    texture: Texture<'a>,
    draws: Vec<Draw>,
}

/// The textures whose size follows the screen's.
struct Sheets<'a> {
    fit: Fit,
    view: Texture<'a>,
    backdrop: Backdrop<'a>,
    outgoing: Option<Texture<'a>>,
    insets: Vec<Texture<'a>>,
    inset_backdrops: Vec<Backdrop<'a>>,
    photos: Vec<(Photo, Texture<'a>)>,
    vignette: Option<Texture<'a>>,
    scanline: Option<Texture<'a>>,
    turned: Option<Texture<'a>>,
    /// The whole-number enlargement that a fractional scale is filtered down from.
    enlarged: Option<Texture<'a>>,
}

pub struct Painter<'a, C> {
    creator: &'a TextureCreator<C>,
    picture: Picture,
    on_gpu: bool,
    brush: Brush<'a>,
    sheets: Option<Sheets<'a>>,
    shot: u32,
}

impl<'a, C> Painter<'a, C> {
    /// # Errors
    /// SDL's own words.
    pub fn new(creator: &'a TextureCreator<C>, on_gpu: bool, picture: Picture) -> Result<Self, String> {
        Ok(Self { creator, picture, on_gpu, brush: Brush::new(creator, on_gpu)?, sheets: None, shot: 0 })
    }

    /// Paints `frame`, which is as large as `fit.view`. The caller presents it.
    ///
    /// # Errors
    /// SDL's own words.
    pub fn paint<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        frame: &Frame,
        fit: Fit,
    ) -> Result<(), String> {
        let mut sheets = match self.sheets.take().filter(|sheets| sheets.fit == fit) {
            Some(sheets) => sheets,
            None => self.new_sheets(fit, frame.shot)?,
        };
        if std::mem::replace(&mut self.shot, frame.shot) != frame.shot {
            let spare =
                sheets.outgoing.take().map_or_else(|| self.target(fit.view * self.brush.detail), Ok)?;
            sheets.outgoing = Some(std::mem::replace(&mut sheets.view, spare));
            sheets.view.set_blend_mode(BlendMode::NONE);
            sheets.view.set_alpha_mod(255);
        }
        for (index, inset) in frame.insets().iter().enumerate() {
            if index == sheets.insets.len() {
                let size = inset.size().as_uvec2() * self.brush.detail;
                sheets.insets.push(self.target(size)?);
                sheets.insets[index].set_scale_mode(ScaleMode::Linear);
                sheets.inset_backdrops.push(Backdrop { texture: self.target(size)?, draws: Vec::new() });
            }
            let mut sources = Sources { insets: &mut [], photos: &[], outgoing: None };
            self.layer(
                canvas,
                inset,
                &mut sheets.insets[index],
                &mut sheets.inset_backdrops[index],
                &mut sources,
            )?;
        }
        self.upload_photos(frame, &mut sheets.photos)?;
        let mut sources = Sources {
            insets: &mut sheets.insets,
            photos: &sheets.photos,
            outgoing: sheets.outgoing.as_mut(),
        };
        self.layer(canvas, frame, &mut sheets.view, &mut sheets.backdrop, &mut sources)?;
        self.show(canvas, &mut sheets)?;
        self.sheets = Some(sheets);
        Ok(())
    }

    fn upload_photos(&self, frame: &Frame, textures: &mut Vec<(Photo, Texture<'a>)>) -> Result<(), String> {
        textures
            .truncate(textures.iter().zip(frame.photos()).take_while(|((old, _), new)| old == *new).count());
        for photo in &frame.photos()[textures.len()..] {
            let mut texture = texture_of(self.creator, photo.bitmap())?;
            texture.set_blend_mode(BlendMode::BLEND);
            texture.set_scale_mode(ScaleMode::Linear);
            textures.push((photo.clone(), texture));
        }
        Ok(())
    }

    fn new_sheets(&mut self, fit: Fit, shot: u32) -> Result<Sheets<'a>, String> {
        let whole = fit.scale.ceil() as u32;
        let detail = if self.on_gpu {
            (1..=MOST_DETAIL).rfind(|&detail| whole.is_multiple_of(detail)).unwrap_or(1)
        } else {
            1
        };
        (self.brush.detail, self.shot) = (detail, shot);
        let mut enlarged = (!fit.is_whole()).then(|| self.target(fit.turned_view() * whole)).transpose()?;
        enlarged.iter_mut().for_each(|texture| texture.set_scale_mode(ScaleMode::Linear));
        Ok(Sheets {
            fit,
            view: self.target(fit.view * detail)?,
            backdrop: Backdrop { texture: self.target(fit.view * detail)?, draws: Vec::new() },
            outgoing: None,
            insets: Vec::new(),
            inset_backdrops: Vec::new(),
            photos: Vec::new(),
            vignette: self.picture.vignette.then(|| self.vignette(fit.view)).transpose()?,
            scanline: (self.picture.scanlines && whole > 1)
                .then(|| self.scanline(fit.turned_view().x, whole))
                .transpose()?,
            turned: (fit.quarter_turns > 0 || fit.mirrored)
                .then(|| self.target(fit.turned_view() * detail))
                .transpose()?,
            enlarged,
        })
    }

    fn target(&self, size: UVec2) -> Result<Texture<'a>, String> {
        self.creator
            .create_texture_target(PixelFormatEnum::RGB888, size.x, size.y)
            .map_err(|fault| fault.to_string())
    }

    fn vignette(&self, size: UVec2) -> Result<Texture<'a>, String> {
        let mut bitmap = Bitmap::new(size.as_ivec2());
        bitmap.shade(|at| {
            let outward = ((at / size.as_vec2()).length_squared() * 2.0 - 0.3).max(0.0) / 0.7;
            palette::BLACK.faded(VIGNETTE_STRENGTH * outward * outward)
        });
        let mut texture = texture_of(self.creator, &bitmap)?;
        texture.set_blend_mode(BlendMode::BLEND);
        Ok(texture)
    }

    /// Opaque black with one opacity for all of it, which SDL blends three times as fast as a fill.
    fn scanline(&self, width: u32, scale: u32) -> Result<Texture<'a>, String> {
        let thickness = (scale / 3).max(1);
        let mut texture = self
            .creator
            .create_texture_streaming(PixelFormatEnum::RGB888, width * scale, thickness)
            .map_err(|fault| fault.to_string())?;
        texture.with_lock(None, |pixels, _| pixels.fill(0))?;
        texture.set_blend_mode(BlendMode::BLEND);
        texture.set_alpha_mod((255.0 * SCANLINE_LOSS * (scale / thickness) as f32) as u8);
        Ok(texture)
    }

    fn layer<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        frame: &Frame,
        target: &mut Texture,
        backdrop: &mut Backdrop,
        sources: &mut Sources,
    ) -> Result<(), String> {
        if backdrop.draws != frame.backdrop_draws() {
            frame.backdrop_draws().clone_into(&mut backdrop.draws);
            onto(canvas, &mut backdrop.texture, |canvas| self.brush.paint(canvas, &backdrop.draws, sources))?;
        }
        onto(canvas, target, |canvas| {
            canvas.copy(&backdrop.texture, None, None)?;
            self.brush.paint(canvas, frame.scene_draws(), sources)
        })
    }

    fn show<T: RenderTarget>(&self, canvas: &mut Canvas<T>, sheets: &mut Sheets) -> Result<(), String> {
        let Sheets { fit, view, vignette, scanline, turned, enlarged, .. } = sheets;
        if let Some(vignette) = vignette {
            onto(canvas, view, |canvas| canvas.copy(vignette, None, None))?;
        }
        if let Some(turned) = turned {
            let (from, to) = (
                (fit.view * self.brush.detail).as_ivec2(),
                (fit.turned_view() * self.brush.detail).as_ivec2(),
            );
            let (place, degrees) = (rect((to - from) / 2, from), f64::from(fit.quarter_turns * 90));
            onto(canvas, turned, |canvas| {
                canvas.copy_ex(view, None, place, degrees, None, fit.mirrored, false)
            })?;
        }
        let picture = turned.as_ref().unwrap_or(view);
        if let Some(enlarged) = enlarged {
            onto(canvas, enlarged, |canvas| enlarge(canvas, picture, scanline.as_ref(), fit))?;
        }
        canvas.set_viewport(None);
        if fit.margin != UVec2::ZERO {
            canvas.set_draw_color(sdl2::pixels::Color::BLACK);
            canvas.clear();
            canvas.set_viewport(rect(fit.margin.as_ivec2(), fit.screen.as_ivec2()));
        }
        match enlarged {
            None => enlarge(canvas, picture, scanline.as_ref(), fit),
            Some(enlarged) => canvas.copy(enlarged, None, None),
        }
    }
}

/// Scales by a whole number, and darkens the last line of each row of stage pixels.
fn enlarge<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    picture: &Texture,
    scanline: Option<&Texture>,
    fit: &Fit,
) -> Result<(), String> {
    let (view, scale) = (fit.turned_view().as_ivec2(), fit.scale.ceil() as i32);
    canvas.copy(picture, None, rect(IVec2::ZERO, view * scale))?;
    let Some(scanline) = scanline else { return Ok(()) };
    let size = IVec2::new(view.x * scale, scanline.query().height as i32);
    (1..=view.y)
        .try_for_each(|row| canvas.copy(scanline, None, rect(IVec2::new(0, row * scale - size.y), size)))
}

fn rect(corner: IVec2, size: IVec2) -> SdlRect {
    SdlRect::new(corner.x, corner.y, size.x as u32, size.y as u32)
}

fn onto<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    target: &mut Texture,
    paint: impl FnOnce(&mut Canvas<T>) -> Result<(), String>,
) -> Result<(), String> {
    let mut painted = Ok(());
    canvas
        .with_texture_canvas(target, |canvas| painted = paint(canvas))
        .map_err(|fault| fault.to_string())?;
    painted
}
