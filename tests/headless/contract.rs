//! What every listed game promises, and the example in the docs too.
//! A deliberately broken game shows that each check can fail.

use std::panic::{AssertUnwindSafe, catch_unwind};

use upright::games;
use upright::kit::picture::Frame;
use upright::kit::settings::{Kind, Settings, VERSUS, Value};
use upright::kit::sound::Cues;
use upright::kit::{
    Control, Dice, Info, Input, Mode, Player, RngExt, Seat, SeedableRng, Setup, Skill, Stage, Story, seconds,
};
use upright::session::{Command, Game, Session, simulate};

fn setup(mode: Mode, settings: Settings, players: &[Player]) -> Setup {
    Setup::new(mode, settings, Seat::ALL.map(|seat| players.get(seat.index()).copied()))
}

pub fn mash(input: &mut Input, dice: &mut Dice) {
    for controls in &mut input.seats {
        controls.forget_presses();
        let control = Control::ALL[dice.random_range(0..6)];
        match dice.random_range(0..12) {
            0 => controls.press(control),
            1 => controls.tap(control),
            2..6 => controls.release(control),
            _ => {}
        }
    }
}

fn picture(session: &dyn Session) -> Frame {
    let mut frame = Frame::of(session.stage());
    frame.between = 0.5;
    session.draw(&mut frame, None);
    frame
}

/// The defaults, every setting at each end, and each setting alone at each end.
fn extremes(info: &Info) -> Vec<Settings> {
    let mut all = vec![Settings::default(); 3];
    for setting in info.settings {
        let ends = match setting.kind {
            Kind::Flag { .. } => [false, true].map(Value::Flag),
            Kind::Number { min, max, .. } => [min, max].map(Value::Number),
            Kind::OneOfNumbers { numbers, .. } => [numbers[0], numbers[numbers.len() - 1]].map(Value::Number),
            Kind::Choice { names, .. } => {
                [names[0], names[names.len() - 1]].map(|name| Value::Text(name.into()))
            }
            Kind::Text { .. } | Kind::Key { .. } | Kind::Pin | Kind::Resolution => continue,
        };
        for (end, value) in ends.into_iter().enumerate() {
            all[end].set(setting, value.clone());
            let mut alone = Settings::default();
            alone.set(setting, value);
            all.push(alone);
        }
    }
    all
}

fn same_seed_and_controls_give_the_same_match(game: &Game) {
    let players = [Player::Person, Player::Bot(Skill::Champion), Player::Person, Player::Bot(Skill::Easy)];
    for mode in Mode::ALL {
        let mut twins = [7, 7]
            .map(|seed| (game.start(&setup(mode, Settings::default(), &players), seed), Cues::default()));
        let (mut input, mut dice) = (Input::default(), Dice::seed_from_u64(1));
        for tick in 0..seconds(40) {
            mash(&mut input, &mut dice);
            twins.iter_mut().for_each(|(session, cues)| session.tick(&input, cues));
            assert_eq!(twins[0].0.status(), twins[1].0.status());
            assert!(tick % 10 != 0 || picture(&*twins[0].0).looks_like(&picture(&*twins[1].0)));
        }
        assert_eq!(twins[0].1.as_slice(), twins[1].1.as_slice());
    }
}

/// Plays with people who mash, bots, a latecomer and a lost pad. Calls `after` with each command.
fn play_with_joins(game: &Game, setup: &Setup, mut after: impl FnMut(&dyn Session, Command)) {
    let mut session = game.start(setup, 9);
    let mut dice = Dice::seed_from_u64(3);
    let mut people = Input::default();
    for tick in 0..seconds(40) {
        mash(&mut people, &mut dice);
        let command = match tick {
            30 => Command::Join(Seat::ALL[3]),
            200 => Command::Join(Seat::ALL[2]),
            300 => Command::HandOver(Seat::FIRST, Player::Bot(Skill::Normal)),
            900 => Command::Join(Seat::ALL[1]),
            _ => Command::Tick(session.think(&people)),
        };
        session.apply(&command, &mut Cues::default());
        after(&*session, command);
    }
}

