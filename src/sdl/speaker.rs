//! Plays cues and tunes through SDL_mixer.

use std::collections::hash_map::{Entry, HashMap};
use std::ffi::{CStr, c_int, c_void};
use std::sync::{Mutex, OnceLock};

use sdl2::mixer::{AllowChangeFlag, Channel, Chunk};
use sdl2::{AudioSubsystem, Sdl, mixer, sys};

use super::error::Result;
use crate::kit::seconds;
use crate::kit::sound::{Cue, HEADROOM, MasterMix, Recipe, SAMPLE_RATE, Sound, Synth, Tune};

const CHANNELS: i32 = 32;
/// About 12 ms.
const BUFFER_FRAMES: i32 = 512;
const LOOP_FADE_MS: i32 = 50;
/// A loop goes on for this many ticks after it was last restated, to bridge a flicker.
const LOOP_GRACE_TICKS: u8 = 2;

/// Far longer than any effect lasts, since a chunk must not be freed while it plays.
const KEPT_TICKS: u32 = seconds(12);

/// Shared with the audio thread.
static MASTER_MIX: Mutex<MasterMix> = Mutex::new(MasterMix::new());

/// SDL lists ALSA's cards only once, and opens any other ALSA device only through this variable.
const ALSA_VARIABLE: &str = "AUDIODEV";
/// Its value when Upright started.
static OWNERS_ALSA_DEVICE: OnceLock<Option<String>> = OnceLock::new();

/// Adds the variable while there is one thread, since adding one can move the environment.
pub(super) fn reserve_variable() {
    OWNERS_ALSA_DEVICE.get_or_init(|| std::env::var(ALSA_VARIABLE).ok());
    set_alsa_device(None);
}

fn set_alsa_device(address: Option<&str>) {
    if cfg!(target_os = "linux") {
        let address = address.or(OWNERS_ALSA_DEVICE.get().and_then(Option::as_deref)).unwrap_or("default");
        // SAFETY: after the first call the variable exists, so the C library only swaps one pointer.
        // glibc never frees the old text, which another thread may be reading.
        unsafe { std::env::set_var(ALSA_VARIABLE, address) };
    }
}

/// Where a speaker plays.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    Default,
    /// One of [`Audio::outputs`].
    Named(&'a str),
    Alsa(&'a str),
}

/// The system's sound driver, before any device is open.
#[derive(Clone)]
pub struct Audio(AudioSubsystem);

impl Audio {
    pub fn start(sdl: &Sdl) -> Result<Self> {
        Ok(Self(sdl.audio()?))
    }

    pub fn driver(&self) -> &'static str {
        self.0.current_audio_driver()
    }

    pub fn has_owners_device(&self) -> bool {
        OWNERS_ALSA_DEVICE.get().is_some_and(Option::is_some)
    }

    pub fn outputs(&self) -> Vec<String> {
        // SAFETY: the subsystem is running. A name is SDL's, and is copied before it runs again.
        // The crate's own call panics on one that is not UTF-8.
        let name = |index| unsafe {
            let name = sys::SDL_GetAudioDeviceName(index, 0);
            (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy().into_owned())
        };
        (0..self.0.num_audio_playback_devices().unwrap_or(0) as i32).filter_map(name).collect()
    }
}

struct Loop {
    sound: &'static Sound,
    channel: Channel,
    ticks_left: u8,
}

pub struct Speaker {
    /// Each effect is rendered when it is called for, and has the ticks for which it is still kept.
    chunks: HashMap<&'static str, (Chunk, u32)>,
    loops: Vec<Loop>,
    tune: Option<Tune>,
    pub audio: Audio,
}

impl Speaker {
    /// # Errors
    /// SDL's own words, if there is no sound device.
    pub fn open(audio: &Audio, target: Target) -> Result<Self> {
        set_alsa_device(if let Target::Alsa(address) = target { Some(address) } else { None });
        let name = if let Target::Named(name) = target { Some(name) } else { None };
        let no_changes = AllowChangeFlag::empty();
        mixer::open_audio_device(
            SAMPLE_RATE as i32,
            mixer::AUDIO_S16SYS,
            2,
            BUFFER_FRAMES,
            name,
            no_changes,
        )?;
        mixer::allocate_channels(CHANNELS);
        // SAFETY: the callback has the signature that SDL_mixer expects and uses no user data.
        unsafe { sys::mixer::Mix_SetPostMix(Some(finish_mix), std::ptr::null_mut()) };
        Ok(Self { chunks: HashMap::new(), loops: Vec::new(), tune: None, audio: audio.clone() })
    }

