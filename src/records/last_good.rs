//! The last config that had no problems, kept for when its file has some.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Record;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastGood {
    /// The text of each config file, by its path.
    pub configs: BTreeMap<String, String>,
}

impl Record for LastGood {
    const FILE: &'static str = "last-good-config.json";
    const FORMAT: u32 = 1;

    fn merged(self, loaded: &Self, mut stored: Self) -> Self {
        stored
            .configs
            .extend(self.configs.into_iter().filter(|(path, text)| loaded.configs.get(path) != Some(text)));
        stored
    }
}
