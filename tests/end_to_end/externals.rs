//! Launching and leaving other programs.

use std::fs::{self, File};
use std::io::Write;

use serde_json::{Value, json};

use crate::rig::Rig;

/// Writes its own process id and that of an orphan in another session, and stays up.
const STAYS: &str = "echo $$ $(setsid sleep 600 >/dev/null & echo $!) > pids; sleep 600";

fn config(script: &str, more: &str) -> String {
    format!(
        "display.fullscreen = true\n{more}\n[[external]]\ntitle = 'Guest'\ncommand = ['sh', '-c', {script:?}]"
    )
}

fn playing(script: &str, more: &str) -> Rig {
    let mut rig = Rig::new("640x480");
    // A folder with no devices, whatever this machine has.
    rig.environment.push(("UPRIGHT_INPUT_DIR", ".".into()));
    rig.start(&config(script, more), "dummy", &["play", "guest"]);
    rig.expect_screen("external");
    rig.until("the program", |rig| rig.read("pids").ends_with('\n'));
    rig
}

fn expect_all_gone(rig: &mut Rig) {
    let is_gone = |pid: &str| {
        fs::read_to_string(format!("/proc/{pid}/stat")).map_or(true, |stat| stat.contains(") Z "))
    };
    rig.until("its processes to go", |rig| rig.read("pids").split_whitespace().all(is_gone));
}

#[test]
fn a_file_is_launched_from_the_picker_as_one_argument_and_the_cabinet_comes_back() {
    let (mut rig, name) = (Rig::new("640x480").with_window_manager(), "-a b; $(touch x) '{dir}\"");
    fs::create_dir(rig.path("roms")).unwrap();
    fs::write(rig.path(&format!("roms/{name}.zip")), "").unwrap();
    let script = r#"printf '%s\n' "$@" > arguments; xdotool search --name UPRIGHT > windows; ls -l /proc/$(cut -d" " -f4 /proc/$PPID/stat)/fd > files"#;
    let command = format!("['sh', '-c', {script:?}, 'sh', '{{name}}', 'in {{dir}}']");
    rig.start(
        &format!(
            "display.fullscreen = true\n[[external]]\ntitle = 'Roms'\nfolder = 'roms'\nworking_folder = '.'\ncommand = {command}"
        ),
        "disk",
        &[],
    );
    rig.pads("attach 0; wait 700; tap 0 a; tap 0 dpleft; tap 0 a; button 0 a 1");
    rig.expect(json!({ "event": "game-start", "game": format!("roms/{name}.zip") }));
    rig.expect_screen("library");
    assert_eq!(rig.read("arguments"), format!("{name}\nin {}\n", rig.path("roms").display()));
    assert!(
        rig.read("windows").is_empty()
            && rig.read("files").contains("events")
            && !rig.read("files").contains("mix.raw"),
        "the window and the sound were released"
    );
    rig.until("the sound", |rig| fs::read(rig.path("mix.raw")).unwrap().iter().any(|&byte| byte != 0));
    rig.xdotool("search --sync --onlyvisible --name UPRIGHT");
    rig.let_run(1500);
    rig.xdotool("search --sync --onlyvisible --name UPRIGHT key --window 0 Escape");
    rig.expect_screen("select");
    assert_eq!(rig.read("events").matches("game-start").count(), 1, "a held button relaunches nothing");
}

#[test]
fn a_crash_or_a_missing_program_gives_the_credit_back_and_says_why() {
    for (command, why) in [
        ("['sh', '-c', 'echo no rom >&2; sleep 0.1; kill -SEGV $$']", "SIGSEGV). no rom"),
        ("['none-such']", "Cannot run none-such"),
        ("['sh', '-c', '(sleep 0.2; echo gone >&2; exit 3) &']", "status: 3. gone"),
        ("['true']", ""),
    ] {
        let mut rig = Rig::new("640x480");
        rig.start(&format!("display.fullscreen = true\ncabinet.free_play = false\n[[external]]\ntitle = 'Guest'\ncommand = {command}"), "dummy", &[]);
        rig.let_run(700);
        rig.xdotool("key --delay 80 5 Left Return");
        rig.expect(json!({ "event": "game-over", "game": "guest" }));
        let books: Value = serde_json::from_str(&rig.output("books --json")).unwrap();
        assert!(
            books["credits"] == 1 && books["credits_spent"] == 0 && rig.read("log").contains(why),
            "{books} {}",
            rig.read("log")
        );
    }
}

#[test]
fn the_chord_on_a_new_pad_ends_a_wrapper_and_its_children_even_if_they_ignore_sigterm() {
    for script in [STAYS.into(), format!("trap '' TERM; {STAYS}")] {
        let mut rig = playing(&script, "");
        rig.pads("attach 0; button 0 back 1; button 0 start 1");
        rig.expect_screen("select");
        expect_all_gone(&mut rig);
    }
}

