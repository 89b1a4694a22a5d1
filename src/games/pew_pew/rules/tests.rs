//! The rules, the faults that other shooters ship with, and the script.

use super::super::bot::GunBot;
use super::boss::Fight;
use super::enemy::{MARGIN, SLOT};
use super::kind::Build;
use super::script::SCRIPT;
use super::ship::{HIT_BOX, MISSILE, Prize, Ship};
use super::*;
use crate::kit::{Bot, Control, FIELD, SeedableRng, Skill, seconds};
use crate::session::Referee;
use crate::session::testing::{P1, P2, people};

fn begun(mode: Mode, count: usize, seed: u64) -> Referee<PewPew> {
    let mut game = Referee::<PewPew>::started(&people(mode, count), seed);
    game.rules.world.ships.iter_mut().flatten().for_each(|ship| ship.safe_ticks = 0);
    game
}

fn world(people: usize) -> World {
    begun(Mode::Arcade, people, 1).rules.world
}

fn ship(world: &mut World) -> &mut Ship {
    world.ships[P1].as_mut().unwrap()
}

fn hang(world: &mut World, kind: Kind, at: Vec2) {
    world.enemies.push(Enemy::new(kind, at, Flight::Formed));
}

fn launch(world: &mut World, owner: Seat, at: Vec2, speed: f32) {
    world.missiles.push(Missile { owner, weapon: Weapon::Blaster, at, velocity: vec2(0.0, -speed) });
}

fn run(world: &mut World, ticks: u32, held: &[Control]) {
    let mut input = Input::default();
    held.iter().for_each(|&control| input.seats[P1].press(control));
    for _ in 0..ticks {
        world.move_enemies();
        world.tick(&input);
    }
}

#[test]
fn boxes_that_merely_touch_do_not_collide() {
    let reach = (Kind::Drone.traits().size.x + MISSILE.x) / 2.0;
    for (gap, score) in [(reach, 0), (reach - 0.25, 50)] {
        let mut world = world(1);
        hang(&mut world, Kind::Drone, vec2(100.0, 100.0));
        launch(&mut world, P1, vec2(100.0 + gap, 130.0), 9.0);
        run(&mut world, 20, &[]);
        assert_eq!((world.roster.scores[P1], world.missiles.len()), (score, 0));
    }
}

#[test]
fn a_fast_missile_is_spent_on_the_first_enemy_in_its_way() {
    let mut world = world(1);
    [60.0, 140.0, 100.0].into_iter().for_each(|y| hang(&mut world, Kind::Drone, vec2(100.0, y)));
    launch(&mut world, P1, vec2(100.0, 200.0), 160.0);
    run(&mut world, 1, &[]);
    assert_eq!(
        (world.enemies.iter().map(|enemy| enemy.at.y).collect::<Vec<_>>(), world.missiles.len()),
        (vec![60.0, 100.0], 0)
    );
}

#[test]
fn missiles_pass_through_missiles_shots_and_team_mates_and_a_shared_kill_pays_both() {
    let mut world = world(2);
    let mate = world.ships[P2].as_ref().unwrap().at;
    hang(&mut world, Kind::Drone, mate - vec2(0.0, 200.0));
    [P1, P2].into_iter().for_each(|seat| launch(&mut world, seat, mate + vec2(0.0, 20.0), 9.0));
    world.shots.push(Shot { at: mate - vec2(0.0, 99.0), velocity: Vec2::ZERO, age: 0, fuse: None });
    run(&mut world, 30, &[]);
    assert_eq!(
        (world.roster.scores, world.roster.lives, world.shots.len()),
        ([50, 50, 0, 0], [3, 3, 0, 0], 1)
    );
}

#[test]
fn only_the_cockpit_can_be_hit_and_a_ship_dies_once() {
    for (aside, lives) in [((HIT_BOX.x + enemy::SHOT.x) / 2.0, 3), (0.0, 2)] {
        let mut world = world(1);
        let at = ship(&mut world).at + vec2(aside, -20.0);
        let shot = |speed| Shot { at, velocity: vec2(0.0, speed), age: 0, fuse: None };
        world.shots.extend([40.0, 3.0, 0.5].map(shot));
        run(&mut world, seconds(3), &[]);
        assert_eq!(world.roster.lives[P1], lives);
    }
}

