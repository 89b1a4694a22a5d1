//! The 1979 table, the faults that other Asteroids ship with, and Arcade's additions.

use super::super::view::AsteroidsView;
use super::body::{Boss, Kind, outline};
use super::ship::{FULL_SHIELD, Prize, State};
use super::world::Pickup;
use super::*;
use crate::kit::picture::{Draw, Frame, palette};
use crate::kit::settings::{Settings, VERSUS, Value};
use crate::kit::{Control, Mode, Rect, SeedableRng, Stage, Vec2, seconds};
use crate::session::Referee;
use crate::session::testing::{P1, P2, Viewer, people};

const FIELD: Rect = Stage::Standard.field();
const SIZE: Vec2 = vec2(FIELD.w, FIELD.h);
const MIDDLE: Vec2 = vec2(FIELD.w / 2.0, FIELD.h / 2.0);

type Game = Referee<Asteroids>;

fn begun_with(mode: Mode, count: usize, settings: Settings, seed: u64) -> Game {
    Game::started(&Setup { settings, ..people(mode, count) }, seed)
}

fn begun(mode: Mode, people: usize) -> Game {
    begun_with(mode, people, Settings::default(), 1)
}

/// A field with nothing in it but ships that can be hurt.
fn empty(mut game: Game) -> World {
    game.rules.world.bodies.clear();
    game.rules.world.pickups.clear();
    game.rules.world.ships.iter_mut().flatten().for_each(|ship| ship.safe_ticks = 0);
    game.rules.world
}

fn add(world: &mut World, size: Size, ore: Ore, at: Vec2) {
    world.bodies.push(Body::rock(size, ore, at, Vec2::ZERO, world.tuning, &mut world.dice));
}

fn shoot(world: &mut World, seat: Seat, at: Vec2, velocity: Vec2) {
    world.shots.push(Shot { owner: Some(seat), age: 1, ..Shot::hostile(at, velocity, 1) });
}

fn run(world: &mut World, ticks: u32, held: &[Control]) {
    let mut input = Input::default();
    held.iter().for_each(|&control| input.seats[P1].press(control));
    (0..ticks).for_each(|_| world.tick(&input));
}

fn ship(world: &mut World) -> &mut Ship {
    world.ships[P1].as_mut().unwrap()
}

#[test]
fn rocks_split_in_two_twice_and_pay_20_50_and_100() {
    let (mut world, mut paid) = (empty(begun(Mode::Classic, 1)), Vec::new());
    add(&mut world, Size::Large, Ore::Plain, vec2(60.0, 60.0));
    while let Some(rock) = world.bodies.last_mut() {
        rock.at = vec2(60.0, 200.0);
        rock.velocity = Vec2::ZERO;
        let before = world.roster.scores[P1];
        shoot(&mut world, P1, vec2(60.0, 200.0), Vec2::X);
        run(&mut world, 1, &[]);
        world.bodies.iter_mut().for_each(|rock| rock.at = vec2(60.0, 60.0));
        paid.push(world.roster.scores[P1] - before);
    }
    assert_eq!(paid, [20, 50, 100, 100, 50, 100, 100]);
}

#[test]
fn saucers_pay_200_and_990_and_every_10000_is_a_ship() {
    let mut world = empty(begun(Mode::Classic, 1));
    world.roster.scores[P1] = 9_000;
    for (small, score, ships) in [(false, 9_200, 3), (true, 10_190, 4)] {
        world.bodies.push(Body::saucer(small, vec2(60.0, 60.0), 1.0, world.tuning));
        shoot(&mut world, P1, vec2(60.0, 60.0), Vec2::X);
        run(&mut world, 1, &[]);
        assert_eq!((world.roster.scores[P1], world.roster.lives[P1]), (score, ships));
    }
}

#[test]
fn waves_have_4_6_8_10_and_then_11_large_rocks() {
    let mut game = begun(Mode::Classic, 1);
    let counts = [0; 6].map(|_| {
        while game.rules.world.bodies.is_empty() {
            game.wait(1);
        }
        let rocks =
            game.rules.world.bodies.drain(..).filter(|body| body.kind == Kind::Rock(Size::Large, Ore::Plain));
        rocks.count()
    });
    assert_eq!(counts, [4, 6, 8, 10, 11, 11]);
}

