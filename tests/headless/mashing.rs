//! The public, let loose on the cabinet. The ignored tests are the same at full length.

use std::collections::BTreeSet;

use upright::controls::{DeviceKind, Key, Motion, Raw};
use upright::kit::picture::Frame;
use upright::kit::{Dice, Player, Rect, RngExt, Seat, SeedableRng, Vec2, seconds, vec2};
use upright::records::Tournament;
use upright::shell::{Event, Opening, Report, Request, Selection, StartupData};

use crate::cabinet::{Cabinet, GAMES, first_start};
use crate::tournament::tournament_of;

const VIEWS: [Vec2; 3] = [vec2(480.0, 360.0), vec2(640.0, 360.0), vec2(540.0, 960.0)];
const SHORT_GAMES: &str = "[games]
light-cycles = { lives = 1, rounds = 1 }
snake = { lives = 1, rounds = 1, round_seconds = 15 }
lights-off = { start_seconds = 15, race_seconds = 30 }
asteroids.lives = 1
pew-pew.lives = 1";

struct Masher {
    cabinet: Cabinet,
    dice: Dice,
    keys: Vec<Key>,
    common_keys: Vec<Key>,
    visited: BTreeSet<&'static str>,
    screen: &'static str,
    /// The devices that have had a button pressed in a seat.
    used: BTreeSet<u32>,
}

impl Masher {
    /// Only `as_owner` is the service key among those pressed.
    fn new(config: &str, as_owner: bool) -> Self {
        let common = "Up Down Left Right Space RShift 1 2 3 5 Escape G F F11 W Tab"
            .split(' ')
            .chain(as_owner.then_some("F2"));
        Self {
            cabinet: Cabinet::new(&format!("{config}\n{SHORT_GAMES}")),
            dice: Dice::seed_from_u64(1),
            keys: Key::all().filter(|key| key.name() != "F2").collect(),
            common_keys: common.map(|name| Key::from_name(name).unwrap()).collect(),
            visited: BTreeSet::new(),
            screen: "attract",
            used: BTreeSet::new(),
        }
    }

    fn mash(&mut self) {
        let dice = &mut self.dice;
        let (id, down, kind) = (dice.random_range(0..6), dice.random(), dice.random_range(0..200));
        let raw = match kind {
            0 | 1 => {
                return self.cabinet.connect(
                    id,
                    [DeviceKind::Pad, DeviceKind::Stick][kind],
                    (id < 3).then(|| format!("usb-{id}")),
                );
            }
            2 => Raw::Disconnected(id),
            3 => return self.cabinet.send(Event::CloseRequested),
            4 => Raw::FocusLost,
            5..10 => Raw::Pointer {
                at: vec2(dice.random_range(-90.0..570.0), dice.random_range(-9.0..369.0)),
                clicked: down,
            },
            10..50 => Raw::Moved(id, Motion::Button { index: dice.random_range(0..24), down }),
            50..65 => Raw::Moved(id, Motion::Axis { index: dice.random_range(0..8), value: dice.random() }),
            65..70 => Raw::Moved(id, Motion::Hat { index: 0, bits: dice.random() }),
            70..100 => Raw::Key { key: self.keys[dice.random_range(0..self.keys.len())], down },
            _ => Raw::Key { key: self.common_keys[dice.random_range(0..self.common_keys.len())], down },
        };
        self.send(raw);
    }

    fn send(&mut self, raw: Raw) {
        match raw {
            Raw::Disconnected(id) => _ = self.used.remove(&id),
            Raw::Moved(id, Motion::Button { down: true, .. }) => {
                self.cabinet.send(Event::Raw(raw));
                let is_seated = Seat::ALL.iter().any(|&seat| self.cabinet.shell.device(seat) == Some(id));
                return self.used.extend(is_seated.then_some(id));
            }
            _ => {}
        }
        self.cabinet.send(Event::Raw(raw));
    }