#[test]
fn a_formation_turns_at_its_outermost_living_column() {
    for last_column in [4, 0] {
        let mut game = begun(Mode::Classic, 1, 1);
        game.rules.world.formation.way = 1.0;
        game.rules.world.enemies.retain(|enemy| enemy.slot.is_some_and(|slot| slot.x <= last_column));
        while game.rules.world.formation.way > 0.0 {
            ship(&mut game.rules.world).safe_ticks = 9;
            game.wait(1);
        }
        let reached = game.rules.world.formation.at.x + SLOT.x * last_column as f32;
        assert!((FIELD.w - MARGIN - 1.0..=FIELD.w - MARGIN).contains(&reached), "{reached}");
    }
}

#[test]
fn a_formation_makes_one_move_a_tick_either_sideways_or_down() {
    let (mut game, mut moves) = (begun(Mode::Classic, 1, 1), Vec::new());
    for _ in 0..seconds(20) {
        ship(&mut game.rules.world).safe_ticks = 9;
        let before = game.rules.world.formation.at;
        game.wait(1);
        moves.push(((game.rules.world.formation.at - before).abs() * 100.0).round().to_array());
    }
    moves.dedup();
    assert_eq!(moves, [[35.0, 0.0], [0.0, 1200.0], [35.0, 0.0], [0.0, 1200.0], [35.0, 0.0]]);
}

#[test]
fn a_ship_under_its_chin_cannot_silence_a_boss() {
    let mut world = world(1);
    let chin = ship(&mut world).at - vec2(0.0, 30.0);
    world.ring(chin, 0.0, 8, 1.0);
    assert_eq!(world.shots.len(), 0);
    hang(&mut world, Kind::Boss(Build::Eye), chin);
    world.ring(chin, 0.0, 8, 1.0);
    assert_eq!(world.shots.len(), 8);
}

#[test]
fn classic_has_one_gun_and_waves_that_quicken() {
    let (mut game, mut input) = (begun(Mode::Classic, 1, 1), Input::default());
    [Control::A, Control::B, Control::Up].into_iter().for_each(|control| input.seats[P1].press(control));
    let paces = [0; 3].map(|_| {
        while game.rules.world.enemies.is_empty() {
            game.step(&input);
            assert!(game.rules.world.missiles.len() <= 2);
        }
        let before = game.rules.world.formation.at.x;
        game.step(&input);
        assert!(game.rules.world.enemies.drain(..).count() >= 49);
        (game.rules.world.formation.at.x - before).abs()
    });
    assert!(paces[0] < paces[1] && paces[1] < paces[2] && ship(&mut game.rules.world).at.y == 328.0);
}

#[test]
fn a_diver_pays_double_a_jelly_splits_and_a_warden_shields() {
    let mut world = world(1);
    for (kind, x) in [(Kind::Drone, 40.0), (Kind::Jelly, 140.0), (Kind::Drone, 400.0), (Kind::Warden, 430.0)]
    {
        hang(&mut world, kind, vec2(x, 100.0));
    }
    world.enemies[0].begin(Flight::Diving);
    [40.0, 140.0, 140.0, 140.0, 140.0, 400.0]
        .into_iter()
        .for_each(|x| launch(&mut world, P1, vec2(x, 110.0), 9.0));
    run(&mut world, 1, &[]);
    let count = |kind| world.enemies.iter().filter(|enemy| enemy.kind == kind).count();
    assert_eq!((world.roster.scores[P1], count(Kind::Mite), count(Kind::Drone)), (100 + 120, 3, 1));
}

#[test]
fn each_weapon_has_three_levels_and_a_death_costs_one() {
    for (weapon, volleys) in
        [(Weapon::Blaster, [1, 2, 3]), (Weapon::Fan, [3, 5, 7]), (Weapon::Seeker, [2, 3, 4])]
    {
        let fired = [1, 2, 3].map(|power| {
            let mut world = world(1);
            ship(&mut world).weapon = weapon;
            ship(&mut world).power = power;
            run(&mut world, 1, &[Control::A]);
            world.wreck(P1);
            assert_eq!(ship(&mut world).power, (power - 1).max(1));
            world.missiles.len()
        });
        assert_eq!(fired, volleys);
    }
}

