//! The rules, and the faults that other Snakes ship with.

use super::super::bot::SnakeBot;
use super::super::settings::{CLASSIC_SIZE, Tuning};
use super::body::{Segment, Snake};
use super::creature::{Creature, Species};
use super::food::{Food, Kind};
use super::level::Level;
use super::*;
use crate::kit::Dir::{Down, Left, Right, Up};
use crate::kit::board::Cells;
use crate::kit::{
    Bot, Cell, Control, Dice, Dir, Input, Mode, Outcome, RngExt, Seat, SeedableRng, Skill, Stage, cell,
    seconds,
};
use crate::session::Referee;
use crate::session::testing::{P1, P2, people};

const CLASSIC: Tuning = Tuning {
    arcade: false,
    hatching: false,
    teams: false,
    apples: 0,
    trails: 0,
    berry_growth: 0,
    bonus_ticks: 0,
    step_ms: 150,
};

/// A snake that has come from `tail` by these steps.
fn snake(tail: Cell, steps: &[Dir], tuning: Tuning) -> Snake {
    let mut snake = Snake::new(tail, steps[0], tuning);
    for &entered in steps {
        let at = snake.mover.cell + entered.step();
        snake.body.push_front(Segment { at, entered });
        snake.mover.cell = at;
        snake.mover.heading = entered;
        snake.growing = 0;
    }
    snake
}

fn straight(head: Cell, heading: Dir, length: usize, tuning: Tuning) -> Snake {
    let mut snake = snake(head - heading.step() * length as i32, &vec![heading; length], tuning);
    snake.body.pop_back();
    snake
}

fn world(tuning: Tuning, snakes: impl IntoIterator<Item = Snake>) -> World {
    let mut world = World::new(Level::classic(20), tuning, [None; 4], Dice::seed_from_u64(1));
    world.snakes.iter_mut().zip(snakes).for_each(|(seat, snake)| *seat = Some(snake));
    world
}

fn taps(dirs: &[Dir]) -> Input {
    let mut input = Input::default();
    dirs.iter().for_each(|&dir| input.seats[0].tap(dir.into()));
    input
}

/// One step at the Classic pace, with the first seat's turns at its start.
fn step(world: &mut World, turns: &[Dir]) -> Vec<Event> {
    let events = tick(world, &taps(turns));
    (1..9).for_each(|_| drop(tick(world, &Input::default())));
    events
}

fn tick(world: &mut World, input: &Input) -> Vec<Event> {
    let mut events = Vec::new();
    world.tick(input, &mut events);
    events
}

/// Who killed each snake that died.
fn killers(events: Vec<Event>) -> Vec<Option<Seat>> {
    events
        .iter()
        .filter_map(|event| if let Event::Died { by, .. } = event { Some(*by) } else { None })
        .collect()
}

fn first(world: &World) -> &Snake {
    world.snakes[0].as_ref().expect("it is alive")
}

fn alive(world: &World) -> [bool; 2] {
    [0, 1].map(|seat| world.snakes[seat].is_some())
}

#[test]
fn classic_starts_as_the_original_and_food_adds_a_cell_and_a_point() {
    let mut game = Referee::<SnakeGame>::started(&people(Mode::Classic, 1), 1);
    assert_eq!((game.rules.world.level.size, game.rules.world.food[0].at), (cell(20, 20), cell(15, 15)));
    assert_eq!(first(&game.rules.world).body, [Segment { at: cell(10, 10), entered: Right }]);
    let run = |game: &mut Referee<SnakeGame>, ticks: u32, turns: &[Dir]| {
        (0..ticks).for_each(|tick| drop(game.step(&taps(if tick == 0 { turns } else { &[] }))));
    };
    run(&mut game, 25 * 9, &[]);
    assert_eq!(first(&game.rules.world).mover.cell, cell(15, 10), "25 steps of 150 ms, once round the edge");
    run(&mut game, 5 * 9, &[Down]);
    assert_eq!((game.status().scores[0], first(&game.rules.world).body.len()), (1, 2));
}

#[test]
fn a_quick_u_turn_works_at_any_moment_of_a_step_and_a_reversal_is_refused() {
    for (wait, gap) in (0..9).flat_map(|wait| (0..9).map(move |gap| (wait, gap))) {
        let mut world = world(CLASSIC, [straight(cell(8, 8), Right, 6, CLASSIC)]);
        for tick in 0..45 {
            let turns = [(tick == 0, Left), (tick == wait, Up), (tick == wait + gap, Left)];
            self::tick(
                &mut world,
                &taps(&turns.iter().filter(|turn| turn.0).map(|turn| turn.1).collect::<Vec<_>>()),
            );
        }
        assert_eq!((first(&world).mover.heading, first(&world).mover.cell.y), (Left, 7), "{wait} {gap}");
    }
}

