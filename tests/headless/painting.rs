//! What reaches the screen, and how soon.

use sdl2::pixels::PixelFormatEnum::RGB888;
use sdl2::rect::Point;
use sdl2::render::SurfaceCanvas;
use sdl2::surface::Surface;
use upright::games;
use upright::kit::picture::Frame;
use upright::kit::sound::Cue;
use upright::kit::{Player, Skill, Stage, seconds};
use upright::sdl::{Fit, Mounting, Painter, Picture};
use upright::shell::{Event, Opening, Selection};

use crate::cabinet::Cabinet;

fn colors(canvas: &SurfaceCanvas) -> Vec<u32> {
    let (pixels, _) = canvas.surface().without_lock().unwrap().as_chunks();
    pixels.iter().map(|&pixel| u32::from_ne_bytes(pixel) & 0xFF_FFFF).collect()
}

#[test]
fn painting_only_the_changes_gives_the_whole_picture_and_names_every_pixel_that_changed() {
    for (size, quarter_turns, overscan_percent) in
        [((1001, 733), 0, 0), ((1100, 830), 0, 4), ((730, 1000), 1, 0), ((700, 500), 0, 3)]
    {
        let fit = Fit::new(
            size.into(),
            Mounting { quarter_turns, overscan_percent, mirrored: false },
            Stage::Standard,
        );
        let mut canvases =
            [(); 2].map(|()| Surface::new(size.0, size.1, RGB888).unwrap().into_canvas().unwrap());
        let creators = canvases.each_ref().map(SurfaceCanvas::texture_creator);
        let [mut thrifty, mut thorough] =
            creators.each_ref().map(|creator| Painter::new(creator, false, Picture::EVERY_EFFECT).unwrap());
        let (mut cabinet, mut before, mut partial) = (Cabinet::new(""), Vec::new(), 0);
        for step in 0..60 {
            if step % 8 == 7 && step < 24 {
                cabinet.keys("1");
            }
            cabinet.wait(6);
            let frame = cabinet.frame(fit.view.as_vec2());
            thorough.start_afresh();
            thorough.paint(&mut canvases[1], &frame, fit).unwrap();
            let parts = thrifty.paint(&mut canvases[0], &frame, fit).unwrap();
            let now = colors(&canvases[0]);
            assert!(now == colors(&canvases[1]), "{size:?}, step {step}");
            if let Some(parts) = parts {
                partial += 1;
                for (row, y) in now.chunks(size.0 as usize).zip(before.chunks(size.0 as usize)).zip(0..) {
                    let part = parts.iter().find(|part| (part.top()..part.bottom()).contains(&y));
                    let mut changed = row.0.iter().zip(row.1).zip(0..).filter(|((now, then), _)| now != then);
                    assert!(
                        changed.all(|(_, x)| part.is_some_and(|part| part.contains_point(Point::new(x, y)))),
                        "{size:?}, step {step}"
                    );
                }
            }
            before = now;
        }
        assert_eq!(partial, if fit.is_whole() { 59 } else { 0 });
    }
}

#[test]
fn a_press_is_seen_and_heard_in_the_tick_that_follows_it() {
    let keys = [
        ("light-cycles", "Down"),
        ("snake", "Down"),
        ("lights-off", "Space"),
        ("asteroids", "Space"),
        ("pew-pew", "Space"),
    ];
    for (id, key) in keys {
        let game = games::ALL.iter().position(|game| game.info.id == id).unwrap();
        let players = [Some(Player::Person), Some(Player::Bot(Skill::Easy)), None, None];
        let [mut pressed, mut untouched] = [(); 2].map(|()| {
            let mut cabinet =
                Cabinet::opening("", Opening::Play { selection: Selection::Game(game), players });
            cabinet.wait(seconds(3));
            cabinet
        });
        assert!(pressed.frame(Stage::Standard.size()).looks_like(&untouched.frame(Stage::Standard.size())));
        pressed.keys(key);
        untouched.wait(1);
        let sounds = |cabinet: &Cabinet| {
            cabinet.out.cues.as_slice().iter().filter(|cue| matches!(cue, Cue::Play { .. })).count()
        };
        assert!(
            !pressed.frame(Stage::Standard.size()).looks_like(&untouched.frame(Stage::Standard.size())),
            "{id} shows nothing"
        );
        assert!(sounds(&pressed) > sounds(&untouched), "{id} is silent");
    }
}

#[test]
fn the_shell_around_a_match_allocates_nothing_either() {
    let players = [Some(Player::Person), Some(Player::Bot(Skill::Hard)), None, None];
    let mut cabinet = Cabinet::opening(
        "controls.player1.up = 'Page Up'",
        Opening::Play { selection: Selection::Game(2), players },
    );
    let mut frame = Frame::default();
    let mut allocates = || {
        let tick = || {
            cabinet.out.cues.clear();
            cabinet.send(Event::Tick);
            frame.reset(Stage::Standard.size() * 2.0);
            cabinet.shell.draw(&mut frame);
        };
        allocation_counter::measure(tick).count_total > 0
    };
    assert!((0..seconds(30)).filter(|&tick| allocates() && tick >= seconds(10)).count() <= 12);
}
