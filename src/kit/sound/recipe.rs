//! The file format of effects and tunes. `docs/assets.md` describes it.

use std::collections::HashMap;

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    step_ms: f32,
    bar_steps: Option<u32>,
    #[serde(default)]
    parts: HashMap<String, String>,
    voices: Vec<Instrument>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Wave {
    #[default]
    Square,
    /// High for a quarter of its cycle.
    Pulse,
    /// High for an eighth.
    Thin,
    Saw,
    Triangle,
    Noise,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Instrument {
    pub wave: Wave,
    pub volume: f32,
    pub attack_ms: f32,
    /// The time in which a note falls to about a third; 0 holds it.
    pub decay_ms: f32,
    /// Semitones a second.
    pub slide: f32,
    /// Depth in semitones.
    pub vibrato: f32,
    pub pan: f32,
    /// How long a chain must be before this voice of a tune comes in, from 0 to 3.
    pub layer: u8,
    /// Steps after which a quieter copy follows, from the other side.
    echo: u32,
    notes: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    /// Semitones above A4; `None` is a rest.
    pub pitch: Option<i32>,
    pub steps: u32,
}

pub(super) struct Voice {
    pub instrument: Instrument,
    pub notes: Vec<Note>,
    pub delay_steps: u32,
}

pub struct Recipe {
    pub(super) step_ms: f32,
    pub bar_steps: u32,
    pub(super) voices: Vec<Voice>,
}

#[derive(Debug, thiserror::Error)]
pub enum RecipeError {
    #[error(transparent)]
    Toml(#[from] toml::de::Error),
    #[error("{0:?} is no note, rest or part")]
    Unreadable(String),
}

impl Recipe {
    pub fn parse(source: &str) -> Result<Recipe, RecipeError> {
        let file: File = toml::from_str(source)?;
        let mut voices = Vec::new();
        for instrument in file.voices {
            let notes = expand(&instrument.notes, &file.parts)?;
            if instrument.echo > 0 {
                let Instrument { volume, pan, echo, .. } = instrument;
                let instrument = Instrument { volume: volume * 0.3, pan: -2.0 * pan, ..instrument.clone() };
                voices.push(Voice { instrument, notes: notes.clone(), delay_steps: echo });
            }
            voices.push(Voice { instrument, notes, delay_steps: 0 });
        }
        Ok(Recipe { step_ms: file.step_ms, bar_steps: file.bar_steps.unwrap_or(16), voices })
    }

    /// The length of each voice. In a tune the shorter ones repeat.
    pub fn voice_steps(&self) -> impl Iterator<Item = u32> {
        self.voices.iter().map(|voice| voice.notes.iter().map(|note| note.steps).sum())
    }

    /// Until the last note has ended, echoes included.
    pub fn seconds(&self) -> f32 {
        let ends = self.voice_steps().zip(&self.voices).map(|(steps, voice)| steps + voice.delay_steps);
        ends.max().unwrap_or(0) as f32 * self.step_ms / 1000.0
    }
}

fn expand(text: &str, parts: &HashMap<String, String>) -> Result<Vec<Note>, RecipeError> {
    let mut notes = Vec::new();
    for word in text.split_whitespace().filter(|&word| word != "|") {
        let unreadable = || RecipeError::Unreadable(word.into());
        let (body, times) = word.split_once('*').unwrap_or((word, "1"));
        let phrase = if body.starts_with(char::is_lowercase) {
            let (name, shift) = body.split_at(body.find(['+', '-']).unwrap_or(body.len()));
            let shift: i32 = if shift.is_empty() { 0 } else { shift.parse().map_err(|_| unreadable())? };
            let part = expand(parts.get(name).ok_or_else(unreadable)?, parts)?;
            part.iter().map(|note| Note { pitch: note.pitch.map(|pitch| pitch + shift), ..*note }).collect()
        } else {
            vec![note(body).ok_or_else(unreadable)?]
        };
        notes.extend(phrase.repeat(times.parse().map_err(|_| unreadable())?));
    }
    Ok(notes)
}

fn note(word: &str) -> Option<Note> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (name, steps) = word.split_once(':').unwrap_or((word, "1"));
    let steps = steps.parse().ok().filter(|&steps| steps > 0)?;
    if name == "-" {
        return Some(Note { pitch: None, steps });
    }
    let (letter, octave) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    let semitone = NAMES.iter().position(|&known| known == letter)? as i32;
    Some(Note { pitch: Some((octave.parse::<i32>().ok()? - 4) * 12 + semitone - 9), steps })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_repeat_and_transpose() {
        let parts = HashMap::from([("riff".into(), "A4:2 -".into())]);
        let notes: Vec<_> =
            expand("C5 | riff-12*2", &parts).unwrap().iter().map(|n| (n.pitch, n.steps)).collect();
        assert_eq!(notes, [(Some(3), 1), (Some(-12), 2), (None, 1), (Some(-12), 2), (None, 1)]);
        assert!(expand("H4", &parts).unwrap_err().to_string().contains("H4"));
    }
}
