use super::super::bot::CycleBot;
use super::blocks::WARNING_TICKS;
use super::rider::{Prize, Rider};
use super::world::Pickup;
use super::*;
use crate::kit::board::Cells;
use crate::kit::{Bot, Cell, Control, Dir, Outcome, Phase, Player, Skill, Stage, Twist, cell};
use crate::session::Referee;
use crate::session::testing::{P1, P2, P3, setup};

fn game(mode: Mode, players: &[Player], seed: u64) -> Referee<LightCycles> {
    Referee::new(&setup(mode, players), Dice::seed_from_u64(seed))
}

fn round(mode: Mode, starts: &[(Cell, Dir)]) -> World {
    let model = game(mode, &[Player::Person; 2], 0).rules.world;
    World::with_starts(
        model.arena,
        Seat::ALL.map(|seat| starts.get(seat.index()).copied()),
        model.tuning,
        Dice::seed_from_u64(0),
    )
}

fn taps(seat: Seat, controls: &[Control]) -> Input {
    let mut input = Input::default();
    controls.iter().for_each(|&control| input.seats[seat].tap(control));
    input
}

fn idle(world: &mut World, ticks: u32) {
    for _ in 0..ticks {
        world.tick(&Input::default(), &mut Vec::new());
    }
}

fn rider(world: &World, seat: Seat) -> &Rider {
    world.riders[seat].as_ref().unwrap()
}

#[test]
fn classic_waits_for_every_direction_then_steps_ten_times_a_second() {
    let mut game = game(Mode::Classic, &[Player::Person; 4], 0);
    let cells = |game: &Referee<LightCycles>| Seat::ALL.map(|seat| rider(&game.rules.world, seat).mover.cell);
    assert_eq!(game.rules.world.arena.size, cell(50, 50));
    for (seat, control) in
        Seat::ALL.into_iter().zip([Control::Down, Control::Up, Control::Left, Control::Right])
    {
        game.wait(30);
        assert_eq!(cells(&game), [cell(6, 6), cell(43, 43), cell(43, 6), cell(6, 43)]);
        game.step(&taps(seat, &[control]));
    }
    (0..60).for_each(|_| drop(game.step(&taps(P1, &[Control::A, Control::Up]))));
    assert_eq!(
        cells(&game),
        [cell(6, 16), cell(43, 33), cell(33, 6), cell(16, 43)],
        "no boost and no reversing"
    );
}

#[test]
fn a_head_on_spares_nobody_whether_they_meet_or_swap() {
    for (mode, gap) in Mode::ALL.into_iter().flat_map(|mode| [(mode, 5), (mode, 6)]) {
        let mut world = round(mode, &[(cell(10, 10), Dir::Right), (cell(10 + gap, 10), Dir::Left)]);
        idle(&mut world, 30);
        assert!(rider(&world, P1).crashed_at.is_some());
        assert_eq!(rider(&world, P1).crashed_at, rider(&world, P2).crashed_at);
    }
}

#[test]
fn the_last_two_crashing_together_is_a_draw() {
    let mut game = game(Mode::Classic, &[Player::Person; 2], 0);
    game.step(&taps(P1, &[Control::Up]));
    game.step(&taps(P2, &[Control::Down]));
    game.wait_until(|game| game.status().outcome.is_some());
    assert_eq!(game.status().outcome, Some(Outcome::Draw));
}

#[test]
fn a_u_turn_within_one_tick_is_safe() {
    let mut world = round(Mode::Classic, &[(cell(10, 10), Dir::Right)]);
    idle(&mut world, 8);
    world.tick(&taps(P1, &[Control::Up, Control::Left]), &mut Vec::new());
    idle(&mut world, 12);
    assert_eq!(rider(&world, P1).trail, [cell(10, 10), cell(11, 10), cell(12, 10), cell(12, 9), cell(11, 9)]);
}

