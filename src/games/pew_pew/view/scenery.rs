//! What rolls by behind each stage. All of it is dim, so that whatever is bright matters.

use super::super::rules::kind::Kind;
use super::super::rules::script::Scenery;
use super::art;
use super::art::BOULDERS;
use crate::kit::picture::palette::{
    AZURE, BLACK, CYAN, DEEP, EDGE, GOLD, GREEN, MAGENTA, MIST, NIGHT, ORANGE, PANEL, RED, STEEL, VIOLET,
};
use crate::kit::prelude::*;

static WORLDS: Art = Art::new(176, 176, |bitmap, index| match index {
    0 => space::paint_planet(
        bitmap,
        &[AZURE.darker(0.3), AZURE, AZURE, GREEN.darker(0.3), GREEN.darker(0.1), MIST],
        vec2(7.0, 7.0),
    ),
    _ => space::paint_planet(bitmap, &[RED.darker(0.2), ORANGE, GOLD, GOLD.lighter(0.4)], vec2(16.0, 16.0)),
});

/// A bay of the fortress's hull. It tiles.
static HULL: Art = Art::new(60, 60, |bitmap, index| {
    bitmap.shade(|at| {
        let edge = at.abs().max_element();
        let inner = (at.abs() / [vec2(20.0, 20.0), vec2(22.0, 8.0), vec2(8.0, 24.0)][index]).max_element();
        match () {
            () if edge > 29.0 => BLACK,
            () if edge > 27.0 => {
                if at.element_sum() < 0.0 {
                    EDGE
                } else {
                    NIGHT
                }
            }
            () if (at.abs() - 24.0).length() < 1.2 => STEEL.darker(0.3),
            () if index == 0 && (11.0..13.0).contains(&at.length()) => CYAN.darker(0.6),
            () if index == 0 && at.length() < 11.0 => {
                if (at.to_angle() * 1.91).rem_euclid(1.0) < 0.5 {
                    NIGHT
                } else {
                    PANEL
                }
            }
            () if inner < 1.0 && index > 0 => {
                if at[index - 1].rem_euclid(4.0) < 2.0 {
                    BLACK
                } else {
                    DEEP
                }
            }
            () => PANEL.darker(0.25 + space::dither(at.y / 120.0, 8.0, at)),
        }
    });
});

/// Calls `draw` with the number and place of each of `count` things that fall for ever.
fn falling(count: u32, salt: u32, fallen: f32, margin: f32, mut draw: impl FnMut(usize, Vec2)) {
    let height = STAGE.h + 2.0 * margin;
    for thing in 0..count {
        let y = fallen + height * thing as f32 / count as f32;
        draw(
            thing as usize,
            vec2(ease::scatter(salt + thing + count * (y / height) as u32) * STAGE.w, y % height - margin)
                .floor(),
        );
    }
}

fn cloud(frame: &mut Frame, index: usize, center: Vec2, zoom: f32, color: Color) {
    let cloud = space::CLOUD.sprite(index % 3);
    frame.stretched(cloud, Rect::around(center, cloud.size() * zoom), color, Blend::Add);
}

fn still(scenery: Scenery, frame: &mut Frame) {
    let (top, bottom) = match scenery {
        Scenery::Orbit => (NIGHT, AZURE.darker(0.78)),
        Scenery::Belt => (BLACK, ORANGE.darker(0.86)),
        Scenery::Nebula => (CYAN.darker(0.9), VIOLET.darker(0.8)),
        Scenery::Fortress => (BLACK, NIGHT),
        Scenery::Corona => (RED.darker(0.72), NIGHT),
        Scenery::Warp => (VIOLET.darker(0.75), CYAN.darker(0.85)),
    };
    frame.gradient(STAGE, &[top, NIGHT.mix(top, 0.4), bottom]);
    frame.stars(STAGE, 70);
    match scenery {
        Scenery::Orbit => {
            frame.glow(vec2(90.0, 370.0), 290.0, AZURE.faded(0.7));
            frame.zoomed(vec2(120.0, 400.0), 2.0, |frame| {
                frame.tinted(WORLDS.sprite(0), Vec2::ZERO, Color::hex(0x686878))
            });
        }
        Scenery::Belt => (0..3).for_each(|dust| {
            let at = vec2(80.0 + 160.0 * dust as f32, 280.0 - 90.0 * dust as f32);
            cloud(frame, dust, at, 2.0, ORANGE.faded(0.16))
        }),
        Scenery::Nebula => (0..6).for_each(|wisp| {
            let at = vec2(70.0 + 170.0 * (wisp % 3) as f32, 90.0 + 38.0 * wisp as f32);
            cloud(frame, wisp, at, 2.0, [CYAN, VIOLET][wisp % 2].faded(0.26));
        }),
        Scenery::Corona => {
            frame.glow(vec2(400.0, 40.0), 330.0, ORANGE.faded(0.5));
            frame.zoomed(vec2(420.0, 90.0), 2.0, |frame| {
                frame.tinted(WORLDS.sprite(1), Vec2::ZERO, Color::hex(0x785048))
            });
        }
        Scenery::Warp => frame.glow_over(Rect::new(120.0, -100.0, 240.0, 560.0), AZURE.faded(0.5)),
        Scenery::Fortress => frame.glow_over(Rect::new(150.0, -200.0, 180.0, 760.0), CYAN.faded(0.25)),
    }
}

