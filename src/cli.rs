//! The command line.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};
use rand::TryRng;

use crate::app::{Launch, Stop};
use crate::config::{Config, keys};
use crate::host::LibraryLoader;
use crate::host::config_file::ConfigFile;
use crate::host::keyboards::{Keyboards, Readable};
use crate::kit::settings::{BOT_SKILL, ENABLED, Value};
use crate::kit::{Info, Mode, PerSeat, Player, Setup, Skill, Stage};
use crate::library::{Collection, Program};
use crate::records::listing;
use crate::records::listing::Style;
use crate::session::party::Offer;
use crate::shell::{Opening, Selection};
use crate::{app, config, games, host, session};

/// A retro arcade cabinet for one to four players.
#[derive(Parser)]
#[command(name = "upright", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
struct Options {
    /// Full screen and locked: only the operator menu quits
    #[arg(long, global = true)]
    kiosk: bool,
    /// The settings file [default: upright/config.toml in your config folder]
    #[arg(long, global = true, value_name = "FILE", env = "UPRIGHT_CONFIG", hide_env_values = true)]
    config: Option<PathBuf>,
    /// Where scores and credits are kept [default: upright in your data folder]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Make chance repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Write what happens as JSON lines; - is standard output
    #[arg(long, global = true, value_name = "FILE", env = "UPRIGHT_EVENTS", hide_env_values = true)]
    events: Option<PathBuf>,
    /// The exit status after Quit, for a supervisor that restarts after any other end
    #[arg(long, global = true, value_name = "N", default_value_t = 0)]
    quit_status: u8,
}

#[derive(Args)]
struct ListingFormat {
    /// Print JSON
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV
    #[arg(long)]
    csv: bool,
}

impl ListingFormat {
    fn style(&self) -> Style {
        match (self.json, self.csv) {
            (true, _) => Style::Json,
            (_, true) => Style::Csv,
            _ => Style::Table,
        }
    }
}

#[derive(Args)]
struct LineUp {
    /// People, who take the first seats
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(0..=4))]
    players: u8,
    /// Bots, who take the next seats
    #[arg(long, value_name = "SKILL,...", value_delimiter = ',', value_parser = skill(), ignore_case = true)]
    bots: Vec<Skill>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a match; afterwards the cabinet stays up
    Play {
        /// An id from `upright list`
        game: String,
        #[command(flatten)]
        line_up: LineUp,
    },
    /// Go straight into a party: a short round of every game
    Party(LineUp),
    /// Go straight to the input test screen
    InputTest,
    /// Print the settings in force as TOML, or every problem in the file
    CheckConfig { file: Option<PathBuf> },
    /// List every game, built in or external
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Show each pad and stick with its port, seat and bindings, and the displays and sound outputs
    Devices,
    /// Run an external game for a cabinet, until all that it started is gone
    #[command(hide = true)]
    Supervise {
        folder: OsString,
        #[arg(last = true, required = true)]
        command: Vec<OsString>,
    },
    /// Take or release the first console, for upright-console.service
    #[cfg(target_os = "linux")]
    #[command(hide = true, subcommand)]
    Console(ConsoleCommand),
    /// Print the high scores
    Scores(ListingFormat),
    /// Print the bookkeeping: coins, plays, players and time, by day and by game
    Books(ListingFormat),
    /// Play bot matches at full speed with no window, and print the totals as JSON
    Simulate {
        #[arg(value_parser = one_of(games::ALL.iter().map(|game| game.info.id).chain(["party"])), ignore_case = true)]
        game: usize,
        /// One to four bots, from the first seat
        #[arg(long, required = true, value_name = "SKILL,...", value_delimiter = ',', value_parser = skill(), ignore_case = true)]
        bots: Vec<Skill>,
        /// How many matches to play
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1_000_000))]
        matches: u32,
        /// The mode [default: the game's mode in the config]
        #[arg(long, value_parser = one_of(Mode::NAMES).map(|index| Mode::ALL[index]), ignore_case = true)]
        mode: Option<Mode>,
        /// The stage that Arcade is played on
        #[arg(long, default_value = "standard", value_parser = one_of(Stage::NAMES).map(|index| Stage::ALL[index]), ignore_case = true)]
        stage: Stage,
    },
}

#[cfg(target_os = "linux")]
#[derive(Subcommand)]
enum ConsoleCommand {
    Take,
    Release {
        /// Why Upright cannot start
        trouble: Option<String>,
    },
}

#[cfg(target_os = "linux")]
impl ConsoleCommand {
    fn run(self) -> std::io::Result<()> {
        let console = host::console::Console::first()?;
        match self {
            Self::Take => console.take().and_then(|()| console.show_first()),
            Self::Release { trouble } => console.release(&trouble.map_or_default(|why| {
                let why = printable(&why);
                format!("\nUpright cannot start: {why}\n\nIt will keep trying. Ctrl+Alt+F2 gives a login.\n")
            })),
        }
    }
}