#[test]
fn only_arcade_forgives_a_turn_that_is_two_ticks_late() {
    for (mode, survives) in [(Mode::Arcade, true), (Mode::Classic, false)] {
        let mut world = round(mode, &[(cell(0, 10), Dir::Left)]);
        idle(&mut world, 2);
        world.tick(&taps(P1, &[Control::Up]), &mut Vec::new());
        idle(&mut world, 10);
        assert_eq!(world.is_riding(P1), survives);
    }
}

#[test]
fn boost_is_faster_until_the_meter_is_empty() {
    let mut world = round(Mode::Arcade, &[(cell(1, 5), Dir::Right), (cell(1, 20), Dir::Right)]);
    let mut input = Input::default();
    input.seats[P1].hold(Control::A);
    for _ in 0..60 {
        world.tick(&input, &mut Vec::new());
    }
    assert_eq!([P1, P2].map(|seat| rider(&world, seat).mover.cell.x), [17, 11]);
    assert!(!rider(&world, P1).boosting);
}

#[test]
fn grazing_a_trail_fills_the_meter_faster() {
    let mut world =
        round(Mode::Arcade, &[(cell(1, 5), Dir::Right), (cell(1, 6), Dir::Right), (cell(1, 20), Dir::Right)]);
    idle(&mut world, 50);
    assert_eq!([P1, P3].map(|seat| rider(&world, seat).charge), [FULL_CHARGE, 600]);
}

#[test]
fn a_crashed_trail_dissolves_in_arcade_and_stands_in_classic() {
    for (mode, gone) in [(Mode::Arcade, true), (Mode::Classic, false)] {
        let mut world = round(mode, &[(cell(5, 10), Dir::Up)]);
        idle(&mut world, 120);
        assert_eq!(world.free().contains(cell(5, 10)), gone);
    }
}

#[test]
fn a_closing_wall_warns_first_and_then_crushes() {
    let mut world = round(Mode::Arcade, &[(cell(1, 0), Dir::Right), (cell(1, 1), Dir::Right)]);
    world.ticks = world.tuning.close_after_ticks - 45;
    idle(&mut world, 20);
    assert!(world.ring_warning().is_some() && world.is_riding(P1));
    idle(&mut world, 25);
    assert_eq!((world.rings, world.is_riding(P1), world.is_riding(P2)), (1, false, true));
}

#[test]
fn every_arena_is_symmetric_connected_and_clear_at_the_start() {
    let arenas = Stage::ALL.map(Arena::arcade).concat();
    assert!(arenas.len() >= 18);
    for arena in arenas {
        let (floor, last) = (arena.floor(0), arena.size - 1);
        let is_mirrored =
            |at: Cell| floor.contains(cell(last.x - at.x, at.y)) && floor.contains(cell(at.x, last.y - at.y));
        assert!(floor.iter().all(is_mirrored), "{}", arena.name);
        for (start, heading) in arena.starts() {
            assert_eq!(floor.flood(start, u32::MAX), floor, "{}", arena.name);
            assert!(floor.run(start, heading) as i32 >= arena.size.x - 8, "{}", arena.name);
        }
    }
}

#[test]
fn a_round_gives_a_point_for_each_rider_outlived() {
    let mut game = game(Mode::Arcade, &[Player::Person; 4], 0);
    let starts = [cell(3, 5), cell(3, 9), cell(9, 14), cell(30, 20)].map(|at| (at, Dir::Left));
    game.rules.world = round(Mode::Arcade, &starts);
    game.wait_until(|game| matches!(game.timing().phase, Phase::Standings(_)));
    assert_eq!(game.status().scores, [0, 0, 2, 3]);
    assert!(!game.status().ranked);
}

