//! The solver against known values, and the rules.

use super::super::twists;
use super::lamp::Lamp;
use super::puzzle::{Puzzle, SCRAMBLE_TICKS};
use super::solver::{Mask, Wiring, bits};
use super::*;
use crate::kit::{Control, Mode, Outcome, RngExt, SeedableRng, Stage, cell, seconds};
use crate::session::Referee;
use crate::session::testing::{P1, P2, people};

type Game = Referee<LightsOff>;

fn begun(mode: Mode, count: usize) -> Game {
    Game::started(&people(mode, count), 1)
}

fn puzzle(game: &Game, seat: Seat) -> &Puzzle {
    game.rules.world.puzzles[seat].as_ref().unwrap()
}

fn click(game: &mut Game, seat: Seat, lamp: usize) {
    let mut input = Input::default();
    input.pointer.click(Site::of(seat, &game.rules.world).unwrap().lamp(lamp).center());
    game.step(&input);
}

fn solve(game: &mut Game, seat: Seat) {
    bits(puzzle(game, seat).solution()).for_each(|lamp| click(game, seat, lamp));
}

fn hold(game: &mut Game, control: Control, ticks: u32) {
    let mut input = Input::default();
    input.seats[P1].press(control);
    for _ in 0..ticks {
        game.step(&input);
        input.seats[P1].forget_presses();
    }
    game.wait(1);
}

fn par(wiring: &Wiring, lit: Mask) -> u32 {
    wiring.shortest(lit).unwrap().count_ones()
}

#[test]
fn the_first_board_has_par_eight_in_two_ways() {
    let game = begun(Mode::Classic, 1);
    let Puzzle { ref wiring, lit, par, .. } = *puzzle(&game, P1);
    let shortest: Vec<_> = wiring.solutions(lit).filter(|way| way.count_ones() == 8).collect();
    let known = [(1, 4), (2, 1), (2, 3), (3, 1), (3, 5), (4, 3), (4, 5), (5, 2)];
    assert_eq!((par, shortest.len(), game.rules.world.deck.len()), (8, 2, 10));
    assert!(
        shortest.contains(&known.into_iter().map(|(row, column)| 1 << ((row - 1) * 5 + column - 1)).sum())
    );
}

#[test]
fn nullities_and_all_lit_pars_match_the_published_ones() {
    let squares = (3..=10).map(Wiring::plain);
    assert!(squares.clone().map(|wiring| wiring.solutions(0).count().ilog2()).eq([0, 4, 2, 0, 0, 0, 8, 0]));
    assert!(squares.map(|wiring| par(&wiring, wiring.all())).eq([5, 4, 15, 28, 33, 40, 25, 44]));
}

#[test]
fn every_five_by_five_board_falls_in_the_known_distribution() {
    let (wiring, mut boards) = (Wiring::plain(5), [0; 16]);
    (0..1 << 25)
        .filter_map(|lit| wiring.shortest(lit))
        .for_each(|way| boards[way.count_ones() as usize] += 1);
    let known = [
        1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294, 1684446, 1004934, 383670,
        82614, 7350,
    ];
    assert_eq!(boards, known);
}

#[test]
fn every_dealt_board_is_solvable_and_each_new_thing_is_taught_by_a_board_of_par_1() {
    let mut dice = Dice::seed_from_u64(1);
    for (turn, stage) in Stage::ALL.into_iter().cycle().take(19).enumerate() {
        for deck in [
            deck::run(stage, &mut dice),
            deck::race(2 + turn, stage, &mut dice),
            deck::classic(10, 3 + turn as i32 % 5, &mut dice),
        ] {
            let mut seen = vec!["Plain".to_owned(), "Block".into()];
            for deal in deck {
                let solution = deal.wiring.shortest(deal.lit).unwrap();
                assert!(
                    deal.lit != 0
                        && deal.wiring.flipped_by(solution) == deal.lit
                        && solution & !deal.wiring.pressable() == 0
                );
                let things = deal
                    .wiring
                    .lamps
                    .iter()
                    .flatten()
                    .map(|lamp| format!("{lamp:?}"))
                    .chain([format!("{:?}", deal.shape)]);
                let new: Vec<_> = things.filter(|thing| !seen.contains(thing)).collect();
                assert_eq!(
                    (new.len(), deal.lesson.is_some() && solution.count_ones() != 1),
                    (usize::from(deal.lesson.is_some()), false)
                );
                seen.extend(new);
            }
        }
    }
}

