//! WCAG 2.3.1: in any second, no more than three flashes at once over a quarter of any ninth of the
//! screen. Pixels flash at once if they turn the same way within a thirtieth of a second.

use std::ops::Range;

use sdl2::pixels::PixelFormatEnum::RGB888;
use sdl2::surface::Surface;
use upright::config::Config;
use upright::games;
use upright::kit::picture::{Color, Frame};
use upright::kit::{Player, Rect, Skill, Stage, seconds};
use upright::sdl::{Fit, Mounting, Painter, Picture};
use upright::shell::{Event, Opening, Output, Selection, Shell, StartupData};

use crate::contract::is_chosen;

const BUSIEST: &str = "[games]
light-cycles.step_ms = 40
snake.step_ms = 60
asteroids = { first_wave = 20, lives = 9 }
pew-pew = { first_stage = 5, lives = 9, enemy_fire = 150 }";
const LIMIT: f32 = 0.25;
/// Every third pixel each way is watched.
const STEP: usize = 3;

/// One measure of one pixel over time.
#[derive(Clone, Copy, Default)]
struct Swings {
    /// The last peak or valley, and whether it was a peak.
    extreme: Option<(f32, bool)>,
    /// A bit for each of the last sixty frames in which it turned.
    turns: u64,
}

impl Swings {
    /// Says which way it has just turned, if it has flashed more than three times in a second. A
    /// flash is two turns.
    fn follow(&mut self, value: f32, least_change: f32) -> Option<bool> {
        let (extreme, rising) = self.extreme.get_or_insert((value, true));
        let back = if *rising { *extreme - value } else { value - *extreme };
        let turned = back >= least_change;
        if turned || back < 0.0 {
            (*extreme, *rising) = (value, *rising != turned);
        }
        self.turns = (self.turns << 1 | u64::from(turned)) & ((1 << 60) - 1);
        (self.turns.count_ones() > 6 && self.turns & 0b11 != 0).then_some(*rising)
    }
}

/// The largest share of a window, a third of the screen each way, that ever flashes too often.
fn worst_share(stage: Stage, frames: u32, mut draw: impl FnMut(u32) -> Frame) -> f32 {
    let size = stage.size().as_uvec2();
    let (columns, rows) = (size.x as usize / STEP, size.y as usize / STEP);
    let mut canvas = Surface::new(size.x, size.y, RGB888).unwrap().into_canvas().unwrap();
    let (creator, fit) = (canvas.texture_creator(), Fit::new(size, Mounting::default(), stage));
    let mut painter =
        Painter::new(&creator, false, Picture { scanlines: false, vignette: false, fine_detail: false })
            .unwrap();
    let linear: [f32; 256] = std::array::from_fn(|level| ((level as f32 / 255.0 + 0.055) / 1.055).powf(2.4));
    let (mut watched, mut worst) = (vec![[Swings::default(); 2]; columns * rows], 0);
    for frame in 0..frames {
        painter.paint(&mut canvas, &draw(frame), fit).unwrap();
        canvas.present();
        let pixels = canvas.surface().without_lock().unwrap();
        // Counts for blocks of a twelfth of the screen each way, falling and rising.
        let mut blocks = [[[0; 12]; 12]; 2];
        for (index, [light, red]) in watched.iter_mut().enumerate() {
            let (x, y) = (index % columns, index / columns);
            let [b, g, r] = [0, 1, 2]
                .map(|channel| linear[usize::from(pixels[4 * STEP * (size.x as usize * y + x) + channel])]);
            let redness = if r >= 0.8 * (r + g + b) { 320.0 * (r - g - b) } else { 0.0 };
            let (turn, red_turn) =
                (light.follow(0.2126 * r + 0.7152 * g + 0.0722 * b, 0.1), red.follow(redness, 20.0));
            if let Some(rising) = turn.or(red_turn) {
                blocks[usize::from(rising)][12 * y / rows][12 * x / columns] += 1;
            }
        }
        for blocks in blocks {
            let window = |corner: usize| {
                (0..16).map(|block| blocks[corner / 9 + block / 4][corner % 9 + block % 4]).sum()
            };
            worst = (0..81).map(window).fold(worst, u32::max);
        }
    }
    worst as f32 / (columns * rows / 9) as f32
}

/// Each seed has the next stage, and plays long enough for Pew Pew's last boss and several rounds of the others.
fn check_seeds(seeds: Range<u64>) {
    let mut worst = 0.0f32;
    let games = (0..games::ALL.len()).filter(|&game| is_chosen(&games::ALL[game]));
    for (game, seed) in games.flat_map(|game| seeds.clone().map(move |seed| (game, seed))) {
        let (stage, infos) =
            (Stage::ALL[seed as usize % 3], games::ALL.iter().map(|game| game.info).collect::<Vec<_>>());
        let config = Config::parse(BUSIEST, &infos).unwrap();
        let mut shell = Shell::new(games::ALL, config, StartupData { seed, ..StartupData::default() });
        shell.update(Event::Shape(stage), &mut Output::default());
        let players = [Some(Player::Bot(Skill::Champion)); 4];
        shell.open(Opening::Play { selection: Selection::Game(game), players }, &mut Output::default());
        let share = worst_share(stage, seconds(120), |_| {
            let mut frame = Frame::new(stage.size());
            shell.update(Event::Tick, &mut Output::default());
            shell.draw(&mut frame);
            frame
        });
        println!("{} on {stage:?}, seed {seed}: {:.1}%", infos[game].id, 100.0 * share);
        assert_eq!(shell.panics(), 0);
        worst = worst.max(share);
    }
    assert!(worst < LIMIT);
}

// Two tests, so that they run side by side.
#[test]
fn no_game_flashes_too_often_in_its_busiest_play_on_five_seeds() {
    check_seeds(0..5);
}

#[test]
fn no_game_flashes_too_often_in_its_busiest_play_on_five_more() {
    check_seeds(5..10);
}

#[test]
fn the_measure_tells_three_flashes_a_second_from_four() {
    for (color, period, fails) in [(0x808080, 20, false), (0x808080, 14, true), (0x800000, 14, true)] {
        let share = worst_share(Stage::Standard, seconds(2), |number| {
            let mut frame = Frame::of(Stage::Standard);
            frame.fill(Stage::Standard.area(), Color::hex(0));
            frame.fill(
                Rect::new(100.0, 100.0, 90.0, 70.0),
                Color::hex(if number % period < period / 2 { color } else { 0 }),
            );
            frame
        });
        assert_eq!(share > LIMIT, fails);
    }
}
