//! What every listed game promises, and the example in the docs too.
//! A deliberately broken game shows that each check can fail.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, Ordering};

use upright::games;
use upright::kit::picture::{Frame, STAGE};
use upright::kit::settings::{Kind, Settings, Value};
use upright::kit::sound::Cues;
use upright::kit::{
    Bot, Control, Controls, Dice, Game, Info, Input, Mode, Outcome, Player, RngExt, Seat, SeedableRng, Setup,
    Skill, Status, seconds,
};
use upright::session::{Cartridge, Session, simulate};

fn setup(mode: Mode, settings: Settings, players: &[Player]) -> Setup {
    Setup { mode, settings, players: Seat::ALL.map(|seat| players.get(seat.index()).copied()) }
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

fn picture(session: &Session) -> Frame {
    let mut frame = Frame::new(STAGE.size());
    frame.between = 0.5;
    session.draw(&mut frame);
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

fn same_seed_and_controls_give_the_same_match(game: &Cartridge) {
    let players = [Player::Person, Player::Bot(Skill::Champion), Player::Person, Player::Bot(Skill::Easy)];
    for mode in Mode::ALL {
        let mut twins = [7, 7]
            .map(|seed| (game.start(&setup(mode, Settings::default(), &players), seed), Cues::default()));
        let (mut input, mut dice) = (Input::default(), Dice::seed_from_u64(1));
        for tick in 0..seconds(40) {
            mash(&mut input, &mut dice);
            twins.iter_mut().for_each(|(session, cues)| session.tick(&input, cues));
            assert_eq!(twins[0].0.status(), twins[1].0.status());
            assert!(tick % 10 != 0 || picture(&twins[0].0).looks_like(&picture(&twins[1].0)));
        }
        assert_eq!(twins[0].1.as_slice(), twins[1].1.as_slice());
    }
}

fn random_controls_never_panic(game: &Cartridge) {
    let (mut input, mut dice, mut cues) = (Input::default(), Dice::seed_from_u64(2), Cues::default());
    for settings in extremes(game.info) {
        for (mode, seats) in Mode::ALL.into_iter().flat_map(|mode| (1..=4).map(move |seats| (mode, seats))) {
            let mut setup = setup(mode, settings.clone(), &vec![Player::Person; seats]);
            setup.players.rotate_right(dice.random_range(0..4));
            let mut session = game.start(&setup, dice.random());
            for tick in 0..seconds(40) {
                mash(&mut input, &mut dice);
                session.tick(&input, &mut cues);
                cues.clear();
                let latecomer = Seat::ALL[dice.random_range(0..4)];
                if tick % 900 == 899 && session.status().players[latecomer] != Some(Player::Person) {
                    let admitted = session.admit(latecomer);
                    assert_eq!(admitted, session.status().players[latecomer] == Some(Player::Person));
                }
                if tick % 23 == 0 {
                    assert!(!picture(&session).scene_draws().is_empty());
                }
            }
        }
    }
}

fn every_bot_match_ends(game: &Cartridge) {
    for (mode, skill) in Mode::ALL.into_iter().flat_map(|mode| Skill::ALL.map(|skill| (mode, skill))) {
        for seats in 1..=4 {
            let tally =
                simulate(game, &setup(mode, Settings::default(), &vec![Player::Bot(skill); seats]), 1, 3);
            assert_eq!(tally.capped, 0, "{seats} {skill:?} in {mode:?}");
        }
    }
}

fn no_seat_is_favoured(game: &Cartridge) {
    // The chi-squared that fair seats exceed one time in a thousand.
    for (seats, limit) in [(2, 10.8), (4, 16.3)] {
        for mode in Mode::ALL {
            let wins = simulate(
                game,
                &setup(mode, Settings::default(), &vec![Player::Bot(Skill::Easy); seats]),
                160,
                4,
            )
            .wins;
            let fair = f64::from(wins.iter().sum::<u32>()) / seats as f64;
            let chi_squared: f64 = wins.iter().map(|&won| (f64::from(won) - fair).powi(2) / fair).sum();
            assert!(fair >= 10.0 && chi_squared < limit, "wins by seat in {mode:?}: {wins:?}");
        }
    }
}

fn each_skill_beats_the_one_below(game: &Cartridge) {
    for (mode, pair) in
        Mode::ALL.into_iter().flat_map(|mode| Skill::ALL.windows(2).map(move |pair| (mode, pair)))
    {
        let wins = simulate(
            game,
            &setup(mode, Settings::default(), &[Player::Bot(pair[0]), Player::Bot(pair[1])]),
            12,
            5,
        )
        .wins;
        assert!(wins[1] > wins[0], "{pair:?} in {mode:?}: {wins:?}");
    }
}

fn a_sprint_is_a_short_contest_that_the_top_score_wins(game: &Cartridge) {
    for seats in 2..=4 {
        let (mut settings, mut cues) = (Settings::default(), Cues::default());
        (game.info.sprint.shorten)(&mut settings, &mut Dice::seed_from_u64(seats as u64));
        let mut session =
            game.start(&setup(Mode::Arcade, settings, &vec![Player::Bot(Skill::Normal); seats]), 6);
        let ticks = (0..seconds(150)).position(|_| {
            session.tick(&Input::default(), &mut cues);
            session.status().outcome.is_some()
        });
        let status = session.status();
        assert!(ticks > Some(seconds(20) as usize) && !status.ranked, "{seats} players: {ticks:?} ticks");
        assert_eq!(status.outcome, Some(status.leader()));
    }
}

/// Something new, such as a round, a boss or a hatched snake, may allocate.
fn steady_play_allocates_nothing(game: &Cartridge) {
    for mode in Mode::ALL {
        let setup = setup(mode, Settings::default(), &Skill::ALL.map(Player::Bot));
        let (mut session, mut cues, mut frame) = (game.start(&setup, 8), Cues::default(), Frame::default());
        let mut allocates = || {
            let tick = || {
                cues.clear();
                session.tick(&Input::default(), &mut cues);
                frame.reset(STAGE.size());
                session.draw(&mut frame);
            };
            allocation_counter::measure(tick).count_total > 0
        };
        let ticks = (0..seconds(70)).filter(|&tick| allocates() && tick >= seconds(10)).count();
        println!("{} in {mode:?}: {ticks} of {} ticks allocate", game.info.id, seconds(60));
        assert!(ticks <= seconds(60) as usize / 100);
    }
}

/// Breaks every promise: it keeps state outside itself, panics on `b`, allocates as it draws, never
/// ends for one player and otherwise gives the first seat every win.
struct Broken {
    status: Status,
    alone: bool,
}

impl Game for Broken {
    const INFO: &'static Info = games::light_cycles::LightCycles::INFO;
    type Bot = Sleeper;

    fn new(setup: &Setup, _: Dice) -> Self {
        static MATCHES: AtomicU32 = AtomicU32::new(0);
        let scores = [MATCHES.fetch_add(1, Ordering::Relaxed); 4];
        Self {
            status: Status { players: setup.players, out: [false; 4], scores, ranked: false, outcome: None },
            alone: setup.lone_seat().is_some(),
        }
    }

    fn tick(&mut self, input: &Input, _: &mut Cues) {
        assert!(!self.alone || input.presses().all(|(_, control)| control != Control::B));
        self.status.outcome = (!self.alone).then_some(Outcome::Winner(Seat::FIRST));
    }

    fn draw(&self, frame: &mut Frame) {
        frame.fill(STAGE, *std::hint::black_box(Box::new(Seat::FIRST.color())));
    }

    fn status(&self) -> Status {
        self.status
    }
}

struct Sleeper;

impl Bot<Broken> for Sleeper {
    fn new(_: Seat, _: Skill, _: Dice) -> Self {
        Self
    }

    fn play(&mut self, _: &Broken) -> Controls {
        Controls::default()
    }
}

fn holds_for_every_game_but_the_broken_one(check: fn(&Cartridge)) {
    for game in games::ALL.iter().chain([&Cartridge::of::<crate::catch::Catch>()]) {
        assert!(
            catch_unwind(AssertUnwindSafe(|| check(game))).is_ok(),
            "{} breaks the contract",
            game.info.id
        );
    }
    assert!(catch_unwind(|| check(&Cartridge::of::<Broken>())).is_err(), "the check cannot fail");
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

contract!(
    same_seed_and_controls_give_the_same_match,
    random_controls_never_panic,
    every_bot_match_ends,
    no_seat_is_favoured,
    each_skill_beats_the_one_below,
    a_sprint_is_a_short_contest_that_the_top_score_wins,
    steady_play_allocates_nothing
);
