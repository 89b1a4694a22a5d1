//! MAME and RetroArch save as Upright ends them. The ignored tests need Debian's own:
//! `scripts/install-packages --for-emulators`.

use std::fs;

use serde_json::json;

use crate::rig::Rig;

fn leave(rig: &mut Rig) {
    rig.pads("attach 0; button 0 back 1; button 0 start 1");
    rig.expect(json!({ "event": "game-over" }));
}

fn at_home() -> Rig {
    let mut rig = Rig::new("640x480");
    rig.environment.push(("HOME", rig.path("").display().to_string()));
    rig
}

#[test]
fn a_program_named_mame_is_given_the_script_and_time_to_save() {
    let mut rig = at_home();
    let waits = r#"trap '' TERM; touch "$UPRIGHT_EXIT_FILE.watched"; echo "$*" > begun; until [ -e "$UPRIGHT_EXIT_FILE" ]; do sleep 0.1; done"#;
    rig.script("mame", &format!(r#"{waits}; sleep 3; echo "$UPRIGHT_OWNERS_SCRIPT" > saved"#));
    rig.start(
        "external = [{ title = 'M', command = ['./mame', '-script', 'own.lua'] }]",
        "dummy",
        &["play", "m"],
    );
    rig.until("it to begin", |rig| rig.read("begun").contains("own.lua -autoboot_script /"));
    leave(&mut rig);
    assert_eq!(rig.read("saved"), "own.lua\n");
}

#[test]
#[ignore = "needs MAME"]
fn mame_saves_its_settings_and_nvram() {
    let mut rig = at_home();
    // MAME runs a machine whose ROMs have the right names and sizes, whatever is in them.
    let listing = rig
        .command("/usr/games/mame")
        .args(["-listroms", "gridlee"])
        .env("HOME", rig.path(""))
        .output()
        .unwrap();
    fs::create_dir(rig.path("gridlee")).unwrap();
    for line in String::from_utf8(listing.stdout).unwrap().lines().skip(2) {
        if let [name, size, ..] = line.split_whitespace().collect::<Vec<_>>()[..] {
            fs::write(rig.path("gridlee").join(name), vec![0; size.parse().unwrap()]).unwrap();
        }
    }
    fs::write(rig.path("own.lua"), "io.open('begun', 'w'):close()").unwrap();
    let options = "-rompath . -nvram_directory nvram -cfg_directory cfg -video soft -sound none -skip_gameinfo -str 299 -script own.lua";
    let command: Vec<_> = ["/usr/games/mame", "gridlee"].into_iter().chain(options.split(' ')).collect();
    rig.start(
        &format!("external = [{{ title = 'M', working_folder = '.', command = {command:?} }}]"),
        "dummy",
        &["play", "m"],
    );
    rig.until("the owner's own script", |rig| rig.path("begun").exists());
    assert!(!rig.path("nvram").exists());
    leave(&mut rig);
    assert!(rig.path("nvram/gridlee/nvram").exists() && rig.read("cfg/gridlee.cfg").contains("<mameconfig"));
}

#[test]
#[ignore = "needs RetroArch and Nestopia"]
fn retroarch_saves_a_cartridges_memory() {
    let mut rig = at_home();
    // A cartridge with a battery, whose program stores 0x5A at $6000 for ever.
    let mut program = vec![0; 0x4000];
    program[..8].copy_from_slice(&[0xA9, 0x5A, 0x8D, 0x00, 0x60, 0x4C, 0x00, 0xC0]);
    program[0x3FFA..].copy_from_slice(&[0x00, 0xC0].repeat(3));
    fs::write(rig.path("own.nes"), [&b"NES\x1A\x01\x01\x12"[..], &[0; 9], &program, &[0; 0x2000]].concat())
        .unwrap();
    fs::write(
        rig.path("own.cfg"),
        "audio_driver = \"null\"\npause_nonactive = \"false\"\nsavefile_directory = \".\"\nautosave_interval = \"0\"",
    )
    .unwrap();
    let core = format!("/usr/lib/{}-linux-gnu/libretro/nestopia_libretro.so", std::env::consts::ARCH);
    let command = ["retroarch", "--verbose", "--appendconfig", "own.cfg", "-L", &core, "own.nes"];
    rig.start(&format!("external = [{{ title = 'R', command = {command:?} }}]"), "dummy", &["play", "r"]);
    rig.xdotool("search --sync --name RetroArch sleep 3");
    assert!(!rig.path("own.srm").exists());
    leave(&mut rig);
    assert_eq!(fs::read(rig.path("own.srm")).unwrap()[0], 0x5A);
}
