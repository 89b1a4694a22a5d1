//! The real binary, under Xvfb.

#![cfg(target_os = "linux")]

mod emulators;
mod externals;
mod money;
mod panels;
mod rig;
mod unattended;

use std::fs;

use rig::Rig;
use serde_json::json;
use upright::controls::Key;
use upright::kit::Seat;

const FULL_SCREEN: &str = "display.fullscreen = true\n";

fn rgb(seat: Seat) -> [u8; 3] {
    [seat.color().r, seat.color().g, seat.color().b]
}

#[test]
fn four_pads_play_a_whole_match_and_one_is_unplugged_on_the_way() {
    let mut rig = Rig::new("1280x720");
    rig.start(
        &format!(
            "{FULL_SCREEN}audio.music_volume = 0\ngames.light-cycles = {{ rounds = 1, step_ms = 150 }}\ncontrols.player1.start = 'P'"
        ),
        "disk",
        &[],
    );
    rig.expect_screen("attract");
    let first = rig.shot();
    rig.until("attract mode to move", |rig| rig.shot() != first);

    rig.pads("attach 0; attach 1; attach 2; attach 3; tap 0 start; tap 0 a; tap 1 start; tap 2 start; tap 3 start; tap 0 start");
    rig.expect(json!({ "event": "game-start", "game": "light-cycles", "players": [1, 2, 3, 4] }));
    rig.pads("detach 2");
    rig.expect(json!({ "event": "pad", "player": 3, "connected": false }));
    rig.expect_screen("pause");
    rig.pads("attach 2");
    rig.expect(json!({ "event": "pad", "player": 3, "connected": true, "name": "Fake Pad" }));
    rig.until("player 3 to resume", |rig| {
        rig.pads("tap 2 a");
        rig.let_run(300);
        rig.events().last().unwrap()["name"] == "play"
    });
    rig.expect_screen("play");
    // Start counts for nothing in the moment after a resume, and each press is given time to land.
    rig.until("the remapped key to pause", |rig| {
        rig.let_run(1000);
        rig.xdotool("key p");
        rig.let_run(1000);
        rig.events().last().unwrap()["name"] == "pause"
    });
    rig.xdotool("key Escape");

    // Three turn into the nearest wall, each by another means, and player 4 rides on.
    rig.pads("wait 100; tap 0 dpup; axis 1 lefty 30000; hat 2 1");
    let standing = rig.shot().count(rgb(Seat::ALL[3]));
    rig.until("player 4's trail to grow", |rig| rig.shot().count(rgb(Seat::ALL[3])) > standing + 100);
    let over = rig.expect(json!({ "event": "game-over" }));
    assert_eq!(over["scores"]["4"], 3, "{over}");
    rig.expect_screen("results");
    assert!(rig.stop().success());

    assert_eq!(rig.events().iter().filter(|event| event["event"] == "pad").count(), 6, "nobody else moved");
    assert!(rig.read("pads.log").contains("rumble 0 65535 "), "a crash rumbles");
    let mix = fs::read(rig.path("mix.raw")).unwrap();
    let peak = mix
        .as_chunks::<2>()
        .0
        .iter()
        .map(|sample| i16::from_ne_bytes([sample[0], sample[1]]).unsigned_abs())
        .max()
        .unwrap();
    assert!((8_000..32_000).contains(&peak), "the mix peaks at {peak}");
}

#[test]
fn a_remapped_key_and_a_bare_stick_reach_their_seats_with_no_sound_device() {
    let mut rig = Rig::new("640x480");
    rig.start(&format!("{FULL_SCREEN}[controls.player1]\nup = \"W\""), "none-such", &["input-test"]);
    rig.xdotool("key Up w s");
    rig.expect(json!({ "event": "input", "player": 2, "control": "down", "down": false }));
    rig.pads("attach 0; attach 1 stick; tap 0 dpup; tap 1 0");
    rig.expect(json!({ "event": "input", "player": 2, "control": "a", "down": false }));

    let presses = rig.events().into_iter().filter(|event| event["down"] == true);
    let presses: Vec<_> =
        presses.map(|event| format!("{} {}", event["player"], event["control"].as_str().unwrap())).collect();
    assert_eq!(presses, ["1 up", "2 down", "1 up", "2 a"]);
    assert!(rig.read("log").contains("playing without sound"));
}

