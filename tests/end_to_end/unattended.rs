//! What goes wrong around a cabinet that nobody is watching. The ignored tests are the long runs.

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::net::UnixDatagram;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use upright::kit::{Dice, RngExt, SeedableRng};

use crate::FULL_SCREEN;
use crate::rig::{Process, Rig};

fn kill_during_saves(times: u32) {
    let (mut rig, mut dice, mut cut_short) = (Rig::new("320x240"), Dice::seed_from_u64(1), 0);
    fs::write(rig.path("config.toml"), "cabinet.free_play = false\ncontrols.player1.coin = 'pad:a'").unwrap();
    // A kill counts only if it leaves a temporary file behind. The rest are checked all the same.
    let mut kills = 0;
    while cut_short < times {
        assert!(kills < 10 * times + 50, "only {cut_short} of {kills} kills landed during a save");
        rig.restart("dummy", &["input-test"]);
        rig.pads(&format!("attach 0{}", "; tap 0 a 30; wait 70".repeat(200)));
        rig.expect(json!({ "event": "coin" }));
        let is_saving = |rig: &Rig| {
            fs::read_dir(rig.path("data"))
                .unwrap()
                .any(|entry| entry.unwrap().file_name().to_string_lossy().starts_with(".books"))
        };
        let deadline = Instant::now() + Duration::from_secs(2);
        while !is_saving(&rig) && Instant::now() < deadline {}
        // Sometimes in the save of the spare copy, which comes second.
        sleep(Duration::from_micros(dice.random_range(0..2) * dice.random_range(0..1500)));
        rig.kill();
        kills += 1;
        cut_short += u32::from(is_saving(&rig));
        let acknowledged = rig.events().iter().filter_map(|event| event["credits"].as_u64()).max();
        let books: Value = serde_json::from_str(&rig.read("data/books.json")).unwrap();
        let coins: u64 =
            books["days"].as_object().unwrap().values().map(|day| day["coins"].as_u64().unwrap()).sum();
        assert!(
            books["credits"].as_u64() >= acknowledged && books["credits"] == coins,
            "{books} after {acknowledged:?}"
        );
        let is_routine = |line: &str| line.contains("display: ") || line.contains("sound: ");
        assert!(rig.read("log").lines().all(is_routine), "every file opened: {}", rig.read("log"));
    }
    println!("{cut_short} of {kills} kills landed during a save");
    assert!(fs::read_dir(rig.path("data")).unwrap().count() <= 7, "temporary files are swept up");
}

