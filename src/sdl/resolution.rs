//! Which of a display's modes to drive it at.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use glam::UVec2;

/// More pixels than this cost a small GPU dearly, and add nothing to the picture.
const MOST_PIXELS: u32 = 1920 * 1080;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenMode {
    pub size: UVec2,
    pub hertz: u32,
}

impl ScreenMode {
    fn suits_the_ticks(self) -> bool {
        (59..=61).contains(&self.hertz)
    }
}

/// The mode of this size whose rate is nearest to 60 Hz.
pub fn of_size(modes: &[ScreenMode], size: UVec2) -> Option<ScreenMode> {
    modes.iter().copied().filter(|mode| mode.size == size).min_by_key(|mode| mode.hertz.abs_diff(60))
}

/// The size that a bare display prefers. SDL tells only the mode that it is in, which may be left
/// over from another display or another program. Linux lists each connector's own mode first.
pub fn native(connectors: &Path, modes: &[ScreenMode]) -> Option<UVec2> {
    let size = |line: &str| {
        let (width, height) = line.trim_end_matches('i').split_once('x')?;
        Some(UVec2::new(width.parse().ok()?, height.parse().ok()?))
    };
    let ours: HashSet<_> = modes.iter().map(|mode| mode.size).collect();
    fs::read_dir(connectors).ok()?.flatten().find_map(|connector| {
        let sizes: Vec<_> =
            fs::read_to_string(connector.path().join("modes")).ok()?.lines().filter_map(size).collect();
        sizes.first().copied().filter(|_| ours == sizes.iter().copied().collect())
    })
}

/// The best 60 Hz mode up to 1080p. A television may list modes that are finer than its own pixels,
/// and a monitor some that are of another shape.
pub fn best(modes: &[ScreenMode], native: UVec2) -> Option<ScreenMode> {
    let shape = |size: UVec2| size.x as f32 / size.y as f32;
    let fitting = modes
        .iter()
        .copied()
        .filter(|mode| mode.size.element_product() <= MOST_PIXELS.min(native.element_product()));
    fitting.max_by_key(|mode| {
        let keeps_shape = (shape(mode.size) / shape(native) - 1.0).abs() < 0.02;
        // A tiny mode is not chosen for its rate or its shape alone.
        let is_ample = 3 * mode.size.element_product() >= MOST_PIXELS.min(native.element_product());
        (is_ample, mode.suits_the_ticks(), keeps_shape, mode.size.element_product(), mode.hertz == 60)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn modes(list: &[(u32, u32, u32)]) -> Vec<ScreenMode> {
        list.iter().map(|&(x, y, hertz)| ScreenMode { size: UVec2::new(x, y), hertz }).collect()
    }

    #[test]
    fn auto_is_the_best_60_hz_mode_up_to_1080p() {
        // Each display lists its own mode first, and the one to choose is at this place.
        for (list, place) in [
            (
                &[(3840, 2160, 30), (1920, 1080, 120), (1920, 1080, 60), (1920, 1080, 50), (1280, 720, 60)][..],
                2,
            ),
            (&[(1366, 768, 60), (1920, 1080, 60), (1280, 720, 60)], 0),
            (&[(2560, 1600, 60), (1920, 1080, 60), (1680, 1050, 60)], 2),
            (&[(1920, 1080, 144), (1920, 1080, 59), (1920, 1080, 60)], 2),
            (&[(1280, 1024, 75), (640, 480, 60)], 0),
            (&[(1080, 1920, 60)], 0),
        ] {
            let modes = modes(list);
            assert_eq!(best(&modes, modes[0].size), Some(modes[place]), "{list:?}");
        }
        let panel = modes(&[(2560, 1600, 60)]);
        assert_eq!(best(&panel, panel[0].size), None, "a panel with one mode keeps it");
    }

    #[test]
    fn a_chosen_size_gets_the_rate_nearest_to_60_hz() {
        let modes = modes(&[(1280, 720, 120), (1280, 720, 59), (1280, 720, 50)]);
        assert_eq!(of_size(&modes, UVec2::new(1280, 720)), Some(modes[1]));
        assert_eq!(of_size(&modes, UVec2::new(800, 600)), None);
    }
}
