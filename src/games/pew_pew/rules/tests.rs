//! The rules, the faults that other shooters ship with, and the script.

use super::super::bot::GunBot;
use super::boss::Fight;
use super::captor::TRACTOR_TICKS;
use super::enemy::{MARGIN, SLOT};
use super::kind::Build;
use super::script::SCRIPT;
use super::ship::{HIT_BOX, Prize, Ship};
use super::*;
use crate::kit::{Bot, Control, SeedableRng, Skill, Stage, seconds};
use crate::session::Referee;
use crate::session::testing::{P1, P2, people};

fn begun(mode: Mode, count: usize, seed: u64) -> Referee<PewPew> {
    let mut game = Referee::<PewPew>::started(&people(mode, count), seed);
    game.rules.world.ships.iter_mut().flatten().for_each(|ship| ship.safe_ticks = 0);
    game.rules.world.is_forgiving = false;
    game
}

/// With the first wave called off.
fn world(people: usize) -> World {
    let mut world = begun(Mode::Arcade, people, 1).rules.world;
    world.squads.call_off();
    world
}

fn ship(world: &mut World) -> &mut Ship {
    world.ships[P1].as_mut().unwrap()
}

fn hang(world: &mut World, kind: Kind, at: Vec2) {
    world.enemies.push(Enemy { health: 1, ..Enemy::new(kind, at, Flight::Formed) });
}

fn launch(world: &mut World, owner: Seat, at: Vec2, speed: f32) {
    world.missiles.push(Missile {
        owner,
        weapon: Weapon::Blaster,
        damage: 1,
        at,
        velocity: vec2(0.0, -speed),
    });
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
    let reach = (Kind::Drone.traits().size.x + 10.0) / 2.0;
    for (gap, score) in [(reach, 0), (reach - 0.25, 20)] {
        let mut world = world(1);
        hang(&mut world, Kind::Drone, vec2(100.0, 100.0));
        launch(&mut world, P1, vec2(100.0 + gap, 130.0), 9.0);
        run(&mut world, 20, &[]);
        assert_eq!((world.roster.scores[P1], world.missiles.len()), (score, 0));
    }
}

#[test]
fn what_is_left_of_a_heavy_missile_flies_on() {
    let mut world = world(1);
    [60.0, 140.0, 100.0].into_iter().for_each(|y| hang(&mut world, Kind::Drone, vec2(100.0, y)));
    launch(&mut world, P1, vec2(100.0, 200.0), 9.0);
    world.missiles[0].damage = 2;
    run(&mut world, 30, &[]);
    assert_eq!(world.enemies.iter().map(|enemy| enemy.at.y).collect::<Vec<_>>(), [60.0]);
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
    world.shots.push(Shot::new(mate - vec2(0.0, 99.0), Vec2::ZERO));
    run(&mut world, 30, &[]);
    assert_eq!(
        (world.roster.scores, world.roster.lives, world.shots.len()),
        ([20, 20, 0, 0], [3, 3, 0, 0], 1)
    );
}

