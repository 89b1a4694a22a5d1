//! Sparks, shock waves, score pop-ups and shake. They have dice of their own, so tuning one
//! changes no outcome.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::palette;
use super::{Color, Face, Frame, Pen, sign, space};
use crate::kit::collide::Outline;
use crate::kit::rect::Rect;
use crate::kit::{Dice, RngExt, SeedableRng, Stage, ease};

/// More than this would hide the game.
const MAX_PARTICLES: usize = 900;
/// The share of its speed that a particle loses each tick.
const DRAG: f32 = 0.055;

#[derive(Clone, Copy)]
enum Kind {
    Spark,
    Streak,
    Shard,
    Flash {
        radius: f32,
    },
    Wave {
        radius: f32,
    },
    Fireball {
        is_large: bool,
    },
    Points(u32),
    Times(u32),
    Word(&'static str),
    /// A line from `-half` to `half`, turning.
    Splinter {
        half: Vec2,
        spin: f32,
    },
}

#[derive(Clone, Copy)]
struct Particle {
    kind: Kind,
    position: Vec2,
    velocity: Vec2,
    color: Color,
    age: f32,
    life: f32,
}

pub struct Particles {
    live: Vec<Particle>,
    /// Words are kept within it.
    field: Rect,
    dice: Dice,
    /// Ticks of motion for each tick of time: under 1 for slow motion, 0 for frozen frames.
    pub speed: f32,
}

impl Particles {
    pub fn new(stage: Stage) -> Self {
        Self {
            live: Vec::with_capacity(MAX_PARTICLES),
            field: stage.field(),
            dice: Dice::seed_from_u64(0),
            speed: 1.0,
        }
    }

    pub fn clear(&mut self) {
        self.live.clear();
    }

    /// A flash, a shock wave, sparks and debris. At `size` 1 it is a vehicle blowing up.
    pub fn explode(&mut self, at: Vec2, size: f32, color: Color) {
        self.add(Kind::Flash { radius: 52.0 * size }, at, Vec2::ZERO, color, 26.0);
        self.wave(at, 58.0 * size, color.lighter(0.4));
        self.wave(at, 30.0 * size, color);
        for _ in 0..(46.0 * size) as u32 {
            self.spark(at, Vec2::ZERO, 5.0 * size.sqrt(), color);
        }
        for _ in 0..(22.0 * size) as u32 {
            self.shard(at, 2.6 * size.sqrt(), color);
        }
    }

    pub fn fireball(&mut self, at: Vec2, is_large: bool) {
        self.add(Kind::Fireball { is_large }, at, Vec2::ZERO, Color::UNTINTED, 21.0);
    }

    /// Large fireballs scattered over an area, which go off one after another over `ticks`.
    pub fn fireballs(&mut self, area: Rect, count: u32, ticks: u32) {
        for ball in 0..count.min((MAX_PARTICLES - self.live.len()) as u32) {
            let at = area.corner() + area.size() * vec2(self.dice.random(), self.dice.random());
            self.fireball(at, true);
            self.live.last_mut().into_iter().for_each(|last| last.age = -((ball * ticks / count) as f32));
        }
    }

    /// A player's new multiplier. It takes the place of their last.
    pub fn times(&mut self, at: Vec2, times: u32, color: Color) {
        let at = vec2(at.x.clamp(20.0, self.field.w - 20.0), (at.y - 26.0).max(self.field.y + 16.0));
        self.live.retain(|old| !matches!(old.kind, Kind::Times(_)) || old.color != color);
        self.add(Kind::Times(times), at, vec2(0.0, -0.6), color, 45.0);
    }

    pub fn wave(&mut self, at: Vec2, radius: f32, color: Color) {
        self.add(Kind::Wave { radius }, at, Vec2::ZERO, color, 26.0);
    }

    /// A streak that flies at `velocity`, give or take `spread`.
    pub fn spark(&mut self, at: Vec2, velocity: Vec2, spread: f32, color: Color) {
        let velocity = velocity + self.scatter(spread);
        let life = self.dice.random_range(6.0..12.0 + 7.0 * spread);
        self.add(Kind::Spark, at, velocity, color, life);
    }

    /// Long sparks that fly every way, in each of these colours.
    pub fn shower(&mut self, at: Vec2, count: usize, speed: f32, colors: &[Color]) {
        for &color in colors.iter().cycle().take(count) {
            let (velocity, life) = (self.scatter(speed), self.dice.random_range(24.0..44.0));
            self.add(Kind::Streak, at, velocity, color, life);
        }
    }

    /// A chip that drifts away and shrinks.
    pub fn shard(&mut self, at: Vec2, spread: f32, color: Color) {
        let (velocity, life) = (self.scatter(spread), self.dice.random_range(22.0..52.0));
        self.add(Kind::Shard, at, velocity, color, life);
    }

    /// A player's points that come close together add up in one place, and take the place of another's.
    pub fn points(&mut self, at: Vec2, mut points: u32, color: Color) {
        let at = vec2(at.x.clamp(24.0, self.field.w - 24.0), (at.y - 18.0).max(self.field.y + 16.0));
        self.live.retain(|old| match old.kind {
            Kind::Points(more) if old.position.distance(at) < 40.0 => {
                points += more * u32::from(old.color == color);
                false
            }
            _ => true,
        });
        self.add(Kind::Points(points), at, vec2(0.0, -0.8), color, 55.0);
    }