#[test]
fn a_game_lasts_as_long_as_all_that_it_started_and_none_of_that_outlives_the_cabinet() {
    let mut rig =
        playing("(setsid sh -c 'echo $$ > pids; until [ -e end ]; do sleep 0.1; done; touch ended' &)", "");
    rig.let_run(1000);
    fs::write(rig.path("end"), "").unwrap();
    rig.expect_screen("select");
    assert!(rig.path("ended").exists());
    for is_killed in [false, true] {
        let mut rig = playing(STAYS, "");
        if is_killed {
            rig.kill()
        } else {
            assert!(rig.stop().success())
        }
        expect_all_gone(&mut rig);
    }
}

#[test]
fn the_idle_limit_spares_a_game_that_is_being_played() {
    let mut rig = playing(STAYS, "cabinet.external_idle_seconds = 2");
    rig.pads(&format!("attach 0{}; mark done", "; tap 0 x; wait 300".repeat(12)));
    rig.until("the player to leave", |rig| {
        rig.read("pads.log").contains("mark done") || rig.read("events").contains("game-over")
    });
    assert!(!rig.read("events").contains("game-over"));
    rig.expect_screen("attract");
    expect_all_gone(&mut rig);
}

#[test]
fn the_exit_key_is_heard_through_evdev() {
    let mut rig = playing(STAYS, "controls.exit = 'Tab'");
    // A key event for code 15, going down, after a time of zero.
    let event =
        [&[0; 2 * size_of::<usize>()][..], &1u16.to_ne_bytes(), &15u16.to_ne_bytes(), &1i32.to_ne_bytes()]
            .concat();
    File::create(rig.path("event0")).unwrap().write_all(&event).unwrap();
    rig.expect_screen("select");
    expect_all_gone(&mut rig);
}

#[test]
fn a_game_runs_in_its_own_folder_or_its_files() {
    let mut rig = Rig::new("640x480");
    fs::create_dir(rig.path("kite")).unwrap();
    rig.script("kite/run.sh", "echo $0 >> ran");
    let config = "external = [{ title = 'Kite', command = 'kite/run.sh' }, { title = 'Shelf', folder = 'kite', command = '{path}' }]";
    for (id, runs) in [("kite", 1), ("shelf/run.sh", 2)] {
        rig.start(config, "dummy", &["play", id]);
        rig.expect(json!({ "event": "game-over" }));
        assert_eq!(rig.read("kite/ran").lines().count(), runs);
    }
}

#[test]
fn full_screen_by_f11_outlasts_a_game() {
    let mut rig = Rig::new("1280x800").with_window_manager();
    rig.start("external = [{ title = 'Guest', command = 'true' }]", "dummy", &[]);
    rig.xdotool("search --sync --onlyvisible --name UPRIGHT");
    rig.let_run(500);
    rig.xdotool("search --sync --onlyvisible --name UPRIGHT key --window 0 F11");
    let is_full = |rig: &mut Rig| rig.shot().pixel(1270, 520) != [0; 3];
    rig.until("full screen", is_full);
    rig.let_run(500);
    rig.xdotool("key --delay 100 Return Left Return");
    rig.expect(json!({ "event": "game-over" }));
    rig.until("the new window", |rig| rig.read("log").contains("display: 1280x800"));
}

fn launch_again_and_again(times: u32) {
    let (mut rig, mut readings) = (playing("echo $$ > pids", ""), Vec::new());
    rig.expect_screen("select");
    rig.pads("attach 0; wait 1000; tap 0 dpleft");
    for launch in 1..=times {
        rig.until("a launch", |rig| {
            let is_done = rig.read("events").matches("game-over").count() > launch as usize;
            if !is_done
                && rig.read("pads.log").matches("mark").count() == rig.read("pads").matches("mark").count()
            {
                // One button over and over would be taken for a worn switch.
                rig.pads(&format!("wait 100; tap 0 {}; wait 100; mark", ["a", "start"][launch as usize % 2]));
            }
            is_done
        });
        if launch == times / 4 || launch == times {
            rig.let_run(2000);
            readings.push(rig.usage());
        }
    }
    println!(
        "kB resident, threads and open files after a quarter of {times} launches, and after all: {readings:?}"
    );
    let children = fs::read_to_string(
        rig.process_folder()
            .join(format!("task/{}/children", rig.process_folder().file_name().unwrap().display())),
    );
    assert!(
        readings[1].0 < readings[0].0 + 4096
            && (readings[1].1, readings[1].2) == (readings[0].1, readings[0].2)
            && children.unwrap_or_default().is_empty()
    );
}

#[test]
fn launches_leak_nothing() {
    launch_again_and_again(8);
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_launches() {
    launch_again_and_again(200);
}