#[test]
fn a_kill_during_a_save_loses_nothing_that_was_acknowledged() {
    kill_during_saves(15);
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_kills() {
    kill_during_saves(1000);
}

#[test]
fn sound_returns_with_its_device() {
    let mut rig = Rig::new("640x480");
    rig.environment.push(("SDL_DISKAUDIOFILE", "card/out".into()));
    rig.start("", "disk", &[]);
    rig.until("no sound", |rig| rig.read("log").contains("playing without sound"));
    fs::create_dir(rig.path("new")).unwrap();
    assert!(rig.command("mkfifo").arg("new/out").status().unwrap().success());
    fs::rename(rig.path("new"), rig.path("card")).unwrap();
    // The device is a pipe, which is lost when its reader goes.
    for losses in 1..=2 {
        let mut heard = vec![0; 200_000];
        File::open(rig.path("card/out")).unwrap().read_exact(&mut heard).unwrap();
        assert!(heard.iter().any(|&byte| byte != 0));
        rig.until("the loss", |rig| rig.read("log").matches("device has gone").count() == losses);
    }
}

#[test]
fn a_kiosk_takes_the_focus_back_feeds_the_watchdog_and_can_shut_down() {
    let mut rig = Rig::new("640x480").with_window_manager();
    let watchdog = UnixDatagram::bind(rig.path("notify")).unwrap();
    watchdog.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    rig.script("systemctl", r#"echo "$1" > asked"#);
    rig.environment.extend(
        [("NOTIFY_SOCKET", rig.path("notify")), ("PATH", rig.path(""))]
            .map(|(name, path)| (name, path.display().to_string())),
    );
    rig.start("", "dummy", &["--kiosk"]);
    // Their order does not matter to systemd.
    let mut messages = String::new();
    while !messages.contains("STATUS=display: 640x480")
        || messages.matches("READY=1\nWATCHDOG=1\n").count() < 2
    {
        let mut message = [0; 256];
        let length = watchdog.recv(&mut message).unwrap();
        messages += str::from_utf8(&message[..length]).unwrap();
        assert!(messages.len() < 1000, "{messages}");
    }

    fs::write(rig.path("other.toml"), "cabinet.name = 'OTHER'").unwrap();
    let mut other = rig.command(env!("CARGO_BIN_EXE_upright"));
    let _other = Process(
        other
            .args(["--config", "other.toml", "--data-dir", "other"])
            .env("SDL_AUDIODRIVER", "dummy")
            .spawn()
            .unwrap(),
    );
    rig.xdotool(
        "search --sync --onlyvisible --name OTHER windowactivate search --name UPRIGHT windowminimize",
    );
    rig.let_run(300);
    rig.until("the focus", |rig| rig.xdotool("getwindowfocus -f") == rig.xdotool("search --name UPRIGHT"));

    rig.xdotool("key --delay 80 F2 Up Up Return Right Return");
    rig.until("the shutdown", |rig| rig.read("asked") == "poweroff\n");
}

#[test]
fn a_change_of_display_size_is_followed_with_no_window_manager() {
    let mut rig = Rig::new("1280x720");
    rig.start("", "dummy", &["--kiosk"]);
    for arguments in [
        "--newmode small 40 800 840 968 1056 600 601 605 628",
        "--addmode screen small",
        "--output screen --mode small",
    ] {
        assert!(rig.command("xrandr").args(arguments.split(' ')).status().unwrap().success());
    }
    rig.until("the window to shrink", |rig| {
        let mut search = rig.command("xdotool");
        let found = search.args(["search", "--name", "UPRIGHT", "getwindowgeometry"]).output().unwrap();
        String::from_utf8_lossy(&found.stdout).contains("800x600")
    });
}

#[test]
fn a_display_that_is_missing_after_a_game_is_waited_for() {
    let mut rig = Rig::new("640x480").on_its_own_display();
    let guest = "external = [{ title = 'Guest', command = ['sh', '-c', 'touch begun; until [ -e end ]; do sleep 0.1; done'] }]";
    rig.start(guest, "dummy", &["--kiosk", "play", "guest"]);
    rig.until("the game", |rig| rig.path("begun").exists());
    rig.without_server(|rig| {
        fs::write(rig.path("end"), "").unwrap();
        rig.until("the failure", |rig| rig.read("log").contains("trying again every second"));
    });
    rig.until("a picture", |rig| rig.shot().pixel(320, 240) != [0; 3]);
}

#[test]
fn only_quit_ends_with_the_quit_status() {
    let mut rig = Rig::new("640x480");
    rig.start(FULL_SCREEN, "dummy", &["--quit-status", "10"]);
    assert_eq!(rig.stop().code(), Some(0));
    rig.restart("dummy", &["--quit-status", "10"]);
    rig.xdotool("key --delay 80 F2 Up Return");
    rig.until("the cabinet to quit", Rig::has_ended);
    assert_eq!(rig.stop().code(), Some(10));
}

#[test]
fn a_mirror_and_overscan_are_taken_up_at_once() {
    let mut rig = Rig::new("1200x900");
    rig.start(&format!("{FULL_SCREEN}display.scanlines = false"), "dummy", &["input-test"]);
    fs::write(
        rig.path("config.toml"),
        format!("{FULL_SCREEN}display.scanlines = false\ndisplay.mirror = true\ndisplay.overscan = 10"),
    )
    .unwrap();
    // The top edge of player 3's panel, which is now on the left.
    rig.until("the picture to turn round", |rig| {
        rig.shot().pixel(400, 207) == crate::rgb(upright::kit::Seat::ALL[2])
    });
    assert_eq!([rig.shot().pixel(119, 450), rig.shot().pixel(600, 810)], [[0; 3]; 2]);
}

#[test]
#[ignore = "takes half an hour"]
fn half_an_hour_leaves_memory_threads_and_files_flat() {
    let (mut rig, mut dice, mut readings) = (Rig::new("1280x720"), Dice::seed_from_u64(1), Vec::new());
    rig.start("cabinet = { kiosk = true, idle_seconds = 5 }", "dummy", &[]);
    for second in 1..=1800 {
        // Visitors come for a minute in every two, each time with a new pad, and pick the next game.
        match second % 120 {
            1 => rig.pads(&format!(
                "attach 0; tap 0 start{}; tap 0 a; tap 0 a",
                "; tap 0 dpright".repeat(second / 120 % 5)
            )),
            2..60 => (0..5).for_each(|_| {
                rig.pads(&format!(
                    "tap 0 {} 150",
                    ["a", "a", "dpup", "dpdown", "dpleft", "dpright"][dice.random_range(0..6)]
                ))
            }),
            60 => rig.pads("detach 0"),
            _ => {}
        }
        sleep(Duration::from_secs(1));
        if second % 300 == 0 {
            readings.push(rig.usage());
        }
    }
    println!(
        "{} matches; kB resident, threads and open files every five minutes: {readings:?}",
        rig.read("events").matches("game-start").count()
    );
    // Each sound and sprite is made when it is first needed, so the first half is warm-up.
    assert!(
        readings[5].0 < readings[2].0 + 2048
            && (readings[5].1, readings[5].2) == (readings[2].1, readings[2].2)
    );
}