/// The search presses one lamp at a time, and knows nothing of the solver.
#[test]
fn par_agrees_with_brute_force_under_any_lamps() {
    let mut dice = Dice::seed_from_u64(2);
    for size in [cell(3, 3), cell(4, 3), cell(3, 4), cell(5, 2)].into_iter().cycle().take(120) {
        let count = size.element_product();
        let lamps: Vec<_> =
            (0..count).map(|_| Lamp::ALL.get(dice.random_range(0..9u32) as usize).copied()).collect();
        let at = |index: i32| cell(index % size.x, index / size.x);
        let press = |index: i32| -> usize {
            (0..count)
                .filter(|&other| {
                    lamps[other as usize].is_some()
                        && lamps[index as usize].is_some_and(|lamp| lamp.flips(at(other) - at(index)))
                })
                .map(|other| 1 << other)
                .sum()
        };
        let presses: Vec<_> = (0..count).map(press).collect();
        let (mut pars, mut queue) = (vec![None; 1 << count], std::collections::VecDeque::from([(0, 0)]));
        while let Some((lit, par)) = queue.pop_front() {
            if pars[lit].is_none() {
                pars[lit] = Some(par);
                queue.extend(presses.iter().map(|press| (lit ^ press, par + 1)));
            }
        }
        let wiring = Wiring::new(size, lamps);
        assert!(
            pars.into_iter().zip(0..).all(|(par, lit)| wiring.shortest(lit).map(Mask::count_ones) == par),
            "{wiring:?}"
        );
    }
}

#[test]
fn each_lamp_flips_what_its_lesson_says() {
    let flipped = Lamp::ALL.map(|lamp| {
        let mut lamps = vec![Some(Lamp::Plain); 25];
        lamps[12] = Some(lamp);
        bits(Wiring::new(cell(5, 5), lamps).flipped_by(1 << 12)).collect::<Vec<_>>()
    });
    let expected: [&[usize]; 8] = [
        &[7, 11, 12, 13, 17],
        &[],
        &[6, 8, 12, 16, 18],
        &[10, 11, 12, 13, 14],
        &[2, 7, 12, 17, 22],
        &[12],
        &[6, 7, 8, 11, 12, 13, 16, 17, 18],
        &[2, 10, 12, 14, 22],
    ];
    assert_eq!(flipped, expected);
}

#[test]
fn help_comes_free_after_fifteen_seconds_stuck_but_never_in_classic() {
    for (mode, is_helped) in [(Mode::Arcade, true), (Mode::Classic, false)] {
        let mut game = begun(mode, 1);
        let shown = [seconds(15) - 1, 1].map(|ticks| {
            game.wait(ticks);
            puzzle(&game, P1).hint.is_some()
        });
        assert_eq!((shown, game.rules.world.clock()), ([false, is_helped], is_helped.then_some(seconds(45))));
    }
}

#[test]
fn a_press_flips_a_cross_that_stops_at_the_edge() {
    let mut game = begun(Mode::Classic, 1);
    let before = puzzle(&game, P1).lit;
    [Control::Up, Control::Up, Control::Right, Control::Right, Control::A]
        .into_iter()
        .for_each(|control| hold(&mut game, control, 1));
    assert_eq!(bits(puzzle(&game, P1).lit ^ before).collect::<Vec<_>>(), [3, 4, 9]);
}

#[test]
fn classic_scores_against_par_and_the_first_to_solve_takes_the_board() {
    let mut game = begun(Mode::Classic, 2);
    (0..2).for_each(|_| click(&mut game, P2, 0));
    solve(&mut game, P2);
    solve(&mut game, P1);
    game.wait(120);
    assert_eq!((game.status().scores, game.rules.world.boards), ([0, 94, 0, 0], [1, 1, 0, 0]));
    assert_eq!(puzzle(&game, P1).lit, puzzle(&game, P2).lit);
}

#[test]
fn a_tap_of_b_undoes_and_a_hold_buys_a_true_hint() {
    let mut game = begun(Mode::Arcade, 1);
    let dealt = puzzle(&game, P1).lit;
    let wrong = bits(!puzzle(&game, P1).solution()).next().unwrap();
    click(&mut game, P1, wrong);
    hold(&mut game, Control::B, 3);
    assert_eq!((puzzle(&game, P1).lit, puzzle(&game, P1).presses()), (dealt, 0));

    click(&mut game, P1, wrong);
    for left in [2, 1] {
        let clock = game.rules.world.clock().unwrap();
        assert_eq!(puzzle(&game, P1).solution().count_ones(), left);
        hold(&mut game, Control::B, 99);
        assert_eq!(clock - game.rules.world.clock().unwrap(), 100 + seconds(5));
        let hint = puzzle(&game, P1).hint.unwrap();
        click(&mut game, P1, hint);
    }
    assert!(
        puzzle(&game, P1).is_solved() && matches!(game.rules.world.contest, Contest::Run { streak: 0, .. })
    );
}

