//! Times every frame of ten minutes of each game at its busiest: the shell, the rules, the bots, the
//! sound, the saves and SDL's software renderer at 1920×1080.
//!
//! Each minute starts afresh, with four champions or with people who mash their way through the
//! results and the initials, so that saves and changes of screen are among the frames.

mod common;

use common::{LARGEST, Times};
use sdl2::pixels::PixelFormatEnum::RGB888;
use sdl2::surface::Surface;
use upright::controls::{Key, Raw};
use upright::games;
use upright::host::Store;
use upright::kit::picture::Frame;
use upright::kit::{Dice, Player, RngExt, SeedableRng, Skill, Stage, seconds};
use upright::sdl::{self, Audio, Fit, Painter, Picture, Speaker, Target};
use upright::shell::{Event, Opening, Output, Report, Request, Selection, Shell, StartupData};

const SCREEN: (u32, u32) = (1920, 1080);
const MASHED: [&str; 6] = ["Up", "Down", "Left", "Right", "Space", "Right Shift"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    sdl2::hint::set("SDL_AUDIODRIVER", "dummy");
    let (sdl, folder) = (sdl::init()?, tempfile::tempdir()?);
    let mut canvas = Surface::new(SCREEN.0, SCREEN.1, RGB888)?.into_canvas()?;
    let (creator, fit) = (canvas.texture_creator(), Fit::new(SCREEN.into(), Default::default(), Stage::Wide));
    println!("| Game | Mean | 99.9% | Worst | Screen changes | Saves |\n|---|---|---|---|---|---|");
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let is_chosen = |id: &str| chosen.is_empty() || chosen.iter().any(|word| word == id);
    for (game, entry) in games::ALL.iter().enumerate().filter(|(_, game)| is_chosen(game.info.id)) {
        let (mut painter, mut speaker) = (
            Painter::new(&creator, false, Picture::EVERY_EFFECT)?,
            Speaker::open(&Audio::start(&sdl)?, Target::Default)?,
        );
        let mut shell = Shell::new(games::ALL, common::config(LARGEST)?, StartupData::default());
        shell.update(Event::Shape(Stage::Wide), &mut Output::default());
        let (mut store, mut dice) = (Store::open(folder.path().join(entry.info.id)), Dice::seed_from_u64(1));
        let (mut out, mut frame, mut times) = (Output::default(), Frame::default(), Times::default());
        let (mut screens, mut saves, mut is_over) = (0, 0, false);
        for tick in 0..seconds(600) {
            let is_mashed = tick / seconds(60) % 3 == 1;
            let key = Key::from_name(MASHED[dice.random_range(0..MASHED.len())]).ok_or("no such key")?;
            times.time(|| {
                if tick % seconds(60) == 0 || (std::mem::take(&mut is_over) && !is_mashed) {
                    let players = if is_mashed {
                        [Some(Player::Person), None, None, None]
                    } else {
                        [Some(Player::Bot(Skill::Champion)); 4]
                    };
                    shell.open(Opening::Play { selection: Selection::Game(game), players }, &mut out);
                }
                if is_mashed && tick % 4 == 0 {
                    shell.update(Event::Raw(Raw::Key { key, down: dice.random() }), &mut out);
                }
                shell.update(Event::Tick, &mut out);
                for effect in out.requests.drain(..) {
                    saves += u32::from(matches!(effect, Request::SaveScores(_) | Request::SaveBooks(_)));
                    match effect {
                        Request::SaveScores(scores) => store.save(scores),
                        Request::SaveBooks(books) => store.save(books),
                        Request::Music(music) => speaker.set_music(music.tune, music.tune_level, music.level),
                        Request::Report(Report::Screen { name }) => {
                            (screens, is_over) = (screens + 1, name == "results")
                        }
                        _ => {}
                    }
                }
                speaker.play(out.cues.as_slice());
                out.cues.clear();
                frame.reset(fit.view.as_vec2());
                shell.draw(&mut frame);
                painter.paint(&mut canvas, &frame, fit).map(drop)
            })?;
        }
        store.finish();
        let ms = [times.mean_micros(), times.micros_at(0.999), times.micros_at(1.0)]
            .map(|micros| format!("{:.1} ms", micros / 1000.0));
        println!("| {} | {} | {screens} | {saves} |", entry.info.title, ms.join(" | "));
    }
    Ok(())
}
