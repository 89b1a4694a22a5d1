//! Sparks, shake, sound and the replay: everything that answers the rules and cannot change them.

use std::collections::VecDeque;

use super::arena::Arena;
use super::contest::Verdict;
use super::round::{Report, Rider, Round};
use crate::kit::board::Mover;
use crate::kit::picture::{Flair, palette};
use crate::kit::sound::{Cues, Sound, common};
use crate::kit::{PerSeat, Player, Seat, Vec2};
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
static SLAM: Sound = sound!("light-cycles/sounds/slam");
static REWIND: Sound = sound!("light-cycles/sounds/rewind");
static SLOW_CRASH: Sound = sound!("light-cycles/sounds/slow-crash");

const RECORDED_TICKS: usize = 32;
const SLOW_MOTION: f32 = 0.4;
const REPLAY_IMPACT: u32 = (RECORDED_TICKS as f32 / SLOW_MOTION) as u32;
pub const REPLAY_TICKS: u32 = REPLAY_IMPACT + 48;
const FROZEN_TICKS: u32 = 5;

/// How a rider looked at one tick. Trails only grow, so a length recalls one.
#[derive(Clone, Copy)]
pub struct Pose {
    pub mover: Mover,
    pub pace: u32,
    pub length: usize,
    pub standing: usize,
    pub crashed: bool,
    pub boosting: bool,
}

impl Pose {
    fn of(rider: &Rider, round: &Round) -> Self {
        Self {
            mover: rider.mover,
            pace: round.pace(rider.boosting),
            length: rider.trail.len(),
            standing: rider.standing,
            crashed: rider.crashed_at.is_some(),
            boosting: rider.boosting,
        }
    }

    /// Where the cycle is on the stage, `ticks` after this pose.
    pub fn place(&self, arena: &Arena, ticks: f32) -> Vec2 {
        let to_go =
            if self.crashed || self.length == 1 { 0.0 } else { 1.0 - self.mover.glide(ticks, self.pace) };
        arena.center(self.mover.cell) - self.mover.heading.vector() * to_go * arena.cell_pixels()
    }
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub poses: PerSeat<Option<Pose>>,
    pub rings: i32,
}

impl Moment {
    pub fn of(round: &Round) -> Self {
        let poses = round.riders.each_ref().map(|rider| rider.as_ref().map(|rider| Pose::of(rider, round)));
        Self { poses, rings: round.rings }
    }
}

#[derive(Default)]
pub struct Show {
    pub flair: Flair,
    /// Where the latest crash was, for the replay's camera.
    pub focus: Vec2,
    recording: VecDeque<Moment>,
}

impl Show {
    pub fn new_round(&mut self) {
        self.flair.particles.clear();
        self.flair.particles.speed = 1.0;
        self.recording.clear();
    }

    pub fn faced(&mut self, seat: Seat, round: &Round, cues: &mut Cues) {
        if let Some(rider) = &round.riders[seat] {
            let at = round.arena.center(rider.mover.cell);
            self.flair.particles.wave(at, 16.0, seat.color());
            cues.play_at(&TURN, at.x);
        }
    }

    pub fn beat(&mut self, round: &Round) {
        for (seat, rider) in round.riding() {
            self.flair.particles.wave(round.arena.center(rider.mover.cell), 34.0, seat.color());
        }
    }

    pub fn ride(
        &mut self,
        report: &Report,
        awards: PerSeat<u32>,
        round: &Round,
        players: &PerSeat<Option<Player>>,
        cues: &mut Cues,
    ) {
        if self.recording.len() > RECORDED_TICKS {
            self.recording.pop_front();
        }
        self.recording.push_back(Moment::of(round));
        self.walls(report, cues);

        for (seat, rider) in Seat::filled(&round.riders) {
            let at = Pose::of(rider, round).place(&round.arena, 0.0);
            if report.crashed[seat] {
                self.crash(seat, at + rider.mover.aim().vector() * 3.0, round, cues);
            } else if rider.crashed_at.is_some() {
                self.burn(seat, rider, &round.arena, cues);
            } else {
                self.exhaust(seat, rider, at);
                // Bots' small sounds would drown the ones that people steer by.
                if players[seat] == Some(Player::Person) {
                    Self::sound_rider(seat, rider, at.x, report, cues);
                }
            }
            if report.began_boost[seat] {
                self.flair.particles.wave(at, 14.0, seat.color());
                cues.play_at(&BOOST, at.x);
                cues.rumble(seat, 0.35, 140);
            }
            if awards[seat] > 0 {
                self.flair.particles.points(at, awards[seat], seat.color());
            }
        }
        cues.sustain_at(&ENGINE, round.arena.field.center().x);
    }

