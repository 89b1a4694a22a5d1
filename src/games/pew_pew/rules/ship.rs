//! A player's ship, its weapons, and the prizes that improve them.

use crate::kit::{Control, Controls, Dir, Rect, Seat, Stage, Vec2, seconds, vec2};

pub const SPEED: f32 = 2.5;
/// Only the cockpit can be hit.
pub const HIT_BOX: Vec2 = vec2(4.0, 4.0);
/// Where a twin flies, from its ship.
pub const TWIN: Vec2 = vec2(25.0, 4.0);
pub const LONGEST_CHAIN: u32 = 9;
/// A chain loses a link when this runs out, which is sooner the longer it is. Near misses win some back.
pub const CHAIN_TICKS: u32 = seconds(15);
pub const FULL_POWER: u32 = 3;
pub const MOST_BOMBS: u32 = 5;
const FRESH_BOMBS: u32 = 2;
/// Between the waves of a fan, for each level of power.
pub const FAN_ANGLE: f32 = 0.09;
const CLASSIC_MISSILES: usize = 2;
const WEAPON_CYCLE_TICKS: u32 = 110;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weapon {
    Blaster,
    Fan,
    Seeker,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    /// It also raises the power by one.
    Weapon(Weapon),
    Bomb,
    /// Turns a pod back into a ship.
    Revive,
}

impl Prize {
    pub const ALL: [Prize; 5] = [
        Prize::Weapon(Weapon::Blaster),
        Prize::Weapon(Weapon::Fan),
        Prize::Weapon(Weapon::Seeker),
        Prize::Bomb,
        Prize::Revive,
    ];

    pub fn index(self) -> usize {
        match self {
            Prize::Weapon(weapon) => weapon as usize,
            Prize::Bomb => 3,
            Prize::Revive => 4,
        }
    }

    pub fn name(self) -> &'static str {
        ["blaster", "fan", "seeker", "bomb", "revive"][self.index()]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    /// Nobody else can take it.
    pub owner: Seat,
    pub prize: Prize,
    pub at: Vec2,
    pub velocity: Vec2,
    pub age: u32,
}

