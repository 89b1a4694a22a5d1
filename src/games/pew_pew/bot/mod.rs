//! Bots. Each picks a place to be, and tries every short move there against what is flying at it.

use super::rules::PewPew;
use super::rules::enemy::{BEAM_TICKS, Enemy, SHOT};
use super::rules::kind::Kind;
use super::rules::ship::{HIT_BOX, SPEED, Ship, home_row, room};
use super::rules::world::World;
use crate::kit::collide::sweep_box;
use crate::kit::{
    Bot, Control, Controls, Dice, Dir, Rect, Reflexes, RngExt, Seat, Skill, Vec2, preallocated, vec2,
};

/// How a skill plays. Times are in ticks.
struct Style {
    /// Between one look round and the next.
    glance: u32,
    /// Before it notices a new shot.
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
    bomb_chance: f64,
    is_daring: bool,
}

#[rustfmt::skip]
const STYLES: [Style; 4] = [
    Style { glance: 28, notice: 24, foresight: 16.0, attention: 1, blur: 14.0, lead: 0.0, bomb_chance: 0.0, is_daring: false },
    Style { glance: 20, notice: 14, foresight: 21.0, attention: 2, blur: 9.5, lead: 0.5, bomb_chance: 0.1, is_daring: false },
    Style { glance: 14, notice: 6, foresight: 28.0, attention: 4, blur: 5.5, lead: 0.9, bomb_chance: 0.3, is_daring: true },
    Style { glance: 2, notice: 0, foresight: 48.0, attention: 40, blur: 0.0, lead: 1.0, bomb_chance: 1.0, is_daring: true },
];
/// It would rather miss everything by this much.
const MARGIN_WANTED: f32 = 7.0;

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
        let style = &STYLES[skill as usize];
        let reflexes = Reflexes::new(skill, style.glance);
        Self { seat, style, dice, dangers: preallocated(), plan: Move::default(), reflexes }
    }

    fn play(&mut self, game: &PewPew) -> Controls {
        let (world, mut controls) = (&game.world, Controls::default());
        let Some(ship) = world.ships[self.seat].as_ref().filter(|ship| ship.is_flying()) else {
            self.reflexes.startle();
            return controls;
        };
        let due = self.reflexes.tick(&mut self.dice);
        if due.look {
            self.look(world, ship);
        }
        if due.act {
            self.plan = self.choose(world, ship);
            if self
                .first_hit(ship, self.plan, 0.0)
                .is_some_and(|ticks| ticks <= self.reflexes.until_act as f32 + 3.0)
                && ship.safe_ticks < 4
                && self.dice.random_bool(self.style.bomb_chance)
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
        let reach = if world.arcade { world.bounds.w } else { 12.0 + 2.0 * self.style.blur };
        if world.enemies.iter().any(|enemy| (self.meeting(enemy, ship) - ship.at.x).abs() < reach) {
            controls.hold(Control::A);
        }
        controls
    }
}

