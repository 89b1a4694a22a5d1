use super::*;
use crate::kit::{Control, Seat};

const P1: Seat = Seat::ALL[0];
const P2: Seat = Seat::ALL[1];
const P3: Seat = Seat::ALL[2];

fn device(id: u32, kind: DeviceKind, name: &str) -> Device {
    Device { id, kind, name: name.into(), model: name.into(), serial: None, port: None }
}

fn key(name: &str) -> Key {
    Key::from_name(name).unwrap()
}

fn panel() -> Panel {
    Panel::new(Bindings::new(Layout::Keyboard, &ByHand::default(), key("F2"), Some(key("9")), true), 0.4)
}

fn plug(panel: &mut Panel, id: DeviceId, model: &str, unit: Option<&str>) -> Option<u8> {
    let device = Device { serial: unit.map(Into::into), ..device(id, DeviceKind::Pad, model) };
    match panel.feed(Raw::Connected(device)) {
        Some(Signal::Pad { seats, .. }) => Some(seats[0].number()),
        _ => None,
    }
}

fn tilt(panel: &mut Panel, index: u8, share: f32) -> Vec<Control> {
    panel.feed(Raw::Moved(0, Motion::Axis { index, value: (share * 32767.0) as i16 }));
    panel.take_input().seats[P1].presses().collect()
}

#[test]
fn every_binding_reads_back_from_its_name() {
    for binding in Binding::examples() {
        assert_eq!(Binding::from_name(&binding.to_string().to_uppercase()), Some(binding));
    }
}

#[test]
fn keys_are_known_by_the_names_that_people_type() {
    for (typed, name) in [
        ("enter", "Return"),
        ("Esc", "Escape"),
        ("LCtrl", "Left Ctrl"),
        ("left_shift", "Left Shift"),
        ("Numpad 8", "Keypad 8"),
        ("Kp8", "Keypad 8"),
        ("Num Lock", "Numlock"),
        ("Page Up", "PageUp"),
        ("Up Arrow", "Up"),
    ] {
        assert_eq!(key(typed).name(), name);
    }
    assert_eq!((Key::ESCAPE.name(), Key::F11.name()), ("Escape", "F11"));
    assert_eq!(Binding::from_name("pad:lefty"), None);
}

#[test]
fn no_layout_uses_a_key_twice() {
    for layout in Layout::ALL {
        let bindings = Bindings::new(layout, &ByHand::default(), key("F2"), Some(key("9")), true);
        for key in Key::all() {
            let uses =
                Seat::ALL.iter().flat_map(|&seat| Control::ALL.map(|control| bindings.of(seat, control)));
            assert!(uses.filter(|list| list.contains(&Binding::Key(key))).count() <= 1, "{}", key.name());
        }
    }
}

#[test]
fn taps_shorter_than_a_tick_count_in_order() {
    let mut panel = panel();
    for (name, down) in [("Left", true), ("Left", false), ("Up", true), ("Up", false)] {
        panel.feed(Raw::Key { key: key(name), down });
    }
    assert_eq!(panel.take_input().presses().collect::<Vec<_>>(), [(P1, Control::Left), (P1, Control::Up)]);
    assert!(!panel.take_input().seats[P1].held(Control::Up));
}

#[test]
fn a_control_held_across_a_screen_change_waits_for_its_release() {
    let mut panel = panel();
    panel.feed(Raw::Key { key: key("Space"), down: true });
    panel.take_input();
    panel.ignore_held();
    assert!(!panel.take_input().seats[P1].held(Control::A));
    for down in [false, true] {
        panel.feed(Raw::Key { key: key("Space"), down });
    }
    assert!(panel.take_input().seats[P1].pressed(Control::A));
}