#[test]
fn following_a_tail_is_safe_unless_it_stays_to_grow() {
    let mut world = world(CLASSIC, [snake(cell(5, 5), &[Right, Down, Left], CLASSIC)]);
    for dir in [Up, Right, Down, Left, Up] {
        step(&mut world, &[dir]);
    }
    world.snakes[0].as_mut().unwrap().growing = 1;
    assert_eq!(killers(step(&mut world, &[Right])).len(), 1);

    let convoy = [straight(cell(5, 5), Right, 3, CLASSIC), straight(cell(8, 5), Right, 3, CLASSIC)];
    let mut world = self::world(CLASSIC, convoy);
    step(&mut world, &[]);
    assert_eq!(alive(&world), [true, true]);
}

#[test]
fn the_shorter_loses_a_head_on_and_equals_both_die_whichever_seat_they_have() {
    // They meet on one cell, or would swap cells.
    for gap in [2, 1] {
        for (lengths, expected) in [
            ([1, 1], [false, false]),
            ([4, 4], [false, false]),
            ([2, 1], [true, false]),
            ([3, 5], [false, true]),
        ] {
            let pair = [
                straight(cell(8, 5), Right, lengths[0], CLASSIC),
                straight(cell(8 + gap, 5), Left, lengths[1], CLASSIC),
            ];
            let mut world = world(CLASSIC, pair);
            step(&mut world, &[]);
            assert_eq!(alive(&world), expected, "lengths {lengths:?}, {gap} apart");
        }
    }
}

#[test]
fn biting_a_rival_kills_only_the_biter_who_turns_into_food() {
    let mut world =
        world(CLASSIC, [straight(cell(8, 5), Right, 6, CLASSIC), straight(cell(9, 7), Down, 4, CLASSIC)]);
    let events = step(&mut world, &[]);
    assert_eq!((alive(&world), killers(events)), ([false, true], vec![Some(P2)]));
    assert_eq!(world.food.iter().map(|food| food.at.x).collect::<Vec<_>>(), [8, 6, 4]);
}

#[test]
fn team_mates_pass_through_each_other() {
    let pair = [straight(cell(8, 5), Right, 6, CLASSIC), straight(cell(9, 7), Down, 4, CLASSIC)];
    let mut world = world(Tuning { teams: true, ..CLASSIC }, pair);
    step(&mut world, &[]);
    assert_eq!(alive(&world), [true, true]);
}

#[test]
fn filling_the_board_is_a_win_and_food_never_lands_on_the_body() {
    let mut setup = people(Mode::Classic, 1);
    setup.settings.set(&CLASSIC_SIZE, crate::kit::settings::Value::Number(10));
    let mut game = Referee::<SnakeGame>::started(&setup, 3);
    for _ in 0..seconds(3600) {
        // Nine steps along and one down visit every cell of a board that wraps.
        let head = first(&game.rules.world).mover.cell;
        let turn = if (head.x + head.y) % 10 == 9 { Down } else { Right };
        game.step(&taps(&[turn]));
        assert!(game.rules.world.food.iter().all(|food| !game.rules.world.bodies().contains(food.at)));
        if game.status().outcome.is_some() {
            break;
        }
    }
    assert_eq!((game.status().outcome, game.status().scores[0]), (Some(Outcome::Winner(Seat::FIRST)), 99));
}

#[test]
fn nothing_ever_shares_a_cell_in_a_battle() {
    let (mut dice, mut deaths) = (Dice::seed_from_u64(5), 0);
    for level in Stage::ALL.map(Level::arcade).concat() {
        let tuning = Tuning {
            arcade: true,
            hatching: true,
            teams: false,
            apples: 40,
            trails: 3,
            berry_growth: 1,
            bonus_ticks: u32::MAX,
            step_ms: 60,
        };
        let mut world = World::new(level.clone(), tuning, level.starts().map(Some), dice.fork());
        for _ in 0..seconds(30) {
            let mut input = Input::default();
            for controls in &mut input.seats {
                Control::ALL[..5]
                    .iter()
                    .filter(|_| dice.random_bool(0.1))
                    .for_each(|&control| controls.tap(control));
            }
            deaths += killers(tick(&mut world, &input)).len();
            let bodies =
                world.snakes.iter().flatten().flat_map(|snake| &snake.body).map(|segment| segment.at);
            let taken: Vec<_> = bodies.chain(world.food.iter().map(|food| food.at)).collect();
            let distinct = &taken.iter().copied().collect::<Cells>() & &level.floor();
            assert_eq!(distinct.count() as usize, taken.len(), "in {}", level.name);
        }
    }
    assert!(deaths > 100);
}

