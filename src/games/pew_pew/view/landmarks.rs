//! Towns, ships, bases and the like on the ground. They are dim, so that none is taken for a target.

use super::super::rules::script::Scenery;
use super::art::MODELS;
use super::terrain::height_at;
use crate::kit::picture::model::Pose;
use crate::kit::picture::palette::{AZURE, CYAN, GOLD, MIST, NIGHT, STEEL, VIOLET};
use crate::kit::picture::space::speck;
use crate::kit::prelude::*;

/// There is room for one in each square of this side.
const PLOT: f32 = 128.0;
/// A drawing, its main colour and trim, and the heights of ground that it stands on.
type Landmark = (Scenery, &'static str, [Color; 2], [f32; 2]);
const LANDMARKS: [Landmark; 10] = [
    (Scenery::Coast, "freighter", [STEEL, GOLD], [0.0, 0.485]),
    (Scenery::Coast, "town", [MIST, GOLD], [0.52, 2.0]),
    (Scenery::Coast, "airfield", [MIST, GOLD], [0.54, 2.0]),
    (Scenery::Belt, "base", [MIST, AZURE], [0.35, 2.0]),
    (Scenery::Belt, "panels", [MIST, AZURE], [-1.0, 0.55]),
    (Scenery::Reef, "crystals", [VIOLET, CYAN], [0.5, 2.0]),
    (Scenery::Reef, "coral", [AZURE, CYAN], [0.0, 0.48]),
    (Scenery::Fortress, "reactor", [STEEL, CYAN], [0.0, 0.0]),
    (Scenery::Fortress, "hangar", [STEEL, GOLD], [0.0, 0.0]),
    (Scenery::Corona, "spire", [VIOLET, AZURE], [0.5, 2.0]),
];
const ANGLES: usize = 2;

static ART: Art = Art::new(88, 88, |bitmap, index| {
    let (scenery, name, [main, trim], _) = LANDMARKS[index / ANGLES];
    let turns = if scenery == Scenery::Fortress { [0.0, 0.25] } else { [0.06, 0.4] }[index % ANGLES];
    model::paint(bitmap, MODELS, name, Pose { turns, ..Pose::new([main, trim, GOLD]) });
    for at in bitmap.points() {
        let pixel = bitmap.get(at);
        bitmap.set(at, Color { a: pixel.a, ..pixel.mix(NIGHT, 0.64) });
    }
});

pub fn draw(scenery: Scenery, scroll: f32, frame: &mut Frame) {
    let plots = (frame.stage.size() / PLOT).ceil().as_ivec2();
    for plot in (0..plots.x * (plots.y + 1))
        .map(|plot| cell(plot % plots.x, plot / plots.x - 1 - (scroll / PLOT) as i32))
    {
        let chance = |salt: i32| speck(plot.x + 10 * salt, plot.y);
        // The fortress's are square to its plates, and keep out of its trenches.
        let is_fortress = scenery == Scenery::Fortress;
        let within = if is_fortress { Vec2::splat(0.5) } else { 0.3 + 0.4 * vec2(chance(1), chance(2)) };
        let at = ((plot.as_vec2() + within) * PLOT).floor();
        let ground = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::ONE, Vec2::ZERO]
            .map(|way| height_at(scenery, at + 26.0 * way));
        let suits = |&(_, &(own, _, _, [low, high])): &(usize, &Landmark)| {
            own == scenery && ground.iter().all(|height| (low..=high).contains(height))
        };
        let suited = LANDMARKS.iter().enumerate().filter(suits).take(1 + usize::from(chance(3) < 0.5)).last();
        if let Some((index, _)) = suited.filter(|_| chance(0) < 0.7 && !(is_fortress && plot.x % 2 == 1)) {
            frame.sprite(ART.sprite(ANGLES * index + usize::from(chance(4) < 0.5)), at + vec2(0.0, scroll));
        }
    }
}
