//! WCAG 2.3.1: in any second, no more than three flashes at once over a quarter of any ninth of the
//! screen. Pixels flash at once if they turn the same way within a thirtieth of a second.

use sdl2::pixels::PixelFormatEnum::RGB888;
use sdl2::surface::Surface;
use upright::games;
use upright::kit::picture::{Color, Frame};
use upright::kit::{Player, Rect, STAGE, Skill, seconds};
use upright::sdl::{Fit, Mounting, Painter, Picture};
use upright::shell::{Opening, Selection};

use crate::cabinet::Cabinet;

const BUSIEST: &str = "[games]
light-cycles.step_ms = 40
snake.step_ms = 60
asteroids = { first_wave = 14, lives = 9 }
pew-pew = { first_stage = 5, lives = 9, enemy_fire = 150 }";
const LIMIT: f32 = 0.25;
/// Every third pixel each way is watched.
const GRID: (usize, usize) = (160, 120);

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
fn worst_share(frames: u32, mut draw: impl FnMut(u32) -> Frame) -> f32 {
    let mut canvas = Surface::new(480, 360, RGB888).unwrap().into_canvas().unwrap();
    let (creator, fit) = (canvas.texture_creator(), Fit::new((480, 360).into(), Mounting::default()));
    let mut painter =
        Painter::new(&creator, false, Picture { scanlines: false, vignette: false, fine_detail: false })
            .unwrap();
    let linear: [f32; 256] = std::array::from_fn(|level| ((level as f32 / 255.0 + 0.055) / 1.055).powf(2.4));
    let (mut watched, mut worst) = (vec![[Swings::default(); 2]; GRID.0 * GRID.1], 0);
    for frame in 0..frames {
        painter.paint(&mut canvas, &draw(frame), fit).unwrap();
        canvas.present();
        let pixels = canvas.surface().without_lock().unwrap();
        // Counts for blocks of a twelfth of the screen each way, falling and rising.
        let mut blocks = [[[0; 12]; 12]; 2];
        for (index, [light, red]) in watched.iter_mut().enumerate() {
            let (x, y) = (index % GRID.0, index / GRID.0);
            let [b, g, r] =
                [0, 1, 2].map(|channel| linear[usize::from(pixels[12 * (480 * y + x) + channel])]);
            let redness = if r >= 0.8 * (r + g + b) { 320.0 * (r - g - b) } else { 0.0 };
            let (turn, red_turn) =
                (light.follow(0.2126 * r + 0.7152 * g + 0.0722 * b, 0.1), red.follow(redness, 20.0));
            if let Some(rising) = turn.or(red_turn) {
                blocks[usize::from(rising)][12 * y / GRID.1][12 * x / GRID.0] += 1;
            }
        }
        for blocks in blocks {
            let window = |corner: usize| {
                (0..16).map(|block| blocks[corner / 9 + block / 4][corner % 9 + block % 4]).sum()
            };
            worst = (0..81).map(window).fold(worst, u32::max);
        }
    }
    worst as f32 / (GRID.0 * GRID.1 / 9) as f32
}

#[test]
fn no_game_flashes_too_often_in_its_busiest_scene() {
    let shares = games::ALL.iter().enumerate().map(|(game, cartridge)| {
        let mut cabinet = Cabinet::opening(
            BUSIEST,
            Opening::Play {
                selection: Selection::Game(game),
                players: [Some(Player::Bot(Skill::Champion)); 4],
            },
        );
        // Long enough for Pew Pew's last boss, and for several rounds of the others.
        let share = worst_share(seconds(100), |_| {
            cabinet.wait(1);
            cabinet.frame(STAGE.size())
        });
        println!("{}: {:.1}%", cartridge.info.id, 100.0 * share);
        share
    });
    assert!(shares.fold(0.0, f32::max) < LIMIT);
}

#[test]
fn the_measure_tells_three_flashes_a_second_from_four() {
    for (color, period, fails) in [(0x808080, 20, false), (0x808080, 14, true), (0x800000, 14, true)] {
        let share = worst_share(seconds(2), |number| {
            let mut frame = Frame::new(STAGE.size());
            frame.fill(STAGE, Color::hex(0));
            frame.fill(
                Rect::new(100.0, 100.0, 90.0, 70.0),
                Color::hex(if number % period < period / 2 { color } else { 0 }),
            );
            frame
        });
        assert_eq!(share > LIMIT, fails);
    }
}
