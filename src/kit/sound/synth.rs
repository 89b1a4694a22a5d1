//! Plays a recipe sample by sample, in the manner of a sound chip.

use super::recipe::{Recipe, Voice, Wave};

pub const SAMPLE_RATE: u32 = 44_100;
const SAMPLES_PER_MS: f32 = SAMPLE_RATE as f32 / 1000.0;
/// Every note fades in and out over at least this long, so that none clicks.
const EDGE_MS: f32 = 3.0;
const VIBRATO_HZ: f32 = 6.0;
/// Noise changes this many times for each cycle of its note.
const NOISE_RATE: f32 = 8.0;

/// A stream of stereo samples. A tune is never held in memory whole.
pub struct Synth {
    channels: Vec<Channel>,
    bar_samples: u32,
    until_bar: u32,
    layers: u8,
    /// The layers that the next bar will have.
    pub next_layers: u8,
}

impl Synth {
    pub fn endless(recipe: Recipe) -> Self {
        Self::new(recipe, true)
    }

    /// A whole effect, from silence to silence.
    pub fn render(recipe: Recipe) -> Vec<[f32; 2]> {
        let length = (recipe.seconds() * SAMPLE_RATE as f32) as usize + 1;
        Self::new(recipe, false).take(length).collect()
    }

    /// An effect whose end runs into its start, to be looped.
    pub fn render_loop(recipe: Recipe) -> Vec<[f32; 2]> {
        let whole = Self::render(recipe);
        let edge = (2.0 * EDGE_MS * SAMPLES_PER_MS) as usize;
        let steady = &whole[edge..whole.len() - edge];
        let (body, tail) = steady.split_at(steady.len() - steady.len() / 16);
        let mut looped = body.to_vec();
        for (index, (start, end)) in looped.iter_mut().zip(tail).enumerate() {
            let share = index as f32 / tail.len() as f32;
            *start = [0, 1].map(|side| start[side] * share + end[side] * (1.0 - share));
        }
        looped
    }

    fn new(recipe: Recipe, repeats: bool) -> Self {
        let step = (recipe.step_ms * SAMPLES_PER_MS) as u32;
        let channels = recipe.voices.into_iter().map(|voice| Channel::new(voice, step, repeats)).collect();
        Self { channels, bar_samples: step * recipe.bar_steps, until_bar: 0, layers: 0, next_layers: u8::MAX }
    }

    /// Falls from 1 to 0 over the last moment of each bar, for a tune that is to stop there.
    pub fn bar_fade(&self) -> f32 {
        (self.until_bar as f32 / (EDGE_MS * SAMPLES_PER_MS)).min(1.0)
    }
}

impl Iterator for Synth {
    type Item = [f32; 2];

    fn next(&mut self) -> Option<[f32; 2]> {
        if self.until_bar == 0 {
            self.until_bar = self.bar_samples;
            self.layers = self.next_layers;
        }
        self.until_bar -= 1;
        Some(self.channels.iter_mut().fold([0.0; 2], |[left, right], channel| {
            let (sample, pan) = (channel.sample(self.layers), channel.voice.instrument.pan);
            [left + sample * (1.0 - pan).min(1.0), right + sample * (1.0 + pan).min(1.0)]
        }))
    }
}

struct Channel {
    voice: Voice,
    samples_per_step: u32,
    repeats: bool,
    /// What the pitch and the level are multiplied by at each sample.
    slide: f32,
    decay: f32,
    next_note: usize,
    age: u32,
    length: u32,
    /// Cycles a sample.
    pitch: f32,
    level: f32,
    phase: f32,
    noise: u32,
}

impl Channel {
    fn new(voice: Voice, samples_per_step: u32, repeats: bool) -> Self {
        let decay_samples = voice.instrument.decay_ms * SAMPLES_PER_MS;
        Self {
            slide: libm::exp2f(voice.instrument.slide / 12.0 / SAMPLE_RATE as f32),
            decay: if decay_samples > 0.0 { libm::expf(-1.0 / decay_samples) } else { 1.0 },
            length: voice.delay_steps * samples_per_step,
            voice,
            samples_per_step,
            repeats,
            next_note: 0,
            age: 0,
            pitch: 0.0,
            level: 0.0,
            phase: 0.0,
            noise: 1,
        }
    }

