//! How the picture fits a screen of any size.

use glam::{UVec2, Vec2, uvec2, vec2};

use crate::kit::Stage;

/// A whole-number scale is taken if the stage then has this much of the width that it could have,
/// which is nine tenths of the area.
const NEARLY_FILLS: f32 = 0.95;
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

impl Mounting {
    pub fn stage_for(self, screen: UVec2) -> Stage {
        Stage::fitting(turned(screen, self.quarter_turns).as_vec2())
    }
}

impl Fit {
    pub fn new(screen: UVec2, mounting: Mounting, stage: Stage) -> Self {
        let Mounting { quarter_turns, mirrored, .. } = mounting;
        let margin = screen * mounting.overscan_percent / 100;
        let screen = (screen - 2 * margin).max(UVec2::ONE);
        let upright = turned(screen, quarter_turns).as_vec2();
        let largest = (upright / stage.size()).min_element();
        let scale = if largest.floor() >= largest * NEARLY_FILLS { largest.floor() } else { largest };
        // Less than a stage pixel may hang over the edge, so that the last ones stay square.
        let view = (upright / scale - 0.01).ceil().clamp(stage.size(), Vec2::splat(LONGEST_SIDE));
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
    pub fn to_stage(&self, stage: Stage, at: Vec2) -> Vec2 {
        let mut size = self.turned_view().as_vec2();
        let at =
            (at * (self.screen + 2 * self.margin).as_vec2() - self.margin.as_vec2()) / self.screen.as_vec2();
        let mut at = at * if self.is_whole() { self.screen.as_vec2() / self.scale } else { size };
        for _ in 0..self.quarter_turns {
            at = vec2(at.y, size.x - at.x);
            size = vec2(size.y, size.x);
        }
        vec2(if self.mirrored { size.x - at.x } else { at.x }, at.y) - stage.corner_in(size)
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
            ((981, 741), 0, (30.0, 50.0), (10.0, 20.0)),
            ((1440, 900), 0, (145.0, 50.0), (10.0, 20.0)),
            ((1080, 1920), 1, (1020.0, 270.0), (10.0, 20.0)),
            ((1920, 1080), 2, (1650.0, 1020.0), (10.0, 20.0)),
            ((1080, 1920), 3, (60.0, 1650.0), (10.0, 20.0)),
        ] {
            let fit = Fit::new(
                screen.into(),
                Mounting { quarter_turns: turns, ..Mounting::default() },
                Stage::Standard,
            );
            let found = fit.to_stage(Stage::Standard, Vec2::from(pixel) / fit.screen.as_vec2());
            assert!(found.abs_diff_eq(expected.into(), 0.01), "{screen:?} turned {turns}: {found}");
        }
    }

    #[test]
    fn a_point_is_found_through_a_mirror_and_a_margin() {
        let fit = Fit::new(
            uvec2(1200, 900),
            Mounting { quarter_turns: 0, mirrored: true, overscan_percent: 10 },
            Stage::Standard,
        );
        assert!(
            fit.to_stage(Stage::Standard, vec2(1060.0 / 1200.0, 130.0 / 900.0))
                .abs_diff_eq(vec2(10.0, 20.0), 0.01)
        );
    }

    #[test]
    fn common_screens_get_the_stage_that_fills_them_at_a_whole_scale_where_that_nearly_does() {
        for (screen, turns, stage, scale, percent) in [
            ((1920, 1080), 0, Stage::Wide, 3.0, 100),
            ((3840, 2160), 0, Stage::Wide, 6.0, 100),
            ((1366, 768), 0, Stage::Wide, 768.0 / 360.0, 100),
            ((1920, 1200), 0, Stage::Wide, 3.0, 90),
            ((1024, 768), 0, Stage::Standard, 768.0 / 360.0, 100),
            ((1000, 750), 0, Stage::Standard, 2.0, 92),
            ((1280, 1024), 0, Stage::Standard, 1280.0 / 480.0, 94),
            ((240, 180), 0, Stage::Standard, 0.5, 100),
            ((768, 1024), 0, Stage::Tall, 768.0 / 360.0, 100),
            ((1080, 1920), 0, Stage::Tall, 3.0, 75),
            ((1920, 1080), 1, Stage::Tall, 3.0, 75),
        ] {
            let (size, mounting) =
                (UVec2::from(screen), Mounting { quarter_turns: turns, ..Mounting::default() });
            let fit = Fit::new(size, mounting, mounting.stage_for(size));
            let filled = (stage.size() * fit.scale / size.as_vec2()).element_product();
            assert_eq!(
                (mounting.stage_for(size), fit.scale, (100.0 * filled).round() as u32),
                (stage, scale, percent)
            );
        }
    }
}
