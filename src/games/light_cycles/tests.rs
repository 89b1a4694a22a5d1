use super::contest::{Format, LADDER};
use super::round::FULL_CHARGE;
use super::*;
use crate::kit::board::{Cell, Cells, Dir, cell};
use crate::kit::settings::Settings;
use crate::kit::{Bot, SeedableRng, Skill};

const P1: Seat = Seat::ALL[0];
const P2: Seat = Seat::ALL[1];
const P3: Seat = Seat::ALL[2];

fn game(mode: Mode, players: &[Player], seed: u64) -> LightCycles {
    let players = Seat::ALL.map(|seat| players.get(seat.index()).copied());
    LightCycles::new(&Setup { mode, settings: Settings::default(), players }, Dice::seed_from_u64(seed))
}

fn round(mode: Mode, starts: &[(Cell, Dir)]) -> Round {
    let model = game(mode, &[Player::Person; 2], 0).round;
    Round::with_starts(model.arena, Seat::ALL.map(|seat| starts.get(seat.index()).copied()), model.rules)
}

fn taps(seat: Seat, controls: &[Control]) -> Input {
    let mut input = Input::default();
    controls.iter().for_each(|&control| input.seats[seat].tap(control));
    input
}

fn idle(round: &mut Round, ticks: u32) {
    for _ in 0..ticks {
        round.tick(&Input::default());
    }
}

fn rider(round: &Round, seat: Seat) -> &round::Rider {
    round.riders[seat].as_ref().unwrap()
}

fn play_until(game: &mut LightCycles, done: impl Fn(&LightCycles) -> bool) {
    for _ in 0..seconds(600) {
        if done(game) {
            return;
        }
        game.tick(&Input::default(), &mut Cues::default());
    }
    panic!("it never happened");
}

#[test]
fn classic_waits_for_every_direction_then_steps_ten_times_a_second() {
    let mut game = game(Mode::Classic, &[Player::Person; 4], 0);
    let cells = |game: &LightCycles| Seat::ALL.map(|seat| rider(&game.round, seat).mover.cell);
    assert_eq!(game.round.arena.size, cell(50, 50));
    for (seat, control) in
        Seat::ALL.into_iter().zip([Control::Down, Control::Up, Control::Left, Control::Right])
    {
        (0..30).for_each(|_| game.tick(&Input::default(), &mut Cues::default()));
        assert_eq!(cells(&game), [cell(6, 6), cell(43, 43), cell(43, 6), cell(6, 43)]);
        game.tick(&taps(seat, &[control]), &mut Cues::default());
    }
    (0..60).for_each(|_| game.tick(&taps(P1, &[Control::A, Control::Up]), &mut Cues::default()));
    assert_eq!(
        cells(&game),
        [cell(6, 16), cell(43, 33), cell(33, 6), cell(16, 43)],
        "no boost and no reversing"
    );
}

#[test]
fn a_head_on_spares_nobody_whether_they_meet_or_swap() {
    for (mode, gap) in Mode::ALL.into_iter().flat_map(|mode| [(mode, 5), (mode, 6)]) {
        let mut round = round(mode, &[(cell(10, 10), Dir::Right), (cell(10 + gap, 10), Dir::Left)]);
        idle(&mut round, 30);
        assert!(rider(&round, P1).crashed_at.is_some());
        assert_eq!(rider(&round, P1).crashed_at, rider(&round, P2).crashed_at);
    }
}

#[test]
fn the_last_two_crashing_together_is_a_draw() {
    let mut game = game(Mode::Classic, &[Player::Person; 2], 0);
    game.tick(&taps(P1, &[Control::Up]), &mut Cues::default());
    game.tick(&taps(P2, &[Control::Down]), &mut Cues::default());
    play_until(&mut game, |game| game.status().outcome.is_some());
    assert_eq!(game.status().outcome, Some(Outcome::Draw));
}

#[test]
fn a_u_turn_within_one_tick_is_safe() {
    let mut round = round(Mode::Classic, &[(cell(10, 10), Dir::Right)]);
    idle(&mut round, 8);
    round.tick(&taps(P1, &[Control::Up, Control::Left]));
    idle(&mut round, 12);
    assert_eq!(rider(&round, P1).trail, [cell(10, 10), cell(11, 10), cell(12, 10), cell(12, 9), cell(11, 9)]);
}

