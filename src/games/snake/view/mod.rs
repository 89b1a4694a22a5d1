//! Drawing Snake.

mod art;
mod body;
mod ground;
mod hud;

pub use art::{LOGO, food_color, side_art};

use super::SnakeGame;
use super::food::{Food, Kind};
use super::garden::{Egg, HATCH_TICKS};
use super::level::CELL_PIXELS;
use crate::kit::board::Cell;
use crate::kit::picture::{Blend, Color, Frame, Rect, STAGE, ease, palette, sign};
use crate::kit::{Seat, Vec2, seconds, vec2};

/// The middle of a cell, in the art's pixels from the corner of the field.
fn middle(at: Cell) -> Vec2 {
    (at.as_vec2() + 0.5) * CELL_PIXELS
}

pub fn draw(game: &SnakeGame, frame: &mut Frame) {
    let (garden, level) = (&game.garden, &game.garden.level);
    let (time, shake) = (game.show.flair.clock as f32 + frame.between, game.show.flair.shake.offset(frame));
    let (corner, zoom) = (level.field.corner(), level.cell_pixels() / CELL_PIXELS);
    frame.backdrop(|frame| {
        frame.fill(STAGE, palette::NIGHT);
        ground::surround(level, frame);
        frame.zoomed(corner + shake, zoom, |frame| ground::draw(level, frame));
    });
    frame.clipped(level.field, |frame| {
        frame.zoomed(corner + shake, zoom, |frame| {
            garden.food.iter().for_each(|food| draw_food(food, time, frame));
            Seat::filled(&garden.eggs).for_each(|(seat, egg)| draw_egg(seat, egg, time, frame));
            for (seat, snake) in Seat::filled(&garden.snakes) {
                let since_meal = game.show.swallowed_at[seat].map_or(f32::MAX, |at| time - at as f32);
                let ticks = if game.is_moving() { frame.between } else { 0.0 };
                body::draw(&body::Figure { seat, snake, garden, ticks, time, since_meal }, frame);
            }
            ground::portals(level, time, frame);
        });
    });
    game.show.flair.particles.draw(frame);
    hud::draw(game, frame);
}

fn draw_food(food: &Food, time: f32, frame: &mut Frame) {
    let (at, color, sprite) = (middle(food.at), food_color(food.kind), art::food(food.kind));
    let left = food.ticks_left().unwrap_or(u32::MAX);
    let opacity = if left < seconds(2) { 0.35 + 0.65 * ease::pulse(time, 24.0) } else { 1.0 };
    frame.glow(at, if food.kind == Kind::Scrap { 10.0 } else { 20.0 }, color.faded(0.55 * opacity));
    let bob = (1.6 * ease::pulse(time + at.x, 50.0)).round();
    let size =
        (sprite.size() * (0.4 + 0.6 * ease::overshoot((food.age + 6) as f32 / 16.0)) / 2.0).round() * 2.0;
    let size = if food.age == 0 && food.kind == Kind::Apple { sprite.size() } else { size };
    frame.stretched(
        sprite,
        Rect::around(at - vec2(0.0, bob), size),
        Color::UNTINTED.faded(opacity),
        Blend::Cover,
    );
    if let Some(ticks) = food.kind.ticks().filter(|_| food.kind != Kind::Scrap) {
        frame.meter(Rect::around(at + vec2(0.0, 10.0), vec2(14.0, 2.0)), left as f32 / ticks as f32, color);
    }
}

fn draw_egg(seat: Seat, egg: &Egg, time: f32, frame: &mut Frame) {
    let (at, readiness) = (middle(egg.at), 1.0 - egg.ticks_left as f32 / HATCH_TICKS as f32);
    frame.glow(at, 26.0, seat.color().faded(0.6));
    frame.ring(at, 12.0 + 40.0 * (1.0 - readiness), seat.color().faded(0.3 + readiness));
    let rocking = (2.4 * readiness * libm::sinf(time * 0.5)).round();
    frame.sprite(art::egg(seat, readiness > 0.6), at + vec2(rocking, 0.0));
    sign::heading(frame, at + egg.heading.vector() * 5.0, egg.heading, seat, time);
}
