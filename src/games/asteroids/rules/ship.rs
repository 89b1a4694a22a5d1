//! A player's ship, its shots, and the prizes that arm it.

use std::f32::consts::TAU;

use super::super::settings::Tuning;
use super::body::outline;
use crate::kit::collide::Outline;
use crate::kit::{Control, Controls, Seat, TICKS_PER_SECOND, Vec2, seconds};

pub const TURN: f32 = 264.0 / 360.0 * TAU / TICKS_PER_SECOND as f32;
pub const FULL_SHIELD: u32 = 1000;
pub const SHIELD_RADIUS: f32 = 16.0;
pub const WEAPON_TICKS: u32 = seconds(14);
pub const GEMS_PER_MULTIPLIER: u32 = 4;
pub const HIGHEST_MULTIPLIER: u32 = 25;
/// A ship that has taken no gem for this long starts to lose them.
pub const GEM_GRACE_TICKS: u32 = seconds(4);
const SHIELD_DRAIN: u32 = 4;
const CLASSIC_SHOTS: usize = 4;
const SAFE_TICKS: u32 = seconds(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Spread,
    Rapid,
    /// Shots go through whatever they break, and hit three times as hard.
    Lance,
    Shield,
    Nova,
    Slow,
    Life,
}

impl Prize {
    pub const ALL: [Prize; 7] =
        [Prize::Spread, Prize::Rapid, Prize::Lance, Prize::Shield, Prize::Nova, Prize::Slow, Prize::Life];
    pub const WEAPONS: [Prize; 3] = [Prize::Spread, Prize::Rapid, Prize::Lance];

    pub fn name(self) -> &'static str {
        ["spread", "rapid", "lance", "shield", "nova", "slow", "life"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Flying,
    Hyperspace {
        ticks_left: u32,
    },
    /// Blown up, or new. It waits these ticks, and then for a clear place.
    Waiting {
        ticks_left: u32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// `None` for an enemy's.
    pub owner: Option<Seat>,
    pub at: Vec2,
    pub velocity: Vec2,
    pub age: u32,
    pub ticks_left: u32,
    pub lance: bool,
}

#[derive(Clone, Debug)]
pub struct Ship {
    pub state: State,
    pub at: Vec2,
    pub velocity: Vec2,
    pub angle: f32,
    pub turned: f32,
    pub shape: Outline,
    pub thrusting: bool,
    pub shield: u32,
    pub shielding: bool,
    /// Nothing can touch an Arcade ship that has just arrived.
    pub safe_ticks: u32,
    /// Since it arrived.
    pub age: u32,
    /// The ticks left of each of [`Prize::WEAPONS`].
    pub weapons: [u32; 3],
    pub gems: u32,
    pub ticks_since_gem: u32,
    /// All that is left to a player who is out. Nothing can touch it, and enough gems buy a ship back.
    pub is_pod: bool,
    pub reload_ticks: u32,
}

impl Shot {
    pub fn hostile(at: Vec2, velocity: Vec2, ticks_left: u32) -> Self {
        Self { owner: None, at, velocity, age: 0, ticks_left, lance: false }
    }
}

impl Ship {
    pub fn waiting(ticks_left: u32, tuning: Tuning) -> Self {
        const HULL: [(f32, f32); 5] = [(8.0, 0.0), (-6.0, 5.2), (-3.6, 2.0), (-3.6, -2.0), (-6.0, -5.2)];
        Self {
            state: State::Waiting { ticks_left },
            at: Vec2::ZERO,
            velocity: Vec2::ZERO,
            angle: 0.0,
            turned: 0.0,
            shape: outline(&HULL, tuning.scale),
            thrusting: false,
            shield: FULL_SHIELD,
            shielding: false,
            safe_ticks: if tuning.arcade { SAFE_TICKS } else { 0 },
            age: 0,
            weapons: [0; 3],
            gems: 0,
            ticks_since_gem: 0,
            is_pod: false,
            reload_ticks: 0,
        }
    }

    pub fn is_flying(&self) -> bool {
        self.state == State::Flying
    }

    pub fn forward(&self) -> Vec2 {
        Vec2::from_angle(self.angle)
    }

    pub fn outline(&self, ticks: f32) -> Outline {
        self.shape.facing(Vec2::from_angle(self.angle + self.turned * ticks))
    }

    pub fn multiplier(&self) -> u32 {
        if self.is_pod { 1 } else { (1 + self.gems / GEMS_PER_MULTIPLIER).min(HIGHEST_MULTIPLIER) }
    }

    /// Whether anything can touch it.
    pub fn is_exposed(&self) -> bool {
        self.is_flying() && self.safe_ticks == 0 && !self.is_pod
    }

    fn has(&self, weapon: Prize) -> bool {
        self.weapons[weapon as usize] > 0
    }

    pub fn steer(&mut self, controls: &Controls) {
        self.turned = TURN * controls.sideways();
        self.angle = (self.angle + self.turned).rem_euclid(TAU);
    }

    pub fn fly(&mut self, controls: &Controls, tuning: Tuning) {
        self.steer(controls);
        self.thrusting = controls.held(Control::Up);
        self.velocity = match self.thrusting {
            true => (self.velocity + self.forward() * tuning.thrust).clamp_length_max(tuning.top_speed),
            false => self.velocity * (1.0 - tuning.drag),
        };
        self.shielding = tuning.arcade && controls.held(Control::B) && self.shield > 0;
        self.shield = self.shield.saturating_sub(SHIELD_DRAIN * u32::from(self.shielding));
        self.age = self.age.saturating_add(1);
        self.ticks_since_gem = self.ticks_since_gem.saturating_add(1);
        if !self.is_pod && self.ticks_since_gem > GEM_GRACE_TICKS && self.ticks_since_gem.is_multiple_of(20) {
            self.gems = self.gems.saturating_sub(1);
        }
        for ticks in self.weapons.iter_mut().chain([&mut self.safe_ticks, &mut self.reload_ticks]) {
            *ticks = ticks.saturating_sub(1);
        }
    }

    /// Says whether it fired. Classic takes a press for each shot, and Arcade also fires while held.
    pub fn fire(&mut self, seat: Seat, controls: &Controls, tuning: Tuning, shots: &mut Vec<Shot>) -> bool {
        let reload = if self.is_pod {
            20
        } else if self.has(Prize::Rapid) {
            5
        } else {
            8
        };
        let fires = match tuning.arcade {
            true => {
                controls.held(Control::A)
                    && self.reload_ticks <= if controls.pressed(Control::A) { reload / 4 } else { 0 }
            }
            false => {
                controls.pressed(Control::A)
                    && shots.iter().filter(|shot| shot.owner == Some(seat)).count() < CLASSIC_SHOTS
            }
        };
        if fires {
            self.reload_ticks = reload;
            let angles: &[f32] = if self.has(Prize::Spread) { &[-0.2, 0.0, 0.2] } else { &[0.0] };
            shots.extend(angles.iter().map(|angle| Shot {
                owner: Some(seat),
                at: self.at + self.forward() * self.shape.radius(),
                velocity: self.velocity + Vec2::from_angle(self.angle + angle) * tuning.shot_speed,
                age: 0,
                ticks_left: tuning.shot_ticks,
                lance: self.has(Prize::Lance),
            }));
        }
        fires
    }
}
