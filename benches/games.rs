//! Times the rules, the bots and the painter through two minutes of each game, tick by tick.
//!
//! Each is stateful and uneven, so whole matches are timed, and the slow ticks are reported beside
//! the mean. Painting is SDL's software renderer at 1920×1080, bezel and effects included.

mod common;

use anyhow::Result;
use sdl2::pixels::PixelFormatEnum::RGB888;
use sdl2::render::SurfaceCanvas;
use sdl2::surface::Surface;
use upright::config::Config;
use upright::games;
use upright::games::asteroids::Asteroids;
use upright::games::pew_pew::PewPew;
use upright::kit::picture::Frame;
use upright::kit::sound::Cues;
use upright::kit::{Control, Dice, Input, Player, Rules, SeedableRng, Setup, Skill, Stage, seconds};
use upright::sdl::{Error, Fit, Painter, Picture};
use upright::session::{Command, Game};
use upright::shell::{Event, Opening, Output, Report, Request, Selection, Shell, StartupData};

use common::{LARGEST, Times};

const TICKS: u32 = seconds(120);
const SCREEN: (u32, u32) = (1920, 1080);

fn summary(mut times: Times) -> String {
    format!("{:.1} / {:.0}", times.mean_micros(), times.micros_at(0.999))
}

fn rules_and_bots(game: usize, config: &Config, skill: Skill) -> (Times, Times) {
    let (game, mut cues) = (&games::ALL[game], Cues::default());
    let setup = Setup { screen: Stage::Wide, ..config.setup(game.info, [Some(Player::Bot(skill)); 4]) };
    let (mut session, mut rules, mut bots) = (game.start(&setup, 0), Times::default(), Times::default());
    for tick in 0..TICKS {
        let input = bots.time(|| session.think(&Input::default()));
        rules.time(|| session.apply(&Command::Tick(input), &mut cues));
        cues.clear();
        if session.status().outcome.is_some() {
            session = game.start(&setup, tick.into());
        }
    }
    (rules, bots)
}

fn paint(game: usize, config: &Config, canvas: &mut SurfaceCanvas) -> Result<Times> {
    let (creator, fit) = (canvas.texture_creator(), Fit::new(SCREEN.into(), Default::default(), Stage::Wide));
    let mut painter = Painter::new(&creator, false, Picture::EVERY_EFFECT)?;
    let mut shell = Shell::new(games::ALL, config.clone(), StartupData::default());
    shell.update(Event::Shape(Stage::Wide), &mut Output::default());
    let (mut frame, mut times, mut over) = (Frame::default(), Times::default(), true);
    for _ in 0..TICKS {
        let mut out = Output::default();
        if over {
            shell.open(
                Opening::Play {
                    selection: Selection::Game(game),
                    players: [Some(Player::Bot(Skill::Hard)); 4],
                },
                &mut out,
            );
        }
        shell.update(Event::Tick, &mut out);
        over = out.requests.contains(&Request::Report(Report::Screen { name: "results" }));
        times.time(|| {
            frame.reset(fit.view.as_vec2());
            shell.draw(&mut frame);
            painter.paint(canvas, &frame, fit).map(drop)
        })?;
    }
    Ok(times)
}

/// The least that any picture costs: a blank 640×360 scaled to the screen.
fn floor(canvas: &mut SurfaceCanvas) -> Result<Times> {
    let (creator, mut times) = (canvas.texture_creator(), Times::default());
    let blank = creator.create_texture_target(RGB888, 640, 360)?;
    for _ in 0..seconds(10) {
        times.time(|| canvas.copy(&blank, None, None).inspect(|()| canvas.present())).map_err(Error::Sdl)?;
    }
    Ok(times)
}

/// The first ticks of many fresh scenes, since a scene soon thins itself out.
fn crowds<R: Rules>(game: &Game, crowded: fn(&Setup, u32, Dice) -> R) {
    let setup = Config::default().setup(game.info, [Some(Player::Person); 4]);
    let (mut input, mut events) = (Input::default(), Vec::new());
    input.seats.iter_mut().for_each(|controls| controls.hold(Control::A));
    let [busiest, tenfold] = [1, 10].map(|crowd| {
        let mut times = Times::default();
        for seed in 0..500 {
            let mut rules = crowded(&setup, crowd, Dice::seed_from_u64(seed));
            for _ in 0..4 {
                times.time(|| rules.tick(&input, &mut events));
                events.clear();
            }
        }
        times.mean_micros()
    });
    println!(
        "| {} | {busiest:.1} | {:.2}% | {tenfold:.1} | {:.1} |",
        game.info.title,
        busiest / 166.67,
        tenfold / busiest
    );
}

fn main() -> Result<()> {
    let infos: Vec<_> = games::ALL.iter().map(|game| game.info).collect();
    let mut canvas =
        Surface::new(SCREEN.0, SCREEN.1, RGB888).and_then(Surface::into_canvas).map_err(Error::Sdl)?;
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
    crowds(&games::asteroids::GAME, Asteroids::crowded);
    crowds(&games::pew_pew::GAME, PewPew::crowded);
    Ok(())
}
