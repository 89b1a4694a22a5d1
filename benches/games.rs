//! Times the rules, the bots and the painter through two minutes of each game, tick by tick.
//!
//! Each is stateful and uneven, so whole matches are timed, and the slow ticks are reported beside
//! the mean. Painting is SDL's software renderer at 1920×1080, bezel and effects included.

use std::time::{Duration, Instant};

use sdl2::pixels::PixelFormatEnum::RGB888;
use sdl2::render::SurfaceCanvas;
use sdl2::surface::Surface;
use upright::config::Config;
use upright::games::{self, asteroids::Asteroids, pew_pew::PewPew};
use upright::kit::picture::Frame;
use upright::kit::sound::Cues;
use upright::kit::{Control, Dice, Game, Input, Player, SeedableRng, Setup, Skill, seconds};

use upright::sdl::{Fit, Painter, Picture};
use upright::shell::{Bill, Effect, Effects, Event, Memory, Opening, Report, Shell};

const TICKS: u32 = seconds(120);
const SCREEN: (u32, u32) = (1920, 1080);

/// The settings that give each game the most to do.
const LARGEST: &str = "
games.light-cycles = { step_ms = 40, close_after_seconds = 120 }
games.snake = { step_ms = 60, round_seconds = 300 }
games.lights-off = { mode = 'classic', classic_size = 7, classic_boards = 30 }
games.asteroids = { first_wave = 19, lives = 9, rock_speed = 50 }
games.pew-pew = { first_stage = 5, lives = 9, enemy_fire = 150 }
";

#[derive(Default)]
struct Times(Vec<Duration>);

impl Times {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.0.push(start.elapsed());
        result
    }

    fn mean_micros(&self) -> f64 {
        self.0.iter().sum::<Duration>().as_secs_f64() * 1e6 / self.0.len() as f64
    }

    fn summary(mut self) -> String {
        self.0.sort_unstable();
        format!("{:.1} / {}", self.mean_micros(), self.0[self.0.len() * 999 / 1000].as_micros())
    }
}

fn rules_and_bots(game: usize, config: &Config, skill: Skill) -> (Times, Times) {
    let (game, mut cues) = (&games::ALL[game], Cues::default());
    let setup = config.setup(game.info, [Some(Player::Bot(skill)); 4]);
    let (mut session, mut rules, mut bots) = (game.start(&setup, 0), Times::default(), Times::default());
    for tick in 0..TICKS {
        let input = bots.time(|| session.think(&Input::default()));
        rules.time(|| session.step(&input, &mut cues));
        cues.clear();
        if session.status().outcome.is_some() {
            session = game.start(&setup, tick.into());
        }
    }
    (rules, bots)
}

fn paint(game: usize, config: &Config, canvas: &mut SurfaceCanvas) -> Result<Times, String> {
    let (creator, fit) = (canvas.texture_creator(), Fit::new(SCREEN.into(), Default::default()));
    let mut painter = Painter::new(&creator, false, Picture { scanlines: true, vignette: true })?;
    let mut shell = Shell::new(games::ALL, config.clone(), Memory::default());
    let (mut frame, mut times, mut over) = (Frame::default(), Times::default(), true);
    for _ in 0..TICKS {
        let mut effects = Effects::default();
        if over {
            shell.open(
                Opening::Play { bill: Bill::Game(game), players: [Some(Player::Bot(Skill::Hard)); 4] },
                &mut effects,
            );
        }
        shell.update(Event::Tick, &mut effects);
        over = effects.list.contains(&Effect::Report(Report::Screen { name: "results" }));
        times.time(|| {
            frame.reset(fit.view.as_vec2());
            shell.draw(&mut frame);
            painter.paint(canvas, &frame, fit).inspect(|()| canvas.present())
        })?;
    }
    Ok(times)
}

/// The least that any picture costs: a blank 640×360 scaled to the screen.
fn floor(canvas: &mut SurfaceCanvas) -> Result<Times, String> {
    let (creator, mut times) = (canvas.texture_creator(), Times::default());
    let blank = creator.create_texture_target(RGB888, 640, 360).map_err(|fault| fault.to_string())?;
    for _ in 0..seconds(10) {
        times.time(|| canvas.copy(&blank, None, None).inspect(|()| canvas.present()))?;
    }
    Ok(times)
}

/// The first ticks of many fresh scenes, since a scene soon thins itself out.
fn crowds<G: Game>(crowded: fn(&Setup, u32, Dice) -> G) {
    let setup = Config::default().setup(G::INFO, [Some(Player::Person); 4]);
    let (mut input, mut cues) = (Input::default(), Cues::default());
    input.seats.iter_mut().for_each(|controls| controls.hold(Control::A));
    let [busiest, tenfold] = [1, 10].map(|crowd| {
        let mut times = Times::default();
        for seed in 0..500 {
            let mut game = crowded(&setup, crowd, Dice::seed_from_u64(seed));
            (0..4).for_each(|_| times.time(|| game.tick(&input, &mut cues)));
            cues.clear();
        }
        times.mean_micros()
    });
    println!(
        "| {} | {busiest:.1} | {:.2}% | {tenfold:.1} | {:.1} |",
        G::INFO.title,
        busiest / 166.67,
        tenfold / busiest
    );
}

fn main() -> Result<(), String> {
    let infos: Vec<_> = games::ALL.iter().map(|game| game.info).collect();
    let mut canvas = Surface::new(SCREEN.0, SCREEN.1, RGB888)?.into_canvas()?;
    println!("Microseconds a tick, as mean / 99.9th percentile. A frame is 16667.\n");
    println!(
        "| Game | Settings | Rules | 4 hard bots | 4 champions | Paint | Paint ÷ floor |\n|---|---|---|---|---|---|---|"
    );
    for (game, info) in infos.iter().enumerate() {
        for (name, text) in [("default", ""), ("largest", LARGEST)] {
            let config = Config::parse(text, &infos).map_err(|problems| format!("{problems:?}"))?;
            let (rules, hard) = rules_and_bots(game, &config, Skill::Hard);
            let (_, champions) = rules_and_bots(game, &config, Skill::Champion);
            let paint = paint(game, &config, &mut canvas)?;
            let ratio = paint.mean_micros() / floor(&mut canvas)?.mean_micros();
            let times = [rules, hard, champions, paint].map(Times::summary).join(" | ");
            println!("| {} | {name} | {times} | {ratio:.1} |", info.title);
        }
    }
    println!(
        "\n| Game | Busiest scene | Share of a frame | Ten times the objects | Ratio |\n|---|---|---|---|---|"
    );
    crowds(Asteroids::crowded);
    crowds(PewPew::crowded);
    Ok(())
}
