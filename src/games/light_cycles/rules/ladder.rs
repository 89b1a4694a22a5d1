//! The solo ladder as `assets/light-cycles/ladder.toml` describes it, and its champions.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::kit::Skill;

#[derive(Deserialize)]
struct Ladder {
    stages: Vec<StagePlan>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StagePlan {
    pub arena: String,
    pub rivals: [Skill; 3],
    pub habit: Option<Habit>,
}

pub static LADDER: LazyLock<Vec<StagePlan>> = LazyLock::new(|| {
    toml::from_str::<Ladder>(crate::asset!("light-cycles/ladder.toml"))
        .expect("ladder.toml is well formed")
        .stages
});

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    Sprinter,
    Hunter,
    Hopper,
    Weaver,
    Hoarder,
    Phantom,
    Mason,
    Wrecker,
}

impl Habit {
    pub fn champion(self) -> &'static str {
        ["Dash", "Viper", "Flea", "Zigzag", "Magpie", "Shade", "Mason", "Havoc"][self as usize]
    }

    pub fn warning(self) -> &'static str {
        [
            "Dash never runs out of boost",
            "Viper hunts you down",
            "Flea has six jumps",
            "Zigzag never rides straight",
            "Magpie takes every prize",
            "Shade rides through trails",
            "Mason drops blocks on you",
            "Havoc blows trails away",
        ][self as usize]
    }
}