    /// Lets ticks pass, and hands over what the shell asked for, so that nothing piles up.
    fn wait(&mut self, ticks: u32) -> Vec<Request> {
        self.cabinet.wait(ticks);
        let out = std::mem::take(&mut self.cabinet.out.requests);
        for request in &out {
            if let Request::Report(Report::Screen { name }) = request {
                self.screen = name;
                self.visited.insert(name);
            }
        }
        out
    }

    fn reach_a_partys_choice(&mut self) {
        let players = [Some(Player::Person); 4];
        self.send(Raw::FocusLost);
        self.cabinet
            .shell
            .open(Opening::Play { selection: Selection::Party, players }, &mut self.cabinet.out);
        for second in 0..300 {
            self.cabinet.keys(["Left", "Right"][second % 2]);
            self.wait(seconds(1));
            if self.screen == "party-choice" {
                break;
            }
        }
    }

    /// Only the top edge is left out, which banners slide in over.
    fn look(&self, view: usize) {
        let frame: Frame = self.cabinet.frame(VIEWS[view % VIEWS.len()]);
        let bounds = Rect::at(Vec2::ZERO, frame.size());
        for (text, area) in frame.labels() {
            assert!(
                area.x >= 0.0 && area.right() <= bounds.right() && area.bottom() <= bounds.bottom(),
                "{text:?} on {}",
                self.screen
            );
        }
    }
}

fn mash_a_kiosk(ticks: u32) {
    for pin in ["", "73920156"] {
        let mut masher = Masher::new(
            &format!(
                "cabinet = {{ kiosk = true, idle_seconds = 5, pin = '{pin}', free_play = {} }}",
                pin.is_empty()
            ),
            false,
        );
        let wanted = [
            "attract",
            "challenges",
            "initials",
            "lobby",
            "party-card",
            "party-choice",
            "pause",
            "play",
            "results",
            "scores",
            "select",
            "standings",
            "tournament",
        ];
        // It goes on until chance has led to every screen that a visitor may see.
        for tick in 1..=50 * ticks {
            if tick > ticks / 2 && wanted.iter().all(|screen| masher.visited.contains(screen)) {
                break;
            }
            masher.mash();
            let out = masher.wait(if tick % 100 == 0 { seconds(2) } else { 1 });
            assert!(!out.iter().any(|request| matches!(
                request,
                Request::Quit | Request::PowerOff | Request::ToggleFullscreen | Request::EditConfig(_)
            )));
            if tick % 20 == 0 {
                masher.look(tick as usize);
            }
            // Whatever was down stays down.
            if tick % 10_000 == 0 {
                masher.wait(seconds(130));
                assert_eq!(masher.screen, "attract");
                // Chance alone seldom gets through a party's round, since a pause soon leads out of it.
                if !masher.visited.contains("party-choice") {
                    masher.reach_a_partys_choice();
                }
            }
        }
        masher.visited.remove("pin");
        assert!(masher.visited.iter().eq(&wanted), "{:?}", masher.visited);
    }
}

#[test]
fn no_mashing_unlocks_a_kiosk_and_left_alone_it_returns_to_attract_mode() {
    mash_a_kiosk(120_000);
}

#[test]
#[ignore = "takes minutes"]
fn ten_million_ticks_of_mashing() {
    mash_a_kiosk(10_000_000);
}

