//! The loop: the clock and SDL's events go into the shell, and its requests come out.

mod frame_times;
mod input;
mod pacer;
mod presenter;
mod sound_output;
mod storage;
mod survey;
mod windowless;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use sdl2::Sdl;
use signal_hook::consts::TERM_SIGNALS;

use crate::config::{Config, keys};
use crate::host::config_file::ConfigFile;
use crate::host::keyboards::{Keyboards, Readable};
use crate::host::{DisplayWatcher, LibraryLoader, Loaded, Pictures, system};
use crate::kit::TICKS_PER_SECOND;
use crate::kit::sound::Cue;
use crate::library::{Program, Source};
use crate::sdl::{Devices, Display, WindowSettings};
use crate::shell::{ConfigProblems, Event, Hardware, Opening, Output, Request, Shell, StartupData};
use crate::{games, sdl};
use pacer::Pacer;
use presenter::Presenter;
use sound_output::SoundOutput;
use storage::{Start, Storage};

pub use survey::{absent_devices, survey};

const HANG_UP: &[i32] = cfg_select! {
    unix => &[signal_hook::consts::SIGHUP],
    _ => &[],
};
const CHECK_EVERY: Duration = Duration::from_secs(1);

pub struct Launch {
    pub config_file: ConfigFile,
    pub kiosk: bool,
    pub data_dir: PathBuf,
    pub events: Option<PathBuf>,
    pub seed: u64,
}

const MAPPINGS: &str = "gamecontrollerdb.txt";

/// Why the cabinet stopped.
#[derive(PartialEq)]
pub enum Stop {
    /// Someone at the cabinet chose to.
    Quit,
    Signal,
}

/// Runs the cabinet until it is told to quit.
pub fn run(launch: Launch, opening: impl FnOnce(&Config) -> Opening) -> Result<Stop> {
    if system::has_no_desktop() && Keyboards::new().are_all_forbidden() {
        bail!(
            "with no desktop, the keyboard can be read only by the group `input`. \
                    Run `sudo usermod -aG audio,input,render,video $USER`, and log in again"
        );
    }
    #[cfg(target_os = "linux")]
    let _console = {
        use crate::host::console::{Console, ConsoleGuard};
        let own = Console::own().filter(|_| system::has_no_desktop());
        own.map(ConsoleGuard::new).transpose().context("cannot take the console")?
    };
    let terminate = Arc::new(AtomicBool::new(false));
    // Before SDL starts, or it would report these as it does a window's close button.
    for &signal in TERM_SIGNALS.iter().chain(HANG_UP) {
        signal_hook::flag::register(signal, terminate.clone())?;
    }
    let (sdl, folder) = (sdl::init()?, launch.config_file.folder());
    let (mut storage, Start { config, fault }) =
        Storage::open(launch.config_file, launch.data_dir, launch.events);
    let opening = config.as_ref().map_or(Opening::ConfigProblem, opening);
    let config = config.unwrap_or_default().locked(launch.kiosk);
    let stored = StartupData {
        scores: storage.store.load(),
        books: storage.load_books(),
        recent: storage.store.load(),
        runs: storage.store.load(),
        tournament: storage.store.load(),
        today: system::today().0,
        seed: launch.seed,
    };
    let shell = Shell::new(games::ALL, config, stored);
    let started = Instant::now();
    let mut cabinet = Cabinet {
        shell,
        out: Output::default(),
        storage,
        devices: None,
        sound: SoundOutput::new(),
        pending: Pending::default(),
        terminate,
        folder,
        sdl,
        library_loader: LibraryLoader::default(),
        listed_sources: Vec::new(),
        hardware: Hardware::default(),
        last_display: None,
        pictures: Pictures::default(),
        keyboards: Keyboards::new(),
        reads_keys_itself: false,
        started,
        evdev_read: started,
        toggled_from: None,
    };
    let outcome = cabinet.run(opening, fault.map(|fault| fault.lines));
    let ending = if cabinet.terminate.load(Ordering::Relaxed) { Stop::Signal } else { Stop::Quit };
    // A score in play is saved however the loop ended.
    cabinet.send(Event::Terminate);
    cabinet.reopen_records();
    cabinet.storage.close();
    outcome.map(|()| ending)
}