#[test]
fn the_ladder_climbs_on_a_win_and_ends_with_the_last_life() {
    let mut game = game(Mode::Arcade, &[Player::Person], 0);
    game.rules.world = round(Mode::Arcade, &[(cell(5, 5), Dir::Right), (cell(57, 39), Dir::Right)]);
    game.wait_until(|game| game.timing().round.number == 2);
    assert_eq!(
        (game.rules.contest, game.rules.roster.lives[P1]),
        (Contest::Ladder { climber: P1, stage: 1 }, 3)
    );
    assert_eq!(Seat::filled(&game.status().players).count(), 4);
    assert!(game.status().ranked && game.status().scores[P1] > 750);
    assert!(!game.admits(P2), "a ladder is for one");

    game.wait_until(|game| game.status().outcome.is_some());
    assert_eq!(game.status().outcome, Some(Outcome::GameOver));
    assert_eq!(game.rules.roster.lives[P1], 0);
}

#[test]
fn a_latecomer_replaces_a_bot_or_rides_from_the_next_round() {
    let mut game = game(Mode::Arcade, &[Player::Person, Player::Bot(Skill::Easy)], 0);
    game.wait_until(|game| game.timing().phase == Phase::Playing);
    game.wait(2);
    game.join(P2);
    game.join(P3);
    assert_eq!((game.status().people().count(), game.rules.world.riding().count()), (3, 2));
    game.wait_until(|game| game.timing().round.number == 2);
    assert_eq!(game.rules.world.riding().count(), 3);
}

#[test]
fn only_a_kill_earns_the_extra_point_and_the_replay() {
    for (heading, scores, is_replayed) in [(Dir::Up, [2, 0, 0, 0], true), (Dir::Down, [1, 0, 0, 0], false)] {
        let mut game = game(Mode::Arcade, &[Player::Person; 2], 0);
        game.rules.world = round(Mode::Arcade, &[(cell(5, 30), Dir::Right), (cell(6, 36), heading)]);
        game.wait_until(|game| matches!(game.timing().phase, Phase::Replay(_) | Phase::Standings(_)));
        assert_eq!(
            (game.status().scores, matches!(game.timing().phase, Phase::Replay(_))),
            (scores, is_replayed)
        );
    }
}

/// A rider who is about to cross two trails, six cells apart.
fn before_two_trails() -> World {
    let mut world = round(Mode::Arcade, &[(cell(5, 20), Dir::Right), (cell(50, 2), Dir::Down)]);
    world.ticks = 1;
    world.riders[P2].as_mut().unwrap().wall =
        [8, 14].into_iter().flat_map(|x| (15..25).map(move |y| cell(x, y))).collect();
    world
}

#[test]
fn a_jump_clears_one_trail_a_ghost_both_and_a_bomb_what_is_near() {
    for (prize, reached) in [(None, 13), (Some(Prize::Jump), 22), (Some(Prize::Ghost), 22)] {
        let mut world = before_two_trails();
        world.pickups.extend(prize.map(|prize| Pickup { prize, at: cell(6, 20) }));
        for tick in 0..100 {
            let is_due = [2, 40].contains(&tick);
            world.tick(&taps(P1, if is_due { &[Control::B] } else { &[] }), &mut Vec::new());
        }
        assert_eq!(rider(&world, P1).mover.cell.x, reached, "{prize:?}");
        assert!(!rider(&world, P1).wall.contains(cell(9, 20)));
    }
    let mut world = before_two_trails();
    world.pickups.push(Pickup { prize: Prize::Bomb, at: cell(6, 20) });
    idle(&mut world, 100);
    assert_eq!(rider(&world, P1).mover.cell.x, 13);
}

