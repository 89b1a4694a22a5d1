//! Food, eggs and snakes. A snake is overlapping scales along a path that curves through its cells.

use super::super::rules::body::{Segment, Snake};
use super::super::rules::food::{Food, Kind};
use super::super::rules::world::{Egg, HATCH_TICKS, World};
use super::art;
use super::art::{EYES, Scale, food_color};
use super::scenery::CELL_PIXELS;
use super::scenery::middle;
use crate::kit::prelude::*;

const SCALES_PER_CELL: f32 = 4.0;
const RADIUS: f32 = 6.0;
/// In cells.
const TAPER: f32 = 2.2;
const BULGE_CELLS_PER_TICK: f32 = 0.22;

pub struct Figure<'a> {
    pub seat: Seat,
    pub snake: &'a Snake,
    pub world: &'a World,
    /// How far to draw it ahead of the last tick.
    pub ticks: f32,
    pub time: f32,
    pub since_meal: f32,
    pub is_crowned: bool,
}

impl Figure<'_> {
    fn segment(&self, index: usize) -> Segment {
        let body = &self.snake.body;
        body.get(index).copied().or(self.snake.vacated).unwrap_or(body[body.len() - 1])
    }

    /// The place and direction of the path, `back` cells behind the middle of the head's cell.
    /// Each cell's stretch depends on that cell alone, so edges and portals need no care.
    fn path(&self, back: f32) -> (Vec2, Vec2) {
        let index = (back + 0.5) as usize;
        let segment = self.segment(index);
        let left: Dir =
            index.checked_sub(1).map_or(self.snake.mover.aim(), |ahead| self.segment(ahead).entered);
        let from = segment.entered.vector();
        let to = left.vector();
        let along = index as f32 + 0.5 - back;
        let offset = (to * along * along - from * (1.0 - along) * (1.0 - along)) * CELL_PIXELS / 2.0;
        (middle(segment.at) + offset, from.lerp(to, along).normalize_or(to))
    }
}

pub fn snake(figure: &Figure, frame: &mut Frame) {
    let Figure { seat, snake, time, .. } = *figure;
    let has_moved = snake.body.len() > 1 || snake.vacated.is_some();
    let to_go =
        if has_moved { 1.0 - snake.mover.glide(figure.ticks, snake.pace(snake.dashing)) } else { 0.0 };
    let length = (snake.body.len() - 1) as f32 - if snake.vacated.is_some() { 0.0 } else { to_go };
    // The tip pokes into the last cell's far half, so that even one cell has a tail.
    let length = length + 0.45;
    for outline in [true, false] {
        for index in (1..=(length * SCALES_PER_CELL) as usize).rev() {
            let back = index as f32 / SCALES_PER_CELL;
            let (at, forward) = figure.path(to_go + back);
            let sway = libm::sinf(back * 2.4 - time * 0.16) * back.min(1.0) * 1.1;
            let bulge = 2.0 * (1.0 - (back - figure.since_meal * BULGE_CELLS_PER_TICK).abs()).max(0.0);
            let radius =
                RADIUS * (0.35 + 0.65 * ((length - back) / TAPER.min(length / 2.0)).min(1.0)) + bulge;
            // Each seat has its own rhythm of bands, so that colour is not the only clue.
            let banded = [0b1100_0000, 0b1000_1000, 0b1111_0000, 0b1010_0000][seat] >> (index % 8) & 1 == 1;
            let kind = Scale::of(outline, banded);
            let at = at + forward.perp() * sway;
            if outline && index % 4 == 0 && (snake.chili_ticks > 0 || snake.dashing) {
                let color = if snake.chili_ticks > 0 { palette::ORANGE } else { seat.color() }.faded(0.6);
                frame.glow(at, 17.0, color);
            }
            frame.sprite(art::scale(seat, kind, radius.round() as usize), at);
            if !outline && index % 3 == 0 && snake.frozen_ticks > 0 {
                frame.fill(
                    Rect::around(
                        (at + forward.perp() * (radius - 1.0) * [-1.0, 1.0][index % 2]).round(),
                        vec2(3.0, 3.0),
                    ),
                    palette::WHITE,
                );
            }
        }
    }
    if length > 2.0
        && Seat::filled(&figure.world.snakes).count() + Seat::filled(&figure.world.eggs).count() > 1
    {
        frame.sprite(badge::small(seat), figure.path(to_go + 1.1).0.round() + 0.5);
    }
    head(figure, to_go, frame);
}

