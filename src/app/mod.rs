//! The loop: the clock and SDL's events go into the shell, and its effects come out.

mod archive;
mod easel;
mod handover;
mod input;
mod meter;
mod pacer;
mod sound;
mod survey;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use archive::{Archive, Start};
use easel::Easel;
use pacer::Pacer;
use sdl2::Sdl;
use signal_hook::consts::TERM_SIGNALS;
use sound::Sound;
pub use survey::{absent_devices, survey};

use crate::config::{Config, keys};
use crate::games;
use crate::host::config_file::ConfigFile;
use crate::host::keyboards::{Keyboards, Sight};
use crate::host::{Librarian, Loaded, Pictures, Screens, system};
use crate::kit::TICKS_PER_SECOND;
use crate::kit::sound::Cue;
use crate::library::{Program, Source};
use crate::sdl::{self, Casing, Devices, Display};
use crate::shell::{Effect, Effects, Event, Hardware, Memory, Opening, Shell};

const HANG_UP: &[i32] = cfg_select! {
    unix => &[signal_hook::consts::SIGHUP],
    _ => &[],
};
const CHORES_EVERY: Duration = Duration::from_secs(1);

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
pub enum Ending {
    /// Someone at the cabinet chose to.
    Quit,
    Signal,
}

/// Runs the cabinet until it is told to quit.
///
/// # Errors
/// One line that says why it could not.
pub fn run(launch: Launch, opening: impl FnOnce(&Config) -> Opening) -> Result<Ending, String> {
    if system::has_no_desktop() && Keyboards::new().are_all_forbidden() {
        return Err("with no desktop, the keyboard can be read only by the group `input`. \
                    Run `sudo usermod -aG audio,input,render,video $USER`, and log in again"
            .into());
    }
    #[cfg(target_os = "linux")]
    let _console = {
        use crate::host::console::{Console, Held};
        let own = Console::own().filter(|_| system::has_no_desktop());
        own.map(Held::new).transpose().map_err(|fault| format!("cannot take the console: {fault}"))?
    };
    let terminate = Arc::new(AtomicBool::new(false));
    // Before SDL starts, or it would report these as it does a window's close button.
    for &signal in TERM_SIGNALS.iter().chain(HANG_UP) {
        signal_hook::flag::register(signal, terminate.clone()).map_err(|fault| fault.to_string())?;
    }
    let (sdl, folder) = (sdl::init()?, launch.config_file.folder());
    let (mut archive, Start { config, fault }) =
        Archive::open(launch.config_file, launch.data_dir, launch.events);
    let opening = config.as_ref().map_or(Opening::Waiting, opening);
    let config = config.unwrap_or_default().locked(launch.kiosk);
    let memory = Memory {
        scores: archive.store.load(),
        books: archive.load_books(),
        recent: archive.store.load(),
        today: system::today().0,
        seed: launch.seed,
    };
    let shell = Shell::new(games::ALL, config, memory);
    let started = Instant::now();
    let mut cabinet = Cabinet {
        shell,
        effects: Effects::default(),
        archive,
        devices: None,
        sound: Sound::new(),
        wishes: Wishes::default(),
        terminate,
        folder,
        sdl,
        librarian: Librarian::default(),
        stocked: Vec::new(),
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
    let ending = if cabinet.terminate.load(Ordering::Relaxed) { Ending::Signal } else { Ending::Quit };
    // A score in play is saved however the loop ended.
    cabinet.send(Event::Terminate);
    cabinet.reopen_records();
    cabinet.archive.close();
    outcome.map(|()| ending)
}

/// What the shell has asked of the loop.
#[derive(Default)]
struct Wishes {
    configure: bool,
    toggle_fullscreen: bool,
    launch: Option<Program>,
    end_external: bool,
    quit: bool,
}

struct Cabinet {
    shell: Shell,
    effects: Effects,
    archive: Archive,
    devices: Option<Devices>,
    sound: Sound,
    wishes: Wishes,
    terminate: Arc<AtomicBool>,
    /// The config file's.
    folder: PathBuf,
    librarian: Librarian,
    /// The sources that the librarian was last sent for.
    stocked: Vec<Source>,
    /// What the shell was last told.
    hardware: Hardware,
    /// How the log last described the display. `None` until there has been a picture.
    last_display: Option<String>,
    /// The window that the config asked for when F11 changed it.
    toggled_from: Option<Casing>,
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
        !self.wishes.quit && !self.terminate.load(Ordering::Relaxed)
    }

    fn run(&mut self, opening: Opening, problems: Option<Vec<String>>) -> Result<(), String> {
        // No match is paid for or announced unless there is a window to play it in.
        let display = self.open_display()?;
        self.reads_keys_itself = display.is_bare();
        let mut first = Some(display);
        if self.shell.config().is_kiosk() {
            log::info!(
                "kiosk mode: press {}, the service key, for the operator menu, which has Quit",
                self.shell.config().bindings.service.name()
            );
        }
        self.shell.open(opening, &mut self.effects);
        problems.into_iter().for_each(|problems| self.send(Event::Config(Err(problems))));
        while self.is_running() {
            if let Some(program) = self.wishes.launch.take() {
                first = None;
                self.hand_over(&program)?;
                continue;
            }
            let display = first.take().map_or_else(|| self.reopen(), |display| Ok(Some(display)))?;
            let Some(display) = display else { break };
            let creator = display.canvas.texture_creator();
            let shown = Easel::new(display, &creator, self.shell.config())
                .and_then(|mut easel| self.show(&mut easel));
            drop(creator);
            self.let_go_of_keys();
            match shown {
                Err(why) if self.last_display.is_none() => return Err(why),
                Err(why) => {
                    log::warn!("opening the window anew: {why}");
                    self.wait_in_the_dark();
                }
                Ok(()) => {}
            }
        }
        Ok(())
    }

    fn casing(&self) -> Casing {
        let casing = Casing::new(self.shell.config());
        if self.toggled_from == Some(casing) { casing.toggled() } else { casing }
    }

    fn open_display(&self) -> Result<Display, String> {
        Display::open(&self.sdl, self.shell.config(), self.casing())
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

    fn tend_sound(&mut self) {
        self.sound.tend(&self.sdl, self.shell.config());
        let (outputs, playing_on) = (self.sound.names(), self.sound.playing_on());
        if outputs != self.hardware.outputs || playing_on != self.hardware.playing_on.as_deref() {
            self.hardware.outputs = outputs;
            self.hardware.playing_on = playing_on.map(Into::into);
            self.send(Event::Hardware(self.hardware.clone()));
        }
    }

    /// Turns the loop for as long as this window will do.
    fn show(&mut self, easel: &mut Easel) -> Result<(), String> {
        easel.show(&self.shell, 0.0, Instant::now())?;
        self.announce(&easel.display);
        // Pads and sound can take a while to open, so they come up behind the first picture.
        let mut screens = Screens::watch();
        self.open_devices()?;
        self.tend_sound();
        // A change of mode on a bare display loses the first picture.
        if easel.display.is_bare() {
            easel.window_changed();
        }
        let (start, mut pacer, mut next_chores, mut has_focus) =
            (Instant::now(), Pacer::default(), Duration::ZERO, true);
        while self.is_running() && self.wishes.launch.is_none() && easel.display.casing == self.casing() {
            let began = Instant::now();
            let was_touched = self.listen(easel, &mut has_focus)?;
            if start.elapsed() >= next_chores {
                next_chores = start.elapsed() + CHORES_EVERY;
                self.do_chores();
                self.tend_sound();
                easel.display.reclaim(has_focus);
                if easel.display.is_fullscreen() && screens.have_changed() {
                    self.send(Event::PictureLost);
                    break;
                }
            }
            // A fast display has pictures between the ticks, and an early tick would jolt their motion.
            let hurry = was_touched && (easel.is_still() || easel.hertz <= TICKS_PER_SECOND + 1);
            let due = pacer.due(start.elapsed(), hurry);
            for _ in 0..due.ticks {
                self.send(Event::Tick);
                // A new output is opened first, so that this tick's sounds are heard on it.
                if self.wishes.configure {
                    self.tend_sound();
                }
                self.sound_cues();
            }
            if std::mem::take(&mut self.wishes.toggle_fullscreen) {
                let casing = Casing::new(self.shell.config());
                self.toggled_from = (self.toggled_from != Some(casing)).then_some(casing);
                easel.display.toggle_fullscreen();
            }
            if std::mem::take(&mut self.wishes.configure) {
                easel.configure(self.shell.config())?;
            }
            easel.show(&self.shell, due.between, began)?;
            // A desktop may hold back the frames of a window that is out of sight.
            if has_focus {
                easel.watch_pace(began.elapsed())?;
            }
            let rest = pacer.rest(start.elapsed(), easel.hertz);
            match &mut self.devices {
                Some(devices) if easel.is_still() => {
                    devices.wait(rest + easel.doze(), !easel.display.is_bare())
                }
                _ => std::thread::sleep(rest),
            }
        }
        Ok(())
    }

    fn open_devices(&mut self) -> Result<(), String> {
        if self.devices.is_none() {
            self.devices = Some(Devices::new(&self.sdl, &self.folder.join(MAPPINGS))?);
        }
        Ok(())
    }

    fn hear_from_threads(&mut self) {
        while let Some(event) = self.archive.news() {
            self.send(event);
        }
        let sources = &self.shell.config().externals;
        if !self.stocked.iter().map(Source::meaning).eq(sources.iter().map(Source::meaning)) {
            self.stocked.clone_from(sources);
            self.librarian = Librarian::new(sources, &self.folder);
            self.send(Event::Library(Vec::new()));
        }
        if let Some(troubles) = self.librarian.news() {
            self.send(Event::Library(self.librarian.shelves()));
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
        for reopened in self.archive.reopen() {
            self.send(Event::Reopened(Box::new(reopened)));
        }
    }

    fn do_chores(&mut self) {
        let (today, hour) = system::today();
        self.send(Event::Calendar(today, hour));
        system::feed_watchdog();
        self.reopen_records();
        if self.reads_keys_itself {
            self.keyboards.open_new();
        }
        let misses_keys =
            self.shell.config().needs_to_read_keys().is_some() && self.keyboards.sight() != Sight::Whole;
        if std::mem::replace(&mut self.hardware.misses_keys, misses_keys) != misses_keys {
            self.send(Event::Hardware(self.hardware.clone()));
        }
        // Only while nobody is there, since a new list would move the cursor.
        if self.shell.is_attracting() {
            self.librarian.recheck();
        }
    }

    fn send(&mut self, event: Event) {
        self.shell.update(event, &mut self.effects);
        let mut trouble = None;
        for effect in self.effects.list.drain(..) {
            match effect {
                Effect::Report(report) => self.archive.report(report),
                Effect::Music(music) => self.sound.set_music(Some(music), self.shell.config()),
                Effect::SaveScores(scores) => self.archive.store.save(scores),
                Effect::SaveBooks(books) => self.archive.store.save(books),
                Effect::SaveRecent(recent) => self.archive.store.save(recent),
                Effect::FetchPicture(path) => self.pictures.fetch(path),
                Effect::Launch(program) => self.wishes.launch = Some(program),
                Effect::EndExternal => self.wishes.end_external = true,
                Effect::EditConfig(edits) => self.archive.edit_config(edits),
                Effect::Configure => {
                    self.wishes.configure = true;
                    self.sound.set_music(None, self.shell.config());
                }
                Effect::ToggleFullscreen => self.wishes.toggle_fullscreen = true,
                // The system then ends us with SIGTERM, which saves whatever is left.
                Effect::PowerOff => {
                    trouble =
                        system::power_off().inspect_err(|why| log::warn!("cannot shut down: {why}")).err()
                }
                Effect::Quit => self.wishes.quit = true,
            }
        }
        for event in trouble
            .map(|why| Event::Trouble(format!("Cannot shut down: {why}")))
            .into_iter()
            .chain([Event::Saving(self.archive.flush())])
        {
            self.shell.update(event, &mut self.effects);
        }
    }

    fn sound_cues(&mut self) {
        let cues = self.effects.cues.as_slice();
        self.sound.play(cues);
        for cue in cues {
            if let (&Cue::Rumble { seat, strength, ms }, Some(devices)) = (cue, &self.devices)
                && let Some(device) = self.shell.device(seat)
                && self.shell.config().cabinet.flag(&keys::RUMBLE)
            {
                devices.rumble(device, strength, ms);
            }
        }
        self.effects.cues.clear();
    }
}
