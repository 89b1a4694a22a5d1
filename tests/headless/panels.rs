//! Control panels: pinned seats, worn switches and the remap wizard.

use upright::controls::{DeviceKind, Motion, Raw};
use upright::kit::{Seat, seconds};
use upright::shell::{Event, Opening, Report};

use crate::cabinet::Cabinet;

fn seats(cabinet: &Cabinet) -> [Option<u32>; 4] {
    Seat::ALL.map(|seat| cabinet.shell.device(seat))
}

fn tap(cabinet: &mut Cabinet, id: u32, buttons: impl IntoIterator<Item = u8>) {
    for button in buttons {
        cabinet.wait(12);
        [true, false].into_iter().for_each(|down| cabinet.button(id, button, down));
        cabinet.wait(1);
    }
}

/// What the input test makes of some buttons of a device.
fn meanings(config: &str, port: Option<&str>, buttons: &[u8]) -> Vec<(u8, &'static str)> {
    let mut cabinet = Cabinet::opening(config, Opening::InputTest);
    cabinet.connect(0, DeviceKind::Stick, port.map(Into::into));
    tap(&mut cabinet, 0, buttons.iter().copied());
    cabinet
        .reports()
        .filter_map(|report| {
            if let Report::Input { player, control, down: true } = *report {
                Some((player, control))
            } else {
                None
            }
        })
        .collect()
}

#[cfg(unix)]
#[test]
fn twins_keep_their_ports_seats_whichever_comes_first() {
    use std::fs;
    for order in [[2, 4], [4, 2]] {
        let sysfs = tempfile::tempdir().unwrap();
        let mut cabinet = Cabinet::new(
            "[controls]\nplayer1.port = 'usb-0000:00:14.0-2/input0'\nplayer2.port = 'usb-0000:00:14.0-4/input0'\nplayer3.port = 'usb-0000:00:14.0-4/input0#2'\nplayer4.port = 'usb-none'",
        );
        // The board in socket 4 shows as two joysticks, and nothing is pinned to socket 7.
        let sockets = order.into_iter().flat_map(|socket| vec![socket; socket / 2]).chain([7]);
        for (socket, number) in sockets.zip(9..) {
            let input =
                sysfs.path().join(format!("devices/usb1/1-{socket}/0003:0079:0006/input/input{number}"));
            let event = sysfs.path().join(format!("class/input/event{number}"));
            [&input, &event].into_iter().for_each(|folder| fs::create_dir_all(folder).unwrap());
            fs::write(input.join("phys"), format!("usb-0000:00:14.0-{socket}/input0\n")).unwrap();
            std::os::unix::fs::symlink(input, event.join("device")).unwrap();
            cabinet.connect(
                number,
                DeviceKind::Stick,
                upright::host::usb::port(sysfs.path(), &format!("/dev/input/event{number}")),
            );
        }
        cabinet.button(12, 0, true);
        let expected = if order[0] == 2 { [9, 10, 11] } else { [11, 9, 10] };
        assert_eq!(seats(&cabinet), [Some(expected[0]), Some(expected[1]), Some(expected[2]), None]);
    }
}

#[test]
fn the_operator_pins_a_stick_to_another_seat_on_screen() {
    let mut cabinet = Cabinet::new("");
    cabinet.connect(0, DeviceKind::Pad, None);
    cabinet.connect(1, DeviceKind::Stick, Some("usb-1".into()));
    cabinet.keys("F2");
    cabinet.choose(&["Players", "Player 1", "Pin to Stick"]);
    assert_eq!(
        (seats(&cabinet), cabinet.shell.config().text.as_str()),
        ([Some(1), Some(0), None, None], "[controls.player1]\nport = \"usb-1\"\n")
    );
}

#[test]
fn a_new_stick_is_offered_the_wizard_and_a_second_player_can_share_it() {
    let mut cabinet = Cabinet::new("# Mine\r\n");
    cabinet.connect(0, DeviceKind::Stick, Some("usb-1".into()));
    cabinet.wait(20);
    assert!(cabinet.shows("hold any button"));
    cabinet.button(0, 5, true);
    cabinet.wait_for("remap");
    tap(&mut cabinet, 0, [10, 10]);
    assert!(cabinet.shows("stick:button10 is already up"));
    // The new A skips the last three, and then keeps them all.
    tap(&mut cabinet, 0, [11, 12, 13, 14, 14, 14, 14, 14]);
    cabinet.keys("F2");
    cabinet.choose(&["Players", "Player 2", "Remap"]);
    tap(&mut cabinet, 0, [20, 21, 22, 23, 24, 1]);
    assert!(cabinet.shows("stick:button1 is player 1's b"));
    tap(&mut cabinet, 0, [1, 24, 24, 24]);
    let config = cabinet.shell.config().text.clone();
    assert!(
        cabinet.screen() == "operator" && config.starts_with("# Mine\r\n\r\n[controls.player1]\r\n"),
        "{config}"
    );
    assert_eq!(
        meanings(&config, Some("usb-1"), &[10, 14, 9, 0, 20, 1]),
        [(1, "up"), (1, "a"), (1, "start"), (2, "up"), (2, "b")]
    );
}