/// What the shell has asked of the loop.
#[derive(Default)]
struct Pending {
    configure: bool,
    toggle_fullscreen: bool,
    launch: Option<Program>,
    end_external: bool,
    quit: bool,
}

struct Cabinet {
    shell: Shell,
    out: Output,
    storage: Storage,
    devices: Option<Devices>,
    sound: SoundOutput,
    pending: Pending,
    terminate: Arc<AtomicBool>,
    /// The folder that holds the config file.
    folder: PathBuf,
    library_loader: LibraryLoader,
    /// The sources that are being listed.
    listed_sources: Vec<Source>,
    /// What the shell was last told.
    hardware: Hardware,
    /// How the log last described the display. `None` until there has been a picture.
    last_display: Option<String>,
    /// The window that the config asked for when F11 changed it.
    toggled_from: Option<WindowSettings>,
    pictures: Pictures,
    keyboards: Keyboards,
    /// On a bare display, keys come from `keyboards` and not from SDL.
    reads_keys_itself: bool,
    started: Instant,
    evdev_read: Instant,
    sdl: Sdl,
}

impl Cabinet {
    fn is_running(&self) -> bool {
        !self.pending.quit && !self.terminate.load(Ordering::Relaxed)
    }

    fn run(&mut self, opening: Opening, problems: Option<Vec<String>>) -> Result<()> {
        // No match is paid for or announced unless there is a window to play it in.
        let display = self.open_display()?;
        self.reads_keys_itself = display.is_bare();
        self.follow_shape(&display)?;
        let mut first = Some(display);
        if self.shell.config().is_kiosk() {
            log::info!(
                "kiosk mode: press {}, the service key, for the operator menu, which has Quit",
                self.shell.config().bindings.service.name()
            );
        }
        self.shell.open(opening, &mut self.out);
        problems.into_iter().for_each(|problems| self.send(Event::Config(Err(ConfigProblems(problems)))));
        while self.is_running() {
            if let Some(program) = self.pending.launch.take() {
                first = None;
                self.run_external(&program)?;
                continue;
            }
            let display = first.take().map_or_else(|| self.reopen(), |display| Ok(Some(display)))?;
            let Some(display) = display else { break };
            let creator = display.canvas.texture_creator();
            let shown = Presenter::new(display, &creator, self.shell.config())
                .and_then(|mut presenter| self.show(&mut presenter));
            drop(creator);
            self.release_keys();
            match shown {
                Err(why) if self.last_display.is_none() => return Err(why),
                Err(why) => {
                    log::warn!("opening the window anew: {why:#}");
                    self.wait_without_window();
                }
                Ok(()) => {}
            }
        }
        Ok(())
    }

    fn window_settings(&self) -> WindowSettings {
        let window_settings = WindowSettings::new(self.shell.config());
        if self.toggled_from == Some(window_settings) { window_settings.toggled() } else { window_settings }
    }

    fn open_display(&self) -> sdl::Result<Display> {
        Display::open(&self.sdl, self.shell.config(), self.window_settings())
    }

    fn follow_shape(&mut self, display: &Display) -> Result<()> {
        let stage = presenter::fitting_stage(display, self.shell.config())?;
        self.shell.update(Event::Shape(stage), &mut self.out);
        Ok(())
    }

    fn announce(&mut self, display: &Display) {
        if self.last_display.replace(display.description.clone()).as_ref() != Some(&display.description) {
            log::info!("{}", display.description);
            display.trouble.iter().for_each(|trouble| self.complain(trouble.clone()));
        }
        system::set_status(&display.description);
        self.hardware.resolutions.clone_from(&display.resolutions);
        self.send(Event::Hardware(self.hardware.clone()));
    }