/// Reads one of `names` as its place among them.
fn one_of(names: impl IntoIterator<Item = &'static str>) -> impl TypedValueParser<Value = usize> {
    let names: Vec<_> = names.into_iter().collect();
    PossibleValuesParser::new(names.clone()).map(move |typed| {
        names.iter().position(|name| name.eq_ignore_ascii_case(&typed)).expect("clap checked the name")
    })
}

fn skill() -> impl TypedValueParser<Value = Skill> {
    one_of(Skill::NAMES).map(|index| Skill::ALL[index])
}

/// The commands and options, from which the manual page and the completions are made.
pub fn definition() -> clap::Command {
    Cli::command()
}

pub fn main() -> ExitCode {
    env_logger::Builder::new()
        .filter_level(log::LevelFilter::Info)
        .format(|out, record| writeln!(out, "upright: {}", record.args()))
        .init();
    let Cli { command, options } = Cli::parse();
    match run(command, options) {
        Ok(status) => status,
        Err(why) => {
            let why = format!("{why:#}");
            host::system::set_status(&why);
            log::error!("{why}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Option<Command>, options: Options) -> Result<ExitCode> {
    match command {
        None => options.launch(|_| Opening::Attract),
        Some(Command::InputTest) => options.launch(|_| Opening::InputTest),
        Some(Command::Party(LineUp { players, bots })) => {
            let players = seat(players.into(), &bots)?;
            options.launch(|_| Opening::Play {
                selection: Selection::Party,
                players: or_bots(players, Skill::Normal),
            })
        }
        Some(Command::Play { game, line_up: LineUp { players, bots } }) => {
            let players = seat(players.into(), &bots)?;
            let Some(game) = infos().iter().position(|info| info.id.eq_ignore_ascii_case(&game)) else {
                let program = options.find_external(&game)?;
                return options.launch(|_| Opening::External(program));
            };
            options.launch(|config| {
                let usual = config.game(games::ALL[game].info).choice(&BOT_SKILL, &Skill::ALL);
                Opening::Play { selection: Selection::Game(game), players: or_bots(players, usual) }
            })
        }
        Some(Command::CheckConfig { file }) => {
            let options = Options { config: file.or(options.config), ..options };
            let mut config = options.load_config()?;
            if let Ok(file) = options.config_file() {
                for absent in app::absent_devices(&file, &config)? {
                    log::warn!("{absent}; `upright devices` lists what there is");
                }
                let mut problems = LibraryLoader::missing(&config.externals, &file.folder());
                problems.extend(config.warnings.clone());
                problems.sort_by_key(|problem| problem.span.start);
                if !problems.is_empty() {
                    bail!(config::report(&file.path.display().to_string(), &config.text, &problems));
                }
            }
            if let Some(why) =
                config.needs_to_read_keys().filter(|_| Keyboards::new().readable() != Readable::All)
            {
                log::warn!("{why}");
            }
            if options.kiosk {
                config.cabinet.set(&keys::KIOSK, Value::Flag(true));
            }
            print(&config::write::effective(&config, &infos()))
        }
        #[cfg(target_os = "linux")]
        Some(Command::Console(command)) => {
            command.run().map(|()| ExitCode::SUCCESS).context("cannot set the console")
        }
        Some(Command::Supervise { folder, command }) => {
            match host::supervisor::run(folder.as_ref(), &command) {
                Ok(()) => Ok(ExitCode::SUCCESS),
                Err(why) => print(&why.0).map(|_| ExitCode::FAILURE),
            }
        }
        Some(Command::Devices) => print(&app::survey(&options.config_file()?, &options.load_config()?)?),
        Some(Command::List { json }) => {
            let collections = options.collections(&options.load_config()?);
            let games = catalogue(&collections).map(|(id, title)| Listed { id, title });
            print(&match json {
                true => {
                    serde_json::to_string(&games.collect::<Vec<_>>()).expect("a list is plain data") + "\n"
                }
                false => games
                    .map(|game| format!("{:<13} {}\n", printable(&game.id), printable(game.title)))
                    .collect(),
            })
        }
        Some(Command::Scores(format)) => {
            print(&listing::scores(&host::read_record(&options.data_dir()?)?, format.style()))
        }
        Some(Command::Books(format)) => {
            print(&listing::books(&host::read_record(&options.data_dir()?)?, format.style()))
        }
        Some(Command::Simulate { game, bots, matches, mode, stage }) => {
            let (config, players, seed) = (options.load_config()?, seat(0, &bots)?, options.seed()?);
            let tally = if let Some(game) = games::ALL.get(game) {
                let setup = config.setup(game.info, players);
                session::simulate(
                    game,
                    &Setup { mode: mode.unwrap_or(setup.mode), screen: stage, ..setup },
                    matches,
                    seed,
                )
            } else if mode == Some(Mode::Classic) {
                bail!("a party has no classic mode");
            } else {
                let offer = |(place, game): (usize, &'static session::Game)| Offer {
                    place,
                    game,
                    settings: config.game(game.info),
                };
                let offers: Vec<_> = games::ALL
                    .iter()
                    .enumerate()
                    .map(offer)
                    .filter(|offer| offer.settings.flag(&ENABLED))
                    .collect();
                let setup = Setup { screen: stage, ..Setup::new(Mode::Arcade, Default::default(), players) };
                session::simulate_party(
                    &offers,
                    config.cabinet.number(&keys::PARTY_LAPS) as usize,
                    &setup,
                    matches,
                    seed,
                )
            };
            print(&(serde_json::to_string(&tally).expect("a tally is plain data") + "\n"))
        }
    }
}

impl Options {
    fn launch(self, opening: impl FnOnce(&Config) -> Opening) -> Result<ExitCode> {
        let launch = Launch {
            config_file: self.config_file()?,
            kiosk: self.kiosk,
            data_dir: self.data_dir()?,
            seed: self.seed()?,
            events: self.events,
        };
        let has_quit = app::run(launch, opening)? == Stop::Quit;
        Ok(if has_quit { self.quit_status.into() } else { ExitCode::SUCCESS })
    }

    fn config_file(&self) -> Result<ConfigFile> {
        let path = self
            .config
            .clone()
            .map_or_else(|| host::user_folders().map(|(config, _)| config.join("config.toml")), Ok)?;
        Ok(ConfigFile { path, is_optional: self.config.is_none(), games: infos() })
    }

    /// With no home folder there is no usual file, and so the defaults hold.
    fn load_config(&self) -> Result<Config> {
        self.config_file()
            .map_or_else(|_| Ok(Config::default()), |file| file.load().map_err(|fault| anyhow!(fault.report)))
    }

    fn collections(&self, config: &Config) -> Vec<Arc<Collection>> {
        self.config_file().map_or_default(|file| {
            LibraryLoader::new(&config.externals, &file.folder()).waited_for().collections()
        })
    }

    fn find_external(&self, id: &str) -> Result<Program> {
        let collections = self.collections(&self.load_config()?);
        collections
            .iter()
            .find_map(|collection| Some(collection.program(&collection.entries[collection.find(id)?])))
            .with_context(|| {
                let nearest =
                    config::nearest(id, catalogue(&collections).map(|(id, _)| id)).unwrap_or_default();
                format!("no game has the id {id:?}; did you mean {nearest:?}? `upright list` has them all")
            })
    }

    fn data_dir(&self) -> Result<PathBuf> {
        self.data_dir.clone().map_or_else(|| Ok(host::user_folders()?.1), Ok)
    }

    fn seed(&self) -> Result<u64> {
        self.seed
            .map_or_else(|| rand::rngs::SysRng.try_next_u64().context("no randomness, so give --seed"), Ok)
    }
}

#[derive(serde::Serialize)]
struct Listed<'a> {
    id: String,
    title: &'a str,
}

/// The id and the title of every game, built in or not.
fn catalogue(collections: &[Arc<Collection>]) -> impl Iterator<Item = (String, &str)> {
    let externals = collections.iter().flat_map(|collection| {
        collection.entries.iter().map(|entry| (collection.id_of(entry), &*entry.title))
    });
    games::ALL.iter().map(|game| (game.info.id.into(), game.info.title)).chain(externals)
}

/// A file's name must not move the terminal's cursor or start a new line.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{FFFD}")
}

fn infos() -> Vec<&'static Info> {
    games::ALL.iter().map(|game| game.info).collect()
}

fn seat(people: usize, bots: &[Skill]) -> Result<PerSeat<Option<Player>>> {
    if people + bots.len() > 4 {
        bail!("there are four seats, but that makes {} players", people + bots.len());
    }
    let mut players =
        std::iter::repeat_n(Player::Person, people).chain(bots.iter().copied().map(Player::Bot));
    Ok(std::array::from_fn(|_| players.next()))
}

fn or_bots(players: PerSeat<Option<Player>>, skill: Skill) -> PerSeat<Option<Player>> {
    if players == [None; 4] { [Some(Player::Bot(skill)); 4] } else { players }
}

/// A reader that stops early, such as `head`, is no fault.
fn print(text: &str) -> Result<ExitCode> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(fault) if fault.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(fault).context("cannot write the output")
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}
