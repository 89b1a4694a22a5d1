//! Paints a frame with SDL's canvas renderer.
//!
//! In software everything is painted at stage resolution. On a GPU the same draw list is painted at
//! the screen's resolution, so lines, glow and motion are finer.

use glam::{UVec2, Vec2};
use sdl2::rect::Rect as SdlRect;
use sdl2::render::{BlendMode, Canvas, RenderTarget, ScaleMode, Texture, TextureCreator};

use super::Fit;
use super::atlas::texture_of;
use super::error::Result;
use super::post_process::{Picture, PostProcess};
use super::primitives::{Primitives, tint};
use super::texture::{onto, target};
use crate::kit::Rect;
use crate::kit::picture::{Color, Draw, Frame, Photo};

/// More would cost a small GPU dearly, and not show.
const MOST_DETAIL: u32 = 6;

/// A frame's backdrop as it was last painted.
struct Backdrop<'a> {
    texture: Texture<'a>,
    draws: Vec<Draw>,
}

struct Inset<'a> {
    /// Pixels painted for each of its stage pixels.
    detail: f32,
    size: UVec2,
    backdrop: Backdrop<'a>,
    /// One that is shown at full size needs none, since it is painted where it stands.
    picture: Option<Texture<'a>>,
}

/// Pictures that a draw list can refer to.
#[derive(Default)]
struct Sources<'a> {
    insets: Vec<Inset<'a>>,
    photos: Vec<(Photo, Texture<'a>)>,
    outgoing: Option<Texture<'a>>,
}

/// The textures whose size follows the screen's.
struct Targets<'a> {
    fit: Fit,
    detail: u32,
    wipes: u32,
    view: Texture<'a>,
    backdrop: Backdrop<'a>,
    sources: Sources<'a>,
    post_process: PostProcess<'a>,
}

pub struct Painter<'a, C> {
    creator: &'a TextureCreator<C>,
    picture: Picture,
    on_gpu: bool,
    primitives: Primitives<'a>,
    targets: Option<Targets<'a>>,
}

impl<'a, C> Painter<'a, C> {
    pub fn new(creator: &'a TextureCreator<C>, on_gpu: bool, picture: Picture) -> Result<Self> {
        Ok(Self { creator, picture, on_gpu, primitives: Primitives::new(creator, on_gpu)?, targets: None })
    }

    /// The canvas may no longer hold the last picture, so the next is painted whole.
    pub fn start_afresh(&mut self) {
        self.targets.iter_mut().for_each(|targets| targets.post_process.start_afresh());
    }