#[test]
fn a_stick_ignores_drift_jitter_and_a_slight_slant() {
    let mut panel = panel();
    plug(&mut panel, 0, "pad", None);
    assert_eq!(tilt(&mut panel, 0, 0.3), []);
    assert_eq!(tilt(&mut panel, 0, 0.42), [Control::Right]);
    assert_eq!([tilt(&mut panel, 0, 0.37), tilt(&mut panel, 0, 0.9)].concat(), []);
    assert_eq!(tilt(&mut panel, 1, -0.45), []);
    assert_eq!(tilt(&mut panel, 0, 0.5), [Control::Up]);
}

#[test]
fn a_pad_returns_to_its_seat_and_nobody_else_moves() {
    let mut panel = panel();
    for (id, unit) in [(0, "a"), (1, "b"), (2, "c")] {
        assert_eq!(plug(&mut panel, id, "twin", Some(unit)), Some(id as u8 + 1));
    }
    panel.feed(Raw::Moved(1, Motion::Button { index: 0, down: true }));
    panel.take_input();
    panel.feed(Raw::Disconnected(0));
    panel.feed(Raw::Disconnected(1));
    assert!(!panel.take_input().seats[P2].held(Control::A), "a lost pad holds nothing down");
    assert_eq!(plug(&mut panel, 3, "twin", Some("b")), Some(2));
    assert_eq!(plug(&mut panel, 4, "twin", Some("a")), Some(1));
    assert_eq!(panel.device(P3).unwrap().id, 2);
}

#[test]
fn a_spare_pad_goes_to_the_player_who_lost_theirs() {
    let mut panel = panel();
    assert_eq!([0, 1, 2].map(|id| plug(&mut panel, id, "old", None)), [Some(1), Some(2), Some(3)]);
    panel.feed(Raw::Disconnected(0));
    panel.feed(Raw::Disconnected(2));
    panel.set_playing([false, true, true, false]);
    assert_eq!(plug(&mut panel, 3, "new", None), Some(3));
}

#[test]
fn a_fifth_pad_takes_a_free_seat_only_when_pressed() {
    let mut panel = panel();
    assert_eq!(
        [0, 1, 2, 3, 4].map(|id| plug(&mut panel, id, "pad", None)),
        [Some(1), Some(2), Some(3), Some(4), None]
    );
    panel.feed(Raw::Disconnected(1));
    assert_eq!(panel.device(P2), None);
    panel.feed(Raw::Moved(4, Motion::Button { index: 6, down: true }));
    assert_eq!(panel.device(P2).unwrap().id, 4);
}

fn plug_in(panel: &mut Panel, id: DeviceId, kind: DeviceKind, name: &str) {
    let port = Some("usb-1".into());
    panel.feed(Raw::Connected(Device { port, ..device(id, kind, name) }));
}

fn seats_after_pressing(panel: &mut Panel, id: DeviceId) -> [Option<DeviceId>; 4] {
    panel.feed(Raw::Moved(id, Motion::Button { index: 6, down: true }));
    Seat::ALL.map(|seat| panel.device(seat).map(|device| device.id))
}

#[test]
fn a_device_that_nobody_uses_gives_way_to_one_that_is_used() {
    for (kind, name) in [(DeviceKind::Stick, "Lighting Board"), (DeviceKind::Pad, "K2 System Control")] {
        let mut full = panel();
        plug_in(&mut full, 0, kind, name);
        (1..=4).for_each(|id| plug_in(&mut full, id, DeviceKind::Pad, "pad"));
        assert_eq!(seats_after_pressing(&mut full, 4), [4, 1, 2, 3].map(Some));
        assert_eq!(seats_after_pressing(&mut full, 2), [4, 1, 2, 3].map(Some), "real pads keep their order");
        [1, 3].into_iter().for_each(|id| _ = seats_after_pressing(&mut full, id));
        assert_eq!(seats_after_pressing(&mut full, 0), [4, 1, 2, 3].map(Some), "and their seats, once used");

        let mut alone = panel();
        plug_in(&mut alone, 0, kind, name);
        plug_in(&mut alone, 1, DeviceKind::Pad, "pad");
        assert_eq!(seats_after_pressing(&mut alone, 1), [Some(1), None, None, None]);
        assert_eq!(alone.take_input().presses().collect::<Vec<_>>(), [(P1, Control::Start)]);
    }
}