#[test]
fn dashing_doubles_the_pace_and_costs_a_cell_in_four_down_to_the_shortest() {
    let tuning = Tuning { arcade: true, ..CLASSIC };
    let (mut world, mut input) = (world(tuning, [straight(cell(8, 5), Right, 7, tuning)]), Input::default());
    input.seats[0].hold(Control::A);
    (0..35).for_each(|_| drop(tick(&mut world, &input)));
    assert_eq!((first(&world).mover.cell.x, first(&world).length()), (16, 5));
    (0..99).for_each(|_| drop(tick(&mut world, &input)));
    assert_eq!((first(&world).dashing, first(&world).length()), (false, 4));
}

#[test]
fn each_trail_adds_a_link_and_pace_up_to_ten_and_hunger_halves_the_chain() {
    let SnakeGame { mut roster, mut contest, mut world, .. } =
        Referee::started(&people(Mode::Arcade, 1), 1).rules;
    let berry = Food::new(Kind::Berry, Cell::ZERO);
    let paid = [0; 11].map(|_| {
        let before = roster.scores[P1];
        contest.score(&mut world, &mut roster, &mut vec![Event::Ate(P1, berry)]);
        let paid = roster.scores[P1] - before;
        contest.score(&mut world, &mut roster, &mut vec![Event::Cleared(P1)]);
        paid
    });
    assert_eq!((paid, first(&world).pace(false)), ([5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 50], 136));
    (0..seconds(3)).for_each(|_| contest.score(&mut world, &mut roster, &mut Vec::new()));
    assert_eq!(contest.chains[P1].links, 5);
}

#[test]
fn the_last_apple_clears_a_level_every_fourth_is_a_boss_and_the_tour_loops_harder() {
    let SnakeGame { mut roster, mut contest, .. } = Referee::started(&people(Mode::Arcade, 1), 1).rules;
    let mut creatures = Vec::new();
    for level in 1..=33 {
        let mut world = contest.lay_out(&roster, Dice::seed_from_u64(level));
        let has_boss = world.creatures.iter().any(Creature::is_boss);
        assert_eq!(has_boss, level % 4 == 0);
        creatures.push(world.creatures.len());
        for _ in 0..contest.needed(10) {
            assert_eq!(contest.judge(&world, &mut roster), None);
            let step = if has_boss {
                Event::Bit(P1, false)
            } else {
                Event::Ate(P1, Food::new(Kind::Apple, Cell::ZERO))
            };
            contest.score(&mut world, &mut roster, &mut vec![step]);
        }
        let verdict = contest.judge(&world, &mut roster).unwrap();
        assert_eq!(verdict, Verdict::Cleared { extra_life: level == 3 });
        contest.next_round(verdict, 0);
    }
    assert_eq!([0, 16, 32].map(|level| creatures[level]), [0, 2, 4]);
}

const ARCADE: Tuning = Tuning { arcade: true, ..CLASSIC };

#[test]
fn a_trail_is_a_line_of_eight_and_eating_the_last_of_it_lays_the_next() {
    let mut world = world(Tuning { trails: 1, ..ARCADE }, [straight(cell(8, 5), Right, 4, ARCADE)]);
    assert!(
        world.food.len() == 8 && world.food.array_windows().all(|[a, b]| a.at.manhattan_distance(b.at) == 1)
    );
    world.food.truncate(1);
    world.food[0].at = cell(9, 5);
    let events = step(&mut world, &[]);
    assert!(events.iter().any(|event| matches!(event, Event::Cleared(P1))) && world.food.len() == 8);
}

#[test]
fn a_mouse_runs_from_a_snake() {
    let mut world = world(ARCADE, [straight(cell(4, 9), Right, 4, ARCADE)]);
    world.food.push(Food::new(Kind::Mouse, cell(8, 9)));
    (0..4).for_each(|_| drop(step(&mut world, &[])));
    assert!(first(&world).mover.cell == cell(8, 9) && world.food[0].at.manhattan_distance(cell(8, 9)) >= 2);
}

