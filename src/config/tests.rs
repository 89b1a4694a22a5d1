use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::controls::{Binding, Conflict, Device, DeviceKind, Panel, Raw, Remap, Source, Switch};
use crate::kit::settings::{MODE, Value};
use crate::kit::{Control, Info, Seat};

fn games() -> Vec<&'static Info> {
    crate::games::ALL.iter().map(|game| game.info).collect()
}

fn parse(text: &str) -> Config {
    Config::parse(text, &games()).unwrap()
}

fn meaning(text: &str) -> Config {
    Config { text: String::new(), ..parse(text) }
}

fn complaint(text: &str) -> String {
    report("config.toml", text, &Config::parse(text, &games()).unwrap_err())
}

fn names(config: &Config, player: usize, control: Control) -> Vec<String> {
    config.bindings.of(Seat::ALL[player - 1], control).iter().map(ToString::to_string).collect()
}

#[test]
fn the_template_sets_nothing_and_its_lines_are_the_defaults() {
    let template = write::template(&games());
    assert_eq!(meaning(&template), Config::default());
    let is_setting = |line: &&str| line.split_once(" = ").is_some_and(|(key, _)| !key.contains(' '));
    let uncommented: Vec<_> =
        template.lines().map(|line| line.strip_prefix("# ").filter(is_setting).unwrap_or(line)).collect();
    let effective = |config: &Config| write::effective(config, &games());
    assert_ne!(meaning(&uncommented.join("\n")), Config::default(), "the lines were really uncommented");
    assert_eq!(
        effective(&parse(&uncommented.join("\n")).locked(true)),
        effective(&Config::default().locked(true))
    );
}

#[test]
fn no_two_sections_share_a_key() {
    let mut keys: Vec<_> =
        keys::SECTIONS.iter().flat_map(|section| section.settings).map(|setting| setting.key).collect();
    keys.sort_unstable();
    assert!(keys.array_windows().all(|[a, b]| a != b));
}

#[test]
fn a_key_bound_by_hand_replaces_keys_only_and_leaves_its_old_use() {
    let config = parse("[controls.player1]\nup = \"W\"");
    assert_eq!(
        names(&config, 1, Control::Up),
        ["W", "pad:dpup", "pad:-lefty", "stick:hat0-up", "stick:-axis1"]
    );
    assert_eq!(names(&config, 2, Control::Up), ["pad:dpup", "pad:-lefty", "stick:hat0-up", "stick:-axis1"]);
}

#[test]
fn a_pad_button_bound_by_hand_changes_only_that_player() {
    let config = parse("[controls.player2]\na = \"pad:b\"\ncoin = []");
    assert_eq!(names(&config, 2, Control::B), ["G", "stick:button1"]);
    assert_eq!(names(&config, 2, Control::Coin), [""; 0]);
    assert!(names(&config, 1, Control::B).contains(&"pad:b".into()));
}

#[test]
fn pads_give_no_coins_on_a_paying_cabinet_unless_bound() {
    let config = parse("cabinet.free_play = false\ncontrols.player2.coin = \"pad:back\"");
    assert_eq!(names(&config, 1, Control::Coin), ["5"]);
    assert_eq!(names(&config, 2, Control::Coin), ["pad:back", "6"]);
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let clean = meaning("[controls]\nlayout = \"mame\"\n[controls.player1]\nstart = [\"Return\", \"1\"]\n");
    assert_eq!(
        meaning("\u{FEFF}[Controls]\r\nLayout = 'MAME'\r\n[Controls.Player1]\r\nSTART = ['enter', 1]"),
        clean
    );
}

