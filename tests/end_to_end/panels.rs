//! Bare sticks, the wizard and live reload.

use std::fs;

use serde_json::json;

use crate::FULL_SCREEN;
use crate::rig::Rig;

fn expect_press(rig: &mut Rig, player: u8, control: &str) {
    rig.expect(json!({ "event": "input", "player": player, "control": control, "down": true }));
}

#[test]
fn two_players_share_one_board_and_devices_says_why() {
    let mut rig = Rig::new("640x480");
    let config = "[controls.player2]\ndevice = 'dual'\n[controls.player3]\ndevice = 'dual'\na = 'stick:button6'\nup = 'stick:+axis1'";
    rig.start(&format!("{FULL_SCREEN}{config}"), "dummy", &["input-test"]);
    rig.pads("attach 0 stick 16c0 05e1 Dual Arcade; tap 0 0; tap 0 6; hat 0 1; axis 0 1 32767");
    [(2, "a"), (3, "a"), (2, "up"), (3, "up")]
        .into_iter()
        .for_each(|(player, control)| expect_press(&mut rig, player, control));
    // Virtual devices are one process's at a time.
    assert!(rig.stop().success());
    let survey = rig.output("devices");
    for words in [
        "Dual Arcade\n",
        "bare joystick",
        "player 2, pinned to this name",
        "player 3, pinned",
        "a      stick:button6",
        "Display 1: 640x480",
        "Renderer: software",
        "Sound: ",
    ] {
        assert!(survey.contains(words), "{survey}");
    }
}

#[test]
fn a_mapping_beside_the_config_makes_a_bare_stick_a_pad_and_its_other_switches_stay_bindable() {
    let mut rig = Rig::new("640x480");
    // A virtual device's GUID, which is its vendor and product with a `v` near the end.
    let mapping = "ff000000341200007856000000007600,Mapped,a:b5,start:b2,platform:Linux,\n";
    fs::write(rig.path("gamecontrollerdb.txt"), mapping).unwrap();
    let second =
        "player1.device = 'Fake'\nplayer2 = { device = 'Fake', a = 'stick:button7', up = 'stick:+axis1' }";
    rig.start(&format!("{FULL_SCREEN}[controls]\n{second}"), "dummy", &["input-test"]);
    // On a bare stick, button 0 would be `a`.
    rig.pads("attach 0 stick 1234 5678; tap 0 2; tap 0 0; tap 0 7; axis 0 1 32767");
    for (player, control) in [(1, "start"), (2, "a"), (2, "up")] {
        expect_press(&mut rig, player, control);
    }
    assert_eq!(rig.read("events").matches(r#""down":true"#).count(), 3);
}

#[test]
fn the_wizard_sets_up_a_stick_and_changes_only_its_keys() {
    let (mut rig, before) =
        (Rig::new("640x480"), "# My cabinet\r\n[display]\r\nfullscreen = true # always\r\n");
    rig.start(before, "dummy", &[]);
    rig.pads("attach 0 stick; button 0 4 1");
    rig.expect_screen("remap");
    // It is mounted upside down.
    let pushes =
        ["hat 0 4", "hat 0 1", "hat 0 2", "hat 0 8", "tap 0 3", "tap 0 2", "tap 0 7", "tap 0 3", "tap 0 3"];
    rig.pads(&format!("button 0 4 0; wait 600; {}", pushes.join("; wait 600;")));
    rig.until("the save", |rig| rig.read("config.toml").contains("start = "));
    let added = "up = ['stick:hat0-down']\ndown = ['stick:hat0-up']\nleft = ['stick:hat0-right']\nright = ['stick:hat0-left']\na = ['stick:button3']\nb = ['stick:button2']\nstart = ['stick:button7']\n";
    assert_eq!(
        rig.read("config.toml"),
        format!("{before}\r\n[controls.player1]\r\n{}", added.replace('\'', "\"").replace('\n', "\r\n"))
    );
    rig.restart("dummy", &["input-test"]);
    rig.pads("attach 0 stick; hat 0 4");
    expect_press(&mut rig, 1, "up");
}

#[test]
fn a_saved_config_takes_effect_and_a_broken_one_unlocks_nothing_even_across_a_restart() {
    let mut rig = Rig::new("640x480");
    rig.start(FULL_SCREEN, "dummy", &["input-test"]);
    let save = |rig: &mut Rig, text: &str, ok: bool| {
        fs::write(rig.path("config.toml"), text).unwrap();
        rig.expect(json!({ "event": "config", "ok": ok }));
    };
    save(&mut rig, "cabinet = { kiosk = true, free_play = false }\ncontrols.player1.up = 'Q'", true);
    rig.until("the new window to take a key", |rig| {
        rig.xdotool("key q");
        rig.let_run(200);
        rig.read("events").contains(r#""control":"up""#)
    });
    save(&mut rig, "cabinet = { kiosk = tru", false);
    save(&mut rig, "", false);
    for is_missing in [false, true] {
        if is_missing {
            fs::remove_file(rig.path("config.toml")).unwrap();
        }
        rig.restart("dummy", &[]);
        rig.expect(json!({ "event": "config", "ok": false }));
        rig.xdotool("key 5");
        rig.expect(json!({ "event": "coin", "credits": 1 + u32::from(is_missing) }));
        assert!(
            rig.read("log").contains("kiosk mode") && rig.shot().count([106, 24, 43]) > 2000,
            "the problem is on screen"
        );
    }
}

#[test]
fn a_broken_config_with_no_good_one_before_it_waits_for_the_fix() {
    let mut rig = Rig::new("640x480");
    rig.start("[cabinet]\nfree_play = flase", "dummy", &["play", "snake"]);
    rig.expect_screen("config-problem");
    assert!(rig.read("log").contains("config.toml:2:"));
    fs::write(rig.path("config.toml"), "[cabinet]\nfree_play = false").unwrap();
    rig.expect_screen("attract");
    assert!(!rig.read("events").contains("game-start"));
}
