//! Arcade's waves as `assets/asteroids/waves.toml` describes them.

use std::sync::LazyLock;

use serde::Deserialize;

use super::body::{Boss, Hunter, Ore};

#[derive(Deserialize)]
struct Script {
    waves: Vec<Plan>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plan {
    pub news: String,
    pub ores: Vec<Ore>,
    pub hunters: Vec<Hunter>,
    pub giants: Option<Ore>,
    pub weather: Option<Weather>,
    pub boss: Option<Boss>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weather {
    Well,
    /// A well that pushes.
    Fountain,
    Comets,
    Wind,
}

static SCRIPT: LazyLock<Script> = LazyLock::new(|| {
    toml::from_str(crate::asset!("asteroids/waves.toml")).expect("waves.toml is well formed")
});

/// After the last, they go round again from the fourth.
pub fn plan(wave: u32) -> &'static Plan {
    let (waves, place) = (&SCRIPT.waves, wave as usize - 1);
    &waves[if place < waves.len() { place } else { 3 + (place - 3) % (waves.len() - 3) }]
}

/// Whether a wave's boss has come before.
pub fn is_elder(wave: u32) -> bool {
    (1..wave).any(|earlier| plan(earlier).boss == plan(wave).boss)
}