fn line_ups() -> impl Iterator<Item = Setup> {
    let players = [Player::Person, Player::Bot(Skill::Hard)];
    Mode::ALL
        .into_iter()
        .flat_map(move |mode| [1, 2].map(|seats| setup(mode, Settings::default(), &players[..seats])))
}

/// The copy has no view and no bots, so neither can be steering the rules.
fn a_setup_a_seed_and_the_commands_reproduce_a_match(game: &Game) {
    for setup in line_ups() {
        let mut recording = Vec::new();
        play_with_joins(game, &setup, |session, command| {
            recording.push((command, recording.len().is_multiple_of(50).then(|| session.checksum())));
        });
        let mut copy = game.start_unseen(&setup, 9);
        for (step, (command, checksum)) in recording.into_iter().enumerate() {
            copy.apply(&command, &mut Cues::default());
            assert!(checksum.is_none_or(|checksum| checksum == copy.checksum()), "at {step} of {setup:?}");
        }
    }
}

fn a_clone_plays_on_identically(game: &Game) {
    for setup in line_ups() {
        let mut clone = game.start_unseen(&setup, 9);
        let mut steps = 0_u32;
        play_with_joins(game, &setup, |session, command| {
            clone.apply(&command, &mut Cues::default());
            if steps.is_multiple_of(170) {
                assert_eq!(clone.checksum(), session.checksum(), "at {steps} of {setup:?}");
                clone = session.fork(0);
            }
            steps += 1;
        });
    }
}

fn it_plays_on_every_stage(game: &Game) {
    for screen in Stage::ALL {
        for players in [&[Player::Bot(Skill::Easy)][..], &[Player::Bot(Skill::Easy); 4]] {
            let setup = Setup { screen, ..setup(Mode::Arcade, Settings::default(), players) };
            let tally = simulate(game, &setup, 1, 3);
            assert!(tally.capped == 0 && tally.mean_score.iter().any(|&score| score > 0.0), "{setup:?}");
        }
    }
}

fn random_controls_never_panic(game: &Game) {
    let (mut input, mut dice, mut cues) = (Input::default(), Dice::seed_from_u64(2), Cues::default());
    for settings in extremes(game.info) {
        for (mode, seats) in Mode::ALL.into_iter().flat_map(|mode| (1..=4).map(move |seats| (mode, seats))) {
            let mut setup = setup(mode, settings.clone(), &vec![Player::Person; seats]);
            setup.players.rotate_right(dice.random_range(0..4));
            setup.screen = Stage::ALL[dice.random_range(0..3)];
            let mut session = game.start(&setup, dice.random());
            for tick in 0..seconds(40) {
                mash(&mut input, &mut dice);
                session.tick(&input, &mut cues);
                cues.clear();
                let latecomer = Seat::ALL[dice.random_range(0..4)];
                if tick % 900 == 899 && session.status().players[latecomer] != Some(Player::Person) {
                    let admitted = session.admits(latecomer);
                    session.apply(&Command::Join(latecomer), &mut cues);
                    assert_eq!(admitted, session.status().players[latecomer] == Some(Player::Person));
                }
                if tick % 23 == 0 {
                    assert!(!picture(&*session).scene_draws().is_empty());
                }
            }
        }
    }
}

fn every_bot_match_ends(game: &Game) {
    for (mode, skill) in Mode::ALL.into_iter().flat_map(|mode| Skill::ALL.map(|skill| (mode, skill))) {
        for seats in 1..=4 {
            let tally =
                simulate(game, &setup(mode, Settings::default(), &vec![Player::Bot(skill); seats]), 1, 3);
            assert_eq!(tally.capped, 0, "{seats} {skill:?} in {mode:?}");
        }
    }
}

