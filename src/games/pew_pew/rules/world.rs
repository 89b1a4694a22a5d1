//! The rules of the field: everything moves, and then everything collides at once.

use rand::seq::SliceRandom;

use super::super::settings::{ENEMY_FIRE, LIVES};
use super::enemy::{Beam, Enemy, Formation, Shot};
use super::event::Event;
use super::kind::Kind;
use super::script::{Scenery, Squad};
use super::ship::{Missile, Pickup, Ship, home_row, room};
use super::squads::Squads;
use crate::kit::collide::Grid;
use crate::kit::{
    Control, Dice, Input, Mode, PerSeat, Rect, Roster, Seat, Setup, Stage, Twists, Vec2, angle_between,
    preallocated, vec2,
};

const POINTS_PER_LIFE: u32 = 400_000;
const BOMB_DAMAGE: u32 = 24;
/// How far the ground rolls in a tick.
pub const GROUND_SPEED: f32 = 0.6;
const BOMB_SAFE_TICKS: u32 = 80;

#[derive(Clone, Debug)]
pub struct World {
    pub arcade: bool,
    pub stage: Stage,
    pub roster: Roster,
    /// The field, with the strip above it that enemies fly in through.
    pub bounds: Rect,
    /// Where the field begins. Nothing fires or is hit above it.
    pub top: f32,
    pub endless_ships: bool,
    pub ships: PerSeat<Option<Ship>>,
    pub missiles: Vec<Missile>,
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    pub beams: Vec<Beam>,
    pub pickups: Vec<Pickup>,
    pub formation: Formation,
    pub squads: Squads,
    pub scenery: Scenery,
    /// How far the ground has rolled.
    pub scroll: f32,
    /// From the second loop on, enemies fire as they die.
    pub lap: u32,
    /// Between waves and bosses, chains do not wear.
    pub is_lull: bool,
    /// How hard the stage is, from 1.
    pub difficulty: f32,
    /// The owner's choice of how often enemies fire, around 1.
    pub fire_rate: f32,
    pub is_forgiving: bool,
    /// In a bonus stage nothing can hurt.
    pub harmless: bool,
    /// This tick's.
    pub events: Vec<Event>,
    pub twists: Twists,
    pub dice: Dice,
    pub(super) grid: Grid,
}

/// `from` turned toward `to`, by at most `angle`.
pub fn turned(from: Vec2, to: Vec2, angle: f32) -> Vec2 {
    Vec2::from_angle(angle_between(from, to).clamp(-angle, angle)).rotate(from)
}

impl World {
    pub fn new(setup: &Setup, mut dice: Dice) -> Self {
        let arcade = setup.mode == Mode::Arcade;
        let points_per_life = if arcade && !setup.is_versus() { POINTS_PER_LIFE } else { u32::MAX };
        let (stage, bounds) = (setup.stage(), setup.stage().area());
        let mut world = Self {
            arcade,
            roster: Roster::with_lives(setup.line_up(), setup.settings.number(&LIVES), points_per_life),
            bounds,
            top: stage.field().y,
            endless_ships: setup.is_versus(),
            ships: Default::default(),
            missiles: preallocated(),
            enemies: preallocated(),
            shots: preallocated(),
            beams: preallocated(),
            pickups: preallocated(),
            formation: Formation::new(bounds, stage.field().y, false),
            difficulty: 1.0,
            fire_rate: setup.settings.number(&ENEMY_FIRE) as f32 / 100.0,
            is_forgiving: false,
            harmless: false,
            events: preallocated(),
            twists: Twists::new(setup, &[], &mut dice),
            dice,
            stage,
            squads: Squads::new(),
            scenery: Scenery::Warp,
            scroll: 0.0,
            lap: 0,
            is_lull: false,
            grid: Grid::new(bounds.size()),
        };
        world.roster.seats().for_each(|seat| world.launch(seat));
        // The outer places score a little better, so they go by lot.
        let mut places: Vec<_> = world.flying().map(|(_, ship)| ship.at).collect();
        places.shuffle(&mut world.dice);
        world.ships.iter_mut().flatten().zip(places).for_each(|(ship, at)| ship.at = at);
        world
    }

    /// Gives a seat a new ship, in its place along the bottom.
    pub fn launch(&mut self, seat: Seat) {
        let players_in = self.roster.seats();
        let place = players_in.clone().filter(|&other| other < seat).count() as f32
            - (players_in.count() - 1) as f32 / 2.0;
        self.ships[seat] =
            Some(Ship::new(vec2(self.bounds.center().x + 84.0 * place, home_row(self.bounds)), 0));
    }

