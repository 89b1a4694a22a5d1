//! The solver against known values, and the rules.

use super::puzzle::{Puzzle, SCRAMBLE_TICKS};
use super::solver::{Mask, Square, bits};
use super::*;
use crate::kit::{Control, Mode, Outcome, SeedableRng, Stage, seconds};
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

fn par(square: &Square, lit: Mask) -> u32 {
    square.shortest(lit).unwrap().count_ones()
}

#[test]
fn the_first_board_has_par_eight_in_two_ways() {
    let game = begun(Mode::Classic, 1);
    let Puzzle { square, lit, par, .. } = *puzzle(&game, P1);
    let shortest: Vec<_> = square.solutions(lit).filter(|way| way.count_ones() == 8).collect();
    let known = [(1, 4), (2, 1), (2, 3), (3, 1), (3, 5), (4, 3), (4, 5), (5, 2)];
    assert_eq!((par, shortest.len(), game.rules.world.deck.len()), (8, 2, 10));
    assert!(
        shortest.contains(&known.into_iter().map(|(row, column)| 1 << ((row - 1) * 5 + column - 1)).sum())
    );
}

#[test]
fn nullities_and_all_lit_pars_match_the_published_ones() {
    let squares = (3..=10).map(Square::of);
    assert!(squares.clone().map(|square| square.solutions(0).count().ilog2()).eq([0, 4, 2, 0, 0, 0, 8, 0]));
    assert!(squares.map(|square| par(square, square.all())).eq([5, 4, 15, 28, 33, 40, 25, 44]));
}

#[test]
fn every_five_by_five_board_falls_in_the_known_distribution() {
    let (square, mut boards) = (Square::of(5), [0; 16]);
    (0..1 << 25)
        .filter_map(|lit| square.shortest(lit))
        .for_each(|way| boards[way.count_ones() as usize] += 1);
    let known = [
        1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294, 1684446, 1004934, 383670,
        82614, 7350,
    ];
    assert_eq!(boards, known);
}

#[test]
fn dealt_boards_are_solved_by_their_solutions_and_a_runs_par_never_falls() {
    let mut dice = Dice::seed_from_u64(1);
    for side in (3..=7).cycle().take(50) {
        let run = deck::run(&mut dice);
        assert!(run.iter().map(|deal| par(deal.square, deal.lit)).is_sorted());
        for deal in run.iter().chain(&deck::race(20, &mut dice)).chain(&deck::classic(10, side, &mut dice)) {
            assert!(
                deal.lit != 0 && deal.square.flipped_by(deal.square.shortest(deal.lit).unwrap()) == deal.lit
            );
        }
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
    assert_eq!(scores, [150, 550, 1050]);
    assert_eq!(game.rules.world.clock().unwrap().div_ceil(60), 60 + 7 + 9 + 9);
    game.wait(seconds(90));
    assert_eq!(game.status().outcome, Some(Outcome::GameOver));
}

#[test]
fn a_solve_scrambles_a_rival_unless_they_solve_before_it_lands() {
    let mut game = begun(Mode::Arcade, 2);
    assert_eq!(puzzle(&game, P1).lit, puzzle(&game, P2).lit);
    solve(&mut game, P1);
    game.wait(SCRAMBLE_TICKS);
    assert_eq!((puzzle(&game, P2).par, puzzle(&game, P2).solution().count_ones()), (3, 3));
    solve(&mut game, P2);
    assert_eq!(puzzle(&game, P1).incoming.len(), 1);
    solve(&mut game, P1);
    game.wait(SCRAMBLE_TICKS);
    assert_eq!((game.status().scores, puzzle(&game, P1).par), ([2, 1, 0, 0], 3));
}

#[test]
fn every_lamp_takes_its_own_clicks_at_every_size_and_seat_count() {
    for (side, people) in (3..=7).flat_map(|side| (1..=4).map(move |people| (side, people))) {
        let mut game = begun(Mode::Classic, people);
        let deal = deck::classic(1, side, &mut Dice::seed_from_u64(1))[0];
        game.rules.world.puzzles.iter_mut().flatten().for_each(|puzzle| *puzzle = Puzzle::new(deal, None));
        let sites = Seat::ALL.map(|seat| Site::of(seat, &game.rules.world));
        for ((seat, site), lamp) in
            Seat::filled(&sites).flat_map(|site| bits(deal.square.all()).map(move |lamp| (site, lamp)))
        {
            let area = site.lamp(lamp).grown(-0.1);
            for at in [area.corner(), area.corner() + area.size()] {
                let hits: Vec<_> =
                    Seat::filled(&sites).filter_map(|(seat, site)| Some((seat, site.move_at(at)?))).collect();
                assert!(hits == [(seat, Move::Lamp(lamp))] && Stage::Standard.area().contains(at));
            }
        }
    }
}
