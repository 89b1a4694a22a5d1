//! Wreckage, shake and sound.

use super::super::rules::Asteroids;
use super::super::rules::body::{Kind, Ore, Size};
use super::super::rules::event::Event;
use super::super::rules::ship::Prize;
use super::super::rules::world::World;
use super::art::body_color;
use super::grid::Grid;
use crate::kit::prelude::*;
use crate::sound;

/// Sectors take them in turn.
pub static THEMES: [Sound; 3] = [
    sound!("asteroids/tunes/long-drift"),
    sound!("asteroids/tunes/gem-run"),
    sound!("asteroids/tunes/far-side"),
];
static GEM: Sound = sound!("asteroids/sounds/gem");
static SIGHTS: Sound = sound!("asteroids/sounds/sights");
static BEATS: [Sound; 2] = [sound!("asteroids/sounds/beat-low"), sound!("asteroids/sounds/beat-high")];
static BREAKS: [Sound; 3] = [
    sound!("asteroids/sounds/break-large"),
    sound!("asteroids/sounds/break-medium"),
    sound!("asteroids/sounds/break-small"),
];
static SIRENS: [Sound; 2] =
    [sound!("asteroids/sounds/saucer-large"), sound!("asteroids/sounds/saucer-small")];
static FIRE: Sound = sound!("asteroids/sounds/fire");
static ENEMY_FIRE: Sound = sound!("asteroids/sounds/enemy-fire");
static THRUST: Sound = sound!("asteroids/sounds/thrust");
static SHIELD: Sound = sound!("asteroids/sounds/shield");
static BOUNCE: Sound = sound!("asteroids/sounds/bounce");
static DENT: Sound = sound!("asteroids/sounds/dent");
static BLAST: Sound = sound!("asteroids/sounds/blast");
static ZAP: Sound = sound!("asteroids/sounds/zap");
static WRECK: Sound = sound!("asteroids/sounds/wreck");
static JUMP: Sound = sound!("asteroids/sounds/jump");
static ARRIVE: Sound = sound!("asteroids/sounds/arrive");
static MULTIPLIER: Sound = sound!("asteroids/sounds/multiplier");
static WELL_HUM: Sound = sound!("asteroids/sounds/well");

pub fn animate(world: &World, grid: &mut Grid, effects: &mut Effects) {
    let Effects { particles, cues, .. } = effects;
    world.shots.iter().filter(|shot| shot.owner.is_some()).for_each(|shot| grid.push(shot.at, 30.0, 0.45));
    world.core().into_iter().for_each(|core| grid.push(core.at, 110.0, -0.25));
    grid.push(world.field.center(), 170.0, -0.4 * world.gravity);
    for (seat, ship) in world.flying() {
        if ship.thrusting {
            let back = -ship.forward();
            particles.spark(ship.at + back * 9.0, ship.velocity + back * 2.2, 0.7, palette::ORANGE);
        }
        for (is_on, sound) in [(ship.thrusting, &THRUST), (ship.shielding, &SHIELD)] {
            if is_on && world.roster.is_person(seat) {
                cues.sustain_at(sound, ship.at.x);
            }
        }
    }
    for body in &world.bodies {
        if let Kind::Saucer { small } = body.kind {
            cues.sustain_at(&SIRENS[usize::from(small)], body.at.x);
        }
    }
    if world.gravity > 0.5 {
        cues.sustain_at(&WELL_HUM, world.field.center().x);
    }
}