fn head(figure: &Figure, to_go: f32, frame: &mut Frame) {
    let (at, forward) = figure.path(to_go);
    let at = at.round();
    let meals = figure.world.food.iter().map(|food| middle(food.at) - at);
    let meal = meals.min_by(|a, b| a.length().total_cmp(&b.length()));
    let meal = meal.unwrap_or(forward * 99.0);
    let hungry = meal.length() < 2.2 * CELL_PIXELS && meal.normalize_or_zero().dot(forward) > 0.8;
    let (sprite, forward) = art::head(figure.seat, forward, hungry);

    frame.glow(at, 22.0, figure.seat.color().faded(0.35));
    let flick = (figure.time + 31.0 * figure.seat.index() as f32) % 90.0 / 18.0;
    if flick < 1.0 && !hungry {
        let tip = at + forward * (10.0 + 5.0 * ease::pulse(flick, 1.0));
        frame.line(at + forward * 8.0, tip, palette::RED);
        [-2.0, 2.0]
            .into_iter()
            .for_each(|side| frame.line(tip, tip + forward.rotate(vec2(2.5, side)), palette::RED));
    }
    frame.sprite(sprite, at);
    for eye in EYES {
        let pupil = (at + forward.rotate(eye) + meal.normalize_or_zero() * 1.3 - 1.5).round();
        frame.fill(Rect::at(pupil, vec2(3.0, 3.0)), palette::BLACK);
    }
    if figure.is_crowned {
        frame.glow(at - vec2(0.0, 13.0), 14.0, palette::GOLD.faded(0.5));
        frame.sprite(art::CROWN.sprite(0), at - vec2(0.0, 13.0));
    }
}

pub fn food(food: &Food, time: f32, frame: &mut Frame) {
    let at = middle(food.at);
    if food.kind == Kind::Mouse {
        let (way, ticks) = (food.moved.0.as_vec2(), food.moved.1 as f32);
        let at = (at - way * CELL_PIXELS * (1.0 - ease::out(ticks / 12.0))).round();
        return frame.sprite(art::mouse(way, ticks.min(14.0)), at);
    }
    let color = food_color(food.kind);
    let sprite = art::food(food.kind);
    let left = food.ticks_left().unwrap_or(u32::MAX);
    let opacity = if left < seconds(2) { 0.35 + 0.65 * ease::pulse(time, 24.0) } else { 1.0 };
    frame.glow(
        at,
        if matches!(food.kind, Kind::Scrap | Kind::Berry) { 10.0 } else { 20.0 },
        color.faded(0.55 * opacity),
    );
    let fall = if matches!(food.kind, Kind::Cherries | Kind::Melon) {
        60.0 * (1.0 - food.age as f32 / 14.0).max(0.0)
    } else {
        0.0
    };
    let bob = (1.6 * ease::pulse(time + at.x, 50.0) + fall).round();
    let size =
        (sprite.size() * (0.4 + 0.6 * ease::overshoot((food.age + 6) as f32 / 16.0)) / 2.0).round() * 2.0;
    let size = if food.age == 0 && food.kind.ticks().is_none() { sprite.size() } else { size };
    let area = Rect::around(at - vec2(0.0, bob), size);
    frame.stretched(sprite, area, Color::UNTINTED.faded(opacity), Blend::Cover);
    if let Some(ticks) =
        food.kind.ticks().filter(|_| matches!(food.kind, Kind::Chili | Kind::Ice | Kind::Heart))
    {
        frame.meter(Rect::around(at + vec2(0.0, 10.0), vec2(14.0, 2.0)), left as f32 / ticks as f32, color);
    }
}

pub fn egg(seat: Seat, egg: &Egg, time: f32, frame: &mut Frame) {
    let (at, readiness) = (middle(egg.at), 1.0 - egg.ticks_left as f32 / HATCH_TICKS as f32);
    frame.glow(at, 26.0, seat.color().faded(0.6));
    frame.ring(at, 12.0 + 40.0 * (1.0 - readiness), seat.color().faded(0.3 + readiness));
    let rocking = (2.4 * readiness * libm::sinf(time * 0.5)).round();
    frame.sprite(art::egg(seat, readiness > 0.6), at + vec2(rocking, 0.0));
    sign::heading(frame, at + egg.heading.vector() * 5.0, egg.heading, seat, time);
}