impl Pickup {
    /// A weapon changes as it falls, so that a player can wait for the one they want. It drifts their way.
    pub fn fall(&mut self, room: Rect, owner_x: f32) {
        self.age += 1;
        self.velocity = self.velocity.lerp(vec2((0.02 * (owner_x - self.at.x)).clamp(-1.0, 1.0), 0.9), 0.03);
        self.at =
            vec2((self.at.x + self.velocity.x).clamp(room.x, room.right()), self.at.y + self.velocity.y);
        if matches!(self.prize, Prize::Weapon(_)) && self.age.is_multiple_of(WEAPON_CYCLE_TICKS) {
            self.prize = Prize::ALL[(self.prize.index() + 1) % 3];
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Missile {
    pub owner: Seat,
    pub weapon: Weapon,
    /// What is left of it after a kill flies on.
    pub damage: u32,
    pub at: Vec2,
    pub velocity: Vec2,
}

impl Missile {
    pub fn size(&self, arcade: bool) -> Vec2 {
        if arcade { vec2(4.0 + 6.0 * self.damage as f32, 14.0) } else { vec2(4.0, 10.0) }
    }
}

#[derive(Clone, Debug)]
pub struct Ship {
    pub at: Vec2,
    pub moved: Vec2,
    /// From -1, leaning left, to 1.
    pub bank: f32,
    pub weapon: Weapon,
    pub power: u32,
    pub bombs: u32,
    /// It is not on the field until these have run out.
    pub away_ticks: u32,
    pub safe_ticks: u32,
    pub reload_ticks: u32,
    /// What its points are multiplied by, and the ticks until that drops.
    pub chain: u32,
    pub chain_ticks: u32,
    pub has_twin: bool,
    /// All that is left to a player who is out. It cannot be hurt, soaks up shots and has one weak gun.
    pub is_pod: bool,
    /// For how long a captor's beam has had it.
    pub held_ticks: u32,
}

/// Where ships can fly.
pub fn room(stage: Stage) -> Rect {
    let field = stage.field();
    Rect::new(10.0, field.y + 40.0, field.w - 20.0, field.h - 54.0)
}

pub fn home_row(bounds: Rect) -> f32 {
    bounds.h - 32.0
}

/// Where a stick takes a ship in one tick. In Classic it keeps to its row.
pub fn stride(controls: &Controls, arcade: bool) -> Vec2 {
    let held = Dir::ALL.into_iter().filter(|&dir| controls.held(dir.into()) && (arcade || dir.step().y == 0));
    held.map(Dir::vector).sum::<Vec2>().normalize_or_zero() * SPEED
}

impl Ship {
    pub fn new(at: Vec2, away_ticks: u32) -> Self {
        Self {
            at,
            moved: Vec2::ZERO,
            bank: 0.0,
            weapon: Weapon::Blaster,
            power: 1,
            bombs: FRESH_BOMBS,
            away_ticks,
            safe_ticks: seconds(2) + 30,
            reload_ticks: 0,
            chain: 1,
            chain_ticks: 0,
            has_twin: false,
            is_pod: false,
            held_ticks: 0,
        }
    }

    /// What follows it once it has been hit: the same weapon, a step weaker.
    pub fn successor(&self, home_row: f32) -> Self {
        let fresh = Self::new(vec2(self.at.x, home_row), 80);
        Self {
            weapon: self.weapon,
            power: (self.power - 1).max(1),
            bombs: self.bombs.max(FRESH_BOMBS),
            ..fresh
        }
    }

    pub fn pod(at: Vec2) -> Self {
        Self { is_pod: true, bombs: 0, safe_ticks: 0, ..Self::new(at, 80) }
    }

    pub fn wear_chain(&mut self) {
        self.chain_ticks = self.chain_ticks.saturating_sub(self.chain);
        if self.chain_ticks == 0 && self.chain > 1 {
            self.chain -= 1;
            self.chain_ticks = CHAIN_TICKS / 2;
        }
    }

    pub fn is_flying(&self) -> bool {
        self.away_ticks == 0
    }

    pub fn fly(&mut self, controls: &Controls, arcade: bool, room: Rect) {
        let to = (self.at + stride(controls, arcade)).clamp(room.corner(), room.corner() + room.size());
        self.moved = to - self.at;
        self.at = to;
        self.bank += (self.moved.x / SPEED - self.bank) * 0.3;
    }

    /// Says whether it fired.
    pub fn fire(
        &mut self,
        owner: Seat,
        controls: &Controls,
        arcade: bool,
        missiles: &mut Vec<Missile>,
    ) -> bool {
        self.reload_ticks = self.reload_ticks.saturating_sub(1);
        let has_room =
            || arcade || missiles.iter().filter(|missile| missile.owner == owner).count() < CLASSIC_MISSILES;
        if !controls.held(Control::A) || self.reload_ticks > 0 || !has_room() {
            return false;
        }
        let mut launch = |weapon, damage: u32, x: f32, angle: f32, speed: f32| {
            let velocity = Vec2::from_angle(angle).rotate(Vec2::NEG_Y) * speed;
            for gun in [self.at].into_iter().chain(self.has_twin.then_some(self.at + TWIN)) {
                missiles.push(Missile { owner, weapon, damage, at: gun + vec2(x, -6.0), velocity });
            }
        };
        let abreast = |count: u32| (0..count).map(move |place| place as f32 - (count - 1) as f32 / 2.0);
        self.reload_ticks = match self.weapon {
            _ if !arcade || self.is_pod => {
                launch(Weapon::Blaster, 1, 0.0, 0.0, 9.0);
                14
            }
            Weapon::Blaster => {
                launch(Weapon::Blaster, 1 + self.power, 0.0, 0.0, 9.0);
                9
            }
            Weapon::Fan => {
                let damages = [[1, 1, 1], [2, 1, 2], [2, 3, 2]][self.power as usize - 1];
                for (place, damage) in abreast(3).zip(damages) {
                    launch(Weapon::Fan, damage, 8.0 * place, FAN_ANGLE * self.power as f32 * place, 8.5);
                }
                14
            }
            Weapon::Seeker => {
                launch(Weapon::Blaster, 2, 0.0, 0.0, 9.0);
                abreast(self.power)
                    .for_each(|place| launch(Weapon::Seeker, 1, 14.0 * place, 0.7 * place, 5.0));
                15
            }
        };
        true
    }
}