pub fn react(rules: &Asteroids, event: &Event, grid: &mut Grid, effects: &mut Effects) {
    match *event {
        Event::ExtraLife(seat) => effects.announce(seat, "Extra ship"),
        Event::Took(seat, prize) => effects.announce(seat, prize.name()),
        Event::Escaped(_) => Seat::ALL.into_iter().for_each(|seat| effects.announce(seat, "It escaped")),
        _ => {}
    }
    let Effects { particles, shake, cues, .. } = effects;
    let (world, middle) = (&rules.world, rules.world.field.center());
    let place = |seat: Seat| world.ships[seat].as_ref().map_or(middle, |ship| ship.at);
    let (sound, at) = match *event {
        Event::WaveCleared if !world.tuning.arcade => return,
        Event::WaveCleared if rules.waves.boss(world).is_some() => (&common::BOSS_ALARM, middle),
        Event::WaveCleared => (&common::ROUND_WON, middle),
        Event::ShotRival(seat) => return cues.rumble(seat, 0.5, 160),
        Event::Beat(tone) => (&BEATS[tone], middle),
        Event::Fired(seat) => (&FIRE, place(seat)),
        Event::EnemyFired(at) => (&ENEMY_FIRE, at),
        Event::Appeared(at) => {
            grid.push(at, 70.0, -2.5);
            return world.field.images(at, 50.0).for_each(|at| particles.wave(at, 50.0, palette::VIOLET));
        }
        Event::Escaped(at) => {
            grid.push(at, 200.0, -10.0);
            particles.shower(at, 60, 6.0, &[palette::VIOLET, palette::WHITE]);

            (&JUMP, at)
        }
        Event::Dented(at) => {
            (0..4).for_each(|_| particles.spark(at, Vec2::ZERO, 1.8, palette::WHITE));
            (&DENT, at)
        }
        Event::Broke { kind, at, velocity, ref outline } => {
            let color = body_color(kind, world.tuning);
            particles.shatter(at, outline, velocity, color);
            let size = outline.radius();
            if world.tuning.arcade {
                let hues = [
                    palette::MAGENTA,
                    palette::CYAN,
                    palette::GOLD,
                    palette::ORANGE,
                    palette::AZURE.lighter(0.3),
                ];
                let second = hues[(at.element_sum() as usize) % hues.len()];
                // The more ships, the fewer sparks from each, or together they would flash.
                particles.shower(
                    at,
                    (10 + size as usize) * 2 / (1 + world.crew() as usize),
                    3.4 + size / 9.0,
                    &[color, second, second],
                );
                particles.wave(at, 1.5 * size + 12.0, second.darker(0.45));
                if world.crew() <= 2 && size > 10.0 {
                    particles.fireball(at, false);
                }
                grid.push(at, 50.0 + 2.0 * size, 1.5 + size / 7.0);
            } else {
                (0..3 + size as u32 / 2)
                    .for_each(|_| particles.spark(at, velocity, 1.2 + size / 12.0, color));
            }
            if let Kind::Core(_) = kind {
                particles.fireballs(Rect::around(at, Vec2::splat(110.0)), 22, 60);
                grid.push(at, 300.0, 12.0);
            }
            let (blast, jolt, sound) = match kind {
                Kind::Core(_) => (Some(2.4), Some(9.0), &common::BOSS_DOWN),
                Kind::Rock(_, Ore::Explosive) => (Some(0.4), Some(2.0), &BLAST),
                Kind::Rock(Size::Giant, _) => (None, Some(3.0), &BREAKS[0]),
                Kind::Rock(size, _) => {
                    (None, (size == Size::Large && world.crew() == 1).then_some(1.6), &BREAKS[size as usize])
                }
                Kind::Saucer { .. } => (Some(0.5), Some(2.0), &ZAP),
                Kind::Hunter(_) | Kind::Comet | Kind::Part(_) => (None, None, &ZAP),
            };
            blast.into_iter().for_each(|size| particles.explode(at, size, color));
            jolt.into_iter().for_each(|pixels| shake.kick(pixels));
            (sound, at)
        }
        Event::Scored { seat, at, points } => {
            // Every small sum would litter the field.
            if points >= if world.tuning.arcade { 12_000 } else { 200 } {
                particles.points(at, points, seat.color());
            }
            return;
        }
        Event::ExtraLife(seat) => (&common::EXTRA_LIFE, place(seat)),
        Event::TookGem(seat, is_higher) => {
            let multiplier = world.ships[seat].as_ref().map_or(1, |ship| ship.multiplier());
            let is_milestone = is_higher && (multiplier == 2 || multiplier.is_multiple_of(5));
            if is_milestone {
                particles.wave(place(seat), 44.0, palette::GREEN);
            }
            (if is_milestone { &MULTIPLIER } else { &GEM }, place(seat))
        }
        Event::Sighted(at) => (&SIGHTS, at),
        Event::Bounced(seat) => {
            particles.wave(place(seat), 26.0, seat.color());
            cues.rumble(seat, 0.5, 100);
            (&BOUNCE, place(seat))
        }
        Event::Took(seat, prize) => {
            particles.wave(place(seat), 30.0, palette::GREEN);
            cues.rumble(seat, 0.3, 80);
            let sound = match prize {
                Prize::Nova => &BLAST,
                Prize::Life => &common::EXTRA_LIFE,
                _ => &common::PRIZE,
            };
            (sound, place(seat))
        }
        Event::Jumped(seat) | Event::Arrived(seat) => {
            particles.wave(place(seat), 34.0, seat.color());
            (if matches!(event, Event::Jumped(_)) { &JUMP } else { &ARRIVE }, place(seat))
        }
        Event::Wrecked { seat, at, velocity, ref outline } => {
            particles.shatter(at, outline, velocity / 2.0, seat.color());
            particles.explode(at, 0.9, seat.color());
            grid.push(at, 170.0, 9.0);
            shake.kick(5.0);
            cues.rumble(seat, 1.0, 420);
            (&WRECK, at)
        }
    };
    cues.play_at(sound, at.x);
}
