//! Explosions, shake, sound and the scrolling of the scenery.

use super::super::rules::Course;
use super::super::rules::campaign::{Act, Campaign};
use super::super::rules::event::Event;
use super::super::rules::kind::Kind;
use super::super::rules::ship::Prize;
use super::super::rules::world::World;
use super::art::enemy_color;
use crate::kit::prelude::*;
use crate::sound;

pub static TUNE: Sound = sound!("pew-pew/tune");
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

pub const FIREBALL_TICKS: u32 = 21;

#[derive(Clone, Copy)]
pub struct Fireball {
    pub at: Vec2,
    /// When it goes off, which may be still to come.
    pub tick: u32,
    pub large: bool,
}

#[derive(Default)]
pub struct Animation {
    clock: u32,
    pub fireballs: Vec<Fireball>,
    /// How far the scenery has rolled, and how much faster than usual it is rolling.
    pub scroll: f32,
    pub rush: f32,
    footfalls: usize,
}

impl Animation {
    pub fn tick(&mut self, course: &Course, has_moved: bool, effects: &mut Effects) {
        self.clock = effects.clock;
        self.fireballs.retain(|fireball| self.clock < fireball.tick + FIREBALL_TICKS);
        let rush = match course {
            Course::Arcade(
                Campaign { act: Act::Cleared, ticks: 70.., .. } | Campaign { act: Act::Won, .. },
            ) => 9.0,
            Course::Arcade(campaign) if campaign.stage().boss.is_none() => 4.0,
            _ => 0.0,
        };
        self.rush += (rush - self.rush) * 0.035;
        self.scroll += 1.0 + self.rush;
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
        self.clock = effects.clock;
        let Effects { particles, shake, cues, .. } = effects;
        let place = |seat: Seat| world.ships[seat].as_ref().map_or(STAGE.center(), |ship| ship.at);
        let (sound, x) = match event {
            // Among people, a bot's gun would only drown theirs.
            Event::Fired(seat, _) if !world.roster.is_person(seat) && world.roster.has_people() => return,
            Event::Fired(seat, weapon) => (&GUNS[weapon as usize], place(seat).x),
            Event::Bombed(seat) => {
                [90.0, 200.0, 320.0, 460.0]
                    .into_iter()
                    .for_each(|radius| particles.wave(place(seat), radius, seat.color().lighter(0.4)));
                self.chain(STAGE.center(), vec2(420.0, 280.0), 16, 24);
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
            Event::Killed { kind, at } => (self.burst(kind, at, particles, shake), at.x),
            Event::Fizzled(at) => return particles.shard(at, 0.6, palette::GOLD),
            Event::Scored { seat, at, points: points @ 200.. } => {
                return particles.points(at, points, seat.color());
            }
            Event::Scored { .. } => return,
            Event::ExtraLife(seat) => {
                particles.word(place(seat), "Extra ship", seat.color());
                (&common::EXTRA_LIFE, place(seat).x)
            }
            Event::Took(seat, prize) => {
                particles.word(place(seat) - vec2(0.0, 12.0), prize.name(), palette::GREEN);
                particles.wave(place(seat), 30.0, palette::GREEN);
                cues.rumble(seat, 0.3, 80);
                (if prize == Prize::Revive { &common::EXTRA_LIFE } else { &common::PRIZE }, place(seat).x)
            }
            Event::Wrecked(seat, at) => {
                particles.explode(at, 1.0, seat.color());
                self.chain(at, vec2(20.0, 20.0), 3, 10);
                shake.kick(5.0);
                cues.rumble(seat, 1.0, 420);
                (&WRECK, at.x)
            }
            Event::Enraged(at) => {
                self.chain(at, vec2(70.0, 50.0), 6, 30);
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

    /// Large fireballs scattered over an area, and over `ticks`.
    fn chain(&mut self, center: Vec2, size: Vec2, count: u32, ticks: u32) {
        for ball in 0..count {
            let place =
                vec2(ease::scatter(self.clock + 2 * ball), ease::scatter(self.clock + 2 * ball + 1)) - 0.5;
            self.fireballs.push(Fireball {
                at: center + place * size,
                tick: self.clock + ball * ticks / count,
                large: true,
            });
        }
    }

    fn burst(
        &mut self,
        kind: Kind,
        at: Vec2,
        particles: &mut Particles,
        shake: &mut Shake,
    ) -> &'static Sound {
        let color = enemy_color(kind);
        let large = kind.traits().size.x > 20.0 || matches!(kind, Kind::Limb(_));
        self.fireballs.push(Fireball { at, tick: self.clock, large });
        (0..if large { 16 } else { 7 }).for_each(|_| particles.shard(at, 2.4, color));
        if let Kind::Boss(_) = kind {
            self.chain(at, vec2(130.0, 90.0), 26, 64);
            particles.explode(at, 2.6, color);
            shake.kick(9.0);
            return &common::BOSS_DOWN;
        }
        if large {
            particles.wave(at, 40.0, color);
            shake.kick(1.8);
        }
        if large { &BURST } else { &POP }
    }
}