    fn update_sound(&mut self) {
        self.sound.update(&self.sdl, self.shell.config());
        let (outputs, playing_on) = (self.sound.names(), self.sound.playing_on());
        if outputs != self.hardware.outputs || playing_on != self.hardware.playing_on.as_deref() {
            self.hardware.outputs = outputs;
            self.hardware.playing_on = playing_on.map(Into::into);
            self.send(Event::Hardware(self.hardware.clone()));
        }
    }

    /// Runs the loop until the window must be closed or made anew.
    fn show(&mut self, presenter: &mut Presenter) -> Result<()> {
        self.follow_shape(&presenter.display)?;
        presenter.show(&self.shell, 0.0, Instant::now())?;
        self.announce(&presenter.display);
        // Pads and sound can take a while to open, so they come up behind the first picture.
        let mut displays = DisplayWatcher::watch();
        self.open_devices()?;
        self.update_sound();
        // A change of mode on a bare display loses the first picture.
        if presenter.display.is_bare() {
            presenter.window_changed();
        }
        let start = Instant::now();
        let mut pacer = Pacer::default();
        let mut next_checks = Duration::ZERO;
        let mut has_focus = true;
        while self.is_running()
            && self.pending.launch.is_none()
            && presenter.display.window_settings == self.window_settings()
        {
            let began = Instant::now();
            let was_touched = self.poll_input(presenter, &mut has_focus)?;
            if start.elapsed() >= next_checks {
                next_checks = start.elapsed() + CHECK_EVERY;
                self.do_periodic_checks();
                self.update_sound();
                presenter.display.reclaim(has_focus);
                if presenter.display.is_fullscreen() && displays.have_changed() {
                    self.send(Event::PictureLost);
                    break;
                }
            }
            // A fast display has pictures between the ticks, and an early tick would jolt their motion.
            let hurry = was_touched && (presenter.is_still() || presenter.hertz <= TICKS_PER_SECOND + 1);
            let due = pacer.due(start.elapsed(), hurry);
            for _ in 0..due.ticks {
                self.send(Event::Tick);
                // A new output is opened first, so that this tick's sounds are heard on it.
                if self.pending.configure {
                    self.update_sound();
                }
                self.sound_cues();
            }
            if std::mem::take(&mut self.pending.toggle_fullscreen) {
                let window_settings = WindowSettings::new(self.shell.config());
                self.toggled_from = (self.toggled_from != Some(window_settings)).then_some(window_settings);
                presenter.display.toggle_fullscreen();
            }
            if std::mem::take(&mut self.pending.configure) {
                presenter.configure(self.shell.config())?;
            }
            self.follow_shape(&presenter.display)?;
            presenter.show(&self.shell, due.between, began)?;
            // A desktop may hold back the frames of a window that is out of sight.
            if has_focus {
                presenter.watch_pace(began.elapsed())?;
            }
            let rest = pacer.rest(start.elapsed(), presenter.hertz);
            match &mut self.devices {
                Some(devices) if presenter.is_still() => {
                    devices.wait(rest + presenter.extra_sleep(), !presenter.display.is_bare())
                }
                _ => std::thread::sleep(rest),
            }
        }
        Ok(())
    }

    fn open_devices(&mut self) -> Result<()> {
        if self.devices.is_none() {
            self.devices = Some(Devices::new(&self.sdl, &self.folder.join(MAPPINGS))?);
        }
        Ok(())
    }