#[test]
fn only_arcade_forgives_a_turn_that_is_two_ticks_late() {
    for (mode, survives) in [(Mode::Arcade, true), (Mode::Classic, false)] {
        let mut round = round(mode, &[(cell(0, 10), Dir::Left)]);
        idle(&mut round, 2);
        round.tick(&taps(P1, &[Control::Up]));
        idle(&mut round, 10);
        assert_eq!(round.is_riding(P1), survives);
    }
}

#[test]
fn boost_is_faster_until_the_meter_is_empty() {
    let mut round = round(Mode::Arcade, &[(cell(1, 5), Dir::Right), (cell(1, 20), Dir::Right)]);
    let mut input = Input::default();
    input.seats[P1].hold(Control::A);
    for _ in 0..60 {
        round.tick(&input);
    }
    assert_eq!([P1, P2].map(|seat| rider(&round, seat).mover.cell.x), [17, 11]);
    assert!(!rider(&round, P1).boosting);
}

#[test]
fn grazing_a_trail_fills_the_meter_faster() {
    let mut round =
        round(Mode::Arcade, &[(cell(1, 5), Dir::Right), (cell(1, 6), Dir::Right), (cell(1, 20), Dir::Right)]);
    idle(&mut round, 50);
    assert_eq!([P1, P3].map(|seat| rider(&round, seat).charge), [FULL_CHARGE, 600]);
}

#[test]
fn a_crashed_trail_dissolves_in_arcade_and_stands_in_classic() {
    for (mode, gone) in [(Mode::Arcade, true), (Mode::Classic, false)] {
        let mut round = round(mode, &[(cell(5, 10), Dir::Up)]);
        idle(&mut round, 120);
        assert_eq!(round.free().contains(cell(5, 10)), gone);
    }
}

#[test]
fn a_closing_wall_warns_first_and_then_crushes() {
    let mut round = round(Mode::Arcade, &[(cell(1, 0), Dir::Right), (cell(1, 1), Dir::Right)]);
    round.hurry();
    idle(&mut round, 20);
    assert!(round.ring_warning().is_some() && round.is_riding(P1));
    idle(&mut round, 25);
    assert_eq!((round.rings, round.is_riding(P1), round.is_riding(P2)), (1, false, true));
}

#[test]
fn every_arena_is_symmetric_connected_and_clear_at_the_start() {
    let arenas = Arena::arcade();
    assert!(arenas.len() >= 6);
    for arena in arenas {
        let (floor, last) = (arena.floor(0), arena.size - 1);
        let is_mirrored =
            |at: Cell| floor.contains(cell(last.x - at.x, at.y)) && floor.contains(cell(at.x, last.y - at.y));
        assert!(floor.iter().all(is_mirrored), "{}", arena.name);
        for (start, heading) in arena.starts() {
            assert_eq!(floor.flood(start, u32::MAX), floor, "{}", arena.name);
            assert!(floor.run(start, heading) >= 40, "{}", arena.name);
        }
    }
}

#[test]
fn a_round_gives_a_point_for_each_rider_outlived() {
    let mut game = game(Mode::Arcade, &[Player::Person; 4], 0);
    let starts = [
        (cell(3, 5), Dir::Left),
        (cell(3, 9), Dir::Left),
        (cell(9, 14), Dir::Left),
        (cell(30, 20), Dir::Left),
    ];
    game.round = round(Mode::Arcade, &starts);
    play_until(&mut game, |game| game.phase == Phase::Replay);
    assert_eq!(game.status().scores, [0, 0, 2, 3]);
    assert!(!game.status().ranked);
}

#[test]
fn the_ladder_climbs_on_a_win_and_ends_with_the_last_life() {
    let mut game = game(Mode::Arcade, &[Player::Person], 0);
    game.round = round(Mode::Arcade, &[(cell(5, 5), Dir::Right), (cell(57, 39), Dir::Right)]);
    play_until(&mut game, |game| game.contest.rounds_played == 1);
    assert_eq!(game.contest.format, Format::Ladder { climber: P1, stage: 1, lives: 3 });
    assert_eq!(Seat::filled(&game.status().players).count(), 1 + LADDER[1].len());
    assert!(game.status().ranked && game.status().scores[P1] > 750);
    assert!(!game.admit(P2), "a ladder is for one");

    play_until(&mut game, |game| game.status().outcome.is_some());
    assert_eq!(game.status().outcome, Some(Outcome::GameOver));
    std::assert_matches!(game.contest.format, Format::Ladder { lives: 0, .. });
}

