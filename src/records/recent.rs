//! The external games that were played last.

use serde::{Deserialize, Serialize};

use super::Record;

const LENGTH: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent {
    /// Newest first.
    pub ids: Vec<String>,
}

impl Record for Recent {
    const FILE: &'static str = "recent.json";
    const FORMAT: u32 = 1;

    fn merged(self, loaded: &Self, mut stored: Self) -> Self {
        self.ids.iter().rev().filter(|_| self != *loaded).for_each(|id| stored.note(id));
        stored
    }
}

impl Recent {
    pub fn note(&mut self, id: &str) {
        self.ids.retain(|old| old != id);
        self.ids.insert(0, id.into());
        self.ids.truncate(LENGTH);
    }
}