/// Fair seats exceed each limit of chi-squared once in 1,000 batches, so three running once in 10⁹.
fn no_seat_is_favoured(game: &Game) {
    for (seats, limit) in [(2, 10.8), (4, 16.3)] {
        for mode in Mode::ALL {
            let setup = setup(mode, Settings::default(), &vec![Player::Bot(Skill::Easy); seats]);
            let is_fair = |seed| {
                let wins = simulate(game, &setup, 160, seed).wins;
                println!("{} in {mode:?}: {wins:?}", game.info.id);
                let fair = f64::from(wins.iter().sum::<u32>()) / seats as f64;
                let chi_squared: f64 = wins.iter().map(|&won| (f64::from(won) - fair).powi(2) / fair).sum();
                fair >= 10.0 && chi_squared < limit
            };
            assert!((4..7).any(is_fair));
        }
    }
}

/// Wald's sequential test: it plays until the wins settle the question. A bot that really wins two
/// matches in three fails less than once in 10⁹ runs, and an equal one passes less than once in ten.
fn each_skill_beats_the_one_below(game: &Game) {
    for mode in Mode::ALL {
        for pair in Skill::ALL.array_windows::<2>() {
            let setup = setup(mode, Settings::default(), &pair.map(Player::Bot));
            let mut odds = 1.0;
            for seed in 0..2000 {
                let wins = simulate(game, &setup, 1, seed).wins;
                odds *= (2.0 / 3.0_f64).powi(wins[0] as i32) * (4.0 / 3.0_f64).powi(wins[1] as i32);
                if !(1e-9..10.0).contains(&odds) {
                    println!("{} in {mode:?}: {pair:?} took {} matches", game.info.id, seed + 1);
                    break;
                }
            }
            assert!(odds >= 10.0, "{pair:?} in {mode:?}");
        }
    }
}

fn a_party_round_is_a_short_contest_that_the_top_score_wins(game: &Game) {
    for seats in 2..=4 {
        let (mut settings, mut cues) = (Settings::default(), Cues::default());
        (game.info.party_round.shorten)(&mut settings, &mut Dice::seed_from_u64(seats as u64));
        let mut session =
            game.start(&setup(Mode::Arcade, settings, &vec![Player::Bot(Skill::Normal); seats]), 6);
        let ticks = (0..seconds(150)).position(|_| {
            session.tick(&Input::default(), &mut cues);
            session.status().outcome.is_some()
        });
        let status = session.status();
        assert!(ticks > Some(seconds(20) as usize) && !status.ranked, "{seats} players: {ticks:?} ticks");
        assert_eq!(status.outcome, Some(session.leader()));
    }
}

fn each_twist_changes_a_party_round_and_lets_it_end(game: &Game) {
    let (mut settings, mut cues) = (Settings::default(), Cues::default());
    (game.info.party_round.shorten)(&mut settings, &mut Dice::seed_from_u64(1));
    let mut play = |twist, seed| {
        let setup =
            Setup { twist, ..setup(Mode::Arcade, settings.clone(), &[Player::Bot(Skill::Normal); 4]) };
        let mut session = game.start(&setup, seed);
        let mut draws = 0;
        let ticks = (0..seconds(150)).position(|tick| {
            cues.clear();
            session.tick(&Input::default(), &mut cues);
            draws += if tick % 23 == 0 { picture(&*session).scene_draws().len() } else { 0 };
            session.status().outcome.is_some()
        });
        assert!(ticks > Some(seconds(15) as usize), "{twist:?}: {ticks:?} ticks");
        (Vec::from_iter(session.story().rows()), draws)
    };
    let plain = [6, 7, 8].map(|seed| (seed, play(None, seed)));
    for &twist in game.info.party_round.twists {
        // Bots see through a twist that only hides things, so a busier picture counts too.
        let differs = |(seed, (story, draws)): &(u64, (Vec<_>, usize))| {
            let twisted = play(Some(twist), *seed);
            twisted.0 != *story || twisted.1 > draws + draws / 100
        };
        assert!(plain.iter().any(differs), "{twist:?}");
    }
}

