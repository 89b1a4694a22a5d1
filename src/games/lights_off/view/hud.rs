//! The clock, and a lone player's tallies and buttons.

use std::fmt::Display;

use super::super::rules::LightsOff;
use super::super::rules::layout::buttons;
use super::super::rules::world::{Contest, HINT_SECONDS, LONGEST_STREAK, World};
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
        panels(world, seat, frame);
    }
    if let (Some(Outcome::Winner(seat)), Contest::Race { .. }) = (scene.timing.outcome, world.contest) {
        sign::banner(frame, scene.age, seat.color(), format_args!("Player {} wins", seat.number()), "");
    } else if scene.timing.outcome.is_some() && world.clock() == Some(0) {
        sign::banner(frame, scene.age, RED, "Time up", "The sun is rising");
    }
}

fn tally(frame: &mut Frame, corner: [(f32, f32); 3], label: &str, color: Color, value: impl Display) {
    let plate = Rect::at(frame.stage.pick(corner).into(), vec2(76.0, 52.0));
    frame.plate(plate, EDGE);
    frame.text(plate.below_top(5.0), Pen::center(MIST), label);
    frame.text(plate.below_top(17.0), Pen::center(color).huge().within(70.0), value);
}

fn panels(world: &World, seat: Seat, frame: &mut Frame) {
    let Some(puzzle) = &world.puzzles[seat] else { return };
    tally(frame, [(54.0, 188.0), (6.0, 188.0), (10.0, 64.0)], "Par", GOLD, puzzle.par);
    let color = if puzzle.presses() > puzzle.par { ORANGE } else { WHITE };
    tally(frame, [(54.0, 246.0), (6.0, 246.0), (96.0, 64.0)], "Presses", color, puzzle.presses());
    let Contest::Run { streak, .. } = world.contest else { return };
    tally(frame, [(54.0, 130.0), (6.0, 130.0), (10.0, 122.0)], "Board", WHITE, world.boards[seat] + 1);
    let heat = (streak.min(1) + streak) as f32 / LONGEST_STREAK as f32;
    tally(
        frame,
        [(510.0, 130.0), (398.0, 130.0), (274.0, 122.0)],
        "Streak",
        STEEL.mix(GOLD, heat).lighter(0.2),
        streak,
    );
    let mut button = |area: Rect, color: Color, label: &str, detail: std::fmt::Arguments| {
        frame.plate(area, color);
        frame.text(area.below_top(7.0), Pen::center(color.lighter(0.4)).large(), label);
        frame.text(area.below_top(29.0), Pen::center(MIST).within(area.w - 4.0), detail);
    };
    let [undo, hint] = buttons(world.stage);
    button(undo, STEEL, "Undo", format_args!("Tap it"));
    button(hint, GREEN, "Hint", format_args!("Hold undo"));
    frame.text(hint.below_top(40.0), Pen::center(MIST), format_args!("-{HINT_SECONDS} sec"));
}
