//! What hits what, and what comes of it. Every hit is found before any takes effect, so no seat
//! wins a tie.

use super::body::{Body, Kind, Ore, Size};
use super::event::Event;
use super::ship::{FULL_SHIELD, Prize, SHIELD_RADIUS, Ship, Shot, WEAPON_TICKS};
use super::world::{Blast, WELL_RADIUS, World};
use crate::kit::collide::{Field, Outline, earliest};
use crate::kit::{PerSeat, RngExt, Seat, Vec2, seconds};

pub const BLAST_SPEED: f32 = 3.5;
const EXPLOSION_REACH: f32 = 100.0;
/// For shooting a rival, before the multiplier. The leader is worth twice as much.
const BOUNTY: u32 = 500;
const SHIELD_PER_HIT: u32 = 70;
const PICKUP_REACH: f32 = 20.0;
const PRIZE_CHANCE: f64 = 0.025;

/// For each ship that dies in this tick, the rivals who shot it.
type Deaths = PerSeat<Option<PerSeat<bool>>>;

/// When in the last tick a shot that `flew` so far entered a thing that `moved` to `at`.
fn strike(
    field: Field,
    shot: &Shot,
    flew: Vec2,
    at: Vec2,
    moved: Vec2,
    radius: f32,
    outline: impl FnOnce() -> Outline,
) -> Option<f32> {
    let (now, motion) = (field.offset(at, shot.at), flew - moved);
    let is_close = (now - motion / 2.0).length_squared() <= (radius + motion.length() / 2.0).powi(2);
    is_close.then(|| outline().sweep_point(now - motion, motion))?
}

fn rams(field: Field, ship: &Ship, body: &Body) -> bool {
    let (now, motion) = (field.offset(body.at, ship.at), ship.velocity - body.moved);
    now.length() <= body.radius() + ship.shape.radius() + motion.length()
        && body.outline(0.0).sweep(&ship.outline(0.0), now - motion, motion)
}

impl World {
    pub(super) fn collide(&mut self) {
        self.grid.fill(self.bodies.iter().map(|body| (body.at, body.radius() + body.moved.abs())));
        let mut deaths = Deaths::default();
        self.land_shots(&mut deaths);
        for seat in Seat::ALL {
            self.ram(seat, &mut deaths);
        }
        self.spread_blasts(&mut deaths);
        self.take_pickups();
        self.break_bodies();
        let leading = Seat::ALL.map(|seat| self.roster.is_leading(seat));
        let multipliers = self.ships.each_ref().map(|ship| ship.as_ref().map_or(1, Ship::multiplier));
        for (victim, shooters) in Seat::filled(&deaths) {
            let at = self.ships[victim].as_ref().map_or(self.field.center(), |ship| ship.at);
            for seat in Seat::ALL.into_iter().filter(|&seat| shooters[seat]) {
                self.events.push(Event::ShotRival(seat));
                self.award(seat, at, BOUNTY * multipliers[seat] * if leading[victim] { 2 } else { 1 });
            }
            self.wreck(victim);
        }
    }

