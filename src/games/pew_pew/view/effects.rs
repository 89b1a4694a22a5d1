//! Explosions, shake, sound and the scrolling of the scenery.

use super::super::rules::Course;
use super::super::rules::campaign::{Act, Campaign};
use super::super::rules::event::Event;
use super::super::rules::kind::Kind;
use super::super::rules::ship::Prize;
use super::super::rules::world::World;
use super::art::inks;
use super::terrain;
use crate::kit::prelude::*;
use crate::sound;

/// One for each [`Scenery`](super::super::rules::script::Scenery).
pub static THEMES: [Sound; 6] = [
    sound!("pew-pew/tunes/coast"),
    sound!("pew-pew/tunes/belt"),
    sound!("pew-pew/tunes/reef"),
    sound!("pew-pew/tunes/fortress"),
    sound!("pew-pew/tunes/corona"),
    sound!("pew-pew/tunes/warp"),
];
static GRAZE: Sound = sound!("pew-pew/sounds/graze");
static CHAIN: Sound = sound!("pew-pew/sounds/chain");
static TRACTOR: Sound = sound!("pew-pew/sounds/tractor");
static CAPTURE: Sound = sound!("pew-pew/sounds/capture");
static VANISH: Sound = sound!("pew-pew/sounds/vanish");
static GUNS: [Sound; 3] =
    [sound!("pew-pew/sounds/blaster"), sound!("pew-pew/sounds/fan"), sound!("pew-pew/sounds/seeker")];
static FOOTFALLS: [Sound; 2] = [sound!("pew-pew/sounds/left-foot"), sound!("pew-pew/sounds/right-foot")];
static BOMB: Sound = sound!("pew-pew/sounds/bomb");
static ENEMY_FIRE: Sound = sound!("pew-pew/sounds/enemy-fire");
static CHARGE: Sound = sound!("pew-pew/sounds/charge");
static BEAM: Sound = sound!("pew-pew/sounds/beam");
static SIGHTS: Sound = sound!("pew-pew/sounds/sights");
static DIVE: Sound = sound!("pew-pew/sounds/dive");
static HIT: Sound = sound!("pew-pew/sounds/hit");
static WARDED: Sound = sound!("pew-pew/sounds/warded");
static POP: Sound = sound!("pew-pew/sounds/pop");
static BURST: Sound = sound!("pew-pew/sounds/burst");
static WRECK: Sound = sound!("pew-pew/sounds/wreck");
static ROAR: Sound = sound!("pew-pew/sounds/roar");

pub struct Animation {
    /// Where ground targets stood, less how far the ground had rolled.
    pub craters: Vec<Vec2>,
    /// How far the stars have fallen, and how much faster than usual they are falling.
    pub fallen: f32,
    pub rush: f32,
    footfalls: usize,
}

impl Default for Animation {
    fn default() -> Self {
        Self { craters: preallocated(), fallen: 0.0, rush: 0.0, footfalls: 0 }
    }
}

impl Animation {
    pub fn tick(&mut self, world: &World, course: &Course, has_moved: bool, effects: &mut Effects) {
        self.craters.retain(|crater| crater.y + world.scroll < world.bounds.h + 20.0);
        let rush = match course {
            Course::Arcade(
                Campaign { act: Act::Cleared, ticks: 70.., .. } | Campaign { act: Act::Won, .. },
            ) => 9.0,
            Course::Arcade(campaign) if campaign.stage().boss.is_none() => 4.0,
            _ => 0.0,
        };
        self.rush += (rush - self.rush) * 0.035;
        self.fallen += 1.0 + self.rush;
        let cues = &mut effects.cues;
        match course {
            _ if !has_moved => {}
            Course::Arcade(Campaign { act: Act::Warning, ticks: 1, .. }) => cues.play(&common::BOSS_ALARM),
            Course::Arcade(Campaign { act: Act::Cleared, ticks: 60, .. }) => cues.play(&common::ROUND_WON),
            Course::Classic(invasion) if invasion.ticks == 1 => cues.play(&common::ROUND_WON),
            _ => {}
        }
    }