#[test]
fn the_ship_turns_264_degrees_a_second_and_has_four_shots_of_72_frames() {
    let mut world = empty(begun(Mode::Classic, 1));
    ship(&mut world).angle = 0.0;
    run(&mut world, seconds(1), &[Control::Right]);
    assert!((ship(&mut world).angle.to_degrees() - 264.0).abs() < 0.01);
    run(&mut world, 10, &[Control::A]);
    assert_eq!(world.shots.len(), 4);
    let ticks = 9
        + (0..)
            .take_while(|_| {
                run(&mut world, 1, &[]);
                world.shots.len() == 4
            })
            .count();
    assert_eq!((ticks as f32 / 60.0 * 62.5).round(), 72.0);
}

#[test]
fn three_large_saucers_come_first_and_small_ones_aim() {
    let mut dice = Dice::seed_from_u64(1);
    let mut small_ones = |seen, score| (0..200).filter(|_| saucers::is_small(seen, score, &mut dice)).count();
    assert_eq!([small_ones(0, 0), small_ones(2, 29_000), small_ones(3, 30_000)], [0, 0, 200]);
    assert!((1..200).contains(&small_ones(3, 5_000)));
    let mut widest = |small, score| {
        let errors =
            (0..2000).map(|_| saucers::aim(small, Some(Vec2::Y), score, &mut dice).angle_to(Vec2::Y).abs());
        (errors.fold(0.0, f32::max).to_degrees() * 2.0).round() / 2.0
    };
    assert_eq!([widest(false, 40_000), widest(true, 34_990), widest(true, 35_000)], [180.0, 22.5, 11.0]);
}

#[test]
fn hyperspace_lands_anywhere_and_sometimes_kills() {
    let (mut places, mut deaths) = (Vec::new(), 0);
    for seed in 0..240 {
        let mut world = empty(begun_with(Mode::Classic, 1, Settings::default(), seed));
        run(&mut world, 1, &[Control::B]);
        assert_eq!(world.flying().count(), 0);
        run(&mut world, 50, &[]);
        places.extend(world.flying().map(|(_, ship)| (ship.at / SIZE * 4.0).as_ivec2().to_array()));
        deaths += 3 - world.roster.lives[P1];
    }
    places.sort_unstable();
    places.dedup();
    assert!(places.len() == 16 && (25..55).contains(&deaths), "{deaths} deaths");
}

#[test]
fn the_heartbeat_alternates_and_quickens_over_41_seconds() {
    let (mut game, mut beats) = (begun(Mode::Classic, 1), Vec::new());
    game.rules.world.roster.lives[P1] = 99;
    for ticks in 0..seconds(44) {
        ship(&mut game.rules.world).state = State::Hyperspace { ticks_left: 9 };
        for event in game.step(&Input::default()) {
            if let Event::Beat(tone) = event {
                beats.push((ticks, tone));
            }
        }
    }
    assert!(beats.array_windows().all(|[a, b]| a.1 != b.1));
    let gap_at =
        |second| beats.windows(2).find(|pair| pair[0].0 >= seconds(second)).map(|pair| pair[1].0 - pair[0].0);
    assert_eq!([0, 20, 41].map(gap_at), [Some(50), Some(31), Some(11)]);
    assert!((super::super::INFO.tune)(Mode::Classic).is_none());
}

#[test]
fn a_fast_shot_cannot_skip_a_small_rock_nor_a_fast_rock_a_shot() {
    for (shot, rock) in [(vec2(60.0, 0.0), Vec2::ZERO), (Vec2::ZERO, vec2(-60.0, 0.0))] {
        let mut world = empty(begun(Mode::Classic, 1));
        add(&mut world, Size::Small, Ore::Plain, vec2(100.0, 60.0));
        world.bodies[0].velocity = rock;
        shoot(&mut world, P1, vec2(70.0, 60.0), shot);
        run(&mut world, 1, &[]);
        assert_eq!(world.roster.scores[P1], 100);
    }
}

#[test]
fn a_rock_across_a_corner_is_drawn_and_hit_in_all_four() {
    for corner in Seat::ALL.map(|seat| 2.0 + seat.corner() * (SIZE - 4.0)) {
        let mut game = begun(Mode::Classic, 1);
        game.rules.world.bodies.clear();
        add(&mut game.rules.world, Size::Large, Ore::Plain, vec2(1.0, 1.0));
        let mut frame = Frame::of(Stage::Standard);
        Viewer::<_, AsteroidsView>::new(&game).draw(&game, None, &mut frame);
        let is_rock = |draw: &&Draw| matches!(draw, Draw::Line { from, color, .. } if from.distance(corner + FIELD.corner()) < 25.0 && *color == palette::MIST.lighter(0.4));
        assert_eq!(frame.scene_draws().iter().filter(is_rock).count(), 12);
        shoot(&mut game.rules.world, P1, corner, Vec2::ZERO);
        run(&mut game.rules.world, 1, &[]);
        assert_eq!(game.rules.world.roster.scores[P1], 20);
    }
}

