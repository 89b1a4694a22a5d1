//! Boost meters, the middle plate, and what is written over the field.

use super::super::rules::LightCycles;
use super::super::rules::contest::Contest;
use super::super::rules::rider::{CHARGE_TO_FIRE, FULL_CHARGE};
use super::super::rules::world::World;
use super::art;
use super::scenery::board;
use crate::kit::picture::hud::Clock;
use crate::kit::picture::palette::{RED, WHITE};
use crate::kit::prelude::*;

pub fn gauge(world: &World, seat: Seat, area: Rect, frame: &mut Frame) {
    if !world.tuning.arcade {
        return portrait(frame, area, seat);
    }
    let color = seat.color();
    let rider = world.riders[seat].as_ref().filter(|rider| rider.crashed_at.is_none());
    let charge = rider.map_or(0, |rider| rider.charge);
    let fluid = match rider {
        Some(rider) if rider.boosting => palette::WHITE,
        Some(rider) if rider.grazing.is_some() => color.lighter(0.6),
        _ if charge < CHARGE_TO_FIRE => palette::STEEL,
        _ => color,
    };
    let Some(rider) = rider else {
        if world.blocks.aims[seat].is_some() {
            frame.text(area.corner() - vec2(0.0, 2.0), Pen::left(palette::MIST).within(area.w), "Throw");
        }
        return;
    };
    let pen = Pen::left(if rider.jumps > 0 { palette::GREEN } else { palette::EDGE });
    let taken = frame.text(area.corner() - vec2(0.0, 2.0), pen, format_args!("▲{}", rider.jumps)).w + 4.0;
    frame.meter(
        Rect { x: area.x + taken, w: (area.w - taken).min(46.0), ..area },
        charge as f32 / FULL_CHARGE as f32,
        fluid,
    );
}

fn portrait(frame: &mut Frame, room: Rect, seat: Seat) {
    let (cycle, color) = (room.below_top(30.0), seat.color());
    frame
        .gradient(Rect::new(cycle.x - 4.0, cycle.y, 8.0, 70.0), &[color.lighter(0.4), color, palette::NIGHT]);
    frame.glow(cycle, 26.0, color.faded(0.6));
    frame.zoomed(cycle, 2.0, |frame| frame.sprite(art::cycle(seat, Dir::Up), Vec2::ZERO));
}

pub fn draw(scene: &Scene<LightCycles>, frame: &mut Frame) {
    let LightCycles { roster, contest, world, chosen, .. } = scene.rules;
    match (*contest, world.ticks_until_walls()) {
        (Contest::Ladder { stage, .. }, _) => hud::readout(frame, "Stage", WHITE, stage + 1),
        (Contest::Versus, 0) => hud::readout(frame, scene.timing.round, RED, "Closing"),
        (Contest::Versus, ticks) => hud::readout(frame, scene.timing.round, WHITE, Clock(ticks)),
        (Contest::Classic, _) => {}
    }
    match (scene.timing.phase, *contest) {
        _ if let Some(chosen) = *chosen => mark_starts(scene, chosen, frame),
        (Phase::Playing, _) => tag_people(scene, frame),
        (Phase::Standings(Verdict::Cleared { extra_life }), Contest::Ladder { climber, .. }) => {
            let extra = if extra_life { " and an extra life" } else { "" };
            let detail = format_args!("{} points{extra}", roster.gains[climber]);
            sign::banner(frame, scene.age, palette::GREEN, "Stage clear", detail);
        }
        (Phase::Standings(Verdict::LifeLost(seat)), _) => {
            sign::life_lost(frame, scene.age, "Crashed", roster.lives[seat])
        }
        _ => {}
    }
}

/// Shows each rider where they stand and which way they will go, and names those who have yet to choose.
fn mark_starts(scene: &Scene<LightCycles>, chosen: PerSeat<bool>, frame: &mut Frame) {
    let (world, board) = (&scene.rules.world, board(&scene.rules.world));
    for (seat, rider) in world.riding() {
        let (at, heading) = (board.center(rider.mover.cell), rider.mover.heading);
        sign::pointer(frame, at, heading, seat, scene.rules.roster.is_person(seat), scene.age);
        if chosen[seat] {
            sign::heading(frame, at, heading, seat, scene.age);
        }
    }
    let middle = board.area.center();
    if !world.tuning.arcade {
        frame.text(middle - vec2(0.0, 7.0), Pen::center(WHITE).large(), "Choose a direction");
    }
    let awaited = world.riding().filter(|&(seat, _)| !chosen[seat]);
    for (place, (seat, _)) in awaited.clone().enumerate() {
        let x = 32.0 * (place as f32 - (awaited.clone().count() as f32 - 1.0) / 2.0);
        frame.zoomed(middle + vec2(x, 30.0), 2.0, |frame| frame.sprite(badge::of(seat), Vec2::ZERO));
    }
}

/// A person's badge rides on their own trail, where it hides nothing that they could hit unseen.
fn tag_people(scene: &Scene<LightCycles>, frame: &mut Frame) {
    const CELLS_BEHIND: usize = 5;
    let world = &scene.rules.world;
    for (seat, rider) in world.riding().filter(|&(seat, _)| scene.rules.roster.is_person(seat)) {
        if let Some(index) = rider
            .trail
            .len()
            .checked_sub(CELLS_BEHIND + 1)
            .filter(|&index| rider.trail[index].manhattan_distance(rider.trail[index + 1]) == 1)
        {
            let [from, to] = [index, index + 1].map(|index| board(world).center(rider.trail[index]));
            let glide = rider.mover.glide(scene.ahead, rider.pace());
            frame.sprite(badge::small(seat), from.lerp(to, glide) + 0.5);
        }
    }
}