#[test]
fn plugs_and_presses_on_every_screen_move_no_device_that_is_in_use() {
    let (mut masher, mut changes) = (Masher::new("", true), 0);
    let seats = |masher: &Masher| Seat::ALL.map(|seat| masher.cabinet.shell.device(seat));
    for step in 0..150_000 {
        let before = seats(&masher);
        let used = masher.used.clone();
        let (id, kind) = (masher.dice.random_range(0..6), masher.dice.random_range(0..10));
        match kind {
            0 => masher.cabinet.connect(id, DeviceKind::Stick, Some(format!("usb-{id}"))),
            1 => masher.send(Raw::Disconnected(id)),
            _ => masher.mash(),
        }
        let after = seats(&masher);
        // Only a first press can move a device, and only a device that is not in use gives way.
        for (was, is) in before.into_iter().zip(after).filter(|(was, is)| was != is) {
            let is_used =
                |id: Option<u32>| id.is_some_and(|id| used.contains(&id) && masher.used.contains(&id));
            assert!(!is_used(was) && !(is_used(is) && before.contains(&is)), "{before:?} became {after:?}");
            changes += 1;
        }
        let out = masher.wait(if step % 300 == 0 { seconds(4) } else { 1 });
        assert!(
            seats(&masher) == after || out.contains(&Request::Configure),
            "only the owner moves a player"
        );
        if step % 20 == 0 {
            masher.look(step);
        }
        // The owner's changes pile up into a cabinet that cannot be reached.
        if step % 3000 == 0 {
            masher.cabinet.reload(SHORT_GAMES);
        }
    }
    let everywhere = [
        "input-test",
        "keypad",
        "lobby",
        "operator",
        "pause",
        "play",
        "remap",
        "scores",
        "screen-test",
        "select",
    ];
    assert!(
        changes > 10_000 && everywhere.iter().all(|screen| masher.visited.contains(screen)),
        "{changes} {:?}",
        masher.visited
    );
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes a quarter of an hour"]
fn seven_days_of_cabinet_time_leave_memory_flat() {
    let resident_kb = || {
        4 * std::fs::read_to_string("/proc/self/statm")
            .unwrap()
            .split(' ')
            .nth(1)
            .unwrap()
            .parse::<u32>()
            .unwrap()
    };
    let count = |folder| std::fs::read_dir(folder).unwrap().count();
    let (mut masher, mut readings) =
        (Masher::new("cabinet = { kiosk = true, free_play = false }", false), Vec::new());
    for day in 1..=7 {
        masher.cabinet.send(Event::Calendar(format!("2027-01-0{day}"), 12));
        for second in 0..86_400 {
            // Visitors for five minutes in every twenty.
            for _ in 0..if second % 1200 < 300 { 6 } else { 0 } {
                masher.mash();
            }
            masher.wait(seconds(1));
            masher.look(second);
        }
        readings.push((resident_kb(), count("/proc/self/task"), count("/proc/self/fd")));
    }
    println!("kB resident, threads and open files after each day: {readings:?}");
    assert!(
        readings[6].0 < readings[0].0 + 1024
            && (readings[6].1, readings[6].2) == (readings[0].1, readings[0].2)
    );
}

#[test]
fn mashing_signs_people_up_and_plays_heats_and_never_spoils_the_bracket() {
    let (mut saves, mut decided) = (0, 0);
    for seed in 0..40 {
        let mut masher = Masher::new("", false);
        let tournament = if seed % 4 == 0 { Tournament::default() } else { tournament_of(5 + seed * 7 % 28) };
        let stored = StartupData { tournament, ..first_start() };
        masher.cabinet = Cabinet::with_stored(GAMES, "cabinet.kiosk = true", Opening::Attract, stored);
        masher.dice = Dice::seed_from_u64(seed as u64);
        masher.cabinet.keys(if seed % 4 == 0 { "1 Down Left 1 Right 1" } else { "1 Down Left 1 1" });
        if seed % 4 == 1 {
            masher.wait(30);
            masher.cabinet.keys("1 2 3 4");
        }
        for step in 0..1500 {
            masher.mash();
            masher.look(step);
            for request in masher.wait(if masher.screen == "play" { 60 } else { 10 }) {
                let Request::SaveTournament(tournament) = request else { continue };
                let entrants = tournament.rounds.iter().flatten().flat_map(|heat| &heat.entrants);
                assert!(entrants.clone().all(|entrant| tournament.names.contains(&entrant.name)));
                assert!(
                    tournament.rounds.is_empty()
                        || tournament.next_heat().is_some() != tournament.champion().is_some()
                );
                saves += 1;
                decided += u32::from(entrants.clone().any(|entrant| entrant.is_through.is_some()));
            }
            if masher.screen == "select" {
                break;
            }
        }
    }
    assert!(saves > 5 && decided > 0, "{saves} saves, {decided} with a result");
}