#[test]
fn a_kiosk_fills_the_screen_and_only_the_operator_quits() {
    let mut rig = Rig::new("1024x768").with_window_manager();
    rig.start("", "dummy", &["--kiosk"]);
    assert!(rig.read("log").contains("press F2"));
    let window = "search --sync --onlyvisible --name UPRIGHT";
    rig.until("full screen", |rig| rig.xdotool(&format!("{window} getwindowgeometry")).contains("1024x768"));
    rig.xdotool("key Escape F11 alt+F4 alt+Tab ctrl+q Escape Return");
    rig.expect_screen("select");
    assert!(rig.xdotool(&format!("{window} getwindowgeometry")).contains("1024x768") && !rig.has_ended());
    rig.xdotool("key F2");
    rig.expect_screen("operator");
    rig.xdotool("key --delay 60 Up Return");
    rig.until("the cabinet to quit", Rig::has_ended);
    assert!(rig.stop().success());
}

#[test]
fn a_window_follows_its_size_goes_full_screen_and_closes() {
    let mut rig = Rig::new("1280x800").with_window_manager();
    rig.start("", "dummy", &[]);
    let window = "search --sync --onlyvisible --name UPRIGHT";
    rig.xdotool(&format!("{window} windowmove 0 0 windowsize --sync 1100 700"));
    rig.until("the picture to grow", |rig| rig.shot().pixel(1050, 450) != [0; 3]);
    assert_eq!(rig.shot().pixel(1250, 520), [0; 3]);
    rig.xdotool("key F11");
    rig.until("full screen", |rig| rig.shot().pixel(1250, 520) != [0; 3]);
    rig.xdotool("key alt+F4");
    rig.until("the cabinet to quit", Rig::has_ended);
    assert!(rig.stop().success());
}

#[test]
fn resolution_sizes_a_window_and_one_that_the_display_lacks_still_gives_a_picture() {
    let mut rig = Rig::new("1280x800");
    rig.start("display.resolution = '800 × 600'", "dummy", &[]);
    assert!(rig.xdotool("search --sync --name UPRIGHT getwindowgeometry").contains("800x600"));
    rig.start("display = { resolution = '777x555', fullscreen = true }", "dummy", &[]);
    rig.until("the log", |rig| rig.read("log").contains("display: 1280x800"));
}

#[test]
fn a_score_is_on_disk_while_the_cabinet_still_runs() {
    let mut rig = Rig::new("640x480");
    rig.start(
        &format!("{FULL_SCREEN}games.light-cycles = {{ lives = 1, step_ms = 40 }}"),
        "dummy",
        &["play", "light-cycles"],
    );
    let score = rig.expect(json!({ "event": "game-over" }))["scores"]["1"].clone();
    rig.until("the save", |rig| rig.read("data/scores.json").contains(&format!("\"score\": {score}")));
    rig.expect_screen("initials");
    rig.xdotool("key Down space space space");
    rig.until("the initials", |rig| rig.read("data/scores.json").contains("BAA"));
}

#[test]
fn both_renderers_paint_the_same_picture_at_any_rotation() {
    let shot = |size: &str, settings: &str| {
        let mut rig = Rig::new(size);
        rig.start(
            &format!("[display]\nfullscreen = true\nscanlines = false\n{settings}"),
            "dummy",
            &["input-test"],
        );
        rig.until("a picture", |rig| rig.shot().count(rgb(Seat::ALL[1])) > 500);
        assert!(!rig.read("log").contains("GPU renderer failed"));
        rig.let_run(300);
        rig.shot()
    };
    let plain = shot("960x720", "renderer = 'software'");
    for renderer in ["software", "gpu"] {
        let turned = shot("720x960", &format!("renderer = '{renderer}'\nrotate = 90"));
        let differs = |&(x, y): &(usize, usize)| {
            plain.pixel(x, y).iter().zip(turned.pixel(719 - y, x)).any(|(a, b)| a.abs_diff(b) > 40)
        };
        let different = (0..960).flat_map(|x| (0..720).map(move |y| (x, y))).filter(differs).count();
        assert!(different < 960 * 720 / 100, "{different} pixels differ with {renderer}");
    }
}

