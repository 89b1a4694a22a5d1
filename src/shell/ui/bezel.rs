//! What is left of the screen around a match's stage. It is dark and still, and looks like no part of a game.

use super::prompts::Prompts;
use crate::kit::prelude::*;

/// The least room, beside the stage or above it, in which anything is written.
const ROOM: f32 = 72.0;

/// The holes of a loudspeaker's grille. It tiles.
static GRILLE: Art = Art::new(48, 48, |bitmap, _| {
    bitmap.shade(|at| {
        let is_hole = (at.rem_euclid(Vec2::splat(4.0)) - 2.0).abs().max_element() < 1.0;
        palette::BLACK.faded(if is_hole { 0.55 } else { 0.0 })
    });
});

/// `seat` is whose buttons to name.
pub fn draw(frame: &mut Frame, info: &Info, mode: Mode, seat: Seat, prompts: &Prompts) {
    let (bounds, stage) = (frame.bounds(), frame.stage.area());
    if bounds.size() == stage.size() {
        return;
    }
    let controls = (info.controls)(mode);
    frame.backdrop(|frame| {
        frame.gradient(bounds, &[info.colors[1].darker(0.86), palette::NIGHT, info.colors[1].darker(0.86)]);
        let tiles = (bounds.size() / GRILLE.size()).ceil().as_uvec2();
        for tile in 0..tiles.element_product() {
            let place = vec2((tile % tiles.x) as f32, (tile / tiles.x) as f32) + 0.5;
            frame.sprite(GRILLE.sprite(0), bounds.corner() + place * GRILLE.size());
        }
        frame.fill(stage.grown(3.0), palette::BLACK);
        frame.outline(stage.grown(3.0), info.colors[1].darker(0.55));
        if -bounds.y >= ROOM {
            frame.tinted(info.logo.sprite(0), stage.below_top(-42.0), Color::hex(0xB0B0B8));
            prompts.card_row(frame, stage.below_top(stage.h + 22.0), seat, controls);
            frame.text(stage.below_top(stage.h + 48.0), Pen::center(palette::CYAN), prompts.credits);
        } else if -bounds.x >= ROOM {
            let top = stage.center().y - 14.0 * controls.len() as f32;
            prompts.card_stack(frame, vec2(-42.0, top), 68.0, seat, controls);
            frame.text(
                vec2(stage.w + 42.0, stage.center().y),
                Pen::center(palette::CYAN).within(72.0),
                prompts.credits,
            );
        }
    });
}