#[test]
fn some_twists_take_a_rider_past_two_trails() {
    let cases: [(&'static Twist, _); 5] = [
        (&twists::DOUBLE, false),
        (&twists::GHOSTS, true),
        (&twists::AIRBAGS, true),
        (&twists::BULLDOZERS, true),
        (&twists::RUBBER, false),
    ];
    for (twist, is_past) in cases {
        let (mut world, mut input) = (before_two_trails(), Input::default());
        world.twists = Twists::imminent(twist);
        input.seats[P1].hold(Control::A);
        (0..80).for_each(|_| world.tick(&input, &mut Vec::new()));
        assert_eq!(world.is_riding(P1) && rider(&world, P1).mover.cell.x > 14, is_past, "{}", twist.name);
    }
}

#[test]
fn every_twist_changes_the_round_but_those_that_wait_for_a_crash_or_the_walls() {
    let play = |twists: Twists| {
        let mut game = game(Mode::Arcade, &[Player::Bot(Skill::Normal); 4], 3);
        let mut bots = Seat::ALL
            .map(|seat| CycleBot::new(seat, Skill::Normal, Dice::seed_from_u64(seat.index() as u64)));
        while !matches!(game.timing().phase, Phase::Aftermath(_)) {
            if game.rules.world.ticks == 700 {
                game.rules.world.twists = twists;
            }
            game.step(&Input { seats: bots.each_mut().map(|bot| bot.play(&game.rules)), ..Input::default() });
        }
        format!("{:?}", (&game.rules.world.riders, game.rules.world.ticks, game.status().scores))
    };
    let plain = play(Twists::default());
    let idle = twists::DECK.iter().filter(|twist| play(Twists::imminent(twist)) == plain);
    assert_eq!(
        idle.map(|twist| twist.name).collect::<Vec<_>>(),
        ["Springs", "Bulldozers", "Double points", "Rubber walls", "Airbags", "Retreat"]
    );
}

#[test]
fn springs_rubber_retreat_and_double_points_do_as_they_say() {
    let twisted = |twist, ticks| {
        let mut world = round(Mode::Arcade, &[(cell(1, 10), Dir::Left), (cell(10, 20), Dir::Right)]);
        world.twists = Twists::imminent(twist);
        world.riders[P2].as_mut().unwrap().jumps = 0;
        world.rings = 1;
        idle(&mut world, ticks);
        world
    };
    assert_eq!(rider(&twisted(&twists::SPRINGS, 2), P2).jumps, 1);
    assert_eq!([30, 60].map(|ticks| twisted(&twists::RUBBER, ticks).is_riding(P1)), [true, false]);
    assert_eq!(twisted(&twists::RETREAT, 1).rings, 0);
    let mut roster = Roster::new(setup(Mode::Arcade, &[Player::Person; 2]).players);
    Contest::Versus.score(&twisted(&twists::DOUBLE, 30), &mut roster, &mut vec![Event::Crashed(P1)]);
    assert_eq!(roster.scores, [0, 2, 0, 0]);
}

#[test]
fn team_mates_cross_each_others_trails_and_win_together() {
    let mut game = Referee::<LightCycles>::new(
        &Setup { teams: true, ..setup(Mode::Arcade, &[Player::Person; 4]) },
        Dice::seed_from_u64(0),
    );
    let tuning = game.rules.world.tuning;
    game.rules.world = round(
        Mode::Arcade,
        &[(cell(5, 30), Dir::Right), (cell(6, 36), Dir::Up), (cell(14, 9), Dir::Up), (cell(16, 9), Dir::Up)],
    );
    game.rules.world.tuning = tuning;
    game.wait_until(|game| matches!(game.timing().phase, Phase::Aftermath(_)));
    assert_eq!(Seat::ALL.map(|seat| game.rules.world.is_riding(seat)), [true, true, false, false]);
    assert!(game.status().scores[P1] == game.status().scores[P2] && game.status().scores[2..] == [0, 0]);
}

#[test]
fn a_fallen_rider_throws_a_block_that_warns_before_it_kills() {
    let mut game = game(Mode::Arcade, &[Player::Person; 3], 0);
    game.rules.world =
        round(Mode::Arcade, &[(cell(1, 20), Dir::Right), (cell(1, 30), Dir::Right), (cell(30, 0), Dir::Up)]);
    game.wait_until(|game| game.rules.world.blocks.aims[P3].is_some_and(|aim| aim.reload_ticks == 0));
    game.rules.world.blocks.aims[P3].as_mut().unwrap().at = cell(32, 20).as_vec2();
    game.step(&taps(P3, &[Control::A]));
    game.wait(WARNING_TICKS - 1);
    assert!(game.rules.world.free().contains(cell(32, 20)));
    game.wait_until(|game| !game.rules.world.is_riding(P1));
    assert_eq!(game.status().scores, [1, 2, 1, 0]);
}

fn alone_in(name: &str, start: Cell, heading: Dir) -> World {
    let arena = Arena::arcade(Stage::Standard).into_iter().find(|arena| arena.name == name).unwrap();
    World::with_starts(
        arena,
        [Some((start, heading)), None, None, None],
        round(Mode::Arcade, &[]).tuning,
        Dice::seed_from_u64(0),
    )
}

#[test]
fn a_portal_leads_half_way_round_and_a_strip_boosts_for_nothing() {
    let mut world = alone_in("Wormholes", cell(13, 11), Dir::Right);
    idle(&mut world, 1);
    assert_eq!(rider(&world, P1).mover.cell, cell(44, 28));
    let mut world = alone_in("Speedway", cell(10, 2), Dir::Right);
    idle(&mut world, 30);
    assert_eq!((rider(&world, P1).mover.cell.x, rider(&world, P1).charge), (20, 560));
}

#[test]
fn every_gate_slides_to_and_fro_over_open_floor_and_waits_for_a_rider() {
    let arenas = Stage::ALL.map(Arena::arcade).concat();
    for (arena, mut gate) in
        arenas.iter().flat_map(|arena| arena.gates.iter().map(move |&gate| (arena, gate)))
    {
        assert!((0..99).all(|_| !gate.tick(&gate.next_cells())));
        let corners: Vec<_> = (0..900)
            .map(|_| {
                gate.tick(&Cells::NONE);
                assert!(
                    (&gate.cells() - &arena.floor(0)).is_empty()
                        && !(0..arena.size.x).any(|x| gate.cells().contains(cell(x, 6))),
                    "{}",
                    arena.name
                );
                gate.corner
            })
            .collect();
        assert!(gate.ends.iter().all(|end| corners.contains(end)));
    }
}

#[test]
fn every_stage_of_the_ladder_has_its_arena_and_three_rivals_and_the_first_is_close() {
    let game = game(Mode::Arcade, &[Player::Person], 0).rules;
    let worlds: Vec<_> = (0..LADDER.len())
        .map(|stage| {
            lay_out(
                Contest::Ladder { climber: P1, stage },
                None,
                &game.arenas,
                &game.roster,
                game.world.tuning,
                game.dice.clone(),
            )
        })
        .collect();
    assert!(worlds.iter().zip(&*LADDER).all(|(world, plan)| world.riding().count() == 4
        && world.arena.name == plan.arena
        && rider(world, P2).habit == plan.habit));
    assert_eq!(rider(&worlds[0], P1).mover.cell.manhattan_distance(rider(&worlds[0], P3).mover.cell), 23);
}

#[test]
fn bots_use_every_verb_and_prize() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let mut game = game(Mode::Arcade, &[Player::Bot(Skill::Hard); 4], seed);
        let mut bots = Seat::ALL.map(|seat| CycleBot::new(seat, Skill::Hard, Dice::seed_from_u64(seed)));
        while game.status().outcome.is_none() {
            let is_playing = game.timing().phase == Phase::Playing;
            let seats = bots
                .each_mut()
                .map(|bot| if is_playing { bot.play(&game.rules) } else { Default::default() });
            seen.extend(game.step(&Input { seats, ..Input::default() }).into_iter().filter_map(|event| {
                match event {
                    Event::Took(_, prize) => Some(prize.name()),
                    Event::Jumped(_) => Some("jumped"),
                    Event::Warped(_) => Some("warped"),
                    Event::Thrown(_) => Some("thrown"),
                    _ => None,
                }
            }));
        }
    }
    assert!(seen.into_iter().eq(["bomb", "coin", "ghost", "jump", "jumped", "thrown", "warped"]));
}

