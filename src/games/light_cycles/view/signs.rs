//! What is written over the field: the countdown, who is where, warnings and standings.

use std::fmt::Arguments;

use super::super::contest::{Format, LADDER, Verdict};
use super::super::{LightCycles, Phase};
use crate::kit::picture::{Frame, Pen, Rect, STAGE, badge, ease, palette, sign};
use crate::kit::{PerSeat, Player, Seat, vec2};

pub fn draw(game: &LightCycles, frame: &mut Frame) {
    let age = game.age as f32 + frame.between;
    let middle = game.round.arena.field.center();
    match game.phase {
        Phase::Choosing(chosen) => {
            mark_riders(game, chosen, age, frame);
            frame.text(middle - vec2(0.0, 7.0), Pen::center(palette::WHITE).large(), "Choose a direction");
            let awaited = || game.round.riding().filter(|&(seat, _)| !chosen[seat]);
            for ((seat, _), place) in awaited().zip(0..) {
                let x = 32.0 * (place as f32 - (awaited().count() as f32 - 1.0) / 2.0);
                frame.zoomed(middle + vec2(x, 30.0), 2.0, |frame| {
                    frame.sprite(badge::of(seat), vec2(0.0, 0.0))
                });
            }
        }
        Phase::Countdown => {
            mark_riders(game, [true; 4], age, frame);
            introduce_round(game, frame);
        }
        Phase::Riding => {
            introduce_round(game, frame);
            tag_people(game, frame);
            if game.round.hurried {
                frame.text(vec2(middle.x, 42.0), Pen::center(palette::MIST), "▶▶ Fast forward");
            }
        }
        Phase::Standings => standings(game, age, frame),
        Phase::Aftermath | Phase::Replay | Phase::Over => {}
    }
}

/// Shows each rider where they stand and, once they have a direction, which way they will go.
fn mark_riders(game: &LightCycles, facing: PerSeat<bool>, age: f32, frame: &mut Frame) {
    for (seat, rider) in game.round.riding() {
        let (at, heading) = (game.round.arena.center(rider.mover.cell), rider.mover.heading);
        sign::pointer(frame, at, heading, seat, game.contest.players[seat] == Some(Player::Person), age);
        if facing[seat] {
            sign::heading(frame, at, heading, seat, age);
        }
    }
}

/// A person's badge rides on their own trail, where it hides nothing that they could hit unseen.
fn tag_people(game: &LightCycles, frame: &mut Frame) {
    const CELLS_BEHIND: usize = 4;
    for (seat, rider) in
        game.round.riding().filter(|&(seat, _)| game.contest.players[seat] == Some(Player::Person))
    {
        if let Some(index) = rider.trail.len().checked_sub(CELLS_BEHIND + 1) {
            let [from, to] = [index, index + 1].map(|index| game.round.arena.center(rider.trail[index]));
            let glide = rider.mover.glide(frame.between, game.round.pace(rider.boosting));
            frame.sprite(badge::small(seat), from.lerp(to, glide) + 0.5);
        }
    }
}

fn introduce_round(game: &LightCycles, frame: &mut Frame) {
    let arena = &game.round.arena;
    let mut announce = |title: Arguments| game.countdown.draw(frame, arena.field.center(), title, arena.name);
    match game.contest.format {
        Format::Ladder { stage, .. } => announce(format_args!("Stage {} of {}", stage + 1, LADDER.len())),
        Format::Versus { rounds } if game.contest.rounds_played >= rounds => {
            announce(format_args!("Tie-break"))
        }
        _ if game.contest.is_last_round() => announce(format_args!("Final round")),
        _ => announce(format_args!("Round {}", game.contest.rounds_played + 1)),
    }
}

fn standings(game: &LightCycles, age: f32, frame: &mut Frame) {
    let contest = &game.contest;
    let rows =
        Seat::ALL.map(|seat| contest.players[seat].map(|_| (contest.scores[seat], contest.gains[seat])));
    match (contest.verdict(&game.round), contest.format) {
        (Verdict::Won(seat), _) => {
            let title = format_args!("Player {} takes it", seat.number());
            sign::standings(frame, age, seat.color(), title, rows);
        }
        (Verdict::Cleared { extra_life }, Format::Ladder { climber, .. }) => {
            let extra = if extra_life { " and an extra life" } else { "" };
            let detail = format_args!("{} points{extra}", contest.gains[climber]);
            sign::banner(frame, age, palette::GREEN, "Stage clear", detail);
        }
        (_, Format::Ladder { lives, .. }) => sign::life_lost(frame, age, "Crashed", lives),
        _ => sign::standings(frame, age, palette::MIST, "Dead heat", rows),
    }
}

pub fn replay(game: &LightCycles, frame: &mut Frame) {
    let height = (26.0 * ease::out((game.age as f32 + frame.between) / 12.0)).round();
    for (bar, edge) in [(0.0, height), (STAGE.h - height, STAGE.h - height - 1.0)] {
        frame.fill(Rect::new(0.0, bar, STAGE.w, height), palette::BLACK);
        frame.fill(Rect::new(0.0, edge, STAGE.w, 1.0), palette::MAGENTA);
    }
    frame.text(vec2(12.0, height - 21.0), Pen::left(palette::WHITE).large(), "◀◀ Replay");
}