#[test]
fn key_names_are_the_ones_that_sdl_uses() {
    for key in Key::all() {
        let scancode = sdl2::keyboard::Scancode::from_name(key.name());
        assert_eq!(scancode.map(|code| code as u16), Some(key.0), "{}", key.name());
    }
}

#[test]
fn clicks_and_fingers_land_on_their_lamps_at_any_window_size() {
    // Each screen with its scale, and the stage's corner in stage pixels.
    for (width, height, scale, corner) in [(1001, 733, 2.0, (10.0, 3.0)), (750, 1300, 1.5625, (0.0, 236.0))] {
        let mut rig = Rig::new(&format!("{width}x{height}"));
        rig.start(
            &format!("{FULL_SCREEN}games.lights-off = {{ mode = 'classic', classic_boards = 1 }}"),
            "dummy",
            &["play", "lights-off"],
        );
        let first_lamp = (((corner.0 + 148.0) * scale) as usize, ((corner.1 + 97.0) * scale) as usize);
        rig.until("the first lamp to light", |rig| rig.shot().pixel(first_lamp.0, first_lamp.1)[0] > 180);
        let solution = [(1, 4), (2, 1), (2, 3), (3, 1), (3, 5), (4, 3), (4, 5), (5, 2)];
        for (turn, (row, column)) in solution.into_iter().enumerate() {
            // Two stage pixels inside one corner of the lamp or the other.
            let inset = [2.0, 44.0][turn / 2 % 2];
            let x = (corner.0 + 125.0 + 46.0 * f64::from(column - 1) + inset) * scale;
            let y = (corner.1 + 80.0 + 46.0 * f64::from(row - 1) + inset) * scale;
            if turn % 2 == 0 {
                rig.xdotool(&format!("mousemove {x:.0} {y:.0} click 1"));
                rig.let_run(100);
            } else {
                rig.pads(&format!(
                    "touch {:.0} {:.0}",
                    1e4 * x / f64::from(width),
                    1e4 * y / f64::from(height)
                ));
            }
        }
        rig.expect(json!({ "event": "game-over", "scores": { "1": 100 } }));
    }
}

#[test]
fn a_gpu_frame_takes_at_most_twenty_draw_calls_and_a_still_screen_none() {
    let mut rig = Rig::new("640x360");
    rig.environment.push(("SDL_OPENGL_LIBRARY", rig::shared_library("drawcalls").display().to_string()));
    let frames = |rig: &Rig| -> Vec<u32> {
        rig.read("log").lines().filter_map(|line| line.strip_prefix("draw calls: ")?.parse().ok()).collect()
    };
    let matches = upright::games::ALL.iter().map(|game| vec!["play", game.info.id, "--players", "0"]);
    for arguments in matches.chain([vec![]]) {
        rig.start(&format!("{FULL_SCREEN}display.renderer = 'gpu'"), "dummy", &arguments);
        rig.until("the countdown to pass", |rig| frames(rig).len() > 200);
        // A frame that shows a sprite for the first time takes more, to add it to the atlas.
        let mut calls = frames(&rig)[140..200].to_vec();
        calls.sort_unstable();
        println!("{arguments:?}: {} draw calls", calls[30]);
        assert!((1..=20).contains(&calls[30]));
    }
    assert!(rig.read("log").contains("the GPU is emulated"));

    rig.restart("dummy", &["input-test"]);
    rig.until("the screen to come to rest", |rig| {
        let before = frames(rig).len();
        rig.let_run(1000);
        before > 0 && frames(rig).len() == before
    });
}
