//! The speaker: which output it is on, and getting it back whenever that goes.

use std::time::{Duration, Instant};

use sdl2::Sdl;

use crate::config::{Config, keys};
use crate::host::sound_cards;
use crate::host::sound_cards::SoundCards;
use crate::kit::sound::Cue;
use crate::sdl::{self, Audio, Speaker, Target};
use crate::shell::Music;

/// The wait between tries doubles up to this, since each failure makes the drivers complain aloud.
const LONGEST_WAIT: Duration = Duration::from_secs(16);
/// Until then only the best output is tried, since a game that has just ended may still hold it.
const SETTLE_AFTER: Duration = Duration::from_secs(4);

#[derive(Clone, PartialEq)]
enum Device {
    Default,
    /// As a sound server names it.
    Named(String),
    Card(sound_cards::Output),
}

impl Device {
    fn name(&self) -> &str {
        match self {
            Self::Default => "the system's default",
            Self::Named(name) => name,
            Self::Card(output) => &output.name,
        }
    }

    fn is_named(&self, part: &str) -> bool {
        *self != Self::Default
            && !part.is_empty()
            && self.name().to_lowercase().contains(&part.to_lowercase())
    }

    fn open(&self, audio: &Audio) -> sdl::Result<Speaker> {
        match self {
            Self::Default => Speaker::open(audio, Target::Default),
            Self::Named(name) => Speaker::open(audio, Target::Named(name)),
            Self::Card(output) => {
                sound_cards::unmute(output);
                first_to_open(output.addresses(), |address| Speaker::open(audio, Target::Alsa(&address)))
            }
        }
    }
}

/// Tries each in turn. If none opens, returns the first error.
fn first_to_open<T, U>(
    list: impl IntoIterator<Item = T>,
    open: impl Fn(T) -> sdl::Result<U>,
) -> sdl::Result<U> {
    let mut first_fault = None;
    for item in list {
        match open(item) {
            Ok(opened) => return Ok(opened),
            Err(why) => first_fault = first_fault.or(Some(why)),
        }
    }
    Err(first_fault.unwrap_or(sdl::Error::NoSoundCard))
}

pub struct SoundOutput {
    speaker: Option<Speaker>,
    cards: Option<SoundCards>,
    /// Best first, as they were last seen.
    outputs: Vec<Device>,
    /// The one that was last opened.
    chosen: Option<Device>,
    music: Option<Music>,
    next_try: Instant,
    /// Zero until a try has failed.
    wait: Duration,
}

impl SoundOutput {
    pub fn new() -> Self {
        Self {
            speaker: None,
            cards: None,
            outputs: Vec::new(),
            chosen: None,
            music: None,
            next_try: Instant::now(),
            wait: Duration::ZERO,
        }
    }

    /// Lets another program have the device. Returns the variable that sends it to the same card.
    pub fn release(&mut self) -> Option<(&'static str, String)> {
        self.speaker = None;
        let Some(Device::Card(output)) = &self.chosen else { return None };
        Some(("ALSA_CARD", output.card.clone()))
    }

    pub fn lose(&mut self) {
        if self.speaker.take().is_some() {
            log::warn!("the sound device has gone");
            self.chosen = None;
            self.next_try = Instant::now() + Duration::from_secs(1);
        }
    }

    /// Every output that `device` can name, in an order that the choice has no part in.
    pub fn names(&self) -> Vec<String> {
        let named = self.outputs.iter().filter(|&output| *output != Device::Default);
        let mut names: Vec<String> = named.map(|output| output.name().into()).collect();
        names.sort();
        names
    }

    pub fn playing_on(&self) -> Option<&str> {
        self.speaker.as_ref().and(self.chosen.as_ref()).map(Device::name)
    }

    fn list_outputs(&mut self, audio: &Audio, config: &Config) -> Vec<Device> {
        let mut outputs: Vec<_> = if audio.driver() == "alsa" {
            let default =
                (audio.has_owners_device() || sound_cards::has_chosen_default()).then_some(Device::Default);
            let cards = self.cards.get_or_insert_with(SoundCards::watch).outputs();
            default.into_iter().chain(cards.into_iter().map(Device::Card)).collect()
        } else {
            std::iter::once(Device::Default).chain(audio.outputs().into_iter().map(Device::Named)).collect()
        };
        let wanted = config.cabinet.text(&keys::AUDIO_DEVICE);
        // A whole name comes before a longer one that contains it.
        outputs.sort_by_key(|output| (output.name() != wanted.trim(), !output.is_named(wanted.trim())));
        outputs
    }

    /// Whether `device` names an output that is there.
    pub fn has_output(&mut self, sdl: &Sdl, config: &Config) -> bool {
        let wanted = config.cabinet.text(&keys::AUDIO_DEVICE);
        Audio::start(sdl).is_ok_and(|audio| {
            self.list_outputs(&audio, config).iter().any(|output| output.is_named(wanted.trim()))
        })
    }

    /// What `upright devices` prints of the outputs.
    pub fn survey(&mut self, sdl: &Sdl, config: &Config) -> String {
        let audio = match Audio::start(sdl) {
            Ok(audio) => audio,
            Err(why) => return format!("Sound: none ({why})\n"),
        };
        let outputs = self.list_outputs(&audio, config);
        let mut text =
            format!("Sound: {} ({})\n", outputs.first().map_or("none", Device::name), audio.driver());
        for output in outputs.iter().filter(|&output| *output != Device::Default) {
            text += &format!("  output: {:?}\n", output.name());
        }
        text
    }

    /// Moves to the best output if that has changed, and opens one if it is time to try.
    pub fn update(&mut self, sdl: &Sdl, config: &Config) {
        // A card may come while the wait is at its longest.
        let has_new_card = |cards: &SoundCards| {
            cards.outputs().into_iter().any(|card| !self.outputs.contains(&Device::Card(card)))
        };
        let audio = match &self.speaker {
            Some(speaker) => Ok(speaker.audio.clone()),
            None if Instant::now() >= self.next_try || self.cards.as_ref().is_some_and(has_new_card) => {
                Audio::start(sdl)
            }
            None => return,
        };
        match audio.and_then(|audio| self.open_best(&audio, config)) {
            Ok(()) => self.wait = Duration::ZERO,
            Err(why) => {
                if self.wait.is_zero() {
                    log::warn!("playing without sound until there is a device: {why}");
                }
                self.wait = (2 * self.wait).clamp(Duration::from_secs(1), LONGEST_WAIT);
                self.next_try = Instant::now() + self.wait;
            }
        }
    }

    fn open_best(&mut self, audio: &Audio, config: &Config) -> sdl::Result<()> {
        let outputs = self.list_outputs(audio, config);
        let has_changed = outputs.first() != self.outputs.first();
        self.outputs = outputs;
        if self.speaker.is_some() && !has_changed {
            return Ok(());
        }
        self.speaker = None;
        let tried = self.outputs.iter().take(if self.wait < SETTLE_AFTER { 1 } else { usize::MAX });
        let (speaker, output) = first_to_open(tried, |output| Ok((output.open(audio)?, output.clone())))?;
        if self.chosen.as_ref() != Some(&output) {
            log::info!("sound: {} ({})", output.name().replace(char::is_control, " "), audio.driver());
        }
        self.speaker = Some(speaker);
        self.chosen = Some(output);
        self.set_music(None, config);
        Ok(())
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