    fn land_shots(&mut self, deaths: &mut Deaths) {
        let (tempo, tuning) = (self.tempo(), self.tuning);
        self.shots.retain_mut(|shot| {
            // A new shot has come from the middle of its ship, so nothing is too close to hit.
            let own_reach = if shot.age == 0 { 1.5 } else { 1.0 };
            let flew = shot.velocity * if shot.owner.is_none() { tempo } else { own_reach };
            let mut is_spent = false;
            for seat in Seat::ALL.into_iter().filter(|&seat| {
                shot.owner.is_none_or(|owner| tuning.versus && self.roster.are_rivals(owner, seat))
            }) {
                let Some(ship) = self.ships[seat].as_mut().filter(|ship| ship.is_exposed()) else {
                    continue;
                };
                if ship.shielding && self.field.offset(ship.at, shot.at).length() < SHIELD_RADIUS {
                    ship.shield = ship.shield.saturating_sub(SHIELD_PER_HIT);
                    self.events.push(Event::Bounced(seat));
                    is_spent = true;
                }
                if !ship.shielding
                    && strike(self.field, shot, flew, ship.at, ship.velocity, ship.shape.radius(), || {
                        ship.outline(0.0)
                    })
                    .is_some()
                {
                    let shooters = deaths[seat].get_or_insert_default();
                    shot.owner.inspect(|&owner| shooters[owner] = true);
                    is_spent = true;
                }
            }
            if is_spent {
                return false;
            }
            // Only a Classic saucer's shots break rocks.
            let can_hit =
                |body: &Body| shot.owner.is_some() || (!tuning.arcade && matches!(body.kind, Kind::Rock(..)));
            let hits = self.grid.near(shot.at - flew / 2.0, flew.abs() / 2.0).filter_map(|index| {
                let body = Some(&self.bodies[index]).filter(|body| body.is_formed() && can_hit(body))?;
                Some((
                    strike(self.field, shot, flew, body.at, body.moved, body.radius(), || body.outline(0.0))?,
                    index,
                ))
            });
            let Some((_, index)) = earliest(hits) else { return true };
            let body = &mut self.bodies[index];
            body.hurt(if shot.lance { 3 } else { 1 });
            shot.owner.inspect(|&owner| body.hit_by[owner] = true);
            if body.health > 0 {
                self.events.push(Event::Dented(shot.at));
            }
            shot.lance && body.health == 0
        });
    }

    fn ram(&mut self, seat: Seat, deaths: &mut Deaths) {
        let Some(ship) = self.ships[seat].as_mut().filter(|ship| ship.is_exposed()) else {
            return;
        };
        if self.gravity > 0.9 && ship.at.distance(self.field.center()) < WELL_RADIUS && !ship.shielding {
            deaths[seat].get_or_insert_default();
        }
        for index in self.grid.near(ship.at, SHIELD_RADIUS + ship.velocity.abs()) {
            let body = &mut self.bodies[index];
            if !body.is_formed() {
                continue;
            }
            let away = self.field.offset(body.at, ship.at);
            let closing = (body.moved - ship.velocity).dot(away.normalize_or_zero());
            if ship.shielding && closing > 0.0 && away.length() < SHIELD_RADIUS + 0.85 * body.radius() {
                let bounce = away.normalize_or_zero() * (1.6 * closing + 0.5);
                ship.velocity = (ship.velocity + bounce).clamp_length_max(self.tuning.top_speed);
                ship.shield = ship.shield.saturating_sub(SHIELD_PER_HIT);
                self.events.push(Event::Bounced(seat));
            } else if !ship.shielding && rams(self.field, ship, body) {
                deaths[seat].get_or_insert_default();
            } else {
                continue;
            }
            body.hurt(1);
            body.hit_by[seat] = true;
        }
    }

    fn spread_blasts(&mut self, deaths: &mut Deaths) {
        self.blasts.retain_mut(|blast| {
            let rim = blast.radius..blast.radius + BLAST_SPEED;
            for index in self.grid.near(blast.at, Vec2::splat(rim.end)) {
                let body = &mut self.bodies[index];
                // What the blast has itself just split is spared.
                if body.age as f32 * BLAST_SPEED >= rim.end
                    && self.field.offset(blast.at, body.at - body.moved).length() >= rim.start
                    && self.field.offset(blast.at, body.at).length() < rim.end
                {
                    body.hurt(3);
                    body.hit_by = Seat::ALL.map(|seat| body.hit_by[seat] || blast.by[seat]);
                }
            }
            let is_exposed = |ship: &Ship| ship.is_exposed() && !ship.shielding;
            for (seat, ship) in
                Seat::filled(&self.ships).filter(|(_, ship)| is_exposed(ship) && rim.start < blast.deadly)
            {
                if self.field.offset(blast.at, ship.at).length() < rim.end {
                    deaths[seat].get_or_insert_default();
                }
            }
            blast.radius = rim.end;
            blast.radius < blast.reach
        });
    }

