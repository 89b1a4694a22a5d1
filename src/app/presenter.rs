//! Gets the shell's picture onto the display, and skips it when nothing has changed.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use glam::UVec2;
use sdl2::render::TextureCreator;
use sdl2::video::WindowContext;

use super::frame_times::FrameTimes;
use super::pacer::Lateness;
use crate::config::{Config, keys};
use crate::kit::Stage;
use crate::kit::picture::Frame;
use crate::sdl::{self, Display, Fit, Mounting, Painter, Picture};
use crate::shell::Shell;

/// Longer than the frozen frames of any game.
const IDLE_AFTER_FRAMES: u32 = 20;
/// Few enough ticks that the pacer makes them all up.
const IDLE_SLEEP: Duration = Duration::from_millis(60);

pub struct Presenter<'a> {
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
    frame_times: Option<FrameTimes>,
    lateness: Lateness,
}

fn picture_settings(config: &Config, fine_detail: bool) -> (Picture, Mounting) {
    let (flag, number) = (|setting| config.cabinet.flag(setting), |setting| config.cabinet.number(setting));
    let picture = Picture { scanlines: flag(&keys::SCANLINES), vignette: flag(&keys::VIGNETTE), fine_detail };
    let quarter_turns = number(&keys::ROTATE) / 90;
    let overscan_percent = number(&keys::OVERSCAN);
    (picture, Mounting { quarter_turns, mirrored: flag(&keys::MIRROR), overscan_percent })
}

fn screen_size(display: &Display) -> Result<UVec2> {
    Ok(display.canvas.output_size().map_err(sdl::Error::Sdl)?.into())
}

pub fn fitting_stage(display: &Display, config: &Config) -> Result<Stage> {
    Ok(picture_settings(config, false).1.stage_for(screen_size(display)?))
}

impl<'a> Presenter<'a> {
    pub fn new(
        display: Display,
        creator: &'a TextureCreator<WindowContext>,
        config: &Config,
    ) -> Result<Self> {
        let (picture, mounting) = picture_settings(config, display.is_on_gpu());
        let frame_times = FrameTimes::if_wanted(config, display.is_on_gpu());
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
            frame_times,
            lateness: Lateness::default(),
        })
    }

    pub fn configure(&mut self, config: &Config) -> Result<()> {
        let before = (self.picture, self.mounting);
        self.frame_times = FrameTimes::if_wanted(config, self.display.is_on_gpu());
        (self.picture, self.mounting) = picture_settings(config, self.picture.fine_detail);
        if before == (self.picture, self.mounting) { Ok(()) } else { self.replace_textures() }
    }

    pub fn window_changed(&mut self) {
        self.hertz = self.display.hertz();
        self.stale = true;
        self.painter.start_afresh();
    }

    pub fn replace_textures(&mut self) -> Result<()> {
        self.painter = Painter::new(self.creator, self.display.is_on_gpu(), self.picture)?;
        self.stale = true;
        Ok(())
    }

    /// Call it after each frame that someone can see. A GPU that cannot keep up is given less to do.
    pub fn watch_pace(&mut self, frame_took: Duration) -> Result<()> {
        if !self.picture.fine_detail || !self.lateness.is_too_great(frame_took, self.hertz) {
            return Ok(());
        }
        log::info!("the GPU cannot keep up, so lines and glow are now painted less finely");
        self.picture.fine_detail = false;
        self.replace_textures()
    }

    pub fn fit(&self, stage: Stage) -> Result<Fit> {
        Ok(Fit::new(screen_size(&self.display)?, self.mounting, stage))
    }

    /// The frame's work `began` with its input.
    pub fn show(&mut self, shell: &Shell, between: f32, began: Instant) -> Result<()> {
        let fit = self.fit(shell.stage())?;
        self.drawing.reset(fit.view.as_vec2());
        self.drawing.between = between;
        shell.draw(&mut self.drawing);
        self.frame_times.iter().for_each(|frame_times| frame_times.draw(&mut self.drawing));
        let has_changed = std::mem::take(&mut self.stale) || !self.drawing.looks_like(&self.shown);
        let painted = has_changed.then(|| self.painter.paint(&mut self.display.canvas, &self.drawing, fit));
        let painted = painted.transpose().context("cannot paint")?;
        self.frame_times.iter_mut().for_each(|frame_times| frame_times.count(began, began.elapsed()));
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
    pub fn extra_sleep(&self) -> Duration {
        if self.still_frames > IDLE_AFTER_FRAMES && self.frame_times.is_none() {
            IDLE_SLEEP
        } else {
            Duration::ZERO
        }
    }
}
