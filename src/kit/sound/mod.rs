//! Sound as data: cues for the speaker, and the chip synthesiser that renders them.

pub mod common;
mod master_mix;
mod recipe;
mod synth;

pub use master_mix::{HEADROOM, MasterMix};
pub use recipe::Recipe;
pub use synth::{SAMPLE_RATE, Synth};

use super::{Seat, Stage};

/// An effect or a tune. It lives in a `static`, whose address names it.
pub struct Sound {
    pub path: &'static str,
    pub source: &'static str,
}

/// The [`Sound`] whose recipe is `assets/PATH.toml`.
#[macro_export]
macro_rules! sound {
    ($path:literal) => {
        $crate::kit::sound::Sound { path: $path, source: $crate::asset!(concat!($path, ".toml")) }
    };
}

impl Sound {
    pub fn recipe(&self) -> Recipe {
        Recipe::parse(self.source).unwrap_or_else(|fault| panic!("{}: {fault}", self.path))
    }
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl std::fmt::Debug for Sound {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.path)
    }
}

/// Music as it should be playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tune {
    pub sound: &'static Sound,
    /// Voices of a higher `layer` than this are silent.
    pub layers: u8,
    /// One of a match's themes gives way to another at the end of a bar. Any other change is at once.
    pub is_theme: bool,
}

impl Tune {
    pub const ALL_LAYERS: u8 = 3;

    pub const fn whole(sound: &'static Sound) -> Self {
        Self { sound, layers: Self::ALL_LAYERS, is_theme: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// `pan` runs from -1 (left) to 1.
    Play {
        sound: &'static Sound,
        pan: f32,
    },
    /// A loop that sounds for as long as each tick restates it, so a pause cannot leave it stuck.
    Sustain {
        sound: &'static Sound,
        pan: f32,
    },
    Rumble {
        seat: Seat,
        strength: f32,
        ms: u32,
    },
}

/// What one tick asks to be heard and felt.
#[derive(Debug, Default)]
pub struct Cues {
    list: Vec<Cue>,
    /// What a place is measured on.
    stage: Stage,
}

impl Cues {
    pub fn new(stage: Stage) -> Self {
        Self { list: Vec::new(), stage }
    }

    pub fn play(&mut self, sound: &'static Sound) {
        self.play_at(sound, self.stage.size().x / 2.0);
    }

    /// Plays a sound from `x` on the stage.
    pub fn play_at(&mut self, sound: &'static Sound, x: f32) {
        self.list.push(Cue::Play { sound, pan: self.pan(x) });
    }

    pub fn sustain_at(&mut self, sound: &'static Sound, x: f32) {
        self.list.push(Cue::Sustain { sound, pan: self.pan(x) });
    }

    pub fn rumble(&mut self, seat: Seat, strength: f32, ms: u32) {
        self.list.push(Cue::Rumble { seat, strength, ms });
    }

    pub fn extend(&mut self, cues: impl Iterator<Item = Cue>) {
        self.list.extend(cues);
    }

    pub fn truncate(&mut self, length: usize) {
        self.list.truncate(length);
    }

    pub fn clear(&mut self) {
        self.list.clear();
    }

    pub fn as_slice(&self) -> &[Cue] {
        &self.list
    }

    /// Never hard to one side, since a cabinet may have one speaker on one channel.
    fn pan(&self, x: f32) -> f32 {
        (x / self.stage.size().x * 2.0 - 1.0).clamp(-1.0, 1.0) * 0.6
    }
}