#[test]
fn a_remap_that_is_not_proved_changes_nothing_and_cannot_take_the_service_key() {
    for (keys, screen_says) in [
        ("F2", "F2 cannot be used"),
        ("Q E R T Y Y Y Y", "to keep these"),
        ("Q E R T Y Y Y Y Q", "unchanged"),
        ("Q Escape", "unchanged"),
    ] {
        let mut cabinet = Cabinet::new("");
        cabinet.keys("F2");
        cabinet.choose(&["Players", "Player 1", "Remap"]);
        for key in keys.split(' ') {
            cabinet.wait(12);
            cabinet.keys(key);
        }
        assert!(cabinet.shows(screen_says), "{keys}");
        cabinet.wait(seconds(11));
        assert_eq!((cabinet.screen(), cabinet.shell.config().text.as_str()), ("operator", ""));
    }
}

#[test]
fn no_worn_switch_keeps_attract_mode_away() {
    let axis = |index, tick: u32| Motion::Axis { index, value: if tick % 50 < 25 { 20_000 } else { 2_000 } };
    let faults: [&dyn Fn(u32) -> Motion; 6] = [
        &|tick| axis((tick % 2) as u8, tick),
        &|_| Motion::Axis { index: 1, value: i16::MIN },
        &|_| Motion::Hat { index: 0, bits: 0b1111 },
        &|_| Motion::Button { index: 0, down: true },
        &|tick| Motion::Button { index: 0, down: tick % 30 < 9 },
        &|tick| Motion::Button { index: 9, down: tick % 200 < 9 },
    ];
    for (number, fault) in faults.into_iter().enumerate() {
        let mut cabinet = Cabinet::new("cabinet.kiosk = true");
        cabinet.connect(0, DeviceKind::Stick, None);
        cabinet.keys("2");
        for tick in 0..seconds(480) {
            cabinet.send(Event::Raw(Raw::Moved(0, fault(tick))));
            cabinet.wait(1);
            assert!(
                tick < seconds(400) || cabinet.screen() == "attract",
                "fault {number} leaves it on {}",
                cabinet.screen()
            );
        }
    }
}

#[test]
fn the_input_test_names_a_stuck_switch() {
    let mut cabinet = Cabinet::opening("", Opening::InputTest);
    cabinet.connect(0, DeviceKind::Stick, None);
    cabinet.button(0, 0, true);
    for is_named in [false, true] {
        cabinet.wait(seconds(5));
        assert_eq!(cabinet.shows("player 1's a, stick:button0"), is_named);
    }
}

#[test]
fn someone_who_only_fires_is_neither_thrown_out_nor_ignored() {
    let mut cabinet =
        Cabinet::new("cabinet = { kiosk = true, idle_seconds = 3 }\ngames.lights-off.mode = 'classic'");
    cabinet.keys("1 Right Right 1 1");
    cabinet.wait_for("play");
    for _ in 0..1000 {
        cabinet.keys("Space");
        cabinet.wait(11);
        assert!(cabinet.screen() == "play" && !cabinet.shows("still there"));
    }

    // Even once the switch is in doubt, it works on every screen but attract mode.
    let mut cabinet = Cabinet::new("cabinet.idle_seconds = 3600\ngames.light-cycles.lives = 1");
    let mut starts = 0;
    for minute in 0..8 {
        for _ in 0..300 {
            cabinet.keys("Space");
            cabinet.wait(11);
        }
        let now = cabinet.reports().filter(|report| matches!(report, Report::GameStart { .. })).count();
        assert!(std::mem::replace(&mut starts, now) < now, "no new match in minute {minute}");
    }
}

#[test]
fn the_input_test_names_a_switch_that_is_bound_to_nothing() {
    let mut cabinet = Cabinet::opening("", Opening::InputTest);
    cabinet.connect(0, DeviceKind::Stick, None);
    tap(&mut cabinet, 0, [17]);
    assert!(cabinet.shows("no player has stick:button17 on stick"));
}