#[test]
fn the_closing_edge_of_an_outline_stops_a_shot() {
    let mut world = empty(begun(Mode::Classic, 1));
    let square = outline(&[(9.0, -9.0), (9.0, 9.0), (-9.0, 9.0), (-9.0, -9.0)], 1.0);
    world.bodies.push(Body::new(Kind::Comet, vec2(100.0, 60.0), Vec2::ZERO, square, 1));
    shoot(&mut world, P1, vec2(100.0, 49.0), vec2(0.0, 4.0));
    run(&mut world, 1, &[]);
    assert!(world.bodies.is_empty());
}

#[test]
fn a_ship_dies_once_and_comes_back_only_where_it_is_clear() {
    let mut world = empty(begun(Mode::Classic, 1));
    (0..3).for_each(|_| add(&mut world, Size::Large, Ore::Plain, MIDDLE));
    world.shots.push(Shot::hostile(MIDDLE, Vec2::ZERO, 9));
    run(&mut world, 1, &[]);
    world.bodies.clear();
    for (column, row) in (0..8).flat_map(|column| (0..6).map(move |row| (column, row))) {
        add(&mut world, Size::Large, Ore::Plain, vec2(column as f32, row as f32) * 60.0);
    }
    run(&mut world, seconds(10), &[]);
    assert_eq!((world.roster.lives[P1], world.flying().count()), (2, 0));
    world.bodies.retain(|rock| rock.at.x > 200.0);
    run(&mut world, seconds(5), &[]);
    assert!(world.roster.lives[P1] == 2 && ship(&mut world).is_flying() && ship(&mut world).at.x < 200.0);
}

#[test]
fn two_shots_in_one_tick_both_score_and_only_rivals_hurt_each_other() {
    for versus in [false, true] {
        let mut settings = Settings::default();
        settings.set(&VERSUS, Value::Flag(versus));
        let mut world = empty(begun_with(Mode::Arcade, 2, settings, 1));
        add(&mut world, Size::Small, Ore::Plain, vec2(20.0, 20.0));
        for (seat, rival) in [(P1, P2), (P2, P1)] {
            let rival = world.ships[rival].as_ref().unwrap().at;
            [vec2(20.0, 20.0), rival].into_iter().for_each(|at| shoot(&mut world, seat, at, Vec2::X));
        }
        run(&mut world, 1, &[]);
        let (score, flying) = if versus { (600, 0) } else { (100, 2) };
        assert_eq!((world.roster.scores, world.flying().count()), ([score, score, 0, 0], flying));
    }
}

#[test]
fn the_shield_turns_a_rock_aside_and_wears_out() {
    let mut world = empty(begun(Mode::Arcade, 1));
    add(&mut world, Size::Large, Ore::Armoured, MIDDLE + vec2(60.0, 0.0));
    world.bodies[0].velocity = vec2(-1.0, 0.0);
    run(&mut world, 60, &[Control::B]);
    assert!(
        world.roster.lives[P1] == 3
            && ship(&mut world).velocity.x < 0.0
            && ship(&mut world).shield < FULL_SHIELD - 240
    );
    world.bodies.clear();
    run(&mut world, seconds(4), &[Control::B]);
    assert!(!ship(&mut world).shielding);
}

#[test]
fn armour_takes_five_hits_and_a_blast_pays_for_its_neighbours() {
    let mut world = empty(begun(Mode::Arcade, 1));
    add(&mut world, Size::Large, Ore::Armoured, vec2(400.0, 300.0));
    add(&mut world, Size::Large, Ore::Explosive, vec2(60.0, 60.0));
    add(&mut world, Size::Small, Ore::Plain, vec2(130.0, 60.0));
    (0..4).for_each(|_| shoot(&mut world, P1, vec2(400.0, 300.0), Vec2::X));
    shoot(&mut world, P1, vec2(60.0, 60.0), Vec2::X);
    run(&mut world, 40, &[]);
    assert_eq!((world.roster.scores[P1], world.bodies.len(), world.bodies[0].health), (140, 1, 1));
}

#[test]
fn chasers_home_in_and_the_well_swallows_a_ship_that_drifts() {
    for well in [false, true] {
        let mut world = empty(begun(Mode::Arcade, 1));
        ship(&mut world).at = vec2(140.0, 180.0);
        world.gravity = f32::from(well);
        world.bodies.extend((!well).then(|| Body::hunter(Hunter::Chaser, vec2(400.0, 20.0), Vec2::ZERO)));
        for _ in 0..seconds(8) {
            world.hunt();
            run(&mut world, 1, &[]);
        }
        assert!(world.events.iter().any(|event| matches!(event, Event::Wrecked { .. })));
    }
}

