//! The loop: the clock and SDL's events go into the shell, and its effects come out.

mod archive;
mod easel;
mod handover;
mod meter;
mod pacer;
mod sound;
mod survey;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use archive::{Archive, Start};
use easel::Easel;
use pacer::Pacer;
use sdl2::Sdl;
use signal_hook::consts::TERM_SIGNALS;
use sound::Sound;
pub use survey::survey;

use crate::config::{Config, keys};
use crate::controls::{Device, Raw};
use crate::games;
use crate::host::config_file::ConfigFile;
use crate::host::keyboards::{Keyboards, Sight};
use crate::host::{Found, Librarian, Screens, system, usb};
use crate::kit::TICKS_PER_SECOND;
use crate::kit::sound::Cue;
use crate::library::Source;
use crate::sdl::{self, Casing, Devices, Display, Happening};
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

fn with_port(device: Device, node: Option<String>) -> Raw {
    Raw::Connected(Device { port: node.and_then(|node| usb::port(Path::new("/sys"), &node)), ..device })
}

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
    if system::has_no_desktop() && Keyboards::new().look() == Sight::Partial {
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
        books: archive.store.load(),
        recent: archive.store.load(),
        today: system::today().0,
        seed: launch.seed,
    };
    let shell = Shell::new(games::ALL, config, memory);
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
    };
    let outcome = cabinet.run(opening, fault.map(|fault| fault.lines));
    let ending = if cabinet.wishes.quit { Ending::Quit } else { Ending::Signal };
    // A score in play is saved however the loop ended.
    cabinet.send(Event::Terminate);
    cabinet.archive.close();
    outcome.map(|()| ending)
}

/// What the shell has asked of the loop.
#[derive(Default)]
struct Wishes {
    configure: bool,
    toggle_fullscreen: bool,
    launch: Option<Vec<OsString>>,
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
    sdl: Sdl,
}

impl Cabinet {
    fn is_running(&self) -> bool {
        !self.wishes.quit && !self.terminate.load(Ordering::Relaxed)
    }

    fn run(&mut self, opening: Opening, problems: Option<Vec<String>>) -> Result<(), String> {
        // No match is paid for or announced unless there is a window to play it in.
        let mut first = Some(Display::open(&self.sdl, self.shell.config())?);
        if self.shell.config().is_kiosk() {
            log::info!(
                "kiosk mode: press {}, the service key, for the operator menu, which has Quit",
                self.shell.config().bindings.service.name()
            );
        }
        self.shell.open(opening, &mut self.effects);
        problems.into_iter().for_each(|problems| self.send(Event::Config(Err(problems))));
        while self.is_running() {
            if let Some(command) = self.wishes.launch.take() {
                first = None;
                self.hand_over(&command)?;
                continue;
            }
            let display = first.take().map_or_else(|| self.reopen(), |display| Ok(Some(display)))?;
            let Some(display) = display else { break };
            let creator = display.canvas.texture_creator();
            let shown = Easel::new(display, &creator, self.shell.config())
                .and_then(|mut easel| self.show(&mut easel));
            drop(creator);
            self.send(Event::Raw(Raw::FocusLost));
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

    fn announce(&mut self, display: &Display) {
        if self.last_display.replace(display.description.clone()).as_ref() != Some(&display.description) {
            log::info!("{}", display.description);
            display.trouble.iter().for_each(|trouble| self.send(Event::Trouble(trouble.clone())));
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
        while self.is_running()
            && self.wishes.launch.is_none()
            && easel.display.casing == Casing::new(self.shell.config())
        {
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

    /// Says whether a key or a button moved.
    fn listen(&mut self, easel: &mut Easel, has_focus: &mut bool) -> Result<bool, String> {
        let mut was_touched = false;
        while let Some(happening) = self.devices.as_mut().and_then(Devices::poll) {
            was_touched |= matches!(happening, Happening::Raw(_) | Happening::Pointer { clicked: true, .. });
            match happening {
                Happening::Raw(raw) => self.send(Event::Raw(raw)),
                Happening::Connected(device, node) => self.send(Event::Raw(with_port(device, node))),
                Happening::Pointer { at, clicked } => {
                    self.send(Event::Raw(Raw::Pointer { at: easel.fit()?.to_stage(at), clicked }))
                }
                Happening::Focus(true) => *has_focus = true,
                Happening::Focus(false) => {
                    *has_focus = false;
                    self.send(Event::Raw(Raw::FocusLost));
                }
                Happening::CloseRequested => self.send(Event::CloseRequested),
                Happening::WindowChanged => easel.window_changed(),
                Happening::TexturesLost => easel.replace_textures()?,
                Happening::SoundLost => self.sound.lose(),
            }
        }
        self.hear_from_threads();
        Ok(was_touched)
    }

    fn hear_from_threads(&mut self) {
        while let Some(event) = self.archive.news() {
            self.send(event);
        }
        let sources = &self.shell.config().externals;
        if !self.stocked.iter().map(Source::meaning).eq(sources.iter().map(Source::meaning)) {
            self.stocked.clone_from(sources);
            self.librarian.stock(sources.clone(), self.folder.clone());
        }
        while let Some(found) = self.librarian.found() {
            match found {
                Found::Picture(path, photo) => self.send(Event::Picture(path, photo)),
                Found::Shelves(shelves, troubles) => {
                    self.send(Event::Library(shelves));
                    troubles.into_iter().for_each(|trouble| self.send(Event::Trouble(trouble)));
                }
            }
        }
    }

    fn do_chores(&mut self) {
        let (today, hour) = system::today();
        self.send(Event::Calendar(today, hour));
        system::feed_watchdog();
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
                Effect::FetchPicture(path) => self.librarian.fetch(path),
                Effect::Launch(command) => self.wishes.launch = Some(command),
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
