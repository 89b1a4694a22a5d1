//! The clock, and a lone player's tallies and buttons.

use super::super::rules::LightsOff;
use super::super::rules::layout::buttons;
use super::super::rules::world::{Contest, HINT_SECONDS};
use crate::kit::picture::hud::Clock;
use crate::kit::picture::palette::{EDGE, GOLD, GREEN, MIST, ORANGE, RED, STEEL, WHITE};
use crate::kit::prelude::*;

pub fn draw(scene: &Scene<LightsOff>, frame: &mut Frame) {
    let world = &scene.rules.world;
    match (world.contest, world.clock()) {
        (Contest::Race { ticks_left }, Some(0)) => hud::readout(frame, "Next wins", RED, Clock(ticks_left)),
        (_, Some(ticks)) => {
            let color = if ticks <= seconds(10) { RED.lighter(0.2) } else { WHITE };
            hud::readout(frame, "Time", color, Clock(ticks));
        }
        (_, None) => {
            let board = world.furthest() + 1;
            hud::readout(frame, "Board", WHITE, format_args!("{board} of {}", world.deck.len()));
        }
    }
    if let Some(seat) = world.roster.lone_seat() {
        panels(scene, seat, frame);
    }
    if let (Some(Outcome::Winner(seat)), Contest::Race { .. }) = (scene.timing.outcome, world.contest) {
        let words = if world.roster.teams {
            format_args!("{} win", avatar::team_name(seat))
        } else {
            format_args!("Player {} wins", seat.number())
        };
        sign::banner(frame, scene.age, seat.color(), words, "");
    } else if scene.timing.outcome.is_some() && world.clock() == Some(0) {
        sign::banner(frame, scene.age, RED, "Time up", "The sun is rising");
    }
}

fn panels(scene: &Scene<LightsOff>, seat: Seat, frame: &mut Frame) {
    let world = &scene.rules.world;
    let Some(puzzle) = &world.puzzles[seat] else { return };
    let plate = frame.stage.pick([
        Rect::new(54.0, 188.0, 76.0, 110.0),
        Rect::new(6.0, 188.0, 76.0, 110.0),
        Rect::new(10.0, 64.0, 168.0, 52.0),
    ]);
    let step = if plate.w > plate.h { vec2(84.0, 0.0) } else { vec2(0.0, 55.0) };
    let color = if puzzle.presses() > puzzle.par { ORANGE } else { WHITE };
    frame.plate(plate, EDGE);
    for (side, label, color, count) in
        [(-0.5, "Par", GOLD, puzzle.par), (0.5, "Presses", color, puzzle.presses())]
    {
        let at = (plate.center() + side * step).floor();
        frame.text(at - vec2(0.0, 21.0), Pen::center(MIST), label);
        frame.text(at - vec2(0.0, 9.0), Pen::center(color).huge().within(70.0), count);
    }
    if !matches!(world.contest, Contest::Run { .. }) {
        return;
    }
    let [undo, hint] = buttons(world.stage);
    for (area, color, label) in [(undo, STEEL, "Undo"), (hint, GREEN, "Hint")] {
        frame.plate(area, color);
        frame.text(area.below_top(4.0), Pen::center(color.lighter(0.4)).large(), label);
        match scene.prompter {
            Some(prompter) => {
                prompter.button(frame, seat, Control::B, Rect { y: area.y + 20.0, ..area }.grown(-2.0))
            }
            None => _ = frame.text(area.below_top(25.0), Pen::center(MIST), "Button 2"),
        }
    }
    frame.text(undo.below_top(40.0), Pen::center(MIST), "Tap");
    frame.text(hint.below_top(40.0), Pen::center(MIST), format_args!("Hold: -{HINT_SECONDS} s"));
}
