//! Gets the shell's picture onto the display, and skips it when nothing has changed.

use std::time::{Duration, Instant};

use sdl2::render::TextureCreator;
use sdl2::video::WindowContext;

use super::meter::Meter;
use super::pacer::Strain;
use crate::config::{Config, keys};
use crate::kit::picture::Frame;
use crate::sdl::{Display, Fit, Mounting, Painter, Picture};
use crate::shell::Shell;

/// Longer than the frozen frames of any game.
const DOZE_AFTER_FRAMES: u32 = 20;
/// Few enough ticks that the pacer makes them all up.
const DOZE: Duration = Duration::from_millis(60);

pub struct Easel<'a> {
    painter: Painter<'a, WindowContext>,
    pub display: Display,
    pub hertz: u32,
    creator: &'a TextureCreator<WindowContext>,
    picture: Picture,
    mounting: Mounting,
    drawing: Frame,
    shown: Frame,
    stale: bool,
    /// How many frames in a row have been the same.
    still_frames: u32,
    meter: Option<Meter>,
    strain: Strain,
}

fn look(config: &Config, fine_detail: bool) -> (Picture, Mounting) {
    let (flag, number) = (|setting| config.cabinet.flag(setting), |setting| config.cabinet.number(setting));
    (
        Picture { scanlines: flag(&keys::SCANLINES), vignette: flag(&keys::VIGNETTE), fine_detail },
        Mounting {
            quarter_turns: number(&keys::ROTATE) / 90,
            mirrored: flag(&keys::MIRROR),
            overscan_percent: number(&keys::OVERSCAN),
        },
    )
}

impl<'a> Easel<'a> {
    pub fn new(
        display: Display,
        creator: &'a TextureCreator<WindowContext>,
        config: &Config,
    ) -> Result<Self, String> {
        let ((picture, mounting), meter) =
            (look(config, display.is_on_gpu()), Meter::if_wanted(config, display.is_on_gpu()));
        Ok(Self {
            painter: Painter::new(creator, display.is_on_gpu(), picture)?,
            hertz: display.hertz(),
            display,
            creator,
            picture,
            mounting,
            drawing: Frame::default(),
            shown: Frame::default(),
            stale: true,
            still_frames: 0,
            meter,
            strain: Strain::default(),
        })
    }

    pub fn configure(&mut self, config: &Config) -> Result<(), String> {
        let before = (self.picture, self.mounting);
        self.meter = Meter::if_wanted(config, self.display.is_on_gpu());
        (self.picture, self.mounting) = look(config, self.picture.fine_detail);
        if before == (self.picture, self.mounting) { Ok(()) } else { self.replace_textures() }
    }

    pub fn window_changed(&mut self) {
        (self.hertz, self.stale) = (self.display.hertz(), true);
        self.painter.start_afresh();
    }

    pub fn replace_textures(&mut self) -> Result<(), String> {
        (self.painter, self.stale) =
            (Painter::new(self.creator, self.display.is_on_gpu(), self.picture)?, true);
        Ok(())
    }

    /// Call it after each frame that someone can see. A GPU that cannot keep up is given less to do.
    pub fn watch_pace(&mut self, frame_took: Duration) -> Result<(), String> {
        if !self.picture.fine_detail || !self.strain.is_too_great(frame_took, self.hertz) {
            return Ok(());
        }
        log::info!("the GPU cannot keep up, so lines and glow are now painted less finely");
        self.picture.fine_detail = false;
        self.replace_textures()
    }

    pub fn fit(&self) -> Result<Fit, String> {
        Ok(Fit::new(self.display.canvas.output_size()?.into(), self.mounting))
    }

    /// The frame's work `began` with its input.
    pub fn show(&mut self, shell: &Shell, between: f32, began: Instant) -> Result<(), String> {
        let fit = self.fit()?;
        self.drawing.reset(fit.view.as_vec2());
        self.drawing.between = between;
        shell.draw(&mut self.drawing);
        self.meter.iter().for_each(|meter| meter.draw(&mut self.drawing));
        let has_changed = std::mem::take(&mut self.stale) || !self.drawing.looks_like(&self.shown);
        let painted = has_changed.then(|| self.painter.paint(&mut self.display.canvas, &self.drawing, fit));
        let painted = painted.transpose().map_err(|why| format!("cannot paint: {why}"))?;
        self.meter.iter_mut().for_each(|meter| meter.count(began, began.elapsed()));
        if let Some(parts) = painted {
            self.display.present(parts);
            std::mem::swap(&mut self.drawing, &mut self.shown);
        }
        self.still_frames = if has_changed { 0 } else { self.still_frames.saturating_add(1) };
        Ok(())
    }

    pub fn is_still(&self) -> bool {
        self.still_frames > 0
    }

    /// How much longer than a frame the loop may sleep, unless input wakes it.
    pub fn doze(&self) -> Duration {
        if self.still_frames > DOZE_AFTER_FRAMES && self.meter.is_none() { DOZE } else { Duration::ZERO }
    }
}