#[test]
fn a_latecomer_replaces_a_bot_or_rides_from_the_next_round() {
    let mut game = game(Mode::Arcade, &[Player::Person, Player::Bot(Skill::Easy)], 0);
    play_until(&mut game, |game| game.phase == Phase::Riding);
    assert!(game.admit(P2) && game.admit(P3));
    assert_eq!((game.status().people().count(), game.round.riding().count()), (3, 2));
    play_until(&mut game, |game| game.contest.rounds_played == 1);
    assert_eq!(game.round.riding().count(), 3);
}

#[test]
fn no_bot_hits_its_own_trail_or_a_wall_while_it_has_a_way_out() {
    let mut crashes = 0;
    for (skill, mode) in Skill::ALL.into_iter().flat_map(|skill| Mode::ALL.map(|mode| (skill, mode))) {
        for seed in 0..3 {
            let mut game = game(mode, &[Player::Bot(skill); 4], seed);
            let mut bots = Seat::ALL.map(|seat| {
                bot::CycleBot::new(seat, skill, Dice::seed_from_u64(seed * 4 + seat.index() as u64))
            });
            while game.phase != Phase::Aftermath {
                let free = game.round.free();
                game.tick(
                    &Input { seats: bots.each_mut().map(|bot| bot.play(&game)), ..Input::default() },
                    &mut Cues::default(),
                );
                let round = &game.round;
                for (_, rider) in
                    Seat::filled(&round.riders).filter(|(_, rider)| rider.crashed_at == Some(round.ticks))
                {
                    let own: Cells = rider.trail.iter().copied().collect();
                    let hit_itself = own.contains(rider.mover.ahead())
                        || !round.arena.floor(0).contains(rider.mover.ahead());
                    if rider.leaning_ticks > 0 && hit_itself {
                        crashes += 1;
                        assert_eq!(
                            free.neighbours(rider.mover.cell),
                            0,
                            "{skill:?} in {mode:?}, seed {seed}"
                        );
                    }
                }
            }
        }
    }
    assert!(crashes > 10, "only {crashes} crashes were checked");
}

#[test]
fn a_turn_into_a_wall_can_be_taken_back_within_the_grace() {
    let mut round = round(Mode::Arcade, &[(cell(10, 0), Dir::Right), (cell(10, 20), Dir::Right)]);
    round.tick(&taps(P1, &[Control::Up]));
    assert_eq!(rider(&round, P1).leaning_ticks, 1);
    round.tick(&taps(P1, &[Control::Down]));
    assert_eq!((round.is_riding(P1), rider(&round, P1).mover.cell), (true, cell(10, 1)));
}

#[test]
fn only_the_champion_answers_a_turn_within_a_fifth_of_a_second() {
    // The two ride side by side, and the person turns toward the bot or away from it.
    let answers = |skill, lead: i32, gap: i32, turn| {
        let mut game = game(Mode::Classic, &[Player::Person, Player::Bot(skill)], 0);
        game.round =
            round(Mode::Classic, &[(cell(5 + lead, 25), Dir::Right), (cell(5, 25 + gap), Dir::Right)]);
        game.phase = Phase::Riding;
        idle(&mut game.round, 48);
        let mut bot = bot::CycleBot::new(P2, skill, Dice::seed_from_u64(1));
        game.tick(&taps(P1, &[turn]), &mut Cues::default());
        [(); 5 + 12].map(|()| {
            let mut input = Input::default();
            input.seats[P2] = bot.play(&game);
            game.tick(&input, &mut Cues::default());
            rider(&game.round, P2).mover.heading
        })
    };
    let reacts = |skill| {
        (0..6).flat_map(|lead| (3..7).map(move |gap| (lead, gap))).any(|(lead, gap)| {
            answers(skill, lead, gap, Control::Down) != answers(skill, lead, gap, Control::Up)
        })
    };
    assert_eq!(Skill::ALL.map(reacts), [false, false, false, true]);
}