impl GunBot {
    fn look(&mut self, world: &World, ship: &Ship) {
        let style = self.style;
        let shots = world
            .shots
            .iter()
            .filter(|shot| shot.age >= style.notice)
            .map(|shot| Danger { area: Rect::around(shot.at, SHOT), velocity: shot.velocity });
        // Enemies turn, so they are given a wider berth.
        let enemies = world
            .enemies
            .iter()
            .filter(|enemy| enemy.kind.is_solid())
            .map(|enemy| Danger { area: enemy.area().grown(2.0), velocity: enemy.moved });
        // A beam is taken for something that falls on the ship just as it fires.
        let beams = world.beams.iter().filter(|beam| beam.age >= style.notice).map(|beam| {
            let gap = 2.0 * (BEAM_TICKS[0] as f32 - beam.age as f32 - 20.0);
            let h = if gap > 0.0 { 600.0 } else { 1200.0 };
            Danger { area: Rect { y: ship.at.y - gap - 600.0, h, ..beam.area }, velocity: vec2(0.0, 2.0) }
        });
        let sights = world.enemies.iter().filter_map(|enemy| {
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
            distance(danger) < (SPEED * 0.6 + danger.velocity.length()) * style.foresight
                && !world.harmless
                && !ship.is_pod
        };
        self.dangers.clear();
        // Each is taken to carry straight on until the bot can react.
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

    fn goal(&self, world: &World, ship: &Ship) -> Vec2 {
        let is_mine = |at: Vec2| world.nearest_ship(at) == Some(ship.at);
        let prizes = world.pickups.iter().filter(|pickup| pickup.owner == self.seat).map(|pickup| pickup.at);
        let prizes = prizes.filter(|at| at.y > 0.6 * world.bounds.h);
        if let Some(prize) = prizes.max_by(|a, b| a.y.total_cmp(&b.y)) {
            return prize + vec2(0.0, 8.0);
        }
        // The better bots give up a ship on purpose, to win it back as a twin.
        let beams =
            world.enemies.iter().filter_map(Enemy::tractor).map(|beam| vec2(beam.center().x, ship.at.y));
        if let Some(beam) =
            beams.filter(|&at| is_mine(at)).find(|_| self.style.is_daring && world.can_be_taken(self.seat))
        {
            return beam;
        }
        let cost = |enemy: &&Enemy| {
            let worth = match enemy.kind {
                _ if enemy.captive.is_some() => 300.0,
                Kind::Carrier => 200.0,
                Kind::Boss(_) | Kind::Warden | Kind::Gunship | Kind::Mine => 70.0,
                _ => 0.0,
            };
            // Team-mates spread out, and in Classic the lowest rank matters most.
            let share = if is_mine(vec2(enemy.at.x, ship.at.y)) { 0.0 } else { 60.0 };
            (self.meeting(enemy, ship) - ship.at.x).abs() - worth + share
                - if world.arcade { 0.0 } else { enemy.at.y }
        };
        let is_open = |enemy: &&Enemy| {
            !enemy.shielded
                && (world.top..ship.at.y - 30.0).contains(&enemy.at.y)
                && world.bounds.contains(enemy.at)
        };
        let target = world.enemies.iter().filter(is_open).min_by(|a, b| cost(a).total_cmp(&cost(b)));
        let place = Seat::filled(&world.ships).filter(|(_, mate)| mate.at.x < ship.at.x).count() as f32
            - (world.roster.count_in() as f32 - 1.0) / 2.0;
        let x = target.map_or(world.bounds.center().x + 84.0 * place, |enemy| {
            self.meeting(enemy, ship) + place * (enemy.area().w - 14.0).max(0.0) / 3.0
        });
        vec2(x, if world.arcade { home_row(world.bounds) - 26.0 } else { home_row(world.bounds) })
    }

    /// Ticks until a move first comes within `margin` of a danger.
    fn first_hit(&self, ship: &Ship, plan: Move, margin: f32) -> Option<f32> {
        let cockpit = Rect::around(ship.at, HIT_BOX).grown(margin);
        let rest = self.style.foresight - plan.ticks;
        let hit = |danger: &Danger| {
            let moving = (plan.way * SPEED - danger.velocity) * plan.ticks;
            let at_rest = || sweep_box(cockpit.moved(moving), -danger.velocity * rest, danger.area);
            let later = || Some(plan.ticks + rest * at_rest()?);
            sweep_box(cockpit, moving, danger.area).map(|share| share * plan.ticks).or_else(later)
        };
        self.dangers.iter().filter_map(hit).reduce(f32::min)
    }

    fn choose(&self, world: &World, ship: &Ship) -> Move {
        let (goal, foresight) = (self.goal(world, ship), self.style.foresight);
        let ways = (0..9)
            .map(|way| vec2((way % 3 - 1) as f32, (way / 3 - 1) as f32))
            .filter(|way| *way != Vec2::ZERO && (world.arcade || way.y == 0.0));
        let moves =
            ways.flat_map(|way| [2.0, 5.0, 10.0, 20.0].map(|ticks| Move { way: way.normalize(), ticks }));
        let end = |plan: &Move| ship.at + plan.way * SPEED * plan.ticks;
        let spacing = if world.arcade { 36.0 } else { 24.0 };
        let mut best = (f32::MAX, Move::default());
        for plan in [Move::default()]
            .into_iter()
            .chain(moves)
            .filter(|plan| room(world.stage).grown(0.1).contains(end(plan)))
        {
            // A move must gain a little, or the ship would jitter.
            let effort = ((end(&plan) - goal) * vec2(1.0, 0.6)).length()
                + if plan.ticks > 0.0 && plan.way != self.plan.way { 3.0 } else { 0.0 };
            let mates = world.flying().filter(|&(seat, _)| seat != self.seat);
            let effort = effort
                + mates.map(|(_, mate)| 2.0 * (spacing - mate.at.distance(end(&plan))).max(0.0)).sum::<f32>();
            if effort < best.0 {
                let risk = |margin: f32, weight: f32| {
                    self.first_hit(ship, plan, margin).map_or(0.0, |ticks| weight * (1.2 - ticks / foresight))
                };
                let close = risk(MARGIN_WANTED, 110.0);
                let cost = effort + close + if close > 0.0 { risk(1.0, 2000.0) } else { 0.0 };
                if cost < best.0 {
                    best = (cost, plan);
                }
            }
        }
        best.1
    }
}
