//! Wreckage, shake and sound: what answers the rules. Its only say in them is a few frozen frames.

use super::body::{Kind, Ore};
use super::ship::Prize;
use super::space::{Event, FIELD, Space, WELL};
use super::view::body_color;
use super::waves::Waves;
use crate::kit::collide::Outline;
use crate::kit::picture::{Flair, palette};
use crate::kit::sound::{Cues, Sound, common};
use crate::kit::{Player, Seat, Vec2, seconds};
use crate::sound;

pub static TUNE: Sound = sound!("asteroids/tune");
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

#[derive(Default)]
pub struct Show {
    pub flair: Flair,
}

impl Show {
    pub fn play(
        &mut self,
        space: &Space,
        waves: &Waves,
        cleared: bool,
        ticks_left: Option<u32>,
        cues: &mut Cues,
    ) {
        space.events.iter().for_each(|event| self.answer(event, space, cues));
        for (seat, ship) in space.flying() {
            if ship.thrusting {
                let back = -ship.forward();
                self.flair.particles.spark(
                    ship.at + back * 9.0,
                    ship.velocity + back * 2.2,
                    0.7,
                    palette::ORANGE,
                );
            }
            for (_, sound) in [(ship.thrusting, &THRUST), (ship.shielding, &SHIELD)]
                .into_iter()
                .filter(|&(on, _)| on && space.crew.players[seat] == Some(Player::Person))
            {
                cues.sustain_at(sound, ship.at.x);
            }
        }
        for body in &space.bodies {
            if let Kind::Saucer { small } = body.kind {
                cues.sustain_at(&SIRENS[usize::from(small)], body.at.x);
            }
        }
        if space.gravity > 0.5 {
            cues.sustain_at(&WELL_HUM, WELL.x);
        }
        waves.beat.inspect(|&tone| cues.play(&BEATS[tone]));
        ticks_left.inspect(|&ticks| common::hurry(ticks, seconds(5), cues));
        if cleared && space.rules.arcade {
            cues.play(if waves.boss(space).is_some() { &common::BOSS_ALARM } else { &common::ROUND_WON });
        }
    }

    fn answer(&mut self, event: &Event, space: &Space, cues: &mut Cues) {
        let place = |seat: Seat| space.ships[seat].as_ref().map_or(WELL, |ship| ship.at);
        let (sound, at) = match *event {
            Event::Fired(seat) => (&FIRE, place(seat)),
            Event::EnemyFired(at) => (&ENEMY_FIRE, at),
            Event::Appeared(at) => {
                return FIELD
                    .images(at, 50.0)
                    .for_each(|at| self.flair.particles.wave(at, 50.0, palette::VIOLET));
            }
            Event::Dented(at) => {
                (0..4).for_each(|_| self.flair.particles.spark(at, Vec2::ZERO, 1.8, palette::WHITE));
                (&DENT, at)
            }
            Event::Broke { kind, at, velocity, ref outline } => {
                (self.shatter(kind, at, velocity, outline, space), at)
            }
            Event::Scored { seat, at, points } => {
                // Every small sum would litter the field.
                if points >= if space.rules.arcade { 600 } else { 200 } {
                    self.flair.particles.points(at, points, seat.color());
                }
                return;
            }
            Event::ExtraLife(seat) => {
                self.flair.particles.word(place(seat), "Extra ship", seat.color());
                (&common::EXTRA_LIFE, place(seat))
            }
            Event::Multiplier(seat) => {
                let multiplier = space.ships[seat].as_ref().map_or(1, |ship| ship.multiplier());
                self.flair.particles.word(
                    place(seat),
                    ["", "×2", "×3", "×4", "×5"][multiplier as usize - 1],
                    palette::GOLD,
                );
                (&MULTIPLIER, place(seat))
            }
            Event::Bounced(seat) => {
                self.flair.particles.wave(place(seat), 26.0, seat.color());
                cues.rumble(seat, 0.5, 100);
                (&BOUNCE, place(seat))
            }
            Event::Took(seat, prize) => {
                self.flair.particles.word(place(seat), prize.name(), palette::GREEN);
                self.flair.particles.wave(place(seat), 30.0, palette::GREEN);
                cues.rumble(seat, 0.3, 80);
                (
                    match prize {
                        Prize::Nova => &BLAST,
                        Prize::Life => &common::EXTRA_LIFE,
                        _ => &common::PRIZE,
                    },
                    place(seat),
                )
            }
            Event::Jumped(seat) | Event::Arrived(seat) => {
                self.flair.particles.wave(place(seat), 34.0, seat.color());
                (if matches!(event, Event::Jumped(_)) { &JUMP } else { &ARRIVE }, place(seat))
            }
            Event::Wrecked { seat, at, velocity, ref outline } => {
                self.flair.particles.shatter(at, outline, velocity / 2.0, seat.color());
                self.flair.particles.explode(at, 0.9, seat.color());
                self.flair.shake.kick(5.0);
                // Only when nobody else is still flying.
                self.flair.frozen_ticks = if space.flying().next().is_none() { 7 } else { 0 };
                cues.rumble(seat, 1.0, 420);
                (&WRECK, at)
            }
        };
        cues.play_at(sound, at.x);
    }

    fn shatter(
        &mut self,
        kind: Kind,
        at: Vec2,
        velocity: Vec2,
        outline: &Outline,
        space: &Space,
    ) -> &'static Sound {
        let color = body_color(kind, space.rules);
        self.flair.particles.shatter(at, outline, velocity, color);
        (0..3 + outline.radius() as u32 / 2)
            .for_each(|_| self.flair.particles.spark(at, velocity, 1.2 + outline.radius() / 12.0, color));
        let (blast, shake, sound) = match kind {
            Kind::Core(_) => (2.4, 9.0, &common::BOSS_DOWN),
            Kind::Rock(_, Ore::Explosive) => (0.8, 4.0, &BLAST),
            Kind::Rock(size, _) => (0.0, [1.6, 0.0, 0.0][size as usize], &BREAKS[size as usize]),
            Kind::Saucer { .. } => (0.5, 2.0, &ZAP),
            Kind::Mine | Kind::Part(_) => (0.0, 0.0, &ZAP),
        };
        if blast > 0.0 {
            self.flair.particles.explode(at, blast, color);
        }
        if shake > 0.0 {
            self.flair.shake.kick(shake);
        }
        sound
    }
}
