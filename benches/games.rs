//! Times the rules, the bots and the painter through two minutes of each game, tick by tick.
//!
//! Each is stateful and uneven, so whole matches are timed, and the slow ticks are reported beside
//! the mean. Painting is SDL's software renderer at 1920×1080, bezel and effects included.

mod common;

use common::{LARGEST, Times};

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

fn summary(mut times: Times) -> String {
    format!("{:.1} / {:.0}", times.mean_micros(), times.micros_at(0.999))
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
    let mut painter = Painter::new(&creator, false, Picture::EVERY_EFFECT)?;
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
            painter.paint(canvas, &frame, fit).map(drop)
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
            let config = common::config(text)?;
            let (rules, hard) = rules_and_bots(game, &config, Skill::Hard);
            let (_, champions) = rules_and_bots(game, &config, Skill::Champion);
            let paint = paint(game, &config, &mut canvas)?;
            let ratio = paint.mean_micros() / floor(&mut canvas)?.mean_micros();
            let times = [rules, hard, champions, paint].map(summary).join(" | ");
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