pub fn draw(scenery: Scenery, scroll: f32, rush: f32, frame: &mut Frame) {
    frame.backdrop(|frame| still(scenery, frame));
    let star = if scenery == Scenery::Corona { ORANGE } else { MIST };
    for (layer, speed) in [0.35, 0.8, 1.5].into_iter().enumerate() {
        let size = vec2(1.0, (1.0 + speed * (0.6 + 3.0 * rush)).round());
        falling(18, 1 << (20 + layer), scroll * speed, 40.0, |_, at| {
            frame.light(Rect::at(at, size), star.faded(0.25 + 0.25 * speed))
        });
    }
    match scenery {
        Scenery::Belt => {
            falling(9, 1 << 24, scroll * 0.3, 30.0, |rock, at| {
                frame.tinted(BOULDERS.sprite(rock % 2), at, Color::hex(0x484050))
            });
            falling(5, 1 << 25, scroll * 0.65, 30.0, |rock, at| {
                frame.tinted(BOULDERS.sprite(2 + rock % 3), at, Color::hex(0x585060))
            });
        }
        Scenery::Nebula => falling(3, 1 << 24, scroll * 0.7, 60.0, |wisp, at| {
            cloud(frame, wisp, at, 1.0, MAGENTA.faded(0.22))
        }),
        Scenery::Corona => falling(2, 1 << 24, scroll * 1.1, 60.0, |flare, at| {
            cloud(frame, flare, at, 1.0, ORANGE.faded(0.2))
        }),
        Scenery::Fortress => trench(scroll * 0.9, frame),
        Scenery::Orbit | Scenery::Warp => {}
    }
}

fn trench(fallen: f32, frame: &mut Frame) {
    for row in 0..7 {
        let y = (fallen % 60.0).floor() + 60.0 * row as f32 - 30.0;
        let number = (fallen / 60.0) as u32 + 7 - row;
        // Now and then a bridge crosses the gap.
        for column in (0..8).filter(|column| !(2..6).contains(column) || number.is_multiple_of(9)) {
            let bay = (ease::scatter(number * 8 + column) * 3.0) as usize;
            let color = Color::hex(if (2..6).contains(&column) { 0x707070 } else { 0xC0C0C0 });
            frame.tinted(HULL.sprite(bay), vec2(30.0 + 60.0 * column as f32, y), color);
        }
        [121.0, 357.0]
            .into_iter()
            .for_each(|x| frame.light(Rect::new(x, y - 8.0, 2.0, 16.0), CYAN.faded(0.45)));
    }
}

/// The swarm comes down in a storm of light, and four ships go up to meet it.
pub fn side_art(frame: &mut Frame) {
    let bounds = frame.bounds();
    frame.gradient(bounds, &[VIOLET.darker(0.6), MAGENTA.darker(0.65), AZURE.darker(0.6), NIGHT]);
    for ray in 0..(bounds.w / 7.0) as u32 {
        let top = (bounds.h * (1.3 * ease::scatter(ray) - 0.3)).floor();
        let streak = Rect::new(7.0 * ray as f32, top, 2.0, 40.0 + 110.0 * ease::scatter(ray + 500));
        frame.light(streak, [MAGENTA, CYAN, VIOLET][ray as usize % 3].faded(0.3));
    }
    let columns = (bounds.w / 40.0) as usize + 1;
    for spot in 0..columns * (bounds.h / 36.0) as usize {
        let (column, row) = (spot % columns, spot / columns);
        let at = vec2(40.0 * column as f32 + 20.0 * (row % 2) as f32, 18.0 + 36.0 * row as f32);
        if row % 5 == 0 && row > 0 {
            let seat = Seat::ALL[column % 4];
            frame.glow(at, 24.0, seat.color().faded(0.7));
            frame.sprite(art::ship(seat, 0.0), at);
            frame.fill(Rect::new(at.x - 1.0, at.y - 30.0, 2.0, 16.0), seat.color().lighter(0.5));
        } else {
            frame.sprite(
                art::enemy([Kind::Drone, Kind::Hawk, Kind::Jelly, Kind::Warden][row % 4], Vec2::Y, column),
                at,
            );
        }
    }
    // Dimmed, or its ships would be taken for ones in play.
    frame.fill(bounds, NIGHT.faded(0.45));
}
