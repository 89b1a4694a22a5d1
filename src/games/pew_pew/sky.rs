//! The rules of the field: everything moves, and then everything collides at once.

use rand::seq::SliceRandom;

use super::enemy::{Enemy, Formation, Kind};
use super::fire::{Beam, Shot};
use super::ship::{Missile, Pickup, Prize, Ship, Weapon};
use crate::kit::collide::Grid;
use crate::kit::picture::{STAGE, hud};
use crate::kit::{Control, Crew, Dice, Input, PerSeat, Seat, Vec2, angle_between, roomy};

/// The scores lie above this.
pub const TOP: f32 = hud::HEIGHT;
const BOMB_DAMAGE: u32 = 12;
const BOMB_SAFE_TICKS: u32 = 80;

/// What happened in a tick, for the show.
#[derive(Clone, Copy)]
pub enum Event {
    Fired(Seat, Weapon),
    Bombed(Seat),
    EnemyFired(Vec2),
    BeamWarned(f32),
    BeamFired(f32),
    Sighted(Vec2),
    Dived(Vec2),
    Hit { at: Vec2, shielded: bool },
    Killed { kind: Kind, at: Vec2 },
    Fizzled(Vec2),
    Scored { seat: Seat, at: Vec2, points: u32 },
    ExtraLife(Seat),
    Took(Seat, Prize),
    Wrecked(Seat, Vec2),
    Enraged(Vec2),
    Marched,
}

pub struct Sky {
    pub arcade: bool,
    pub crew: Crew,
    pub endless_ships: bool,
    pub ships: PerSeat<Option<Ship>>,
    pub missiles: Vec<Missile>,
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    pub beams: Vec<Beam>,
    pub pickups: Vec<Pickup>,
    pub formation: Formation,
    /// How hard the stage is, from 1.
    pub heat: f32,
    /// The owner's choice of how often enemies fire, around 1.
    pub trigger: f32,
    /// In a bonus stage nothing can hurt.
    pub harmless: bool,
    pub events: Vec<Event>,
    pub dice: Dice,
    pub(super) carriers_downed: u32,
    pub(super) grid: Grid,
}

/// `from` turned toward `to`, by at most `angle`.
pub fn turned(from: Vec2, to: Vec2, angle: f32) -> Vec2 {
    Vec2::from_angle(angle_between(from, to).clamp(-angle, angle)).rotate(from)
}

impl Sky {
    pub fn new(arcade: bool, crew: Crew, trigger: f32, dice: Dice) -> Self {
        let mut sky = Self {
            arcade,
            crew,
            endless_ships: false,
            ships: Default::default(),
            missiles: roomy(),
            enemies: roomy(),
            shots: roomy(),
            beams: roomy(),
            pickups: roomy(),
            formation: Formation::new(TOP, false),
            heat: 1.0,
            trigger,
            harmless: false,
            events: roomy(),
            dice,
            carriers_downed: 0,
            grid: Grid::new(STAGE.size()),
        };
        let players = sky.crew.players;
        Seat::filled(&players).for_each(|(seat, _)| sky.launch(seat));
        // The outer places score a little better, so they go by lot.
        let mut places: Vec<_> = sky.flying().map(|(_, ship)| ship.at).collect();
        places.shuffle(&mut sky.dice);
        sky.ships.iter_mut().flatten().zip(places).for_each(|(ship, at)| ship.at = at);
        sky
    }

    /// Gives a seat a new ship, in its place along the bottom.
    pub fn launch(&mut self, seat: Seat) {
        let crew = Seat::filled(&self.crew.players);
        let place =
            crew.clone().filter(|&(other, _)| other < seat).count() as f32 - (crew.count() - 1) as f32 / 2.0;
        self.ships[seat] = Some(Ship::new(STAGE.center().x + 84.0 * place, 0));
    }

    pub fn flying(&self) -> impl Iterator<Item = (Seat, &Ship)> + Clone {
        Seat::filled(&self.ships).filter(|(_, ship)| ship.is_flying())
    }

    /// Where the nearest ship is.
    pub fn quarry(&self, from: Vec2) -> Option<Vec2> {
        self.flying()
            .map(|(_, ship)| ship.at)
            .min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
    }

    /// So many ticks between shots, at this heat.
    pub fn reload(&self, ticks: u32) -> u32 {
        ((ticks as f32 / self.heat / self.trigger) as u32).max(1)
    }

    /// The second half of a tick. The enemies have moved already.
    pub fn tick(&mut self, input: &Input) {
        self.move_fire();
        self.pickups.retain_mut(|pickup| {
            pickup.fall();
            pickup.at.y < STAGE.h + 10.0
        });
        Seat::ALL.into_iter().for_each(|seat| self.pilot(seat, input));
        self.grid.fill(
            self.enemies.iter().map(|enemy| (enemy.at, enemy.kind.traits().size / 2.0 + enemy.moved.abs())),
        );
        self.land_missiles();
        let doomed = Seat::ALL.map(|seat| self.is_hit(seat));
        self.take_pickups();
        self.bury_enemies();
        Seat::ALL.into_iter().filter(|&seat| doomed[seat]).for_each(|seat| self.wreck(seat));
    }

    fn pilot(&mut self, seat: Seat, input: &Input) {
        let (Some(ship), controls) = (&mut self.ships[seat], &input.seats[seat]) else { return };
        if !ship.is_flying() {
            ship.away_ticks -= 1;
            return;
        }
        ship.safe_ticks = ship.safe_ticks.saturating_sub(1);
        ship.fly(controls, self.arcade);
        if ship.fire(seat, controls, self.arcade, &mut self.missiles) {
            self.events.push(Event::Fired(seat, ship.weapon));
        }
        // A press while the ship is safe already would only waste a bomb.
        if self.arcade
            && controls.pressed(Control::B)
            && ship.bombs > 0
            && ship.safe_ticks < BOMB_SAFE_TICKS / 2
        {
            (ship.bombs, ship.safe_ticks) = (ship.bombs - 1, BOMB_SAFE_TICKS);
            self.events.push(Event::Bombed(seat));
            for enemy in self.enemies.iter_mut().filter(|enemy| STAGE.contains(enemy.at)) {
                (enemy.health, enemy.flash, enemy.hit_by[seat]) =
                    (enemy.health.saturating_sub(BOMB_DAMAGE), 8, true);
            }
            self.cease_fire();
        }
    }

    pub fn cease_fire(&mut self) {
        self.events.extend(self.shots.drain(..).map(|shot| Event::Fizzled(shot.at)));
        self.beams.clear();
    }

    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| matches!(enemy.kind, Kind::Boss(_)))
    }
}