#[test]
fn a_bomb_clears_the_sky_and_a_carrier_brings_a_team_mate_back() {
    let mut world = world(2);
    (0..3).for_each(|_| world.wreck(P2));
    let above = ship(&mut world).at - vec2(0.0, 60.0);
    hang(&mut world, Kind::Carrier, above);
    world.shots.push(Shot { at: above, velocity: Vec2::Y, age: 0, fuse: None });
    run(&mut world, 2, &[Control::B]);
    assert_eq!((world.shots.len(), ship(&mut world).bombs, world.roster.is_out(P2)), (0, 1, true));
    ship(&mut world).at = world.pickups.iter().find(|pickup| pickup.prize == Prize::Revive).unwrap().at;
    run(&mut world, 1, &[]);
    assert_eq!((world.roster.lives[P2], world.flying().count()), (1, 2));
}

#[test]
fn five_stages_have_their_own_scenery_and_bosses_that_grow_with_the_team() {
    let stages: Vec<_> =
        SCRIPT.stages.iter().filter_map(|stage| Some((stage.scenery, stage.boss.as_ref()?))).collect();
    assert!(stages.len() == 5 && SCRIPT.stages.len() > 5);
    for (index, &(scenery, boss)) in stages.iter().enumerate() {
        assert!(boss.phases.len() >= 3);
        assert!(stages[..index].iter().all(|(other, rival)| *other != scenery && rival.build != boss.build));
        assert_eq!(
            [1, 4].map(|players| Fight::begin(boss, &mut world(players)).full_health),
            [boss.health, boss.health * 13 / 4]
        );
    }
}

#[test]
fn every_squad_has_a_path_and_a_place_of_its_own() {
    for wave in SCRIPT.stages.iter().flat_map(|stage| &stage.waves) {
        let mut slots: Vec<_> = wave
            .iter()
            .flat_map(|squad| campaign::members(squad, 4, false, FIELD.w))
            .filter_map(|(_, enemy)| enemy.slot)
            .map(|slot| slot.to_array())
            .collect();
        let count = slots.len();
        slots.sort_unstable();
        slots.dedup();
        assert!(slots.len() == count && slots.iter().all(|[column, _]| (-7..7).contains(column)));
    }
}

/// Whether a champion that may not fire or bomb lives through `ticks` of what `attack` does.
fn is_dodged(difficulty: f32, ticks: u32, mut set_up: impl FnMut(&mut World) -> Option<Fight>) -> bool {
    (0..3).any(|seed| {
        let mut game = begun(Mode::Arcade, 1, seed);
        let mut bot = GunBot::new(P1, Skill::Champion, Dice::seed_from_u64(seed));
        game.rules.world.difficulty = difficulty;
        let mut fight = set_up(&mut game.rules.world);
        for _ in 0..ticks {
            let (mut input, wanted) = (Input::default(), bot.play(&game.rules));
            Control::ALL[..4]
                .iter()
                .filter(|&&control| wanted.held(control))
                .for_each(|&control| input.seats[P1].hold(control));
            game.rules.world.move_enemies();
            fight.as_mut().map(|fight| fight.tick(&mut game.rules.world));
            game.rules.world.tick(&input);
        }
        game.rules.world.roster.lives[P1] == 3
    })
}

#[test]
fn every_boss_pattern_can_be_dodged_on_both_loops() {
    let bosses = SCRIPT.stages.iter().filter_map(|stage| stage.boss.as_ref());
    for ((boss, number), lap) in bosses.zip(1..).flat_map(|boss| [(boss, 0), (boss, 1)]) {
        for phase in 0..boss.phases.len() as u32 {
            let dodged = is_dodged(campaign::difficulty(number, lap), seconds(25), |world| {
                let fight = Fight::begin(boss, world);
                world.enemies.last_mut()?.health -= (boss.health * phase).div_ceil(boss.phases.len() as u32);
                Some(fight)
            });
            assert!(dodged, "{}, phase {phase}, loop {lap}", boss.name);
        }
    }
    let hopeless = |world: &mut World| {
        let shot = |x| Shot { at: vec2(4.0 * x as f32, world.top), velocity: Vec2::Y, age: 0, fuse: None };
        world.shots.extend((0..120).map(shot));
        None
    };
    assert!(!is_dodged(1.0, seconds(8), hopeless), "the check cannot fail");
}

#[test]
fn a_champion_finishes_both_loops() {
    let mut game = begun(Mode::Arcade, 1, 1);
    let mut bot = GunBot::new(P1, Skill::Champion, Dice::seed_from_u64(1));
    while game.status().outcome.is_none() {
        let mut input = Input::default();
        input.seats[P1] = bot.play(&game.rules);
        game.step(&input);
    }
    assert!(game.rules.is_won() && matches!(game.rules.course, Course::Arcade(Campaign { lap: 1, .. })));
}