    fn take_pickups(&mut self) {
        for index in (0..self.pickups.len()).rev() {
            let pickup = self.pickups[index];
            let reaches = |ship: &Ship| {
                ship.is_flying()
                    && !ship.is_pod
                    && self.field.offset(ship.at, pickup.at).length() < PICKUP_REACH
            };
            let takers = self.ships.each_ref().map(|ship| ship.as_ref().is_some_and(reaches));
            if takers.contains(&true) {
                self.pickups.swap_remove(index);
                Seat::ALL
                    .into_iter()
                    .filter(|&seat| takers[seat])
                    .for_each(|seat| self.take(seat, pickup.prize));
            }
        }
    }

    fn take(&mut self, seat: Seat, prize: Prize) {
        let Some(ship) = &mut self.ships[seat] else { return };
        match prize {
            Prize::Spread | Prize::Rapid | Prize::Lance => ship.weapons[prize as usize] = WEAPON_TICKS,
            Prize::Shield => ship.shield = FULL_SHIELD,
            Prize::Nova => self.blasts.push(Blast {
                at: ship.at,
                radius: 0.0,
                reach: 175.0,
                by: Seat::ALL.map(|other| other == seat),
                deadly: 0.0,
            }),
            Prize::Slow => self.slow_ticks = seconds(6),
            Prize::Life => self.roster.add_life(seat),
        }
        self.events.push(Event::Took(seat, prize));
    }

    fn break_bodies(&mut self) {
        if let Some(core) =
            self.bodies.iter().find(|body| body.health == 0 && matches!(body.kind, Kind::Core(_))).cloned()
        {
            for body in self.bodies.iter_mut().filter(|body| !matches!(body.kind, Kind::Rock(..))) {
                body.health = 0;
                body.hit_by = core.hit_by;
            }
            self.shots.retain(|shot| shot.owner.is_some());
        }
        for index in (0..self.bodies.len()).rev() {
            if self.bodies[index].health == 0 {
                let body = self.bodies.swap_remove(index);
                self.pay_for(&body);
                self.leave_remains(&body);
            }
        }
    }

    fn pay_for(&mut self, body: &Body) {
        // A boss pays everyone who is there to see it fall.
        let is_core = matches!(body.kind, Kind::Core(_));
        for seat in Seat::ALL {
            if body.hit_by[seat] || (is_core && self.roster.is_in(seat)) {
                let multiplier = self.ships[seat].as_ref().map_or(1, Ship::multiplier);
                self.award(seat, body.at, body.kind.points() * multiplier);
            }
        }
    }

    fn leave_remains(&mut self, body: &Body) {
        let outline = body.outline(0.0);
        self.events.push(Event::Broke { kind: body.kind, at: body.at, velocity: body.moved, outline });
        body.split(self.pace, self.tuning, &mut self.dice, &mut self.bodies);
        let prizes = match body.kind {
            Kind::Rock(_, Ore::Explosive) => {
                let reach = EXPLOSION_REACH;
                self.blasts.push(Blast {
                    at: body.at,
                    radius: 0.0,
                    reach,
                    by: body.hit_by,
                    deadly: 0.35 * reach,
                });
                0
            }
            Kind::Saucer { .. } | Kind::Rock(Size::Giant, _) => 1,
            Kind::Core(_) => 1 + self.roster.count_in(),
            _ => usize::from(self.dice.random_bool(PRIZE_CHANCE / f64::from(self.crew()).sqrt())),
        };
        if self.tuning.arcade {
            (0..prizes).for_each(|_| self.drop_prize(body.at));
            self.drop_gems(body.at, body.kind.gems() + 2 * body.gems);
        }
    }
}
