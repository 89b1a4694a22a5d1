//! The speaker, for as long as there is one, and again whenever it comes back.

use std::time::{Duration, Instant};

use sdl2::Sdl;

use crate::config::{Config, keys};
use crate::kit::sound::Cue;
use crate::sdl::Speaker;
use crate::shell::Music;

/// The wait between tries doubles up to this, since each failure makes the drivers complain aloud.
const LONGEST_WAIT: Duration = Duration::from_secs(16);

pub struct Sound {
    speaker: Option<Speaker>,
    music: Option<Music>,
    next_try: Instant,
    /// Zero until a try has failed.
    wait: Duration,
}

impl Sound {
    pub fn new() -> Self {
        Self { speaker: None, music: None, next_try: Instant::now(), wait: Duration::ZERO }
    }

    /// Lets another program have the device.
    pub fn release(&mut self) {
        self.speaker = None;
    }

    pub fn lose(&mut self) {
        if self.speaker.take().is_some() {
            log::warn!("the sound device has gone");
            self.next_try = Instant::now() + Duration::from_secs(1);
        }
    }

    /// Opens the speaker if there is none and it is time to try.
    pub fn tend(&mut self, sdl: &Sdl, config: &Config) {
        if self.speaker.is_some() || Instant::now() < self.next_try {
            return;
        }
        match Speaker::open(sdl) {
            Ok(speaker) => {
                (self.speaker, self.wait) = (Some(speaker), Duration::ZERO);
                self.set_music(None, config);
            }
            Err(why) => {
                if self.wait.is_zero() {
                    log::warn!("playing without sound until there is a device: {why}");
                }
                self.wait = (2 * self.wait).clamp(Duration::from_secs(1), LONGEST_WAIT);
                self.next_try = Instant::now() + self.wait;
            }
        }
    }

    /// With `None`, the same music goes on at the config's volumes.
    pub fn set_music(&mut self, music: Option<Music>, config: &Config) {
        self.music = music.or(self.music);
        if let (Some(speaker), Some(music)) = (&mut self.speaker, self.music) {
            speaker.set_music(
                music.tune,
                music.tune_level * config.share(&keys::MUSIC_VOLUME),
                music.level * config.share(&keys::VOLUME),
            );
        }
    }

    pub fn play(&mut self, cues: &[Cue]) {
        self.speaker.iter_mut().for_each(|speaker| speaker.play(cues));
    }
}
