//! Bots. Each picks a place to be, and tries every short move there against what is flying at it.

use super::PewPew;
use super::enemy::{Enemy, Kind};
use super::fire::{BEAM_TICKS, SHOT};
use super::ship::{HIT_BOX, HOME_ROW, ROOM, SPEED, Ship};
use super::sky::{Sky, TOP};
use crate::kit::board::Dir;
use crate::kit::collide::sweep_box;
use crate::kit::picture::{Rect, STAGE};
use crate::kit::{Bot, Control, Controls, Dice, Reflexes, RngExt, Seat, Skill, Vec2, roomy, vec2};

/// A skill's habits. Times are in ticks.
struct Style {
    /// Between one look round and the next.
    glance: u32,
    /// Before a new shot catches its eye.
    notice: u32,
    /// How far ahead it sees trouble coming.
    foresight: f32,
    /// How many of the nearest dangers it can keep in mind.
    attention: usize,
    /// By how many pixels it may misjudge where each one is.
    blur: f32,
    /// The share of a target's motion that it allows for.
    lead: f32,
    /// How often it thinks of its bombs when there is no way out.
    nerve: f64,
}

const STYLES: [Style; 4] = [
    Style { glance: 28, notice: 24, foresight: 16.0, attention: 1, blur: 14.0, lead: 0.0, nerve: 0.0 },
    Style { glance: 20, notice: 14, foresight: 21.0, attention: 2, blur: 9.5, lead: 0.5, nerve: 0.1 },
    Style { glance: 11, notice: 0, foresight: 32.0, attention: 8, blur: 4.0, lead: 0.9, nerve: 0.3 },
    Style { glance: 2, notice: 0, foresight: 48.0, attention: 40, blur: 0.0, lead: 1.0, nerve: 1.0 },
];
/// It would rather miss everything by this much.
const ELBOW_ROOM: f32 = 7.0;

#[derive(Clone, Copy)]
struct Danger {
    area: Rect,
    velocity: Vec2,
}

/// A move: so many ticks in one direction, and then standing still.
#[derive(Clone, Copy, Default)]
struct Move {
    way: Vec2,
    ticks: f32,
}

pub struct GunBot {
    seat: Seat,
    style: &'static Style,
    dice: Dice,
    dangers: Vec<Danger>,
    plan: Move,
    reflexes: Reflexes,
}

impl Bot<PewPew> for GunBot {
    fn new(seat: Seat, skill: Skill, dice: Dice) -> Self {
        Self {
            seat,
            style: &STYLES[skill as usize],
            dice,
            dangers: roomy(),
            plan: Move::default(),
            reflexes: Reflexes::new(skill, STYLES[skill as usize].glance),
        }
    }

    fn play(&mut self, game: &PewPew) -> Controls {
        let (sky, mut controls) = (&game.sky, Controls::default());
        let Some(ship) =
            sky.ships[self.seat].as_ref().filter(|ship| ship.is_flying() && game.countdown.is_over())
        else {
            self.reflexes.startle();
            return controls;
        };
        let due = self.reflexes.tick(&mut self.dice);
        if due.look {
            self.look(sky, ship);
        }
        if due.act {
            self.plan = self.choose(sky, ship);
            if self
                .first_hit(ship, self.plan, 0.0)
                .is_some_and(|ticks| ticks <= self.reflexes.until_act as f32 + 3.0)
                && ship.safe_ticks < 4
                && self.dice.random_bool(self.style.nerve)
            {
                controls.tap(Control::B);
            }
        }

        if self.plan.ticks >= 1.0 {
            self.plan.ticks -= 1.0;
            Dir::ALL
                .into_iter()
                .filter(|dir| dir.vector().dot(self.plan.way) > 0.1)
                .for_each(|dir| controls.hold(dir.into()));
        }
        // With only two missiles in the air, each has to count.
        let reach = if sky.arcade { STAGE.w } else { 12.0 + 2.0 * self.style.blur };
        if sky.enemies.iter().any(|enemy| (self.meeting(enemy, ship) - ship.at.x).abs() < reach) {
            controls.hold(Control::A);
        }
        controls
    }
}

impl GunBot {
    fn look(&mut self, sky: &Sky, ship: &Ship) {
        let style = self.style;
        let shots = sky
            .shots
            .iter()
            .filter(|shot| shot.age >= style.notice)
            .map(|shot| Danger { area: Rect::around(shot.at, SHOT), velocity: shot.velocity });
        // Enemies turn, so they are given a wider berth.
        let enemies = sky
            .enemies
            .iter()
            .filter(|enemy| enemy.kind != Kind::Carrier)
            .map(|enemy| Danger { area: enemy.area().grown(2.0), velocity: enemy.moved });
        // A beam is taken for something that falls on the ship just as it fires.
        let beams = sky.beams.iter().filter(|beam| beam.age >= style.notice).map(|beam| {
            let gap = 2.0 * (BEAM_TICKS[0] as f32 - beam.age as f32 - 20.0);
            Danger {
                area: Rect {
                    y: ship.at.y - gap - 600.0,
                    h: if gap > 0.0 { 600.0 } else { 1200.0 },
                    ..beam.area()
                },
                velocity: vec2(0.0, 2.0),
            }
        });
        let sights = sky.enemies.iter().filter_map(|enemy| {
            let way = enemy.sights?;
            Some(Danger {
                area: Rect::around(enemy.at + way * ((ship.at - enemy.at).dot(way) - 40.0), 2.0 * SHOT),
                velocity: 2.0 * way,
            })
        });
        let distance = |danger: &Danger| {
            (ship.at - ship.at.clamp(danger.area.corner(), danger.area.corner() + danger.area.size()))
                .length()
        };
        let matters = |danger: &Danger| {
            distance(danger) < (SPEED * 0.6 + danger.velocity.length()) * style.foresight && !sky.harmless
        };
        self.dangers.clear();
        // Each is taken to carry straight on until the bot's hand can answer.
        let lag = self.reflexes.reaction() as f32;
        let expected = |danger: Danger| Danger { area: danger.area.moved(danger.velocity * lag), ..danger };
        self.dangers.extend(shots.chain(enemies).chain(beams).chain(sights).map(expected).filter(matters));
        let soon = |danger: &Danger| {
            distance(&Danger { area: danger.area.moved(danger.velocity * 12.0), ..*danger })
        };
        self.dangers.sort_unstable_by(|a, b| soon(a).total_cmp(&soon(b)));
        self.dangers.truncate(style.attention);
        for danger in &mut self.dangers {
            danger.area = danger.area.moved(
                vec2(self.dice.random_range(-1.0..1.0), self.dice.random_range(-1.0..1.0)) * style.blur,
            );
        }
    }

