//! The rules, and the faults that other Snakes ship with.

use super::SnakeGame;
use super::body::{Segment, Snake};
use super::contest::{Contest, Format, Verdict};
use super::food::{Food, Kind};
use super::garden::{Garden, Report, Rules};
use super::level::Level;
use crate::kit::board::Dir::{self, Down, Left, Right, Up};
use crate::kit::board::{Cell, Cells, cell};
use crate::kit::settings::Settings;
use crate::kit::sound::Cues;
use crate::kit::{
    Control, Dice, Game, Input, Mode, Outcome, Player, RngExt, Seat, SeedableRng, Setup, seconds,
};

const CLASSIC: Rules = Rules { arcade: false, hatching: false, apples: 0, bonus_ticks: 0, step_ms: 150 };

fn setup(mode: Mode, people: usize) -> Setup {
    let players = Seat::ALL.map(|seat| (seat.index() < people).then_some(Player::Person));
    Setup { mode, settings: Settings::default(), players }
}

/// A snake that has come from `tail` by these steps.
fn snake(tail: Cell, steps: &[Dir], rules: Rules) -> Snake {
    let mut snake = Snake::new(tail, steps[0], rules);
    for &entered in steps {
        let at = snake.mover.cell + entered.step();
        snake.body.push_front(Segment { at, entered });
        (snake.mover.cell, snake.mover.heading, snake.growing) = (at, entered, 0);
    }
    snake
}

fn straight(head: Cell, heading: Dir, length: usize, rules: Rules) -> Snake {
    let mut snake = snake(head - heading.step() * length as i32, &vec![heading; length], rules);
    snake.body.pop_back();
    snake
}

fn garden(rules: Rules, snakes: impl IntoIterator<Item = Snake>) -> Garden {
    let mut garden = Garden::new(Level::classic(20), rules, [None; 4], Dice::seed_from_u64(1));
    garden.snakes.iter_mut().zip(snakes).for_each(|(seat, snake)| *seat = Some(snake));
    garden
}

fn taps(dirs: &[Dir]) -> Input {
    let mut input = Input::default();
    dirs.iter().for_each(|&dir| input.seats[0].tap(dir.into()));
    input
}

/// One step at the Classic pace, with the first seat's turns at its start.
fn step(garden: &mut Garden, turns: &[Dir]) -> Report {
    let report = garden.tick(&taps(turns));
    (1..9).for_each(|_| drop(garden.tick(&Input::default())));
    report
}

fn first(garden: &Garden) -> &Snake {
    garden.snakes[0].as_ref().expect("it is alive")
}

fn alive(garden: &Garden) -> [bool; 2] {
    [0, 1].map(|seat| garden.snakes[seat].is_some())
}

#[test]
fn classic_starts_as_the_original_and_food_adds_a_cell_and_a_point() {
    let mut game = SnakeGame::new(&setup(Mode::Classic, 1), Dice::seed_from_u64(1));
    assert_eq!((game.garden.level.size, game.garden.food[0].at), (cell(20, 20), cell(15, 15)));
    assert_eq!(first(&game.garden).body, [Segment { at: cell(10, 10), entered: Right }]);
    let run = |game: &mut SnakeGame, ticks: u32, turns: &[Dir]| {
        (0..ticks)
            .for_each(|tick| game.tick(&taps(if tick == 0 { turns } else { &[] }), &mut Cues::default()));
    };
    run(&mut game, 119 + 25 * 9, &[]);
    assert_eq!(first(&game.garden).mover.cell, cell(15, 10), "25 steps of 150 ms, once round the edge");
    run(&mut game, 5 * 9, &[Down]);
    assert_eq!((game.status().scores[0], first(&game.garden).body.len()), (1, 2));
}

#[test]
fn a_quick_u_turn_works_at_any_moment_of_a_step_and_a_reversal_is_refused() {
    for (wait, gap) in (0..9).flat_map(|wait| (0..9).map(move |gap| (wait, gap))) {
        let mut garden = garden(CLASSIC, [straight(cell(8, 8), Right, 6, CLASSIC)]);
        for tick in 0..45 {
            let turns = [(tick == 0, Left), (tick == wait, Up), (tick == wait + gap, Left)];
            garden.tick(&taps(&turns.iter().filter(|turn| turn.0).map(|turn| turn.1).collect::<Vec<_>>()));
        }
        assert_eq!((first(&garden).mover.heading, first(&garden).mover.cell.y), (Left, 7), "{wait} {gap}");
    }
}

#[test]
fn following_a_tail_is_safe_unless_it_stays_to_grow() {
    let mut garden = garden(CLASSIC, [snake(cell(5, 5), &[Right, Down, Left], CLASSIC)]);
    for dir in [Up, Right, Down, Left, Up] {
        step(&mut garden, &[dir]);
    }
    garden.snakes[0].as_mut().unwrap().growing = 1;
    assert!(step(&mut garden, &[Right]).died[0].is_some());

    let convoy = [straight(cell(5, 5), Right, 3, CLASSIC), straight(cell(8, 5), Right, 3, CLASSIC)];
    let mut garden = self::garden(CLASSIC, convoy);
    step(&mut garden, &[]);
    assert_eq!(alive(&garden), [true, true]);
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
            let mut garden = garden(CLASSIC, pair);
            step(&mut garden, &[]);
            assert_eq!(alive(&garden), expected, "lengths {lengths:?}, {gap} apart");
        }
    }
}

