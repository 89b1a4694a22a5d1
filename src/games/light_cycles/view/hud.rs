//! Scores, boost meters, lives and the round.

use super::super::LightCycles;
use super::super::contest::Format;
use super::super::round::{CHARGE_TO_FIRE, FULL_CHARGE};
use super::art;
use crate::kit::board::Dir;
use crate::kit::picture::{Color, Frame, Pen, Rect, badge, palette};
use crate::kit::{Player, Seat, TICKS_PER_SECOND, vec2};

pub fn draw(game: &LightCycles, frame: &mut Frame) {
    for seat in Seat::ALL {
        match game.rules.arcade {
            true => top_plate(game, seat, frame),
            false => side_plate(game, seat, frame),
        }
    }
    if game.rules.arcade {
        round_plate(game, frame);
    }
}

/// Dim for a seat that is out.
fn seat_color(game: &LightCycles, seat: Seat) -> Color {
    if game.round.is_riding(seat) { seat.color() } else { seat.color().darker(0.55) }
}

fn top_plate(game: &LightCycles, seat: Seat, frame: &mut Frame) {
    let plate = Rect::new([5.0, 104.0, 281.0, 380.0][seat], 2.0, 95.0, 26.0);
    let Some(player) = game.contest.players[seat] else {
        return frame.backdrop(|frame| frame.plate(plate, palette::PANEL));
    };
    let color = seat_color(game, seat);
    frame.plate(plate, color);
    frame.sprite(badge::of(seat), plate.corner() + vec2(10.5, 10.5));

    let score = Pen::right(color.lighter(0.3)).large().within(72.0);
    let score_at = vec2(plate.right() - 4.0, plate.y + 3.0);
    match (game.contest.format, player) {
        (Format::Ladder { climber, .. }, Player::Bot(skill)) if seat != climber => {
            frame.text(score_at + vec2(0.0, 4.0), Pen::right(color), skill.name());
        }
        (format, player) => {
            if let (Format::Versus { .. }, Player::Bot(skill)) = (format, player) {
                badge::draw_skill(frame, plate.corner() + vec2(33.0, 10.0), seat, skill);
            }
            frame.text(score_at, score, game.contest.scores[seat]);
        }
    }

    let gauge = Rect::new(plate.x + 4.0, plate.bottom() - 6.0, plate.w - 8.0, 3.0);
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

fn round_plate(game: &LightCycles, frame: &mut Frame) {
    let plate = Rect::new(203.0, 2.0, 74.0, 26.0);
    frame.backdrop(|frame| frame.plate(plate, palette::EDGE));
    let (upper, lower, pen) =
        (plate.below_top(4.0), plate.below_top(15.0), Pen::center(palette::MIST).within(70.0));
    match game.contest.format {
        Format::Ladder { stage, lives, .. } => {
            frame.text(upper, pen, format_args!("Stage {}", stage + 1));
            frame.text(lower, Pen::center(palette::RED.lighter(0.2)), format_args!("♥ × {lives}"));
        }
        Format::Versus { rounds } => {
            match game.contest.rounds_played + 1 {
                round if round > rounds => frame.text(upper, pen, "Tie-break"),
                round if rounds < 10 => frame.text(upper, pen, format_args!("Round {round}/{rounds}")),
                round => frame.text(upper, pen, format_args!("{round} of {rounds}")),
            };
            match game.round.ticks_of_peace().div_ceil(TICKS_PER_SECOND) {
                0 => frame.text(lower, Pen::center(palette::RED), "Closing"),
                left => frame.text(
                    lower,
                    Pen::center(palette::WHITE),
                    format_args!("{}:{:02}", left / 60, left % 60),
                ),
            };
        }
        Format::Classic { .. } => {}
    }
}

/// Classic's square field leaves room at the sides, by the corner where each rider starts.
fn side_plate(game: &LightCycles, seat: Seat, frame: &mut Frame) {
    let plate = Rect::new([3.0, 423.0, 423.0, 3.0][seat], [3.0, 183.0, 3.0, 183.0][seat], 54.0, 174.0);
    let Some(player) = game.contest.players[seat] else {
        return frame.backdrop(|frame| frame.plate(plate, palette::PANEL));
    };
    let color = seat_color(game, seat);
    frame.backdrop(|frame| {
        frame.plate(plate, color);
        frame.sprite(badge::of(seat), plate.below_top(14.5) + vec2(0.5, 0.0));
        if let Player::Bot(skill) = player {
            badge::draw_skill(frame, plate.below_top(29.0), seat, skill);
        }
        let cycle = plate.below_top(96.0);
        if game.round.is_riding(seat) {
            frame.gradient(
                Rect::new(cycle.x - 4.0, cycle.y, 8.0, 70.0),
                &[color.lighter(0.4), color, palette::NIGHT],
            );
            frame.glow(cycle, 26.0, color.faded(0.6));
            frame.zoomed(cycle, 2.0, |frame| frame.sprite(art::cycle(seat, Dir::Up, 0), vec2(0.0, 0.0)));
        } else {
            frame.text(cycle, Pen::center(color).large(), "Out");
        }
    });
    frame.text(
        plate.below_top(40.0),
        Pen::center(color.lighter(0.3)).large().within(44.0),
        game.contest.scores[seat],
    );
}