    pub fn word(&mut self, at: Vec2, word: &'static str, color: Color) {
        let margin = Face::Body.width(word) / 2.0 + 14.0;
        let at = vec2(at.x.clamp(margin, self.field.w - margin), (at.y - 30.0).max(self.field.y + 30.0));
        self.live
            .retain(|old| !matches!(old.kind, Kind::Word(_)) || old.position.distance(at) > 2.0 * margin);
        self.add(Kind::Word(word), at, vec2(0.0, -0.8), color, 50.0);
    }

    /// Each edge of an outline flies off by itself.
    pub fn shatter(&mut self, at: Vec2, outline: &Outline, velocity: Vec2, color: Color) {
        for (from, to) in outline.edges() {
            let (middle, spin) = (from.midpoint(to), self.dice.random_range(-0.09..0.09));
            let velocity = velocity + middle.normalize_or_zero() * self.dice.random_range(0.7..2.0);
            let life = self.dice.random_range(24.0..46.0);
            self.add(Kind::Splinter { half: to - middle, spin }, at + middle, velocity, color, life);
        }
    }

    pub fn tick(&mut self) {
        self.live.retain_mut(|particle| {
            particle.position += particle.velocity * self.speed;
            particle.velocity *= 1.0 - DRAG * self.speed;
            particle.age += self.speed;
            particle.age < particle.life
        });
    }

    pub fn draw(&self, frame: &mut Frame) {
        let ahead = frame.between * self.speed;
        for particle in self.live.iter().filter(|particle| particle.age >= 0.0) {
            let at = particle.position + particle.velocity * ahead;
            let spent = ((particle.age + ahead) / particle.life).min(1.0);
            let (color, left) = (particle.color, 1.0 - spent);
            match particle.kind {
                Kind::Spark => {
                    frame.line(at, at - particle.velocity * 2.2, color.lighter(left - 0.3).faded(1.6 * left));
                }
                Kind::Streak => {
                    let tail = particle.velocity * 4.0 + particle.velocity.normalize_or_zero() * 3.0;
                    frame.line(at, at - tail, color.lighter(left - 0.75).faded(2.2 * left));
                }
                Kind::Shard => {
                    let size = Vec2::splat((3.0 * left).ceil());
                    frame.light(Rect::around(at, size), color.lighter(left - 0.5).faded(1.8 * left));
                }
                Kind::Flash { .. } if frame.reduce_motion => {}
                Kind::Flash { radius } => {
                    // Only its heart is bright, so that many together do not flash.
                    frame.glow(at, radius, color.faded(0.3 * left));
                    frame.glow(at, (radius * 0.5).min(22.0) * left, Color::UNTINTED);
                }
                Kind::Wave { radius } => frame.ring(at, radius * ease::out(spent), color.faded(left)),
                Kind::Fireball { is_large } => frame.sprite(space::fireball(is_large, spent), at.round()),
                Kind::Times(times) => {
                    frame.text(
                        at,
                        Pen::center(color.lighter(0.3).faded(3.0 * left)).large(),
                        format_args!("×{times}"),
                    );
                }
                Kind::Word(_) => {}
                Kind::Splinter { half, spin } => {
                    let half =
                        Vec2::from_angle(spin * (particle.age + ahead)).rotate(half) * (0.5 + 0.5 * left);
                    frame.line(at - half, at + half, color.lighter(left - 0.5).faded(1.3 * left));
                }
                Kind::Points(points) => {
                    let pen = Pen::center(color.lighter(0.4).faded(3.0 * left));
                    let width = 7.0 * (points.checked_ilog10().unwrap_or(0) + 2) as f32;
                    // Without a backing, pale figures are lost on anything pale.
                    frame.fill(
                        Rect::new((at.x - width / 2.0).floor() - 1.0, at.y - 1.0, width + 2.0, 9.0),
                        palette::BLACK.faded(0.7 * (3.0 * left).min(1.0)),
                    );
                    frame.text(at, pen, format_args!("+{points}"));
                }
            }
        }
        for particle in &self.live {
            if let Kind::Word(word) = particle.kind {
                sign::tag(frame, particle.position, particle.color, word);
            }
        }
    }

    fn scatter(&mut self, spread: f32) -> Vec2 {
        Vec2::from_angle(self.dice.random_range(0.0..TAU)) * spread * self.dice.random_range(0.15..1.0)
    }

    fn add(&mut self, kind: Kind, position: Vec2, velocity: Vec2, color: Color, life: f32) {
        if self.live.len() < MAX_PARTICLES {
            self.live.push(Particle { kind, position, velocity, color, age: 0.0, life });
        }
    }
}

/// A jolt that swings back and dies away. At under three swings a second, it cannot make bright
/// stripes flicker.
#[derive(Default)]
pub struct Shake {
    pixels: f32,
    age: f32,
}

impl Shake {
    pub fn kick(&mut self, pixels: f32) {
        if self.pixels == 0.0 {
            self.age = 0.0;
        }
        self.pixels = self.pixels.max(pixels);
    }

    pub fn tick(&mut self) {
        self.pixels = if self.pixels < 0.4 { 0.0 } else { self.pixels * 0.88 };
        self.age += 1.0;
    }

    pub fn offset(&self, frame: &Frame) -> Vec2 {
        let time = self.age + frame.between;
        let pixels = if frame.reduce_motion { 0.0 } else { self.pixels };
        (vec2(0.7 * libm::sinf(time * 0.3), libm::cosf(time * 0.3)) * pixels).round()
    }
}
