//! Scores, boost meters, lives and the round.

use super::super::LightCycles;
use super::super::contest::Format;
use super::super::round::{CHARGE_TO_FIRE, FULL_CHARGE};
use super::art;
use crate::kit::board::Dir;
use crate::kit::picture::hud::{self, Clock, Plate, RoundOf};
use crate::kit::picture::{Color, Frame, Rect, palette};
use crate::kit::{Seat, Vec2};

pub fn draw(game: &LightCycles, frame: &mut Frame) {
    let contest = &game.contest;
    for seat in Seat::ALL {
        let is_rival = matches!(contest.format, Format::Ladder { climber, .. } if seat != climber);
        let score = (!is_rival).then_some(contest.scores[seat]);
        let plate = Plate { seat, player: contest.players[seat], score, active: game.round.is_riding(seat) };
        if !game.rules.arcade {
            plate.on_side(frame).into_iter().for_each(|room| portrait(frame, room, seat));
        } else if let Some(gauge) = plate.on_top(frame) {
            boost_meter(game, frame, gauge, seat, plate.color());
        }
    }
    match (contest.format, game.round.ticks_of_peace()) {
        (Format::Ladder { stage, lives, .. }, _) => {
            let stage = format_args!("Stage {}", stage + 1);
            hud::readout(frame, hud::MIDDLE, stage, palette::RED.lighter(0.2), format_args!("♥ × {lives}"));
        }
        (Format::Versus { rounds }, 0) => {
            hud::readout(
                frame,
                hud::MIDDLE,
                RoundOf(contest.rounds_played + 1, rounds),
                palette::RED,
                "Closing",
            );
        }
        (Format::Versus { rounds }, ticks) => {
            hud::readout(
                frame,
                hud::MIDDLE,
                RoundOf(contest.rounds_played + 1, rounds),
                palette::WHITE,
                Clock(ticks),
            );
        }
        (Format::Classic { .. }, _) => {}
    }
}

fn boost_meter(game: &LightCycles, frame: &mut Frame, gauge: Rect, seat: Seat, color: Color) {
    let rider = game.round.riders[seat].as_ref().filter(|rider| rider.crashed_at.is_none());
    let charge = rider.map_or(0, |rider| rider.charge);
    let fluid = match rider {
        Some(rider) if rider.boosting => palette::WHITE,
        Some(rider) if rider.grazing.is_some() => color.lighter(0.6),
        _ if charge < CHARGE_TO_FIRE => palette::STEEL,
        _ => color,
    };
    frame.meter(gauge, charge as f32 / FULL_CHARGE as f32, fluid);
}

fn portrait(frame: &mut Frame, room: Rect, seat: Seat) {
    let (cycle, color) = (room.below_top(30.0), seat.color());
    frame
        .gradient(Rect::new(cycle.x - 4.0, cycle.y, 8.0, 70.0), &[color.lighter(0.4), color, palette::NIGHT]);
    frame.glow(cycle, 26.0, color.faded(0.6));
    frame.zoomed(cycle, 2.0, |frame| frame.sprite(art::cycle(seat, Dir::Up, 0), Vec2::ZERO));
}