    /// `tune_level` scales the tune, and `level` everything.
    pub fn set_music(&mut self, tune: Option<Tune>, tune_level: f32, level: f32) {
        let before = std::mem::replace(&mut self.tune, tune);
        let is_new = before.map(|tune| tune.sound) != tune.map(|tune| tune.sound);
        let change = is_new.then(|| tune.map(|tune| Synth::endless(tune.sound.recipe())));
        let mut master_mix = MASTER_MIX.lock().expect("the audio thread does not panic");
        master_mix.set_levels(tune_level, level);
        if let Some(synth) = change {
            master_mix
                .change_tune(synth, [before, tune].iter().all(|tune| tune.is_some_and(|it| it.is_theme)));
        }
        master_mix.set_layers(tune.map_or(0, |tune| tune.layers));
    }

    /// Plays one tick's cues. Loops that are no longer restated fade out.
    pub fn play(&mut self, cues: &[Cue]) {
        for (index, &cue) in cues.iter().enumerate() {
            match cue {
                // Two of one sound at the same instant would only be one sound twice as loud.
                Cue::Play { sound, .. }
                    if cues[..index]
                        .iter()
                        .any(|cue| matches!(*cue, Cue::Play { sound: s, .. } if s == sound)) => {}
                Cue::Play { sound, pan } => {
                    if let Some(channel) = self.free_channel(pan) {
                        self.chunk(sound, Synth::render).and_then(|chunk| Ok(channel.play(chunk, 0)?)).ok();
                    }
                }
                Cue::Sustain { sound, pan } => self.sustain(sound, pan),
                Cue::Rumble { .. } => {}
            }
        }
        self.chunks.retain(|_, (_, kept)| kept.checked_sub(1).map(|left| *kept = left).is_some());
        self.loops.retain_mut(|playing| {
            if playing.ticks_left == 0 {
                playing.channel.fade_out(LOOP_FADE_MS);
                // The mixer ignores a fade-out while a fade-in is still at volume 0.
                playing.channel.expire(LOOP_FADE_MS + 20);
            }
            playing.ticks_left.checked_sub(1).map(|left| playing.ticks_left = left).is_some()
        });
    }

    fn sustain(&mut self, sound: &'static Sound, pan: f32) {
        if let Some(playing) = self.loops.iter_mut().find(|playing| playing.sound == sound) {
            playing.ticks_left = LOOP_GRACE_TICKS;
            set_pan(playing.channel, pan);
            self.chunks.entry(sound.path).and_modify(|(_, kept)| *kept = KEPT_TICKS);
        } else if let Some(channel) = self.free_channel(pan)
            && self
                .chunk(sound, Synth::render_loop)
                .and_then(|chunk| Ok(channel.fade_in(chunk, -1, LOOP_FADE_MS)?))
                .is_ok()
        {
            self.loops.push(Loop { sound, channel, ticks_left: LOOP_GRACE_TICKS });
        }
    }

    /// Panned before it plays, since the audio thread may run between the two calls.
    fn free_channel(&self, pan: f32) -> Option<Channel> {
        (0..CHANNELS)
            .map(Channel)
            .find(|channel| !channel.is_playing())
            .inspect(|&channel| set_pan(channel, pan))
    }

    fn chunk(&mut self, sound: &'static Sound, render: fn(Recipe) -> Vec<[f32; 2]>) -> Result<&Chunk> {
        let (chunk, kept) = match self.chunks.entry(sound.path) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let samples = render(sound.recipe()).into_flattened().into_iter();
                let quiet = samples.map(|sample| (sample / HEADROOM * f32::from(i16::MAX)).round() as i16);
                new.insert((Chunk::from_raw_buffer(quiet.collect())?, 0))
            }
        };
        *kept = KEPT_TICKS;
        Ok(chunk)
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        // A chunk's buffer is freed without regard to whether it is playing, so stop them all first.
        Channel::all().halt();
        self.chunks.clear();
        mixer::close_audio();
    }
}

fn set_pan(channel: Channel, pan: f32) {
    let side = |toward: f32| ((1.0 + toward).min(1.0) * 255.0) as u8;
    channel.set_panning(side(-pan), side(pan)).ok();
}

unsafe extern "C" fn finish_mix(_: *mut c_void, stream: *mut u8, bytes: c_int) {
    // SAFETY: the device was opened for 16-bit stereo with no changes allowed, and SDL lends us
    // its aligned buffer of this length for the length of the call.
    let frames = unsafe { std::slice::from_raw_parts_mut(stream.cast::<[i16; 2]>(), bytes as usize / 4) };
    if let Ok(mut master_mix) = MASTER_MIX.lock() {
        master_mix.finish(frames);
    }
}