#[test]
fn no_bot_hits_its_own_trail_or_a_wall_while_it_has_a_way_out() {
    let mut crashes = 0;
    for (skill, mode) in Skill::ALL.into_iter().flat_map(|skill| Mode::ALL.map(|mode| (skill, mode))) {
        for seed in 0..3 {
            let mut game = game(mode, &[Player::Bot(skill); 4], seed);
            let mut bots = Seat::ALL
                .map(|seat| CycleBot::new(seat, skill, Dice::seed_from_u64(seed * 4 + seat.index() as u64)));
            while !matches!(game.timing().phase, Phase::Aftermath(_)) {
                let free = game.rules.world.free();
                game.step(&Input {
                    seats: bots.each_mut().map(|bot| bot.play(&game.rules)),
                    ..Input::default()
                });
                let world = &game.rules.world;
                for (_, rider) in
                    Seat::filled(&world.riders).filter(|(_, rider)| rider.crashed_at == Some(world.ticks))
                {
                    let own: Cells = rider.trail.iter().copied().collect();
                    let hit_itself = own.contains(rider.mover.ahead())
                        || !world.arena.floor(0).contains(rider.mover.ahead());
                    if rider.leaning_ticks > 0
                        && hit_itself
                        && !arena::covers(&world.arena.portals, rider.mover.ahead())
                    {
                        crashes += 1;
                        let ways = rider
                            .mover
                            .heading
                            .onward()
                            .map(|dir| free.contains(rider.mover.cell + dir.step()));
                        assert_eq!(ways, [false; 3], "{skill:?} in {mode:?}, seed {seed}");
                    }
                }
            }
        }
    }
    assert!(crashes > 10, "only {crashes} crashes were checked");
}