    pub fn flying(&self) -> impl Iterator<Item = (Seat, &Ship)> + Clone {
        Seat::filled(&self.ships).filter(|(_, ship)| ship.is_flying())
    }

    /// The ships that enemies go for.
    pub fn targets(&self) -> impl Iterator<Item = (Seat, &Ship)> + Clone {
        self.flying().filter(|(_, ship)| !ship.is_pod)
    }

    /// How many players the enemy's numbers are set for.
    pub fn crew(&self) -> u32 {
        self.roster.count_in().max(1) as u32
    }

    pub fn send(&mut self, squad: &'static Squad, flipped: bool) {
        self.squads.send(squad, self.crew(), flipped, self.stage, &mut self.dice);
    }

    /// Where the nearest ship is.
    pub fn nearest_ship(&self, from: Vec2) -> Option<Vec2> {
        self.targets()
            .map(|(_, ship)| ship.at)
            .min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
    }

    /// So many ticks between shots, at this difficulty.
    pub fn reload(&self, ticks: u32) -> u32 {
        ((ticks as f32 / self.difficulty / self.fire_rate) as u32).max(1)
    }

    /// The second half of a tick. The enemies have moved already.
    pub fn tick(&mut self, input: &Input) {
        self.move_fire();
        self.pickups.retain_mut(|pickup| {
            pickup.fall(
                room(self.stage),
                self.ships[pickup.owner].as_ref().map_or(pickup.at.x, |ship| ship.at.x),
            );
            pickup.at.y < self.bounds.h + 10.0
        });
        Seat::ALL.into_iter().for_each(|seat| self.pilot(seat, input));
        self.grid.fill(
            self.enemies.iter().map(|enemy| (enemy.at, enemy.kind.traits().size / 2.0 + enemy.moved.abs())),
        );
        self.land_missiles();
        let hit = Seat::ALL.map(|seat| self.is_hit(seat));
        if self.arcade {
            self.graze();
        }
        self.take_pickups();
        self.remove_dead();
        Seat::ALL.into_iter().filter(|&seat| hit[seat]).for_each(|seat| self.strike(seat));
    }

    fn pilot(&mut self, seat: Seat, input: &Input) {
        // A pod flies only beside someone who is still in.
        if self.roster.is_out(seat) {
            let home = vec2(self.bounds.center().x, home_row(self.bounds));
            let has_pod = self.arcade && !self.roster.is_beaten();
            self.ships[seat] = has_pod.then(|| self.ships[seat].take().unwrap_or_else(|| Ship::pod(home)));
        }
        let (Some(ship), controls) = (&mut self.ships[seat], &input.seats[seat]) else { return };
        if !ship.is_flying() {
            ship.away_ticks -= 1;
            return;
        }
        ship.safe_ticks = ship.safe_ticks.saturating_sub(1);
        ship.held_ticks = ship.held_ticks.saturating_sub(1);
        if !self.is_lull && !self.roster.is_far_behind(seat) {
            ship.wear_chain();
        }
        ship.fly(controls, self.arcade, room(self.stage));
        if ship.fire(seat, controls, self.arcade, &mut self.missiles) {
            self.events.push(Event::Fired(seat, ship.weapon));
        }
        // A press while the ship is safe already would only waste a bomb.
        if self.arcade
            && controls.pressed(Control::B)
            && ship.bombs > 0
            && ship.safe_ticks < BOMB_SAFE_TICKS / 2
        {
            self.drop_bomb(seat);
        }
    }

    pub(super) fn drop_bomb(&mut self, seat: Seat) {
        let Some(ship) = &mut self.ships[seat] else { return };
        ship.bombs -= 1;
        ship.safe_ticks = BOMB_SAFE_TICKS;
        self.events.push(Event::Bombed(seat));
        for enemy in self.enemies.iter_mut().filter(|enemy| self.stage.field().contains(enemy.at)) {
            enemy.health = enemy.health.saturating_sub(BOMB_DAMAGE);
            enemy.flash = 8;
            enemy.hit_by[seat] = true;
        }
        self.clear_shots();
    }

    pub fn clear_shots(&mut self) {
        self.events.extend(self.shots.drain(..).map(|shot| Event::Fizzled(shot.at)));
        self.beams.clear();
    }

    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| matches!(enemy.kind, Kind::Boss(_)))
    }
}
