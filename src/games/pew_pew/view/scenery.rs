//! The sky: what drifts between the ground and the ships, and open space.

use super::super::rules::script::Scenery;
use super::{landmarks, terrain};
use crate::kit::picture::palette::{AZURE, CYAN, GREEN, MIST, NIGHT, STEEL, VIOLET};
use crate::kit::prelude::*;

static HOME: Art = Art::new(176, 176, |bitmap, _| {
    let colors = [AZURE.darker(0.3), AZURE, AZURE, GREEN.darker(0.3), GREEN.darker(0.1), MIST];
    space::paint_planet(bitmap, &colors, vec2(7.0, 7.0));
});

/// Calls `draw` with the number and place of each of `count` things that fall for ever.
fn falling(area: Rect, count: u32, salt: u32, fallen: f32, mut draw: impl FnMut(usize, Vec2)) {
    let height = area.h + 120.0;
    for thing in 0..count {
        let y = fallen + height * thing as f32 / count as f32;
        draw(
            thing as usize,
            vec2(ease::scatter(salt + thing + count * (y / height) as u32) * area.w, y % height - 60.0)
                .floor(),
        );
    }
}

/// `rush` draws them out into streaks.
pub fn stars(fallen: f32, rush: f32, strength: f32, frame: &mut Frame) {
    for (layer, speed) in [0.35, 0.8, 1.5].into_iter().enumerate() {
        let size = vec2(1.0, (1.0 + speed * (0.6 + 3.0 * rush)).round());
        falling(frame.stage.area(), 50, 1 << (20 + layer), fallen * speed, |_, at| {
            frame.light(Rect::at(at, size), MIST.faded(strength * (0.35 + 0.3 * speed)))
        });
    }
}

pub fn classic(frame: &mut Frame) {
    frame.backdrop(|frame| {
        frame.gradient(frame.stage.area(), &[NIGHT, NIGHT, AZURE.darker(0.78)]);
        frame.stars(frame.stage.area(), 70);
        frame.glow(vec2(90.0, 370.0), 290.0, AZURE.faded(0.7));
        frame.zoomed(vec2(120.0, 400.0), 2.0, |frame| {
            frame.tinted(HOME.sprite(0), Vec2::ZERO, Color::hex(0x686878))
        });
    });
}

pub fn ground(scenery: Scenery, scroll: f32, frame: &mut Frame) {
    let area = frame.stage.area();
    frame.backdrop(|frame| {
        frame.gradient(area, &[VIOLET.darker(0.75), NIGHT.mix(VIOLET, 0.1), CYAN.darker(0.85)]);
        for wisp in (0..6).filter(|_| scenery == Scenery::Warp) {
            let cloud = space::CLOUD.sprite(wisp % 3);
            let at = area.size() * vec2(0.15 + 0.35 * (wisp % 3) as f32, 0.2 + 0.13 * wisp as f32);
            frame.stretched(
                cloud,
                Rect::around(at.floor(), 2.0 * cloud.size()),
                [AZURE, VIOLET][wisp % 2].faded(0.35),
                Blend::Add,
            );
        }
    });
    terrain::draw(scenery, scroll, frame);
    landmarks::draw(scenery, scroll, frame);
}

/// Wisps that pass faster than the ground.
pub fn clouds(scenery: Scenery, scroll: f32, frame: &mut Frame) {
    let color = match scenery {
        Scenery::Coast | Scenery::Belt => STEEL,
        Scenery::Reef => CYAN.darker(0.3),
        Scenery::Corona | Scenery::Warp => AZURE,
        Scenery::Fortress => return,
    };
    falling(frame.stage.area(), 3, 1 << 24, 2.0 * scroll, |wisp, at| {
        let cloud = space::CLOUD.sprite(wisp);
        frame.stretched(cloud, Rect::around(at, cloud.size()), color.faded(0.4), Blend::Add);
    });
}
