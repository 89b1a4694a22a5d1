//! What the results count.

use super::event::Event;
use crate::kit::{Feat, Seat, Story};

pub const FEATS: &[Feat] = &[
    Feat::new("Targets", "Crack shot", 250),
    Feat::new("Grazes", "Close shave", 25),
    Feat::new("Wrecks", "Daredevil", 4),
    Feat::new("Squads", "Squad buster", 25),
    Feat::new("Bombs", "Bombardier", 3),
    Feat::new("Rescues", "Lifeguard", 1),
    Feat::new("Prizes", "Collector", 8),
    Feat::new("Shots", "Trigger happy", 2000),
];

pub fn count(event: &Event, story: &mut Story) {
    match *event {
        Event::Killed { by, .. } => {
            Seat::ALL.into_iter().filter(|&seat| by[seat]).for_each(|seat| story.count(seat, "Targets"))
        }
        Event::Grazed(seat, _) => story.count(seat, "Grazes"),
        Event::Wrecked(seat, _) => story.count(seat, "Wrecks"),
        Event::Chained { seat, .. } => story.count(seat, "Squads"),
        Event::Bombed(seat) => story.count(seat, "Bombs"),
        Event::Rescued(seat) => story.count(seat, "Rescues"),
        Event::Took(seat, _) => story.count(seat, "Prizes"),
        Event::Fired(seat, _) => story.count(seat, "Shots"),
        _ => {}
    }
}