    pub fn react(&mut self, world: &World, event: Event, effects: &mut Effects) {
        match event {
            Event::Captured(seat, _) => effects.announce(seat, "Captured"),
            Event::Rescued(seat) => effects.announce(seat, "Twin ship"),
            Event::ExtraLife(seat) => effects.announce(seat, "Extra ship"),
            Event::Took(seat, prize) => effects.announce(seat, prize.name()),
            _ => {}
        }
        let Effects { particles, shake, cues, .. } = effects;
        let place = |seat: Seat| world.ships[seat].as_ref().map_or(world.bounds.center(), |ship| ship.at);
        let (sound, x) = match event {
            // Among people, a bot's gun would only drown theirs.
            Event::Fired(seat, _) if !world.roster.is_person(seat) && world.roster.has_people() => return,
            Event::Fired(seat, weapon) => (&GUNS[weapon as usize], place(seat).x),
            Event::Bombed(seat) => {
                [90.0, 200.0, 320.0, 460.0]
                    .into_iter()
                    .for_each(|radius| particles.wave(place(seat), radius, seat.color().lighter(0.4)));
                particles.fireballs(world.stage.field().grown(-30.0), 16, 24);
                shake.kick(6.0);
                cues.rumble(seat, 0.8, 400);
                (&BOMB, place(seat).x)
            }
            Event::EnemyFired(at) => (&ENEMY_FIRE, at.x),
            Event::BeamWarned(x) => (&CHARGE, x),
            Event::BeamFired(x) => {
                shake.kick(2.0);
                (&BEAM, x)
            }
            Event::Sighted(at) => (&SIGHTS, at.x),
            Event::Dived(at) => (&DIVE, at.x),
            Event::Hit { at, shielded } => {
                (0..2).for_each(|_| {
                    let color = if shielded { palette::CYAN } else { palette::GOLD };
                    particles.spark(at, vec2(0.0, 0.8), 1.6, color)
                });
                (if shielded { &WARDED } else { &HIT }, at.x)
            }
            Event::Killed { kind, at, .. } => {
                let place = vec2(at.x.round(), at.y - world.scroll);
                self.craters
                    .extend((kind.is_on_ground() && terrain::is_dry(world.scenery, place)).then_some(place));
                (burst(kind, at, particles, shake), at.x)
            }
            Event::Grazed(seat, at) => {
                (0..4)
                    .for_each(|_| particles.spark(at.midpoint(place(seat)), Vec2::ZERO, 2.0, palette::WHITE));
                (&GRAZE, at.x)
            }
            Event::Chained { seat, at, is_longer } => {
                if let Some(ship) = world.ships[seat].as_ref().filter(|_| is_longer) {
                    particles.times(at + vec2(0.0, 30.0), ship.chain, seat.color());
                }
                particles.wave(at, 50.0, seat.color());
                (&CHAIN, at.x)
            }
            Event::TractorOpened(at) => (&TRACTOR, at.x),
            Event::Captured(seat, at) => {
                (0..30).for_each(|_| particles.spark(at, vec2(0.0, -7.0), 2.0, seat.color()));

                cues.rumble(seat, 0.7, 400);
                (&CAPTURE, at.x)
            }
            Event::Rescued(seat) => {
                particles.wave(place(seat), 60.0, seat.color());
                (&common::EXTRA_LIFE, place(seat).x)
            }
            Event::Vanished(at) => {
                particles.wave(at, 30.0, palette::VIOLET.lighter(0.4));
                (&VANISH, at.x)
            }
            Event::Fizzled(at) => return particles.shard(at, 0.6, palette::GOLD),
            Event::Scored { seat, at, points } if points >= if world.arcade { 3000 } else { 200 } => {
                return particles.points(at, points, seat.color());
            }
            Event::Scored { .. } => return,
            Event::ExtraLife(seat) => (&common::EXTRA_LIFE, place(seat).x),
            Event::Took(seat, prize) => {
                particles.wave(place(seat), 36.0, seat.color());
                cues.rumble(seat, 0.3, 80);
                (if prize == Prize::Revive { &common::EXTRA_LIFE } else { &common::PRIZE }, place(seat).x)
            }
            Event::Wrecked(seat, at) | Event::TwinLost(seat, at) => {
                particles.explode(at, 1.0, seat.color());
                particles.fireballs(Rect::around(at, vec2(20.0, 20.0)), 3, 10);
                shake.kick(5.0);
                cues.rumble(seat, 1.0, 420);
                (&WRECK, at.x)
            }
            Event::Enraged(at) => {
                particles.fireballs(Rect::around(at, vec2(90.0, 70.0)), 6, 30);
                shake.kick(4.0);
                (&ROAR, at.x)
            }
            Event::Marched => {
                self.footfalls += 1;
                (&FOOTFALLS[self.footfalls % 2], world.formation.at.x)
            }
        };
        cues.play_at(sound, x);
    }
}

fn burst(kind: Kind, at: Vec2, particles: &mut Particles, shake: &mut Shake) -> &'static Sound {
    let (color, size) = (inks(kind)[0], kind.traits().size);
    let is_large = kind.traits().health >= 10;
    particles.fireball(at, is_large);
    (0..if is_large { 14 } else { 5 }).for_each(|_| particles.shard(at, 2.6, color));
    particles.shower(at, if is_large { 14 } else { 6 }, 3.6, &[palette::GOLD, palette::ORANGE]);
    if let Kind::Boss(_) = kind {
        particles.fireballs(Rect::around(at, 1.6 * size), 26, 64);
        particles.explode(at, 2.6, color);
        shake.kick(9.0);
        return &common::BOSS_DOWN;
    }
    if size.x > 40.0 {
        particles.fireballs(Rect::around(at, size), 4, 16);
        shake.kick(2.0);
    }
    if is_large {
        particles.wave(at, 44.0, color);
    }
    if is_large { &BURST } else { &POP }
}
