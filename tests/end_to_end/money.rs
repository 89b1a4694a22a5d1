//! Coins and saves, through the real binary.

use std::fs::{self, File};

use serde_json::{Value, json};

use crate::rig::Rig;

const COINS: &str = "cabinet = { kiosk = true, free_play = false }
controls.player1.coin = ['5', 'pad:back']
external = [{ title = 'Guest', command = 'true' }]";

fn books(rig: &Rig) -> Value {
    serde_json::from_str(&rig.output("books --json")).unwrap()
}

#[test]
fn a_stuck_coin_key_pays_once_across_games_and_restarts() {
    let mut rig = Rig::new("640x480").with_window_manager();
    rig.start(COINS, "dummy", &[]);
    rig.xdotool("search --sync --onlyvisible --name UPRIGHT");
    rig.let_run(1000);
    rig.xdotool("search --sync --onlyvisible --name UPRIGHT keydown --window 0 5");
    rig.expect(json!({ "event": "coin" }));
    rig.pads("attach 0; wait 700; tap 0 dpleft");
    for _ in 0..2 {
        rig.pads("wait 1500; tap 0 b; wait 300; tap 0 start; wait 300; tap 0 dpleft; tap 0 a");
        rig.expect(json!({ "event": "game-over", "game": "guest" }));
        rig.pads("wait 1500; tap 0 b; wait 300");
    }
    rig.restart("dummy", &[]);
    // A pad's, too, that is closed when it is plugged in. The service credit comes after both.
    rig.pads("attach 0; button 0 back 1; wait 1000; button 0 back 0; mark done");
    rig.until("the pad", |rig| rig.read("pads.log").contains("mark done"));
    rig.xdotool("key 9");
    rig.until("the service credit", |rig| rig.read("data/books.json").contains(r#""service_credits": 1"#));
    assert_eq!(books(&rig)["coins"], 1);
}

#[test]
fn a_clean_train_of_coins_counts_in_full_on_a_key_and_a_pad() {
    let mut rig = Rig::new("640x480");
    rig.start(COINS, "dummy", &[]);
    rig.let_run(1000);
    for (action, ms) in [("keydown 5", 30), ("keyup 5", 70)].repeat(10) {
        rig.xdotool(action);
        rig.let_run(ms);
    }
    rig.expect(json!({ "event": "coin", "credits": 10 }));
    rig.pads(&format!("attach 0; wait 500{}", "; tap 0 back 30; wait 70".repeat(10)));
    rig.expect(json!({ "event": "coin", "credits": 20 }));
}

#[test]
fn a_kill_early_in_a_paid_match_gives_the_credit_back() {
    let mut rig = Rig::new("640x480");
    rig.start(COINS, "dummy", &[]);
    rig.let_run(700);
    rig.xdotool("key --delay 100 5 1 1");
    rig.expect(json!({ "event": "game-start" }));
    assert_eq!(books(&rig)["credits"], 0);
    rig.kill();
    rig.restart("dummy", &[]);
    assert_eq!((&books(&rig)["credits"], &books(&rig)["refunds"]), (&json!(1), &json!(1)));
}

#[test]
fn coins_are_saved_and_only_then_announced_once_a_locked_or_unwritable_folder_is_free() {
    for is_locked in [true, false] {
        let mut rig = Rig::new("640x480");
        rig.start(COINS, "dummy", &[]);
        rig.let_run(700);
        rig.xdotool("key 5");
        rig.expect(json!({ "event": "coin" }));
        rig.stop();
        let lock = File::open(rig.path("data/lock")).unwrap();
        if is_locked {
            lock.lock().unwrap();
        } else {
            // Root can write anywhere, but not in a file.
            fs::rename(rig.path("data"), rig.path("away")).unwrap();
            fs::write(rig.path("data"), "").unwrap();
        }
        rig.restart("dummy", &[]);
        rig.let_run(700);
        rig.xdotool("key --delay 100 5 Return");
        rig.expect_screen("lobby");
        assert!(!rig.read("events").contains("coin"));
        if is_locked {
            lock.unlock().unwrap();
        } else {
            rig.pause(|rig| {
                fs::remove_file(rig.path("data")).unwrap();
                fs::rename(rig.path("away"), rig.path("data")).unwrap();
            });
        }
        rig.expect(json!({ "event": "coin" }));
        assert_eq!((&books(&rig)["coins"], &books(&rig)["credits"]), (&json!(2), &json!(2)));
    }
}

#[test]
fn a_config_that_is_cut_short_unlocks_nothing_and_a_deliberate_edit_does() {
    let (mut rig, whole) = (Rig::new("640x480"), "[cabinet]\nname = 'BAR'\nkiosk = true\npin = '1234'\n");
    rig.start(whole, "dummy", &[]);
    fs::write(rig.path("config.toml"), "[cabinet]\nname = 'BAR'\n").unwrap();
    rig.expect(json!({ "event": "config", "ok": false }));
    rig.restart("dummy", &[]);
    rig.let_run(700);
    rig.xdotool("key F2");
    rig.expect_screen("pin");
    assert!(
        rig.read("log").contains("kiosk = false") && rig.read("data/last-good-config.json").contains("1234")
    );
    fs::write(rig.path("config.toml"), whole.replace("true", "false")).unwrap();
    rig.expect(json!({ "event": "config", "ok": true }));
}
