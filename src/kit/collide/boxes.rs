//! Boxes whose sides lie along the axes.

use crate::kit::Vec2;
use crate::kit::rect::Rect;

/// The share of `motion` after which `mover` first overlaps `target`. Merely touching is no hit.
pub fn sweep_box(mover: Rect, motion: Vec2, target: Rect) -> Option<f32> {
    let near = target.corner() - mover.corner() - mover.size();
    let far = target.corner() + target.size() - mover.corner();
    let (mut enter, mut leave) = (0.0f32, 1.0f32);
    for axis in 0..2 {
        if motion[axis] != 0.0 {
            let (first, second) = (near[axis] / motion[axis], far[axis] / motion[axis]);
            enter = enter.max(first.min(second));
            leave = leave.min(first.max(second));
        } else if near[axis] >= 0.0 || far[axis] <= 0.0 {
            return None;
        }
    }
    (enter < leave).then_some(enter)
}
