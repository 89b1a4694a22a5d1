//! The loop: the clock and SDL's events go into the shell, and its effects come out.

mod easel;
mod pacer;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use easel::Easel;
use pacer::Pacer;
use signal_hook::consts::TERM_SIGNALS;

use crate::config::{Config, keys};
use crate::controls::Raw;
use crate::games;
use crate::host::{EventStream, Store};
use crate::kit::sound::Cue;
use crate::sdl::{self, Devices, Display, Happening, Speaker};
use crate::shell::{Effect, Effects, Event, Opening, Shell};

#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

pub struct Launch {
    pub config: Config,
    pub data_dir: PathBuf,
    pub events: Option<PathBuf>,
    pub seed: u64,
    pub opening: Opening,
}

/// Runs the cabinet until it is told to quit.
///
/// # Errors
/// One line that says why it could not.
pub fn run(launch: Launch) -> Result<(), String> {
    let Launch { config, data_dir, events, seed, opening } = launch;
    let terminate = Arc::new(AtomicBool::new(false));
    // Before SDL starts, or it would report these as it does a window's close button.
    for &signal in TERM_SIGNALS.iter().chain(HANG_UP) {
        signal_hook::flag::register(signal, terminate.clone()).map_err(|fault| fault.to_string())?;
    }
    let sdl = sdl::init()?;
    let display = Display::open(&sdl, &config.cabinet)?;
    if config.cabinet.flag(&keys::KIOSK) {
        log::info!("kiosk mode: press {}, the service key, to quit", config.bindings.service.name());
    }

    let mut store = Store::open(data_dir);
    let mut shell = Shell::new(games::ALL, &config, store.load(), store.load(), seed);
    let mut effects = Effects::default();
    shell.open(opening, &mut effects);

    let creator = display.canvas.texture_creator();
    let mut easel = Easel::new(display, &creator, &config)?;
    easel.show(&shell, 0.0)?;
    // Pads and sound can take a while to open, so they come up behind the first picture.
    let devices = Devices::new(&sdl)?;
    let speaker = Speaker::open(&sdl).map_err(|why| log::warn!("playing without sound: {why}")).ok();
    let events = events.map(EventStream::open);

    let mut cabinet =
        Cabinet { config: &config, shell, effects, easel, devices, speaker, store, events, running: true };
    let outcome = cabinet.run(&terminate);
    // A score in play is saved however the loop ended.
    cabinet.send(Event::Terminate);
    cabinet.store.close();
    cabinet.events.into_iter().for_each(EventStream::close);
    outcome
}

struct Cabinet<'a> {
    config: &'a Config,
    shell: Shell,
    effects: Effects,
    easel: Easel<'a>,
    devices: Devices,
    speaker: Option<Speaker>,
    store: Store,
    events: Option<EventStream>,
    running: bool,
}

impl Cabinet<'_> {
    fn run(&mut self, terminate: &AtomicBool) -> Result<(), String> {
        let (start, mut pacer) = (Instant::now(), Pacer::default());
        while self.running && !terminate.load(Ordering::Relaxed) {
            while let Some(happening) = self.devices.poll() {
                match happening {
                    Happening::Raw(raw) => self.send(Event::Raw(raw)),
                    Happening::Pointer { at, clicked } => {
                        self.send(Event::Raw(Raw::Pointer { at: self.easel.fit()?.to_stage(at), clicked }));
                    }
                    Happening::CloseRequested => self.send(Event::CloseRequested),
                    Happening::WindowChanged => self.easel.window_changed(),
                    Happening::TexturesLost => self.easel.replace_textures()?,
                }
            }
            if let Some(complaint) = self.store.complaint() {
                self.send(Event::Trouble(complaint));
            }
            let due = pacer.due(start.elapsed());
            for _ in 0..due.ticks {
                self.send(Event::Tick);
                self.sound_cues();
            }
            self.easel.show(&self.shell, due.between)?;
            std::thread::sleep(pacer.rest(start.elapsed(), self.easel.hertz));
        }
        Ok(())
    }

    fn send(&mut self, event: Event) {
        self.shell.update(event, &mut self.effects);
        for effect in self.effects.list.drain(..) {
            match effect {
                Effect::Report(report) => self.events.iter().for_each(|events| events.send(&report)),
                Effect::Music(music) => {
                    let tune_level = music.tune_level * self.config.share(&keys::MUSIC_VOLUME);
                    let level = music.level * self.config.share(&keys::VOLUME);
                    self.speaker
                        .iter_mut()
                        .for_each(|speaker| speaker.set_music(music.tune, tune_level, level));
                }
                Effect::SaveScores(scores) => self.store.save(&scores),
                Effect::SaveCredits(credits) => self.store.save(&credits),
                Effect::ToggleFullscreen => self.easel.display.toggle_fullscreen(),
                Effect::Quit => self.running = false,
            }
        }
    }

    fn sound_cues(&mut self) {
        let cues = self.effects.cues.as_slice();
        self.speaker.iter_mut().for_each(|speaker| speaker.play(cues));
        for cue in cues {
            if let Cue::Rumble { seat, strength, ms } = *cue
                && let Some(device) = self.shell.device(seat)
                && self.config.cabinet.flag(&keys::RUMBLE)
            {
                self.devices.rumble(device, strength, ms);
            }
        }
        self.effects.cues.clear();
    }
}
