//! The last stage of the mix: it adds the tune to the effects, sets the volume and stops clipping.

use super::{SAMPLE_RATE, Synth};

/// Effects are mixed this many times too quietly, so that their sum cannot clip before it gets here.
pub const HEADROOM: f32 = 6.0;

const KNEE: f32 = 0.6;
const CEILING: f32 = 0.95;
/// Levels move by at most this much a sample, so that no change clicks.
const SLEW: f32 = 5.0 / SAMPLE_RATE as f32;

pub struct MasterMix {
    tune: Option<Synth>,
    /// What takes over once the tune has faded out.
    next_tune: Option<Option<Synth>>,
    /// That happens at the end of the bar instead.
    waits_for_bar: bool,
    tune_level: Fader,
    level: Fader,
}

struct Fader {
    now: f32,
    wanted: f32,
}

impl Fader {
    fn toward(&mut self, level: f32) -> f32 {
        self.now += (level - self.now).clamp(-SLEW, SLEW);
        self.now
    }
}

impl MasterMix {
    #[expect(clippy::new_without_default, reason = "it lives in a static")]
    pub const fn new() -> Self {
        const DOWN: Fader = Fader { now: 0.0, wanted: 0.0 };
        Self { tune: None, next_tune: None, waits_for_bar: false, tune_level: DOWN, level: DOWN }
    }

    pub fn set_levels(&mut self, tune_level: f32, level: f32) {
        self.tune_level.wanted = tune_level;
        self.level.wanted = level;
    }

    pub fn change_tune(&mut self, tune: Option<Synth>, on_the_bar: bool) {
        // A fade that has begun goes on.
        self.waits_for_bar = on_the_bar && (self.waits_for_bar || self.next_tune.is_none());
        self.next_tune = Some(tune);
    }

    pub fn set_layers(&mut self, layers: u8) {
        let latest = self.next_tune.as_mut().unwrap_or(&mut self.tune);
        latest.iter_mut().for_each(|synth| synth.next_layers = layers);
    }

    fn next_of_tune(&mut self) -> [f32; 2] {
        let Some(synth) = &mut self.tune else { return [0.0; 2] };
        let samples = synth.next().unwrap_or_default();
        let fade = if self.waits_for_bar && self.next_tune.is_some() { synth.bar_fade() } else { 1.0 };
        if let Some(next) = self.next_tune.take_if(|_| fade == 0.0) {
            self.tune = next;
        }
        samples.map(|sample| sample * fade)
    }

    /// Turns a buffer of mixed effects into what the speakers get.
    pub fn finish(&mut self, frames: &mut [[i16; 2]]) {
        if let Some(next) = self.next_tune.take_if(|_| self.tune.is_none() || self.tune_level.now == 0.0) {
            self.tune = next;
        }
        let is_fading = self.next_tune.is_some() && !self.waits_for_bar;
        let tune_wanted = if is_fading { 0.0 } else { self.tune_level.wanted };
        for frame in frames {
            let tune_level = self.tune_level.toward(tune_wanted);
            let level = self.level.toward(self.level.wanted);
            let tune = if level > 0.0 { self.next_of_tune() } else { [0.0; 2] };
            for (sample, tune) in frame.iter_mut().zip(tune) {
                let effects = f32::from(*sample) / f32::from(i16::MAX) * HEADROOM;
                *sample = (limit((effects + tune * tune_level) * level) * f32::from(i16::MAX)) as i16;
            }
        }
    }
}

/// Leaves a sample alone below the knee, and bends it toward the ceiling above.
fn limit(sample: f32) -> f32 {
    let (over, room) = (sample.abs() - KNEE, CEILING - KNEE);
    if over <= 0.0 { sample } else { (KNEE + room * over / (over + room)).copysign(sample) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::sound::Recipe;

    fn settled(level: f32, frame: [i16; 2]) -> [i16; 2] {
        let (mut master_mix, mut frames) = (MasterMix::new(), vec![frame; SAMPLE_RATE as usize]);
        master_mix.set_levels(1.0, level);
        master_mix.finish(&mut frames);
        frames[frames.len() - 1]
    }

    #[test]
    fn quiet_sound_is_only_scaled_and_the_loudest_stays_below_full_scale() {
        assert!((2999..=3000).contains(&settled(0.5, [1000, 0])[0]));
        assert!(
            settled(1.0, [i16::MAX, i16::MIN]).iter().all(|sample| (29_000..31_200).contains(&sample.abs()))
        );
        assert_eq!(settled(0.0, [1000, 1000]), [0, 0]);
    }

    #[test]
    fn layers_and_themes_change_on_the_bar() {
        // A bar is a second long, and the one voice is all on one side.
        let tune = |pan: i32| {
            let voice = format!("wave = 'triangle', volume = 0.3, notes = 'A4', layer = 1, pan = {pan}");
            Some(Synth::endless(Recipe::parse(&format!("step_ms = 62.5\nvoices = [{{ {voice} }}]")).unwrap()))
        };
        let (mut master_mix, mut heard) = (MasterMix::new(), Vec::new());
        master_mix.set_levels(1.0, 1.0);
        master_mix.change_tune(tune(-1), false);
        master_mix.set_layers(0);
        for half_bar in 0..6 {
            match half_bar {
                1 => master_mix.set_layers(1),
                3 => master_mix.change_tune(tune(1), true),
                _ => {}
            }
            let mut frames = vec![[0; 2]; 8 * (SAMPLE_RATE as usize / 16)];
            master_mix.finish(&mut frames);
            heard.push([0, 1].map(|side| u8::from(frames.iter().any(|frame| frame[side] != 0))));
        }
        assert_eq!(heard, [[0, 0], [0, 0], [1, 0], [1, 0], [0, 1], [0, 1]]);
    }
}
