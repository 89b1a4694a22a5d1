//! What is on each page of the operator menu. The settings' rows come from their definitions.

use crate::config::{Config, Edit, GUARDS, keys};
use crate::controls::SeatPin;
use crate::kit::prelude::*;
use crate::kit::settings::{ENABLED, Setting, Value};
use crate::records::{Books, Day, Plays, TableKey, blocked_words};
use crate::shell::services::Services;
use crate::shell::sounds;
use crate::shell::ui::prompts::STUCK_TICKS;

const DAYS_SHOWN: usize = 62;

/// What the operator asks of the cabinet.
#[derive(Clone)]
pub enum Task {
    Edit(Vec<Edit>),
    /// A setting's table, the setting, and its text so far.
    Type(String, &'static Setting, String),
    Block,
    Remap(Seat),
    InputTest,
    ScreenTest,
    GiveCredit,
    ClearCredits,
    ClearTournament,
    /// One place, or a whole table.
    Remove(TableKey, Option<usize>),
    Quit,
    PowerOff,
    Close,
}

#[derive(Clone)]
pub enum Page {
    Main,
    Section(usize),
    Games,
    Game(usize),
    Players,
    Player(Seat),
    Sounds,
    Books,
    /// One day, or all of them.
    Day(Option<String>),
    Tables,
    Table(TableKey),
}

#[derive(Clone)]
pub enum Purpose {
    Read,
    Warn,
    Open(Page),
    Do(Task),
    /// Only after a yes.
    Confirm(Task),
    Set(String, &'static Setting, Value),
    /// A setting whose values the machine offers, and the place of its value among them.
    Pick(&'static str, &'static Setting, Vec<String>, usize),
    Listen(Option<&'static Sound>),
    /// A sound from this far across the stage.
    Beep(f32),
}

pub struct Row {
    pub label: String,
    pub value: String,
    pub help: String,
    pub purpose: Purpose,
}

fn row(label: impl ToString, value: impl ToString, help: impl ToString, purpose: Purpose) -> Row {
    Row { label: label.to_string(), value: value.to_string(), help: help.to_string(), purpose }
}

fn link(label: impl ToString, help: &str, page: Page) -> Row {
    row(label, "", help, Purpose::Open(page))
}

fn setting(table: &str, setting: &'static Setting, value: Value) -> Row {
    let shown = match &value {
        Value::Flag(on) => if *on { "On" } else { "Off" }.into(),
        Value::Text(text) if text.is_empty() => "None".into(),
        Value::Text(_) if setting.key == keys::PIN.key => "Set".into(),
        value => value.to_string(),
    };
    let help = setting.help.replace('`', "");
    row(setting.key.replace('_', " "), shown, help, Purpose::Set(table.into(), setting, value))
}

fn restore_defaults<'a>(table: &str, keys: impl Iterator<Item = &'a str>) -> Row {
    let help = match table {
        "cabinet" => "Restore this page, but for the kiosk, the PIN and coins.",
        "controls" => "Restore this page, but for the layout and the service keys.",
        _ => "Put everything on this page back as it came.",
    };
    let edits = keys.map(|key| Edit::remove(table, key)).collect();
    row("Restore defaults", "", help, Purpose::Confirm(Task::Edit(edits)))
}

/// A setting that steps through its default and whatever the machine offers.
fn pick(table: &'static str, definition: &'static Setting, offered: &[String], config: &Config) -> Row {
    let value = config.cabinet.text(definition);
    let mut options = vec![definition.default_value().to_string()];
    options.extend_from_slice(offered);
    let place = options.iter().position(|option| *option == value).unwrap_or_else(|| {
        options.push(value.clone());
        options.len() - 1
    });
    let shown = if place == 0 { "auto".into() } else { value };
    Row {
        purpose: Purpose::Pick(table, definition, options, place),
        ..setting(table, definition, Value::Text(shown))
    }
}

fn cabinet_setting(table: &'static str, definition: &'static Setting, services: &Services) -> Vec<Row> {
    let (config, hardware) = (services.config(), &services.hardware);
    if definition.key == keys::AUDIO_DEVICE.key {
        let help = "Where the sound goes. On auto, or while the chosen output is missing, Upright chooses.";
        let playing_on = hardware.playing_on.as_deref().unwrap_or("No output");
        vec![
            Row { help: help.into(), ..pick(table, definition, &hardware.outputs, config) },
            row("Test sound", playing_on, "A chime, on the output that is in use.", Purpose::Beep(240.0)),
        ]
    } else if definition.key == keys::KIOSK.key && config.forced_kiosk {
        let help = "Upright was started with --kiosk, which no setting can undo.";
        vec![row("kiosk", "On", help, Purpose::Read)]
    } else if definition.key == keys::BLOCKED_INITIALS.key {
        let blocked = blocked_words(&config.cabinet.text(definition)).count();
        let help = "Type three letters to block them in the score tables, or to allow them again.";
        vec![row("blocked initials", format_args!("{blocked} blocked"), help, Purpose::Do(Task::Block))]
    } else if definition.key == keys::RESOLUTION.key {
        vec![pick(table, definition, &hardware.resolutions, config)]
    } else if definition.key == keys::EXTERNAL_IDLE_SECONDS.key {
        // Its default holds only in a kiosk.
        vec![setting(table, definition, Value::Number(config.external_idle_seconds()))]
    } else {
        vec![setting(table, definition, config.cabinet.get(definition))]
    }
}

fn count(number: u64, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

fn usage(plays: Plays) -> String {
    let minutes = (plays.seconds + 30) / 60;
    format!("{}, {}, {minutes} min", count(plays.plays, "play"), count(plays.players, "player"))
}

impl Page {
    pub fn title(&self, services: &Services) -> String {
        match self {
            Page::Main => "Operator".into(),
            Page::Section(section) => keys::SECTIONS[*section].name.into(),
            Page::Games => "Games".into(),
            Page::Game(game) => services.catalogue[*game].info().title.into(),
            Page::Players => "Players".into(),
            Page::Player(seat) => format!("Player {}", seat.number()),
            Page::Sounds => "Sound test".into(),
            Page::Books => "Bookkeeping".into(),
            Page::Day(day) => day.as_deref().unwrap_or("All days").into(),
            Page::Tables => "High scores".into(),
            Page::Table(key) => format!("{}, {}", key.game, key.mode),
        }
    }

    pub fn rows(&self, services: &Services) -> Vec<Row> {
        let config = services.config();
        match self {
            Page::Main => main(services),
            Page::Section(section) => {
                let keys::Section { name, settings } = keys::SECTIONS[*section];
                let rows = settings.iter().flat_map(|definition| cabinet_setting(name, definition, services));
                let restored = settings
                    .iter()
                    .map(|definition| definition.key)
                    .filter(|&key| GUARDS.iter().all(|guard| guard.key != key));
                rows.chain([restore_defaults(name, restored)]).collect()
            }
            Page::Games => (services.catalogue.infos().into_iter().enumerate())
                .map(|(game, info)| {
                    let state = if config.game(info).flag(&ENABLED) { "On" } else { "Off" };
                    row(
                        info.title,
                        state,
                        "Switch it on or off, and tune it.",
                        Purpose::Open(Page::Game(game)),
                    )
                })
                .collect(),
            Page::Game(game) => {
                let info = services.catalogue[*game].info();
                let values = config.game(services.catalogue[*game].info());
                let table = format!("games.{}", info.id);
                let rows =
                    info.all_settings().map(|definition| setting(&table, definition, values.get(definition)));
                rows.chain([restore_defaults(&table, info.all_settings().map(|definition| definition.key))])
                    .collect()
            }
            Page::Players => Seat::ALL
                .map(|seat| {
                    let device = services.panel.device(seat).map_or("Keyboard only", |device| &device.name);
                    let help = "Remap their controls, or pin their seat.";
                    row(
                        format_args!("Player {}", seat.number()),
                        device,
                        help,
                        Purpose::Open(Page::Player(seat)),
                    )
                })
                .into(),
            Page::Player(seat) => player(*seat, services),
            Page::Sounds => sound_test(services),
            Page::Books => books(services.credits.books()),
            Page::Day(None) => day(&services.credits.books().total()),
            Page::Day(Some(date)) => services.credits.books().days.get(date).map(day).unwrap_or_default(),
            Page::Tables => (services.scores.all().keys())
                .map(|key| {
                    row(
                        format_args!("{}, {}", key.game, key.mode),
                        count(services.scores.all().table(key).len() as u64, "score"),
                        key.difficulty(),
                        Purpose::Open(Page::Table(key.clone())),
                    )
                })
                .chain((!services.tournament().names.is_empty()).then(|| {
                    row(
                        "Clear the tournament",
                        "",
                        "Remove its entrants and its results.",
                        Purpose::Confirm(Task::ClearTournament),
                    )
                }))
                .collect(),
            Page::Table(key) => {
                let remove = |place| Purpose::Confirm(Task::Remove(key.clone(), place));
                let entries = services.scores.all().table(key).iter().enumerate().map(|(place, entry)| {
                    let help = format!("Remove {}'s {}.", entry.initials, entry.score);
                    row(format!("{}. {}", place + 1, entry.initials), entry.score, help, remove(Some(place)))
                });
                entries
                    .chain([row("Reset this table", "", "Remove every score in this table.", remove(None))])
                    .collect()
            }
        }
    }
}

fn main(services: &Services) -> Vec<Row> {
    let section = |index: usize, help| link(keys::SECTIONS[index].name, help, Page::Section(index));
    let stuck = services
        .panel
        .held()
        .filter(|&(_, ticks)| ticks >= STUCK_TICKS)
        .map(|(switch, _)| format!("{} may be stuck. See the input test", switch.binding));
    let problems =
        services.notices.config_problems().iter().take(3).map(|problem| format!("Config: {problem}"));
    let rows = [
        section(0, "Its name, the kiosk, the PIN and coins."),
        section(1, "Resolution, rotation, overscan, effects and care of the screen."),
        section(2, "The output, volumes and quiet hours."),
        section(3, "The key layout, the owner's keys and the dead zone."),
        link("Players", "Remap each player's controls, and keep each stick in its seat.", Page::Players),
        link("Games", "Switch games on or off, and tune them.", Page::Games),
        link("Bookkeeping", "Coins, credits and plays, by day and by game.", Page::Books),
        link("High scores", "Remove a score, or reset a table.", Page::Tables),
        row("Input test", "", "Each control lights while it is down.", Purpose::Do(Task::InputTest)),
        row("Screen test", "", "Patterns for setting up the monitor.", Purpose::Do(Task::ScreenTest)),
        link("Sound test", "Each speaker, and every tune.", Page::Sounds),
        row("Shut down", "", "Switch the computer off.", Purpose::Confirm(Task::PowerOff)),
        row("Quit", "", "Leave Upright.", Purpose::Do(Task::Quit)),
    ];
    let wanted = services.config().cabinet.text(&keys::AUDIO_DEVICE);
    let is_wanted = |name: &String| name.to_lowercase().contains(&wanted.trim().to_lowercase());
    let missing = (!wanted.is_empty() && !services.hardware.outputs.iter().any(is_wanted))
        .then(|| format!("No sound output is named {wanted}"));
    let Config { warnings, text, .. } = services.config();
    let unmatched = warnings.iter().take(3).map(|warning| format!("Config: {}", warning.brief(text)));
    let unread_keys =
        services.config().needs_to_read_keys().filter(|_| services.hardware.misses_keys).map(String::from);
    let warnings = (problems.chain(unmatched).chain(services.notices.troubles().iter().cloned()))
        .chain(unread_keys)
        .chain(missing)
        .chain(services.panel.absent_pins())
        .chain(stuck.take(2));
    warnings.map(|warning| row(&warning, "", &warning, Purpose::Warn)).chain(rows).collect()
}

fn player(seat: Seat, services: &Services) -> Vec<Row> {
    let (by_hand, table) = (&services.config().bindings.by_hand, format!("controls.player{}", seat.number()));
    let pin_to = |pin: SeatPin| {
        let mut after = by_hand.clone();
        // A seat that had this pin would otherwise go on sharing the device.
        after
            .pins
            .iter_mut()
            .filter(|other| **other == pin && pin.is_set())
            .for_each(|other| *other = SeatPin::default());
        after.pins[seat] = pin;
        Purpose::Do(Task::Edit(Edit::controls(by_hand, &after)))
    };
    let help = "Press each control in turn. Use another player's stick to share it.";
    let mut rows = vec![row("Remap", "", help, Purpose::Do(Task::Remap(seat)))];
    for device in services.panel.devices() {
        let seated = if services.panel.seats(device.id).any(|own| own == seat) { "In this seat" } else { "" };
        let state = if by_hand.pins[seat].fits(device) { "Pinned" } else { seated };
        let is_pressed = services.panel.held().any(|(switch, _)| switch.device == Some(device.id));
        let place = device.port.as_ref().map_or("by its name, as its port is unknown".into(), |port| {
            format!("whatever is in port {port}")
        });
        rows.push(row(
            format_args!("Pin to {}", device.name),
            if is_pressed { "Pressed" } else { state },
            format_args!("Keep this seat for it: {place}."),
            pin_to(SeatPin::on(device)),
        ));
    }
    let pin = &by_hand.pins[seat];
    rows.extend(
        pin.is_set()
            .then(|| row("Unpin", "", "Let any pad or stick take this seat.", pin_to(SeatPin::default()))),
    );
    let parts = keys::PLAYER.iter().zip([&pin.port, &pin.name]);
    rows.extend(parts.map(|(definition, text)| setting(&table, definition, Value::Text(text.clone()))));
    rows.push(restore_defaults(
        &table,
        Control::NAMES.into_iter().chain(keys::PLAYER.iter().map(|definition| definition.key)),
    ));
    rows
}

fn sound_test(services: &Services) -> Vec<Row> {
    let speakers = [("Left speaker", 0.0), ("Right speaker", 480.0)]
        .map(|(name, x)| row(name, "", "A chime, mostly from that side.", Purpose::Beep(x)));
    let tunes = [("Silence", None), ("Menus", Some(&sounds::TUNE))]
        .into_iter()
        .chain(services.catalogue.infos().into_iter().map(|info| (info.title, (info.tune)(Mode::Arcade))));
    let help = "It plays on while you set the volumes.";
    speakers.into_iter().chain(tunes.map(|(name, tune)| row(name, "", help, Purpose::Listen(tune)))).collect()
}

fn books(books: &Books) -> Vec<Row> {
    let summary = |label: &str, day: &Day, page| {
        let totals = format!("{} coins, {}", day.coins, usage(day.all_games()));
        row(label, totals, "Open it for each game's share.", Purpose::Open(Page::Day(page)))
    };
    let waiting = format!("{} waiting", books.balance.credits);
    let (give, clear) = (Purpose::Do(Task::GiveCredit), Purpose::Confirm(Task::ClearCredits));
    let top = [
        row("Add a credit", waiting, "A service credit, which is not counted as money.", give),
        row("Clear the credits", "", "Take away every credit that is waiting.", clear),
        summary("All days", &books.total(), None),
    ];
    let latest = books.days.iter().rev().take(DAYS_SHOWN);
    top.into_iter().chain(latest.map(|(date, day)| summary(date, day, Some(date.clone())))).collect()
}

fn day(day: &Day) -> Vec<Row> {
    let money = [
        ("Coins", day.coins),
        ("Credits bought", day.credits_bought),
        ("Service credits", day.service_credits),
        ("Credits spent", day.all_games().credits_spent),
        ("Credits refunded", day.refunds),
        ("Credits cleared", day.credits_cleared),
    ];
    let games = day.games.iter().map(|(game, &plays)| {
        row(game, usage(plays), count(plays.credits_spent, "credit") + " spent.", Purpose::Read)
    });
    money.into_iter().map(|(label, count)| row(label, count, "", Purpose::Read)).chain(games).collect()
}