    /// Paints `frame`, which is as large as `fit.view`, for the caller to present. Returns the parts
    /// of the canvas that have changed, unless that may be all of it.
    pub fn paint<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        frame: &Frame,
        fit: Fit,
    ) -> Result<Option<&[SdlRect]>> {
        let mut targets = match self.targets.take().filter(|targets| targets.fit == fit) {
            Some(targets) => targets,
            None => self.new_targets(fit, frame.wipes)?,
        };
        let Targets { detail, wipes, view, backdrop, sources, post_process, .. } = &mut targets;
        if std::mem::replace(wipes, frame.wipes) != frame.wipes {
            let spare =
                sources.outgoing.take().map_or_else(|| target(self.creator, fit.view * *detail), Ok)?;
            post_process.restore(view)?;
            sources.outgoing = Some(std::mem::replace(view, spare));
            view.set_blend_mode(BlendMode::NONE);
            view.set_alpha_mod(255);
        }
        // What this frame does not show is let go, to keep the memory down.
        sources
            .outgoing
            .take_if(|_| !frame.scene_draws().iter().any(|draw| matches!(draw, Draw::Outgoing { .. })));
        sources.insets.truncate(frame.insets().len());
        for draw in frame.scene_draws() {
            if let Draw::Inset { index, area } = *draw {
                self.prepare_inset(canvas, frame, (index, area), *detail as f32, &mut sources.insets)?;
            }
        }
        self.upload_photos(frame, &mut sources.photos)?;
        self.primitives.detail = *detail as f32;
        self.refresh(canvas, frame, backdrop)?;
        onto(canvas, view, |canvas| self.scene(canvas, frame, backdrop, sources))?;
        let targets = self.targets.insert(targets);
        let changed = targets.post_process.show(canvas, &mut targets.view)?;
        // SAFETY: the renderer is open. SDL has only queued the last of the work.
        unsafe { canvas.render_flush() };
        Ok(changed)
    }

    fn new_targets(&mut self, fit: Fit, wipes: u32) -> Result<Targets<'a>> {
        let most = if self.on_gpu && self.picture.fine_detail { MOST_DETAIL } else { 1 };
        let detail = (1..=most).rfind(|&detail| fit.whole_scale().is_multiple_of(detail)).unwrap_or(1);
        Ok(Targets {
            fit,
            detail,
            wipes,
            view: target(self.creator, fit.view * detail)?,
            backdrop: self.new_backdrop(fit.view * detail)?,
            sources: Sources::default(),
            post_process: PostProcess::new(self.creator, fit, detail, self.picture, self.on_gpu)?,
        })
    }

    fn new_backdrop(&self, size: UVec2) -> Result<Backdrop<'a>> {
        Ok(Backdrop { texture: target(self.creator, size)?, draws: Vec::new() })
    }

    fn prepare_inset<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        frame: &Frame,
        (index, area): (usize, Rect),
        detail: f32,
        insets: &mut Vec<Inset<'a>>,
    ) -> Result<()> {
        let stage = &frame.insets()[index];
        // Shrinking blends two pixels each way, so anything finer than twice its size would be lost.
        let detail = if 4.0 * area.w <= stage.size().x { detail / 2.0 } else { detail };
        let size = (stage.size() * detail).as_uvec2();
        if insets.get(index).is_none_or(|inset| (inset.detail, inset.size) != (detail, size)) {
            insets.truncate(index);
            insets.push(Inset { detail, size, backdrop: self.new_backdrop(size)?, picture: None });
        }
        let Inset { backdrop, picture, .. } = &mut insets[index];
        self.primitives.detail = detail;
        self.refresh(canvas, stage, backdrop)?;
        if area.size() == stage.size() {
            *picture = None;
            return Ok(());
        }
        let texture = picture.take().map_or_else(|| target(self.creator, size), Ok)?;
        let texture = picture.insert(texture);
        texture.set_scale_mode(ScaleMode::Linear);
        onto(canvas, texture, |canvas| self.scene(canvas, stage, backdrop, &mut Sources::default()))
    }

    fn upload_photos(&self, frame: &Frame, textures: &mut Vec<(Photo, Texture<'a>)>) -> Result<()> {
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

    /// Paints the backdrop again if its draws have changed.
    fn refresh<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        frame: &Frame,
        backdrop: &mut Backdrop,
    ) -> Result<()> {
        if backdrop.draws == frame.backdrop_draws() {
            return Ok(());
        }
        frame.backdrop_draws().clone_into(&mut backdrop.draws);
        onto(canvas, &mut backdrop.texture, |canvas| {
            backdrop.draws.iter().try_for_each(|draw| self.draw(canvas, frame, draw, &mut Sources::default()))
        })
    }

    fn scene<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        frame: &Frame,
        backdrop: &Backdrop,
        sources: &mut Sources,
    ) -> Result<()> {
        canvas.copy(&backdrop.texture, None, self.primitives.pixels(Rect::at(Vec2::ZERO, frame.size())))?;
        frame.scene_draws().iter().try_for_each(|draw| self.draw(canvas, frame, draw, sources))
    }

    fn draw<T: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<T>,
        frame: &Frame,
        draw: &Draw,
        sources: &mut Sources,
    ) -> Result<()> {
        let primitives = &mut self.primitives;
        match *draw {
            Draw::Fill { area, color, blend } => primitives.fill(canvas, area, color, blend),
            Draw::Sprite { sprite, area, tint, blend } => {
                primitives.sprite(canvas, sprite, area, tint, blend)
            }
            Draw::Glow { area, color } => primitives.glow(canvas, area, color),
            Draw::Line { from, to, color } => primitives.line(canvas, from, to, color),
            Draw::Triangle { corners, color } => primitives.triangle(canvas, corners, color),
            Draw::Clip(area) => {
                primitives.clip(canvas, area);
                Ok(())
            }
            Draw::Inset { index, area } => match (&sources.insets[index], primitives.pixels(area)) {
                (_, None) => Ok(()),
                (Inset { picture: Some(picture), .. }, area) => Ok(canvas.copy(picture, None, area)?),
                (Inset { backdrop, .. }, area) => {
                    canvas.set_viewport(area);
                    let painted =
                        self.scene(canvas, &frame.insets()[index], backdrop, &mut Sources::default());
                    canvas.set_viewport(None);
                    painted
                }
            },
            Draw::Photo { index, area } => Ok(primitives
                .pixels(area)
                .map_or(Ok(()), |area| canvas.copy(&sources.photos[index].1, None, area))?),
            Draw::Outgoing { area, shift, opacity } => {
                let Some(outgoing) = &mut sources.outgoing else { return Ok(()) };
                outgoing.set_blend_mode(if opacity < 1.0 { BlendMode::BLEND } else { BlendMode::NONE });
                tint(outgoing, Color::UNTINTED.faded(opacity));
                Ok(canvas.copy(outgoing, primitives.pixels(area), primitives.pixels(area.moved(shift)))?)
            }
        }
    }
}