#[test]
fn a_turn_into_a_wall_can_be_taken_back_within_the_grace() {
    let mut world = round(Mode::Arcade, &[(cell(10, 0), Dir::Right), (cell(10, 20), Dir::Right)]);
    world.tick(&taps(P1, &[Control::Up]), &mut Vec::new());
    assert_eq!(rider(&world, P1).leaning_ticks, 1);
    world.tick(&taps(P1, &[Control::Down]), &mut Vec::new());
    assert_eq!((world.is_riding(P1), rider(&world, P1).mover.cell), (true, cell(10, 1)));
}

#[test]
fn only_the_champion_answers_a_turn_within_a_fifth_of_a_second() {
    // The two ride side by side, and the person turns toward the bot or away from it.
    let answers = |skill, lead: i32, gap: i32, turn| {
        let mut game = game(Mode::Classic, &[Player::Person, Player::Bot(skill)], 0);
        game.rules.world =
            round(Mode::Classic, &[(cell(5 + lead, 25), Dir::Right), (cell(5, 25 + gap), Dir::Right)]);
        game.rules.chosen = None;
        idle(&mut game.rules.world, 48);
        let mut bot = CycleBot::new(P2, skill, Dice::seed_from_u64(1));
        game.step(&taps(P1, &[turn]));
        [(); 5 + 12].map(|()| {
            let mut input = Input::default();
            input.seats[P2] = bot.play(&game.rules);
            game.step(&input);
            rider(&game.rules.world, P2).mover.heading
        })
    };
    let reacts = |skill| {
        (0..6).flat_map(|lead| (3..7).map(move |gap| (lead, gap))).any(|(lead, gap)| {
            answers(skill, lead, gap, Control::Down) != answers(skill, lead, gap, Control::Up)
        })
    };
    assert_eq!(Skill::ALL.map(reacts), [false, false, false, true]);
}
