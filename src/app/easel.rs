//! Gets the shell's picture onto the display, and skips it when nothing has changed.

use sdl2::render::TextureCreator;
use sdl2::video::WindowContext;

use crate::config::{Config, keys};
use crate::kit::picture::Frame;
use crate::sdl::{Display, Fit, Mounting, Painter, Picture};
use crate::shell::Shell;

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
}

fn look(config: &Config) -> (Picture, Mounting) {
    let (flag, number) = (|setting| config.cabinet.flag(setting), |setting| config.cabinet.number(setting));
    (
        Picture { scanlines: flag(&keys::SCANLINES), vignette: flag(&keys::VIGNETTE) },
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
        let (picture, mounting) = look(config);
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
        })
    }

    pub fn configure(&mut self, config: &Config) -> Result<(), String> {
        let before = (self.picture, self.mounting);
        (self.picture, self.mounting) = look(config);
        if before == look(config) { Ok(()) } else { self.replace_textures() }
    }

    pub fn window_changed(&mut self) {
        (self.hertz, self.stale) = (self.display.hertz(), true);
    }

    pub fn replace_textures(&mut self) -> Result<(), String> {
        (self.painter, self.stale) =
            (Painter::new(self.creator, self.display.is_on_gpu(), self.picture)?, true);
        Ok(())
    }

    pub fn fit(&self) -> Result<Fit, String> {
        Ok(Fit::new(self.display.canvas.output_size()?.into(), self.mounting))
    }

    pub fn show(&mut self, shell: &Shell, between: f32) -> Result<(), String> {
        let (fit, canvas) = (self.fit()?, &mut self.display.canvas);
        self.drawing.reset(fit.view.as_vec2());
        self.drawing.between = between;
        shell.draw(&mut self.drawing);
        if std::mem::take(&mut self.stale) || !self.drawing.looks_like(&self.shown) {
            self.painter.paint(canvas, &self.drawing, fit).map_err(|why| format!("cannot paint: {why}"))?;
            canvas.present();
            std::mem::swap(&mut self.drawing, &mut self.shown);
        }
        Ok(())
    }
}
