//! The stages as `assets/pew-pew/stages.toml` describes them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::kind::{Build, Kind};
use crate::kit::{Stage, Vec2};

pub static SCRIPT: LazyLock<Script> = LazyLock::new(|| {
    toml::from_str(crate::asset!("pew-pew/stages.toml")).expect("stages.toml is well formed")
});

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script {
    pub paths: BTreeMap<String, Path>,
    pub stages: Vec<StagePlan>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StagePlan {
    pub name: String,
    pub scenery: Scenery,
    pub waves: Vec<Vec<Squad>>,
    /// Sent whenever the sky is thin.
    #[serde(default)]
    pub reserves: Vec<Squad>,
    /// A stage with none is a bonus stage, where nothing can hurt.
    pub boss: Option<BossPlan>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scenery {
    Coast,
    Belt,
    Reef,
    Fortress,
    Corona,
    Warp,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    #[serde(default)]
    pub at: f32,
    pub kind: Kind,
    pub count: u32,
    /// With none, they come straight down, abreast.
    pub path: Option<String>,
    #[serde(default)]
    pub side: Side,
    pub row: Option<i32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    #[default]
    Left,
    Right,
    Both,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossPlan {
    pub name: String,
    pub build: Build,
    pub health: u32,
    pub phases: Vec<BossPhase>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    pub gait: Gait,
    pub guns: Vec<Gun>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gait {
    Hover,
    Sway,
    Eight,
    Lunge,
    Dart,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gun {
    pub pattern: Pattern,
    pub every: u32,
    pub count: u32,
    #[serde(default)]
    pub speed: f32,
    /// It fires from each limb in turn, and is silent once they are gone.
    #[serde(default)]
    pub limbs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pattern {
    Aimed,
    Ring,
    Spiral,
    Rain,
    Wall,
    Shell,
    Beam,
    Mites,
}

/// A smooth curve through some points. For each stage it is kept as a place for every few pixels of its length.
#[derive(Clone, Deserialize)]
#[serde(from = "Vec<[f32; 2]>")]
pub struct Path([Vec<Vec2>; 3]);

const PATH_STEP: f32 = 4.0;

impl From<Vec<[f32; 2]>> for Path {
    fn from(points: Vec<[f32; 2]>) -> Self {
        Self(Stage::ALL.map(|stage| Self::places(&points, stage)))
    }
}

impl std::fmt::Debug for Path {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "path from {} of {}", self.0[0][0], self.0[0].len())
    }
}

impl Path {
    fn places(points: &[[f32; 2]], stage: Stage) -> Vec<Vec2> {
        let (drawn, field) = (Stage::Standard.field(), stage.field());
        let point = |index: usize| {
            let at = Vec2::from(points[index.clamp(1, points.len()) - 1]);
            field.corner() + (at - drawn.corner()) / drawn.size() * field.size()
        };
        let mut places = vec![point(1)];
        for (span, step) in (1..points.len()).flat_map(|span| (1..=64).map(move |step| (span, step))) {
            let ([a, b, c, d], t) = ([0, 1, 2, 3].map(|offset| point(span - 1 + offset)), step as f32 / 64.0);
            // Catmull-Rom.
            let on_curve =
                b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)));
            while let Some(&last) = places.last().filter(|last| last.distance(on_curve) >= PATH_STEP) {
                places.push(last.move_towards(on_curve, PATH_STEP));
            }
        }
        places
    }

    /// `None` past its end.
    pub fn at(&self, stage: Stage, distance: f32) -> Option<Vec2> {
        let (places, steps) = (&self.0[stage as usize], distance / PATH_STEP);
        Some(places.get(steps as usize)?.lerp(*places.get(steps as usize + 1)?, steps.fract()))
    }
}