#[test]
fn solving_at_par_builds_a_streak_and_adds_time_and_the_clock_ends_the_run() {
    let mut game = begun(Mode::Arcade, 1);
    let scores = [0; 3].map(|_| {
        solve(&mut game, P1);
        game.wait(60);
        game.status().scores[P1]
    });
    assert_eq!(scores, [150, 550, 800]);
    assert_eq!(game.rules.world.clock().unwrap().div_ceil(60), 60 + 3 + 4 + 3);
    game.wait(seconds(100));
    assert_eq!(game.status().outcome, Some(Outcome::GameOver));
}

#[test]
fn a_solve_scrambles_only_those_ahead_unless_they_solve_before_it_lands() {
    for is_quick in [false, true] {
        let mut game = begun(Mode::Arcade, 2);
        assert_eq!(puzzle(&game, P1).lit, puzzle(&game, P2).lit);
        solve(&mut game, P1);
        game.wait(40);
        assert_eq!(puzzle(&game, P2).incoming.and_then(|spark| spark.from), None);
        solve(&mut game, P2);
        assert_eq!(puzzle(&game, P1).incoming.and_then(|spark| spark.from), Some(P2));
        if is_quick {
            solve(&mut game, P1);
        }
        game.wait(SCRAMBLE_TICKS);
        assert_eq!((game.status().scores[P1], puzzle(&game, P1).par), if is_quick { (2, 3) } else { (1, 2) });
    }
}

#[test]
fn every_twist_leaves_a_board_solvable_at_its_par_and_pays_as_it_says() {
    let played = twists::RUN_DECK.map(|twist| {
        let mut game = begun(Mode::Arcade, 1);
        game.rules.world.deal(P1, 14);
        game.rules.world.twists = Twists::imminent(twist);
        game.wait(seconds(3));
        let par = puzzle(&game, P1).par;
        assert_eq!(puzzle(&game, P1).wiring.shortest(puzzle(&game, P1).lit).map(Mask::count_ones), Some(par));
        let clock = game.rules.world.clock().unwrap().div_ceil(60);
        for lamp in bits(puzzle(&game, P1).gifts) {
            game.rules.world.puzzles[P1]
                .iter_mut()
                .for_each(|puzzle| puzzle.cursor = puzzle.wiring.cell(lamp));
            game.wait(1);
        }
        let gained = game.rules.world.clock().unwrap().div_ceil(60) - clock;
        solve(&mut game, P1);
        (twist.name, par, clock + gained, game.status().scores[P1])
    });
    let unusual: Vec<_> =
        played.into_iter().filter(|&(_, par, clock, score)| (par, clock, score) != (4, 57, 600)).collect();
    assert_eq!(
        unusual,
        [
            ("Electrician", 3, 57, 450),
            ("Pennies", 4, 57, 1000),
            ("Stopped clock", 4, 60, 600),
            ("Double points", 4, 57, 1200),
            ("Lightning", 5, 57, 750),
            ("Spare time", 4, 69, 600),
            ("Rush hour", 4, 54, 1800)
        ]
    );
}

#[test]
fn every_lamp_takes_its_own_clicks_at_every_size_and_seat_count() {
    let mut dice = Dice::seed_from_u64(1);
    for (screen, count, board) in Stage::ALL
        .into_iter()
        .flat_map(|screen| (1..=4).flat_map(move |count| (0..45).map(move |board| (screen, count, board))))
    {
        let mut game = Game::started(&Setup { screen, ..people(Mode::Arcade, count) }, 1);
        let deck = &game.rules.world.deck;
        let deal = deck
            .get(board)
            .cloned()
            .unwrap_or_else(|| deck::classic(1, 3 + board as i32 % 5, &mut dice).remove(0));
        game.rules.world.puzzles.iter_mut().flatten().for_each(|puzzle| *puzzle = Puzzle::new(&deal, None));
        let sites = Seat::ALL.map(|seat| Site::of(seat, &game.rules.world));
        for ((seat, site), lamp) in
            Seat::filled(&sites).flat_map(|site| bits(deal.wiring.all()).map(move |lamp| (site, lamp)))
        {
            let area = site.lamp(lamp).grown(-0.1);
            for at in [area.corner(), area.corner() + area.size()] {
                let hits: Vec<_> =
                    Seat::filled(&sites).filter_map(|(seat, site)| Some((seat, site.move_at(at)?))).collect();
                assert!(hits == [(seat, Move::Lamp(lamp))] && screen.field().contains(at));
            }
        }
    }
}