#[test]
fn biting_a_rival_kills_only_the_biter_who_turns_into_food() {
    let mut garden =
        garden(CLASSIC, [straight(cell(8, 5), Right, 6, CLASSIC), straight(cell(9, 7), Down, 4, CLASSIC)]);
    let report = step(&mut garden, &[]);
    assert_eq!((alive(&garden), report.died[0].as_ref().unwrap().by), ([false, true], Some(Seat::ALL[1])));
    assert_eq!(garden.food.iter().map(|food| food.at.x).collect::<Vec<_>>(), [8, 6, 4]);
}

#[test]
fn filling_the_board_is_a_win_and_food_never_lands_on_the_body() {
    let mut setup = setup(Mode::Classic, 1);
    setup.settings.set(&super::settings::CLASSIC_SIZE, crate::kit::settings::Value::Number(10));
    let mut game = SnakeGame::new(&setup, Dice::seed_from_u64(3));
    for _ in 0..seconds(3600) {
        // Nine steps along and one down visit every cell of a board that wraps.
        let head = first(&game.garden).mover.cell;
        let turn = if (head.x + head.y) % 10 == 9 { Down } else { Right };
        game.tick(&taps(&[turn]), &mut Cues::default());
        assert!(game.garden.food.iter().all(|food| !game.garden.bodies().contains(food.at)));
        if game.status().outcome.is_some() {
            break;
        }
    }
    assert_eq!((game.status().outcome, game.status().scores[0]), (Some(Outcome::Winner(Seat::FIRST)), 99));
}

#[test]
fn nothing_ever_shares_a_cell_in_a_battle() {
    let (mut dice, mut deaths) = (Dice::seed_from_u64(5), 0);
    for level in Level::arcade() {
        let rules = Rules { arcade: true, hatching: true, apples: 60, bonus_ticks: u32::MAX, step_ms: 60 };
        let mut garden = Garden::new(level.clone(), rules, level.starts().map(Some), dice.fork());
        for _ in 0..seconds(30) {
            let mut input = Input::default();
            for controls in &mut input.seats {
                Control::ALL[..5]
                    .iter()
                    .filter(|_| dice.random_bool(0.1))
                    .for_each(|&control| controls.tap(control));
            }
            deaths += garden.tick(&input).died.iter().flatten().count();
            let bodies =
                garden.snakes.iter().flatten().flat_map(|snake| &snake.body).map(|segment| segment.at);
            let taken: Vec<_> = bodies.chain(garden.food.iter().map(|food| food.at)).collect();
            let distinct = &taken.iter().copied().collect::<Cells>() & &level.floor();
            assert_eq!(distinct.count() as usize, taken.len(), "in {}", level.name);
        }
    }
    assert!(deaths > 100);
}

#[test]
fn dashing_doubles_the_pace_and_costs_a_cell_in_four_down_to_the_shortest() {
    let rules = Rules { arcade: true, ..CLASSIC };
    let (mut garden, mut input) = (garden(rules, [straight(cell(8, 5), Right, 7, rules)]), Input::default());
    input.seats[0].hold(Control::A);
    (0..35).for_each(|_| drop(garden.tick(&input)));
    assert_eq!((first(&garden).mover.cell.x, first(&garden).length()), (16, 5));
    (0..99).for_each(|_| drop(garden.tick(&input)));
    assert_eq!((first(&garden).dashing, first(&garden).length()), (false, 4));
}

#[test]
fn quick_meals_multiply_and_the_last_apple_clears_the_level() {
    let mut dice = Dice::seed_from_u64(1);
    let mut contest = Contest::new(&setup(Mode::Arcade, 1), &mut dice);
    let mut garden = contest.plant(dice);
    let mut meal = Report::default();
    meal.ate[0] = Some(Food { kind: Kind::Apple, at: Cell::ZERO, age: 0 });
    let mut awards: Vec<_> = (0..9).map(|_| contest.score(&meal, &mut garden)[0]).collect();
    assert!(contest.settle(&garden).is_none() && garden.rules.step_ms < 150);
    (0..seconds(3)).for_each(|_| _ = contest.score(&Report::default(), &mut garden));
    awards.push(contest.score(&meal, &mut garden)[0]);
    assert_eq!(awards, [10, 20, 30, 40, 50, 50, 50, 50, 50, 10]);
    let verdict = contest.settle(&garden).unwrap();
    assert_eq!(verdict, Verdict::Cleared { bonus: 100 + 4 * 10 + 45 * 30 });
    contest.next_round(verdict);
    assert!(contest.stage == 1 && matches!(contest.format, Format::Tour { eaten: 0, lives: 3, .. }));
}

#[test]
fn every_level_is_connected_and_gives_each_start_a_clear_run() {
    let levels = Level::arcade();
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