#[test]
fn only_the_cockpit_can_be_hit_and_a_ship_dies_once() {
    for (aside, lives) in [((HIT_BOX.x + enemy::SHOT.x) / 2.0, 3), (0.0, 2)] {
        let mut world = world(1);
        let at = ship(&mut world).at + vec2(aside, -20.0);
        let shot = |speed| Shot::new(at, vec2(0.0, speed));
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
        assert!((480.0 - MARGIN - 1.0..=480.0 - MARGIN).contains(&reached), "{reached}");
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
    (2..4).for_each(|index| world.enemies[index].slot = Some(cell(2 + index as i32, 2)));
    world.formation.at = vec2(400.0, 100.0) - world.formation.pitch * vec2(4.0, 2.0);
    [40.0, 140.0, 400.0].into_iter().for_each(|x| launch(&mut world, P1, vec2(x, 110.0), 9.0));
    run(&mut world, 1, &[]);
    let count = |kind| world.enemies.iter().filter(|enemy| enemy.kind == kind).count();
    assert_eq!((world.roster.scores[P1], count(Kind::Mite), count(Kind::Drone)), (2 * 20 + 50, 3, 1));
}

#[test]
fn each_weapon_has_three_levels_and_a_death_costs_one() {
    for (weapon, volleys) in
        [(Weapon::Blaster, [2, 3, 4]), (Weapon::Fan, [3, 5, 7]), (Weapon::Seeker, [3, 4, 5])]
    {
        let fired = [1, 2, 3].map(|power| {
            let mut world = world(1);
            ship(&mut world).weapon = weapon;
            ship(&mut world).power = power;
            run(&mut world, 1, &[Control::A]);
            world.wreck(P1);
            assert_eq!(ship(&mut world).power, (power - 1).max(1));
            world.missiles.iter().map(|missile| missile.damage).sum::<u32>()
        });
        assert_eq!(fired, volleys);
    }
}

#[test]
fn a_pod_comes_back_with_a_team_mate_who_was_out_too() {
    let mut world = world(2);
    world.roster.lives = [0; 4];
    run(&mut world, 1, &[]);
    assert!(world.ships[P2].is_none());
    world.award(P1, Vec2::ZERO, 400_000);
    run(&mut world, 1, &[]);
    assert!(world.ships[P2].as_ref().is_some_and(|ship| ship.is_pod));
}

#[test]
fn a_bomb_clears_the_sky_and_a_pod_comes_back_by_its_own_prize_alone() {
    let mut world = world(2);
    (0..3).for_each(|_| world.wreck(P2));
    run(&mut world, seconds(2), &[]);
    let above = vec2(240.0, 100.0);
    hang(&mut world, Kind::Carrier, above);
    world.shots.push(Shot::new(above, Vec2::Y));
    run(&mut world, 2, &[Control::B]);
    assert_eq!((world.shots.len(), ship(&mut world).bombs, world.roster.is_out(P2)), (0, 1, true));
    let owners = |world: &World| world.pickups.iter().map(|pickup| pickup.owner).collect::<Vec<_>>();
    assert_eq!((owners(&world), world.pickups[1].prize), (vec![P1, P2], Prize::Revive));

    ship(&mut world).at = above;
    run(&mut world, 1, &[]);
    assert_eq!((owners(&world), ship(&mut world).power), (vec![P2], 2));
    world.ships[P2].as_mut().unwrap().at = above;
    run(&mut world, 1, &[]);
    assert_eq!((world.roster.lives[P2], world.targets().count()), (1, 2));
}

#[test]
fn on_the_first_stage_a_hit_costs_the_bombs_before_the_ship() {
    let mut world = Referee::<PewPew>::started(&people(Mode::Arcade, 1), 1).rules.world;
    let after = [0; 2].map(|_| {
        world.strike(P1);
        (world.roster.lives[P1], ship(&mut world).bombs)
    });
    assert_eq!(after, [(3, 0), (2, 2)]);
}

#[test]
fn a_near_miss_pays_once() {
    let mut world = world(1);
    let beside = ship(&mut world).at + vec2(10.0, -30.0);
    world.shots.push(Shot::new(beside, Vec2::Y));
    run(&mut world, 60, &[]);
    assert_eq!((world.roster.scores[P1], world.roster.lives[P1]), (20, 3));
}

#[test]
fn a_squad_makes_a_chain_only_if_none_of_it_escapes_and_a_longer_one_for_whoever_is_far_behind() {
    for (escapes, rival_score, chain) in [(false, 0, 2), (true, 0, 1), (false, 9000, 4)] {
        let mut world = world(2);
        world.roster.scores[P2] = rival_score;
        world.send(&SCRIPT.stages[0].reserves[0], false);
        let members: Vec<_> =
            (0..seconds(3)).flat_map(|_| world.squads.arrivals().collect::<Vec<_>>()).collect();
        members.iter().take(usize::from(escapes)).for_each(|enemy| world.squads.note_escape(enemy));
        world.enemies.extend(members.into_iter().map(|enemy| Enemy {
            health: 0,
            hit_by: [true, false, false, false],
            ..enemy
        }));
        world.remove_dead();
        assert_eq!(ship(&mut world).chain, chain);
    }
}

#[test]
fn a_captor_takes_a_spare_ship_and_shooting_it_down_doubles_the_next() {
    for (lives, is_taken) in [(3, true), (1, false)] {
        let mut world = world(1);
        world.roster.lives[P1] = lives;
        let above = ship(&mut world).at - vec2(0.0, 200.0);
        world.enemies.push(Enemy::new(Kind::Captor, above, Flight::Free));
        run(&mut world, TRACTOR_TICKS.start + 60, &[]);
        assert_eq!(world.roster.lives[P1], lives - u32::from(is_taken));
        world.enemies[0].health = 0;
        run(&mut world, seconds(2), &[]);
        world.missiles.clear();
        run(&mut world, 1, &[Control::A]);
        assert_eq!((world.roster.lives[P1], world.missiles.len()), (lives, if is_taken { 2 } else { 1 }));
    }
}

#[test]
fn four_meet_twice_as_many_enemies_and_no_tougher_ones() {
    let met = [1, 4].map(|crew| {
        let mut world = world(crew);
        world.send(&SCRIPT.stages[0].waves[0][0], false);
        (0..seconds(9))
            .flat_map(|_| world.squads.arrivals().map(|enemy| enemy.health).collect::<Vec<_>>())
            .collect::<Vec<_>>()
    });
    assert_eq!(met[1], met[0].repeat(2));
    assert_eq!(met[0].len(), 10);
}

#[test]
fn a_boss_that_is_left_alone_burns_out_after_26_seconds_of_each_phase() {
    let (mut world, plan) = (world(1), SCRIPT.stages[0].boss.as_ref().unwrap());
    world.harmless = true;
    let mut fight = Fight::begin(plan, &mut world);
    let ticks = (0..seconds(99)).position(|_| {
        run(&mut world, 1, &[]);
        !fight.tick(&mut world)
    });
    assert_eq!(ticks.map(|ticks| ticks / 60), Some(3 * 26));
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
            [boss.health, 4 * boss.health]
        );
    }
}

#[test]
fn every_squad_comes_into_view_on_every_stage() {
    let squads = SCRIPT.stages.iter().flat_map(|stage| stage.waves.iter().flatten().chain(&stage.reserves));
    for (squad, screen) in squads.flat_map(|squad| Stage::ALL.map(|screen| (squad, screen))) {
        let mut world =
            Referee::<PewPew>::started(&Setup { screen, ..people(Mode::Arcade, 4) }, 1).rules.world;
        world.send(squad, false);
        let is_seen = (0..seconds(15)).any(|_| {
            world.enemies.extend(world.squads.arrivals());
            world.move_enemies();
            world.enemies.iter().any(|enemy| screen.field().grown(-16.0).contains(enemy.at))
        });
        assert!(is_seen, "{squad:?} on {screen:?}");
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
        let shot = |x| Shot::new(vec2(4.0 * x as f32, world.top), Vec2::Y);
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
