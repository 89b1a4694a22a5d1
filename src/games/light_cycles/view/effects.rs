//! Sparks, shake and sound.

use super::super::rules::LightCycles;
use super::super::rules::event::Event;
use super::super::rules::rider::Rider;
use super::super::rules::world::BLAST_RADIUS;
use super::actors::place;
use super::scenery::board;
use crate::kit::prelude::*;
use crate::sound;

pub static TUNE: Sound = sound!("light-cycles/tune");
static TURN: Sound = sound!("light-cycles/sounds/turn");
static ENGINE: Sound = sound!("light-cycles/sounds/engine");
static BOOST: Sound = sound!("light-cycles/sounds/boost");
static BOOSTING: Sound = sound!("light-cycles/sounds/boosting");
static GRAZE: Sound = sound!("light-cycles/sounds/graze");
static CRASH: Sound = sound!("light-cycles/sounds/crash");
static DISSOLVE: Sound = sound!("light-cycles/sounds/dissolve");
static ALARM: Sound = sound!("light-cycles/sounds/alarm");
static JUMP: Sound = sound!("light-cycles/sounds/jump");
static WARP: Sound = sound!("light-cycles/sounds/warp");
static KILL: Sound = sound!("light-cycles/sounds/kill");
static WHISTLE: Sound = sound!("light-cycles/sounds/whistle");
static BOMB: Sound = sound!("light-cycles/sounds/bomb");
static SLAM: Sound = sound!("light-cycles/sounds/slam");

pub fn react(rules: &LightCycles, event: Event, effects: &mut Effects) {
    let Effects { particles, shake, cues, focus, .. } = effects;
    let world = &rules.world;
    let at = |seat: Seat| world.riders[seat].as_ref().map_or(Vec2::ZERO, |rider| place(world, rider, 0.0));
    match event {
        Event::Faced(seat) => {
            particles.wave(at(seat), 16.0, seat.color());
            cues.play_at(&TURN, at(seat).x);
        }
        // Bots' small sounds would drown the ones that people steer by.
        Event::Steered(seat) if rules.roster.is_person(seat) => cues.play_at(&TURN, at(seat).x),
        Event::Steered(_) | Event::Stepped(_) => {}
        Event::Boosted(seat) => {
            particles.wave(at(seat), 14.0, seat.color());
            cues.play_at(&BOOST, at(seat).x);
            cues.rumble(seat, 0.35, 140);
        }
        Event::Crashed(seat) => {
            *focus = at(seat)
                + world.riders[seat].as_ref().map_or(Vec2::ZERO, |rider| rider.mover.aim().vector() * 3.0);
            particles.explode(*focus, 1.0, seat.color());
            shake.kick(4.0);
            cues.play_at(&CRASH, focus.x);
            cues.rumble(seat, 1.0, 420);
        }
        Event::Killed { .. } if !world.tuning.arcade => {}
        Event::Killed { victim, by } => {
            particles.word(
                at(victim),
                ["Cut off by P1", "Cut off by P2", "Cut off by P3", "Cut off by P4"][by],
                by.color(),
            );
            cues.play_at(&KILL, at(victim).x);
            cues.rumble(by, 0.5, 160);
        }
        Event::Jumped(seat) | Event::Warped(seat) => {
            particles.wave(at(seat), 24.0, seat.color());
            cues.play_at(if event == Event::Jumped(seat) { &JUMP } else { &WARP }, at(seat).x);
        }
        Event::Took(seat, _) => {
            particles.wave(at(seat), 26.0, palette::GREEN);
            cues.play_at(&common::PRIZE, at(seat).x);
        }
        Event::Blasted(cell) => {
            let (at, radius) = (board(world).center(cell), BLAST_RADIUS as f32 * board(world).cell_pixels);
            [1.0, 0.9, 0.6]
                .into_iter()
                .for_each(|share| particles.wave(at, share * radius, palette::GOLD.lighter(0.4)));
            particles.shower(at, 40, radius / 14.0, &[palette::MAGENTA, palette::GOLD]);
            shake.kick(3.0);
            cues.play_at(&BOMB, at.x);
        }
        Event::Rammed(seat) => {
            particles.shower(at(seat), 12, 3.0, &[seat.color(), palette::WHITE]);
            cues.play_at(&SLAM, at(seat).x);
        }
        Event::Thrown(cell) => cues.play_at(&WHISTLE, board(world).center(cell).x),
        Event::Landed(owner, cell) => {
            particles.wave(board(world).center(cell), 34.0, owner.map_or(palette::RED, Seat::color));
            cues.play_at(&SLAM, board(world).center(cell).x);
        }
        Event::Scored(seat, _) if !world.is_riding(seat) => {}
        Event::Scored(seat, points) => particles.points(at(seat) + vec2(0.0, 38.0), points, palette::WHITE),
        Event::WallsWarned => cues.play(&ALARM),
        Event::WallsClosed => {
            shake.kick(1.5);
            cues.play(&SLAM);
        }
    }
}

pub fn animate(rules: &LightCycles, timing: Timing, effects: &mut Effects) {
    let Effects { particles, cues, .. } = effects;
    let (world, board) = (&rules.world, board(&rules.world));
    for (seat, rider) in world.riding().filter(|_| timing.is_on_beat) {
        particles.wave(board.center(rider.mover.cell), 34.0, seat.color());
    }
    if !timing.has_moved || world.ticks == 0 {
        return;
    }
    cues.sustain_at(&ENGINE, board.area.center().x);
    for (seat, rider) in Seat::filled(&world.riders) {
        let at = place(world, rider, 0.0);
        if (1..rider.trail.len()).contains(&rider.standing) {
            for &cell in rider.trail[rider.standing..].iter().take(3) {
                particles.shard(board.center(cell), 0.8, seat.color());
            }
            cues.sustain_at(&DISSOLVE, board.center(rider.trail[rider.standing]).x);
        } else if rider.crashed_at.is_none() {
            exhaust(seat, rider, at, particles);
        }
        if rules.roster.is_person(seat) && (rider.boosting || rider.grazing.is_some()) {
            cues.sustain_at(if rider.boosting { &BOOSTING } else { &GRAZE }, at.x);
        }
    }
}

fn exhaust(seat: Seat, rider: &Rider, at: Vec2, particles: &mut Particles) {
    let forward = rider.mover.heading.vector();
    if rider.boosting || rider.is_on_strip {
        particles.spark(at - forward * 9.0, -forward * 1.6, 1.1, seat.color());
    }
    if let Some(side) = rider.grazing {
        particles.spark(at + side.vector() * 5.0, -forward * 1.3, 1.2, palette::GOLD);
    }
    if rider.leaning_ticks > 0 {
        (0..3).for_each(|_| particles.spark(at + forward * 4.0, -forward, 2.0, palette::WHITE));
    }
}