    fn start_note(&mut self, layers: u8) {
        if self.repeats {
            self.next_note %= self.voice.notes.len();
        }
        let note = self.voice.notes.get(self.next_note);
        self.next_note += 1;
        self.age = 0;
        self.phase = 0.0;
        self.level = 0.0;
        self.length = note.map_or(u32::MAX, |note| note.steps * self.samples_per_step);
        if let Some(semitones) =
            note.and_then(|note| note.pitch).filter(|_| self.voice.instrument.layer <= layers)
        {
            self.pitch = 440.0 * libm::exp2f(semitones as f32 / 12.0) / SAMPLE_RATE as f32;
            self.level = self.voice.instrument.volume;
        }
    }

    fn sample(&mut self, layers: u8) -> f32 {
        if self.age == self.length {
            self.start_note(layers);
        }
        let age_ms = self.age as f32 / SAMPLES_PER_MS;
        self.age += 1;
        if self.level < 1e-4 {
            return 0.0;
        }
        let instrument = &self.voice.instrument;
        let left_ms = (self.length - self.age) as f32 / SAMPLES_PER_MS;
        let envelope = (age_ms / instrument.attack_ms.max(EDGE_MS)).min(left_ms / EDGE_MS).min(1.0);
        // Vibrato starts late in a note. A semitone is about 6%.
        let waver = triangle(fraction(age_ms / 1000.0 * VIBRATO_HZ)) * (age_ms / 250.0).min(1.0);
        let advance = (self.pitch * (1.0 + 0.06 * instrument.vibrato * waver)).min(0.45);
        self.pitch = (self.pitch * self.slide).clamp(1e-4, 0.45);
        self.level *= self.decay;
        self.oscillate(advance) * self.level * envelope
    }

    fn oscillate(&mut self, advance: f32) -> f32 {
        let phase = self.phase;
        self.phase = fraction(phase + advance);
        // The difference of two saws is a pulse with no DC offset.
        let pulse = |duty: f32| saw(phase, advance) - saw(fraction(phase + duty), advance);
        match self.voice.instrument.wave {
            Wave::Square => pulse(0.5),
            Wave::Pulse => pulse(0.25),
            Wave::Thin => pulse(0.125),
            Wave::Saw => saw(phase, advance),
            Wave::Triangle => triangle(phase),
            Wave::Noise => {
                if (self.phase * NOISE_RATE) as u32 != (phase * NOISE_RATE) as u32 {
                    self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                }
                self.noise as i32 as f32 / i32::MAX as f32
            }
        }
    }
}

/// `f32::fract` for positive numbers, without its library call on older processors.
fn fraction(value: f32) -> f32 {
    value - value as u32 as f32
}

fn triangle(phase: f32) -> f32 {
    1.0 - 4.0 * (fraction(phase + 0.25) - 0.5).abs()
}

/// A ramp whose jump is rounded over one sample each side, which keeps high notes from aliasing.
fn saw(phase: f32, advance: f32) -> f32 {
    let rounding = if phase < advance {
        (1.0 - phase / advance).powi(2)
    } else if phase > 1.0 - advance {
        -(1.0 - (1.0 - phase) / advance).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}

#[cfg(test)]
mod tests {
    use super::*;

    fn a_second_of(wave: &str) -> Recipe {
        Recipe::parse(&format!(
            "step_ms = 1000\nvoices = [{{ wave = '{wave}', volume = 0.5, notes = 'A4' }}]"
        ))
        .unwrap()
    }

    #[test]
    fn concert_a_has_440_cycles_a_second_in_every_wave() {
        for wave in ["square", "pulse", "thin", "saw", "triangle"] {
            let samples = Synth::render(a_second_of(wave));
            let rises = samples.array_windows().filter(|[a, b]| a[0] < 0.0 && b[0] >= 0.0).count();
            assert!((439..=441).contains(&rises), "{wave}: {rises}");
        }
    }

    #[test]
    fn a_loop_has_no_seam() {
        let samples = Synth::render_loop(a_second_of("triangle"));
        let steepest_step = 0.5 * 4.0 * 440.0 / SAMPLE_RATE as f32;
        assert!((samples[0][0] - samples[samples.len() - 1][0]).abs() <= steepest_step * 1.01);
    }
}
