//! Scores, the clock, and a lone player's tallies and buttons.

use std::fmt::Display;

use super::super::LightsOff;
use super::super::contest::{Format, HINT_SECONDS, LONGEST_STREAK};
use super::super::layout::{HINT_BUTTON, UNDO_BUTTON};
use crate::kit::picture::hud::{self, Clock, Plate};
use crate::kit::picture::palette::{EDGE, GOLD, GREEN, MIST, ORANGE, RED, STEEL, WHITE};
use crate::kit::picture::{Color, Frame, Pen, Rect, STAGE, sign};
use crate::kit::{Game, Outcome, Seat, seconds, vec2};

pub fn draw(game: &LightsOff, frame: &mut Frame) {
    let contest = &game.contest;
    for (seat, &player) in Seat::filled(&contest.players) {
        let plate = Plate { seat, player: Some(player), score: Some(contest.scores[seat]), active: true };
        if let Some(gauge) = plate.on_top(frame) {
            let done = contest.boards[seat]
                + usize::from(contest.puzzles[seat].as_ref().is_some_and(|puzzle| puzzle.is_solved()));
            frame.meter(gauge, done as f32 / contest.deck.len() as f32, seat.color());
        }
    }
    match (contest.format, contest.clock()) {
        (Format::Race { ticks_left }, Some(0)) => {
            hud::readout(frame, hud::MIDDLE, "Next wins", RED, Clock(ticks_left))
        }
        (_, Some(ticks)) => {
            let color = if ticks <= seconds(10) { RED.lighter(0.2) } else { WHITE };
            frame.plate(hud::MIDDLE, if color == WHITE { EDGE } else { RED });
            frame.text(hud::MIDDLE.below_top(5.0), Pen::center(color).large(), Clock(ticks));
        }
        (_, None) => {
            let board = contest.boards.into_iter().max().unwrap_or(0) + 1;
            hud::readout(
                frame,
                hud::MIDDLE,
                "Board",
                WHITE,
                format_args!("{board} of {}", contest.deck.len()),
            );
        }
    }
    if let Some(seat) = contest.lone_seat() {
        panels(game, seat, frame);
    }
    let mut announce =
        |title| game.countdown.draw(frame, STAGE.center(), title, LightsOff::INFO.how_to_play[0]);
    match contest.format {
        Format::Race { .. } => announce(format_args!("First to darken {}", contest.deck.len())),
        Format::Run { .. } | Format::Classic => announce(format_args!("Put out every light")),
    }
    if contest.outcome == Some(Outcome::GameOver) || (contest.outcome.is_some() && contest.clock() == Some(0))
    {
        sign::banner(frame, game.aftermath as f32 + frame.between, RED, "Time up", "The sun is rising");
    }
}

fn tally(frame: &mut Frame, corner: (f32, f32), label: &str, color: Color, value: impl Display) {
    let plate = Rect::at(corner.into(), vec2(76.0, 52.0));
    frame.plate(plate, EDGE);
    frame.text(plate.below_top(5.0), Pen::center(MIST), label);
    frame.text(plate.below_top(17.0), Pen::center(color).huge().within(70.0), value);
}

fn panels(game: &LightsOff, seat: Seat, frame: &mut Frame) {
    let Some(puzzle) = &game.contest.puzzles[seat] else { return };
    tally(frame, (6.0, 184.0), "Par", GOLD, puzzle.par);
    tally(
        frame,
        (6.0, 246.0),
        "Presses",
        if puzzle.presses() > puzzle.par { ORANGE } else { WHITE },
        puzzle.presses(),
    );
    let Format::Run { streak, .. } = game.contest.format else { return };
    tally(frame, (6.0, 122.0), "Board", WHITE, game.contest.boards[seat] + 1);
    tally(
        frame,
        (398.0, 138.0),
        "Streak",
        STEEL.mix(GOLD, (streak.min(1) + streak) as f32 / LONGEST_STREAK as f32).lighter(0.2),
        streak,
    );
    let mut button = |area: Rect, color: Color, label: &str, detail: std::fmt::Arguments| {
        frame.plate(area, color);
        frame.text(area.below_top(7.0), Pen::center(color.lighter(0.4)).large(), label);
        frame.text(area.below_top(29.0), Pen::center(MIST).within(area.w - 4.0), detail);
    };
    button(UNDO_BUTTON, STEEL, "Undo", format_args!("Tap it"));
    button(HINT_BUTTON, GREEN, "Hint", format_args!("Hold undo"));
    frame.text(
        HINT_BUTTON.below_top(HINT_BUTTON.h + 5.0),
        Pen::center(MIST),
        format_args!("Costs {HINT_SECONDS} s"),
    );
}