    /// Where across the field a missile fired now would meet an enemy.
    fn meeting(&self, enemy: &Enemy, ship: &Ship) -> f32 {
        enemy.at.x + enemy.moved.x * self.style.lead * (ship.at.y - enemy.at.y).max(0.0) / 9.0
    }

    fn goal(&self, sky: &Sky, ship: &Ship) -> Vec2 {
        let is_mine = |at: Vec2| sky.quarry(at) == Some(ship.at);
        let prizes = sky.pickups.iter().map(|pickup| pickup.at).filter(|&at| at.y > 170.0 && is_mine(at));
        if let Some(prize) = prizes.max_by(|a, b| a.y.total_cmp(&b.y)) {
            return prize + vec2(0.0, 8.0);
        }
        let cost = |enemy: &&Enemy| {
            let worth = match enemy.kind {
                Kind::Carrier if sky.arcade => 200.0,
                Kind::Boss(_) | Kind::Warden if sky.arcade => 70.0,
                _ => 0.0,
            };
            // Team-mates spread out, and in Classic the lowest rank matters most.
            let share = if is_mine(vec2(enemy.at.x, ship.at.y)) { 0.0 } else { 60.0 };
            (self.meeting(enemy, ship) - ship.at.x).abs() - worth + share
                - if sky.arcade { 0.0 } else { enemy.at.y }
        };
        let is_open = |enemy: &&Enemy| {
            !enemy.shielded && (TOP..ship.at.y - 30.0).contains(&enemy.at.y) && STAGE.contains(enemy.at)
        };
        let target = sky.enemies.iter().filter(is_open).min_by(|a, b| cost(a).total_cmp(&cost(b)));
        let place = Seat::filled(&sky.ships).filter(|(_, mate)| mate.at.x < ship.at.x).count() as f32
            - (sky.crew.strength() as f32 - 1.0) / 2.0;
        let x = target.map_or(STAGE.center().x + 84.0 * place, |enemy| {
            self.meeting(enemy, ship) + place * (enemy.area().w - 14.0).max(0.0) / 3.0
        });
        vec2(x, if sky.arcade { HOME_ROW - 26.0 } else { HOME_ROW })
    }

    /// Ticks until a move first comes within `margin` of a danger.
    fn first_hit(&self, ship: &Ship, plan: Move, margin: f32) -> Option<f32> {
        let (cockpit, rest) =
            (Rect::around(ship.at, HIT_BOX).grown(margin), self.style.foresight - plan.ticks);
        let hit = |danger: &Danger| {
            let moving = (plan.way * SPEED - danger.velocity) * plan.ticks;
            let later = || {
                Some(
                    plan.ticks
                        + rest * sweep_box(cockpit.moved(moving), -danger.velocity * rest, danger.area)?,
                )
            };
            sweep_box(cockpit, moving, danger.area).map(|share| share * plan.ticks).or_else(later)
        };
        self.dangers.iter().filter_map(hit).reduce(f32::min)
    }

    fn choose(&self, sky: &Sky, ship: &Ship) -> Move {
        let (goal, foresight) = (self.goal(sky, ship), self.style.foresight);
        let ways = (0..9)
            .map(|way| vec2((way % 3 - 1) as f32, (way / 3 - 1) as f32))
            .filter(|way| *way != Vec2::ZERO && (sky.arcade || way.y == 0.0));
        let moves =
            ways.flat_map(|way| [2.0, 5.0, 10.0, 20.0].map(|ticks| Move { way: way.normalize(), ticks }));
        let end = |plan: &Move| ship.at + plan.way * SPEED * plan.ticks;
        let mut best = (f32::MAX, Move::default());
        for plan in
            [Move::default()].into_iter().chain(moves).filter(|plan| ROOM.grown(0.1).contains(end(plan)))
        {
            // A move must gain a little, or it would fidget.
            let effort = ((end(&plan) - goal) * vec2(1.0, 0.6)).length()
                + if plan.ticks > 0.0 && plan.way != self.plan.way { 3.0 } else { 0.0 };
            let mates = sky.flying().filter(|&(seat, _)| seat != self.seat);
            let effort = effort
                + mates.map(|(_, mate)| 2.0 * (24.0 - mate.at.distance(end(&plan))).max(0.0)).sum::<f32>();
            if effort < best.0 {
                let risk = |margin: f32, weight: f32| {
                    self.first_hit(ship, plan, margin).map_or(0.0, |ticks| weight * (1.2 - ticks / foresight))
                };
                let close = risk(ELBOW_ROOM, 110.0);
                let cost = effort + close + if close > 0.0 { risk(1.0, 2000.0) } else { 0.0 };
                if cost < best.0 {
                    best = (cost, plan);
                }
            }
        }
        best.1
    }
}