/// Something new, such as a round, a boss or a hatched snake, may allocate.
fn steady_play_allocates_nothing(game: &Game) {
    for mode in Mode::ALL {
        let setup = setup(mode, Settings::default(), &Skill::ALL.map(Player::Bot));
        let (mut session, mut cues, mut frame) = (game.start(&setup, 8), Cues::default(), Frame::default());
        let mut allocates = || {
            let tick = || {
                cues.clear();
                session.tick(&Input::default(), &mut cues);
                frame.reset(Stage::Standard.size());
                session.draw(&mut frame, None);
            };
            allocation_counter::measure(tick).count_total > 0
        };
        let ticks = (0..seconds(70)).filter(|&tick| allocates() && tick >= seconds(10)).count();
        println!("{} in {mode:?}: {ticks} of {} ticks allocate", game.info.id, seconds(60));
        assert!(ticks <= seconds(60) as usize / 100);
    }
}

/// `UPRIGHT_GAME=ID` checks one game alone.
pub fn is_chosen(game: &Game) -> bool {
    let Ok(id) = std::env::var("UPRIGHT_GAME") else { return true };
    assert!(games::ALL.iter().any(|game| game.info.id == id), "no game is called {id}");
    id == game.info.id
}

fn holds_for_every_game_but_the_broken_one(check: fn(&Game)) {
    for game in games::ALL.iter().chain([&crate::catch::GAME]).filter(|game| is_chosen(game)) {
        assert!(
            catch_unwind(AssertUnwindSafe(|| check(game))).is_ok(),
            "{} breaks the contract",
            game.info.id
        );
    }
    assert!(catch_unwind(|| check(&crate::broken::GAME)).is_err(), "the check cannot fail");
}

macro_rules! contract {
    ($($check:ident),*) => {
        mod every_game {
            $(#[test]
            fn $check() {
                super::holds_for_every_game_but_the_broken_one(super::$check);
            })*
        }
    };
}

#[test]
fn snakes_champion_fills_the_classic_board_of_any_size() {
    let snake = games::ALL.iter().find(|game| game.info.id == "snake").unwrap();
    let size = snake.info.settings.iter().find(|setting| setting.key == "classic_size").unwrap();
    for side in [10, 11, 15, 20] {
        let mut settings = Settings::default();
        settings.set_number(size, side);
        let tally = simulate(snake, &setup(Mode::Classic, settings, &[Player::Bot(Skill::Champion)]), 3, 7);
        assert_eq!((tally.wins[0], tally.mean_score[0]), (3, f64::from(side * side - 1)));
    }
}

#[test]
fn each_game_has_at_least_five_awards_and_bots_earn_every_one() {
    for game in games::ALL.iter().filter(|game| is_chosen(game)) {
        let mut story = Story::default();
        for seed in 0..6 {
            let bots = Skill::ALL.map(Player::Bot);
            let mut setup =
                setup(Mode::Arcade, Settings::default(), if seed == 5 { &bots[3..] } else { &bots });
            setup.settings.set(&VERSUS, Value::Flag(seed % 2 == 0));
            let mut session = game.start_unseen(&setup, seed);
            (0..seconds(200)).for_each(|_| session.tick(&Input::default(), &mut Cues::default()));
            story.add(session.story());
        }
        assert!(story.feats().count() >= 5 && story.feats().all(|feat| feat.label.len() <= 7));
        assert_eq!(Vec::from_iter(story.feats()), Vec::from_iter(story.rows().map(|(feat, _)| feat)));
    }
}

contract!(
    same_seed_and_controls_give_the_same_match,
    a_setup_a_seed_and_the_commands_reproduce_a_match,
    a_clone_plays_on_identically,
    it_plays_on_every_stage,
    random_controls_never_panic,
    every_bot_match_ends,
    no_seat_is_favoured,
    each_skill_beats_the_one_below,
    a_party_round_is_a_short_contest_that_the_top_score_wins,
    each_twist_changes_a_party_round_and_lets_it_end,
    steady_play_allocates_nothing
);