#[test]
fn each_prize_does_what_it_says() {
    let after = |prize: Option<Prize>| {
        let mut world = empty(begun(Mode::Arcade, 1));
        ship(&mut world).shield = 1;
        add(&mut world, Size::Small, Ore::Plain, MIDDLE + vec2(0.0, 90.0));
        let pickup = |prize| Pickup { prize, at: MIDDLE, velocity: Vec2::ZERO, ticks_left: 9 };
        world.pickups.extend(prize.map(pickup));
        run(&mut world, 1, &[]);
        let mut input = Input::default();
        input.seats[P1].hold(Control::A);
        (0..30).for_each(|_| world.tick(&input));
        let lances = world.shots.iter().filter(|shot| shot.lance).count();
        let shield = ship(&mut world).shield;
        (world.shots.len(), lances, shield, world.bodies.len(), world.tempo() < 1.0, world.roster.lives[P1])
    };
    assert_eq!(after(None), (4, 0, 1, 1, false, 3));
    let expected = [
        (12, 0, 1, 1, false, 3),
        (6, 0, 1, 1, false, 3),
        (4, 4, 1, 1, false, 3),
        (4, 0, FULL_SHIELD, 1, false, 3),
        (4, 0, 1, 0, false, 3),
        (4, 0, 1, 1, true, 3),
        (4, 0, 1, 1, false, 4),
    ];
    assert_eq!(Prize::ALL.map(|prize| after(Some(prize))), expected);
}

#[test]
fn every_third_wave_has_a_boss_whose_parts_fall_with_it() {
    for (wave, boss) in [
        (2, None),
        (3, Some(Boss::Citadel)),
        (6, Some(Boss::Wyrm)),
        (9, Some(Boss::Hive)),
        (12, Some(Boss::Anvil)),
    ] {
        let mut settings = Settings::default();
        settings.set(&FIRST_WAVE, Value::Number(wave));
        let mut game = begun_with(Mode::Arcade, 1, settings, 1);
        assert_eq!(game.rules.waves.fight.map(|fight| fight.boss), boss);
        let cores = game.rules.world.bodies.iter_mut().filter(|body| matches!(body.kind, Kind::Core(_)));
        cores.for_each(|core| core.health = 0);
        game.wait(1);
        assert!(game.rules.world.bodies.iter().all(|body| matches!(body.kind, Kind::Rock(..))));
    }
}

#[test]
fn a_nova_misses_no_rock_however_fast_it_closes() {
    let mut world = empty(begun(Mode::Arcade, 1));
    world.pickups.push(Pickup { prize: Prize::Nova, at: MIDDLE, velocity: Vec2::ZERO, ticks_left: 9 });
    for rock in 0..40 {
        let way = Vec2::from_angle(rock as f32);
        add(&mut world, Size::Small, Ore::Plain, MIDDLE + way * (100.0 + rock as f32));
        world.bodies[rock].velocity = -2.0 * way;
    }
    run(&mut world, 30, &[]);
    assert_eq!(world.bodies.len(), 0);
}

#[test]
fn a_press_during_frozen_frames_counts_as_they_end() {
    let mut game = begun(Mode::Classic, 1);
    game.rules.world.bodies.truncate(1);
    ship(&mut game.rules.world).safe_ticks = 0;
    game.rules.world.shots.push(Shot::hostile(MIDDLE, Vec2::ZERO, 9));
    game.wait_until(|game| !game.timing().has_moved && game.rules.world.roster.lives[P1] == 2);
    ship(&mut game.rules.world).state = State::Flying;
    let mut input = Input::default();
    input.seats[P1].tap(Control::A);
    game.step(&input);
    assert!(!game.timing().has_moved);
    game.wait_until(|game| game.timing().has_moved);
    assert_eq!(game.rules.world.shots.iter().filter(|shot| shot.owner == Some(P1)).count(), 1);
}

fn at_wave(wave: u32) -> Game {
    let mut settings = Settings::default();
    settings.set_number(&FIRST_WAVE, wave);
    begun_with(Mode::Arcade, 1, settings, 1)
}

/// The events of these ticks, through which the ship cannot be hurt.
fn watch(game: &mut Game, ticks: u32) -> Vec<(u32, Event)> {
    let step = |tick| {
        ship(&mut game.rules.world).safe_ticks = 9;
        game.step(&Input::default()).into_iter().map(move |event| (tick, event))
    };
    (0..ticks).flat_map(step).collect()
}