    fn sound_rider(seat: Seat, rider: &Rider, x: f32, report: &Report, cues: &mut Cues) {
        if report.steered[seat] {
            cues.play_at(&TURN, x);
        }
        if rider.boosting {
            cues.sustain_at(&BOOSTING, x);
        } else if rider.grazing.is_some() {
            cues.sustain_at(&GRAZE, x);
        }
    }

    fn exhaust(&mut self, seat: Seat, rider: &Rider, at: Vec2) {
        let forward = rider.mover.heading.vector();
        if rider.boosting {
            self.flair.particles.spark(at - forward * 9.0, -forward * 1.6, 1.1, seat.color());
        }
        if let Some(side) = rider.grazing {
            self.flair.particles.spark(at + side.vector() * 5.0, -forward * 1.3, 1.2, palette::GOLD);
        }
        if rider.leaning_ticks > 0 {
            (0..3)
                .for_each(|_| self.flair.particles.spark(at + forward * 4.0, -forward, 2.0, palette::WHITE));
        }
    }

    fn crash(&mut self, seat: Seat, at: Vec2, round: &Round, cues: &mut Cues) {
        self.flair.particles.explode(at, 1.0, seat.color());
        self.flair.shake.kick(4.0);
        self.focus = at;
        // Frozen frames only once nobody is still steering.
        if round.riding().count() <= 1 {
            self.flair.frozen_ticks = FROZEN_TICKS;
        }
        cues.play_at(&CRASH, at.x);
        cues.rumble(seat, 1.0, 420);
    }

    fn burn(&mut self, seat: Seat, rider: &Rider, arena: &Arena, cues: &mut Cues) {
        if (1..rider.trail.len()).contains(&rider.standing) {
            for &cell in rider.trail[rider.standing..].iter().take(3) {
                self.flair.particles.shard(arena.center(cell), 0.8, seat.color());
            }
            cues.sustain_at(&DISSOLVE, arena.center(rider.trail[rider.standing]).x);
        }
    }

    fn walls(&mut self, report: &Report, cues: &mut Cues) {
        if report.walls_warned {
            cues.play(&ALARM);
        }
        if report.walls_closed {
            self.flair.shake.kick(1.5);
            cues.play(&SLAM);
        }
    }

    pub fn replay(&mut self, age: u32, round: &Round, cues: &mut Cues) {
        if age == 1 {
            self.flair.particles.clear();
            self.flair.particles.speed = SLOW_MOTION;
            cues.play(&REWIND);
        }
        if age == REPLAY_IMPACT {
            for (seat, rider) in
                Seat::filled(&round.riders).filter(|(_, rider)| rider.crashed_at == Some(round.ticks))
            {
                self.flair.particles.explode(round.arena.center(rider.mover.cell), 0.8, seat.color());
            }
            self.flair.shake.kick(4.0);
            cues.play(&SLOW_CRASH);
        }
    }

    /// The recorded moment to show at `age` into the replay, and the part of a tick since it.
    pub fn replayed(&self, age: f32) -> Option<(Moment, f32)> {
        let last = self.recording.len().checked_sub(1)? as f32;
        let tick = (last - (REPLAY_IMPACT as f32 - age) * SLOW_MOTION).clamp(0.0, last);
        Some((self.recording[tick as usize], tick.fract()))
    }

    pub fn verdict(&mut self, verdict: Verdict, cues: &mut Cues) {
        self.flair.particles.clear();
        cues.play(match verdict {
            Verdict::Cleared { extra_life: true } => &common::EXTRA_LIFE,
            Verdict::Won(_) | Verdict::Cleared { .. } => &common::ROUND_WON,
            Verdict::Drawn | Verdict::LifeLost => &common::ROUND_LOST,
        });
    }
}