#[test]
fn a_creature_kills_but_for_a_bosses_tail() {
    for (species, bites, nose, is_alive, length) in [
        (Species::Beetle, 0, 0, false, 1),
        (Species::Centipede, 4, 13, false, 16),
        (Species::Centipede, 4, 14, true, 14),
    ] {
        let mut world = world(ARCADE, [straight(cell(8, 2 + nose), Right, 4, ARCADE)]);
        let mut creature = Creature::new(species, Cell::ZERO, bites, &mut Dice::seed_from_u64(1));
        creature.body.iter_mut().zip(2..).for_each(|(at, y)| *at = cell(9, y));
        creature.fleeing_ticks = 0;
        world.creatures.push(creature);
        tick(&mut world, &Input::default());
        assert_eq!((alive(&world)[0], world.creatures[0].body.len()), (is_alive, length));
    }
}

#[test]
fn only_the_leader_spills_a_fifth_and_the_last_ten_seconds_rain_fruit() {
    let mut game = Referee::<SnakeGame>::started(&people(Mode::Arcade, 2), 1);
    let SnakeGame { roster, contest, world, .. } = &mut game.rules;
    roster.scores = [4000, 3000, 0, 0];
    roster.gains = roster.scores;
    let mut deaths =
        [P1, P2].map(|seat| Event::Died { seat, snake: world.snakes[seat].take().unwrap(), by: None }).into();
    contest.score(world, roster, &mut deaths);
    assert_eq!((roster.scores, world.food.iter().map(|food| food.spilt).sum()), ([3200, 3000, 0, 0], 800));
    let fruit = [34, 6].map(|wait| {
        game.wait(seconds(wait));
        game.rules.world.food.iter().filter(|food| matches!(food.kind, Kind::Cherries | Kind::Melon)).count()
    });
    assert!(fruit[0] <= 1 && fruit[1] >= 18, "{fruit:?}");
}

#[test]
fn every_twist_changes_a_battle_and_none_keeps_an_egg_for_five_seconds() {
    let play = |twists: Twists| {
        let mut game = Referee::<SnakeGame>::started(&people(Mode::Arcade, 4), 2);
        let mut bots = Seat::ALL.map(|seat| SnakeBot::new(seat, Skill::Hard, Dice::seed_from_u64(1)));
        let mut last_alive = [0; 4];
        for tick in 0..seconds(22) {
            if tick == seconds(12) {
                game.rules.world.twists = twists;
            }
            game.step(&Input { seats: bots.each_mut().map(|bot| bot.play(&game.rules)), ..Input::default() });
            Seat::filled(&game.rules.world.snakes).for_each(|(seat, _)| last_alive[seat] = tick);
            assert!(last_alive.iter().all(|alive| tick - alive < seconds(5)));
        }
        format!("{:?}", (&game.rules.world.snakes, game.status().scores))
    };
    let plain = play(Twists::default());
    let idle = twists::DECK.iter().filter(|twist| play(Twists::imminent(twist)) == plain);
    assert_eq!(idle.map(|twist| twist.name).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_level_is_connected_and_gives_each_start_a_clear_run() {
    let levels = Stage::ALL.map(Level::arcade).concat();
    assert!(levels.len() >= 12 && levels.iter().filter(|level| !level.portals.is_empty()).count() >= 4);
    for level in levels {
        let (floor, mut reached) = (level.floor(), vec![level.starts()[0].0]);
        let mut next = 0;
        while let Some(&at) = reached.get(next) {
            next += 1;
            let exits = Dir::ALL.map(|dir| level.step(at, dir));
            assert!(
                exits.iter().filter(|&&to| floor.contains(to)).count() >= 2,
                "{} has a dead end at {at}",
                level.name
            );
            for (dir, to) in Dir::ALL.into_iter().zip(exits) {
                let through_portal = level.portals.contains(at + dir.step());
                assert!(
                    floor.contains(to) || !through_portal,
                    "a portal of {} leads into a wall",
                    level.name
                );
                if floor.contains(to) && !reached.contains(&to) {
                    reached.push(to);
                }
            }
        }
        assert_eq!(reached.len() as u32, floor.count(), "{}", level.name);
        assert!(level.starts().iter().all(|&(at, dir)| floor.run(at, dir) >= 5), "{}", level.name);
    }
}