#[test]
fn each_mistake_names_its_line_and_the_nearest_valid_name() {
    for (text, expected) in [
        ("[audio]\n\nvolme = 3", ["config.toml:3:1", "[audio] has no \"volme\"", "did you mean \"volume\"?"]),
        (
            "[controls.player1]\na = \"Spcae\"",
            ["config.toml:2:5", "named \"Spcae\"", "did you mean \"Space\"?"],
        ),
        (
            "[controls.player1]\nup = \"pad:dup\"",
            ["config.toml:2:6", "named \"pad:dup\"", "did you mean \"pad:dpup\"?"],
        ),
        ("[games.light-cycle]", ["config.toml:1:8", "[games] has no", "did you mean \"light-cycles\"?"]),
        (
            "[games.light-cycles]\nmode = \"clasic\"",
            ["config.toml:2:8", "\"arcade\" or \"classic\"", "did you mean \"classic\"?"],
        ),
        ("[audio]\nvolume = 101", ["config.toml:2:10", "from 0 to 100", "out of range"]),
        ("[cabinet]\nvolume = 3", ["config.toml:2:1", "[cabinet] has no", "belongs under [audio]"]),
        ("[cabinet]\nkiosk = \"true\"", ["config.toml:2:9", "true or false", "because of its quotes"]),
        ("[controls.player1]\nup = W", ["config.toml:2:6", "must be quoted", "1 problem in"]),
        ("[controls.player1]\nb = \"F2\"", ["config.toml:2:5", "is the service key", "move `service`"]),
        (
            "controls.player1.a = \"Q\"\ncontrols.player3.b = \"q\"",
            ["config.toml:2:22", "two controls", "player 1's `a`"],
        ),
        (
            "[[external]]\ntitle = 'M'\ncommand = 'mame {name}'",
            ["config.toml:3:11", "a command is a list", r#"["mame", "{name}"]"#],
        ),
        (
            "[[external]]\ntitle = 'M'\nfolder = '.'\ncommand = ['mame']",
            ["config.toml:4:11", "does not name the file", "{path}"],
        ),
        (
            "[[external]]\ntitle = 'Pew pew!'\ncommand = 'x'",
            ["config.toml:1:1", "the id \"pew-pew\"", "different `title`"],
        ),
        (
            "[[external]]\ntitle = 'M'\nfolder = \"C:\\Users\"\ncommand = ['m', '{path}']",
            ["1 problem in", "backslash", r"write folder = 'C:\Users'"],
        ),
        ("```toml\n[audio]", ["1 problem in", "config.toml:1:", "delete it"]),
        ("[external]\ntitle = 'M'", ["config.toml:1:1", "list of tables", "double brackets"]),
        ("[audio]\nvolume = 1\nVolume = 2", ["config.toml:3:1", "set twice", "letter case"]),
    ] {
        let report = complaint(text);
        assert!(expected.iter().all(|part| report.contains(part)), "expected {expected:?} in\n{report}");
    }
}

#[test]
fn every_problem_is_listed_at_once() {
    assert!(
        complaint("[audio]\nvolume = -1\nloud\n[display]\nrotate = 45\n")
            .starts_with("3 problems in config.toml")
    );
}

#[test]
fn an_edit_changes_its_keys_and_keeps_comments_order_and_line_ends() {
    let edits = [
        Edit::setting("audio", &keys::VOLUME, &Value::Number(5)),
        Edit::setting("games.snake", &MODE, &Value::Text("classic".into())),
    ];
    for (before, after) in [
        (
            "\u{FEFF}# Mine\r\n[Games.Snake]\r\nlives = 2\r\n\r\n[AUDIO]\r\n  Volume  = 90 # loud\r\n",
            "\u{FEFF}# Mine\r\n[Games.Snake]\r\nlives = 2\r\nmode = \"classic\"\r\n\r\n[AUDIO]\r\n  Volume  = 5 # loud\r\n",
        ),
        (
            "audio.volume = 1\ngames = { snake.mode = 'arcade' }\n",
            "audio.volume = 5\ngames = { snake.mode = \"classic\" }\n",
        ),
        (
            "[audio]\n# volume = 80\n",
            "[audio]\n# volume = 80\nvolume = 5\n\n[games.snake]\nmode = \"classic\"\n",
        ),
        ("", "[audio]\nvolume = 5\n\n[games.snake]\nmode = \"classic\"\n"),
    ] {
        assert_eq!(edit(before, &edits).unwrap(), after);
    }
    let template = write::template(&games());
    let edited = edit(&template, &edits).unwrap();
    assert_eq!(edited.replacen("\nvolume = 5", "", 1).replacen("\nmode = \"classic\"", "", 1), template);
}

fn config_line() -> impl Strategy<Value = String> {
    let binding =
        prop::sample::select(Binding::examples().map(|binding| binding.to_string()).collect::<Vec<_>>());
    let control = prop::sample::select(&Control::NAMES[..]);
    prop_oneof![
                4 => (1..=4, control, prop::collection::vec(binding, 0..3))
                    .prop_map(|(player, control, names)| format!("controls.player{player}.{control} = {names:?}")),
                1 => "controls\\.player[1-4]\\.device = '(Twin|Solo)'",
        1 => Just(r#"external = [{ title = "A 'b'", folder = "~", extensions = [".ZIP"], command = ["c", "{path}"] }]"#.to_owned()),
    1 => "cabinet\\.free_play = false|controls\\.layout = 'mame'|controls\\.service = '[A-Z5]'|cabinet\\.name = '[a-zé\"\\\\]{0,9}'",
            ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_effective_settings_read_back_the_same(lines in prop::collection::vec(config_line(), 0..5)) {
        let Ok(config) = Config::parse(&lines.join("\n"), &games()) else { return Err(TestCaseError::reject("a clash")) };
        let effective = write::effective(&config, &games());
        prop_assert_eq!(write::effective(&parse(&effective), &games()), effective);
    }

    #[test]
fn any_remap_reads_back_as_the_same_bindings(lines in prop::collection::vec(config_line(), 0..4), seat in 0..4usize, device in 0..3u32, picks in prop::collection::vec(any::<prop::sample::Index>(), 8), line_end in "\r?\n") {
let Ok(config) = Config::parse(&lines.join(&line_end), &games()) else { return Err(TestCaseError::reject("a clash")) };
let (mut panel, mut remap) = (Panel::new(config.bindings.clone(), 0.4), Remap::new(Seat::ALL[seat]));
let kinds = [DeviceKind::Stick, DeviceKind::Stick, DeviceKind::Pad];
for (id, name) in (0..).zip(["Twin", "Twin", "Solo"]) {
let port = (id < 2).then(|| format!("usb-{id}"));
panel.feed(Raw::Connected(Device { id, kind: kinds[id as usize], name: name.into(), model: name.into(), serial: None, port }));
}
let switches = Binding::examples().filter(|binding| [Source::Keyboard, kinds[device as usize].source()].contains(&binding.source()));
// Keys far outnumber the rest.
let switches: Vec<_> = switches.enumerate().filter(|(index, binding)| binding.source() != Source::Keyboard || *index < 40).map(|(_, binding)| Switch { device: (binding.source() != Source::Keyboard).then_some(device), binding }).collect();
let mut chosen = Vec::new();
for (control, &switch) in Control::ALL.into_iter().zip(picks.iter().map(|pick| pick.get(&switches))) {
if matches!(remap.conflict(switch, &panel), None | Some(Conflict::Taken(..))) { remap.choose(control, switch, &panel); chosen.push((control, switch)); }
}
let outcome = remap.outcome(&panel);
let after = parse(&edit(&config.text, &Edit::controls(&config.bindings.by_hand, &outcome)).unwrap());
prop_assert_eq!(&after.bindings.by_hand, &outcome);
panel.rebind(after.bindings, 0.4);
for (control, switch) in chosen { prop_assert_eq!(panel.meaning(switch), Some((Seat::ALL[seat], control))); }
}

#[test]
fn any_text_is_read_or_reported_with_its_file(text in "(\\[(audio|controls\\.player1|games)\\]\n|up = |volume = |[\\[\\]\"'=.,{}\r\n]|\\PC){0,30}") {
        if let Err(problems) = Config::parse(&text, &games()) {
            prop_assert!(report("config.toml", &text, &problems).contains("--> config.toml:"));
        }
    }
}

#[test]
fn a_new_key_goes_under_its_example_in_its_own_table() {
    let edits = [Edit::setting(
        "games.snake",
        &crate::kit::settings::ENABLED,
        &crate::kit::settings::Value::Flag(false),
    )];
    let before = "[games.a]\n# enabled = true\n[games.snake]\n# mode = 1\n# enabled = true\n# lives = 3\n";
    let once = edit(before, &edits).unwrap();
    assert_eq!(once, before.replace("true\n# lives", "true\nenabled = false\n# lives"));
    assert_eq!(edit(&once, &edits).unwrap(), once);
}