#[test]
fn twin_sticks_keep_their_order_and_pads_on_one_adapter_get_ports_of_their_own() {
    let mut panel = panel();
    (0..2).for_each(|id| plug_in(&mut panel, id, DeviceKind::Stick, "encoder"));
    assert_eq!(seats_after_pressing(&mut panel, 1), [Some(0), Some(1), None, None]);
    let ports: Vec<_> = panel.devices().iter().flat_map(|device| device.port.as_deref()).collect();
    assert_eq!(ports, ["usb-1", "usb-1#2"]);
}

#[test]
fn prompts_name_what_the_player_is_holding() {
    let mut panel = panel();
    let labels =
        |panel: &Panel, seat| [Control::Up, Control::A].map(|control| panel.label(seat, control).to_string());
    assert_eq!(labels(&panel, P1), ["Arrows", "Space"]);
    assert_eq!(labels(&panel, P2), ["WASD", "F"]);
    plug(&mut panel, 0, "pad", None);
    assert_eq!(labels(&panel, P1), ["D-pad", "A"]);
    panel.feed(Raw::Key { key: key("Up"), down: true });
    panel.take_input();
    assert_eq!(labels(&panel, P1), ["Arrows", "Space"]);
}

fn held(panel: &mut Panel) -> Vec<Control> {
    let controls = panel.take_input().seats[P1];
    Control::ALL.into_iter().filter(|&control| controls.held(control)).collect()
}

#[test]
fn an_axis_that_rests_off_centre_is_taken_from_there() {
    let mut panel = panel();
    plug(&mut panel, 0, "pad", None);
    for tick in 0..300 {
        tilt(&mut panel, 0, 0.5 + 0.03 * (tick % 2) as f32);
    }
    assert_eq!(held(&mut panel), []);
    assert_eq!(
        [1.0, 0.5, -0.3, 0.52].map(|share| tilt(&mut panel, 0, share)).concat(),
        [Control::Right, Control::Left]
    );
}

#[test]
fn the_newer_of_two_opposites_wins_and_lost_focus_lets_go() {
    let mut panel = panel();
    for (name, down, expected) in
        [("Left", true, Control::Left), ("Right", true, Control::Right), ("Right", false, Control::Left)]
    {
        panel.feed(Raw::Key { key: key(name), down });
        assert_eq!(held(&mut panel), [expected]);
    }
    panel.feed(Raw::FocusLost);
    assert_eq!(held(&mut panel), []);
}

#[test]
fn a_sticks_bouncing_switch_is_one_press() {
    let mut panel = panel();
    let stick = device(0, DeviceKind::Stick, "");
    panel.feed(Raw::Connected(stick));
    let presses = [true, false, true, false, false, false, true].map(|down| {
        panel.feed(Raw::Moved(0, Motion::Button { index: 0, down }));
        panel.take_input().presses().count()
    });
    assert_eq!(presses, [1, 0, 0, 0, 0, 0, 1]);
}

#[test]
fn the_mame_layout_has_modifiers_both_sets_for_player_four_and_its_pause_keys() {
    let mut panel =
        Panel::new(Bindings::new(Layout::Mame, &ByHand::default(), key("F2"), Some(key("9")), true), 0.4);
    let mut press = |name| panel.feed(Raw::Key { key: key(name), down: true });
    assert_eq!(
        ["Left Ctrl", "Left Alt", "Right Shift", "Keypad 2", "Y"].map(&mut press),
        [const { None }; 5]
    );
    assert_eq!(["P", "F5"].map(press), [Signal::Pause, Signal::Pause].map(Some));
    let presses: Vec<_> =
        panel.take_input().presses().map(|(seat, control)| (seat.number(), control.name())).collect();
    assert_eq!(presses, [(1, "a"), (1, "b"), (3, "b"), (4, "down"), (4, "up")]);
}