    fn poll_threads(&mut self) {
        while let Some(event) = self.storage.poll() {
            self.send(event);
        }
        let sources = &self.shell.config().externals;
        if !self
            .listed_sources
            .iter()
            .map(Source::without_spans)
            .eq(sources.iter().map(Source::without_spans))
        {
            self.listed_sources.clone_from(sources);
            self.library_loader = LibraryLoader::new(sources, &self.folder);
            self.send(Event::Library(Vec::new()));
        }
        if let Some(troubles) = self.library_loader.poll() {
            self.send(Event::Library(self.library_loader.collections()));
            troubles.into_iter().for_each(|trouble| self.complain(trouble));
        }
        while let Some(loaded) = self.pictures.loaded() {
            match loaded {
                Loaded::Picture(path, photo) => self.send(Event::Picture(path, photo)),
                Loaded::Stuck(path) => {
                    self.complain(format!("the picture {} does not answer", path.display()));
                    self.send(Event::Picture(path, None));
                }
            }
        }
    }

    fn complain(&mut self, trouble: String) {
        log::warn!("{}", trouble.replace(char::is_control, " "));
        self.send(Event::Trouble(trouble));
    }

    fn reopen_records(&mut self) {
        for reopened in self.storage.reopen() {
            self.send(Event::Reopened(Box::new(reopened)));
        }
    }

    fn do_periodic_checks(&mut self) {
        let (today, hour) = system::today();
        self.send(Event::Calendar(today, hour));
        system::feed_watchdog();
        self.reopen_records();
        if self.reads_keys_itself {
            self.keyboards.open_new();
        }
        let misses_keys =
            self.shell.config().needs_to_read_keys().is_some() && self.keyboards.readable() != Readable::All;
        if std::mem::replace(&mut self.hardware.misses_keys, misses_keys) != misses_keys {
            self.send(Event::Hardware(self.hardware.clone()));
        }
        // Only while nobody is there, since a new list would move the cursor.
        if self.shell.is_attracting() {
            self.library_loader.recheck();
        }
    }

    fn send(&mut self, event: Event) {
        self.shell.update(event, &mut self.out);
        let mut trouble = None;
        for request in self.out.requests.drain(..) {
            match request {
                Request::Report(report) => self.storage.report(report),
                Request::Music(music) => self.sound.set_music(Some(music), self.shell.config()),
                Request::SaveScores(scores) => self.storage.store.save(scores),
                Request::SaveBooks(books) => self.storage.store.save(books),
                Request::SaveRecent(recent) => self.storage.store.save(recent),
                Request::SaveRuns(runs) => self.storage.store.save(runs),
                Request::SaveTournament(tournament) => self.storage.store.save(tournament),
                Request::FetchPicture(path) => self.pictures.fetch(path),
                Request::Launch(program) => self.pending.launch = Some(program),
                Request::EndExternal => self.pending.end_external = true,
                Request::EditConfig(edits) => self.storage.edit_config(edits),
                Request::Configure => {
                    self.pending.configure = true;
                    self.sound.set_music(None, self.shell.config());
                }
                Request::ToggleFullscreen => self.pending.toggle_fullscreen = true,
                // The system then ends us with SIGTERM, which saves whatever is left.
                Request::PowerOff => {
                    trouble =
                        system::power_off().inspect_err(|why| log::warn!("cannot shut down: {why:#}")).err()
                }
                Request::Quit => self.pending.quit = true,
            }
        }
        for event in trouble
            .map(|why| Event::Trouble(format!("Cannot shut down: {why:#}")))
            .into_iter()
            .chain([Event::Saving(self.storage.flush())])
        {
            self.shell.update(event, &mut self.out);
        }
    }

    fn sound_cues(&mut self) {
        let cues = self.out.cues.as_slice();
        self.sound.play(cues);
        for cue in cues {
            if let (&Cue::Rumble { seat, strength, ms }, Some(devices)) = (cue, &self.devices)
                && let Some(device) = self.shell.device(seat)
                && self.shell.config().cabinet.flag(&keys::RUMBLE)
            {
                devices.rumble(device, strength, ms);
            }
        }
        self.out.cues.clear();
    }
}
