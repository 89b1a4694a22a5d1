//! How the picture fits a screen of any size.

use glam::{UVec2, Vec2, uvec2, vec2};

use crate::kit::STAGE;
use crate::kit::picture::stage_corner;

/// A whole-number scale is taken if the stage then fills this much of the screen.
const NEARLY_FILLS: f32 = 0.85;
/// In stage pixels. A window of a stranger shape than this gets a stretched picture.
const LONGEST_SIDE: f32 = 2048.0;

/// How the monitor sits in the cabinet.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mounting {
    pub quarter_turns: u32,
    pub mirrored: bool,
    pub overscan_percent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// The part of the screen that is used, in its own pixels, and the margin on each side of that.
    pub screen: UVec2,
    pub margin: UVec2,
    pub quarter_turns: u32,
    pub mirrored: bool,
    /// Screen pixels to a stage pixel.
    pub scale: f32,
    /// The upright picture in stage pixels: the stage and whatever surrounds it.
    pub view: UVec2,
}

impl Fit {
    pub fn new(screen: UVec2, mounting: Mounting) -> Self {
        let Mounting { quarter_turns, mirrored, .. } = mounting;
        let margin = screen * mounting.overscan_percent / 100;
        let screen = (screen - 2 * margin).max(UVec2::ONE);
        let upright = turned(screen, quarter_turns).as_vec2();
        let largest = (upright / STAGE.size()).min_element();
        let scale = if largest.floor() >= largest * NEARLY_FILLS { largest.floor() } else { largest };
        // Less than a stage pixel may hang over the edge, so that the last ones stay square.
        let view = (upright / scale - 0.01).ceil().clamp(STAGE.size(), Vec2::splat(LONGEST_SIDE));
        Self { screen, margin, quarter_turns, mirrored, scale, view: view.as_uvec2() }
    }

    /// Whether every stage pixel is the same whole number of screen pixels.
    pub fn is_whole(&self) -> bool {
        self.scale.fract() == 0.0
    }

    /// The scale, or the next whole number above it.
    pub fn whole_scale(&self) -> u32 {
        self.scale.ceil() as u32
    }

    /// The point of the stage that is shown at `at`, which runs from 0 to 1 across the screen.
    pub fn to_stage(&self, at: Vec2) -> Vec2 {
        let mut size = self.turned_view().as_vec2();
        let at =
            (at * (self.screen + 2 * self.margin).as_vec2() - self.margin.as_vec2()) / self.screen.as_vec2();
        let mut at = at * if self.is_whole() { self.screen.as_vec2() / self.scale } else { size };
        for _ in 0..self.quarter_turns {
            at = vec2(at.y, size.x - at.x);
            size = vec2(size.y, size.x);
        }
        vec2(if self.mirrored { size.x - at.x } else { at.x }, at.y) - stage_corner(size)
    }

    /// The view as it lies on the screen.
    pub fn turned_view(&self) -> UVec2 {
        turned(self.view, self.quarter_turns)
    }
}

fn turned(size: UVec2, quarter_turns: u32) -> UVec2 {
    if quarter_turns % 2 == 1 { uvec2(size.y, size.x) } else { size }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_on_the_screen_finds_its_place_on_the_stage() {
        for (screen, turns, pixel, expected) in [
            ((1920, 1080), 0, (270.0, 60.0), (10.0, 20.0)),
            ((1025, 769), 0, (52.0, 64.0), (10.0, 20.0)),
            ((1440, 900), 0, (145.0, 50.0), (10.0, 20.0)),
            ((1080, 1920), 1, (1020.0, 270.0), (10.0, 20.0)),
            ((1920, 1080), 2, (1650.0, 1020.0), (10.0, 20.0)),
            ((1080, 1920), 3, (60.0, 1650.0), (10.0, 20.0)),
        ] {
            let fit = Fit::new(screen.into(), Mounting { quarter_turns: turns, ..Mounting::default() });
            let found = fit.to_stage(Vec2::from(pixel) / fit.screen.as_vec2());
            assert!(found.abs_diff_eq(expected.into(), 0.01), "{screen:?} turned {turns}: {found}");
        }
    }

    #[test]
    fn a_point_is_found_through_a_mirror_and_a_margin() {
        let fit =
            Fit::new(uvec2(1200, 900), Mounting { quarter_turns: 0, mirrored: true, overscan_percent: 10 });
        assert!(fit.to_stage(vec2(1060.0 / 1200.0, 130.0 / 900.0)).abs_diff_eq(vec2(10.0, 20.0), 0.01));
    }

    #[test]
    fn common_screens_get_a_whole_scale_where_it_nearly_fills_them() {
        for (screen, turns, scale, view) in [
            ((1920, 1080), 0, 3.0, (640, 360)),
            ((1024, 768), 0, 2.0, (512, 384)),
            ((1080, 1920), 0, 2.0, (540, 960)),
            ((1920, 1080), 1, 2.0, (540, 960)),
            ((3840, 2160), 0, 6.0, (640, 360)),
            ((1920, 1200), 0, 3.0, (640, 400)),
            ((1440, 900), 0, 2.5, (576, 360)),
            ((240, 180), 0, 0.5, (480, 360)),
        ] {
            let fit = Fit::new(screen.into(), Mounting { quarter_turns: turns, ..Mounting::default() });
            assert_eq!((fit.scale, fit.view), (scale, view.into()), "{screen:?}");
        }
    }
}