#[test]
fn arcade_opens_with_six_rocks_and_a_prize_and_wave_2_brings_three_kinds_of_hunter() {
    let world = at_wave(1).rules.world;
    assert_eq!((world.bodies.len(), world.pickups.len()), (6, 1));
    let mut game = at_wave(2);
    watch(&mut game, seconds(13));
    for hunter in [Hunter::Chaser, Hunter::Dodger, Hunter::Swarmer] {
        assert!(game.rules.world.bodies.iter().any(|body| body.kind == Kind::Hunter(hunter)), "{hunter:?}");
    }
}

#[test]
fn only_gems_raise_the_multiplier_and_it_stops_at_25() {
    let mut world = empty(begun(Mode::Arcade, 1));
    let multipliers = [0, 4, 48, 48, 48].map(|gems| {
        world.drop_gems(MIDDLE, gems);
        run(&mut world, seconds(2), &[]);
        ship(&mut world).multiplier()
    });
    assert_eq!(multipliers, [1, 2, 14, 25, 25]);
    add(&mut world, Size::Small, Ore::Plain, vec2(20.0, 20.0));
    shoot(&mut world, P1, vec2(20.0, 20.0), Vec2::X);
    run(&mut world, 1, &[]);
    assert_eq!((world.roster.scores[P1], world.gems.len()), (2500, 1));
}

#[test]
fn a_player_who_is_out_flies_a_pod_and_buys_a_ship_back_with_25_gems() {
    let mut world = empty(begun(Mode::Arcade, 2));
    (0..3).for_each(|_| world.wreck(P1));
    run(&mut world, seconds(2), &[]);
    let lives = [24, 1].map(|gems| {
        let at = ship(&mut world).at;
        world.drop_gems(at, gems);
        run(&mut world, seconds(1), &[]);
        (world.roster.lives[P1], ship(&mut world).is_pod)
    });
    assert_eq!(lives, [(0, true), (1, false)]);
}

#[test]
fn a_pod_comes_back_with_a_team_mate_who_was_out_too() {
    let mut world = empty(begun(Mode::Arcade, 2));
    [P1, P2].repeat(3).into_iter().for_each(|seat| world.wreck(seat));
    run(&mut world, 1, &[]);
    assert!(world.ships[P1].is_none());
    world.roster.add_life(P2);
    run(&mut world, 1, &[]);
    assert!(ship(&mut world).is_pod);
}

#[test]
fn a_shot_passes_through_a_team_mate() {
    for (teams, is_wrecked) in [(false, true), (true, false)] {
        let mut world = empty(begun(Mode::Arcade, 4));
        world.tuning.versus = true;
        world.roster.teams = teams;
        let at = ship(&mut world).at;
        shoot(&mut world, P2, at - vec2(20.0, 0.0), 4.0 * Vec2::X);
        world.shots[0].ticks_left = 8;
        run(&mut world, 8, &[]);
        assert_eq!(!ship(&mut world).is_flying(), is_wrecked);
    }
}

#[test]
fn a_dodger_steps_out_of_a_shot_that_hits_a_chaser() {
    let left = [Hunter::Chaser, Hunter::Dodger].map(|hunter| {
        let mut world = empty(begun(Mode::Arcade, 1));
        world.bodies.push(Body::hunter(hunter, MIDDLE - vec2(4.0, 140.0), Vec2::ZERO));
        world.shots.push(Shot { owner: Some(P1), ..Shot::hostile(MIDDLE, vec2(0.0, -6.8), 30) });
        (0..30).for_each(|_| {
            world.hunt();
            run(&mut world, 1, &[]);
        });
        world.bodies.len()
    });
    assert_eq!(left, [0, 1]);
}

#[test]
fn every_boss_shows_its_line_before_it_attacks_and_escapes_after_52_seconds() {
    for wave in [3, 6, 9, 12] {
        let mut game = at_wave(wave);
        let events = watch(&mut game, seconds(54));
        let first = |is_it: fn(&Event) -> bool| events.iter().find(|(_, event)| is_it(event)).unwrap().0;
        assert_eq!(
            first(|event| matches!(event, Event::EnemyFired(_)))
                - first(|event| matches!(event, Event::Sighted(_))),
            hunters::SIGHTING_TICKS
        );
        assert_eq!(first(|event| matches!(event, Event::Escaped(_))) / 60, 51);
        assert_eq!(game.rules.waves.number, wave + 1);
    }
}
